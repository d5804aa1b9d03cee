rules:
  - id: network.http.csp-eval
    match:
      - 'Refused to evaluate a string as JavaScript because ''unsafe-eval'''
    confidence: medium
    title:
      en: The page's Content Security Policy forbids `eval`
      zh-Hans: 页面的内容安全策略禁止 `eval`
    causes:
      - text:
          en: webpack's development build wraps each module in `eval`.
          zh-Hans: webpack 的开发构建会把每个模块包在 `eval` 里。
        fix:
          en: Set `devtool` to `source-map`, or build for production.
          zh-Hans: 把 `devtool` 设为 `source-map`，或使用生产构建。
        when: {seen: ['__webpack_require__|webpack-internal:|webpack\.config']}
      - text:
          en: A script builds code at run time with `eval` or `new Function`, as template compilers do. The stack's first frame names it.
          zh-Hans: 某个脚本在运行时用 `eval` 或 `new Function` 生成代码（模板编译器常见），调用栈第一帧就是它。
        fix:
          en: Use that library's precompiled or CSP build; allowing `'unsafe-eval'` also works, but weakens the policy.
          zh-Hans: 改用该库的预编译版或 CSP 版；放开 `'unsafe-eval'` 也可以，但会削弱安全策略。
    labels: [network]
    examples:
      match:
        - 'Uncaught EvalError: Refused to evaluate a string as JavaScript because ''unsafe-eval'' is not an allowed source of script in the following Content Security Policy directive: "script-src ''self''".'
      no_match:
        - 'script-src ''self'' ''unsafe-eval'''
      source: 'report: https://github.com/noovil/chrome-extension-manifestv3/issues/5'

  - id: network.http.mixed-content
    match:
      - 'Mixed Content: The page at .* was loaded over HTTPS, but .*request has been blocked'
    title:
      en: The browser blocked an HTTP request from an HTTPS page
      zh-Hans: 浏览器拦截了 HTTPS 页面发出的 HTTP 请求
    causes:
      - text:
          en: The app is behind a proxy that ends TLS, so it takes itself for plain HTTP and writes `http://` links.
          zh-Hans: 应用在终止 TLS 的反向代理后面，以为自己是 HTTP，于是生成了 `http://` 链接。
        fix:
          en: 'Send `X-Forwarded-Proto: https` from the proxy, and set the app''s public URL to `https://`.'
          zh-Hans: '让代理传递 `X-Forwarded-Proto: https`，并把应用的对外地址设为 `https://`。'
      - text:
          en: The API or WebSocket that the page calls is not served over TLS.
          zh-Hans: 页面调用的 API 或 WebSocket 没有启用 TLS。
        fix:
          en: Put it behind the proxy too, and use its `https://` or `wss://` address.
          zh-Hans: 把它也放到代理后面，并改用 `https://` 或 `wss://` 地址。
    labels: [network]
    examples:
      match:
        - 'Mixed Content: The page at ''https://ente.my-domain.com/'' was loaded over HTTPS, but requested an insecure resource ''http://panel.my-domain.com:8080/ping''. This request has been blocked; the content must be served over HTTPS.'
      no_match:
        - 'Mixed Content: The page at ''https://example.com/'' was loaded over HTTPS, but requested an insecure image. This content should also be served over HTTPS.'
      source: 'report: https://github.com/ente/ente/issues/5286'

  - id: network.youtube-bot-check
    match:
      - '\[youtube\S*\].*Sign in to confirm you.{1,2}re not a bot'
    title:
      en: YouTube refuses this address without a login
      zh-Hans: YouTube 拒绝了来自这个 IP 的未登录请求
    causes:
      - text:
          en: YouTube has flagged the IP address, as it does those of most servers and VPNs.
          zh-Hans: YouTube 标记了这个 IP，服务器和 VPN 的地址大多如此。
        fix:
          en: Update yt-dlp, then use a home connection or give it your browser's cookies.
          zh-Hans: 先更新 yt-dlp，再改用家庭网络，或给它提供浏览器的 cookies。
    labels: [network]
    examples:
      match:
        - 'ERROR: [youtube] juN_nnlzlh4: Sign in to confirm you’re not a bot. This helps protect our community. Learn more'
      no_match:
        - '[youtube] juN_nnlzlh4: Downloading webpage'
      source: 'report: https://github.com/deniscerri/ytdlnis/issues/540'
