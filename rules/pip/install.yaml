rules:
  - id: pip.no-distribution
    match:
      - 'Could not find a version that satisfies the requirement (?P<requirement>\w[\w.-]*\w)'
      - 'No matching distribution found for (?P<requirement>\w[\w.-]*\w)'
      - 'Distribution ''(?P<requirement>[\w.-]+)==\S+ @ .* doesn''t have a source distribution or wheel for the current platform'
    confidence: medium
    title:
      en: No release of `{requirement}` fits
      zh-Hans: 找不到合适的 `{requirement}` 版本
    causes:
      - text:
          en: PyTorch has no wheels for Intel Macs after 2.2, and an x86 Python under Rosetta counts as one.
          zh-Hans: PyTorch 2.2 之后不再提供 Intel Mac 的安装包，通过 Rosetta 运行的 x86 Python 也算在内。
        fix:
          en: On Apple silicon, use an arm64 Python; on Intel, use `torch==2.2.2` with Python 3.12 or older.
          zh-Hans: Apple 芯片请改用 arm64 的 Python；Intel Mac 请用 `torch==2.2.2` 和 3.12 及以下的 Python。
        when: {seen: ['macosx_\d+_\d+_x86_64.?\), but .?torch']}
      - text:
          en: uv locks the newest version of `{requirement}` even if it has no wheel for this platform or Python.
          zh-Hans: 即使最新版的 `{requirement}` 没有适用于当前平台或 Python 的安装包，uv 也会锁定它。
        fix:
          en: Pin a release that has one, or list your platform under `tool.uv.required-environments`.
          zh-Hans: 固定到有安装包的版本，或把你的平台写进 `tool.uv.required-environments`。
        when: {seen: ['doesn''t have a source distribution or wheel']}
        unless: {seen: ['required-environments|Python (ABI|version|implementation) tag', 'Distribution .torch']}
      - text:
          en: Builds with a suffix such as `+cu118` are only on PyTorch's own index.
          zh-Hans: 带 `+cu118` 这类后缀的版本只在 PyTorch 官方源里有。
        fix:
          en: Use the install command, with its `--index-url`, from PyTorch's website.
          zh-Hans: 使用 PyTorch 官网给出的带 `--index-url` 的安装命令。
        when: {seen: [(requirement|found for) torch\S*\+(cu|rocm)]}
      - text:
          en: That version has no wheel for your Python version or platform; often Python is too new for an old pin.
          zh-Hans: 这个版本没有适用于当前 Python 版本或平台的安装包，常见原因是 Python 太新而锁定的版本太旧。
        fix:
          en: Use the Python version that the README names, or loosen the pin.
          zh-Hans: 换用 README 要求的 Python 版本，或放宽版本限制。
        unless: {seen: ['doesn''t have a source distribution or wheel', 'Retrying \(Retry|Could not fetch URL']}
      - text:
          en: 'The name or version is not on the index: it is misspelt, withdrawn or installed from source.'
          zh-Hans: 源里没有这个包或版本：名称写错了、已下架，或者需要从源码安装。
        fix:
          en: Check the package's own install instructions.
          zh-Hans: 查看这个包自己的安装说明。
        unless: {seen: ['doesn''t have a source distribution or wheel', 'from versions: \d|Requires-Python']}
      - text:
          en: The index or mirror is unreachable or out of date.
          zh-Hans: 镜像源连不上，或者还没同步。
        fix:
          en: Check `pip config list` and your proxy, and try the default index.
          zh-Hans: 检查 `pip config list` 和代理，换回官方源试试。
        when: {seen: ['Retrying \(Retry|Could not fetch URL']}
    ask: [python, os]
    labels: [python, install]
    examples:
      match:
        - |
          ERROR: Could not find a version that satisfies the requirement core==3.0 (from versions: 1.0, 2.0)
          ERROR: No matching distribution found for core==3.0
        - 'ERROR: Could not find a version that satisfies the requirement tensorflow-compression~=2.12.0 (from versions: none)'
      no_match:
        - 'Requirement already satisfied: core==2.0'
      source: 'reproduced: pip 24.2'

  - id: pip.python-version
    match:
      - 'requires a different Python: \S+ not in'
      - "requires Python '?[<>=].* but the running Python is"
      - 'Cannot install on Python version \S+ only versions'
      - 'current(?:ly activated)? Python version .* (?:is not supported by the project|does not satisfy Python)'
      - 'configured Python interpreter version \(\S+\) is newer than PyO3''s maximum'
    explains: [pip.no-distribution]
    confidence: medium
    catch_all: true
    title:
      en: A package does not support this Python version
      zh-Hans: 某个包不支持当前的 Python 版本
    causes:
      - text:
          en: The resolver fell back to a very old Numba and llvmlite, because the current Numba does not accept the newest NumPy.
          zh-Hans: 当前的 Numba 不接受最新的 NumPy，解析器因此退回到了很旧的 Numba 和 llvmlite。
        fix:
          en: Add a lower bound such as `numba>=0.60`, so that NumPy gives way.
          zh-Hans: 加上 `numba>=0.60` 这样的下限，让解析器改为降低 NumPy 的版本。
        when: {seen: ['Cannot install on Python version 3\.1\d', 'numba\W+v?0\.5[0-3]\b|llvmlite\W+v?0\.3[0-6]\b']}
      - text:
          en: Your Python is outside the version range in the message.
          zh-Hans: 当前 Python 不在报错给出的版本范围内。
        fix:
          en: Create an environment with a Python version in that range, and install there.
          zh-Hans: 用范围内的 Python 版本新建环境，再安装。
    labels: [python, install]
    examples:
      match:
        - 'ERROR: Package ''newpy'' requires a different Python: 3.11.7 not in ''>=3.12'''
      no_match:
        - 'Requires-Python: >=3.12'
      source: 'reproduced: pip 23.2.1'

  - id: pip.conflict
    match:
      - 'because these package versions have conflicting dependencies'
      - 'ERROR: ResolutionImpossible|resolvers\.ResolutionImpossible'
      - 'No solution found when resolving'
      - ', version solving failed\.'
    confidence: medium
    catch_all: true
    title:
      en: The requirements could not be resolved
      zh-Hans: 依赖解析失败
    causes:
      - text:
          en: Builds with a suffix such as `+cpu` or `+cu126` are only on PyTorch's own index.
          zh-Hans: 带 `+cpu`、`+cu126` 这类后缀的版本只在 PyTorch 官方源里有。
        fix:
          en: Name that index for the package, in `[tool.uv.sources]` or with `--index`.
          zh-Hans: 在 `[tool.uv.sources]` 中或用 `--index` 为这个包指定该源。
        when: {seen: ['no version of torch\w*(\{[^}]*\})?==[\d.]+\+(cpu|cu\d|rocm)']}
        unless: {seen: ['download\.pytorch\.org']}
      - text:
          en: Two requirements need incompatible versions of one package.
          zh-Hans: 两个依赖对同一个包的版本要求互不兼容。
        fix:
          en: Read which ones the output names, and loosen one pin or update the project.
          zh-Hans: 看输出里列出的是哪几个包，放宽其中一个的版本限制，或更新项目。
      - text:
          en: No compatible release exists for this Python version or platform.
          zh-Hans: 当前 Python 版本或平台上没有能同时满足要求的版本。
        fix:
          en: Use a fresh environment with the Python version that the README names.
          zh-Hans: 按 README 要求的 Python 版本新建环境。
    labels: [python, install]
    examples:
      match:
        - 'ERROR: Cannot install app==1.0 and core==2.0 because these package versions have conflicting dependencies.'
      no_match:
        - No broken requirements found.
      source: 'reproduced: pip 24.2'

  - id: pip.externally-managed
    match:
      - 'error: externally-managed-environment'
      - 'This environment is externally managed'
    respond: label
    title:
      en: pip may not install into the system's Python
      zh-Hans: 不允许用 pip 往系统 Python 里装包
    causes:
      - text:
          en: The operating system or Homebrew manages this Python (PEP 668).
          zh-Hans: 这个 Python 由操作系统或 Homebrew 管理（PEP 668）。
        fix:
          en: Create a virtual environment with `python3 -m venv .venv` and activate it, or use `pipx` for an application.
          zh-Hans: 用 `python3 -m venv .venv` 创建并激活虚拟环境；安装命令行工具可以用 `pipx`。
    labels: [python, install]
    examples:
      match:
        - |
          error: externally-managed-environment
          × This environment is externally managed
      no_match:
        - Successfully installed core-2.0
      source: 'reproduced: pip on Debian 12'

  - id: pip.wrong-wheel
    match:
      - 'is not a supported wheel on this platform'
    title:
      en: The wheel is for another Python or platform
      zh-Hans: 这个 wheel 不适用于当前的 Python 或平台
    causes:
      - text:
          en: The tags in its name, such as `cp310` and `win_amd64`, do not match your Python version, operating system or architecture.
          zh-Hans: 文件名里的 `cp310`、`win_amd64` 等标签和当前的 Python 版本、系统或架构不符。
        fix:
          en: Pick a wheel whose tags `pip debug --verbose` lists, or switch to that Python version.
          zh-Hans: 选择 `pip debug --verbose` 所列标签对应的 wheel，或换成对应版本的 Python。
      - text:
          en: pip is too old to know the tag.
          zh-Hans: pip 太旧，不认识这个标签。
        fix:
          en: Run `python -m pip install -U pip`.
          zh-Hans: 运行 `python -m pip install -U pip`。
    ask: [python, os]
    labels: [python, install]
    examples:
      match:
        - 'ERROR: win-1.0-cp310-cp310-win_amd64.whl is not a supported wheel on this platform.'
      no_match:
        - Successfully installed core-2.0
      source: 'reproduced: pip 24.2'

  - id: pip.hash-mismatch
    match:
      - 'PACKAGES DO NOT MATCH THE HASHES'
    title:
      en: A download does not match its checksum
      zh-Hans: 下载的文件校验不通过
    causes:
      - text:
          en: The download was interrupted, or a corrupt copy is cached.
          zh-Hans: 下载中断了，或者缓存里的文件已损坏。
        fix:
          en: Try again with `--no-cache-dir`, on a stable connection.
          zh-Hans: 在稳定的网络下加 `--no-cache-dir` 重试。
      - text:
          en: The mirror serves another file than the one that was pinned.
          zh-Hans: 镜像源提供的文件和锁定的不是同一个。
        fix:
          en: Try the default index, and keep the hash check on.
          zh-Hans: 换回官方源试试，不要关闭哈希校验。
    labels: [python, install]
    examples:
      match:
        - |
          ```
          ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE. If you have updated the package versions, please update the hashes. Otherwise, examine the package contents carefully; someone may have tampered with them.
          ```
      no_match:
        - Using cached core-1.0-py3-none-any.whl
      source: 'reproduced: pip 24.2'

  - id: pip.invalid-requirement
    match:
      - 'ERROR: Invalid requirement:'
      - 'Please use pip<24\.1 if you need'
      - "'(?:install_requires|extras_require|python_requires)' must be a (?:string|dictionary)"
    explains: [pip.no-distribution, pip.conflict]
    confidence: medium
    title:
      en: A requirement is not written in a form that pip accepts
      zh-Hans: 依赖的写法不符合 pip 的要求
    causes:
      - text:
          en: An old package has metadata that newer pip or setuptools versions reject.
          zh-Hans: 某个旧包的元数据不规范，新版 pip 或 setuptools 不再接受。
        fix:
          en: Use a newer release of it, or install `"pip<24.1" "setuptools<66" "wheel<0.39"` and add `--no-build-isolation`.
          zh-Hans: 换用它的新版本，或安装 `"pip<24.1" "setuptools<66" "wheel<0.39"` 并加上 `--no-build-isolation`。
        when: {seen: ['pip<24\.1|setup command:']}
      - text:
          en: The line has a typo, or the file was exported by conda, with single `=` signs.
          zh-Hans: 这一行写错了，或者文件是 conda 导出的（用的是单个 `=`）。
        fix:
          en: Write it as `name==version`, or install the file with conda.
          zh-Hans: 改成 `包名==版本`，或用 conda 安装这个文件。
        unless: {seen: ['pip<24\.1|setup command:']}
    labels: [python, install]
    examples:
      match:
        - |
          ERROR: Invalid requirement: 'numpy=1.21.2=py38h20f2e39_0': Expected end or semicolon (after name and no valid version specifier)
              numpy=1.21.2=py38h20f2e39_0
                   ^ (from line 1 of bad.txt)
          Hint: = is not a valid operator. Did you mean == ?
      no_match:
        - 'Requirement already satisfied: core==2.0'
      source: 'reproduced: pip 24.2'

  - id: pip.wrong-folder
    match:
      - 'Could not open requirements file'
      - 'Neither ''?setup\.py''? nor ''?pyproject\.toml''? found'
      - 'File "?''?setup\.py''?"? (?:or "setup\.cfg" )?not found'
    title:
      en: pip cannot find the project's files
      zh-Hans: pip 找不到项目文件
    causes:
      - text:
          en: The command ran in the wrong directory.
          zh-Hans: 执行命令的目录不对。
        fix:
          en: Change to the folder that holds `requirements.txt`, `setup.py` or `pyproject.toml`.
          zh-Hans: 先进入 `requirements.txt`、`setup.py` 或 `pyproject.toml` 所在的目录。
      - text:
          en: The folder is an empty Git submodule.
          zh-Hans: 这个目录是还没拉取的 Git 子模块。
        fix:
          en: Run `git submodule update --init --recursive`.
          zh-Hans: 运行 `git submodule update --init --recursive`。
    labels: [python, install]
    examples:
      match:
        - 'ERROR: Could not open requirements file: [Errno 2] No such file or directory: ''requirements.txt'''
        - 'ERROR: Directory ''./empty'' is not installable. Neither ''setup.py'' nor ''pyproject.toml'' found.'
      no_match:
        - pip install -r requirements.txt
      source: 'reproduced: pip 24.2'

  - id: pip.build-isolation
    match:
      - "No module named ['\"]?(?P<module>torch|numpy|Cython|packaging|wheel|pybind11|psutil)(?:['\"]|$)"
    when: {seen: [pip-build-env-|Getting requirements to build \w+ did not run|python setup\.py egg_info did not run|in get_requires_for_build_]}
    explains: [python.import.missing-module]
    title:
      en: A package needs `{module}` in order to build
      zh-Hans: 编译这个包需要先有 `{module}`
    causes:
      - text:
          en: Its setup script imports `{module}`, which pip's isolated build environment lacks even if you have it installed.
          zh-Hans: 它的安装脚本要导入 `{module}`，而 pip 的隔离构建环境里没有，即使你已经装过。
        fix:
          en: Install `{module}`, setuptools and wheel first, then repeat the command with `--no-build-isolation`.
          zh-Hans: 先装好 `{module}`、setuptools 和 wheel，再加 `--no-build-isolation` 重新安装。
    labels: [python, install]
    examples:
      match:
        - |
          error: subprocess-exited-with-error
            × Getting requirements to build wheel did not run successfully.
            │ exit code: 1
                Traceback (most recent call last):
                  File "/home/user/app/iso/be.py", line 2, in get_requires_for_build_wheel
                    import torch
                ModuleNotFoundError: No module named 'torch'
          error: subprocess-exited-with-error
          × Getting requirements to build wheel did not run successfully.
          │ exit code: 1
      no_match:
        - 'ModuleNotFoundError: No module named ''cv2'''
      source: 'reproduced: pip 23.2.1'

  - id: pip.needs-rust
    match:
      - "can(?:'t| ?not) find Rust compiler"
      - 'Cargo, the Rust package manager, is not installed'
    title:
      en: A package is being built from source and needs Rust
      zh-Hans: 某个包要从源码编译，但缺少 Rust
    causes:
      - text:
          en: That version has no prebuilt wheel for your Python version or platform, as with an old tokenizers on a new Python.
          zh-Hans: 这个版本没有适用于当前 Python 或平台的预编译 wheel，比如在新版 Python 上装旧版 tokenizers。
        fix:
          en: Upgrade pip, then use an older Python or a newer release of the package.
          zh-Hans: 先升级 pip，再换用较旧的 Python 或这个包的新版本。
      - text:
          en: Rust is not installed, or not on `PATH`.
          zh-Hans: 没有安装 Rust，或它不在 `PATH` 里。
        fix:
          en: Install it with rustup, and open a new terminal.
          zh-Hans: 用 rustup 安装后重新打开终端。
    ask: [python]
    labels: [python, install]
    examples:
      match:
        - 'error: can''t find Rust compiler'
      no_match:
        - running build_rust
      source: 'report: https://github.com/PrithivirajDamodaran/Parrot_Paraphraser/issues/41'

  - id: pip.build-failed
    match:
      - 'Failed building (?:wheel|editable) for (?P<package>[\w.-]+)'
      - 'Could not build wheels for \S|Failed to build (?:installable|one or more) wheels'
      - 'error: (?:subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure)'
      - 'Command errored out with exit status|python setup\.py egg_info"? failed with error code'
      - '(?P<step>python setup\.py \w+|Getting requirements to build \w+|Building wheel for .*|Preparing metadata .*) did not run successfully'
      - '^Failed to build [\w.-]+(?: [\w.-]+)?$'
      - 'error: command ''[^'']+'' failed with exit (?:status|code) \d'
      - 'failed with error code \d+ in \S*pip[_-]'
    role: wrapper
    confidence: medium
    catch_all: true
    title:
      en: pip could not build a package from source
      zh-Hans: pip 从源码构建某个包失败
    note:
      en: The real error is the first one in the build's own output.
      zh-Hans: 真正的原因是构建输出里的第一条报错。
    causes:
      - text:
          en: That version has no prebuilt wheel for your Python version or platform; often Python is too new.
          zh-Hans: 这个版本没有适用于当前 Python 或平台的预编译 wheel，常见原因是 Python 太新。
        fix:
          en: Use the Python version that the README names, or a newer release of the package.
          zh-Hans: 换用 README 要求的 Python 版本，或这个包的新版本。
        when: {python: '>=3.12', seen: ['(Downloading|Using cached) \S+\.tar\.gz']}
      - text:
          en: A compiler, CMake or a library's development headers are missing.
          zh-Hans: 缺少编译器、CMake 或某个库的开发包。
        fix:
          en: Install the package's build dependencies; on Windows, Microsoft C++ Build Tools.
          zh-Hans: 安装它的编译依赖；Windows 上需要 Microsoft C++ Build Tools。
      - text:
          en: Its setup script does not work with the latest setuptools or Cython.
          zh-Hans: 它的安装脚本不兼容最新的 setuptools 或 Cython。
        fix:
          en: Install older ones, and add `--no-build-isolation`.
          zh-Hans: 安装旧版本，并加上 `--no-build-isolation`。
    ask: [log, python, os]
    labels: [python, install]
    examples:
      match:
        - |
          ERROR: Failed building wheel for fastops
          ERROR: Failed to build one or more wheels
      no_match:
        - 'Building wheel for fastops (pyproject.toml): finished with status ''done'''
      source: 'reproduced: pip 23.2.1'

  - id: pip.resolver-notice
    match:
      - "pip's dependency resolver does not currently take into account"
      - "Running pip as the 'root' user"
    role: harmless
    title:
      en: A notice that pip prints after it has installed
      zh-Hans: pip 安装完成后的提示
    labels: [python, install]
    examples:
      match:
        - 'ERROR: pip''s dependency resolver does not currently take into account all the packages that are installed. This behaviour is the source of the following dependency conflicts.'
      no_match:
        - 'ERROR: No matching distribution found for core==3.0'
      source: 'upstream: pip 24.2 pip/_internal/commands/install.py'

  - id: pip.flat-layout
    match:
      - 'Multiple top-level (?:packages|modules) discovered in a flat-layout'
    confidence: medium
    catch_all: true
    title:
      en: setuptools cannot tell which folders to package
      zh-Hans: setuptools 无法判断该打包哪些目录
    causes:
      - text:
          en: The project does not list its packages, and there is more than one folder at its top, perhaps one that you added for data or models.
          zh-Hans: 项目没有声明要打包哪些包，而根目录下有多个文件夹，其中可能有你自己加的数据或模型目录。
        fix:
          en: Move the extra folders out while installing, or list `packages` in `pyproject.toml`.
          zh-Hans: 安装时先把多余的目录移走，或在 `pyproject.toml` 里写明 `packages`。
    labels: [python, install]
    examples:
      match:
        - 'error: Multiple top-level packages discovered in a flat-layout: [''b'', ''a''].'
      no_match:
        - 'Successfully built project'
      source: 'reproduced: pip 23.2.1 with setuptools'

  - id: pip.scm-version
    match:
      - 'setuptools[-_]scm was unable to detect version'
    explains: [pip.build-failed]
    title:
      en: The build cannot read the project's version from Git
      zh-Hans: 构建时无法从 Git 读取项目版本
    causes:
      - text:
          en: The source has no `.git` folder, as in a downloaded ZIP or a Docker build, or Git is not installed.
          zh-Hans: 源码里没有 `.git` 目录（如下载的 ZIP 包或 Docker 构建），或者没有安装 Git。
        fix:
          en: Build from a `git clone`, or set `SETUPTOOLS_SCM_PRETEND_VERSION` to the version.
          zh-Hans: 改用 `git clone` 得到的源码，或把 `SETUPTOOLS_SCM_PRETEND_VERSION` 设为版本号。
    labels: [python, install]
    examples:
      match:
        - 'LookupError: setuptools-scm was unable to detect version for /src.'
      no_match:
        - 'Collecting setuptools-scm'
      source: 'reproduced: setuptools-scm 10.3.4'
