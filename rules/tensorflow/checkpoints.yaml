rules:
  - id: tensorflow.checkpoint.not-found
    match:
      - 'Unsuccessful TensorSliceReader constructor|SavedModel file does not exist at'
      - 'The passed save_path is not a valid checkpoint|Can''t load save_path when it is None|Couldn''t find ''checkpoint'' file or checkpoints in'
    title:
      en: TensorFlow cannot find the checkpoint
      zh-Hans: TensorFlow 找不到 checkpoint
    causes:
      - text:
          en: The path is wrong, or the model was not downloaded, unpacked or trained yet.
          zh-Hans: 路径不对，或者模型还没有下载、解压或训练出来。
        fix:
          en: Check that the files exist, and give an absolute path.
          zh-Hans: 确认文件存在，并改用绝对路径。
      - text:
          en: The path names one file, where TensorFlow wants the checkpoint's prefix or the SavedModel's folder.
          zh-Hans: 路径写成了具体文件，而 TensorFlow 需要的是 checkpoint 前缀或 SavedModel 目录。
        fix:
          en: Give `model.ckpt-1000`, without `.index` or `.data-00000-of-00001`.
          zh-Hans: 写成 `model.ckpt-1000`，不要带 `.index` 或 `.data-00000-of-00001`。
    labels: [tensorflow]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.NotFoundError: Unsuccessful TensorSliceReader constructor: Failed to find any matching files for nope/model.ckpt'
        - 'OSError: SavedModel file does not exist at: nope/{saved_model.pbtxt|saved_model.pb}'
      no_match:
        - 'Restoring parameters from model.ckpt'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.checkpoint.mismatch
    match:
      - 'Key \S+ not found in checkpoint|Tensor name \S+ not found in checkpoint|Restoring from checkpoint failed\. This is most likely'
      - 'Assign requires shapes of both tensors to match|Cannot assign (value )?to variable .*shape'
      - 'Layer count mismatch when loading weights|You are trying to load a weight file containing \d+ layers|A total of \d+ objects could not be loaded'
      - 'Layer #\d+ \(named .*(expects \d+ weight|has shape)|Shape mismatch in layer #\d+'
    title:
      en: The saved weights do not fit the model
      zh-Hans: 权重与模型结构对不上
    causes:
      - text:
          en: The model's config, such as its number of classes or backbone, differs from the one that the checkpoint was trained with.
          zh-Hans: 模型配置（如类别数、骨干网络）与训练 checkpoint 时的不一致。
        fix:
          en: Use the same config, or leave out the changed layers when fine-tuning.
          zh-Hans: 使用相同的配置；微调时跳过改动过的层。
      - text:
          en: The output folder holds an old checkpoint from another model.
          zh-Hans: 输出目录里留有别的模型的旧 checkpoint。
        fix:
          en: Train into a new, empty folder.
          zh-Hans: 换一个空目录重新训练。
      - text:
          en: Another version of the code, TensorFlow or Keras named the variables differently.
          zh-Hans: 代码、TensorFlow 或 Keras 的版本不同，变量名变了。
        fix:
          en: Compare the names with `tf.train.list_variables`.
          zh-Hans: 用 `tf.train.list_variables` 对比变量名。
    labels: [tensorflow]
    examples:
      match:
        - 'ValueError: Layer count mismatch when loading weights from file. Model expected 2 layers, found 1 saved layers.'
        - 'tensorflow.python.framework.errors_impl.NotFoundError: {{function_node __wrapped__RestoreV2_dtypes_1_device_/job:localhost/replica:0/task:0/device:CPU:0}} Key global_step not found in checkpoint [Op:RestoreV2]'
      no_match:
        - 'Saving checkpoints for 0 into model.ckpt.'
      source: "reproduced: Keras 3.16.0"

  - id: tensorflow.checkpoint.damaged
    match:
      - 'Unable to open table file|not an sstable \(bad magic number\)|(DataLossError|Data.loss).*(corrupted record|truncated record|Checksum does not match)'
    title:
      en: A checkpoint or record file cannot be read
      zh-Hans: checkpoint 或 TFRecord 文件无法读取
    causes:
      - text:
          en: The path is not the checkpoint's prefix, or the file has another format.
          zh-Hans: 路径不是 checkpoint 前缀，或者文件是别的格式。
        fix:
          en: Give the prefix, such as `model.ckpt`, without `.data-00000-of-00001`.
          zh-Hans: 只写前缀（如 `model.ckpt`），不要带 `.data-00000-of-00001`。
      - text:
          en: The file is corrupt or incomplete.
          zh-Hans: 文件已损坏或不完整。
        fix:
          en: Download or generate it again.
          zh-Hans: 重新下载或生成。
    labels: [tensorflow]
    examples:
      match:
        - 'tensorflow.python.framework.errors_impl.DataLossError: Unable to open table file bad.h5: DATA_LOSS: file is too short to be an sstable: perhaps your file is in a different file format and you need to use a different restore operator?'
      no_match:
        - 'Unable to open file model.ckpt'
      source: "reproduced: TensorFlow 2.22.0"

  - id: tensorflow.checkpoint.custom-object
    match:
      - 'Could not locate (class|function) ''(?P<name>\w+)''\. Make sure custom'
      - 'ValueError: Unknown (layer|(loss|metric|activation) function|initializer|regularizer): ?''?(?P<name>\w+)'
    confidence: medium
    catch_all: true
    title:
      en: Keras does not know `{name}` in the saved model
      zh-Hans: Keras 不认识模型里的 `{name}`
    causes:
      - text:
          en: The model has a custom layer or function that was not registered before loading.
          zh-Hans: 模型含有自定义层或函数，加载前没有注册。
        fix:
          en: Pass it to `load_model` in `custom_objects`; for a loss or metric, `compile=False` is enough.
          zh-Hans: 通过 `custom_objects` 传给 `load_model`；如果是损失函数或指标，用 `compile=False` 即可。
      - text:
          en: The model was saved by another Keras version.
          zh-Hans: 模型是用别的 Keras 版本保存的。
        fix:
          en: Load it with the version that saved it.
          zh-Hans: 用保存模型时的版本来加载。
    ask: [keras]
    labels: [tensorflow]
    examples:
      match:
        - 'TypeError: Could not locate class ''Mine''. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`.'
      no_match:
        - 'ValueError: Unknown format: csv'
      source: "reproduced: Keras 3.16.0"
