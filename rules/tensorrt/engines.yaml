rules:
  - id: tensorrt.engine-version
    match:
      - 'engine plan file is (not compatible with this version|generated on an incompatible device)|(Magic|Version) tag does not match|Serialization assertion .*(magicTag|VersionRead)'
    explains: [tensorrt.error, python.none-value, native.segfault]
    title:
      en: The engine file does not fit this TensorRT
      zh-Hans: engine 文件与当前的 TensorRT 不匹配
    causes:
      - text:
          en: The engine was built with another TensorRT version or on another GPU.
          zh-Hans: engine 是用别的 TensorRT 版本或在别的显卡上生成的。
        fix:
          en: Rebuild it on this machine; `trtexec` and the Python package must have the same version.
          zh-Hans: 在本机重新生成；`trtexec` 与 Python 包的版本也要一致。
      - text:
          en: 'The file is incomplete, or is not a plain engine: an ONNX file, or an Ultralytics export with metadata in front.'
          zh-Hans: 文件不完整，或者不是纯 engine 文件，比如 ONNX 文件、开头带元数据的 Ultralytics 导出文件。
        fix:
          en: Check the path, and build the engine from ONNX with `trtexec`.
          zh-Hans: 检查路径，并用 `trtexec` 从 ONNX 生成 engine。
    ask: [tensorrt]
    labels: [ml, cuda]
    examples:
      match:
        - |
          [TensorRT] ERROR: The engine plan file is not compatible with this version of TensorRT, expecting library version 5.1.5 got 5.1.6, please rebuild.
          AttributeError: 'NoneType' object has no attribute 'create_execution_context'
      no_match:
        - '[TRT] [I] Loaded engine size: 20 MiB'
      source: "report: https://github.com/smellslikeml/ActionAI/issues/17"

  - id: tensorrt.plugin
    match:
      - 'getPluginCreator could not find plugin|Plugin not found, are the plugin name, version, and namespace correct|Cannot deserialize plugin since corresponding IPluginCreator not found'
    explains: [tensorrt.error, python.none-value, native.segfault, native.cpp.assertion]
    title:
      en: TensorRT has no operator or plugin for a layer
      zh-Hans: TensorRT 缺少某一层对应的算子或插件
    causes:
      - text:
          en: This TensorRT version does not support the operator.
          zh-Hans: 当前 TensorRT 版本不支持该算子。
        fix:
          en: Upgrade TensorRT, or replace the operator before export.
          zh-Hans: 升级 TensorRT，或在导出前替换该算子。
      - text:
          en: The plugin's library was not loaded or registered.
          zh-Hans: 插件库没有加载或注册。
        fix:
          en: Load it and call `trt.init_libnvinfer_plugins(logger, "")` before reading the model.
          zh-Hans: 读取模型前先加载插件库，并调用 `trt.init_libnvinfer_plugins(logger, "")`。
    ask: [tensorrt]
    labels: [ml, cuda]
    examples:
      match:
        - '[02/03/2022-06:14:51] [E] [TRT] 3: getPluginCreator could not find plugin: Round version: 1'
      no_match:
        - '[TRT] [I] Successfully created plugin: TRTInstanceNormalization'
      source: "report: https://github.com/NVIDIA/TensorRT/issues/1775"

  - id: tensorrt.no-implementation
    match:
      - 'Could not find any implementation for node'
    explains: [tensorrt.error, python.none-value, native.cpp.assertion]
    confidence: medium
    title:
      en: TensorRT found no way to build a layer
      zh-Hans: TensorRT 找不到某一层的可用实现
    causes:
      - text:
          en: The workspace or the free GPU memory is too small.
          zh-Hans: workspace 或可用显存太小。
        fix:
          en: Raise the workspace limit, or lower the largest input shape.
          zh-Hans: 调大 workspace，或减小最大输入尺寸。
      - text:
          en: This TensorRT version cannot build the layer at that precision or on this GPU.
          zh-Hans: 当前 TensorRT 版本不支持在该精度或这张显卡上构建这一层。
        fix:
          en: Upgrade TensorRT, or build without INT8 and FP16.
          zh-Hans: 升级 TensorRT，或关闭 INT8、FP16 后再构建。
    ask: [tensorrt, gpu]
    labels: [ml, cuda]
    examples:
      match:
        - '[02/19/2022-21:14:43] [TRT] [E] 10: [optimizer.cpp::computeCosts::2011] Error Code 10: Internal Error (Could not find any implementation for node {ForeignNode[transformer.wte.weight...MatMul_2899]}.)'
      no_match:
        - 'Could not find an implementation for Relu(14) node with name '''''
      source: "report: https://github.com/onnx/onnx-tensorrt/issues/758"

  - id: tensorrt.profile
    match:
      - 'Network has dynamic or shape inputs,? but no optimization profile|does not satisfy any optimization profiles|Parameter check failed.*profileM(in|ax)Dims'
    explains: [tensorrt.error, python.none-value]
    title:
      en: No optimization profile covers the input's shape
      zh-Hans: 没有与输入形状匹配的 optimization profile
    causes:
      - text:
          en: The model has dynamic shapes, and the engine has no profile, or the input is outside its range.
          zh-Hans: 模型是动态形状，但构建时没有设置 profile，或者输入超出了它的范围。
        fix:
          en: Build with `--minShapes`, `--optShapes` and `--maxShapes` that cover your inputs, or export a fixed shape.
          zh-Hans: 构建时用 `--minShapes`、`--optShapes`、`--maxShapes` 覆盖实际输入，或导出固定形状的模型。
    labels: [ml, cuda]
    examples:
      match:
        - |
          [TensorRT] ERROR: Network has dynamic or shape inputs, but no optimization profile has been defined.
          [TensorRT] ERROR: Network validation failed.
      no_match:
        - '[TRT] [V] Constructing optimization profile number 0 [1/1].'
      source: "report: https://github.com/NVIDIA/TensorRT/issues/1167"

  - id: tensorrt.api
    match:
      - '''tensorrt\w*\.tensorrt\.\w+'' object has no attribute ''(?P<name>\w+)'
    title:
      en: This TensorRT version has no `{name}`
      zh-Hans: 当前版本的 TensorRT 没有 `{name}`
    causes:
      - text:
          en: 'The code was written for another major version: TensorRT 8 and 10 each removed builder and binding APIs.'
          zh-Hans: 代码是按别的大版本写的：TensorRT 8 和 10 都删除了一批 builder 和 binding 接口。
        fix:
          en: Install the version that the project names, or port to `set_memory_pool_limit`, `build_serialized_network` and named tensors.
          zh-Hans: 安装项目要求的版本，或改用 `set_memory_pool_limit`、`build_serialized_network` 和按名称访问张量的新接口。
    ask: [tensorrt]
    labels: [ml, cuda]
    examples:
      match:
        - 'AttributeError: ''tensorrt_bindings.tensorrt.IBuilderConfig'' object has no attribute ''max_workspace_size'''
      no_match:
        - 'AttributeError: ''Builder'' object has no attribute ''size'''
      source: "report: https://github.com/NVIDIA/TensorRT/issues/3923"

  - id: tensorrt.error
    match:
      - 'Error Code \d+: (Internal Error|API Usage Error|Serialization|Myelin|Cuda Runtime|Cask|Cudnn|Invalid Node) \(|\[TensorRT\] ERROR: \w|While parsing node number \d+ \['
      - '\[E\] Error\[\d+\]: \S'
    role: broad
    confidence: medium
    explains: [python.none-value]
    title:
      en: TensorRT could not build or run the engine
      zh-Hans: TensorRT 构建或运行 engine 失败
    causes:
      - text:
          en: The model has an operator, data type or shape that this TensorRT version does not support.
          zh-Hans: 模型里有当前 TensorRT 版本不支持的算子、数据类型或形状。
        fix:
          en: Simplify the ONNX model, try it with `trtexec --verbose`, and upgrade TensorRT.
          zh-Hans: 先简化 ONNX 模型，用 `trtexec --verbose` 排查，并升级 TensorRT。
      - text:
          en: The engine or TensorRT does not match this CUDA version or GPU, or GPU memory ran out.
          zh-Hans: engine 或 TensorRT 与本机的 CUDA 版本、显卡不匹配，或者显存不足。
        fix:
          en: Rebuild the engine on this machine while the GPU is idle.
          zh-Hans: 在显卡空闲时，在本机重新生成 engine。
    ask: [tensorrt, gpu]
    labels: [ml, cuda]
    examples:
      match:
        - '[04/28/2023-14:06:47] [E] Error[2]: [builder.cpp::buildSerializedNetwork::751] Error Code 2: Internal Error (Assertion engine != nullptr failed. )'
      no_match:
        - 'Error Code 2: file not found'
      source: "report: https://github.com/NVIDIA/TensorRT/issues/2918"
