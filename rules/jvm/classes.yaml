rules:
  - id: jvm.class.version
    match:
      - 'class file version (?P<needs>\d+)\.\d+\), this version of the Java Runtime only recognizes class file versions up to (?P<has>\d+)'
      - 'Unsupported major\.minor version (?P<needs>\d+)|UnsupportedClassVersionError(?:$|[^\w.$(;,>"])'
      - '(?:class file has wrong version|类文件具有错误的版本) (?P<needs>\d+)\.\d+, ?(?:should be|应为) (?P<has>\d+)'
    title:
      en: This Java is too old for the program
      zh-Hans: Java 版本太低
    causes:
      - text:
          en: The program or a dependency needs a newer Java version than the one in use.
          zh-Hans: 程序或它的依赖需要更高版本的 Java。
        fix:
          en: Install that JDK and point `JAVA_HOME` and `PATH` at it, or use an older release of the program.
          zh-Hans: 安装对应的 JDK 并让 `JAVA_HOME` 和 `PATH` 指向它，或改用旧版程序。
        check: class-file
      - text:
          en: The IDE, launcher or service picks another Java than your shell does.
          zh-Hans: IDE、启动器或服务用的 Java 和命令行里的不是同一个。
        fix:
          en: Set the JDK in its own settings.
          zh-Hans: 在它自己的设置里指定 JDK。
    labels: [jvm]
    examples:
      match:
        - 'java.lang.UnsupportedClassVersionError: Dep has been compiled by a more recent version of the Java Runtime (class file version 65.0), this version of the Java Runtime only recognizes class file versions up to 61.0'
      no_match:
        - 'Error: Could not find or load main class Nope'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.class.too-new
    match:
      - 'Unsupported class file major version (?P<needs>\d+)'
      - 'Could not determine java version from ''|Could not initialize class org\.codehaus\.groovy\.(?:vmplugin|reflection|runtime)'
      - 'NoSuchFieldError.*com\.sun\.tools\.javac\.|class lombok\.javac\.\S+ .*cannot access class'
    title:
      en: A tool is too old for this Java version
      zh-Hans: 工具版本太旧，不支持当前的 Java
    causes:
      - text:
          en: Gradle, or a bytecode library such as ASM, Groovy or Lombok, does not support a JDK this new.
          zh-Hans: Gradle 或 ASM、Groovy、Lombok 等字节码工具不支持这么新的 JDK。
        fix:
          en: Upgrade that tool, or point `JAVA_HOME` at the older JDK that the project names.
          zh-Hans: 升级该工具，或把 `JAVA_HOME` 换成项目要求的较低版本 JDK。
        check: class-file
    ask: [java]
    labels: [jvm]
    examples:
      match:
        - 'java.lang.IllegalArgumentException: Unsupported class file major version 65'
      no_match:
        - 'error: release version 21 not supported'
      source: 'reproduced: ASM as bundled with OpenJDK 17.0.15'

  - id: jvm.class.not-found
    match:
      - '(?:NoClassDefFoundError|ClassNotFoundException): (?:Failed resolution of: L|Didn''t find class ")?(?P<class>[\w$./]*\w)'
      - 'java\.lang\.(?:NoClassDefFoundError|ClassNotFoundException)$'
      - 'TypeNotPresentException: Type (?P<class>[\w$.]+) not present'
    ignore:
      - 'Could not initialize class'
    confidence: medium
    title:
      en: A class is missing from the classpath
      zh-Hans: 运行时找不到类
    causes:
      - &plugin-host
        when: {seen: ['net[./](minecraft|fabricmc|neoforged)|org[./]bukkit|com[./]intellij[./]|PluginClassLoader']}
        text:
          en: The mod or plugin was built for another version of its host, or of a library mod that it needs.
          zh-Hans: 这个 mod 或插件是为其他版本的宿主程序或前置库构建的。
        fix:
          en: Install the build for your exact version, with the dependencies that its page lists.
          zh-Hans: 安装与你的版本完全对应的构建，以及它的页面上列出的前置依赖。
      - text:
          en: 'The code mixes `javax.*` and `jakarta.*`: Spring Boot 3 and Tomcat 10 have only the latter.'
          zh-Hans: 混用了 `javax.*` 和 `jakarta.*`，而 Spring Boot 3、Tomcat 10 只支持后者。
        fix:
          en: Use versions of the libraries that are all made for the same one.
          zh-Hans: 把相关依赖统一换成使用同一套包名的版本。
        when: {seen: ['(Error|Exception): (Type )?(javax|jakarta).(servlet|persistence|validation)']}
      - text:
          en: Java 11 no longer bundles this module (JAXB, JavaFX and the like).
          zh-Hans: Java 11 起不再自带这个模块（JAXB、JavaFX 等）。
        fix:
          en: Add it as a dependency, or run on Java 8.
          zh-Hans: 把它加为依赖，或改用 Java 8 运行。
        when: {seen: ['(Error|Exception): (javax.(xml.(bind|ws)|activation)|javafx)']}
      - when: {seen: ['DexPathList|Failed resolution of', 'proguard|\bR8\b|minify|release|混淆']}
        text:
          en: R8 or ProGuard removed or renamed the class, or this Android version lacks it.
          zh-Hans: 这个类被 R8/ProGuard 移除或混淆了，或当前 Android 版本没有它。
        fix:
          en: Add a `-keep` rule for it, and check the API level that it needs.
          zh-Hans: 为它添加 `-keep` 规则，并确认它要求的 API 级别。
      - unless: &caught-on-android {seen: ['\bW/System\.err|\bW System\.err']}
        text:
          en: The dependency that holds {class|the class} is missing, or was not packaged into the jar.
          zh-Hans: 缺少包含 {class|这个类} 的依赖，或打包时没有带上。
        fix:
          en: Add it to the runtime dependencies or the classpath, and rebuild.
          zh-Hans: 把它加入运行时依赖或 classpath，再重新构建。
      - unless: *caught-on-android
        text:
          en: A library or plugin has an incompatible version, in which the class was moved or removed.
          zh-Hans: 某个库或插件的版本不兼容，这个类已被移动或删除。
        fix:
          en: Use matching versions; `mvn dependency:tree` or `gradle dependencies` shows conflicts.
          zh-Hans: 换成互相匹配的版本；可用 `mvn dependency:tree` 或 `gradle dependencies` 排查冲突。
    labels: [jvm]
    examples:
      match:
        - 'java.lang.ClassNotFoundException: com.mysql.cj.jdbc.Driver'
        - |
          java.lang.NoClassDefFoundError: Gone
          Caused by: java.lang.ClassNotFoundException: Gone
      no_match:
        - 'java.lang.NoClassDefFoundError: Could not initialize class T$Bad'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.class.initializer
    match:
      - 'NoClassDefFoundError: Could not initialize class|java\.lang\.ExceptionInInitializerError$'
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: A class's static initializer failed
      zh-Hans: 类的静态初始化失败
    causes:
      - text:
          en: An earlier exception, often a missing native library, dependency or setting, broke the class.
          zh-Hans: 更早的异常（多为缺少原生库、依赖或配置）导致这个类无法初始化。
        fix:
          en: Restart, and read the `Caused by` under the first `ExceptionInInitializerError`.
          zh-Hans: 重启后找到第一个 `ExceptionInInitializerError`，看它下面的 `Caused by`。
      - text:
          en: The library does not support this Java version.
          zh-Hans: 这个库不支持当前的 Java 版本。
        fix:
          en: Upgrade it, or use the JDK that the project names.
          zh-Hans: 升级该库，或改用项目要求的 JDK。
    ask: [log]
    labels: [jvm]
    examples:
      match:
        - 'java.lang.NoClassDefFoundError: Could not initialize class T$Bad'
      no_match:
        - 'java.lang.NoClassDefFoundError: Gone'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.class.incompatible
    match:
      - 'java\.lang\.(?:NoSuchMethod|NoSuchField|AbstractMethod|IncompatibleClassChange|Verify)Error(?:$|[^\w.$(;,>"])'
      - 'An attempt was made to call (a method that does not exist|the method \S)'
      - 'java\.lang\.InstantiationError(?:$|: )'
      - 'java\.lang\.LinkageError: loader constraint violation|java\.lang\.IllegalAccessError: .*tried to access '
    ignore:
      - 'NoSuchFieldError.*com\.sun\.tools\.javac\.'
    title:
      en: The code was compiled against another version of a library
      zh-Hans: 运行时的库版本和编译时不一致
    causes:
      - *plugin-host
      - when: {seen: ['no (non-)?static (method|field) "L|NoSuch\w+Error: no "|混淆|proguard|minifyEnabled']}
        text:
          en: In a release build, R8 or ProGuard renamed or removed a member that is looked up by name.
          zh-Hans: release 构建时，R8 或 ProGuard 改名或删除了按名字查找的成员。
        fix:
          en: Add the library's `-keep` rules.
          zh-Hans: 加上这个库的 `-keep` 规则。
      - text:
          en: Dependency versions conflict, so an incompatible version of the library is loaded.
          zh-Hans: 依赖版本冲突，实际加载的是不兼容的版本。
        fix:
          en: Find it with `mvn dependency:tree` or `gradle dependencies`, and keep one matching version.
          zh-Hans: 用 `mvn dependency:tree` 或 `gradle dependencies` 找到它，统一成匹配的版本。
      - unless: {seen: ['net[./](minecraft|fabricmc|neoforged)|org[./]bukkit|com[./]intellij[./]|PluginClassLoader']}
        text:
          en: A plugin or mod was built for another version of its host.
          zh-Hans: 插件或模组与主程序的版本不匹配。
        fix:
          en: Update both to versions that are made for each other.
          zh-Hans: 把两者更新到互相对应的版本。
      - text:
          en: The method exists only in a newer Java or Android version.
          zh-Hans: 这个方法只有更高版本的 Java 或 Android 才有。
        fix:
          en: Run on a newer one, or compile for the older one (`--release`).
          zh-Hans: 换到更高版本上运行，或针对低版本编译（`--release`）。
    labels: [jvm]
    examples:
      match:
        - 'java.lang.NoSuchMethodError: ''void Dep.f()'''
        - 'java.lang.NoSuchFieldError: X'
      no_match:
        - 'import java.lang.NoSuchMethodError;'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.class.module-access
    match:
      - 'does not "(?:opens|exports) (?P<package>[\w.]+)" to'
      - 'module \S+ does not (?:export|open) (?P<package>[\w.]+) to'
      - 'InaccessibleObjectException(?:$|[^\w.$(;,>"])'
    ignore:
      - 'class lombok\.javac\.'
    title:
      en: Java's module system blocked access to an internal API
      zh-Hans: Java 模块系统禁止访问内部 API
    causes:
      - text:
          en: A library uses reflection on JDK internals, which Java 16 and later forbid.
          zh-Hans: 某个库通过反射访问 JDK 内部，Java 16 起默认禁止。
        fix:
          en: Upgrade the library, or run on Java 8 or 11.
          zh-Hans: 升级该库，或改用 Java 8、11 运行。
      - text:
          en: The JVM was started without the `--add-opens` option that the program needs.
          zh-Hans: 启动时缺少程序需要的 `--add-opens` 参数。
        fix:
          en: Add `--add-opens MODULE/{package|PACKAGE}=ALL-UNNAMED`, with the module that the message names.
          zh-Hans: 加上 `--add-opens 模块名/{package|包名}=ALL-UNNAMED`，模块名见报错。
    ask: [java]
    labels: [jvm]
    examples:
      match:
        - 'java.lang.reflect.InaccessibleObjectException: Unable to make field private final byte[] java.lang.String.value accessible: module java.base does not "opens java.lang" to unnamed module @69eee410'
      no_match:
        - 'WARNING: An illegal reflective access operation has occurred'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.native-library
    match:
      - 'UnsatisfiedLinkError(?:$|[^\w.$(;,>"]).*'
      - '\bno \S+ in java\.library\.path|No native library (?:is )?found for os\.name'
    role: broad
    catch_all: false
    confidence: medium
    title:
      en: Java could not load a native library
      zh-Hans: Java 无法加载原生库
    causes:
      - when: {seen: ['armeabi|arm64-v8a|abiFilters|jniLibs|\bapk\b|No implementation found for|Native method not found']}
        text:
          en: The APK lacks this library for the device's CPU architecture (ABI), often because another dependency adds an ABI.
          zh-Hans: APK 里缺少适用于这台设备 CPU 架构（ABI）的库，常见原因是别的依赖多带了一种 ABI。
        fix:
          en: Look in the APK's `lib/` folder, and set `abiFilters` to the ABIs that every library has.
          zh-Hans: 查看 APK 的 `lib/` 目录，把 `abiFilters` 设为所有库都具备的 ABI。
      - text:
          en: The native library, or one that it depends on, is missing or not on `java.library.path`.
          zh-Hans: 原生库或它依赖的库不存在，或不在 `java.library.path` 里。
        fix:
          en: Install it and pass `-Djava.library.path=FOLDER`; on Windows, install the Visual C++ runtime too.
          zh-Hans: 安装后加上 `-Djava.library.path=目录`；Windows 上还需安装 Visual C++ 运行库。
      - text:
          en: It was built for another CPU architecture, or another version of the Java code.
          zh-Hans: 原生库的 CPU 架构不对，或与 Java 代码的版本不一致。
        fix:
          en: Use the build that matches your JVM (x64 or ARM64) and the jar's version.
          zh-Hans: 换用与 JVM 架构（x64 或 ARM64）及 jar 版本一致的库。
    ask: [os, arch]
    labels: [jvm]
    examples:
      match:
        - 'java.lang.UnsatisfiedLinkError: no opencv_java in java.library.path: /usr/java/packages/lib:/usr/lib/x86_64-linux-gnu/jni:/lib/x86_64-linux-gnu:/usr/lib/x86_64-linux-gnu:/usr/lib/jni:/lib:/usr/lib'
        - 'java.lang.UnsatisfiedLinkError: ''void T.nat()'''
      no_match:
        - '} catch (UnsatisfiedLinkError e) {'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.mixin
    match:
      - 'InvalidInjectionException(?:$|[^\w.$(;,>"])|Critical injection failure: |Mixin apply (?:for mod \S+ )?failed|MixinApplyError: |Mixin transformation of \S+ failed|InvalidMixinException: '
    title:
      en: A mod could not patch the game
      zh-Hans: 模组注入（Mixin）失败
    causes:
      - text:
          en: The mod named in the `mixins.json` file is made for another version of Minecraft, the loader or another mod.
          zh-Hans: '`mixins.json` 对应的模组与当前 Minecraft、加载器或前置模组的版本不匹配。'
        fix:
          en: Install the mod's build for your exact game version.
          zh-Hans: 安装与游戏版本完全对应的模组版本。
      - text:
          en: Two mods conflict by changing the same code.
          zh-Hans: 两个模组修改了同一处代码，互相冲突。
        fix:
          en: In a copy of the instance, disable half of the mods at a time to find the pair.
          zh-Hans: 复制一份实例，每次禁用一半模组，找出冲突的那两个。
    labels: [jvm]
    examples:
      match:
        - 'Caused by: org.spongepowered.asm.mixin.throwables.MixinApplyError: Mixin [seedcracker.mixins.json:ClientPlayerEntityMixin from mod seedcrackerx] from phase [DEFAULT] in config [seedcracker.mixins.json] FAILED during APPLY'
      no_match:
        - '[16:02:00] [main/INFO]: Compatibility level set to JAVA_17'
      source: 'report: https://github.com/19MisterX98/SeedcrackerX/issues/159'

  - id: jvm.damaged-archive
    match:
      - 'ZipException: (?:error in opening zip file|zip END header not found|zip file is empty|invalid (?:LOC|CEN|END) header|Not in GZIP format)'
      - 'Could not read workspace metadata from \S|Gradle''s dependency cache may be corrupt'
    title:
      en: A jar, zip or cache file is damaged
      zh-Hans: jar、zip 或缓存文件已损坏
    causes:
      - text:
          en: Gradle's cache was damaged by an interrupted build or download.
          zh-Hans: 构建或下载被中断，导致 Gradle 缓存损坏。
        fix:
          en: Run `./gradlew --stop`, move `~/.gradle/caches` aside, and build again.
          zh-Hans: 运行 `./gradlew --stop`，把 `~/.gradle/caches` 移走后重新构建。
        when: {seen: ['workspace metadata|cache may be corrupt']}
      - text:
          en: Its download was cut short, or saved an error page.
          zh-Hans: 下载不完整，或者下载到的其实是错误页面。
        fix:
          en: Download it again; for Gradle or Maven, first remove that one file from `~/.gradle` or `~/.m2`.
          zh-Hans: 重新下载；如果是 Gradle 或 Maven，先从 `~/.gradle` 或 `~/.m2` 里删掉这个文件。
    labels: [jvm]
    examples:
      match:
        - 'java.util.zip.ZipException: zip END header not found'
      no_match:
        - 'import java.util.zip.ZipException;'
      source: 'reproduced: OpenJDK 17'

  - id: jvm.class.reflection
    match:
      - 'java\.lang\.NoSuch(?:Method|Field)Exception: \S|TypeToken must be created with a type argument|RuntimeException: Missing type parameter\.|java\.lang\.Class cannot be cast to java\.lang\.reflect\.ParameterizedType'
    role: broad
    confidence: medium
    title:
      en: Reflection did not find a method, field or type
      zh-Hans: 反射找不到方法、字段或类型
    causes:
      - when: {seen: ['proguard|minifyEnabled|\bR8\b|混淆|TypeToken must be created|Missing type parameter|cast to java\.lang\.reflect\.ParameterizedType']}
        text:
          en: In a release build, R8 or ProGuard removed or renamed it.
          zh-Hans: release 构建里，它被 R8/ProGuard 移除或混淆了。
        fix:
          en: Add `-keep` rules for that class, or upgrade the library.
          zh-Hans: 为这个类添加 `-keep` 规则，或升级该库。
      - when: {seen: ['NoSuch(Method|Field)Exception: (modifiers|(sun|jdk|java|android|net\.minecraft|org\.bukkit)\.)']}
        text:
          en: The code relies on internals that differ in this version of Java, the host program or a library.
          zh-Hans: 代码依赖的内部实现，在当前版本的 Java、主程序或库里已经变了。
        fix:
          en: Update the library or plugin in the trace, or use the version that it supports.
          zh-Hans: 升级堆栈里的库或插件，或改用它支持的版本。
      - text:
          en: The class lacks the constructor that a framework calls, often one without arguments.
          zh-Hans: 这个类缺少框架要调用的构造函数，多为无参构造函数。
        fix:
          en: Add it, and make a nested class `static`.
          zh-Hans: 补上该构造函数；内部类要声明为 `static`。
        when: {seen: ['NoSuchMethodException: .*<init>']}
    ask: [java]
    labels: [jvm]
    examples:
      match:
        - 'java.lang.NoSuchFieldException: modifiers'
      no_match:
        - '} catch (NoSuchMethodException e) {'
      source: 'reproduced: OpenJDK 17.0.15'
