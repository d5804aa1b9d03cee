rules:
  - id: jvm.memory.heap
    match:
      - 'OutOfMemoryError:? ?(?:Java heap space|GC overhead limit|Requested array size|Required array)'
      - '[>:] Java heap space$|GC overhead limit exceeded$|java\.lang\.OutOfMemoryError(?:: null)?$|JVM heap space is exhausted'
    title:
      en: The Java heap is full
      zh-Hans: Java 堆内存不足
    causes:
      - text:
          en: The Gradle daemon's heap is too small for this build.
          zh-Hans: Gradle 守护进程的堆内存不够这次构建使用。
        fix:
          en: Set `org.gradle.jvmargs=-Xmx4g` in `gradle.properties`.
          zh-Hans: 在 `gradle.properties` 里设置 `org.gradle.jvmargs=-Xmx4g`。
        when: {seen: [Execution failed for task|Gradle daemon]}
      - text:
          en: The maximum heap size is too small for this workload.
          zh-Hans: 最大堆内存设得太小。
        fix:
          en: Raise it, for example with `-Xmx4g`, within the machine's or container's memory.
          zh-Hans: 在机器或容器内存允许的范围内调大，例如 `-Xmx4g`。
      - text:
          en: A large file or query result is loaded into memory all at once.
          zh-Hans: 一次性把大文件或大量查询结果读进了内存。
        fix:
          en: Try a smaller input, or process it in batches.
          zh-Hans: 换小一点的数据试试，或改为分批处理。
      - text:
          en: If it fails only after running for a while, there is a memory leak.
          zh-Hans: 如果运行一段时间后才出现，多半是内存泄漏。
        fix:
          en: Run with `-XX:+HeapDumpOnOutOfMemoryError` and see which objects fill the dump.
          zh-Hans: 加上 `-XX:+HeapDumpOnOutOfMemoryError`，查看转储里哪些对象占用最多。
    labels: [jvm, out-of-memory]
    examples:
      match:
        - 'java.lang.OutOfMemoryError: Java heap space'
        - 'java.lang.OutOfMemoryError: Requested array size exceeds VM limit'
      no_match:
        - 'OutOfMemoryError: Metaspace'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.memory.off-heap
    match:
      - 'OutOfMemoryError:? ?(?:Metaspace|PermGen|Compressed class space)'
      - 'OutOfMemoryError:? ?(?:Direct buffer memory|Cannot reserve \d+ bytes of direct)|OutOfDirectMemoryError: failed to allocate'
    title:
      en: The JVM ran out of memory outside its heap
      zh-Hans: JVM 的堆外内存不足
    causes:
      - text:
          en: The space for classes is too small, or reloading leaks class loaders.
          zh-Hans: 存放类的元空间太小，或反复热加载导致类加载器泄漏。
        fix:
          en: Restart, and raise `-XX:MaxMetaspaceSize` (`-XX:MaxPermSize` on Java 7); `-Xmx` does not help.
          zh-Hans: 重启并调大 `-XX:MaxMetaspaceSize`（Java 7 是 `-XX:MaxPermSize`）；调 `-Xmx` 没有用。
        when: {seen: ['MemoryError:? ?(Metaspace|PermGen|Compressed)']}
      - text:
          en: Direct buffers reached their limit, or leak because they are never released.
          zh-Hans: 直接内存达到上限，或缓冲区没有释放造成泄漏。
        fix:
          en: Raise `-XX:MaxDirectMemorySize`; if use keeps growing, look for unreleased buffers.
          zh-Hans: 调大 `-XX:MaxDirectMemorySize`；如果占用持续上涨，排查未释放的缓冲区。
        unless: {seen: ['MemoryError:? ?(Metaspace|PermGen|Compressed)']}
    labels: [jvm, out-of-memory]
    examples:
      match:
        - 'java.lang.OutOfMemoryError: Cannot reserve 1073741824 bytes of direct buffer memory (allocated: 0, limit: 33554432)'
        - |
          Error occurred during initialization of VM
          OutOfMemoryError: Metaspace
      no_match:
        - 'java.lang.OutOfMemoryError: Java heap space'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.memory.system
    match:
      - 'Could not reserve enough space for .*object heap|insufficient memory for the Java Runtime Environment'
      - 'Native memory allocation \(\w+\) failed to|unable to create (?:new )?native thread'
    explains: [jvm.launch.options, system.no-memory]
    title:
      en: The system refused the JVM more memory or threads
      zh-Hans: 系统无法再给 JVM 分配内存或线程
    causes:
      - text:
          en: The program leaks threads, or has hit the limit on processes.
          zh-Hans: 程序存在线程泄漏，或达到了进程数上限。
        fix:
          en: Count its threads with `jstack`; check `ulimit -u` and the container's PID limit.
          zh-Hans: 用 `jstack` 查看线程数，并检查 `ulimit -u` 和容器的 PID 限制。
        when: {seen: ['create (new )?native thread']}
      - text:
          en: The heap settings ask for more memory than the machine or container has free.
          zh-Hans: 堆内存参数超过了机器或容器的可用内存。
        fix:
          en: Lower `-Xms` and `-Xmx`, or add RAM or swap.
          zh-Hans: 调小 `-Xms` 和 `-Xmx`，或增加内存、交换空间。
      - text:
          en: A 32-bit Java cannot reserve a heap much over 1.5 GB.
          zh-Hans: 32 位 Java 的堆最多只能到 1.5 GB 左右。
        fix:
          en: Install a 64-bit Java.
          zh-Hans: 安装 64 位 Java。
        unless: {os: macos, seen: [64-Bit Server VM]}
    ask: [memory]
    labels: [jvm, out-of-memory]
    examples:
      match:
        - |
          Error occurred during initialization of VM
          Could not reserve enough space for 4194304KB object heap
      no_match:
        - 'Invalid maximum heap size: -Xmx1q'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.stack-overflow
    match:
      - 'java\.lang\.StackOverflowError(?:$|[^\w.$(;,>"])'
      - '(?:^|: )(?-i:StackOverflowError)(?:$|:| )'
    catch_all: true
    confidence: medium
    title:
      en: The thread's stack overflowed
      zh-Hans: 线程栈溢出
    causes:
      - when: {seen: ['(Gson|jackson|fastjson)\S*\.(write|serialize)\w*\(|\.(toString|hashCode)\(\w+\.(java|kt):']}
        text:
          en: Two objects refer to each other, so serializing, printing or hashing them never ends.
          zh-Hans: 两个对象互相引用，序列化、打印或计算哈希时陷入了无限递归。
        fix:
          en: Leave the back reference out, for example with `transient` or `@JsonIgnore`.
          zh-Hans: 排除反向引用的字段，例如加上 `transient` 或 `@JsonIgnore`。
      - text:
          en: Infinite recursion, often over objects that refer to each other.
          zh-Hans: 出现了无限递归，常见于对象之间循环引用。
        fix:
          en: Find the frames that repeat in the trace, and break the cycle there.
          zh-Hans: 找到堆栈里反复出现的几行，在那里打断循环。
      - text:
          en: The input is nested too deeply for the stack size.
          zh-Hans: 输入嵌套太深，默认的栈不够用。
        fix:
          en: Raise it with `-Xss8m`.
          zh-Hans: 用 `-Xss8m` 调大线程栈。
    labels: [jvm]
    examples:
      match:
        - 'java.lang.StackOverflowError'
      no_match:
        - '} catch (StackOverflowError e) {'
      source: 'reproduced: OpenJDK 17.0.15'

  - id: jvm.native-crash
    match:
      - 'A fatal error has been detected by the Java Runtime Environment'
      - '(?:SIGSEGV|SIGBUS|EXCEPTION_ACCESS_VIOLATION) \(0x\w+\) at pc=0x\w+, pid='
    explains: [native.segfault, native.abort, native.access-violation]
    catch_all: true
    confidence: medium
    title:
      en: The JVM crashed in native code
      zh-Hans: JVM 在原生代码里崩溃了
    causes:
      - text:
          en: The crash is in the graphics driver.
          zh-Hans: 崩溃发生在显卡驱动里。
        fix:
          en: Update the GPU driver, or go back to the last one that worked.
          zh-Hans: 更新显卡驱动，或退回之前正常的版本。
        when: {seen: ['C \[(nvoglv|ati[o6]|ig\w+icd|libnvidia|\w+_dri\.so)']}
      - when: {seen: ['# C \[']}
        unless: {seen: ['C \[(nvoglv|ati[o6]|ig\w+icd|libnvidia|\w+_dri\.so)']}
        text:
          en: A JNI library made an invalid memory access, or does not suit this system.
          zh-Hans: 某个 JNI 原生库访问了非法内存，或与当前系统不兼容。
        fix:
          en: Update the library under `Problematic frame`, and attach the `hs_err_pid*.log` file without its environment variables.
          zh-Hans: 升级 `Problematic frame` 下面的那个库，并附上 `hs_err_pid*.log`（先去掉其中的环境变量）。
      - when: {seen: ['# V \[']}
        text:
          en: A bug in this JDK build, if the frame is in `libjvm` or `jvm.dll`.
          zh-Hans: 如果崩溃位置在 `libjvm` 或 `jvm.dll`，可能是 JDK 自身的 bug。
        fix:
          en: Try the latest update of your Java version.
          zh-Hans: 换用同一大版本的最新 JDK。
    ask: [java]
    labels: [jvm]
    examples:
      match:
        - |
          # A fatal error has been detected by the Java Runtime Environment:
          #
          #  SIGSEGV (0xb) at pc=0x00007fae75cd27f4, pid=11625, tid=11627
      no_match:
        - 'Segmentation fault (core dumped)'
      source: 'reproduced: OpenJDK 17.0.15'
