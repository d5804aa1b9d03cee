rules:
  - id: database.data-version
    match:
      - 'database files are incompatible with server|data directory was initialized by PostgreSQL version|Can''t handle RDB format version \d|Invalid MySQL server (?:downgrade|upgrade): |Unsupported redo log format|(?:Invalid|Wrong mongod version.*) featureCompatibilityVersion|This version of MongoDB is too recent to start up'
    title:
      en: The data was written by another version of the database
      zh-Hans: 数据文件来自其他版本的数据库
    causes:
      - text:
          en: The server's major version changed, often through a Docker tag such as `latest`, and the data was not upgraded.
          zh-Hans: 数据库的大版本变了（常因 Docker 用了 `latest` 之类的标签），而数据没有随之升级。
        fix:
          en: Keep the data, and pin the previous version. To upgrade, dump with the old version and restore into the new one.
          zh-Hans: 保留数据，先固定回原来的版本；要升级的话，用旧版本导出，再导入新版本。
    labels: []
    examples:
      match:
        - |
          FATAL:  database files are incompatible with server
          DETAIL:  The data directory was initialized by PostgreSQL version 13, which is not compatible with this version 15.18 (Debian 15.18-0+deb12u1).
      no_match:
        - 'PostgreSQL Database directory appears to contain a database; Skipping initialization'
      source: 'reproduced: PostgreSQL 15.18'

  - id: database.data-folder
    match:
      - 'could not locate a valid checkpoint record|invalid page in block \d+ of relation|Database page corruption on disk|Table ''\S+'' is marked as crashed|Bad file format reading the append only file'
      - 'data directory "[^"]+" has (?:wrong ownership|invalid permissions|group or world access)|initdb: .*could not change permissions of directory'
      - 'directory "[^"]+" (?:exists but is not empty|is not a database cluster directory)|--initialize specified but the data directory has files'
      - 'lock file "postmaster\.pid" already exists|Unable to lock \./ibdata1|Unable to lock the lock file: \S*mongod\.lock'
    explains: [native.abort, system.permission-denied]
    title:
      en: The database cannot use its data folder
      zh-Hans: 数据库无法使用它的数据目录
    causes:
      - text:
          en: Its files are damaged, often by a power cut, a full disk or a copy made while it ran.
          zh-Hans: 数据文件损坏了，常见于断电、磁盘写满或在运行时复制。
        fix:
          en: Stop it and copy the folder first, then restore a backup.
          zh-Hans: 先停止数据库并复制整个目录，再从备份恢复。
        when: {seen: ['valid checkpoint|invalid page|page corruption|as crashed|Bad file format']}
      - text:
          en: The folder has the wrong owner or mode, or is on a Windows or network drive that cannot keep them.
          zh-Hans: 目录的属主或权限不对，或位于不支持权限的 Windows 盘、网络盘上。
        fix:
          en: Give it to the database's user with mode `700`, or use a named Docker volume.
          zh-Hans: 把属主改为数据库用户、权限设为 `700`，或改用 Docker 命名卷。
        when: {seen: ['wrong ownership|invalid permissions|world access|change permissions']}
      - text:
          en: The folder holds other files or a half-finished setup, or the wrong folder is mounted.
          zh-Hans: 目录里有别的文件或未完成的初始化，也可能挂载错了目录。
        fix:
          en: Check the mount; for a new database, use an empty subfolder.
          zh-Hans: 检查挂载；新建数据库请使用空的子目录。
        when: {seen: ['is not empty|cluster directory|directory has files']}
      - text:
          en: Another server is still running on the same folder.
          zh-Hans: 另一个数据库进程还在使用同一个目录。
        fix:
          en: Stop that process or container first.
          zh-Hans: 先停止那个进程或容器。
        when: {seen: ['postmaster\.pid|Unable to lock']}
    labels: []
    examples:
      match:
        - 'PANIC:  could not locate a valid checkpoint record'
        - 'FATAL:  data directory "/var/lib/postgresql/data" has invalid permissions'
      no_match:
        - 'LOG:  checkpoint starting: time'
      source: 'reproduced: PostgreSQL 15.18'

  - id: database.redis.writes
    match:
      - 'MISCONF (?:(?:Redis|Valkey) is configured to save|Errors writing to the AOF)|OOM command not allowed when used memory|You can''t write against a read only (?:replica|slave)'
    title:
      en: Redis refuses writes
      zh-Hans: Redis 拒绝写入
    causes:
      - text:
          en: 'It cannot save to disk: the disk is full, its folder is not writable, or memory is short.'
          zh-Hans: Redis 无法写盘：磁盘已满、目录不可写或内存不足。
        fix:
          en: Read its log, and check the free space and the owner of its data folder.
          zh-Hans: 查看 Redis 日志，检查剩余空间和数据目录的属主。
        when: {seen: ['MISCONF']}
      - text:
          en: It has reached `maxmemory`.
          zh-Hans: 内存用量达到了 `maxmemory`。
        fix:
          en: Raise the limit, or let keys expire.
          zh-Hans: 调大上限，或给键设置过期时间。
        when: {seen: ['OOM command']}
      - text:
          en: The client is connected to a replica, perhaps after a failover.
          zh-Hans: 客户端连到了从节点，可能发生过主从切换。
        fix:
          en: Connect to the primary. If you set up no replica, check that the port is not open to the internet.
          zh-Hans: 改连主节点；如果从未配置过主从，检查端口是否暴露在公网。
        when: {seen: ['against a read only']}
    labels: []
    examples:
      match:
        - 'MISCONF Redis is configured to save RDB snapshots, but it''s currently unable to persist to disk.'
      no_match:
        - 'Background saving started'
      source: 'reproduced: Redis 8.8.0'

  - id: database.mongodb.cpu
    match:
      - 'MongoDB \S+ requires (?:a CPU with AVX support|ARMv8\.2-A or higher), and your current system|mongod\S*: Main process exited, .*status=4/ILL|Illegal instruction.* \S*mongod\b'
    role: warning
    explains: [native.illegal-instruction, generic.error]
    title:
      en: This CPU cannot run this MongoDB version
      zh-Hans: 当前 CPU 无法运行这个版本的 MongoDB
    causes:
      - text:
          en: MongoDB 5 and later need AVX, or ARMv8.2, which older CPUs and the Raspberry Pi 4 lack.
          zh-Hans: MongoDB 5 起需要 AVX 或 ARMv8.2，较旧的 CPU 和树莓派 4 不支持。
        fix:
          en: Use a newer machine, or MongoDB 4.4.18 if the project still supports it.
          zh-Hans: 换用较新的机器；如果项目还支持，也可以改用 MongoDB 4.4.18。
      - text:
          en: The virtual machine hides AVX.
          zh-Hans: 虚拟机没有开放 AVX。
        fix:
          en: Set its CPU type to `host`.
          zh-Hans: 把虚拟机的 CPU 类型设为 `host`。
    ask: [cpu]
    labels: []
    examples:
      match:
        - 'WARNING: MongoDB 5.0+ requires a CPU with AVX support, and your current system does not appear to have that!'
      no_match:
        - 'Document that MongoDB 5.0+ requires a CPU with AVX support'
      source: 'report: https://github.com/ICTU/quality-time/issues/3255'

  - id: database.map-count
    match:
      - 'vm\.max_map_count \[\d+\] (?:is|likely) too low'
    title:
      en: The search engine needs a higher `vm.max_map_count`
      zh-Hans: 搜索引擎需要更大的 `vm.max_map_count`
    causes:
      - text:
          en: It is a setting of the host's kernel, which a container cannot change.
          zh-Hans: 这是宿主机内核的参数，在容器里改不了。
        fix:
          en: Run `sudo sysctl -w vm.max_map_count=262144` on the host, or in Docker Desktop's VM; `/etc/sysctl.conf` keeps it.
          zh-Hans: 在宿主机（或 Docker Desktop 的虚拟机）上运行 `sudo sysctl -w vm.max_map_count=262144`；写进 `/etc/sysctl.conf` 可永久生效。
    labels: [system]
    examples:
      match:
        - |
          ERROR: [1] bootstrap checks failed
          [1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
      no_match:
        - vm.max_map_count = 262144
      source: 'report: https://github.com/amundsen-io/amundsen/issues/482'

  - id: database.embedded-damaged
    match:
      - 'Corruption: (?:block checksum mismatch|checksum mismatch|CURRENT file|not an sstable|error in middle of record|\d+ missing files|bad (?:block|record|table))'
      - '\bMDB_(?:CORRUPTED|PAGE_NOTFOUND|INVALID|CURSOR_FULL): '
    confidence: medium
    title:
      en: The program's database files are damaged
      zh-Hans: 程序的数据库文件损坏了
    causes:
      - when: {seen: ['\b(nfs|smb|cifs|exfat|fat32|network (drive|share))\b|external (usb|drive|disk|hdd|ssd)']}
        text:
          en: They are on a network, external or FAT drive, which may not keep writes in order.
          zh-Hans: 文件放在网络盘、外置盘或 FAT 分区上，这些设备不一定能保证写入顺序。
        fix:
          en: Keep the data on a local disk with the system's own file system.
          zh-Hans: 把数据放到本地磁盘上，并使用系统原生的文件系统。
      - text:
          en: A power cut, a forced shutdown or a full disk interrupted a write.
          zh-Hans: 断电、强制关机或磁盘写满打断了写入。
        fix:
          en: Copy the data folder first, then restore a backup or let the program rebuild its database.
          zh-Hans: 先备份数据目录，再从备份恢复，或让程序重建数据库。
      - text:
          en: If it comes back after that, the disk or the RAM is probably faulty.
          zh-Hans: 如果重建后再次出现，多半是磁盘或内存有故障。
        fix:
          en: Check the disk's SMART data, and run a memory test.
          zh-Hans: 检查磁盘的 SMART 信息，并做一次内存测试。
    examples:
      match:
        - 'Fatal LevelDB error: Corruption: block checksum mismatch: /data/chainstate/003095.ldb'
        - 'Error opening database: MDB_CURSOR_FULL: Internal error - cursor stack limit reached'
      no_match:
        - How does it detect corruption of a block?
      source: 'report: https://github.com/bitcoin/bitcoin/issues/11355'

  - id: database.lmdb.map-full
    match:
      - 'MDBX?_MAP_FULL: Environment mapsize limit reached'
    confidence: medium
    title:
      en: The LMDB database has reached its size limit
      zh-Hans: LMDB 数据库达到了容量上限
    causes:
      - text:
          en: The limit is the map size that the program set when it opened the database.
          zh-Hans: 这个上限是程序打开数据库时设置的 map size。
        fix:
          en: Raise `map_size`, or the program's setting for the database's size. A 32-bit build cannot map more than a few GB.
          zh-Hans: 调大 `map_size` 或程序里数据库大小的配置。32 位程序最多只能映射几 GB。
      - text:
          en: 'A program that grows the map by itself could not do so: the disk is full, or one batch of writes outgrew it.'
          zh-Hans: 会自动扩容的程序没能扩容：磁盘满了，或单批写入超过了剩余容量。
        fix:
          en: Check the free space, then restart it, with smaller batches if it has that option.
          zh-Hans: 检查磁盘剩余空间后重新启动；如果可以设置，调小每批的大小。
    examples:
      match:
        - 'lmdb.MapFullError: mdb_put: MDB_MAP_FULL: Environment mapsize limit reached'
      no_match:
        - 'if (rc == MDB_MAP_FULL) resize();'
      source: 'report: https://github.com/ZheC/Realtime_Multi-Person_Pose_Estimation/issues/32'
