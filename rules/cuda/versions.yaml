rules:
  - id: cuda.driver.too-old
    match:
      - 'CUDA driver version is insufficient'
      - 'NVIDIA driver on your system is too old'
      - 'cudaErrorInsufficientDriver[:)]'
      - 'API call is not supported in the installed CUDA driver'
      - 'PTX was compiled with an unsupported toolchain'
      - 'CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
    ignore:
      - 'CUDA initialization: '
    explains: [cuda.nccl.*, cuda.cudnn.*]
    title:
      en: The NVIDIA driver is too old for this CUDA version
      zh-Hans: NVIDIA 驱动版本太旧，不支持当前的 CUDA
    causes:
      - &old-driver
        text:
          en: The NVIDIA driver is older than the CUDA version that the program was built with.
          zh-Hans: NVIDIA 驱动太旧，不支持程序所用的 CUDA 版本。
        fix:
          en: Update the driver, or install a build for the CUDA version that `nvidia-smi` shows, or an older one.
          zh-Hans: 升级显卡驱动，或者改装 CUDA 版本不高于 `nvidia-smi` 所示版本的包。
        check: driver-cuda
      - text:
          en: The program compiles kernels at run time, which needs a driver at least as new as its CUDA toolkit.
          zh-Hans: 程序会在运行时编译内核，要求驱动不旧于它所用的 CUDA Toolkit。
        fix:
          en: Update the driver, or rebuild with the CUDA version that `nvidia-smi` shows.
          zh-Hans: 升级驱动，或者用 `nvidia-smi` 所示版本的 CUDA 重新编译。
        when: {seen: ['unsupported.(toolchain|PTX)']}
      - text:
          en: No driver is visible at all, as on a machine without an NVIDIA GPU or in a container without `--gpus all`.
          zh-Hans: 根本没有可用的驱动，例如机器没有 NVIDIA 显卡，或启动容器时没加 `--gpus all`。
        fix:
          en: Check that `nvidia-smi` works where the program runs.
          zh-Hans: 在程序运行的环境里确认 `nvidia-smi` 是否正常。
        unless: {seen: ['found version [1-9]', 'unsupported.(toolchain|PTX)']}
    ask: [driver, cuda]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version"
      no_match:
        - CUDA Driver Version / Runtime Version 12.4 / 12.1
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.driver.too-old-warning
    match:
      - 'CUDA initialization: The NVIDIA driver on your system is too old'
    role: warning
    explains: [cuda.device.*]
    title:
      en: The NVIDIA driver is too old for this PyTorch build
      zh-Hans: NVIDIA 驱动太旧，当前的 PyTorch 用不了 GPU
    causes:
      - *old-driver
      - text:
          en: "`pip install torch` took the newest build, which needs a newer driver than this machine has."
          zh-Hans: "`pip install torch` 默认装的是最新版本，需要的驱动比本机的新。"
        fix:
          en: Pick a build for an older CUDA from pytorch.org's previous versions.
          zh-Hans: 到 pytorch.org 的历史版本页面选一个 CUDA 版本更低的包。
    ask: [driver]
    labels: [cuda, pytorch]
    examples:
      match:
        - "UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 10010). Please update your GPU driver by downloading and installing a new version from the URL: http://www.nvidia.com/Download/index.aspx"
      no_match:
        - "CUDA used to build PyTorch: 12.1"
      source: "report: https://github.com/ultralytics/yolov5/issues/2389"

  - id: cuda.driver.mismatch
    match:
      - 'Driver/library version mismatch'
      - 'NVMLError_LibRmVersionMismatch'
      - 'unsupported display driver / cuda driver combination'
      - 'forward compatibility was attempted on non supported HW'
      - 'CUDA_ERROR_(SYSTEM_DRIVER_MISMATCH|COMPAT_NOT_SUPPORTED_ON_DEVICE)'
    ignore:
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
    explains: [cuda.device.*, cuda.nccl.*]
    title:
      en: The loaded NVIDIA driver and its libraries differ in version
      zh-Hans: 正在运行的 NVIDIA 驱动与驱动库版本不一致
    causes:
      - text:
          en: The driver was updated, often automatically, and the old kernel module is still loaded.
          zh-Hans: 驱动被更新过（常见于自动更新），但内核里加载的还是旧模块。
        fix:
          en: Reboot the machine.
          zh-Hans: 重启机器。
      - text:
          en: A container's `compat` copy of `libcuda` does not fit the host's driver.
          zh-Hans: 容器里 `compat` 目录下的 `libcuda` 与宿主机驱动不匹配。
        fix:
          en: Update the host's driver, or use an image whose CUDA is no newer than `nvidia-smi` shows.
          zh-Hans: 升级宿主机驱动，或改用 CUDA 版本不高于 `nvidia-smi` 所示版本的镜像。
      - text:
          en: Two driver installations are mixed, such as a `.run` file and distribution packages.
          zh-Hans: 混装了两份驱动，例如 `.run` 安装包和系统软件包。
        fix:
          en: Uninstall both, install one, and reboot.
          zh-Hans: 两份都卸载，只装其中一种，然后重启。
    labels: [cuda]
    examples:
      match:
        - "Failed to initialize NVML: Driver/library version mismatch"
      no_match:
        - "NVML library version: 550.144"
      source: "report: https://github.com/mozilla/translations/issues/1167"

  - id: cuda.arch.no-kernel-image
    match:
      - 'no kernel image is available'
      - 'CUDA_ERROR_NO_BINARY_FOR_GPU|cudaErrorNoKernelImageForDevice:'
      - 'cuda.*\binvalid device function'
      - 'device kernel image is invalid'
      - 'a PTX JIT compilation failed|CUDA_ERROR_INVALID_PTX'
      - 'CUDNN_STATUS_ARCH_MISMATCH|CUBLAS_STATUS_ARCH_MISMATCH'
    ignore:
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
      - '\b(HIP|ROCm) error'
    title:
      en: The installed build has no code for this GPU
      zh-Hans: 安装的版本不支持这张显卡的架构
    causes:
      - text:
          en: The CUDA version that PyTorch or the framework was built with does not support this GPU's architecture.
          zh-Hans: PyTorch 等框架自带的 CUDA 版本不支持这张显卡的架构。
        fix:
          en: "Install a matching build (RTX 30: CUDA 11.1+, RTX 40 and H100: 11.8+, RTX 50: 12.8+)."
          zh-Hans: 换装匹配的版本（RTX 30 系：CUDA 11.1+；RTX 40 系和 H100：11.8+；RTX 50 系：12.8+）。
        check: gpu-torch
        unless: {sm: '<7.5'}
      - text:
          en: An extension or custom op, such as xformers or flash-attn, was compiled for another GPU architecture.
          zh-Hans: 某个扩展或自定义算子（如 xformers、flash-attn）是按别的显卡架构编译的。
        fix:
          en: Delete its build folder and rebuild with `TORCH_CUDA_ARCH_LIST` (in CMake, `CMAKE_CUDA_ARCHITECTURES`) set for this GPU.
          zh-Hans: 删除它的 build 目录，把 `TORCH_CUDA_ARCH_LIST`（CMake 里是 `CMAKE_CUDA_ARCHITECTURES`）设为本机显卡的算力后重新编译。
      - text:
          en: "The GPU is too old: recent builds leave out its compute capability."
          zh-Hans: 显卡太旧，较新的安装包已经不再支持它的算力。
        fix:
          en: "Install an older release, or one for an older CUDA: GTX 10 cards need a PyTorch build for CUDA 12.6 or earlier."
          zh-Hans: 改装旧版本或较低 CUDA 版本的包：GTX 10 系请用 CUDA 12.6 及以下的 PyTorch。
        unless: {sm: ">=7.5"}
    ask: [gpu, torch]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: no kernel image is available for execution on the device"
      no_match:
        - "RuntimeError: HIP error: invalid device function"
      source: "report: https://github.com/raja-kumar/dense-face-alignment/issues/1"

  - id: cuda.arch.unsupported-by-torch
    match:
      - 'with CUDA capability sm_(?P<sm>\d+) is not compatible with the current PyTorch'
      - 'PyTorch no longer supports this GPU because it is too old'
      - 'Found GPU\d.* which is of (cuda|compute) capability'
    role: warning
    explains: [cuda.arch.no-kernel-image, cuda.cudnn.*, cuda.cublas.*]
    title:
      en: This PyTorch build does not support the GPU
      zh-Hans: 当前的 PyTorch 不支持这张显卡
    causes:
      - text:
          en: The CUDA version that PyTorch or the framework was built with does not support this GPU's architecture.
          zh-Hans: PyTorch 等框架自带的 CUDA 版本不支持这张显卡的架构。
        fix:
          en: "Install a matching build (RTX 30: CUDA 11.1+, RTX 40 and H100: 11.8+, RTX 50: 12.8+)."
          zh-Hans: 换装匹配的版本（RTX 30 系：CUDA 11.1+；RTX 40 系和 H100：11.8+；RTX 50 系：12.8+）。
        check: gpu-torch
        unless: {seen: ['capability (sm_)?([3-6]\.?\d|7\.?0)\b|because it is too old']}
      - text:
          en: "The GPU is too old: recent builds leave out its compute capability."
          zh-Hans: 显卡太旧，较新的安装包已经不再支持它的算力。
        fix:
          en: "Install an older release, or one for an older CUDA: GTX 10 cards need a PyTorch build for CUDA 12.6 or earlier."
          zh-Hans: 改装旧版本或较低 CUDA 版本的包：GTX 10 系请用 CUDA 12.6 及以下的 PyTorch。
        when: {seen: ['capability (sm_)?([3-6]\.?\d|7\.?0)\b|because it is too old']}
      - text:
          en: The program runs in another environment than the one where PyTorch was updated, such as a bundled Python.
          zh-Hans: 程序实际使用的不是你更新过 PyTorch 的那个环境，例如整合包自带的 Python。
        fix:
          en: Print `torch.__version__` and `torch.cuda.get_arch_list()` with the program's own Python.
          zh-Hans: 用程序自己的 Python 打印 `torch.__version__` 和 `torch.cuda.get_arch_list()` 确认。
        unless: {seen: ['capability (sm_)?([3-6]\.?\d|7\.?0)\b|because it is too old']}
    ask: [torch]
    labels: [cuda, pytorch]
    examples:
      match:
        - |
          NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
          RuntimeError: CUDA error: no kernel image is available for execution on the device
      no_match:
        - The current PyTorch install supports CUDA capabilities sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90.
      source: "upstream: torch 2.13.0 torch/cuda/__init__.py"

  - id: cuda.arch.nvrtc
    match:
      - 'invalid value for --gpu-architecture'
    title:
      en: The bundled CUDA compiler does not know this GPU
      zh-Hans: 框架自带的 CUDA 编译器不认识这张显卡
    causes:
      - text:
          en: The CUDA version that PyTorch or the framework was built with does not support this GPU's architecture.
          zh-Hans: PyTorch 等框架自带的 CUDA 版本不支持这张显卡的架构。
        fix:
          en: "Install a matching build (RTX 30: CUDA 11.1+, RTX 40 and H100: 11.8+, RTX 50: 12.8+)."
          zh-Hans: 换装匹配的版本（RTX 30 系：CUDA 11.1+；RTX 40 系和 H100：11.8+；RTX 50 系：12.8+）。
      - text:
          en: TorchScript fuses kernels at run time with a compiler that is older than the GPU.
          zh-Hans: TorchScript 在运行时融合算子，所用的编译器比显卡旧。
        fix:
          en: If PyTorch must stay at this version, run with `PYTORCH_JIT=0`.
          zh-Hans: 如果不能升级 PyTorch，可以设置 `PYTORCH_JIT=0` 后运行。
    ask: [gpu, torch]
    labels: [cuda, pytorch]
    examples:
      match:
        - "RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)"
      no_match:
        - nvcc --gpu-architecture=sm_80 main.cu
      source: "report: https://github.com/PRBonn/MaskPLS/issues/18"

  - id: cuda.arch.precision
    match:
      - 'Current CUDA Device does not support bfloat16'
      - 'Bfloat16 is only supported on GPUs with compute capability'
      - 'Your setup doesn''t support bf16'
      - 'Feature ''\S*bf16\S*'' requires \.target sm_80'
      - 'target device or backend do not support efficient \w+ computation'
      - 'fp8e4nv (data type )?(is )?not supported'
    title:
      en: The GPU does not support the requested precision
      zh-Hans: 显卡不支持所选的计算精度
    causes:
      - text:
          en: Triton's fp8 e4m3 kernels need compute capability 8.9 (RTX 40, L4) or later.
          zh-Hans: Triton 的 fp8 e4m3 内核需要计算能力 8.9（RTX 40、L4）及以上。
        fix:
          en: Use e5m2, 16-bit or integer weights, or turn off `torch.compile`.
          zh-Hans: 改用 e5m2、16 位或整数量化的权重，或关闭 `torch.compile`。
        when: {seen: ['fp8e4nv']}
        unless: {sm: '>=8.9'}
      - text:
          en: CTranslate2, which faster-whisper uses, is running on the CPU or on a GPU too old for this type.
          zh-Hans: faster-whisper 所用的 CTranslate2 正在 CPU 上运行，或显卡太旧，不支持这种类型。
        fix:
          en: Set `compute_type` to `int8` or `float32`.
          zh-Hans: 把 `compute_type` 设为 `int8` 或 `float32`。
        when: {seen: ['do not support efficient']}
      - text:
          en: The model runs in bfloat16, which needs compute capability 8.0 (RTX 30, A100) or later.
          zh-Hans: 模型使用了 bfloat16，需要算力 8.0（RTX 30 系、A100）及以上的显卡。
        fix:
          en: Switch the dtype to float16 or float32.
          zh-Hans: 把精度改成 float16 或 float32。
        unless: {sm: '>=8.0', seen: ['fp8e4nv|support efficient (float|int)']}
      - text:
          en: The requested type, such as float16 or fp8, is not available on this device.
          zh-Hans: 当前设备不支持所选的类型（如 float16、fp8）。
        fix:
          en: Pick another dtype or `compute_type`; float32 works everywhere.
          zh-Hans: 换一种 dtype 或 `compute_type`；float32 在任何设备上都能用。
      - text:
          en: The program does not see the GPU and runs on the CPU.
          zh-Hans: 程序没有识别到显卡，实际跑在 CPU 上。
        fix:
          en: Check that `torch.cuda.is_available()` is `True`.
          zh-Hans: 确认 `torch.cuda.is_available()` 返回 `True`。
        unless: {seen: ['Current CUDA Device', 'only supported on GPUs', 'requires \.target', 'fp8e4nv']}
    ask: [gpu]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: Current CUDA Device does not support bfloat16. Please switch dtype to float16."
      no_match:
        - torch_dtype=torch.bfloat16
      source: "upstream: torch 2.13.0 torch/amp/autocast_mode.py"
