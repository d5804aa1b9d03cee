rules:
  - id: llm.model-missing
    match:
      - 'model \S+ not found, try pulling it first|pull model manifest: file does not exist|ResponseError: model \S+ not found'
      - 'The model \S+ does not exist(?: or you do not have access|\.[''"])|[''"]code[''"]: ?[''"]model_not_found|The API deployment for this resource does not exist|models/\S+ is not found for API version'
    explains: [network.http.not-found, network.http.bad-request]
    title:
      en: The server has no model of that name
      zh-Hans: 服务端没有这个名称的模型
    causes:
      - text:
          en: Ollama has not pulled the model, or has it under another tag.
          zh-Hans: Ollama 还没有拉取该模型，或者 tag 不一样。
        fix:
          en: Run `ollama pull`, and use the name exactly as `ollama list` shows it.
          zh-Hans: 运行 `ollama pull`，并使用 `ollama list` 显示的完整名称。
        when: {seen: [ollama|try pulling it first]}
      - text:
          en: The name is misspelt or retired, or the base URL points at another provider.
          zh-Hans: 模型名拼错或已下线，或者 base URL 指向了别的服务商。
        fix:
          en: Use a name from that server's model list.
          zh-Hans: 从该服务的模型列表里选用名称。
      - text:
          en: The key's account has no access to the model.
          zh-Hans: 该密钥所属的账号无权使用这个模型。
        fix:
          en: Check the account, or choose another model.
          zh-Hans: 检查账号权限，或换一个模型。
        unless: {seen: [ollama|try pulling it first]}
    labels: [ml]
    examples:
      match:
        - 'ollama._types.ResponseError: model ''llama2'' not found, try pulling it first'
        - 'openai.NotFoundError: Error code: 404 - {''error'': {''message'': ''The model `gpt-4` does not exist or you do not have access to it.''}}'
      no_match:
        - 'The model file does not exist yet.'
      source: 'report: https://github.com/ollama/ollama-python/issues/149'

  - id: llm.output-format
    match:
      - 'OutputParserException: \S|Error: Could not parse LLM output'
    confidence: medium
    title:
      en: The model did not answer in the expected format
      zh-Hans: 模型没有按要求的格式回答
    causes:
      - text:
          en: The model does not follow the format; small models often do not, and reasoning models add their thoughts.
          zh-Hans: 模型没有遵守格式；小模型常会这样，推理模型还会夹带思考内容。
        fix:
          en: Use a stronger model or its structured output mode; for LangChain agents, set `handle_parsing_errors=True`.
          zh-Hans: 换更强的模型或启用结构化输出；LangChain agent 可设置 `handle_parsing_errors=True`。
      - text:
          en: The answer was cut off by the token limit.
          zh-Hans: 回答被 token 上限截断了。
        fix:
          en: Raise the output limit or the context size.
          zh-Hans: 调大输出上限或上下文长度。
    labels: [ml]
    examples:
      match:
        - 'OutputParserException: Could not parse LLM output: `df = [] for i in range(len(df)):`'
      no_match:
        - 'except OutputParserException:'
      source: 'report: https://github.com/langchain-ai/langchain/issues/7024'

  - id: llm.embedding-size
    match:
      - 'Embedding dimension \d+ does not match collection dimensionality|Dimensionality of \(\d+\) does not match index dimensionality|Collection expecting embedding with dimension of \d+'
      - 'Vector dimension error: expected dim: \d+|Vector dimension \d+ does not match the dimension of the index|expected \d+ dimensions, not \d+|different vector dimensions \d+ and \d+'
    explains: [network.http.bad-request]
    title:
      en: The embeddings have another size than the index
      zh-Hans: 向量维度与索引不一致
    causes:
      - text:
          en: The index was built with another embedding model, or the configured dimension is wrong.
          zh-Hans: 索引是用另一个 embedding 模型建的，或者配置的维度不对。
        fix:
          en: Go back to that model, or index the documents again into a new collection.
          zh-Hans: 换回原来的模型，或新建集合并重新导入文档。
    labels: [ml]
    examples:
      match:
        - 'chromadb.errors.InvalidDimensionException: Dimensionality of (768) does not match index dimensionality (384)'
      no_match:
        - 'The embedding dimension 384 matches the collection.'
      source: 'report: https://github.com/PromtEngineer/localGPT/issues/411'

  - id: llm.faiss.file
    match:
      - 'Error in .*faiss::FileIO(?:Reader|Writer)|could not open \S+\.(?:faiss|index) for (?:reading|writing)'
    explains: [build.compiler.error, system.file-not-found]
    title:
      en: Faiss cannot open its index file
      zh-Hans: Faiss 无法打开索引文件
    causes:
      - text:
          en: The index was never built, or its folder does not exist.
          zh-Hans: 索引还没有生成，或所在目录不存在。
        fix:
          en: Check the path, and run the indexing step again, watching for errors.
          zh-Hans: 检查路径，重新执行建索引的步骤并留意报错。
      - text:
          en: On Windows, Faiss cannot open a path with non-ASCII characters.
          zh-Hans: 在 Windows 上，Faiss 打不开含中文等非 ASCII 字符的路径。
        fix:
          en: Use only English letters in the folder and index names.
          zh-Hans: 目录名和索引（知识库）名只用英文。
        unless: {os: [linux, macos]}
    labels: [ml]
    examples:
      match:
        - 'RuntimeError: Error in faiss::FileIOReader::FileIOReader(const char*) at /project/faiss/impl/io.cpp:70: Error: ''f'' failed: could not open a.index for reading: No such file or directory'
      no_match:
        - 'Which faiss::FileIOReader constructor should I use?'
      source: 'reproduced: faiss-cpu 1.16.1'

  - id: llm.mcp.closed
    match:
      - 'MCP error ?-32000: Connection closed'
    role: wrapper
    confidence: medium
    title:
      en: The MCP server exited
      zh-Hans: MCP 服务进程退出了
    causes:
      - text:
          en: The client shows this whenever the server's process ends; the reason is in the server's own output.
          zh-Hans: 只要服务进程结束，客户端就会报这个错；真正的原因在服务自己的输出里。
        fix:
          en: Run the configured command in a terminal, with the same arguments and environment, and post what it prints.
          zh-Hans: 在终端里用相同的参数和环境变量运行配置的命令，并贴出输出。
      - text:
          en: A desktop client does not get your shell's `PATH`, so it finds no `npx` or `uvx`, or an older Node.js.
          zh-Hans: 桌面客户端拿不到终端的 `PATH`，因此找不到 `npx`、`uvx`，或用到了旧版 Node.js。
        fix:
          en: Give the full path as the command; on Windows, start `npx` through `cmd /c`.
          zh-Hans: 命令写完整路径；Windows 上通过 `cmd /c` 启动 `npx`。
        unless: {seen: ['calling tool|callTool|tool invocation']}
    examples:
      match:
        - 'Error during discovery for MCP server ''sql_server'': MCP error -32000: Connection closed'
      no_match:
        - 'MCP error -32602: Invalid params'
      source: 'report: https://github.com/gemini-cli-extensions/sql-server/issues/67'
