rules:
  - id: dotnet.null-reference
    match:
      - '\b(?-i:(?:NullReference|ArgumentNull)Exception)(?:$|[^\w.$(;,>"])'
      - 'Object reference not set to an instance of an object|未将对象引用设置到对象的实例|并未将物件参考设定为物件的执行个体'
      - '\b(?-i:(?:Missing(?:Reference|Component)|UnassignedReference)Exception): \S'
    ignore:
      - 'catch ?\('
    role: broad
    confidence: medium
    title:
      en: The code used a reference that was null
      zh-Hans: 空引用异常
    causes:
      - text:
          en: A Unity object was destroyed, as on a scene change, or never assigned.
          zh-Hans: Unity 对象已被销毁（比如切换了场景），或从未赋值。
        fix:
          en: Assign it in the Inspector, and unsubscribe from events in `OnDestroy`.
          zh-Hans: 在 Inspector 里赋值，并在 `OnDestroy` 里取消事件订阅。
        when: {seen: ['(Missing(Reference|Component)|UnassignedReference)Exception']}
      - text:
          en: The code lacks a null check, or uses an object before it is initialized.
          zh-Hans: 代码缺少判空，或对象还没初始化就被使用。
        fix:
          en: Try the latest release; the top frame of the trace shows where the check belongs.
          zh-Hans: 先试试最新版本；堆栈第一行就是需要判空的位置。
      - text:
          en: A setting, file or response field that the code expects is missing or empty.
          zh-Hans: 代码需要的配置项、文件或响应字段缺失或为空。
        fix:
          en: Try with default settings, and compare your input with one that works.
          zh-Hans: 用默认配置试试，并与能正常运行的输入对比。
    labels: [dotnet]
    examples:
      match:
        - 'System.NullReferenceException: Object reference not set to an instance of an object.'
        - 'System.NullReferenceException: 未将对象引用设置到对象的实例。'
        - 'System.NullReferenceException: 並未將物件參考設定為物件的執行個體。'
        - 'MissingReferenceException: The object of type ''SpriteRenderer'' has been destroyed but you are still trying to access it.'
      no_match:
        - 'throw new ArgumentNullException(nameof(path));'
        - 'Assert.Throws<ArgumentNullException>(() => F());'
      source: 'reproduced: .NET SDK 10.0.401'

  - id: dotnet.missing-item
    match:
      - '\b(?-i:(?:IndexOutOfRange|ArgumentOutOfRange|KeyNotFound)Exception)(?:$|[^\w.$(;,>"])'
      - 'Index was (?:out of range\. Must|outside the bounds of the array)|Sequence contains no (?:elements|matching element)|索引超出(?:范围。必须|了数组界限|了阵列的界限)|给定关键字不在字典中'
    ignore:
      - 'catch ?\('
    role: broad
    confidence: medium
    title:
      en: An index, key or value was out of range
      zh-Hans: 下标越界或键不存在
    causes:
      - text:
          en: A collection is empty or lacks the expected entry, and the code does not check.
          zh-Hans: 集合为空或没有预期的条目，而代码没有检查。
        fix:
          en: Look for empty or malformed input or settings, and share what triggers it.
          zh-Hans: 检查输入或配置里有没有空的、格式不对的内容，并提供复现数据。
    labels: [dotnet]
    examples:
      match:
        - 'System.IndexOutOfRangeException: Index was outside the bounds of the array.'
        - 'System.Collections.Generic.KeyNotFoundException: The given key ''name'' was not present in the dictionary.'
        - 'System.ArgumentOutOfRangeException: 索引超出范围。必须为非负值并小于集合大小。'
      no_match:
        - 'throw new ArgumentOutOfRangeException(nameof(index));'
      source: 'reproduced: .NET SDK 10.0.401'

  - id: dotnet.format
    match:
      - 'System\.FormatException(?:$|[^\w.$(;,>"])|\b(?-i:Json(?:Reader|Serialization)Exception): |System\.Text\.Json\.JsonException: |输入字符串的格式不正确|输入字串格式不正确'
      - 'System\.Xml\.XmlException(?:$|: )'
      - 'System\.OverflowException: (?:Value was either too large|值对于)|System\.IO\.InvalidDataException: '
    role: broad
    confidence: medium
    title:
      en: Text could not be parsed
      zh-Hans: 数据解析失败
    causes:
      - when: {seen: ['''<'' is an invalid start of a value|encountered while parsing value: <']}
        text:
          en: The server sent an HTML page, such as an error or login page, where JSON was expected.
          zh-Hans: 本该返回 JSON 的服务器返回了 HTML 页面，比如错误页或登录页。
        fix:
          en: Open the same address in a browser, and check the URL, the login and any proxy.
          zh-Hans: 用浏览器打开同一个地址，检查 URL、登录状态和代理。
      - when: {seen: ['Root element is missing|缺少根元素|value 0x00|''0x00'' is an invalid start|does not contain any JSON tokens|XmlException.*(Settings|Config)|System\.Configuration\.']}
        text:
          en: A settings or cache file is empty or filled with zeros, as happens after a crash or power cut.
          zh-Hans: 某个配置或缓存文件是空的或全是零，常见于崩溃或断电之后。
        fix:
          en: Move that file aside, usually under `%APPDATA%` or `%LOCALAPPDATA%`, so that it is written again.
          zh-Hans: 把该文件移走（通常在 `%APPDATA%` 或 `%LOCALAPPDATA%` 下），让程序重新生成。
      - text:
          en: A settings file, input or server response is empty, corrupted or in an unexpected format.
          zh-Hans: 配置文件、输入或服务端响应为空、已损坏或格式不对。
        fix:
          en: Check that text; move a damaged settings file aside so that it is written again.
          zh-Hans: 检查对应内容；配置文件损坏的话，把它移走让程序重新生成。
      - when: {seen: ['Parse(Double|Single|Decimal)|(Double|Single|Decimal|DateTime)\.Parse|Convert\.To(Double|Single|Decimal|DateTime)|valid DateTime|input string ''-?\d+[.,]\d+''']}
        text:
          en: The system's regional format for numbers or dates is not the one that the code assumes.
          zh-Hans: 系统区域设置的数字或日期格式与代码预期不同。
        fix:
          en: Try an English regional format; the code should parse with `CultureInfo.InvariantCulture`.
          zh-Hans: 把区域格式改为英语试试；代码应使用 `CultureInfo.InvariantCulture` 解析。
    labels: [dotnet]
    examples:
      match:
        - 'System.FormatException: The input string ''1,5'' was not in a correct format.'
      no_match:
        - 'catch (FormatException)'
      source: 'reproduced: .NET SDK 10.0.401'

  - id: dotnet.file-not-found
    match:
      - 'System\.IO\.(?:File|Directory)NotFoundException: \S|Could not find a part of the path ''|未能找到(?:文件|路径)"'
    role: broad
    confidence: medium
    title:
      en: A file or folder was not found
      zh-Hans: 找不到文件或目录
    causes:
      - text:
          en: The path is wrong, or the program was started from another folder or without all its files.
          zh-Hans: 路径不对，或程序的运行目录不对、文件不完整。
        fix:
          en: Check that the path exists; extract the whole archive and start the program from there.
          zh-Hans: 确认路径存在；完整解压后在程序所在目录启动。
    labels: [dotnet]
    examples:
      match:
        - 'System.IO.FileNotFoundException: Could not find file ''/home/user/app/config.json''.'
      no_match:
        - 'java.io.FileNotFoundException: config.yml (No such file or directory)'
      source: 'reproduced: .NET SDK 10.0.401'

  - id: dotnet.memory
    match:
      - 'System\.OutOfMemoryException(?:$|[^\w.$(;,>"])'
    confidence: medium
    title:
      en: The .NET program ran out of memory
      zh-Hans: .NET 程序内存不足
    causes:
      - text:
          en: The data is too large to load at once, above all in a 32-bit process.
          zh-Hans: 数据太大，无法一次性加载，32 位进程尤其如此。
        fix:
          en: Use a smaller input, and the 64-bit build.
          zh-Hans: 减小输入，并使用 64 位版本。
      - text:
          en: If it fails only after a while, there is a memory leak.
          zh-Hans: 如果运行一段时间后才出现，多半是内存泄漏。
        fix:
          en: Watch whether memory use keeps growing, and look for objects that are never disposed.
          zh-Hans: 观察内存是否持续上涨，排查没有释放的对象。
    ask: [memory]
    labels: [dotnet, out-of-memory]
    examples:
      match:
        - 'System.OutOfMemoryException: Array dimensions exceeded supported range.'
      no_match:
        - 'java.lang.OutOfMemoryError: Java heap space'
      source: 'reproduced: .NET SDK 10.0.401'

  - id: dotnet.invalid-operation
    match:
      - 'System\.(?:InvalidOperation|ObjectDisposed|Argument|InvalidCast|NotSupported)Exception(?:$|[^\w.$(;,>"])'
      - 'UnityException: \S+ can only be called from the main thread'
    role: broad
    confidence: medium
    title:
      en: The code refused an argument or a call
      zh-Hans: 参数或调用时机不合法
    causes:
      - text:
          en: A background thread touched the user interface.
          zh-Hans: 后台线程操作了界面。
        fix:
          en: Run that call on the main thread, as with `Dispatcher.Invoke`.
          zh-Hans: 把该调用切回主线程，比如用 `Dispatcher.Invoke`。
        when: {seen: ['different thread owns it|Cross-thread operation|Call from invalid thread|only be called from the main thread|调用线程无法访问|线程间操作无效']}
      - text:
          en: A service is not registered for dependency injection, or has the wrong lifetime.
          zh-Hans: 某个服务没有注册到依赖注入容器，或生命周期不对。
        fix:
          en: Register the type that the message names, or call the library's `Add…` method at start-up.
          zh-Hans: 注册报错里的类型，或在启动时调用该库的 `Add…` 方法。
        when: {seen: ['Unable to resolve service for type|No service for type|Cannot (consume|resolve) scoped service']}
      - text:
          en: One `DbContext` is used by two operations at once.
          zh-Hans: 同一个 `DbContext` 被两个操作同时使用。
        fix:
          en: Await each call, and give each task its own context.
          zh-Hans: 每次调用都要 `await`，并让每个任务使用各自的上下文。
        when: {seen: ['A second operation (was )?started']}
      - text:
          en: 'The same key was added twice: the input has a duplicate, or something is installed twice.'
          zh-Hans: 同一个键被添加了两次：输入里有重复项，或某个东西装了两份。
        fix:
          en: Look for the duplicate that the message names.
          zh-Hans: 根据报错里的键找出重复项。
        when: {seen: ['same key has already been added|已添加了具有相同键']}
      - text:
          en: A collection was changed during enumeration, often by another thread.
          zh-Hans: 集合在遍历时被修改，多半来自另一个线程。
        fix:
          en: Enumerate a copy, or use a lock.
          zh-Hans: 改为遍历副本，或加锁。
      - text:
          en: An object was used before it was ready, after it was disposed, or from the wrong thread.
          zh-Hans: 对象在就绪之前、释放之后或错误的线程里被使用。
        fix:
          en: Try the latest release, and note the steps that lead to it.
          zh-Hans: 先试试最新版本，并记下复现步骤。
      - text:
          en: A setting or input has a value that is invalid or not supported here.
          zh-Hans: 某个配置或输入的值无效，或在这里不受支持。
        fix:
          en: Check the value that the message names.
          zh-Hans: 检查报错里提到的值。
    ask: [log]
    labels: [dotnet]
    examples:
      match:
        - 'System.InvalidOperationException: Collection was modified; enumeration operation may not execute.'
        - 'System.ObjectDisposedException: Cannot access a closed Stream.'
      no_match:
        - 'throw new InvalidOperationException("closed");'
      source: 'reproduced: .NET SDK 10.0.401'

  - id: dotnet.initializer
    match:
      - 'The type initializer for ''.*'' threw an exception|的类型初始值设定项引发异常|的型别初始设定式发生例外状况'
    ignore:
      - '---> '
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: A type's static initializer failed
      zh-Hans: 类型的静态初始化失败
    causes:
      - text:
          en: Another exception, often a missing DLL or a broken configuration file, was thrown while the type loaded.
          zh-Hans: 加载这个类型时抛出了别的异常，多为缺少 DLL 或配置文件损坏。
        fix:
          en: Read the inner exception, after `--->`.
          zh-Hans: 查看 `--->` 后面的内部异常。
    ask: [log]
    labels: [dotnet]
    examples:
      match:
        - 'Unhandled exception. System.TypeInitializationException: The type initializer for ''B'' threw an exception.'
      no_match:
        - 'System.FormatException: The input string ''a'' was not in a correct format.'
      source: 'reproduced: .NET SDK 10.0.401'

  - id: dotnet.settings
    match:
      - 'Configuration system failed to initialize|配置系统未能初始化|组态系统无法初始化|ConfigurationErrorsException: .*user\.config'
    explains: [generic.exception, dotnet.format, dotnet.initializer]
    title:
      en: The program's settings file is damaged
      zh-Hans: 程序的配置文件已损坏
    causes:
      - text:
          en: '`user.config` is corrupt, often after a power cut. Reinstalling does not replace it.'
          zh-Hans: '`user.config` 损坏了，常见于断电之后；重装程序不会替换它。'
        fix:
          en: Rename the file that the message names, under `%LOCALAPPDATA%`, and start again.
          zh-Hans: 把报错里提到的文件（在 `%LOCALAPPDATA%` 下）改个名，再启动程序。
    labels: [dotnet]
    examples:
      match:
        - 'System.Configuration.ConfigurationErrorsException: Configuration system failed to initialize ---> System.Configuration.ConfigurationErrorsException: Root element is missing.'
      no_match:
        - 'Saved settings to user.config'
      source: 'report: https://github.com/chummer5a/chummer5a/issues/1601'
