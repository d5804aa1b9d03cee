rules:
  - id: paddle.dynamic-library
    match:
      - 'The third-party dynamic library \((?P<library>[^);]+).* that Paddle depends on is not configured'
      - 'Cannot load cudnn shared library|Failed to find dynamic library: (?P<library>lib\S+)'
    explains: [cuda.cudnn.missing, cuda.library.missing, native.loader.missing-library, paddle.signal.segfault]
    title:
      en: Paddle cannot load {library|cuDNN}
      zh-Hans: Paddle 加载不到 {library|cuDNN}
    causes:
      - text:
          en: CUDA or cuDNN is not installed, or its version does not match this `paddlepaddle-gpu` build.
          zh-Hans: 没有安装 CUDA 或 cuDNN，或者版本与当前的 `paddlepaddle-gpu` 不匹配。
        fix:
          en: Install the versions that the build names; without an NVIDIA GPU, use the CPU package `paddlepaddle`.
          zh-Hans: 安装对应版本的 CUDA 和 cuDNN；没有 NVIDIA 显卡就改用 CPU 版 `paddlepaddle`。
        unless: {library: [mklml.dll, libmklml_intel.so]}
      - text:
          en: The library is installed, but its folder is not on the search path.
          zh-Hans: 库已经安装，但所在目录没有加入环境变量。
        fix:
          en: Add it to `LD_LIBRARY_PATH` (`PATH` on Windows). On Linux the unversioned name, such as `libcudnn.so`, must exist too.
          zh-Hans: 把该目录加入 `LD_LIBRARY_PATH`（Windows 上是 `PATH`）；Linux 上还要有 `libcudnn.so` 这类不带版本号的软链接。
    ask: [paddle, cuda]
    labels: [paddle, cuda]
    examples:
      match:
        - 'RuntimeError: (PreconditionNotMet) The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly. (error code is 126)'
      no_match:
        - 'device: 0, cuDNN Version: 8.4.'
      source: "report: https://github.com/PaddlePaddle/PaddleOCR/issues/11230"

  - id: paddle.out-of-memory
    match:
      - 'Out of memory error on GPU \d+\. Cannot allocate|enforce allocating <= available failed'
    explains: [paddle.signal.*, paddle.error]
    title:
      en: The GPU ran out of memory
      zh-Hans: 显存不足
    causes:
      - text:
          en: The batch size or image size needs more GPU memory than is free.
          zh-Hans: batch size 或图片尺寸太大，超出了可用显存。
        fix:
          en: Lower `batch_size` (`batch_size_per_card` in PaddleOCR), for evaluation too, or shrink the input.
          zh-Hans: 调小 `batch_size`（PaddleOCR 里是 `batch_size_per_card`，评估的也要改），或缩小输入尺寸。
      - text:
          en: Another process holds the GPU, or each worker loads its own copy of the model.
          zh-Hans: 显存被别的进程占用，或者每个 worker 都加载了一份模型。
        fix:
          en: Check `nvidia-smi`, and pick a free GPU with `CUDA_VISIBLE_DEVICES`.
          zh-Hans: 用 `nvidia-smi` 查看，并通过 `CUDA_VISIBLE_DEVICES` 选一张空闲的卡。
    ask: [gpu]
    labels: [paddle, out-of-memory]
    examples:
      match:
        - |
          ResourceExhaustedError: 
          
          Out of memory error on GPU 0. Cannot allocate 25.002197MB memory on GPU 0, available memory is only 15.187500MB.
      no_match:
        - 'Please check whether there is any other process using GPU 0.'
      source: "report: https://github.com/PaddlePaddle/PaddleOCR/issues/1505"

  - id: paddle.signal.segfault
    match:
      - '(Segmentation fault|Process abort signal|Erroneous arithmetic operation)[''")]* is detected by the operating system'
    role: symptom
    confidence: medium
    explains: [native.segfault, native.abort, native.floating-point]
    catch_all: true
    title:
      en: A process that uses Paddle crashed in native code
      zh-Hans: 使用 Paddle 的进程在原生代码里崩溃了
    causes:
      - text:
          en: Paddle's bundled zlib conflicts with another package's, depending on import order.
          zh-Hans: Paddle 自带的 zlib 与其他包冲突，与导入顺序有关。
        fix:
          en: Import `pyclipper` or the other package before `paddle`, or change the Paddle version.
          zh-Hans: 先导入 `pyclipper` 等包再导入 `paddle`，或者换一个 Paddle 版本。
        when: {seen: ['inflateReset2']}
      - text:
          en: This is often a Paddle build that does not match the installed CUDA, cuDNN or CPU, or a bug in that version.
          zh-Hans: 常见原因是 Paddle 与本机的 CUDA、cuDNN 或 CPU 不匹配，或者该版本有 bug。
        fix:
          en: Run `paddle.utils.run_check()`, and try another Paddle version built for your CUDA.
          zh-Hans: 运行 `paddle.utils.run_check()`，并换一个与 CUDA 对应的 Paddle 版本试试。
      - text:
          en: One predictor is shared by several threads, or memory ran out.
          zh-Hans: 多个线程共用了同一个 predictor，或者内存、显存不足。
        fix:
          en: Use one predictor per thread, and a smaller batch.
          zh-Hans: 每个线程单独创建 predictor，并调小 batch size。
      - text:
          en: 'Another library crashed: Paddle reports every signal in the process.'
          zh-Hans: 崩溃的是别的库：进程里的所有信号都会被 Paddle 捕获并报出。
        fix:
          en: Call `paddle.disable_signal_handler()` and run with `python -X faulthandler`.
          zh-Hans: 调用 `paddle.disable_signal_handler()`，再用 `python -X faulthandler` 运行。
    ask: [paddle, cuda]
    labels: [paddle]
    examples:
      match:
        - |
          C++ Traceback (most recent call last):
          --------------------------------------
          No stack trace in paddle, may be caused by external reasons.
          
          ----------------------
          Error Message Summary:
          ----------------------
          FatalError: `Segmentation fault` is detected by the operating system.
            [SignalInfo: *** SIGSEGV (@0x380f) received by PID 14351 (TID 0x7f4cbc068b80) from PID 14351 ***]
      no_match:
        - 'Segmentation fault (core dumped)'
      source: "reproduced: PaddlePaddle 3.3.1"

  - id: paddle.signal.terminated
    match:
      - 'Termination signal[''")]* is detected by the operating system'
    role: wrapper
    confidence: medium
    title:
      en: The Paddle process was told to stop
      zh-Hans: Paddle 进程收到了终止信号
    causes:
      - text:
          en: Another worker failed first, and the launcher stopped the rest.
          zh-Hans: 别的 worker 先出错，启动器随后终止了其余进程。
        fix:
          en: Find the first error in `log/workerlog.*`.
          zh-Hans: 在 `log/workerlog.*` 里找最早的报错。
      - text:
          en: A scheduler or container stopped it, often for lack of memory.
          zh-Hans: 进程被调度系统或容器终止，常见原因是内存不足。
        fix:
          en: Lower the batch size and `num_workers`.
          zh-Hans: 调小 batch size 和 `num_workers`。
    ask: [log]
    labels: [paddle]
    examples:
      match:
        - 'FatalError: `Termination signal` is detected by the operating system.'
      no_match:
        - 'Received termination signal, shutting down'
      source: "reproduced: PaddlePaddle 3.3.1"

  - id: paddle.reader
    match:
      - 'Blocking queue is killed because the data reader raises an exception|DataLoader reader thread raised an exception'
    role: symptom
    confidence: medium
    title:
      en: Paddle's data loader failed
      zh-Hans: Paddle 读取数据时出错
    causes:
      - text:
          en: 'A sample could not be read: a wrong dataset path, a damaged image or a badly formatted label.'
          zh-Hans: 有样本读取失败：数据集路径不对、图片损坏，或者标注格式有误。
        fix:
          en: Set `num_workers` to 0 to see the real error, and check the dataset.
          zh-Hans: 把 `num_workers` 设为 0 查看真正的报错，并检查数据集。
      - text:
          en: Shared memory is too small for the workers, as in Docker.
          zh-Hans: 共享内存不够 worker 使用，Docker 里很常见。
        fix:
          en: Set `use_shared_memory` to false, or raise `--shm-size`.
          zh-Hans: 把 `use_shared_memory` 设为 false，或调大 `--shm-size`。
    ask: [log]
    labels: [paddle]
    examples:
      match:
        - |
          SystemError: (Fatal) Blocking queue is killed because the data reader raises an exception.
            [Hint: Expected killed_ != true, but received killed_:1 == true:1.] (at ../paddle/fluid/operators/reader/blocking_queue.h:175)
      no_match:
        - 'The blocking queue is closed when the reader finishes.'
      source: "report: https://github.com/PaddlePaddle/PaddleOCR/issues/11088"

  - id: paddle.onednn
    match:
      - 'ConvertPirAttribute2RuntimeAttribute not support|OneDnnContext does not have the input'
      - 'could not (execute|create) a primitive'
    when: {seen: ['paddle|ppocr|ConvertPirAttribute|OneDnnContext']}
    title:
      en: Paddle's CPU acceleration (oneDNN) failed
      zh-Hans: Paddle 的 CPU 加速（oneDNN）出错
    causes:
      - text:
          en: PaddlePaddle 3.3.0 and 3.3.1 have this bug.
          zh-Hans: 这是 PaddlePaddle 3.3.0 和 3.3.1 的 bug。
        fix:
          en: Downgrade to `paddlepaddle==3.2.2`.
          zh-Hans: 降级到 `paddlepaddle==3.2.2`。
        when: {seen: [ConvertPirAttribute2RuntimeAttribute]}
      - text:
          en: oneDNN (MKL-DNN) fails on this model and Paddle version, or when threads share a predictor.
          zh-Hans: oneDNN（MKL-DNN）与当前模型和 Paddle 版本不兼容，或者多个线程共用了 predictor。
        fix:
          en: Set `enable_mkldnn=False`.
          zh-Hans: 设置 `enable_mkldnn=False`。
    labels: [paddle]
    examples:
      match:
        - 'NotImplementedError: (Unimplemented) ConvertPirAttribute2RuntimeAttribute not support [pir::ArrayAttribute<pir::DoubleAttribute>]  (at /paddle/paddle/fluid/framework/new_executor/instruction/onednn/onednn_instruction.cc:116)'
      no_match:
        - 'I0123 10:21:47.322901 16792 onednn_context.cc:81] oneDNN v3.6.2'
      source: "report: https://github.com/PaddlePaddle/PaddleOCR/issues/17869"

  - id: paddle.cpu-build
    match:
      - 'Paddle(Paddle)? is not compiled with CUDA|Cannot use GPU because (you have installed CPU version|there is no GPU detected)|use_gpu cannot be set as true while you are using paddlepaddle cpu'
    title:
      en: This Paddle installation cannot use a GPU
      zh-Hans: 当前安装的 Paddle 无法使用 GPU
    causes:
      - text:
          en: The CPU package `paddlepaddle` is installed, or no GPU is visible, and the config asks for one.
          zh-Hans: 装的是 CPU 版 `paddlepaddle`，或者没有可用的 GPU，而配置要求使用 GPU。
        fix:
          en: Replace it with the `paddlepaddle-gpu` build for your CUDA version, or set `use_gpu` to false.
          zh-Hans: 换成与 CUDA 版本对应的 `paddlepaddle-gpu`，或把 `use_gpu` 设为 false。
    labels: [paddle]
    examples:
      match:
        - 'ValueError: The device should not be ''gpu'', since PaddlePaddle is not compiled with CUDA'
      no_match:
        - 'PaddlePaddle works well on 1 GPU.'
      source: "reproduced: PaddlePaddle 3.3.1"

  - id: paddle.cuda-error
    match:
      - '(\(External\)|ExternalError:) +(CUDA|CUDNN|CUBLAS|CUSOLVER|CUSPARSE|CURAND) error ?[(,]'
    role: broad
    confidence: medium
    title:
      en: A CUDA call failed inside Paddle
      zh-Hans: Paddle 调用 CUDA 时出错
    causes:
      - text:
          en: The `paddlepaddle-gpu` build does not match the installed CUDA or cuDNN version, or the GPU.
          zh-Hans: '`paddlepaddle-gpu` 与本机的 CUDA、cuDNN 版本或显卡不匹配。'
        fix:
          en: Install the build for your CUDA version, and run `paddle.utils.run_check()`.
          zh-Hans: 安装与 CUDA 版本对应的包，再运行 `paddle.utils.run_check()`。
      - text:
          en: GPU memory ran out.
          zh-Hans: 显存不足。
        fix:
          en: Lower the batch size.
          zh-Hans: 调小 batch size。
      - text:
          en: A label is outside the configured number of classes.
          zh-Hans: 标签超出了配置的类别数。
        fix:
          en: Check `num_classes`, or run on the CPU for a clearer error.
          zh-Hans: 检查 `num_classes`，或改用 CPU 运行以获得更明确的报错。
    ask: [paddle, cuda]
    labels: [paddle, cuda]
    examples:
      match:
        - 'OSError: (External) CUBLAS error(7).'
      no_match:
        - 'CUBLAS version: 11.6'
      source: "report: https://github.com/PaddlePaddle/PaddleNLP/issues/5589"
