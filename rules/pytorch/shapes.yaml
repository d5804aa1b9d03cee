rules:
  - id: pytorch.shape.mismatch
    match:
      - 'size of tensor a \((?P<first>\d+)\) must match the size of tensor b \((?P<second>\d+)\)'
      - 'expanded size of the tensor \((?P<first>\d+)\) must match the existing size \((?P<second>\d+)\)'
      - 'shape mismatch: (value tensor of shape|indexing tensors could not be broadcast)'
      - 'The shape of the mask \[.*\] at index \d+ does not match'
      - 'output with shape \[.*\] doesn''t match the broadcast shape'
      - 'RuntimeError: inconsistent tensor size|The shape of the [23]D attn_mask is'
      - 'Expected hidden(?:\[\d\])? size \(|Expected tensor to have size \d+ at dimension|input\.size\(-1\) must be equal to input_size'
      - 'split_with_sizes expects split_sizes to sum exactly|einsum\(\): (?:operands do not broadcast|subscript \w has size)'
    confidence: medium
    catch_all: true
    title:
      en: Two tensors have shapes that do not match
      zh-Hans: 两个张量的形状不匹配
    causes:
      - text:
          en: An image is grayscale or RGBA where the code expects three channels.
          zh-Hans: 图片是灰度图或 RGBA，而代码按三通道处理。
        fix:
          en: Load it with `Image.open(path).convert("RGB")`.
          zh-Hans: 用 `Image.open(path).convert("RGB")` 读取图片。
        when: {seen: ['tensor a \(4\) must match the size of tensor b \(3\)|output with shape \[1, \d+, \d+\] doesn.t match the broadcast shape \[3,']}
      - text:
          en: The attention mask or cache has another length than the input, often because the model's code is for another `transformers` version.
          zh-Hans: attention mask 或缓存的长度与输入不一致，常见原因是模型代码与 `transformers` 版本不匹配。
        fix:
          en: Install the version that the model names, and keep the input within its maximum length.
          zh-Hans: 安装模型要求的版本，并确保输入不超过最大长度。
        when: {seen: ['transformers_modules.*modeling_\w+\.py']}
      - text:
          en: The input's size (resolution, sequence length or last batch) is not what the model expects.
          zh-Hans: 输入尺寸（分辨率、序列长度或最后一个 batch）与模型要求的不一致。
        fix:
          en: Print both shapes at the failing line; resize or pad to the default size, or a multiple of 32 or 64.
          zh-Hans: 在出错位置打印两个张量的形状；把输入缩放或填充到默认尺寸，或 32、64 的倍数。
        when: {seen: ['must match the size of tensor b .* at non-singleton dimension [234]']}
        unless: {seen: ['modeling_\w+\.py|tensor a \(4\) must match the size of tensor b \(3\)']}
      - text:
          en: 'The config does not fit the data or the checkpoint: another number of classes, channels or features.'
          zh-Hans: 配置与数据或权重不对应：类别数、通道数或特征维度不同。
        fix:
          en: Use the config that belongs to these weights, and set the class count from your data set.
          zh-Hans: 使用与权重配套的配置，并按自己的数据集设置类别数。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: The size of tensor a (3) must match the size of tensor b (4) at non-singleton dimension 1'
        - 'RuntimeError: The expanded size of the tensor (4) must match the existing size (3) at non-singleton dimension 0.  Target sizes: [4].  Tensor sizes: [3]'
        - 'IndexError: The shape of the mask [4] at index 0 does not match the shape of the indexed tensor [3] at index 0'
        - 'RuntimeError: output with shape [1, 4, 4] doesn''t match the broadcast shape [3, 4, 4]'
      no_match:
        - The size of tensor a must be known at compile time.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.shape.concatenate
    match:
      - 'Sizes of tensors must match except in dimension \d'
      - 'Tensors must have same number of dimensions: got \d'
    confidence: medium
    title:
      en: Tensors of different sizes cannot be concatenated
      zh-Hans: 尺寸不同的张量无法拼接
    causes:
      - text:
          en: The input's height or width is not divisible by the model's stride, so feature maps differ after down- and upsampling.
          zh-Hans: 输入的高或宽不能被模型的下采样倍数整除，上采样后特征图尺寸对不上。
        fix:
          en: Resize or pad the input to a multiple of 32 (64 for diffusion models).
          zh-Hans: 把输入缩放或填充到 32 的倍数（扩散模型用 64）。
      - text:
          en: Inputs that belong together, such as image and mask, differ in resolution, length or batch size.
          zh-Hans: 配套的输入（如图片和 mask）分辨率、长度或 batch size 不同。
        fix:
          en: Print the shapes passed to `torch.cat` and make them agree.
          zh-Hans: 打印传给 `torch.cat` 的各个形状，并改成一致。
      - text:
          en: 'The model''s parts do not belong together: a changed layer, or weights for another variant.'
          zh-Hans: 模型各部分不配套：改过网络结构，或用了其他型号的权重。
        fix:
          en: Try the unchanged config with its own weights.
          zh-Hans: 先用未修改的配置和配套权重试试。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 8 but got size 7 for tensor number 1 in the list.'
        - 'RuntimeError: Tensors must have same number of dimensions: got 3 and 2'
      no_match:
        - Sizes of tensors must match when you concatenate them.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.shape.matmul
    match:
      - 'mat1 and mat2 shapes cannot be multiplied'
      - 'size mismatch,? m1: \[|mat1 dim 1 must match mat2 dim 0|size mismatch, got (input \()?\d+'
      - 'Expected size for first two dimensions of batch2 tensor to be'
      - 'Given normalized_shape=\[.*\], expected input with shape'
      - 'input\.size\(-1\) must be equal to input_size'
    confidence: medium
    catch_all: true
    title:
      en: A layer got a different number of features than it expects
      zh-Hans: 输入的特征维度与网络层不匹配
    causes:
      - text:
          en: Parts of different model families are mixed, such as an SD 1.5 ControlNet, LoRA or text encoder with SDXL or Flux.
          zh-Hans: 混用了不同系列的模型，例如把 SD 1.5 的 ControlNet、LoRA 或文本编码器用在 SDXL、Flux 上。
        fix:
          en: Use a checkpoint, text encoder and add-ons made for the same base model.
          zh-Hans: 底模、文本编码器和附加模型要选同一个系列的。
        when: {seen: ['cannot be multiplied \(\d+x(768|1024|1280|2048|2816|4096) and (768|1024|1280|2048|2816|4096)x', 'comfyui|stable.diffusion|controlnet|sdxl']}
      - text:
          en: The input size or feature dimension differs from the one that the layer was built for.
          zh-Hans: 输入尺寸或特征维度与该层定义的不一致。
        fix:
          en: Print the shape before the layer; use the model's input size, or set `in_features` to match.
          zh-Hans: 在该层之前打印形状；改用模型要求的输入尺寸，或相应修改 `in_features`。
      - text:
          en: The config, encoder or checkpoint belongs to another variant of the model.
          zh-Hans: 配置、编码器或权重属于该模型的另一个型号。
        fix:
          en: Use the files that were released together.
          zh-Hans: 使用配套发布的文件。
      - text:
          en: Quantised weights reached a layer that treats them as ordinary ones.
          zh-Hans: 量化后的权重被当成普通权重参与了计算。
        fix:
          en: Load without 4-bit quantisation, or install the `peft` and `bitsandbytes` versions that the project names.
          zh-Hans: 不用 4-bit 量化加载，或安装项目指定的 `peft`、`bitsandbytes` 版本。
        when: {seen: [cannot be multiplied \(\d+x\d+ and (1x\d+|\d+x1)\), 'bitsandbytes|4.?bit|qlora|nf4']}
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x6 and 8x2)'
        - 'RuntimeError: Expected size for first two dimensions of batch2 tensor to be: [2, 4] but got: [2, 5].'
        - 'RuntimeError: Given normalized_shape=[8], expected input with shape [*, 8], but got input of size[2, 6]'
      no_match:
        - mat1 and mat2 must be matrices
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.shape.reshape
    match:
      - 'shape ''\[.*\]'' is invalid for input of size \d+'
      - 'size ''\[.*\]'' is invalid for input (with|of) \d+ elements'
      - 'Error while processing (rearrange|repeat)-reduction pattern|Shape mismatch, can''t divide axis of length \d'
    confidence: medium
    catch_all: true
    title:
      en: A tensor cannot be reshaped to the size that the code expects
      zh-Hans: 张量无法 reshape 成代码指定的形状
    causes:
      - text:
          en: The code assumes a fixed input size, sequence length or batch size, and this input differs.
          zh-Hans: 代码假定了固定的输入尺寸、序列长度或 batch size，而实际输入不同。
        fix:
          en: Use the default size or a multiple of the patch size; if only the last batch fails, set `drop_last=True`.
          zh-Hans: 改用默认尺寸或 patch 大小的整数倍；如果只有最后一个 batch 出错，设置 `drop_last=True`。
      - text:
          en: The config (classes, channels or attention heads) does not match the weights or the data.
          zh-Hans: 配置（类别数、通道数或注意力头数）与权重或数据不一致。
        fix:
          en: Use the config that belongs to the weights, and change the class count everywhere that it appears.
          zh-Hans: 使用与权重配套的配置；修改类别数时，所有相关位置都要改。
      - text:
          en: The installed library is too old or too new for this model.
          zh-Hans: 已安装的库版本与该模型不匹配。
        fix:
          en: Install the version that the model names.
          zh-Hans: 安装模型要求的版本。
        when: {seen: ['transformers_modules.*modeling_\w+\.py']}
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: shape ''[3, 4]'' is invalid for input of size 10'
      no_match:
        - shape '[3, 4]' is valid for this layer
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.shape.not-contiguous
    match:
      - 'view size is not compatible with input tensor''s size and stride'
      - 'RuntimeError: .*(input is not contiguous|must be contiguous|has to be contiguous|must be a contiguous tensor)'
      - 'tensors with negative strides are not currently supported|strides of a given numpy array are negative'
    title:
      en: A tensor is not contiguous in memory
      zh-Hans: 张量在内存中不连续
    causes:
      - text:
          en: A NumPy array was flipped, as in `[..., ::-1]`, before it became a tensor.
          zh-Hans: NumPy 数组在转成张量前被翻转过，例如 `[..., ::-1]`。
        fix:
          en: Pass `array.copy()`.
          zh-Hans: 改为传入 `array.copy()`。
        when: {seen: [negative strides|numpy array are negative]}
      - text:
          en: A transpose or slice left the tensor non-contiguous; older PyTorch versions often let the same code pass.
          zh-Hans: 转置或切片之后张量不再连续；同样的代码在旧版 PyTorch 上往往不报错。
        fix:
          en: Replace `.view(...)` with `.reshape(...)`, or call `.contiguous()` first.
          zh-Hans: 把 `.view(...)` 换成 `.reshape(...)`，或先调用 `.contiguous()`。
        unless: {seen: [negative strides|numpy array are negative]}
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: view size is not compatible with input tensor''s size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead.'
        - 'ValueError: At least one stride in the given numpy array is negative, and tensors with negative strides are not currently supported. (You can probably work around this by making a copy of your array  with array.copy().)'
      no_match:
        - The input must be contiguous for best speed.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.shape.channels
    match:
      - 'expected input ?\[.*\] to have (?P<expected>\d+) channels, but got (?P<got>\d+) channels'
      - 'running_mean should contain (?P<got>\d+) elements not (?P<expected>\d+)'
    confidence: medium
    catch_all: true
    title:
      en: A layer expects {expected} channels and got {got}
      zh-Hans: 网络层需要 {expected} 个通道，实际输入是 {got} 个
    causes:
      - text:
          en: 'The VAE is from another model family: SD 1.5 and SDXL latents have 4 channels, Flux, SD3 and Wan 2.1 have 16, and Wan 2.2 5B has 48.'
          zh-Hans: VAE 与模型不是同一系列：SD 1.5 和 SDXL 的潜空间是 4 通道，Flux、SD3 和 Wan 2.1 是 16，Wan 2.2 5B 是 48。
        fix:
          en: Load the VAE that was published with this model.
          zh-Hans: 加载与该模型配套发布的 VAE。
        when: {seen: ['\bvae|comfyui|latent', 'to have (4 channels, but got 16|16 channels, but got (4|48)|48 channels, but got 16) channels']}
      - text:
          en: 'The image is in another mode than the model''s: grayscale has 1 channel, RGB 3 and RGBA 4.'
          zh-Hans: 图片的通道数与模型不符：灰度图是 1，RGB 是 3，RGBA 是 4。
        fix:
          en: Convert it on loading, as with `.convert("RGB")`, or set the model's input channels.
          zh-Hans: 读取时先转换（如 `.convert("RGB")`），或修改模型的输入通道数。
        when: {expected: ['1', '3'], got: ['1', '2', '3', '4']}
      - text:
          en: The weights or config are for another variant of the model, or a changed layer no longer fits the next.
          zh-Hans: 权重或配置属于另一个型号，或者改动过的层与下一层的通道数对不上。
        fix:
          en: Use files made for the same model, and check `in_channels` of the failing layer.
          zh-Hans: 使用配套的模型文件，并检查出错层的 `in_channels`。
      - text:
          en: The axes are in the wrong order; PyTorch wants batch, channels, height, width.
          zh-Hans: 维度顺序不对；PyTorch 要求的是 batch、通道、高、宽。
        fix:
          en: Reorder channels-last input with `x.permute(0, 3, 1, 2)`.
          zh-Hans: 通道在最后一维时，用 `x.permute(0, 3, 1, 2)` 调整。
        when: {seen: ['expected input ?\[\d+, \d\d+, \d\d+, [13]\] to have [13] channels']}
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Given groups=1, weight of size [8, 3, 3, 3], expected input[1, 4, 32, 32] to have 3 channels, but got 4 channels instead'
        - 'RuntimeError: running_mean should contain 4 elements not 3'
      no_match:
        - The model expects the input to have 3 channels.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.shape.dimensions
    match:
      - 'Expected \d-dimensional input for \d-dimensional weight'
      - 'Expected \dD \(unbatched\) or \dD \(batched\) input'
      - 'expected \dD (or \dD )?input \(got \dD input\)'
      - 'Dimension out of range \(expected to be in range of'
      - 'number of dims don''t match in permute|number of dimensions in the tensor input does not match'
      - 'too many indices for tensor of dimension \d|Dimension specified as -?\d but tensor has no dimensions'
      - 'Input and output must have the same number of spatial dimensions|Got \dD input, but \w+ mode needs \dD input'
    confidence: medium
    catch_all: true
    title:
      en: A tensor has the wrong number of dimensions
      zh-Hans: 张量的维数不对
    causes:
      - text:
          en: The batch or channel dimension is missing or extra, as with a single, grayscale or stereo input.
          zh-Hans: 少了或多了 batch 维或通道维，常见于单个样本、灰度图或双声道音频。
        fix:
          en: Print the shape, then add the dimension with `unsqueeze` or remove it with `squeeze`.
          zh-Hans: 打印形状，再用 `unsqueeze` 补上或用 `squeeze` 去掉该维度。
        when: {seen: ['4-dimensional weight.* but got 3-dimensional input|expected 4D input \(got 3D']}
      - text:
          en: A bare `.squeeze()` also removed a batch of one, or the tensor is empty.
          zh-Hans: 不带参数的 `.squeeze()` 把大小为 1 的 batch 维也去掉了，或者张量为空。
        fix:
          en: Name the dimension, as in `.squeeze(1)`, and skip empty samples.
          zh-Hans: 指定维度（如 `.squeeze(1)`），并跳过空样本。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Expected 3D (unbatched) or 4D (batched) input to conv2d, but got input of size: [32, 32]'
        - 'IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 1)'
        - 'RuntimeError: permute(sparse_coo): number of dimensions in the tensor input does not match the length of the desired ordering of dimensions i.e. input.dim() = 2 is not equal to len(dims) = 3'
      no_match:
        - 'IndexError: list index out of range'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.shape.too-small
    match:
      - 'Kernel size can''t (be )?greater than actual input size'
      - 'Calculated output size: .*Output size is too small'
      - 'Padding size should be less than the corresponding input dimension'
      - 'Input and output sizes should be greater than 0, but got'
      - 'Expected more than 1 spatial element when training'
    confidence: medium
    title:
      en: The input is too small for the network
      zh-Hans: 输入尺寸太小
    causes:
      - text:
          en: The image, audio clip or sequence is so small that nothing is left after downsampling.
          zh-Hans: 图片、音频或序列太小，下采样之后尺寸不够了。
        fix:
          en: Use a larger input or crop size, pad it, or filter out very short samples.
          zh-Hans: 增大输入或裁剪尺寸、做填充，或过滤掉过短的样本。
      - text:
          en: The input is empty, or its axes are in the wrong order.
          zh-Hans: 输入为空，或维度顺序不对。
        fix:
          en: Print its shape just before the model.
          zh-Hans: 在送入模型前打印形状。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Calculated padded input size per channel: (2 x 2). Kernel size: (3 x 3). Kernel size can''t be greater than actual input size'
        - 'RuntimeError: Given input size: (3x1x1). Calculated output size: (3x0x0). Output size is too small'
        - 'RuntimeError: Argument #4: Padding size should be less than the corresponding input dimension, but got: padding (4, 4) at dimension 2 of input [1, 1, 2]'
      no_match:
        - The output size is too small to read.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.shape.batch-of-one
    match:
      - 'Expected more than 1 value per channel when training'
    title:
      en: BatchNorm cannot train on a batch of one
      zh-Hans: BatchNorm 无法在只有一个样本的 batch 上训练
    causes:
      - text:
          en: The batch size per GPU is 1, or the last batch has a single sample.
          zh-Hans: 每张卡的 batch size 是 1，或者最后一个 batch 只剩一个样本。
        fix:
          en: Use at least 2 per GPU and set `drop_last=True` on the DataLoader.
          zh-Hans: 每张卡的 batch size 至少设为 2，并给 DataLoader 设置 `drop_last=True`。
      - text:
          en: The model is still in training mode during inference.
          zh-Hans: 推理时模型仍处于训练模式。
        fix:
          en: Call `model.eval()` first.
          zh-Hans: 先调用 `model.eval()`。
    labels: [pytorch]
    examples:
      match:
        - 'ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 3, 1, 1])'
      no_match:
        - Expected more than 1 value per row
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.shape.loss-target
    match:
      - 'Expected input batch_size \(\d+\) to match target batch_size'
      - 'Target size \(torch\.Size.*must be the same as input size'
      - 'Using a target size \(torch\.Size.*different to the input size.* is deprecated'
      - 'multi-target not supported|only batches of spatial targets supported'
      - 'input and target batch or spatial sizes don''t match|Expected target size [\[(].*, got'
    ignore:
      - 'Warning:'
    confidence: medium
    title:
      en: The labels' shape does not fit the model's output
      zh-Hans: 标签的形状与模型输出不匹配
    causes:
      - text:
          en: The labels have an extra or missing dimension, or are one-hot or RGB masks where class indices are expected.
          zh-Hans: 标签多了或少了一个维度，或者本该是类别索引，却是 one-hot 或 RGB mask。
        fix:
          en: 'Print both shapes: cross-entropy takes `(N, C, ...)` and `(N, ...)`, BCE two equal shapes.'
          zh-Hans: 打印两者的形状：交叉熵需要 `(N, C, ...)` 和 `(N, ...)`，BCE 要求两者完全相同。
      - text:
          en: The output has another size than the labels, from the class count, the input size or a `view(-1, ...)`.
          zh-Hans: 类别数、输入尺寸或某处 `view(-1, ...)` 不对，导致输出与标签大小不同。
        fix:
          en: Set the class count from your data, and preprocess inputs and labels to the same size.
          zh-Hans: 按数据集设置类别数，并把输入和标签处理成相同尺寸。
    labels: [pytorch]
    examples:
      match:
        - 'ValueError: Expected input batch_size (4) to match target batch_size (2).'
        - 'ValueError: Target size (torch.Size([4])) must be the same as input size (torch.Size([4, 1]))'
        - 'RuntimeError: 0D or 1D target tensor expected, multi-target not supported'
      no_match:
        - 'UserWarning: Using a target size (torch.Size([4])) that is different to the input size (torch.Size([4, 1])) is deprecated.'
      source: 'reproduced: PyTorch 2.13.0'
