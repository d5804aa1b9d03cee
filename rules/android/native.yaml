rules:
  - id: android.native-crash
    match:
      - 'Fatal signal (?:6|11) \(SIG\w+\)(?:, code| at 0x)|signal (?:6|11) \(SIG\w+\), code -?\d+.*fault addr'
    explains: [native.segfault, native.abort]
    catch_all: true
    confidence: medium
    title:
      en: The app crashed in native code
      zh-Hans: 应用在原生代码里崩溃了
    causes:
      - text:
          en: Native code aborted on a failed check.
          zh-Hans: 原生代码检查失败后主动中止。
        unless: {seen: ['Abort message']}
        fix:
          en: 'Read the `Abort message` line in logcat: it names the check.'
          zh-Hans: 查看 logcat 里的 `Abort message`，它写明了原因。
      - text:
          en: A native library used a null pointer or freed memory, often after a release on another thread or a failed initialization.
          zh-Hans: 原生库访问了空指针或已释放的内存，常见于初始化失败或对象已被其他线程释放。
        fix:
          en: Update the first `.so` in the backtrace; check that it loaded its files and is not used after release.
          zh-Hans: 升级 backtrace 里第一个 `.so`，确认它初始化成功且释放后没有再被调用。
      - when: {seen: ['#0\d pc .*(libGLES|libgsl|vulkan\.\w+\.so|libOpenCL|libllvm-)']}
        text:
          en: The library or the GPU driver is incompatible with this device or Android version.
          zh-Hans: 原生库或 GPU 驱动与这台设备、这个 Android 版本不兼容。
        fix:
          en: Try another device, and say which models are affected.
          zh-Hans: 换一台设备试试，并说明哪些机型会出现。
    ask: [backtrace]
    labels: [android]
    examples:
      match:
        - 'A/libc: Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid 4247 (HeapTaskDaemon), pid 4160'
      no_match:
        - 'Segmentation fault (core dumped)'
      source: 'report: https://github.com/mmin18/RealtimeBlurView/issues/51'

  - id: android.native-library
    match:
      - 'dlopen failed: (?:library "|cannot locate symbol|")|couldn''t find "lib\S+\.so"|couldn''t find DSO to load|INSTALL_FAILED_NO_MATCHING_ABIS'
    explains: [jvm.native-library, jvm.class.initializer]
    title:
      en: The app has no usable `.so` for this device
      zh-Hans: 应用里没有适用于这台设备的 `.so`
    causes:
      - text:
          en: The library was built for a newer Android API level or another NDK runtime.
          zh-Hans: 这个库是针对更高的 API 级别或其他 NDK 运行库编译的。
        fix:
          en: Rebuild it for your `minSdk`, with one version of `libc++_shared.so`.
          zh-Hans: 按项目的 `minSdk` 重新编译，并只保留一个版本的 `libc++_shared.so`。
        when: {seen: [cannot locate symbol]}
      - text:
          en: The APK lacks the library for this device's CPU architecture (ABI).
          zh-Hans: APK 里缺少这台设备 CPU 架构（ABI）对应的库。
        fix:
          en: Look in the APK's `lib/` folder; ship every `.so` for each ABI in `abiFilters`, including `arm64-v8a`.
          zh-Hans: 检查 APK 的 `lib/` 目录，`abiFilters` 里的每个 ABI（包括 `arm64-v8a`）都要有全部 `.so`。
      - text:
          en: The native part was not built or packaged, or only one of the split APKs was installed.
          zh-Hans: 原生部分没有编译或打包，或只安装了拆分 APK 中的一个。
        fix:
          en: Build it into `jniLibs`, or install the universal APK.
          zh-Hans: 编译后放入 `jniLibs`，或安装通用版 APK。
    labels: [android]
    examples:
      match:
        - 'java.lang.UnsatisfiedLinkError: dlopen failed: library "libmarsxlog.so" not found'
      no_match:
        - 'java.lang.UnsatisfiedLinkError: ''void T.nat()'''
      source: 'report: https://github.com/wlanjie/trinity/issues/106'
