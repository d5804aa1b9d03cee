rules:
  - id: node.addon.abi
    match:
      - 'NODE_MODULE_VERSION (?P<built>\d+)\. This version of Node\.js requires(?: NODE_MODULE_VERSION (?P<has>\d+))?'
      - 'Module version mismatch\. Expected (?P<has>\d+), got (?P<built>\d+)|Module did not self-register'
      - 'was compiled against a different Node\.js version'
    title:
      en: A native module was built for another Node.js version
      zh-Hans: 原生模块是为其他 Node.js 版本编译的
    causes:
      - text:
          en: Electron has its own ABI, and the module was built for another.
          zh-Hans: Electron 有自己的 ABI，而这个模块不是为它编译的。
        fix:
          en: Run `npx @electron/rebuild`.
          zh-Hans: 运行 `npx @electron/rebuild`。
        when: {seen: [electron|app\.asar]}
      - text:
          en: Node.js was changed after the module was installed, or `node_modules` came from another machine.
          zh-Hans: 安装依赖后更换了 Node.js 版本，或 `node_modules` 是从别的机器复制来的。
        fix:
          en: Run `npm rebuild` with the Node.js that runs the program.
          zh-Hans: 用实际运行程序的 Node.js 执行 `npm rebuild`。
        check: node-abi
    labels: [node]
    examples:
      match:
        - |
          Error: The module '/home/user/app/addon.node'
          was compiled against a different Node.js version using
          NODE_MODULE_VERSION 108. This version of Node.js requires
          NODE_MODULE_VERSION 115. Please try re-compiling or re-installing
      no_match:
        - '#define NODE_MODULE_VERSION 115'
      source: 'reproduced: Node.js 20.20.2'

  - id: node.addon.missing-binary
    match:
      - 'Could not locate the bindings file|Cannot find module ''[^'']*\.node''|No native build was found for|Cannot find native binding|Failed to load native binding'
      - 'Cannot find module ''?@[\w-]+/[\w-]*(?:linux|darwin|win32)-|Could not load the "sharp" module|installing the "sharp" module|You installed esbuild for another platform|Electron failed to install correctly'
      - 'Failed to load SWC binary for|The package "@esbuild/\S+" could not be found'
    explains: [node.module.not-found]
    title:
      en: A package's binary for this platform is missing
      zh-Hans: 缺少某个包在当前平台的二进制文件
    causes:
      - text:
          en: 'The install skipped it: optional dependencies or install scripts were off, or the download failed.'
          zh-Hans: 安装时漏掉了它：可选依赖或安装脚本被跳过，或者下载失败。
        fix:
          en: Reinstall with `npm install --include=optional`, allow that package's install script, and run `npm rebuild`.
          zh-Hans: 用 `npm install --include=optional` 重装，允许该包运行安装脚本，再执行 `npm rebuild`。
      - text:
          en: '`node_modules` or the lock file was made on another OS or CPU architecture.'
          zh-Hans: '`node_modules` 或锁文件是在其他系统、其他 CPU 架构上生成的。'
        fix:
          en: Move both aside, and install again on this machine.
          zh-Hans: 把两者移走，在本机重新安装。
      - text:
          en: The package has no prebuilt binary for this platform or Node.js version.
          zh-Hans: 这个包没有适用于当前平台或 Node.js 版本的预编译文件。
        fix:
          en: Upgrade the package, or use a Node.js LTS release.
          zh-Hans: 升级该包，或改用 Node.js LTS 版本。
    ask: [node, os]
    labels: [node, install]
    examples:
      match:
        - 'Error: Cannot find module @rollup/rollup-linux-x64-gnu. npm has a bug related to optional dependencies (https://github.com/npm/cli/issues/4828). Please try `npm i` again after removing both package-lock.json and node_modules directory.'
      no_match:
        - 'Error: Cannot find module ''express'''
      source: 'reproduced: Rollup 4.71.1'

  - id: node.addon.node-sass
    match:
      - 'Node Sass (?:does not yet support your current environment|could not find a binding|version \S+ is incompatible)|Cannot download "\S+/node-sass/releases|npm (?:ERR!|error) path \S+node-sass$'
    explains: [node.addon.build-failed]
    title:
      en: node-sass does not support this Node.js version
      zh-Hans: node-sass 不支持当前的 Node.js 版本
    causes:
      - text:
          en: Each node-sass release works with only a few Node.js versions, and it is no longer maintained.
          zh-Hans: 每个 node-sass 版本只支持少数几个 Node.js 版本，而且它已停止维护。
        fix:
          en: Replace it with `sass`, or switch to the older Node.js that the project was written for.
          zh-Hans: 换成 `sass`，或切换到项目当时使用的旧版 Node.js。
    labels: [node, install]
    examples:
      match:
        - 'Error: Node Sass does not yet support your current environment: Windows 64-bit with Unsupported runtime (93)'
      no_match:
        - 'npm install node-sass'
      source: 'report: https://github.com/Asatelit/pwa-pos-terminal/issues/14'

  - id: node.addon.build-tools
    match:
      - 'Could not find any (?:Python|Visual Studio) installation to use|Can''t find Python executable|gyp ERR! stack Error: not found: (?:make|python)|gyp: No Xcode or CLT version detected'
    explains: [node.addon.build-failed]
    title:
      en: node-gyp lacks the tools to build a native module
      zh-Hans: node-gyp 缺少编译原生模块的工具
    causes:
      - text:
          en: Python or a C++ compiler is not installed.
          zh-Hans: 没有安装 Python 或 C++ 编译器。
        fix:
          en: Install Python 3, and `build-essential` (Linux), Xcode's command line tools (macOS) or Visual Studio's C++ build tools (Windows).
          zh-Hans: 安装 Python 3，以及 `build-essential`（Linux）、Xcode 命令行工具（macOS）或 Visual Studio 的 C++ 生成工具（Windows）。
      - text:
          en: It compiles only because no prebuilt binary fits this Node.js version.
          zh-Hans: 之所以要编译，是因为没有适用于当前 Node.js 版本的预编译文件。
        fix:
          en: Upgrade the package, or use a Node.js LTS release that it supports.
          zh-Hans: 升级该包，或改用它支持的 Node.js LTS 版本。
    labels: [node, install]
    examples:
      match:
        - 'gyp ERR! stack Error: Could not find any Python installation to use'
      no_match:
        - 'gyp ERR! build error'
      source: 'reproduced: node-gyp 12.4.0'

  - id: node.addon.build-failed
    match:
      - 'gyp ERR! (?:(?:build|configure|install) error|stack Error: .*failed with exit code)'
      - 'node-gyp failed to rebuild ''|node-pre-gyp ERR! (?:build error|stack Error: Failed to execute)'
    role: symptom
    confidence: medium
    title:
      en: A native module failed to compile
      zh-Hans: 原生模块编译失败
    causes:
      - text:
          en: The package is too old for this Node.js version, and has no prebuilt binary for it.
          zh-Hans: 这个包太旧，不支持当前的 Node.js，也没有对应的预编译文件。
        fix:
          en: Upgrade the package, or use the Node.js version that the project names.
          zh-Hans: 升级该包，或改用项目要求的 Node.js 版本。
      - text:
          en: A compiler, Python or a system library's headers are missing.
          zh-Hans: 缺少编译器、Python 或系统库的头文件。
        fix:
          en: Install what the first error above `gyp ERR!` names.
          zh-Hans: 按 `gyp ERR!` 之前的第一个错误安装缺少的东西。
    ask: [node, log]
    labels: [node, install]
    examples:
      match:
        - |
          gyp ERR! build error
          gyp ERR! stack Error: `make` failed with exit code: 2
      no_match:
        - 'gyp info ok'
      source: 'reproduced: node-gyp 12.4.0'

  - id: node.prisma.engine
    match:
      - 'Prisma Client could not locate the Query Engine for runtime'
    title:
      en: Prisma's engine for this platform is missing
      zh-Hans: 缺少适用于当前平台的 Prisma 引擎
    causes:
      - text:
          en: The client was generated on another system or OpenSSL version, or the bundler left the engine file out.
          zh-Hans: 客户端是在另一个系统或 OpenSSL 版本下生成的，或打包时漏掉了引擎文件。
        fix:
          en: Add the runtime in the message to `binaryTargets`, generate again, and deploy the `libquery_engine` file with the app.
          zh-Hans: 把报错里的 runtime 加入 `binaryTargets` 后重新生成，并把 `libquery_engine` 文件随应用一起部署。
    labels: [node]
    examples:
      match:
        - 'PrismaClientInitializationError: Prisma Client could not locate the Query Engine for runtime "rhel-openssl-3.0.x".'
      no_match:
        - 'Prisma schema loaded from prisma/schema.prisma'
      source: 'report: https://github.com/prisma/orm/issues/27716'
