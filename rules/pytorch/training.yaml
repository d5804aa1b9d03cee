rules:
  - id: pytorch.autograd.in-place
    match:
      - 'needed for gradient computation has been modified by an in-?place operation'
      - 'leaf Variable that requires grad (is being|has been) used in an in-place operation'
      - 'is a view and (is being|its base or another view of its base has been) modified inplace'
    confidence: medium
    catch_all: true
    title:
      en: An in-place change broke the backward pass
      zh-Hans: 原地（inplace）操作导致无法反向传播
    causes:
      - text:
          en: An in-place operation, such as `+=` or `ReLU(inplace=True)`, overwrote a value that the gradient needs.
          zh-Hans: '`+=`、`ReLU(inplace=True)` 等原地操作覆盖了求梯度要用的值。'
        fix:
          en: Find it with `torch.autograd.set_detect_anomaly(True)`, then write `x = x + y` or use `.clone()`.
          zh-Hans: 用 `torch.autograd.set_detect_anomaly(True)` 定位，再改成 `x = x + y` 或先 `.clone()`。
        when: {seen: ['output 0 of Relu\w*, is at version']}
      - text:
          en: '`optimizer.step()` runs between two backward passes, as in GAN code written before PyTorch 1.5.'
          zh-Hans: 两次 backward 之间调用了 `optimizer.step()`，常见于 PyTorch 1.5 之前写的 GAN 代码。
        fix:
          en: Call every `backward()` before any `step()`, or use the project's PyTorch version.
          zh-Hans: 先做完所有 `backward()` 再 `step()`，或改用项目指定的 PyTorch 版本。
        when: {seen: ['is at version \d+; expected version', 'discriminator|\bnetD\b|(?-i:GAN)\b']}
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]], which is output 0 of Exp, is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).'
        - 'RuntimeError: a leaf Variable that requires grad is being used in an in-place operation.'
      no_match:
        - The list has been modified by an in-place sort.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.autograd.second-backward
    match:
      - 'Trying to backward through the graph a second time'
    confidence: medium
    catch_all: true
    title:
      en: '`backward()` ran twice through the same graph'
      zh-Hans: 对同一张计算图做了两次 `backward()`
    causes:
      - text:
          en: A tensor from the previous step, such as a hidden state or running loss, still carries its graph.
          zh-Hans: 上一步留下的张量（如隐藏状态、累计的 loss）还带着计算图。
        fix:
          en: Call `.detach()` on it between steps.
          zh-Hans: 在两步之间对它调用 `.detach()`。
      - text:
          en: Two losses share one forward pass.
          zh-Hans: 两个 loss 共用了一次前向计算。
        fix:
          en: Add them and call `backward()` once, or pass `retain_graph=True` to the first.
          zh-Hans: 把它们相加后只 `backward()` 一次，或给第一次传 `retain_graph=True`。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.'
      no_match:
        - I walk backward through the graph a second time.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.autograd.no-gradient
    match:
      - 'element \d+ of (tensors|variables) does not require grad'
      - 'optimizer got an empty parameter list|No inf checks were recorded for this optimizer'
      - 'One of the differentiated Tensors (does not require grad|appears to not have been used in the graph)'
      - 'DistributedDataParallel is not needed when a module doesn''t have any parameter that requires a gradient'
    confidence: medium
    catch_all: true
    title:
      en: The loss is not connected to any trainable parameter
      zh-Hans: loss 没有连接到任何可训练的参数
    causes:
      - text:
          en: Gradient checkpointing with a frozen base model (LoRA) cuts the graph.
          zh-Hans: 基座模型冻结（LoRA）时开启梯度检查点，计算图被截断了。
        fix:
          en: Call `model.enable_input_require_grads()`, and load adapters with `is_trainable=True`.
          zh-Hans: 调用 `model.enable_input_require_grads()`，加载适配器时设置 `is_trainable=True`。
        when: {seen: ['\bq?lora|\bpeft\b|gradient.checkpointing']}
      - text:
          en: All parameters are frozen, or the forward pass ran under `no_grad` or inference mode.
          zh-Hans: 参数全被冻结，或者前向计算是在 `no_grad`、推理模式下进行的。
        fix:
          en: Check that some parameters have `requires_grad=True` and that gradients are enabled.
          zh-Hans: 确认有参数的 `requires_grad` 为 True，且没有关闭梯度。
      - text:
          en: The loss was detached by `.item()`, NumPy or `torch.tensor(...)`, or is a constant for a batch with no labels.
          zh-Hans: loss 经过 `.item()`、NumPy 或 `torch.tensor(...)` 脱离了计算图，或者该 batch 没有标注，loss 成了常数。
        fix:
          en: Print `loss.grad_fn` and trace back to where it becomes `None`.
          zh-Hans: 打印 `loss.grad_fn`，往前找它从哪一步变成 `None`。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn'
        - 'ValueError: optimizer got an empty parameter list'
      no_match:
        - The embedding does not require grad.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.amp.fp16-weights
    match:
      - 'Attempting to unscale FP16 gradients'
      - '_amp_foreach_non_finite_check_and_unscale_\w+["''] not implemented for ''BFloat16'''
    title:
      en: Mixed precision needs the trainable weights in float32
      zh-Hans: 混合精度训练要求可训练参数是 float32
    causes:
      - text:
          en: The model was loaded in half precision and fp16 mixed precision is also on.
          zh-Hans: 模型以半精度加载，同时又开启了 fp16 混合精度。
        fix:
          en: Keep trainable parameters (such as LoRA's) in float32, or train with bf16 in place of fp16.
          zh-Hans: 把可训练参数（如 LoRA）保持为 float32，或把 fp16 换成 bf16。
      - text:
          en: Another `peft` version changed the adapters' dtype.
          zh-Hans: '`peft` 版本不同，适配器的数据类型变了。'
        fix:
          en: Install the version that the project names.
          zh-Hans: 安装项目指定的版本。
        when: {seen: ['\bq?lora|\bpeft\b']}
    labels: [pytorch]
    examples:
      match:
        - 'ValueError: Attempting to unscale FP16 gradients.'
      no_match:
        - The scaler will unscale FP16 gradients.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.amp.loss-scale
    match:
      - 'Current loss scale already at minimum'
      - 'Minimum loss scale reached \('
    title:
      en: fp16 training overflowed on every step
      zh-Hans: fp16 训练持续溢出
    causes:
      - text:
          en: The model's values exceed fp16's range, which is common if it was pretrained in bf16.
          zh-Hans: 数值超出了 fp16 的范围，用 bf16 预训练的模型尤其常见。
        fix:
          en: Train in bf16 (Ampere GPUs or newer) or in fp32.
          zh-Hans: 改用 bf16（需要 Ampere 及以上显卡）或 fp32 训练。
      - text:
          en: The loss is NaN or diverging, from a high learning rate or samples with no labels.
          zh-Hans: 学习率过高或样本没有有效标签，导致 loss 发散或变成 NaN。
        fix:
          en: Lower the learning rate and check the data.
          zh-Hans: 降低学习率并检查数据。
    labels: [pytorch]
    examples:
      match:
        - 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'
      no_match:
        - Gradient overflow. Skipping step, loss scaler 0 reducing loss scale to 32768.0
      source: 'report: https://github.com/modelscope/ms-swift/issues/4374'

  - id: pytorch.wrapped-model
    match:
      - '''(Distributed)?DataParallel'' object has no attribute ''(?P<name>\w+)'''
    title:
      en: The parallel wrapper has no attribute `{name}`
      zh-Hans: 并行封装后的模型没有 `{name}` 属性
    causes:
      - text:
          en: Multi-GPU training wraps the model, so its own attributes move to `model.module`.
          zh-Hans: 多卡训练会把模型包一层，原来的属性都在 `model.module` 下。
        fix:
          en: Write `model.module.{name}`, or run on one GPU.
          zh-Hans: 改成 `model.module.{name}`，或用单卡运行。
    labels: [pytorch]
    examples:
      match:
        - 'AttributeError: ''DataParallel'' object has no attribute ''generate'''
      no_match:
        - 'AttributeError: ''Linear'' object has no attribute ''generate'''
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.deterministic
    match:
      - 'does not have a deterministic implementation, but you set|Deterministic behavior was enabled with .* but this operation is not deterministic'
    title:
      en: An operation has no deterministic version
      zh-Hans: 有个算子没有确定性实现
    causes:
      - text:
          en: Deterministic mode is on, and the model uses an operation that cannot honour it.
          zh-Hans: 开启了确定性模式，但模型用到的算子不支持。
        fix:
          en: Use `torch.use_deterministic_algorithms(True, warn_only=True)`; for cuBLAS, set `CUBLAS_WORKSPACE_CONFIG=:4096:8`.
          zh-Hans: 改用 `torch.use_deterministic_algorithms(True, warn_only=True)`；如果是 cuBLAS，设置 `CUBLAS_WORKSPACE_CONFIG=:4096:8`。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: put_ does not have a deterministic implementation, but you set ''torch.use_deterministic_algorithms(True)''.'
      no_match:
        - 'torch.backends.cudnn.deterministic = True'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.autograd.inference-mode
    match:
      - 'Inference tensors (?:cannot be saved for backward|do not track version counter)|Inplace update to inference tensor outside InferenceMode'
    confidence: medium
    catch_all: true
    title:
      en: A tensor from inference mode was used outside it
      zh-Hans: 推理模式下创建的张量被用在了该模式之外
    causes:
      - text:
          en: A weight, cache or input was created under `torch.inference_mode()`, as in validation, and then trained on or changed.
          zh-Hans: 权重、缓存或输入是在 `torch.inference_mode()` 下（比如验证时）创建的，之后又被用于训练或被修改。
        fix:
          en: Use `torch.no_grad()` there, or `.clone()` the tensor.
          zh-Hans: 把那里改成 `torch.no_grad()`，或对张量调用 `.clone()`。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Inference tensors cannot be saved for backward.'
      no_match:
        - 'with torch.inference_mode():'
      source: 'reproduced: PyTorch 2.13.0'
