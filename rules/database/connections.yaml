rules:
  - id: database.unreachable
    match:
      - 'Can''t connect to (?:local )?(?:MySQL server on|(?:MySQL )?server through socket) ''|\b200[23]\b.*Can''t connect to server on ''|SQLSTATE\[HY000\] \[2002\]'
      - 'connection to server (?:at "\S+".* port \d+|on socket "\S+") failed: (?:Connection refused|No such file|Connection timed out|timeout expired)|could not connect to server: (?:Connection refused|No such file)|Can''t reach database server at '''
      - 'Could not connect to Redis at \S+: |redis\.exceptions\.ConnectionError: Error \d+ connecting to|(?:RedisConnection(?:Failure)?|JedisConnection)Exception: (?:Unable to connect|Cannot get Jedis|Could not get a resource|Failed to connect|It was not possible to connect)'
      - '(?:Mongo(?:ose)?ServerSelection|ServerSelectionTimeout)Error: |MongoNetworkError: (?:failed to connect|connect E)|MongoSocketOpenException: |instance-specific error occurred while establishing a connection|与 SQL Server 建立连接时出现与网络相关'
    ignore:
      - 'certificate|\bSSL\b|\bTLS|ENOTFOUND|EAI_AGAIN|getaddrinfo|Name or service not known|name resolution'
    explains: [network.refused, network.timeout, system.file-not-found]
    title:
      en: The database server cannot be reached
      zh-Hans: 连不上数据库服务
    causes:
      - text:
          en: The server is not running, has crashed, or was not ready yet.
          zh-Hans: 数据库服务没有启动、已经崩溃，或还没有就绪。
        fix:
          en: Start it and read its own log; start the program only once it accepts connections.
          zh-Hans: 启动数据库并查看它自己的日志，等它就绪后再启动程序。
      - text:
          en: The host, port or socket is wrong. In a container, `localhost` is the container itself.
          zh-Hans: 配置的地址、端口或 socket 不对；容器里的 `localhost` 指的是容器自己。
        fix:
          en: Check the connection settings; with Docker Compose, use the service's name as the host.
          zh-Hans: 检查连接配置；使用 Docker Compose 时，地址要填服务名。
      - text:
          en: The server listens on another address, or a firewall or IP allow list blocks it.
          zh-Hans: 数据库监听的是别的地址，或被防火墙、IP 白名单拦住了。
        fix:
          en: Try the database's own client from the same machine, with `127.0.0.1` in place of `localhost`.
          zh-Hans: 在同一台机器上用数据库客户端试试，并把 `localhost` 换成 `127.0.0.1`。
    labels: [network]
    examples:
      match:
        - 'psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: No such file or directory'
        - 'pymysql.err.OperationalError: (2003, "Can''t connect to MySQL server on ''db'' ([Errno 111] Connection refused)")'
        - 'redis.exceptions.ConnectionError: Error 111 connecting to localhost:6379. Connection refused.'
        - 'MongooseServerSelectionError: connect ECONNREFUSED ::1:27017'
      no_match:
        - 'Show a hint when we can''t connect to MySQL server'
      source: 'reproduced: PostgreSQL 15.18'

  - id: database.not-created
    match:
      - '(?:FATAL|error|\b3D000|\b28000):? (?:database|role) "\S+" does not exist|(?:致命错误|错误): ?(?:数据库|角色) ?"\S+" ?不存在'
      - '(?:1049|Error|Exception)\b.*Unknown database ''|Cannot open database "\S+" requested by the login'
    title:
      en: The database or its user does not exist
      zh-Hans: 数据库或数据库用户不存在
    causes:
      - text:
          en: It was never created, or the connection settings name another one.
          zh-Hans: 还没有创建，或连接配置里写的是别的名字。
        fix:
          en: Create it as the setup guide says, and check the name in the configuration.
          zh-Hans: 按安装文档创建，并核对配置里的名字。
      - text:
          en: A Docker image creates it only on the first start, with an empty volume.
          zh-Hans: Docker 镜像只在数据卷为空的首次启动时创建它。
        fix:
          en: Use the names from the first start, or create the new ones by hand.
          zh-Hans: 沿用首次启动时的名字，或手动创建。
      - text:
          en: No name was given, so the client or a health check used the system user's.
          zh-Hans: 没有指定名字，客户端或健康检查就用了系统用户名。
        fix:
          en: Pass `-U` and `-d`, also to `pg_isready`.
          zh-Hans: 加上 `-U` 和 `-d` 参数，`pg_isready` 也一样。
        when: {seen: ['(role|database) "root"']}
    labels: []
    examples:
      match:
        - 'psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: FATAL:  database "app" does not exist'
        - 'java.sql.SQLSyntaxErrorException: Unknown database ''app'''
      no_match:
        - 'Create the database if it does not exist'
      source: 'reproduced: PostgreSQL 15.18'

  - id: database.auth-method
    match:
      - 'Client does not support authentication protocol requested|Authentication plugin ''\w+'' (?:cannot be loaded|is not supported)|Unable to load authentication plugin ''|authentication method unknown to the client|Plugin ''?mysql_native_password''? is not loaded|unknown variable ''default.authentication.plugin|''cryptography'' package is required for sha256_password'
      - 'SCRAM authentication requires libpq version|The authentication type 10 is not supported|Unsupported OP_QUERY command|reports (?:maximum )?wire version \d+, but this version of'
    title:
      en: The database client and server versions do not fit
      zh-Hans: 数据库客户端与服务端的版本不匹配
    causes:
      - text:
          en: MySQL 8.4 turns `mysql_native_password` off, and MySQL 9 no longer has it.
          zh-Hans: MySQL 8.4 默认关闭了 `mysql_native_password`，MySQL 9 已将其移除。
        fix:
          en: Drop the old option and move the user to `caching_sha2_password`, or use the MySQL version that the project names.
          zh-Hans: 去掉旧参数并让用户改用 `caching_sha2_password`，或使用项目指定的 MySQL 版本。
        when: {seen: ['password.? is not loaded|unknown variable']}
      - text:
          en: PyMySQL needs `cryptography` to log in to MySQL 8.
          zh-Hans: PyMySQL 登录 MySQL 8 需要 `cryptography`。
        fix:
          en: Run `pip install cryptography`.
          zh-Hans: 运行 `pip install cryptography`。
        when: {seen: ['cryptography. package is required']}
      - text:
          en: The driver and the server are too far apart in age to share a login method or protocol.
          zh-Hans: 驱动和服务端的版本相差太大，认证方式或协议对不上。
        fix:
          en: Upgrade the older one (for Node.js and MySQL 8, use `mysql2`), or use the server version that the project names.
          zh-Hans: 升级较旧的一方（Node.js 连 MySQL 8 请用 `mysql2`），或使用项目指定的数据库版本。
    labels: []
    examples:
      match:
        - 'ERROR 1524 (HY000) at line 1: Plugin ''mysql_native_password'' is not loaded'
        - 'Error: ER_NOT_SUPPORTED_AUTH_MODE: Client does not support authentication protocol requested by server; consider upgrading MySQL client'
      no_match:
        - 'ALTER USER app IDENTIFIED WITH mysql_native_password;'
      source: 'reproduced: MySQL 9.6.0'

  - id: database.privilege
    match:
      - '(?:ERROR|InsufficientPrivilege\)?|42501|\bpq): permission denied (?:for (?:schema|table|relation|database|sequence) \S|to create (?:extension|database|role))|ERROR: must be owner of \w+ \S'
      - 'no pg_hba\.conf entry for host "|(?:Peer|Ident) authentication failed for user "|Host ''\S+'' is not allowed to connect to this (?:MySQL|MariaDB)|command denied to user ''|you need \(at least one of\) the \w+.* privilege|not authorized on \S+ to execute command'
    explains: [system.permission-denied]
    title:
      en: The database does not allow this user to do that
      zh-Hans: 数据库用户没有相应的权限
    causes:
      - text:
          en: Since PostgreSQL 15, only a database's owner may create tables in `public`.
          zh-Hans: 从 PostgreSQL 15 起，只有数据库的属主才能在 `public` 里建表。
        fix:
          en: Make the user its owner, or run `GRANT CREATE ON SCHEMA public TO <user>` in that database.
          zh-Hans: 把该用户设为属主，或在该库里执行 `GRANT CREATE ON SCHEMA public TO <用户>`。
        when: {seen: ['for schema public']}
      - text:
          en: The server has no rule that admits this user from this host, or it requires TLS.
          zh-Hans: 服务端不允许该用户从这台主机连接，或要求使用 TLS。
        fix:
          en: Turn on TLS in the client, or allow that address in `pg_hba.conf` or the MySQL account.
          zh-Hans: 在客户端开启 TLS，或在 `pg_hba.conf`、MySQL 账号里放行该地址。
        when: {seen: ['pg_hba\.conf entry|not allowed to connect']}
      - text:
          en: A local connection logs in as the system user, not by password.
          zh-Hans: 本地连接按系统用户认证，而不是用密码。
        fix:
          en: Connect with `-h 127.0.0.1`, and check the method in `pg_hba.conf`.
          zh-Hans: 加上 `-h 127.0.0.1` 连接，并检查 `pg_hba.conf` 里的认证方式。
        when: {seen: ['(Peer|Ident) authentication']}
      - text:
          en: The user lacks a privilege, or another user created or restored the tables.
          zh-Hans: 该用户缺少权限，或这些表是由别的用户创建、恢复的。
        fix:
          en: As the database's administrator, grant the privilege that the message names.
          zh-Hans: 用数据库管理员账号授予报错里提到的权限。
        unless: {seen: ['pg_hba\.conf entry|not allowed to connect|(Peer|Ident) authentication']}
    labels: []
    examples:
      match:
        - 'ERROR:  permission denied for schema public'
        - 'FATAL:  no pg_hba.conf entry for host "192.0.2.1", user "app", database "app", no encryption'
      no_match:
        - 'mkdir: cannot create directory ''/data'': Permission denied'
      source: 'reproduced: PostgreSQL 15.18'

  - id: database.too-many-connections
    match:
      - 'sorry, too many clients already|remaining connection slots are reserved|(?:\b1040\b|ER_CON_COUNT_ERROR|SQL\w*Exception).*Too many connections|ERR max number of clients reached|has exceeded the ''max_user_connections'''
      - 'QueuePool limit of size \d+ overflow \d+ reached|Timed out fetching a new connection from the connection pool|Timeout acquiring a connection\. The pool|prior to obtaining a connection from the pool'
    title:
      en: No database connection is free
      zh-Hans: 数据库连接已用完
    causes:
      - text:
          en: Connections leak, or slow queries hold them.
          zh-Hans: 连接没有释放，或被慢查询占着。
        fix:
          en: See what holds them (`pg_stat_activity`, `SHOW PROCESSLIST`), and close each after use.
          zh-Hans: 用 `pg_stat_activity` 或 `SHOW PROCESSLIST` 查看占用情况，用完后及时关闭。
      - text:
          en: The pool size and the server's limit do not suit the number of workers.
          zh-Hans: 连接池大小、服务端上限与并发数不匹配。
        fix:
          en: Use fewer workers, or adjust the pool size and `max_connections`.
          zh-Hans: 减少并发，或调整连接池大小和 `max_connections`。
    labels: []
    examples:
      match:
        - 'psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: FATAL:  sorry, too many clients already'
      no_match:
        - 'The crawler opens too many connections'
      source: 'reproduced: PostgreSQL 15.18'

  - id: database.connection-lost
    match:
      - 'Got a packet bigger than ''max_allowed_packet''|Packet for query is too large|(?:MySQL|\b2006\b.*) server has gone away|Lost connection to (?:MySQL )?server during query|Connection lost: The server closed the connection'
      - '(?:Error\)?|FATAL): (?:server closed the connection unexpectedly|terminating connection due to administrator command|SSL connection has been closed unexpectedly)'
    confidence: medium
    title:
      en: The database closed the connection
      zh-Hans: 数据库断开了连接
    causes:
      - text:
          en: The connection sat idle until the server or a proxy timed it out.
          zh-Hans: 连接空闲太久，被服务端或代理超时断开。
        fix:
          en: Have the pool test connections before use, or recycle them sooner than `wait_timeout`.
          zh-Hans: 让连接池在使用前检测连接，或在 `wait_timeout` 之前回收。
        unless: {seen: ['packet bigger than|query is too large']}
      - text:
          en: The server restarted or crashed, often for lack of memory.
          zh-Hans: 数据库重启或崩溃了，常见原因是内存不足。
        fix:
          en: Read the server's log for that moment.
          zh-Hans: 查看数据库在那个时间的日志。
        unless: {seen: ['packet bigger than|query is too large']}
      - text:
          en: One statement is larger than MySQL accepts.
          zh-Hans: 单条语句超过了 MySQL 允许的大小。
        fix:
          en: Raise `max_allowed_packet`, or write in smaller batches.
          zh-Hans: 调大 `max_allowed_packet`，或分批写入。
        unless: {seen: ['psycopg|postgres']}
    labels: []
    examples:
      match:
        - 'ERROR 1153 (08S01) at line 1: Got a packet bigger than ''max_allowed_packet'' bytes'
        - 'ERROR 2006 (HY000): MySQL server has gone away'
      no_match:
        - 'max_allowed_packet=64M'
      source: 'reproduced: MySQL 9.6.0'

  - id: database.redis.no-password
    match:
      - 'ERR Client sent AUTH, but no password is set'
    title:
      en: The client sent a password to a Redis that has none
      zh-Hans: 客户端发送了密码，而 Redis 没有设置密码
    causes:
      - text:
          en: The app's config has a Redis password, perhaps the sample's or an empty one.
          zh-Hans: 应用配置里带了 Redis 密码，可能是示例值或空值。
        fix:
          en: Remove that line altogether, or set the same `requirepass` in Redis.
          zh-Hans: 把这一行整个删掉，或在 Redis 里设置相同的 `requirepass`。
      - text:
          en: Redis was started without its config file, so `requirepass` was not read.
          zh-Hans: 启动 Redis 时没有指定配置文件，`requirepass` 没有生效。
        fix:
          en: Pass the file's path to `redis-server`.
          zh-Hans: 启动 `redis-server` 时带上配置文件的路径。
    examples:
      match:
        - 'io.lettuce.core.RedisCommandExecutionException: ERR Client sent AUTH, but no password is set'
      no_match:
        - 'No password is set by default.'
      source: 'report: https://github.com/baidu/brcc/issues/29'
