rules:
  - id: tensorflow.shape.input
    match:
      - 'Input \d+ .*is incompatible with (the )?layer'
      - 'Cannot feed value of shape .* for Tensor|Error when checking (model )?input ?: expected'
      - 'Negative dimension size caused by subtracting|Layer .* expects \d+ input\(s\), but it received'
    confidence: medium
    catch_all: true
    title:
      en: The input's shape does not fit the model
      zh-Hans: 输入的形状与模型不符
    causes:
      - text:
          en: The data has another size or number of channels than the model was built for.
          zh-Hans: 数据的尺寸或通道数与模型要求的不一致。
        fix:
          en: Resize it to the model's input shape, and check for grayscale or RGBA images.
          zh-Hans: 把数据调整到模型的输入形状，并检查是否混入了灰度图或 RGBA 图。
      - text:
          en: The batch dimension is missing, or channels are first where the model wants them last.
          zh-Hans: 缺少 batch 维度，或者通道顺序（channels_first、channels_last）不对。
        fix:
          en: Print the shape, then add or transpose the axis.
          zh-Hans: 打印形状，再补上或转置相应的维度。
        when: {seen: ['expected (min_)?ndim=4, found ndim=3|to have 4 dimensions, but got array with shape \(\d+, \d+(, \d+)?\)|Negative dimension size caused by subtracting \d from [13] ']}
    labels: [tensorflow]
    examples:
      match:
        - 'ValueError: Cannot feed value of shape (3,) for Tensor Placeholder:0, which has shape (2,)'
        - |
          ValueError: Exception encountered when calling Sequential.call().
          
          Input 0 with name 'None' of layer 'dense' is incompatible with the layer: expected axis -1 of input shape to have value 4, but received input with shape (1, 5)
      no_match:
        - 'The plugin is incompatible with the layer panel.'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.shape.mismatch
    match:
      - 'Incompatible shapes: \[[\d,]*\] vs\. \[|required broadcastable shapes|Matrix size-incompatible: '
      - 'Shapes \(.*\) and \(.*\) are (incompatible|not compatible)|Dimensions must be equal, but are \d+ and|Dimension \d+ in both shapes must be equal|Shape must be rank \d+ but is rank'
      - 'Input to reshape is a tensor with \d+ values|ConcatOp ?: Dimensions? .*(should match|must be equal)|''Concatenate'' layer requires inputs with matching shapes'
      - '''target'' and ''output'' must have the same (shape|rank)|''?logits''? and ''?labels''? must (have the same|be broadcastable)|Error when checking (model )?target ?: expected|Error when computing loss for output .* Received target shape'
    confidence: medium
    catch_all: true
    title:
      en: Two tensors have shapes that do not match
      zh-Hans: 两个张量的形状不匹配
    causes:
      - text:
          en: An image has an alpha channel or is grayscale, and the model needs 3-channel RGB.
          zh-Hans: 图片带 alpha 通道或是灰度图，而模型需要三通道 RGB。
        fix:
          en: Convert the images to RGB.
          zh-Hans: 把图片转换成 RGB。
        when: {seen: ['Incompatible shapes: .*(?:,[14]\] vs\. \[(?:[\d,]*,)?3\]|[,\[]3\] vs\. \[[\d,]*,[14]\])']}
      - text:
          en: 'The labels do not fit the output layer: the number of classes differs, or the loss wants one-hot labels.'
          zh-Hans: 标签与输出层对不上：类别数不一致，或者损失函数需要 one-hot 标签。
        fix:
          en: Set the number of classes for your data; use `sparse_categorical_crossentropy` for integer labels.
          zh-Hans: 按自己的数据设置类别数；整数标签用 `sparse_categorical_crossentropy`。
        when: {seen: ['Shapes \((None|\d+), \d+\) and \((None|\d+), \d+\) are incompatible|logits and labels must']}
      - text:
          en: The input size or batch size differs from what the model, config or pretrained weights assume.
          zh-Hans: 输入尺寸或 batch size 与模型、配置或预训练权重的设定不一致。
        fix:
          en: Compare the shapes in the message with your config, and check the last, smaller batch.
          zh-Hans: 对照报错里的形状检查配置，并留意最后一个不满的 batch。
    labels: [tensorflow]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__AddV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Incompatible shapes: [2,3] vs. [4,5] [Op:AddV2] name:'
      no_match:
        - 'These shapes are incompatible with the theme.'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.index
    match:
      - 'Received a label value of -?\d+ which is outside the valid range|indices(\[[\d,]*\])? = -?\d+ is not in \[0, \d+\)'
    confidence: medium
    title:
      en: A label or index is out of range
      zh-Hans: 标签或索引越界
    causes:
      - text:
          en: The number of classes or the vocabulary size is too small for the data, or ids start at 1 instead of 0.
          zh-Hans: 类别数或词表大小小于数据里的实际值，或者编号是从 1 而不是 0 开始的。
        fix:
          en: Make the layer's size larger than the highest id, and remove negative or ignore labels.
          zh-Hans: 让该层的大小大于最大编号，并去掉负数或应忽略的标签。
    labels: [tensorflow]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__GatherV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} indices[0] = 5 is not in [0, 3) [Op:GatherV2]'
      no_match:
        - 'ValueError: 5 is not in list'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.dtype
    match:
      - 'Failed to convert a NumPy array to a Tensor|Failed to find data adapter that can handle input'
      - 'was expected to be a \w+ tensor but is a \w+ tensor|Op has type \w+ that does not match (expected )?type|Tensor conversion requested dtype \w+ for Tensor with dtype'
    confidence: medium
    catch_all: true
    title:
      en: The data has a type that TensorFlow cannot use here
      zh-Hans: 数据类型不符合 TensorFlow 的要求
    causes:
      - text:
          en: The data is a list or object array, with strings, missing values or rows of different lengths.
          zh-Hans: 数据是列表或 object 数组，里面有字符串、缺失值或长度不一的行。
        fix:
          en: Clean or pad it, then convert with `np.asarray(x, dtype="float32")`.
          zh-Hans: 清洗或补齐后，用 `np.asarray(x, dtype="float32")` 转换。
        when: {seen: ['Failed to (convert a NumPy|find data adapter)']}
      - text:
          en: Two dtypes are mixed, such as float32 with float64 or an integer.
          zh-Hans: 混用了不同的 dtype，比如 float32 与 float64 或整数。
        fix:
          en: Convert one side with `tf.cast`.
          zh-Hans: 用 `tf.cast` 统一类型。
    labels: [tensorflow]
    examples:
      match:
        - 'ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type float).'
      no_match:
        - 'Failed to convert the image to PNG'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.nan
    match:
      - 'Tensor had (NaN|Inf)( and NaN)? values|NanLossDuringTrainingError|Model diverged with loss = NaN|Nan in summary histogram for'
    confidence: medium
    title:
      en: Training produced NaN or infinity
      zh-Hans: 训练中出现了 NaN 或无穷大
    causes:
      - text:
          en: The learning rate is too high, so the loss diverged.
          zh-Hans: 学习率过大，loss 发散了。
        fix:
          en: Lower it, or clip the gradients.
          zh-Hans: 调小学习率，或进行梯度裁剪。
      - text:
          en: 'The data has bad samples: labels beyond the number of classes, invalid boxes or NaN values.'
          zh-Hans: 数据有问题：标签超出类别数、标注框不合法，或者含有 NaN。
        fix:
          en: Check the annotations and the number of classes.
          zh-Hans: 检查标注和类别数。
    labels: [tensorflow]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__CheckNumerics_device_/job:localhost/replica:0/task:0/device:CPU:0}} LossTensor is inf or nan : Tensor had NaN values [Op:CheckNumerics] name:'
      no_match:
        - 'The column had NaN values, which we drop.'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.no-data
    match:
      - 'OutOfRangeError.*End of sequence|Queue ''\S+'' is closed and has insufficient elements'
    role: broad
    confidence: medium
    title:
      en: The input pipeline ran out of data
      zh-Hans: 输入管道读不到数据了
    causes:
      - text:
          en: 'The dataset is empty: its path is wrong, or its records could not be decoded.'
          zh-Hans: 数据集是空的：路径不对，或者记录解析失败。
        fix:
          en: Check the path and the size of the record files, and look for an earlier error.
          zh-Hans: 检查路径和 TFRecord 文件大小，并查看更早的报错。
      - text:
          en: More steps were requested than the data has batches.
          zh-Hans: 设置的步数超过了数据的 batch 数。
        fix:
          en: Lower the steps or batch size, or call `repeat()`.
          zh-Hans: 调小步数或 batch size，或调用 `repeat()`。
    labels: [tensorflow]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.OutOfRangeError: {{function_node __wrapped__IteratorGetNext_output_types_1_device_/job:localhost/replica:0/task:0/device:CPU:0}} End of sequence [Op:IteratorGetNext] name:'
      no_match:
        - 'Local rendezvous is aborting with status: OUT_OF_RANGE: End of sequence'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.file-not-found
    match:
      - 'NotFoundError.*; No such file or directory|(NewRandomAccessFile failed to Create/Open|FindFirstFile failed for|Failed to create a (directory|NewWriteableFile)): '
    confidence: medium
    catch_all: true
    title:
      en: TensorFlow cannot open a file or folder
      zh-Hans: TensorFlow 打不开文件或目录
    causes:
      - text:
          en: A path in the config or command is wrong, or the file was not downloaded or generated.
          zh-Hans: 配置或命令里的路径不对，或者文件还没有下载、生成。
        fix:
          en: Check that it exists, and use an absolute path; on Windows, keep it short and ASCII.
          zh-Hans: 确认文件存在并改用绝对路径；Windows 上路径不要太长，也不要含中文。
    labels: [tensorflow]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.NotFoundError: {{function_node __wrapped__ReadFile_device_/job:localhost/replica:0/task:0/device:CPU:0}} a.jpg; No such file or directory [Op:ReadFile]'
      no_match:
        - 'FileNotFoundError: [Errno 2] No such file or directory: ''a.jpg'''
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.no-gradients
    match:
      - 'No gradients provided for any variable'
    confidence: medium
    catch_all: true
    title:
      en: The loss has no gradient with respect to the model
      zh-Hans: 损失对模型参数没有梯度
    causes:
      - text:
          en: No labels reach the loss, because `fit` got inputs only.
          zh-Hans: '`fit` 只收到了输入，没有标签传给损失函数。'
        fix:
          en: Pass `y`, or make the dataset yield `(inputs, labels)`.
          zh-Hans: 传入 `y`，或让数据集返回 `(inputs, labels)`。
        when: {seen: ['\.fit\(|in train_step']}
      - text:
          en: The loss is computed outside the `GradientTape`, or through NumPy or a step such as `argmax` that has no gradient.
          zh-Hans: 损失是在 `GradientTape` 之外算的，或者经过了 NumPy、`argmax` 等不可导的操作。
        fix:
          en: Run the model and the loss inside the tape, with differentiable ops.
          zh-Hans: 在 tape 内完成前向和损失计算，并只用可导的算子。
    labels: [tensorflow]
    examples:
      match:
        - 'ValueError: No gradients provided for any variable.'
      no_match:
        - 'Gradients are provided for every variable.'
      source: "reproduced: Keras 3.16.0"

  - id: tensorflow.graph-failed
    match:
      - 'Error: +Graph execution error:'
    role: wrapper
    confidence: medium
    catch_all: true
    title:
      en: An operation in the TensorFlow graph failed
      zh-Hans: TensorFlow 计算图里有算子执行失败
    note:
      en: The real error is at the end of the message, after the stack.
      zh-Hans: 真正的报错在这段信息的末尾、调用栈之后。
    causes:
      - text:
          en: The data's shape, type or labels do not fit the model.
          zh-Hans: 数据的形状、类型或标签与模型不符。
        fix:
          en: Compile with `run_eagerly=True` for a clearer error.
          zh-Hans: compile 时设置 `run_eagerly=True`，报错会更清楚。
      - text:
          en: GPU memory ran out, or the CUDA and cuDNN versions do not match TensorFlow.
          zh-Hans: 显存不足，或者 CUDA、cuDNN 版本与 TensorFlow 不匹配。
        fix:
          en: Try a smaller batch size, then the CPU.
          zh-Hans: 先调小 batch size，再换 CPU 试试。
    ask: [log]
    labels: [tensorflow]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Graph execution error:'
      no_match:
        - 'Graph execution took 3 ms'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.op-failed
    match:
      - 'tensorflow\.python\.framework\.errors(_impl)?\.\w+Error: '
      - '^(?:InvalidArgument|FailedPrecondition|Unimplemented)Error(?: \(see above for traceback\))?: \S'
    ignore:
      - 'Graph execution error:'
    role: broad
    confidence: medium
    title:
      en: A TensorFlow operation failed
      zh-Hans: TensorFlow 算子执行失败
    causes:
      - text:
          en: The op that the message names got data with a shape, type or value that it cannot handle.
          zh-Hans: 报错里提到的算子收到了形状、类型或取值不合法的数据。
        fix:
          en: Check the input data and config against the project's example.
          zh-Hans: 对照项目的示例检查输入数据和配置。
      - text:
          en: The code or model was made for another TensorFlow version.
          zh-Hans: 代码或模型是按别的 TensorFlow 版本做的。
        fix:
          en: Install the version that the project names.
          zh-Hans: 安装项目要求的版本。
    ask: [tensorflow]
    labels: [tensorflow]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__MatrixInverse_device_/job:localhost/replica:0/task:0/device:CPU:0}} Input is not invertible. [Op:MatrixInverse] name:'
      no_match:
        - 'from tensorflow.python.framework.errors_impl import NotFoundError'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.variable-scope
    match:
      - 'Variable \S+ (?:already exists, ?disallowed|does not exist, or was not created with tf\.get_variable)'
    title:
      en: A TensorFlow 1 variable was defined twice, or reused too early
      zh-Hans: TensorFlow 1 的变量被重复定义，或在创建前就被复用
    causes:
      - text:
          en: The model was built twice in one process, as when a notebook cell is run again.
          zh-Hans: 同一个进程里构建了两次模型，比如重复运行了 notebook 的单元格。
        fix:
          en: Restart the kernel, or call `tf.reset_default_graph()` first.
          zh-Hans: 重启内核，或先调用 `tf.reset_default_graph()`。
      - text:
          en: The code is for another TensorFlow 1.x version, whose scopes worked differently.
          zh-Hans: 代码是为其他 1.x 版本写的，变量作用域的行为不同。
        fix:
          en: Use the version that the README names, or `reuse=tf.AUTO_REUSE`.
          zh-Hans: 改用 README 指定的版本，或设置 `reuse=tf.AUTO_REUSE`。
    ask: [tensorflow]
    labels: [tensorflow]
    examples:
      match:
        - 'ValueError: Variable vgg_16/conv1/conv1_1/weights already exists, disallowed. Did you mean to set reuse=True in VarScope? Originally defined at:'
      no_match:
        - 'with tf.variable_scope("conv1", reuse=True):'
      source: 'report: https://github.com/tensorflow/tensorflow/issues/11333'

  - id: tensorflow.lite-operator
    match:
      - 'op is neither a custom op nor a flex op|Some ops are not supported by the native TFLite runtime|Select TensorFlow op\(s\), included in the given model, is\(are\) not supported|Didn''t find op for builtin opcode|Encountered unresolved custom op'
      - 'Unsupported data type in custom op handler'
    confidence: medium
    catch_all: true
    title:
      en: TensorFlow Lite lacks an operator that the model uses
      zh-Hans: TensorFlow Lite 不支持模型里的某个算子
    causes:
      - text:
          en: The Edge TPU library and the Lite runtime are from different releases.
          zh-Hans: Edge TPU 库与 Lite 运行时的版本不配套。
        fix:
          en: Install matching versions of `libedgetpu` and `tflite_runtime`.
          zh-Hans: 安装配套版本的 `libedgetpu` 和 `tflite_runtime`。
        when: {seen: ['edgetpu|custom op handler']}
      - text:
          en: The runtime is older than the converter that wrote the model.
          zh-Hans: 运行时的版本比转换模型时用的旧。
        fix:
          en: Upgrade the TensorFlow Lite runtime.
          zh-Hans: 升级 TensorFlow Lite 运行时。
        when: {seen: ['builtin opcode']}
      - text:
          en: It is not a built-in Lite operator, or not for this data type or layout.
          zh-Hans: 它不是 Lite 的内置算子，或者不支持这种数据类型或布局。
        fix:
          en: Add `tf.lite.OpsSet.SELECT_TF_OPS` to `supported_ops`, and ship the Flex delegate with the app.
          zh-Hans: 在 `supported_ops` 里加上 `tf.lite.OpsSet.SELECT_TF_OPS`，并在应用里带上 Flex delegate。
      - text:
          en: It is a custom operator from another library.
          zh-Hans: 它是其他库里的自定义算子。
        fix:
          en: Replace that layer, or set `allow_custom_ops` and register it in the runtime.
          zh-Hans: 换掉这一层，或设置 `allow_custom_ops` 并在运行时注册它。
    ask: [tensorflow]
    labels: [tensorflow]
    examples:
      match:
        - 'error: ''tf.Conv2D'' op is neither a custom op nor a flex op'
      no_match:
        - 'converter.allow_custom_ops = True'
      source: 'report: https://github.com/tensorflow/tensorflow/issues/57554'
