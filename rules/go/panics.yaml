rules:
  - id: go.nil-pointer
    match:
      - 'invalid memory address or nil pointer dereference|assignment to entry in nil map'
    explains: [native.segfault, native.access-violation]
    catch_all: true
    confidence: medium
    title:
      en: The program used a nil pointer or map
      zh-Hans: 程序访问了空指针或未初始化的 map
    causes:
      - text:
          en: A map was written to before it was created with `make`, often because its config section is empty.
          zh-Hans: map 还没有用 `make` 初始化就被写入，常见于对应的配置段为空。
        fix:
          en: Create the map first; meanwhile, add an entry to that section.
          zh-Hans: 先初始化 map；临时可以在该配置段里加一项。
      - text:
          en: The code lacks a nil check, often after an ignored error or before initialization.
          zh-Hans: 代码缺少判空，常见于忽略了错误或对象还没初始化。
        fix:
          en: Try the latest release; the first frame outside `runtime` shows the line.
          zh-Hans: 先试试最新版本；`runtime` 之外的第一帧就是出错的位置。
      - text:
          en: A configuration section or field that the code expects is missing.
          zh-Hans: 缺少代码需要的某段配置或某个字段。
        fix:
          en: Compare your configuration with the example, and look for an error logged just before.
          zh-Hans: 对照示例检查配置，并看看之前有没有别的报错。
    labels: [go]
    examples:
      match:
        - |
          panic: runtime error: invalid memory address or nil pointer dereference
          [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x48a1a0]
        - 'panic: assignment to entry in nil map'
      no_match:
        - 'if err != nil {'
      source: 'reproduced: Go 1.26.3'

  - id: go.index
    match:
      - 'runtime error: (?:index out of range|slice bounds out of range|makeslice: \w+ out of range)'
    catch_all: true
    confidence: medium
    title:
      en: An index or slice was out of range
      zh-Hans: 下标或切片越界
    causes:
      - text:
          en: The input is empty or shorter than the code assumes, and its length is not checked.
          zh-Hans: 输入为空或比预期短，而代码没有检查长度。
        fix:
          en: Check for a missing argument or a malformed entry, and share the input that triggers it.
          zh-Hans: 检查是否漏了参数或有格式不对的数据，并提供能复现的输入。
    labels: [go]
    examples:
      match:
        - 'panic: runtime error: index out of range [0] with length 0'
        - 'panic: runtime error: slice bounds out of range [:2] with capacity 0'
      no_match:
        - 'IndexError: list index out of range'
      source: 'reproduced: Go 1.26.3'

  - id: go.type-assertion
    match:
      - 'interface conversion: .* is (?:nil|not |.*, not )'
    catch_all: true
    confidence: medium
    title:
      en: A type assertion failed
      zh-Hans: 类型断言失败
    causes:
      - text:
          en: A value in the configuration or a response is missing or has another type, and the code asserts its type unchecked.
          zh-Hans: 配置或响应里的某个值缺失或类型不同，而代码直接做了断言。
        fix:
          en: Check that field; in the code, use the two-value form `v, ok := x.(T)`.
          zh-Hans: 检查该字段；代码里改用 `v, ok := x.(T)`。
    labels: [go]
    examples:
      match:
        - 'panic: interface conversion: interface {} is nil, not string'
      no_match:
        - 'Document the interface conversion rules'
      source: 'reproduced: Go 1.26.3'

  - id: go.concurrent-map
    match:
      - 'concurrent map (?:writes|read and map write|iteration and map write)'
    catch_all: true
    title:
      en: Goroutines used a map at the same time
      zh-Hans: 多个 goroutine 并发读写了同一个 map
    causes:
      - text:
          en: 'A data race: the map is shared without a lock.'
          zh-Hans: 存在数据竞争：共享的 map 没有加锁。
        fix:
          en: Guard it with a mutex or use `sync.Map`; `-race` shows both accesses.
          zh-Hans: 加互斥锁或改用 `sync.Map`；用 `-race` 可以找出冲突的位置。
    labels: [go]
    examples:
      match:
        - 'fatal error: concurrent map writes'
      no_match:
        - 'Use a concurrent map for the cache'
      source: 'reproduced: Go 1.26.3'

  - id: go.synchronization
    match:
      - 'panic: (?:send on closed channel|close of (?:closed|nil) channel|sync: (?:negative WaitGroup|WaitGroup is reused))|fatal error: sync: \w*unlock of unlocked|all goroutines are asleep - deadlock'
    catch_all: true
    confidence: medium
    title:
      en: Goroutines got out of step
      zh-Hans: goroutine 之间的同步出了问题
    causes:
      - text:
          en: 'A deadlock: every goroutine waits for a channel or lock that none will release.'
          zh-Hans: 发生了死锁：所有 goroutine 都在等待不会就绪的 channel 或锁。
        fix:
          en: See in the trace what each waits for, and look for a missing send, `close` or `Unlock`.
          zh-Hans: 从堆栈看各自在等什么，排查遗漏的发送、`close` 或 `Unlock`。
      - text:
          en: 'A race, usually at shutdown or reconnection: something was closed or released twice, or while still in use.'
          zh-Hans: 存在竞态，多发生在退出或重连时：资源被重复关闭，或关闭后仍在使用。
        fix:
          en: Let only the sender close a channel, once, and test with `-race`.
          zh-Hans: 只由发送方关闭 channel 且只关一次，并用 `-race` 测试。
        unless: {seen: [goroutines are asleep]}
    labels: [go]
    examples:
      match:
        - 'panic: send on closed channel'
        - 'fatal error: all goroutines are asleep - deadlock!'
        - 'panic: sync: negative WaitGroup counter'
      no_match:
        - 'panic: assignment to entry in nil map'
      source: 'reproduced: Go 1.26.3'

  - id: go.stack-overflow
    match:
      - 'goroutine stack exceeds \d+-byte limit|(?-i:fatal error: stack overflow)'
    catch_all: true
    confidence: medium
    title:
      en: A goroutine's stack overflowed
      zh-Hans: goroutine 栈溢出
    causes:
      - text:
          en: Infinite recursion, often over data that refers to itself.
          zh-Hans: 出现了无限递归，常见于数据里有循环引用。
        fix:
          en: Find the frames that repeat, and check the input for a cycle.
          zh-Hans: 找到反复出现的几帧，并检查输入里是否有环。
    labels: [go]
    examples:
      match:
        - |
          runtime: goroutine stack exceeds 1000000000-byte limit
          fatal error: stack overflow
      no_match:
        - 'Windows fatal exception: stack overflow'
      source: 'reproduced: Go 1.26.3'

  - id: go.memory
    match:
      - '(?-i:fatal error: (?:runtime: )?(?:out of memory|cannot allocate memory))(?:$| allocating )|runtime: out of memory: cannot allocate|runtime: VirtualAlloc of \d+ bytes failed'
    title:
      en: The Go program ran out of memory
      zh-Hans: Go 程序内存不足
    causes:
      - text:
          en: The workload needs more memory than the machine or container allows.
          zh-Hans: 所需内存超过了机器或容器的上限。
        fix:
          en: Use a smaller input or less concurrency, or add memory.
          zh-Hans: 减小输入或降低并发，或增加内存。
      - text:
          en: A memory leak, or one huge allocation from a corrupt length.
          zh-Hans: 存在内存泄漏，或损坏的数据导致一次申请了过大的内存。
        fix:
          en: Take a heap profile with `pprof`, and check the input file.
          zh-Hans: 用 `pprof` 分析堆内存，并检查输入文件。
    ask: [memory]
    labels: [go, out-of-memory]
    examples:
      match:
        - 'fatal error: runtime: out of memory'
      no_match:
        - 'RuntimeError: CUDA error: out of memory'
      source: 'reproduced: Go 1.26.3'

  - id: go.panic
    match:
      - '^(?-i:panic): \S'
    when: {seen: ['goroutine \d+|\.go:\d+|panic: (runtime error|reflect|unaligned 64|regexp: )']}
    role: broad
    confidence: medium
    title:
      en: The Go program panicked
      zh-Hans: Go 程序发生了 panic
    causes:
      - when: {seen: ['flag redefined: |proto: file "\S+" is already registered|duplicate metrics collector registration|sql: Register called twice']}
        text:
          en: Two copies or versions of one package register the same name as the program starts.
          zh-Hans: 同一个包的两份副本或两个版本在启动时注册了相同的名字。
        fix:
          en: Find them with `go mod why -m` and `go mod graph`, and keep one.
          zh-Hans: 用 `go mod why -m` 和 `go mod graph` 找出它们，只保留一个。
      - text:
          en: A 64-bit field is misaligned, which shows only on 32-bit systems.
          zh-Hans: 64 位字段没有对齐，只在 32 位系统上出现。
        fix:
          en: Use a 64-bit build; in the code, use `atomic.Int64`.
          zh-Hans: 改用 64 位版本；代码里改用 `atomic.Int64`。
        when: {seen: ['unaligned 64-bit atomic']}
      - text:
          en: The program gave up on an error, often a missing file, a wrong setting or an unreachable service.
          zh-Hans: 程序遇到错误后直接退出，多为文件缺失、配置有误或服务连不上。
        fix:
          en: Check what the text after `panic:` names.
          zh-Hans: 检查 `panic:` 后面提到的内容。
      - text:
          en: The input reached a case that the code does not handle.
          zh-Hans: 输入触发了代码没有处理的情况。
        fix:
          en: Try the latest release, and share the input that triggers it.
          zh-Hans: 先试试最新版本，并提供能复现的输入。
    labels: [go]
    examples:
      match:
        - |
          panic: runtime error: integer divide by zero

          goroutine 1 [running]:
      no_match:
        - 'panic(err)'
      source: 'reproduced: Go 1.26.3'
