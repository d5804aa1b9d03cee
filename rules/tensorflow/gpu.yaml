rules:
  - id: tensorflow.gpu.convolution-algorithm
    match:
      - 'Failed to get convolution algorithm'
      - 'DNN library is not found|Fail to find the dnn implementation|NotFoundError.*No algorithm worked!'
    confidence: medium
    title:
      en: TensorFlow could not start cuDNN
      zh-Hans: TensorFlow 无法初始化 cuDNN
    causes:
      - &growth
        text:
          en: 'GPU memory ran out: TensorFlow reserves nearly all of it, or another process or notebook holds it.'
          zh-Hans: 显存不足：TensorFlow 默认会占满显存，或者显存被别的进程、notebook 占用了。
        fix:
          en: Set `TF_FORCE_GPU_ALLOW_GROWTH=true` (`allow_growth`), and close other GPU programs.
          zh-Hans: 设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`（即 `allow_growth`），并关闭其他占用 GPU 的程序。
      - &versions
        text:
          en: The installed CUDA or cuDNN version does not match this TensorFlow build.
          zh-Hans: 安装的 CUDA 或 cuDNN 版本与当前 TensorFlow 不匹配。
        fix:
          en: Install the versions in TensorFlow's table of tested builds; on Linux, `tensorflow[and-cuda]` brings them.
          zh-Hans: 按 TensorFlow 官方的版本对照表安装；Linux 上可以直接安装 `tensorflow[and-cuda]`。
    ask: [tensorflow, cudnn]
    labels: [tensorflow, cuda]
    examples:
      match:
        - 'UnknownError (see above for traceback): Failed to get convolution algorithm. This is probably because cuDNN failed to initialize, so try looking to see if a warning log message was printed above.'
      no_match:
        - 'Which convolution algorithm does cuDNN pick?'
      source: "report: https://github.com/Sentdex/pygta5/issues/125"

  - id: tensorflow.gpu.blas
    match:
      - 'Blas x?[SD]?GEM[MV]\w* launch failed|Attempting to perform BLAS operation using StreamExecutor without BLAS support'
    confidence: medium
    title:
      en: TensorFlow could not run a matrix multiplication on the GPU
      zh-Hans: TensorFlow 无法在 GPU 上执行矩阵乘法
    causes:
      - *growth
      - text:
          en: TensorFlow 1.x is built for CUDA 10 or older, which does not support RTX 30, A100 or newer GPUs.
          zh-Hans: TensorFlow 1.x 基于 CUDA 10 或更早版本，不支持 RTX 30 系、A100 及更新的显卡。
        fix:
          en: Use TensorFlow 2.4 or later, or NVIDIA's `nvidia-tensorflow` build of 1.15.
          zh-Hans: 改用 TensorFlow 2.4 及以上，或 NVIDIA 维护的 1.15 版本 `nvidia-tensorflow`。
        unless: {tensorflow: ">=2.4", sm: "<8.0"}
      - *versions
    ask: [tensorflow, gpu]
    labels: [tensorflow, cuda]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.InternalError: Blas GEMM launch failed : a.shape=(938, 256), b.shape=(256, 256), m=938, n=256, k=256'
      no_match:
        - 'Blas GEMM launch took 3 ms'
      source: "report: https://github.com/dabasajay/Image-Caption-Generator/issues/20"

  - id: tensorflow.gpu.libdevice
    match:
      - 'libdevice not found at'
      - '(UNKNOWN|UnknownError).*JIT compilation failed|^JIT compilation failed\.'
    explains: [tensorflow.op-failed]
    title:
      en: XLA cannot find CUDA's `libdevice`
      zh-Hans: XLA 找不到 CUDA 的 `libdevice`
    causes:
      - text:
          en: The CUDA toolkit's `nvvm/libdevice` folder is not on XLA's search path.
          zh-Hans: CUDA 工具包的 `nvvm/libdevice` 目录不在 XLA 的搜索路径里。
        fix:
          en: Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where DIR is the folder that holds `nvvm`.
          zh-Hans: 设置 `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`，DIR 是 `nvvm` 所在的目录。
      - text:
          en: Only the CUDA runtime is installed, as with conda's `cudatoolkit`, without the compiler files.
          zh-Hans: 只装了 CUDA 运行库（如 conda 的 `cudatoolkit`），缺少编译器相关文件。
        fix:
          en: Install `cuda-nvcc` in the same environment.
          zh-Hans: 在同一个环境里安装 `cuda-nvcc`。
    labels: [tensorflow, cuda]
    examples:
      match:
        - 'error: libdevice not found at ./libdevice.10.bc'
      no_match:
        - 'Using libdevice from /usr/local/cuda/nvvm/libdevice'
      source: "report: https://github.com/picobyte/stable-diffusion-webui-wd14-tagger/issues/114"

  - id: tensorflow.gpu.libraries
    match:
      - 'Cannot dlopen some GPU libraries'
    role: warning
    confidence: medium
    explains: [tensorflow.gpu.device, tensorflow.gpu.convolution-algorithm]
    title:
      en: TensorFlow cannot load its CUDA libraries, so it will not use the GPU
      zh-Hans: TensorFlow 加载不到 CUDA 库，无法使用 GPU
    causes:
      - *versions
      - text:
          en: The libraries are installed, but their folder is not on the search path.
          zh-Hans: 库已经安装，但所在目录不在搜索路径里。
        fix:
          en: Add it to `LD_LIBRARY_PATH`, or `PATH` on Windows.
          zh-Hans: 把该目录加入 `LD_LIBRARY_PATH`（Windows 上是 `PATH`）。
    ask: [tensorflow, cuda]
    labels: [tensorflow, cuda]
    examples:
      match:
        - '2024-06-19 16:06:44.996140: W tensorflow/core/common_runtime/gpu/gpu_device.cc:1689] Cannot dlopen some GPU libraries. Please make sure the missing libraries mentioned above are installed properly if you would like to use GPU.'
      no_match:
        - 'Successfully opened dynamic library libcudnn.so.8'
      source: "report: https://github.com/NVIDIA/tensorflow/issues/110"

  - id: tensorflow.gpu.device
    match:
      - 'Cannot assign a device (for operation|to node)|Could not satisfy (explicit )?device specification'
      - 'only supports? (the )?NHWC.* (on device type CPU|on the CPU|for now)|No OpKernel was registered to support Op ''(Cudnn|Nccl)\w+'
    confidence: medium
    catch_all: true
    title:
      en: An operation needs a GPU that TensorFlow cannot use
      zh-Hans: 算子需要 GPU，但 TensorFlow 用不了
    causes:
      - text:
          en: 'TensorFlow sees no GPU: the build is CPU-only, or the CUDA and cuDNN versions do not match it.'
          zh-Hans: TensorFlow 没有识别到 GPU：装的是 CPU 版，或者 CUDA、cuDNN 版本不匹配。
        fix:
          en: Check `tf.config.list_physical_devices("GPU")`. Native Windows has no GPU support after 2.10.
          zh-Hans: 检查 `tf.config.list_physical_devices("GPU")`；2.10 之后原生 Windows 不再支持 GPU。
        when: {seen: ['available devices are \[ ?(\S+(CPU|XLA_GPU):\d,? ?)+\]|only supports? (the )?NHWC|support Op .(Cudnn|Nccl)']}
      - text:
          en: The code names a GPU that does not exist, or the op has no kernel for that device.
          zh-Hans: 代码指定了不存在的 GPU，或者该算子不支持这个设备。
        fix:
          en: Correct the device number, or set `allow_soft_placement=True`.
          zh-Hans: 改正设备编号，或设置 `allow_soft_placement=True`。
    ask: [tensorflow, gpu]
    labels: [tensorflow, cuda]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Could not satisfy device specification ''/job:localhost/replica:0/task:0/device:GPU:0''. enable_soft_placement=0. Supported device types [CPU].'
      no_match:
        - 'Created device /job:localhost/replica:0/task:0/device:GPU:0'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.start-up-noise
    match:
      - 'Unable to register cu(FFT|DNN|BLAS) factory|computation placer already registered'
      - 'Could not load dynamic library ''.*; dlerror|Ignore above cudart dlerror|TF-TRT Warning: |Could not find cuda drivers on your machine'
      - 'failed call to cuInit|successful NUMA node read from SysFS|could not open file to read NUMA node'
      - '(xla_bridge\.py:\d+\]|INFO:\S*xla_bridge:) ?Unable to initialize backend'
      - 'Executor start aborting \(this does not indicate an error|Local rendezvous is aborting with status'
    role: harmless
    title:
      en: TensorFlow's routine notices
      zh-Hans: TensorFlow 的常规提示
    examples:
      match:
        - 'E0000 00:00:1739736710.520736   11499 cuda_dnn.cc:8310] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'
      no_match:
        - 'Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR'
      source: "report: https://github.com/conda-forge/tensorflow-feedstock/issues/420"
