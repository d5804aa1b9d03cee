rules:
  - id: cuda.nvcc.architecture
    match:
      - 'Unsupported gpu architecture ''?(compute|sm)_(?P<sm>\d+)'
      - 'Value ''(sm|compute)_(?P<sm>\d+)[af]?'' is not defined for option'
      - 'Unsupported gpu architecture ''(compute_|(compute_)?native)'''
    title:
      en: This CUDA toolkit cannot build for the requested GPU architecture
      zh-Hans: 当前的 CUDA Toolkit 不支持指定的显卡架构
    causes:
      - text:
          en: The build lists an old architecture that this CUDA version has dropped.
          zh-Hans: 编译配置里写了当前 CUDA 版本已经移除的旧架构。
        fix:
          en: Remove it from the `-gencode` flags, `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`; if it is your own GPU's, use an older toolkit.
          zh-Hans: 从 `-gencode`、`TORCH_CUDA_ARCH_LIST` 或 `CMAKE_CUDA_ARCHITECTURES` 中去掉它；如果它正是你的显卡，请改用旧版 Toolkit。
        check: gpu-toolkit
        when: {seen: ['(architecture|Value) ''?(compute|sm)_([2356]\d|7[02]|101)\b']}
      - text:
          en: The CUDA toolkit is too old for this GPU architecture.
          zh-Hans: CUDA Toolkit 太旧，不认识这个显卡架构。
        fix:
          en: "Install a newer one: sm_86 needs 11.1, sm_89 and sm_90 need 11.8, and sm_120 needs 12.8."
          zh-Hans: 升级 Toolkit：sm_86 需要 11.1，sm_89 和 sm_90 需要 11.8，sm_120 需要 12.8。
        check: gpu-toolkit
        unless: {seen: ['(architecture|Value) ''?(compute|sm)_([2356]\d|7[02]|101)\b']}
      - text:
          en: The build picks up another `nvcc` than you expect, such as `/usr/bin/nvcc`.
          zh-Hans: 编译时用到的不是你以为的那个 `nvcc`，例如 `/usr/bin/nvcc`。
        fix:
          en: Check `nvcc --version`, and point `CUDA_HOME` and `PATH` at the right toolkit.
          zh-Hans: 用 `nvcc --version` 确认，并让 `CUDA_HOME` 和 `PATH` 指向正确的 Toolkit。
    ask: [cuda, gpu]
    labels: [cuda, build]
    examples:
      match:
        - "nvcc fatal   : Unsupported gpu architecture 'compute_60'"
        - "nvcc fatal   : Unsupported gpu architecture 'compute_130'"
      no_match:
        - "nvcc warning : Support for offline compilation for architectures prior to '<compute/sm/lto>_75' will be removed in a future release"
      source: "reproduced: nvcc 13.0"

  - id: cuda.nvcc.gcc-version
    match:
      - 'unsupported (GNU|clang) version'
      - 'gcc versions later than [\d.]+ are not supported'
      - 'is greater than the maximum required version by CUDA'
    title:
      en: The host compiler is too new for this CUDA toolkit
      zh-Hans: 编译器版本太新，当前的 CUDA 不支持
    causes:
      - text:
          en: GCC is newer than this `nvcc` accepts.
          zh-Hans: GCC 版本高于这个 `nvcc` 支持的上限。
        fix:
          en: Install an older GCC beside it and select that with `CC`, `CXX` and `CUDAHOSTCXX` (or `nvcc -ccbin`).
          zh-Hans: 另装一个低版本的 GCC，并用 `CC`、`CXX` 和 `CUDAHOSTCXX`（或 `nvcc -ccbin`）指定它。
        check: cuda-gcc
      - text:
          en: The build uses an older CUDA toolkit, or a newer GCC, than the one that you meant.
          zh-Hans: 编译时实际用到的 CUDA Toolkit 比预期的旧，或 GCC 比预期的新。
        fix:
          en: Check `nvcc --version` and `g++ --version`, and point `CUDA_HOME` at a newer toolkit.
          zh-Hans: 用 `nvcc --version` 和 `g++ --version` 确认，并让 `CUDA_HOME` 指向较新的 Toolkit。
    ask: [cuda, gcc]
    labels: [cuda, build]
    examples:
      match:
        - "/usr/local/cuda-13.0/bin/../targets/x86_64-linux/include/crt/host_config.h:137:2: error: #error -- unsupported GNU version! gcc versions later than 15 are not supported! The nvcc flag '-allow-unsupported-compiler' can be used to override this version check; however, using an unsupported host compiler may cause compilation failure or incorrect run time execution. Use at your own risk."
      no_match:
        - -- The CXX compiler identification is GNU 13.2.0
      source: "reproduced: nvcc 13.0"

  - id: cuda.nvcc.gcc-headers
    match:
      - 'std_function\.h.*parameter packs not expanded'
      - 'identifier "_Float(32|64|128)x?" is undefined'
      - 'mathcalls\.h.*exception specification is incompatible'
    title:
      en: nvcc cannot parse the system's headers
      zh-Hans: nvcc 无法解析系统头文件
    causes:
      - text:
          en: CUDA 11.5 and earlier, which Ubuntu 22.04 packages, fail on GCC 11's headers.
          zh-Hans: CUDA 11.5 及以下版本（Ubuntu 22.04 源里的就是）与 GCC 11 的头文件不兼容。
        fix:
          en: Use CUDA 11.7 or later, or build with `g++-10` as the host compiler.
          zh-Hans: 改用 CUDA 11.7 及以上版本，或指定 `g++-10` 作为主机编译器。
        when: {seen: ['parameter packs not expanded']}
      - text:
          en: The `nvcc` that the build finds first is older than the system's GCC or glibc.
          zh-Hans: 编译时最先找到的 `nvcc` 比系统的 GCC 或 glibc 旧。
        fix:
          en: Check `which nvcc`, put a newer toolkit first on `PATH`, and clear the build folder.
          zh-Hans: 用 `which nvcc` 确认，把较新的 Toolkit 放到 `PATH` 最前面，并清空 build 目录。
    ask: [cuda, gcc]
    labels: [cuda, build]
    examples:
      match:
        - "/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ‘...’:"
      no_match:
        - "main.cpp:4:12: error: parameter packs not expanded with ‘...’:"
      source: "report: https://github.com/NVIDIA/FasterTransformer/issues/314"

  - id: cuda.nvcc.visual-studio
    match:
      - 'unsupported Microsoft Visual Studio version'
      - 'STL1002: Unexpected compiler version, expected CUDA'
      - '''cudafe\+\+'' died with status 0xC0000005'
      - 'nvcc fatal ?: Host compiler targets unsupported OS'
    title:
      en: Visual Studio and the CUDA toolkit do not fit each other
      zh-Hans: Visual Studio 与 CUDA Toolkit 版本不匹配
    causes:
      - text:
          en: "The MSVC compiler is newer than this CUDA version supports: MSVC 14.40 and later need CUDA 12.4 or later."
          zh-Hans: MSVC 版本太新，当前的 CUDA 不支持：MSVC 14.40 起需要 CUDA 12.4 及以上。
        fix:
          en: Update CUDA, or add an older MSVC toolset in the Visual Studio Installer and build with it.
          zh-Hans: 升级 CUDA，或在 Visual Studio Installer 里加装旧版 MSVC 工具集并用它编译。
      - text:
          en: The build picks up a 32-bit or another Visual Studio's `cl.exe`.
          zh-Hans: 编译时用到了 32 位的或另一个 Visual Studio 的 `cl.exe`。
        fix:
          en: Build from the x64 Native Tools Command Prompt of the version that CUDA supports.
          zh-Hans: 在 CUDA 支持的那个版本的 x64 Native Tools 命令提示符里编译。
    ask: [cuda]
    labels: [cuda, build]
    examples:
      match:
        - "#error -- unsupported Microsoft Visual Studio version! Only the versions between 2019 and 2022 (inclusive) are supported!"
      no_match:
        - "-- Building for: Visual Studio 17 2022"
      source: "upstream: CUDA 13.0 include/crt/host_config.h"

  - id: cuda.nvcc.no-toolset
    match:
      - 'No CUDA toolset found'
      - 'MSB4019.*CUDA [\d.]+\.props'
      - 'The CUDA Toolkit (v[\d.]+ )?directory '''' does not exist'
    title:
      en: Visual Studio has no CUDA integration
      zh-Hans: Visual Studio 里没有 CUDA 集成组件
    causes:
      - text:
          en: CUDA's Visual Studio integration is missing, as when CUDA was installed first or only the Build Tools are present.
          zh-Hans: 缺少 CUDA 的 Visual Studio 集成，常见于先装了 CUDA，或只装了 Build Tools。
        fix:
          en: Copy the files in CUDA's `extras\visual_studio_integration\MSBuildExtensions` to MSBuild's `BuildCustomizations` folder.
          zh-Hans: 把 CUDA 目录下 `extras\visual_studio_integration\MSBuildExtensions` 里的文件复制到 MSBuild 的 `BuildCustomizations` 目录。
      - text:
          en: The build uses another Visual Studio or CUDA version than the one that was integrated.
          zh-Hans: 编译用的 Visual Studio 或 CUDA 版本不是已集成的那个。
        fix:
          en: Check `CUDA_PATH`, and choose the right generator with `-G`, or `-G Ninja`.
          zh-Hans: 检查 `CUDA_PATH`，并用 `-G` 指定正确的生成器，或改用 `-G Ninja`。
    labels: [cuda, build]
    examples:
      match:
        - |
          CMake Error at C:/Program Files/CMake/share/cmake-3.23/Modules/CMakeDetermineCompilerId.cmake:491 (message):
            No CUDA toolset found.
      no_match:
        - -- The CUDA compiler identification is NVIDIA 11.7.99
      source: "report: https://github.com/laugh12321/TensorRT-YOLO/issues/246"

  - id: cuda.nvcc.not-found
    match:
      - '\bnvcc: (command )?not found'
      - 'command not found: nvcc'
      - '\bnvcc: ?(未找到命令|找不到命令|命令找不到|No such file or directory|没有那个文件或目录)'
      - 'No such file or directory: ''\S*nvcc'''
      - '''nvcc'' ?(is not recognized|不是内部或外部命令)'
      - 'Command ''nvcc'' not found'
      - '(Failed to|Could not) find .?nvcc'
      - 'No CMAKE_CUDA_COMPILER could be found'
      - 'Specify CUDA_TOOLKIT_ROOT_DIR'
      - 'Could NOT find CUDA(Toolkit)? ?[(:]'
      - 'The nvcc binary could not be located'
      - 'CMAKE_CUDA_ARCHITECTURES must be (non-empty|valid) if set'
      - 'Failed to detect a default CUDA architecture'
    ignore:
      - '^-- '
    title:
      en: The CUDA compiler was not found
      zh-Hans: 找不到 CUDA 编译器 nvcc
    causes:
      - &no-toolkit
        text:
          en: "The CUDA toolkit is not installed: the driver, PyTorch's own CUDA and `runtime` images have no compiler or headers."
          zh-Hans: 没有安装 CUDA Toolkit：显卡驱动、PyTorch 自带的 CUDA 和 `runtime` 镜像都不含编译器和头文件。
        fix:
          en: Install the full toolkit, in PyTorch's CUDA version if you use it, or a `devel` image.
          zh-Hans: 安装完整的 Toolkit（用 PyTorch 的话，版本要与它的 CUDA 一致），或改用 `devel` 镜像。
      - text:
          en: The toolkit is installed, but `PATH` or `CUDA_HOME` does not point at it.
          zh-Hans: Toolkit 已经安装，但 `PATH` 或 `CUDA_HOME` 没有指向它。
        fix:
          en: Set `CUDA_HOME` to its one folder, such as `/usr/local/cuda`, add its `bin` to `PATH`, and clear the build folder.
          zh-Hans: 把 `CUDA_HOME` 设为它的安装目录（如 `/usr/local/cuda`），把其中的 `bin` 加入 `PATH`，再清空 build 目录。
    labels: [cuda, build]
    examples:
      match:
        - "bash: nvcc: command not found"
        - |
          CMake Error at /usr/share/cmake-3.25/Modules/FindCUDAToolkit.cmake:730 (message):
            Could not find nvcc, please set CUDAToolkit_ROOT.
      no_match:
        - "nvcc: NVIDIA (R) Cuda compiler driver"
      source: "reproduced: bash and CMake 3.25"

  - id: cuda.nvcc.missing-files
    match:
      - '\b(?P<file>(cuda|cuda_runtime(_api)?|cuda_fp16|cudnn|cublas_v2|cusparse|cusolverDn|curand(_kernel)?|nccl|crt/host_\w+|thrust/\w+)\.h|nv/target)''?:? (No such file or directory|file not found|没有那个文件或目录)'
      - '(无法打开包括文件|无法打开源文件).*\b(?P<file>(cuda|cuda_runtime(_api)?|cudnn|cublas_v2)\.h)'
      - '(\S*ld\S*: )?(cannot find|找不到) (?P<file>-l(cuda|cudart(_static)?|cudadevrt|cudnn|cublas|curand|nccl))\b(: .*)?'
    ignore:
      - '[/_]cuda\.h'
    title:
      en: The build cannot find a CUDA header or library
      zh-Hans: 编译时找不到 CUDA 的头文件或库
    causes:
      - text:
          en: cuDNN and NCCL are not part of the CUDA toolkit.
          zh-Hans: cuDNN 和 NCCL 不包含在 CUDA Toolkit 里。
        fix:
          en: Install that library's development package, and give the build its `include` and `lib` folders.
          zh-Hans: 单独安装对应的开发包，并把它的 `include` 和 `lib` 目录告诉编译系统。
        when: {seen: ['(cudnn|nccl)\.h\b|cannot find -l(cudnn|nccl)']}
      - text:
          en: The folder that holds `{file}` is not on the compiler's search path.
          zh-Hans: "`{file}` 所在的目录不在编译器的搜索路径里。"
        fix:
          en: Set `CUDA_HOME`, then add its `include` to `CPATH`, and its `lib64` and `lib64/stubs` to `LIBRARY_PATH`.
          zh-Hans: 设置 `CUDA_HOME`，把其中的 `include` 加入 `CPATH`，`lib64` 和 `lib64/stubs` 加入 `LIBRARY_PATH`。
      - *no-toolkit
    labels: [cuda, build]
    examples:
      match:
        - "b.c:1:10: fatal error: cuda_runtime.h: No such file or directory"
        - |
          /usr/bin/ld: cannot find -lcuda: No such file or directory
          collect2: error: ld returned 1 exit status
      no_match:
        - "#include <cuda_runtime.h>"
      source: "reproduced: GCC 12"

  - id: cuda.nvcc.target-too-old
    match:
      - 'requires \.target sm_\d+ or higher'
      - 'identifier "(__hfma2?|__hadd2?|__hmul2|__hsub2|__dp4a|__ldg)" is undefined'
      - 'no instance of overloaded function "atomicAdd" matches'
    ignore:
      - 'Feature ''\S*bf16'
    title:
      en: The code needs a newer GPU architecture than the build targets
      zh-Hans: 代码用到了编译目标架构不支持的指令
    causes:
      - text:
          en: The build targets an older compute capability than this code needs.
          zh-Hans: 编译目标的算力低于这段代码的要求。
        fix:
          en: Set `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES` to your GPU's alone, and rebuild from clean.
          zh-Hans: 把 `TORCH_CUDA_ARCH_LIST` 或 `CMAKE_CUDA_ARCHITECTURES` 设为仅本机显卡的算力，清理后重新编译。
      - text:
          en: The GPU is too old for this kernel.
          zh-Hans: 显卡太旧，不支持这个内核。
        fix:
          en: Turn the feature off in the project's options, or use a newer GPU.
          zh-Hans: 在项目选项里关闭该功能，或换用更新的显卡。
    ask: [gpu]
    labels: [cuda, build]
    examples:
      match:
        - |
          ptxas /tmp/tmpxft_00002605_00000000-6_d.ptx, line 21; error   : Feature 'cp.async.commit_group' requires .target sm_80 or higher
          ptxas fatal   : Ptx assembly aborted due to errors
      no_match:
        - "ptxas info    : Compiling entry function '_Z1kv' for 'sm_80'"
      source: "reproduced: nvcc 13.0"

  - id: cuda.nvcc.option
    match:
      - 'nvcc fatal ?: (Unknown option|Value ''[^'']+'' is not defined for option ''std'')'
      - 'Unsupported \.version [\d.]+; current version is'
    confidence: medium
    title:
      en: This nvcc does not understand the build's options
      zh-Hans: 当前的 nvcc 不支持编译时用到的选项
    causes:
      - text:
          en: The CUDA toolkit that the build finds is older than the project needs.
          zh-Hans: 编译时找到的 CUDA Toolkit 比项目要求的旧。
        fix:
          en: Check `nvcc --version`, and point `CUDA_HOME` and `PATH` at a newer toolkit.
          zh-Hans: 用 `nvcc --version` 确认，并让 `CUDA_HOME` 和 `PATH` 指向较新的 Toolkit。
      - text:
          en: A flag for the host compiler is passed straight to `nvcc`.
          zh-Hans: 本该传给主机编译器的参数被直接传给了 `nvcc`。
        fix:
          en: Put `-Xcompiler` before that flag.
          zh-Hans: 在该参数前加上 `-Xcompiler`。
        unless: {seen: ['for option ''std''', 'Unsupported \.version']}
    ask: [cuda]
    labels: [cuda, build]
    examples:
      match:
        - "nvcc fatal   : Value 'c++26' is not defined for option 'std'"
        - "nvcc fatal   : Unknown option '-fopenmp'"
      no_match:
        - "nvcc warning : incompatible redefinition for option 'std', the last value of this option was used"
      source: "reproduced: nvcc 13.0"
