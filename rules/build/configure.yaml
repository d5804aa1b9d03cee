rules:
  - id: build.autotools.incomplete
    match:
      - 'possibly undefined macro: \w|error: undefined or overquoted macro|Libtool library used but .LIBTOOL. is undefined|libtool: Version mismatch error'
      - 'Can''t exec "(aclocal|autopoint|automake|g?libtoolize)"|\b(aclocal|automake)-1\.\d+:? (command )?not found|autoreconf\S*: (error: )?\S+ failed with exit status'
      - 'configure: (error: cannot find (install-sh|required auxiliary files)|line \d+: (syntax error near unexpected token|.(PKG|A[CMX]|LT)_[A-Z_]+\())'
      - 'config\.status: error: cannot find input file|error: Autoconf version [\d.]+ or higher is required'
    explains: [system.file-not-found, system.shell.command-not-found]
    title:
      en: The `configure` script was not generated properly
      zh-Hans: 没能正确生成 `configure` 脚本
    causes:
      - text:
          en: One of the Autotools, or a package with macros that the project uses, is not installed.
          zh-Hans: 缺少某个 Autotools 工具，或者缺少项目用到的宏所在的软件包。
        fix:
          en: Install `autoconf automake libtool pkg-config autoconf-archive gettext`, then run `autoreconf -fi`.
          zh-Hans: 安装 `autoconf automake libtool pkg-config autoconf-archive gettext`，再执行 `autoreconf -fi`。
      - text:
          en: The generated files come from another version of the Autotools, or the installed one is too old.
          zh-Hans: 现有的文件是其他版本的 Autotools 生成的，或者本机的版本太旧。
        fix:
          en: Run `autogen.sh` or `autoreconf -fi` in a clean checkout, or build from a release tarball.
          zh-Hans: 在干净的源码目录里执行 `autogen.sh` 或 `autoreconf -fi`，或者改用正式发布的源码包。
    labels: [build]
    examples:
      match:
        - 'configure.ac:2: error: possibly undefined macro: AC_PROG_FOO'
      no_match:
        - 'autoreconf: running: aclocal --force'
      source: 'reproduced: Autoconf 2.71'

  - id: build.configure.error
    match:
      - '\bconfigure: (error|错误): ?\S'
      - 'meson\.build:\d+:\d+: ERROR: \S'
    ignore:
      - 'configure: error: in '''
    role: broad
    confidence: medium
    title:
      en: A check before the build failed
      zh-Hans: 编译前的配置检查没有通过
    causes:
      - when: {seen: ['configure: error: cannot run .*config\.(sub|guess)']}
        text:
          en: '`config.sub` is missing or cannot be run: the Autotools step was skipped, or the checkout has Windows line endings.'
          zh-Hans: '`config.sub` 不存在或无法运行：没有执行 Autotools 的生成步骤，或者检出的文件是 Windows 换行符。'
        fix:
          en: Install `automake` and `libtool`, and run `./autogen.sh` or `autoreconf -fi` in a fresh clone made on this machine.
          zh-Hans: 安装 `automake` 和 `libtool`，在本机重新克隆后运行 `./autogen.sh` 或 `autoreconf -fi`。
      - when: {seen: ['configure: error: .*(C\+\+ ?(11|14|17|20)|std::filesystem)']}
        text:
          en: The compiler is too old for the C++ standard that the project uses.
          zh-Hans: 编译器太旧，不支持项目使用的 C++ 标准。
        fix:
          en: Install a newer GCC or Clang, and pass it to `configure` as `CXX=`.
          zh-Hans: 安装较新的 GCC 或 Clang，并通过 `CXX=` 传给 `configure`。
      - text:
          en: The bundled `config.guess` and `config.sub` are older than this CPU architecture.
          zh-Hans: 源码自带的 `config.guess` 和 `config.sub` 太旧，不认识当前的 CPU 架构。
        fix:
          en: Replace them with the copies that Automake installs, or pass `--build`.
          zh-Hans: 换成 Automake 自带的那两个文件，或者指定 `--build`。
        when: {seen: ['cannot guess build type|config\.sub \S+ failed']}
      - text:
          en: Meson is older than the project needs.
          zh-Hans: Meson 的版本低于项目的要求。
        fix:
          en: Install a newer one, for example with `pipx install meson`.
          zh-Hans: 安装新版，比如 `pipx install meson`。
        when: {seen: ['Meson version is \S+ but|ERROR: Unknown (method|function|keyword)']}
      - when: {seen: ['configure: error: .*(not found|missing|(could not|couldn''t|cannot|can''t|unable to) (find|locate|link)|is required|please install|no (working|usable|suitable)|too old)']}
        text:
          en: The library or tool in the message is missing or too old; a library needs its development package.
          zh-Hans: 报错里的库或工具没有安装，或者版本太旧；库还需要安装开发包。
        fix:
          en: Install its `-dev` or `-devel` package, and `pkg-config`.
          zh-Hans: 安装对应的 `-dev` 或 `-devel` 包，以及 `pkg-config`。
      - text:
          en: It is installed outside the search path, or the test failed for another reason.
          zh-Hans: 已经装了但不在搜索路径里，或者检测程序因为别的原因失败了。
        fix:
          en: Find the failed test in `config.log` or `meson-log.txt`; set `PKG_CONFIG_PATH`, `CPPFLAGS` or `LDFLAGS`.
          zh-Hans: 在 `config.log` 或 `meson-log.txt` 里找到失败的检测；必要时设置 `PKG_CONFIG_PATH`、`CPPFLAGS` 或 `LDFLAGS`。
    labels: [build]
    examples:
      match:
        - 'configure: error: OpenSSL not found'
      no_match:
        - 'configure: creating ./config.status'
      source: 'reproduced: Autoconf 2.71'

  - id: build.cmake.stale-cache
    match:
      - 'Does not match the (generator|platform|toolset) used previously|CMakeCache\.txt directory .* is different than the directory|does not match the source ".*" used to generate cache'
    explains: [build.cmake.error]
    title:
      en: The build folder is left from another configuration
      zh-Hans: build 目录是另一次配置留下的
    causes:
      - text:
          en: '`CMakeCache.txt` was written for another generator, or before the project was moved or copied.'
          zh-Hans: '`CMakeCache.txt` 是用别的生成器生成的，或者生成之后项目被移动、复制过。'
        fix:
          en: Delete `CMakeCache.txt` and `CMakeFiles`, or configure in a new build folder.
          zh-Hans: 删除 `CMakeCache.txt` 和 `CMakeFiles`，或者换一个新的 build 目录重新配置。
    labels: [build]
    examples:
      match:
        - |
          CMake Error: Error: generator : Ninja
          Does not match the generator used previously: Unix Makefiles
      no_match:
        - '-- Build files have been written to: /src/build'
      source: 'reproduced: CMake 3.25.1'
