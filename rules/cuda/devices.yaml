rules:
  - id: cuda.device.cpu-only-torch
    match:
      - 'Torch (is )?not compiled with CUDA( enabled)?'
      - 'module ''torch\._C'' has no attribute ''_cuda_\w+'''
      - 'Cannot initialize CUDA without ATen_cuda library'
      - 'type torch\.cuda\.\w+Tensor not available'
      - 'PyTorch is not linked with support for cuda devices'
    ignore:
      - '^(except|raise|if|elif|assert) '
    title:
      en: This PyTorch build has no CUDA support
      zh-Hans: 当前安装的 PyTorch 不支持 CUDA
    causes:
      - text:
          en: Macs have no CUDA, and the code asks for it regardless.
          zh-Hans: Mac 不支持 CUDA，但代码写死了使用 CUDA。
        fix:
          en: Set the device to `mps` or `cpu` wherever the code says `cuda`.
          zh-Hans: 把代码或配置里的 `cuda` 改成 `mps` 或 `cpu`。
        when: {os: macos}
      - text:
          en: "The CPU-only build of PyTorch is installed: a plain `pip install torch` gives that on Windows."
          zh-Hans: 装的是 CPU 版 PyTorch：在 Windows 上直接 `pip install torch` 得到的就是 CPU 版。
        fix:
          en: Uninstall `torch`, then install a CUDA build with the command from pytorch.org, in the environment that the program uses.
          zh-Hans: 在程序实际使用的环境里卸载 `torch`，再按 pytorch.org 给出的命令安装 CUDA 版。
        unless: {os: macos}
      - text:
          en: The machine has no NVIDIA GPU, and the code asks for CUDA regardless.
          zh-Hans: 这台机器没有 NVIDIA 显卡，但代码写死了使用 CUDA。
        fix:
          en: Choose the CPU in the program's options, or replace `.cuda()` with `.to("cpu")`.
          zh-Hans: 在程序选项里改用 CPU，或把 `.cuda()` 改成 `.to("cpu")`。
        unless: {os: macos}
    ask: [gpu]
    labels: [cuda, pytorch]
    examples:
      match:
        - "AssertionError: Torch not compiled with CUDA enabled"
        - "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'"
      no_match:
        - raise AssertionError("Torch not compiled with CUDA enabled")
      source: "reproduced: PyTorch 2.13.0, CPU build"

  - id: cuda.device.no-driver
    match:
      - 'Found no NVIDIA driver on your system'
      - 'NVIDIA-SMI has failed because it couldn''t communicate'
      - '(libcuda|libnvidia-ml)\.so(\.1)?: cannot open shared object'
      - 'CUDA driver is a stub library'
      - '(Could not find module|Could not load|Cannot load|Unable to load).* ''?nvcuda\.dll'
      - 'NVML Shared Library Not Found|NVMLError_(LibraryNotFound|DriverNotLoaded)'
    ignore:
      - 'dso_loader|Could not load dynamic library'
    title:
      en: No NVIDIA driver was found
      zh-Hans: 找不到 NVIDIA 驱动
    causes:
      - &container
        text:
          en: The container was started without access to the GPU.
          zh-Hans: 启动容器时没有挂载 GPU。
        fix:
          en: Install the NVIDIA Container Toolkit on the host and run with `--gpus all`.
          zh-Hans: 在宿主机安装 NVIDIA Container Toolkit，启动容器时加上 `--gpus all`。
        when: {container: [docker, kubernetes]}
      - &no-gpu
        text:
          en: The machine has no NVIDIA GPU, and the code asks for CUDA regardless.
          zh-Hans: 这台机器没有 NVIDIA 显卡，但代码写死了使用 CUDA。
        fix:
          en: Choose the CPU in the program's options, or replace `.cuda()` with `.to("cpu")`.
          zh-Hans: 在程序选项里改用 CPU，或把 `.cuda()` 改成 `.to("cpu")`。
      - text:
          en: The NVIDIA driver is not installed, or did not load after a kernel update.
          zh-Hans: 没有安装 NVIDIA 驱动，或者内核升级后驱动没有加载。
        fix:
          en: Run `nvidia-smi`; if it fails too, install the driver again and reboot.
          zh-Hans: 运行 `nvidia-smi`；如果它也报错，重装驱动后重启。
    ask: [gpu]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver from http://www.nvidia.com/Download/index.aspx"
        - "OSError: libcuda.so.1: cannot open shared object file: No such file or directory"
      no_match:
        - "Nvidia driver version: 550.54.14"
      source: "report: https://github.com/facebookresearch/pytorch3d/issues/1259"

  - id: cuda.device.none-visible
    match:
      - 'No CUDA GPUs are available'
      - 'no CUDA-capable device is detected'
      - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice:'
      - 'Torch is not able to use GPU'
      - 'Error: (CUDA|GPU) (is )?(not available|unavailable)'
      - 'ProcessGroupNCCL is only supported with GPUs, no GPUs found'
      - 'Invalid CUDA ''?(--)?device[= ]'
    ignore:
      - 'failed call to cuInit'
      - '^(raise|assert|case) '
    confidence: medium
    title:
      en: CUDA sees no GPU
      zh-Hans: CUDA 找不到可用的显卡
    causes:
      - *container
      - text:
          en: The notebook's runtime has no GPU.
          zh-Hans: 当前 notebook 的运行时没有分配 GPU。
        fix:
          en: Choose a GPU under Runtime > Change runtime type.
          zh-Hans: 在“代码执行程序 > 更改运行时类型”里选择 GPU。
        when: {container: colab}
      - text:
          en: "`CUDA_VISIBLE_DEVICES`, or a GPU id in the script or config, names a GPU that this machine lacks."
          zh-Hans: "`CUDA_VISIBLE_DEVICES` 或脚本、配置里的 GPU 编号在这台机器上不存在。"
        fix:
          en: Search the project for that setting; with one GPU, it must be `0`.
          zh-Hans: 在项目里搜索这个设置；只有一张卡时应设为 `0`。
      - text:
          en: The driver is missing or too old for the installed build, or that build is CPU-only.
          zh-Hans: 驱动没装好、版本太旧，或者装的是 CPU 版的框架。
        fix:
          en: Check that `nvidia-smi` works, and install a CUDA build no newer than the version that it shows.
          zh-Hans: 确认 `nvidia-smi` 能正常运行，并安装 CUDA 版本不高于它所示版本的 GPU 版框架。
      - *no-gpu
    ask: [gpu, driver]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: no CUDA-capable device is detected"
      no_match:
        - "Is CUDA available: False"
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.device.ordinal
    match:
      - 'invalid device ordinal'
      - 'CUDA_ERROR_INVALID_DEVICE\b'
      - 'AssertionError: Invalid device id'
      - 'device >= 0 && device < num_gpus'
      - 'Attempting to deserialize object on CUDA device \d+ but torch\.cuda\.device_count\(\) is [1-9]'
    ignore: &source-code
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
    explains: [cuda.nccl.*]
    title:
      en: The code asks for a GPU that does not exist
      zh-Hans: 指定的 GPU 编号不存在
    causes:
      - text:
          en: The checkpoint was saved on a GPU index that this machine lacks.
          zh-Hans: 权重保存时所在的 GPU 编号在这台机器上不存在。
        fix:
          en: Load it with `map_location="cpu"`.
          zh-Hans: 加载时加上 `map_location="cpu"`。
        when: {seen: ['Attempting to deserialize object']}
      - text:
          en: A device id in the code or config, such as `cuda:1`, is beyond the number of GPUs.
          zh-Hans: 代码或配置里的设备编号（如 `cuda:1`）超出了实际的显卡数量。
        fix:
          en: Use `cuda:0`, or any id below `torch.cuda.device_count()`.
          zh-Hans: 改用 `cuda:0`，或其他小于 `torch.cuda.device_count()` 的编号。
      - text:
          en: The launcher starts more processes than there are GPUs.
          zh-Hans: 启动的进程数多于显卡数量。
        fix:
          en: Set `--nproc_per_node` or the world size to the number of GPUs.
          zh-Hans: 把 `--nproc_per_node` 或 world size 改成实际的显卡数量。
      - text:
          en: "`CUDA_VISIBLE_DEVICES` renumbers the GPUs from 0, but the code uses their physical ids."
          zh-Hans: 设置 `CUDA_VISIBLE_DEVICES` 后显卡会从 0 重新编号，而代码用的还是物理编号。
        fix:
          en: With `CUDA_VISIBLE_DEVICES=2,3`, use `cuda:0` and `cuda:1`.
          zh-Hans: 例如设为 `2,3` 时，代码里应写 `cuda:0` 和 `cuda:1`。
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: invalid device ordinal"
      no_match:
        - "RuntimeError: CUDA error: invalid device function"
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.device.busy
    match:
      - 'CUDA-capable device\S* (is/)?are busy or unavailable'
      - 'CUDA_ERROR_DEVICE_UNAVAILABLE|cudaErrorDevicesUnavailable:'
    ignore: *source-code
    confidence: medium
    title:
      en: The GPU is busy or unavailable
      zh-Hans: 显卡被占用或不可用
    causes:
      - text:
          en: Another process, or an earlier run that never exited, holds the GPU's memory.
          zh-Hans: 显存被其他进程或上次没退出的任务占用了。
        fix:
          en: Look in `nvidia-smi`, then close it or pick a free GPU with `CUDA_VISIBLE_DEVICES`.
          zh-Hans: 用 `nvidia-smi` 查看占用，关掉该进程，或用 `CUDA_VISIBLE_DEVICES` 换一张空闲的卡。
      - text:
          en: The GPU is in exclusive mode, so a second process cannot open it.
          zh-Hans: 显卡处于独占模式，第二个进程无法使用。
        fix:
          en: Check with `nvidia-smi -q -d COMPUTE`, and give each process its own GPU.
          zh-Hans: 用 `nvidia-smi -q -d COMPUTE` 确认，并让每个进程各用一张卡。
      - text:
          en: The driver is stuck after a crash or sleep.
          zh-Hans: 之前的崩溃或休眠让驱动卡住了。
        fix:
          en: Reboot the machine.
          zh-Hans: 重启机器。
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable"
      no_match:
        - "OSError: [Errno 16] Device or resource busy"
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.device.forked
    match:
      - 'Cannot re-?initialize CUDA in (a )?forked subprocess'
      - 'cuda ?(runtime )?(error|failure)\b.*\binitialization error'
      - 'CUDA failed with error initialization error'
      - 'CUDA_ERROR_NOT_INITIALIZED|cudaErrorInitializationError:'
    ignore: *source-code
    confidence: medium
    title:
      en: CUDA could not start in this process
      zh-Hans: CUDA 无法在当前进程中初始化
    causes:
      - text:
          en: The process was forked after its parent had already used CUDA.
          zh-Hans: 父进程已经用过 CUDA，之后又 fork 出了子进程。
        fix:
          en: Start workers with `multiprocessing.set_start_method("spawn")`, or first touch CUDA inside each worker.
          zh-Hans: 用 `multiprocessing.set_start_method("spawn")` 启动子进程，或者到子进程里再初始化 CUDA。
      - text:
          en: A `Dataset` or collate function uses the GPU inside DataLoader workers.
          zh-Hans: "`Dataset` 或 collate 函数在 DataLoader 的 worker 里使用了 GPU。"
        fix:
          en: Set `num_workers=0`, or move tensors to the GPU in the training loop.
          zh-Hans: 设置 `num_workers=0`，或者到训练循环里再把张量放到 GPU 上。
      - text:
          en: The NVIDIA driver is not installed, or did not load after a kernel update.
          zh-Hans: 没有安装 NVIDIA 驱动，或者内核升级后驱动没有加载。
        fix:
          en: Run `nvidia-smi`; if it fails too, install the driver again and reboot.
          zh-Hans: 运行 `nvidia-smi`；如果它也报错，重装驱动后重启。
        unless: {seen: ['forked subprocess']}
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method"
      no_match:
        - "RuntimeError: context has already been set"
      source: "upstream: torch 2.13.0 torch/cuda/__init__.py"

  - id: cuda.device.unknown-error
    match:
      - 'CUDA unknown error'
      - '\bcuda ?(runtime )?(error|failure)\b.*\bunknown error'
      - 'CUDA failed with error unknown error'
      - 'CUDA_ERROR_UNKNOWN|cudaErrorUnknown:'
      - 'CUDA driver initialization failed'
      - 'Error 802: system not yet initialized|CUDA_ERROR_SYSTEM_NOT_READY'
      - 'Failed to initialize NVML: Unknown Error'
    ignore: *source-code
    confidence: medium
    catch_all: true
    title:
      en: The NVIDIA driver is not working
      zh-Hans: NVIDIA 驱动状态异常
    causes:
      - text:
          en: On an NVSwitch server, Fabric Manager is not running or is not the driver's version.
          zh-Hans: NVSwitch 服务器上的 Fabric Manager 没有运行，或与驱动版本不一致。
        fix:
          en: Check `systemctl status nvidia-fabricmanager` on the host.
          zh-Hans: 在宿主机上检查 `systemctl status nvidia-fabricmanager`。
        when: {seen: ['system not yet initialized|SYSTEM_NOT_READY']}
      - text:
          en: A running container lost its GPU when the host reloaded systemd or the driver.
          zh-Hans: 宿主机重载 systemd 或驱动后，运行中的容器丢失了 GPU。
        fix:
          en: Restart the container.
          zh-Hans: 重启容器。
        when: {seen: ['Failed to initialize NVML: Unknown Error']}
      - text:
          en: The driver is in a bad state after sleep, an update or an earlier crash.
          zh-Hans: 休眠、更新或之前的崩溃让驱动进入了异常状态。
        fix:
          en: Reboot; if `nvidia-smi` still fails, install the driver again.
          zh-Hans: 重启机器；如果 `nvidia-smi` 仍然报错，重装驱动。
        when: {seen: ['CUDA unknown error|CUDA driver initialization failed']}
      - text:
          en: GPU memory ran out, which Windows and WSL can report this way.
          zh-Hans: 显存耗尽，在 Windows 和 WSL 上可能表现为这个错误。
        fix:
          en: Lower the batch size or resolution.
          zh-Hans: 调小 batch size 或分辨率。
      - &unstable
        text:
          en: The GPU or its driver is unstable, from overclocking, heat or weak power.
          zh-Hans: 显卡或驱动不稳定，例如超频、过热或供电不足。
        fix:
          en: Return to stock clocks and update the driver; on Linux, look for `Xid` lines in `dmesg`.
          zh-Hans: 恢复默认频率并更新驱动；Linux 上可以在 `dmesg` 里查找 `Xid` 记录。
    ask: [driver, os]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: unknown error"
      no_match:
        - "RuntimeError: miopenStatusUnknownError"
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.device.hardware
    match:
      - 'uncorrectable (ECC|NVLink) error'
      - 'CUDA_ERROR_ECC_UNCORRECTABLE'
      - 'GPU has fallen off the bus'
      - 'Unable to determine the device handle for GPU'
      - 'GPU is lost\. Reboot'
    ignore: *source-code
    explains: [cuda.nccl.*]
    title:
      en: The GPU reported a hardware fault
      zh-Hans: 显卡报告了硬件故障
    causes:
      - text:
          en: The GPU's memory or link is faulty.
          zh-Hans: 显卡的显存或互联链路有故障。
        fix:
          en: Reboot and read `nvidia-smi -q -d ECC`; if it recurs, use another GPU and tell whoever runs the machine.
          zh-Hans: 重启后查看 `nvidia-smi -q -d ECC`；如果再次出现，换一张卡并联系机器管理员。
      - *unstable
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: CUDA error: uncorrectable ECC error encountered"
      no_match:
        - "| GPU  Name        Persistence-M| Bus-Id        Disp.A | Volatile Uncorr. ECC |"
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"
