rules:
  - id: pytorch.data.empty
    match:
      - 'num_samples should be a positive integer? ?(al )?value, but got num_samples=0'
      - 'num_samples should be a positive integeral value'
      - 'Found 0 (files|images) in subfolders of|Couldn''t find any class folder in \S|Found no valid file for the classes'
      - 'RuntimeError: Dataset not found( or corrupted)?\. You can use download=True'
      - 'Dataset ''.*'' images not found|Error: .*No (?:labels|images) (?:found )?in \S'
      - 'Dataset ''\S+'' is empty'
    title:
      en: The data set is empty
      zh-Hans: 数据集为空
    causes:
      - text:
          en: The data path is wrong, or the folders and file extensions are not what the loader looks for.
          zh-Hans: 数据路径不对，或者目录结构、文件后缀与代码要求的不一致。
        fix:
          en: Use an absolute path, compare the layout with the project's, and print `len(dataset)`.
          zh-Hans: 改用绝对路径，对照项目要求检查目录结构，并打印 `len(dataset)`。
      - text:
          en: Preprocessing was skipped or failed, or a filter or split left no samples.
          zh-Hans: 预处理没有执行或失败了，或者过滤、划分之后没有剩下样本。
        fix:
          en: Run the preparation step again and check that its lists are not empty.
          zh-Hans: 重新运行数据准备步骤，确认生成的列表不为空。
    labels: [pytorch]
    examples:
      match:
        - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'
      no_match:
        - Found 120 files in subfolders of data/train
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.data.uneven-batch
    match:
      - 'stack expects each tensor to be equal size'
      - 'each element in list of batch should be of equal size|Trying to resize storage that is not resizable'
      - 'expected sequence of length \d+ at dim \d \(got \d+\)'
    confidence: medium
    title:
      en: Samples of different sizes cannot form a batch
      zh-Hans: 样本尺寸不一致，无法组成 batch
    causes:
      - text:
          en: Images or sequences differ in size, or in channels (grayscale or RGBA among RGB).
          zh-Hans: 图片或序列的尺寸不同，或通道数不同（RGB 里混有灰度图、RGBA）。
        fix:
          en: Resize, crop or pad every sample to one shape, and convert images to RGB.
          zh-Hans: 把所有样本缩放、裁剪或填充到相同形状，并把图片转成 RGB。
      - text:
          en: Each sample has its own number of boxes or labels.
          zh-Hans: 每个样本的框或标签数量不同。
        fix:
          en: Pass a `collate_fn` that pads them, or use batch size 1.
          zh-Hans: 传入会做填充的 `collate_fn`，或把 batch size 设为 1。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: stack expects each tensor to be equal size, but got [3, 4] at entry 0 and [3, 5] at entry 1'
      no_match:
        - 'RuntimeError: stack expects a non-empty TensorList'
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.data.bad-sample
    match:
      - 'batch must contain tensors, (numpy arrays, )?numbers, dicts or lists; found'
      - 'can''t convert np\.ndarray of type numpy\.\w+|Could not infer dtype of \w'
      - 'pic should be (PIL Image|Tensor) or ndarray\. Got|img should be PIL Image\. Got'
    confidence: medium
    catch_all: true
    title:
      en: A sample has a type that cannot become a tensor
      zh-Hans: 样本的类型无法转成张量
    causes:
      - text:
          en: A file failed to load or a field is missing, so the sample holds `None`, text or ragged rows.
          zh-Hans: 文件读取失败或缺少字段，样本里出现了 `None`、字符串或长短不一的数据。
        fix:
          en: Print the failing sample with `num_workers=0`, and mend or drop it.
          zh-Hans: 设置 `num_workers=0` 后打印出错的样本，修正或剔除它。
      - text:
          en: The transforms are missing or in the wrong order.
          zh-Hans: 缺少 transform，或顺序不对。
        fix:
          en: Apply `ToTensor()` once, after the PIL transforms.
          zh-Hans: 在所有 PIL 变换之后调用一次 `ToTensor()`。
    labels: [pytorch]
    examples:
      match:
        - 'TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class ''NoneType''>'
        - 'TypeError: can''t convert np.ndarray of type numpy.object_. The only supported types are: float64, float32, float16, complex64, complex128, int64, int32, int16, int8, uint64, uint32, uint16, uint8, and bool.'
      no_match:
        - The batch must contain tensors of one size.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.data.shared-memory
    match:
      - 'DataLoader worker \(pid \d+\) is killed by signal: Bus error'
      - 'Unexpected bus error encountered in worker|dataloader''s workers are out of shared memory'
      - 'unable to (write to file|allocate shared memory\(shm\) for file) </torch_.*'
      - 'Couldn''t open shared (file mapping|event): <\w+>'
    explains: [pytorch.data.worker-died, native.bus-error]
    title:
      en: DataLoader workers ran out of shared memory
      zh-Hans: DataLoader 的共享内存不足
    causes:
      - text:
          en: '`/dev/shm` is too small; Docker gives a container 64 MB by default.'
          zh-Hans: '`/dev/shm` 太小；Docker 默认只给容器 64 MB。'
        fix:
          en: Start the container with `--shm-size=8g`; in Kubernetes, mount a memory-backed `emptyDir` there.
          zh-Hans: 启动容器时加上 `--shm-size=8g`；Kubernetes 里给它挂载内存型 `emptyDir`。
        unless: {seen: [Couldn.t open shared]}
      - text:
          en: Too many workers hold batches at once for this machine's memory.
          zh-Hans: worker 太多，同时缓存的 batch 超出了内存。
        fix:
          en: Lower `num_workers` (0 uses no shared memory) or the batch size.
          zh-Hans: 调小 `num_workers`（设为 0 就不用共享内存）或 batch size。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: DataLoader worker (pid 4120) is killed by signal: Bus error. It is possible that dataloader''s workers are out of shared memory. Please try to raise your shared memory limit.'
      no_match:
        - 'RuntimeError: DataLoader worker (pid(s) 13869) exited unexpectedly'
      source: 'upstream: PyTorch 2.13.0, libtorch_python.so'

  - id: pytorch.data.worker-killed
    match:
      - 'DataLoader worker \(pid \d+\) is killed by signal: (Killed|已杀死)'
    explains: [pytorch.data.worker-died, system.killed]
    title:
      en: The system killed a DataLoader worker
      zh-Hans: DataLoader 的 worker 被系统杀掉了
    causes:
      - text:
          en: The machine or container ran out of memory (RAM); each worker holds its own copy of the data set.
          zh-Hans: 机器或容器的内存不足；每个 worker 都会各占一份数据集的内存。
        fix:
          en: Lower `num_workers` and the batch size, and turn off caching of the data in RAM.
          zh-Hans: 调小 `num_workers` 和 batch size，并关闭把数据缓存到内存的选项。
      - text:
          en: Memory grows with every step, as when losses are kept with their graphs.
          zh-Hans: 内存随训练不断增长，例如保存 loss 时连计算图一起留下了。
        fix:
          en: Watch RAM while it runs, and store `loss.item()`.
          zh-Hans: 运行时观察内存占用，并改存 `loss.item()`。
    ask: [memory]
    labels: [pytorch, out-of-memory]
    examples:
      match:
        - 'RuntimeError: DataLoader worker (pid 4120) is killed by signal: Killed.'
      no_match:
        - 'RuntimeError: DataLoader worker (pid(s) 13869) exited unexpectedly'
      source: 'upstream: PyTorch 2.13.0, libtorch_python.so'

  - id: pytorch.data.worker-died
    match:
      - '(RuntimeError: )?DataLoader worker \(pid(\(s\))? [\d, ]+\) (exited unexpectedly|is killed by signal)'
      - '(RuntimeError: )?Pin memory thread exited unexpectedly'
      - 'DataLoader workers? exited unexpectedly'
    role: broad
    confidence: medium
    explains: [python.process.broken-pipe]
    title:
      en: A DataLoader worker died
      zh-Hans: DataLoader 的 worker 意外退出
    causes:
      - text:
          en: On Windows and macOS, each worker runs the script again and needs a main guard.
          zh-Hans: 在 Windows 和 macOS 上，每个 worker 都会重新导入脚本，需要入口保护。
        fix:
          en: Put the training code under `if __name__ == "__main__":`.
          zh-Hans: 把训练代码放到 `if __name__ == "__main__":` 下面。
        when: {os: [windows, macos]}
      - text:
          en: Too many workers used up RAM, virtual memory or shared memory.
          zh-Hans: worker 太多，耗尽了内存、虚拟内存或共享内存。
        fix:
          en: Lower `num_workers` and the batch size; in Docker, add `--shm-size=8g`.
          zh-Hans: 调小 `num_workers` 和 batch size；Docker 里加上 `--shm-size=8g`。
      - text:
          en: The data-loading code crashed inside the worker.
          zh-Hans: 读取数据的代码在 worker 里崩溃了。
        fix:
          en: Run with `num_workers=0` to see the real error.
          zh-Hans: 设置 `num_workers=0` 再运行，可以看到真正的报错。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: DataLoader worker (pid(s) 13869) exited unexpectedly'
      no_match:
        - This DataLoader will create 8 worker processes in total.
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.data.descriptors
    match:
      - 'received 0 items of ancdata'
      - 'Too many open files\. Communication with the workers is no longer possible'
      - 'unable to open shared memory object </torch_\w+> in read-write mode'
    title:
      en: DataLoader workers ran out of file descriptors
      zh-Hans: DataLoader 的文件描述符用完了
    causes:
      - text:
          en: Each tensor from a worker holds a file descriptor, and the limit is too low.
          zh-Hans: worker 传回的每个张量都占用一个文件描述符，而上限太低。
        fix:
          en: Raise `ulimit -n`, lower `num_workers`, or call `torch.multiprocessing.set_sharing_strategy("file_system")`.
          zh-Hans: 调高 `ulimit -n`、调小 `num_workers`，或调用 `torch.multiprocessing.set_sharing_strategy("file_system")`。
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: received 0 items of ancdata'
      no_match:
        - received 0 items from the queue
      source: 'upstream: CPython 3.11, Lib/multiprocessing/reduction.py'

  - id: pytorch.data.worker-options
    match:
      - 'persistent_workers option needs num_workers > 0|prefetch_factor option could only be specified in multiprocessing'
    title:
      en: A `DataLoader` option needs worker processes
      zh-Hans: '`DataLoader` 的某个选项需要 worker 进程'
    causes:
      - text:
          en: '`num_workers` is 0, and `persistent_workers` or `prefetch_factor` is still set.'
          zh-Hans: '`num_workers` 是 0，却仍设置了 `persistent_workers` 或 `prefetch_factor`。'
        fix:
          en: Remove that option, or use at least one worker.
          zh-Hans: 去掉该选项，或至少使用一个 worker。
    labels: [pytorch]
    examples:
      match:
        - 'ValueError: persistent_workers option needs num_workers > 0'
      no_match:
        - 'persistent_workers=True, num_workers=4'
      source: 'reproduced: PyTorch 2.14.1'
