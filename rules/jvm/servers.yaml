rules:
  - id: jvm.spring.missing-bean
    match:
      - 'No qualifying bean of type|required a (?:single )?bean(?:, but| of type .* could not be found| named .* could not be found)|NoSuchBeanDefinitionException: '
    confidence: medium
    title:
      en: Spring has no single bean to inject
      zh-Hans: Spring 找不到可注入的 Bean
    causes:
      - when: {seen: ['(spring ?-?boot|boot)\W{0,3}v?3(\.\d|\b)']}
        text:
          en: A starter may be too old for Spring Boot 3, which no longer reads auto-configuration from `spring.factories`.
          zh-Hans: 某个 starter 可能还不支持 Spring Boot 3，它不再从 `spring.factories` 读取自动配置。
        fix:
          en: Use the starter's release for Spring Boot 3.
          zh-Hans: 改用该 starter 适配 Spring Boot 3 的版本。
      - text:
          en: Several beans have this type.
          zh-Hans: 同一类型的 Bean 有多个。
        fix:
          en: Mark one `@Primary`, or choose with `@Qualifier`.
          zh-Hans: 给其中一个加 `@Primary`，或用 `@Qualifier` 指定。
        when: {seen: [expected single matching bean|required a single bean]}
      - text:
          en: The class is not annotated, or lies outside the packages that are scanned.
          zh-Hans: 这个类没有加注解，或不在扫描的包里。
        fix:
          en: Check its annotation, and `@ComponentScan` or `@MapperScan`.
          zh-Hans: 检查它的注解，以及 `@ComponentScan`、`@MapperScan` 的范围。
      - text:
          en: 'Auto-configuration did not run: a dependency or property is missing, or the starter does not fit this Spring Boot version.'
          zh-Hans: 自动配置没有生效：缺少依赖或配置项，或 starter 与 Spring Boot 版本不兼容。
        fix:
          en: Start with `--debug` to see the unmet condition, and match the versions.
          zh-Hans: 加 `--debug` 启动查看未满足的条件，并对齐版本。
    labels: [jvm]
    examples:
      match:
        - 'Caused by: org.springframework.beans.factory.NoSuchBeanDefinitionException: No qualifying bean of type [es.macero.cqgame.modules.configuration.dao.SonarServerConfigurationDao] found for dependency: expected at least 1 bean which qualifies as autowire candidate for this dependency. Dependency annotations: {}'
      no_match:
        - 'import org.springframework.beans.factory.NoSuchBeanDefinitionException;'
      source: 'report: https://github.com/mechero/code-quality-game/issues/1'

  - id: jvm.spring.missing-property
    match:
      - 'Could not resolve placeholder ''(?P<property>[\w.-]+)'''
      - 'Failed to configure a DataSource|Failed to determine (?:a )?suitable (?:driver class|jdbc url)'
    title:
      en: A required Spring property is not set
      zh-Hans: 缺少必需的 Spring 配置项
    causes:
      - text:
          en: '`{property|spring.datasource.url}` is missing from the configuration or the environment.'
          zh-Hans: 配置文件或环境变量里没有 `{property|spring.datasource.url}`。
        fix:
          en: Set it in `application.yml`, and check the indentation.
          zh-Hans: 在 `application.yml` 里补上，并检查缩进。
      - text:
          en: 'The file that holds it was not loaded: the wrong profile is active, or the config server was not reached.'
          zh-Hans: 对应的配置没有加载：激活的 profile 不对，或没有连上配置中心。
        fix:
          en: Check `spring.profiles.active` and the config server's address and namespace.
          zh-Hans: 检查 `spring.profiles.active` 以及配置中心的地址和命名空间。
    labels: [jvm]
    examples:
      match:
        - 'java.lang.IllegalArgumentException: Could not resolve placeholder ''jwt.secret'' in value "${jwt.secret}"'
      no_match:
        - 'import org.springframework.beans.factory.annotation.Value;'
      source: 'reproduced: Spring Framework 4.3.30'

  - id: jvm.spring.startup
    match:
      - 'Error creating bean with name ''|(?-i:APPLICATION FAILED TO START)|SpringApplication ?[:-] Application (?:run|startup) failed'
    ignore:
      - 'nested exception is java\.'
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: The Spring application failed to start
      zh-Hans: Spring 应用启动失败
    causes:
      - text:
          en: A bean could not be created, usually through wrong configuration, an unreachable service or mismatched dependency versions.
          zh-Hans: 某个 Bean 创建失败，通常是配置有误、依赖的服务连不上或依赖版本不匹配。
        fix:
          en: 'Read the last `Caused by` in the log: it holds the real error.'
          zh-Hans: 看日志里最后一个 `Caused by`，那才是真正的错误。
    ask: [log]
    labels: [jvm]
    examples:
      match:
        - 'Caused by: org.springframework.beans.factory.UnsatisfiedDependencyException: Error creating bean with name ''storageService'': Unsatisfied dependency expressed through field ''downloadStateStore'''
      no_match:
        - 'Error starting ApplicationContext. To display the conditions report re-run your application with ''debug'' enabled.'
      source: 'report: https://github.com/overture-stack/score/issues/126'

  - id: jvm.jdbc.connection
    match:
      - 'Communications link failure|Could not create connection to database server|CannotGetJdbcConnectionException: |Connection is not available, request timed out'
      - 'SQL\w*Exception: (?:Access denied for user|Public Key Retrieval is not allowed|FATAL: password authentication failed|Connection to \S+ refused|No suitable driver)'
      - 'The server time zone value ''.*'' is unrecognized|GetConnectionTimeoutException: '
    explains: [network.refused, network.timeout]
    confidence: medium
    title:
      en: The program cannot connect to its database
      zh-Hans: 连不上数据库
    causes:
      - text:
          en: The MySQL driver does not know the server's time zone.
          zh-Hans: MySQL 驱动无法识别服务端的时区。
        fix:
          en: Add `serverTimezone=` with your zone to the JDBC URL, or upgrade the driver.
          zh-Hans: 在 JDBC URL 里加上 `serverTimezone=Asia/Shanghai`（按实际时区填写），或升级驱动。
        when: {seen: ['server time zone value']}
      - text:
          en: MySQL 8's login needs TLS or the server's public key.
          zh-Hans: MySQL 8 登录时需要 TLS 或服务端的公钥。
        fix:
          en: Turn TLS on; on a network that you trust, `allowPublicKeyRetrieval=true` in the URL also works.
          zh-Hans: 开启 TLS；在可信网络里也可以给 URL 加上 `allowPublicKeyRetrieval=true`。
        when: {seen: ['Public Key Retrieval is not']}
      - text:
          en: The database refused the user name or password, or that user may not connect from this host.
          zh-Hans: 数据库用户名或密码不对，或该用户无权从这台主机连接。
        fix:
          en: Try the same credentials with the database's own client, and correct the data source settings.
          zh-Hans: 用数据库客户端验证同一账号，再修改数据源配置。
        when: {seen: [Access denied for user|password authentication failed]}
      - text:
          en: The database is not running, or the JDBC URL has the wrong host or port.
          zh-Hans: 数据库没有启动，或 JDBC URL 的地址、端口不对。
        fix:
          en: Test the address from the same machine; in a container, `localhost` is the container itself.
          zh-Hans: 在同一台机器上测试连通性；容器里的 `localhost` 指的是容器自己。
        unless: {seen: [Access denied for user|password authentication failed|No suitable driver|Public Key Retrieval]}
      - text:
          en: The JDBC driver is missing, or its version or TLS settings do not suit the server.
          zh-Hans: 缺少 JDBC 驱动，或驱动版本、TLS 设置与数据库不匹配。
        fix:
          en: Use the driver made for your database's version, and check the URL.
          zh-Hans: 使用与数据库版本对应的驱动，并检查 URL。
        unless: {seen: [Access denied for user|password authentication failed]}
      - text:
          en: If it worked for a while, pooled connections timed out or were never returned.
          zh-Hans: 如果之前是正常的，可能是连接池里的连接已超时或没有归还。
        fix:
          en: Keep the pool's connection lifetime below the server's idle timeout, and close connections after use.
          zh-Hans: 让连接存活时间小于数据库的空闲超时，并在用完后关闭连接。
        unless: {seen: [Access denied for user|password authentication failed|No suitable driver|Public Key Retrieval]}
    labels: [jvm]
    examples:
      match:
        - 'com.mysql.jdbc.exceptions.jdbc4.CommunicationsException: Communications link failure'
        - 'java.sql.SQLException: No suitable driver found for jdbc:mysql://localhost/app'
      no_match:
        - 'java.sql.SQLSyntaxErrorException: Unknown column ''login_location'' in ''field list'''
      source: 'report: https://github.com/apolloconfig/apollo/issues/761'

  - id: jvm.jdbc.schema
    match:
      - 'SQL\w*Exception: .*(?:Unknown column ''|Table ''\S+'' doesn''t exist|(?:relation|column) \S+ does not exist|no such (?:table|column))'
    title:
      en: The database lacks a table or column that the code uses
      zh-Hans: 数据库缺少代码用到的表或字段
    causes:
      - text:
          en: The schema was never imported, or was not migrated after an upgrade.
          zh-Hans: 没有导入表结构，或升级后没有执行迁移脚本。
        fix:
          en: Back up the database, then run the SQL scripts or migrations for this version.
          zh-Hans: 先备份数据库，再执行当前版本的 SQL 脚本或迁移。
      - text:
          en: The connection points at another database, or the name's case differs.
          zh-Hans: 连错了数据库，或名称大小写不一致。
        fix:
          en: Check the database in the JDBC URL; MySQL table names are case-sensitive on Linux.
          zh-Hans: 检查 JDBC URL 里的库名；Linux 上 MySQL 的表名区分大小写。
    labels: [jvm]
    examples:
      match:
        - 'Caused by: com.mysql.jdbc.exceptions.jdbc4.MySQLSyntaxErrorException: Unknown column ''BUILD_VALUE'' in ''field list'''
      no_match:
        - 'java.sql.SQLException: No suitable driver found for jdbc:mysql://localhost/app'
      source: 'report: https://github.com/melin/super-diamond/issues/10'

  - id: jvm.mybatis.unbound
    match:
      - 'Invalid bound statement \(not found\)'
    title:
      en: MyBatis has no SQL for a mapper method
      zh-Hans: MyBatis 找不到 Mapper 方法对应的 SQL
    causes:
      - text:
          en: 'The mapper XML is not loaded: `mapper-locations` does not cover it, or it was not copied into the build.'
          zh-Hans: Mapper XML 没有被加载：`mapper-locations` 没有包含它，或者打包时没有带上。
        fix:
          en: Check that the file is under `target/classes`; across modules, use `classpath*:`.
          zh-Hans: 确认文件在 `target/classes` 下；多模块项目要用 `classpath*:`。
      - text:
          en: The XML's namespace or statement id is not the interface's or the method's name.
          zh-Hans: XML 的 namespace 或语句 id 与接口名、方法名不一致。
        fix:
          en: Compare them with the name in the message.
          zh-Hans: 对照报错里的名字检查。
      - text:
          en: With MyBatis-Plus, a plain MyBatis starter or `SqlSessionFactory` is in use.
          zh-Hans: 使用 MyBatis-Plus 时，生效的却是原生 MyBatis 的 starter 或 `SqlSessionFactory`。
        fix:
          en: Keep only the Plus starter, and use `MybatisSqlSessionFactoryBean`.
          zh-Hans: 只保留 Plus 的 starter，并改用 `MybatisSqlSessionFactoryBean`。
    labels: [jvm]
    examples:
      match:
        - 'org.apache.ibatis.binding.BindingException: Invalid bound statement (not found): com.test.dao.ServiceOrderMapper.selectServiceOrderById'
      no_match:
        - 'Parsed mapper file: OrderMapper.xml'
      source: 'report: https://github.com/abel533/Mapper/issues/319'

  - id: jvm.spring.version
    match:
      - 'is not compatible with this Spring Cloud release train|Invalid value type for attribute ''factoryBeanObjectType''|Failed to start bean ''documentationPluginsBootstrapper''.*NullPointerException'
    explains: [jvm.null-pointer]
    title:
      en: A library does not support this Spring Boot version
      zh-Hans: 某个依赖不支持当前的 Spring Boot 版本
    causes:
      - text:
          en: An old `mybatis-spring` or similar starter is incompatible with Spring Boot 3.2 and later.
          zh-Hans: 旧版 `mybatis-spring` 等 starter 与 Spring Boot 3.2 及以上版本不兼容。
        fix:
          en: Use `mybatis-spring` 3.0.3 or later; for MyBatis-Plus, its `spring-boot3` starter.
          zh-Hans: 使用 `mybatis-spring` 3.0.3 以上版本；MyBatis-Plus 请换用 `spring-boot3` 的 starter。
        when: {seen: ['factoryBeanObjectType']}
      - text:
          en: Springfox does not work with the path matching of Spring Boot 2.6 and later.
          zh-Hans: Springfox 不支持 Spring Boot 2.6 起的路径匹配方式。
        fix:
          en: Set `spring.mvc.pathmatch.matching-strategy=ant_path_matcher`, or move to springdoc.
          zh-Hans: 设置 `spring.mvc.pathmatch.matching-strategy=ant_path_matcher`，或改用 springdoc。
        when: {seen: ['documentationPluginsBootstrapper']}
      - text:
          en: Each Spring Cloud release supports only certain Spring Boot versions.
          zh-Hans: 每个 Spring Cloud 版本只支持特定的 Spring Boot 版本。
        fix:
          en: Use a Boot version that the message lists, or upgrade Spring Cloud.
          zh-Hans: 改用报错里列出的 Boot 版本，或升级 Spring Cloud。
        when: {seen: ['Spring Cloud release train']}
    labels: [jvm]
    examples:
      match:
        - 'java.lang.IllegalArgumentException: Invalid value type for attribute ''factoryBeanObjectType'': java.lang.String'
      no_match:
        - 'Upgrade to the next Spring Cloud release train'
      source: 'report: https://github.com/baomidou/mybatis-plus/issues/5944'

  - id: jvm.spring.cycle
    match:
      - 'Requested bean is currently in creation|beans in the application context form a cycle|in its raw version as part of a circular reference'
    title:
      en: Spring beans depend on each other in a cycle
      zh-Hans: Spring Bean 之间存在循环依赖
    causes:
      - text:
          en: Two beans need each other, which Spring Boot forbids by default since 2.6.
          zh-Hans: Bean 之间互相依赖，Spring Boot 2.6 起默认不允许。
        fix:
          en: Mark one injection `@Lazy`, or upgrade the starter in the cycle; `spring.main.allow-circular-references=true` is a stopgap.
          zh-Hans: 给其中一处注入加 `@Lazy`，或升级涉及的 starter；也可以临时设置 `spring.main.allow-circular-references=true`。
    labels: [jvm]
    examples:
      match:
        - 'Caused by: org.springframework.beans.factory.BeanCurrentlyInCreationException: Error creating bean with name ''defaultAuthManager'': Requested bean is currently in creation: Is there an unresolvable circular reference?'
      no_match:
        - 'Avoid a circular reference between the two services'
      source: 'report: https://github.com/NationalSecurityAgency/skills-service/issues/8'

  - id: jvm.nacos.not-connected
    match:
      - 'Client not connected, ?current status: ?STARTING'
    title:
      en: The client cannot reach Nacos over gRPC
      zh-Hans: 客户端无法通过 gRPC 连接 Nacos
    causes:
      - text:
          en: Nacos 2 clients also use the main port plus 1000, 9848 by default, which is not open or not mapped.
          zh-Hans: Nacos 2 客户端还要连接主端口加 1000 的端口（默认 9848），它没有放行或映射。
        fix:
          en: Open that port in Docker, the firewall and any proxy, and keep the offset of 1000.
          zh-Hans: 在 Docker、防火墙和代理上放行该端口，并保持 1000 的偏移量。
      - text:
          en: The server is Nacos 1, has not started, or is at another address than the client is using.
          zh-Hans: 服务端是 Nacos 1、还没启动，或客户端用的地址不对。
        fix:
          en: Use a 2.x server, and check `server-addr` for both config and discovery.
          zh-Hans: 使用 2.x 服务端，并检查 config 和 discovery 两处的 `server-addr`。
    labels: [jvm]
    examples:
      match:
        - 'com.alibaba.nacos.api.exception.NacosException: Client not connected, current status:STARTING'
      no_match:
        - 'Nacos is starting'
      source: 'report: https://github.com/alibaba/nacos/issues/10582'
