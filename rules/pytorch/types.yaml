rules:
  - id: pytorch.device.mixed
    match:
      - 'Expected all tensors to be on the same device'
      - 'Input type \((torch\.cuda\.\w+|CUDA\w+)\) and (weight|bias) type \((torch\.\w+|CPU\w+)\) should be the same'
      - 'Input type \((torch\.\w+|CPU\w+)\) and (weight|bias) type \((torch\.cuda\.\w+|CUDA\w+)\) should be the same'
      - 'Expected object of (backend|device type) \w+ but got (backend|device type) \w+'
      - 'Expected object of type torch\.(cuda\.\w+ but found type torch\.\w+ |\w+ but found type torch\.cuda\.)'
      - 'expected (device|backend) (cpu|cuda)\S* (and dtype \w+ )?but got (device|backend) (cpu|cuda)'
      - 'indices should be either on cpu or on the same device'
      - 'Tensor for .* is on CPU, but expected (it|them) to be on GPU'
      - 'arguments are located on different GPUs|module must have its parameters and buffers on device'
      - '(Input and (parameter|hidden) tensors|Input, output and indices) (are not at the same|must be on the current) device'
      - 'Expected a ''(cuda|cpu)'' device type for generator but found'
      - 'Tensor on device \S+ is not on the expected device|Expected tensor for argument .* to have the same device as tensor'
      - '''lengths'' argument should be a 1D CPU int64 tensor'
      - 'expected self and mask to be on the same device'
    confidence: medium
    catch_all: true
    title:
      en: Tensors are on different devices
      zh-Hans: 张量不在同一个设备上
    causes:
      - text:
          en: A CPU tensor is indexed with a GPU index, which newer PyTorch versions refuse.
          zh-Hans: 用 GPU 上的索引去取 CPU 张量，新版 PyTorch 不再允许这样做。
        fix:
          en: Move the index with `index.to(tensor.device)`.
          zh-Hans: 用 `index.to(tensor.device)` 把索引移到同一设备。
        when: {seen: [indices should be either on]}
      - text:
          en: The default tensor type is CUDA, but the random generator is on the CPU, or the reverse.
          zh-Hans: 默认张量类型是 CUDA，而随机数生成器在 CPU 上，或者相反。
        fix:
          en: Pass a `torch.Generator(device=...)` for the device that the error expects.
          zh-Hans: 按报错要求的设备传入 `torch.Generator(device=...)`。
        when: {seen: [device type for generator]}
      - text:
          en: The model, its input or a tensor made in the code was left on the CPU while the rest is on the GPU.
          zh-Hans: 模型、输入或代码里新建的张量有一部分还在 CPU 上，其余在 GPU 上。
        fix:
          en: 'Move them all to one device; for tensors, keep the result: `x = x.to(device)`.'
          zh-Hans: 把它们移到同一设备；张量要重新赋值：`x = x.to(device)`。
        when: {seen: ['Input type \(.*\) and (weight|bias) type|two devices, (cuda\S* and cpu|cpu and cuda)']}
      - text:
          en: The model is split across several GPUs or offloaded to the CPU, and this code does not support that.
          zh-Hans: 模型被切分到多张卡或部分卸载到 CPU，而这段代码不支持。
        fix:
          en: Run on one GPU with `CUDA_VISIBLE_DEVICES=0`, without `device_map="auto"` or offloading.
          zh-Hans: 设置 `CUDA_VISIBLE_DEVICES=0` 用单卡运行，不要用 `device_map="auto"` 或 offload。
        when: {seen: ['cuda:\d.* (and|on) cuda:\d']}
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'
        - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor) should be the same'
        - 'RuntimeError: Tensor on device cpu is not on the expected device meta!'
        - 'RuntimeError: expected self and mask to be on the same device, but got mask on cuda:7 and self on cuda:0'
      no_match:
        - 'RuntimeError: Input type (c10::Half) and bias type (float) should be the same'
      source: 'report: https://github.com/glam-imperial/cider/issues/6'

  - id: pytorch.device.to-numpy
    match:
      - 'can''t convert (cuda|\S+ device type) tensor to numpy'
      - 'Can''t call numpy\(\) on (Tensor|Variable) that requires grad'
      - 'Got unsupported ScalarType BFloat16'
    title:
      en: A tensor cannot be converted to NumPy as it is
      zh-Hans: 张量不能直接转成 NumPy 数组
    causes:
      - text:
          en: NumPy has no bfloat16 type.
          zh-Hans: NumPy 不支持 bfloat16。
        fix:
          en: Call `.float()` before `.numpy()`.
          zh-Hans: 在 `.numpy()` 之前先调用 `.float()`。
        when: {seen: [unsupported ScalarType]}
      - text:
          en: A tensor that is on the GPU or tracks gradients went to NumPy or a plotting call, perhaps inside a list.
          zh-Hans: 把还在 GPU 上或带梯度的张量（也可能在列表里）传给了 NumPy 或绘图函数。
        fix:
          en: Convert it with `x.detach().cpu().numpy()` at the last line of your code in the traceback.
          zh-Hans: 在 traceback 里项目代码的最后一行，改用 `x.detach().cpu().numpy()`。
        unless: {seen: [unsupported ScalarType]}
    labels: [pytorch]
    examples:
      match:
        - 'TypeError: can''t convert meta device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'
        - 'RuntimeError: Can''t call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead.'
        - 'TypeError: Got unsupported ScalarType BFloat16'
      no_match:
        - How do I convert a cuda tensor to numpy?
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.device.meta
    match:
      - 'Cannot copy out of meta tensor; no data'
      - 'Tensor\.item\(\) cannot be called on meta tensors|is on the meta device, we need a .value. to put in'
    confidence: medium
    title:
      en: Some of the model's weights were never loaded
      zh-Hans: 模型有一部分权重没有真正加载
    causes:
      - text:
          en: Memory ran short, so automatic device mapping offloaded weights and left empty placeholders.
          zh-Hans: 显存或内存不足，自动分配设备时卸载了部分权重，只留下空的占位张量。
        fix:
          en: Free memory or load a smaller or quantised model, and do not call `.to()` on a model with a `device_map`.
          zh-Hans: 释放显存，或换更小的、量化过的模型；用了 `device_map` 就不要再调用 `.to()`。
      - text:
          en: The checkpoint lacks those weights, or the library version does not fit the model's code.
          zh-Hans: 权重文件缺少这些参数，或者库版本与模型代码不匹配。
        fix:
          en: Load with `low_cpu_mem_usage=False`, and use the versions that the project names.
          zh-Hans: 加载时设置 `low_cpu_mem_usage=False`，并使用项目指定的版本。
    labels: [pytorch]
    examples:
      match:
        - 'NotImplementedError: Cannot copy out of meta tensor; no data! Please use torch.nn.Module.to_empty() instead of torch.nn.Module.to() when moving module from meta to a different device.'
      no_match:
        - The model is first built on the meta device.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.device.name
    match:
      - 'Expected one of cpu, cuda.* device type at start of device string'
      - 'Invalid device string: ''|RuntimeError: Device index must not be negative'
    title:
      en: PyTorch does not know this device name
      zh-Hans: 设备名称不合法
    causes:
      - text:
          en: The device option is not in PyTorch's form, such as `gpu`, `0` or `cuda:0,1`.
          zh-Hans: 设备参数的写法不对，例如写成了 `gpu`、`0` 或 `cuda:0,1`。
        fix:
          en: Use `cpu`, `cuda` or `cuda:0`; choose several GPUs with `CUDA_VISIBLE_DEVICES`.
          zh-Hans: 请写成 `cpu`、`cuda` 或 `cuda:0`；多卡用 `CUDA_VISIBLE_DEVICES` 指定。
      - text:
          en: This PyTorch is too old for the device, or its plugin (such as `torch_npu`) was not imported.
          zh-Hans: PyTorch 版本太旧不支持该设备，或者没有导入对应插件（如 `torch_npu`）。
        fix:
          en: Upgrade PyTorch, or import the plugin first.
          zh-Hans: 升级 PyTorch，或先导入插件。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Expected one of cpu, cuda, ipu, xpu, mkldnn, opengl, opencl, ideep, hip, ve, fpga, maia, xla, lazy, vulkan, mps, meta, hpu, mtia, privateuseone device type at start of device string: gpu'
      no_match:
        - Expected one of cpu, cuda or mps as the device.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.device.no-operator
    match:
      - 'Could not run ''(?P<operator>(aten|quantized)::[\w.]+)'' with arguments from the ''(?P<backend>\w+)'' backend'
    ignore:
      - '''(Sparse)?MPS'' backend'
    confidence: medium
    catch_all: true
    title:
      en: '`{operator}` is not available on the {backend} backend'
      zh-Hans: '{backend} 后端不支持 `{operator}`'
    causes:
      - text:
          en: This PyTorch build has no CUDA support.
          zh-Hans: 当前安装的 PyTorch 不支持 CUDA。
        fix:
          en: Install a CUDA build with the command from pytorch.org.
          zh-Hans: 按 pytorch.org 给出的命令安装 CUDA 版。
        when: {backend: CUDA, operator: ['aten::empty_strided', 'aten::empty']}
      - text:
          en: The operator does not support this device or kind of tensor (sparse or quantised).
          zh-Hans: 该算子不支持当前设备或这类张量（稀疏、量化）。
        fix:
          en: Run that step on the CPU, or convert with `.to_dense()` or `.dequantize()`; a newer PyTorch may add it.
          zh-Hans: 把这一步放到 CPU 上，或先用 `.to_dense()`、`.dequantize()` 转换；新版 PyTorch 也可能已支持。
    ask: [torch]
    labels: [pytorch]
    examples:
      match:
        - 'NotImplementedError: Could not run ''aten::nonzero'' with arguments from the ''SparseCPU'' backend. This could be because the operator doesn''t exist for this backend, or was omitted during the selective/custom build process (if using custom build). If you are a Facebook employee using PyTorch on mobile, please visit https://fburl.com/ptmfixes for possible resolutions. ''aten::nonzero'' is only available for these backends: [CPU, Meta, BackendSelect, Python, FuncTorchDynamicLayerBackMode, Functionalize, Conjugate, Negative, ZeroTensor, ADInplaceOrView, AutogradOther, AutogradCPU, AutogradCUDA, AutogradHIP, AutogradXLA, AutogradMPS, AutogradIPU, AutogradXPU, AutogradHPU, AutogradVE, AutogradLazy, AutogradMTIA, AutogradMAIA, AutogradPrivateUse1, AutogradPrivateUse2, AutogradPrivateUse3, AutogradMeta, AutogradNestedTensor, Tracer, AutocastCPU, AutocastMTIA, AutocastMAIA, AutocastXPU, AutocastMPS, AutocastCUDA, FuncTorchBatched, BatchedNestedTensor, FuncTorchVmapMode, Batched, VmapMode, FuncTorchGradWrapper, PythonTLSSnapshot, FuncTorchDynamicLayerFrontMode, PreDispatch, PythonDispatcher].'
      no_match:
        - Could not run 'make' with arguments from the config
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.dtype.half-on-cpu
    match:
      - '["''][\w.]+["''] not implemented for ''(torch\.)?Half'
      - '\w+ (is )?not (implemented|supported) (for|on) (type )?(torch\.HalfTensor|CPUType for Half)'
    ignore:
      - '["'']\w*_(cuda|mps)\w*["''] not implemented'
    title:
      en: Half precision (fp16) is not supported for this operation on the CPU
      zh-Hans: CPU 上该算子不支持半精度（fp16）
    causes:
      - text:
          en: The model runs on the CPU in float16.
          zh-Hans: 模型以 float16 精度跑在 CPU 上。
        fix:
          en: 'Use float32: call `.float()` in place of `.half()`, or turn off the fp16 option (such as `--no-half`).'
          zh-Hans: 改用 float32：把 `.half()` 换成 `.float()`，或关闭 fp16 选项（如 `--no-half`）。
      - text:
          en: It was meant to run on the GPU, but PyTorch is a CPU-only build or the model was never moved there.
          zh-Hans: 本想用 GPU，但装的是 CPU 版 PyTorch，或者模型没有移到 GPU 上。
        fix:
          en: Check `torch.cuda.is_available()`; if it is false, install a CUDA build from pytorch.org.
          zh-Hans: 检查 `torch.cuda.is_available()`；如果是 False，到 pytorch.org 安装 CUDA 版。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''
      no_match:
        - 'NotImplementedError: "softmax_lastdim_kernel_impl" not implemented for ''Long'''
      source: 'report: https://github.com/pengxiao-song/LaWGPT/issues/104'

  - id: pytorch.dtype.unsupported
    match:
      - '["''](?P<operator>[\w.]+)["''] not implemented for ''(?P<dtype>\w+)'''
    ignore:
      - '["''](\w*cpu\w*|LayerNormKernelImpl)["''] not implemented for ''Half'
    confidence: medium
    catch_all: true
    title:
      en: '`{operator}` does not support the type {dtype}'
      zh-Hans: '`{operator}` 不支持 {dtype} 类型'
    causes:
      - text:
          en: This PyTorch version or extension has no kernel for that precision.
          zh-Hans: 当前版本的 PyTorch 或扩展没有实现该精度的算子。
        fix:
          en: Upgrade PyTorch, or run in float16 or float32.
          zh-Hans: 升级 PyTorch，或改用 float16、float32。
        when: {dtype: [BFloat16, Float8_e4m3fn, Float8_e5m2, ComplexHalf]}
      - text:
          en: Class labels must be 64-bit integers; before NumPy 2, Windows makes 32-bit ones.
          zh-Hans: 类别标签必须是 int64；NumPy 2 之前在 Windows 上默认是 int32。
        fix:
          en: Pass `labels.long()`.
          zh-Hans: 改为传入 `labels.long()`。
        when: {seen: [nll_loss\w*. not implemented]}
      - text:
          en: The tensor has a dtype that this operation does not take.
          zh-Hans: 张量的数据类型不被该算子支持。
        fix:
          en: 'Cast it just before the call: `.float()` for values, `.long()` for labels and indices.'
          zh-Hans: 调用前先转换类型：数值用 `.float()`，标签和索引用 `.long()`。
    labels: [pytorch]
    examples:
      match:
        - 'NotImplementedError: "softmax_lastdim_kernel_impl" not implemented for ''Long'''
      no_match:
        - Export is not implemented for 'Long' videos
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.dtype.integer-expected
    match:
      - 'expected (target dtype to be|scalar type) Long\b.* but (found|got) \w+'
      - 'Expected object of (scalar )?type (torch\.(cuda\.)?)?Long(Tensor)? but (got|found) (scalar )?type'
      - 'to have (one of the following )?scalar types?:? Long\b.*but got'
      - 'tensors used as indices must be long|Expected dtype int64 for index|Expected dtype int32/int64 for index'
      - 'one_hot is only applicable to index tensor'
    ignore:
      - 'Long(Tensor)? but found type torch\.(cuda\.)?LongTensor'
    title:
      en: Labels or indices are not 64-bit integers
      zh-Hans: 标签或索引不是 int64 类型
    causes:
      - text:
          en: They are floats or int32; before NumPy 2, Windows makes int32 arrays by default.
          zh-Hans: 它们是浮点数或 int32；NumPy 2 之前在 Windows 上默认生成 int32。
        fix:
          en: Cast them with `.long()` before the failing call.
          zh-Hans: 在出错的调用之前用 `.long()` 转换。
      - text:
          en: Old code divides indices with `/`, which now gives floats.
          zh-Hans: 旧代码用 `/` 计算索引，新版 PyTorch 得到的是浮点数。
        fix:
          en: Use `//` there.
          zh-Hans: 把那里改成 `//`。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: expected target dtype to be Long or Byte, but got Int'
        - 'RuntimeError: Expected tensor for argument #1 ''indices'' to have one of the following scalar types: Long, Int; but got torch.FloatTensor instead (while checking arguments for embedding)'
      no_match:
        - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.dtype.cast
    match:
      - 'result type (Float|Double) can''t be cast to the desired output type'
    confidence: medium
    catch_all: true
    title:
      en: A float result cannot be stored in an integer tensor
      zh-Hans: 浮点结果无法写入整数张量
    causes:
      - text:
          en: Older YOLO code clamps integer indices with float bounds, which PyTorch 1.12 and later refuse.
          zh-Hans: 旧版 YOLO 代码用浮点边界去 clamp 整数索引，PyTorch 1.12 起不再允许。
        fix:
          en: In the loss code, add `.long()` to `gain = torch.ones(...)`, or update the project.
          zh-Hans: 在损失函数代码里给 `gain = torch.ones(...)` 加上 `.long()`，或更新项目代码。
        when: {seen: [clamp_\(|build_targets|yolo]}
      - text:
          en: An in-place operation such as `/=`, or a loss, got an integer tensor where it needs floats.
          zh-Hans: '`/=` 之类的原地运算或损失函数需要浮点数，得到的却是整数张量。'
        fix:
          en: Cast with `.float()` first, or use `//` for integer division.
          zh-Hans: 先用 `.float()` 转换；整除请用 `//`。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: result type Float can''t be cast to the desired output type Long'
      no_match:
        - The result type can't be cast to a string.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.dtype.mixed
    match:
      - 'expected scalar type (Half|Float|Double|BFloat16|Byte|Char|Int|Bool) but found \w+'
      - '(mat1 and mat2|self and mat2) must have the same dtype|expected (mat1 and mat2|m1 and m2) to have the same dtype'
      - 'Input type \([\w.:* ]+\) and (weight|bias) type'
      - 'Expected object of scalar type (Half|Float|Double|BFloat16|Byte|Bool) but got'
      - 'Expected object of type torch\.(cuda\.)?(Half|Float|Double)Tensor but found'
      - 'Found dtype \w+ but expected \w+|Expected query, key, and value to have the same dtype'
      - 'Index put requires the source and destination dtypes match|expected dtype \w+ but got dtype \w+|mixed dtype \(CPU\)'
    confidence: medium
    catch_all: true
    title:
      en: Tensors have different data types
      zh-Hans: 张量的数据类型不一致
    causes:
      - text:
          en: Quantized weights reached a layer that takes them for ordinary ones.
          zh-Hans: 量化后的权重被送进了按普通权重处理的层。
        fix:
          en: Leave that layer out of quantization (`llm_int8_skip_modules`), or load the model unquantized.
          zh-Hans: 让这一层不参与量化（`llm_int8_skip_modules`），或加载未量化的模型。
        when: {seen: ['(Half|BFloat16) (!=|and) ((un)?signed char|Byte|Char)\b']}
      - text:
          en: Data from NumPy is float64 or an integer type, and the model is float32.
          zh-Hans: 来自 NumPy 的数据是 float64 或整数，而模型是 float32。
        fix:
          en: Call `.float()` on the inputs and targets.
          zh-Hans: 对输入和标签调用 `.float()`。
        unless: {seen: ['(type|found|got|and|expected|!=|:) \(?(struct )?(c10::|torch\.(cuda\.)?)?(Half|BFloat16)(Tensor)?(\)|,|$| but| and| !=)']}
        when: {seen: ['(scalar type|but found|but got|dtype,? but got:?|!=|and) (Double|double)\b|DoubleTensor|Input type \((double|unsigned char|torch\.(cuda\.)?ByteTensor)\)']}
      - text:
          en: Part of the model or its input is in half precision (fp16 or bf16) and the rest is not.
          zh-Hans: 模型或输入有一部分是半精度（fp16、bf16），其余不是。
        fix:
          en: Use one dtype throughout, as with `x.to(model.dtype)`, or run under `torch.autocast`.
          zh-Hans: 统一数据类型（如 `x.to(model.dtype)`），或在 `torch.autocast` 下运行。
        when: {seen: ['Input type \(.*\) and (weight|bias) type.*Half|Input type \(.*Half.*\) and (weight|bias) type|expected scalar type (Half but found Float|Float but found Half)']}
      - text:
          en: A precision or quantisation option does not suit this model or device.
          zh-Hans: 精度或量化选项不适合当前模型或设备。
        fix:
          en: Try full precision (float32).
          zh-Hans: 试试全精度（float32）。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'
        - 'RuntimeError: Input type (c10::Half) and bias type (float) should be the same'
      no_match:
        - 'RuntimeError: expected target dtype to be Long or Byte, but got Int'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.attention.no-kernel
    match:
      - 'No available kernel\. Aborting execution|No viable backend for scaled_dot_product_attention|cutlass[FB]: no kernel found to launch'
    title:
      en: No attention kernel fits this GPU or data type
      zh-Hans: 没有适合这块显卡或数据类型的注意力内核
    causes:
      - text:
          en: The code allows only flash or memory-efficient attention, which this GPU, build or dtype lacks.
          zh-Hans: 代码只允许 flash 或 memory-efficient 注意力，而当前的显卡、PyTorch 版本或数据类型不支持。
        fix:
          en: Allow the math kernel too where it calls `sdpa_kernel` or `sdp_kernel`.
          zh-Hans: 在调用 `sdpa_kernel` 或 `sdp_kernel` 的地方同时启用 math 内核。
      - text:
          en: The model runs in bfloat16 on a GPU older than Ampere.
          zh-Hans: 在 Ampere 之前的显卡上用了 bfloat16。
        fix:
          en: Use float16.
          zh-Hans: 改用 float16。
        unless: {sm: '>=8.0', seen: ['\brocm|radeon']}
    ask: [gpu, torch]
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: No viable backend for scaled_dot_product_attention was found. This is likely due to turning off both the math kernel and the fused kernels.'
      no_match:
        - 'Using scaled_dot_product_attention'
      source: 'reproduced: PyTorch 2.13.0'
