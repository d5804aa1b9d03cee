rules:
  - id: jvm.null-pointer
    match:
      - '\b(?-i:(?:Kotlin)?NullPointerException)(?:$|[^\w.$(;,>"])'
      - 'Attempt to (?:invoke|read|write|get) .* on a null object reference|lateinit property \w+ has not been initialized|Parameter specified as non-null is null'
    ignore:
      - 'catch ?\(|\) throws |@throws '
    role: broad
    confidence: medium
    title:
      en: The code used a value that was null
      zh-Hans: 空指针异常
    causes:
      - when: {seen: ['CgroupInfo\.getMountPoint|CgroupV2Subsystem\.getInstance']}
        text:
          en: This JDK build cannot read the host's cgroup v2 layout.
          zh-Hans: 这个 JDK 版本无法解析宿主机的 cgroup v2 结构。
        fix:
          en: Use the latest update of your Java version, or start it with `-XX:-UseContainerSupport`.
          zh-Hans: 换用当前 Java 版本的最新更新，或启动时加上 `-XX:-UseContainerSupport`。
      - text:
          en: An image or other resource is missing from the jar, so loading it gave null.
          zh-Hans: jar 里缺少图片等资源，读取结果为 null。
        fix:
          en: Check the resource's path and case, and that the build packages it.
          zh-Hans: 核对资源的路径和大小写，并确认它已被打包。
        when: {seen: ['at \S*(ImageIcon\.<init>|Properties\$LineReader)|Class(Loader)?\.getResource\w*\(.*is null|Location is required']}
      - text:
          en: The code lacks a null check, or uses an object before it is initialized.
          zh-Hans: 代码缺少判空，或对象还没初始化就被使用。
        fix:
          en: Try the latest release; the first frame in the project's own code shows where the check belongs.
          zh-Hans: 先试试最新版本；堆栈里第一处项目自己的代码就是需要判空的位置。
      - text:
          en: A setting, file or input field that the code expects is missing or empty.
          zh-Hans: 代码需要的配置项、文件或输入字段缺失或为空。
        fix:
          en: Compare your configuration and input with a working example.
          zh-Hans: 对照能正常运行的示例检查配置和输入。
    labels: [jvm]
    examples:
      match:
        - 'java.lang.NullPointerException: Cannot invoke "String.length()" because "<local0>" is null'
      no_match:
        - 'throw new NullPointerException("name");'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.index
    match:
      - '\b(?-i:(?:Array|String|Cursor)?IndexOutOfBoundsException)(?:$|[^\w.$(;,>"])'
      - 'java\.util\.NoSuchElementException(?:$|: )'
    ignore:
      - 'catch ?\(|\) throws |@throws '
    role: broad
    confidence: medium
    title:
      en: An index was out of bounds
      zh-Hans: 下标越界
    causes:
      - when: {seen: ['for length 0\b|length=0\b|size(:| is|=) ?0\b|(List|Collection|Array) is empty']}
        text:
          en: The list, array or string is empty or shorter than the code assumes, and there is no bounds check.
          zh-Hans: 列表、数组或字符串为空或比预期短，而代码没有检查边界。
        fix:
          en: Check the input for empty or malformed entries, and share the one that triggers it.
          zh-Hans: 检查输入里有没有空的或格式不对的内容，并提供能复现的数据。
      - when: {seen: ['Inconsistency detected|Invalid (view holder|item position)|HeaderViewListAdapter']}
        text:
          en: The data changed on another thread, or without its view being told.
          zh-Hans: 数据被其他线程修改，或修改后没有通知界面。
        fix:
          en: Change it on one thread, and notify the adapter at once.
          zh-Hans: 只在一个线程里修改，并立即通知 adapter。
    labels: [jvm]
    examples:
      match:
        - 'java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0'
        - 'java.lang.StringIndexOutOfBoundsException: begin 2, end 0, length 0'
      no_match:
        - '} catch (IndexOutOfBoundsException e) {'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.class-cast
    match:
      - '\b(?-i:ClassCastException)(?:$|[^\w.$(;,>"])'
    ignore:
      - 'catch ?\(|\) throws |@throws '
    role: broad
    confidence: medium
    title:
      en: A value has another type than the code expects
      zh-Hans: 类型转换失败
    causes:
      - text:
          en: Old code assumes Java 8's class loader.
          zh-Hans: 旧代码依赖 Java 8 的类加载器。
        fix:
          en: Upgrade the program, or run it on Java 8.
          zh-Hans: 升级程序，或改用 Java 8 运行。
        when: {seen: [AppClassLoader cannot be cast]}
      - text:
          en: A setting or data field has the wrong type, and the code casts it without checking.
          zh-Hans: 配置或数据字段的类型不对，而代码直接做了强制转换。
        fix:
          en: Compare the two types in the message with the value that you supplied.
          zh-Hans: 对照报错里的两个类型检查传入的值。
      - when: {seen: ['(is|are) in unnamed module of loader .*unnamed module of loader|RestartClassLoader']}
        text:
          en: Library versions are incompatible, or two class loaders each loaded the class.
          zh-Hans: 库的版本不兼容，或同一个类被两个类加载器各加载了一次。
        fix:
          en: Keep one matching version of the library on the classpath.
          zh-Hans: classpath 里只保留一个匹配的版本。
    labels: [jvm]
    examples:
      match:
        - 'java.lang.ClassCastException: class java.lang.String cannot be cast to class java.lang.Integer (java.lang.String and java.lang.Integer are in module java.base of loader ''bootstrap'')'
      no_match:
        - '} catch (ClassCastException e) {'
        - 'void f() throws java.io.FileNotFoundException, ClassCastException {'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.parse
    match:
      - '\b(?-i:(?:NumberFormat|DateTimeParse|JsonParse|JsonSyntax|MalformedJson|MismatchedInput|UnrecognizedProperty|JSON|SAXParse)Exception): \S'
      - '\b(?-i:(?:InvalidFormat|JsonDecoding|JsonEncoding|JsonData|JsonEOF)Exception): \S|kotlinx\.serialization\.MissingFieldException: |ParseException: Unparseable (?:date|number)|Expected (?:BEGIN_\w+|an? \w+) but was [A-Z_]+ at (?:line|path) |charset\.MalformedInputException: '
    role: broad
    confidence: medium
    title:
      en: Text could not be parsed
      zh-Hans: 数据解析失败
    causes:
      - when: {seen: ['Unexpected character \(''<''|Value <(!DOCTYPE|html)|but was STRING at line 1 column 1 |DOCTYPE is disallowed']}
        text:
          en: The server sent an HTML page or plain text, such as an error or login page, in place of the data.
          zh-Hans: 服务器返回的不是数据，而是 HTML 页面或纯文本，比如错误页或登录页。
        fix:
          en: Open the same address in a browser, and check the URL, the login and any proxy.
          zh-Hans: 用浏览器打开同一个地址，检查 URL、登录状态和代理。
      - when: {seen: ['UnrecognizedPropertyException|MissingFieldException|unknown key ''']}
        text:
          en: "The data has other fields than this version expects: the service's format changed, or another version wrote the file."
          zh-Hans: 数据的字段与这个版本预期的不同：服务端格式变了，或者文件是其他版本写的。
        fix:
          en: Update to the latest release, or correct the field that the message names.
          zh-Hans: 更新到最新版本，或修正报错里提到的字段。
      - text:
          en: The file is not in the encoding that the program reads, usually UTF-8.
          zh-Hans: 文件的编码与程序读取时用的（通常是 UTF-8）不一致。
        fix:
          en: Save it as UTF-8.
          zh-Hans: 把文件另存为 UTF-8。
        when: {seen: ['MalformedInputException']}
      - text:
          en: A value in the input, configuration or server response is empty or in an unexpected format.
          zh-Hans: 输入、配置或服务端响应里的某个值为空或格式不对。
        fix:
          en: Find the value that the message quotes, and correct it or share it.
          zh-Hans: 找到报错里引用的那个值，改正它或贴出来。
      - when: {seen: ['For input string: "-?\d+,\d|(Text|date:) [''"].*\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b']}
        text:
          en: The system's locale writes numbers or dates differently from what the code assumes.
          zh-Hans: 系统区域设置的数字或日期格式与代码预期不同。
        fix:
          en: Try `-Duser.language=en -Duser.country=US`.
          zh-Hans: 试试加上 `-Duser.language=en -Duser.country=US`。
    labels: [jvm]
    examples:
      match:
        - 'java.lang.NumberFormatException: For input string: ""'
        - 'kotlinx.serialization.MissingFieldException: Field ''id'' is required for type with serial name ''User'', but it was missing'
        - 'java.nio.charset.MalformedInputException: Input length = 1'
      no_match:
        - '} catch (NumberFormatException e) {'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.concurrent-modification
    match:
      - 'java\.util\.ConcurrentModificationException(?:$|[^\w.$(;,>"])'
    catch_all: true
    confidence: medium
    title:
      en: A collection changed while it was being iterated
      zh-Hans: 集合在遍历时被修改了
    causes:
      - text:
          en: Another thread, or the loop itself, modifies a collection that is not thread-safe.
          zh-Hans: 其他线程或循环自身修改了非线程安全的集合。
        fix:
          en: Iterate over a copy, or use a lock or a concurrent collection.
          zh-Hans: 改为遍历副本，或加锁、使用并发集合。
    labels: [jvm]
    examples:
      match:
        - 'java.util.ConcurrentModificationException'
      no_match:
        - 'import java.util.ConcurrentModificationException;'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.file-not-found
    match:
      - 'java\.(?:io\.FileNotFound|nio\.file\.NoSuchFile)Exception: \S'
    ignore:
      - 'denied|拒绝|被拒|Exception: https?:'
    role: broad
    confidence: medium
    title:
      en: A file was not found
      zh-Hans: 找不到文件
    causes:
      - text:
          en: The file is missing, or its path is relative to another working directory.
          zh-Hans: 文件不存在，或相对路径所基于的运行目录不对。
        fix:
          en: Check that it exists, and give an absolute path.
          zh-Hans: 确认文件存在，并改用绝对路径。
      - when: {seen: ['\.jar!|cannot be resolved to absolute file path|class path resource']}
        text:
          en: A resource was left out of the jar, or is opened as a plain file from inside it.
          zh-Hans: 资源没有打进 jar，或把 jar 里的资源当普通文件读取。
        fix:
          en: Package it, and read it with `getResourceAsStream`.
          zh-Hans: 确认资源已打包，并用 `getResourceAsStream` 读取。
    labels: [jvm]
    examples:
      match:
        - 'java.io.FileNotFoundException: config.yml (No such file or directory)'
      no_match:
        - 'import java.io.FileNotFoundException;'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.illegal-call
    match:
      - 'java\.lang\.(?:IllegalArgument|IllegalState|UnsupportedOperation)Exception(?:$|[^\w.$(;,>"])'
    role: broad
    confidence: medium
    title:
      en: The code refused an argument or a call
      zh-Hans: 参数或调用时机不合法
    causes:
      - text:
          en: Java 23 and later refuse `Subject.getSubject`, which older Hadoop, Spark and Kafka clients call.
          zh-Hans: Java 23 起不再支持 `Subject.getSubject`，而旧版 Hadoop、Spark 和 Kafka 客户端会调用它。
        fix:
          en: Run on Java 17 or 21, or upgrade that library.
          zh-Hans: 改用 Java 17 或 21，或升级该库。
        when: {seen: ['getSubject is (not supported|supported only)']}
      - text:
          en: Spring 6.1 (Boot 3.2) no longer reads parameter names from debug information.
          zh-Hans: Spring 6.1（Boot 3.2）不再从调试信息里读取参数名。
        fix:
          en: Set `maven.compiler.parameters` to `true` and rebuild, or give the name in each annotation.
          zh-Hans: 把 `maven.compiler.parameters` 设为 `true` 后重新编译，或在注解里写明参数名。
        when: {seen: ['parameter name information not available via reflection']}
      - text:
          en: A setting or input has a value that is invalid or not supported here.
          zh-Hans: 某个配置或输入的值无效，或在这里不受支持。
        fix:
          en: Check the value that the message names against the documentation.
          zh-Hans: 对照文档检查报错里提到的值。
      - text:
          en: An object was used before it was initialized or after it was closed, which is a bug in the caller.
          zh-Hans: 对象在初始化之前或关闭之后被使用，属于调用方的 bug。
        fix:
          en: Try the latest release, and note the steps that lead to it.
          zh-Hans: 先试试最新版本，并记下复现步骤。
    ask: [log]
    labels: [jvm]
    examples:
      match:
        - 'java.lang.IllegalArgumentException: Illegal Capacity: -1'
      no_match:
        - 'throw new IllegalArgumentException("size");'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.path-encoding
    match:
      - 'Malformed input or input contains unmappable characters'
    title:
      en: Java cannot represent this file name
      zh-Hans: Java 无法表示这个文件名
    causes:
      - text:
          en: The process has no UTF-8 locale, as is usual in containers and services, and the name is not ASCII.
          zh-Hans: 进程没有使用 UTF-8 locale（容器和系统服务里常见），而文件名含有非 ASCII 字符。
        fix:
          en: Start it with `LC_ALL=C.UTF-8`; `-Dfile.encoding` does not affect file names.
          zh-Hans: 启动时设置 `LC_ALL=C.UTF-8`；`-Dfile.encoding` 对文件名不起作用。
    labels: [jvm]
    examples:
      match:
        - 'java.nio.file.InvalidPathException: Malformed input or input contains unmappable characters: /data/?'
      no_match:
        - The input contains no special characters.
      source: 'reproduced: OpenJDK 17'
