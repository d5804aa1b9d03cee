rules:
  - id: cuda.library.missing
    match:
      - '(?P<library>lib(cudart|cublas(Lt)?|cufft|curand|cusolver|cusparse(Lt)?|nvrtc(-builtins)?|nvJitLink|nvToolsExt|cupti|nccl|npp[a-z]*|nvjpeg|cufile|nvshmem_host)\.so[\d.]*): cannot open shared object'
      - 'Library (?P<library>(lib)?(cudart|cublas(Lt)?|cufft|curand|cusolver|cusparse(Lt)?|nvrtc(-builtins)?|nvJitLink|nvToolsExt|cupti|nccl|npp[a-z]*|nvjpeg|cufile|nvshmem_host)[\w.]+) is not found or cannot be loaded'
      - '(Could not (find|locate|load)|Cannot load|Failed to (load|open)|找不到).*\b(?P<library>(cudart|cublas(Lt)?|cufft|curand|cusolver|cusparse(Lt)?|nvrtc(-builtins)?|nvJitLink|nvToolsExt|cupti|nccl|npp[a-z]*|nvjpeg|cufile|nvshmem_host)64_\w+\.dll)'
      - '\b(?P<library>(cudart|cublas(Lt)?|cufft|curand|cusolver|cusparse(Lt)?|nvrtc(-builtins)?|nvJitLink|nvToolsExt|cupti|nccl|npp[a-z]*|nvjpeg|cufile|nvshmem_host)64_\w+\.dll).* (was not found|is missing)'
      - '(?P<library>lib(cudart|cublas(Lt)?|cufft|curand|cusolver|cusparse(Lt)?|nvrtc(-builtins)?|nvJitLink|nvToolsExt|cupti|nccl|npp[a-z]*|nvjpeg|cufile|nvshmem_host)\.so)\S* not found in the system path'
      - 'failed to open (?P<library>(lib)?nvrtc-builtins[\w.]*\w)'
      - 'Library (?P<library>cudart|cublas(?:Lt)?|nvrtc) is not initialized'
    ignore:
      - 'dso_loader|Could not load dynamic library'
    confidence: medium
    title:
      en: A CUDA library was not found
      zh-Hans: 找不到 CUDA 运行库
    causes:
      - text:
          en: "A package was built for another CUDA version than the one installed: it needs `{library}`."
          zh-Hans: 某个包对应的 CUDA 版本与已安装的不一致：它需要 `{library}`。
        fix:
          en: Reinstall the package that fails in a build for your CUDA and PyTorch versions, or install the CUDA version that it needs.
          zh-Hans: 重装与当前 CUDA、PyTorch 版本匹配的包，或者安装它所需版本的 CUDA。
      - text:
          en: The library is installed, but its folder is not on the search path.
          zh-Hans: 库已经安装，但所在目录不在搜索路径里。
        fix:
          en: Add the folder to `LD_LIBRARY_PATH` (`PATH` on Windows); pip puts these libraries under `site-packages/nvidia`.
          zh-Hans: 把该目录加入 `LD_LIBRARY_PATH`（Windows 上是 `PATH`）；pip 安装的库在 `site-packages/nvidia` 下。
      - text:
          en: A GPU build is installed on a machine without CUDA.
          zh-Hans: 机器上没有 CUDA，装的却是 GPU 版的包。
        fix:
          en: Install the CPU build, or set the device to `cpu`.
          zh-Hans: 改装 CPU 版，或把设备设为 `cpu`。
    ask: [cuda]
    labels: [cuda, install]
    examples:
      match:
        - "OSError: libcudart.so.11.0: cannot open shared object file: No such file or directory"
        - "RuntimeError: Library cublas64_12.dll is not found or cannot be loaded"
      no_match:
        - "NCCL INFO NET/Plugin: Plugin load returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory"
      source: "reproduced: Python 3.11 ctypes"

  - id: cuda.library.mixed
    match:
      - '(undefined symbol:?|symbol) _*(nvJitLink|cublas|nccl|cusparse|cupti|cuda[A-Z])\w+(,? version|$|,)'
      - 'version lib(cublas(Lt)?|cudart|nvJitLink|cusparse|cupti)\.so[\d.]*( not defined|$)'
      - 'version ''lib(cublas(Lt)?|cudart|nvJitLink)\.so[\d.]*'' not found'
    title:
      en: CUDA libraries of different versions are mixed
      zh-Hans: 混用了不同版本的 CUDA 库
    causes:
      - &shadowed
        text:
          en: A system CUDA or cuDNN on `LD_LIBRARY_PATH` (`PATH` on Windows) is loaded in place of the version that the framework ships.
          zh-Hans: "`LD_LIBRARY_PATH`（Windows 上是 `PATH`）里的系统 CUDA 或 cuDNN 被优先加载，与框架自带的版本冲突。"
        fix:
          en: Take the CUDA folders out of that variable for this run; on Linux, `unset LD_LIBRARY_PATH`.
          zh-Hans: 临时从该变量中去掉 CUDA 目录再运行；Linux 上可以执行 `unset LD_LIBRARY_PATH`。
      - text:
          en: The environment's `nvidia-*` packages, such as NCCL or nvJitLink, are not the versions that this PyTorch needs.
          zh-Hans: 环境里的 `nvidia-*` 包（如 NCCL、nvJitLink）不是当前 PyTorch 所需的版本。
        fix:
          en: Install PyTorch in a fresh environment, without mixing pip and conda builds.
          zh-Hans: 在全新的环境里重装 PyTorch，不要混用 pip 和 conda 的包。
    ask: [torch]
    labels: [cuda, install]
    examples:
      match:
        - "ImportError: /usr/local/lib/python3.10/dist-packages/torch/lib/../../nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12"
      no_match:
        - libnvJitLink.so.12 => /usr/local/cuda-12.1/lib64/libnvJitLink.so.12 (0x000070ddad800000)
      source: "report: https://github.com/pytorch/pytorch/issues/111469"

  - id: cuda.cublas.start
    match:
      - 'CUBLAS_STATUS_(NOT_INITIALIZED|ALLOC_FAILED)'
      - 'cublas runtime error ?: (library not initialized|resource allocation failed)'
      - 'cuBLAS error.*the (library was not initialized|resource allocation failed)'
    ignore: &source-code
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
    confidence: medium
    title:
      en: cuBLAS could not start
      zh-Hans: cuBLAS 初始化失败
    causes:
      - &memory-full
        text:
          en: The GPU is out of memory, which often shows up as this error.
          zh-Hans: 显存不足：这种情况经常不报 out of memory，而是报这个错。
        fix:
          en: Lower the batch size, and look in `nvidia-smi` for other processes on the GPU.
          zh-Hans: 调小 batch size，并用 `nvidia-smi` 看看有没有其他进程占用显存。
      - text:
          en: An index is out of range, such as a label above the number of classes or a token id past the embedding's size.
          zh-Hans: 索引越界，例如标签超出类别数，或 token id 超出 embedding 的大小。
        fix:
          en: Run the same batch on the CPU, which names the bad index.
          zh-Hans: 用同一批数据在 CPU 上跑一次，报错会直接指出越界的索引。
      - *shadowed
    ask: [gpu]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`"
      no_match:
        - "case CUBLAS_STATUS_NOT_INITIALIZED:"
      source: "report: https://github.com/Vision-CAIR/MiniGPT-4/issues/89"

  - id: cuda.cublas.execution
    match:
      - 'CUBLAS_STATUS_(EXECUTION_FAILED|INTERNAL_ERROR|MAPPING_ERROR)'
      - 'cublas runtime error ?: (the GPU program failed|an internal operation|an access to GPU)'
      - 'cuBLAS failed with\b'
    ignore: *source-code
    confidence: medium
    catch_all: true
    title:
      en: A matrix multiplication failed in cuBLAS
      zh-Hans: cuBLAS 矩阵乘法执行失败
    causes:
      - text:
          en: The CUDA version that PyTorch or the framework was built with does not support this GPU's architecture.
          zh-Hans: PyTorch 等框架自带的 CUDA 版本不支持这张显卡的架构。
        fix:
          en: "Install a matching build (RTX 30: CUDA 11.1+, RTX 40 and H100: 11.8+, RTX 50: 12.8+)."
          zh-Hans: 换装匹配的版本（RTX 30 系：CUDA 11.1+；RTX 40 系和 H100：11.8+；RTX 50 系：12.8+）。
        check: gpu-torch
      - text:
          en: An earlier op got an out-of-range index, or a layer's size does not match its input's shape.
          zh-Hans: 之前的算子索引越界，或者某一层的维度与输入形状不匹配。
        fix:
          en: Run the same batch on the CPU, which gives the real error.
          zh-Hans: 用同一批数据在 CPU 上跑一次，就能看到真正的报错。
        when: {seen: ['block: \[\d+,\d+,\d+\], thread: .* Assertion']}
      - *memory-full
      - *shadowed
    ask: [gpu, torch]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm( handle, opa, opb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc)`"
      no_match:
        - "case CUBLAS_STATUS_EXECUTION_FAILED:"
      source: "report: https://github.com/songyangco/GETNext/issues/8"

  - id: cuda.cublas.not-supported
    match:
      - 'CUBLAS_STATUS_(NOT_SUPPORTED|INVALID_VALUE)'
    ignore: *source-code
    confidence: medium
    catch_all: true
    title:
      en: cuBLAS rejected a matrix multiplication
      zh-Hans: cuBLAS 不支持这次矩阵乘法
    causes:
      - text:
          en: The model runs in bfloat16, which needs compute capability 8.0 (RTX 30, A100) or later.
          zh-Hans: 模型使用了 bfloat16，需要算力 8.0（RTX 30 系、A100）及以上的显卡。
        fix:
          en: Switch the dtype to float16 or float32.
          zh-Hans: 把精度改成 float16 或 float32。
        unless: {sm: ">=8.0"}
        when: {seen: ['CUDA_R_16BF']}
      - *shadowed
      - text:
          en: This cuBLAS version does not support the precision on this GPU, as with int8 on RTX 50 cards.
          zh-Hans: 当前版本的 cuBLAS 在这张卡上不支持所用的精度，例如 RTX 50 系上的 int8。
        fix:
          en: Switch to float16 or float32, or install a build for a newer CUDA.
          zh-Hans: 改用 float16 或 float32，或者安装更高 CUDA 版本的包。
      - text:
          en: The two matrices' shapes do not match, or one is empty or very large.
          zh-Hans: 两个矩阵的形状不匹配，或者其中一个为空或过大。
        fix:
          en: Run the same input on the CPU, which names the shapes.
          zh-Hans: 用同样的输入在 CPU 上跑一次，报错会给出具体形状。
    ask: [gpu, torch]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED"
      no_match:
        - return CUBLAS_STATUS_NOT_SUPPORTED;
      source: "report: https://github.com/OpenNMT/CTranslate2/issues/1865"

  - id: cuda.cufft
    match:
      - 'CUFFT_(INTERNAL_ERROR|EXEC_FAILED|ALLOC_FAILED|INVALID_SIZE)'
    ignore:
      - '\b(case|return) CUFFT_'
    confidence: medium
    catch_all: true
    title:
      en: An FFT failed in cuFFT
      zh-Hans: cuFFT 计算失败
    causes:
      - text:
          en: Builds for CUDA 11.7 or earlier fail in cuFFT on RTX 40, L4 and H100 GPUs.
          zh-Hans: CUDA 11.7 及以下版本的 cuFFT 在 RTX 40 系、L4 和 H100 上会出错。
        fix:
          en: Install a PyTorch build for CUDA 11.8 or later.
          zh-Hans: 安装 CUDA 11.8 及以上版本的 PyTorch。
        when: {sm: '>=8.9'}
        unless: {torch_cuda: '>=11.8'}
      - *memory-full
      - text:
          en: The input is empty or has a size that cuFFT cannot handle, or the GPU is emulated through ZLUDA.
          zh-Hans: 输入为空或尺寸不受 cuFFT 支持，或者是通过 ZLUDA 模拟的 CUDA。
        fix:
          en: Check the input's length, or run that FFT on the CPU.
          zh-Hans: 检查输入长度，或把这一步 FFT 放到 CPU 上算。
    ask: [gpu, torch]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR"
      no_match:
        - "case CUFFT_INTERNAL_ERROR:"
      source: "report: https://github.com/haoheliu/AudioLDM/issues/49"

  - id: cuda.cusolver
    match:
      - 'CUSOLVER_STATUS_(INTERNAL_ERROR|EXECUTION_FAILED|NOT_INITIALIZED|ALLOC_FAILED|INVALID_VALUE)'
      - 'cusolver error: \d'
      - 'cuSolver internal error'
    ignore: *source-code
    confidence: medium
    catch_all: true
    title:
      en: A linear-algebra call failed in cuSOLVER
      zh-Hans: cuSOLVER 线性代数运算失败
    causes:
      - text:
          en: The CUDA version that PyTorch or the framework was built with does not support this GPU's architecture.
          zh-Hans: PyTorch 等框架自带的 CUDA 版本不支持这张显卡的架构。
        fix:
          en: "Install a matching build (RTX 30: CUDA 11.1+, RTX 40 and H100: 11.8+, RTX 50: 12.8+)."
          zh-Hans: 换装匹配的版本（RTX 30 系：CUDA 11.1+；RTX 40 系和 H100：11.8+；RTX 50 系：12.8+）。
        check: gpu-torch
      - text:
          en: The GPU is out of memory, which often shows up as this error.
          zh-Hans: 显存不足：这种情况经常不报 out of memory，而是报这个错。
        fix:
          en: Lower the batch size, and look in `nvidia-smi` for other processes on the GPU.
          zh-Hans: 调小 batch size，并用 `nvidia-smi` 看看有没有其他进程占用显存。
        when: {seen: ['cusolverDnCreate']}
      - text:
          en: The matrix holds NaN or infinite values.
          zh-Hans: 矩阵里含有 NaN 或 inf。
        fix:
          en: Check it with `torch.isfinite(x).all()`, or run that step on the CPU.
          zh-Hans: 用 `torch.isfinite(x).all()` 检查，或把这一步放到 CPU 上算。
    ask: [gpu, torch]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: cusolver error: CUSOLVER_STATUS_INTERNAL_ERROR, when calling `cusolverDnCreate(handle)`"
      no_match:
        - CUSOLVER_STATUS_SUCCESS
      source: "report: https://github.com/nerdyrodent/VQGAN-CLIP/issues/143"
