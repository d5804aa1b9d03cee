rules:
  - id: cuda.cudnn.no-algorithm
    match:
      - 'Unable to find a valid cuDNN algorithm'
      - '(GET|FIND) was unable to find an engine'
      - 'no valid convolution algorithms available in CuDNN'
    confidence: medium
    title:
      en: cuDNN found no way to run a convolution
      zh-Hans: cuDNN 找不到可用的卷积算法
    causes:
      - &memory-full
        text:
          en: The GPU is out of memory, which often shows up as this error.
          zh-Hans: 显存不足：这种情况经常不报 out of memory，而是报这个错。
        fix:
          en: Lower the batch size, and look in `nvidia-smi` for other processes on the GPU.
          zh-Hans: 调小 batch size，并用 `nvidia-smi` 看看有没有其他进程占用显存。
      - &wrong-cudnn
        text:
          en: The cuDNN that gets loaded is missing parts, or is not the version that the framework was built with.
          zh-Hans: 加载到的 cuDNN 不完整，或与框架要求的版本不一致。
        fix:
          en: Install the CUDA and cuDNN versions that the framework lists, and take other copies off `LD_LIBRARY_PATH` or `PATH`.
          zh-Hans: 安装框架要求的 CUDA 和 cuDNN 版本，并从 `LD_LIBRARY_PATH` 或 `PATH` 中去掉其他版本。
      - &architecture
        text:
          en: The CUDA version that PyTorch or the framework was built with does not support this GPU's architecture.
          zh-Hans: PyTorch 等框架自带的 CUDA 版本不支持这张显卡的架构。
        fix:
          en: "Install a matching build (RTX 30: CUDA 11.1+, RTX 40 and H100: 11.8+, RTX 50: 12.8+)."
          zh-Hans: 换装匹配的版本（RTX 30 系：CUDA 11.1+；RTX 40 系和 H100：11.8+；RTX 50 系：12.8+）。
        check: gpu-torch
    ask: [gpu, torch]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: Unable to find a valid cuDNN algorithm to run convolution"
      no_match:
        - "cuDNN version: 8902"
      source: "report: https://github.com/gml16/rl-medical/issues/13"

  - id: cuda.cudnn.start
    match:
      - 'CUDNN_STATUS_(NOT_INITIALIZED|ALLOC_FAILED|INTERNAL_ERROR)'
      - 'Could not create cudnn handle'
    ignore: &source-code
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
    confidence: medium
    title:
      en: cuDNN could not start or get working memory
      zh-Hans: cuDNN 初始化或申请显存失败
    causes:
      - text:
          en: TensorFlow reserved nearly all GPU memory and left none for cuDNN.
          zh-Hans: TensorFlow 预先占满了显存，没有给 cuDNN 留出空间。
        fix:
          en: Set `TF_FORCE_GPU_ALLOW_GROWTH=true`.
          zh-Hans: 设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`。
        when: {seen: ['Could not create cudnn handle']}
      - *memory-full
      - *wrong-cudnn
      - *architecture
    ask: [gpu, torch]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED"
      no_match:
        - "case CUDNN_STATUS_NOT_INITIALIZED:"
      source: "report: https://github.com/seanie12/Info-HCVAE/issues/7"

  - id: cuda.cudnn.execution
    match:
      - 'CUDNN_STATUS_(EXECUTION_FAILED|MAPPING_ERROR)'
      - 'Check failed: .*== CUDNN_STATUS_SUCCESS \(\d+ vs'
    ignore: *source-code
    confidence: medium
    catch_all: true
    title:
      en: A cuDNN kernel failed
      zh-Hans: cuDNN 内核执行失败
    causes:
      - *architecture
      - *memory-full
      - text:
          en: An index is out of range, such as a label above the number of classes or a token id past the embedding's size.
          zh-Hans: 索引越界，例如标签超出类别数，或 token id 超出 embedding 的大小。
        fix:
          en: Run the same batch on the CPU, which names the bad index.
          zh-Hans: 用同一批数据在 CPU 上跑一次，报错会直接指出越界的索引。
      - *wrong-cudnn
    ask: [gpu, torch]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"
      no_match:
        - "case CUDNN_STATUS_EXECUTION_FAILED:"
      source: "report: https://github.com/MCG-NKU/E2FGVI/issues/45"

  - id: cuda.cudnn.not-supported
    match:
      - 'CUDNN_STATUS_(NOT_SUPPORTED|BAD_PARAM)'
    ignore:
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
      - 'Plan failed with a cudnnException'
    confidence: medium
    catch_all: true
    title:
      en: cuDNN rejected a layer's input
      zh-Hans: cuDNN 不接受某一层的输入
    causes:
      - text:
          en: A tensor is too large for cuDNN or for the GPU's memory.
          zh-Hans: 张量太大，超出了 cuDNN 或显存的限制。
        fix:
          en: Lower the batch size or resolution.
          zh-Hans: 调小 batch size 或分辨率。
        when: {seen: ['may appear if you passed in a non-contiguous input']}
      - text:
          en: The input is not contiguous, is empty, or has the wrong shape or dtype.
          zh-Hans: 输入不连续、为空，或者形状、dtype 不对。
        fix:
          en: Print its shape and dtype, and call `.contiguous()` after `permute` or `transpose`.
          zh-Hans: 打印它的形状和 dtype，并在 `permute`、`transpose` 之后调用 `.contiguous()`。
      - text:
          en: This PyTorch or cuDNN version has a bug with that shape.
          zh-Hans: 当前版本的 PyTorch 或 cuDNN 处理这种形状时有 bug。
        fix:
          en: Confirm it with `torch.backends.cudnn.enabled = False`, then change the version.
          zh-Hans: 先用 `torch.backends.cudnn.enabled = False` 验证，再更换版本。
    ask: [torch]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input."
      no_match:
        - "case CUDNN_STATUS_BAD_PARAM:"
      source: "report: https://github.com/pppLang/SKNet/issues/14"

  - id: cuda.cudnn.missing
    match:
      - '(?P<library>libcudnn\w*\.so[\d.]*): cannot open shared object'
      - 'Could not (locate|find|load library) \x27?(?P<library>cudnn\w*64_\d\.dll)'
      - 'Unable to load any of .?(?P<library>libcudnn\w*\.so)'
      - 'Cannot load symbol cudnn\w+'
      - 'CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED'
      - 'Could not locate (?P<library>zlibwapi\.dll)'
    ignore:
      - 'dso_loader|Could not load dynamic library'
    explains: [cuda.cudnn.no-algorithm, cuda.cudnn.start, native.abort]
    title:
      en: A cuDNN library could not be loaded
      zh-Hans: cuDNN 库加载失败
    causes:
      - text:
          en: cuDNN 8 on Windows needs `zlibwapi.dll`, which it does not ship.
          zh-Hans: Windows 上的 cuDNN 8 依赖 `zlibwapi.dll`，但安装包里没有带。
        fix:
          en: Put a 64-bit `zlibwapi.dll` in a folder on `PATH`.
          zh-Hans: 把 64 位的 `zlibwapi.dll` 放到 `PATH` 包含的目录里。
        when: {seen: ['zlibwapi']}
      - text:
          en: "cuDNN is not installed, or is another major version than the package needs: PyTorch 2.4 and later bring cuDNN 9, not 8."
          zh-Hans: 没有安装 cuDNN，或者主版本与所需的不一致：PyTorch 2.4 起自带的是 cuDNN 9 而不是 8。
        fix:
          en: Install the cuDNN version that `{library|the library}` belongs to, or a release of the package (often `ctranslate2`) made for yours.
          zh-Hans: 安装 `{library|该库}` 对应版本的 cuDNN，或把相关的包（常见的是 `ctranslate2`）换成与现有 cuDNN 匹配的版本。
      - text:
          en: cuDNN is installed, but its folder is not on the search path.
          zh-Hans: cuDNN 已经安装，但所在目录不在搜索路径里。
        fix:
          en: Add it to `LD_LIBRARY_PATH` (`PATH` on Windows); pip puts it under `site-packages/nvidia/cudnn`.
          zh-Hans: 把该目录加入 `LD_LIBRARY_PATH`（Windows 上是 `PATH`）；pip 安装的在 `site-packages/nvidia/cudnn` 下。
    ask: [packages]
    labels: [cuda, install]
    examples:
      match:
        - Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!
        - "OSError: libcudnn.so.8: cannot open shared object file: No such file or directory"
      no_match:
        - /usr/lib/x86_64-linux-gnu/libcudnn_ops_infer.so.8.9.7
      source: "report: https://github.com/lllyasviel/stable-diffusion-webui-forge/issues/2798"

  - id: cuda.cudnn.mixed
    match:
      - 'libcudnn\w*\.so[\d.]*:? ?:? (undefined )?symbol'
      - 'cuDNN version (incompatibility|mismatch)'
      - 'CUDNN_STATUS_(SUBLIBRARY_)?VERSION_MISMATCH'
      - 'Loaded runtime CuDNN library: \S+.* but source was compiled with'
      - '\[WinError 127\].*Error loading .*cudnn\w*64_\d\.dll'
    ignore: *source-code
    explains: [cuda.cudnn.no-algorithm, cuda.cudnn.start, native.abort]
    title:
      en: cuDNN's version does not match
      zh-Hans: cuDNN 版本不匹配
    causes:
      - text:
          en: A system CUDA or cuDNN on `LD_LIBRARY_PATH` (`PATH` on Windows) is loaded in place of the version that the framework ships.
          zh-Hans: "`LD_LIBRARY_PATH`（Windows 上是 `PATH`）里的系统 CUDA 或 cuDNN 被优先加载，与框架自带的版本冲突。"
        fix:
          en: Take the CUDA folders out of that variable for this run; on Linux, `unset LD_LIBRARY_PATH`.
          zh-Hans: 临时从该变量中去掉 CUDA 目录再运行；Linux 上可以执行 `unset LD_LIBRARY_PATH`。
      - text:
          en: Two packages in the environment need different cuDNN versions, or the installed one is too old.
          zh-Hans: 环境里有两个包依赖不同版本的 cuDNN，或者已装的版本太旧。
        fix:
          en: Give each framework its own environment, with the cuDNN version that it lists.
          zh-Hans: 给每个框架单独建环境，并安装它要求的 cuDNN 版本。
    ask: [cudnn]
    labels: [cuda, install]
    examples:
      match:
        - "Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn34layerNormFwd_execute_internal_implERKNS_7backend11VariantPackEP11CUstream_stRNS0_18LayerNormFwdParamsERKNS1_20NormForwardOperationEmb, version libcudnn_cnn_infer.so.8"
      no_match:
        - "cuDNN version: Probably one of the following:"
      source: "report: https://github.com/wenet-e2e/wetts/issues/177"
