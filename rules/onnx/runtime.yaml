rules:
  - id: onnx.damaged-model
    match:
      - 'INVALID_PROTOBUF : |Protobuf parsing failed\.|Error parsing message with type ''onnx\.ModelProto''|ModelProto does not have a graph'
    title:
      en: The ONNX file is damaged or is no ONNX model
      zh-Hans: ONNX 文件已损坏，或者不是 ONNX 模型
    causes:
      - text:
          en: The download is incomplete or corrupt, or the file is a Git LFS pointer.
          zh-Hans: 模型没有下载完整、已损坏，或者只是 Git LFS 指针。
        fix:
          en: Compare its size with the original's, and download it again.
          zh-Hans: 对比文件大小，然后重新下载。
      - text:
          en: The path names a model in another format, such as `.pt`.
          zh-Hans: 路径指向的是 `.pt` 等其他格式的模型。
        fix:
          en: Export it to ONNX first.
          zh-Hans: 先导出为 ONNX。
    labels: [ml]
    examples:
      match:
        - 'onnxruntime.capi.onnxruntime_pybind11_state.InvalidProtobuf: [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from model.onnx failed:Protobuf parsing failed.'
      no_match:
        - 'Protobuf parsing took 3 ms'
      source: "reproduced: ONNX Runtime 1.32.0"

  - id: onnx.missing-model
    match:
      - 'NO_SUCHFILE : Load model|Load model .* failed\. File doesn''t exist'
    confidence: medium
    catch_all: true
    title:
      en: The ONNX model file does not exist
      zh-Hans: 找不到 ONNX 模型文件
    causes:
      - text:
          en: The model was not downloaded or exported, or is in another folder.
          zh-Hans: 模型还没有下载或导出，或者放错了目录。
        fix:
          en: Put it at the path in the message, and check the working directory.
          zh-Hans: 把模型放到报错里的路径下，并检查当前工作目录。
    labels: [ml]
    examples:
      match:
        - 'onnxruntime.capi.onnxruntime_pybind11_state.NoSuchFile: [ONNXRuntimeError] : 3 : NO_SUCHFILE : Load model from det.onnx failed:Load model det.onnx failed. File doesn''t exist'
      no_match:
        - 'Load model det.onnx done'
      source: "reproduced: ONNX Runtime 1.32.0"

  - id: onnx.model-version
    match:
      - 'Unsupported model IR version: \d+|ONNX Runtime only \W?guarantees\W? support for models stamped|Your model ir_version.* is higher than the checker''s'
    title:
      en: The model is too new for this ONNX Runtime
      zh-Hans: 模型版本太新，当前的 ONNX Runtime 不支持
    causes:
      - text:
          en: It was exported with a newer IR or opset version than the runtime supports.
          zh-Hans: 导出时用的 IR 或 opset 版本高于运行时支持的版本。
        fix:
          en: Upgrade `onnxruntime`, or export again with an older `onnx` and a lower opset.
          zh-Hans: 升级 `onnxruntime`，或用较旧的 `onnx` 和更低的 opset 重新导出。
    ask: [onnxruntime]
    labels: [ml]
    examples:
      match:
        - 'Unsupported model IR version: 20, max supported IR version: 14'
      no_match:
        - 'IR version: 8'
      source: "reproduced: ONNX Runtime 1.32.0"

  - id: onnx.operator
    match:
      - 'Could not find an implementation for (the node )?\S+\(\d+\)|No Op registered for \w+ with domain_version|is not a registered function/op'
    confidence: medium
    title:
      en: ONNX Runtime does not support one of the model's operators
      zh-Hans: ONNX Runtime 不支持模型里的某个算子
    causes:
      - text:
          en: This version or execution provider lacks the operator for that opset or data type, such as float16, int8 or double.
          zh-Hans: 当前版本或执行后端不支持该算子的这个 opset 或数据类型（如 float16、int8、double）。
        fix:
          en: Upgrade `onnxruntime`, or export in float32 with another opset.
          zh-Hans: 升级 `onnxruntime`，或换一个 opset 以 float32 导出。
      - text:
          en: It is a custom operator, or a plugin meant for TensorRT.
          zh-Hans: 这是自定义算子，或者是给 TensorRT 用的插件。
        fix:
          en: Register its library, or export for ONNX Runtime without it.
          zh-Hans: 注册对应的算子库，或导出不含该算子的模型。
    ask: [onnxruntime]
    labels: [ml]
    examples:
      match:
        - 'onnxruntime.capi.onnxruntime_pybind11_state.NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Relu(14) node with name '''''
      no_match:
        - 'Could not find an implementation for the interface'
      source: "reproduced: ONNX Runtime 1.32.0"

  - id: onnx.input
    match:
      - 'Got invalid dimensions for input: |Invalid rank for input: |Unexpected input data type\. Actual: |Invalid (Feed )?Input Name: ?\w|Required inputs \(.*\) are missing from input feed|Model requires \d+ inputs\. Input Feed contains'
    confidence: medium
    title:
      en: The input does not fit the ONNX model
      zh-Hans: 输入与 ONNX 模型不符
    causes:
      - text:
          en: The input has another data type than the model, such as float64 for float32.
          zh-Hans: 输入的数据类型与模型不一致，比如把 float64 传给了 float32。
        fix:
          en: Convert it with `astype` to the expected type.
          zh-Hans: 用 `astype` 转成期望的类型。
        when: {seen: [Unexpected input data type]}
      - text:
          en: The model was exported with a fixed input shape, and the image size or batch size differs.
          zh-Hans: 模型导出时固定了输入形状，而实际的图片尺寸或 batch size 不同。
        fix:
          en: Resize the input, or export again with dynamic axes.
          zh-Hans: 调整输入尺寸，或用动态维度重新导出。
        unless: {seen: [Unexpected input data type]}
      - text:
          en: The code was written for another model or export, with other inputs.
          zh-Hans: 代码对应的是别的模型或导出方式，输入不一样。
        fix:
          en: Compare names, shapes and types with `session.get_inputs()`.
          zh-Hans: 用 `session.get_inputs()` 核对名称、形状和类型。
    labels: [ml]
    examples:
      match:
        - 'onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Got invalid dimensions for input: images for the following indices'
        - 'ValueError: Required inputs ([''images'']) are missing from input feed ([''x'']).'
      no_match:
        - 'ValueError: invalid dimensions'
      source: "reproduced: ONNX Runtime 1.32.0"

  - id: onnx.gpu-provider
    match:
      - 'LoadLibrary failed with error \d+.*onnxruntime_providers_(cuda|tensorrt)|Failed to load library \S*libonnxruntime_providers_(cuda|tensorrt)|Error loading .*onnxruntime_providers_(cuda|tensorrt)\.dll.* which depends on'
      - 'Failed to create CUDAExecutionProvider|CUDA_PATH is set but CUDA wasn''?t able to be loaded'
    explains: [cuda.library.missing, cuda.cudnn.missing, native.loader.missing-library]
    title:
      en: ONNX Runtime cannot load its GPU provider
      zh-Hans: ONNX Runtime 加载不了 GPU 后端
    causes:
      - text:
          en: CUDA, cuDNN or TensorRT is missing, or is not the version that this `onnxruntime-gpu` needs.
          zh-Hans: 没有安装 CUDA、cuDNN 或 TensorRT，或者版本与 `onnxruntime-gpu` 不匹配。
        fix:
          en: Install the versions in ONNX Runtime's requirements table; 1.19 moved to CUDA 12 and cuDNN 9.
          zh-Hans: 按 ONNX Runtime 的版本对照表安装；1.19 起改用 CUDA 12 和 cuDNN 9。
      - text:
          en: The libraries are installed, but not on `PATH` or `LD_LIBRARY_PATH`.
          zh-Hans: 库已经安装，但不在 `PATH` 或 `LD_LIBRARY_PATH` 里。
        fix:
          en: Add their folders, or import a CUDA build of `torch` first.
          zh-Hans: 把所在目录加进去，或者先导入 CUDA 版的 `torch`。
    ask: [onnxruntime, cuda]
    labels: [ml, cuda]
    examples:
      match:
        - 'D:\a\_work\1\s\onnxruntime\core\session\provider_bridge_ort.cc:1637 onnxruntime::ProviderLibrary::Get [ONNXRuntimeError] : 1 : FAIL : LoadLibrary failed with error 126 "" when trying to load "C:\WINDOWS\SYSTEM32\onnxruntime_providers_cuda.dll"'
      no_match:
        - 'Applied providers: [''CUDAExecutionProvider'', ''CPUExecutionProvider'']'
      source: "report: https://github.com/microsoft/onnxruntime/issues/22491"

  - id: onnx.out-of-memory
    match:
      - 'Failed to allocate memory for requested buffer of size|Available memory of \d+ is smaller than requested bytes'
    title:
      en: ONNX Runtime ran out of memory
      zh-Hans: ONNX Runtime 显存或内存不足
    causes:
      - text:
          en: The input or batch is too large for the GPU's memory, or for RAM on the CPU.
          zh-Hans: 输入或 batch 太大，超出了显存（CPU 推理时是内存）。
        fix:
          en: Lower the resolution or batch size.
          zh-Hans: 调小分辨率或 batch size。
      - text:
          en: Too many threads, sessions or processes run at once.
          zh-Hans: 同时运行的线程、session 或进程太多。
        fix:
          en: Run fewer, and reuse one session.
          zh-Hans: 减少并发数，并复用同一个 session。
    labels: [ml, out-of-memory]
    examples:
      match:
        - '2024-09-05 15:15:49.9522079 [E:onnxruntime:, sequential_executor.cc:514 onnxruntime::ExecuteKernel] Non-zero status code returned while running FusedConv node. Name:''Conv_3'' Status Message: D:\a\_work\1\s\onnxruntime\core\framework\bfc_arena.cc:376 onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 643840'
      no_match:
        - 'Extended allocation by 1048576 bytes.'
      source: "report: https://github.com/hacksider/Deep-Live-Cam/issues/547"

  - id: onnx.error
    match:
      - '\[ONNXRuntimeError\] : \d+ : |Non-zero status code returned while running \w+ node'
      - '\[(?:Shape|Type)InferenceError\]'
    role: broad
    confidence: medium
    title:
      en: ONNX Runtime could not load or run the model
      zh-Hans: ONNX Runtime 无法加载或运行模型
    causes:
      - text:
          en: A shape was fixed during export, and this input has another size.
          zh-Hans: 导出时某个形状被固定了，而当前输入的尺寸不同。
        fix:
          en: Try the size that was used for export, or export with dynamic axes.
          zh-Hans: 改用导出时的尺寸，或用动态维度重新导出。
      - text:
          en: The export is invalid, or this runtime version or execution provider cannot run it.
          zh-Hans: 导出的模型有问题，或者当前运行时版本、执行后端不支持。
        fix:
          en: Run `onnx.checker.check_model`, try `CPUExecutionProvider`, and upgrade `onnxruntime`.
          zh-Hans: 运行 `onnx.checker.check_model`，换 `CPUExecutionProvider` 试试，并升级 `onnxruntime`。
    ask: [onnxruntime]
    labels: [ml]
    examples:
      match:
        - 'onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Add node. Name:''Add_0'' Status Message: /onnxruntime_src/onnxruntime/core/providers/cpu/math/element_wise_ops.h:563 void onnxruntime::BroadcastIterator::Init(ptrdiff_t, ptrdiff_t) axis == 1 || axis == largest was false. Attempting to broadcast an axis by a dimension other than 1. 2 by 3'
      no_match:
        - 'import onnxruntime'
      source: "reproduced: ONNX Runtime 1.32.0"
