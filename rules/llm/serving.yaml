rules:
  - id: llm.serving.kv-cache
    match:
      - 'No available memory for the cache blocks|is larger than the (maximum number of tokens that can be stored in KV cache|available KV cache memory)|Not enough memory\. Please try to increase --mem-fraction-static'
    title:
      en: Too little GPU memory is left for the KV cache
      zh-Hans: 留给 KV cache 的显存不够
    causes:
      - text:
          en: After the weights are loaded, the model's full context length does not fit in GPU memory.
          zh-Hans: 加载权重后，剩余显存放不下模型的完整上下文长度。
        fix:
          en: Lower `--max-model-len`, or raise `--gpu-memory-utilization` (`--mem-fraction-static` in SGLang).
          zh-Hans: 调小 `--max-model-len`，或调大 `--gpu-memory-utilization`（SGLang 里是 `--mem-fraction-static`）。
      - text:
          en: The model is too large for the GPU, or another process uses it.
          zh-Hans: 模型对这张卡来说太大，或者显存被别的进程占用。
        fix:
          en: Free the GPU, use a quantized model, or add GPUs with tensor parallelism.
          zh-Hans: 释放显存、改用量化模型，或用张量并行分到多张卡上。
    ask: [gpu]
    labels: [ml, out-of-memory]
    examples:
      match:
        - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'
      no_match:
        - 'GPU KV cache usage: 12.0%'
      source: "upstream: vLLM 0.9.2, worker/worker.py"

  - id: llm.serving.gpu-in-use
    match:
      - 'Free memory on device .* on startup is less than desired GPU memory utilization'
    title:
      en: Less GPU memory is free than vLLM wants to reserve
      zh-Hans: 空闲显存少于 vLLM 要预留的量
    causes:
      - text:
          en: Another process, or an earlier run, holds GPU memory.
          zh-Hans: 显存被别的进程或上一次运行占用了。
        fix:
          en: Stop it (see `nvidia-smi`), or lower `--gpu-memory-utilization`.
          zh-Hans: 用 `nvidia-smi` 找到并停止它，或调小 `--gpu-memory-utilization`。
    labels: [ml, out-of-memory]
    examples:
      match:
        - 'ValueError: Free memory on device (10.5/23.6 GiB) on startup is less than desired GPU memory utilization (0.9, 21.24 GiB). Decrease GPU memory utilization or reduce GPU memory used by other processes.'
      no_match:
        - 'Free memory on device: 23 GiB'
      source: "upstream: vLLM 0.9.2, v1/worker/gpu_worker.py"

  - id: llm.serving.architecture
    match:
      - 'Model architectures \[.*\] are not supported for now|has no (vLLM|SGLang) implementation'
    title:
      en: The server does not support this model's architecture
      zh-Hans: 推理框架不支持这个模型架构
    causes:
      - text:
          en: The installed vLLM or SGLang is older than the model, or does not implement it.
          zh-Hans: 当前的 vLLM 或 SGLang 版本比模型旧，或者还没有支持它。
        fix:
          en: Upgrade to the version that the model's card names, and check `architectures` in `config.json`.
          zh-Hans: 升级到模型说明里要求的版本，并检查 `config.json` 里的 `architectures`。
    ask: [vllm]
    labels: [ml]
    examples:
      match:
        - 'ValueError: Model architectures [''Qwen3NextForCausalLM''] are not supported for now.'
      no_match:
        - 'Resolved architecture: LlamaForCausalLM'
      source: "upstream: vLLM 0.9.2, model_executor/models/registry.py"

  - id: llm.serving.tensor-parallel
    match:
      - 'must be divisible by tensor parallel size|The input size is not aligned with the quantized weight shape'
    title:
      en: The model cannot be split over this number of GPUs
      zh-Hans: 模型无法按这个卡数切分
    causes:
      - text:
          en: Its attention heads or quantization groups do not divide by the tensor-parallel size.
          zh-Hans: 注意力头数或量化分组不能被张量并行数整除。
        fix:
          en: Lower `--tensor-parallel-size` to a divisor, or use pipeline parallelism.
          zh-Hans: 把 `--tensor-parallel-size` 改成能整除的值，或改用流水线并行。
    labels: [ml]
    examples:
      match:
        - 'ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).'
      no_match:
        - 'tensor_parallel_size=8'
      source: "upstream: vLLM 0.9.2, config.py"

  - id: llm.serving.engine-died
    match:
      - 'Engine core initialization failed\. See root cause above|Engine process failed to start|EngineCore (encountered an issue|failed to start)|(Async|MQ)?EngineDeadError: |Background loop (has errored already|is stopped)|Received sigquit from a child process'
    role: wrapper
    confidence: medium
    catch_all: true
    title:
      en: The inference engine's process died
      zh-Hans: 推理引擎的进程退出了
    note:
      en: The real error is earlier in the server's log.
      zh-Hans: 真正的报错在服务端日志更靠前的位置。
    causes:
      - text:
          en: It often ran out of GPU memory.
          zh-Hans: 常见原因是显存不足。
        fix:
          en: Lower `--max-model-len` and `--max-num-seqs`.
          zh-Hans: 调小 `--max-model-len` 和 `--max-num-seqs`。
      - text:
          en: This version does not support the model, GPU or CUDA version, or a kernel crashed.
          zh-Hans: 当前版本不支持该模型、显卡或 CUDA 版本，或者某个算子崩溃了。
        fix:
          en: Try `--enforce-eager`, and upgrade in a fresh environment.
          zh-Hans: 试试 `--enforce-eager`，并在全新环境里升级。
    ask: [log, gpu]
    labels: [ml]
    examples:
      match:
        - 'RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {}'
      no_match:
        - 'Waiting for init message from front-end.'
      source: "upstream: vLLM 0.9.2, v1/engine/utils.py"

  - id: llm.context-length
    match:
      - 'This model''s maximum context length is \d+ tokens|\) is longer than the (maximum model length|model''s context length)|Requested tokens \(\d+\) exceed context window|exceeds the available context size|the input length exceeds the context length'
      - 'prompt is too long: \d+ tokens > \d+|[''"]code[''"]: ?[''"]context_length_exceeded|input token count \(\d+\) exceeds the maximum|ContextWindowExceededError: |Range of input length should be \[1, ?\d+\]'
    explains: [network.http.bad-request]
    confidence: medium
    catch_all: true
    title:
      en: The request is longer than the model's context
      zh-Hans: 请求超出了模型的上下文长度
    causes:
      - text:
          en: The prompt, history and requested output together have too many tokens.
          zh-Hans: 提示词、历史对话加上要生成的内容，token 总数太多。
        fix:
          en: Shorten or split the input, or lower `max_tokens`.
          zh-Hans: 缩短或拆分输入，或调小 `max_tokens`。
      - text:
          en: The server was started with a smaller context than the model supports.
          zh-Hans: 服务启动时设置的上下文长度小于模型支持的长度。
        fix:
          en: Raise `--max-model-len`, `n_ctx` or `num_ctx`.
          zh-Hans: 调大 `--max-model-len`、`n_ctx` 或 `num_ctx`。
        when: {seen: ['context window of (512|2048)\b|exceeds the available context size|input length exceeds the context length']}
    labels: [ml]
    examples:
      match:
        - 'ValueError: This model''s maximum context length is 4096 tokens. However, you requested 5000 tokens in the messages, Please reduce the length of the messages.'
      no_match:
        - 'What is this model''s maximum context length?'
      source: "upstream: vLLM 0.9.2, entrypoints/openai/serving_engine.py"

  - id: llm.nan-probabilities
    match:
      - 'probability tensor contains either ''?inf''?, ''?nan''? or element < ?0'
    explains: [cuda.assert.device-side]
    confidence: medium
    title:
      en: The model produced NaN or infinite probabilities
      zh-Hans: 模型输出的概率里出现了 NaN 或无穷大
    causes:
      - text:
          en: Values overflowed in float16.
          zh-Hans: float16 精度下数值溢出了。
        fix:
          en: Load the model in bfloat16 or float32.
          zh-Hans: 改用 bfloat16 或 float32 加载模型。
      - text:
          en: The weights are bad, from diverged fine-tuning or quantization, or copies between GPUs are faulty.
          zh-Hans: 权重有问题（微调发散或量化出错），或者多卡之间的数据传输异常。
        fix:
          en: Try the original model on one GPU.
          zh-Hans: 用原始模型在单卡上试试。
      - text:
          en: The temperature is zero or nearly so.
          zh-Hans: temperature 为 0 或过小。
        fix:
          en: Raise it, or set `do_sample=False`.
          zh-Hans: 调大 temperature，或设置 `do_sample=False`。
    ask: [gpu]
    labels: [ml]
    examples:
      match:
        - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
      no_match:
        - 'The probability tensor contains one row per token.'
      source: "report: https://github.com/yangjianxin1/Firefly/issues/165"

  - id: llm.serving.no-device
    match:
      - 'RuntimeError: Failed to infer device type'
    title:
      en: vLLM found no device that it can run on
      zh-Hans: vLLM 没有找到可用的计算设备
    causes:
      - text:
          en: 'This process sees no GPU: the container was started without one, or the driver does not answer.'
          zh-Hans: 当前进程看不到 GPU：容器启动时没有分配 GPU，或驱动没有响应。
        fix:
          en: Check `nvidia-smi` in the same place, and start Docker with `--gpus all`. `VLLM_LOGGING_LEVEL=DEBUG` shows why detection failed.
          zh-Hans: 在同一环境里检查 `nvidia-smi`，Docker 加上 `--gpus all`；设置 `VLLM_LOGGING_LEVEL=DEBUG` 可以看到检测失败的原因。
      - text:
          en: The default vLLM package is for NVIDIA GPUs, and this machine has other hardware.
          zh-Hans: 默认的 vLLM 包只支持 NVIDIA GPU，而这台机器是其他硬件。
        fix:
          en: Install the build or plugin for your CPU, ROCm or NPU.
          zh-Hans: 安装对应 CPU、ROCm 或 NPU 的版本或插件。
    labels: [ml]
    examples:
      match:
        - 'RuntimeError: Failed to infer device type'
      no_match:
        - 'Automatically detected platform cuda.'
      source: 'report: https://github.com/ai-dynamo/dynamo/issues/391'
