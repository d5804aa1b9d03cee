rules:
  - id: mps.out-of-memory
    match:
      - 'MPS backend out of memory'
      - 'Invalid buffer size: [\d.]+ ?Gi?B'
      - 'Insufficient Memory \(\w+:kIOGPUCommandBufferCallbackErrorOutOfMemory'
      - '\[metal::malloc\] (Attempting to allocate|Resource limit)'
    title:
      en: The Mac's GPU ran out of memory
      zh-Hans: Mac 的 GPU 内存不足
    causes:
      - text:
          en: The batch size, resolution or sequence length needs more unified memory than the GPU may use.
          zh-Hans: batch size、分辨率或序列长度太大，超出了 GPU 可用的统一内存。
        fix:
          en: Lower them, and close other large apps.
          zh-Hans: 调小这些参数，并关掉其他占内存的应用。
      - text:
          en: The model is too large for this Mac.
          zh-Hans: 模型对这台 Mac 来说太大。
        fix:
          en: Use fp16, or a smaller or quantized model.
          zh-Hans: 改用 fp16、量化版或更小的模型。
      - text:
          en: Cached memory builds up over a long run.
          zh-Hans: 长时间运行后缓存不断累积。
        fix:
          en: Call `torch.mps.empty_cache()` between steps; `PYTORCH_MPS_HIGH_WATERMARK_RATIO=0.0` lifts the limit, but can freeze the system.
          zh-Hans: 在每步之间调用 `torch.mps.empty_cache()`；`PYTORCH_MPS_HIGH_WATERMARK_RATIO=0.0` 可以取消上限，但可能让系统卡死。
    ask: [memory]
    labels: [mps, out-of-memory]
    examples:
      match:
        - "RuntimeError: MPS backend out of memory (MPS allocated: 5.56 GB, other allocations: 1.10 GB, max allowed: 6.80 GB). Tried to allocate 768.00 MB on private pool."
      no_match:
        - export PYTORCH_MPS_HIGH_WATERMARK_RATIO=0.0
      source: "report: https://github.com/Comfy-Org/ComfyUI/issues/2489"

  - id: mps.missing-operator
    match:
      - 'is not current(ly)? (implemented|supported) (for|on) the MPS device'
      - 'Could not run ''[^'']+'' with arguments from the ''(Sparse)?MPS'' backend'
      - '(Conv\w*3D|ConvTranspose 3D) is not supported on MPS'
      - 'Output channels > 65536 not supported at the MPS device'
      - 'Adaptive pool MPS: input sizes must be divisible'
    title:
      en: PyTorch cannot run this operation on Apple's GPU
      zh-Hans: PyTorch 的 MPS 后端不支持这个算子
    causes:
      - text:
          en: This PyTorch version has no MPS implementation of the operator.
          zh-Hans: 当前版本的 PyTorch 还没有为 MPS 实现这个算子。
        fix:
          en: Set `PYTORCH_ENABLE_MPS_FALLBACK=1` before Python starts, or use the `cpu` device.
          zh-Hans: 在启动 Python 前设置 `PYTORCH_ENABLE_MPS_FALLBACK=1`，或改用 `cpu` 设备。
      - text:
          en: PyTorch or macOS is older than the release that added it.
          zh-Hans: PyTorch 或 macOS 版本较旧，新版本可能已经支持。
        fix:
          en: Update both.
          zh-Hans: 升级 PyTorch 和 macOS。
    ask: [torch]
    labels: [mps, pytorch]
    examples:
      match:
        - "NotImplementedError: The operator 'aten::linalg_qr.out' is not currently implemented for the MPS device."
      no_match:
        - "UserWarning: The operator 'aten::nonzero' is not currently supported on the MPS backend and will fall back to run on the CPU."
      source: "report: https://github.com/pytorch/pytorch/issues/141287"

  - id: mps.dtype
    match:
      - 'Cannot convert (a )?MPS Tensor to float64'
      - 'Trying to convert \w+ to the MPS backend but it does not have support'
      - '(BFloat16|float64) is not supported on MPS'
      - 'MPS BFloat16 is only supported on MacOS'
      - 'MPS (does not|doesn.t) support \w+ (op with|for non-float|input)'
      - 'unsupported autocast device_type ''mps'''
    title:
      en: Apple's GPU does not support this data type
      zh-Hans: MPS 后端不支持这种数据类型
    causes:
      - text:
          en: A tensor is float64, often because it came from NumPy, and MPS has no float64.
          zh-Hans: 张量是 float64（多半来自 NumPy），而 MPS 不支持 float64。
        fix:
          en: Convert it to float32 before moving it to `mps`, or use the `cpu` device.
          zh-Hans: 先转成 float32 再放到 `mps` 上，或改用 `cpu` 设备。
        when: {seen: ['float64']}
      - text:
          en: The model's weights are fp8, which MPS cannot hold.
          zh-Hans: 模型权重是 fp8，MPS 不支持。
        fix:
          en: Use the fp16, bf16 or GGUF version of the model.
          zh-Hans: 换用该模型的 fp16、bf16 或 GGUF 版本。
        when: {seen: ['Float8_']}
      - text:
          en: The code was written for CUDA, and uses a dtype that MPS lacks in this PyTorch or macOS version.
          zh-Hans: 代码是按 CUDA 写的，用到了当前 PyTorch 或 macOS 版本的 MPS 不支持的类型。
        fix:
          en: Update the project, PyTorch and macOS, or run in float32.
          zh-Hans: 升级项目、PyTorch 和 macOS，或改用 float32 运行。
    labels: [mps, pytorch]
    examples:
      match:
        - "TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn't support float64. Please use float32 instead."
      no_match:
        - device(type='mps', index=0)
      source: "report: https://github.com/tyfeld/MMaDA-Parallel/issues/3"

  - id: mps.mixed-devices
    match:
      - 'Placeholder storage has not been allocated on MPS device'
      - 'Tensor for argument \S+ .*is on (cpu|CPU),? but expected (it to be )?on (mps|GPU.*mps)'
    title:
      en: Some tensors are on the CPU and others on MPS
      zh-Hans: 张量有的在 CPU 上，有的在 MPS 上
    causes:
      - text:
          en: The model and its input are on different devices, often because the code only moves them when CUDA is present.
          zh-Hans: 模型和输入不在同一个设备上，通常是因为代码只在有 CUDA 时才移动它们。
        fix:
          en: Call `.to("mps")` on the model and on every input, or keep all of them on `cpu`.
          zh-Hans: 对模型和所有输入都调用 `.to("mps")`，或者全部留在 `cpu` 上。
    labels: [mps, pytorch]
    examples:
      match:
        - "RuntimeError: Placeholder storage has not been allocated on MPS device!"
      no_match:
        - "Using device: mps"
      source: "report: https://github.com/EleutherAI/lm-evaluation-harness/issues/1131"

  - id: mps.assertion
    match:
      - 'MPS\w+\.mm:\d+: failed assertion'
      - 'total bytes of NDArray > 2\*\*32|product of dimension sizes > 2\*\*31'
      - '''mps\.\w+'' op (requires|operand)'
      - 'error: input types .tensor<.* are not broadcast compatible'
    confidence: medium
    explains: [native.abort]
    catch_all: true
    title:
      en: Apple's Metal library stopped on an operation
      zh-Hans: Apple 的 Metal 库在执行算子时中止
    causes:
      - text:
          en: One tensor is larger than Metal's limit of 4 GB or 2^31 elements.
          zh-Hans: 单个张量超过了 Metal 的上限（4 GB 或 2^31 个元素）。
        fix:
          en: Lower the resolution, batch size or sequence length, or turn on attention slicing.
          zh-Hans: 调小分辨率、batch size 或序列长度，或开启 attention slicing。
        when: {seen: ['> (2\*\*3[12]|INT_MAX)']}
      - text:
          en: An op mixes float16 and float32 inputs.
          zh-Hans: 某个算子混用了 float16 和 float32 的输入。
        fix:
          en: Run the whole model in float32.
          zh-Hans: 让整个模型都用 float32 运行。
        when: {seen: ['(f16.*f32|f32.*f16).* are not broadcast compatible|requires the same element type']}
      - text:
          en: The MPS backend has a bug in this PyTorch or macOS version.
          zh-Hans: 当前 PyTorch 或 macOS 版本的 MPS 后端有 bug。
        fix:
          en: Update both, or use the `cpu` device.
          zh-Hans: 升级 PyTorch 和 macOS，或改用 `cpu` 设备。
    ask: [torch]
    labels: [mps]
    examples:
      match:
        - "/AppleInternal/Library/BuildRoots/c651a45f-806e-11ed-a221-7ef33c48bc85/Library/Caches/com.apple.xbs/Sources/MetalPerformanceShaders/MPSCore/Types/MPSNDArray.mm:724: failed assertion `[MPSNDArray initWithDevice:descriptor:] Error: total bytes of NDArray > 2**32'"
      no_match:
        - com.apple.MetalPerformanceShadersGraph (1.0)
      source: "report: https://github.com/xinntao/ESRGAN/issues/134"
