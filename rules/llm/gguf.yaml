rules:
  - id: llm.gguf.format
    match:
      - 'gguf_init_from_file\w*: invalid magic|unknown \(magic, version\) combination|invalid model file .*\(bad magic|Error: invalid file magic|data is not within the file bounds'
    explains: [llm.gguf.load-failed, python.assertion]
    confidence: medium
    title:
      en: The file is not a model that this llama.cpp can read
      zh-Hans: 这个文件不是当前 llama.cpp 能读取的模型
    causes:
      - text:
          en: The download is incomplete, or is only a Git LFS pointer.
          zh-Hans: 文件没有下载完整，或者只是 Git LFS 指针。
        fix:
          en: Check its size, and download it again.
          zh-Hans: 检查文件大小，然后重新下载。
      - text:
          en: 'The format does not match the version: llama.cpp now reads GGUF only, and old builds GGML only.'
          zh-Hans: 格式与版本不对应：新版 llama.cpp 只支持 GGUF，旧版只支持 GGML。
        fix:
          en: Use a GGUF file with a current build, or convert the model.
          zh-Hans: 使用 GGUF 文件和新版程序，或先转换模型。
    labels: [ml]
    examples:
      match:
        - |
          gguf_init_from_file: invalid magic characters 'vers'
          llama_model_load: error loading model: llama_model_loader: failed to load model from models/minicpm3-4b-fp16.gguf
      no_match:
        - 'print_info: file format = GGUF V3 (latest)'
      source: "report: https://github.com/OpenBMB/MiniCPM/issues/250"

  - id: llm.gguf.too-new
    match:
      - 'unknown (model architecture|pre-tokenizer type): ''|done_getting_tensors: wrong number of tensors|error loading model.*(missing tensor ''|tensor ''\S+'' (not found|has wrong shape)|key not found in model)|requires a newer version of Ollama'
    explains: [llm.gguf.load-failed, python.assertion, native.cpp.uncaught-exception]
    confidence: medium
    title:
      en: This llama.cpp version does not support the model
      zh-Hans: 当前版本的 llama.cpp 不支持这个模型
    causes:
      - text:
          en: The model is newer than the llama.cpp inside your program.
          zh-Hans: 模型比程序内置的 llama.cpp 更新。
        fix:
          en: Upgrade llama.cpp, Ollama, LM Studio or `llama-cpp-python`.
          zh-Hans: 升级 llama.cpp、Ollama、LM Studio 或 `llama-cpp-python`。
      - text:
          en: The GGUF file was converted wrongly, or for another version or fork.
          zh-Hans: GGUF 文件转换有误，或者是给别的版本、分支用的。
        fix:
          en: Download a current file, or convert it again.
          zh-Hans: 下载新版文件，或重新转换。
    labels: [ml]
    examples:
      match:
        - 'llama_model_load: error loading model: done_getting_tensors: wrong number of tensors; expected 255, got 254'
      no_match:
        - 'llama_model_loader: - type f32: 1501 tensors'
      source: "report: https://github.com/ollama/ollama/issues/6998"

  - id: llm.gguf.out-of-memory
    match:
      - 'model requires more system memory \(|unable to allocate (backend|CPU|CUDA\w+|ROCm\w+|Vulkan\w+) buffer|ggml_\w+: failed to allocate .*buffer|failed to allocate (buffer for kv cache|compute (\w+ )?buffers)'
    explains: [llm.gguf.load-failed, llm.gguf.assertion, cuda.memory.runtime, network.http.server-error]
    title:
      en: The model does not fit in memory
      zh-Hans: 内存或显存放不下这个模型
    causes:
      - text:
          en: The model and its context need more RAM or VRAM than is free.
          zh-Hans: 模型加上下文所需的内存或显存超过了可用量。
        fix:
          en: Use a smaller model or quantization, lower the context size or GPU layers, or close other programs.
          zh-Hans: 换更小的模型或量化版本，调小上下文长度或 GPU 层数，或关闭其他程序。
    ask: [memory, gpu]
    labels: [ml, out-of-memory]
    examples:
      match:
        - 'Error: model requires more system memory (164.8 GiB) than is available (13.4 GiB)'
      no_match:
        - 'A larger model requires more system memory.'
      source: "report: https://github.com/ollama/ollama/issues/10920"

  - id: llm.gguf.assertion
    match:
      - 'GGML_ASSERT\(.*\) failed|GGML_ASSERT: \S+:\d+: '
    confidence: medium
    explains: [native.abort, llm.gguf.load-failed]
    catch_all: true
    title:
      en: A check inside ggml failed
      zh-Hans: ggml 的内部检查没有通过
    causes:
      - text:
          en: This build has a bug with the model or backend, or loads ggml libraries from another version.
          zh-Hans: 当前版本对该模型或后端有 bug，或者加载了别的版本的 ggml 库。
        fix:
          en: Update or reinstall it, and check for another llama.cpp on `PATH`.
          zh-Hans: 升级或重装，并检查 `PATH` 里是否还有别的 llama.cpp。
      - text:
          en: The input is beyond the batch or context size, or the model was converted wrongly.
          zh-Hans: 输入超出了 batch 或上下文大小，或者模型转换有误。
        fix:
          en: Try a short prompt with the default settings, and another GGUF file.
          zh-Hans: 用默认参数和较短的提示词试试，再换一个 GGUF 文件。
    ask: [command, gpu]
    labels: [ml]
    examples:
      match:
        - 'Error: llama runner process has terminated: GGML_ASSERT(tensor->op == GGML_OP_UNARY) failed'
      no_match:
        - 'GGML_ASSERT(tensor->op == GGML_OP_UNARY);'
      source: "report: https://github.com/ollama/ollama/issues/9563"

  - id: llm.gguf.load-failed
    match:
      - 'llama runner process (has terminated|no longer running)|model runner has unexpectedly stopped|timed out waiting for llama(.runner|-server) to start'
      - 'llama_\w+: (error: )?(failed to load|error loading) model|Failed to load model from file: |Failed to create llama_context'
      - 'Could not load Llama model from path'
    explains: [python.validation]
    role: symptom
    confidence: medium
    catch_all: true
    title:
      en: llama.cpp could not load or run the model
      zh-Hans: llama.cpp 无法加载或运行模型
    causes:
      - text:
          en: The file is in the old GGML format, and llama.cpp now reads only GGUF.
          zh-Hans: 文件是旧的 GGML 格式，而现在的 llama.cpp 只支持 GGUF。
        fix:
          en: Download the GGUF version of the model.
          zh-Hans: 下载这个模型的 GGUF 版本。
        when: {seen: ['ggml\S*\.bin']}
      - text:
          en: There is not enough RAM or VRAM.
          zh-Hans: 内存或显存不足。
        fix:
          en: Try a smaller model or context size.
          zh-Hans: 换更小的模型，或调小上下文长度。
        when: {seen: ['out of memory|signal: killed|cudaMalloc failed']}
      - text:
          en: This version does not support the model, GPU or driver.
          zh-Hans: 当前版本不支持该模型、显卡或驱动。
        fix:
          en: Upgrade it; the server's log (or `verbose=True`) has the real error.
          zh-Hans: 升级版本；真正的报错见服务端日志（或设置 `verbose=True`）。
      - text:
          en: The model's path is wrong, or its file is incomplete.
          zh-Hans: 模型路径不对，或者文件不完整。
        fix:
          en: Check the file, and download it again.
          zh-Hans: 检查文件，然后重新下载。
        when: {seen: ['failed to open .*No such file']}
    ask: [log, gpu]
    labels: [ml]
    examples:
      match:
        - 'Error: llama runner process has terminated: exit status 1'
      no_match:
        - 'llama runner started in 2.01 seconds'
      source: "report: https://github.com/ollama/ollama/issues/4775"
