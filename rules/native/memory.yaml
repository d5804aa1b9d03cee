rules:
  - id: native.memory.heap-corruption
    match:
      - 'double free or corruption|free\(\): (double free detected|invalid (pointer|size|next size)|corrupted)'
      - '(malloc|realloc|munmap_chunk|malloc_consolidate)\(\): (corrupted|invalid|memory corruption|unaligned|unsorted|smallbin|mismatching)'
      - 'corrupted (size vs\. prev_size|double-linked list)|malloc\.c:\d+: sysmalloc: Assertion|Fatal glibc error: malloc'
      - 'pointer being freed was not allocated|Incorrect checksum for freed object|Attempt to free invalid pointer'
      - '0xC0000374\b|-1073740940\b|\b3221226356\b|HEAP CORRUPTION DETECTED|STATUS_HEAP_CORRUPTION'
      - 'old_top == initial_top'
    catch_all: true
    confidence: medium
    title:
      en: The heap is corrupted
      zh-Hans: 堆内存被破坏
    note:
      en: The damage was done earlier than the point where it was noticed.
      zh-Hans: 内存早在报错之前就被写坏了，报错的位置不一定是问题所在。
    causes:
      - text:
          en: >-
            Native code wrote past a buffer, or freed memory twice or used it after freeing,
            possibly from two threads.
          zh-Hans: 原生代码越界写入、重复释放或释放后继续使用内存，也可能是多线程竞争导致的。
        fix:
          en: >-
            Try the latest release; a build with `-fsanitize=address`, or `valgrind`, shows the
            first bad access.
          zh-Hans: 先试试最新版本；用 `-fsanitize=address` 编译或用 `valgrind` 运行，可以找到第一次非法访问。
      - when: {seen: ['\bEigen\b|\bg2o\b|\bpcl\b|\bceres\b|\bgtsam\b|march=native']}
        text:
          en: >-
            Libraries of mismatched versions or compiler flags are loaded together, such as two
            copies of Eigen or OpenCV.
          zh-Hans: 同时加载了版本或编译选项不一致的库，比如两份 Eigen 或 OpenCV。
        fix:
          en: >-
            Rebuild or reinstall everything in one clean environment, with the same flags (notably
            `-march=native`).
          zh-Hans: 在同一个干净的环境里用相同的编译选项（尤其是 `-march=native`）全部重新编译或安装。
    ask: [backtrace]
    labels: [native]
    examples:
      match:
        - 'free(): double free detected in tcache 2'
      no_match:
        - All heap blocks were freed -- no leaks are possible
      source: "reproduced: glibc 2.36"

  - id: native.memory.buffer-overflow
    match:
      - '(stack smashing|buffer overflow) detected ?(\*\*\*|: terminated|$)'
      - 'Stack around the variable ''.*'' was corrupted'
      - 'AddressSanitizer:? ((heap|stack|global|dynamic-stack)-buffer-(over|under)flow|container-overflow|negative-size-param)'
    catch_all: true
    confidence: medium
    title:
      en: Code read or wrote past the end of a buffer
      zh-Hans: 缓冲区越界读写
    causes:
      - text:
          en: >-
            An input, such as a long path or a malformed file, does not fit a buffer, and the code
            does not check the bounds.
          zh-Hans: 某个输入（如过长的路径或格式异常的文件）超出了缓冲区大小，而代码没有做边界检查。
        fix:
          en: >-
            Check the length or index at the first frame in the project's own code; a build with
            `-fsanitize=address` shows it.
          zh-Hans: 检查调用栈里第一个属于本项目的位置所用的长度或下标；用 `-fsanitize=address` 编译可以看到它。
      - text:
          en: Headers and libraries of different versions disagree on a structure's size.
          zh-Hans: 头文件和库的版本不一致，结构体大小对不上。
        fix:
          en: Rebuild from a clean folder against the installed libraries.
          zh-Hans: 清空 build 目录，基于已安装的库重新编译。
        unless: {seen: [AddressSanitizer]}
    ask: [backtrace]
    labels: [native]
    examples:
      match:
        - '*** stack smashing detected ***: terminated'
        - '==10094==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000019 at pc 0x55f6766141e8 bp 0x7ffd6dda04a0 sp 0x7ffd6dda0498'
      no_match:
        - gcc -fsanitize=address -fstack-protector-all app.c
      source: "reproduced: glibc 2.36"

  - id: native.memory.use-after-free
    match:
      - 'AddressSanitizer:? (heap-use-after-free|stack-use-after-(return|scope)|attempting (double-free|free on address)|double-free|bad-free)'
    catch_all: true
    confidence: medium
    title:
      en: Memory was used after it was freed
      zh-Hans: 内存释放后又被使用
    causes:
      - text:
          en: >-
            A dangling pointer or reference outlived its object, for example after a container grew
            or another thread freed it.
          zh-Hans: 对象已经销毁，指针或引用还在使用，比如容器扩容之后，或者被其他线程释放之后。
        fix:
          en: Compare the report's first stack with the one under "freed by".
          zh-Hans: 对比报告里的第一段调用栈和 “freed by” 下面的那段。
    labels: [native]
    examples:
      match:
        - '==10098==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010 at pc 0x56288848b239 bp 0x7ffdedd518d0 sp 0x7ffdedd518c8'
      no_match:
        - '==10106==ERROR: LeakSanitizer: detected memory leaks'
      source: "reproduced: GCC 12.2 AddressSanitizer"

  - id: native.memory.sanitizer
    match:
      - '(ERROR|SUMMARY): (Address|Leak|Memory|Thread|UndefinedBehavior)Sanitizer: \w'
      - '\.(c|cc|cpp|cxx|h|hpp):\d+:\d+: runtime error: \w'
    role: broad
    confidence: medium
    title:
      en: A sanitizer found a fault in native code
      zh-Hans: Sanitizer 在原生代码中发现了错误
    causes:
      - text:
          en: 'A null pointer was dereferenced: a failed lookup or allocation was not checked.'
          zh-Hans: 解引用了空指针：查找或分配失败后没有检查返回值。
        fix:
          en: Check the pointer used in frame `#0`.
          zh-Hans: 检查 `#0` 帧里用到的指针。
      - text:
          en: Memory is not freed on some path, often an error path.
          zh-Hans: 某条路径（往往是错误处理分支）没有释放内存，造成泄漏。
        fix:
          en: Follow the allocation's stack to the code that should free it.
          zh-Hans: 顺着分配内存的调用栈，找到本该释放它的地方。
      - text:
          en: The code does not validate this input, and reaches invalid memory or undefined behaviour.
          zh-Hans: 代码没有校验这种输入，导致非法内存访问或未定义行为。
        fix:
          en: Start at the first frame in the project's own code, and attach the input that triggers it.
          zh-Hans: 从调用栈里第一个属于本项目的位置查起，并附上能触发问题的输入。
    labels: [native]
    examples:
      match:
        - '==10102==ERROR: AddressSanitizer: SEGV on unknown address 0x000000000000 (pc 0x5588ca76e287 bp 0x7ffcfa183400 sp 0x7ffcfa1833e0 T0)'
      no_match:
        - '-- Building with AddressSanitizer: ON'
      source: "reproduced: GCC 12.2 AddressSanitizer"
