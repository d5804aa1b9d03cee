rules:
  - id: huggingface.unknown-architecture
    match:
      - 'has model type \S+ but Transformers does not recognize this architecture|Tokenizer class \w+ does not exist or is not currently imported'
      - '''rope_scaling'' must be a dictionary with (with )?two fields|Unrecognized processing class in'
    explains: [python.key]
    title:
      en: This transformers version does not know the model
      zh-Hans: 当前版本的 transformers 不认识这个模型
    causes:
      - text:
          en: The installed transformers is too old for the model.
          zh-Hans: transformers 版本太旧，还不支持该模型。
        fix:
          en: Upgrade to the version in the model's card or `config.json`.
          zh-Hans: 升级到模型说明或 `config.json` 里写的版本。
      - text:
          en: The model is defined by its project's own code, which was not loaded.
          zh-Hans: 该模型由项目自己的代码定义，而这部分代码没有加载。
        fix:
          en: Use the project's loader, or pass `trust_remote_code=True` if you trust it.
          zh-Hans: 使用项目提供的加载方式；确认可信后也可以传入 `trust_remote_code=True`。
    ask: [transformers]
    labels: [ml]
    examples:
      match:
        - 'ValueError: The checkpoint you are trying to load has model type `qwen3_5` but Transformers does not recognize this architecture. This could be because of an issue with the checkpoint, or because your version of Transformers is out of date.'
        - 'ValueError: Tokenizer class Qwen9Tokenizer does not exist or is not currently imported.'
      no_match:
        - 'The checkpoint has model type llama.'
      source: "reproduced: transformers 4.57.1"

  - id: huggingface.unknown-model-type
    match:
      - '^KeyError: ''(?P<name>(?-i:[a-z][a-z0-9_-]*))''$'
    when: {seen: ['configuration_auto\.py.* in (\w+\.)?__getitem__']}
    unless: {seen: [does not recognize this architecture]}
    title:
      en: This transformers version does not know the model type `{name}`
      zh-Hans: 当前版本的 transformers 不认识模型类型 `{name}`
    causes:
      - text:
          en: The installed transformers is too old for the model, or the project's own model code was not imported.
          zh-Hans: transformers 版本太旧，或者没有导入项目自己的模型代码。
        fix:
          en: Upgrade to the version in the model's card, or load it with the project's code.
          zh-Hans: 升级到模型说明里要求的版本，或用项目自带的代码加载。
    ask: [transformers]
    labels: [ml]
    examples:
      match:
        - |
          File "/opt/venv/lib/python3.11/site-packages/transformers/models/auto/configuration_auto.py", line 1048, in __getitem__
              raise KeyError(key)
          KeyError: 'qwen3_5'
      no_match:
        - 'KeyError: ''qwen3_5'''
      source: "reproduced: transformers 4.57.1"

  - id: huggingface.auto-class
    match:
      - 'Unrecognized configuration class .* (for this kind of AutoModel|to build an AutoTokenizer)'
    catch_all: true
    confidence: medium
    title:
      en: The `Auto` class does not fit the model
      zh-Hans: 所用的 `Auto` 类与模型不匹配
    causes:
      - text:
          en: The model needs another class, as vision-language and encoder-decoder models do, or a newer transformers.
          zh-Hans: 该模型要用别的类加载（如多模态、encoder-decoder 模型），或者需要更新的 transformers。
        fix:
          en: Load it as its model card shows.
          zh-Hans: 按模型说明里的方式加载。
      - text:
          en: A fine-tuned folder lacks the original's tokenizer files, code or `auto_map`.
          zh-Hans: 微调后的目录缺少原模型的 tokenizer 文件、代码或 `auto_map`。
        fix:
          en: Copy them from the base model.
          zh-Hans: 从基座模型目录复制过来。
    ask: [transformers]
    labels: [ml]
    examples:
      match:
        - 'ValueError: Unrecognized configuration class <class ''transformers.models.t5.configuration_t5.T5Config''> for this kind of AutoModel: AutoModelForCausalLM.'
      no_match:
        - 'Unrecognized configuration key: foo'
      source: "upstream: transformers 4.40.2, models/auto/auto_factory.py"

  - id: huggingface.model-code
    match:
      - '''\w+Tokenizer'' object has no attribute ''(sp_tokenizer|sp_model|tokenizer)'''
      - '''(Dynamic|Static|EncoderDecoder)Cache'' object has no attribute|object has no attribute ''(_extract_past_from_model_output|all_tied_weights_keys|_supports_sdpa)''|''\w+(ForCausalLM|ForConditionalGeneration)'' object has no attribute ''generate'''
      - '_pad\(\) got an unexpected keyword argument ''padding_side''|forward\(\) got an unexpected keyword argument ''(cache_position|num_items_in_batch|position_embeddings)''|compute_loss\(\) got an unexpected keyword argument ''num_items_in_batch'''
    title:
      en: The model's code does not fit this transformers version
      zh-Hans: 模型代码与当前的 transformers 版本不兼容
    causes:
      - text:
          en: transformers 4.34 changed how tokenizers start, which breaks older ChatGLM and Baichuan code.
          zh-Hans: transformers 4.34 改变了 tokenizer 的初始化顺序，旧版 ChatGLM、Baichuan 的代码因此报错。
        fix:
          en: Downgrade to `transformers==4.33.2`.
          zh-Hans: 降级到 `transformers==4.33.2`。
        when: {seen: ['Tokenizer'' object has no attribute']}
      - text:
          en: The code was written for an older transformers, whose internals have changed since.
          zh-Hans: 代码是按旧版 transformers 写的，而其内部接口已经变了。
        fix:
          en: Install the version in the project's requirements, or download the model's latest `.py` files.
          zh-Hans: 安装项目 requirements 里指定的版本，或更新模型目录里的 `.py` 文件。
    ask: [transformers]
    labels: [ml]
    examples:
      match:
        - 'AttributeError: ''ChatGLMTokenizer'' object has no attribute ''sp_tokenizer''. Did you mean: ''_tokenize''?'
      no_match:
        - 'AttributeError: ''Parser'' object has no attribute ''tokenizer'''
      source: "report: https://github.com/zai-org/VisualGLM-6B/issues/323"

  - id: huggingface.version
    match:
      - 'cannot import name ''(?P<name>\w+)'' from ''(?P<package>transformers|huggingface_hub|diffusers|accelerate|peft|trl)[.'']'
      - 'No module named ''(?P<package>transformers|huggingface_hub|diffusers|accelerate|peft|trl)\.(?P<name>[\w.]+)'''
      - '(hf_hub_download|snapshot_download)\(\) got an unexpected keyword argument ''(?P<name>use_auth_token)'''
      - '\wTokenizer(Fast)? has no attribute (?P<name>(batch_)?encode_plus)\b'
    ignore:
      - 'partially initialized module'
    explains: [python.import.missing-name, python.import.missing-submodule]
    catch_all: true
    confidence: medium
    title:
      en: The installed {package|library} has no `{name}`
      zh-Hans: 当前版本的 {package|库} 没有 `{name}`
    causes:
      - text:
          en: huggingface_hub 1.0 removed `{name}`.
          zh-Hans: huggingface_hub 1.0 移除了 `{name}`。
        fix:
          en: Upgrade the package that uses it, or install `"huggingface_hub<1"` with `"transformers<5"`.
          zh-Hans: 升级用到它的那个包，或同时安装 `"huggingface_hub<1"` 和 `"transformers<5"`。
        when: {name: [HfFolder, Repository, use_auth_token]}
      - text:
          en: transformers 5 removed `{name}`.
          zh-Hans: transformers 5 移除了 `{name}`。
        fix:
          en: Upgrade the package that uses it, or install `"transformers<5"`.
          zh-Hans: 升级用到它的那个包，或安装 `"transformers<5"`。
        when: {name: [encode_plus, batch_encode_plus, AutoModelForVision2Seq]}
      - text:
          en: transformers no longer has its own `AdamW`.
          zh-Hans: transformers 已不再自带 `AdamW`。
        fix:
          en: Import it from `torch.optim`.
          zh-Hans: 改从 `torch.optim` 导入。
        when: {name: AdamW}
      - text:
          en: This transformers release is older than the model, and has no code for it.
          zh-Hans: 当前 transformers 比这个模型更早发布，还没有它的代码。
        fix:
          en: Upgrade `transformers`, then restart Python.
          zh-Hans: 升级 `transformers`，然后重启 Python。
        when: {seen: ['No module named ''transformers\.models\.\w+''']}
      - text:
          en: huggingface_hub 0.26 removed `cached_download`, which older diffusers and sentence-transformers import.
          zh-Hans: huggingface_hub 0.26 删除了 `cached_download`，而旧版 diffusers、sentence-transformers 还在用。
        fix:
          en: Upgrade those, or downgrade to `huggingface_hub==0.25.2`.
          zh-Hans: 升级这些库，或降级到 `huggingface_hub==0.25.2`。
        when: {name: cached_download}
      - text:
          en: The version of {package|the library} is newer or older than the code that imports it expects.
          zh-Hans: '{package|这个库} 的版本比调用它的代码所要求的更新或更旧。'
        fix:
          en: Install the versions in the project's requirements; upgrade transformers, peft, accelerate and diffusers together.
          zh-Hans: 安装项目 requirements 里指定的版本；transformers、peft、accelerate、diffusers 要配套升级。
        unless: {name: [HfFolder, Repository, use_auth_token, encode_plus, batch_encode_plus, AutoModelForVision2Seq, AdamW, cached_download], seen: ['No module named ''transformers\.models\.\w+''']}
    ask: [packages]
    labels: [ml]
    examples:
      match:
        - 'ImportError: cannot import name ''cached_download'' from ''huggingface_hub'' (/opt/venv/lib/python3.11/site-packages/huggingface_hub/__init__.py)'
        - 'TypeError: hf_hub_download() got an unexpected keyword argument ''use_auth_token'''
        - 'AttributeError: BertTokenizer has no attribute encode_plus'
      no_match:
        - 'ModuleNotFoundError: No module named ''transformers'''
      source: "reproduced: huggingface_hub 0.36.2"

  - id: huggingface.dependency
    match:
      - '\S+ is required for a normal functioning of this module, but found|we now require users to upgrade torch to at least'
      - 'requires the \S+ library but it was not found in your environment|This modeling file requires the following packages that were not found'
      - 'Error: Using .* requires ''?(Accelerate|the latest version of bitsandbytes)'
    confidence: medium
    catch_all: true
    title:
      en: A package that transformers needs is missing or has the wrong version
      zh-Hans: transformers 需要的依赖没有安装，或版本不对
    causes:
      - text:
          en: The package that the message names is not installed here, or its version is outside the required range.
          zh-Hans: 报错里提到的包没有装在当前环境里，或者版本不在要求的范围内。
        fix:
          en: Install it as the message says, then restart Python or the notebook's kernel.
          zh-Hans: 按报错提示安装，然后重启 Python 或 notebook 内核。
      - text:
          en: 'Quantization also needs a GPU: older versions give this message when PyTorch is CPU-only.'
          zh-Hans: 量化还需要 GPU：PyTorch 是 CPU 版时，旧版本也会报这个错。
        fix:
          en: Check `torch.cuda.is_available()`.
          zh-Hans: 检查 `torch.cuda.is_available()`。
        when: {seen: ['Error: Using .*(bitsandbytes|load_in_8bit)']}
    labels: [ml, install]
    examples:
      match:
        - 'ImportError: tokenizers>=0.13,<0.14 is required for a normal functioning of this module, but found tokenizers==0.22.2.'
      no_match:
        - 'This project requires the PIL library.'
      source: "reproduced: transformers 4.57.1"

  - id: huggingface.lazy-import
    match:
      - 'Failed to import (transformers|diffusers)\.\S+ because of the following error|Could not import module ''\w+''\. Are this object''s requirements defined correctly'
    role: wrapper
    confidence: medium
    catch_all: true
    title:
      en: transformers or diffusers could not import one of its modules
      zh-Hans: transformers 或 diffusers 导入内部模块失败
    causes:
      - text:
          en: A dependency, often torchvision, flash-attn, accelerate or NumPy, has an incompatible version.
          zh-Hans: 某个依赖（常见的是 torchvision、flash-attn、accelerate 或 NumPy）版本不兼容。
        fix:
          en: Find it in the first traceback, and install the project's pinned versions.
          zh-Hans: 从最前面的 traceback 里找出是哪个包，并安装项目指定的版本。
    ask: [log, packages]
    labels: [ml]
    examples:
      match:
        - 'RuntimeError: Failed to import transformers.models.bloom.modeling_bloom because of the following error (look up to see its traceback):'
      no_match:
        - 'Failed to import the settings'
      source: "report: https://github.com/Dao-AILab/flash-attention/issues/1612"

  - id: huggingface.datasets.version
    match:
      - 'Dataset scripts are no longer supported|Loading a dataset cached in a LocalFileSystem is not supported|Invalid pattern: ''\*\*'' can only be an entire path component'
    title:
      en: The installed `datasets` cannot load this dataset
      zh-Hans: 当前版本的 `datasets` 无法加载这个数据集
    causes:
      - text:
          en: datasets 4.0 removed loading scripts.
          zh-Hans: datasets 4.0 不再支持加载脚本。
        fix:
          en: Downgrade to `datasets<4`, or use a Parquet copy of the dataset.
          zh-Hans: 降级到 `datasets<4`，或改用该数据集的 Parquet 版本。
        when: {seen: [Dataset scripts are no longer]}
      - text:
          en: An old version of `datasets` is incompatible with a newer `fsspec`.
          zh-Hans: 旧版 `datasets` 与新版 `fsspec` 不兼容。
        fix:
          en: Upgrade `datasets`, or install `fsspec==2023.9.2`.
          zh-Hans: 升级 `datasets`，或安装 `fsspec==2023.9.2`。
        unless: {seen: [Dataset scripts are no longer]}
    labels: [ml]
    examples:
      match:
        - 'NotImplementedError: Loading a dataset cached in a LocalFileSystem is not supported.'
      no_match:
        - 'Loading cached processed dataset'
      source: "upstream: datasets 2.14.4, builder.py"

  - id: huggingface.old-torch
    match:
      - 'argument of type ''NoneType'' is not iterable'
    when: {seen: ['not in ALL_PARALLEL_STYLES']}
    title:
      en: This transformers version needs a newer PyTorch
      zh-Hans: 当前 transformers 需要更新的 PyTorch
    causes:
      - text:
          en: transformers 4.52 leaves `ALL_PARALLEL_STYLES` unset when PyTorch is older than 2.5.
          zh-Hans: PyTorch 低于 2.5 时，transformers 4.52 不会初始化 `ALL_PARALLEL_STYLES`。
        fix:
          en: Upgrade PyTorch to 2.5 or later, or install `transformers==4.51.3`.
          zh-Hans: 把 PyTorch 升级到 2.5 及以上，或安装 `transformers==4.51.3`。
    labels: [python]
    examples:
      match:
        - |
          if v not in ALL_PARALLEL_STYLES:
          TypeError: argument of type 'NoneType' is not iterable
      no_match:
        - 'TypeError: argument of type ''NoneType'' is not iterable'
      source: 'report: https://github.com/hiyouga/LlamaFactory/issues/8397'

  - id: huggingface.name-taken
    match:
      - '''(?P<name>[\w-]+)'' is already used by a Transformers config'
    title:
      en: transformers already has a model named `{name}`
      zh-Hans: transformers 已经内置了名为 `{name}` 的模型
    causes:
      - text:
          en: transformers 4.54 added `aimv2`, which vLLM before 0.10 also registers.
          zh-Hans: transformers 4.54 加入了 `aimv2`，而 0.10 之前的 vLLM 也会注册它。
        fix:
          en: Upgrade vLLM, or install `"transformers<4.54"`.
          zh-Hans: 升级 vLLM，或安装 `"transformers<4.54"`。
        when: {name: aimv2}
      - text:
          en: The code registers its own `{name}`, and was written before transformers gained one.
          zh-Hans: 代码自己注册了 `{name}`，它写于 transformers 内置该模型之前。
        fix:
          en: Install the transformers version that the project pins, or pass `exist_ok=True` to `register`.
          zh-Hans: 安装项目指定的 transformers 版本，或给 `register` 传入 `exist_ok=True`。
        unless: {name: aimv2}
    labels: [ml]
    examples:
      match:
        - 'ValueError: ''aimv2'' is already used by a Transformers config, pick another name.'
      no_match:
        - 'raise ValueError(f"''{key}'' is already used by a Transformers config, pick another name.")'
      source: 'report: https://github.com/zai-org/GLM-V/issues/84'
