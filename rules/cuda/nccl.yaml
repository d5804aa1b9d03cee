rules:
  - id: cuda.nccl.timeout
    match:
      - 'Watchdog caught collective operation timeout'
      - 'WorkNCCL\(.*ran for \d+ milliseconds before timing out'
      - 'NCCL.*watchdog got stuck'
      - 'Some NCCL operations have failed or timed out'
      - 'NCCL communicator was aborted'
    role: symptom
    confidence: medium
    explains: [native.abort]
    title:
      en: One rank never joined an NCCL operation
      zh-Hans: NCCL 通信超时，有进程没有跟上
    causes:
      - text:
          en: "Ranks are out of step: one crashed, ran out of data, or took a branch that skips a collective call."
          zh-Hans: 各 rank 步调不一致：某个进程崩溃了、数据先用完了，或走了跳过集合通信的分支。
        fix:
          en: Look for an earlier error in each rank's log, and give all ranks the same number of steps.
          zh-Hans: 查看各 rank 的日志里有没有更早的报错，并保证每个 rank 的步数相同。
      - text:
          en: One rank spends longer than the timeout on preprocessing, evaluation or saving.
          zh-Hans: 某个 rank 做预处理、评估或保存的时间超过了超时上限。
        fix:
          en: Preprocess beforehand, or raise `timeout` in `init_process_group` (`ddp_timeout` in Transformers).
          zh-Hans: 提前做好预处理，或调大 `init_process_group` 的 `timeout`（Transformers 里是 `ddp_timeout`）。
      - &peer-to-peer
        text:
          en: Peer-to-peer or InfiniBand transfers between these GPUs do not work, which is common with RTX 40 cards and virtual machines.
          zh-Hans: 显卡之间的 P2P 或 InfiniBand 通信不通，常见于 RTX 40 系和虚拟机。
        fix:
          en: Try `NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1`.
          zh-Hans: 试试设置 `NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1`。
    ask: [gpu, command]
    labels: [cuda, pytorch]
    examples:
      match:
        - "[rank1]:[E626 06:24:44.903881913 ProcessGroupNCCL.cpp:616] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=808, OpType=ALLREDUCE, NumelIn=9801523, NumelOut=9801523, Timeout(ms)=600000) ran for 600020 milliseconds before timing out."
      no_match:
        - NCCL INFO Using network Socket
      source: "report: https://github.com/XPixelGroup/BasicSR/issues/737"

  - id: cuda.nccl.duplicate-gpu
    match:
      - 'Duplicate GPU detected'
      - 'Multiple Ranks are using the same GPU'
      - 'NCCL.*\binvalid usage'
      - 'ncclInvalidUsage: '
    title:
      en: NCCL refused the way that ranks are placed on GPUs
      zh-Hans: NCCL 不接受当前的进程与显卡分配
    causes:
      - text:
          en: More processes were started than there are visible GPUs, so two share one.
          zh-Hans: 启动的进程数多于可见的显卡数，导致两个进程用了同一张卡。
        fix:
          en: Set `--nproc_per_node` to the number of GPUs in `CUDA_VISIBLE_DEVICES`.
          zh-Hans: 让 `--nproc_per_node` 与 `CUDA_VISIBLE_DEVICES` 里的显卡数量一致。
      - text:
          en: Every rank uses the same device, such as a fixed `cuda:0`.
          zh-Hans: 所有 rank 都用了同一个设备，例如写死了 `cuda:0`。
        fix:
          en: Call `torch.cuda.set_device(local_rank)` before the first collective call.
          zh-Hans: 在第一次集合通信之前调用 `torch.cuda.set_device(local_rank)`。
    ask: [command]
    labels: [cuda]
    examples:
      match:
        - |
          torch.distributed.DistBackendError: NCCL error in: ../torch/csrc/distributed/c10d/NCCLUtils.hpp:275, invalid usage (run with NCCL_DEBUG=WARN for details), NCCL version 2.20.5
          ncclInvalidUsage: This usually reflects invalid usage of NCCL library.
          Last error:
          Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 10
      no_match:
        - NCCL INFO comm 0xbde4170 rank 1 nRanks 2 nNodes 1 localRanks 2 localRank 1 MNNVL 0
      source: "report: https://github.com/verl-project/verl/issues/161"

  - id: cuda.nccl.system
    match:
      - 'NCCL.*unhandled system error'
      - 'nccl(System|Remote|Internal)Error: '
      - 'NCCL (error|failure).*\binternal error'
      - 'remote process exited or there was a network error'
      - 'Error while (creating|attaching to) shared memory segment \S*nccl'
    ignore:
      - '\bcase nccl'
    confidence: medium
    catch_all: true
    title:
      en: NCCL could not connect the GPUs
      zh-Hans: NCCL 无法建立显卡之间的通信
    note: &debug
      en: "Run again with `NCCL_DEBUG=INFO`: the first `NCCL WARN` line gives the reason."
      zh-Hans: 设置 `NCCL_DEBUG=INFO` 后重新运行，第一条 `NCCL WARN` 会给出具体原因。
    causes:
      - text:
          en: Shared memory (`/dev/shm`) is too small; Docker gives a container 64 MB.
          zh-Hans: 共享内存（`/dev/shm`）太小，Docker 默认只有 64 MB。
        fix:
          en: Start the container with `--shm-size=8g`.
          zh-Hans: 启动容器时加上 `--shm-size=8g`。
        when: {seen: ['shared memory segment|/dev/shm/nccl']}
      - text:
          en: NCCL chose the wrong network interface, a firewall blocks the nodes, or another rank has exited.
          zh-Hans: NCCL 选错了网卡、节点之间被防火墙拦截，或者其他 rank 已经退出。
        fix:
          en: Set `NCCL_SOCKET_IFNAME` to the interface that links the nodes, and read the other ranks' logs.
          zh-Hans: 把 `NCCL_SOCKET_IFNAME` 设为节点互通的网卡，并查看其他 rank 的日志。
        when: {seen: ['socket\w*Connect|Connection (refused|timed out)|no socket interface']}
      - *peer-to-peer
    ask: [command]
    labels: [cuda]
    examples:
      match:
        - |
          RuntimeError: NCCL error in: ../torch/lib/c10d/ProcessGroupNCCL.cpp:839, unhandled system error, NCCL version 2.8.3
          ncclSystemError: System call (socket, malloc, munmap, etc) failed.
      no_match:
        - "NCCL INFO NET/IB : No device found."
      source: "report: https://github.com/NVIDIA/Megatron-LM/issues/71"

  - id: cuda.nccl.cuda-error
    match:
      - 'NCCL.*unhandled cuda error'
      - 'ncclUnhandledCudaError: '
      - 'peer access is not supported between these two devices'
    ignore:
      - '\bcase nccl'
    confidence: medium
    catch_all: true
    title:
      en: A CUDA call failed inside NCCL
      zh-Hans: NCCL 内部的 CUDA 调用失败
    note: *debug
    causes:
      - text:
          en: NCCL or PyTorch was built for a CUDA version that does not fit the driver or the GPU.
          zh-Hans: NCCL 或 PyTorch 对应的 CUDA 版本与驱动或显卡不匹配。
        fix:
          en: Update the driver, or install a build for the CUDA version that `nvidia-smi` shows.
          zh-Hans: 升级驱动，或安装与 `nvidia-smi` 所示 CUDA 版本一致的包。
        when: {seen: ['driver version is insufficient']}
      - text:
          en: The GPU is out of memory, which often shows up as this error.
          zh-Hans: 显存不足：这种情况经常不报 out of memory，而是报这个错。
        fix:
          en: Lower the batch size, and look in `nvidia-smi` for other processes on the GPU.
          zh-Hans: 调小 batch size，并用 `nvidia-smi` 看看有没有其他进程占用显存。
        when: {seen: ['Cuda failure .*out of memory']}
      - text:
          en: Peer-to-peer or InfiniBand transfers between these GPUs do not work, which is common with RTX 40 cards and virtual machines.
          zh-Hans: 显卡之间的 P2P 或 InfiniBand 通信不通，常见于 RTX 40 系和虚拟机。
        fix:
          en: Try `NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1`.
          zh-Hans: 试试设置 `NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1`。
        when: {seen: ['peer access is not supported']}
    ask: [gpu, driver]
    labels: [cuda]
    examples:
      match:
        - "RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)"
      no_match:
        - NCCL version 2.21.5+cuda12.4
      source: "upstream: NVIDIA/nccl src/init.cc"

  - id: cuda.nccl.not-built
    match:
      - 'Distributed package doesn''t have NCCL built.?in'
    ignore:
      - '^(except|raise|if|elif|assert) '
    title:
      en: This PyTorch build has no NCCL
      zh-Hans: 当前的 PyTorch 不包含 NCCL
    causes:
      - text:
          en: NCCL is only available on Linux, not on Windows or macOS.
          zh-Hans: NCCL 只支持 Linux，Windows 和 macOS 上没有。
        fix:
          en: Pass `backend="gloo"` to `init_process_group`, or turn distributed training off.
          zh-Hans: 把 `init_process_group` 的 backend 改成 `"gloo"`，或者关闭分布式训练。
        unless: {os: linux}
      - text:
          en: A CPU-only or Jetson build of PyTorch is installed.
          zh-Hans: 装的是 CPU 版或 Jetson 版的 PyTorch。
        fix:
          en: Install a CUDA build, or use the `gloo` backend.
          zh-Hans: 改装 CUDA 版，或使用 `gloo` 后端。
        unless: {os: [windows, macos]}
    labels: [cuda, pytorch]
    examples:
      match:
        - "RuntimeError: Distributed package doesn't have NCCL built in"
      no_match:
        - distributed_backend=nccl
      source: "reproduced: PyTorch 2.13.0, CPU build"
