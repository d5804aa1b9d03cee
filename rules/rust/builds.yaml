rules:
  - id: rust.build.version
    match:
      - '(?:because it|@\d\S+) requires rustc 1\.\d+|rustc \S+ is not supported by the following package|feature ''edition20\d\d'' is required|this version of Cargo is older than|lock file version ''?\d''? (?:requires|was found)'
      - 'error\[E0(?:658|554)\]'
    explains: [rust.build.compile]
    confidence: medium
    title:
      en: This Rust toolchain does not support the code
      zh-Hans: 当前的 Rust 工具链不支持这份代码
    causes:
      - text:
          en: The crate uses nightly-only features.
          zh-Hans: 这个 crate 用到了 nightly 才有的特性。
        fix:
          en: Build with `cargo +nightly`, or the toolchain in `rust-toolchain.toml`.
          zh-Hans: 用 `cargo +nightly` 或 `rust-toolchain.toml` 指定的工具链构建。
        when: {seen: [E0554]}
      - text:
          en: Rust is older than the crate or a dependency requires.
          zh-Hans: Rust 版本低于这个 crate 或其依赖的要求。
        fix:
          en: Run `rustup update`, or build with `--locked` to keep the tested dependency versions.
          zh-Hans: 运行 `rustup update`，或加 `--locked` 使用测试过的依赖版本。
        unless: {seen: [E0554]}
    ask: [rust]
    labels: [rust, build]
    examples:
      match:
        - |
          error: rustc 1.95.0 is not supported by the following package:
            app@0.1.0 requires rustc 1.99
        - 'error[E0554]: `#![feature]` may not be used on the stable release channel'
      no_match:
        - 'rustc 1.95.0 (59807616e 2026-04-14)'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.build.toolchain
    match:
      - 'linker ''[^'']+'' not found|can''t find crate for ''(?:std|core)'''
      - 'rustup could not choose a version of|error: toolchain ''\S+'' is not installed|some components (?:are )?unavailable for download|error: component ''\S+'' .*is unavailable for download'
    title:
      en: A part of the Rust toolchain is not installed
      zh-Hans: Rust 工具链不完整
    causes:
      - text:
          en: The standard library for that target is not installed.
          zh-Hans: 没有安装该目标平台的标准库。
        fix:
          en: Run `rustup target add` with the target's name.
          zh-Hans: 运行 `rustup target add 目标名`。
        when: {seen: [find crate for .(std|core)]}
      - text:
          en: No C toolchain is installed, and Rust needs its linker.
          zh-Hans: 没有安装 C 工具链，而 Rust 需要它的链接器。
        fix:
          en: Install `build-essential` (Linux), Xcode's command line tools (macOS) or Visual Studio's C++ build tools (Windows).
          zh-Hans: 安装 `build-essential`（Linux）、Xcode 命令行工具（macOS）或 Visual Studio 的 C++ 生成工具（Windows）。
        when: {seen: [linker \S+ not found]}
      - text:
          en: rustup has no such toolchain, or that nightly lacks a component for this platform.
          zh-Hans: rustup 里没有这个工具链，或者这个 nightly 版本缺少当前平台的组件。
        fix:
          en: Run `rustup default stable`, or install the toolchain that the project names; for a nightly, try another date.
          zh-Hans: 执行 `rustup default stable`，或安装项目指定的工具链；nightly 可以换一个日期。
        when: {seen: ['rustup could not choose|toolchain \S+ is not installed|unavailable for download']}
    labels: [rust, build]
    examples:
      match:
        - 'error: linker `cc9` not found'
        - 'error[E0463]: can''t find crate for `std`'
      no_match:
        - 'error: linking with `cc` failed: exit status: 1'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.build.system-library
    match:
      - 'Could not find directory of OpenSSL installation|failed to run custom build command for ''openssl-sys|Unable to find libclang'
      - 'The system library ''\S+'' required by crate ''\S+'' was not found|The pkg-config command could not be found'
    explains: [build.cmake.package-not-found, rust.panic]
    title:
      en: A crate cannot find a system library
      zh-Hans: crate 找不到需要的系统库
    causes:
      - when: {seen: ['building OpenSSL.*(No such file|not found)|Command ''?"?(make|perl)"?''? not found|running "(make|perl)"']}
        text:
          en: OpenSSL is being compiled from source, which needs `make`, Perl and a C compiler.
          zh-Hans: 正在从源码编译 OpenSSL，这需要 `make`、Perl 和 C 编译器。
        fix:
          en: Install `build-essential` and `perl`.
          zh-Hans: 安装 `build-essential` 和 `perl`。
      - text:
          en: OpenSSL's development files or `pkg-config` are not installed.
          zh-Hans: 没有安装 OpenSSL 开发包或 `pkg-config`。
        fix:
          en: Install `pkg-config` and `libssl-dev` (`openssl-devel` on Fedora), or set `OPENSSL_DIR`.
          zh-Hans: 安装 `pkg-config` 和 `libssl-dev`（Fedora 是 `openssl-devel`），或设置 `OPENSSL_DIR`。
        when: {seen: [OpenSSL installation|command for .openssl-sys]}
      - text:
          en: bindgen needs libclang, which is not installed.
          zh-Hans: bindgen 需要 libclang，但没有安装。
        fix:
          en: Install `libclang-dev` or LLVM, and set `LIBCLANG_PATH` if it is still not found.
          zh-Hans: 安装 `libclang-dev` 或 LLVM，仍找不到就设置 `LIBCLANG_PATH`。
        when: {seen: [Unable to find libclang]}
      - text:
          en: The library's development package is missing for the target, or lies outside the search path.
          zh-Hans: 缺少目标平台的开发包，或它不在搜索路径里。
        fix:
          en: Install it, or add its `pkgconfig` folder to `PKG_CONFIG_PATH`.
          zh-Hans: 安装开发包，或把它的 `pkgconfig` 目录加入 `PKG_CONFIG_PATH`。
        unless: {seen: [Unable to find libclang]}
    labels: [rust, build]
    examples:
      match:
        - |
          Could not find directory of OpenSSL installation, and this `-sys` crate cannot
          proceed without this knowledge.
      no_match:
        - 'Compiling openssl-sys v0.9.80'
      source: 'upstream: openssl-sys 0.9.80, build/find_normal.rs'

  - id: rust.build.compiler-bug
    match:
      - 'the compiler unexpectedly panicked|thread ''rustc''.* panicked at|^(?-i:error): internal compiler error'
      - 'task ''rustc'' failed at '''
    ignore:
      - 'internal compiler error: unexpected (?:failure|panic)'
    explains: [rust.panic, rust.unwrap-none, rust.unwrap-error, rust.index]
    catch_all: true
    confidence: medium
    title:
      en: The Rust compiler itself crashed
      zh-Hans: Rust 编译器自身崩溃了
    causes:
      - when: {seen: ['unstable fingerprints|with incremental compilation|Failed to (extract DefId|recover key)']}
        text:
          en: The incremental compilation cache is out of step with the code.
          zh-Hans: 增量编译的缓存与代码不一致。
        fix:
          en: Run `cargo clean` to get going again.
          zh-Hans: 运行 `cargo clean` 即可继续编译。
      - text:
          en: A bug in rustc, often in a nightly build or in incremental compilation.
          zh-Hans: 这是 rustc 的 bug，多见于 nightly 版本或增量编译。
        fix:
          en: Run `cargo clean` and `rustup update`; if it persists, report it to the Rust project.
          zh-Hans: 运行 `cargo clean` 和 `rustup update`；仍然出现就反馈给 Rust 项目。
    ask: [rust]
    labels: [rust, build]
    examples:
      match:
        - 'error: the compiler unexpectedly panicked. This is a bug'
        - |
          error: internal compiler error: unexpected failure
          task 'rustc' failed at 'index out of bounds: the len is 12 but the index is 12', src/libsyntax/lib.rs:1
      no_match:
        - 'thread ''main'' (12874) panicked at main.rs:4:76:'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.build.compile
    match:
      - 'error\[E\d{4}\]: \S'
    role: broad
    confidence: medium
    title:
      en: The Rust code does not compile
      zh-Hans: Rust 代码编译失败
    causes:
      - text:
          en: Versions of the `time` crate before 0.3.35 do not compile with Rust 1.80 or later.
          zh-Hans: 0.3.35 之前的 `time` crate 无法用 Rust 1.80 及以上版本编译。
        fix:
          en: Run `cargo update -p time`, or install without `--locked`.
          zh-Hans: 执行 `cargo update -p time`，或者安装时不加 `--locked`。
        when: {seen: ['type annotations needed for .Box<_>']}
      - when: {seen: ['--> \S*\.cargo[\\/](registry|git)|different versions of crate']}
        text:
          en: A dependency resolved to an incompatible version, with a changed API.
          zh-Hans: 某个依赖解析到了不兼容的版本，API 已经变了。
        fix:
          en: Build or install with `--locked`; `cargo tree -d` shows duplicated crates.
          zh-Hans: 构建或安装时加 `--locked`；`cargo tree -d` 可以查看重复的 crate。
      - text:
          en: A Cargo feature is off, or the code does not support this toolchain or platform.
          zh-Hans: 没有启用所需的 feature，或代码不支持当前的工具链、平台。
        fix:
          en: Enable the features that the README names, and run `rustup update`.
          zh-Hans: 按 README 启用 feature，并运行 `rustup update`。
    ask: [rust]
    labels: [rust, build]
    examples:
      match:
        - 'error[E0432]: unresolved import `a`'
      no_match:
        - 'For more information about this error, try `rustc --explain E0425`.'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.build.failed
    match:
      - 'error: (?:could not compile ''|linking with ''\S+'' failed|failed to run custom build command for)'
      - 'error: ''cargo (?:build|rustc) .*'' failed with code \d|error: failed to compile ''\S+ v\d'
    ignore:
      - 'command for ''openssl-sys'
    role: wrapper
    explains: [pip.build-failed]
    catch_all: true
    confidence: medium
    title:
      en: Cargo could not build a crate
      zh-Hans: Cargo 构建 crate 失败
    causes:
      - when: {seen: ['failed to run custom build command|linking with ''\S+'' failed', 'not found|cannot find|No such file|Is \S+ installed']}
        text:
          en: A system library or build tool is missing, or the toolchain is too old.
          zh-Hans: 缺少系统库或构建工具，或工具链太旧。
        fix:
          en: Install the README's build dependencies, run `rustup update`, and read the first error or the `stderr` section.
          zh-Hans: 安装 README 列出的构建依赖，运行 `rustup update`，再看第一个错误或 `stderr` 部分。
    ask: [log]
    labels: [rust, build]
    examples:
      match:
        - 'error: linking with `cc` failed: exit status: 1'
        - 'error: could not compile `app` (bin "app") due to 1 previous error'
      no_match:
        - 'Compiling app v0.1.0'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.build.dependency
    match:
      - 'failed to select a version for (?:the requirement )?''|error: no matching package named '''
    title:
      en: Cargo cannot resolve a dependency
      zh-Hans: Cargo 无法解析依赖
    causes:
      - text:
          en: The version was yanked, or two crates need versions that conflict.
          zh-Hans: 该版本已被撤回，或两个 crate 要求的版本互相冲突。
        fix:
          en: Build with `--locked`, or use a newer release of the project.
          zh-Hans: 加上 `--locked` 编译，或换用项目的新版本。
      - text:
          en: Cargo or its registry mirror is too old to see that version.
          zh-Hans: Cargo 或镜像源太旧，看不到这个版本。
        fix:
          en: Run `rustup update`, and check the mirror in `.cargo/config.toml`.
          zh-Hans: 执行 `rustup update`，并检查 `.cargo/config.toml` 里的镜像源。
    ask: [rust]
    labels: [rust, build]
    examples:
      match:
        - 'error: failed to select a version for the requirement `b = "^2"`'
      no_match:
        - 'Locking 12 packages to latest compatible versions'
      source: 'reproduced: Cargo 1.95'

  - id: rust.build.compiler-failed
    match:
      - 'internal compiler error: unexpected (?:failure|panic)'
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: The Rust compiler itself crashed
      zh-Hans: Rust 编译器自身崩溃了
    causes:
      - text:
          en: It is a bug in rustc; the line with `panicked at` says where.
          zh-Hans: 这是 rustc 的 bug；带 `panicked at` 的那一行指出了位置。
        fix:
          en: Run `rustup update`, and try again.
          zh-Hans: 运行 `rustup update` 后重试。
    labels: [rust, build]
    examples:
      match:
        - 'error: internal compiler error: unexpected failure'
      no_match:
        - The compiler reported an unexpected token.
      source: 'report: https://github.com/rust-lang/rust/issues/17758'
