rules:
  - id: jax.out-of-memory
    match:
      - 'RESOURCE.EXHAUSTED: (Out of memory (while trying to allocate|allocating)|Failed to allocate request for|XLA:TPU compile permanent error\. Ran out of memory)'
    title:
      en: XLA ran out of memory
      zh-Hans: XLA 显存或内存不足
    causes:
      - text:
          en: The batch size, input size or model needs more memory than the device has.
          zh-Hans: batch size、输入尺寸或模型太大，超出了设备的显存。
        fix:
          en: Lower the batch size or input length.
          zh-Hans: 调小 batch size 或输入长度。
      - text:
          en: JAX preallocates 75% of the GPU's memory, and clashes with another process, TensorFlow or PyTorch.
          zh-Hans: JAX 默认预分配 75% 的显存，与其他进程、TensorFlow 或 PyTorch 发生了争抢。
        fix:
          en: Set `XLA_PYTHON_CLIENT_PREALLOCATE=false`, or adjust `XLA_PYTHON_CLIENT_MEM_FRACTION`.
          zh-Hans: 设置 `XLA_PYTHON_CLIENT_PREALLOCATE=false`，或调整 `XLA_PYTHON_CLIENT_MEM_FRACTION`。
    ask: [gpu]
    labels: [jax, out-of-memory]
    examples:
      match:
        - 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 7406166528 bytes.'
      no_match:
        - '429 RESOURCE_EXHAUSTED: Quota exceeded'
      source: "report: https://github.com/google-deepmind/alphafold/issues/1023"

  - id: jax.cudnn
    match:
      - 'DNN library initialization failed'
    explains: [cuda.cudnn.start]
    confidence: medium
    title:
      en: XLA could not start cuDNN
      zh-Hans: XLA 无法初始化 cuDNN
    causes:
      - text:
          en: The cuDNN, CUDA or driver version does not match this build, often because PyTorch installed another cuDNN.
          zh-Hans: cuDNN、CUDA 或驱动版本与当前构建不匹配，常见于 PyTorch 装了另一个版本的 cuDNN。
        fix:
          en: Install `jax[cuda12]` (or `tensorflow[and-cuda]`) in a fresh environment, with `LD_LIBRARY_PATH` unset.
          zh-Hans: 在全新环境里安装 `jax[cuda12]`（或 `tensorflow[and-cuda]`），并取消 `LD_LIBRARY_PATH`。
      - text:
          en: No GPU memory is left for cuDNN.
          zh-Hans: 没有显存留给 cuDNN 了。
        fix:
          en: Close other GPU programs, and set `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
          zh-Hans: 关闭其他占用 GPU 的程序，并设置 `XLA_PYTHON_CLIENT_PREALLOCATE=false`。
    ask: [cudnn, driver]
    labels: [jax, cuda]
    examples:
      match:
        - 'XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details.'
      no_match:
        - 'Loaded cuDNN version 8800'
      source: "report: https://github.com/jax-ml/jax/issues/15361"

  - id: jax.backend
    match:
      - 'Error: Unable to initialize backend ''\w+''|Unknown backend:? ''\w+'' requested, but no platforms'
    confidence: medium
    title:
      en: JAX cannot use the GPU or TPU
      zh-Hans: JAX 无法使用 GPU 或 TPU
    causes:
      - text:
          en: The CPU-only `jaxlib` is installed, or its CUDA plugin has another version.
          zh-Hans: 装的是 CPU 版 `jaxlib`，或者 CUDA 插件的版本与它不一致。
        fix:
          en: Install `jax[cuda12]`, then check `jax.devices()`.
          zh-Hans: 安装 `jax[cuda12]`，再检查 `jax.devices()`。
      - text:
          en: The driver is too old, or the device is hidden or held by another process.
          zh-Hans: 驱动太旧，或者设备不可见、被别的进程占用。
        fix:
          en: Check `nvidia-smi`; set `JAX_PLATFORMS=cpu` to run without it.
          zh-Hans: 检查 `nvidia-smi`；只用 CPU 可设置 `JAX_PLATFORMS=cpu`。
    ask: [jax, driver]
    labels: [jax]
    examples:
      match:
        - 'RuntimeError: Unknown backend: ''gpu'' requested, but no platforms that are instances of gpu are present. Platforms present are: cpu'
      no_match:
        - 'INFO:absl:Unable to initialize backend ''tpu'': no TPU platform'
      source: "reproduced: JAX 0.10.2"

  - id: jax.version
    match:
      - 'module ''jax(lib)?(\.[\w.]+)?'' has no attribute|cannot import name ''\w+'' from ''jax(lib)?[.'']'
      - 'jaxlib (is )?version \S+ (but this version of jax requires|is newer than and incompatible with jax)|jax\.\S+ was removed in JAX v'
    explains: [python.import.missing-name, python.module-attribute]
    confidence: medium
    title:
      en: The installed JAX version does not fit the code
      zh-Hans: 安装的 JAX 版本与代码不匹配
    causes:
      - text:
          en: The code, or a library such as Flax, Haiku or Optax, uses an API that this JAX version removed or does not have yet.
          zh-Hans: 代码或 Flax、Haiku、Optax 等库用到的接口，在当前 JAX 版本里已删除或还没有。
        fix:
          en: Install the versions that the project pins, or upgrade those libraries together with JAX.
          zh-Hans: 安装项目指定的版本，或把这些库和 JAX 一起升级。
      - text:
          en: '`jax` and `jaxlib` have different versions.'
          zh-Hans: '`jax` 和 `jaxlib` 的版本不一致。'
        fix:
          en: Pin both to the same release.
          zh-Hans: 把两者固定到同一个版本。
    ask: [jax]
    labels: [jax]
    examples:
      match:
        - 'AttributeError: module ''jax'' has no attribute ''tree_map'''
      no_match:
        - 'AttributeError: module ''jaxtyping'' has no attribute ''Array'''
      source: "reproduced: JAX 0.10.2"

  - id: jax.tracer
    match:
      - '(Tracer(Bool|Array|Integer)Conversion|ConcretizationType|NonConcreteBooleanIndex)Error: '
    confidence: medium
    catch_all: true
    title:
      en: A traced value was used as a concrete one
      zh-Hans: 把被追踪的值当成了具体值
    causes:
      - text:
          en: Inside `jit`, `vmap` or `grad`, a Python `if`, a shape or a NumPy call depends on an array's value.
          zh-Hans: 在 `jit`、`vmap` 或 `grad` 里，Python 的 `if`、形状或 NumPy 调用依赖了数组的值。
        fix:
          en: Use `jax.numpy`, `jnp.where` or `lax.cond`, or list the argument in `static_argnums`.
          zh-Hans: 改用 `jax.numpy`、`jnp.where` 或 `lax.cond`，或把该参数加入 `static_argnums`。
    labels: [jax]
    examples:
      match:
        - 'jax.errors.TracerBoolConversionError: Attempted boolean conversion of traced array with shape bool[].'
      no_match:
        - 'except jax.errors.TracerBoolConversionError:'
      source: "reproduced: JAX 0.10.2"

  - id: jax.filtered-traceback
    match:
      - 'JAX has removed its internal frames from the traceback'
    role: harmless
    title:
      en: JAX's note on shortened tracebacks
      zh-Hans: JAX 关于精简 traceback 的说明
    examples:
      match:
        - 'jax.errors.SimplifiedTraceback: For simplicity, JAX has removed its internal frames from the traceback of the following exception. Set JAX_TRACEBACK_FILTERING=off to include these.'
      no_match:
        - 'jax.errors.JaxRuntimeError: INTERNAL: failed'
      source: "report: https://github.com/jax-ml/jax/issues/28752"
