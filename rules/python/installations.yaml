rules:
  - id: python.import.removed-module
    match:
      - 'No module named [''"]?(?P<module>distutils|imp|asyncore|asynchat|cgi|audioop|pyaudioop|imghdr|telnetlib|pipes|aifc|lib2to3)(?:\.\w+)?(?:[''"]|$)'
    explains: [python.import.missing-module, python.import.missing-submodule]
    title:
      en: '`{module}` is no longer part of Python'
      zh-Hans: 新版 Python 已移除 `{module}`
    causes:
      - text:
          en: Python 3.12 removed `distutils`; setuptools has a replacement.
          zh-Hans: Python 3.12 移除了 `distutils`，setuptools 里带有替代实现。
        fix:
          en: Run `python -m pip install -U setuptools`; on an older Debian or Ubuntu Python, install `python3-distutils`.
          zh-Hans: 运行 `python -m pip install -U setuptools`；Debian/Ubuntu 自带的旧版 Python 则安装 `python3-distutils`。
        when: {module: distutils}
      - text:
          en: Python 3.13 removed `audioop`, which pydub and others import.
          zh-Hans: Python 3.13 移除了 `audioop`，而 pydub 等库还在用它。
        fix:
          en: Run `python -m pip install audioop-lts`.
          zh-Hans: 运行 `python -m pip install audioop-lts`。
        when: {module: [audioop, pyaudioop]}
      - text:
          en: The code imports a standard module that was removed in Python 3.12 or 3.13.
          zh-Hans: 代码导入的标准库模块已在 Python 3.12 或 3.13 中移除。
        fix:
          en: Upgrade the package that imports it, or use Python 3.11.
          zh-Hans: 升级导入它的那个包，或改用 Python 3.11。
    labels: [python]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''distutils'''
      no_match:
        - 'ModuleNotFoundError: No module named ''importlib_metadata'''
      source: 'reproduced: Python 3.12.1'

  - id: python.import.pkg-resources
    match:
      - 'No module named [''"]?pkg_resources\b'
      - "cannot import name '?packaging'? from '?pkg_resources"
    explains: [python.import.missing-module, python.import.missing-submodule, python.import.missing-name, pip.build-isolation]
    title:
      en: The code needs `pkg_resources` from an older setuptools
      zh-Hans: 代码依赖旧版 setuptools 里的 `pkg_resources`
    causes:
      - text:
          en: setuptools 70 dropped `pkg_resources.packaging`.
          zh-Hans: setuptools 70 去掉了 `pkg_resources.packaging`。
        fix:
          en: Run `python -m pip install "setuptools<70"`.
          zh-Hans: 运行 `python -m pip install "setuptools<70"`。
        when: {seen: ['cannot import name .?packaging']}
      - text:
          en: setuptools is not installed (Python 3.12 environments omit it), or is a new version that removed `pkg_resources`.
          zh-Hans: 没有安装 setuptools（Python 3.12 起虚拟环境不再自带），或者版本太新，已移除 `pkg_resources`。
        fix:
          en: Run `python -m pip install "setuptools<81"`; if the error comes during an install, repeat it with `--no-build-isolation`.
          zh-Hans: 运行 `python -m pip install "setuptools<81"`；如果是安装时报错，再加 `--no-build-isolation` 重装。
        unless: {seen: ['cannot import name .?packaging']}
    labels: [python]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''pkg_resources'''
      no_match:
        - 'UserWarning: pkg_resources is deprecated as an API.'
      source: 'reproduced: Python 3.12.1'

  - id: python.import.incomplete-python
    match:
      - 'No module named [''"]?(?:_ssl|_sqlite3|_bz2|_lzma|_ctypes|_?tkinter)\b'
      - 'ssl module (?:in Python )?is not available'
    explains: [python.import.missing-module, network.request-failed, pip.no-distribution]
    title:
      en: This Python lacks a part of its standard library
      zh-Hans: 当前 Python 缺少部分标准库
    causes:
      - text:
          en: Tk is packaged apart from Python, and pip cannot install it.
          zh-Hans: Tk 需要单独安装，pip 装不了。
        fix:
          en: Install `python3-tk` (Debian, Ubuntu) or `python-tk` (Homebrew).
          zh-Hans: 安装 `python3-tk`（Debian/Ubuntu）或 `python-tk`（Homebrew）。
        when: {seen: ['named .?_?tkinter']}
      - text:
          en: Python was compiled, as pyenv does, without that library's development headers.
          zh-Hans: 编译 Python（比如用 pyenv）时缺少对应库的开发包。
        fix:
          en: Install them (`libssl-dev`, `libsqlite3-dev`, `libbz2-dev`, `liblzma-dev`, `libffi-dev`, `tk-dev`), then reinstall Python.
          zh-Hans: 安装 `libssl-dev`、`libsqlite3-dev`、`libbz2-dev`、`liblzma-dev`、`libffi-dev`、`tk-dev` 后重装 Python。
        unless: {os: windows}
      - text:
          en: An embedded Python, or a conda environment that is not activated, lacks the library.
          zh-Hans: 用的是嵌入式 Python，或 conda 环境没有激活，因而找不到这个库。
        fix:
          en: Activate the environment, or use a full Python installation.
          zh-Hans: 先激活环境，或换用完整安装的 Python。
    labels: [python]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''_sqlite3'''
      no_match:
        - 'ModuleNotFoundError: No module named ''pysqlite3'''
      source: 'report: https://github.com/mxmlnkn/ratarmount/issues/30'

  - id: python.import.other-platform
    match:
      - "No module named ['\"]?(?:fcntl|termios|pwd|grp|resource|_curses|msvcrt|winreg|winsound)(?:['\"]|$)"
      - "module '(?:os|signal|socket|ctypes)' has no attribute '(?:fork|gete?uid|setsid|killpg|uname|SIGALRM|SIGKILL|SIGHUP|SIGUSR1|AF_UNIX|windll|startfile)'"
      - "cannot find context for 'fork"
    explains: [python.import.missing-module, python.module-attribute]
    title:
      en: The code uses a feature of another operating system
      zh-Hans: 代码用到了其他操作系统才有的功能
    causes:
      - text:
          en: This part of Python exists only on Linux and macOS, so the code does not support Windows and pip cannot add it.
          zh-Hans: 这个功能只有 Linux 和 macOS 才有，这段代码不支持 Windows，pip 也装不了。
        fix:
          en: Run it in WSL or Docker, or look for a newer release that supports Windows.
          zh-Hans: 改在 WSL 或 Docker 里运行，或看看新版本是否已支持 Windows。
        unless: {seen: ['(named|attribute) .?(msvcrt|winreg|winsound|windll|startfile)']}
      - text:
          en: This part of Python exists only on Windows.
          zh-Hans: 这个功能只有 Windows 才有。
        fix:
          en: Run it on Windows, or look for a release that supports your system.
          zh-Hans: 在 Windows 上运行，或换用支持当前系统的版本。
        when: {seen: ['(named|attribute) .?(msvcrt|winreg|winsound|windll|startfile)']}
    ask: [os]
    labels: [python]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''fcntl'''
        - 'ModuleNotFoundError: No module named ''msvcrt'''
      no_match:
        - 'ModuleNotFoundError: No module named ''resources'''
      source: 'report: https://github.com/Mebus/restatic/issues/1'

  - id: python.import.dll-load
    match:
      - 'DLL load failed'
    confidence: medium
    title:
      en: Windows could not load a package's DLL
      zh-Hans: Windows 无法加载某个包的 DLL
    causes:
      - text:
          en: The package's CUDA or cuDNN DLLs are missing from `PATH`, or are another version than it was built for.
          zh-Hans: 这个包需要的 CUDA 或 cuDNN DLL 不在 `PATH` 里，或版本不匹配。
        fix:
          en: Install the build that matches your CUDA and PyTorch versions.
          zh-Hans: 安装与当前 CUDA、PyTorch 版本对应的构建。
        when: {seen: ['cudart64|cudnn64|tensorflow.gpu|flash_attn|importing (_C|_ext)\b']}
      - text:
          en: The Microsoft Visual C++ runtime is missing or old.
          zh-Hans: 缺少 Microsoft Visual C++ 运行库，或版本太旧。
        fix:
          en: Install the latest Visual C++ Redistributable (x64).
          zh-Hans: 安装最新的 Visual C++ Redistributable（x64）。
      - text:
          en: The package was built for another version of Python or of a dependency, or pip and conda copies conflict.
          zh-Hans: 这个包与当前 Python 或其他依赖的版本不匹配，或者 pip 和 conda 混装产生了冲突。
        fix:
          en: Reinstall it in a fresh 64-bit environment, at the version that the project names.
          zh-Hans: 新建 64 位环境，按项目指定的版本重新安装。
      - text:
          en: Windows 7 and 8 are too old for many current packages.
          zh-Hans: 很多新版的包已不支持 Windows 7/8。
        fix:
          en: Use an older release of the package, or Windows 10 or later.
          zh-Hans: 换用旧版本的包，或升级到 Windows 10 及以上。
        when: {seen: ['win(dows)? ?[78]\b|server ?20(08|12)']}
    ask: [python, packages]
    labels: [python]
    examples:
      match:
        - 'ImportError: DLL load failed while importing _ext: 找不到指定的模块。'
      no_match:
        - 'ImportError: cannot import name ''load_model'' from ''ops'' (/home/user/app/ops/__init__.py)'
      source: 'report: https://github.com/Azong-HQU/MMTrack/issues/6'

  - id: python.import.broken-home
    match:
      - 'No module named [''"]?encodings\b'
      - 'Fatal Python error: (?:init_fs_encoding|initfsencoding|Py_Initialize|Failed to import encodings)'
    explains: [python.import.missing-module]
    confidence: medium
    catch_all: true
    title:
      en: Python cannot find its own standard library
      zh-Hans: Python 找不到自己的标准库
    causes:
      - text:
          en: '`PYTHONHOME` or `PYTHONPATH` points at another Python installation.'
          zh-Hans: 环境变量 `PYTHONHOME` 或 `PYTHONPATH` 指向了另一个 Python。
        fix:
          en: Unset both and start again.
          zh-Hans: 清除这两个环境变量后重新启动。
        when: {seen: ['PYTHON(HOME|PATH) = ''']}
      - text:
          en: Python or the virtual environment was moved, or only partly unpacked.
          zh-Hans: Python 或虚拟环境被移动过，或者没有解压完整。
        fix:
          en: Recreate the environment, or unpack again into a path with only ASCII characters.
          zh-Hans: 重建环境，或重新解压到不含中文的路径。
    labels: [python]
    examples:
      match:
        - |
          Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding
          Python runtime state: core initialized
          ModuleNotFoundError: No module named 'encodings'
          Current thread 0x00007f95e4214b80 (most recent call first):
            <no Python frame>
      no_match:
        - 'ModuleNotFoundError: No module named ''encoding'''
      source: 'reproduced: Python 3.11.7'
