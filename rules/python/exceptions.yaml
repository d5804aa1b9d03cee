rules:
  - id: python.type
    match:
      - '\b(?-i:TypeError): ?(?:unsupported operand|can only|(?-i:can''t|cannot (?:use|convert|concat))|''[\w.<>=]+'' (?:object|not supported)|object of type|\w+ indices must|unhashable|a bytes-like|expected |argument|[\w.]+\(\) |must be|not all arguments|not enough arguments|bad operand|sequence item|write\(\))'
      - 'TypeError: Can''t instantiate abstract class'
      - 'TypeError: (?:ufunc ''\w+'' (?:not supported|did not contain)|No loop matching the specified signature|TextEncodeInput must be|not a string$)'
    ignore:
      - 'NoneType|unexpected keyword argument|required (?:positional|keyword-only) argument|arguments? (?:but \d|\(\d+ given)|got multiple values|incompatible \w+ arguments'
    role: broad
    confidence: medium
    title: &wrong-type
      en: A value has another type than the code expects
      zh-Hans: 值的类型不符合代码的要求
    causes: &wrong-type-causes
      - text:
          en: Starlette 1.0 takes the request as the first argument of `TemplateResponse`; older code, Gradio 3 and 4 included, passes the name first.
          zh-Hans: Starlette 1.0 的 `TemplateResponse` 第一个参数是 request，而旧代码（包括 Gradio 3 和 4）先传模板名。
        fix:
          en: Install `"starlette<1"`, or pass the request first.
          zh-Hans: 安装 `"starlette<1"`，或把 request 放在第一个参数。
        when: {seen: ['unhashable type: ''dict''', 'TemplateResponse|starlette.templating']}
      - text:
          en: PyTorch does not fit the installed NumPy, or two NumPy installs are mixed, as by conda and pip.
          zh-Hans: PyTorch 与当前的 NumPy 不匹配，或环境里混装了两份 NumPy（如 conda 和 pip 各一份）。
        fix:
          en: Uninstall NumPy until none is left, then install it once; PyTorch before 2.3 needs `"numpy<2"`.
          zh-Hans: 反复卸载 NumPy 直到卸干净，再装一次；2.3 之前的 PyTorch 需要 `"numpy<2"`。
        when: {seen: ['expected np\.ndarray \(got numpy\.ndarray\)']}
      - text:
          en: Bytes and text are mixed, as in code that was written for Python 2.
          zh-Hans: 混用了 bytes 和字符串，常见于为 Python 2 写的代码。
        fix:
          en: Update the project, or add `.encode()` or `.decode()` at that line.
          zh-Hans: 更新项目，或在该行加上 `.encode()` 或 `.decode()`。
        when: {seen: ['bytes-like object is required, not .str|string pattern on a bytes-like|must be str, not bytes|concat str to bytes']}
      - &site-changed
        text:
          en: The website or API returned an error or a changed response, as after an expired login or a rate limit.
          zh-Hans: 网站或接口返回了错误，或者返回格式变了，比如 Cookie 过期、被风控或接口改版。
        fix:
          en: Renew the login, cookie or key, update the project, and look at the raw response.
          zh-Hans: 更新 Cookie 或密钥，升级项目，并查看接口的原始返回内容。
        when: {seen: ['\bcookies?\b|\.json\(\)\[|soup\.|\.xpath\(|spider|crawler|scraper|爬取|爬虫']}
      - &dependency-version
        text:
          en: The installed version of {raised_in|a dependency} may be newer or older than this code was written for, with an incompatible API change.
          zh-Hans: "{raised_in|某个依赖包}的版本可能比项目要求的新或旧，接口不兼容。"
        fix:
          en: Upgrade or downgrade it to the version in the project's requirements, in a fresh virtual environment.
          zh-Hans: 新建虚拟环境，按项目 requirements 里的版本安装。
      - &bad-input
        text:
          en: An input file, argument or config value is not in the form that the code expects.
          zh-Hans: 输入文件、参数或配置项的格式不符合代码的要求。
        fix:
          en: Try the project's sample input and default config, then compare yours with them.
          zh-Hans: 先用项目自带的示例和默认配置运行，再和自己的对比。
      - &project-bug
        text:
          en: It may be a bug in the project that a newer release has fixed.
          zh-Hans: 也可能是项目自身的 bug，新版本或许已经修复。
        fix:
          en: Upgrade to the latest version; if it still fails, post the input and settings that trigger it.
          zh-Hans: 更新到最新版本；如果仍然报错，请贴出能复现的输入和配置。
    labels: [python]
    examples:
      match:
        - 'TypeError: unsupported operand type(s) for +: ''int'' and ''str'''
        - 'TypeError: string indices must be integers, not ''str'''
      no_match:
        - 'TypeError: Cannot read properties of undefined (reading ''map'')'
      source: 'reproduced: Python 3.11.7'

  # JavaScript has a TypeError too, so a message that is not Python's own needs a sign of Python.
  - id: python.type-from-library
    match: ['\b(?-i:TypeError): ?\S']
    when: {seen: ['\.py\b|\bpython|<class ']}
    unless: {seen: ['\.[cm]?[jt]sx?:\d|\buncaught\b']}
    role: broad
    confidence: low
    title: *wrong-type
    causes: *wrong-type-causes
    labels: [python]
    examples:
      match:
        - |
          File "<string>", line 2, in <module>
          File "/usr/lib/python3.11/fractions.py", line 153, in __new__
          TypeError: both arguments should be Rational instances
      no_match: ['TypeError: Cannot convert a Symbol value to a string']
      source: 'reproduced: Python 3.11.7'

  - id: python.value
    match:
      - '\bValueError: ?\S'
      - '\bmath domain error'
    ignore:
      - 'values? to unpack|invalid literal for|could not convert string|does not match format|isoformat string|empty sequence|argument is empty|empty range|Sample larger|cannot convert float'
    role: broad
    confidence: medium
    title:
      en: The code rejected a value
      zh-Hans: 某个值不合法
    causes:
      - text:
          en: NumPy's default integer for random numbers has 32 bits on Windows.
          zh-Hans: 在 Windows 上，NumPy 随机数的默认整数类型是 32 位。
        fix:
          en: Pass `dtype=np.int64` to `randint`, or set a fixed seed in the app.
          zh-Hans: 给 `randint` 传入 `dtype=np.int64`，或在应用里指定固定的种子。
        when: {seen: ['high is out of bounds for int32']}
      - text:
          en: The data set, or its cache, was written by datasets 4, and an older version is reading it.
          zh-Hans: 数据集或它的缓存是 datasets 4 写的，而读取它的是旧版本。
        fix:
          en: Upgrade `datasets`, or delete this data set's cache.
          zh-Hans: 升级 `datasets`，或删除该数据集的缓存。
        when: {seen: ['Feature type ''List'' not found']}
      - text:
          en: Python cannot wait on more than about 60 worker processes on Windows.
          zh-Hans: 在 Windows 上，Python 最多只能等待约 60 个工作进程。
        fix:
          en: Use 60 workers or fewer.
          zh-Hans: 把进程数限制在 60 以内。
        when: {seen: [need at most 63 handles|max_workers must be <= 61]}
      - text:
          en: bcrypt 5 rejects long passwords, which breaks passlib's self-test too.
          zh-Hans: bcrypt 5 会拒绝过长的密码，passlib 的自检也因此失败。
        fix:
          en: With passlib, install `"bcrypt<5"`.
          zh-Hans: 如果使用 passlib，请安装 `"bcrypt<5"`。
        when: {seen: [password cannot be longer than 72 bytes]}
      - *bad-input
      - *dependency-version
      - *project-bug
    labels: [python]
    examples:
      match:
        - 'ValueError: ''cat'' is not in list'
      no_match:
        - 'except ValueError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.runtime
    match:
      - '\b(?-i:RuntimeError): ?\S'
    role: broad
    confidence: medium
    title:
      en: The program stopped with a `RuntimeError`
      zh-Hans: 程序抛出了 `RuntimeError`
    causes:
      - text:
          en: 'LLaMA-Factory dropped every sample: the columns do not match `dataset_info.json`, or pre-training text is shorter in all than `cutoff_len`.'
          zh-Hans: LLaMA-Factory 丢弃了全部样本：字段与 `dataset_info.json` 不对应，或预训练文本的总长度不足 `cutoff_len`。
        fix:
          en: Check the data set's `formatting` and `columns` against the stage; add text, or lower `cutoff_len`.
          zh-Hans: 核对数据集的 `formatting`、`columns` 是否符合训练阶段；增加数据，或调小 `cutoff_len`。
        when: {seen: ['Cannot find valid samples']}
      - text:
          en: Python uses the system's SQLite, which is too old on distributions such as Ubuntu 20.04 and Debian 11.
          zh-Hans: Python 用的是系统的 SQLite，在 Ubuntu 20.04、Debian 11 等发行版上版本太旧。
        fix:
          en: Use a newer image or conda's Python, or put `pysqlite3-binary` in the place of `sqlite3` before the import.
          zh-Hans: 换用更新的镜像或 conda 的 Python，或在导入前用 `pysqlite3-binary` 替换 `sqlite3`。
        when: {seen: ['unsupported version of sqlite3']}
      - text:
          en: The start method was already set, by an import or because a worker ran the script again.
          zh-Hans: 启动方式已经设置过了：可能是某个导入的包设置的，或子进程重新执行了脚本。
        fix:
          en: Call `set_start_method` once, under the main guard, or use `get_context`.
          zh-Hans: 只在 main 保护块里调用一次 `set_start_method`，或改用 `get_context`。
        when: {seen: [context has already been set]}
      - text:
          en: A collection was changed while a loop or another thread was reading it.
          zh-Hans: 遍历容器的同时，循环体或其他线程修改了它。
        fix:
          en: Update the project, or loop over a copy such as `list(d)`.
          zh-Hans: 更新项目，或改为遍历副本，如 `list(d)`。
        when: {seen: [(changed size|mutated|keys changed) during iteration]}
      - *dependency-version
      - *bad-input
      - *project-bug
    labels: [python]
    examples:
      match:
        - 'RuntimeError: dictionary changed size during iteration'
      no_match:
        - 'except RuntimeError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.assertion
    match:
      - '(?:^|: )(?-i:AssertionError)$'
      - '\b(?-i:AssertionError): ?\S'
    ignore:
      - 'java\.lang\.|ERR_ASSERTION'
    role: broad
    confidence: medium
    title:
      en: One of the program's own checks failed
      zh-Hans: 程序自己的断言检查没有通过
    note:
      en: The `assert` line in the traceback's last frame shows what was expected.
      zh-Hans: traceback 最后一帧的 `assert` 语句写明了需要满足的条件。
    causes:
      - text:
          en: 'InsightFace found no model in the pack''s folder: the download failed, or it unpacked one level too deep, as `antelopev2` does.'
          zh-Hans: InsightFace 在模型目录里没找到模型：下载失败，或解压后多套了一层目录（`antelopev2` 常见）。
        fix:
          en: Put the `.onnx` files directly in the pack's folder under `models`.
          zh-Hans: 把 `.onnx` 文件直接放到 `models` 下该模型包的目录里。
        when: {seen: ['assert ''detection'' in self\.models']}
      - text:
          en: A pool or Celery worker tried to start processes of its own.
          zh-Hans: 进程池或 Celery 的 worker 又试图创建子进程。
        fix:
          en: Use threads, or turn off the inner workers, as with `num_workers=0`.
          zh-Hans: 改用线程，或关闭内层的多进程，例如设置 `num_workers=0`。
        when: {seen: [daemonic processes are not allowed]}
      - text:
          en: A path, input size or config value does not meet that condition.
          zh-Hans: 路径、输入尺寸或配置项不满足这个条件。
        fix:
          en: Print the values in the condition, and compare them with the project's sample data and config.
          zh-Hans: 打印条件里的各个值，和项目的示例数据、配置对比。
      - *dependency-version
      - *project-bug
    labels: [python]
    examples:
      match:
        - AssertionError
      no_match:
        - 'except AssertionError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.not-implemented
    match:
      - '(?:^|: )NotImplementedError$'
      - '\b(?-i:NotImplementedError): ?\S'
    ignore:
      - 'kotlin\.'
    role: broad
    confidence: medium
    title:
      en: The code does not support this case
      zh-Hans: 代码不支持这种用法
    causes:
      - text:
          en: asyncio's selector event loop cannot start subprocesses on Windows.
          zh-Hans: Windows 上 asyncio 的 Selector 事件循环不支持子进程。
        fix:
          en: Run outside a notebook and without auto-reload, or use the Proactor event loop.
          zh-Hans: 不要在 notebook 或自动重载模式下运行，或改用 Proactor 事件循环。
        when: {seen: [_make_subprocess_transport]}
      - text:
          en: The chosen option, model, format, device or operating system is not supported.
          zh-Hans: 所选的选项、模型、格式、设备或操作系统不受支持。
        fix:
          en: Check its spelling against the supported values, and update the project.
          zh-Hans: 对照支持列表检查拼写，并更新项目。
      - *dependency-version
    labels: [python]
    examples:
      match:
        - NotImplementedError
      no_match:
        - raise NotImplementedError
      source: 'reproduced: Python 3.11.7'

  - id: python.recursion
    match:
      - 'maximum recursion depth exceeded'
      - '\bRecursionError: ?\S'
    role: broad
    confidence: medium
    title:
      en: A function called itself too many times
      zh-Hans: 递归层数超过了上限
    causes:
      - text:
          en: Code calls itself without end, often through a retry that always fails, or a patch applied twice by incompatible packages.
          zh-Hans: 代码陷入了无限递归，常见于一直失败的重试，或互不兼容的包重复打补丁。
        fix:
          en: Find the frames that repeat, and update or disable that package or plugin.
          zh-Hans: 找到 traceback 里重复的帧，升级或停用对应的包、插件。
      - text:
          en: The input is very large or deeply nested.
          zh-Hans: 输入太大或嵌套太深。
        fix:
          en: Try a smaller input, or raise the limit with `sys.setrecursionlimit(5000)`.
          zh-Hans: 换小一点的输入，或用 `sys.setrecursionlimit(5000)` 调高上限。
    labels: [python]
    examples:
      match:
        - 'RecursionError: maximum recursion depth exceeded'
      no_match:
        - sys.setrecursionlimit(5000)
      source: 'reproduced: Python 3.11.7'

  - id: python.overflow
    match:
      - '\bOverflowError: ?\S'
      - 'cannot convert float (?:NaN|infinity) to integer'
    role: broad
    confidence: medium
    title:
      en: A number is out of range or not finite
      zh-Hans: 数值超出范围，或是 NaN、inf
    causes:
      - text:
          en: The value is too large for its integer type, such as a C `long`, which is 32 bits on Windows.
          zh-Hans: 数值超出了整数类型的范围，比如 Windows 上 C 的 `long` 只有 32 位。
        fix:
          en: Use a smaller value or a 64-bit type.
          zh-Hans: 改用更小的值或 64 位类型。
        when: {seen: [too (large|big) to convert|greater than maximum]}
      - text:
          en: A calculation gave NaN, infinity or a huge value, from empty or invalid input or from training that diverged.
          zh-Hans: 输入为空、含有无效值或训练发散，算出了 NaN、inf 或极大的数。
        fix:
          en: Check the input for missing values; in training, lower the learning rate.
          zh-Hans: 检查输入是否有缺失值；如果是训练，调低学习率。
      - *dependency-version
    labels: [python]
    examples:
      match:
        - 'OverflowError: math range error'
        - 'ValueError: cannot convert float NaN to integer'
      no_match:
        - 'RuntimeWarning: overflow encountered in exp'
      source: 'reproduced: Python 3.11.7'

  - id: python.memory
    match:
      - '(?:^|: )(?-i:MemoryError)(?:$|: )'
    confidence: medium
    title:
      en: Python ran out of RAM
      zh-Hans: Python 内存不足
    causes:
      - text:
          en: The data or model does not fit in the free memory.
          zh-Hans: 数据或模型太大，可用内存放不下。
        fix:
          en: Use a smaller input, batch or number of workers, or add swap (the page file on Windows).
          zh-Hans: 减小输入、batch size 或进程数，或者增大 swap（Windows 上是虚拟内存）。
      - text:
          en: A 32-bit Python can use only 2 to 4 GB.
          zh-Hans: 32 位 Python 最多只能用 2 到 4 GB 内存。
        fix:
          en: Install 64-bit Python.
          zh-Hans: 换成 64 位 Python。
        unless: {os: [linux, macos]}
        when: {seen: ['Python3\d+-32|32 bit \(Intel\)']}
    ask: [memory]
    labels: [python]
    examples:
      match:
        - MemoryError
      no_match:
        - 'java.lang.OutOfMemoryError: Java heap space'
      source: 'reproduced: Python 3.11.7'

  - id: python.stop-iteration
    match:
      - '(?:^|: )(?-i:StopIteration)(?:$|: )'
      - '(?:generator|coroutine) raised StopIteration'
    role: broad
    confidence: medium
    title:
      en: An iterator had no items left
      zh-Hans: 迭代器里没有可取的元素
    causes:
      - text:
          en: The code was written before Python 3.7, when a generator could end by raising `StopIteration`.
          zh-Hans: 代码是 Python 3.7 之前的写法，靠抛出 `StopIteration` 结束生成器。
        fix:
          en: Upgrade the package in the last frame.
          zh-Hans: 升级最后一帧所在的包。
        when: {seen: [generator raised StopIteration]}
      - text:
          en: '`next(self.parameters())` finds nothing inside `DataParallel` since PyTorch 1.5.'
          zh-Hans: PyTorch 1.5 起，在 `DataParallel` 里调用 `next(self.parameters())` 取不到参数。
        fix:
          en: Use one GPU, or `DistributedDataParallel`.
          zh-Hans: 改用单卡或 `DistributedDataParallel`。
        when: {seen: [StopIteration in replica]}
      - text:
          en: No data was found, because the path is wrong, the folder is empty or its layout or file format differs.
          zh-Hans: 没有读到数据：路径不对、目录为空，或者目录结构、文件格式不符合要求。
        fix:
          en: Check the data path against the README, and print how many items were loaded.
          zh-Hans: 对照 README 检查数据路径，并打印实际读到的数量。
      - *project-bug
    labels: [python]
    examples:
      match:
        - StopIteration
      no_match:
        - 'except StopIteration:'
      source: 'reproduced: Python 3.11.7'

  - id: python.os
    match:
      - '\b(?:OSError|IOError|WindowsError): ?\S'
    role: broad
    confidence: medium
    title:
      en: A file or system operation failed
      zh-Hans: 文件或系统操作失败
    causes:
      - text:
          en: WeasyPrint needs the Pango and GLib libraries, which pip does not install.
          zh-Hans: WeasyPrint 需要 Pango 和 GLib 库，pip 不会安装它们。
        fix:
          en: Install Pango with the system's package manager; on Windows use MSYS2, and set `WEASYPRINT_DLL_DIRECTORIES`.
          zh-Hans: 用系统的包管理器安装 Pango；Windows 上通过 MSYS2 安装，并设置 `WEASYPRINT_DLL_DIRECTORIES`。
        when: {seen: ['cannot load library ''(lib)?(gobject-2|pango-1)', 'weasyprint']}
      - text:
          en: '`pyproject.toml` names a readme that is not there, as in a Docker build that has not yet copied it.'
          zh-Hans: '`pyproject.toml` 里指定的 readme 文件不存在，例如 Docker 构建时还没复制它。'
        fix:
          en: Create or copy the file before installing, or remove the `readme` line.
          zh-Hans: 安装前先创建或复制该文件，或删掉 `readme` 这一行。
        when: {seen: ['Readme file does not exist']}
      - text:
          en: 'The path is not valid: it is too long, or has a character such as `:`, `?` or an unescaped backslash.'
          zh-Hans: 路径不合法：太长，或含有 `:`、`?`、未转义的反斜杠等字符。
        fix:
          en: Use a short, plain path with forward slashes.
          zh-Hans: 换成简短、不含特殊字符的路径，并使用正斜杠。
        when: {seen: ['Errno 22\] Invalid argument: |WinError 123\]']}
      - text:
          en: A file, library or device that the program needs is missing, damaged or in use.
          zh-Hans: 程序需要的文件、库或设备不存在、已损坏或被占用。
        fix:
          en: Check the one that the message or the last frame names.
          zh-Hans: 检查报错或最后一帧里提到的那一个。
      - *dependency-version
    labels: [python]
    examples:
      match:
        - 'OSError: [Errno 22] Invalid argument: ''.'''
      no_match:
        - 'except OSError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.exception
    match:
      - '(?:^|: )(?-i:Exception): \S'
    when: {seen: ['Traceback \(most recent call last\)|File ".*\.py", line \d']}
    role: broad
    confidence: low
    title:
      en: The program raised an error of its own
      zh-Hans: 程序主动抛出了异常
    causes:
      - *site-changed
      - *bad-input
      - *project-bug
    labels: [python]
    examples:
      match:
        - |
          Traceback (most recent call last):
            File "/home/user/app/main.py", line 1, in <module>
              raise Exception("login failed")
          Exception: login failed
      no_match:
        - 'except Exception:'
      source: 'reproduced: Python 3.11.7'

  - id: python.arguments
    match:
      - '\S: error: (?:unrecognized arguments:|the following arguments are required:|argument \S+: (?:invalid|expected))'
    confidence: medium
    catch_all: true
    title:
      en: The command line was rejected
      zh-Hans: 命令行参数有误
    causes:
      - text:
          en: PyTorch 2's launcher passes `--local-rank`, and the script knows only `--local_rank`.
          zh-Hans: PyTorch 2 的启动器传的是 `--local-rank`，而脚本只认 `--local_rank`。
        fix:
          en: Add `--local-rank` to the script's arguments, or use `torchrun` and read `LOCAL_RANK`.
          zh-Hans: 给脚本加上 `--local-rank` 参数，或改用 `torchrun` 并读取 `LOCAL_RANK`。
        when: {seen: ['unrecognized arguments:.*--local.rank']}
      - text:
          en: The script is reading the notebook kernel's own arguments.
          zh-Hans: 脚本读到了 notebook 内核自己的参数。
        fix:
          en: Run it from a terminal, or call `parse_args([])`.
          zh-Hans: 改在终端运行，或写成 `parse_args([])`。
        when: {seen: [ipykernel_launcher|colab_kernel_launcher]}
      - text:
          en: A required argument is missing or misspelt, or a path with spaces is not quoted.
          zh-Hans: 必填参数没传或拼写有误，或者带空格的路径没加引号。
        fix:
          en: Compare the command with the output of `--help`.
          zh-Hans: 对照 `--help` 的输出检查命令。
      - text:
          en: The command comes from instructions for another version.
          zh-Hans: 这条命令来自其他版本的文档或教程。
        fix:
          en: Update the project and follow its current README.
          zh-Hans: 更新项目，并以最新的 README 为准。
    labels: [python]
    examples:
      match:
        - 'train.py: error: unrecognized arguments: --local-rank=0'
      no_match:
        - 'usage: train.py [-h] [--local_rank LOCAL_RANK]'
      source: 'reproduced: Python 3.11.7'

  - id: python.no-input
    match:
      - 'EOF when reading a line'
    title:
      en: The program asked for input and has no terminal
      zh-Hans: 程序需要输入，但没有可交互的终端
    causes:
      - text:
          en: It runs without standard input, as in Docker, a service, cron or a subprocess.
          zh-Hans: 程序运行在 Docker、后台服务、定时任务或子进程里，没有标准输入。
        fix:
          en: Run it in a terminal (`docker run -it`), or give the answer in its config or arguments.
          zh-Hans: 在终端里运行（Docker 加 `-it`），或通过配置、参数提供所需的内容。
    labels: [python]
    examples:
      match:
        - 'EOFError: EOF when reading a line'
      no_match:
        - 'EOFError: Ran out of input'
      source: 'reproduced: Python 3.11.7'
