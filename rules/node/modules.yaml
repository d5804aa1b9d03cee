rules:
  - id: node.module.not-found
    match:
      - 'Cannot find (?:module|package) ?''(?P<module>[^'' ]+)'''
      - 'Can''t resolve ''(?P<module>[^'' ]+)'''
      - '(?:Failed to resolve import|Unable to resolve module|\[ERROR\] Could not resolve) ["'']?(?P<module>[^"'' ]+)'
      - 'Directory import ''(?P<module>[^'' ]+)'' is not supported'
      - 'Cannot resolve (?:module|''file'' or ''directory'') ''?(?P<module>[^'' ]+)'
    ignore:
      - 'Cannot find module ''[^'']*\.node''|cannot find package ''[^'']*'' in any'
      - '\.rs:\d+:\d+'
    confidence: medium
    title:
      en: The module `{module}` cannot be found
      zh-Hans: 找不到模块 `{module}`
    causes:
      - when: {seen: ['Cannot find (module|package) ''.*\.asar|^- .*app\.asar']}
        text:
          en: The module was left out when the app was packaged.
          zh-Hans: 应用打包时漏掉了这个模块。
        fix:
          en: Reinstall, or go back one release; the packager must list it under `dependencies`.
          zh-Hans: 重新安装或退回上一个版本；打包时需要把它列在 `dependencies` 里。
      - text:
          en: The code imports a Node.js built-in, which the browser build does not have.
          zh-Hans: 代码引用了 Node.js 内置模块，浏览器端没有它。
        fix:
          en: Keep that import in server code, or add a polyfill (`resolve.fallback` in webpack 5).
          zh-Hans: 只在服务端代码里引用，或添加 polyfill（webpack 5 用 `resolve.fallback`）。
        when: {seen: ['resolve .(node:)?(fs|path|crypto|stream|os|net|tls|https?|zlib|buffer|child_process)[''"]']}
      - text:
          en: This Node.js version is too old for `node:` imports.
          zh-Hans: Node.js 版本太旧，不支持 `node:` 前缀的导入。
        fix:
          en: Upgrade to a current LTS release.
          zh-Hans: 升级到当前的 LTS 版本。
        when: {seen: ['Cannot find module .node:']}
      - when: {seen: ['(find module|Directory import) .?(\.|/|@/|[a-z]:)']}
        text:
          en: 'The file does not exist: the project was not built, or the path, its case or its extension is wrong.'
          zh-Hans: 文件不存在：项目还没有构建，或路径、大小写、扩展名不对。
        fix:
          en: Run the build script, and check the path; ES modules need the `.js` extension.
          zh-Hans: 先运行构建脚本，再核对路径；ES 模块必须写 `.js` 扩展名。
      # A path, or a scope that a bundler resolves, is as often generated or an alias as a package.
      - unless: &no-package {seen: ['(find module|resolve( import| module| ''file'' or ''directory'')?) .?(\.|/|@/|[a-z]:|node_modules/)|resolve( import| module)? .?@']}
        text:
          en: The dependency is not installed, or is missing from `package.json`.
          zh-Hans: 依赖没有安装，或 `package.json` 里漏写了它。
        fix:
          en: Run `npm install` in the project's folder, or install that package.
          zh-Hans: 在项目目录运行 `npm install`，或单独安装这个包。
      - unless: *no-package
        text:
          en: The installed version of a package is incomplete, or no longer has that file.
          zh-Hans: 已安装的包不完整，或这个版本里已经没有该文件。
        fix:
          en: Reinstall from the lock file with `npm ci`, or try another release of the package.
          zh-Hans: 用 `npm ci` 按锁文件重装，或换一个版本。
    labels: [node]
    examples:
      match:
        - 'Error: Cannot find module ''express'''
        - 'Error [ERR_MODULE_NOT_FOUND]: Cannot find package ''chalk'' imported from /home/user/app/a.mjs'
        - 'Module not found: Error: Can''t resolve ''lodash'' in ''/home/user/app'''
        - "Module not found: Error: Cannot resolve module 'left-pad' in /app/src"
      no_match:
        - 'ModuleNotFoundError: No module named ''express'''
        - 'foo.rs:1:5: 1:26 error: failed to resolve import `std::hashmap::HashMap`'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.module.format
    match:
      - 'ERR_REQUIRE_ESM\]|require\(\) of ES Modules? .*not supported|Must use import to load ES Module'
      - 'Cannot use import statement outside a module|Unexpected token ''?(?:export|import)\b|is not defined in ES module scope|Cannot use ''import\.meta'' outside|Unknown file extension "\.'
      - 'Dynamic require of "\S+" is not supported|ERR_REQUIRE_ASYNC_MODULE|''import'' and ''export'' may (?:appear only|only appear) |is ESM only but it was (?:tried to load|loaded) by'
    title:
      en: ES modules and CommonJS are mixed up
      zh-Hans: ES 模块和 CommonJS 混用了
    causes:
      - text:
          en: A dependency is now ESM-only, and is loaded with `require()`.
          zh-Hans: 某个依赖已改为纯 ESM，却被 `require()` 加载。
        fix:
          en: Use Node.js 22.12 or later, load it with `import()`, or pin its last CommonJS version.
          zh-Hans: 升级到 Node.js 22.12 及以上，改用 `import()`，或固定到它最后一个 CommonJS 版本。
        when: {seen: [ERR_REQUIRE_ESM|require\(\) of ES|Must use import]}
      - text:
          en: The file is loaded in another module format than it is written in.
          zh-Hans: 文件的写法与加载它的模块格式不一致。
        fix:
          en: 'For `import`, set `"type": "module"` in `package.json`; for `require`, name the file `.cjs`.'
          zh-Hans: '用 `import` 就在 `package.json` 里设置 `"type": "module"`；用 `require` 就把文件改为 `.cjs`。'
        unless: {seen: [ERR_REQUIRE_ESM|Unknown file extension]}
      - text:
          en: TypeScript or ESM source runs without being compiled, as Jest does with `node_modules`.
          zh-Hans: TypeScript 或 ESM 源码没有经过编译就运行了（Jest 默认不转换 `node_modules`）。
        fix:
          en: Build first or run it with `tsx`; in Jest, adjust `transformIgnorePatterns`.
          zh-Hans: 先构建或用 `tsx` 运行；Jest 里调整 `transformIgnorePatterns`。
        unless: {seen: [ERR_REQUIRE_ESM|in ES module scope]}
    ask: [node]
    labels: [node]
    examples:
      match:
        - 'SyntaxError: Cannot use import statement outside a module'
        - 'Error [ERR_REQUIRE_ESM]: require() of ES Module /home/user/app/b.mjs from /home/user/app/[eval] not supported.'
        - 'ReferenceError: require is not defined in ES module scope, you can use import instead'
      no_match:
        - 'SyntaxError: Unexpected token ''?'''
      source: 'reproduced: Node.js 20.20.2'

  - id: node.module.export
    match:
      - 'does not provide an export named|Package subpath ''\S+'' is not defined by "exports"|No "exports" main defined|Named export ''\w+'' not found'
      - 'export ''\w+'' \(imported as ''\w+''\) was not found in|Attempted import error: |["'']\w+["''] is not exported (?:by|from) |No matching export in "'
    title:
      en: A package does not export what the code imports
      zh-Hans: 包里没有代码要导入的内容
    causes:
      - text:
          en: The installed version is newer or older than the code expects, and the export was moved or removed.
          zh-Hans: 已安装的版本与代码不匹配，这个导出已被移动或删除。
        fix:
          en: Install the versions in the lock file with `npm ci`, or upgrade the package that imports it.
          zh-Hans: 用 `npm ci` 安装锁文件里的版本，或升级导入它的那个包。
      - text:
          en: The module is CommonJS, or has only a default export.
          zh-Hans: 这个模块是 CommonJS，或只有默认导出。
        fix:
          en: Import the default, and read the name from it.
          zh-Hans: 改为导入默认值，再从中取需要的成员。
    labels: [node]
    examples:
      match:
        - 'SyntaxError: The requested module ''./b.mjs'' does not provide an export named ''x'''
        - 'Error [ERR_PACKAGE_PATH_NOT_EXPORTED]: Package subpath ''./lib/util'' is not defined by "exports" in /home/user/app/node_modules/p/package.json'
      no_match:
        - 'Error: Cannot find module ''express'''
      source: 'reproduced: Node.js 20.20.2'

  - id: node.syntax
    match:
      - 'SyntaxError: (?:Unexpected (?:token|identifier|reserved word|string|strict mode)|Invalid regular expression|Invalid or unexpected token)'
      - 'Module parse failed: Unexpected'
      - 'Support for the experimental syntax ''\w+'' isn''t currently enabled|SyntaxError: \S+\.[cm]?[jt]sx?: (?:Unexpected|Missing semicolon)|SyntaxError: (?:missing \) after argument list|Unexpected end of input)'
      - 'Block-scoped declarations \(let, const, function, class\) not yet supported'
    ignore:
      - '\bJSON\b|Unexpected token ''?(?:export|import)\b'
    catch_all: true
    confidence: medium
    title:
      en: JavaScript could not be parsed
      zh-Hans: JavaScript 语法解析失败
    causes:
      - text:
          en: The bundler has no loader for this syntax, often in a newly updated dependency.
          zh-Hans: 打包工具处理不了这种语法，常见于刚升级的依赖。
        fix:
          en: Have Babel transpile that package, upgrade webpack, or pin the older version.
          zh-Hans: 让 Babel 转译这个包，或升级 webpack，或固定到旧版本。
        when: {seen: [Module parse failed|experimental syntax]}
      - text:
          en: 'Markup arrived where a script or JSON was expected: the server sent an HTML page, or the file was never compiled.'
          zh-Hans: 本该是脚本或 JSON 的地方收到了标记文本：服务器返回了 HTML 页面，或者文件没有经过编译。
        fix:
          en: Check that request's URL and response in the browser's Network tab.
          zh-Hans: 在浏览器的 Network 面板检查该请求的地址和响应。
        when: {seen: ['Unexpected token .?<']}
      - when: {seen: ['Unexpected token ''?(\.|\?|=|\{|\(|\*|\|\|=|with|function)|Unexpected (reserved word|identifier ''?assert|strict mode)|Block-scoped declarations|Invalid regular expression( flags|: .*Invalid (group|property))|node_modules\S+js:\d+$']}
        text:
          en: Node.js or the browser is too old for the syntax, such as `?.` or `??`.
          zh-Hans: Node.js 或浏览器版本太旧，不支持 `?.`、`??` 等新语法。
        fix:
          en: Upgrade to the version that the project requires.
          zh-Hans: 升级到项目要求的版本。
      - text:
          en: The file has a typo, or is damaged.
          zh-Hans: 文件里有语法错误，或文件已损坏。
        fix:
          en: Look at the line that the error points to.
          zh-Hans: 检查报错指向的那一行。
    ask: [node]
    labels: [node]
    examples:
      match:
        - 'SyntaxError: Unexpected token ''?'''
        - 'Module parse failed: Unexpected token (1:4)'
        - 'SyntaxError: Block-scoped declarations (let, const, function, class) not yet supported outside strict mode'
      no_match:
        - 'SyntaxError: invalid syntax'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.openssl
    match:
      - 'digital envelope routines::(?:unsupported|initialization error)|ERR_OSSL_EVP_UNSUPPORTED'
    title:
      en: The code uses an algorithm that OpenSSL 3 disabled
      zh-Hans: 代码用到了 OpenSSL 3 已禁用的算法
    causes:
      - text:
          en: Node.js 17 and later use OpenSSL 3, and old tools such as webpack 4 still hash with MD4.
          zh-Hans: Node.js 17 起使用 OpenSSL 3，而 webpack 4 等旧工具仍在用 MD4。
        fix:
          en: Upgrade webpack or the CLI that wraps it; meanwhile, build with `NODE_OPTIONS=--openssl-legacy-provider` or Node.js 16.
          zh-Hans: 升级 webpack 或对应的脚手架；临时可设置 `NODE_OPTIONS=--openssl-legacy-provider`，或用 Node.js 16 构建。
    labels: [node]
    examples:
      match:
        - 'Error: error:0308010C:digital envelope routines::unsupported'
      no_match:
        - 'Error: Cannot find module ''openssl'''
      source: 'reproduced: Node.js 20.20.2'

  - id: node.typescript
    match:
      - '\berror TS\d+: |\bTS\d{4,5}: \w'
    role: broad
    confidence: medium
    title:
      en: TypeScript rejected the code
      zh-Hans: TypeScript 编译报错
    causes:
      - when: {seen: ['node_modules\S+\.d\.[cm]?ts\W+\d+|TS(2307|7016|2688|5023|6046)\b']}
        text:
          en: TypeScript or a package's type definitions are another version than the project was written for.
          zh-Hans: TypeScript 或某个包的类型定义与项目要求的版本不一致。
        fix:
          en: Install from the lock file with `npm ci`; for errors inside `node_modules`, upgrade TypeScript or set `skipLibCheck`.
          zh-Hans: 用 `npm ci` 按锁文件安装；如果错误在 `node_modules` 里，升级 TypeScript 或开启 `skipLibCheck`。
      - text:
          en: The code or `tsconfig.json` does not fit the declared types.
          zh-Hans: 代码或 `tsconfig.json` 与类型声明不符。
        fix:
          en: Fix the first error, at the line that it names.
          zh-Hans: 先修复第一个错误指向的那一行。
    labels: [node, build]
    examples:
      match:
        - 't.ts(1,5): error TS2322: Type ''string'' is not assignable to type ''number''.'
      no_match:
        - 'import ts from "typescript";'
      source: 'reproduced: TypeScript 5.9.3'

  - id: node.module.windows-path
    match:
      - 'ERR_UNSUPPORTED_ESM_URL_SCHEME.*Received protocol ''[a-z]:'''
    title:
      en: A Windows path was imported as if it were a URL
      zh-Hans: Windows 路径被当成 URL 导入了
    causes:
      - text:
          en: The code passes an absolute path to `import()`, which works everywhere but on Windows.
          zh-Hans: 代码把绝对路径直接传给了 `import()`，这在 Windows 以外的系统上都能用。
        fix:
          en: Update the tool in the trace, or use WSL; the code needs `pathToFileURL()` there.
          zh-Hans: 更新调用栈里的那个工具，或改用 WSL；代码在那里需要调用 `pathToFileURL()`。
    labels: [node]
    examples:
      match:
        - "Error [ERR_UNSUPPORTED_ESM_URL_SCHEME]: Only URLs with a scheme in: file, data, and node are supported by the default ESM loader. Received protocol 'c:'"
      no_match:
        - "Error [ERR_UNSUPPORTED_ESM_URL_SCHEME]: Only URLs with a scheme in: file, data, and node are supported by the default ESM loader. Received protocol 'https:'"
      source: 'reproduced: Node.js 20.20'
