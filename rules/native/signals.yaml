rules:
  - id: native.segfault
    match:
      - 'segmentation[ -]?(fault|violation)'
      - '段错误|区段错误'
      - '(signal|received|with|due to|by|got|caught)\b.*\bSIGSEGV|\bSIGSEGV(\)|:| \(| at\b|,)'
      - '\bEXC_BAD_ACCESS\b|\bsegfault at [0-9a-f]+'
      - '(exit(ed)?( with)?|return(ed)?|error|退出)[ _]?(code|status|代?码为?)?[ :=]*\(?(139|-11)\b'
      - '(died with|killed by|terminated (by|with)|exited on|caught|received|fatal) signal:? 11\b'
      - '\bsignal 11\b|\b(status=11/|signal=)SEGV\b'
      - '\b(Exited|Restarting) \(139\)|"ExitCode": ?139\b'
    role: symptom
    catch_all: true
    confidence: medium
    last_output: true
    title:
      en: The program crashed with a segmentation fault
      zh-Hans: 程序发生段错误（Segmentation fault）
    causes: &segfault-causes
      - when: {sm: ">0", working_sm: ">0"}
        text:
          en: >-
            It crashes on the {failing_gpu|first GPU} (compute capability {sm}) and not on the
            {working_gpu|second} ({working_sm}), so the CUDA code may not be built for the former. A
            kernel that fails to launch unchecked leaves garbage for the host to use.
          zh-Hans: 崩溃出现在 {failing_gpu|一张卡}（算力 {sm}）上，而 {working_gpu|另一张卡}（算力 {working_sm}）正常，CUDA 代码可能没有为前者编译。内核启动失败又没有检查返回值时，主机端会用到无效数据。
        fix:
          en: Rebuild with that architecture in `-gencode`, and check every CUDA call's result.
          zh-Hans: 在 `-gencode` 中加入该架构后重新编译，并检查每个 CUDA 调用的返回值。
      - when: {sm: ">0", working_sm: ">0"}
        text:
          en: A latent memory bug that shows on one card only, such as a size derived from GPU memory overflowing 32 bits.
          zh-Hans: 潜在的内存错误只在其中一张卡上暴露，例如根据显存大小算出的数值超出了 32 位。
        fix:
          en: Run it under `compute-sanitizer`, and build the host code with `-g -fsanitize=address`.
          zh-Hans: 用 `compute-sanitizer` 运行，并用 `-g -fsanitize=address` 编译主机端代码。
      - when: {sm: ">0", working_sm: ">0"}
        text:
          en: If the cards are in different machines, the driver, CUDA toolkit or compiler differs too.
          zh-Hans: 如果两张卡在不同的机器上，驱动、CUDA Toolkit 或编译器也可能不同。
        fix:
          en: Compare `nvidia-smi`, `nvcc --version` and `gcc --version` on both.
          zh-Hans: 对比两台机器上 `nvidia-smi`、`nvcc --version` 和 `gcc --version` 的输出。
      - when: {seen: ['pyinstaller|nuitka']}
        text:
          en: The packaged program may lack a native library that is loaded at run time, or carry the wrong copy of one.
          zh-Hans: 打包出的程序可能漏掉了运行时才加载的原生库，或者带上了错误的版本。
        fix:
          en: Package from a clean environment, and collect that package's binaries (`--collect-all` in PyInstaller).
          zh-Hans: 在干净的环境里重新打包，并把该依赖的二进制文件一起收集进去（PyInstaller 用 `--collect-all`）。
      - when: {seen: ['torch|\bspconv|\bmmcv|setup\.py (develop|build_ext)', 'cuda|\bspconv|\bmmcv|setup\.py (develop|build_ext)|\b_C\.|extension']}
        unless: &on-rocm {seen: ['\brocm|\bgfx\d{3}']}
        text:
          en: This is often a compiled extension built against another PyTorch, CUDA or compiler version than the one it runs with.
          zh-Hans: 常见原因是某个编译型扩展构建时用的 PyTorch、CUDA 或编译器版本与运行时不一致。
        fix:
          en: Delete `build/` and rebuild the project's extensions in this environment, and install prebuilt ones that match your versions.
          zh-Hans: 删除 `build/` 后在当前环境重新编译项目的扩展；预编译的扩展要选与你的版本对应的。
        ask: [torch, cuda]
      - when: {seen: ['in create_module|\b(on|at|during|when|while|after) import|import \w+ ?(时|就|后)|python\S* -c .import']}
        text:
          en: Two packages bring incompatible versions of a native library, often after mixing pip and conda or upgrading one of them.
          zh-Hans: 两个包带的原生库版本互不兼容，常见于混用 pip 和 conda，或单独升级了其中一个。
        fix:
          en: Install the project's pinned versions into a fresh environment.
          zh-Hans: 新建一个干净的环境，按项目指定的版本重新安装。
        ask: [python]
      - unless: {seen: ['\.py\b|\bpython|\bpip |\bconda |torch']}
        text:
          en: This is often a binary running with another version of a library or driver than it was built for.
          zh-Hans: 常见原因是程序运行时加载的库或驱动，与编译时的版本不一致。
        fix:
          en: Try the latest release, or rebuild from a clean tree on this machine.
          zh-Hans: 换用最新版本，或清理构建目录后在本机重新编译。
      - when: {seen: ['\bdata ?(set|loader)|数据集']}
        unless: *on-rocm
        text:
          en: Native code met input that it does not check, such as a missing, empty or corrupt file, and used a null or invalid pointer.
          zh-Hans: 原生代码遇到了没有校验的输入（如文件缺失、为空或损坏），访问了空指针或无效地址。
        fix:
          en: Check the paths, and see whether it also crashes on the project's sample data.
          zh-Hans: 检查路径是否正确，并用项目自带的示例数据试试是否同样崩溃。
      - text:
          en: The process ran out of memory or stack.
          zh-Hans: 进程的内存或栈空间不足。
        fix:
          en: Try a smaller input or fewer workers.
          zh-Hans: 减小输入规模或 worker 数量再试。
      - when: {seen: ['qemu: uncaught target signal|requested image''s platform \S+ does not match']}
        text:
          en: The program runs under emulation, because the image is for another CPU architecture.
          zh-Hans: 镜像是其他 CPU 架构的，程序运行在模拟器下。
        fix:
          en: Use or build an image for this machine's architecture.
          zh-Hans: 改用或自行构建本机架构的镜像。
      - when: {seen: ['(#[0-3] |segfault at .* in |^[0-3] ).*(libnvidia-\w*gl\w*|libGLX_nvidia|_dri\.so|libgallium|libvulkan_\w+)']}
        text:
          en: The crash is inside the graphics driver.
          zh-Hans: 崩溃发生在显卡驱动内部。
        fix:
          en: Update the driver; if it runs with `LIBGL_ALWAYS_SOFTWARE=1`, that confirms it.
          zh-Hans: 更新驱动；如果设置 `LIBGL_ALWAYS_SOFTWARE=1` 后能运行，即可确认。
    ask: [backtrace]
    labels: [native]
    examples:
      match:
        - "bash: line 1: 11678 Segmentation fault      bash -c 'kill -SEGV $$'"
        - "Fatal Python error: Segmentation fault"
        - "段错误 (核心已转储)"
        - "程式記憶體區段錯誤"
        - The container shows Exited (139) 15 hours ago.
      no_match: ["signal(SIGSEGV, on_fault);", "Loaded the fault segmentation model"]
      source: "reproduced: bash 5.2"

  - id: words.segfault
    match: ['\bseg[ -]?fault(s|ed|ing)?\b', '\bSIGSEGV\b', '\bcore[ -]?dump(s|ed)?\b', '核心已?转储|\bcore ?(掉|了)']
    role: words
    confidence: low
    title:
      en: The program crashed in native code
      zh-Hans: 程序在原生代码中崩溃
    causes: *segfault-causes
    ask: [backtrace]
    labels: [native]
    examples:
      match: ["The importer segfaults on my second file."]
      no_match: ["With the patch there is no segfault."]
      source: "written: prose"

  - id: native.access-violation
    match:
      - '\b(0x)?c0000005\b|-1073741819|\b3221225477\b'
      - '(EXCEPTION|STATUS)_ACCESS_VIOLATION|access violation|访问冲突|存取违规'
      - 'AccessViolationException: '
      - '该内存不能为|The memory could not be "?(?:read|written)'
    role: symptom
    catch_all: true
    confidence: medium
    last_output: true
    title:
      en: The program crashed with an access violation
      zh-Hans: 程序因内存访问冲突（0xC0000005）崩溃
    causes:
      - when: {seen: ['(faulting module name|错误模块名称).*(msvcp|vcruntime)140']}
        text: &old-runtime
          en: The installed Visual C++ runtime is older than the one that the program was built with.
          zh-Hans: 系统里的 Visual C++ 运行库比程序编译时用的版本旧。
        fix: &redistributable
          en: Install the latest Visual C++ Redistributable from Microsoft.
          zh-Hans: 安装微软最新的 Visual C++ 可再发行程序包。
      - when: {seen: ['\b(nvoglv|nvwgf2um|nvd3dum|atio6axx|atioglxx|amdvlk|amdxx|ig\w+icd|igd\w+)\w*\.dll']}
        text:
          en: The crash is inside the graphics driver.
          zh-Hans: 崩溃发生在显卡驱动内部。
        fix:
          en: Update the driver, and turn off overlays and screen recorders.
          zh-Hans: 更新显卡驱动，并关闭各类游戏覆盖层和录屏软件。
      - when: {seen: ['(import|导入) ?(torch|tensorflow|paddle|onnxruntime|cv2)|in create_module|(cudnn|cublas|nvcuda|torch_\w+|onnxruntime|c10)\w*\.dll|cuda ?(version)?\W*\d+\.\d']}
        text:
          en: This is often a DLL or native package whose version does not match the others, such as a GPU library or driver.
          zh-Hans: 常见原因是某个 DLL 或原生依赖（如 GPU 相关的库或驱动）与其他组件版本不匹配。
        fix:
          en: Reinstall into a clean folder or environment, with the versions that the project names.
          zh-Hans: 在干净的目录或环境里，按项目指定的版本重新安装。
      - unless: {seen: ['(faulting module name|错误模块名称).*(msvcp|vcruntime)140']}
        text: *old-runtime
        fix: *redistributable
      - when: {seen: ['[a-z]:[\\/][\w\\/.-]*\p{Han}+[\w.-]*[\\/]']}
        text:
          en: Memory ran out, or native code met a file that it cannot read, such as one with non-ASCII characters in its path.
          zh-Hans: 内存不足，或原生代码读不了某个文件（例如路径里有中文）。
        fix:
          en: Try a smaller input, from a path with only ASCII characters.
          zh-Hans: 减小输入规模，并把项目和数据放到纯英文路径下再试。
    ask: [backtrace]
    labels: [native]
    examples:
      match: ["Process finished with exit code -1073741819 (0xC0000005)"]
      no_match: ["Process finished with exit code 0"]
      source: "report: https://github.com/PaddlePaddle/PaddleDetection/issues/3684"

  - id: native.illegal-instruction
    match:
      - 'illegal (hardware )?instruction|非法指令|无效指令'
      - '\bSIGILL(\)|:| \()|(signal|received|with|due to|by)\b.*\bSIGILL\b|\b(status=4/|signal=)ILL\b'
      - '\b0xc000001d\b|-1073741795|\b3221225501\b|EXCEPTION_ILLEGAL_INSTRUCTION'
      - 'CPU does not support x86-64-v\d|CPU ISA level is lower than required'
      - '(exit(ed)?( with)?|return(ed)?|退出)[ _]?(code|status|代?码为?)[ :=]*\(?132\b'
      - '\b(Exited|Restarting) \(132\)|"ExitCode": ?132\b'
    ignore: ['\bcuda\b.*illegal instruction|illegal instruction (was encountered|detected: )|EXC_BAD_INSTRUCTION']
    confidence: medium
    title:
      en: The program used an instruction that this CPU lacks
      zh-Hans: 程序用到了这颗 CPU 不支持的指令
    causes:
      - when: {arch: arm64}
        text:
          en: A binary was built for a newer ARM core, or is x86 code under emulation.
          zh-Hans: 某个二进制文件是为更新的 ARM 核心编译的，或者是在模拟运行的 x86 代码。
        fix:
          en: Install a build made for this board or chip. If importing NumPy does it, set `OPENBLAS_CORETYPE=ARMV8`.
          zh-Hans: 安装为这块板子或芯片构建的版本。如果是导入 NumPy 时崩溃，设置 `OPENBLAS_CORETYPE=ARMV8`。
      - unless: {arch: arm64, seen: &traps-on-purpose ['\bud2a?\b|\brustc\b.*\.rs\b|\bfn main\(|fatal runtime error: |panicked while panicking|\.swift\b']}
        text:
          en: A prebuilt binary needs an instruction set, usually AVX, AVX2 or AVX-512, that the CPU or virtual machine does not offer.
          zh-Hans: 预编译的程序需要 AVX、AVX2 或 AVX-512 等指令集，而当前 CPU 或虚拟机不支持。
        fix:
          en: Check the flags in `lscpu`, then use a no-AVX build or compile from source here. In a VM, pass the host CPU through.
          zh-Hans: 用 `lscpu` 查看支持的指令集，改用 noavx 版本或在本机从源码编译；虚拟机请把 CPU 类型设为 host。
      - unless: {seen: *traps-on-purpose}
        text:
          en: It was compiled with `-march=native` on another machine.
          zh-Hans: 程序是在另一台机器上用 `-march=native` 编译的。
        fix:
          en: Rebuild it on this one.
          zh-Hans: 在本机重新编译。
    ask: [cpu]
    labels: [native]
    examples:
      match: ["bash: line 1: 11684 Illegal instruction     bash -c 'kill -ILL $$'", "非法指令 (核心已转储)", The container shows Exited (132) 4 seconds ago.]
      no_match: ["RuntimeError: CUDA error: an illegal instruction was encountered"]
      source: "reproduced: bash 5.2"

  - id: native.bus-error
    match:
      - '\bbus error\b|总线错误|汇流排错误'
      - '\bSIGBUS(\)|:| \()|(signal|received|with|due to|by)\b.*\bSIGBUS\b|\b(status=7/|signal=)BUS\b'
      - '(exit(ed)?( with)?|return(ed)?|退出)[ _]?(code|status|代?码为?)[ :=]*\(?(135|-7)\b'
      - '\b(Exited|Restarting) \(135\)'
    ignore: ['d-bus|pcie bus|\b(i2c|can|usb|spi|event|message) bus']
    role: symptom
    catch_all: true
    confidence: medium
    last_output: true
    title:
      en: The program crashed with a bus error
      zh-Hans: 程序发生总线错误（Bus error）
    causes:
      - when: {seen: ['\bshm\b|shared mem|共享内存|dataloader|docker|kubernetes|\bk8s\b|容器']}
        unless: {os: [macos, ios, android]}
        text:
          en: Shared memory is often full; Docker gives `/dev/shm` only 64 MB by default.
          zh-Hans: 常见原因是共享内存用完了，Docker 默认只给 `/dev/shm` 分配 64 MB。
        fix:
          en: Check `df -h /dev/shm`, and start the container with `--shm-size=8g`.
          zh-Hans: 用 `df -h /dev/shm` 确认，启动容器时加上 `--shm-size=8g`。
      - when: {seen: ['\bmmap|lmdb|\bmdb_|BUS_ADRERR']}
        text:
          en: A memory-mapped file, such as a model or library, is truncated or on a full disk.
          zh-Hans: 被映射到内存的文件（如模型或动态库）不完整，或所在磁盘已满。
        fix:
          en: Check the free space, and download or install it again.
          zh-Hans: 检查磁盘剩余空间，并重新下载或安装。
    ask: [backtrace]
    labels: [native]
    examples:
      match: ["bash: line 1: 11682 Bus error               bash -c 'kill -BUS $$'", "匯流排錯誤", The container shows Exited (135) 4 seconds ago.]
      no_match: ["pcieport 0000:00:1c.0: PCIe Bus Error: severity=Corrected"]
      source: "reproduced: bash 5.2"

  - id: native.floating-point
    match:
      - 'floating point exception|浮点数?(例外|异常)'
      - '\bSIGFPE(\)|:| \()|(signal|received|with|due to|by)\b.*\bSIGFPE\b|\b(status=8/|signal=)FPE\b'
    ignore: ['exceptions are signalling']
    role: symptom
    catch_all: true
    confidence: medium
    last_output: true
    title:
      en: Native code divided an integer by zero
      zh-Hans: 原生代码中发生了整数除零
    causes:
      - text:
          en: A size is often zero because the input is empty or was not found.
          zh-Hans: 常见原因是输入为空或没有找到，导致某个尺寸为 0。
        fix:
          en: Check the data paths, and that no batch, image or tensor is empty.
          zh-Hans: 检查数据路径，确认没有空的 batch、图片或张量。
      - when: {seen: ['cublas|cudnn|cuda ?(version)?\W*\d+\.\d']}
        text:
          en: A GPU library such as cuBLAS, or an extension, is too old for this GPU or built for another CUDA version.
          zh-Hans: cuBLAS 等 GPU 库或某个扩展对这张显卡来说太旧，或是为其他 CUDA 版本编译的。
        fix:
          en: Upgrade to builds for a CUDA version that supports your GPU.
          zh-Hans: 升级到支持你的显卡的 CUDA 版本所对应的构建。
        ask: [gpu, cuda]
    ask: [backtrace]
    labels: [native]
    examples:
      match: ["bash: line 1: 11686 Floating point exceptionbash -c 'kill -FPE $$'", "浮点数例外"]
      no_match: ["Note: The following floating point exceptions are signalling: IEEE_DENORMAL"]
      source: "reproduced: bash 5.2"

  - id: native.abort
    match:
      - '\baborted ?\(core dumped\)|^(?-i:Aborted)\.?$|\d+ (?-i:Aborted) |abort trap|zsh: (abort|IOT instruction)'
      - '(已放弃|中止|已中止) ?\(核心已|^已放弃$'
      - 'Fatal Python error: Aborted'
      - '\bSIGABRT\b|\b(status=6/|signal=)ABRT\b'
      - '(exit(ed)?( with)?|return(ed)?|退出)[ _]?(code|status|代?码为?)[ :=]*\(?(134|-6)\b'
      - '\b(Exited|Restarting) \(134\)'
    role: symptom
    catch_all: true
    confidence: medium
    last_output: true
    title:
      en: The program aborted itself
      zh-Hans: 程序主动中止（SIGABRT）
    causes:
      - text:
          en: Native code failed an assertion or threw an exception that nothing caught. It usually prints why just before.
          zh-Hans: 原生代码断言失败，或抛出了没人捕获的异常，原因通常就打印在前面几行。
        fix:
          en: Run it from a terminal and read the lines above this one.
          zh-Hans: 在终端里运行，查看这一行之前的输出。
      - text:
          en: Native libraries of incompatible versions were loaded together.
          zh-Hans: 同时加载了版本互不兼容的原生库。
        fix:
          en: Reinstall or rebuild in a clean environment, with the versions that the project names.
          zh-Hans: 在干净的环境里按项目指定的版本重新安装或编译。
    ask: [backtrace, log]
    labels: [native]
    examples:
      match: ["bash: line 1: 11680 Aborted                 bash -c 'kill -ABRT $$'", "已放弃 (核心已转储)", The container shows Exited (134) 4 seconds ago.]
      no_match: ["Upload aborted by the user"]
      source: "reproduced: bash 5.2"
