rules:
  - id: network.http.bad-request
    match:
      - '(?:HTTP ?Error:?|Error code:|failed with status(?: code)?:?|returned error:|response code:|ResponseError:|unexpected status(?: code)?:?) (?:400|405|413|415|422)\b'
      - '\b(?:400|405|413|415|422) (?:Client|Server) Error|(?:Client|Server) error ''(?:400|405|413|415|422)\b'
      - '(?:Error|Exception|failed|ERR!|报错|失败).*\b400:? Bad Request|BadRequestError: \S'
      - '(?:Error|Exception|failed|报错|失败).*\b413:? \(?(?:Request Entity|Payload|Content) Too Large|PayloadTooLargeError: |received message larger than max \('
    role: broad
    confidence: medium
    title:
      en: The server rejected the request
      zh-Hans: 服务器认为请求有误
    causes:
      - text:
          en: A reverse proxy does not pass on the WebSocket upgrade.
          zh-Hans: 反向代理没有转发 WebSocket 的升级请求。
        fix:
          en: Forward the `Upgrade` and `Connection` headers.
          zh-Hans: 在代理配置里转发 `Upgrade` 和 `Connection` 请求头。
        when: {seen: ['during WebSocket handshake']}
      - text:
          en: The request is larger than the server, or a proxy before it, allows.
          zh-Hans: 请求的大小超过了服务端或反向代理的限制。
        fix:
          en: Send less at once, or raise the limit, such as nginx's `client_max_body_size`.
          zh-Hans: 减小单次发送的数据，或者调大限制，比如 nginx 的 `client_max_body_size`。
        when: {seen: ['(Entity|Payload|Content) ?Too ?Large|(code|Error):? 413\b', 'nginx|proxy|ingress|反[向代]']}
      - text:
          en: A parameter, model name or input size is not accepted by this API.
          zh-Hans: 参数、模型名或输入长度不符合接口的要求。
        fix:
          en: Read the response's body, which usually names the field.
          zh-Hans: 查看响应内容，里面通常会指出是哪个字段。
      - text:
          en: The API has changed since this version of the client.
          zh-Hans: 接口已经改版，当前客户端太旧。
        fix:
          en: Update the project.
          zh-Hans: 更新项目。
    labels: [network]
    examples:
      match:
        - 'urllib.error.HTTPError: HTTP Error 400: Bad Request'
      no_match:
        - HTTP/1.1 200 OK
      source: 'reproduced: Python 3.11.7'

  - id: network.http.unauthorized
    match:
      - '(?:HTTP ?Error:?|Error code:|failed with status(?: code)?:?|returned error:|response code:|ResponseError:|unexpected status(?: code)?:?) 401\b'
      - '\b401 (?:Client|Server) Error|(?:Client|Server) error ''401\b'
      - '(?:Error|Exception|failed|ERR!|报错|失败).*\b401:? \(?Unauthorized|Incorrect API key provided'
      - 'npm (?:ERR!|error) code E401|fatal: (?:Authentication failed for ''|could not read Username for '')'
    catch_all: true
    confidence: medium
    title:
      en: The server did not accept the credentials (401)
      zh-Hans: 身份验证失败（401）
    causes:
      - text:
          en: The repository is private, moved or deleted, so Git asks for a login.
          zh-Hans: 仓库是私有的、已迁移或已删除，所以 Git 要求登录。
        fix:
          en: Check that its address opens, and log in with a token in place of a password.
          zh-Hans: 确认仓库地址能打开，并用 token 代替密码登录。
        when: {seen: ['fatal: (Authentication failed|could not read Username)']}
      - text:
          en: The API key, token or cookie is missing, wrong or expired.
          zh-Hans: API key、token 或 Cookie 没填、填错了或已过期。
        fix:
          en: Create a new one or log in again, and check that the program reads it; do not post it here.
          zh-Hans: 重新生成或重新登录，并确认程序读到了它；不要把它贴到这里。
      - text:
          en: The key belongs to another provider or endpoint.
          zh-Hans: 密钥和接口地址不属于同一个服务商。
        fix:
          en: Check the base URL.
          zh-Hans: 检查 base URL。
    labels: [network]
    examples:
      match:
        - 'urllib.error.HTTPError: HTTP Error 401: Unauthorized'
      no_match:
        - 'urllib.error.HTTPError: HTTP Error 403: Forbidden'
      source: 'reproduced: Python 3.11.7'

  - id: network.http.forbidden
    match:
      - '(?:HTTP ?Error:?|Error code:|failed with status(?: code)?:?|returned error:|response code:|ResponseError:|unexpected status(?: code)?:?) 403\b'
      - '\b403 (?:Client|Server) Error|(?:Client|Server) error ''403\b'
      - '(?:Error|Exception|failed|ERR!|报错|失败).*\b403:? \(?Forbidden'
    catch_all: true
    confidence: medium
    title:
      en: The server refused access (403)
      zh-Hans: 服务器拒绝访问（403）
    causes:
      - text:
          en: The site blocks this client, IP address or region, or changed its bot checks.
          zh-Hans: 网站屏蔽了当前客户端、IP 或地区，或者更新了反爬策略。
        fix:
          en: Update the project, and see whether the URL opens in a browser on the same network.
          zh-Hans: 更新项目，并确认同一网络下浏览器能否打开该地址。
      - text:
          en: The account or token has no permission, or the cookie or link has expired.
          zh-Hans: 账号或 token 没有权限，或者 Cookie、链接已过期。
        fix:
          en: Log in again and check the access rights.
          zh-Hans: 重新登录，并检查访问权限。
    labels: [network]
    examples:
      match:
        - 'urllib.error.HTTPError: HTTP Error 403: Forbidden'
      no_match:
        - Return 403 Forbidden when the user lacks a role
      source: 'reproduced: Python 3.11.7'

  - id: network.http.not-found
    match:
      - '(?:HTTP ?Error:?|Error code:|failed with status(?: code)?:?|returned error:|response code:|ResponseError:|unexpected status(?: code)?:?) (?:404|410)\b'
      - '\b(?:404|410) (?:Client|Server) Error|(?:Client|Server) error ''(?:404|410)\b'
      - '(?:Error|Exception|failed)\b.*\b404:? \(?Not Found'
    catch_all: true
    confidence: medium
    title:
      en: The server has nothing at that URL (404)
      zh-Hans: 请求的地址不存在（404）
    causes:
      - text:
          en: The file or API was moved or removed, so the link is out of date.
          zh-Hans: 文件或接口已被移动、删除，链接失效了。
        fix:
          en: Update the project, or look for the new link in its README.
          zh-Hans: 更新项目，或到 README 里找新的链接。
      - when: {seen: ['/(chat/)?completions|/api/(chat|generate)\b|/v1/v1|openai|ollama']}
        text:
          en: The base URL, path or model name is wrong, such as a missing or doubled `/v1`.
          zh-Hans: base URL、路径或模型名写错了，比如少写或多写了 `/v1`。
        fix:
          en: Compare the full URL with the provider's documentation.
          zh-Hans: 对照服务商的文档检查完整地址。
    labels: [network]
    examples:
      match:
        - 'urllib.error.HTTPError: HTTP Error 404: Not Found'
      no_match:
        - 'INFO: "GET /favicon.ico HTTP/1.1" 404 Not Found'
      source: 'reproduced: Python 3.11.7'

  - id: network.http.rate-limit
    match:
      - '(?:HTTP ?Error:?|Error code:|failed with status(?: code)?:?|returned error:|response code:|ResponseError:|unexpected status(?: code)?:?) 429\b'
      - '\b429 (?:Client|Server) Error|(?:Client|Server) error ''429\b'
      - '(?:Error|Exception|failed|ERR!|报错|失败).*\b429:? \(?Too Many Requests|\bRateLimitError: \S|You exceeded your current quota|API rate limit exceeded for'
    title:
      en: The server's rate limit or quota was reached
      zh-Hans: 触发了限流，或额度已用完
    causes:
      - text:
          en: Too many requests came from this key or IP address.
          zh-Hans: 这个密钥或 IP 的请求太频繁。
        fix:
          en: Wait, then send fewer requests at once.
          zh-Hans: 等一会儿再试，并降低并发和频率。
      - when: {seen: ['quota|billing|余额|credit']}
        text:
          en: The account has no quota or credit left.
          zh-Hans: 账号的额度或余额用完了。
        fix:
          en: Check its usage and billing.
          zh-Hans: 查看账号的用量和余额。
    labels: [network]
    examples:
      match:
        - 'urllib.error.HTTPError: HTTP Error 429: Too Many Requests'
      no_match:
        - 'urllib.error.HTTPError: HTTP Error 403: Forbidden'
      source: 'reproduced: Python 3.11.7'

  - id: network.http.server-error
    match:
      - '(?:HTTP ?Error:?|Error code:|failed with status(?: code)?:?|returned error:|response code:|ResponseError:|unexpected status(?: code)?:?) 50[0234]\b'
      - '\b50[0234] (?:Client|Server) Error|(?:Client|Server) error ''50[0234]\b'
      - '(?:Error|Exception|failed|ERR!|报错|失败).*\b(?:500:? \(?Internal Server Error|502:? \(?Bad Gateway|503:? \(?Service (?:Temporarily )?Unavailable|504:? \(?Gateway Time-?out)'
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: The server failed to handle the request
      zh-Hans: 服务器处理请求时出错
    causes:
      - when: {seen: ['\b50[234]\b.*(Gateway|Unavailable)|(code|Error):? 50[234]\b']}
        text:
          en: The server, or the backend behind it, crashed, is overloaded or is still starting.
          zh-Hans: 服务端或它的后端崩溃了、过载了，或者还在启动。
        fix:
          en: If it is yours, its log has the real error; otherwise try again later.
          zh-Hans: 如果是自己部署的，真正的报错在服务端日志里；否则请稍后重试。
      - when: {seen: ['\b50[23]\b', 'localhost|127\.0\.0\.1', 'httpx|openai|ollama|gradio|requests\.']}
        text:
          en: A proxy is answering in the server's place, even for `localhost`.
          zh-Hans: 请求被代理接管了，连 `localhost` 也走了代理。
        fix:
          en: Turn it off, or add the host to `NO_PROXY`.
          zh-Hans: 关闭代理，或把该地址加入 `NO_PROXY`。
        unless: {seen: [Internal Server Error]}
    labels: [network]
    examples:
      match:
        - 'urllib.error.HTTPError: HTTP Error 502: Bad Gateway'
      no_match:
        - HTTP/1.1 200 OK
      source: 'reproduced: Python 3.11.7'

  - id: network.api-key-missing
    match:
      - 'OpenAIError: (?:Missing credentials|The api_key client option must be set)|Did not find \w+_api_key, please add|No API key (?:provided|configured)|api_key not configured|Could not resolve authentication method|NoCredentialsError: Unable to locate credentials'
    explains: [python.validation]
    title:
      en: No API key was found
      zh-Hans: 没有找到 API 密钥
    causes:
      - text:
          en: The key is not set in the environment of this process, or the `.env` file was not loaded.
          zh-Hans: 当前进程的环境变量里没有设置密钥，或者 `.env` 文件没有被加载。
        fix:
          en: Set the variable or log in as the message says, in the terminal or container that runs the program.
          zh-Hans: 按报错的提示，在运行程序的终端或容器里设置变量或登录。
    labels: [network]
    examples:
      match:
        - 'openai.OpenAIError: Missing credentials. Please pass an `api_key`, `workload_identity`, `admin_api_key`, or set the `OPENAI_API_KEY` or `OPENAI_ADMIN_KEY` environment variable.'
      no_match:
        - 'export OPENAI_API_KEY=...'
      source: 'reproduced: openai 3.76.1'

  - id: network.http.cors
    match:
      - 'has been blocked by CORS policy|Cross-Origin Request Blocked: |is not allowed by Access-Control-Allow-Origin|No ''Access-Control-Allow-Origin'' header is present|已拦截跨源请求'
    explains: [node.fetch]
    title:
      en: The browser blocked a request to another origin (CORS)
      zh-Hans: 浏览器拦截了跨域请求（CORS）
    causes:
      - text:
          en: The page was opened as a local file, which may not load other files.
          zh-Hans: 页面是直接以本地文件方式打开的，不能再加载其他文件。
        fix:
          en: Serve the folder with a local web server.
          zh-Hans: 启动一个本地 Web 服务器来访问。
        when: {seen: ['from origin .null|at .file://']}
      - text:
          en: The server does not allow this page's origin, method or headers.
          zh-Hans: 服务端没有允许当前页面的来源、请求方法或请求头。
        fix:
          en: Add the exact origin to its CORS settings; if it is not yours, call it from your backend.
          zh-Hans: 把完整的来源地址加入服务端的 CORS 配置；如果是别人的服务，改由自己的后端转发。
      - text:
          en: The request failed or was redirected, and that response has no CORS headers.
          zh-Hans: 请求本身出错或被重定向了，而那个响应没有带 CORS 头。
        fix:
          en: Check its URL and status in the browser's Network tab.
          zh-Hans: 在浏览器的 Network 面板检查它的地址和状态码。
    labels: [network]
    examples:
      match:
        - "Access to XMLHttpRequest at 'https://api.coincap.io/v2/rates/dogecoin' from origin 'http://localhost:3000' has been blocked by CORS policy: No 'Access-Control-Allow-Origin' header is present on the requested resource."
      no_match:
        - 'Access-Control-Allow-Origin: *'
      source: 'report: https://github.com/mightomi/SemiAutomatic-Trader/issues/12'

  - id: network.edge-tts
    match:
      - '\b403, message=.*wss://speech\.platform\.bing\.com'
    title:
      en: Microsoft's speech service refused edge-tts
      zh-Hans: 微软的语音服务拒绝了 edge-tts 的请求
    causes:
      - text:
          en: Microsoft changes its checks from time to time, which locks out older edge-tts releases.
          zh-Hans: 微软会不定期更改校验方式，旧版 edge-tts 因此失效。
        fix:
          en: Upgrade `edge-tts`, even if the project pins it.
          zh-Hans: 升级 `edge-tts`，即使项目固定了它的版本。
    labels: [network]
    examples:
      match:
        - 'aiohttp.client_exceptions.WSServerHandshakeError: 403, message=''Invalid response status'', url=URL(''wss://speech.platform.bing.com/consumer/speech/synthesize/readaloud/edge/v1?TrustedClientToken=11&ConnectionId=11'')'
      no_match:
        - 'Connecting to wss://speech.platform.bing.com'
      source: 'report: https://github.com/Ikaros-521/AI-Vtuber/issues/1021'
