rules:
  - id: jvm.build.dependency
    match:
      - 'Could not resolve all (?:files|artifacts|dependencies|task dependencies) for configuration|Could not (?:find|resolve) [\w-]+\.[\w.-]+:[\w.-]+:\S'
      - 'Could not resolve dependencies for project|Could not (?:find|transfer) artifact \S+:|or one of its dependencies could not be resolved|Non-resolvable (?:parent|import) POM|Plugin \[id: .* was not found'
      - 'Blocked mirror for repositories: |Using insecure protocols with repositories, without|No plugin found for prefix ''|Failed to resolve: [\w.-]+:[\w.-]+|Could not install Gradle distribution from'
    explains: [jvm.build.failed]
    title:
      en: A dependency could not be downloaded
      zh-Hans: 依赖下载失败
    causes:
      - when: {seen: ['No cached version.* available for offline mode']}
        text:
          en: Gradle is in offline mode, and has not downloaded this before.
          zh-Hans: Gradle 处于离线模式，而这个依赖以前没有下载过。
        fix:
          en: Drop `--offline`, or turn off "Offline work" in the IDE.
          zh-Hans: 去掉 `--offline`，或在 IDE 里关闭“Offline work”。
      - text:
          en: Maven 3.8 and Gradle 7 refuse repositories that use plain HTTP.
          zh-Hans: Maven 3.8 和 Gradle 7 起不再允许 HTTP 仓库。
        fix:
          en: Change the repository's address to `https://`.
          zh-Hans: 把仓库地址改成 `https://`。
        when: {seen: ['Blocked mirror|http-blocker|insecure protocols']}
      - text:
          en: JCenter and Bintray have shut down.
          zh-Hans: JCenter 和 Bintray 已经关停。
        fix:
          en: Use `mavenCentral()` and a version of the library that is published there.
          zh-Hans: 改用 `mavenCentral()`，并换成发布在那里的版本。
        when: {seen: [jcenter|bintray]}
      - text:
          en: That version is not published in the configured repositories, or is a module that must be built first.
          zh-Hans: 已配置的仓库里没有这个版本，或它是需要先构建的本地模块。
        fix:
          en: Check the version and the repository list; build and install a sibling module first.
          zh-Hans: 核对版本号和仓库列表；如果是本项目的模块，先在根目录执行 `mvn install`。
      - text:
          en: The network, a proxy or a mirror blocks the repository.
          zh-Hans: 网络、代理或镜像源有问题，访问不到仓库。
        fix:
          en: Check those settings, then retry with `mvn -U` or `gradle --refresh-dependencies`.
          zh-Hans: 检查这些设置，再用 `mvn -U` 或 `gradle --refresh-dependencies` 重试。
    labels: [jvm, build]
    examples:
      match:
        - |
          > Could not resolve all files for configuration ':classpath'.
             > Could not find com.android.tools.build:gradle:3.0.0.
        - '> Using insecure protocols with repositories, without explicit opt-in, is unsupported.'
      no_match:
        - 'Could not find method jcenter() for arguments [] on repository container.'
      source: 'report: https://github.com/gregordr/Secure-Photo-Viewer/pull/2'

  - id: jvm.build.jdk-version
    match:
      - 'release version \d+ not supported|invalid (?:target|source) release: ?\d|(?:Source|Target) option [\d.]+ is no longer supported'
      - '不支持发行版本|无效的(?:目标|源)发行版|不再支持(?:源|目标)选项|Android Gradle plugin requires Java \d+|Gradle requires JVM \d+|Inconsistent JVM-target compatibility'
      - 'Cannot find a Java installation on your machine matching|No (?:matching|compatible) toolchains found for request|Dependency requires at least JVM runtime version|Unknown Kotlin JVM target: \d|Cannot inline bytecode built with JVM target|invalid flag: --release|无效的标记: ?--release'
      - 'configured to use (?:incompatible )?Java \S+ and Gradle \d|Execution failed for JdkImageTransform|''compile\w+'' task \(current target is [\d.]+\) and'
    title:
      en: The JDK does not match the project's Java version
      zh-Hans: JDK 与项目要求的 Java 版本不符
    causes:
      - text:
          en: The Java and Kotlin tasks target different JVM versions.
          zh-Hans: Java 和 Kotlin 编译任务的目标版本不一致。
        fix:
          en: Give `jvmTarget` and `targetCompatibility` the same value, or set one `jvmToolchain`.
          zh-Hans: 把 `jvmTarget` 和 `targetCompatibility` 设为相同的值，或统一设置 `jvmToolchain`。
        when: {seen: ['Inconsistent JVM-target|Cannot inline bytecode|current target is']}
      - text:
          en: Gradle or one of its plugins does not support this JDK.
          zh-Hans: Gradle 或某个插件不支持当前的 JDK。
        fix:
          en: Upgrade Gradle and the Android or Kotlin plugin, or build with JDK 17.
          zh-Hans: 升级 Gradle 和 Android、Kotlin 插件，或改用 JDK 17 构建。
        when: {seen: ['JdkImageTransform|Unknown Kotlin JVM|use incompatible Java']}
      - text:
          en: The build runs on another JDK version than the project targets.
          zh-Hans: 构建用的 JDK 与项目的目标版本不一致。
        fix:
          en: Install the version that the build file names, and select it in `JAVA_HOME` and in the IDE.
          zh-Hans: 安装构建文件要求的版本，并在 `JAVA_HOME` 和 IDE 里都选它。
    ask: [java]
    labels: [jvm, build]
    examples:
      match:
        - 'error: release version 21 not supported'
        - '错误: 无效的目标发行版：21'
        - '错误: 不再支持源选项 5。请使用 7 或更高版本。'
        - '> Unknown Kotlin JVM target: 21'
      no_match:
        - 'warning: [options] bootstrap class path not set in conjunction with -source 5'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.build.missing-symbol
    match:
      - '(?:error:|\.java:\[\d+,\d+\]) (?:cannot find symbol|package [\w.]+ does not exist)'
      - '(?:错误:|java:|\.java:\[\d+,\d+\]) ?(?:找不到符号|程序包 ?[\w.]+ ?不存在)|\.kts?\b.* Unresolved reference'
      - '(?:error:|\.java:\[\d+,\d+\]) (?:method does not override or implement|\S+ is not abstract and does not override|no suitable (?:method|constructor) found for|(?:method|constructor) \S+ in \w+ \S+ cannot be applied to)|方法不会覆盖或实现超类型的方法|不是抽象的, ?并且未覆盖'
      - '\.kts?\b.* (?:''\w+'' overrides nothing|is not abstract and does not implement|No value passed for parameter|Cannot access class '')'
    catch_all: true
    confidence: medium
    title:
      en: The compiler cannot find a class or method
      zh-Hans: 编译时找不到类或方法
    causes:
      - text:
          en: The plugin uses Flutter's old Android embedding, which Flutter 3.29 removed.
          zh-Hans: 插件还在用 Flutter 旧版的 Android 嵌入接口，Flutter 3.29 已将其移除。
        fix:
          en: Upgrade or replace the plugin.
          zh-Hans: 升级或替换该插件。
        when: {seen: ['PluginRegistry\.Registrar|(class|reference:?) .?Registrar']}
      - text:
          en: A dependency is missing, or its version has another API than the code expects.
          zh-Hans: 缺少依赖，或依赖版本的 API 与代码不一致。
        fix:
          en: Use the versions that the project names, and reload the Maven or Gradle project.
          zh-Hans: 使用项目指定的版本，并重新加载 Maven 或 Gradle 项目。
      - when: {seen: ['lombok|(symbol|符号):? +(variable|变量) log\b|\.proto\b']}
        text:
          en: Generated code (Lombok, protobuf) or a sibling module has not been built.
          zh-Hans: 生成的代码（Lombok、protobuf）或其他模块还没有构建。
        fix:
          en: Enable annotation processing, and build once from the root on the command line.
          zh-Hans: 开启注解处理，并在根目录用命令行完整构建一次。
    labels: [jvm, build]
    examples:
      match:
        - 'B.java:1: error: package a.b does not exist'
        - 'B.java:1: 错误: 找不到符号'
        - 'B.java:1: error: method does not override or implement a method from a supertype'
      no_match:
        - 'error: invalid target release: 21'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.build.gradle-version
    match:
      - 'Minimum supported Gradle version is|was compiled with an incompatible version of Kotlin|Android Gradle plugin supports only Kotlin'
      - 'Could not find method \w+\(\) for arguments'
      - 'Could not (?:get|set) unknown property ''\w+'' for|Gradle DSL method not found: |Plugin with id ''(?:maven|kotlin-android-extensions)'' not found|No signature of method: (?:build_|(?:com\.android|org\.gradle)\.)|Unable to load class ''org\.gradle\.'
      - 'using an incompatible version \(AGP |requires Android Gradle plugin \d\S* or higher|Your project requires a newer version of the Kotlin Gradle plugin|Your project''s (?:Gradle|Android Gradle Plugin|Kotlin) version \S+ is lower than Flutter''s minimum|plugin imperatively using the apply script method, which is not possible|of the Compose Compiler requires Kotlin version'
    title:
      en: Gradle, its plugins and the project do not fit together
      zh-Hans: Gradle、插件与项目的版本不匹配
    causes:
      - when: {seen: ['Could not find method (compile|testCompile|runtime|provided)\(\)']}
        text:
          en: Gradle 7 removed `compile` and its relatives; older versions show this when the Java or Android plugin is not applied.
          zh-Hans: Gradle 7 移除了 `compile` 等配置；在旧版本里，没有应用 Java 或 Android 插件时也会这样报错。
        fix:
          en: Write `implementation` in the module's own `build.gradle`, or build with the project's `./gradlew`.
          zh-Hans: 在模块自己的 `build.gradle` 里改写为 `implementation`，或用项目自带的 `./gradlew` 构建。
      - text:
          en: A library was compiled with a newer Kotlin than the project uses.
          zh-Hans: 某个库是用更新的 Kotlin 编译的。
        fix:
          en: Upgrade the Kotlin Gradle plugin, or use an older version of the library.
          zh-Hans: 升级 Kotlin Gradle 插件，或降低该库的版本。
        when: {seen: [incompatible version of Kotlin]}
      - text:
          en: The Gradle version is too old or too new for a plugin or the build script.
          zh-Hans: Gradle 版本对插件或构建脚本来说太旧或太新。
        fix:
          en: Build with `./gradlew`, and set a matching version in `gradle-wrapper.properties`.
          zh-Hans: 用 `./gradlew` 构建，并在 `gradle-wrapper.properties` 里改成匹配的版本。
      - text:
          en: The script uses a property or block that is not defined at that point.
          zh-Hans: 构建脚本用到的属性或配置块在那里并没有定义。
        fix:
          en: Check the line that Gradle names, the plugin that provides it, and `gradle.properties`.
          zh-Hans: 检查 Gradle 指出的那一行、提供它的插件以及 `gradle.properties`。
        unless: {seen: ['Minimum supported|version of Kotlin|incompatible version \(AGP|requires Android Gradle']}
    ask: [gradle]
    labels: [jvm, build]
    examples:
      match:
        - '> Minimum supported Gradle version is 5.4.1. Current version is 5.1.1. If using the gradle wrapper, try editing the distributionUrl in'
        - '> Could not get unknown property ''manifestOutputDirectory'' for task '':app:processDebugManifest'''
      no_match:
        - 'Run with --stacktrace option to get the stack trace.'
      source: 'report: https://github.com/befovy/fijkplayer/issues/217'

  - id: jvm.build.failed
    match:
      - 'FAILURE: Build (?:failed with an exception|completed with \d+ failures)|Execution failed for task ''|A problem occurred (?:configuring|evaluating) (?:root )?project'
      - 'Failed to execute goal \S+|Gradle task \w+ failed with exit code'
      - 'Gradle build daemon disappeared unexpectedly|Timeout waiting to lock .* in use by another|A problem occurred starting process ''command|requires a project to execute but there is no POM'
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: The Gradle or Maven build failed
      zh-Hans: Gradle 或 Maven 构建失败
    causes:
      - text:
          en: Gradle's daemon was killed or crashed, usually for lack of memory.
          zh-Hans: Gradle 守护进程被杀或崩溃了，多半是内存不足。
        fix:
          en: Lower `org.gradle.jvmargs` and `--max-workers`, or add memory.
          zh-Hans: 调小 `org.gradle.jvmargs` 和 `--max-workers`，或增加内存。
        when: {seen: ['daemon disappeared']}
      - text:
          en: Another Gradle process holds the cache's lock.
          zh-Hans: 另一个 Gradle 进程占着缓存锁。
        fix:
          en: Close other builds, and run `./gradlew --stop`.
          zh-Hans: 关闭其他构建，并运行 `./gradlew --stop`。
        when: {seen: ['Timeout waiting to lock']}
      - text:
          en: A command that the build calls is missing, or not on the IDE's `PATH`.
          zh-Hans: 构建要调用的命令没有安装，或不在 IDE 的 `PATH` 里。
        fix:
          en: Install it, run `./gradlew --stop`, and build from a terminal.
          zh-Hans: 安装后运行 `./gradlew --stop`，再从命令行构建。
        when: {seen: ['problem occurred starting process']}
      - text:
          en: Maven was run in a folder without `pom.xml`.
          zh-Hans: 运行 Maven 的目录里没有 `pom.xml`。
        fix:
          en: Run it in the project's root; in PowerShell, quote each `-D` option.
          zh-Hans: 在项目根目录运行；PowerShell 里要给每个 `-D` 参数加引号。
        when: {seen: ['there is no POM']}
      - text:
          en: The project's tests failed, perhaps for want of a service that they use.
          zh-Hans: 项目的测试没有通过，可能是缺少测试要用的服务。
        fix:
          en: Read the test report; to only build, add `-DskipTests` or `-x test`.
          zh-Hans: 查看测试报告；只想打包的话，加上 `-DskipTests` 或 `-x test`。
        when: {seen: ['There (are test failures|were failing tests)']}
      - text:
          en: One step failed, often because the JDK or a plugin is not the version that the project expects.
          zh-Hans: 某个步骤失败了，常见原因是 JDK 或插件版本与项目要求不符。
        fix:
          en: Use the JDK that the README names, and run again with `--stacktrace` (Gradle) or `-e` (Maven) to see the first error.
          zh-Hans: 使用 README 要求的 JDK，并加上 `--stacktrace`（Gradle）或 `-e`（Maven）查看第一个错误。
    ask: [log, java]
    labels: [jvm, build]
    examples:
      match:
        - |
          FAILURE: Build failed with an exception.
          * What went wrong:
          Execution failed for task ':app:minifyReleaseWithR8'.
      no_match:
        - 'BUILD SUCCESSFUL in 4s'
      source: 'report: https://github.com/expo/expo/issues/35309'

  - id: jvm.build.source-encoding
    match:
      - 'unmappable character (?:\(0x\w+\) )?for encoding \w|编码 ?[\w-]+ ?的不可映射字符'
    title:
      en: The compiler read the source in the wrong encoding
      zh-Hans: 编译器用错误的编码读取了源码
    causes:
      - text:
          en: Before Java 18, `javac` uses the system's encoding, such as GBK, unless the build names one.
          zh-Hans: Java 18 之前，如果构建没有指定编码，`javac` 会使用系统默认编码（如 GBK）。
        fix:
          en: Pass `-encoding UTF-8` (`project.build.sourceEncoding` in Maven, `options.encoding` in Gradle), and save the file so.
          zh-Hans: 加上 `-encoding UTF-8`（Maven 用 `project.build.sourceEncoding`，Gradle 用 `options.encoding`），并把文件存为 UTF-8。
    labels: [jvm, build]
    examples:
      match:
        - 'G.java:1: error: unmappable character (0xAD) for encoding GBK'
        - 'G.java:1: 错误: 编码 GBK 的不可映射字符 (0xAD)'
      no_match:
        - Which encoding maps this character?
      source: 'reproduced: OpenJDK 17'
