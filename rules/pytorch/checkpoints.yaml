rules:
  - id: pytorch.checkpoint.size-mismatch
    match:
      - 'size mismatch for \S+ copying a param (with shape|of)'
      - 'copying a param with shape torch\.Size\(.*from checkpoint'
      - 'While copying the parameter named \S+ whose dimensions in the model are'
      - 'Trying to set a tensor of shape torch\.Size\(.* \(which has shape|Cannot load .*because \S+ expected shape'
    explains: [pytorch.checkpoint.state-dict, pytorch.checkpoint.keys]
    title:
      en: The checkpoint's shapes do not match the model
      zh-Hans: 权重的形状与模型不匹配
    causes:
      - text:
          en: The weights are empty placeholders, because DeepSpeed ZeRO-3 had them partitioned.
          zh-Hans: 权重被 DeepSpeed ZeRO-3 切分过，拿到的只是空的占位张量。
        fix:
          en: Merge the shards with `zero_to_fp32.py`, or use ZeRO-2.
          zh-Hans: 用 `zero_to_fp32.py` 合并分片，或改用 ZeRO-2。
        when: {seen: ['size mismatch for .*torch\.Size\(\[0\]\)']}
      - text:
          en: The number of classes or the vocabulary size differs from the one that the checkpoint was trained with.
          zh-Hans: 类别数或词表大小与训练该权重时的不一致。
        fix:
          en: Set it to the training value; to fine-tune on new classes, leave the last layer's weights out.
          zh-Hans: 改回训练时的值；如果要在新类别上微调，加载时去掉最后一层的权重。
      - text:
          en: The checkpoint is for another model size, version or config.
          zh-Hans: 权重对应的是另一种模型规格、版本或配置。
        fix:
          en: Use the config and code version that the weights were released with.
          zh-Hans: 使用与权重配套的配置和代码版本。
    labels: [pytorch]
    examples:
      match:
        - |
          RuntimeError: Error(s) in loading state_dict for Linear:
              size mismatch for weight: copying a param with shape torch.Size([64, 64]) from checkpoint, the shape in current model is torch.Size([10, 64]).
              size mismatch for bias: copying a param with shape torch.Size([64]) from checkpoint, the shape in current model is torch.Size([10]).
      no_match:
        - 'Warning: file size mismatch for model.pt'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.checkpoint.keys
    match:
      - '(Missing|Unexpected) key\(s\) in state_dict: ?["''\\]'
      - 'KeyError: ''(unexpected key ".*"|missing keys) in state_dict'
    explains: [pytorch.checkpoint.state-dict]
    confidence: medium
    title:
      en: The checkpoint's keys do not match the model
      zh-Hans: 权重的参数名与模型不匹配
    causes:
      - text:
          en: One side is wrapped in `DataParallel` or `torch.compile`, which prefixes every key.
          zh-Hans: 保存和加载时有一方用了 `DataParallel` 或 `torch.compile`，参数名多了前缀。
        fix:
          en: Strip `module.` or `_orig_mod.` from the keys, or load before wrapping the model.
          zh-Hans: 去掉参数名里的 `module.` 或 `_orig_mod.`，或在封装模型之前加载。
        when: {seen: ['in state_dict: "(module|_orig_mod)\.']}
      - text:
          en: The file is a whole training checkpoint, with the weights under one key.
          zh-Hans: 这是完整的训练存档，权重放在其中一个键下面。
        fix:
          en: Load that entry, such as `checkpoint["state_dict"]` or `checkpoint["model"]`.
          zh-Hans: 只加载那一项，如 `checkpoint["state_dict"]` 或 `checkpoint["model"]`。
        when: {seen: ['Unexpected key\(s\) in state_dict: .*"(state_dict|model|epoch|optimizer|params(_ema)?|model_state_dict)"']}
      - text:
          en: The weights are for another architecture, config or version of the code.
          zh-Hans: 权重对应的是另一种网络结构、配置或代码版本。
        fix:
          en: Use the config and code that the weights were released with.
          zh-Hans: 使用与权重配套的配置和代码。
      - text:
          en: Another version of a library, such as `transformers` or `timm`, added or renamed keys.
          zh-Hans: '`transformers`、`timm` 等依赖的版本不同，参数名有增减。'
        fix:
          en: Install the project's versions; `strict=False` is safe only if a few buffers differ.
          zh-Hans: 安装项目指定的版本；只有少数 buffer 不一致时才适合用 `strict=False`。
    labels: [pytorch]
    examples:
      match:
        - |
          RuntimeError: Error(s) in loading state_dict for Linear:
              Missing key(s) in state_dict: "weight", "bias".
              Unexpected key(s) in state_dict: "module.weight", "module.bias".
      no_match:
        - Missing keys in the config are filled with defaults.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.checkpoint.state-dict
    match:
      - 'Error\(s\) in loading state_dict for \w+'
    confidence: medium
    title:
      en: The checkpoint does not match the model
      zh-Hans: 权重与模型不匹配
    causes:
      - text:
          en: The weights are for another architecture, config, class count or version of the code.
          zh-Hans: 权重对应的网络结构、配置、类别数或代码版本与当前的不同。
        fix:
          en: Use the config that the weights were trained with; the lines below the error name the keys that differ.
          zh-Hans: 使用训练该权重时的配置；报错下面几行会列出不一致的参数。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Error(s) in loading state_dict for Linear:'
      no_match:
        - Finished loading state_dict for Linear
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.checkpoint.optimizer
    match:
      - 'loaded state dict (contains a parameter group that doesn''t match|has a different number of parameter groups)'
    title:
      en: The saved optimizer state does not match the model
      zh-Hans: 保存的优化器状态与模型不匹配
    causes:
      - text:
          en: Training resumes from a checkpoint that had other layers, or other frozen ones.
          zh-Hans: 恢复训练所用的存档，其网络结构或冻结的层与现在不同。
        fix:
          en: Resume with the same config, or load only the weights as a pretrained model.
          zh-Hans: 用相同的配置恢复，或者只把权重当作预训练模型加载。
    labels: [pytorch]
    examples:
      match:
        - 'ValueError: loaded state dict contains a parameter group that doesn''t match the size of optimizer''s group'
      no_match:
        - The loaded state dict contains 12 tensors.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.checkpoint.weights-only
    match:
      - 'Weights only load failed'
      - 'WeightsUnpickler error: Unsupported (global|class)'
      - 'Cannot use .*weights_only=True.* with (TorchScript archives|files saved in the legacy)'
    title:
      en: '`torch.load` refused the file in weights-only mode'
      zh-Hans: '`torch.load` 在 weights_only 模式下拒绝加载该文件'
    causes:
      - text:
          en: The file may be no checkpoint at all, but a web page or Git LFS pointer from a failed download.
          zh-Hans: 这个文件可能根本不是权重，而是下载失败留下的网页或 Git LFS 指针。
        fix:
          en: Check its size and download it again.
          zh-Hans: 核对文件大小并重新下载。
        when: {seen: [Unsupported operand (60|118|123|10|13|239)\b]}
      - text:
          en: PyTorch 2.6 made `weights_only=True` the default, and this checkpoint holds other Python objects.
          zh-Hans: PyTorch 2.6 起默认 `weights_only=True`，而这个文件里还有其他 Python 对象。
        fix:
          en: 'Only if you trust the file, as it can run code: pass `weights_only=False`, or allow its classes with `torch.serialization.add_safe_globals`.'
          zh-Hans: 仅在信任该文件时（它可以执行代码）传入 `weights_only=False`，或用 `torch.serialization.add_safe_globals` 放行相关的类。
      - text:
          en: The library that loads it predates that change.
          zh-Hans: 负责加载的库还没有适配这一改动。
        fix:
          en: Update it, or install the PyTorch version that the project names.
          zh-Hans: 更新该库，或安装项目指定的 PyTorch 版本。
    labels: [pytorch]
    examples:
      match:
        - |
          _pickle.UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, do those steps only if you trust the source of the checkpoint.
              (1) In PyTorch 2.6, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can result in arbitrary code execution. Do it only if you got the file from a trusted source.
              (2) Alternatively, to load with `weights_only=True` please check the recommended steps in the following error message.
              WeightsUnpickler error: Unsupported global: GLOBAL argparse.Namespace was not an allowed global by default. Please use `torch.serialization.add_safe_globals([argparse.Namespace])` or the `torch.serialization.safe_globals([argparse.Namespace])` context manager to allowlist this global if you trust this class/function.
      no_match:
        - checkpoint = torch.load(path, weights_only=True)
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.checkpoint.corrupt
    match:
      - 'PytorchStreamReader failed reading (zip archive|file)|failed finding central directory'
      - 'invalid load key, ?.(?P<key>[^'']+)?'
      - 'unexpected EOF, expected \d+ more bytes|RuntimeError: (storage has wrong (byte )?size|Invalid magic number; corrupt file)'
      - 'Model has been downloaded but the SHA256 checksum does not|RuntimeError: invalid hash value \(expected'
    title:
      en: The checkpoint file is incomplete or damaged
      zh-Hans: 权重文件不完整或已损坏
    causes:
      - text:
          en: The file is a Git LFS pointer, not the weights.
          zh-Hans: 这个文件只是 Git LFS 指针，不是真正的权重。
        fix:
          en: Run `git lfs pull`, or download the file directly.
          zh-Hans: 运行 `git lfs pull`，或直接下载该文件。
        when: {key: v}
      - text:
          en: The download saved a web page, such as a Google Drive warning, in place of the file.
          zh-Hans: 下载到的是一个网页（如 Google Drive 的提示页），不是文件本身。
        fix:
          en: Download it in a browser.
          zh-Hans: 用浏览器手动下载。
        when: {seen: ['invalid load key, .<']}
      - text:
          en: The download or save was cut short, so the file is corrupted.
          zh-Hans: 下载或保存中途中断，文件已损坏。
        fix:
          en: Compare its size or checksum with the source and download it again, replacing any cached copy.
          zh-Hans: 与来源核对大小或校验值，重新下载并替换缓存里的副本。
      - text:
          en: It is in another format, such as safetensors or an archive.
          zh-Hans: 文件是其他格式，例如 safetensors 或压缩包。
        fix:
          en: Check the path, and use that format's loader.
          zh-Hans: 检查路径，并使用对应格式的加载方式。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory. This is an internal miniz error. If you are seeing this error, there is a high likelihood that your checkpoint file is corrupted. This can happen if the checkpoint was not saved properly, was transferred incorrectly, or the file was modified after saving.'
        - '_pickle.UnpicklingError: invalid load key, ''v''.'
      no_match:
        - 'KeyError: invalid key, ''v'''
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.checkpoint.format
    match:
      - 'PytorchStreamReader failed locating file'
      - 'is a zip archive \(did you mean to use torch\.jit\.load'
      - 'Attempted to read a PyTorch file with version \d+, but the maximum supported'
      - '''(collections\.OrderedDict|dict)'' object has no attribute ''(eval|cuda|state_dict|parameters|load_state_dict)'''
      - 'Expected state_dict to be dict-like, got'
    confidence: medium
    title:
      en: The checkpoint is not in the form that the loader expects
      zh-Hans: 权重文件的格式与加载方式不符
    causes:
      - text:
          en: The file was saved by a newer PyTorch than the one that reads it.
          zh-Hans: 保存该文件的 PyTorch 比当前的新。
        fix:
          en: Upgrade PyTorch; the zip format needs 1.6 or later.
          zh-Hans: 升级 PyTorch；zip 格式需要 1.6 及以上版本。
        when: {seen: [is a zip archive|maximum supported version]}
      - text:
          en: A state dict, a whole model and a TorchScript export each need their own way of loading.
          zh-Hans: state_dict、完整模型和 TorchScript 模型的加载方式各不相同。
        fix:
          en: For a state dict, build the model and call `load_state_dict`; use `torch.jit.load` only on TorchScript files.
          zh-Hans: state_dict 要先构建模型再 `load_state_dict`；`torch.jit.load` 只能加载 TorchScript 文件。
    ask: [torch]
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found. This is an internal miniz error. If you are seeing this error, there is a high likelihood that your checkpoint file is corrupted. This can happen if the checkpoint was not saved properly, was transferred incorrectly, or the file was modified after saving.'
        - 'AttributeError: ''collections.OrderedDict'' object has no attribute ''eval'''
      no_match:
        - 'AttributeError: ''dict'' object has no attribute ''name'''
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.checkpoint.needs-gpu
    match:
      - 'Attempting to deserialize object on (a )?CUDA device (but torch\.cuda\.is_available\(\) is False|\d+ but torch\.cuda\.device_count\(\) is 0)'
    title:
      en: The checkpoint was saved on a GPU, and PyTorch sees none
      zh-Hans: 权重是在 GPU 上保存的，但当前 PyTorch 用不了 GPU
    causes:
      - text:
          en: This machine has no CUDA GPU.
          zh-Hans: 这台机器没有可用的 CUDA 显卡。
        fix:
          en: Load it with `torch.load(path, map_location="cpu")`.
          zh-Hans: 用 `torch.load(path, map_location="cpu")` 加载。
      - text:
          en: There is a GPU, but PyTorch is a CPU-only build, the driver is too old or `CUDA_VISIBLE_DEVICES` hides it.
          zh-Hans: 有显卡，但装的是 CPU 版 PyTorch、驱动太旧，或被 `CUDA_VISIBLE_DEVICES` 屏蔽了。
        fix:
          en: Check `nvidia-smi`, and install a CUDA build from pytorch.org.
          zh-Hans: 检查 `nvidia-smi`，并到 pytorch.org 安装 CUDA 版。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False. If you are running on a CPU-only machine, please use torch.load with map_location=torch.device(''cpu'') to map your storages to the CPU.'
      no_match:
        - torch.cuda.is_available() is False on my laptop
      source: 'upstream: PyTorch 2.13.0, torch/serialization.py'

  - id: pytorch.checkpoint.write-failed
    match:
      - 'PytorchStreamWriter failed writing file'
      - 'unexpected pos \d+ vs \d+'
    title:
      en: The checkpoint could not be written
      zh-Hans: 权重文件写入失败
    causes:
      - text:
          en: The disk is full, or a quota was reached.
          zh-Hans: 磁盘已满，或超出了配额。
        fix:
          en: Check `df -h` for the output folder; free space, keep fewer checkpoints or save elsewhere.
          zh-Hans: 用 `df -h` 查看输出目录；清理空间、少保留几个存档，或换个位置保存。
      - text:
          en: A network or mounted drive dropped during the write.
          zh-Hans: 写入过程中网络盘或挂载盘断开了。
        fix:
          en: Save to a local disk.
          zh-Hans: 改存到本地磁盘。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: [enforce fail at inline_container.cc:672] . unexpected pos 704 vs 598'
      no_match:
        - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory. This is an internal miniz error. If you are seeing this error, there is a high likelihood that your checkpoint file is corrupted. This can happen if the checkpoint was not saved properly, was transferred incorrectly, or the file was modified after saving.'
      source: 'reproduced: PyTorch 2.13.0'
