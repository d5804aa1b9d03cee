rules:
  - id: rust.unwrap-none
    match:
      - 'called ''?Option::unwrap\(\)''? on a ''?None'
    catch_all: true
    confidence: medium
    title:
      en: The program unwrapped a value that was `None`
      zh-Hans: 程序对 `None` 调用了 `unwrap()`
    causes:
      - text:
          en: The code assumes that a value exists, and with this input or environment it is missing.
          zh-Hans: 代码假定某个值一定存在，但在当前输入或环境下它不存在。
        fix:
          en: Try the latest release; run with `RUST_BACKTRACE=1` and share the input that triggers it.
          zh-Hans: 先试试最新版本；加上 `RUST_BACKTRACE=1` 运行，并提供能复现的输入。
    labels: [rust]
    examples:
      match:
        - |
          thread 'main' (12856) panicked at main.rs:3:15:
          called `Option::unwrap()` on a `None` value
      no_match:
        - 'let x = v.first().unwrap();'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.unwrap-error
    match:
      - 'called ''?Result::unwrap\(\)''? on an ''?Err''? value'
    explains: [rust.panic]
    role: broad
    confidence: medium
    title:
      en: The program panicked on an error that it does not handle
      zh-Hans: 程序遇到未处理的错误后 panic
    causes:
      - when: {seen: ['Utf8Error|did not contain valid UTF-8|NotUnicode']}
        text:
          en: Some text, such as a file, a name or a program's output, is not valid UTF-8, and the code assumes that it is.
          zh-Hans: 某段文本（文件、名称或程序输出）不是合法的 UTF-8，而代码假定它是。
        fix:
          en: Convert or rename that input; the code should pass the error on or decode lossily.
          zh-Hans: 转换或重命名该输入；代码应当返回错误，或改用有损解码。
      - &other-format
        when: {seen: ['(missing field|unknown (field|variant)) ''\w+''|invalid type: \w+.*, expected']}
        text:
          en: A settings file or a service's response no longer has the fields that this version expects.
          zh-Hans: 配置文件或服务端响应的字段与这个版本预期的不一致。
        fix:
          en: Update to the latest release, and compare your settings with its example.
          zh-Hans: 更新到最新版本，并对照它的示例检查配置。
      - text:
          en: A file, folder or program that it needs does not exist.
          zh-Hans: 程序需要的文件、目录或外部命令不存在。
        fix:
          en: Check the paths in your configuration, and the working directory.
          zh-Hans: 检查配置里的路径和运行目录。
        when: {seen: ['kind: NotFound']}
      - text:
          en: It has no permission to use a file, folder or device.
          zh-Hans: 程序没有权限访问某个文件、目录或设备。
        fix:
          en: Check the owner and permissions of the paths that it uses.
          zh-Hans: 检查相关路径的属主和权限。
        when: {seen: ['kind: PermissionDenied']}
      - text:
          en: Another thread panicked earlier while it held a lock.
          zh-Hans: 其他线程此前在持有锁时发生了 panic。
        fix:
          en: Look for the first panic in the log.
          zh-Hans: 查找日志里的第一个 panic。
        when: {seen: [PoisonError]}
      - text:
          en: An operation failed on this input or environment, and the code calls `unwrap()` on the result.
          zh-Hans: 某个操作在当前输入或环境下失败，而代码直接 `unwrap()` 了结果。
        fix:
          en: Deal with the error after `value:`; `RUST_BACKTRACE=1` shows the call.
          zh-Hans: 按 `value:` 后面的错误排查；`RUST_BACKTRACE=1` 可以显示调用位置。
    labels: [rust]
    examples:
      match:
        - |
          thread 'main' (12860) panicked at main.rs:3:48:
          called `Result::unwrap()` on an `Err` value: ParseIntError { kind: InvalidDigit }
      no_match:
        - 'called `Option::unwrap()` on a `None` value'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.index
    match:
      - 'index out of bounds: the len is \d+|range (?:start|end) index \d+ out of range for slice|slice index starts at \d+ but ends|byte index \d+ is (?:out of bounds|not a char boundary)'
      - 'index outside of buffer: the area is|Trying to access position outside the buffer|(?:removal|insertion) index \(is \d+\) should be|source slice length \(\d+\) does not match destination'
    catch_all: true
    confidence: medium
    title:
      en: An index or slice was out of bounds
      zh-Hans: 下标或切片越界
    causes:
      - text:
          en: The terminal is too small for the layout, or was resized while drawing.
          zh-Hans: 终端窗口太小，放不下界面，或者绘制时窗口大小变了。
        fix:
          en: Enlarge the window; the code needs to clamp that area to the screen.
          zh-Hans: 把窗口调大；代码需要把绘制区域限制在屏幕范围内。
        when: {seen: ['outside (of|the) buffer']}
      - text:
          en: A string was cut by bytes in the middle of a multi-byte UTF-8 character.
          zh-Hans: 按字节截取字符串时切在了多字节 UTF-8 字符（如中文）中间。
        fix:
          en: Slice at `char_indices()`; meanwhile, avoid non-ASCII text in that input.
          zh-Hans: 改用 `char_indices()` 取位置；临时可避免在该输入里使用非 ASCII 字符。
        when: {seen: [not a char boundary]}
      - when: {seen: ['the len is 0\b|slice of length 0\b']}
        unless: {seen: ['librustc|internal compiler error']}
        text:
          en: The input is empty or shorter than the code assumes, and its length is not checked.
          zh-Hans: 输入为空或比预期短，而代码没有检查长度。
        fix:
          en: Try the latest release, and share the input that triggers it.
          zh-Hans: 先试试最新版本，并提供能复现的输入。
    labels: [rust]
    examples:
      match:
        - |
          thread 'main' (12862) panicked at main.rs:3:64:
          index out of bounds: the len is 0 but the index is 2
        - 'end byte index 1 is not a char boundary; it is inside ''你'' (bytes 0..3) of `你好`'
      no_match:
        - 'panic: runtime error: index out of range [0] with length 0'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.arithmetic
    match:
      - 'attempt to (?:add|subtract|multiply|negate|shift left|shift right) with overflow|(?-i:(?:^|'')attempt to (?:divide by zero|calculate the remainder with))'
    catch_all: true
    confidence: medium
    title:
      en: An integer overflowed or was divided by zero
      zh-Hans: 整数溢出或除以零
    causes:
      - text:
          en: An unsigned length or position went below zero, as with an empty list or a very small window.
          zh-Hans: 无符号的长度或位置被减成了负数，比如列表为空或窗口太小。
        fix:
          en: Avoid that case for now; the code needs `saturating_sub` or a check there.
          zh-Hans: 暂时避开这种情况；该处代码需要改用 `saturating_sub` 或先做判断。
      - text:
          en: A size or count is zero, or larger than the code allows for.
          zh-Hans: 某个尺寸或数量为零，或超出了代码预期的范围。
        fix:
          en: Share the input that triggers it; the code needs checked or saturating arithmetic there.
          zh-Hans: 提供能复现的输入；该处代码需要改用 checked 或 saturating 运算。
        unless: {seen: ['subtract with overflow']}
    labels: [rust]
    examples:
      match:
        - |
          thread 'main' (12866) panicked at main.rs:3:107:
          attempt to subtract with overflow
      no_match:
        - 'let n = a.saturating_sub(b);'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.stack-overflow
    match:
      - 'thread ''.*has overflowed its stack|fatal runtime error: stack overflow'
    explains: [native.abort, native.segfault, native.windows.stack-overflow]
    catch_all: true
    confidence: medium
    title:
      en: A thread's stack overflowed
      zh-Hans: 线程栈溢出
    causes:
      - text:
          en: Recursion is infinite, or too deep for this input.
          zh-Hans: 递归没有终止，或对这份输入来说层数太深。
        fix:
          en: Check the input for cycles or deep nesting.
          zh-Hans: 检查输入里是否有环或过深的嵌套。
      - text:
          en: A large array or future lives on the stack, above all in a debug build.
          zh-Hans: 栈上放了很大的数组或 future，debug 构建下尤其明显。
        fix:
          en: Build with `--release`, move it into a `Box`, or give the thread a larger stack.
          zh-Hans: 用 `--release` 构建，把它放进 `Box`，或调大线程栈。
    labels: [rust]
    examples:
      match:
        - |
          thread 'main' (12868) has overflowed its stack
          fatal runtime error: stack overflow, aborting
      no_match:
        - 'fatal error: stack overflow'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.memory
    match:
      - 'memory allocation of \d+ bytes fail'
      - '(?-i:^capacity overflow$|panicked at ''capacity overflow'')'
    explains: [native.abort, native.windows.fail-fast]
    confidence: medium
    title:
      en: A memory allocation failed
      zh-Hans: 内存分配失败
    causes:
      - text:
          en: The workload needs more memory than is free.
          zh-Hans: 所需内存超过了可用内存。
        fix:
          en: Use a smaller input or fewer threads, or add RAM or swap.
          zh-Hans: 减小输入或减少线程数，或增加内存、交换空间。
      - text:
          en: If the size is absurd, a subtraction went below zero, or it was read from a corrupt file.
          zh-Hans: 如果申请的大小明显不合理，多半是减法结果小于零，或者读到了损坏的文件。
        fix:
          en: Run with `RUST_BACKTRACE=1`, and download or generate the file again.
          zh-Hans: 加上 `RUST_BACKTRACE=1` 运行，并重新下载或生成该文件。
    ask: [memory]
    labels: [rust, out-of-memory]
    examples:
      match:
        - 'memory allocation of 70368744177664 bytes failed'
      no_match:
        - 'fatal error: runtime: out of memory'
      source: 'reproduced: Rust 1.95.0'

  - id: rust.panic
    match:
      - '\bpanicked at (?:''|\S+\.rs:\d)'
      - '^(?:RefCell already (?:mutably )?borrowed$|already (?:mutably )?borrowed: Borrow)'
    role: broad
    confidence: medium
    title:
      en: The Rust program panicked
      zh-Hans: Rust 程序发生了 panic
    causes:
      - *other-format
      - text:
          en: rustls has both of its crypto backends enabled, or neither.
          zh-Hans: rustls 的两个加密后端同时启用了，或者一个都没启用。
        fix:
          en: Install with `--locked`, or call `install_default()` on one provider at startup.
          zh-Hans: 安装时加 `--locked`，或者在启动时对其中一个后端调用 `install_default()`。
        when: {seen: ['process-level CryptoProvider']}
      - text:
          en: A `RefCell` was borrowed again while in use, often from a callback.
          zh-Hans: '`RefCell` 还在借用期间又被借用，常见于回调重入。'
        fix:
          en: Try the latest release; the code must drop the first borrow before that call.
          zh-Hans: 先试试最新版本；代码需要在该调用之前释放前一次借用。
      - text:
          en: Async code ran outside a Tokio runtime, or blocking code inside one.
          zh-Hans: 异步代码在 Tokio 运行时之外执行，或者在运行时里执行了阻塞代码。
        fix:
          en: Use `#[tokio::main]` and `spawn_blocking`, and check `cargo tree -d` for two Tokio versions.
          zh-Hans: 使用 `#[tokio::main]` 和 `spawn_blocking`，并用 `cargo tree -d` 检查是否有两个版本的 Tokio。
        when: {seen: ['there is no reactor running|Cannot (start|drop) a runtime']}
      - text:
          en: A file, setting or device that the program expects is missing or invalid.
          zh-Hans: 程序需要的文件、配置或设备缺失或无效。
        fix:
          en: Check what the panic's message names.
          zh-Hans: 检查 panic 信息里提到的内容。
      - text:
          en: The input reached a case that the code does not handle, which is a bug.
          zh-Hans: 输入触发了代码没有处理的情况，属于 bug。
        fix:
          en: Try the latest release; run with `RUST_BACKTRACE=1` and share the input.
          zh-Hans: 先试试最新版本；加上 `RUST_BACKTRACE=1` 运行，并提供输入。
    labels: [rust]
    examples:
      match:
        - |
          thread 'main' (12874) panicked at main.rs:4:76:
          internal error: entered unreachable code
      no_match:
        - 'panic!("unreachable");'
      source: 'reproduced: Rust 1.95.0'
