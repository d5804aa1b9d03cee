rules:
  - id: build.compiler.missing-header
    match:
      - '(fatal error|\d: error|致命错误|嚴重錯誤): ?(?P<header>[\w./+-]+): ?(No such file or directory|没有那个文件或目录|沒有此一檔案或目錄)'
      - '(error: |^)''(?P<header>[\w./+-]+)'' file not found'
      - '(Cannot open include file|无法打开包括文件|無法開啟包含檔案): ?[''"]?(?P<header>[\w./+-]+)'
      - '\b(?P<header>[\w./+-]+\.(h|hpp|cuh)): ?(No such file or directory|没有那个文件或目录)'
      - 'error C1083\b'
      - 'fatal error: (?P<header>[\w./+-]+\.(?:h|hpp|cuh)): \S'
    role: broad
    title:
      en: The compiler cannot find a header file
      zh-Hans: 编译器找不到头文件
    causes:
      - when: {header: [unistd.h, pthread.h, dirent.h, dlfcn.h, sys/time.h, sys/mman.h, sys/socket.h, sys/wait.h, arpa/inet.h, netinet/in.h], seen: ['C1083|mingw|\bcl\.exe']}
        text:
          en: That header belongs to Unix systems, and this Windows compiler does not have it.
          zh-Hans: 这是 Unix 系统的头文件，Windows 下的这个编译器没有。
        fix:
          en: Build under WSL or Linux, unless the README has steps for Windows.
          zh-Hans: 如果 README 没有 Windows 的编译步骤，请在 WSL 或 Linux 下编译。
      - when: {header: [immintrin.h, xmmintrin.h, emmintrin.h, smmintrin.h, x86intrin.h, cpuid.h]}
        text:
          en: That header exists only for x86 processors, and this build is for another, such as ARM.
          zh-Hans: 这个头文件只在 x86 处理器上才有，而现在是为 ARM 等其他架构编译。
        fix:
          en: Turn off the project's SSE and AVX options.
          zh-Hans: 关闭项目的 SSE、AVX 相关选项。
      - when: {header: [stdio.h, stdlib.h, string.h, math.h, limits.h, assert.h, io.h, corecrt.h, windows.h, iostream, ios, memory, algorithm, type_traits, array, vector, string, cstdint, cstddef, cmath]}
        text:
          en: 'The compiler cannot find its own standard headers: the toolchain or SDK is incomplete.'
          zh-Hans: 编译器找不到自带的标准头文件：工具链或 SDK 不完整。
        fix:
          en: Reinstall `build-essential`, Xcode's command line tools or the Windows SDK, and configure in a clean folder.
          zh-Hans: 重装 `build-essential`、Xcode 命令行工具或 Windows SDK，再在干净的目录里重新配置。
      - when: {seen: ['(error|错误).*(\.pb\.h|_generated\.h|\bui_\w+\.h)\W']}
        text:
          en: That header is generated during the build, and the step that makes it did not run.
          zh-Hans: 这个头文件是构建过程中生成的，而生成它的步骤没有执行。
        fix:
          en: Install the generator, such as `protoc`, then configure again and build with `-j1`.
          zh-Hans: 安装 `protoc` 等生成工具，重新配置后用 `-j1` 编译。
      - when: {seen: ['(error|错误).*\b(third_?party|3rdparty|external|vendor|deps|submodules|rapidjson|pybind11|cutlass|glm)/[\w./-]+\.(h|hpp)''?(: ?No such|'': No such| file not found|: ?没有)']}
        text:
          en: Projects usually bring that library as a Git submodule, which a plain clone or a ZIP download leaves out.
          zh-Hans: 这个库通常以 Git 子模块的形式提供，普通克隆或下载 ZIP 都不会带上它。
        fix:
          en: In a Git clone, run `git submodule update --init --recursive`.
          zh-Hans: 在 Git 克隆的目录里运行 `git submodule update --init --recursive`。
      - when: {header: [execinfo.h, error.h, sys/cdefs.h, fts.h, gnu/libc-version.h], seen: ['alpine|musl|android|bsd|macos|/Users/']}
        text:
          en: That header belongs to glibc, and this system's C library, such as Alpine's musl, has none.
          zh-Hans: 这个头文件属于 glibc，而当前系统的 C 库（如 Alpine 的 musl）没有它。
        fix:
          en: Turn off the feature that needs it, or build on a glibc-based image.
          zh-Hans: 关闭用到它的功能，或改用基于 glibc 的镜像编译。
      - text:
          en: Python's development headers are not installed.
          zh-Hans: 没有安装 Python 的开发头文件。
        fix:
          en: Install `python3-dev` (`python3-devel` on Fedora) for this Python version.
          zh-Hans: 安装与当前 Python 版本对应的 `python3-dev`（Fedora 上是 `python3-devel`）。
        when: {header: [Python.h, pyconfig.h]}
      - text:
          en: >-
            The development package that provides {header|the header} is not installed, or is not on
            the include path.
          zh-Hans: 没有安装提供这个头文件的开发包，或者它不在头文件搜索路径里。
        fix:
          en: Install the library's `-dev` or `-devel` package, or add its `include` folder to the build.
          zh-Hans: 安装该库的 `-dev` 或 `-devel` 包，或者把它的 `include` 目录加进编译配置。
      - text:
          en: The installed version of the dependency has moved or removed that header.
          zh-Hans: 当前安装的依赖版本已经移动或删除了这个头文件。
        fix:
          en: Use the version that the README names.
          zh-Hans: 改用 README 指定的依赖版本。
      - unless: {seen: ['submodule update|--recursive']}
        text:
          en: A Git submodule was not fetched; ZIP downloads leave them out.
          zh-Hans: 没有拉取 Git 子模块，直接下载的 ZIP 包里不含子模块。
        fix:
          en: In a Git clone, run `git submodule update --init --recursive`.
          zh-Hans: 用 Git 克隆仓库，再执行 `git submodule update --init --recursive`。
    labels: [build]
    examples:
      match:
        - |
          h.c:1:10: fatal error: foo/bar.h: No such file or directory
              1 | #include <foo/bar.h>
          compilation terminated.
      no_match:
        - '#include <foo/bar.h>'
      source: "reproduced: GCC 12.2"

  - id: build.compiler.standard
    match:
      - '(error|错误): ?''(optional|variant|string_view|filesystem|make_unique|span|format|byte|any|clamp|\w+_[tv])'' (is not a member of ''std''|in namespace ''std'' does not name|不是''std''的成员)'
      - 'error: no (member|template|type) named ''(optional|variant|string_view|filesystem|make_unique|span|format|\w+_[tv])'' in namespace ''std'''
      - 'error: ''(std::)?filesystem'' (has not been declared|is not a namespace-name)'
      - 'error:? .*(requires (at least )?(-std=)?c\+\+ ?(11|14|17|20)|C\+\+ ?(14|17|20) or later|C\+\+ versions less than C\+\+\d+ are not supported|support for the ISO C\+\+ 2011|You need C\+\+\d+ to compile|only available with ''?-std=)'
      - 'error: ''?(atomic|thread|mutex|chrono|filesystem|optional|variant|string_view|span|format|charconv|concepts|ranges)(''? file not found|: No such file)'
      - 'error: ''(nullptr|constexpr)'' (was not declared|does not name a type)|error: ''for'' loop initial declarations are only allowed'
    title:
      en: The code needs a newer C++ standard
      zh-Hans: 代码需要更高的 C++ 标准
    causes:
      - text:
          en: The build selects an older C++ standard than the code or one of its dependencies needs.
          zh-Hans: 编译配置里的 C++ 标准低于代码或依赖库的要求。
        fix:
          en: >-
            Raise `-std=c++11` or `CMAKE_CXX_STANDARD` in the build files to 17, or to what the
            message asks for.
          zh-Hans: 把构建文件里的 `-std=c++11` 或 `CMAKE_CXX_STANDARD` 提高到 17，或报错要求的版本。
      - &old-compiler
        text:
          en: The compiler is too old for this code.
          zh-Hans: 编译器版本太旧。
        fix:
          en: Install a newer GCC or Clang, select it with `CC` and `CXX`, and build in a clean folder.
          zh-Hans: 安装更新的 GCC 或 Clang，用 `CC` 和 `CXX` 指定它，清空 build 目录后重新编译。
      - text:
          en: The file lacks an `#include` that other compilers pull in indirectly.
          zh-Hans: 源文件少了一个 `#include`，其他编译器碰巧间接包含了它。
        fix:
          en: Add the standard header that the compiler's note names.
          zh-Hans: 按编译器的提示补上对应的标准头文件。
    ask: [gcc]
    labels: [build]
    examples:
      match:
        - |
          u.cc:1:18: error: ‘optional’ is not a member of ‘std’
          u.cc:1:18: note: ‘std::optional’ is only available from C++17 onwards
      no_match:
        - std::optional<int> y;
      source: "reproduced: GCC 12.2"

  - id: build.compiler.missing-include
    match:
      - 'error: unknown type name ''u?int(8|16|32|64)_t'''
      - '(error|错误): ?''(std::)?u?int(8|16|32|64|ptr)_t'' ?(was not declared|does not name a type|has not been declared|in namespace ''std'' does not|is not a member|不是一个类型名|在此作用域中尚未声明)'
      - 'error: ''(numeric_limits|runtime_error)'' is not a member of ''std'''
    explains: [build.compiler.standard]
    title:
      en: A standard header is not included
      zh-Hans: 源码少包含了一个标准头文件
    causes:
      - text:
          en: >-
            The code relies on an indirect `#include` that newer compilers dropped; GCC 13 and 15
            did so for `<cstdint>`.
          zh-Hans: 代码依赖间接包含的头文件，而新版编译器不再间接包含它（GCC 13 和 15 的 `<cstdint>` 就是这样）。
        fix:
          en: >-
            Add `#include <cstdint>` (or `<limits>`, `<stdexcept>`) to that file, or build with an
            older GCC.
          zh-Hans: 在该文件里加上 `#include <cstdint>`（或 `<limits>`、`<stdexcept>`），或者改用旧版 GCC。
    labels: [build]
    examples:
      match:
        - 'u.cc:1:13: error: ‘uint32_t’ was not declared in this scope'
        - 'src/Regex.hpp:35:31: error: unknown type name ''uint32_t'''
      no_match:
        - uint32_t count = 0;
      source: "reproduced: GCC 12.2"

  - id: build.compiler.api-mismatch
    match:
      - '(error|错误): ?.*(was not declared in this scope|has no member named|is not a member of|does not name a type|has not been declared|undeclared \(first use|在此作用域中尚未声明|没有名为.*的成员|不是一个类型名)'
      - 'error: (no matching (member )?function for call|use of undeclared identifier|no (member|type) named|unknown type name|too (few|many) arguments to function|implicit declaration of function|call to undeclared function|invalid use of incomplete type|invalid conversion from|cannot convert ''[^'']+'' to ''|identifier "\w+" is undefined)'
      - 'error (C2039|C2065|C3861|C2660|C2664|C2665|C2061)\b'
    role: broad
    confidence: medium
    title:
      en: The code uses a name or signature that the headers do not have
      zh-Hans: 代码用到的名称或函数签名在头文件里不存在
    causes:
      - &openssl-api
        when: {seen: ['(error|错误).*\b(EVP_(MD|CIPHER)_CTX|EVP_PKEY|HMAC_CTX|(EC)?DSA_SIG|SSL_R_\w+|X509_\w+|SSLv[23]_\w+|(rsa|dh|dsa|ssl|bignum)_st)\b']}
        text:
          en: 'The code was written for another OpenSSL: 1.1 hid its structures, and 3.0 dropped more of the old API.'
          zh-Hans: 代码是为另一个版本的 OpenSSL 写的：1.1 隐藏了内部结构，3.0 又移除了一批旧接口。
        fix:
          en: Check `openssl version`, then use the project's latest source or build against the version that it names.
          zh-Hans: 用 `openssl version` 查看版本，改用项目最新源码，或使用项目指定的 OpenSSL 版本编译。
      - &boost-api
        when: {seen: ['(error|错误).*(get_io_service|''io_service''|boost::(asio|filesystem|process)''|''boost::(asio|filesystem|process)::\w+'' has not)']}
        text:
          en: This Boost is newer than the code, and has dropped names that it uses; 1.70 and 1.87 did so in Asio.
          zh-Hans: 这个 Boost 比代码新，已经移除了代码用到的名字；1.70 和 1.87 都删过 Asio 的接口。
        fix:
          en: Use the project's latest source, or point `BOOST_ROOT` at an older Boost.
          zh-Hans: 改用项目最新源码，或用 `BOOST_ROOT` 指向较旧的 Boost。
      - &ffmpeg-api
        when: {seen: ['(error|错误).*(?-i:\b(AV(Codec|Stream|Frame|Format|Picture)\w*|av(codec|format)?_[a-z_0-9]+|(AV_)?(CODEC_(ID|FLAG|CAP)|PIX_FMT)_\w+))\b']}
        text:
          en: The installed FFmpeg is of another major version than the code was written for; each one removes old names.
          zh-Hans: 安装的 FFmpeg 主版本与代码不匹配；它的每个主版本都会移除一批旧接口。
        fix:
          en: Use the project's latest source, or build against the FFmpeg version that it names.
          zh-Hans: 改用项目最新源码，或使用项目指定的 FFmpeg 版本编译。
      - &protobuf-api
        when: {seen: ['generated by an? (newer|older) version of protoc|Protobuf C\+\+ gencode is built with an incompatible|\.pb\.(h|cc):\d+:\d+: error']}
        text:
          en: The `.pb` files were generated by another version of `protoc` than the installed protobuf headers.
          zh-Hans: '`.pb` 文件是用另一个版本的 `protoc` 生成的，与已安装的 protobuf 头文件不匹配。'
        fix:
          en: Keep one protobuf visible (`which -a protoc`; conda brings its own), and generate the files again.
          zh-Hans: 只保留一个 protobuf（用 `which -a protoc` 检查，conda 会自带一份），再重新生成这些文件。
      - &python-api
        when: {seen: ['(error|错误).*(?-i:\b(_?Py(ThreadState|FrameObject|CodeObject|LongObject|Unicode_|Long_|Eval_|Gen_)\w*|tp_print|ob_digit|curexc_\w+))']}
        text:
          en: This package's C code is older than your Python, whose C API has changed.
          zh-Hans: 这个包的 C 代码比你的 Python 旧，Python 的 C API 已经变了。
        fix:
          en: Install a newer release of the package, or use an older Python.
          zh-Hans: 安装这个包的较新版本，或改用较旧的 Python。
      - &v8-api
        when: {seen: ['(error|错误).*\bv8::|\b(nan\w*|v8[\w-]*)\.h:\d+:\d+: error']}
        text:
          en: This native module is older than your Node.js, whose V8 API has changed.
          zh-Hans: 这个原生模块比你的 Node.js 旧，V8 的 API 已经变了。
        fix:
          en: Upgrade the package, or use the Node.js version that the project names.
          zh-Hans: 升级这个包，或使用项目指定的 Node.js 版本。
      - when: {seen: ['error: ''(recursive_mutex|mutex|thread|condition_variable)'' (in namespace ''std'' does not|is not a member of ''std'')', 'mingw']}
        text:
          en: This MinGW was built with the `win32` thread model, which has no `std::mutex` or `std::thread`.
          zh-Hans: 这个 MinGW 使用 `win32` 线程模型，没有 `std::mutex` 和 `std::thread`。
        fix:
          en: Use a MinGW-w64 with `posix` threads, such as MSYS2's.
          zh-Hans: 改用 `posix` 线程模型的 MinGW-w64，例如 MSYS2 提供的版本。
      - &kernel-api
        text:
          en: The driver does not support this kernel version, whose internal API has changed.
          zh-Hans: 驱动不支持当前的内核版本，内核内部的 API 已经变了。
        fix:
          en: Use the driver's latest source, or boot a kernel that it supports.
          zh-Hans: 换用驱动的最新源码，或者用它支持的内核启动。
        when: {seen: ['/usr/src/(linux-headers|kernels)|/lib/modules/\S+/build|/var/lib/dkms']}
      - when: {seen: ['(error|错误).*(?-i:(member of|in namespace|named \S+ in) ''(pcl|Eigen|ceres|g2o|fmt|spdlog|llvm|at|c10|torch|nvinfer1|tbb|YAML)''|''(class |struct )?(cv|pcl|Eigen|ceres|g2o|zmq|fmt|spdlog|llvm|at|c10|torch|nvinfer1|tbb|YAML|google::protobuf)::|member of ''cv'')']}
        text:
          en: A dependency is newer or older than the code was written for, and its API has changed.
          zh-Hans: 依赖库的版本比代码预期的新或旧，API 已经变了。
        fix:
          en: >-
            Find which library owns that name and install the version in the README, or update the
            project.
          zh-Hans: 查一下这个名称属于哪个库，安装 README 指定的版本，或者更新项目代码。
      - text:
          en: >-
            This compiler is stricter than the author's, or the code lacks an `#include` on this
            platform.
          zh-Hans: 当前编译器比作者用的更严格，或者代码在这个平台上少了某个 `#include`。
        fix:
          en: Try the latest source, or the compiler version that the project tests with.
          zh-Hans: 试试最新的源码，或者改用项目测试过的编译器版本。
      - &stale
        text:
          en: Submodules or generated files are left from another version.
          zh-Hans: 子模块或生成的文件还是旧版本的。
        fix:
          en: Run `git submodule update --init --recursive` and build in a clean folder.
          zh-Hans: 执行 `git submodule update --init --recursive`，清空 build 目录后重新编译。
    labels: [build]
    examples:
      match:
        - 'a.cc:1:42: error: ‘struct A’ has no member named ‘g’'
      no_match:
        - 'a.cc:1:15: note: candidate: ‘void A::f(int)’'
      source: "reproduced: GCC 12.2"

  - id: build.compiler.error
    match:
      - '\.(c|cc|cpp|cxx|h|hpp|hh|inl|tcc):\d+(:\d+)?: ?(error|错误): ?\S'
      - '\berror C[23]\d\d\d ?:'
      - '\.cuh?\(\d+\): error: \S'
    ignore: ['error: \(-\d+', '^\w+(Error|Exception): .*: (?-i:Error): ']
    role: broad
    confidence: medium
    title:
      en: The C or C++ code did not compile
      zh-Hans: C/C++ 代码编译失败
    causes:
      - *openssl-api
      - *boost-api
      - *ffmpeg-api
      - *protobuf-api
      - *python-api
      - *v8-api
      - when: {seen: ['(/usr/(local/)?include|/opt/homebrew/include|site-packages)/\S+:\d+:\d+: error']}
        unless: {seen: ['/include/c\+\+/\S+ error']}
        text:
          en: The compiler or a dependency is older or newer than the version that the code was written for.
          zh-Hans: 编译器或依赖库的版本比代码预期的旧或新。
        fix:
          en: Use the versions in the README, or try the project's latest source.
          zh-Hans: 改用 README 指定的版本，或者试试项目最新的源码。
      - text:
          en: The code has a bug on this platform or with these build options.
          zh-Hans: 代码在这个平台或这组编译选项下有 bug。
        fix:
          en: >-
            Build with the default options, and start from the first error: later ones often follow
            from it.
          zh-Hans: 用默认选项编译，并从第一条错误查起，后面的往往是连带错误。
      - *stale
    labels: [build]
    examples:
      match:
        - 'sy.c:1:23: error: expected ‘,’ or ‘;’ before ‘}’ token'
      no_match:
        - 'w.c:1:16: warning: unused variable ‘x’ [-Wunused-variable]'
      source: "reproduced: GCC 12.2"

  - id: build.compiler.werror
    match:
      - '(error|错误): ?.*\[-Werror[=,][\w=+-]+\]'
      - 'error C2220\b'
    catch_all: true
    confidence: medium
    title:
      en: A warning was treated as an error
      zh-Hans: 警告被当成了错误
    causes:
      - *kernel-api
      - text:
          en: >-
            The build uses `-Werror` or `/WX`, and this compiler warns about code that the author's
            accepted, usually because it is newer.
          zh-Hans: 构建开启了 `-Werror` 或 `/WX`，而当前编译器（通常是更新的版本）给出了作者那边没有的警告。
        fix:
          en: Remove that flag or add `-Wno-error`, or try the project's latest source.
          zh-Hans: 去掉该选项或加上 `-Wno-error`，也可以试试项目最新的源码。
      - text:
          en: A dependency has deprecated or changed a function that the code uses.
          zh-Hans: 依赖库弃用或修改了代码用到的函数。
        fix:
          en: Build against the version that the README names.
          zh-Hans: 改用 README 指定的依赖版本。
        when: {seen: ['Werror[=,](-W)?(deprecated|implicit-function|incompatible-)']}
    labels: [build]
    examples:
      match:
        - 'w.c:1:16: error: unused variable ‘x’ [-Werror=unused-variable]'
      no_match:
        - gcc -Wall -Werror -c w.c
      source: "reproduced: GCC 12.2"

  - id: build.compiler.unknown-option
    match:
      - '(error|错误): ?(unrecognized command[ -]line option|unsupported option|unknown argument:?|无法识别的命令行选项) ?[''"]?-'
      - 'error: (invalid value ''[^'']+'' in ''-std=|bad value .* for ''?-m(arch|tune)=|the clang compiler does not support ''-)'
      - 'error D8021\b'
    ignore:
      - 'option ''-(qversion|V|version)'''
    title:
      en: The compiler does not know an option
      zh-Hans: 编译器不认识某个选项
    causes:
      - when: {seen: ['(option|argument):? ''-m(float-abi|fpu)=']}
        text:
          en: That option exists only for 32-bit ARM, and this compiler builds for another target, such as 64-bit ARM.
          zh-Hans: 这个选项只适用于 32 位 ARM，而当前编译器的目标是 64 位 ARM 等其他架构。
        fix:
          en: Use the project's build target for your CPU, or remove the option from the build files.
          zh-Hans: 使用项目为你的 CPU 提供的构建目标，或从构建文件里去掉这个选项。
      - when: {seen: ['(option|argument):? ''-m(aes|sse|ssse|avx|fma|f16c|pclmul|64|32)']}
        text:
          en: That option exists only for x86 processors, and this build is for another, such as ARM.
          zh-Hans: 这个选项只适用于 x86 处理器，而现在是为 ARM 等其他架构编译。
        fix:
          en: Use the project's build target for your CPU, or remove the option from the build files.
          zh-Hans: 使用项目为你的 CPU 提供的构建目标，或从构建文件里去掉这个选项。
      - text:
          en: Apple's Clang has no built-in OpenMP.
          zh-Hans: Apple 自带的 Clang 不支持 OpenMP。
        fix:
          en: Run `brew install llvm libomp` and build with that Clang, or turn OpenMP off.
          zh-Hans: 执行 `brew install llvm libomp` 后改用这个 Clang 编译，或者关闭 OpenMP。
        when: {seen: ['unsupported option .-fopenmp']}
      - unless: {seen: ['(option|argument):? ''-m(aes|sse|ssse|avx|fma|f16c|pclmul|64|32)|-std=']}
        text:
          en: >-
            The option is meant for another compiler or CPU, such as x86's `-msse` on ARM or GCC's
            flags with MSVC.
          zh-Hans: 这个选项是给其他编译器或 CPU 用的，比如在 ARM 上用了 x86 的 `-msse`，或者把 GCC 的选项传给了 MSVC。
        fix:
          en: Remove it from the build files, or build on a supported platform.
          zh-Hans: 从构建文件里删掉该选项，或者换到项目支持的平台编译。
      - *old-compiler
    ask: [gcc, arch]
    labels: [build]
    examples:
      match:
        - 'gcc: error: unrecognized command-line option ‘-mfpu=neon’'
      no_match:
        - 'train.py: error: unrecognized arguments: --lr 0.1'
        - "g++: error: unrecognized command line option '-qversion'; did you mean '--version'?"
      source: "reproduced: GCC 12.2"

  - id: build.compiler.out-of-memory
    match:
      - 'Killed signal terminated program|internal compiler error: Killed|已杀死 ?signal terminated program|编译器内部错误: ?已杀死'
      - 'virtual memory exhausted|cc1(plus)?: out of memory allocating|ld terminated with signal 9|unable to execute command: Killed'
      - 'error (C1060|C1076|C3859)\b'
      - 'fatal error: \S+ signal terminated program (cc1|lto1)|make(\[\d+\])?: \*\*\* ?\[.*\.o\] (Killed|Error 137)'
      - 'internal compiler error: \S+ \(program cc1(plus)?\)'
    ignore:
      - '(Terminated|Interrupt|Aborted|fault|instruction) signal'
      - '(fault|instruction|error|Aborted|段错误) \(program'
    title:
      en: The compiler ran out of memory
      zh-Hans: 编译时内存不足
    causes:
      - text:
          en: Too many compile jobs run in parallel for the RAM that is free.
          zh-Hans: 并行编译的任务太多，内存不够用。
        fix:
          en: Build with `make -j1` or `MAX_JOBS=1`, add swap, or give Docker or WSL more memory.
          zh-Hans: 用 `make -j1` 或 `MAX_JOBS=1` 编译，增加 swap，或者给 Docker、WSL 多分配一些内存。
    labels: [build, out-of-memory]
    examples:
      match:
        - 'virtual memory exhausted: Cannot allocate memory'
        - 'c++: internal compiler error: Убито (program cc1plus)'
      no_match:
        - compilation terminated.
      source: "reproduced: GCC 12.2"

  - id: build.compiler.source-encoding
    match:
      - 'error C2001\b|常量中有换行符|常數中包含新行字元'
    title:
      en: MSVC read the source in the wrong encoding
      zh-Hans: MSVC 用错误的编码读取了源文件
    causes:
      - text:
          en: The file is UTF-8 without a BOM, and MSVC reads it in the system code page, such as GBK.
          zh-Hans: 源文件是不带 BOM 的 UTF-8，而 MSVC 按系统代码页（如 GBK）读取。
        fix:
          en: Add `/utf-8` to the compiler options, or save the file as UTF-8 with a BOM.
          zh-Hans: 在编译选项里加上 `/utf-8`，或者把文件另存为带 BOM 的 UTF-8。
    labels: [build]
    examples:
      match:
        - |
          .\ortools\linear_solver\linear_solver.cc(1266): error C2001: 常量中有换行符
          .\ortools\linear_solver\linear_solver.cc(1267): error C2143: 语法错误: 缺少“;”(在“}”的前面)
      no_match:
        - '.\ortools\linear_solver\linear_solver.cc(806): warning C4819: 该文件包含不能在当前代码页(936)中表示的字符。'
      source: "report: https://github.com/google/or-tools/issues/2329"

  - id: build.compiler.internal-error
    match:
      - 'internal compiler error: (?:Segmentation fault|Illegal instruction|Bus error|in \w+, at )|编译器内部错误: ?段错误|fatal error C1001\b|clang frontend command failed (?:due to signal|with exit code)'
    explains: [native.segfault, native.illegal-instruction]
    catch_all: true
    title:
      en: The compiler itself crashed
      zh-Hans: 编译器自身崩溃了
    causes:
      - text:
          en: It is a bug in this compiler version.
          zh-Hans: 这个版本的编译器有 bug。
        fix:
          en: Use a newer or older compiler, or lower the optimisation level for that file.
          zh-Hans: 换一个版本的编译器，或降低这个文件的优化级别。
      - text:
          en: If it fails in a different place each time, memory is short or faulty.
          zh-Hans: 如果每次出错的位置都不一样，可能是内存不足或内存有故障。
        fix:
          en: Build with `-j1`.
          zh-Hans: 用 `-j1` 编译。
    ask: [gcc]
    labels: [build]
    examples:
      match:
        - 'src/curve25519-donna.c:854:1: internal compiler error: Segmentation fault'
      no_match:
        - 'a.c:3:1: error: expected declaration'
      source: 'report: https://github.com/davidgfnet/whatsapp-purple/issues/365'

  - id: build.compiler.refused
    match:
      - '(?:error|错误): #error\b|error C1189: ?#error'
    catch_all: true
    confidence: medium
    title:
      en: A header refuses this compiler, platform or configuration
      zh-Hans: 头文件不支持当前的编译器、平台或配置
    causes:
      - *protobuf-api
      - text:
          en: 'The requirement in the message is not met: usually a compiler, library version, CPU architecture or build option.'
          zh-Hans: 没有满足报错里写明的条件，通常是编译器、库版本、CPU 架构或编译选项不对。
        fix:
          en: Meet it, then delete the build folder and configure again.
          zh-Hans: 按提示调整后，删除 build 目录重新配置。
      - text:
          en: Headers of another version or target were found first.
          zh-Hans: 先找到的是其他版本或其他目标平台的头文件。
        fix:
          en: Check which folder the failing header is in.
          zh-Hans: 看一下报错的头文件在哪个目录。
    labels: [build]
    examples:
      match:
        - 'a.c:2:2: error: #error "Unsupported platform"'
      no_match:
        - '#error "Unsupported platform"'
      source: 'reproduced: GCC 12.2'

  - id: build.compiler.stricter-c
    match:
      - '(error|错误): ?.*\[-W(incompatible-(function-)?pointer-types|int-conversion|implicit-int|return-mismatch)\]'
      - 'error: (''bool'' cannot be defined via ''typedef''|cannot use keyword ''(false|true)'' as enumeration constant|too many arguments to function ''\w+''; expected 0)'
    title:
      en: A newer compiler rejects this C code
      zh-Hans: 新版编译器不再接受这段 C 代码
    causes:
      - *kernel-api
      - text:
          en: GCC 14 and Clang 16 turned several old warnings into errors, and GCC 15 defaults to C23.
          zh-Hans: GCC 14 和 Clang 16 把一些原来的警告改成了错误，GCC 15 又默认使用 C23。
        fix:
          en: Try the latest source or an older compiler, or add `-std=gnu17` and `-Wno-error=` with the warning's name to `CFLAGS`.
          zh-Hans: 换用最新源码或旧版编译器，或者在 `CFLAGS` 里加上 `-std=gnu17` 和 `-Wno-error=警告名`。
      - text:
          en: A library changed the type that this function takes.
          zh-Hans: 依赖库修改了这个函数的参数类型。
        fix:
          en: Build against the version that the project supports.
          zh-Hans: 改用项目支持的版本编译。
    ask: [gcc]
    labels: [build]
    examples:
      match:
        - "../../src/dng/dng.c:491:15: error: initialization of 'char *' from incompatible pointer type 'int *' [-Wincompatible-pointer-types]"
      no_match:
        - "a.c:1:38: warning: passing argument 1 of 'f' from incompatible pointer type [-Wincompatible-pointer-types]"
      source: 'report: https://github.com/ilia3101/MLV-App/issues/290'
