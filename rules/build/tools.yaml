rules:
  - id: build.cmake.package-not-found
    match:
      - 'Could not find a (package )?configuration file (provided by|for package)'
      - 'By not providing "Find\w+\.cmake"'
      - '(?-i:Could NOT find) [\w+-]+ ?(\(missing|:|, try to set|$)'
      - 'was not found in the pkg-config search path|No package ''[\w.+-]+'' found|Package ''[\w.+-]+'',? required by ''[^'']+'', not found'
      - '(A required package was|The following required packages were) not found|ERROR: Dependency "[^"]+" not found'
      - 'variables are used in this project, but they are set to NOTFOUND'
      - 'configure: error: (?:Package requirements .* were not met|.*(?:librar(?:y|ies)|headers?) .*(?:not found|missing|required))'
      - 'ERROR: (C(\+\+)? (shared or static )?library|C(\+\+)? header|Program) ''[^'']+'' not found'
      - 'Unable to find the requested Boost libraries|Could not find Boost libraries'
    ignore:
      - '^-- '
    catch_all: true
    title:
      en: The build cannot find a dependency
      zh-Hans: 构建时找不到依赖库
    causes:
      - when: {seen: ['Detected version of Boost is too old|Found unsuitable version "[\d.]+"|considered but not accepted']}
        text:
          en: It is installed, but the copy that was found is not of the version that the project asks for.
          zh-Hans: 它已经安装，但找到的那一份不是项目要求的版本。
        fix:
          en: Install that version, put its prefix first in `CMAKE_PREFIX_PATH`, and delete `CMakeCache.txt`.
          zh-Hans: 安装要求的版本，把它的安装前缀放在 `CMAKE_PREFIX_PATH` 最前面，并删除 `CMakeCache.txt`。
      - when: {seen: ['^(CMake Error.*)?Could NOT find OpenSSL']}
        text:
          en: OpenSSL's development files are not installed, or are outside CMake's search path.
          zh-Hans: 没有安装 OpenSSL 的开发文件，或者它不在 CMake 的搜索路径里。
        fix:
          en: Install `libssl-dev` (`openssl-devel` on Fedora); on macOS and Windows, set `OPENSSL_ROOT_DIR`.
          zh-Hans: 安装 `libssl-dev`（Fedora 上是 `openssl-devel`）；macOS 和 Windows 上设置 `OPENSSL_ROOT_DIR`。
      - text:
          en: CMake is too old to have a module that finds it.
          zh-Hans: CMake 太旧，还没有查找它的模块。
        fix:
          en: Install a newer CMake, and configure in a clean folder.
          zh-Hans: 升级 CMake，清空 build 目录后重新配置。
        when: {seen: ['provided by "(Python[23]?|CUDAToolkit|SQLite3|Iconv)"']}
      - text:
          en: >-
            The library's development files are not installed, or not in the version that the
            project asks for.
          zh-Hans: 没有安装这个库的开发包，或者版本不符合项目的要求。
        fix:
          en: Install its `-dev` or `-devel` package, in the version that the README names.
          zh-Hans: 按 README 指定的版本安装对应的 `-dev` 或 `-devel` 包。
      - text:
          en: It is installed in a place that the build does not search.
          zh-Hans: 库已经装了，但不在构建工具的搜索路径里。
        fix:
          en: >-
            Add its prefix to `CMAKE_PREFIX_PATH` (`PKG_CONFIG_PATH` for pkg-config), delete
            `CMakeCache.txt` and configure again.
          zh-Hans: 把安装目录加入 `CMAKE_PREFIX_PATH`（pkg-config 用 `PKG_CONFIG_PATH`），删除 `CMakeCache.txt` 后重新配置。
      - text:
          en: The ROS package is not installed, or its workspace was not sourced.
          zh-Hans: 没有安装对应的 ROS 包，或者没有 source 它所在的工作空间。
        fix:
          en: Run `rosdep install --from-paths src --ignore-src`, and source `setup.bash`.
          zh-Hans: 执行 `rosdep install --from-paths src --ignore-src`，再 source `setup.bash`。
        when: {seen: ['catkin|colcon|/opt/ros']}
    labels: [build]
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:3 (find_package):
            By not providing "FindOpenCV.cmake" in CMAKE_MODULE_PATH this project has
            asked CMake to find a package configuration file provided by "OpenCV", but
            CMake did not find one.
        - Package gtk+-9.0 was not found in the pkg-config search path.
        - |
          CMake Error at /usr/share/cmake-2.8/Modules/FindBoost.cmake:1131 (message):
            Unable to find the requested Boost libraries.
      no_match:
        - '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)'
      source: "reproduced: CMake 3.25.1"

  - id: build.cmake.too-old
    match:
      - 'CMake (?P<needs>\d[\d.]+)\S* or higher is required'
    title:
      en: CMake is too old
      zh-Hans: CMake 版本太低
    causes:
      - text:
          en: The project needs CMake {needs} or later.
          zh-Hans: 项目需要 CMake {needs} 或更高版本。
        fix:
          en: >-
            Install a newer one, for example with `pip install -U cmake`, and check `cmake
            --version` in a new shell.
          zh-Hans: 安装新版 CMake（比如 `pip install -U cmake`），再新开一个终端用 `cmake --version` 确认。
    labels: [build]
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
            CMake 3.28 or higher is required.  You are running version 3.25.1
      no_match:
        - cmake_minimum_required(VERSION 3.28)
      source: "reproduced: CMake 3.25.1"

  - id: build.cmake.too-new
    match:
      - 'Compatibility with CMake < 3\.5 has been removed'
    title:
      en: CMake 4 rejects this project's minimum version
      zh-Hans: CMake 4 不再支持项目声明的最低版本
    causes:
      - text:
          en: >-
            The project or a dependency has a `cmake_minimum_required` below 3.5, which CMake 4 no
            longer accepts.
          zh-Hans: 项目或某个依赖的 `cmake_minimum_required` 低于 3.5，CMake 4 已不再兼容。
        fix:
          en: Set the environment variable `CMAKE_POLICY_VERSION_MINIMUM=3.5`, or use CMake 3.
          zh-Hans: 设置环境变量 `CMAKE_POLICY_VERSION_MINIMUM=3.5`，或者改用 CMake 3。
    labels: [build]
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
            Compatibility with CMake < 3.5 has been removed from CMake.
      no_match:
        - Compatibility with CMake < 3.5 will be removed from a future version of CMake.
      source: "report: https://github.com/MCPI-Revival/Ninecraft/issues/29"

  - id: build.cmake.missing-source
    match:
      - 'add_subdirectory given source|does not contain a CMakeLists\.txt file|does not appear to contain CMakeLists\.txt'
      - 'Cannot find source file:|ninja: error: .*missing and no known rule to make it'
      - 'No rule to make target|没有规则可(以创建|制作)目标|No targets specified and no makefile found|没有指明目标并且找不到 ?makefile'
    catch_all: true
    confidence: medium
    title:
      en: A file that the build needs is missing
      zh-Hans: 缺少构建所需的文件
    causes:
      - when: {seen: ['add_subdirectory given|does not contain a CMakeLists|(third_?party|3rdparty|external|vendor|deps|submodules)/.*(needed by|does not appear to contain)']}
        text:
          en: A Git submodule was not fetched; ZIP downloads leave them out.
          zh-Hans: 没有拉取 Git 子模块，直接下载的 ZIP 包里不含子模块。
        fix:
          en: In a Git clone, run `git submodule update --init --recursive`.
          zh-Hans: 用 Git 克隆仓库，再执行 `git submodule update --init --recursive`。
      - when: {seen: ['(target|error:|目标) ?[''"]?(/|[a-z]:).*(needed by|需求)']}
        text:
          en: >-
            The build files name a path that is not on this machine, such as a library that has
            moved or a hard-coded folder.
          zh-Hans: 构建文件里的路径在本机不存在，比如库的位置变了，或者路径是写死的。
        fix:
          en: Correct the path, delete the build folder and configure again.
          zh-Hans: 改正路径，删除 build 目录后重新配置。
      - when: {seen: ['No targets specified|没有指明目标|does not appear to contain CMakeLists|No rule to make target ''[\w-]+''\. ?Stop']}
        text:
          en: The command ran in the wrong folder, or the configure step before it failed.
          zh-Hans: 执行命令的目录不对，或者前面的配置步骤没有成功。
        fix:
          en: Follow the README's steps from the top, and check each one's output.
          zh-Hans: 按 README 从头执行，并确认每一步都没有报错。
    labels: [build]
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:3 (add_subdirectory):
            add_subdirectory given source "third_party/fmt" which is not an existing
            directory.
        - "make: *** No rule to make target 'a.o2', needed by 'all'.  Stop."
      no_match:
        - "make: Nothing to be done for 'all'."
      source: "reproduced: CMake 3.25.1"

  - id: build.cmake.error
    match:
      - '^CMake Error( at \S| in \S|: \S)'
    role: broad
    confidence: medium
    title:
      en: CMake could not configure the project
      zh-Hans: CMake 配置失败
    causes:
      - when: {seen: ['Could not create named generator']}
        text:
          en: 'This CMake does not know that generator: it is older than your Visual Studio, or is not a Windows build.'
          zh-Hans: 这个 CMake 不认识该生成器：它比你的 Visual Studio 旧，或者不是 Windows 版本。
        fix:
          en: Update CMake, and pick a generator that `cmake --help` lists.
          zh-Hans: 更新 CMake，并从 `cmake --help` 列出的生成器里选一个。
      - when: {seen: ['Unknown CMake command|Policy "CMP\d+" is not known|CMake does not know the compile flags|_STANDARD is set to invalid value']}
        text:
          en: This CMake is probably older than the project needs.
          zh-Hans: 这个 CMake 很可能比项目要求的旧。
        fix:
          en: Install a current one, and run it on the top-level folder with an empty build folder.
          zh-Hans: 安装新版 CMake，用空的构建目录对项目顶层目录重新配置。
      - when: {seen: ['^(CMake Error.*)?\W*In-source builds? (are|is) not']}
        text:
          en: The project must be built outside its source folder.
          zh-Hans: 这个项目不能在源码目录里直接构建。
        fix:
          en: Delete `CMakeCache.txt` and `CMakeFiles`, then run `cmake -B build`.
          zh-Hans: 删除 `CMakeCache.txt` 和 `CMakeFiles`，再运行 `cmake -B build`。
      - when: {seen: ['Each download failed|error: downloading ''.*'' failed|Failed to clone repository|Build step for \S+ failed']}
        text:
          en: A dependency that CMake downloads while configuring could not be fetched.
          zh-Hans: CMake 在配置阶段要下载的依赖没有下载成功。
        fix:
          en: Check that its address opens from this machine, set `HTTPS_PROXY` if you need a proxy, and configure again.
          zh-Hans: 确认本机能访问该地址，需要代理时设置 `HTTPS_PROXY`，然后重新配置。
      - when: {seen: ['^(Could not|Cannot|Unable to) find (the )?(requested |required )?\S+ ?(librar|header|include|package|dependenc|$)|^[\w+-]+( librar\w+| headers?)? (was |is )?not found']}
        text:
          en: The development files of the dependency that CMake names are not installed; the library alone is not enough.
          zh-Hans: 没有安装 CMake 提到的那个依赖的开发文件；只装库本身是不够的。
        fix:
          en: Install its `-dev` or `-devel` package, delete `CMakeCache.txt` and configure again.
          zh-Hans: 安装它的 `-dev` 或 `-devel` 包，删除 `CMakeCache.txt` 后重新配置。
      - when: {seen: ['Submodule \S+ is not up|submodules? (is|are) (missing|not (initiali|checked|up))|(please|forget to) (run|update).*git submodule']}
        text:
          en: Submodules or generated files are left from another version.
          zh-Hans: 子模块或生成的文件还是旧版本的。
        fix:
          en: Run `git submodule update --init --recursive` and build in a clean folder.
          zh-Hans: 执行 `git submodule update --init --recursive`，清空 build 目录后重新编译。
    labels: [build]
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:3 (foo):
            Unknown CMake command "foo".
      no_match:
        - 'CMake Warning at CMakeLists.txt:3 (find_package):'
      source: "reproduced: CMake 3.25.1"

  - id: build.toolchain.no-compiler
    match:
      - 'No CMAKE_(C|CXX)_COMPILER could be found|CMAKE_(C|CXX)_COMPILER not set, after EnableLanguage|The CMAKE_(C|CXX)_COMPILER:'
      - 'unable to find a build program corresponding to|is not able to compile a simple test program'
      - 'no acceptable C compiler found|C(\+\+)? compiler cannot create executables|(cannot execute|error trying to exec) ''cc1(plus)?'''
      - 'ERROR: (Unknown compiler\(s\)|Compiler \S+ can ?not compile programs)|CMAKE_MAKE_PROGRAM is not set'
    title:
      en: No working C or C++ toolchain was found
      zh-Hans: 没有找到可用的 C/C++ 编译工具链
    causes:
      - when: {os: windows}
        text:
          en: Visual Studio's C++ tools are not installed, or not active in this terminal.
          zh-Hans: 没有安装 Visual Studio 的 C++ 工具，或者当前终端没有加载它的环境。
        unless: {seen: ['mingw|msys|android|\bndk\b']}
        fix:
          en: >-
            Install the "Desktop development with C++" workload, and build from the x64 Native Tools
            Command Prompt.
          zh-Hans: 安装“使用 C++ 的桌面开发”工作负载，并在 x64 Native Tools 命令提示符里编译。
      - text:
          en: The compiler or build tool is not installed, or `CC` or `CXX` names one that does not work.
          zh-Hans: 没有安装编译器或构建工具，或者 `CC`、`CXX` 指向的编译器不可用。
        fix:
          en: >-
            Install `build-essential`, Xcode's command line tools or Visual Studio's C++ tools, and
            configure in a clean folder.
          zh-Hans: 安装 `build-essential`、Xcode 命令行工具或 Visual Studio 的 C++ 工具，清空 build 目录后重新配置。
    ask: [os]
    labels: [build]
    examples:
      match:
        - |
          CMake Error at CMakeLists.txt:1 (project):
            The CMAKE_CXX_COMPILER:
              cl
            is not a full path and was not found in the PATH.
      no_match:
        - -- The CXX compiler identification is GNU 12.2.0
      source: "reproduced: CMake 3.25.1"

  - id: build.toolchain.msvc-toolset
    match:
      - '\bMSB80(20|36|40|41)\b|could not find any instance of Visual Studio'
    title:
      en: The Visual Studio toolset or SDK is not installed
      zh-Hans: 没有安装所需的 Visual Studio 工具集或 SDK
    causes:
      - text:
          en: >-
            The project targets a platform toolset, Windows SDK or component that this Visual Studio
            lacks.
          zh-Hans: 项目指定的平台工具集、Windows SDK 或组件在本机的 Visual Studio 里没有安装。
        fix:
          en: Add the one in the message with the Visual Studio Installer, or choose "Retarget solution".
          zh-Hans: 用 Visual Studio Installer 安装报错里提到的组件，或者右键解决方案，选择“重定解决方案目标”。
    labels: [build]
    examples:
      match:
        - "error MSB8020: The build tools for v142 (Platform Toolset = 'v142') cannot be found. To build using the v142 build tools, please install v142 build tools."
      no_match:
        - <PlatformToolset>v142</PlatformToolset>
      source: "report: https://github.com/microsoft/vcpkg/issues/7065"

  - id: build.toolchain.xcode-tools
    match:
      - 'invalid active developer path|missing xcrun at|No developer tools were found'
      - 'tool ''\w+'' requires Xcode, but|You have not agreed to the Xcode (and Apple SDKs )?license'
    title:
      en: Xcode's tools are missing or not set up
      zh-Hans: Xcode 工具缺失或还没有配置好
    causes:
      - text:
          en: They are not installed, or a macOS upgrade removed them.
          zh-Hans: 没有安装命令行工具，或者升级 macOS 后它们被移除了。
        fix:
          en: Run `xcode-select --install`.
          zh-Hans: 执行 `xcode-select --install`。
        unless: {seen: ['requires Xcode, but|not agreed to the Xcode']}
      - text:
          en: The full Xcode is not installed or selected, or its licence was not accepted.
          zh-Hans: 没有安装或选中完整的 Xcode，或者还没有同意许可协议。
        fix:
          en: Install it, run `sudo xcode-select -s /Applications/Xcode.app`, and open it once.
          zh-Hans: 安装后执行 `sudo xcode-select -s /Applications/Xcode.app`，并打开一次 Xcode。
        when: {seen: ['requires Xcode, but|not agreed to the Xcode']}
    labels: [build]
    examples:
      match:
        - 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun at: /Library/Developer/CommandLineTools/usr/bin/xcrun'
      no_match:
        - /Library/Developer/CommandLineTools/usr/bin/xcrun
      source: "report: https://github.com/alexylem/jarvis/issues/165"

  - id: build.step-failed
    match:
      - 'make(\.exe)?(\[\d+\])?: \*\*\* ?\[.*\] ?(Error|错误) \d+'
      - 'ninja: build stopped: subcommand failed|recipe for target ''.*'' failed|Configuring incomplete, errors occurred'
      - 'ld returned 1 exit status|linker command failed with exit code|error LNK1120\b|NMAKE : fatal error U1077'
      - '==> (ERROR: A failure occurred in|错误: ?在) ?(build|prepare|package|check)\(\)|error: building \S+ failed with: BUILD_FAILED|error MSB(3073|6006|8066): '
    ignore:
      - '\(ignored\)'
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: A build step failed
      zh-Hans: 某个构建步骤失败
    note:
      en: This line only reports that an earlier command failed. The cause is the first error above it.
      zh-Hans: 这一行只说明前面的命令失败了，真正的原因是它上方的第一条错误。
    causes:
      - text:
          en: A dependency or the compiler is missing, or of another version than the project expects.
          zh-Hans: 缺少依赖或编译器，或者它们的版本和项目要求的不一致。
        fix:
          en: >-
            Compare with the README, then build in a clean folder with `-j1` so that the first error
            is easy to find.
          zh-Hans: 对照 README 检查，然后清空 build 目录，用 `-j1` 重新编译，方便找到第一条错误。
    ask: [log]
    labels: [build]
    examples:
      match:
        - 'make: *** [Makefile:3: b] Error 1'
      no_match:
        - "make[1]: Leaving directory '/src/build'"
      source: "reproduced: GNU Make"

  - id: build.toolchain.msvc-missing
    match:
      - 'Microsoft Visual C\+\+ \d+\.\d+ (?:or greater )?is required|Unable to find vcvarsall\.bat'
      - 'Command ''\[''where'', ''cl''\]'' returned non-zero|Cannot find compiler ''cl\.exe'' in PATH'
    explains: [pip.build-failed, python.process.command-failed]
    title:
      en: The build needs Microsoft's C++ compiler
      zh-Hans: 编译需要微软的 C++ 编译器
    causes:
      - text:
          en: The package is being compiled from source, and the Visual C++ Build Tools are not installed; the redistributable is not enough.
          zh-Hans: 这个包正在从源码编译，但没有安装 Visual C++ 生成工具（只装运行库是不够的）。
        fix:
          en: Install Visual Studio Build Tools with "Desktop development with C++", and open a new terminal.
          zh-Hans: 安装 Visual Studio Build Tools 并勾选“使用 C++ 的桌面开发”，然后重新打开终端。
      - text:
          en: That version has no prebuilt wheel for your Python, often because Python is too new.
          zh-Hans: 这个版本没有适合你的 Python 的预编译 wheel，多半是 Python 太新。
        fix:
          en: Use the Python version that the README names, or a newer release of the package.
          zh-Hans: 改用 README 指定的 Python 版本，或换用这个包的新版本。
    ask: [python]
    labels: [build]
    examples:
      match:
        - 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools": https://visualstudio.microsoft.com/visual-cpp-build-tools/'
      no_match:
        - 'Microsoft Visual C++ 2015-2022 Redistributable (x64)'
      source: 'report: https://github.com/paulross/TotalDepth/issues/37'

  - id: build.cmake.optional-package
    match:
      - '(?-i:Could NOT find) [\w+-]+|By not providing "Find\w+\.cmake"|Could not find a (package )?configuration file|No package ''[\w.+-]+'' found|was not found in the pkg-config search path'
    when: {seen: ['Configuring done']}
    unless: {seen: ['Configuring incomplete|CMake Error']}
    role: harmless
    title:
      en: CMake went on without an optional package
      zh-Hans: CMake 没找到某个可选的包，但已继续配置
    causes: []
    examples:
      match:
        - |
          Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)
          Configuring done
      no_match:
        - |
          Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)
          -- Configuring incomplete, errors occurred!
      source: 'reproduced: CMake 3.25'

  - id: build.test-failed
    match:
      - '\(\d+\): (?:fatal )?error: in "[\w/<>-]+": '
      - 'Errors while running CTest|The following tests FAILED:'
    explains: [build.step-failed]
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: A test failed
      zh-Hans: 有测试没有通过
    causes:
      - text:
          en: The test assumes something that does not hold on this system, or the code has a bug here.
          zh-Hans: 测试的某个前提在这个系统上不成立，或者代码在这里有 bug。
        fix:
          en: Run that test alone, as with `ctest --rerun-failed --output-on-failure`.
          zh-Hans: 单独运行该测试，例如 `ctest --rerun-failed --output-on-failure`。
    examples:
      match:
        - |
          Errors while running CTest
          make: *** [Makefile:71: test] Error 8
        - 'src/test/system_tests.cpp(64): error: in "system_tests/run_command": check a != b has failed'
      no_match:
        - 100% tests passed, 0 tests failed out of 1
      source: 'reproduced: CMake 3.25'

  - id: build.make.separator
    match:
      - '\*\*\* missing separator(?:\.| \(did you mean)'
    title:
      en: make cannot parse the Makefile
      zh-Hans: make 无法解析 Makefile
    causes:
      - text:
          en: A command is indented with spaces in place of a tab, or the file is for another make, such as `nmake` or a newer GNU make.
          zh-Hans: 某条命令用空格而不是 Tab 缩进，或者这个文件是给 `nmake`、更新的 GNU make 等其他 make 用的。
        fix:
          en: Check the line that it names, and use the make that the README asks for.
          zh-Hans: 检查报错指出的那一行，并使用 README 要求的 make。
    labels: [build]
    examples:
      match:
        - 'Makefile:2: *** missing separator.  Stop.'
      no_match:
        - The CSV has a missing separator.
      source: 'reproduced: GNU Make 4.3'
