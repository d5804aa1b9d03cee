rules:
  - id: network.certificate
    match:
      - 'CERTIFICATE_VERIFY_FAILED|certificate verify failed'
      - 'unable to get local issuer certificate|self.signed certificate in certificate chain|unable to verify the first certificate'
      - 'x509: certificate (?:signed by unknown authority|has expired|is valid for)'
      - 'PKIX path (?:building|validation) failed|Trust anchor for certification path not found'
      - 'SSL certificate problem:|server certificate verification failed|\bCERT_HAS_EXPIRED\b|DEPTH_ZERO_SELF_SIGNED_CERT|net::ERR_CERT_|invalid peer certificate:|The remote certificate is invalid'
      - 'x509: (?:cannot validate certificate for|certificate (?:is not valid for any|relies on legacy))|ERR_TLS_CERT_ALTNAME_INVALID|Hostname/IP does not match certificate|no alternative certificate subject name matches|Error: (?:self.signed certificate|certificate has expired)|cURL error 60: |curl: \(60\) '
    title:
      en: The server's TLS certificate could not be verified
      zh-Hans: 无法验证服务器的 TLS 证书
    causes:
      - text:
          en: The certificate is for another name than the one in the URL, such as an IP address.
          zh-Hans: 证书上的域名和访问的地址不一致，比如直接用了 IP。
        fix:
          en: Use the name in the certificate, and check the DNS and `hosts` file.
          zh-Hans: 改用证书上的域名访问，并检查 DNS 和 `hosts` 文件。
        when: {seen: ['certificate is valid for|any IP SANs|ALTNAME_INVALID|does not match certificate|no alternative certificate|(Hostname|IP address) mismatch|COMMON_NAME_INVALID']}
      - text:
          en: The server's certificate has expired, or this machine's clock is wrong.
          zh-Hans: 服务器证书已过期，或本机时间不对。
        fix:
          en: Check the date, and update the project in case the address changed.
          zh-Hans: 检查系统时间；地址可能已更换，请更新项目。
        when: {seen: [certificate has expired|CERT_HAS_EXPIRED]}
      - unless: {seen: ['self.signed|\b(behind|corporate|company|mitm)\b.*\b(proxy|firewall|network)\b']}
        text:
          en: This machine's CA certificates are missing or old.
          zh-Hans: 本机的 CA 根证书缺失或太旧。
        fix:
          en: Update `ca-certificates`, `certifi` or the JDK; for Python on macOS, run `Install Certificates.command`.
          zh-Hans: 更新 `ca-certificates`、`certifi` 或 JDK；macOS 上的 Python 请运行 `Install Certificates.command`。
      - text:
          en: A proxy, VPN or antivirus intercepts HTTPS, or the server's certificate is self-signed.
          zh-Hans: 代理、抓包工具或杀毒软件拦截了 HTTPS，或者服务器用的是自签名证书。
        fix:
          en: Try without the proxy, or trust its CA through `SSL_CERT_FILE`, `REQUESTS_CA_BUNDLE` or `NODE_EXTRA_CA_CERTS`.
          zh-Hans: 关闭代理再试，或通过 `SSL_CERT_FILE`、`REQUESTS_CA_BUNDLE`、`NODE_EXTRA_CA_CERTS` 信任它的 CA。
    labels: [network]
    examples:
      match:
        - 'urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate (_ssl.c:1006)>'
      no_match:
        - SSL certificate verify ok.
      source: 'reproduced: Python 3.11.7'

  - id: network.tls-handshake
    match:
      - 'WRONG_VERSION_NUMBER|SSL routines.*wrong version number|UNEXPECTED_EOF_WHILE_READING|EOF occurred in violation of protocol'
      - '(?:SSLV3|TLSV1)_ALERT_\w+|Received fatal alert: \w+|tls: (?:handshake failure|first record does not look)|server gave HTTP response to HTTPS client'
      - 'SSL_ERROR_SYSCALL|gnutls_handshake\(\) failed|Remote host (?:terminated the|closed connection during) handshake|net::ERR_SSL_|未能创建 ?SSL/TLS ?安全通道|Could not create SSL/TLS secure channel'
      - '基础连接已经关闭|The underlying connection was closed'
      - 'socket disconnected before secure TLS connection|\bwrite EPROTO\b|UNSAFE_LEGACY_RENEGOTIATION_DISABLED|remote error: tls: (?:protocol version|internal error|unrecognized name)|curl: \(35\) |The SSL connection could not be established'
    confidence: medium
    title:
      en: The TLS handshake failed
      zh-Hans: TLS 握手失败
    causes:
      - text:
          en: A proxy, VPN or firewall cuts the connection, or the proxy's address starts with `https://` and not `http://`.
          zh-Hans: 代理、VPN 或防火墙中断了连接，或者代理地址写成了 `https://` 而不是 `http://`。
        fix:
          en: Try without the proxy, or correct `HTTPS_PROXY`.
          zh-Hans: 关闭代理再试，或改正 `HTTPS_PROXY`。
      - text:
          en: The URL says `https://`, and that port speaks plain HTTP.
          zh-Hans: 地址写的是 `https://`，而该端口只提供 HTTP。
        fix:
          en: Check the scheme and the port.
          zh-Hans: 检查协议和端口。
      - text:
          en: The client and server share no TLS version.
          zh-Hans: 客户端和服务器支持的 TLS 版本不一致。
        fix:
          en: Update the runtime and its OpenSSL.
          zh-Hans: 升级运行环境和 OpenSSL。
    labels: [network]
    examples:
      match:
        - 'urllib.error.URLError: <urlopen error [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:1006)>'
      no_match:
        - SSL connection using TLSv1.3
      source: 'reproduced: Python 3.11.7'

  - id: network.proxy
    match:
      - '\bProxyError(?::|\()|(?:Cannot|Unable to) connect to proxy'
      - 'proxyconnect tcp:|ERR_PROXY_CONNECTION_FAILED|tunneling socket could not be established|Tunnel connection failed:|407 Proxy Authentication Required|Could not resolve proxy'
      - 'check_hostname requires server_hostname'
    explains: [network.refused, network.timeout, network.reset, network.dns, network.tls-handshake, network.request-failed, pip.no-distribution]
    title:
      en: The connection through a proxy failed
      zh-Hans: 通过代理连接失败
    causes:
      - text:
          en: A proxy is still set, and its program is not running or uses another port.
          zh-Hans: 系统或环境变量里还留着代理设置，但代理软件没开，或端口不对。
        fix:
          en: Start it, or turn off the system proxy and unset `HTTP_PROXY`, `HTTPS_PROXY` and `ALL_PROXY`.
          zh-Hans: 启动代理软件，或关闭系统代理并清除 `HTTP_PROXY`、`HTTPS_PROXY`、`ALL_PROXY`。
      - text:
          en: The proxy's address has the wrong scheme, or lacks its credentials.
          zh-Hans: 代理地址的协议写错了，或缺少认证信息。
        fix:
          en: Write it as `http://host:port`, for `HTTPS_PROXY` too.
          zh-Hans: 写成 `http://主机:端口`，`HTTPS_PROXY` 也一样。
    labels: [network]
    examples:
      match:
        - 'pip._vendor.requests.exceptions.ProxyError: HTTPSConnectionPool(host=''localhost'', port=44711): Max retries exceeded with url: / (Caused by ProxyError(''Cannot connect to proxy.'', NewConnectionError(''<pip._vendor.urllib3.connection.HTTPSConnection object at 0x7f16701954d0>: Failed to establish a new connection: [Errno 111] Connection refused'')))'
      no_match:
        - export HTTPS_PROXY=http://localhost:7890
      source: 'reproduced: Python 3.11.7'

  - id: network.socks
    match:
      - 'Missing dependencies for SOCKS support'
      - "Using SOCKS proxy, but the '?socksio'? package is not installed|Unknown scheme for proxy URL"
    title:
      en: The client cannot use the SOCKS proxy that is set
      zh-Hans: 客户端无法使用当前设置的 SOCKS 代理
    causes:
      - text:
          en: '`ALL_PROXY` or a similar variable names a SOCKS proxy, which needs an extra package and the `socks5://` scheme.'
          zh-Hans: '`ALL_PROXY` 等环境变量指向 SOCKS 代理，这需要额外的依赖，且协议要写成 `socks5://`。'
        fix:
          en: Unset it or use the proxy's HTTP port; to keep it, install `"requests[socks]"` or `"httpx[socks]"`.
          zh-Hans: 清除该变量或改用代理的 HTTP 端口；要继续使用就安装 `"requests[socks]"` 或 `"httpx[socks]"`。
    labels: [network]
    examples:
      match:
        - 'pip._vendor.requests.exceptions.InvalidSchema: Missing dependencies for SOCKS support.'
      no_match:
        - export ALL_PROXY=socks5://localhost:1080
      source: 'reproduced: Python 3.11.7'

  - id: network.dns
    match:
      - 'Name or service not known|Temporary failure in name resolution|nodename nor servname provided|getaddrinfo failed|No address associated with hostname'
      - 'getaddrinfo (?:ENOTFOUND|EAI_AGAIN)|UnknownHostException: ?\S|lookup \S+.*: no such host|Could not resolve host(?:name)?:? \S|ERR_NAME_NOT_RESOLVED|No such host is known|Temporary failure resolving'
      - '未知的名称或服务|域名解析(?:暂时失败|出现暂时性错误)|不知道这样的主机|無法識別這台主機'
      - 'failed to lookup address information|lookup \S+ on \S+ (?:server misbehaving|read udp)|php_network_getaddresses: getaddrinfo|未能解析此远程名称|The remote name could not be resolved|无法解析(?:域名|主机)[:'']'
    explains: [network.request-failed, pip.no-distribution]
    title:
      en: A host name could not be resolved
      zh-Hans: 域名解析失败
    causes:
      - text:
          en: The machine or container is offline, or its DNS is failing or blocks that name.
          zh-Hans: 机器或容器没有联网，或者 DNS 不可用、屏蔽了这个域名。
        fix:
          en: Try `nslookup` on the name from the same place, and check the DNS and proxy settings.
          zh-Hans: 在同一环境里用 `nslookup` 测试，并检查 DNS 和代理设置。
      - text:
          en: The host name in the config is wrong, or that service no longer exists.
          zh-Hans: 配置里的主机名写错了，或者该服务已经下线。
        fix:
          en: Check it for typos or a stray scheme or port, and update the project.
          zh-Hans: 检查是否拼错、是否多写了协议或端口，并更新项目。
    labels: [network]
    examples:
      match:
        - 'socket.gaierror: [Errno -2] Name or service not known'
      no_match:
        - socket.getaddrinfo(host, port)
      source: 'reproduced: Python 3.11.7'

  - id: network.refused
    match:
      - '(?:Errno \d+\]|connect:|Error\b.*|Exception\b.*|failed.*) Connection refused|Connection refused \(os error|Connect call failed \('
      - 'connect ECONNREFUSED|ERR_CONNECTION_REFUSED|\bConnectionRefusedError: ?\S|actively refused it|WinError 10061'
      - '由于目标计算机积极拒绝|目標電腦拒絕連線|Errno 111\] 拒绝连接'
      - 'The connection to the server \S+ was refused|Can''t connect to (?:local )?(?:MySQL )?server (?:on|through socket) ''|SQLSTATE\[HY000\] \[2002\] Connection refused|Failed to connect to (?:localhost|127\.0\.0\.1) port \d+|(?:connect: |port \d+: )拒绝连接'
    explains: [network.request-failed, network.reset]
    catch_all: true
    confidence: medium
    title:
      en: Nothing is listening at that address
      zh-Hans: 连接被拒绝，目标地址上没有服务在监听
    causes:
      - when: {seen: ['ECONNREFUSED (::1|\[::1\])']}
        text:
          en: '`localhost` resolved to the IPv6 address `::1`, as it does from Node.js 17, and the server may listen on IPv4 only.'
          zh-Hans: '`localhost` 被解析成了 IPv6 地址 `::1`（Node.js 17 起会这样），而服务可能只监听 IPv4。'
        fix:
          en: Use `127.0.0.1` in place of `localhost`.
          zh-Hans: 把 `localhost` 换成 `127.0.0.1`。
      - text:
          en: Inside a container, `localhost` is the container itself.
          zh-Hans: 在容器里，`localhost` 指的是容器自己。
        fix:
          en: Use the service's name or `host.docker.internal`.
          zh-Hans: 改用服务名或 `host.docker.internal`。
        when: {container: [docker, kubernetes], seen: [localhost|127\.0\.0\.1]}
      - text:
          en: 'The server is not running: it was never started, is still starting or has crashed.'
          zh-Hans: 服务没有运行：没启动、还在启动中，或者已经崩溃。
        fix:
          en: Start it, and read its own log.
          zh-Hans: 启动服务，并查看它自己的日志。
      - text:
          en: The host or port in the config is wrong.
          zh-Hans: 配置里的地址或端口不对。
        fix:
          en: Compare them with the address that the server listens on.
          zh-Hans: 和服务实际监听的地址对比。
      - &stale-proxy
        when: {seen: ['\b(https?_proxy|all_proxy|vpn|clash|v2ray)\b|(系统|开了?|挂了?)代理|梯子|:(7890|7897|1080|10809)\b']}
        text:
          en: A system proxy or VPN is on and breaks the connection.
          zh-Hans: 开着的系统代理或 VPN 干扰了连接。
        fix:
          en: Turn it off, or correct `HTTP_PROXY` and `HTTPS_PROXY`.
          zh-Hans: 关闭代理，或改正 `HTTP_PROXY` 和 `HTTPS_PROXY`。
    labels: [network]
    examples:
      match:
        - 'urllib.error.URLError: <urlopen error [Errno 111] Connection refused>'
      no_match:
        - 'except ConnectionRefusedError:'
      source: 'reproduced: Python 3.11.7'

  - id: network.timeout
    match:
      - '\bRead timed out|\b(?:Connect|Read)Timeout(?:Error)?(?::|\(|$)|Connection to \S+ timed out|(?:Errno \d+\]|Exception:|connect:|failed:) (?:Connect(?:ion)?|Operation) timed out|urlopen error timed out|The (?:read|handshake) operation timed out|socket\.timeout: '
      - '(?:connect|read) ETIMEDOUT|ESOCKETTIMEDOUT|ERR_(?:CONNECTION_)?TIMED_OUT|(?:dial|read) tcp .*i/o timeout|TLS handshake timeout|Client\.Timeout exceeded|SocketTimeoutException|APITimeoutError: |curl: \(28\)|Failed to connect to \S+ port \d+.*time'
      - 'WinError 10060|did not properly respond after a period of time|由于连接方在一段时间后没有正确答复|連線對象有一段時間並未正確回應'
      - '(?:Errno \d+\]|connect:|Exception:) (?:Network is unreachable|No route to host|网络不可达)|connect E(?:NET|HOST)UNREACH'
      - 'Failed to connect to \S+ port 443(?: after \d+ ms)?(?:$|: Couldn)|(?:: |= )context deadline exceeded'
      - 'Error: timeout of \d+ms exceeded|UND_ERR_(?:CONNECT|HEADERS|BODY)_TIMEOUT|Navigation timeout of \d+ ms exceeded|page\.goto: Timeout \d+ms|cURL error 28: |Net::(?:Open|Read)Timeout(?::|\))|HttpClient\.Timeout of \d+ seconds|(?:failed|connect|失败): ?连接超时'
    explains: [network.request-failed, pip.no-distribution, python.timeout]
    catch_all: true
    confidence: medium
    title:
      en: The server did not answer in time, or cannot be reached
      zh-Hans: 连接超时，或无法访问服务器
    causes:
      - &blocked-network
        when: {seen: ['port[ =]443|:443\b|HTTPSConnectionPool|urlopen|TLS handshake|downloading|(to|n''t|not) download|下载|(pip|npm|yarn) install|git clone|APITimeoutError|is unreachable|ENETUNREACH|10060|ERR_CONNECTION_TIMED']}
        unless: {seen: ['(host=''|//|tcp |ETIMEDOUT )(localhost|127\.0\.0\.1)']}
        text:
          en: A firewall, proxy or regional block is in the way.
          zh-Hans: 网络不通：被防火墙拦截、代理有问题，或该地址在当前地区无法访问。
        fix:
          en: Try the URL with `curl` on the same machine; set `HTTPS_PROXY` if you need a proxy, or download the file by hand.
          zh-Hans: 在同一台机器上用 `curl` 测试；需要代理就设置 `HTTPS_PROXY`，或者手动下载文件。
      - when: {seen: ['Read timed out|ReadTimeout|ESOCKETTIMEDOUT|timeout of \d+ ?ms exceeded|awaiting headers']}
        text:
          en: The server or the connection is slow or overloaded.
          zh-Hans: 服务器繁忙或网速太慢。
        fix:
          en: Try again later, or raise the timeout.
          zh-Hans: 稍后重试，或调大超时时间。
      - when: {seen: ['No route to host|EHOSTUNREACH|(connect ETIMEDOUT|dial tcp) (10|172|192\.168)\.']}
        text:
          en: The address or port is wrong, or the service is down.
          zh-Hans: 地址或端口不对，或者服务已停止。
        fix:
          en: Check the configured URL.
          zh-Hans: 检查配置里的地址。
    labels: [network]
    examples:
      match:
        - 'pip._vendor.requests.exceptions.ReadTimeout: HTTPConnectionPool(host=''localhost'', port=55599): Read timed out. (read timeout=0.1)'
      no_match:
        - requests.get(url, timeout=10)
      source: 'reproduced: Python 3.11.7'

  - id: network.reset
    match:
      - 'Connection reset by peer|\bConnection(?:Reset|Aborted)Error(?:: |\(\d)|Remote end closed connection without response|Server disconnected without sending|ServerDisconnectedError: |IncompleteRead\(\d|peer closed connection without sending complete'
      - "(?:read|write|code:?) '?ECONNRESET|Error: socket hang up|SocketException: Connection reset|ERR_CONNECTION_(?:RESET|CLOSED)|Connection was reset|forcibly closed by the remote host"
      - '远程主机强迫关闭了一个现有的连接|遠端主機已強制關閉|连接被对方重[设置]'
      - '(?:IO|Socket)Exception: Broken pipe|write: broken pipe|desc = transport is closing'
      - 'SocketError: other side closed|curl: \((?:18|52|56)\) |stream error: stream ID \d+; \w|websocket: close 1006'
    explains: [network.request-failed]
    catch_all: true
    confidence: medium
    title:
      en: The other side closed the connection
      zh-Hans: 连接被对方断开
    causes:
      - text:
          en: A proxy, firewall or unstable network cut the connection.
          zh-Hans: 代理、防火墙或不稳定的网络中断了连接。
        fix:
          en: Try again, with the proxy switched or on another network.
          zh-Hans: 开关代理或换个网络后重试。
      - text:
          en: The server crashed, restarted or dropped the client for too many or too large requests.
          zh-Hans: 服务端崩溃、重启了，或者因为请求太频繁、太大而断开了连接。
        fix:
          en: Read the server's log, and send fewer requests at once.
          zh-Hans: 查看服务端日志，并降低并发。
    labels: [network]
    examples:
      match:
        - 'pip._vendor.requests.exceptions.ConnectionError: (''Connection aborted.'', RemoteDisconnected(''Remote end closed connection without response''))'
      no_match:
        - 'except ConnectionResetError:'
      source: 'reproduced: Python 3.11.7'

  - id: network.port-in-use
    match:
      - '(?:Errno \d+\]|bind.*|Exception:|Error:|listen.*) Address already in use|Address already in use \(os error|(?:listen|bind|code:) .?EADDRINUSE'
      - 'Only one usage of each socket address|WinError 10048|port is already allocated|Port \d+ (?:is|was) already in use|Cannot find empty port in range'
      - '通常每个套接字地址.*只允许使用一次|一次只能用一個通訊端位址|地址已在使用|地址已被使用'
      - '以一种访问权限不允许的方式|access a socket in a way forbidden by its access permissions'
      - 'listen EACCES: permission denied \S+:\d\d\d\d|ports are not available: |failed to bind host port .*already in use|kind: AddrInUse'
    title:
      en: The port is already in use
      zh-Hans: 端口已被占用
    causes:
      - text:
          en: Windows has reserved the port, usually for Hyper-V or WSL.
          zh-Hans: 端口被 Windows 保留了，通常是 Hyper-V 或 WSL 占用的。
        fix:
          en: Choose one outside the ranges in `netsh int ipv4 show excludedportrange protocol=tcp`.
          zh-Hans: 用 `netsh int ipv4 show excludedportrange protocol=tcp` 查看保留范围，换一个范围之外的端口。
        when: {seen: ['以一种访问权限不允许|forbidden by its access permissions|listen EACCES']}
      - text:
          en: An earlier instance, or another program, is still listening on that port.
          zh-Hans: 之前启动的实例或其他程序还占着这个端口。
        fix:
          en: Choose another port, or find the process with `lsof -i :PORT` (`netstat -ano` on Windows) and close it.
          zh-Hans: 换一个端口，或用 `lsof -i :端口`（Windows 用 `netstat -ano`）找到进程并关闭。
    labels: [network]
    examples:
      match:
        - 'OSError: [Errno 98] Address already in use'
      no_match:
        - 'if err.errno == errno.EADDRINUSE:'
      source: 'reproduced: Python 3.11.7'

  - id: network.request-failed
    match:
      - 'Max retries exceeded with url|\bAPIConnectionError: |httpx\.ConnectError|ClientConnectorError: |requests\.exceptions\.ConnectionError: |URLError: <urlopen error|CondaHTTPError: HTTP 000'
    role: symptom
    confidence: medium
    title:
      en: A network request failed
      zh-Hans: 网络请求失败
    causes:
      - *blocked-network
      - text:
          en: The URL in the config is wrong, or that server is not running.
          zh-Hans: 配置里的地址不对，或者对应的服务没有启动。
        fix:
          en: Check the base URL and port.
          zh-Hans: 检查 base URL 和端口。
      - *stale-proxy
    labels: [network]
    examples:
      match:
        - 'urllib.error.URLError: <urlopen error no host given>'
      no_match:
        - 'except requests.exceptions.ConnectionError:'
      source: 'reproduced: Python 3.11.7'

  - id: network.database-login
    match:
      - 'Access denied for user ''[^'']*''@|password authentication failed for user|NOAUTH Authentication required|WRONGPASS invalid username|Login failed for user '''
      - 'MongoServerError: (?:Authentication failed|bad auth)'
    ignore: ['SQL\w*Exception']
    title:
      en: The database refused the login
      zh-Hans: 数据库拒绝了登录
    causes:
      - text:
          en: The user name or password in the config is wrong, or was not read at all.
          zh-Hans: 配置里的用户名或密码不对，或者配置根本没有被读到。
        fix:
          en: Log in with the same values in the database's own client, and check which config file is in use.
          zh-Hans: 用数据库自带的客户端以同样的账号登录试试，并确认实际加载的是哪个配置文件。
      - text:
          en: The database's volume keeps the password from its first start, and ignores later changes to the environment.
          zh-Hans: 数据库的数据卷保留着首次启动时的密码，之后再改环境变量不会生效。
        fix:
          en: Use the first password, or change it inside the database.
          zh-Hans: 使用最初的密码，或在数据库里修改密码。
        when: {seen: ['docker|compose|容器']}
      - text:
          en: That user may not connect from this host, or the client is too old for the server's authentication method.
          zh-Hans: 该用户不允许从这台主机连接，或者客户端太旧，不支持服务端的认证方式。
        fix:
          en: Check the user's grants, and update the client library.
          zh-Hans: 检查用户的授权，并升级客户端库。
    labels: [network]
    examples:
      match:
        - 'pymysql.err.OperationalError: (1045, "Access denied for user ''root''@''localhost'' (using password: YES)")'
      no_match:
        - 'connection authorized: user=app database=app'
      source: 'report: https://github.com/AdamGagorik/ffxiahbot/issues/48'

  - id: network.address-not-available
    match:
      - '(?:bind\b.*|Errno (?:99|49)\] |BindException: )(?:Cannot|Can''t) assign requested address|listen EADDRNOTAVAIL|listen EAFNOSUPPORT|socket\(\) \[::\]:\d+ failed \(97'
      - 'requested address is not valid in its context|在其上下文中,该请求的地址无效'
    explains: [network.request-failed]
    confidence: medium
    title:
      en: This machine cannot use that network address
      zh-Hans: 本机无法使用这个网络地址
    causes:
      - text:
          en: The address to listen on is not one of this machine's, such as a cloud server's public IP, or the host's IP in a container.
          zh-Hans: 要监听的地址不属于本机网卡，比如云服务器的公网 IP，或者在容器里用了宿主机的 IP。
        fix:
          en: Use one from `ip addr` or `ipconfig`, or `127.0.0.1` for local use.
          zh-Hans: 改用 `ip addr` 或 `ipconfig` 列出的地址；只在本机使用就写 `127.0.0.1`。
      - text:
          en: It is an IPv6 address, as `localhost` can be, and IPv6 is off.
          zh-Hans: 这是 IPv6 地址（`localhost` 也可能解析成 IPv6），而系统没有启用 IPv6。
        fix:
          en: Write an IPv4 address; in a container, reach other services by their names.
          zh-Hans: 改写成 IPv4 地址；容器里访问其他服务要用服务名。
    labels: [network]
    examples:
      match:
        - '1525399664652004292 [Error] Listen failed:listen tcp 10.0.0.27:1902: bind: cannot assign requested address'
      no_match:
        - 'Listening on 0.0.0.0:8080'
      source: 'report: https://github.com/linclin/gopub/issues/9'
