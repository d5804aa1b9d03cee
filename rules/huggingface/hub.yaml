rules:
  - id: huggingface.hub.unreachable
    match:
      - 'We couldn''t connect to ''\S+'' to load (this|the) file|An error happened while trying to locate the files? on the Hub|Couldn''t reach ''?\S+ on the Hub|Cannot find (an appropriate cached snapshot|the requested files in the (disk cache|cached path))'
      - 'host=''(cdn-lfs[\w.-]*\.)?huggingface\.co''.*(Max retries exceeded|timed out)|Connection to huggingface\.co timed out'
    explains: [network.timeout, network.request-failed, network.dns, network.reset, network.refused, huggingface.model-files]
    title:
      en: The Hugging Face Hub cannot be reached
      zh-Hans: 连不上 Hugging Face
    causes:
      - text:
          en: The network or a proxy blocks the download, as in mainland China, and the files are not cached.
          zh-Hans: 网络或代理不通（国内通常无法直连），本地也没有缓存。
        fix:
          en: Use a proxy, set `HF_ENDPOINT` to a mirror, or download the model and give its local path.
          zh-Hans: 使用代理、把 `HF_ENDPOINT` 设为镜像站，或者手动下载模型（如从 ModelScope）后改用本地路径。
      - text:
          en: A local model path is wrong, so it was taken for a Hub name; or offline mode is on.
          zh-Hans: 本地模型路径写错，被当成了线上的模型名；或者开启了离线模式。
        fix:
          en: Give an absolute path, and check `HF_HUB_OFFLINE` and `local_files_only`.
          zh-Hans: 改用绝对路径，并检查 `HF_HUB_OFFLINE` 和 `local_files_only`。
    labels: [ml, network]
    examples:
      match:
        - 'OSError: We couldn''t connect to ''https://huggingface.co'' to load the files, and couldn''t find them in the cached files.'
      no_match:
        - 'We couldn''t connect to the database.'
      source: "reproduced: transformers 4.57.1"

  - id: huggingface.hub.gated
    match:
      - 'You are trying to access a gated repo|Cannot access gated repo for url|GatedRepoError: |Access to (model|dataset) \S+ is restricted|Dataset ''\S+'' is a gated dataset'
    explains: [network.http.unauthorized, network.http.forbidden]
    title:
      en: The model or dataset needs permission
      zh-Hans: 该模型或数据集需要授权才能访问
    causes:
      - text:
          en: Your account has not been granted access, or no valid token is set on this machine.
          zh-Hans: 账号还没有获得访问权限，或者本机没有配置有效的 token。
        fix:
          en: Accept the terms on its Hugging Face page, then log in or set `HF_TOKEN` to a token that may read gated repos.
          zh-Hans: 在它的 Hugging Face 页面上同意协议，再登录，或把 `HF_TOKEN` 设为有权读取受限仓库的 token。
    labels: [ml]
    examples:
      match:
        - 'OSError: You are trying to access a gated repo.'
      no_match:
        - 'Llama is a gated repo, so log in first.'
      source: "upstream: transformers 4.40.2, utils/hub.py"

  - id: huggingface.model-path
    match:
      - 'is not a local folder and is not a valid model identifier|Repo id must (be in the form|use alphanumeric chars)|Repository Not Found for url|Incorrect path_or_model_id: '
    explains: [network.http.unauthorized, network.http.not-found, huggingface.model-files]
    title:
      en: The model's path or name does not exist
      zh-Hans: 模型路径或名称不存在
    causes:
      - text:
          en: The local folder does not exist, so its path was taken for a Hub name.
          zh-Hans: 本地目录不存在，路径被当成了线上的模型名。
        fix:
          en: Download the model, and give the absolute path of the folder that holds `config.json`.
          zh-Hans: 先下载模型，再填写 `config.json` 所在目录的绝对路径。
      - text:
          en: The Hub name is misspelt, or the repository is private or was removed.
          zh-Hans: 模型名拼错了，或者仓库是私有的、已被删除。
        fix:
          en: Open its page; for a private one, set `HF_TOKEN`.
          zh-Hans: 打开它的页面确认；私有仓库需要设置 `HF_TOKEN`。
    labels: [ml]
    examples:
      match:
        - 'OSError: models/llama is not a local folder and is not a valid model identifier listed on ''https://huggingface.co/models'''
      no_match:
        - 'Loading the model from a local folder'
      source: "upstream: transformers 4.40.2, utils/hub.py"

  - id: huggingface.model-files
    match:
      - 'does not appear to have a file named|Error no file named \S+.* found in directory|Can''t find ''(adapter_)?config\.json'' at'
      - 'Can''t load (the )?(tokenizer|configuration|config|model|weights|feature extractor|image processor) (for|of) '''
      - 'Unrecognized model in .* Should have a ''model_type'' key'
    confidence: medium
    title:
      en: The model's folder lacks a file
      zh-Hans: 模型目录里缺少文件
    causes:
      - text:
          en: The path is wrong, or the download is incomplete.
          zh-Hans: 模型路径不对，或者文件没有下载完整。
        fix:
          en: Point at the folder that holds the config, tokenizer and weights, and download what is missing.
          zh-Hans: 指向含有配置、tokenizer 和权重的目录，并补齐缺少的文件。
      - text:
          en: The folder holds only a LoRA adapter, a training checkpoint or another format.
          zh-Hans: 目录里只有 LoRA 权重、训练 checkpoint，或者是别的格式。
        fix:
          en: Load the base model first, or merge or convert the weights.
          zh-Hans: 先加载基座模型，或者合并、转换权重。
      - text:
          en: The Hub could not be reached to fetch the file.
          zh-Hans: 连不上 Hugging Face，文件没能下载下来。
        fix:
          en: Use a proxy or a mirror (`HF_ENDPOINT`), or a local copy.
          zh-Hans: 使用代理或镜像（`HF_ENDPOINT`），或改用本地文件。
        unless: {seen: [found in directory]}
    labels: [ml]
    examples:
      match:
        - 'OSError: Can''t load the configuration of ''/data/models/chatglm3-6b''. If you were trying to load it from ''https://huggingface.co/models'', make sure you don''t have a local directory with the same name.'
      no_match:
        - 'I can''t load the model on my phone.'
      source: "reproduced: transformers 4.57.1"

  - id: huggingface.damaged-weights
    match:
      - 'Error while deserializing header|SafetensorError: .*(HeaderTooLarge|MetadataIncompleteBuffer|InvalidHeader)'
      - 'cloned a repository without having git-lfs installed|Unable to load weights from (pytorch )?checkpoint file|Consistency check failed: file should be of size'
    title:
      en: A weights file is damaged or incomplete
      zh-Hans: 权重文件已损坏或不完整
    causes:
      - &download
        text:
          en: The download was cut short or corrupted, or the file is only a Git LFS pointer.
          zh-Hans: 下载中断、文件损坏，或者只是 Git LFS 指针。
        fix:
          en: Compare sizes or checksums with the model's page, then download it again or run `git lfs pull`.
          zh-Hans: 对照模型页面检查文件大小或校验值，然后重新下载或执行 `git lfs pull`。
      - text:
          en: The file was saved badly, as on a full disk, or is another format under this name.
          zh-Hans: 文件保存时出了问题（如磁盘已满），或者是改了后缀的其他格式。
        fix:
          en: Save or convert it again.
          zh-Hans: 重新保存或转换。
    labels: [ml]
    examples:
      match:
        - 'safetensors._safetensors_rust.SafetensorError: Error while deserializing header: header too large'
      no_match:
        - 'Error while deserializing the response'
      source: "reproduced: safetensors 0.8.0"

  - id: huggingface.tokenizer-file
    match:
      - 'could not parse ModelProto from|model_proto->ParseFromArray\(|data did not match any variant of untagged enum (ModelWrapper|PyPreTokenizerTypeWrapper|PyNormalizerTypeWrapper)'
    title:
      en: The tokenizer's file cannot be parsed
      zh-Hans: tokenizer 文件无法解析
    causes:
      - text:
          en: '`tokenizer.json` was written by a newer version of `tokenizers`.'
          zh-Hans: '`tokenizer.json` 是更新版本的 `tokenizers` 生成的。'
        fix:
          en: Upgrade `transformers` and `tokenizers`.
          zh-Hans: 升级 `transformers` 和 `tokenizers`。
        when: {seen: [untagged enum]}
      - *download
      - text:
          en: The code expects a SentencePiece model, and this model has another kind of tokenizer.
          zh-Hans: 代码需要 SentencePiece 模型，而这个模型用的是别的 tokenizer。
        fix:
          en: Load it with `AutoTokenizer`.
          zh-Hans: 改用 `AutoTokenizer` 加载。
        unless: {seen: [untagged enum]}
    labels: [ml]
    examples:
      match:
        - 'RuntimeError: INTERNAL: could not parse ModelProto from l.safetensors'
      no_match:
        - 'data did not match any variant of untagged enum Config'
      source: "reproduced: sentencepiece 0.2.3"

  - id: huggingface.remote-code
    match:
      - 'contains custom code which must be executed|requires you to execute the \w+ (file|script|in)|Please pass the argument ''trust_remote_code=True'''
    respond: label
    title:
      en: The model needs its own code to be run
      zh-Hans: 该模型需要执行它自带的代码
    causes:
      - text:
          en: It ships Python code, which is not run without permission.
          zh-Hans: 模型自带 Python 代码，未经允许不会执行。
        fix:
          en: If you trust its source, pass `trust_remote_code=True` for the model and the tokenizer.
          zh-Hans: 确认来源可信后，加载模型和 tokenizer 时都传入 `trust_remote_code=True`。
    labels: [ml]
    examples:
      match:
        - 'ValueError: The repository m contains custom code which must be executed to correctly load the model.'
      no_match:
        - 'model = AutoModel.from_pretrained(path, trust_remote_code=True)'
      source: "reproduced: transformers 4.57.1"

  - id: huggingface.dotted-path
    match:
      - "No module named 'transformers_modules\\."
    title:
      en: Transformers cannot import the model's own code
      zh-Hans: Transformers 无法导入模型自带的代码
    causes:
      - text:
          en: The model's folder name has a dot, or its path ends in a slash, which breaks the module name made from it.
          zh-Hans: 模型目录的名字里有点号，或者路径以斜杠结尾，由它生成的模块名因此无效。
        fix:
          en: Rename the folder without dots, and leave out the closing slash.
          zh-Hans: 把目录名里的点号去掉，路径末尾不要加斜杠。
      - text:
          en: A worker process started without the cached code on its import path.
          zh-Hans: 子进程启动时，导入路径里没有缓存下来的模型代码。
        fix:
          en: Add `~/.cache/huggingface/modules` to `PYTHONPATH`.
          zh-Hans: 把 `~/.cache/huggingface/modules` 加入 `PYTHONPATH`。
    labels: [ml]
    examples:
      match:
        - "ModuleNotFoundError: No module named 'transformers_modules.'"
      no_match:
        - "ModuleNotFoundError: No module named 'transformers'"
      source: 'report: https://github.com/zai-org/ChatGLM-6B/issues/466'
