rules:
  - id: pytorch.deepspeed.op
    match:
      - '''DeepSpeedCPUAdam'' object has no attribute ''ds_opt_adam'''
      - 'Error building extension ''(cpu_adam|fused_adam|async_io|transformer_inference)'''
      - 'Unable to (JIT load the \w+ op due to it not being compatible|pre-compile (async_io|sparse_attn))'
    role: broad
    confidence: medium
    title:
      en: DeepSpeed could not build one of its ops
      zh-Hans: DeepSpeed 的算子编译失败
    causes:
      - text:
          en: The CUDA toolkit is missing, or its version differs from PyTorch's.
          zh-Hans: 没有安装 CUDA Toolkit，或它的版本与 PyTorch 的不一致。
        fix:
          en: Run `ds_report`, and point `CUDA_HOME` at a toolkit that matches `torch.version.cuda`.
          zh-Hans: 运行 `ds_report`，并把 `CUDA_HOME` 指向与 `torch.version.cuda` 一致的 Toolkit。
      - text:
          en: GCC, `ninja` or a library such as `libaio` is missing or too old.
          zh-Hans: 缺少 GCC、`ninja` 或 `libaio` 等库，或者版本太旧。
        fix:
          en: Read the first compiler error above; without optimizer offload, `cpu_adam` is not needed.
          zh-Hans: 查看前面第一条编译报错；不开优化器 offload 就用不到 `cpu_adam`。
    ask: [log, cuda]
    labels: [pytorch]
    examples:
      match:
        - 'AttributeError: ''DeepSpeedCPUAdam'' object has no attribute ''ds_opt_adam'''
      no_match:
        - 'Time to load cpu_adam op: 2.4 seconds'
      source: 'report: https://github.com/LlamaChinese/Llama-Chinese/issues/351'

  - id: pytorch.apex
    match:
      - '(ModuleNotFoundError: )?No module named ''(fused_layer_norm_cuda|amp_C|apex_C|fused_adam_cuda|fused_weight_gradient_mlp_cuda|apex(\.\w+)?)'''
      - 'cannot import name ''(amp'' from ''apex|UnencryptedCookieSessionFactoryConfig)'''
    explains: [python.import.unbuilt-extension]
    title:
      en: NVIDIA Apex is missing or incomplete
      zh-Hans: NVIDIA Apex 没有安装或不完整
    causes:
      - text:
          en: Current Apex no longer has `apex.amp`.
          zh-Hans: 新版 Apex 已移除 `apex.amp`。
        fix:
          en: Use `torch.amp`, or uninstall Apex if it is optional.
          zh-Hans: 改用 `torch.amp`；如果 Apex 不是必需的，直接卸载即可。
        when: {seen: [cannot import name .amp. from]}
      - text:
          en: Apex is not installed, or was installed without its C++ and CUDA extensions.
          zh-Hans: 没有安装 Apex，或安装时没有编译 C++ 和 CUDA 扩展。
        fix:
          en: Build it from NVIDIA's repository with both extensions; if it is optional, uninstall it.
          zh-Hans: 从 NVIDIA 的仓库安装并编译这两种扩展；如果不是必需的，可以卸载它。
      - text:
          en: '`pip install apex` installs an unrelated package.'
          zh-Hans: '`pip install apex` 装到的是一个同名的无关包。'
        fix:
          en: Uninstall that one first.
          zh-Hans: 先把它卸载。
    labels: [pytorch]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''fused_layer_norm_cuda'''
        - 'ImportError: cannot import name ''amp'' from ''apex'''
      no_match:
        - 'ModuleNotFoundError: No module named ''apexcharts'''
      source: 'report: https://github.com/NVIDIA/apex/issues/499'

  - id: pytorch.lightning.version
    match:
      - 'No module named ''pytorch_lightning\.[\w.]+'
      - 'cannot import name ''\w+'' from ''pytorch_lightning[\w.]*'
      - '''Trainer'' has no attribute ''(add_argparse_args|from_argparse_args)'''
      - '__init__\(\) got an unexpected keyword argument ''(gpus|checkpoint_callback|progress_bar_refresh_rate|distributed_backend|weights_summary|auto_select_gpus|auto_lr_find|early_stop_callback)'''
      - 'Support for .\w+_epoch_end. has been removed in v2'
    title:
      en: The code is for another version of PyTorch Lightning
      zh-Hans: 代码与 PyTorch Lightning 的版本不匹配
    causes:
      - text:
          en: Lightning moved or removed this in a later release; 2.0 broke most 1.x code.
          zh-Hans: Lightning 在后续版本里移动或删除了这个接口；大部分 1.x 的代码在 2.0 上无法运行。
        fix:
          en: Install the `pytorch-lightning` version that the project names, often a 1.x release.
          zh-Hans: 安装项目指定的 `pytorch-lightning` 版本，通常是 1.x。
      - text:
          en: '`rank_zero_only` has a new module.'
          zh-Hans: '`rank_zero_only` 换了模块。'
        fix:
          en: Import it from `pytorch_lightning.utilities.rank_zero`.
          zh-Hans: 改为从 `pytorch_lightning.utilities.rank_zero` 导入。
        when: {seen: [pytorch_lightning\.utilities\.distributed]}
    ask: [packages]
    labels: [pytorch]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''pytorch_lightning.utilities.distributed'''
      no_match:
        - 'ModuleNotFoundError: No module named ''pytorch_lightning'''
      source: 'report: https://github.com/CompVis/stable-diffusion/issues/758'

  - id: pytorch.lightning.no-gpu
    match:
      - 'No supported gpu backend found!'
      - '(Exception|Error): You requested (gpu|GPUs): \[|But your machine only has: \['
      - '(GPU|CUDA)Accelerator.? can ?not run on your system'
    title:
      en: Lightning cannot find the GPUs that were asked for
      zh-Hans: Lightning 找不到指定的 GPU
    causes:
      - text:
          en: The config names more or other GPUs than this machine has.
          zh-Hans: 配置里的 GPU 数量或编号与本机不符。
        fix:
          en: Set `devices` or `gpus` to those that exist, or use `accelerator="cpu"`.
          zh-Hans: 把 `devices` 或 `gpus` 改成实际存在的卡，或使用 `accelerator="cpu"`。
      - text:
          en: PyTorch is a CPU-only build, or the driver is too old for it.
          zh-Hans: 装的是 CPU 版 PyTorch，或驱动太旧。
        fix:
          en: Check `torch.cuda.is_available()`, and install a CUDA build that the driver supports.
          zh-Hans: 检查 `torch.cuda.is_available()`，并安装驱动支持的 CUDA 版。
    ask: [gpu, torch]
    labels: [pytorch, cuda]
    examples:
      match:
        - 'RuntimeError: No supported gpu backend found!'
      no_match:
        - 'GPU available: False, used: False'
      source: 'upstream: PyTorch Lightning 2.6.6, lightning_fabric/connector.py'

  - id: pytorch.mmcv.version
    match:
      - 'MMCV==\d\S* is used but incompatible'
      - 'No module named ''mmcv\.(runner|parallel|utils\.\w+|cnn\.\w+|fileio|engine|transforms)\b'
      - 'cannot import name ''\w+'' from ''mmcv[\w.]*|module ''mmcv'' has no attribute ''\w+'''
    title:
      en: The MMCV version does not fit the project
      zh-Hans: MMCV 版本与项目不匹配
    causes:
      - text:
          en: The installed mmdet, mmseg or mmdet3d is newer than the project, and asks for an MMCV that the project cannot use.
          zh-Hans: 已安装的 mmdet、mmseg 或 mmdet3d 比项目要求的新，它需要的 MMCV 版本项目用不了。
        fix:
          en: Install all of them at the exact versions in the README.
          zh-Hans: 按 README 里写明的版本安装所有这些包。
        when: {seen: ['MMCV==1\.\S* is used but incompatible.*mmcv>=2']}
      - text:
          en: Each OpenMMLab release needs a narrow range of MMCV; 2.0 moved `Config`, `runner` and more to MMEngine.
          zh-Hans: 每个 OpenMMLab 版本只兼容很小范围的 MMCV；2.0 把 `Config`、`runner` 等移到了 MMEngine。
        fix:
          en: Uninstall `mmcv` and `mmcv-full`, then `mim install` the version that the error or project names (`mmcv-full` for 1.x).
          zh-Hans: 卸载 `mmcv` 和 `mmcv-full`，再用 `mim install` 安装报错或项目要求的版本（1.x 的包名是 `mmcv-full`）。
    ask: [packages]
    labels: [pytorch]
    examples:
      match:
        - 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
      no_match:
        - 'ModuleNotFoundError: No module named ''mmcv'''
      source: 'upstream: MMDetection 3.3.0, mmdet/__init__.py'

  - id: pytorch.mmcv.no-ops
    match:
      - 'No module named ''mmcv\._ext'''
    title:
      en: MMCV is installed without its compiled ops
      zh-Hans: 安装的 MMCV 不带编译好的算子
    causes:
      - text:
          en: It is the lite package (`mmcv` 1.x or `mmcv-lite`), or its ops were not built for this PyTorch and CUDA.
          zh-Hans: 装的是精简版（`mmcv` 1.x 或 `mmcv-lite`），或算子没有按当前的 PyTorch、CUDA 编译。
        fix:
          en: Uninstall it, then `mim install` the project's version of `mmcv-full` (1.x) or `mmcv` (2.x).
          zh-Hans: 卸载后用 `mim install` 安装项目要求的 `mmcv-full`（1.x）或 `mmcv`（2.x）。
    ask: [torch, cuda]
    labels: [pytorch]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''mmcv._ext'''
      no_match:
        - 'ModuleNotFoundError: No module named ''mmcv'''
      source: 'reproduced: mmcv-lite 2.2.0'

  - id: pytorch.mmcv.registry
    match:
      - '(?P<name>\w+) is not in the [\w:]+( \w+)? registry'
    when: {seen: ['\bmm[a-z]{2,}|OpenMMLab|KeyError: ']}
    confidence: medium
    title:
      en: '`{name}` is not registered'
      zh-Hans: '`{name}` 没有注册'
    causes:
      - text:
          en: The module that defines it was never imported, or a released package hides the project's own copy.
          zh-Hans: 定义它的模块没有被导入，或者 pip 安装的官方包盖过了项目自带的版本。
        fix:
          en: Run `pip install -e .` in the project, and list the module in `__init__.py` or `custom_imports`.
          zh-Hans: 在项目目录运行 `pip install -e .`，并把该模块加到 `__init__.py` 或 `custom_imports` 里。
      - text:
          en: The config is for another version of the library, or the name is misspelt.
          zh-Hans: 配置对应的是该库的另一个版本，或名称拼错了。
        fix:
          en: Install the versions that the config was written for.
          zh-Hans: 安装与配置对应的版本。
    ask: [packages]
    labels: [pytorch]
    examples:
      match:
        - 'KeyError: ''MyHead is not in the mmdet::model registry. Please check whether the value of `MyHead` is correct or it was registered as expected.'''
      no_match:
        - The image is not in the Docker registry yet.
      source: 'upstream: MMEngine 0.10.7, mmengine/registry/build_functions.py'

  - id: pytorch.mmcv.class-count
    match:
      - 'The ''num_classes'' \(\d+\) in \w+ of \w+ does not matches'
    title:
      en: The model and the data set have different numbers of classes
      zh-Hans: 模型和数据集的类别数不一致
    causes:
      - text:
          en: The config does not set both `num_classes` in every head and `classes` in every data set.
          zh-Hans: 配置里没有同时改好每个 head 的 `num_classes` 和每个数据集的 `classes`。
        fix:
          en: Set both; a single class needs its comma, as in `("cat",)`.
          zh-Hans: 两处都要改；只有一个类别时要带逗号，如 `("cat",)`。
      - text:
          en: You edited the source, but an installed copy of mmdet is what runs.
          zh-Hans: 改的是源码，实际运行的却是已安装的 mmdet。
        fix:
          en: Install the checkout with `pip install -e .`.
          zh-Hans: 用 `pip install -e .` 安装当前源码。
    labels: [pytorch]
    examples:
      match:
        - 'AssertionError: The `num_classes` (80) in Shared2FCBBoxHead of MMDataParallel does not matches the length of `CLASSES` 3) in CocoDataset'
      no_match:
        - 'num_classes=80,'
      source: 'upstream: MMDetection 2.28.2 mmdet/datasets/utils.py'

  - id: pytorch.coco.results
    match:
      - 'Results do not correspond to current coco set'
    title:
      en: The predictions name images that the annotations lack
      zh-Hans: 预测结果里的图片不在标注文件中
    causes:
      - text:
          en: The annotation file is for another split or data set, or its image IDs differ, as strings do from numbers.
          zh-Hans: 标注文件属于另一个划分或数据集，或者图片 ID 不一致（如字符串与数字）。
        fix:
          en: Evaluate with the annotations of these images, and compare a few `image_id` values.
          zh-Hans: 使用这批图片对应的标注来评估，并抽查几个 `image_id`。
    labels: [ml]
    examples:
      match:
        - 'AssertionError: Results do not correspond to current coco set'
      no_match:
        - 'My results do not correspond to the paper.'
      source: 'reproduced: pycocotools 2.0.11'

  - id: pytorch.deepspeed.no-sync
    match:
      - 'no.sync context manager is incompatible with gradient ?partitioning'
    title:
      en: Gradient accumulation clashes with DeepSpeed ZeRO
      zh-Hans: 梯度累积与 DeepSpeed ZeRO 冲突
    causes:
      - text:
          en: DeepSpeed 0.16 forbids `no_sync` under ZeRO 2 and 3, and transformers and accelerate of that time call it to accumulate gradients.
          zh-Hans: DeepSpeed 0.16 起禁止在 ZeRO 2、3 下使用 `no_sync`，而同期的 transformers 和 accelerate 在梯度累积时会调用它。
        fix:
          en: Install `deepspeed==0.15.4`, or upgrade transformers and accelerate.
          zh-Hans: 安装 `deepspeed==0.15.4`，或升级 transformers 和 accelerate。
    labels: [ml]
    examples:
      match:
        - 'AssertionError: no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage 3'
      no_match:
        - 'with model.no_sync():'
      source: 'report: https://github.com/deepspeedai/DeepSpeed/issues/6793'
