rules:
  - id: network.upstream
    match:
      - 'host not found in upstream "(?P<host>[\w.-]+)'
    title:
      en: nginx cannot resolve `{host}`
      zh-Hans: nginx 无法解析 `{host}`
    causes:
      - text:
          en: The container of that name is not running; often it exited first, with an error of its own.
          zh-Hans: 叫这个名字的容器没有在运行，往往是它自己先出错退出了。
        fix:
          en: Check `docker compose ps -a`, and read that service's log.
          zh-Hans: 查看 `docker compose ps -a`，并阅读该服务的日志。
      - text:
          en: The service was renamed, or is not on the same network as nginx.
          zh-Hans: 该服务改过名，或者与 nginx 不在同一个网络里。
        fix:
          en: Make the name in nginx's configuration match the Compose file.
          zh-Hans: 让 nginx 配置里的名字与 Compose 文件一致。
    labels: [network]
    examples:
      match:
        - 'nginx: [emerg] host not found in upstream "php" in /etc/nginx/conf.d/default.conf:16'
      no_match:
        - upstream php { server php:9000; }
      source: 'report: https://github.com/aschmelyun/docker-compose-laravel/issues/50'

  - id: network.untrusted-origin
    match:
      - '(?:Origin|Referer) checking failed - \S+ does not match any trusted origins|CSRF verification failed\. Request aborted'
    explains: [network.http.forbidden]
    title:
      en: The server does not trust the address that you use
      zh-Hans: 服务器不信任你访问它时用的地址
    causes:
      - when: {seen: ['checking failed - null']}
        text:
          en: 'A `Referrer-Policy: no-referrer` header, usually from the reverse proxy, makes the browser hide the origin.'
          zh-Hans: '`Referrer-Policy: no-referrer` 响应头（通常是反向代理加的）让浏览器隐藏了来源。'
        fix:
          en: Set that header to `same-origin`.
          zh-Hans: 把这个响应头改成 `same-origin`。
      - unless: {seen: ['checking failed - null']}
        text:
          en: The address in the browser is not the one that the app is configured for, as behind a reverse proxy.
          zh-Hans: 浏览器里的地址与应用配置的地址不一致，常见于使用反向代理时。
        fix:
          en: Put it, with its scheme and port, in the app's URL setting or `CSRF_TRUSTED_ORIGINS`, and have the proxy pass `Host` and `X-Forwarded-Proto`.
          zh-Hans: 把它连同协议和端口写进应用的 URL 配置或 `CSRF_TRUSTED_ORIGINS`，并让代理转发 `Host` 和 `X-Forwarded-Proto`。
    labels: [network]
    examples:
      match:
        - 'Forbidden (Origin checking failed - https://mydomain.example.com does not match any trusted origins.): /import/'
      no_match:
        - Add CSRF_TRUSTED_ORIGINS to the settings.
      source: 'report: https://github.com/djdembeck/bragibooks/issues/81'
