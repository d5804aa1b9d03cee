rules:
  - id: build.linker.undefined-reference
    match:
      - 'undefined reference to ?[''"]? ?[\w:~]|对.*未定义的引用|未定義的?參考到'
      - 'unresolved external symbol|无法解析的外部符号|無法解析的外部符號|error LNK20(19|01)\b'
      - 'Undefined symbols? for architecture|^Undefined symbols:|(ld|lld|ld\.lld): error: undefined symbol|DSO missing from command line'
    catch_all: true
    confidence: medium
    title:
      en: The linker cannot find a symbol's definition
      zh-Hans: 链接时找不到符号的定义
    causes:
      - when: {seen: ['_OBJC_CLASS_\$_']}
        text:
          en: The class is not compiled into the target, or its framework is not linked for this architecture.
          zh-Hans: 这个类没有编译进 target，或它所在的 framework 没有针对该架构链接。
        fix:
          en: Check the file's target membership and Link Binary With Libraries; with CocoaPods, open the `.xcworkspace` and keep `$(inherited)` in Other Linker Flags.
          zh-Hans: 检查文件的 Target Membership 和 Link Binary With Libraries；使用 CocoaPods 时，请打开 `.xcworkspace`，并在 Other Linker Flags 里保留 `$(inherited)`。
      - when: {seen: ['reference to ?''(WinMain|main)\b|external symbol _?(WinMain|main)\b']}
        text:
          en: 'No `main` function was compiled: the file is unsaved or left out of the command, or a library is being linked as a program.'
          zh-Hans: 没有编译到 `main` 函数：文件没保存、没写进编译命令，或者把库当成程序来链接了。
        fix:
          en: Save the file, and check that the one with `main` is on the command line.
          zh-Hans: 保存文件，并确认含有 `main` 的文件在编译命令里。
      - when: {seen: ['(reference to|symbol:?) ?''?(pthread_\w+|dl(open|sym|close)|clock_gettime|shm_open|__atomic_\w+|std::(experimental::)?filesystem|_ZNK?St10filesystem|tputs|tgetent|libiconv\w*|lzma_\w+)']}
        text:
          en: A system library that other platforms link by themselves must be named here.
          zh-Hans: 有一个系统库在别的平台上会自动链接，在这里必须显式指定。
        fix:
          en: 'Add the one with that symbol at the end of the link line: `-pthread`, `-ldl`, `-lrt`, `-latomic`, `-lstdc++fs`, `-ltinfo`, `-liconv` or `-llzma`.'
          zh-Hans: 把含有该符号的库加到链接命令末尾：`-pthread`、`-ldl`、`-lrt`、`-latomic`、`-lstdc++fs`、`-ltinfo`、`-liconv` 或 `-llzma`。
      - text:
          en: A library was built with a newer MSVC than the one that links it.
          zh-Hans: 某个库是用更新的 MSVC 编译的，当前的链接器太旧。
        fix:
          en: Update Visual Studio, or rebuild the library with yours.
          zh-Hans: 升级 Visual Studio，或者用当前版本重新编译该库。
        when: {seen: ['(symbol|符号) "?_*(CxxFrameHandler4|GSHandlerCheck_EH4|std_(find|search|min|max|init_once)\w*)']}
      - when: {seen: ['__imp_|DSO missing|(reference to ?|对|symbol:? |^)[''"](?-i:(cv|pcl|ceres|fmt|YAML|tbb)::)|\bmain\.(cpp|c|o|obj)\b.*(undefined reference|LNK2019)']}
        text:
          en: The library that defines it is not linked, or comes too early on the link line.
          zh-Hans: 没有链接定义该符号的库，或者链接顺序不对。
        fix:
          en: Add it with `target_link_libraries`, or put its `-l` option after the object files.
          zh-Hans: 用 `target_link_libraries` 加上这个库，或者把 `-l` 选项放到目标文件后面。
      - when: {seen: ['(reference to ?|对|symbol:? |^)[''"](?-i:_?(boost|google|absl|cv|pcl|ceres|fmt|YAML|tbb|icu_\d+)::|_?(SSL|EVP|X509|OPENSSL|CRYPTO|TIFF|av|avcodec)_?\w+|\w+@\w+_\d)|ignoring file .*architecture']}
        text:
          en: >-
            The library found is of another version or architecture than the headers, for example
            conda's copy instead of the system's.
          zh-Hans: 链接到的库和头文件的版本或架构不一致，比如用了 conda 里的而不是系统的。
        fix:
          en: Keep one version visible, the one that the README names, and build in a clean folder.
          zh-Hans: 只保留 README 指定的那个版本，清空 build 目录后重新编译。
      - when: {seen: ['reference to.*(__cxx11|abi:cxx11|std::string)', '_GLIBCXX_USE_CXX11_ABI|conda|libtorch|reference to ?''(boost|google|cv)::']}
        text:
          en: The library was built with another C++ ABI.
          zh-Hans: 这个库编译时用的 C++ ABI 不同。
        fix:
          en: Build everything with the same compiler and `_GLIBCXX_USE_CXX11_ABI` value.
          zh-Hans: 用同一个编译器和相同的 `_GLIBCXX_USE_CXX11_ABI` 取值编译所有部分。
      - text:
          en: >-
            The source file that defines it is left out of the build on this platform or with these
            options.
          zh-Hans: 在当前平台或编译选项下，定义它的源文件没有参与编译。
        fix:
          en: Search the source for the symbol, and check that its file is compiled.
          zh-Hans: 在源码里搜索这个符号，确认所在文件已加入构建。
    labels: [build]
    examples:
      match:
        - |
          m.c:(.text+0x5): undefined reference to `f'
          collect2: error: ld returned 1 exit status
      no_match:
        - 'ReferenceError: f is not defined'
      source: "reproduced: GNU ld with GCC 12.2"

  - id: build.linker.missing-library
    match:
      - '(cannot find|找不到|library not found for|unable to find library) -l[\w:+.-]+'
      - 'ld: (library|framework) ''[^'']+'' not found|ld: framework not found'
      - 'error LNK1(104|181)\b.*\.lib\b'
    role: broad
    title:
      en: The linker cannot find a library
      zh-Hans: 链接器找不到库
    causes:
      - when: {seen: ['-l(ssl|crypto)\b|library ''(ssl|crypto)'' not found', 'ld: library']}
        text:
          en: Homebrew's OpenSSL is outside the linker's search path.
          zh-Hans: Homebrew 安装的 OpenSSL 不在链接器的搜索路径里。
        fix:
          en: Run `brew install openssl`, and set `LIBRARY_PATH` to `$(brew --prefix openssl)/lib`.
          zh-Hans: 运行 `brew install openssl`，并把 `LIBRARY_PATH` 设为 `$(brew --prefix openssl)/lib`。
      - text:
          en: The library's development package is not installed, or the library was not built first.
          zh-Hans: 没有安装这个库的开发包，或者还没有先编译它。
        fix:
          en: Install its `-dev` or `-devel` package, or build the dependency as the README says.
          zh-Hans: 安装对应的 `-dev` 或 `-devel` 包，或者按 README 先编译这个依赖。
      - text:
          en: It is outside the linker's search path, or has another name in this version.
          zh-Hans: 库不在链接器的搜索路径里，或者在这个版本里名字变了。
        fix:
          en: Locate the file and add its folder with `-L` or `LIBRARY_PATH` (`LIB` on Windows).
          zh-Hans: 找到库文件，用 `-L` 或 `LIBRARY_PATH`（Windows 上是 `LIB`）加入它所在的目录。
    labels: [build]
    examples:
      match:
        - |
          /usr/bin/ld: cannot find -lssl3x: No such file or directory
          collect2: error: ld returned 1 exit status
      no_match:
        - gcc main.c -lssl -lcrypto
      source: "reproduced: GNU ld with GCC 12.2"

  - id: build.linker.multiple-definition
    match:
      - 'multiple definition of [''"]?\w|: \S+ 的多重定义|error LNK2005\b|\d+ duplicate symbols?\b|duplicate symbol:? ''?_\w'
    catch_all: true
    confidence: medium
    title:
      en: A symbol is defined more than once
      zh-Hans: 符号重复定义
    causes:
      - text:
          en: A header defines a global variable without `extern`, which GCC 10 and later reject.
          zh-Hans: 头文件里定义全局变量时没有加 `extern`，GCC 10 起不再允许这样写。
        fix:
          en: Add `-fcommon` to `CFLAGS`, or declare it `extern` and define it in one source file.
          zh-Hans: 在 `CFLAGS` 里加上 `-fcommon`，或者改成 `extern` 声明，只在一个源文件里定义。
        when: {seen: ['\.c\.o\b.*\(\.bss\S*\): multiple definition|\.[ch]:\d+: multiple definition']}
        unless: {gcc: "<10"}
      - text:
          en: The same source file or library is linked twice, perhaps bundled in two dependencies.
          zh-Hans: 同一个源文件或库被链接了两次，可能是两个依赖各带了一份。
        fix:
          en: Remove one of the two files that the message names from the build.
          zh-Hans: 报错里列出了两个文件，从构建中去掉其中一个。
    labels: [build]
    examples:
      match:
        - |
          f.c:(.text+0x0): multiple definition of `f'; /tmp/ccwir9XN.o:f.c:(.text+0x0): first defined here
          collect2: error: ld returned 1 exit status
      no_match:
        - The docs give multiple definitions of this term.
      source: "reproduced: GNU ld with GCC 12.2"

  - id: build.linker.position-independent
    match:
      - 'recompile with -fPI[CE]'
    catch_all: true
    title:
      en: A static library was built without -fPIC
      zh-Hans: 静态库编译时没有加 -fPIC
    causes:
      - when: {seen: ['/usr/(local/)?lib\S*\.a\(.*-fPI[CE]']}
        text:
          en: The build picked up a static library that is installed on this system, and that copy was compiled without `-fPIC`.
          zh-Hans: 构建用到了系统里已安装的静态库，而这份库编译时没有加 `-fPIC`。
        fix:
          en: Link its shared version, remove it so that a bundled copy is used, or rebuild that library (not this project) with `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`.
          zh-Hans: 改为链接它的动态库，或卸载它以使用项目自带的版本，或用 `-DCMAKE_POSITION_INDEPENDENT_CODE=ON` 重新编译这个库（而不是本项目）。
      - text:
          en: >-
            The object or library in the message is not position-independent, so it cannot go into a
            shared library or PIE program.
          zh-Hans: 报错里的目标文件或静态库不是位置无关代码，不能链接进动态库或 PIE 程序。
        fix:
          en: >-
            Rebuild it with `-fPIC` (`-DCMAKE_POSITION_INDEPENDENT_CODE=ON`), or link its shared
            version.
          zh-Hans: 加上 `-fPIC`（或 `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`）重新编译它，或者改为链接它的动态库。
    labels: [build]
    examples:
      match:
        - |
          /usr/bin/ld: g.o: relocation R_X86_64_PC32 against symbol `g' can not be used when making a shared object; recompile with -fPIC
          collect2: error: ld returned 1 exit status
      no_match:
        - gcc -shared -fPIC f.c -o libfoo.so
      source: "reproduced: GNU ld with GCC 12.2"

  - id: build.linker.architecture
    match:
      - '(error adding|could not read) symbols: file in wrong format|Relocations in generic ELF|file not recognized: file format not recognized'
      - 'error LNK1112\b|but attempting to link with file built for'
      - 'building for ''?(iOS|macOS|tvOS)''?, but linking in (object file|dylib)'
    title:
      en: A library was built for another architecture
      zh-Hans: 库的架构和编译目标不一致
    causes:
      - text:
          en: >-
            A prebuilt library or leftover object file is for another platform, such as x86_64 in an
            ARM build.
          zh-Hans: 预编译的库或残留的目标文件属于其他平台，比如在 ARM 上链接了 x86_64 的库。
        fix:
          en: Check it with `file`, get or build it for the target, and build in a clean folder.
          zh-Hans: 用 `file` 查看它的架构，换成目标平台的版本，清空 build 目录后重新编译。
      - text:
          en: The file is a Git LFS pointer or an incomplete download.
          zh-Hans: 文件是 Git LFS 指针，或者没有下载完整。
        fix:
          en: Run `git lfs pull`, or download it again.
          zh-Hans: 执行 `git lfs pull`，或者重新下载。
        when: {seen: ['file format not recognized']}
    labels: [build]
    examples:
      match:
        - |
          /usr/bin/ld: ga.o: error adding symbols: file in wrong format
          collect2: error: ld returned 1 exit status
      no_match:
        - 'ga.o:     file format elf64-x86-64'
      source: "reproduced: GNU ld with GCC 12.2"

  - id: build.linker.runtime-mismatch
    match:
      - 'error:? LNK2038\b|mismatch detected for ''(RuntimeLibrary|_ITERATOR_DEBUG_LEVEL)'''
    explains: [build.linker.multiple-definition, build.linker.undefined-reference]
    title:
      en: Libraries were built with different MSVC settings
      zh-Hans: 各个库的 MSVC 编译设置不一致
    causes:
      - text:
          en: Debug and Release builds, or the `/MT` and `/MD` runtimes, are mixed.
          zh-Hans: Debug 和 Release 混用，或者 `/MT` 和 `/MD` 运行库混用。
        fix:
          en: Build the project and every library with the same configuration and Runtime Library setting.
          zh-Hans: 让项目和所有依赖库使用相同的配置和“运行库”选项。
    labels: [build]
    examples:
      match:
        - '1>Mindrove.lib(board_shim.obj) : error LNK2038: 检测到“RuntimeLibrary”的不匹配项: 值“MT_StaticRelease”不匹配值“MD_DynamicRelease”(EMG.obj 中)'
      no_match:
        - <RuntimeLibrary>MultiThreadedDLL</RuntimeLibrary>
      source: "report: https://github.com/MindRove/MindRoveSDK/issues/9"
