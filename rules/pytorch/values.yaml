rules:
  - id: pytorch.value.class-label
    match:
      - '\bTarget (?P<label>-?\d+) is out of bounds'
      - 'Class values must be (smaller than num_classes|non-negative)'
      - 'cur_target >= 0 && cur_target < n_classes'' failed\. +at \S+THNN'
    title:
      en: A label is outside the range of classes
      zh-Hans: 标签超出了类别范围
    causes:
      - text:
          en: The model's number of classes is too small for the data, or labels start at 1 and not 0.
          zh-Hans: 模型的类别数比数据集的少，或者标签从 1 而不是 0 开始。
        fix:
          en: Print the labels' minimum and maximum; they must lie between 0 and `num_classes - 1`.
          zh-Hans: 打印标签的最小值和最大值，它们必须在 0 到 `num_classes - 1` 之间。
      - text:
          en: Masks or padding use a value such as 255 or -1.
          zh-Hans: mask 或填充位置用了 255、-1 之类的值。
        fix:
          en: Map it to a class, or pass it as `ignore_index`.
          zh-Hans: 把它映射成类别，或设为 `ignore_index`。
    labels: [pytorch]
    examples:
      match:
        - 'IndexError: Target 5 is out of bounds.'
      no_match:
        - The target is out of bounds of the map.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.value.embedding-index
    match:
      - 'index out of range in self'
      - 'index out of range: Tried to access index -?\d+ out of table'
    title:
      en: An id is outside the embedding table
      zh-Hans: 索引超出了 Embedding 的范围
    causes:
      - text:
          en: The input is longer than the model's maximum sequence length.
          zh-Hans: 输入超过了模型的最大序列长度。
        fix:
          en: Truncate it, as with `truncation=True`.
          zh-Hans: 截断输入，例如设置 `truncation=True`。
      - text:
          en: 'An id is beyond the vocabulary size: tokens were added, or the tokenizer or data belongs to another model.'
          zh-Hans: id 超出了词表大小：新增过 token，或者分词器、数据与模型不配套。
        fix:
          en: Compare the largest id with `num_embeddings`; use the model's own tokenizer, or resize the embedding.
          zh-Hans: 比较最大的 id 和 `num_embeddings`；改用配套的分词器，或扩大 Embedding。
    labels: [pytorch]
    examples:
      match:
        - 'IndexError: index out of range in self'
      no_match:
        - 'IndexError: list index out of range'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.value.index
    match:
      - 'index (?P<index>-?\d+) is out of bounds for dimension \d+ with size (?P<size>\d+)'
      - 'selected index k out of range|k not in range for dimension'
    confidence: medium
    catch_all: true
    title:
      en: An index is beyond the end of a tensor
      zh-Hans: 张量索引越界
    causes:
      - text:
          en: 'The tensor is empty: nothing was detected, or the sample has no labels.'
          zh-Hans: 张量为空：没有检测到目标，或该样本没有标注。
        fix:
          en: Check the input, and skip empty results.
          zh-Hans: 检查输入，并跳过空结果。
        when: {size: '0'}
      - text:
          en: Top-k asks for more items than exist, as top-5 accuracy does with fewer than five classes.
          zh-Hans: top-k 的 k 比元素还多，例如类别不足 5 个却计算 top-5 准确率。
        fix:
          en: Lower `k` to the number of classes or candidates.
          zh-Hans: 把 `k` 调到不超过类别数或候选数。
        when: {seen: [index k out of range|k not in range]}
      - text:
          en: A label, class count or length in the config does not fit the data.
          zh-Hans: 配置里的类别数或长度与数据、标签不一致。
        fix:
          en: Print the index and the tensor's shape; labels start at 0.
          zh-Hans: 打印索引和张量形状；注意标签从 0 开始。
    labels: [pytorch]
    examples:
      match:
        - 'IndexError: index 5 is out of bounds for dimension 0 with size 3'
        - 'RuntimeError: selected index k out of range'
      no_match:
        - 'IndexError: index 5 is out of bounds for axis 0 with size 3'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.value.empty
    match:
      - 'expected a non-empty list of Tensors|stack expects a non-empty TensorList'
      - 'There were no tensor arguments to this function'
      - 'cannot reshape tensor of 0 elements'
      - 'Expected reduction dim (to be specified for input\.numel\(\) == 0|-?\d+ to have non-zero size)'
      - 'cannot perform reduction function \w+ on tensor with no elements|RuntimeError: operation does not have an identity'
      - 'Length of all samples has to be greater than 0'
    confidence: medium
    catch_all: true
    title:
      en: An operation got an empty tensor or list
      zh-Hans: 参与运算的张量或列表为空
    causes:
      - text:
          en: Nothing was detected, or a sample has no valid labels, and the code does not handle that.
          zh-Hans: 没有检测到目标，或样本没有有效标注，而代码没有处理这种情况。
        fix:
          en: Check the annotations and class names, and skip empty samples.
          zh-Hans: 检查标注和类别名称，并跳过空样本。
      - text:
          en: 'No data was loaded: the path or format is wrong, or the input is too short.'
          zh-Hans: 没有读到数据：路径或格式不对，或者输入太短。
        fix:
          en: Print how many items were loaded before this line.
          zh-Hans: 在这一行之前打印实际读到的数量。
        when: {seen: ['non-empty (list of Tensors|TensorList)']}
    labels: [pytorch]
    examples:
      match:
        - 'ValueError: torch.cat(): expected a non-empty list of Tensors'
        - 'RuntimeError: stack expects a non-empty TensorList'
        - 'RuntimeError: cannot reshape tensor of 0 elements into shape [0, -1] because the unspecified dimension size -1 can be any value and is ambiguous'
        - 'RuntimeError: max(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction dim with the ''dim'' argument.'
      no_match:
        - Pass a non-empty list of tensors.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.value.nan
    match:
      - 'Function ''\w+'' returned nan values in its \d+th output'
      - 'to satisfy the constraint \w+.*but found invalid values|ValueError: The parameter (loc|scale|logits|probs) has invalid values'
      - 'all elements of input should be between 0 and 1'
      - 'total norm of order \S+ for gradients from .parameters. is non-finite'
      - '(ValueError|AssertionError): (matrix contains invalid numeric entries|cost matrix is infeasible)'
      - 'FloatingPointError: (Predicted boxes or scores contain Inf/NaN|Loss became infinite or NaN)'
    confidence: medium
    catch_all: true
    title:
      en: NaN or out-of-range values appeared in the model
      zh-Hans: 模型中出现了 NaN 或超出范围的值
    causes:
      - text:
          en: '`BCELoss` got values outside 0 to 1: raw logits, or NaN.'
          zh-Hans: '`BCELoss` 的输入不在 0 到 1 之间：可能是未经 sigmoid 的 logits，也可能是 NaN。'
        fix:
          en: Use `BCEWithLogitsLoss` on the logits.
          zh-Hans: 改用 `BCEWithLogitsLoss` 并直接传入 logits。
        when: {seen: [should be between 0 and 1]}
      - text:
          en: 'Training diverged: the learning rate is too high, or fp16 overflowed.'
          zh-Hans: 训练发散：学习率过高，或 fp16 溢出。
        fix:
          en: Lower the learning rate, clip gradients, and try without mixed precision.
          zh-Hans: 降低学习率、加上梯度裁剪，并试试关闭混合精度。
        when: {seen: ['found invalid values|parameter (loc|scale|logits|probs) has invalid values']}
      - text:
          en: The data has NaN or invalid labels, or a `log`, `sqrt` or division meets zero.
          zh-Hans: 数据里有 NaN 或无效标注，或者 `log`、`sqrt`、除法遇到了 0。
        fix:
          en: Check inputs with `torch.isfinite`, and add a small epsilon.
          zh-Hans: 用 `torch.isfinite` 检查输入，并加上一个很小的 epsilon。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Function ''SqrtBackward0'' returned nan values in its 0th output.'
        - 'ValueError: Expected parameter loc (Tensor of shape (1,)) of distribution Normal(loc: tensor([nan]), scale: tensor([1.])) to satisfy the constraint Real(), but found invalid values:'
        - 'RuntimeError: all elements of input should be between 0 and 1'
      no_match:
        - The function returned nan values for missing rows.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.value.not-scalar
    match:
      - 'a Tensor with \d+ elements cannot be converted to Scalar|only one element tensors can be converted to Python scalars'
      - 'Bool(ean)? value of Tensor with (more than one value|no values) is ambiguous'
      - 'grad can be implicitly created only for scalar outputs'
    confidence: medium
    catch_all: true
    title:
      en: A tensor with several values was used as a single number
      zh-Hans: 把含多个元素的张量当成了单个数值
    causes:
      - text:
          en: The code expects one value, but got one per sample or per GPU.
          zh-Hans: 代码需要单个数值，实际得到的是每个样本或每张卡各一个值。
        fix:
          en: Reduce it with `.mean()` or `.any()`, or try batch size 1 on one GPU.
          zh-Hans: 用 `.mean()` 或 `.any()` 归约，或用单卡、batch size 为 1 试试。
      - text:
          en: A list of tensors was passed to `torch.tensor`, or a tensor went to the wrong argument.
          zh-Hans: 把张量列表传给了 `torch.tensor`，或者张量传错了参数位置。
        fix:
          en: Use `torch.stack` for lists, and check the call's arguments.
          zh-Hans: 列表改用 `torch.stack`，并检查调用的参数。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: a Tensor with 3 elements cannot be converted to Scalar'
        - 'RuntimeError: Boolean value of Tensor with more than one value is ambiguous'
      no_match:
        - 'ValueError: The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.memory.cpu
    match:
      - 'DefaultCPUAllocator: (can''t allocate memory|not enough memory)'
      - '\$ Torch: (not enough memory|unable to mmap memory)'
      - 'unable to mmap \d+ bytes from file.*Cannot allocate memory'
    title:
      en: PyTorch ran out of system memory (RAM)
      zh-Hans: 内存不足（不是显存）
    causes:
      - text:
          en: The model or batch does not fit in RAM, or in the page file on Windows.
          zh-Hans: 内存（Windows 上还包括虚拟内存）装不下模型或当前 batch。
        fix:
          en: Close other programs, lower the batch size and `num_workers`, or add swap or virtual memory.
          zh-Hans: 关闭其他程序，调小 batch size 和 `num_workers`，或增大 swap、虚拟内存。
      - text:
          en: A very large or long input made one huge tensor.
          zh-Hans: 输入过大或过长，产生了一个巨大的张量。
        fix:
          en: Lower the resolution, or process the input in chunks.
          zh-Hans: 降低分辨率，或分段处理。
    ask: [memory]
    labels: [pytorch, out-of-memory]
    examples:
      match:
        - 'RuntimeError: [enforce fail at alloc_cpu.cpp:127] err == 0. DefaultCPUAllocator: can''t allocate memory: you tried to allocate 400000000000000 bytes. Error code 12 (Cannot allocate memory)'
      no_match:
        - 'RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.value.diffusion-nan
    match:
      - 'A tensor with (?:all )?NaN''?s was produced in'
    confidence: medium
    catch_all: true
    title:
      en: The image model produced only NaN
      zh-Hans: 图像模型的输出全是 NaN
    causes:
      - text:
          en: Half precision overflows with this model, VAE or GPU.
          zh-Hans: 这个模型、VAE 或显卡在半精度下会溢出。
        fix:
          en: Turn on "Upcast cross attention layer to float32", or start with `--no-half-vae` or `--no-half`.
          zh-Hans: 在设置里开启“Upcast cross attention layer to float32”，或启动时加上 `--no-half-vae` 或 `--no-half`。
      - text:
          en: A checkpoint or LoRA is damaged, or is for another base model.
          zh-Hans: 模型或 LoRA 已损坏，或与底模不匹配。
        fix:
          en: Try another checkpoint with no LoRA or extension.
          zh-Hans: 换一个模型，并去掉 LoRA 和插件再试。
    ask: [gpu]
    labels: [ml]
    examples:
      match:
        - 'NansException: A tensor with all NaNs was produced in Unet.'
      no_match:
        - '--disable-nan-check'
      source: 'report: https://github.com/camenduru/stable-diffusion-webui-colab/issues/253'

  - id: pytorch.value.too-large
    match:
      - 'must fit into 32-bit index math|Expected canUse32BitIndexMath|quantile\(\) input tensor is too large|only supports (?:output|input) tensors with less than INT_MAX elements|not supported for tensors with more than INT_MAX|integer multiplication overflow|Storage size calculation overflowed'
    confidence: medium
    title:
      en: A tensor has more elements than this operation supports
      zh-Hans: 张量的元素个数超出了这个算子的上限
    causes:
      - text:
          en: The batch, resolution or length is too large, however much memory is free.
          zh-Hans: batch、分辨率或长度太大，这与剩余显存多少无关。
        fix:
          en: Use a smaller input, or process it in tiles or chunks.
          zh-Hans: 减小输入，或分块处理。
      - text:
          en: A size was computed from garbage, as by an extension built for another GPU or PyTorch.
          zh-Hans: 尺寸是由错误的数据算出来的，比如扩展是为别的显卡或 PyTorch 版本编译的。
        fix:
          en: If the input is small, rebuild the project's extensions.
          zh-Hans: 如果输入并不大，请重新编译项目的扩展。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: quantile() input tensor is too large'
      no_match:
        - 'q = torch.quantile(x, 0.5)'
      source: 'reproduced: PyTorch 2.13.0'
