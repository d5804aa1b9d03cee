rules:
  - id: node.heap
    match:
      - 'JavaScript heap out of memory|Allocation failed - process out of memory|Ineffective mark-compacts near heap limit|ERR_WORKER_OUT_OF_MEMORY|Fatal (?:JavaScript|process) out of memory'
    explains: [native.abort, node.electron.renderer]
    title:
      en: The JavaScript heap is full
      zh-Hans: JavaScript 堆内存不足
    causes:
      - text:
          en: The build or the data needs more memory than Node.js's heap limit.
          zh-Hans: 构建或数据所需的内存超过了 Node.js 的堆上限。
        fix:
          en: Set `NODE_OPTIONS=--max-old-space-size=4096`, or more if the machine has the RAM.
          zh-Hans: 设置 `NODE_OPTIONS=--max-old-space-size=4096`，内存够的话可以再调大。
      - text:
          en: A memory leak or an endless loop keeps allocating, or a large input is read whole.
          zh-Hans: 存在内存泄漏或死循环，或一次性读入了过大的数据。
        fix:
          en: Try a smaller input and the latest release; if use still grows, compare heap snapshots.
          zh-Hans: 换小一点的输入和最新版本试试；如果仍持续上涨，对比堆快照。
    labels: [node, out-of-memory]
    examples:
      match:
        - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'
      no_match:
        - 'java.lang.OutOfMemoryError: Java heap space'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.undefined-value
    match:
      - 'Cannot (?:read|set) propert(?:ies|y ''[^'']*'') of (?:undefined|null)|Cannot destructure property|Cannot convert undefined or null to object'
      - '(?:undefined|null) is not an object \(evaluating|can''t access property .* is (?:undefined|null)|TypeError: \S+ is (?:undefined|null)$'
    ignore:
      - 'reading ''use(?:State|Effect|Context|Ref|Memo|Callback|Reducer)'''
    catch_all: true
    confidence: medium
    title:
      en: The code used a value that was undefined or null
      zh-Hans: 代码用到了 undefined 或 null
    causes:
      - text:
          en: Node.js 25 removed `SlowBuffer`, which an old dependency of `jsonwebtoken` uses.
          zh-Hans: Node.js 25 移除了 `SlowBuffer`，而 `jsonwebtoken` 的一个旧依赖还在用它。
        fix:
          en: Use Node.js 24, or update `jwa` in the lock file.
          zh-Hans: 改用 Node.js 24，或更新锁文件里的 `jwa`。
        when: {seen: ['buffer-equal-constant-time.index\.js', 'reading ''prototype''']}
      - when: {seen: ['npm (ERR!|error) Cannot read propert']}
        text:
          en: npm itself failed, usually over a damaged cache or a lock file from another npm version.
          zh-Hans: 是 npm 自己出错了，通常因为缓存损坏，或锁文件来自其他版本的 npm。
        fix:
          en: Update npm, run `npm cache verify`, move `node_modules` aside and install again.
          zh-Hans: 升级 npm，运行 `npm cache verify`，把 `node_modules` 移走后重新安装。
      - when: {seen: ['reading ''(ReactCurrent(Owner|Dispatcher|BatchConfig)|recentlyCreatedOwnerStacks)''']}
        text:
          en: A library was built for another major version of React; React 19 renamed the internals that it reads.
          zh-Hans: 某个库是为另一个 React 主版本构建的；React 19 改了它读取的内部字段。
        fix:
          en: Upgrade the library in the trace, and keep `react` and `react-dom` at one version.
          zh-Hans: 升级调用栈里的那个库，并让 `react` 和 `react-dom` 版本一致。
      - &insecure-context
        when: {seen: ['undefined \(reading ''(getUserMedia|enumerateDevices|writeText|digest|importKey)''|property ''(getUserMedia|writeText|digest)'' of undefined|randomUUID is not a function']}
        text:
          en: Browsers offer this API only to pages on HTTPS or `localhost`.
          zh-Hans: 浏览器只向 HTTPS 或 `localhost` 页面提供这个 API。
        fix:
          en: Open the page over HTTPS.
          zh-Hans: 改用 HTTPS 访问页面。
      - text:
          en: Data that the code expects is missing or not loaded yet, and there is no null check.
          zh-Hans: 代码需要的数据不存在或还没加载完，而且没有判空。
        fix:
          en: Check the setting, response field or element that the top frame reads.
          zh-Hans: 检查堆栈第一行读取的配置项、响应字段或页面元素。
      - text:
          en: A dependency or plugin has an incompatible version, with a changed API.
          zh-Hans: 某个依赖或插件的版本不兼容，API 已经变了。
        fix:
          en: Install the versions in the lock file, or update the project and its plugins together.
          zh-Hans: 按锁文件安装依赖，或把项目和插件一起更新。
    labels: [node]
    examples:
      match:
        - 'TypeError: Cannot read properties of undefined (reading ''map'')'
        - 'TypeError: Cannot set properties of null (setting ''x'')'
        - 'TypeError: Cannot destructure property ''a'' of ''undefined'' as it is undefined.'
      no_match:
        - 'TypeError: ''NoneType'' object is not subscriptable'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.not-a-function
    match:
      - 'TypeError: .*\S is not (?:a function|a constructor|iterable)|Class extends value \S+ is not a constructor'
    ignore:
      - '''\S+'' object is not |argument of type '''
    unless: {seen: ['\.py", line \d']}
    catch_all: true
    confidence: medium
    title:
      en: A value is not the function or object that the code expects
      zh-Hans: 调用的值不是预期的函数或对象
    causes:
      - *insecure-context
      - when: {seen: ['\.(replaceAll|at|findLast|findLastIndex|toSorted|toReversed|hasOwn|fromEntries|flatMap|flat|allSettled|withResolvers|groupBy|matchAll|canParse|availableParallelism|styleText)\)? is not a function']}
        text:
          en: Node.js or the browser is probably too old to have this built-in method.
          zh-Hans: Node.js 或浏览器很可能太旧，还没有这个内置方法。
        fix:
          en: Upgrade it to a current release.
          zh-Hans: 把它升级到当前版本。
      - when: {seen: ['util\w*\.is(Date|Array|RegExp|Object|Function|String|NullOrUndefined)\)? is not a function']}
        text:
          en: Node.js 23 removed the old `util.is…` functions, which a dependency still calls.
          zh-Hans: Node.js 23 移除了旧的 `util.is…` 函数，而某个依赖还在调用。
        fix:
          en: Upgrade that dependency, or use Node.js 22.
          zh-Hans: 升级该依赖，或改用 Node.js 22。
      - when: {seen: ['(IMPORTED_MODULE\S*|\(0 ?, ?\S+\)|\.default) is not a (function|constructor)|Class extends value undefined']}
        text:
          en: The installed version of the package does not export this name, or exports it in another form.
          zh-Hans: 已安装版本的包没有导出这个名字，或者导出方式不同。
        fix:
          en: Compare the import with that version's documentation, and look for a second copy with `npm ls`.
          zh-Hans: 对照该版本的文档检查 import 写法，并用 `npm ls` 看看是否装了两份。
      - text:
          en: A dependency, Node.js or the browser is another version than the code expects, and lacks this API.
          zh-Hans: 依赖、Node.js 或浏览器的版本与代码不匹配，没有这个 API。
        fix:
          en: Use the versions that the project names, and reinstall from the lock file.
          zh-Hans: 使用项目要求的版本，并按锁文件重装依赖。
      - text:
          en: The value has the wrong type, as when a default import and a named import are confused.
          zh-Hans: 值的类型不对，比如混淆了默认导入和具名导入。
        fix:
          en: Log it just before the failing line, and check how it is imported.
          zh-Hans: 在出错那一行之前打印它，并检查导入方式。
    ask: [node]
    labels: [node]
    examples:
      match:
        - 'TypeError: app.start is not a function'
        - 'TypeError: {} is not iterable'
      no_match:
        - 'TypeError: ''int'' object is not iterable'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.not-defined
    match:
      - 'ReferenceError: (?P<name>[\w$]+) is not defined'
      - 'ReferenceError: (?:Can''t find variable: |Cannot access ''|Property '')(?P<name>[\w$]+)'
    ignore:
      - 'in ES module scope|primordials'
    catch_all: true
    confidence: medium
    title:
      en: '`{name}` is not defined'
      zh-Hans: '`{name}` 未定义'
    causes:
      - when: {name: SharedArrayBuffer}
        text:
          en: Browsers offer it only to cross-origin isolated pages.
          zh-Hans: 浏览器只向开启了跨源隔离的页面提供它。
        fix:
          en: 'Serve the page with `Cross-Origin-Opener-Policy: same-origin` and `Cross-Origin-Embedder-Policy: require-corp`.'
          zh-Hans: '给页面加上 `Cross-Origin-Opener-Policy: same-origin` 和 `Cross-Origin-Embedder-Policy: require-corp` 响应头。'
      - text:
          en: Browser-only code ran on the server, as in server-side rendering or tests.
          zh-Hans: 只能在浏览器里运行的代码跑在了服务端（如 SSR 或测试）。
        fix:
          en: Load that code only in the browser, for example with a dynamic import.
          zh-Hans: 只在浏览器端加载这段代码，例如使用动态导入。
        when: {name: [window, document, self, navigator, localStorage, HTMLElement]}
      - text:
          en: Code written for Node.js ran in a browser or an Electron renderer.
          zh-Hans: 为 Node.js 写的代码跑在了浏览器或 Electron 渲染进程里。
        fix:
          en: Use the browser build, or add a polyfill in the bundler.
          zh-Hans: 改用浏览器版本，或在打包工具里添加 polyfill。
        when: {name: [process, Buffer, global, require, module, exports]}
      - text:
          en: This Node.js version is too old to have that global.
          zh-Hans: Node.js 版本太旧，还没有这个全局对象。
        fix:
          en: Upgrade to a current LTS release.
          zh-Hans: 升级到当前的 LTS 版本。
        when: {name: [fetch, structuredClone, ReadableStream, Blob, File, crypto, AbortController, globalThis, Headers, Request, TextEncoder]}
      - text:
          en: An import or declaration is missing, or runs too late, as with circular imports.
          zh-Hans: 缺少导入或声明，或者加载顺序不对（如循环导入）。
        fix:
          en: Check the spelling, and that whatever defines it loads first.
          zh-Hans: 检查拼写，并确保定义它的代码先加载。
    labels: [node]
    examples:
      match:
        - 'ReferenceError: window is not defined'
        - 'ReferenceError: Cannot access ''x'' before initialization'
      no_match:
        - 'NameError: name ''foo'' is not defined'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.call-stack
    match:
      - 'Maximum call stack size exceeded|InternalError: too much recursion'
    catch_all: true
    confidence: medium
    title:
      en: The JavaScript call stack overflowed
      zh-Hans: JavaScript 调用栈溢出
    causes:
      - text:
          en: Infinite recursion, often through a circular reference or a handler that triggers itself.
          zh-Hans: 出现了无限递归，常见于循环引用或回调反复触发自己。
        fix:
          en: Find the frames that repeat in the trace, and break the cycle there.
          zh-Hans: 找到堆栈里反复出现的几行，在那里打断循环。
      - text:
          en: A very large array is spread into arguments, or the input is nested too deeply.
          zh-Hans: 把很大的数组展开成了参数，或输入嵌套太深。
        fix:
          en: Try a smaller input, and process it in a loop.
          zh-Hans: 换小一点的输入试试，并改用循环处理。
    labels: [node]
    examples:
      match:
        - 'RangeError: Maximum call stack size exceeded'
      no_match:
        - 'RecursionError: maximum recursion depth exceeded'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.json
    match:
      - '(?:SyntaxError: |Unexpected token ).*is not valid JSON|Unexpected end of JSON input|\bJSON at position \d|JSON\.parse: (?:unexpected|expected)|JSON Parse error: Unexpected'
    catch_all: true
    confidence: medium
    title:
      en: The text is not valid JSON
      zh-Hans: 内容不是合法的 JSON
    causes:
      - when: {seen: ['Unexpected token ''?<|character ''?<|token ''<''|<!DOCTYPE|fetch|axios|XMLHttpRequest|response\.json']}
        text:
          en: The server returned an error page or an empty body instead of JSON.
          zh-Hans: 服务器返回的是错误页面或空内容，而不是 JSON。
        fix:
          en: Look at the raw response and its status; check the URL, the login and any proxy.
          zh-Hans: 查看原始响应和状态码，检查地址、登录状态和代理。
      - when: {seen: ['Unexpected end of JSON|token ''?(\\u0000|\x{FFFD})? ?in JSON at position 0|\.json: Unexpected|while parsing near', 'readFileSync|\.json\b|npm (ERR!|error)']}
        text:
          en: A configuration or cache file is empty, corrupted or has a syntax error.
          zh-Hans: 配置或缓存文件为空、已损坏或有语法错误。
        fix:
          en: Correct the file, or move it aside so that it is written again.
          zh-Hans: 修正该文件，或把它移走让程序重新生成。
    labels: [node]
    examples:
      match:
        - 'SyntaxError: Unexpected token ''<'', "<!DOCTYPE html>" is not valid JSON'
        - 'SyntaxError: Unexpected end of JSON input'
      no_match:
        - 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.file-not-found
    match:
      - 'ENOENT: no such file or directory, \w+'
    role: broad
    confidence: medium
    title:
      en: A file or folder was not found
      zh-Hans: 找不到文件或目录
    causes:
      - text:
          en: The path is wrong, or is relative to another working directory.
          zh-Hans: 路径不对，或相对路径所基于的运行目录不对。
        fix:
          en: Check that it exists, and run from the project's root.
          zh-Hans: 确认路径存在，并在项目根目录下运行。
      - when: {seen: ['ENOENT.*[\\/](node_modules|dist|build|\.next|app\.asar)[\\/]']}
        text:
          en: A build or setup step that creates it did not run, or the package left it out.
          zh-Hans: 生成它的构建或初始化步骤没有执行，或发布的包里漏了它。
        fix:
          en: Run the README's setup steps, or reinstall the package.
          zh-Hans: 按 README 完成初始化，或重新安装这个包。
    labels: [node]
    examples:
      match:
        - 'Error: ENOENT: no such file or directory, open ''config.json'''
      no_match:
        - 'Error: spawn ffmpeg ENOENT'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.spawn
    match:
      - '\bspawn(?:Sync)? (?:(?P<program>\S+) |.* )?(?-i:ENOENT|EINVAL)\b'
    title:
      en: Node.js could not start another program
      zh-Hans: Node.js 无法启动外部程序
    causes:
      - text:
          en: The program ({program|named in the message}) is not installed or not on `PATH`, or the working directory does not exist.
          zh-Hans: 要调用的程序（{program|见报错}）没有安装或不在 `PATH` 里，或工作目录不存在。
        fix:
          en: Install it, or configure its full path.
          zh-Hans: 安装它，或配置它的完整路径。
      - text:
          en: On Windows, `.cmd` scripts such as `npm` and `npx` start only through a shell.
          zh-Hans: Windows 上 `npm`、`npx` 等 `.cmd` 脚本必须通过 shell 启动。
        fix:
          en: Upgrade the tool that makes the call, or run the script with `cmd /c`.
          zh-Hans: 升级发起调用的工具，或用 `cmd /c` 运行该脚本。
        when: {seen: ['spawn\w* (np[mx]|pnpm|yarn|\S+\.cmd) |spawn.* EINVAL']}
        unless: {os: [linux, macos]}
    labels: [node]
    examples:
      match:
        - 'Error: spawn ffmpeg ENOENT'
      no_match:
        - 'Error: ENOENT: no such file or directory, open ''config.json'''
      source: 'reproduced: Node.js 20.20.2'

  - id: node.invalid-argument
    match:
      - 'The "[\w.\[\]]+" (?:argument|property) must be (?:of type|an instance of|one of type)|TypeError(?: \[ERR_INVALID_URL\])?: Invalid URL'
    catch_all: true
    confidence: medium
    title:
      en: A Node.js function was given a missing or invalid value
      zh-Hans: 传给 Node.js 函数的值缺失或无效
    causes:
      - when: {seen: ['Invalid URL|"path" argument must be.*Received (type )?undefined', '\.env\b|docker|environment variable|环境变量']}
        text:
          en: An environment variable, option or path is not set, or is malformed.
          zh-Hans: 某个环境变量、选项或路径没有设置，或格式不对。
        fix:
          en: Compare your configuration and `.env` with the project's example.
          zh-Hans: 对照项目的示例检查配置和 `.env`。
      - text:
          en: A dependency is too old for this Node.js version.
          zh-Hans: 某个依赖太旧，不兼容当前的 Node.js。
        fix:
          en: Upgrade the package in the top frames.
          zh-Hans: 升级堆栈最上面的那个包。
    labels: [node]
    examples:
      match:
        - 'TypeError [ERR_INVALID_ARG_TYPE]: The "path" argument must be of type string. Received undefined'
        - 'TypeError: Invalid URL'
      no_match:
        - 'TypeError: app.start is not a function'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.fetch
    match:
      - 'TypeError: (?:fetch failed|Failed to fetch|Load failed|Network request failed|NetworkError when attempting)|AxiosError: Network Error'
    role: symptom
    confidence: medium
    title:
      en: A request got no response
      zh-Hans: 请求没有得到响应
    causes:
      - text:
          en: The server is down or unreachable, or the URL is wrong.
          zh-Hans: 服务没有启动或网络不通，或者地址写错了。
        fix:
          en: Try the same URL with `curl` from the same machine or container.
          zh-Hans: 在同一台机器或容器里用 `curl` 访问同一地址。
      - text:
          en: A proxy or certificate is in the way; Node.js's `fetch` ignores `HTTPS_PROXY` by default.
          zh-Hans: 代理或证书有问题；Node.js 的 `fetch` 默认不读取 `HTTPS_PROXY`。
        fix:
          en: Print the error's `cause`, and set the proxy in the program's own settings.
          zh-Hans: 打印错误的 `cause`，并在程序自己的设置里配置代理。
        when: {seen: ['TypeError: fetch failed']}
      - text:
          en: The browser blocked it, through CORS or an HTTP address on an HTTPS page.
          zh-Hans: 请求被浏览器拦截：跨域（CORS），或在 HTTPS 页面里请求了 HTTP 地址。
        fix:
          en: Read the browser's console, and allow this origin on the server.
          zh-Hans: 查看浏览器控制台，并在服务端允许该来源。
        unless: {seen: ['TypeError: fetch failed']}
    labels: [node, network]
    examples:
      match:
        - 'TypeError: fetch failed'
      no_match:
        - 'TypeError: fetch is not a function'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.error
    match:
      - '\b(?-i:TypeError|RangeError)(?: \[\w+\])?: \S.*'
    when: {seen: ['\.[cm]?[jt]sx?:\d+:\d+|node:\S+:\d+:\d+|<anonymous>|Uncaught ']}
    unless: {seen: ['\.py", line \d']}
    role: broad
    explains: [python.type]
    confidence: medium
    title:
      en: JavaScript code was given a value that it cannot handle
      zh-Hans: JavaScript 代码收到了无法处理的值
    causes:
      - text:
          en: An option or input has the wrong type, or is out of range.
          zh-Hans: 某个选项或输入的类型不对，或超出了范围。
        fix:
          en: Check the value that the top frame of the trace works on.
          zh-Hans: 检查堆栈第一行正在处理的值。
      - text:
          en: A dependency or the runtime is another version than the code expects.
          zh-Hans: 依赖或运行环境的版本与代码不匹配。
        fix:
          en: Use the versions that the project names, and reinstall from the lock file.
          zh-Hans: 使用项目要求的版本，并按锁文件重装依赖。
    labels: [node]
    examples:
      match:
        - |
          RangeError: Invalid array length
              at Object.<anonymous> (/home/user/app/a.js:1:1)
      no_match:
        - 'TypeError: ''int'' object is not iterable'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.too-large
    match:
      - 'RangeError: (?:Invalid string length|Array buffer allocation failed)|Cannot create a string longer than|ERR_FS_FILE_TOO_LARGE'
    title:
      en: The data is too large for one JavaScript string or buffer
      zh-Hans: 数据太大，超出了 JavaScript 字符串或缓冲区的上限
    causes:
      - text:
          en: A very large file or object is read or serialised whole; a string holds about 512 MB.
          zh-Hans: 一次性读取或序列化了很大的文件或对象，而字符串的上限约为 512 MB。
        fix:
          en: Use a smaller input, or stream it.
          zh-Hans: 减小输入，或改用流式处理。
      - text:
          en: A loop that never ends keeps appending.
          zh-Hans: 死循环在不断追加内容。
        fix:
          en: See whether a small input fails too.
          zh-Hans: 看看很小的输入是否也会出错。
    labels: [node, out-of-memory]
    examples:
      match:
        - 'RangeError: Invalid string length'
      no_match:
        - 'Maximum string length: 512'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.answered-twice
    match:
      - 'ERR_HTTP_HEADERS_SENT|Can(?:not|''t) set headers after they are sent'
    catch_all: true
    confidence: medium
    title:
      en: A request was answered twice
      zh-Hans: 同一个请求被响应了两次
    causes:
      - text:
          en: A handler goes on after it has sent a response, often on an error path with no `return`.
          zh-Hans: 处理函数发送响应后还在继续执行，常见于出错分支少了 `return`。
        fix:
          en: Return after each `res.send`, `res.json` or `next`, and look for an earlier error in the log.
          zh-Hans: 在每个 `res.send`、`res.json` 或 `next` 之后 return，并看看日志里更早的报错。
    labels: [node]
    examples:
      match:
        - 'Error [ERR_HTTP_HEADERS_SENT]: Cannot set headers after they are sent to the client'
      no_match:
        - 'if (res.headersSent) return;'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.wasm-trap
    match:
      - 'RuntimeError: (?:memory access out of bounds|unreachable(?: executed)?$|table index is out of bounds|null function or function signature mismatch|Aborted\()'
    catch_all: true
    confidence: medium
    title:
      en: WebAssembly code crashed
      zh-Hans: WebAssembly 代码崩溃了
    causes:
      - text:
          en: The input is too large for the module's memory or stack.
          zh-Hans: 输入太大，超出了模块的内存或栈。
        fix:
          en: Try a smaller input.
          zh-Hans: 换一个小一些的输入试试。
      - text:
          en: An object was used after it was freed, or the module panicked; the console may show why just above.
          zh-Hans: 对象释放后仍被使用，或模块内部 panic 了；控制台里紧挨着的上一条信息可能有原因。
        fix:
          en: Create a new instance after any failure.
          zh-Hans: 出错之后要重新创建实例。
      - text:
          en: The `.wasm` file and its JavaScript are from different versions.
          zh-Hans: '`.wasm` 文件和配套的 JavaScript 版本不一致。'
        fix:
          en: Clear the cache, and rebuild.
          zh-Hans: 清除缓存后重新构建。
    labels: [node]
    examples:
      match:
        - 'RuntimeError: memory access out of bounds'
      no_match:
        - 'WebAssembly.Memory({initial: 256})'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.express-route
    match:
      - 'Missing parameter name at (?:index )?\d+:.*pathToRegexpError'
    title:
      en: A route is not valid in Express 5
      zh-Hans: 路由写法在 Express 5 里不合法
    causes:
      - text:
          en: Express 5 no longer takes a bare `*` in a route, and a fresh install gets that version.
          zh-Hans: Express 5 的路由不再接受单独的 `*`，而现在新装得到的就是这个版本。
        fix:
          en: Name the wildcard, as in `/*rest`, or install `express@4`.
          zh-Hans: 给通配符起名（如 `/*rest`），或安装 `express@4`。
      - text:
          en: A full URL was given as a route, so its colon is read as a parameter.
          zh-Hans: 把完整的 URL 当成了路由，其中的冒号被当作参数。
        fix:
          en: Pass only the path.
          zh-Hans: 只传路径部分。
    labels: [node]
    examples:
      match:
        - 'TypeError: Missing parameter name at 2: https://git.new/pathToRegexpError'
      no_match:
        - 'throw new TypeError(`Missing parameter name at ${i}: ${DEBUG_URL}`);'
      source: 'report: https://github.com/expressjs/express/issues/6606'
