rules:
  - id: native.windows.missing-dll
    match:
      - 'WinError 126\b|\(os error 126\)|LoadLibrary\w* failed with error (code )?126\b|Win32 error 126\b'
      - 'The specified module could not be found|找不到指定的?(模块|模組)'
      - 'Could not find module ''.*\(or one of its dependencies\)'
      - '\.dll (was not found|is missing from your computer)'
      - '由于找不到 ?\S+\.dll|计算机中丢失 ?\S+\.dll|找不到 ?\S+\.dll.*無法繼續執行'
      - '0xC0000135\b|-1073741515\b|\b3221225781\b|STATUS_DLL_NOT_FOUND'
      - '0xC06D007[EF]\b|-106659827[34]\b'
      - 'side-by-side configuration is incorrect|并行配置不正确|Failed to load Python DLL'
      - '找不到.*无法(?:继续)?执行代码'
      - '\b(vcruntime|msvc[pr]|vcomp|api-ms-win-)[\w-]+\.dll\W* (is )?(not found|missing)($|[^\w ])|(缺少|缺失|丢失|找不到) ?(vcruntime|msvc[pr]|vcomp|api-ms-win-)[\w-]+\.dll'
    ignore:
      - 'DLL load failed|DllNotFoundException'
    role: broad
    catch_all: false
    confidence: medium
    title:
      en: A DLL, or one that it depends on, was not found
      zh-Hans: 找不到 DLL 或它依赖的 DLL
    causes:
      - text:
          en: PyTorch 2.4.0's `fbgemm.dll` needs `libomp140.x86_64.dll`, which that release left out.
          zh-Hans: PyTorch 2.4.0 的 `fbgemm.dll` 依赖 `libomp140.x86_64.dll`，但这个版本没有把它打包进去。
        fix:
          en: Upgrade to PyTorch 2.4.1 or later.
          zh-Hans: 升级到 PyTorch 2.4.1 或更高版本。
        when: {seen: ['fbgemm\.dll']}
        unless: {torch: ">=2.4.1"}
      - &vc-runtime
        text:
          en: The Microsoft Visual C++ runtime is missing or too old.
          zh-Hans: 没有安装 Microsoft Visual C++ 运行库，或者版本太旧。
        fix:
          en: Install the latest Visual C++ Redistributable from Microsoft, then start the program again.
          zh-Hans: 从微软官网安装最新的 Visual C++ 运行库（vc_redist），然后重新启动程序。
      - text:
          en: >-
            A DLL that it depends on, such as CUDA's or another library's, is not beside the program
            or on `PATH`.
          zh-Hans: 它依赖的其他 DLL（如 CUDA 或第三方库）不在程序目录，也不在 `PATH` 里。
        fix:
          en: >-
            Find the missing one with `dumpbin /dependents`; from Python 3.8, add its folder with
            `os.add_dll_directory`.
          zh-Hans: 用 `dumpbin /dependents` 找出缺的是哪个；Python 3.8 起要用 `os.add_dll_directory` 添加它所在的目录。
      - text:
          en: The installation is incomplete, or antivirus software removed a file.
          zh-Hans: 安装或解压不完整，或者文件被杀毒软件删除了。
        fix:
          en: >-
            Check the quarantine, then unpack or reinstall everything into a path with only ASCII
            characters.
          zh-Hans: 查看杀毒软件的隔离区，然后完整地重新解压或安装到纯英文路径。
    labels: [native]
    examples:
      match:
        - 'OSError: [WinError 126] 找不到指定的模块。'
        - 'OSError: [WinError 126] 找不到指定的模組。'
      no_match:
        - 'FileNotFoundError: [WinError 2] 系统找不到指定的文件。'
      source: "report: https://github.com/BestBurning/kmclassdll/issues/12"

  - id: native.windows.dll-init
    match:
      - 'WinError 1114\b|failed with error 1114\b|\(os error 1114\)'
      - '\(DLL\) initialization routine failed|\(DLL\) ?初始化例(程|行程序)失败'
      - '0xC0000142\b|-1073741502\b|\b3221225794\b'
    ignore:
      - 'DLL load failed'
    title:
      en: A DLL failed to initialize
      zh-Hans: DLL 初始化失败
    causes:
      - *vc-runtime
      - text:
          en: A package imported earlier, often PyQt, loaded its own older copy of the C++ runtime.
          zh-Hans: 先导入的包（常见的是 PyQt）加载了自带的旧版 C++ 运行库。
        fix:
          en: Import `torch` or the failing package first, or go back to its previous version.
          zh-Hans: 把 `torch` 或出错的包放到最前面导入，或者把它降回上一个版本。
        when: {seen: ['WinError|\.py\b']}
      - text:
          en: >-
            The DLL needs a newer graphics driver, or CPU instructions such as AVX that this machine
            lacks.
          zh-Hans: 这个 DLL 需要更新的显卡驱动，或者需要本机 CPU 不支持的指令集（如 AVX）。
        fix:
          en: Update the driver, or try an older or CPU-only build.
          zh-Hans: 更新显卡驱动，或者改用旧版本、纯 CPU 版本。
    labels: [native]
    examples:
      match:
        - 'OSError: [WinError 1114] 动态链接库(DLL)初始化例程失败。 Error loading "C:\Program Files\Python311\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
      no_match:
        - 'OSError: [WinError 126] The specified module could not be found'
      source: "report: https://github.com/666ghj/BettaFish/issues/428"

  - id: native.windows.bad-image
    match:
      - 'WinError (193|216)\b|\(os error (193|216)\)|CreateProcess error=(193|216)\b'
      - 'is not a valid Win32 application|不是(有效|正確)的 ?Win32 ?(应用程序|應用程式)'
      - '0xC000007B\b|-1073741701\b|\b3221225595\b'
      - 'BadImageFormatException(?:$|: )|load a program with an incorrect format|试图加载格式不正确的程序|此应用无法在你的电脑上运行|This app can.t run on your PC'
    ignore:
      - 'DLL load failed'
    title:
      en: Windows cannot run this file
      zh-Hans: Windows 无法运行或加载这个文件
    causes:
      - text:
          en: 32-bit and 64-bit files are mixed, such as a 32-bit DLL with 64-bit Python.
          zh-Hans: 32 位和 64 位混用，比如用 64 位 Python 加载 32 位 DLL。
        fix:
          en: Use the same architecture for the program, its DLLs and the Visual C++ runtime.
          zh-Hans: 让程序、DLL 和 Visual C++ 运行库的位数保持一致。
      - text:
          en: The file is a Linux binary, `.so` library or script, not a Windows program.
          zh-Hans: 这个文件是 Linux 程序、`.so` 库或脚本，不是 Windows 程序。
        fix:
          en: Use a Windows build, or run the project under WSL.
          zh-Hans: 换用 Windows 版本，或者在 WSL 里运行。
      - text:
          en: The download is damaged or incomplete.
          zh-Hans: 文件损坏或没有下载完整。
        fix:
          en: Download or install it again.
          zh-Hans: 重新下载或安装。
    labels: [native]
    examples:
      match:
        - 'OSError: [WinError 193] %1 不是有效的 Win32 应用程序。'
      no_match:
        - Python 3.9.7 (default, Sep 16 2021, 16:59:28) [MSC v.1916 64 bit (AMD64)] on win32
      source: "report: https://github.com/myhub/tr/issues/2"

  - id: native.windows.entry-point
    match:
      - 'procedure entry point .* could not be located|无法定位(程序)?输入点|無法找到程序輸入點'
      - 'WinError (127|182)\b|\(os error 127\)|The specified procedure could not be found'
      - '0xC0000139\b|-1073741511\b|\b3221225785\b|STATUS_ENTRYPOINT_NOT_FOUND'
    ignore:
      - 'DLL load failed'
    title:
      en: A DLL is not the version that the program expects
      zh-Hans: DLL 的版本和程序需要的不一致
    causes:
      - text:
          en: This Windows version is too old for the build; many runtimes have dropped Windows 7 and 8.
          zh-Hans: Windows 版本太旧，很多运行时已经不再支持 Windows 7 和 8。
        fix:
          en: Use Windows 10 or later, or an older release of the program.
          zh-Hans: 升级到 Windows 10 及以上，或者改用旧版程序。
        when: {seen: ['kernel32|api-ms-win|user32|win(dows)? ?[78]\b']}
      - when: {seen: ['torch|\.pyd\b|site-packages']}
        text:
          en: >-
            Packages built for different versions of each other are installed together, such as
            `torch` and `torchaudio`.
          zh-Hans: 同时装了版本互不匹配的包，比如 `torch` 和 `torchaudio`。
        fix:
          en: Reinstall them together, in matching versions.
          zh-Hans: 按对应的版本把它们一起重装。
      - text:
          en: >-
            An older DLL of the same name is found first, on `PATH` or left over from an earlier
            install.
          zh-Hans: 先找到了同名的旧版 DLL，它可能在 `PATH` 里，也可能是旧版本的残留。
        fix:
          en: List the copies with `where.exe` and the DLL's name, and reinstall into an empty folder.
          zh-Hans: 用 `where.exe` 加 DLL 文件名列出所有副本，并把程序重新安装到空目录。
    labels: [native]
    examples:
      match:
        - 无法定位程序输入点 GetCurrentPackageFullName 于动态链接库 KERNEL32.dll 上
      no_match:
        - 'zsh: exit 127'
      source: "report: https://github.com/InfpHub/Raptor/issues/42"

  - id: native.windows.fail-fast
    match:
      - '0xC0000409\b|-1073740791\b|\b3221226505\b|STATUS_STACK_BUFFER_OVERRUN'
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: The program aborted itself (0xC0000409)
      zh-Hans: 程序主动终止（0xC0000409）
    note:
      en: >-
        Despite its name, this code rarely means a buffer overrun. Run from a terminal: IDEs often
        hide the message before it.
      zh-Hans: 这个退出码通常并不代表缓冲区溢出。IDE 经常吞掉它前面的报错，请在命令行里运行一次。
    causes:
      - text:
          en: A Python exception in a PyQt slot went unhandled, which makes Qt abort.
          zh-Hans: PyQt 的槽函数里有未捕获的 Python 异常，Qt 因此终止了进程。
        fix:
          en: Set `sys.excepthook` to print the traceback.
          zh-Hans: 设置 `sys.excepthook`，把 traceback 打印出来。
        when: {seen: ['PyQt|PySide']}
      - when: {seen: ['cuda|cudnn|whisper|显存']}
        text:
          en: A CUDA or cuDNN DLL, such as `zlibwapi.dll`, could not be loaded, or GPU memory ran out.
          zh-Hans: CUDA 或 cuDNN 的 DLL（如 `zlibwapi.dll`）加载失败，或者显存不足。
        fix:
          en: Try on the CPU; if that works, check the CUDA and cuDNN versions and lower the batch size.
          zh-Hans: 先用 CPU 试一下；如果正常，再检查 CUDA、cuDNN 的版本并调小 batch size。
      - text:
          en: Native code hit an uncaught exception or a failed check, often on a bad path or input file.
          zh-Hans: 原生代码出现了未捕获的异常或检查失败，常由错误的路径或输入文件引起。
        fix:
          en: Try the latest release with a known good input, in a path with only ASCII characters.
          zh-Hans: 用最新版本、确认没问题的输入和纯英文路径再试一次。
      - text:
          en: A DLL, plugin or graphics driver does not fit this build.
          zh-Hans: 某个 DLL、插件或显卡驱动与当前版本不兼容。
        fix:
          en: Look up the faulting module in Event Viewer, and update or remove it.
          zh-Hans: 在事件查看器里找到出错的模块，更新或移除它。
    ask: [log]
    labels: [native]
    examples:
      match:
        - Process finished with exit code -1073740791 (0xC0000409)
      no_match:
        - Process finished with exit code 0
      source: "report: https://github.com/Vincentzyx/DouZero_For_HLDDZ_FullAuto/issues/35"

  - id: native.windows.stack-overflow
    match:
      - '0xC00000FD\b|-1073741571\b|\b3221225725\b|STATUS_STACK_OVERFLOW'
      - 'Windows fatal exception: stack overflow'
      - 'System\.StackOverflowException|terminated due to StackOverflowException'
    catch_all: true
    confidence: medium
    title:
      en: The stack overflowed
      zh-Hans: 栈溢出
    causes:
      - text:
          en: Recursion went too deep or never ends, often on deeply nested or cyclic input.
          zh-Hans: 递归太深或无限递归，常见于嵌套很深或有循环引用的输入。
        fix:
          en: Look for repeating frames in a debugger, or with `python -X faulthandler`.
          zh-Hans: 用调试器或 `python -X faulthandler` 查看哪些栈帧在重复。
      - text:
          en: Large local arrays exceed the stack, which is only 1 MB by default on Windows.
          zh-Hans: 局部数组太大，而 Windows 默认的栈只有 1 MB。
        fix:
          en: Move them to the heap, or run the work in a thread with a larger stack.
          zh-Hans: 改为在堆上分配，或者放到栈更大的线程里运行。
    ask: [backtrace]
    labels: [native]
    examples:
      match:
        - Process finished with exit code -1073741571 (0xC00000FD)
      no_match:
        - Process finished with exit code -1073741819 (0xC0000005)
      source: "report: https://github.com/YatingMusic/remi/issues/32"

  - id: native.windows.antivirus
    match:
      - 'the file contains a virus or potentially unwanted software|文件包含病毒或潜在的垃圾软件'
    title:
      en: Antivirus software blocked the file
      zh-Hans: 杀毒软件拦截了这个文件
    causes:
      - text:
          en: Windows Defender or another scanner flagged it, which often happens to new, unsigned or packed programs.
          zh-Hans: Windows Defender 或其他杀毒软件把它判为可疑，新发布、未签名或加壳的程序常会这样。
        fix:
          en: Check that it came from the project's own releases, and post the detection's name from the protection history.
          zh-Hans: 确认文件来自项目的官方发布页，并贴出保护历史记录里的威胁名称。
    labels: [system]
    examples:
      match:
        - 'Error 0x800700E1: Operation did not complete successfully because the file contains a virus or potentially unwanted software.'
        - 无法成功完成操作，因为文件包含病毒或潜在的垃圾软件
      no_match:
        - Does the file contain a virus?
      source: 'report: https://github.com/gibaBR/Switch-Backup-Manager/issues/33'
