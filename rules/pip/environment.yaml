rules:
  - id: pip.cannot-uninstall
    match:
      - 'Cannot uninstall .*(?:It is a distutils installed project|RECORD file not found)|error: uninstall-(?:no-record-file|distutils-installed-package)'
    title:
      en: pip cannot replace a package that it did not install
      zh-Hans: pip 无法替换不是由它安装的包
    causes:
      - text:
          en: The package came from the system's package manager or conda, or its install was interrupted.
          zh-Hans: 该包由系统包管理器或 conda 安装，或者上次安装中断了。
        fix:
          en: Install into a fresh virtual environment.
          zh-Hans: 新建虚拟环境后再安装。
    labels: [python, install]
    examples:
      match:
        - 'ERROR: Cannot uninstall demo 1.0, RECORD file not found. You might be able to recover from this via: ''pip install --force-reinstall --no-deps demo==1.0''.'
      no_match:
        - 'I cannot uninstall the app.'
      source: 'reproduced: pip 23.2.1'

  - id: pip.missing
    match:
      - 'No module named ''?(?:pip|ensurepip)(?:''|$|\._internal'')|not created successfully because ensurepip is not'
    explains: [python.import.missing-module, python.import.missing-submodule]
    title:
      en: This Python has no working pip
      zh-Hans: 当前 Python 没有可用的 pip
    causes:
      - text:
          en: Debian and Ubuntu package `venv` and pip apart from Python.
          zh-Hans: Debian 和 Ubuntu 把 `venv` 和 pip 拆成了单独的包。
        fix:
          en: Install `python3-venv`, then create the environment again.
          zh-Hans: 安装 `python3-venv`，再重新创建虚拟环境。
        unless: {os: [windows, macos]}
        when: {seen: ['ensurepip|/usr/bin/python']}
      - text:
          en: The environment was made without pip, as uv does, or an upgrade of pip was interrupted.
          zh-Hans: 环境创建时没带 pip（uv 默认如此），或 pip 升级中断了。
        fix:
          en: Run `python -m ensurepip --upgrade`, or use `uv pip`.
          zh-Hans: 运行 `python -m ensurepip --upgrade`，或改用 `uv pip`。
        unless: {seen: ['pip-build-env|builds-v0']}
      - text:
          en: A setup script imports pip, which the isolated build environment lacks.
          zh-Hans: 安装脚本导入了 pip，而隔离的构建环境里没有它。
        fix:
          en: Add `--no-build-isolation`.
          zh-Hans: 加上 `--no-build-isolation`。
        when: {seen: ['pip-build-env|builds-v0']}
    labels: [python, install]
    examples:
      match:
        - '/app/venv/bin/python: No module named pip'
      no_match:
        - 'ModuleNotFoundError: No module named ''pipeline'''
      source: 'reproduced: Python 3.11.7'

  - id: pip.build-tools
    match:
      - 'use_2to3 is invalid|AttributeError: cython_sources|object has no attribute ''cython_sources''|invalid command ''?bdist_wheel|canonicalize_version\(\) got an unexpected keyword argument|Invalid dash-separated (?:key|options)|No module named ''setuptools\.(?:command\.test|extern\.six)''|cannot import name ''?Feature''? from ''?setuptools'
      - 'invalid pyproject\.toml config: ''project\.license'''
    explains: [pip.build-failed]
    title:
      en: The package does not build with these build tools
      zh-Hans: 该包无法用当前版本的构建工具编译
    causes:
      - text:
          en: setuptools 78.0 turned dashes in `setup.cfg` keys into an error, and 78.0.2 took that back.
          zh-Hans: setuptools 78.0 把 `setup.cfg` 键名里的连字符当成错误，78.0.2 又撤回了这一改动。
        fix:
          en: Build with a newer setuptools, or constrain it to `setuptools<78`.
          zh-Hans: 用更新的 setuptools 构建，或限制为 `setuptools<78`。
        when: {seen: ['Invalid dash-separated key']}
      - text:
          en: PyYAML 5.4 and 6.0.0 do not build with Cython 3.
          zh-Hans: PyYAML 5.4 和 6.0.0 无法用 Cython 3 编译。
        fix:
          en: Use PyYAML 6.0.1 or later.
          zh-Hans: 改用 PyYAML 6.0.1 或更新的版本。
        when: {seen: [cython_sources]}
      - text:
          en: setuptools, wheel or packaging is missing or too old.
          zh-Hans: setuptools、wheel 或 packaging 缺失或太旧。
        fix:
          en: Run `pip install -U setuptools wheel packaging`.
          zh-Hans: 运行 `pip install -U setuptools wheel packaging`。
        when: {seen: ['invalid command .?bdist_wheel|canonicalize_version|project\.license']}
      - text:
          en: The package is old, and uses something that newer build tools removed.
          zh-Hans: 该包太旧，用到了新版构建工具已移除的功能。
        fix:
          en: Use a newer release, or install an older setuptools (below 58 for `use_2to3`) and add `--no-build-isolation`.
          zh-Hans: 换用新版本；或安装旧版 setuptools（`use_2to3` 需要低于 58）并加上 `--no-build-isolation`。
        unless: {seen: ['invalid command .?bdist_wheel|canonicalize_version|project\.license']}
    labels: [python, install]
    examples:
      match:
        - 'error in demo setup command: use_2to3 is invalid.'
        - 'AttributeError: cython_sources'
      no_match:
        - 'running bdist_wheel'
      source: 'reproduced: setuptools 65.5.0'

  - id: pip.sklearn
    match:
      - 'The ''sklearn'' PyPI package is deprecated, use ''scikit-learn'''
    explains: [pip.build-failed]
    respond: label
    title:
      en: '`sklearn` is not the package''s name'
      zh-Hans: '`sklearn` 不是正确的包名'
    causes:
      - text:
          en: The command or a dependency asks for `sklearn`, a placeholder that refuses to install.
          zh-Hans: 命令或某个依赖要求安装 `sklearn`，而它只是一个拒绝安装的占位包。
        fix:
          en: Replace it with `scikit-learn`. For a dependency, set `SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True`.
          zh-Hans: 改成 `scikit-learn`。如果是依赖引入的，可设置 `SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True`。
    labels: [python, install]
    examples:
      match:
        - 'The ''sklearn'' PyPI package is deprecated, use ''scikit-learn'''
      no_match:
        - 'Is sklearn deprecated?'
      source: 'reproduced: pip 23.2.1'
