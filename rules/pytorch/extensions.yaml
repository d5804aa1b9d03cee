rules:
  - id: pytorch.extension.undefined-symbol
    match:
      - 'undefined symbol: _Z\w{0,5}(2at\d|3c10\d|5torch\d|6caffe2\d)\w*'
      - 'Symbol not found: \(?__Z\w{0,5}(2at\d|3c10\d|5torch\d)\w*'
      - '(libtorch_cuda_(cu|cpp)|libcaffe2\w*)\.so: cannot open shared object'
      - 'undefined symbol: (THPVariable\w+|torch_\w+|aoti_torch_\w+)'
    ignore:
      - 'flash_attn'
    title:
      en: An extension was built for another PyTorch version
      zh-Hans: 扩展与当前的 PyTorch 版本不匹配
    causes:
      - text:
          en: A compiled package was built against another PyTorch or CUDA version, or PyTorch changed after the build.
          zh-Hans: 某个带编译扩展的包是按别的 PyTorch 或 CUDA 版本编译的，或者编译之后 PyTorch 换过版本。
        fix:
          en: Install the wheel for your exact PyTorch and CUDA, or rebuild it from a clean `build/` with `--no-build-isolation --no-cache-dir`.
          zh-Hans: 安装与当前 PyTorch、CUDA 完全对应的 wheel，或清空 `build/` 后加上 `--no-build-isolation --no-cache-dir` 重新编译。
      - text:
          en: Another PyTorch's libraries are loaded first, or the extension is imported before `torch`.
          zh-Hans: 先加载到了另一份 PyTorch 的库，或者扩展在 `torch` 之前被导入。
        fix:
          en: Import `torch` first, and take other copies out of `LD_LIBRARY_PATH`.
          zh-Hans: 先 `import torch`，并把其他副本从 `LD_LIBRARY_PATH` 里去掉。
    ask: [torch]
    labels: [pytorch]
    examples:
      match:
        - 'ImportError: /maskrcnn-benchmark/maskrcnn_benchmark/_C.cpython-36m-x86_64-linux-gnu.so: undefined symbol: _ZN2at19UndefinedTensorImpl10_singletonE'
      no_match:
        - 'ImportError: /usr/lib/libfoo.so: undefined symbol: _ZN2cv3MatC1Ev'
      source: 'report: https://github.com/facebookresearch/maskrcnn-benchmark/issues/421'

  - id: pytorch.extension.cuda-mismatch
    match:
      - 'detected CUDA version \((?P<cuda>[\d.]+)\) mismatches the version that was used to compile( ?PyTorch \((?P<torch_cuda>[\d.]+)\))?'
      - 'Installed CUDA version (?P<cuda>[\d.]+) does not match the version torch was compiled with (?P<torch_cuda>\d+\.\d+)'
      - 'Cuda extensions are being compiled with a version of Cuda that does not match'
      - 'The detected CUDA version \(%s\) mismatches.*'', ''(?P<cuda>[\d.]+)'', ''(?P<torch_cuda>[\d.]+)'''
    explains: [pytorch.deepspeed.op]
    title:
      en: The CUDA toolkit does not match PyTorch's CUDA version
      zh-Hans: CUDA Toolkit 与 PyTorch 的 CUDA 版本不一致
    causes:
      - text:
          en: Extensions compile with the installed `nvcc`, whose version differs from the one that PyTorch was built with.
          zh-Hans: 编译扩展用的是本机的 `nvcc`，它的版本与编译 PyTorch 所用的不同。
        fix:
          en: Point `CUDA_HOME` at a toolkit of the version in `torch.version.cuda`, or install PyTorch for your toolkit.
          zh-Hans: 把 `CUDA_HOME` 指向与 `torch.version.cuda` 同版本的 Toolkit，或安装与本机 Toolkit 对应的 PyTorch。
        check: torch-toolkit
      - text:
          en: Several toolkits are installed, and `PATH` picks the wrong one.
          zh-Hans: 机器上有多个 Toolkit，`PATH` 选中的不是需要的那个。
        fix:
          en: Check `which nvcc` and `nvcc --version`; `nvidia-smi` shows only the driver's limit.
          zh-Hans: 用 `which nvcc` 和 `nvcc --version` 确认；`nvidia-smi` 显示的只是驱动支持的上限。
      - text:
          en: pip built in an isolated environment, with another PyTorch than yours.
          zh-Hans: pip 在隔离环境里编译，用的不是你装的那个 PyTorch。
        fix:
          en: Install with `--no-build-isolation`.
          zh-Hans: 安装时加上 `--no-build-isolation`。
        when: {seen: [pip-build-env]}
    labels: [pytorch, cuda, build]
    examples:
      match:
        - 'Exception: Installed CUDA version 11.0 does not match the version torch was compiled with 10.1, unable to compile cuda/cpp extensions without a matching cuda version.'
      no_match:
        - The detected CUDA version (12.1) has a minor version mismatch with the version that was used to compile PyTorch (12.4).
      source: 'report: https://github.com/deepspeedai/DeepSpeed/issues/1077'

  - id: pytorch.extension.cuda-home
    match:
      - 'CUDA_HOME environment variable is not set'
      - 'CUDA_HOME does not exist, unable to compile CUDA op'
    title:
      en: PyTorch cannot find a CUDA toolkit to compile with
      zh-Hans: 找不到用于编译的 CUDA Toolkit
    causes:
      - text:
          en: No CUDA toolkit with `nvcc` is installed or `CUDA_HOME` is unset; the driver and PyTorch's wheels do not include one.
          zh-Hans: 没有安装带 `nvcc` 的 CUDA Toolkit，或没有设置 `CUDA_HOME`；显卡驱动和 PyTorch 的 wheel 都不包含它。
        fix:
          en: Install the version in `torch.version.cuda` and set `CUDA_HOME` to it; in Docker, use a `devel` image.
          zh-Hans: 安装与 `torch.version.cuda` 相同的版本并设置 `CUDA_HOME`；Docker 里请用 `devel` 镜像。
      - text:
          en: PyTorch is a CPU-only build, which ignores `CUDA_HOME`.
          zh-Hans: 装的是 CPU 版 PyTorch，它会忽略 `CUDA_HOME`。
        fix:
          en: If `torch.version.cuda` is `None`, install a CUDA build first.
          zh-Hans: 如果 `torch.version.cuda` 是 `None`，先安装 CUDA 版。
    labels: [pytorch, cuda, build]
    examples:
      match:
        - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
      no_match:
        - export CUDA_HOME=/usr/local/cuda
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.extension.no-gpu-at-build
    match:
      - 'IndexError: list index out of range'
    when: {seen: ['arch_list\[-1\] \+= ']}
    title:
      en: PyTorch found no GPU to compile the extension for
      zh-Hans: 编译扩展时没有检测到显卡
    causes:
      - text:
          en: No GPU is visible during the build, as in `docker build` or on a login node, so the list of architectures is empty.
          zh-Hans: 编译时看不到显卡（如 `docker build` 或登录节点），架构列表是空的。
        fix:
          en: Set `TORCH_CUDA_ARCH_LIST` to your GPU's compute capability, such as `8.6`.
          zh-Hans: 把 `TORCH_CUDA_ARCH_LIST` 设为显卡的算力，例如 `8.6`。
      - text:
          en: PyTorch cannot use CUDA here.
          zh-Hans: 当前的 PyTorch 用不了 CUDA。
        fix:
          en: Check `torch.cuda.is_available()`, the driver and the PyTorch build.
          zh-Hans: 检查 `torch.cuda.is_available()`、驱动和 PyTorch 的版本。
    labels: [pytorch, cuda, build]
    examples:
      match:
        - |2
              arch_list[-1] += '+PTX'
          IndexError: list index out of range
      no_match:
        - 'IndexError: list index out of range'
      source: 'report: https://github.com/Yzichen/FlashOCC/issues/65'

  - id: pytorch.extension.unknown-architecture
    match:
      - 'Unknown CUDA arch \((?P<architecture>[^){]+)\) or GPU not supported'
    title:
      en: This PyTorch does not know the GPU architecture {architecture}
      zh-Hans: 当前 PyTorch 不认识 {architecture} 这个显卡架构
    causes:
      - text:
          en: The GPU is newer than this PyTorch version.
          zh-Hans: 显卡比当前的 PyTorch 版本新。
        fix:
          en: Upgrade PyTorch and CUDA, or set `TORCH_CUDA_ARCH_LIST` to an older architecture with PTX, such as `8.6+PTX`.
          zh-Hans: 升级 PyTorch 和 CUDA，或把 `TORCH_CUDA_ARCH_LIST` 设为较旧的架构并带上 PTX，如 `8.6+PTX`。
    ask: [gpu, torch]
    labels: [pytorch, cuda, build]
    examples:
      match:
        - 'ValueError: Unknown CUDA arch (8.9) or GPU not supported'
      no_match:
        - raise ValueError(f"Unknown CUDA arch ({arch}) or GPU not supported")
      source: 'upstream: PyTorch 2.13.0, torch/utils/cpp_extension.py'

  - id: pytorch.extension.old-api
    match:
      - '\bTHC?/TH\w+\.c?u?h["'']?:? ?(No such file|file not found|没有那个文件)'
      - 'error.*["''](AT_CHECK|THC\w+|THCuda\w+)["''] (was not declared|is undefined|does not name a type)'
      - 'error C(3861|2065): ?["'']?(AT_CHECK|THC\w+)'
      - '(cannot convert|no suitable conversion function from) ["'']const at::DeprecatedTypeProperties["''] to ["'']c10::ScalarType'
      - 'torch\.utils\.ffi is deprecated|Legacy autograd function with non-static forward method is deprecated'
    title:
      en: The extension uses an interface that PyTorch has removed
      zh-Hans: 扩展用到了 PyTorch 已移除的接口
    causes:
      - text:
          en: '`AT_CHECK` was renamed in PyTorch 1.5.'
          zh-Hans: '`AT_CHECK` 在 PyTorch 1.5 里改了名。'
        fix:
          en: Replace it with `TORCH_CHECK` in the sources.
          zh-Hans: 把源码里的它替换成 `TORCH_CHECK`。
        when: {seen: [error.*AT_CHECK]}
      - text:
          en: Newer PyTorch no longer takes `tensor.type()` in dispatch macros.
          zh-Hans: 新版 PyTorch 的 dispatch 宏不再接受 `tensor.type()`。
        fix:
          en: Change it to `tensor.scalar_type()` at the failing lines.
          zh-Hans: 把出错位置改成 `tensor.scalar_type()`。
        when: {seen: [error.*DeprecatedTypeProperties]}
      - text:
          en: The code was written for an older PyTorch; the THC headers, for one, were removed in 1.11.
          zh-Hans: 代码是按旧版 PyTorch 写的，例如 THC 头文件在 1.11 已被移除。
        fix:
          en: Install the PyTorch version that the project names, or use a port of the extension to ATen.
          zh-Hans: 安装项目指定的 PyTorch 版本，或改用已迁移到 ATen 的扩展。
    ask: [torch]
    labels: [pytorch, build]
    examples:
      match:
        - 'fatal error: THC/THC.h: No such file or directory'
        - 'src/ball_query.cpp:10:23: error: ‘AT_CHECK’ was not declared in this scope'
      no_match:
        - 'fatal error: tfhe/tfhe.h: No such file or directory'
      source: 'report: https://github.com/Mukosame/Zooming-Slow-Mo-CVPR-2020/issues/74'

  - id: pytorch.extension.cpu-only
    match:
      - 'Error: (\w+ is )?not compiled with (GPU|CUDA) support|\b(nms|RoIAlign|Detectron2) is not compiled with GPU support'
      - '\w+_impl: implementation for device cuda:\d+ not found'
      - '^Not compiled with (GPU|CUDA) support'
    title:
      en: An extension was built without GPU support
      zh-Hans: 扩展编译时没有启用 GPU 支持
    causes:
      - text:
          en: The build found no CUDA toolkit or GPU, so it made only the CPU ops, or a CPU wheel was installed.
          zh-Hans: 编译时没有找到 CUDA Toolkit 或显卡，只生成了 CPU 算子；或者装的是 CPU 版的包。
        fix:
          en: Set `CUDA_HOME` and `FORCE_CUDA=1` and rebuild from a clean `build/`, or install the wheel for your PyTorch and CUDA.
          zh-Hans: 设置 `CUDA_HOME` 和 `FORCE_CUDA=1`，清空 `build/` 后重新编译；或安装与 PyTorch、CUDA 对应的 wheel。
    ask: [torch, cuda]
    labels: [pytorch, cuda]
    examples:
      match:
        - 'RuntimeError: nms is not compiled with GPU support'
        - 'RuntimeError: Not compiled with GPU support (ml_nms at atss_core/csrc/ml_nms.h:23)'
      no_match:
        - 'AssertionError: Torch not compiled with CUDA enabled'
      source: 'report: https://github.com/open-mmlab/mmdetection/issues/2686'

  - id: pytorch.extension.ninja
    match:
      - 'Ninja is required to load C\+\+ extensions'
    title:
      en: PyTorch needs Ninja to compile an extension
      zh-Hans: 编译扩展需要 Ninja
    causes:
      - text:
          en: '`ninja` is not installed, or is not on this process''s `PATH`.'
          zh-Hans: 没有安装 `ninja`，或它不在当前进程的 `PATH` 里。
        fix:
          en: Run `python -m pip install ninja`, activate the environment and check `ninja --version`.
          zh-Hans: 运行 `python -m pip install ninja`，激活环境后用 `ninja --version` 确认。
    labels: [pytorch, build]
    examples:
      match:
        - 'RuntimeError: Ninja is required to load C++ extensions (pip install ninja to get it)'
      no_match:
        - Ninja is required to build the docs.
      source: 'upstream: PyTorch 2.13.0, torch/utils/cpp_extension.py'

  - id: pytorch.extension.build-failed
    match:
      - 'Error compiling objects for extension|Error building extension ''\w+'''
      - 'Command ''\[''ninja'', ''-v''.*returned non-zero exit status \d+'
    role: wrapper
    confidence: medium
    catch_all: true
    title:
      en: A PyTorch extension failed to compile
      zh-Hans: PyTorch 扩展编译失败
    note:
      en: The compiler's first `error:` line, further up, names the cause.
      zh-Hans: 真正的原因在前面编译器输出的第一条 `error:` 里。
    causes:
      - text:
          en: The CUDA toolkit, compiler or PyTorch version is not one that the extension supports.
          zh-Hans: CUDA Toolkit、编译器或 PyTorch 的版本不在该扩展的支持范围内。
        fix:
          en: Use the project's versions, with `nvcc --version` matching `torch.version.cuda`.
          zh-Hans: 使用项目指定的版本，并让 `nvcc --version` 与 `torch.version.cuda` 一致。
      - text:
          en: Parallel compiler jobs used up the memory.
          zh-Hans: 并行编译耗尽了内存。
        fix:
          en: Build with `MAX_JOBS=2`.
          zh-Hans: 设置 `MAX_JOBS=2` 再编译。
    ask: [log, torch, cuda]
    labels: [pytorch, build]
    examples:
      match:
        - 'RuntimeError: Error compiling objects for extension'
      no_match:
        - Building extension module fused_adam...
      source: 'upstream: PyTorch 2.13.0, torch/utils/cpp_extension.py'

  - id: pytorch.extension.jit-missing
    match:
      - 'torch_extensions[/\\]\S+\.so: cannot open shared object file'
      - 'No module named ''(fused|upfirdn2d(_plugin)?|bias_act_plugin|filtered_lrelu_plugin|nvdiffrast_plugin)'''
    confidence: medium
    title:
      en: An extension that compiles on first use was not built
      zh-Hans: 首次运行时编译的扩展没有生成
    causes:
      - text:
          en: Its build failed earlier, often because `nvcc`, the compiler or `ninja` is missing or of the wrong version.
          zh-Hans: 之前的编译失败了，常见原因是缺少 `nvcc`、编译器或 `ninja`，或者版本不对。
        fix:
          en: Set `TORCH_EXTENSIONS_DIR` to an empty folder and run one process, to see the compiler's error.
          zh-Hans: 把 `TORCH_EXTENSIONS_DIR` 设为一个空目录，再用单进程运行，就能看到编译器的报错。
    ask: [log]
    labels: [pytorch, build]
    examples:
      match:
        - 'ImportError: /root/.cache/torch_extensions/py311_cpu/fused/fused.so: cannot open shared object file: No such file or directory'
      no_match:
        - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.extension.unknown-layout
    match:
      - 'RuntimeError: Unknown layout\W*$'
    confidence: medium
    title:
      en: A compiled extension misread a PyTorch tensor
      zh-Hans: 编译的扩展无法正确读取 PyTorch 张量
    causes:
      - text:
          en: The extension in the last frame was probably built against another PyTorch version than the one that is running.
          zh-Hans: 最后一帧里的扩展很可能是用另一个版本的 PyTorch 编译的。
        fix:
          en: Delete its `build` folder, and reinstall it from source with `--no-build-isolation --no-cache-dir`.
          zh-Hans: 删除它的 `build` 目录，再加上 `--no-build-isolation --no-cache-dir` 从源码重装。
    labels: [ml]
    examples:
      match:
        - 'RuntimeError: Unknown layout'
      no_match:
        - 'RuntimeError: Unknown layout name: grid'
      source: 'report: https://github.com/IDEA-Research/GroundingDINO/issues/284'
