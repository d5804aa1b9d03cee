rules:
  - id: native.macos.library-not-loaded
    match:
      - 'Library not loaded: ?[''"]?[@/\w]'
      - 'Namespace DYLD, Code 1,? Library missing'
    title:
      en: A dynamic library could not be loaded
      zh-Hans: 动态库加载失败
    causes:
      - text:
          en: >-
            The library is not installed, or a Homebrew upgrade replaced the version that the
            program was linked to.
          zh-Hans: 没有安装这个库，或者 Homebrew 升级后，程序链接的那个版本已经被替换。
        fix:
          en: Install it with `brew install`, then reinstall or rebuild the program.
          zh-Hans: 用 `brew install` 安装这个库，再重新安装或编译程序。
        unless: {os: ios}
      - text:
          en: The library was not embedded in the app, or `@rpath` does not lead to it.
          zh-Hans: 库没有打包进应用，或者 `@rpath` 没有指向它。
        fix:
          en: Check the paths with `otool -L`; in Xcode, set the framework to Embed & Sign.
          zh-Hans: 用 `otool -L` 检查路径；在 Xcode 里把该 framework 设为 Embed & Sign。
      - text:
          en: The build needs a newer system version, or the library's code signature was rejected.
          zh-Hans: 这个版本需要更新的系统，或者库的代码签名没有通过校验。
        fix:
          en: Read the `Reason:` line, and try a release made for your system version.
          zh-Hans: 查看 `Reason:` 那一行，并换用支持当前系统版本的发布包。
    labels: [native]
    examples:
      match:
        - |
          dyld: Library not loaded: @executable_path/f2f153c0749ecb2ef41f8577.dylib
            Reason: image not found
      no_match:
        - The library is not loaded until first use.
      source: "report: https://github.com/eni9889/ppsideloader/issues/268"

  - id: native.macos.architecture
    match:
      - 'but is an incompatible architecture|mach-o,? but wrong architecture|missing compatible arch'
      - 'Bad CPU type in executable'
    explains: [native.macos.library-not-loaded]
    title:
      en: Intel and Apple silicon binaries are mixed
      zh-Hans: Intel 和 Apple 芯片的二进制文件混用
    causes:
      - text:
          en: >-
            The file was built for x86_64 and the process is arm64, or the reverse; often Python,
            Node.js or the terminal runs under Rosetta.
          zh-Hans: 文件是 x86_64 的而进程是 arm64 的，或者相反；常见原因是 Python、Node.js 或终端运行在 Rosetta 下。
        fix:
          en: >-
            Compare `file` on it with `uname -m`, then reinstall it for that architecture without
            the package cache.
          zh-Hans: 对比 `file` 和 `uname -m` 的输出，然后不使用缓存，重新安装对应架构的版本。
      - text:
          en: The release has no build for this Mac's processor.
          zh-Hans: 发布包里没有适合这台 Mac 处理器的版本。
        fix:
          en: >-
            Build from source, or run the Intel build on Apple silicon after `softwareupdate
            --install-rosetta`.
          zh-Hans: 从源码编译；在 Apple 芯片上也可以先执行 `softwareupdate --install-rosetta`，再运行 Intel 版本。
    labels: [native]
    examples:
      match:
        - (mach-o file, but is an incompatible architecture (have (arm64), need (x86_64h)))
      no_match:
        - 'app: Mach-O 64-bit executable arm64'
      source: "report: https://github.com/leptos-null/classdumpctl/issues/1"

  - id: native.macos.symbol-not-found
    match:
      - 'Symbol not found: \(?_'
      - 'symbol not found in flat namespace'
      - 'which (was built for|is newer than running OS).*(Mac OS X|macOS)|which is newer than running OS'
    catch_all: true
    confidence: medium
    title:
      en: A library lacks a symbol that the program needs
      zh-Hans: 动态库里缺少程序需要的符号
    causes:
      - when: {seen: ['Expected in:.* /(usr/lib|System/Library)/']}
        unless: {seen: ['which was built for|newer than running OS']}
        text:
          en: The binary was built for a newer macOS or iOS than this one.
          zh-Hans: 这个二进制文件是为更新的 macOS 或 iOS 编译的。
        fix:
          en: Update the system, use an older release, or rebuild with a lower deployment target.
          zh-Hans: 升级系统、改用旧版本，或者调低 deployment target 后重新编译。
      - when: {seen: ['Symbol not found: _+ZN(K)?\d|flat namespace']}
        text:
          en: It was compiled against another version or architecture of a library than the one installed.
          zh-Hans: 编译时用的依赖库和现在安装的版本或架构不一致。
        fix:
          en: Reinstall or rebuild it in a clean environment, with matching dependency versions.
          zh-Hans: 在干净的环境里，用匹配的依赖版本重新安装或编译。
    labels: [native]
    examples:
      match:
        - |
          dyld: Symbol not found: __ZdlPvSt11align_val_t
            Expected in: /usr/lib/libc++.1.dylib
      no_match:
        - 'error: cannot find symbol'
      source: "report: https://github.com/yuzu-emu/yuzu/issues/1534"

  - id: native.macos.gatekeeper
    match:
      - 'is damaged and (can''?t|cannot) be opened|已损坏,? ?无法打开|已損毀,? ?無法打開'
      - 'because the developer cannot be verified|Apple (cannot check it for malicious|could not verify .* is free of malware)|无法验证开发者'
      - 'library load disallowed by system policy|Code Signature Invalid'
    when: {seen: ['mac|os ?x|\.app\b|\.dmg\b|\.dylib\b|\bm[1-5]\b|Apple|苹果|Trash|废纸篓|垃圾桶|developer cannot|无法验证开发者|Code Signature|system policy']}
    title:
      en: macOS blocked the app
      zh-Hans: 应用被 macOS 拦截
    causes:
      - text:
          en: The app is not signed or notarized, so Gatekeeper refuses the quarantined download.
          zh-Hans: 应用没有签名或公证，下载后带有隔离属性，被 Gatekeeper 拦下了。
        fix:
          en: >-
            If you trust its source, choose Open Anyway in Privacy & Security, or run `xattr -dr
            com.apple.quarantine` on the app.
          zh-Hans: 确认来源可信后，在“隐私与安全性”里点“仍要打开”，或者对该应用执行 `xattr -dr com.apple.quarantine`。
      - text:
          en: Its files changed after it was signed, or the download is incomplete.
          zh-Hans: 签名之后文件被改动过，或者没有下载完整。
        fix:
          en: Download it again from the project's releases.
          zh-Hans: 从项目的发布页重新下载。
    labels: [native]
    examples:
      match:
        - “ChatGPT.app” is damaged and can’t be opened. You should move it to the Trash.
      no_match:
        - 导出的视频文件已损坏，无法打开
      source: "report: https://github.com/lencx/ChatGPT/issues/595"

  - id: native.macos.trap
    match:
      - 'EXC_BREAKPOINT|Trace/BPT trap|Trace/breakpoint trap|zsh: trace trap|追踪与中断点陷阱'
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: The program stopped at a failed runtime check
      zh-Hans: 程序因运行时检查失败而终止
    causes:
      - text:
          en: >-
            A check in the app failed, such as Swift unwrapping `nil` or an index out of range,
            often on unexpected saved data.
          zh-Hans: 应用内部的检查没有通过，比如 Swift 强制解包 `nil` 或下标越界，常由异常的配置或数据触发。
        fix:
          en: >-
            Try the latest release with fresh settings; the top frames of the crashed thread name
            the place.
          zh-Hans: 用最新版本和全新的配置再试一次；崩溃线程最上面的几帧就是出错位置。
      - text:
          en: The app, or a framework in it such as Electron, does not support this system version.
          zh-Hans: 应用或它内置的框架（如 Electron）不兼容当前的系统版本。
        fix:
          en: Check whether the crash began with a system update, and try another release.
          zh-Hans: 确认是不是升级系统后才出现的，并换一个版本试试。
    ask: [backtrace]
    labels: [native]
    examples:
      match:
        - |
          Exception Type:        EXC_BREAKPOINT (SIGTRAP)
          Exception Codes:       0x0000000000000002, 0x0000000000000000
      no_match:
        - Breakpoint 1, main () at app.c:3
      source: "report: https://github.com/Pyroh/Fluor/issues/40"
