rules:
  - id: rocm.unsupported-gpu
    match:
      - '(HIP|ROCm) error: (invalid device function|no kernel image)'
      - 'hipError(NoBinaryForGpu|InvalidDeviceFunction)[:"\x27]'
      - 'rocBLAS error: (Cannot read|Could not (load|initialize)).*Tensile'
    title:
      en: This ROCm build has no code for the GPU
      zh-Hans: 当前的 ROCm 版本不支持这张显卡
    causes:
      - text:
          en: The GPU's `gfx` architecture is not one that this build was compiled for.
          zh-Hans: 这张卡的 `gfx` 架构不在该版本的编译目标里。
        fix:
          en: "Install a build that lists it, or set `HSA_OVERRIDE_GFX_VERSION`: `10.3.0` for RX 6000, `11.0.0` for RX 7000."
          zh-Hans: 安装支持该架构的版本，或设置 `HSA_OVERRIDE_GFX_VERSION`：RX 6000 系用 `10.3.0`，RX 7000 系用 `11.0.0`。
      - text:
          en: The integrated GPU is picked in place of the discrete one.
          zh-Hans: 程序选中了核显而不是独显。
        fix:
          en: Select the discrete GPU with `HIP_VISIBLE_DEVICES`.
          zh-Hans: 用 `HIP_VISIBLE_DEVICES` 指定独显。
    ask: [gpu, rocm]
    labels: [rocm]
    examples:
      match:
        - "RuntimeError: HIP error: invalid device function"
      no_match:
        - "RuntimeError: CUDA error: invalid device function"
      source: "report: https://github.com/etched-ai/open-oasis/issues/27"

  - id: rocm.no-device
    match:
      - 'No HIP GPUs are available'
      - 'no ROCm-capable device is detected'
      - 'hipErrorNoDevice[:"\x27)]'
      - 'Unable to open /dev/kfd'
    confidence: medium
    catch_all: true
    title:
      en: ROCm sees no GPU
      zh-Hans: ROCm 找不到可用的显卡
    causes:
      - text:
          en: In WSL, PyTorch's bundled `libhsa-runtime64.so` looks for `/dev/kfd`, which WSL does not have.
          zh-Hans: WSL 里没有 `/dev/kfd`，而 PyTorch 自带的 `libhsa-runtime64.so` 需要它。
        fix:
          en: Remove it from `torch/lib`, so that the one from AMD's WSL package is loaded.
          zh-Hans: 把它从 `torch/lib` 中删掉，改用 AMD 的 WSL 安装包里的那一份。
        when: {container: wsl, seen: ['No HIP GPUs']}
        unless: {seen: ['libhsa-runtime64']}
      - text:
          en: The `amdgpu` kernel driver is not loaded or has rejected the GPU, or the container was not given `/dev/kfd`.
          zh-Hans: '`amdgpu` 内核驱动没有加载或不支持这张卡，或者容器没有挂载 `/dev/kfd`。'
        fix:
          en: Read `sudo dmesg | grep -iE "amdgpu|kfd"`; in Docker, add `--device /dev/kfd --device /dev/dri`.
          zh-Hans: 查看 `sudo dmesg | grep -iE "amdgpu|kfd"`；Docker 需加上 `--device /dev/kfd --device /dev/dri`。
        when: {seen: ['/dev/kfd read-write: (No such|Cannot allocate|Invalid argument)']}
        unless: {container: wsl, seen: ['\d\] (amdgpu|kfd)\b']}
      - text:
          en: The user or container has no access to `/dev/kfd` and `/dev/dri`.
          zh-Hans: 当前用户或容器没有 `/dev/kfd` 和 `/dev/dri` 的访问权限。
        fix:
          en: Join the `render` and `video` groups and log in again; in Docker, add `--device /dev/kfd --device /dev/dri`.
          zh-Hans: 把用户加入 `render` 和 `video` 组后重新登录；Docker 里加上 `--device /dev/kfd --device /dev/dri`。
        when: {seen: ['/dev/kfd read-write: (Permission denied|Operation not permitted)|No HIP GPUs|no ROCm-capable']}
        unless: {os: windows, container: wsl, seen: ['/dev/kfd read-write: (No such|Cannot allocate|Invalid argument)|amdgcn-amd-amdhsa--gfx']}
      - text:
          en: This ROCm version or driver does not support the GPU, or WSL lacks its own ROCm runtime.
          zh-Hans: 当前的 ROCm 或驱动不支持这张卡，或者 WSL 里没装专用的 ROCm 运行时。
        fix:
          en: Check that `rocminfo` lists the GPU, and follow AMD's install guide for this system.
          zh-Hans: 确认 `rocminfo` 能列出显卡，并按 AMD 针对该系统的文档安装。
      - text:
          en: The ROCm build of PyTorch is installed on a machine without an AMD GPU.
          zh-Hans: 机器上没有 AMD 显卡，装的却是 ROCm 版 PyTorch。
        fix:
          en: Install the CUDA or CPU build.
          zh-Hans: 改装 CUDA 版或 CPU 版。
    ask: [gpu, rocm]
    labels: [rocm]
    examples:
      match:
        - "RuntimeError: No HIP GPUs are available"
      no_match:
        - "HIP runtime version: N/A"
      source: "report: https://github.com/ROCm/hip/issues/3799"

  - id: rocm.out-of-memory
    match:
      - 'HIP out of memory'
      - '(HIP|ROCm) error: out of memory'
      - 'hipErrorOutOfMemory[:"\x27)]|HIP_ERROR_OutOfMemory'
    confidence: medium
    catch_all: true
    title:
      en: The AMD GPU ran out of memory
      zh-Hans: AMD 显卡显存不足
    causes:
      - text:
          en: The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has.
          zh-Hans: batch size、图片分辨率或序列长度太大，显存不够用。
        fix:
          en: Lower the batch size, then the resolution or length; split long audio or video into chunks.
          zh-Hans: 先调小 batch size，再降低分辨率或序列长度；长音频、长视频可以切段处理。
        when: {seen: ['HIP out of memory\. Tried to allocate']}
      - text:
          en: The model itself is too large for this GPU at its current precision.
          zh-Hans: 按当前精度，模型本身就超出了这张卡的显存。
        fix:
          en: Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
          zh-Hans: 改用 fp16、量化版或更小的模型，或者开启 CPU offload；训练时可以打开 gradient checkpointing。
      - text:
          en: Another process holds the memory, or an integrated GPU has only a small share of RAM.
          zh-Hans: 显存被其他进程占用，或者核显分到的内存太少。
        fix:
          en: Check with `rocm-smi --showmeminfo vram`.
          zh-Hans: 用 `rocm-smi --showmeminfo vram` 查看。
    ask: [gpu]
    labels: [rocm, out-of-memory]
    examples:
      match:
        - "torch.OutOfMemoryError: HIP out of memory. Tried to allocate 80.00 MiB. GPU 0 has a total capacity of 15.98 GiB of which 84.00 MiB is free."
      no_match:
        - "RuntimeError: CUDA error: out of memory"
      source: "report: https://github.com/pinokiofactory/flux-webui/issues/25"

  - id: rocm.memory-fault
    match:
      - 'Memory access fault by GPU'
      - 'HSA_STATUS_ERROR_(MEMORY_APERTURE_VIOLATION|MEMORY_FAULT|EXCEPTION)'
      - 'HW Exception by GPU'
      - '(HIP|ROCm) error: (an illegal memory access|unspecified launch failure)'
    confidence: medium
    explains: [native.abort]
    catch_all: true
    title:
      en: A kernel crashed on the AMD GPU
      zh-Hans: AMD 显卡上的内核崩溃了
    causes:
      - text:
          en: This ROCm version, kernel driver or firmware has a bug with the GPU.
          zh-Hans: 当前的 ROCm、内核驱动或固件在这张卡上有 bug。
        fix:
          en: Use a ROCm and kernel version that AMD lists for it, and the matching PyTorch build.
          zh-Hans: 换用 AMD 为这张卡列出的 ROCm 和内核版本，并安装配套的 PyTorch。
      - text:
          en: "`HSA_OVERRIDE_GFX_VERSION` names an architecture that does not fit, or the integrated GPU is in use."
          zh-Hans: "`HSA_OVERRIDE_GFX_VERSION` 设成了不兼容的架构，或者用到了核显。"
        fix:
          en: Unset it, and select the discrete GPU with `HIP_VISIBLE_DEVICES`.
          zh-Hans: 取消该变量，并用 `HIP_VISIBLE_DEVICES` 指定独显。
      - text:
          en: A kernel went out of bounds, or GPU memory was nearly full.
          zh-Hans: 内核越界访问，或者显存接近耗尽。
        fix:
          en: Try a smaller input, with `AMD_SERIALIZE_KERNEL=3` to find the op.
          zh-Hans: 换小一些的输入试试，并设置 `AMD_SERIALIZE_KERNEL=3` 定位出错的算子。
    ask: [gpu, rocm]
    labels: [rocm]
    examples:
      match:
        - "Memory access fault by GPU node-2 (Agent handle: 0x38b6960) on address 0x1000. Reason: Page not present or supervisor privilege."
      no_match:
        - ROCk module is loaded
      source: "report: https://github.com/ROCm/tensorflow-upstream/issues/1959"

  - id: rocm.miopen
    match:
      - 'Error: miopenStatus(UnknownError|InternalError|NotImplemented|BadParm)'
      - '^MIOpen Error: '
    confidence: medium
    catch_all: true
    title:
      en: MIOpen could not run a layer
      zh-Hans: MIOpen 无法运行某一层
    causes:
      - text:
          en: "MIOpen could not compile a kernel for this GPU: it is unsupported, or the C++ headers are missing."
          zh-Hans: MIOpen 无法为这张卡编译内核：显卡不受支持，或者缺少 C++ 头文件。
        fix:
          en: Update ROCm and PyTorch together; to bypass MIOpen, set `torch.backends.cudnn.enabled = False`.
          zh-Hans: 同时升级 ROCm 和 PyTorch；也可以用 `torch.backends.cudnn.enabled = False` 绕过 MIOpen。
        when: {seen: ['fatal error: ''\w+'' file not found']}
      - text:
          en: MIOpen's cache or database is stale or cannot be written.
          zh-Hans: MIOpen 的缓存或数据库已失效，或者不可写。
        fix:
          en: Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at a new, writable folder.
          zh-Hans: 把 `MIOPEN_USER_DB_PATH` 和 `MIOPEN_CUSTOM_CACHE_DIR` 指向一个新的可写目录。
        when: {seen: ['MIOpen.*(readonly database|Read-only file system|Permission denied)']}
    ask: [gpu, rocm]
    labels: [rocm]
    examples:
      match:
        - "RuntimeError: miopenStatusUnknownError"
      no_match:
        - "MIOpen runtime version: N/A"
      source: "report: https://github.com/ROCm/MIOpen/issues/3943"
