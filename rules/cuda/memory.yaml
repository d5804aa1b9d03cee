rules:
  - id: cuda.memory.pytorch
    match:
      - 'CUDA out of memory'
      - 'torch\.(cuda\.)?OutOfMemoryError(: Allocation on device|:?$)'
      - 'Allocation on device( \d+ would exceed allowed memory|$)'
      - 'Tried to allocate [\d.]+ [KMG]iB.* \(?GPU \d'
    ignore:
      - '^(except|raise|if|elif|assert) '
      - '\b(HIP|XPU|NPU) out of memory'
    explains: [cuda.cudnn.*, cuda.cublas.*, cuda.nccl.*]
    title:
      en: The GPU ran out of memory
      zh-Hans: 显存不足
    causes:
      - text:
          en: Memory ran out while the weights were loading, so a smaller batch will not help.
          zh-Hans: 显存是在加载权重时耗尽的，调小 batch size 没有用。
        fix:
          en: Load a quantized or smaller model, or spread it over more GPUs; check in `nvidia-smi` that nothing else holds memory.
          zh-Hans: 改用量化或更小的模型，或分到多张卡上；并用 `nvidia-smi` 确认没有其他进程占用显存。
        when: {seen: ['in (\w+\.)?(_load_pretrained_model|_load_state_dict_into_meta_model|set_module_tensor_to_device|caching_allocator_warmup)\b']}
      - text:
          en: One tensor is larger than any GPU, so an input is far too big or a shape broadcasts by mistake.
          zh-Hans: 单个张量比任何显卡的显存都大，说明输入过大，或者形状不对触发了意外的广播。
        fix:
          en: Print the shapes at the failing line, and shrink the input's resolution or length.
          zh-Hans: 在报错位置打印张量形状，并减小输入的分辨率或长度。
        when: {seen: ['Tried to allocate (([2-9]\d\d|\d\d\d\d+)\.\d+ GiB|more than 1EB)']}
      - text:
          en: The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has.
          zh-Hans: batch size、图片分辨率或序列长度太大，显存不够用。
        fix:
          en: Lower the batch size, then the resolution or length; split long audio or video into chunks.
          zh-Hans: 先调小 batch size，再降低分辨率或序列长度；长音频、长视频可以切段处理。
        unless: {seen: ['in (\w+\.)?(_load_pretrained_model|_load_state_dict_into_meta_model|set_module_tensor_to_device|caching_allocator_warmup)\b']}
      - text:
          en: The model itself is too large for this GPU at its current precision.
          zh-Hans: 按当前精度，模型本身就超出了这张卡的显存。
        fix:
          en: Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
          zh-Hans: 改用 fp16、量化版或更小的模型，或者开启 CPU offload；训练时可以打开 gradient checkpointing。
        unless: {seen: ['in (\w+\.)?(_load_pretrained_model|_load_state_dict_into_meta_model|set_module_tensor_to_device|caching_allocator_warmup)\b']}
      - text:
          en: Memory is held by another process, or builds up because results keep their gradients.
          zh-Hans: 显存被其他进程占用，或者中间结果带着梯度不断累积。
        fix:
          en: Look in `nvidia-smi`, and run inference under `torch.no_grad()`.
          zh-Hans: 用 `nvidia-smi` 查看占用；推理和验证时加上 `torch.no_grad()`。
        unless: {seen: ['in (\w+\.)?(_load_pretrained_model|_load_state_dict_into_meta_model|set_module_tensor_to_device|caching_allocator_warmup)\b', '\brocm|radeon']}
    ask: [gpu]
    labels: [cuda, out-of-memory]
    examples:
      match:
        - "torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 38.00 MiB (GPU 0; 4.00 GiB total capacity; 3.41 GiB already allocated; 0 bytes free; 3.44 GiB reserved in total by PyTorch)"
      no_match:
        - "except torch.cuda.OutOfMemoryError:"
        - "torch.OutOfMemoryError: HIP out of memory. Tried to allocate 80.00 MiB. GPU 0 has a total capacity of 15.98 GiB"
      source: "report: https://github.com/gjy3035/NWPU-Crowd-Sample-Code/issues/27"

  - id: cuda.memory.runtime
    match:
      - '\bcuda ?(runtime |driver )?(error|failure)\b.*\bout of memory'
      - 'CUDA failed with error out of memory|Cuda Runtime \(out of memory\)'
      - 'cudaGetDeviceCount\(\).*Error 2: out of memory'
      - 'CUDA_ERROR_OUT_OF_MEMORY'
      - 'cudaErrorMemoryAllocation[:)"\x27]'
      - 'cudaMalloc\w*\b.*out of memory'
      - 'Check failed: error == cudaSuccess \(2 vs\. 0\)'
      - 'cupy\.cuda\.memory\.OutOfMemoryError: '
    ignore:
      - '\b(case|return) \w+_(STATUS|ERROR)_\w+ ?[:;]'
      - '[=!]= ?\w+_(STATUS|ERROR)_\w+\)'
      - '(^| )(?-i:I)(\d{4} [\d:. ]+| )\S+\.cc:\d+\] failed to allocate'
    explains: [cuda.cudnn.*, cuda.cublas.*, cuda.nccl.*]
    confidence: medium
    title:
      en: CUDA could not allocate GPU memory
      zh-Hans: CUDA 申请显存失败
    causes:
      - text:
          en: PyTorch's `expandable_segments` allocator, which some libraries turn on, can fail under WSL while memory is still free.
          zh-Hans: PyTorch 的 `expandable_segments` 分配方式（有些库会自动开启）在 WSL 下即使显存充足也可能失败。
        fix:
          en: Set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False`.
          zh-Hans: 设置 `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:False`。
        when: {container: wsl, seen: ['CUDA driver error: ']}
      - text:
          en: WSL allows only a little pinned memory, and reports the limit as a lack of GPU memory.
          zh-Hans: WSL 能用的锁页内存很少，超出时会报成显存不足。
        fix:
          en: Turn off `pin_memory` and offloading to the CPU.
          zh-Hans: 关闭 `pin_memory` 和向 CPU 的 offload。
        when: {container: wsl, seen: ['CUDA error.*out of memory']}
      - text:
          en: TensorFlow reserves nearly all GPU memory when it starts.
          zh-Hans: TensorFlow 启动时会占用几乎全部显存。
        fix:
          en: Set `TF_FORCE_GPU_ALLOW_GROWTH=true`, or lower its memory fraction.
          zh-Hans: 设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`，或调低显存占用比例。
        when: {seen: ['stream_executor']}
      - text:
          en: Another process, or an earlier run that never exited, holds the GPU's memory.
          zh-Hans: 显存被其他进程或上次没退出的任务占用了。
        fix:
          en: Look in `nvidia-smi`, then close it or pick a free GPU with `CUDA_VISIBLE_DEVICES`.
          zh-Hans: 用 `nvidia-smi` 查看占用，关掉该进程，或用 `CUDA_VISIBLE_DEVICES` 换一张空闲的卡。
      - &batch
        text:
          en: The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has.
          zh-Hans: batch size、图片分辨率或序列长度太大，显存不够用。
        fix:
          en: Lower the batch size, then the resolution or length; split long audio or video into chunks.
          zh-Hans: 先调小 batch size，再降低分辨率或序列长度；长音频、长视频可以切段处理。
      - text:
          en: The model itself is too large for this GPU at its current precision.
          zh-Hans: 按当前精度，模型本身就超出了这张卡的显存。
        fix:
          en: Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
          zh-Hans: 改用 fp16、量化版或更小的模型，或者开启 CPU offload；训练时可以打开 gradient checkpointing。
    ask: [gpu]
    labels: [cuda, out-of-memory]
    examples:
      match:
        - "RuntimeError: CUDA error: out of memory"
        - 'RuntimeError: CUDA driver error: out of memory'
      no_match:
        - "case CUDA_ERROR_OUT_OF_MEMORY:"
        - 'I tensorflow/compiler/xla/stream_executor/cuda/cuda_driver.cc:735] failed to allocate 152.81M (160235520 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY: out of memory'
      source: "upstream: CUDA 13.0 libcudart, cudaGetErrorString"

  - id: cuda.memory.tensorflow
    match:
      - 'OOM when allocating tensor'
      - 'ResourceExhaustedError.*failed to allocate memory'
      - 'Dst tensor is not initialized'
    ignore:
      - 'by allocator (cpu|mklcpu)'
    explains: [cuda.memory.runtime]
    title:
      en: TensorFlow ran out of memory
      zh-Hans: TensorFlow 显存不足
    causes:
      - *batch
      - text:
          en: "Another process holds the GPU: by default, each TensorFlow process reserves nearly all of its memory."
          zh-Hans: 显存被其他进程占用：每个 TensorFlow 进程默认都会占满几乎全部显存。
        fix:
          en: Close other runs and notebooks, and set `TF_FORCE_GPU_ALLOW_GROWTH=true`.
          zh-Hans: 关掉其他任务和 notebook，并设置 `TF_FORCE_GPU_ALLOW_GROWTH=true`。
      - text:
          en: The model has a very large layer, or the whole dataset is passed as one tensor.
          zh-Hans: 模型里有特别大的层，或者把整个数据集当成一个张量传了进去。
        fix:
          en: Find the tensor by the shape in the message, and feed the data in batches.
          zh-Hans: 根据报错里的 shape 找到对应的张量，并改为分批送入数据。
    ask: [gpu]
    labels: [tensorflow, out-of-memory]
    examples:
      match:
        - "ResourceExhaustedError: OOM when allocating tensor with shape[25088,4096] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc"
      no_match:
        - "Hint: If you want to see a list of allocated tensors when OOM happens, add report_tensor_allocations_upon_oom to RunOptions for current allocation info."
      source: "report: https://github.com/dBeker/Faster-RCNN-TensorFlow-Python3/issues/110"

  - id: cuda.memory.nvml
    match:
      - 'NVML_SUCCESS == .*INTERNAL ASSERT FAILED'
    confidence: medium
    title:
      en: PyTorch could not query the GPU while allocating memory
      zh-Hans: PyTorch 分配显存时无法查询显卡
    causes:
      - text:
          en: The GPU ran out of memory, and PyTorch failed while writing that report, as it does on MIG and virtual GPUs.
          zh-Hans: 显存不足，而 PyTorch 在生成这条报错时又失败了，MIG 和虚拟 GPU 上常见。
        fix:
          en: Lower the batch size or input size.
          zh-Hans: 减小 batch size 或输入尺寸。
      - text:
          en: The driver was updated without a restart.
          zh-Hans: 更新驱动后没有重启。
        fix:
          en: If `nvidia-smi` fails too, reboot.
          zh-Hans: 如果 `nvidia-smi` 也报错，请重启机器。
    ask: [gpu]
    labels: [cuda, pytorch]
    examples:
      match:
        - 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "../c10/cuda/CUDACachingAllocator.cpp":830, please report a bug to PyTorch.'
      no_match:
        - 'UserWarning: Can''t initialize NVML'
      source: 'report: https://github.com/pytorch/pytorch/issues/122068'
