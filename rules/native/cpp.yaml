rules:
  - id: native.cpp.bad-alloc
    match:
      - '(instance of|of type|what\(\):|Error:|exception:?) ''?(std::bad_alloc|St9bad_alloc|bad allocation|std::bad_array_new_length)'
      - '(^|[^\w(<&: ]|[^th] )std::bad_alloc''?($|[^&\w ]| [^&])'
    ignore:
      - 'catch ?\(|throw std::|#include'
    confidence: medium
    title:
      en: A C++ memory allocation failed
      zh-Hans: C++ 内存分配失败
    causes:
      - text:
          en: The job needs more RAM than is free.
          zh-Hans: 可用内存不够。
        fix:
          en: Use a smaller input, batch or thread count, or add memory or swap.
          zh-Hans: 减小输入规模、batch size 或线程数，或者增加内存、swap。
      - when: {seen: ['(un|de)serializ|failed to (load|read|parse)|bad_array_new_length']}
        text:
          en: >-
            A huge size was read from a corrupt or mismatched file, if it fails at once with memory
            to spare.
          zh-Hans: 如果内存充足却立刻报错，多半是从损坏或格式不符的文件里读到了一个超大的长度。
        fix:
          en: Check the input or model file, and download it again.
          zh-Hans: 检查输入文件或模型文件，必要时重新下载。
      - text:
          en: Native libraries built for different versions of each other are loaded together.
          zh-Hans: 同时加载了版本互不兼容的原生库。
        fix:
          en: Rebuild or reinstall them in matching versions.
          zh-Hans: 按匹配的版本重新编译或安装。
    ask: [memory]
    labels: [native, out-of-memory]
    examples:
      match:
        - |
          terminate called after throwing an instance of 'std::bad_alloc'
            what():  std::bad_alloc
      no_match:
        - '} catch (const std::bad_alloc& e) {'
      source: "reproduced: GCC 12.2 libstdc++"

  - id: native.cpp.out-of-range
    match:
      - '(instance of|of type) ''?std::(out_of_range|length_error)'
      - '(vector|basic_string|bitset|deque)::(_M_range_check|_M_default_append|_M_create|substr: __pos|at: __n)'
      - 'what\(\): (map::at|_Map_base::at|unordered_map::at)|cannot create std::vector larger than max_size'
      - '(vector|string) subscript out of range|invalid (unordered_)?map<K, T> key|Assertion ''__n < this->size\(\)'' failed'
    ignore:
      - '^#\d+ |\.(h|tcc):\d+$'
    explains: [native.cpp.uncaught-exception, native.cpp.assertion]
    catch_all: true
    confidence: medium
    title:
      en: A C++ container was given an index, key or size out of range
      zh-Hans: C++ 容器的下标、键或长度越界
    causes:
      - when: {seen: ['size\(\) \(which is 0\)']}
        text:
          en: >-
            The input or configuration is empty, incomplete or in another format than the program
            expects.
          zh-Hans: 输入或配置为空、不完整，或者格式与程序预期的不同。
        fix:
          en: Check the paths, and compare your files with the project's sample data.
          zh-Hans: 检查路径，并把自己的文件和项目的示例数据对比一下。
      - &find-throw
        text:
          en: The code lacks a check for this case.
          zh-Hans: 代码没有处理这种情况。
        fix:
          en: Try the latest release; in `gdb`, `catch throw`, `run` and `bt` show where it happens.
          zh-Hans: 先试试最新版本；在 `gdb` 里依次执行 `catch throw`、`run`、`bt` 可以找到出错位置。
    ask: [backtrace]
    labels: [native]
    examples:
      match:
        - |
          terminate called after throwing an instance of 'std::out_of_range'
            what():  vector::_M_range_check: __n (which is 0) >= this->size() (which is 0)
      no_match:
        - throw std::out_of_range("bad index");
      source: "reproduced: GCC 12.2 libstdc++"

  - id: native.cpp.number-parsing
    match:
      - 'what\(\): sto(i|l|ll|ul|ull|f|d)$'
      - 'invalid sto(i|l|ll|ul|ull|f|d) argument|sto(i|l|ll|ul|ull|f|d): no conversion'
    explains: [native.cpp.uncaught-exception, native.cpp.out-of-range]
    confidence: medium
    title:
      en: Text could not be converted to a number
      zh-Hans: 字符串无法转换成数字
    causes:
      - text:
          en: >-
            An argument, setting or input field is empty or not a valid number, for example a header
            line or a wrong separator.
          zh-Hans: 某个参数、配置项或输入字段为空或不是合法数字，比如多了表头行，或者分隔符不对。
        fix:
          en: Compare the command and the files with the project's examples.
          zh-Hans: 把命令和文件格式与项目的示例对比一下。
    ask: [command]
    labels: [native]
    examples:
      match:
        - |
          terminate called after throwing an instance of 'std::invalid_argument'
            what():  stoi
      no_match:
        - int port = std::stoi(argv[1]);
      source: "reproduced: GCC 12.2 libstdc++"

  - id: native.cpp.null-string
    match:
      - 'basic_string(::_[MS]_construct|: construction from) null (is )?not valid'
    explains: [native.cpp.uncaught-exception]
    confidence: medium
    title:
      en: A C++ string was built from a null pointer
      zh-Hans: 用空指针构造了 C++ 字符串
    causes:
      - text:
          en: A command-line argument or environment variable that the program expects is missing.
          zh-Hans: 缺少程序需要的命令行参数或环境变量。
        fix:
          en: Compare the command and environment with the README.
          zh-Hans: 对照 README 检查命令和环境变量。
    ask: [command]
    labels: [native]
    examples:
      match:
        - |
          terminate called after throwing an instance of 'std::logic_error'
            what():  basic_string: construction from null is not valid
      no_match:
        - '#4 std::__cxx11::basic_string<char>::_M_construct<char const*> ()'
      source: "reproduced: GCC 12.2 libstdc++"

  - id: native.cpp.uncaught-exception
    match:
      - 'terminate called after throwing an instance of'
      - '^what\(\): \S'
      - 'terminating (with|due to) uncaught exception of type'
      - 'Microsoft C\+\+ (exception|异常|例外狀況): |0xE06D7363\b'
    ignore:
      - 'of type NSException'
    role: broad
    confidence: medium
    title:
      en: A C++ exception was not caught
      zh-Hans: 有未捕获的 C++ 异常
    causes:
      - when: {seen: ['YAML::BadFile|filesystem(::|_| )error.*(No such file|cannot find)']}
        text:
          en: A file or folder that the program opens does not exist, often because its path is relative to another folder.
          zh-Hans: 程序要打开的文件或目录不存在，常见原因是相对路径的起点不对。
        fix:
          en: Check the paths in the command and the configuration, and make them absolute.
          zh-Hans: 检查命令和配置里的路径，改成绝对路径。
      - when: {seen: ['json\.exception\.parse_error|YAML::(ParserException|TypedBadConversion|InvalidNode)|archive_exception']}
        text:
          en: A settings or data file is empty, damaged or written for another version.
          zh-Hans: 某个配置或数据文件是空的、已损坏，或者是为其他版本写的。
        fix:
          en: Compare it with the project's current example, or move it aside so that it is written again.
          zh-Hans: 与项目当前的示例对比，或把它移走让程序重新生成。
      - text:
          en: >-
            A file, setting or input is missing or not what the program expects; the exception's
            message usually says which.
          zh-Hans: 某个文件、配置项或输入不存在，或者不符合程序的预期；异常信息里通常会写明是哪个。
        fix:
          en: Check the paths and the configuration against the project's examples.
          zh-Hans: 对照项目的示例检查路径和配置。
      - text:
          en: A library or model file is of another version than the program was built for.
          zh-Hans: 依赖库或模型文件的版本和程序不匹配。
        fix:
          en: Use the versions in the README, and rebuild from a clean folder.
          zh-Hans: 改用 README 指定的版本，清空 build 目录后重新编译。
      - *find-throw
    ask: [backtrace]
    labels: [native]
    examples:
      match:
        - |
          terminate called after throwing an instance of 'std::runtime_error'
            what():  failed to open config
      no_match:
        - std::cerr << e.what() << std::endl;
      source: "reproduced: GCC 12.2 libstdc++"

  - id: native.cpp.object-lifetime
    match:
      - 'terminate called without an active exception|pure virtual method called|Pure virtual function called|R6025.*pure virtual'
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: A C++ object was destroyed while still in use
      zh-Hans: C++ 对象还在使用时就被销毁
    causes:
      - text:
          en: >-
            A thread was still running when its `std::thread` or an object that it uses was
            destroyed, often at exit.
          zh-Hans: 线程还在运行，它的 `std::thread` 或它用到的对象就被销毁了，常见于程序退出时。
        fix:
          en: Stop and `join()` threads before their objects go away.
          zh-Hans: 在销毁对象之前先停止线程并调用 `join()`。
      - text:
          en: An earlier error started the shutdown, and this only followed.
          zh-Hans: 前面的错误导致程序退出，这一行只是连带结果。
        fix:
          en: Look for the first error above this line.
          zh-Hans: 往上找第一条报错。
    ask: [backtrace]
    labels: [native]
    examples:
      match:
        - |
          pure virtual method called
          terminate called without an active exception
      no_match:
        - virtual void run() = 0; // pure virtual method
      source: "reproduced: GCC 12.2 libstdc++"

  - id: native.cpp.assertion
    match:
      - '\.(c|cc|cpp|cxx|h|hpp):\d+: .*(Assertion ''.*'' failed|假设 ?[''『].*[''』] ?失败)'
      - '\.(c|cc|cpp|cxx|h|hpp):\d+: ?[\w:]+: ?(assertion failed: \(|Assertion .* failed)'
      - 'Assertion failed: .*, file .*, line \d+'
      - 'ASSERT(: "| failure in ).*, line \d+'
      - '\.(?:c|cc|cpp|cu|h|hpp):\d+\]:? Check failed: '
    ignore:
      - 'block: ?\[\d+,|thread: ?\[\d+,'
    role: broad
    confidence: medium
    title:
      en: An assertion in native code failed
      zh-Hans: 原生代码中的断言失败
    causes:
      - text:
          en: >-
            The input or configuration breaks the condition in the message, for example an empty
            file, a wrong path or an unsupported size.
          zh-Hans: 输入或配置不满足报错里的条件，比如文件为空、路径错误或尺寸不受支持。
        fix:
          en: Check whether the project's sample data works, and compare yours with it.
          zh-Hans: 先确认项目的示例数据能否跑通，再和自己的数据对比。
      - text:
          en: It is a bug in the program, or a dependency is of another version than it expects.
          zh-Hans: 程序本身有 bug，或者依赖库的版本和它预期的不同。
        fix:
          en: Try the latest release, with the dependency versions in the README.
          zh-Hans: 换用最新版本，并使用 README 指定的依赖版本。
    labels: [native]
    examples:
      match:
        - "x: x.cc:9: int main(int, char**): Assertion `a.size()>0' failed."
      no_match:
        - assert(a.size() > 0);
      source: "reproduced: glibc 2.36"
