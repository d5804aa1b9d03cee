rules:
  - id: database.rejected-sql
    match:
      - '(?:\b1067\b|\b42000\b|ER_INVALID_DEFAULT|SQL\w*Exception).*Invalid default value for|(?-i:Invalid) default value for ''\w+''$|Specified key was too long; max key length|Index column size too large|Unknown collation: ''|Unknown system variable ''|incompatible with sql_mode=only_full_group_by|Incorrect date(?:time)? value: ''0000|column ''\w+'' can''t have a default value'
      - 'You have an error in your SQL syntax|(?:ERROR|SyntaxError\)?|42601|\bpq): syntax error at or near "'
    catch_all: true
    confidence: medium
    title:
      en: The database rejected an SQL statement
      zh-Hans: 数据库拒绝执行这条 SQL
    causes:
      - text:
          en: The SQL was exported from MySQL 8, and this server is MySQL 5.7 or an older MariaDB.
          zh-Hans: 这份 SQL 是从 MySQL 8 导出的，而当前服务器是 MySQL 5.7 或较旧的 MariaDB。
        fix:
          en: Use MySQL 8, or replace the collation with `utf8mb4_unicode_ci`.
          zh-Hans: 改用 MySQL 8，或把排序规则替换为 `utf8mb4_unicode_ci`。
        when: {seen: ['Unknown collation: ''utf8mb4_0900']}
      - text:
          en: Strict `sql_mode`, the default since MySQL 5.7, forbids zero dates and a loose `GROUP BY`.
          zh-Hans: MySQL 5.7 起默认的严格 `sql_mode` 不允许零值日期和不完整的 `GROUP BY`。
        fix:
          en: Correct the statement, or take `NO_ZERO_DATE` or `ONLY_FULL_GROUP_BY` out of the session's `sql_mode`.
          zh-Hans: 修改语句，或从当前会话的 `sql_mode` 里去掉 `NO_ZERO_DATE`、`ONLY_FULL_GROUP_BY`。
        when: {seen: ['Invalid default value|only_full_group_by|value: .0000']}
      - text:
          en: A `TIMESTAMP` default of 1970-01-01 is out of range in a time zone east of UTC.
          zh-Hans: 在 UTC 以东的时区，`TIMESTAMP` 列的默认值 1970-01-01 超出了范围。
        fix:
          en: Run `SET time_zone = '+00:00'` before the statement.
          zh-Hans: 执行语句前先运行 `SET time_zone = '+00:00'`。
        when: {seen: ['Invalid default value']}
      - text:
          en: With `utf8mb4`, the indexed column exceeds the key length limit.
          zh-Hans: 使用 `utf8mb4` 时，索引列超过了长度上限。
        fix:
          en: Use MySQL 5.7 or later with `ROW_FORMAT=DYNAMIC`, or index fewer characters.
          zh-Hans: 使用 MySQL 5.7 以上版本和 `ROW_FORMAT=DYNAMIC`，或缩短索引长度。
        when: {seen: ['key was too long|column size too large']}
      - text:
          en: The SQL was written for an older or newer version, or another database (MySQL and MariaDB differ).
          zh-Hans: 这段 SQL 是为其他版本或其他数据库写的（MySQL 和 MariaDB 也有差别）。
        fix:
          en: Use the database and version that the project names.
          zh-Hans: 使用项目指定的数据库及版本。
      - text:
          en: A name is a reserved word, or an empty or unescaped value broke the statement.
          zh-Hans: 名称用了保留字，或空值、未转义的值破坏了语句。
        fix:
          en: Look just before the text after `near`; quote names, and pass values as parameters.
          zh-Hans: 检查 `near` 所指位置及其前面的内容；给名称加引号，值用参数传入。
        when: {seen: ['your SQL syntax|at or near']}
    labels: []
    examples:
      match:
        - 'ERROR 1067 (42000) at line 1: Invalid default value for ''created'''
        - 'ERROR 1071 (42000) at line 1: Specified key was too long; max key length is 3072 bytes'
        - 'ERROR:  syntax error at or near "selec"'
      no_match:
        - 'The docs give an invalid default value for the timeout'
        - 'TypeError: Invalid default value for ''size'' field'
      source: 'reproduced: MySQL 9.6.0'

  - id: database.constraint
    match:
      - 'duplicate key value violates unique constraint "|Duplicate entry ''.*'' for key |UNIQUE constraint failed: \w|E11000 duplicate key error|Cannot insert duplicate key (?:row )?in object|Unique constraint failed on the |重复键违反唯一约束'
      - 'violates (?:foreign key constraint "|not-null constraint)|a foreign key constraint fails \(|NOT NULL constraint failed: \w|(?-i:FOREIGN KEY) constraint failed|Column ''\w+'' cannot be null|Field ''\w+'' doesn''t have a default value'
    catch_all: true
    confidence: medium
    title:
      en: A row breaks one of the database's constraints
      zh-Hans: 写入的数据违反了数据库约束
    causes:
      - text:
          en: 'A row with this unique key exists already: a step ran twice, or two ran at once.'
          zh-Hans: 已经有唯一键相同的记录：某个步骤重复执行或并发执行了。
        fix:
          en: Find the row with that key; the code should update it or skip it.
          zh-Hans: 找到这条记录；代码应改为更新或跳过。
      - text:
          en: After an import or restore, the id sequence is behind the table.
          zh-Hans: 导入或恢复数据后，自增序列落后于表里的 id。
        fix:
          en: Move it past the highest id with `setval`.
          zh-Hans: 用 `setval` 把序列调到最大 id 之后。
        when: {seen: ['unique constraint "\w+_pkey', 'import|restor|dump|导入|恢复']}
      - text:
          en: A row refers to one that does not exist, or is still referred to.
          zh-Hans: 记录引用了不存在的数据，或仍被其他记录引用。
        fix:
          en: Insert parent rows first and delete them last; look for orphaned rows.
          zh-Hans: 先插入父记录、最后删除父记录，并排查孤立数据。
      - text:
          en: A required column got no value, often because the schema and the code are of different versions.
          zh-Hans: 必填字段没有值，常见原因是表结构与代码的版本不一致。
        fix:
          en: Supply the value, or back up and run the pending migrations.
          zh-Hans: 补上该值，或备份后执行尚未运行的迁移。
        when: {seen: ['not.null constraint|cannot be null|have a default value']}
    labels: []
    examples:
      match:
        - 'ERROR:  duplicate key value violates unique constraint "users_pkey"'
        - 'sqlite3.IntegrityError: NOT NULL constraint failed: users.name'
      no_match:
        - 'The menu has a duplicate entry for Settings'
      source: 'reproduced: PostgreSQL 15.18'

  - id: database.value-does-not-fit
    match:
      - 'Incorrect string value: ''|Data too long for column ''|Out of range value for column ''|value too long for type character|String or binary data would be truncated|将截断字符串或二进制数据'
    catch_all: true
    title:
      en: A value does not fit its column
      zh-Hans: 字段存不下这个值
    causes:
      - text:
          en: The column's character set cannot hold these characters, such as emoji or Chinese.
          zh-Hans: 字段的字符集存不了这些字符，比如表情或中文。
        fix:
          en: Back up, then convert the table and the connection to `utf8mb4`.
          zh-Hans: 先备份，再把表和连接的字符集改为 `utf8mb4`。
        when: {seen: ['Incorrect string value']}
      - text:
          en: The value is longer or larger than the column allows.
          zh-Hans: 值的长度或大小超过了字段的上限。
        fix:
          en: Shorten it or widen the column; a pending migration may do that.
          zh-Hans: 缩短该值或加大字段；也可能是漏了某个迁移脚本。
        unless: {seen: ['Incorrect string value']}
    labels: []
    examples:
      match:
        - 'ERROR 1366 (HY000) at line 1: Incorrect string value: ''\xF0\x9F\x98\x80'' for column ''name'' at row 1'
        - 'ERROR:  value too long for type character varying(2)'
      no_match:
        - 'The label is too long for column two'
      source: 'reproduced: MySQL 9.6.0'

  - id: database.migration
    match:
      - '(?:ERROR|Duplicate(?:Table|Column)\)?|42P07|42701|\bpq): (?:relation "\S+"|column "\S+" of relation "\S+") already exists|(?:\b1050\b|\b42S01\b|ER_TABLE_EXISTS|OperationalError|SQL\w*(?:Error|Exception)).*\btable \S+ already exists|Duplicate (?:column|key) name(?: ''|: \w)|There is already an object named '''
      - 'Migration checksum mismatch for migration|Detected failed migration to version|Dirty database version \d+|Can''t locate revision identified by ''|InconsistentMigrationHistory: |migrate found failed migrations in the target'
      - 'Room cannot verify the data integrity|A migration from \d+ to \d+ was required but not found|Migration didn''t properly handle|Can''t downgrade database from version \d'
    catch_all: true
    confidence: medium
    title:
      en: The database's schema does not match its migrations
      zh-Hans: 数据库结构与迁移记录对不上
    causes:
      - text:
          en: A migration stopped halfway, ran twice, or met tables that were made another way.
          zh-Hans: 迁移中途失败、重复执行，或表已经用别的方式建好了。
        fix:
          en: Back up the database, then compare its migration history with the tables, or restore the backup from before the upgrade.
          zh-Hans: 先备份，再对照迁移记录检查表结构，或恢复到升级前的备份。
        unless: {seen: ['Room cannot verify|required but not found|properly handle']}
      - text:
          en: Another version or branch of the program has used this database.
          zh-Hans: 这个数据库被程序的其他版本或分支用过。
        fix:
          en: Go back to that version, or try a new, empty database.
          zh-Hans: 换回那个版本，或用一个新的空数据库试试。
      - text:
          en: The app changed its Room schema without a matching migration.
          zh-Hans: 应用修改了 Room 的表结构，却没有提供对应的迁移。
        fix:
          en: Raise the database version, and add a `Migration` for it.
          zh-Hans: 提高数据库版本号，并添加对应的 `Migration`。
        when: {seen: ['Room cannot verify|required but not found|properly handle']}
    labels: []
    examples:
      match:
        - 'ERROR:  relation "users" already exists'
        - 'java.lang.IllegalStateException: A migration from 1 to 2 was required but not found.'
      no_match:
        - 'NOTICE:  relation "users" already exists, skipping'
        - 'The error should say that table users already exists'
      source: 'reproduced: PostgreSQL 15.18'

  - id: database.extension
    match:
      - '(?:ERROR|NotSupported\w*\)?|0A000): extension "\S+" is not available|could not open extension control file|could not access file "\$libdir/|type "(?:public\.)?(?:vector|geometry|citext|hstore)" does not exist|function (?:uuid_generate_v4|gen_random_uuid)\(\) does not exist'
      - '(?:\bERR|ResponseError:) unknown command '''
    explains: [system.file-not-found]
    title:
      en: The database server lacks an extension or command
      zh-Hans: 数据库服务缺少扩展或命令
    causes:
      - text:
          en: The extension is not installed on the server, or not enabled in this database.
          zh-Hans: 服务器上没有安装该扩展，或当前数据库没有启用它。
        fix:
          en: Install it for your PostgreSQL version, or use an image that has it; then run `CREATE EXTENSION`.
          zh-Hans: 安装与 PostgreSQL 版本对应的扩展（或换用自带它的镜像），再执行 `CREATE EXTENSION`。
        unless: {seen: ['unknown command']}
      - text:
          en: This Redis is too old for the command or lacks its module, or the provider has disabled it.
          zh-Hans: Redis 版本太旧、缺少对应模块，或该命令被云服务商禁用了。
        fix:
          en: Check `INFO server` and `MODULE LIST` against what the project needs.
          zh-Hans: 用 `INFO server` 和 `MODULE LIST` 核对是否满足项目要求。
        when: {seen: ['unknown command']}
    labels: []
    examples:
      match:
        - 'ERROR:  extension "vector" is not available'
        - 'ERR unknown command ''JSON.GET'', with args beginning with: ''a'''
      no_match:
        - 'Error: unknown command "serve" for "app"'
        - 'npm ERR! Unknown command: "dev"'
      source: 'reproduced: PostgreSQL 15.18'
