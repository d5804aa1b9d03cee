rules:
  - id: python.removed-api
    match:
      - 'module ''?collections''? has no attribute ''?(?:Mutable\w+|Mapping|Iterable|Iterator|Callable|Sequence|Set|Hashable|Sized|Container)\b'
      - 'cannot import name ''?(?:Mutable\w+|Mapping|Iterable|Iterator|Callable|Sequence|Set|Hashable|Sized|Container)''? from ''?collections\b'
      - 'module ''?(?:inspect|time|pkgutil|asyncio|ssl|configparser|fractions|base64|platform|ast)''? has no attribute ''?(?:getargspec|formatargspec|clock|ImpImporter|coroutine|wrap_socket|SafeConfigParser|gcd|(?:en|de)codestring|linux_distribution|Str|Num)\b'
      - "cannot import name '?(?:getargspec|formatargspec|gcd|SafeConfigParser)'? from"
      - "object has no attribute '(?:isAlive|getchildren|getiterator|readfp)'"
      - 'mutable default .* is not allowed: use default_factory'
      - 'global flags not at the start of the expression'
    explains: [python.module-attribute, python.import.missing-name]
    title:
      en: The code relies on something that newer Python versions removed
      zh-Hans: 代码用到了新版 Python 已移除的写法
    causes:
      - text:
          en: An old pip or setuptools, or an old pinned package such as NumPy, does not work on Python 3.12 and later.
          zh-Hans: 旧版 pip、setuptools 或被锁定的旧版包（如 NumPy）不支持 Python 3.12 及以上。
        fix:
          en: Use Python 3.11, or upgrade pip and setuptools and loosen that pin.
          zh-Hans: 改用 Python 3.11，或升级 pip、setuptools 并放宽该包的版本限制。
        when: {seen: [ImpImporter]}
      - text:
          en: Python 3.11 rejects mutable dataclass defaults, which old fairseq and hydra releases use.
          zh-Hans: Python 3.11 起不允许 dataclass 使用可变默认值，旧版 fairseq、hydra 都有这个问题。
        fix:
          en: Use Python 3.10, or change the field to `field(default_factory=...)`.
          zh-Hans: 改用 Python 3.10，或把该字段改成 `field(default_factory=...)`。
        when: {seen: [mutable default]}
      - text:
          en: Python 3.10 removed these names from `collections`.
          zh-Hans: Python 3.10 从 `collections` 中移除了这些名称。
        fix:
          en: Import them from `collections.abc`, or use Python 3.9.
          zh-Hans: 改从 `collections.abc` 导入，或使用 Python 3.9。
        when: {seen: [(module|from) .collections.]}
      - text:
          en: The package in the traceback's last frame is too old for this Python version.
          zh-Hans: traceback 最后一帧所在的包太旧，不兼容当前的 Python 版本。
        fix:
          en: Upgrade that package, or use the older Python that the README names.
          zh-Hans: 升级这个包，或改用 README 要求的旧版 Python。
    labels: [python]
    examples:
      match:
        - 'AttributeError: module ''collections'' has no attribute ''MutableMapping'''
        - 'ValueError: mutable default <class ''__main__.CommonConfig''> for field common is not allowed: use default_factory'
      no_match:
        - 'AttributeError: module ''ops'' has no attribute ''load_model'''
      source: 'reproduced: Python 3.11.7'

  - id: python.too-old
    match:
      - "'(?:type|ABCMeta)' object is not subscriptable"
      - 'unsupported operand type\(s\) for \|: ''(?:type|types\.GenericAlias|_GenericAlias|\w*Meta|dict)'''
      - 'cannot import name ''?\w+''? from ''?typing(?:''|$| )'
      - 'cannot import name ''?(?:StrEnum|UTC|cached_property|cache|pairwise|batched)''? from ''?(?:enum|datetime|functools|itertools)\b'
      - 'No module named ''?(?:tomllib|zoneinfo|importlib\.metadata)\b'
      - "'str' object has no attribute 'remove(?:prefix|suffix)'"
      - "module '(?:asyncio|functools|datetime|argparse)' has no attribute '(?:run|to_thread|timeout|TaskGroup|cache|UTC|BooleanOptionalAction)'"
      - 'future feature annotations is not defined'
      - 'unsupported pickle protocol: \d'
    explains: [python.import.missing-name, python.import.missing-module, python.import.missing-submodule, python.module-attribute]
    title:
      en: The code needs a newer Python
      zh-Hans: 代码需要更高版本的 Python
    causes:
      - text:
          en: 'This Python version is too old for the code: `list[int]` needs 3.9, `X | None` 3.10, and `Self` or `tomllib` 3.11.'
          zh-Hans: 当前 Python 版本太低：`list[int]` 需要 3.9，`X | None` 需要 3.10，`Self` 和 `tomllib` 需要 3.11。
        fix:
          en: Create an environment with a newer Python.
          zh-Hans: 用更高版本的 Python 新建环境。
      - text:
          en: If the last frame is in a dependency, its latest release dropped this Python.
          zh-Hans: 如果最后一帧在某个依赖里，说明它的新版本已不支持当前 Python。
        fix:
          en: Install an older release of that dependency.
          zh-Hans: 安装该依赖的旧版本。
    ask: [python]
    labels: [python]
    examples:
      match:
        - 'TypeError: ''type'' object is not subscriptable'
        - 'TypeError: unsupported operand type(s) for |: ''type'' and ''NoneType'''
        - 'ImportError: cannot import name ''Self'' from ''typing'' (/usr/lib/python3.10/typing.py)'
      no_match:
        - 'TypeError: ''NoneType'' object is not subscriptable'
      source: 'reproduced: Python 3.8.18'

  - id: python.python2-code
    match:
      - "Missing parentheses in call to '?(?:print|exec)"
      - 'No module named [''"]?(?-i:ConfigParser|cPickle|urllib2|urlparse|c?StringIO|Queue|Tkinter|httplib|HTMLParser|__builtin__|SocketServer|BaseHTTPServer)\b'
      - "name '(?:xrange|unicode|raw_input|basestring|unichr)' is not defined"
      - "object has no attribute '(?:iterkeys|itervalues|has_key)'|'dict' object has no attribute 'iteritems'"
      - "'dict_(?:keys|values|items)' object (?:is not subscriptable|does not support indexing)"
    explains: [python.import.missing-module]
    title:
      en: Python 2 code is running on Python 3
      zh-Hans: 在 Python 3 上运行了 Python 2 的代码
    causes:
      - text:
          en: The file in the last frame was written for Python 2.
          zh-Hans: 最后一帧所在的文件是为 Python 2 写的。
        fix:
          en: Look for a release or fork that supports Python 3, port that line, or run it in a Python 2.7 environment.
          zh-Hans: 换用支持 Python 3 的版本或分支，或按 Python 3 的写法修改这一行，或在 Python 2.7 环境里运行。
    labels: [python]
    examples:
      match:
        - 'SyntaxError: Missing parentheses in call to ''print''. Did you mean print(...)?'
        - 'ModuleNotFoundError: No module named ''ConfigParser'''
      no_match:
        - 'ModuleNotFoundError: No module named ''configparser'''
      source: 'reproduced: Python 3.11.7'

  - id: python.syntax
    match:
      - '\b(?-i:SyntaxError): (?:invalid (?:syntax|character|decimal|non-printable)|Non-(?:ASCII|UTF-8)|f-string|unterminated (?:string literal \(|f-string|triple)|EOL while|unexpected (?:EOF while|character after)|unmatched|positional argument|\(unicode error\)|.* was never closed|.* outside (?:async )?function|source code .*null bytes)'
      - '\b(?:IndentationError|TabError): \w'
    role: broad
    confidence: medium
    title:
      en: Python cannot parse a source file
      zh-Hans: Python 无法解析源文件
    causes:
      - text:
          en: A Windows path in a string has backslashes that Python reads as escapes.
          zh-Hans: 字符串里 Windows 路径的反斜杠被当成了转义符。
        fix:
          en: Use forward slashes or a raw string.
          zh-Hans: 改用正斜杠，或在字符串前加 `r`。
        when: {seen: [unicodeescape]}
      - text:
          en: 'The Python version does not fit the code: usually it is too old for the syntax, or `python` starts Python 2.'
          zh-Hans: Python 版本和代码不匹配：多半是版本太低不支持新语法，或者 `python` 指向了 Python 2。
        fix:
          en: Compare `python --version` with the README.
          zh-Hans: 对照 README 检查 `python --version`。
        unless: {seen: [IndentationError|TabError|unicodeescape]}
      - text:
          en: An edit, a merge conflict or a bad download left a typo or wrong indentation in the file.
          zh-Hans: 手动修改、合并冲突或下载出错，导致文件里有拼写或缩进错误。
        fix:
          en: Check the marked line and the one before it, or restore the original file.
          zh-Hans: 检查报错行及其上一行，或恢复原文件。
      - &project-bug
        text:
          en: It may be a bug in the project that a newer release has fixed.
          zh-Hans: 也可能是项目自身的 bug，新版本或许已经修复。
        fix:
          en: Update to the latest version; if it still fails, post the input and settings that trigger it.
          zh-Hans: 更新到最新版本；如果仍然报错，请贴出能复现的输入和配置。
    ask: [python]
    labels: [python]
    examples:
      match:
        - |
          match x:
                    ^
          SyntaxError: invalid syntax
        - 'IndentationError: unexpected indent'
      no_match:
        - 'SyntaxError: Unexpected token ''?'''
      source: 'reproduced: Python 3.8.18'

  - id: python.module-attribute
    match:
      - 'module [''"]?(?P<module>[\w.]+)[''"]? has no attribute [''"]?(?P<name>\w+)'
      - '''module'' object has no attribute ''(?P<name>\w+)'
    role: broad
    confidence: medium
    title:
      en: The module has no `{name}`
      zh-Hans: 模块里没有 `{name}`
    causes:
      - text:
          en: Old googletrans releases need httpx 0.13, and another package has upgraded it.
          zh-Hans: 旧版 googletrans 需要 httpx 0.13，而它被其他包升级了。
        fix:
          en: Upgrade googletrans, whose API is now async, or give it an environment of its own.
          zh-Hans: 升级 googletrans（新版接口是异步的），或给它单独建一个环境。
        when: {module: httpcore, name: SyncHTTPTransport}
      - text:
          en: NetworkX 3 removed `{name}`.
          zh-Hans: NetworkX 3 移除了 `{name}`。
        fix:
          en: Install `"networkx<3"`.
          zh-Hans: 安装 `"networkx<3"`。
        when: {module: networkx, name: [from_numpy_matrix, to_numpy_matrix, from_scipy_sparse_matrix, to_scipy_sparse_matrix, read_gpickle, write_gpickle]}
      - text:
          en: The TensorBoard module of PyTorch 1.10 and earlier breaks with setuptools 59.6 and later.
          zh-Hans: PyTorch 1.10 及更早版本的 TensorBoard 模块与 setuptools 59.6 及以上不兼容。
        fix:
          en: Install `setuptools==59.5.0`, or upgrade PyTorch.
          zh-Hans: 安装 `setuptools==59.5.0`，或升级 PyTorch。
        when: {module: distutils, name: version, seen: ['tensorboard']}
      - text:
          en: bcrypt 4.1 removed `__about__`, which passlib reads. passlib logs this and goes on, so a failure has another cause.
          zh-Hans: bcrypt 4.1 移除了 passlib 要读取的 `__about__`。passlib 只是记录下来并继续运行，真正的失败另有原因。
        fix:
          en: Install `bcrypt==4.0.1` to be rid of it.
          zh-Hans: 安装 `bcrypt==4.0.1` 即可消除。
        when: {module: bcrypt, name: '__about__'}
      - text:
          en: The code needs `PyMuPDF`, and an unrelated package or a local file named `fitz` is imported in its place.
          zh-Hans: 代码需要的是 `PyMuPDF`，实际导入的却是同名的无关包或本地文件 `fitz`。
        fix:
          en: Uninstall `fitz` or rename the file, then reinstall `PyMuPDF`.
          zh-Hans: 卸载 `fitz` 或给本地文件改名，再重装 `PyMuPDF`。
        when: {module: fitz, name: [open, Document]}
      - text:
          en: The code needs `ffmpeg-python`, and an unrelated package or a local file named `ffmpeg` is imported in its place.
          zh-Hans: 代码需要的是 `ffmpeg-python`，实际导入的却是同名的无关包或本地文件 `ffmpeg`。
        fix:
          en: Uninstall `ffmpeg` or rename the file, then reinstall `ffmpeg-python`.
          zh-Hans: 卸载 `ffmpeg` 或给本地文件改名，再重装 `ffmpeg-python`。
        when: {module: ffmpeg, name: [input, probe, Error]}
      - text:
          en: The code needs `openai-whisper`, and an unrelated package or a local file named `whisper` is imported in its place.
          zh-Hans: 代码需要的是 `openai-whisper`，实际导入的却是同名的无关包或本地文件 `whisper`。
        fix:
          en: Uninstall `whisper` or rename the file, then reinstall `openai-whisper`.
          zh-Hans: 卸载 `whisper` 或给本地文件改名，再重装 `openai-whisper`。
        when: {module: whisper, name: [load_model]}
      - text:
          en: The code needs `pyserial`, and an unrelated package or a local file named `serial` is imported in its place.
          zh-Hans: 代码需要的是 `pyserial`，实际导入的却是同名的无关包或本地文件 `serial`。
        fix:
          en: Uninstall `serial` or rename the file, then reinstall `pyserial`.
          zh-Hans: 卸载 `serial` 或给本地文件改名，再重装 `pyserial`。
        when: {module: serial, name: [Serial]}
      - text:
          en: The code needs `PyJWT`, and an unrelated package or a local file named `jwt` is imported in its place.
          zh-Hans: 代码需要的是 `PyJWT`，实际导入的却是同名的无关包或本地文件 `jwt`。
        fix:
          en: Uninstall `jwt` or rename the file, then reinstall `PyJWT`.
          zh-Hans: 卸载 `jwt` 或给本地文件改名，再重装 `PyJWT`。
        when: {module: jwt, name: [encode, decode]}
      - text:
          en: The interface was written for Gradio 3, and Gradio 4 removed this.
          zh-Hans: 界面代码是为 Gradio 3 写的，Gradio 4 移除了这个用法。
        fix:
          en: Install `gradio==3.50.2`.
          zh-Hans: 安装 `gradio==3.50.2`。
        when: {module: gradio, name: [inputs, outputs, Box, Variable]}
      - text:
          en: Old googletrans releases need httpx 0.13, and another package has upgraded it.
          zh-Hans: 旧版 googletrans 需要 httpx 0.13，而它被其他包升级了。
        fix:
          en: Upgrade googletrans, whose API is now async, or give it an environment of its own.
          zh-Hans: 升级 googletrans（新版接口是异步的），或给它单独建一个环境。
        when: {module: httpcore, name: SyncHTTPTransport}
      - text:
          en: NetworkX 3 removed `{name}`.
          zh-Hans: NetworkX 3 移除了 `{name}`。
        fix:
          en: Install `"networkx<3"`.
          zh-Hans: 安装 `"networkx<3"`。
        when: {module: networkx, name: [from_numpy_matrix, to_numpy_matrix, from_scipy_sparse_matrix, to_scipy_sparse_matrix, read_gpickle, write_gpickle]}
      - text:
          en: The TensorBoard module of PyTorch 1.10 and earlier breaks with setuptools 59.6 and later.
          zh-Hans: PyTorch 1.10 及更早版本的 TensorBoard 模块与 setuptools 59.6 及以上不兼容。
        fix:
          en: Install `setuptools==59.5.0`, or upgrade PyTorch.
          zh-Hans: 安装 `setuptools==59.5.0`，或升级 PyTorch。
        when: {module: distutils, name: version, seen: ['tensorboard']}
      - text:
          en: bcrypt 4.1 removed `__about__`, which passlib reads. passlib logs this and goes on, so a failure has another cause.
          zh-Hans: bcrypt 4.1 移除了 passlib 要读取的 `__about__`。passlib 只是记录下来并继续运行，真正的失败另有原因。
        fix:
          en: Install `bcrypt==4.0.1` to be rid of it.
          zh-Hans: 安装 `bcrypt==4.0.1` 即可消除。
        when: {module: bcrypt, name: '__about__'}
      - text:
          en: The code needs `PyMuPDF`, and an unrelated package or a local file named `fitz` is imported in its place.
          zh-Hans: 代码需要的是 `PyMuPDF`，实际导入的却是同名的无关包或本地文件 `fitz`。
        fix:
          en: Uninstall `fitz` or rename the file, then reinstall `PyMuPDF`.
          zh-Hans: 卸载 `fitz` 或给本地文件改名，再重装 `PyMuPDF`。
        when: {module: fitz, name: [open, Document]}
      - text:
          en: The code needs `ffmpeg-python`, and an unrelated package or a local file named `ffmpeg` is imported in its place.
          zh-Hans: 代码需要的是 `ffmpeg-python`，实际导入的却是同名的无关包或本地文件 `ffmpeg`。
        fix:
          en: Uninstall `ffmpeg` or rename the file, then reinstall `ffmpeg-python`.
          zh-Hans: 卸载 `ffmpeg` 或给本地文件改名，再重装 `ffmpeg-python`。
        when: {module: ffmpeg, name: [input, probe, Error]}
      - text:
          en: The code needs `openai-whisper`, and an unrelated package or a local file named `whisper` is imported in its place.
          zh-Hans: 代码需要的是 `openai-whisper`，实际导入的却是同名的无关包或本地文件 `whisper`。
        fix:
          en: Uninstall `whisper` or rename the file, then reinstall `openai-whisper`.
          zh-Hans: 卸载 `whisper` 或给本地文件改名，再重装 `openai-whisper`。
        when: {module: whisper, name: [load_model]}
      - text:
          en: The code needs `pyserial`, and an unrelated package or a local file named `serial` is imported in its place.
          zh-Hans: 代码需要的是 `pyserial`，实际导入的却是同名的无关包或本地文件 `serial`。
        fix:
          en: Uninstall `serial` or rename the file, then reinstall `pyserial`.
          zh-Hans: 卸载 `serial` 或给本地文件改名，再重装 `pyserial`。
        when: {module: serial, name: [Serial]}
      - text:
          en: The code needs `PyJWT`, and an unrelated package or a local file named `jwt` is imported in its place.
          zh-Hans: 代码需要的是 `PyJWT`，实际导入的却是同名的无关包或本地文件 `jwt`。
        fix:
          en: Uninstall `jwt` or rename the file, then reinstall `PyJWT`.
          zh-Hans: 卸载 `jwt` 或给本地文件改名，再重装 `PyJWT`。
        when: {module: jwt, name: [encode, decode]}
      - text:
          en: The interface was written for Gradio 3, and Gradio 4 removed this.
          zh-Hans: 界面代码是为 Gradio 3 写的，Gradio 4 移除了这个用法。
        fix:
          en: Install `gradio==3.50.2`.
          zh-Hans: 安装 `gradio==3.50.2`。
        when: {module: gradio, name: [inputs, outputs, Box, Variable]}
      - text:
          en: 'The installed version of {module|the package} is newer or older than the code expects: `{name}` was removed, renamed or not yet added.'
          zh-Hans: 已安装的依赖（{module|提供它的包}）版本与代码不匹配：`{name}` 已被删除、改名，或者这个版本还没有。
        fix:
          en: Install the version in the project's requirements, or update the code that uses it.
          zh-Hans: 安装项目 requirements 指定的版本，或升级用到它的项目。
      - text:
          en: A local file or folder, or an unrelated package, has the same name and hides the real module.
          zh-Hans: 本地的同名文件、文件夹或另一个同名的包遮住了真正的模块。
        fix:
          en: Print the module's `__file__`, and rename or uninstall what is in the way.
          zh-Hans: 打印该模块的 `__file__`，把冲突的文件改名或卸载冲突的包。
      - text:
          en: The package's installation is broken or incomplete.
          zh-Hans: 这个包安装不完整或已损坏。
        fix:
          en: Uninstall it and install it again.
          zh-Hans: 卸载后重新安装。
    ask: [packages]
    labels: [python]
    examples:
      match:
        - 'AttributeError: module ''ops'' has no attribute ''load_model'''
      no_match:
        - 'AttributeError: ''Config'' object has no attribute ''hidden_size'''
      source: 'reproduced: Python 3.11.7'

  - id: python.unexpected-keyword
    match:
      - 'got an unexpected keyword argument [''"]?(?P<name>\w+)'
      - '''(?P<name>\w+)'' is an invalid keyword argument for'
    role: broad
    confidence: medium
    title:
      en: A function does not accept the argument `{name}`
      zh-Hans: 函数不接受参数 `{name}`
    causes:
      - text:
          en: The interface was written for another major version of Gradio; 4, 5 and 6 each removed arguments.
          zh-Hans: 界面代码是为另一个大版本的 Gradio 写的；4、5、6 都移除过参数。
        fix:
          en: Install the Gradio version in the project's requirements, or one from the time of its last commit.
          zh-Hans: 安装项目 requirements 里的 Gradio 版本，或与其最后一次提交同期的版本。
        when: {seen: ['\b(Blocks\.(queue|launch)|(Chatbot|ChatInterface|Textbox)\.__init__)\(\) got an unexpected|unexpected keyword argument .(_js|concurrency_count|enable_queue|show_copy_button|show_download_button|bubble_full_width).']}
      - text:
          en: The call is written for PaddleOCR 2, and version 3 is installed.
          zh-Hans: 这是 PaddleOCR 2 的调用方式，而安装的是 3。
        fix:
          en: Install `"paddleocr<3"`, or drop `{name}` and read the new result format.
          zh-Hans: 安装 `"paddleocr<3"`，或去掉 `{name}` 并按新格式读取结果。
        when: {name: [cls, det, rec], seen: ['PaddleOCR\.predict\(\) got an']}
      - text:
          en: yapf 0.40.2 removed `verify`, which older MMCV and MMEngine pass.
          zh-Hans: yapf 0.40.2 移除了 `verify`，而旧版 MMCV 和 MMEngine 仍会传它。
        fix:
          en: Install `yapf==0.40.1`.
          zh-Hans: 安装 `yapf==0.40.1`。
        when: {name: verify, seen: ['FormatCode\(\) got an']}
      - text:
          en: '`enable_gqa` needs PyTorch 2.5 or later.'
          zh-Hans: '`enable_gqa` 需要 PyTorch 2.5 及以上版本。'
        fix:
          en: Upgrade PyTorch, or use an older release of the library that passes it, often diffusers.
          zh-Hans: 升级 PyTorch，或把传这个参数的库（多为 diffusers）降级。
        when: {name: enable_gqa}
      - text:
          en: '`processing_class` needs transformers 4.46 and TRL 0.12, or later.'
          zh-Hans: '`processing_class` 需要 transformers 4.46、TRL 0.12 及以上版本。'
        fix:
          en: Upgrade them, or pass `tokenizer` instead.
          zh-Hans: 升级它们，或改为传 `tokenizer`。
        when: {name: processing_class}
      - text:
          en: The trainers of transformers and TRL renamed `tokenizer` to `processing_class`.
          zh-Hans: transformers 和 TRL 的 trainer 把 `tokenizer` 改名为 `processing_class`。
        fix:
          en: Rename the argument, or install the versions that the project pins.
          zh-Hans: 修改参数名，或安装项目指定的版本。
        when: {name: tokenizer, seen: ['Trainer\.__init__\(\) got an']}
      - text:
          en: Newer TRL releases moved `{name}` from the trainer to `SFTConfig`.
          zh-Hans: 新版 TRL 把 `{name}` 从 trainer 移到了 `SFTConfig`。
        fix:
          en: Pass it there; `max_seq_length` is now `max_length`.
          zh-Hans: 改在那里传入；`max_seq_length` 已改名为 `max_length`。
        when: {name: [dataset_text_field, max_seq_length, packing, dataset_num_proc], seen: ['SFTTrainer\.__init__\(\) got an']}
      - text:
          en: The adapter was saved by a newer peft, which wrote `{name}` into its config.
          zh-Hans: 这个适配器是用更新的 peft 保存的，配置里多了 `{name}`。
        fix:
          en: Upgrade `peft`, or delete that key from `adapter_config.json` if it is unset.
          zh-Hans: 升级 `peft`；如果该项没有设值，也可以从 `adapter_config.json` 里删掉。
        when: {name: [eva_config, corda_config, layer_replication, use_dora, use_rslora, loftq_config, megatron_config, lora_bias, trainable_token_indices]}
      - text:
          en: accelerate is too old for this transformers release.
          zh-Hans: accelerate 版本太旧，与当前的 transformers 不匹配。
        fix:
          en: Upgrade `accelerate`.
          zh-Hans: 升级 `accelerate`。
        when: {name: [keep_torch_compile, use_seedable_sampler]}
      - text:
          en: accelerate 1.0 removed `{name}`, which older transformers releases pass.
          zh-Hans: accelerate 1.0 移除了 `{name}`，而旧版 transformers 仍会传它。
        fix:
          en: Install `"accelerate<1"`, or upgrade transformers.
          zh-Hans: 安装 `"accelerate<1"`，或升级 transformers。
        when: {name: [dispatch_batches, even_batches], seen: ['(Accelerator\.|: )__init__\(\) got an unexpected', 'accelerat']}
      - text:
          en: The interface was written for another major version of Gradio; 4, 5 and 6 each removed arguments.
          zh-Hans: 界面代码是为另一个大版本的 Gradio 写的；4、5、6 都移除过参数。
        fix:
          en: Install the Gradio version in the project's requirements, or one from the time of its last commit.
          zh-Hans: 安装项目 requirements 里的 Gradio 版本，或与其最后一次提交同期的版本。
        when: {seen: ['\b(Blocks\.(queue|launch)|(Chatbot|ChatInterface|Textbox)\.__init__)\(\) got an unexpected|unexpected keyword argument .(_js|concurrency_count|enable_queue|show_copy_button|show_download_button|bubble_full_width).']}
      - text:
          en: The call is written for PaddleOCR 2, and version 3 is installed.
          zh-Hans: 这是 PaddleOCR 2 的调用方式，而安装的是 3。
        fix:
          en: Install `"paddleocr<3"`, or drop `{name}` and read the new result format.
          zh-Hans: 安装 `"paddleocr<3"`，或去掉 `{name}` 并按新格式读取结果。
        when: {name: [cls, det, rec], seen: ['PaddleOCR\.predict\(\) got an']}
      - text:
          en: yapf 0.40.2 removed `verify`, which older MMCV and MMEngine pass.
          zh-Hans: yapf 0.40.2 移除了 `verify`，而旧版 MMCV 和 MMEngine 仍会传它。
        fix:
          en: Install `yapf==0.40.1`.
          zh-Hans: 安装 `yapf==0.40.1`。
        when: {name: verify, seen: ['FormatCode\(\) got an']}
      - text:
          en: '`enable_gqa` needs PyTorch 2.5 or later.'
          zh-Hans: '`enable_gqa` 需要 PyTorch 2.5 及以上版本。'
        fix:
          en: Upgrade PyTorch, or use an older release of the library that passes it, often diffusers.
          zh-Hans: 升级 PyTorch，或把传这个参数的库（多为 diffusers）降级。
        when: {name: enable_gqa}
      - text:
          en: '`processing_class` needs transformers 4.46 and TRL 0.12, or later.'
          zh-Hans: '`processing_class` 需要 transformers 4.46、TRL 0.12 及以上版本。'
        fix:
          en: Upgrade them, or pass `tokenizer` instead.
          zh-Hans: 升级它们，或改为传 `tokenizer`。
        when: {name: processing_class}
      - text:
          en: The trainers of transformers and TRL renamed `tokenizer` to `processing_class`.
          zh-Hans: transformers 和 TRL 的 trainer 把 `tokenizer` 改名为 `processing_class`。
        fix:
          en: Rename the argument, or install the versions that the project pins.
          zh-Hans: 修改参数名，或安装项目指定的版本。
        when: {name: tokenizer, seen: ['Trainer\.__init__\(\) got an']}
      - text:
          en: Newer TRL releases moved `{name}` from the trainer to `SFTConfig`.
          zh-Hans: 新版 TRL 把 `{name}` 从 trainer 移到了 `SFTConfig`。
        fix:
          en: Pass it there; `max_seq_length` is now `max_length`.
          zh-Hans: 改在那里传入；`max_seq_length` 已改名为 `max_length`。
        when: {name: [dataset_text_field, max_seq_length, packing, dataset_num_proc], seen: ['SFTTrainer\.__init__\(\) got an']}
      - text:
          en: The adapter was saved by a newer peft, which wrote `{name}` into its config.
          zh-Hans: 这个适配器是用更新的 peft 保存的，配置里多了 `{name}`。
        fix:
          en: Upgrade `peft`, or delete that key from `adapter_config.json` if it is unset.
          zh-Hans: 升级 `peft`；如果该项没有设值，也可以从 `adapter_config.json` 里删掉。
        when: {name: [eva_config, corda_config, layer_replication, use_dora, use_rslora, loftq_config, megatron_config, lora_bias, trainable_token_indices]}
      - text:
          en: accelerate is too old for this transformers release.
          zh-Hans: accelerate 版本太旧，与当前的 transformers 不匹配。
        fix:
          en: Upgrade `accelerate`.
          zh-Hans: 升级 `accelerate`。
        when: {name: [keep_torch_compile, use_seedable_sampler]}
      - text:
          en: accelerate 1.0 removed `{name}`, which older transformers releases pass.
          zh-Hans: accelerate 1.0 移除了 `{name}`，而旧版 transformers 仍会传它。
        fix:
          en: Install `"accelerate<1"`, or upgrade transformers.
          zh-Hans: 安装 `"accelerate<1"`，或升级 transformers。
        when: {name: [dispatch_batches, even_batches], seen: ['(Accelerator\.|: )__init__\(\) got an unexpected', 'accelerat']}
      - text:
          en: Newer Transformers versions renamed `evaluation_strategy`.
          zh-Hans: 新版 Transformers 给 `evaluation_strategy` 改了名。
        fix:
          en: Use `eval_strategy`.
          zh-Hans: 改用 `eval_strategy`。
        when: {name: evaluation_strategy}
      - text:
          en: httpx 0.28 removed `proxies`, which older openai and similar clients still pass.
          zh-Hans: httpx 0.28 移除了 `proxies` 参数，而旧版 openai 等库还在传它。
        fix:
          en: Upgrade that client, or run `python -m pip install "httpx<0.28"`.
          zh-Hans: 升级这个库，或运行 `python -m pip install "httpx<0.28"`。
        when: {name: proxies}
      - text:
          en: The library that defines the function is a newer or older version than its caller expects.
          zh-Hans: 定义这个函数的库，版本比调用方要求的新或旧。
        fix:
          en: Install the version in the project's requirements, or upgrade both sides.
          zh-Hans: 安装项目 requirements 指定的版本，或把两边都升级。
      - text:
          en: '`{name}` comes from a config file or model made for another version, or is misspelt.'
          zh-Hans: '`{name}` 来自其他版本的配置文件或模型，或者拼写有误。'
        fix:
          en: Compare the config with the current sample.
          zh-Hans: 对照最新的示例配置检查。
      - &partial-update
        text:
          en: The project's files or plugins come from different versions, as after a partial update.
          zh-Hans: 项目文件或插件的版本不一致，比如只更新了一部分，或者整合包太旧。
        fix:
          en: Update the project and its plugins together, then reinstall the requirements.
          zh-Hans: 把项目和插件一起更新到最新版，再重新安装依赖。
    ask: [packages]
    labels: [python]
    examples:
      match:
        - 'TypeError: Client.__init__() got an unexpected keyword argument ''proxies'''
      no_match:
        - 'TypeError: forward() missing 1 required positional argument: ''mask'''
      source: 'reproduced: Python 3.11.7'

  - id: python.argument-count
    match:
      - 'missing \d+ required (?:positional|keyword-only) arguments?'
      - 'takes (?:from \d+ to |exactly |at most |at least )?(?:\d+|no) (?:positional )?arguments? (?:but \d+|\(\d+ given)'
      - 'got multiple values for (?:keyword )?argument'
      - '\(\): incompatible (?:function|constructor) arguments'
    role: broad
    confidence: medium
    title:
      en: A function was called with the wrong arguments
      zh-Hans: 函数调用的参数对不上
    causes:
      - text:
          en: Click 8.2 changed `make_metavar`, which breaks Typer before 0.16.
          zh-Hans: Click 8.2 改了 `make_metavar`，0.16 之前的 Typer 因此出错。
        fix:
          en: Upgrade `typer`, or install `"click<8.2"`.
          zh-Hans: 升级 `typer`，或安装 `"click<8.2"`。
        when: {seen: ['make_metavar\(\) (missing|takes)']}
      - text:
          en: The installed `causal-conv1d` is not the version that `mamba-ssm`, or the project's copy of it, was written for.
          zh-Hans: 安装的 `causal-conv1d` 与 `mamba-ssm`（或项目自带的副本）不配套。
        fix:
          en: Install the pair that the project names; code based on Mamba 1.1 needs `causal-conv1d==1.1.1`.
          zh-Hans: 安装项目指定的配套版本；基于 Mamba 1.1 的代码需要 `causal-conv1d==1.1.1`。
        when: {seen: ['causal_conv1d_(fwd|bwd)\(\): incompatible']}
      - text:
          en: The installed `causal-conv1d` is not the version that `mamba-ssm`, or the project's copy of it, was written for.
          zh-Hans: 安装的 `causal-conv1d` 与 `mamba-ssm`（或项目自带的副本）不配套。
        fix:
          en: Install the pair that the project names; code based on Mamba 1.1 needs `causal-conv1d==1.1.1`.
          zh-Hans: 安装项目指定的配套版本；基于 Mamba 1.1 的代码需要 `causal-conv1d==1.1.1`。
        when: {seen: ['causal_conv1d_(fwd|bwd)\(\): incompatible']}
      - text:
          en: PyYAML 6 requires a `Loader` for `yaml.load`.
          zh-Hans: PyYAML 6 要求 `yaml.load` 传入 `Loader`。
        fix:
          en: Use `yaml.safe_load`.
          zh-Hans: 改用 `yaml.safe_load`。
        when: {seen: ['required positional argument: .Loader.']}
      - text:
          en: librosa 0.10 made these arguments keyword-only.
          zh-Hans: librosa 0.10 起这些参数必须按关键字传入。
        fix:
          en: Name them, as in `y=` and `sr=`, or install `librosa==0.9.2`.
          zh-Hans: 写成 `y=`、`sr=` 的形式，或安装 `librosa==0.9.2`。
        when: {seen: ['\b(?:mel|melspectrogram|mfcc|resample|pad_center|stft)\(\) takes [01] positional', librosa]}
      - text:
          en: 'The function''s signature changed: a dependency is another version than its caller expects.'
          zh-Hans: 函数签名变了：依赖的版本和调用方要求的不一致。
        fix:
          en: Install the versions in the project's requirements, and rebuild any compiled extension.
          zh-Hans: 按项目 requirements 安装依赖；有编译扩展的话重新编译。
      - *partial-update
      - *project-bug
    ask: [packages]
    labels: [python]
    examples:
      match:
        - 'TypeError: forward() missing 1 required positional argument: ''mask'''
      no_match:
        - 'TypeError: Client.__init__() got an unexpected keyword argument ''proxies'''
      source: 'reproduced: Python 3.11.7'

  - id: python.protobuf-version
    match:
      - 'Descriptors can ?not (?:not )?be created directly'
      - 'cannot import name ''?(?:builder|runtime_version)''? from ''?google\.protobuf'
      - 'Detected (?:incompatible|mismatched) Protobuf Gencode/Runtime'
      - '''MessageFactory'' object has no attribute ''GetPrototype'''
    explains: [python.import.missing-name]
    title:
      en: The installed protobuf does not fit a package's generated code
      zh-Hans: protobuf 的版本与某个包生成的代码不兼容
    causes:
      - text:
          en: protobuf 6 removed `GetPrototype`.
          zh-Hans: protobuf 6 移除了 `GetPrototype`。
        fix:
          en: Upgrade the package that calls it, or install `"protobuf<6"`.
          zh-Hans: 升级调用它的那个包，或安装 `"protobuf<6"`。
        when: {seen: ['no attribute ''GetPrototype''']}
      - text:
          en: protobuf 4 and later reject code that was generated for old versions.
          zh-Hans: protobuf 4 及以上不再支持旧版本生成的代码。
        fix:
          en: Run `python -m pip install "protobuf==3.20.3"`, or upgrade the package that holds the `_pb2.py` file.
          zh-Hans: 运行 `python -m pip install "protobuf==3.20.3"`，或升级 `_pb2.py` 文件所在的包。
        when: {seen: [be created directly]}
      - text:
          en: The installed protobuf is older than the generated code needs.
          zh-Hans: 已安装的 protobuf 比生成代码要求的版本旧。
        fix:
          en: Upgrade protobuf, or use an older release of the package that holds the `_pb2.py` file.
          zh-Hans: 升级 protobuf，或把 `_pb2.py` 文件所在的包换成旧版本。
        unless: {seen: ['be created directly|no attribute ''GetPrototype''']}
    labels: [python]
    examples:
      match:
        - 'TypeError: Descriptors cannot be created directly.'
        - 'AttributeError: ''MessageFactory'' object has no attribute ''GetPrototype'''
      no_match:
        - 'ImportError: cannot import name ''load_model'' from ''ops'' (/home/user/app/ops/__init__.py)'
      source: 'reproduced: protobuf 7.37.1'

  - id: python.pydantic-version
    match:
      - "BaseSettings'? has been moved to the '?pydantic-settings"
      - '\bPydantic(?:Import|User|SchemaGeneration)Error: \S'
      - 'cannot import name ''?\w+''? from ''?pydantic\b'
      - 'ForwardRef\._evaluate\(\) missing 1 required keyword-only argument'
    explains: [python.import.missing-name]
    title:
      en: The installed pydantic does not fit the code
      zh-Hans: pydantic 的版本与代码不兼容
    causes:
      - text:
          en: pydantic 1 and 2 are incompatible, and the code was written for another version than is installed.
          zh-Hans: pydantic 1 和 2 互不兼容，当前安装的版本不是代码要求的那个。
        fix:
          en: For old code, install `"pydantic<2"`; otherwise upgrade pydantic together with FastAPI, Gradio or whatever uses it.
          zh-Hans: 旧项目请安装 `"pydantic<2"`；否则把 pydantic 和用到它的 FastAPI、Gradio 等一起升级。
    labels: [python]
    examples:
      match:
        - 'pydantic.errors.PydanticImportError: `BaseSettings` has been moved to the `pydantic-settings` package.'
      no_match:
        - 'ImportError: cannot import name ''load_model'' from ''ops'' (/home/user/app/ops/__init__.py)'
      source: 'reproduced: pydantic 2.14'

  - id: python.openai-version
    match:
      - 'You tried to access openai\.\w+, but this is no longer supported|APIRemovedInV1|module ''openai'' has no attribute ''(?:error|OpenAI|ChatCompletion|chat)''|cannot import name ''(?:Async|Azure)?OpenAI'' from ''openai''|No module named ''openai\.(?:error|embeddings_utils)'''
    explains: [python.import.missing-name, python.import.missing-submodule]
    title:
      en: The code is for another major version of `openai`
      zh-Hans: 代码对应的是另一个大版本的 `openai`
    causes:
      - text:
          en: Version 1.0 replaced `openai.ChatCompletion` and `openai.error` with the `OpenAI` client.
          zh-Hans: 1.0 版用 `OpenAI` 客户端取代了 `openai.ChatCompletion` 和 `openai.error`。
        fix:
          en: For old code install `openai==0.28`; for new code, upgrade `openai`.
          zh-Hans: 旧代码请安装 `openai==0.28`，新代码请升级 `openai`。
    labels: [python]
    examples:
      match:
        - |
          openai.lib._old_api.APIRemovedInV1:
          
          You tried to access openai.ChatCompletion, but this is no longer supported in openai>=1.0.0
      no_match:
        - 'from openai import OpenAI'
      source: 'reproduced: openai 3.76.1'

  - id: python.other-bytecode
    match:
      - 'bad marshal data \(|(?:ImportError|RuntimeError): Bad magic number in|SystemError: unknown opcode'
      - 'Module use of python\d+\.dll conflicts with this version of Python|Python version mismatch: module was compiled for Python|PY_SSIZE_T_CLEAN macro must be defined|ImportError: .*undefined symbol: (?-i:_?Py[A-Z_]\w+)'
    explains: [native.loader.undefined-symbol, python.import.dll-load]
    catch_all: true
    confidence: medium
    title:
      en: Compiled code is for another Python version
      zh-Hans: 编译产物与当前 Python 版本不匹配
    causes:
      - text:
          en: A `.pyc` file is stale or damaged.
          zh-Hans: '`.pyc` 文件过期或已损坏。'
        fix:
          en: Delete the `__pycache__` folders, and reinstall the package in the traceback.
          zh-Hans: 删除 `__pycache__` 目录，并重装 traceback 里的那个包。
        when: {seen: [bad marshal data|Bad magic number]}
      - text:
          en: An extension, packaged program or saved model was made for another Python version.
          zh-Hans: 扩展模块、打包程序或保存的模型是为另一个 Python 版本生成的。
        fix:
          en: Use that version, or upgrade or rebuild the package with this one.
          zh-Hans: 改用那个版本，或在当前版本下升级、重新编译该包。
    labels: [python]
    examples:
      match:
        - 'ValueError: bad marshal data (unknown type code)'
        - 'ImportError: /app/ext.so: undefined symbol: _PyGen_Send'
      no_match:
        - 'Bad magic number in super-block'
      source: 'reproduced: Python 3.11.7'
