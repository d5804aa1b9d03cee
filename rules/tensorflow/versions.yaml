rules:
  - id: tensorflow.version.tf1-api
    match:
      - 'module ''?tensorflow(\._api\.v2\.\w+|_core\S*?|\.compat\.v2\S*?)?''? has no attribute ''?(?P<name>placeholder\w*|(Interactive)?Session|ConfigProto|GPUOptions|Graph(Def|Keys)|(get|reset)_default_(graph|session)|get_variable\w*|(variable|name)_scope|get_collection|(global|trainable|local)_variables\w*|set_random_seed|random_(normal|uniform|shuffle|crop)|truncated_normal\w*|contrib|app|flags|gfile|logging|layers|log|to_(float|int32|int64)|assign|python_io|py_func|AUTO_REUSE|enable_eager_execution|(Fixed|Var)LenFeature|\w+Optimizer|Saver|FileWriter|SessionRunHook|rnn_cell|dynamic_rnn|resize_(images|bilinear|nearest_neighbor))\b'
      - 'No module named ''?tensorflow\.(contrib|examples)'
      - 'is not (compatible with eager execution|supported when eager execution is enabled)'
      - 'The Session graph is empty\. Add operations'
    explains: [python.import.missing-submodule, python.module-attribute]
    title:
      en: TensorFlow 1 code is running on TensorFlow 2
      zh-Hans: TensorFlow 1 的代码跑在了 TensorFlow 2 上
    causes:
      - text:
          en: The code was written for TensorFlow 1.x; version 2 removed `tf.contrib`, sessions and placeholders, or moved them to `tf.compat.v1`.
          zh-Hans: 代码是按 TensorFlow 1.x 写的；2.x 版本删除了 `tf.contrib`，Session、placeholder 等接口移到了 `tf.compat.v1`。
        fix:
          en: Install the version that the project names; 1.15 needs Python 3.7 or older.
          zh-Hans: 安装项目要求的版本；1.15 需要 Python 3.7 或更低版本。
      - text:
          en: The code has not been ported to the installed version.
          zh-Hans: 代码还没有适配当前安装的版本。
        fix:
          en: Use `import tensorflow.compat.v1 as tf` and `tf.disable_v2_behavior()`. That does not bring back `tf.contrib`.
          zh-Hans: 改用 `import tensorflow.compat.v1 as tf` 并调用 `tf.disable_v2_behavior()`，但 `tf.contrib` 无法这样恢复。
    labels: [tensorflow]
    examples:
      match:
        - 'AttributeError: module ''tensorflow'' has no attribute ''placeholder'''
        - 'ModuleNotFoundError: No module named ''tensorflow.contrib'''
        - 'AttributeError: module ''tensorflow._api.v2.train'' has no attribute ''AdamOptimizer'''
        - 'RuntimeError: tf.placeholder() is not compatible with eager execution.'
      no_match:
        - 'AttributeError: module ''tensorflow'' has no attribute ''constant'''
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.version.keras-3
    match:
      - 'Error: .* is (not|no longer) supported in Keras 3|Keras 3 only supports V3|version of Keras is Keras 3, but'
      - 'The filename must end in ''\.weights\.h5''|filepath provided must end in ''\.(keras|weights\.h5)''|Invalid filepath extension for saving'
      - 'Argument\(s\) not recognized: \{''(lr|decay)'''
      - 'Error when deserializing class ''InputLayer''|Unrecognized keyword arguments( passed to \w+)?: [\[{]'''
    title:
      en: Keras 2 and Keras 3 are mixed
      zh-Hans: Keras 2 和 Keras 3 混用了
    causes:
      - text:
          en: The code or saved model is for Keras 2, and TensorFlow 2.16 and later install the incompatible Keras 3.
          zh-Hans: 代码或模型是按 Keras 2 写的，而 TensorFlow 2.16 起默认安装不兼容的 Keras 3。
        fix:
          en: Install `tf-keras` and set `TF_USE_LEGACY_KERAS=1`, or downgrade to `tensorflow==2.15.*`.
          zh-Hans: 安装 `tf-keras` 并设置 `TF_USE_LEGACY_KERAS=1`，或降级到 `tensorflow==2.15.*`。
      - text:
          en: The model was saved by a newer Keras version than the one that loads it.
          zh-Hans: 保存模型的 Keras 版本比加载时的新。
        fix:
          en: Load it with the version that saved it.
          zh-Hans: 用保存模型时的版本来加载。
        when: {seen: ['Unrecognized keyword arguments.*batch_shape']}
    ask: [tensorflow, keras]
    labels: [tensorflow]
    examples:
      match:
        - 'ValueError: The filename must end in `.weights.h5`. Received: filepath=a.h5'
        - 'ValueError: Argument(s) not recognized: {''lr'': 0.1}'
      no_match:
        - 'Keras 3 is supported since version 2.0.'
      source: "reproduced: Keras 3.16.0"

  - id: tensorflow.version.keras-api
    match:
      - 'No module named ''(tensorflow\.(python\.)?)?keras\.\w+'
      - 'cannot import name ''\w+'' from ''(tensorflow\.(python\.)?)?keras[.'']'
      - 'module ''(tensorflow\.(python\.)?)?keras[\w.]*'' has no attribute'
      - '''(Sequential|Functional|Model)'' object has no attribute ''(\w+_generator|predict_(classes|proba))'''
      - 'Keyword argument not understood:'
    explains: [python.import.missing-submodule, python.import.missing-name, python.module-attribute]
    confidence: medium
    title:
      en: The installed Keras lacks something that the code uses
      zh-Hans: 当前版本的 Keras 没有代码用到的接口
    causes:
      - text:
          en: The code was written for another Keras version; the name was moved or removed since.
          zh-Hans: 代码是按别的 Keras 版本写的，这个接口已被移动或删除。
        fix:
          en: Install the TensorFlow and Keras versions that the project names.
          zh-Hans: 安装项目要求的 TensorFlow 和 Keras 版本。
      - text:
          en: The `keras` and `tensorflow` versions do not match, or the code mixes `keras` with `tensorflow.keras`.
          zh-Hans: '`keras` 与 `tensorflow` 版本不匹配，或者代码混用了 `keras` 和 `tensorflow.keras`。'
        fix:
          en: Install them together, and import only from `tensorflow.keras`.
          zh-Hans: 两个包一起安装，并统一从 `tensorflow.keras` 导入。
    ask: [tensorflow, keras]
    labels: [tensorflow]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''keras.engine'''
        - 'AttributeError: ''Sequential'' object has no attribute ''fit_generator'''
      no_match:
        - 'ModuleNotFoundError: No module named ''keras'''
      source: "reproduced: Keras 3.16.0"

  - id: tensorflow.native-runtime
    match:
      - 'Failed to load the native TensorFlow runtime'
    role: wrapper
    confidence: medium
    title:
      en: TensorFlow could not load its native library
      zh-Hans: TensorFlow 加载不了原生库
    causes:
      - text:
          en: The Microsoft Visual C++ runtime is missing or old.
          zh-Hans: 缺少 Microsoft Visual C++ 运行库，或者版本太旧。
        fix:
          en: Install the latest x64 redistributable.
          zh-Hans: 安装最新的 x64 运行库。
        unless: {os: [linux, macos]}
      - text:
          en: The GPU build needs a CUDA or cuDNN version that is not installed.
          zh-Hans: GPU 版需要的 CUDA 或 cuDNN 版本没有安装。
        fix:
          en: Install the versions in TensorFlow's table of tested builds, or use the CPU build.
          zh-Hans: 按官方的版本对照表安装，或改用 CPU 版。
      - text:
          en: The CPU has no AVX instructions, which the official wheels need.
          zh-Hans: CPU 不支持 AVX 指令集，而官方安装包需要它。
        fix:
          en: Use a build without AVX.
          zh-Hans: 改用不依赖 AVX 的版本。
    ask: [log, tensorflow]
    labels: [tensorflow]
    examples:
      match:
        - 'Failed to load the native TensorFlow runtime.'
      no_match:
        - 'Loaded the native TensorFlow runtime'
      source: "upstream: TensorFlow 2.12.0, python/pywrap_tensorflow.py"

  - id: tensorflow.symbolic-tensor
    match:
      - 'Cannot convert a symbolic (tf\.)?(Tensor|Keras input/output).* to a numpy array'
      - 'A KerasTensor cannot be used as input to a TensorFlow function'
      - '''(Symbolic|Keras)Tensor'' object has no attribute ''numpy'''
      - 'OperatorNotAllowedInGraphError: |Using a (symbolic )?''tf\.Tensor'' as a Python ''bool'' is not allowed'
    confidence: medium
    catch_all: true
    title:
      en: A symbolic tensor was used as if it had a value
      zh-Hans: 把符号张量当成了有具体值的张量
    causes:
      - text:
          en: NumPy 1.20 and later are incompatible with TensorFlow 2.4 and older, notably in LSTM layers.
          zh-Hans: NumPy 1.20 及以上与 TensorFlow 2.4 及以下不兼容，LSTM 层尤其常见。
        fix:
          en: Downgrade to `numpy==1.19.5`, or upgrade TensorFlow.
          zh-Hans: 降级到 `numpy==1.19.5`，或升级 TensorFlow。
        when: {seen: ['symbolic Tensor \(\S*strided_slice']}
      - text:
          en: Keras 3, the default since TensorFlow 2.16, does not allow `tf.*` functions on a model's inputs.
          zh-Hans: TensorFlow 2.16 起默认的 Keras 3 不允许对模型输入直接调用 `tf.*` 函数。
        fix:
          en: Use `keras.ops` or wrap the call in a layer; or install `tf-keras` and set `TF_USE_LEGACY_KERAS=1`.
          zh-Hans: 改用 `keras.ops` 或把调用包进一个层；也可以安装 `tf-keras` 并设置 `TF_USE_LEGACY_KERAS=1`。
        when: {seen: ['KerasTensor cannot be used']}
      - text:
          en: NumPy or plain Python code runs in graph mode, as in `tf.function`, `Dataset.map` or a loss.
          zh-Hans: 在图模式下（`tf.function`、`Dataset.map`、损失函数等）调用了 NumPy 或普通 Python 逻辑。
        fix:
          en: Use TensorFlow ops there, or compile with `run_eagerly=True`.
          zh-Hans: 改用 TensorFlow 算子，或在 compile 时设置 `run_eagerly=True`。
    ask: [tensorflow]
    labels: [tensorflow]
    examples:
      match:
        - 'NotImplementedError: Cannot convert a symbolic tf.Tensor (x:0) to a numpy array. This error may indicate that you''re trying to pass a Tensor to a NumPy call, which is not supported.'
      no_match:
        - 'AttributeError: ''list'' object has no attribute ''numpy'''
      source: "reproduced: TensorFlow 2.22.0"
