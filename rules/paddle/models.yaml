rules:
  - id: paddle.version
    match:
      - 'No module named ''?paddle\.(fluid|base)|module ''paddle(\.[\w.]+)?'' has no attribute|cannot import name ''\w+'' from ''paddle(nlp|ocr)?[.'']'
      - 'paddle\.\S+'' object has no attribute'
      - 'Operator \(\w+\) (is not|has not been) registered|In PaddlePaddle 2\.x, we turn on dynamic graph mode by default'
    explains: [python.import.missing-submodule, python.import.missing-name, python.module-attribute]
    confidence: medium
    title:
      en: The Paddle version does not fit the code or model
      zh-Hans: Paddle 版本与代码或模型不匹配
    causes:
      - text:
          en: The code uses `paddle.fluid`, which Paddle 2.6 removed.
          zh-Hans: 代码用到了 `paddle.fluid`，它在 Paddle 2.6 里已被删除。
        fix:
          en: Downgrade to Paddle 2.4, or update the toolkit.
          zh-Hans: 降级到 Paddle 2.4，或升级所用的套件。
        when: {seen: ['(named ''?paddle\.|attribute '')fluid']}
      - text:
          en: PaddleOCR, PaddleNLP or the exported model was made for a newer or older PaddlePaddle version.
          zh-Hans: PaddleOCR、PaddleNLP 等套件或导出的模型，对应的是更新或更旧的 PaddlePaddle 版本。
        fix:
          en: Install the PaddlePaddle version that the toolkit's release names.
          zh-Hans: 安装该套件版本所要求的 PaddlePaddle。
    ask: [paddle]
    labels: [paddle]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''paddle.fluid'''
      no_match:
        - 'ModuleNotFoundError: No module named ''paddle'''
      source: "reproduced: PaddlePaddle 3.3.1"

  - id: paddle.model-file
    match:
      - 'Cannot open file .*, please confirm whether the file is normal|not find (model|params) file path|The ''+path''+ \(.*\) to load model not exists|Model pretrain path .* does not exist'
    title:
      en: Paddle cannot find the model's files
      zh-Hans: Paddle 找不到模型文件
    causes:
      - text:
          en: The model path is wrong, the download is incomplete, or on Windows the path has non-ASCII characters.
          zh-Hans: 模型路径不对、下载不完整，或者 Windows 上的路径含有中文。
        fix:
          en: Check the folder's contents, and move it to a plain ASCII path.
          zh-Hans: 检查目录里的文件，并把模型放到纯英文路径下。
      - text:
          en: The folder holds training weights, or Paddle 3's `inference.json`, where the code wants `inference.pdmodel`.
          zh-Hans: 目录里是训练权重或 Paddle 3 的 `inference.json`，而代码需要 `inference.pdmodel`。
        fix:
          en: Export an inference model with the Paddle version that will load it.
          zh-Hans: 用与推理时相同的 Paddle 版本导出推理模型。
    labels: [paddle]
    examples:
      match:
        - 'RuntimeError: (NotFound) Cannot open file m/inference.pdmodel, please confirm whether the file is normal.'
        - 'ValueError: The ``path`` (best_accuracy.pdparams) to load model not exists.'
      no_match:
        - 'Cannot open file config.ini'
      source: "reproduced: PaddlePaddle 3.3.1"

  - id: paddle.shape
    match:
      - 'Broadcast dimension mismatch\. Operands could not|The number of input''s channels should be equal to filter''s channels|The ''shape'' (attribute )?in ReshapeOp is invalid'
      - '\(InvalidArgument\) .*(dimension|dims|shape).* (must|should|shall|expected to) (be (equal|the same)|have the same)'
    confidence: medium
    catch_all: true
    title:
      en: Two tensors have shapes that do not match
      zh-Hans: 两个张量的形状不匹配
    causes:
      - text:
          en: The input's size or number of channels is not what the model was built or exported for.
          zh-Hans: 输入的尺寸或通道数与模型构建、导出时的不一致。
        fix:
          en: Use the config's input shape, with 3 channels and sides that are multiples of 32 for most vision models.
          zh-Hans: 按配置里的输入形状处理数据；多数视觉模型要求 3 通道、边长是 32 的倍数。
        when: {seen: ['number of input''s channels should be equal']}
      - text:
          en: The config, dictionary or number of classes does not match the weights.
          zh-Hans: 配置、字典或类别数与权重不对应。
        fix:
          en: Use the config that the weights were trained with.
          zh-Hans: 使用训练该权重时的配置。
    labels: [paddle]
    examples:
      match:
        - 'ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [2, 3] and the shape of Y = [4, 5]. Received [2] in X is not equal to [4] in Y at i:0.'
        - 'ValueError: (InvalidArgument) In operator matmul, the [1] dimension of Input(X) must be equal to the [0] dimension of Input(Y).'
      no_match:
        - 'ValueError: operands could not be broadcast together with shapes (2,3) (4,5)'
      source: "reproduced: PaddlePaddle 3.3.1"

  - id: paddle.index
    match:
      - 'label value should less than the shape of axis dimension|Variable value \(input\) of OP\(\S+\) expected >= 0|The value of label\S* expected >= 0 and <'
    explains: [cuda.kernel.launch-failure, paddle.cuda-error]
    title:
      en: A label or token id is out of range
      zh-Hans: 标签或 token id 越界
    causes:
      - text:
          en: '`num_classes` or the vocabulary is too small for the data, or the text is longer than the model allows.'
          zh-Hans: '`num_classes` 或词表小于数据里的实际值，或者文本超过了模型的最大长度。'
        fix:
          en: Number the labels from 0 to `num_classes - 1`, and truncate long text.
          zh-Hans: 标签应从 0 编号到 `num_classes - 1`，过长的文本要截断。
    labels: [paddle]
    examples:
      match:
        - 'IndexError: (OutOfRange) label value should less than the shape of axis dimension when label value(7) not equal to ignore_index(-100), But received label value as 7 and shape of axis dimension is 3'
      no_match:
        - 'IndexError: list index out of range'
      source: "reproduced: PaddlePaddle 3.3.1"

  - id: paddle.error
    match:
      - '(Error|what\(\)): \((InvalidArgument|NotFound|OutOfRange|PreconditionNotMet|Unimplemented|Unavailable|AlreadyExists|PermissionDenied)\) \w'
      - '^(PreconditionNotMetError: |PaddleCheckError: )|paddle\.fluid\.core\w*\.EnforceNotMet: \w'
    role: broad
    confidence: medium
    explains: [native.cpp.uncaught-exception]
    title:
      en: One of Paddle's checks failed
      zh-Hans: Paddle 的内部检查没有通过
    causes:
      - text:
          en: An operator got an input that is empty or has the wrong shape or data type.
          zh-Hans: 算子的输入为空，或者形状、数据类型不对。
        fix:
          en: Compare the expected and received values in the `Hint` line with your data and config.
          zh-Hans: 对照 `Hint` 里的期望值和实际值，检查数据和配置。
      - text:
          en: The model or toolkit was made for another Paddle version.
          zh-Hans: 模型或套件对应的是别的 Paddle 版本。
        fix:
          en: Use the same, recommended version for training, export and inference.
          zh-Hans: 训练、导出和推理统一使用推荐的版本。
    ask: [paddle]
    labels: [paddle]
    examples:
      match:
        - 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (float32) does not match the type of data (float64) currently contained in the container.'
      no_match:
        - 'ValueError: invalid argument'
      source: "reproduced: PaddlePaddle 3.3.1"

  - id: paddle.ocr-3
    match:
      - 'ValueError: Unknown argument: (?:show_log|use_gpu|use_dilation|det_db_score_mode|drop_score|max_batch_size)\b'
    title:
      en: The code passes PaddleOCR 2 arguments to PaddleOCR 3
      zh-Hans: 代码把 PaddleOCR 2 的参数传给了 PaddleOCR 3
    causes:
      - text:
          en: PaddleOCR 3.0 changed its arguments and the form of its results.
          zh-Hans: PaddleOCR 3.0 改了参数和返回结果的格式。
        fix:
          en: 'Install `"paddleocr<3"`, or port the call: `use_gpu` became `device`, and `show_log` is gone.'
          zh-Hans: 安装 `"paddleocr<3"`，或按新接口修改：`use_gpu` 改为 `device`，`show_log` 已移除。
    labels: [ml]
    examples:
      match:
        - 'ValueError: Unknown argument: show_log'
      no_match:
        - 'ValueError: Unknown argument: colour'
      source: 'report: https://github.com/PaddlePaddle/PaddleOCR/issues/15751'
