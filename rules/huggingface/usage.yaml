rules:
  - id: huggingface.pad-token
    match:
      - 'Asking to pad but the tokenizer does not have a padding token|Cannot handle batch sizes > 1 if no padding token is defined'
    confidence: medium
    catch_all: true
    title:
      en: The tokenizer has no padding token
      zh-Hans: tokenizer 没有 padding token
    causes:
      - text:
          en: Models such as GPT-2 and Llama define none, and batches need one.
          zh-Hans: GPT-2、Llama 等模型没有定义它，而批处理需要。
        fix:
          en: Set `tokenizer.pad_token = tokenizer.eos_token`, and `model.config.pad_token_id` to match.
          zh-Hans: 设置 `tokenizer.pad_token = tokenizer.eos_token`，并同步设置 `model.config.pad_token_id`。
        when: {seen: ['Cannot handle batch sizes > 1']}
    labels: [ml]
    examples:
      match:
        - 'ValueError: Asking to pad but the tokenizer does not have a padding token.'
      no_match:
        - 'Setting `pad_token_id` to `eos_token_id`:50256 for open-end generation.'
      source: "reproduced: transformers 4.57.1"

  - id: huggingface.chat-template
    match:
      - 'tokenizer\.chat_template is not set|default chat template is no longer allowed|this processor does not have a chat template'
    title:
      en: The model has no chat template
      zh-Hans: 模型没有 chat template
    causes:
      - text:
          en: It is a base model, or its tokenizer files lack the template.
          zh-Hans: 用的是基座模型，或者 tokenizer 文件里缺少模板。
        fix:
          en: Use the chat or instruct model with all its files, or supply a `chat_template`.
          zh-Hans: 改用文件完整的 chat、instruct 模型，或手动指定 `chat_template`。
    labels: [ml]
    examples:
      match:
        - 'ValueError: Cannot use chat template functions because tokenizer.chat_template is not set and no template argument was passed!'
      no_match:
        - 'print(tokenizer.chat_template)'
      source: "reproduced: transformers 4.57.1"

  - id: huggingface.image-tokens
    match:
      - 'Image features and image tokens do not match|The number of image tokens is \d+ while the number of image'
    confidence: medium
    title:
      en: The prompt's image tokens do not match its images
      zh-Hans: 提示词里的图像 token 与图片数量对不上
    causes:
      - text:
          en: Truncation cut off some image tokens.
          zh-Hans: 序列被截断，部分图像 token 丢失了。
        fix:
          en: Raise the maximum length (`cutoff_len`, `max_length`), or lower the image resolution.
          zh-Hans: 调大最大长度（`cutoff_len`、`max_length`），或降低图片分辨率。
      - text:
          en: The prompt has the wrong number of image placeholders, or the processor is for another model or version.
          zh-Hans: 提示词里的图片占位符数量不对，或者 processor 与模型、版本不对应。
        fix:
          en: Use one placeholder per image, with the model's own template.
          zh-Hans: 每张图片对应一个占位符，并使用模型自己的模板。
    labels: [ml]
    examples:
      match:
        - 'ValueError: Image features and image tokens do not match: tokens: 1024, features 1200'
      no_match:
        - 'Image features: 1200'
      source: "upstream: transformers 4.57.1, models/emu3/modular_emu3.py"

  - id: huggingface.offload
    match:
      - 'Some modules are dispatched on the CPU or the disk|You are trying to offload the whole model to the disk|The current ''device_map'' had weights offloaded to the disk|We need an ''offload_dir'' to dispatch this model'
    confidence: medium
    catch_all: true
    title:
      en: The model does not fit in GPU memory
      zh-Hans: 显存放不下这个模型
    causes:
      - text:
          en: There is too little free GPU memory, so `device_map="auto"` moved layers to the CPU or disk.
          zh-Hans: 可用显存不足，`device_map="auto"` 把部分层放到了 CPU 或硬盘上。
        fix:
          en: Free the GPU, use a smaller or 4-bit model, or allow offloading as the message says.
          zh-Hans: 释放显存、换更小或 4-bit 的模型，或按报错提示开启 offload。
    ask: [gpu]
    labels: [ml, out-of-memory]
    examples:
      match:
        - |
          ValueError: 
                              Some modules are dispatched on the CPU or the disk. Make sure you have enough GPU RAM to fit the
      no_match:
        - 'Some modules are loaded lazily.'
      source: "upstream: transformers 4.40.2, quantizers/quantizer_bnb_4bit.py"

  - id: huggingface.peft.target-modules
    match:
      - 'Target modules? .* (not found in the base model|is not supported\. Currently, only)|Please specify ''target_modules'' (or ''\w+'' ?)?in ''peft_config'''
    title:
      en: LoRA's target modules do not fit the model
      zh-Hans: LoRA 的 target modules 与模型不符
    causes:
      - text:
          en: The layer names are for another architecture, or the adapter is for another base model.
          zh-Hans: 层名对应的是别的模型结构，或者 adapter 与基座模型不配套。
        fix:
          en: Set `target_modules` to linear layers from `print(model)`, or to `"all-linear"`.
          zh-Hans: 把 `target_modules` 设为 `print(model)` 里的线性层名称，或设为 `"all-linear"`。
      - text:
          en: This peft version does not support the model's quantized layers.
          zh-Hans: 当前 peft 版本不支持该模型的量化层。
        fix:
          en: Upgrade peft, or start from the unquantized model.
          zh-Hans: 升级 peft，或改用未量化的模型。
    labels: [ml]
    examples:
      match:
        - 'ValueError: Target modules {''q_proj''} not found in the base model. Please check the target modules and try again.'
      no_match:
        - 'target_modules=["q_proj", "v_proj"]'
      source: "upstream: peft 0.22.0, utils/other.py"

  - id: huggingface.datasets.generation
    match:
      - 'An error occurred while generating the dataset|Couldn''t cast array of type'
    role: broad
    confidence: medium
    title:
      en: '`datasets` could not read the data files'
      zh-Hans: '`datasets` 读取数据文件失败'
    causes:
      - text:
          en: A file is malformed or empty, or its columns and types differ between rows or files.
          zh-Hans: 文件格式有误或为空，或者各行、各文件的字段和类型不一致。
        fix:
          en: Check that the JSON is valid UTF-8 with the same fields throughout; the first traceback names the fault.
          zh-Hans: 确认 JSON 合法、是 UTF-8 编码且字段统一；具体原因见最前面的 traceback。
    labels: [ml]
    examples:
      match:
        - 'datasets.exceptions.DatasetGenerationError: An error occurred while generating the dataset'
      no_match:
        - 'Generating train split: 100 examples'
      source: "upstream: datasets 5.2.0, builder.py"

  - id: huggingface.gradio.schema
    match:
      - 'argument of type ''bool'' is not iterable|Unable to generate pydantic-core schema for <class ''starlette\.requests\.Request''>'
    when: {seen: [gradio]}
    explains: [huggingface.gradio.localhost]
    title:
      en: This Gradio version does not fit the installed pydantic or FastAPI
      zh-Hans: Gradio 与已安装的 pydantic 或 FastAPI 版本不兼容
    causes:
      - text:
          en: Older Gradio versions break with pydantic 2.11 and newer FastAPI releases.
          zh-Hans: 旧版 Gradio 与 pydantic 2.11 及较新的 FastAPI 不兼容。
        fix:
          en: Upgrade `gradio`, or downgrade to `pydantic==2.10.6` and `fastapi==0.112.2`.
          zh-Hans: 升级 `gradio`，或降级到 `pydantic==2.10.6` 和 `fastapi==0.112.2`。
    labels: [ml]
    examples:
      match:
        - |
          File "/data/try/flux/venv/lib/python3.10/site-packages/gradio_client/utils.py", line 898, in get_type
              if "const" in schema:
          TypeError: argument of type 'bool' is not iterable
      no_match:
        - 'TypeError: argument of type ''bool'' is not iterable'
      source: "report: https://github.com/black-forest-labs/flux/issues/466"

  - id: huggingface.gradio.localhost
    match:
      - 'When localhost is not accessible, a shareable link must be created|Couldn''t start the app because ''\S+'' failed'
    role: broad
    confidence: medium
    title:
      en: Gradio cannot reach its own server
      zh-Hans: Gradio 访问不到自己启动的服务
    causes:
      - text:
          en: A proxy or VPN intercepts requests to localhost.
          zh-Hans: 代理或 VPN 拦截了发往 localhost 的请求。
        fix:
          en: Set `no_proxy=localhost,127.0.0.1`, or turn the proxy off.
          zh-Hans: 设置 `no_proxy=localhost,127.0.0.1`，或关闭代理。
      - text:
          en: The page fails to render because Gradio, pydantic and FastAPI have incompatible versions.
          zh-Hans: Gradio、pydantic 和 FastAPI 版本不兼容，页面渲染失败。
        fix:
          en: Look for an earlier traceback, and upgrade `gradio`.
          zh-Hans: 查看更早的 traceback，并升级 `gradio`。
    labels: [ml]
    examples:
      match:
        - 'ValueError: When localhost is not accessible, a shareable link must be created. Please set share=True or check your proxy settings to allow access to localhost.'
      no_match:
        - 'To create a public link, set `share=True` in `launch()`.'
      source: "upstream: gradio 3.50.2, blocks.py"

  - id: huggingface.uneven-batch
    match:
      - 'Unable to create tensor, you should probably activate (?:truncation and/or )?padding'
    confidence: medium
    catch_all: true
    title:
      en: The samples in a batch have different lengths
      zh-Hans: 同一批样本的长度不一致
    causes:
      - text:
          en: The inputs or labels are not padded to one length.
          zh-Hans: 输入或标签没有填充到相同的长度。
        fix:
          en: Pass `padding=True, truncation=True`, or use a collator that pads labels, such as `DataCollatorForSeq2Seq`.
          zh-Hans: 传入 `padding=True, truncation=True`，或使用会填充标签的 collator，如 `DataCollatorForSeq2Seq`。
      - text:
          en: A column of strings or nested lists is still in the data set.
          zh-Hans: 数据集里还留着字符串或嵌套列表的列。
        fix:
          en: Drop it with `remove_columns`.
          zh-Hans: 用 `remove_columns` 去掉它。
    labels: [ml]
    examples:
      match:
        - 'ValueError: Unable to create tensor, you should probably activate truncation and/or padding with ''padding=True'' ''truncation=True'' to have batched tensors with the same length.'
      no_match:
        - 'batch = tokenizer(texts, padding=True)'
      source: 'reproduced: transformers 5.27.1'

  - id: huggingface.unused-arguments
    match:
      - 'Some (?:specified arguments|keys) are not used by the HfArgumentParser|The following ''model_kwargs'' are not used by the model'
    confidence: medium
    catch_all: true
    title:
      en: transformers was given arguments that it does not know
      zh-Hans: 传给 transformers 的参数它不认识
    causes:
      - text:
          en: The command or code is for another version of transformers or of the project.
          zh-Hans: 命令或代码对应的是其他版本的 transformers 或本项目。
        fix:
          en: Install the versions that the project pins, or drop or rename the arguments in the message.
          zh-Hans: 安装项目指定的版本，或者删掉、改写报错里列出的参数。
        when: {seen: ['HfArgumentParser']}
      - text:
          en: An argument is misspelt, or a space follows a `\` at the end of a line.
          zh-Hans: 参数拼错了，或者行尾的 `\` 后面多了空格。
        fix:
          en: Check the command.
          zh-Hans: 检查一下命令。
        when: {seen: ['HfArgumentParser']}
    ask: [transformers]
    labels: [ml]
    examples:
      match:
        - 'ValueError: Some specified arguments are not used by the HfArgumentParser: [''--evaluation_strategy'', ''no'']'
      no_match:
        - 'parser = HfArgumentParser(TrainingArguments)'
      source: 'reproduced: transformers 5.27.1'

  - id: huggingface.quantized-model
    match:
      - 'You cannot perform fine-tuning on purely quantized models|is not supported for (?:''[48]-bit''|quantized model)'
    title:
      en: A quantized model cannot be trained, moved or cast like this
      zh-Hans: 量化后的模型不能这样训练、移动或转换类型
    causes:
      - text:
          en: Its own weights cannot be trained.
          zh-Hans: 量化后的权重本身无法训练。
        fix:
          en: Add a LoRA adapter, or load the model without quantization.
          zh-Hans: 加上 LoRA 适配器，或者不量化直接加载。
        when: {seen: ['purely quantized']}
      - text:
          en: The code, or an accelerate version that does not suit transformers, calls `.to()`, `.cuda()` or `.half()` on it.
          zh-Hans: 代码（或与 transformers 不配套的 accelerate）对它调用了 `.to()`、`.cuda()` 或 `.half()`。
        fix:
          en: Remove that call and use `device_map`, or install both at the versions that the project pins.
          zh-Hans: 去掉这个调用并改用 `device_map`，或把两者都装成项目指定的版本。
        when: {seen: ['is not supported for']}
    labels: [ml]
    examples:
      match:
        - 'ValueError: You cannot perform fine-tuning on purely quantized models. Please attach trainable adapters on top of'
      no_match:
        - 'load_in_4bit=True'
      source: 'upstream: transformers 5.27.1 transformers/trainer_utils.py'

  - id: huggingface.no-loss
    match:
      - 'The model did not return a loss from the inputs'
    confidence: medium
    title:
      en: The model returned no loss to train on
      zh-Hans: 模型没有返回可用于训练的 loss
    causes:
      - text:
          en: The batch has no `labels`, because the column has another name or was dropped.
          zh-Hans: batch 里没有 `labels`：这一列叫别的名字，或者被丢掉了。
        fix:
          en: Name the column `labels`; for a language model, use `DataCollatorForLanguageModeling`.
          zh-Hans: 把这一列命名为 `labels`；训练语言模型时使用 `DataCollatorForLanguageModeling`。
      - text:
          en: The model was loaded without a task head, as with `AutoModel`.
          zh-Hans: 加载的模型不带任务头，例如用了 `AutoModel`。
        fix:
          en: Use the class for the task, such as `AutoModelForCausalLM`.
          zh-Hans: 改用对应任务的类，如 `AutoModelForCausalLM`。
    labels: [ml]
    examples:
      match:
        - 'ValueError: The model did not return a loss from the inputs, only the following keys: logits,past_key_values. For reference, the inputs it received are input_ids,attention_mask.'
      no_match:
        - 'Some models do not return a loss'
      source: 'report: https://github.com/princeton-nlp/MeZO/issues/19'
