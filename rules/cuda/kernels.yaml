rules:
  - id: cuda.kernel.illegal-access
    match:
      - 'illegal memory access was encountered'
      - 'cuda.*illegal memory access'
      - 'CUDA_ERROR_(ILLEGAL_ADDRESS|MISALIGNED_ADDRESS)|cudaErrorIllegalAddress:'
      - 'cuda.*error.*misaligned address'
    ignore:
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
      - '\b(HIP|ROCm) error'
    explains: [cuda.nccl.*]
    confidence: medium
    catch_all: true
    title:
      en: A GPU kernel touched memory that it does not own
      zh-Hans: GPU 内核访问了非法的显存地址
    note: &asynchronous
      en: CUDA reports errors late, so the traceback may point at the wrong line. Run again with `CUDA_LAUNCH_BLOCKING=1` to see the real one.
      zh-Hans: CUDA 的报错是异步的，traceback 指向的位置不一定准。设置 `CUDA_LAUNCH_BLOCKING=1` 后重新运行，可以定位到真正出错的那一行。
    causes:
      - text:
          en: "A kernel went out of bounds: a bad index, an empty or NaN input, or a tensor so large that it overflows or exhausts memory."
          zh-Hans: 内核越界访问：索引不合法、输入为空或含 NaN，或者张量过大导致溢出或显存不足。
        fix:
          en: Check the failing op's inputs, and try a smaller batch size or resolution.
          zh-Hans: 检查出错算子的输入，并试试更小的 batch size 或分辨率。
      - text:
          en: Tensors are on different devices, or a custom op runs on a GPU other than the current one.
          zh-Hans: 张量不在同一个设备上，或者自定义算子没有跑在当前 GPU 上。
        fix:
          en: Select one GPU with `CUDA_VISIBLE_DEVICES` and use it as `cuda:0`.
          zh-Hans: 用 `CUDA_VISIBLE_DEVICES` 只选一张卡，代码里统一用 `cuda:0`。
        when: {seen: ['device ?= ?[''"]?cuda:[1-9]|\.to\([''"]cuda:[1-9]']}
      - text:
          en: A CUDA extension has a bug, or was built for another PyTorch, CUDA version or GPU.
          zh-Hans: 某个 CUDA 扩展有 bug，或者是按别的 PyTorch、CUDA 版本或显卡编译的。
        fix:
          en: Update the extension and rebuild it in this environment.
          zh-Hans: 更新该扩展，并在当前环境里重新编译。
    ask: [gpu, torch]
    labels: [cuda]
    examples:
      match:
        - |
          RuntimeError: CUDA error: an illegal memory access was encountered
          CUDA kernel errors might be asynchronously reported at some other API call,so the stacktrace below might be incorrect.
          For debugging consider passing CUDA_LAUNCH_BLOCKING=1.
      no_match:
        - Illegal instruction (core dumped)
      source: "report: https://github.com/VITA-Group/TEGNAS/issues/19"

  - id: cuda.kernel.launch-failure
    match:
      - 'unspecified launch failure'
      - 'CUDA_ERROR_(LAUNCH_FAILED|ILLEGAL_INSTRUCTION)|cudaErrorLaunchFailure:'
      - 'an illegal instruction was encountered'
    ignore:
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
      - '\b(HIP|ROCm) error'
    confidence: medium
    explains: [cuda.nccl.*]
    catch_all: true
    title:
      en: A GPU kernel crashed while running
      zh-Hans: GPU 内核运行时崩溃
    note: *asynchronous
    causes:
      - text:
          en: A kernel read or wrote out of bounds, from bad input or a bug in a custom op.
          zh-Hans: 输入有问题或自定义算子有 bug，导致内核越界读写。
        fix:
          en: If it fails at the same step each time, run it under `compute-sanitizer`.
          zh-Hans: 如果每次都在同一步出错，用 `compute-sanitizer` 运行来定位。
      - &unstable
        text:
          en: The GPU or its driver is unstable, from overclocking, heat or weak power.
          zh-Hans: 显卡或驱动不稳定，例如超频、过热或供电不足。
        fix:
          en: Return to stock clocks and update the driver; on Linux, look for `Xid` lines in `dmesg`.
          zh-Hans: 恢复默认频率并更新驱动；Linux 上可以在 `dmesg` 里查找 `Xid` 记录。
      - text:
          en: GPU memory ran short, or the display driver reset a kernel that ran too long.
          zh-Hans: 显存吃紧，或者内核运行太久，被显示驱动重置了。
        fix:
          en: Lower the batch size or resolution.
          zh-Hans: 调小 batch size 或分辨率。
    ask: [gpu, driver]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: unspecified launch failure"
      no_match:
        - Illegal instruction (core dumped)
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.kernel.timeout
    match:
      - 'launch timed out and was terminated'
      - 'CUDA_ERROR_LAUNCH_TIMEOUT|cudaErrorLaunchTimeout:'
    ignore: &source-code
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
    title:
      en: The display watchdog stopped a GPU kernel
      zh-Hans: GPU 内核运行超时，被系统终止
    causes:
      - text:
          en: The GPU also drives a display, so the system (TDR on Windows) ends any kernel that runs for more than a few seconds.
          zh-Hans: 这张卡同时用于显示，系统（Windows 上是 TDR）会终止运行超过几秒的内核。
        fix:
          en: Lower the batch size or resolution, use a GPU with no display, or raise `TdrDelay` on Windows.
          zh-Hans: 调小 batch size 或分辨率，换一张不接显示器的卡，或在 Windows 上调大 `TdrDelay`。
      - *unstable
    ask: [os]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: the launch timed out and was terminated"
      no_match:
        - "TimeoutError: timed out"
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.kernel.configuration
    match:
      - 'invalid configuration argument'
      - 'cudaErrorInvalidConfiguration:'
    ignore:
      - 'invalid configuration arguments'
    confidence: medium
    title:
      en: A GPU kernel was launched with an impossible size
      zh-Hans: GPU 内核的启动参数不合法
    note: *asynchronous
    causes:
      - text:
          en: An input is empty, such as an image with no boxes or points, so the kernel gets zero blocks.
          zh-Hans: 输入为空（例如没有检测框或点），内核的 block 数成了 0。
        fix:
          en: Print the shapes before the failing op, and skip empty inputs.
          zh-Hans: 在出错算子前打印形状，并跳过空输入。
      - text:
          en: A batch or dimension is too large for CUDA's grid limits, often 65,535.
          zh-Hans: batch 或某个维度太大，超过了 CUDA 的 grid 上限（通常是 65535）。
        fix:
          en: Lower the batch size or resolution, or process the input in chunks.
          zh-Hans: 调小 batch size 或分辨率，或者分块处理。
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: invalid configuration argument"
      no_match:
        - "ValueError: invalid configuration"
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.kernel.resources
    match:
      - 'too many resources requested for launch'
      - 'CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES|cudaErrorLaunchOutOfResources:'
    ignore: *source-code
    title:
      en: A kernel needs more registers or threads than the GPU has
      zh-Hans: 内核需要的寄存器或线程数超出了显卡的上限
    causes:
      - text:
          en: The kernel uses too many threads per block for this GPU, which is common on Jetson and older cards.
          zh-Hans: 每个 block 的线程数对这张卡来说太多，常见于 Jetson 和较旧的显卡。
        fix:
          en: Lower the block size in the source, say from 1024 to 512, and rebuild.
          zh-Hans: 在源码里调小每个 block 的线程数（如从 1024 改为 512）后重新编译。
      - text:
          en: A debug build or double precision makes each thread use more registers.
          zh-Hans: Debug 编译或双精度计算让每个线程占用了更多寄存器。
        fix:
          en: Build in release mode and use float32.
          zh-Hans: 改用 Release 编译，并使用 float32。
    ask: [gpu]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: too many resources requested for launch"
      no_match:
        - "OSError: [Errno 24] Too many open files"
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.kernel.graph-capture
    match:
      - 'operation not permitted when stream is capturing'
      - 'operation failed due to a previous error during capture'
      - 'legacy stream depend on a capturing blocking stream'
    confidence: medium
    title:
      en: CUDA graph capture failed
      zh-Hans: CUDA Graph 捕获失败
    causes:
      - text:
          en: An op synchronises or allocates during capture, such as `.item()`, a copy to the CPU or a call from another thread.
          zh-Hans: 捕获期间有操作触发了同步或显存分配，例如 `.item()`、拷贝到 CPU 或其他线程的调用。
        fix:
          en: Turn CUDA graphs off in the program's options (in vLLM, `--enforce-eager`).
          zh-Hans: 在程序选项里关闭 CUDA Graph（vLLM 里是 `--enforce-eager`）。
      - text:
          en: GPU memory ran out during capture.
          zh-Hans: 捕获过程中显存不足。
        fix:
          en: Lower the largest batch size, or leave more memory free.
          zh-Hans: 调小最大 batch size，或多留出一些显存。
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: operation not permitted when stream is capturing"
      no_match:
        - "PermissionError: [Errno 1] Operation not permitted"
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.error
    match:
      - 'Error: CUDA (driver )?error: \w'
      - '^CUDA error( \d+)?(:| at) \S'
      - 'cuda runtime error \(\d+\)'
      - 'CUDA failed with error \w'
      - 'Check failed: \w+ == cudaSuccess'
      - 'CUDA(Runtime|Driver|API)Error: '
      - '\bCUDA error at \S+ code=\d+'
      - '\bCUDA failure \d+: '
      - 'Unexpected error from cudaGetDeviceCount\(\)'
      - '(\w+Error: )?cuDNN (Frontend )?error: \S+'
      - 'Triton Error \[CUDA\]: \w'
    ignore:
      - 'device-side assert'
      - 'no error'
    role: broad
    confidence: medium
    title:
      en: A CUDA call failed
      zh-Hans: CUDA 调用失败
    note: *asynchronous
    causes:
      - text:
          en: PyTorch's `expandable_segments` allocator, which some libraries turn on, can fail under WSL while memory is still free.
          zh-Hans: PyTorch 的 `expandable_segments` 分配方式（有些库会自动开启）在 WSL 下即使显存充足也可能失败。
        fix:
          en: Set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False`.
          zh-Hans: 设置 `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False`。
        when: {container: wsl, seen: ['CUDA driver error: ']}
      - text:
          en: The framework or an extension was built for another CUDA version, driver or GPU architecture.
          zh-Hans: 框架或扩展与当前的 CUDA 版本、驱动或显卡架构不匹配。
        fix:
          en: Install the versions that the project names, in a build that supports this GPU, and rebuild its extensions.
          zh-Hans: 按项目要求安装支持这张显卡的版本，并重新编译扩展。
      - text:
          en: "An op got an input that it cannot handle: empty, too large, or on another device."
          zh-Hans: 算子收到了无法处理的输入：为空、过大，或者不在同一个设备上。
        fix:
          en: Print the shapes and devices at the failing line, and try a smaller batch on one GPU.
          zh-Hans: 在出错位置打印形状和设备，并用单卡、更小的 batch 试试。
    ask: [gpu, driver]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: invalid argument"
      no_match:
        - 'printf("CUDA error: %s\n", cudaGetErrorString(err));'
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.debugging-hint
    match:
      - '^(CUDA|HIP) kernel errors might be asynchronously reported'
      - '^For debugging consider passing (CUDA_LAUNCH_BLOCKING|AMD_SERIALIZE_KERNEL)'
      - '^Compile with ''?TORCH_USE_(CUDA|HIP)_DSA'
      - '^Search for ''(cuda|hip)Error\w+'' in '
    role: harmless
    title:
      en: PyTorch's general advice after a GPU error
      zh-Hans: PyTorch 在 GPU 报错后附带的通用提示
    examples:
      match:
        - CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
      no_match:
        - "RuntimeError: CUDA error: no kernel image is available for execution on the device"
      source: "report: https://github.com/Comfy-Org/ComfyUI/issues/10326"
