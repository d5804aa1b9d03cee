rules:
  - id: llm.flash-attn.binary
    match:
      - 'flash_attn\w*_cuda\S*\.so: undefined symbol|DLL load failed while importing flash_attn\w*_cuda'
    explains: [native.loader.undefined-symbol, python.import.dll-load]
    title:
      en: flash-attn was built for another PyTorch
      zh-Hans: flash-attn 与当前的 PyTorch 不匹配
    causes:
      - text:
          en: Its binary does not match the installed PyTorch version, CUDA version or C++ ABI.
          zh-Hans: 它的二进制文件与当前的 PyTorch 版本、CUDA 版本或 C++ ABI 不一致。
        fix:
          en: Install the release wheel that matches all three, or reinstall from source with `FLASH_ATTENTION_FORCE_BUILD=TRUE` and `--no-build-isolation --no-cache-dir`.
          zh-Hans: 安装三者都对应的官方 wheel，或设置 `FLASH_ATTENTION_FORCE_BUILD=TRUE` 并加上 `--no-build-isolation --no-cache-dir` 重新编译安装。
    ask: [torch, cuda]
    labels: [ml, cuda]
    examples:
      match:
        - 'ImportError: /usr/local/lib/python3.8/dist-packages/flash_attn_2_cuda.cpython-38-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
      no_match:
        - 'import flash_attn_2_cuda as flash_attn_cuda'
      source: "report: https://github.com/Dao-AILab/flash-attention/issues/723"

  - id: llm.flash-attn.gpu
    match:
      - 'FlashAttention only supports Ampere GPUs or newer'
    title:
      en: The GPU is too old for FlashAttention 2
      zh-Hans: 显卡太旧，不支持 FlashAttention 2
    causes:
      - text:
          en: It needs Ampere (RTX 30, A100) or newer; V100, T4 and RTX 20 are not supported.
          zh-Hans: 它需要 Ampere（RTX 30 系、A100）或更新的架构，不支持 V100、T4 和 RTX 20 系。
        fix:
          en: 'Turn it off: set `attn_implementation="sdpa"` or `"eager"`, or uninstall flash-attn.'
          zh-Hans: 关闭它：设置 `attn_implementation="sdpa"` 或 `"eager"`，或卸载 flash-attn。
    labels: [ml, cuda]
    examples:
      match:
        - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
      no_match:
        - 'FlashAttention supports Ampere, Ada and Hopper GPUs.'
      source: "upstream: flash-attention, csrc/flash_attn/flash_api.cpp"

  - id: llm.flash-attn.dtype
    match:
      - 'FlashAttention (on \S+ cards )?only supports? fp16(,| and) bf16'
    catch_all: true
    title:
      en: FlashAttention got float32 input
      zh-Hans: FlashAttention 收到了 float32 的输入
    causes:
      - text:
          en: The model, or a layer that was cast back, runs in float32; FlashAttention needs half precision.
          zh-Hans: 模型或其中某些层是 float32，而 FlashAttention 只支持半精度。
        fix:
          en: Load it with `torch_dtype=torch.bfloat16`, use autocast, or turn FlashAttention off.
          zh-Hans: 用 `torch_dtype=torch.bfloat16` 加载、开启 autocast，或关闭 FlashAttention。
    labels: [ml, cuda]
    examples:
      match:
        - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
      no_match:
        - 'FlashAttention supports fp16 and bf16.'
      source: "upstream: flash-attention, csrc/flash_attn/flash_api.cpp"

  - id: llm.flash-attn.missing
    match:
      - 'FlashAttention ?\d has been toggled on, but it cannot be used|No module named ''?flash_attn(_2_cuda)?(''|$)|not found in your environment: flash_attn'
    explains: [python.import.missing-module, huggingface.dependency]
    title:
      en: The model asks for FlashAttention, which is not available
      zh-Hans: 模型要用 FlashAttention，但当前环境用不了
    causes:
      - text:
          en: flash-attn is not installed, or is too old.
          zh-Hans: 没有安装 flash-attn，或者版本太旧。
        fix:
          en: Install a wheel for your PyTorch and CUDA, or run `pip install flash-attn --no-build-isolation`.
          zh-Hans: 安装与 PyTorch、CUDA 对应的 wheel，或运行 `pip install flash-attn --no-build-isolation`。
      - text:
          en: It cannot run here, as on a CPU, a Mac or an older GPU.
          zh-Hans: 当前设备不支持，比如 CPU、Mac 或较旧的显卡。
        fix:
          en: Set `attn_implementation="sdpa"` or `"eager"`.
          zh-Hans: 设置 `attn_implementation="sdpa"` 或 `"eager"`。
    labels: [ml, cuda]
    examples:
      match:
        - 'ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error: the package flash_attn seems to be not installed.'
      no_match:
        - 'pip install flash_attn'
      source: "upstream: transformers 4.40.2, modeling_utils.py"

  - id: llm.xformers.no-operator
    match:
      - 'No operator found for ''?memory_efficient_attention'
    title:
      en: xFormers has no attention kernel for this setup
      zh-Hans: xFormers 没有适用于当前环境的注意力算子
    causes:
      - text:
          en: xFormers was built for another PyTorch or CUDA version, or without CUDA.
          zh-Hans: xFormers 与当前的 PyTorch、CUDA 版本不匹配，或者编译时没有启用 CUDA。
        fix:
          en: Install the release made for your PyTorch; `python -m xformers.info` shows what it was built for.
          zh-Hans: 安装与 PyTorch 对应的版本；可用 `python -m xformers.info` 查看它的编译信息。
      - text:
          en: It does not support this GPU or dtype, or the model is on the CPU.
          zh-Hans: 它不支持这张显卡或该数据类型，或者模型跑在 CPU 上。
        fix:
          en: Turn xFormers off and use PyTorch's own attention.
          zh-Hans: 关闭 xFormers，改用 PyTorch 自带的注意力实现。
    ask: [torch, gpu]
    labels: [ml, cuda]
    examples:
      match:
        - 'NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:'
      no_match:
        - 'Using xformers memory_efficient_attention'
      source: "upstream: xformers 0.0.23, ops/fmha/dispatch.py"

  - id: llm.bitsandbytes.cuda
    match:
      - 'CUDA Setup failed despite GPU being available|CUDA SETUP: (Setup Failed|Required library version not found)|libbitsandbytes_cpu\.so: undefined symbol|Configured CUDA binary not found at|CUDA is required but not available for bitsandbytes'
      - '''NoneType'' object has no attribute ''c(de)?quantize_blockwise_\w+'''
    explains: [native.loader.undefined-symbol]
    title:
      en: bitsandbytes cannot load its CUDA library
      zh-Hans: bitsandbytes 加载不了 CUDA 库
    causes:
      - text:
          en: bitsandbytes before 0.43 does not support Windows.
          zh-Hans: 0.43 之前的 bitsandbytes 不支持 Windows。
        fix:
          en: Upgrade it.
          zh-Hans: 升级 bitsandbytes。
        when: {os: windows}
      - text:
          en: This bitsandbytes version has no binary for your CUDA version, or PyTorch is CPU-only.
          zh-Hans: 当前版本的 bitsandbytes 不支持你的 CUDA 版本，或者 PyTorch 是 CPU 版。
        fix:
          en: Upgrade it, and run `python -m bitsandbytes` to see what it finds.
          zh-Hans: 升级后运行 `python -m bitsandbytes` 查看检测结果。
      - text:
          en: The CUDA runtime, `libcudart`, is not on the search path.
          zh-Hans: CUDA 运行库 `libcudart` 不在搜索路径里。
        fix:
          en: Add its folder to `LD_LIBRARY_PATH`.
          zh-Hans: 把它所在的目录加入 `LD_LIBRARY_PATH`。
        unless: {os: windows}
    ask: [cuda, torch]
    labels: [ml, cuda]
    examples:
      match:
        - |
          RuntimeError: 
                  CUDA Setup failed despite GPU being available. Please run the following command to get more information:
        - 'AttributeError: ''NoneType'' object has no attribute ''cdequantize_blockwise_fp32'''
      no_match:
        - 'CUDA SETUP: Detected CUDA version 118'
      source: "upstream: bitsandbytes 0.41.1, cextension.py"

  - id: llm.quantized.backend
    match:
      - 'Loading an? (GPTQ|AWQ)[ -]quantized model requires|No module named ''?(autogptq_cuda\w*|awq_ext|awq_inference_engine|exllama\w*_kernels)\b|name ''(autogptq_cuda\w*|awq_ext)'' is not defined'
      - 'The quantization method \S+ is not supported for the current GPU'
    explains: [python.import.missing-module, python.undefined-name]
    title:
      en: The kernels for this quantized model are not available
      zh-Hans: 缺少运行该量化模型所需的算子
    causes:
      - text:
          en: The GPU is too old for this quantization method.
          zh-Hans: 显卡太旧，不支持这种量化方式。
        fix:
          en: Use the model in another quantization, or unquantized.
          zh-Hans: 换用其他量化方式或未量化的模型。
        when: {seen: [is not supported for the current GPU]}
      - text:
          en: The GPTQ or AWQ package is missing, or was built for another PyTorch or CUDA version.
          zh-Hans: 没有安装 GPTQ 或 AWQ 的依赖，或者它与当前的 PyTorch、CUDA 版本不匹配。
        fix:
          en: Install the build that matches both.
          zh-Hans: 安装与两者都对应的版本。
        unless: {seen: [is not supported for the current GPU]}
    ask: [torch, gpu]
    labels: [ml, cuda]
    examples:
      match:
        - 'ImportError: Loading a GPTQ quantized model requires optimum (`pip install optimum`) and auto-gptq library (`pip install auto-gptq`)'
      no_match:
        - 'Loading a GPTQ quantized model'
      source: "upstream: transformers 4.40.2, quantizers/quantizer_gptq.py"

  - id: llm.flash-attn.build
    match:
      - 'FlashAttention(?:-\d)? is only supported on CUDA \d'
      - '(?:Failed (?:building wheel for|to build)|Could not build wheels for) .*flash[-_]attn'
    explains: [pip.build-failed]
    role: symptom
    confidence: medium
    title:
      en: flash-attn could not be built
      zh-Hans: flash-attn 编译失败
    causes:
      - text:
          en: The CUDA toolkit that `nvcc -V` shows is missing, too old or not PyTorch's version; the one in `nvidia-smi` does not count.
          zh-Hans: '`nvcc -V` 显示的 CUDA Toolkit 不存在、太旧，或与 PyTorch 的不一致（`nvidia-smi` 显示的版本不算）。'
        fix:
          en: Install the prebuilt wheel for your PyTorch, CUDA and Python from flash-attention's releases.
          zh-Hans: 从 flash-attention 的 Releases 下载与 PyTorch、CUDA、Python 版本对应的 wheel 安装。
      - text:
          en: The build ran out of memory, or could not download that wheel.
          zh-Hans: 编译时内存不足，或者下载预编译 wheel 失败。
        fix:
          en: Run `MAX_JOBS=4 pip install flash-attn --no-build-isolation`.
          zh-Hans: 执行 `MAX_JOBS=4 pip install flash-attn --no-build-isolation`。
      - text:
          en: FlashAttention 2 needs an Ampere or newer GPU, and is made for Linux.
          zh-Hans: FlashAttention 2 需要 Ampere 或更新的显卡，且主要支持 Linux。
        fix:
          en: Most projects run without it, with `attn_implementation="sdpa"`.
          zh-Hans: 多数项目不装它也能运行，改用 `attn_implementation="sdpa"` 即可。
    ask: [cuda, torch, gpu]
    labels: [ml, install]
    examples:
      match:
        - 'RuntimeError: FlashAttention is only supported on CUDA 11.6 and above.  Note: make sure nvcc has a supported version by running nvcc -V.'
        - 'ERROR: Failed building wheel for flash-attn'
      no_match:
        - 'Successfully built flash-attn'
      source: 'report: https://github.com/haotian-liu/LLaVA/issues/1140'
