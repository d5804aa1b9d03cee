rules:
  - id: pytorch.compile.no-compiler
    match:
      - 'Failed to find C compiler\. Please specify via CC'
      - 'No working C\+\+ compiler found in torch|RuntimeError: Compiler: \S+ is not found'
      - 'Command ''\[''where'', ''cl''\]'' returned non-zero exit status'
    title:
      en: PyTorch or Triton found no C compiler
      zh-Hans: PyTorch 或 Triton 找不到 C 编译器
    causes:
      - text:
          en: Kernels are compiled at run time, and no compiler is installed or on `PATH`.
          zh-Hans: 内核要在运行时编译，但没有安装编译器，或它不在 `PATH` 里。
        fix:
          en: Install `build-essential`; on Windows, install Visual Studio's C++ build tools and use their developer prompt.
          zh-Hans: 安装 `build-essential`；Windows 上请安装 Visual Studio 的 C++ 生成工具，并在其开发者命令行里运行。
      - text:
          en: '`torch.compile` is on, which most programs can do without.'
          zh-Hans: 程序开启了 `torch.compile`，而它通常不是必需的。
        fix:
          en: Turn it off with `TORCHDYNAMO_DISABLE=1`.
          zh-Hans: 设置 `TORCHDYNAMO_DISABLE=1` 关闭它。
        when: {seen: [_inductor|_dynamo]}
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
      no_match:
        - The C compiler identification is GNU 12.2.0
      source: 'report: https://github.com/thu-ml/SageAttention/issues/7'

  - id: pytorch.compile.unavailable
    match:
      - 'Cannot find a working triton installation'
      - 'too old to be supported by the triton GPU compiler'
      - '(Windows|Python 3\.\d+\+?) not yet supported for torch\.compile|(Dynamo|torch\.compile) is not supported on Python 3'
    title:
      en: '`torch.compile` cannot run in this environment'
      zh-Hans: 当前环境无法使用 `torch.compile`
    causes:
      - text:
          en: Triton is missing, or does not support this system, GPU or Python version.
          zh-Hans: 没有安装 Triton，或它不支持当前的系统、显卡或 Python 版本。
        fix:
          en: Turn off the program's compile option, or set `TORCHDYNAMO_DISABLE=1`.
          zh-Hans: 关闭程序的 compile 选项，或设置 `TORCHDYNAMO_DISABLE=1`。
      - text:
          en: PyTorch for Windows comes without Triton.
          zh-Hans: Windows 版 PyTorch 不带 Triton。
        fix:
          en: Install the `triton-windows` version that fits your PyTorch, or use WSL.
          zh-Hans: 安装与 PyTorch 对应的 `triton-windows`，或改用 WSL。
        when: {os: windows, seen: [working triton]}
    ask: [os, torch]
    labels: [pytorch]
    examples:
      match:
        - 'torch._inductor.exc.TritonMissing: Cannot find a working triton installation. Either the package is not installed or it is too old.'
      no_match:
        - I have a working triton installation.
      source: 'upstream: PyTorch 2.13.0, torch/_inductor/exc.py'

  - id: pytorch.compile.triton-resources
    match:
      - 'out of resource: shared memory,? ?Required: (?P<needs>\d+),? ?Hardware limit\w*: (?P<has>\d+)'
    confidence: medium
    catch_all: true
    title:
      en: A Triton kernel needs more shared memory than this GPU has
      zh-Hans: Triton 内核需要的共享内存超出了显卡上限
    causes:
      - text:
          en: 'The kernel was tuned for a larger GPU: it needs {needs} bytes of on-chip memory (not VRAM), and this one has {has}.'
          zh-Hans: 内核是按更高端的显卡调优的：需要 {needs} 字节片上共享内存（不是显存），而这张卡只有 {has}。
        fix:
          en: Lower its block sizes or `num_stages`, or choose a backend without Triton.
          zh-Hans: 调小内核的 block 大小或 `num_stages`，或换一个不用 Triton 的后端。
    ask: [gpu]
    labels: [pytorch]
    examples:
      match:
        - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 65538, Hardware limit: 65536.'
      no_match:
        - 'RuntimeError: CUDA error: too many resources requested for launch'
      source: 'report: https://github.com/Yuliang-Liu/MonkeyOCR/issues/25'

  - id: pytorch.compile.failed
    match:
      - 'torch\._(dynamo|inductor)\.exc\.\w+: \S.*'
      - 'triton\.compiler\.errors\.\w*(CompilationError|Construct): \S'
      - 'RuntimeError: PassManager::run failed'
    role: broad
    confidence: medium
    title:
      en: '`torch.compile` or Triton failed to compile the model'
      zh-Hans: '`torch.compile` 或 Triton 编译失败'
    causes:
      - text:
          en: The compiler does not support this code, data type or GPU.
          zh-Hans: 编译器不支持这段代码、该数据类型或这张显卡。
        fix:
          en: 'Run without it: turn off the compile option, or set `TORCHDYNAMO_DISABLE=1`.'
          zh-Hans: 先不编译：关闭 compile 选项，或设置 `TORCHDYNAMO_DISABLE=1`。
      - text:
          en: The Triton and PyTorch versions do not fit each other or the project.
          zh-Hans: Triton 与 PyTorch 的版本不配套，或不符合项目要求。
        fix:
          en: Install the project's PyTorch with the Triton version that it requires.
          zh-Hans: 安装项目指定的 PyTorch 及其配套的 Triton。
    ask: [torch]
    labels: [pytorch]
    examples:
      match:
        - 'torch._dynamo.exc.BackendCompilerFailed: backend=''b'' raised:'
      no_match:
        - import torch._dynamo.exc
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.trace
    match:
      - 'Tracer cannot infer type of|cannot be traced\. Only Tensors|Cannot insert a Tensor that requires grad as a constant|Only tuples, lists and Variables are supported as JIT inputs|Encountering a dict at the output of the tracer'
    confidence: medium
    catch_all: true
    title:
      en: The model cannot be traced for export
      zh-Hans: 模型无法通过 trace 导出
    causes:
      - text:
          en: An input or output is not a tensor or a tuple of tensors, but `None`, a string, a dict or an object.
          zh-Hans: 输入或输出里有 `None`、字符串、字典或其他对象，而不是张量或张量元组。
        fix:
          en: Wrap the model so that it takes and returns only tensors.
          zh-Hans: 给模型包一层，让它只接收和返回张量。
      - text:
          en: The model is still wrapped in `DataParallel`, or keeps layers in a plain list.
          zh-Hans: 模型还包在 `DataParallel` 里，或者有些层放在普通列表里。
        fix:
          en: Export `model.module`, and use `nn.ModuleList`.
          zh-Hans: 导出 `model.module`，并改用 `nn.ModuleList`。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: Type ''Tuple[NoneType]'' cannot be traced. Only Tensors and (possibly nested) Lists, Dicts, and Tuples of Tensors can be traced'
      no_match:
        - 'traced = torch.jit.trace(model, x)'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.compile.triton-helper
    match:
      - 'Command ''\[.*cuda_utils\.(c|cp\w+-\S+)''.* returned non-zero exit status'
    role: symptom
    confidence: medium
    explains: [python.process.command-failed]
    title:
      en: Triton could not compile its CUDA helper
      zh-Hans: Triton 编译 CUDA 辅助模块失败
    causes:
      - text:
          en: An embedded Python comes without the `include` and `libs` folders that the compiler needs.
          zh-Hans: 内嵌版 Python 不带编译所需的 `include` 和 `libs` 目录。
        fix:
          en: Copy both from a full Python of the same minor version into the embedded one.
          zh-Hans: 从同一小版本的完整 Python 里把这两个目录复制过来。
        when: {seen: ['python_embedd?ed']}
      - text:
          en: The system Python's headers are probably not installed.
          zh-Hans: 很可能没有安装系统 Python 的头文件。
        fix:
          en: Install `python3-dev`, or the one for your version, such as `python3.11-dev`.
          zh-Hans: 安装 `python3-dev`，或对应版本的包，例如 `python3.11-dev`。
        when: {seen: ['-I/usr/include/python3']}
      - text:
          en: The linker may not find `libcuda.so`, as when only `libcuda.so.1` is installed.
          zh-Hans: 链接器可能找不到 `libcuda.so`，例如系统里只有 `libcuda.so.1`。
        fix:
          en: Add the CUDA toolkit's `lib64/stubs` folder to `LIBRARY_PATH`.
          zh-Hans: 把 CUDA Toolkit 的 `lib64/stubs` 目录加到 `LIBRARY_PATH`。
        when: {seen: ['cuda_utils\.cpython-\S+linux']}
    labels: [cuda]
    examples:
      match:
        - 'subprocess.CalledProcessError: Command ''[''/usr/bin/gcc'', ''/tmp/tmpgnfpi10g/main.c'', ''-O3'', ''-shared'', ''-fPIC'', ''-Wno-psabi'', ''-o'', ''/tmp/tmpgnfpi10g/cuda_utils.cpython-311-x86_64-linux-gnu.so'', ''-lcuda'', ''-L/lib/x86_64-linux-gnu'', ''-I/tmp/tmpgnfpi10g'', ''-I/usr/include/python3.11'']'' returned non-zero exit status 1.'
      no_match:
        - 'subprocess.CalledProcessError: Command ''[''/usr/bin/gcc'', ''main.c'']'' returned non-zero exit status 1.'
      source: 'report: https://github.com/unslothai/unsloth/issues/218'

  - id: pytorch.compile.old-gpu
    match:
      - 'Cannot select: intrinsic %llvm\.nvvm\.shfl\.sync'
    confidence: medium
    title:
      en: Triton cannot compile for this GPU
      zh-Hans: Triton 无法为这张显卡编译
    causes:
      - text:
          en: This Triton version fails on GPUs older than compute capability 7.0, such as the GTX 10 series, P40 and P100.
          zh-Hans: 当前 Triton 在计算能力低于 7.0 的显卡（如 GTX 10 系、P40、P100）上会编译失败。
        fix:
          en: Upgrade Triton together with PyTorch, or use a newer GPU.
          zh-Hans: 连同 PyTorch 一起升级 Triton，或换用更新的显卡。
        unless: {sm: '>=7.0'}
    labels: [cuda]
    examples:
      match:
        - 'LLVM ERROR: Cannot select: intrinsic %llvm.nvvm.shfl.sync.bfly.i32'
      no_match:
        - 'LLVM ERROR: Cannot select: intrinsic %llvm.nvvm.redux.sync.fmin'
      source: 'report: https://github.com/triton-lang/triton/pull/3875'
