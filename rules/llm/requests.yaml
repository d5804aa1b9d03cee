rules:
  - id: llm.request.reasoning-dropped
    match:
      - 'in the thinking mode must be passed back to the API|thinking is enabled but reasoning_content is missing'
    explains: [network.http.bad-request]
    title:
      en: The model's reasoning was left out of the chat history
      zh-Hans: 对话历史里缺少模型的思考内容
    causes:
      - text:
          en: In thinking mode, this provider wants `reasoning_content` sent back with each earlier tool call. The client, or a gateway between, drops that field.
          zh-Hans: 思考模式下，服务商要求之前的每次工具调用都带回 `reasoning_content`，而客户端或中转网关丢掉了这个字段。
        fix:
          en: Update the client and the gateway; until then, turn thinking off and start a new chat.
          zh-Hans: 更新客户端和网关；在此之前可以关闭思考模式并新开对话。
    labels: [ml]
    examples:
      match:
        - 'Error: 400 The `reasoning_content` in the thinking mode must be passed back to the API.'
      no_match:
        - 'print(message.reasoning_content)'
      source: 'report: https://github.com/can1357/oh-my-pi/issues/787'

  - id: llm.request.unpaired-tool-call
    match:
      - 'tool_calls\W+ must be followed by tool messages|ids were found without .?tool_result.? blocks|unexpected .?tool_use_id.? found in .?tool_result'
    explains: [network.http.bad-request]
    title:
      en: The chat history has a tool call without its result, or the reverse
      zh-Hans: 对话历史里的工具调用和结果不成对
    causes:
      - text:
          en: A tool call was interrupted, or trimming the history split it from its result. Every later request resends that history.
          zh-Hans: 某次工具调用被中断，或裁剪历史时把调用和结果拆开了；之后的每个请求都会重发这段历史。
        fix:
          en: Start a new chat, or go back to before that call.
          zh-Hans: 新开对话，或回退到那次调用之前。
    labels: [ml]
    examples:
      match:
        - 'Error: 400 An assistant message with ''tool_calls'' must be followed by tool messages responding to each ''tool_call_id''. (insufficient tool messages following tool_calls message)'
      no_match:
        - 'for call in message.tool_calls:'
      source: 'report: https://github.com/smallmain/vscode-unify-chat-provider/issues/248'

  - id: llm.request.text-only
    match:
      - 'unknown variant .?image_url.?, expected .?text'
    explains: [network.http.bad-request]
    title:
      en: An image was sent to a model that takes only text
      zh-Hans: 图片被发给了只支持文本的模型
    causes:
      - text:
          en: A message in the history holds an image, such as an attachment or a screenshot from a tool, so every later request fails too.
          zh-Hans: 历史消息里有图片（附件或工具返回的截图），所以之后的请求也都会失败。
        fix:
          en: Start a new chat without images, or switch to a vision model.
          zh-Hans: 新开一个不带图片的对话，或换用视觉模型。
    labels: [ml]
    examples:
      match:
        - 'Failed to deserialize the JSON body into the target type: messages[466]: unknown variant `image_url`, expected `text` at line 1 column 690848'
      no_match:
        - '{"type": "image_url", "image_url": {"url": url}}'
      source: 'report: https://github.com/esengine/DeepSeek-Reasonix/issues/7859'

  - id: llm.request.no-tools
    match:
      - '\w:[\w.-]+ does not support tools'
    explains: [network.http.bad-request]
    title:
      en: Ollama cannot give tools to this model
      zh-Hans: Ollama 无法让这个模型调用工具
    causes:
      - text:
          en: The request includes tools, and the model's Ollama template has no place for them. That is common with imported GGUF files.
          zh-Hans: 请求里带了工具，而该模型在 Ollama 里的模板不支持工具，自行导入的 GGUF 常常如此。
        fix:
          en: Use a model for which `ollama show` lists `tools`, or turn off tool calling.
          zh-Hans: 换用 `ollama show` 里列有 `tools` 的模型，或关闭工具调用。
    labels: [ml]
    examples:
      match:
        - '400 codellama:latest does not support tools'
      no_match:
        - 'This editor does not support tools from plugins.'
      source: 'report: https://github.com/cline/cline/issues/460'

  - id: llm.request.role-order
    match:
      - 'Conversation roles must alternate user/assistant'
    explains: [network.http.bad-request]
    ignore: ['raise_exception\(']
    title:
      en: The model's chat template rejects this order of messages
      zh-Hans: 模型的对话模板不接受这样的消息顺序
    causes:
      - text:
          en: There is a system message that this template does not allow, or two messages in a row have the same role. Mistral and Gemma templates are strict about both.
          zh-Hans: 消息里有该模板不允许的 system 消息，或连续两条消息角色相同；Mistral 和 Gemma 的模板对此很严格。
        fix:
          en: Put the system text into the first user message, and merge neighbours of the same role.
          zh-Hans: 把 system 内容并入第一条 user 消息，并合并角色相同的相邻消息。
    labels: [ml]
    examples:
      match:
        - 'jinja2.exceptions.TemplateError: Conversation roles must alternate user/assistant/user/assistant/...'
      no_match:
        - 'The roles are user and assistant.'
      source: 'report: https://github.com/PromtEngineer/localGPT/issues/720'

  - id: llm.request.region
    match:
      - 'User location is not supported for the API use'
    explains: [network.http.bad-request]
    title:
      en: Gemini is not offered where the request came from
      zh-Hans: 请求的来源地区不在 Gemini 的服务范围内
    causes:
      - text:
          en: Google goes by the IP address that the request leaves from, which may be a proxy's, a host's or a Cloudflare Worker's. Mainland China and Hong Kong are not served.
          zh-Hans: Google 按请求的出口 IP 判断地区，它可能属于代理、云主机或 Cloudflare Worker；中国大陆和香港不在服务范围内。
        fix:
          en: Check that address against Google's list of regions, and run the service in one of them.
          zh-Hans: 对照 Google 的可用地区列表检查出口 IP，并把服务部署在可用地区。
    labels: [ml]
    examples:
      match:
        - '400 FAILED_PRECONDITION. {''error'': {''code'': 400, ''message'': ''User location is not supported for the API use.'', ''status'': ''FAILED_PRECONDITION''}}'
      no_match:
        - 'User location is shown on the map.'
      source: 'report: https://github.com/poenl/gemini-api/issues/4'
