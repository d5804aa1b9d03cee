rules:
  - id: system.disk-full
    match:
      - 'No space left on device|设备上没有空间|裝置上已無多餘空間'
      - 'Disk quota exceeded|超出磁盘限额|磁碟配額已滿|database or disk is full'
      - 'not enough space on the disk|\[WinError 112\]|\(os error 112\)|(Error|Exception).*(磁盘|磁碟)空间不足'
    ignore:
      - 'inotify|ENOSPC.*, watch\b'
    title:
      en: The disk is full
      zh-Hans: 磁盘空间不足
    causes:
      - text:
          en: >-
            The disk that is written to has no space, inodes or quota left. It may be the one with
            the temporary or cache folder.
          zh-Hans: 要写入的磁盘没有剩余空间、inode 或配额了；写满的也可能是临时目录或缓存目录所在的盘。
        fix:
          en: Check `df -h` and `df -i`, then free space or move `TMPDIR` and the cache to a larger disk.
          zh-Hans: 用 `df -h` 和 `df -i` 检查，清理空间，或者把 `TMPDIR` 和缓存目录改到更大的盘。
      - text:
          en: In a container, Docker's own storage or the 64 MB of shared memory in `/dev/shm` is full.
          zh-Hans: 如果在容器里，可能是 Docker 的存储空间或默认只有 64 MB 的共享内存 `/dev/shm` 满了。
        fix:
          en: Check `docker system df`, or start the container with a larger `--shm-size`.
          zh-Hans: 用 `docker system df` 检查，或者启动容器时调大 `--shm-size`。
    labels: [system]
    examples:
      match:
        - "cp: error writing '/dev/full': No space left on device"
      no_match:
        - There is plenty of space left on the device.
      source: "reproduced: GNU coreutils cp"

  - id: system.page-file
    match:
      - 'paging file is too small|页面文件太小|分頁檔太小|WinError 1455\b|os error 1455\b'
    explains: [system.permission-denied]
    title:
      en: Windows ran out of virtual memory
      zh-Hans: Windows 虚拟内存不足
    causes:
      - text:
          en: RAM and the page file together are too small for the job.
          zh-Hans: 物理内存加上页面文件（虚拟内存）不够用。
        fix:
          en: Enlarge the page file in Advanced system settings, on a drive with free space, and restart.
          zh-Hans: 在“高级系统设置”里调大虚拟内存（选一个剩余空间充足的盘），然后重启。
      - text:
          en: Each worker process loads its own copy of large libraries, such as PyTorch's CUDA DLLs.
          zh-Hans: 每个子进程都会各自加载一份大型库，比如 PyTorch 的 CUDA DLL。
        fix:
          en: Lower `num_workers` to 0 or 2, and close other large programs.
          zh-Hans: 把 `num_workers` 调成 0 或 2，并关闭其他占内存的程序。
    labels: [system, out-of-memory]
    examples:
      match:
        - 'OSError: [WinError 1455] 页面文件太小，无法完成操作。 Error loading "F:\anaconda3\envs\pytorch\lib\site-packages\torch\lib\caffe2_detectron_ops_gpu.dll" or one of its dependencies.'
      no_match:
        - 页面文件大小：16384 MB
      source: "report: https://github.com/yassouali/pytorch-segmentation/issues/118"

  - id: system.no-memory
    match:
      - '(: ?|\] |\(|'')(Cannot allocate memory|无法分配内存|無法配置記憶體)|\bspawn ENOMEM|ENOMEM: not enough memory'
      - 'WinError (8|1450)\]|Not enough memory resources are available|Insufficient system resources exist|内存资源不足|系统资源不足,? ?无法完成'
    ignore:
      - 'static TLS'
    role: broad
    catch_all: false
    confidence: medium
    title:
      en: The system refused to allocate memory
      zh-Hans: 系统无法分配内存
    causes:
      - when: {seen: ['\bmlock|locking page|lock memory']}
        text:
          en: The limit on locked memory is reached, which is no shortage of RAM.
          zh-Hans: 达到了锁定内存的上限，并不是内存不足。
        fix:
          en: Raise `ulimit -l` (`LimitMEMLOCK` for a service, `--ulimit memlock=-1` for Docker).
          zh-Hans: 调高 `ulimit -l`（服务用 `LimitMEMLOCK`，Docker 用 `--ulimit memlock=-1`）。
      - text:
          en: RAM and swap are used up, or the container's memory limit is reached.
          zh-Hans: 内存和 swap 已经用完，或者达到了容器的内存上限。
        fix:
          en: Use fewer workers or a smaller input, or add memory or swap.
          zh-Hans: 减少 worker 数量或输入规模，或者增加内存、swap。
      - text:
          en: Memory use grows over time because something is never released.
          zh-Hans: 有资源一直没有释放（内存泄漏），占用随时间不断增长。
        fix:
          en: Watch the process's memory while it runs, and try the latest release.
          zh-Hans: 运行时观察进程的内存占用，并试试最新版本。
    ask: [memory]
    labels: [system, out-of-memory]
    examples:
      match:
        - 'OSError: [Errno 12] Cannot allocate memory'
      no_match:
        - The pool cannot allocate memory lazily yet.
      source: "reproduced: Python 3.11"

  - id: system.open-files
    match:
      - 'Error watching file for changes: EMFILE'
      - '(^|: ?|\] |[("'']|- |error |EMFILE,? )(Too many open files|打开的文件过多|開啟太多檔案)'
      - '\b(watch|open|spawn) (\S+ )?(?-i:E[MN]FILE)\b|ENFILE: file table overflow'
    catch_all: true
    title:
      en: Too many files are open
      zh-Hans: 打开的文件数超过上限
    causes:
      - text:
          en: The file watcher has opened more folders than macOS allows, as it does without Watchman.
          zh-Hans: 文件监听打开的目录数超过了 macOS 的限制，没装 Watchman 时常见。
        fix:
          en: Run `brew install watchman`, or keep `node_modules` out of the watched folders.
          zh-Hans: 运行 `brew install watchman`，或不要监听 `node_modules`。
        when: {seen: ['watching file for changes: EMFILE']}
      - text:
          en: PyTorch's DataLoader workers hold one file descriptor for each shared tensor.
          zh-Hans: PyTorch 的 DataLoader 子进程每共享一个张量就占用一个文件描述符。
        fix:
          en: Lower `num_workers`, or call `torch.multiprocessing.set_sharing_strategy('file_system')`.
          zh-Hans: 调小 `num_workers`，或者调用 `torch.multiprocessing.set_sharing_strategy('file_system')`。
        when: {seen: ['dataloader|torch/multiprocessing']}
      - text:
          en: The limit on file descriptors, often 1024 (256 on macOS), is too low for this job.
          zh-Hans: 文件描述符上限太低（通常是 1024，macOS 是 256）。
        fix:
          en: Raise it with `ulimit -n 65535` (`LimitNOFILE` for a service), or lower the concurrency.
          zh-Hans: 用 `ulimit -n 65535`（systemd 服务用 `LimitNOFILE`）调高上限，或者降低并发数。
      - text:
          en: 'Files or connections leak: they are opened and never closed.'
          zh-Hans: 文件或连接打开后没有关闭，造成句柄泄漏。
        fix:
          en: See with `lsof -p` and the process id which kind keeps growing.
          zh-Hans: 用 `lsof -p` 加进程号，查看哪一类句柄在不断增加。
    labels: [system]
    examples:
      match:
        - "OSError: [Errno 24] Too many open files: 'f.c'"
        - 'Error: Error watching file for changes: EMFILE'
      no_match:
        - open files                          (-n) 1024
      source: "reproduced: Python 3.11"

  - id: system.file-watchers
    match:
      - 'System limit for number of file watchers reached|inotify (watch|instance) limit reached|OS file watch limit reached'
      - '\bwatch (\S+ )?ENOSPC|inotify.*No space left on device|user limit \(\d+\) on the number of inotify'
      - 'failed to create fsnotify watcher: too many open|inotify_(init1?|add_watch)\b.*(too many open files|failed)|upper limit on inotify watches reached'
    title:
      en: The limit on watched files is reached
      zh-Hans: 文件监听数量达到上限
    causes:
      - text:
          en: More files are watched than Linux's inotify limit allows. The disk is not full.
          zh-Hans: 监听的文件数超过了 Linux 的 inotify 上限，并不是磁盘满了。
        fix:
          en: >-
            Exclude large folders such as `node_modules`, or raise `fs.inotify.max_user_watches` and
            `max_user_instances` with `sysctl`.
          zh-Hans: 排除 `node_modules` 这类大目录，或者用 `sysctl` 调高 `fs.inotify.max_user_watches` 和 `max_user_instances`。
    labels: [system]
    examples:
      match:
        - 'Error: ENOSPC: System limit for number of file watchers reached'
      no_match:
        - fs.inotify.max_user_watches = 8192
      source: "report: https://github.com/Anduin2017/AnduinOS/issues/232"

  - id: system.threads
    match:
      - 'can''t start new thread|pthread_create failed|Thread creation failed: Resource temporarily|fork: (retry: )?(Resource temporarily unavailable|资源暂时不可用)'
      - 'getaddrinfo\(\) thread failed to start'
      - 'runtime: failed to create new OS thread|failed to spawn thread: Os \{ code: 11'
    title:
      en: A new thread or process could not be started
      zh-Hans: 无法创建新的线程或进程
    causes:
      - text:
          en: Too many threads are running for the process or memory limit, or they leak.
          zh-Hans: 线程太多，超过了进程数或内存的限制，也可能是线程泄漏。
        fix:
          en: >-
            Use fewer workers, set `OMP_NUM_THREADS=1`, and check `ulimit -u` and the container's
            PID limit.
          zh-Hans: 减少 worker 数量，设置 `OMP_NUM_THREADS=1`，并检查 `ulimit -u` 和容器的 PID 上限。
      - text:
          en: 'In a container: Docker before 20.10.10 blocks the `clone3` call that newer images use.'
          zh-Hans: 如果在容器里：20.10.10 之前的 Docker 会拦截新镜像用到的 `clone3` 系统调用。
        fix:
          en: Upgrade Docker and libseccomp on the host.
          zh-Hans: 升级宿主机上的 Docker 和 libseccomp。
    labels: [system]
    examples:
      match:
        - "RuntimeError: can't start new thread"
      no_match:
        - '[New Thread 0x7ffff7a4b640 (LWP 4242)]'
      source: "reproduced: Python 3.11"

  - id: system.device
    match:
      - 'SerialException: .*could not open port|PortAudioError: Error (?:querying|opening)|No Default (?:Input|Output) Device Available|\[Errno -999\d\] Invalid'
      - 'Failed to connect to (?:ESP[\w-]+|Espressif device): |avrdude: (?:ser_open\(\): can''t open device|stk500\w+\(\).*(?:not responding|not in sync))|Could not open \S+ the port (?:doesn''t exist|is busy)'
    explains: [python.file-not-found]
    confidence: medium
    title:
      en: A serial or audio device could not be opened
      zh-Hans: 无法打开串口或音频设备
    causes:
      - text:
          en: The board is not in its bootloader, or the cable carries no data.
          zh-Hans: 开发板没有进入下载模式，或者用的线只能充电。
        fix:
          en: Check the board and port, hold BOOT while it connects, and try another cable.
          zh-Hans: 确认开发板型号和端口，连接时按住 BOOT 键，或者换一根数据线。
        when: {seen: ['Failed to connect to (ESP|Espressif)|stk500']}
      - text:
          en: The device is not connected, or has another name or index; a container or WSL sees none by default.
          zh-Hans: 设备没有连接，或者名称、编号不对；容器和 WSL 默认看不到设备。
        fix:
          en: List the devices, and select one that exists.
          zh-Hans: 列出所有设备，选择一个实际存在的。
      - text:
          en: Another program holds it, this user may not use it, or it lacks the requested sample rate or channels.
          zh-Hans: 设备被其他程序占用、当前用户没有权限，或不支持请求的采样率和声道数。
        fix:
          en: Close the other program; on Linux, join the `dialout` or `audio` group.
          zh-Hans: 关闭占用它的程序；在 Linux 上把用户加入 `dialout` 或 `audio` 组。
    labels: [system]
    examples:
      match:
        - 'serial.serialutil.SerialException: [Errno 2] could not open port /dev/ttyUSB0: [Errno 2] No such file or directory: ''/dev/ttyUSB0'''
      no_match:
        - 'Serial port /dev/ttyUSB0'
      source: 'reproduced: pySerial 3.5'
