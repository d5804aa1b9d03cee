rules:
  - id: node.npm.peer-conflict
    match:
      - 'ERESOLVE (?:unable to resolve dependency tree|could not resolve)|npm (?:ERR!|error) code ERESOLVE|ERR_PNPM_PEER_DEP_ISSUES'
    title:
      en: Peer dependency versions conflict
      zh-Hans: peer 依赖的版本冲突
    causes:
      - text:
          en: One package requires another version of a peer dependency than the project has; npm 7 and later refuse that.
          zh-Hans: 某个包要求的 peer 依赖版本与项目里的不一致，npm 7 起会因此拒绝安装。
        fix:
          en: Use versions that agree; to install anyway, add `--legacy-peer-deps`.
          zh-Hans: 换成互相兼容的版本；想先装上可以加 `--legacy-peer-deps`。
    labels: [node, install]
    examples:
      match:
        - |
          npm error code ERESOLVE
          npm error ERESOLVE unable to resolve dependency tree
      no_match:
        - 'npm warn ERESOLVE overriding peer dependency'
      source: 'reproduced: npm 11.19.1'

  - id: node.npm.engine
    match:
      - 'npm (?:ERR!|error) .*(?:Unsupported engine|Not compatible with your version of node)|The engine "node" is incompatible|ERR_PNPM_UNSUPPORTED_ENGINE'
      - 'You are using Node\.js \S+ .*(?:is required|requires Node)|This version of pnpm requires at least Node|npm \S+ is known not to run on Node|primordials is not defined'
      - 'No such built-in module: node:|Error: No such module: http_parser|node(?:\.exe)?: (?:--[\w-]+ is not allowed in NODE_OPTIONS|bad option: --)|crypto\S*\.hash is not a function|Angular CLI requires a minimum Node\.js version of|Node\.js version \S+ detected\. The Angular'
    explains: [node.not-a-function]
    title:
      en: This Node.js version is not supported
      zh-Hans: 当前的 Node.js 版本不受支持
    causes:
      - text:
          en: A package requires a newer or older Node.js than the one installed.
          zh-Hans: 某个包要求更新或更旧的 Node.js。
        fix:
          en: Switch to the version in the message or in `engines`, for example with nvm, and reinstall.
          zh-Hans: 用 nvm 等工具切换到报错或 `engines` 要求的版本，再重新安装。
    ask: [node]
    labels: [node, install]
    examples:
      match:
        - |
          npm error code EBADENGINE
          npm error engine Unsupported engine
      no_match:
        - 'npm warn EBADENGINE Unsupported engine {'
      source: 'reproduced: npm 11.19.1'

  - id: node.npm.no-version
    match:
      - 'No matching version found for \S|Couldn''t find any versions for "|is not in (?:this|the npm) registry|ERR_PNPM_FETCH_404|npm (?:ERR!|error) 404 Not Found'
    catch_all: true
    title:
      en: The registry does not have this package or version
      zh-Hans: 源里没有这个包或版本
    causes:
      - text:
          en: The name or version is wrong, or was never published.
          zh-Hans: 包名或版本号不对，或者还没有发布。
        fix:
          en: List what exists with `npm view NAME versions`.
          zh-Hans: 用 `npm view 包名 versions` 查看已有的版本。
      - text:
          en: Your mirror has not synced it, or the package is private.
          zh-Hans: 镜像源还没有同步，或这是私有包。
        fix:
          en: Check `npm config get registry`, and that you are logged in.
          zh-Hans: 检查 `npm config get registry` 以及登录状态。
    labels: [node, install]
    examples:
      match:
        - 'npm error notarget No matching version found for react@17.99.0.'
      no_match:
        - 'ERROR: No matching distribution found for torch'
      source: 'reproduced: npm 11.19.1'

  - id: node.npm.lock-file
    match:
      - 'can only install (?:packages when your package\.json|with an existing package-lock)|ERR_PNPM_OUTDATED_LOCKFILE|Your lockfile needs to be updated|Unsupported URL Type "(?:workspace|catalog|link):'
      - 'The lockfile would have been modified by this install|However the current global version of Yarn is|(?:ERROR|Error:) This project is configured to use \w|ERR_PNPM_(?:LOCKFILE_\w+|BAD_PM_VERSION|NO_LOCKFILE)|lockfile had changes, but lockfile is frozen'
    title:
      en: The lock file or package manager does not fit the project
      zh-Hans: 锁文件或包管理器与项目不匹配
    causes:
      - text:
          en: The project is made for another package manager, or another version of it.
          zh-Hans: 项目使用的是别的包管理器，或别的版本。
        fix:
          en: Use the one that `packageManager` or the lock file's name shows.
          zh-Hans: 按 `packageManager` 字段或锁文件的名字选用对应的工具。
      - text:
          en: '`package.json` changed, and the lock file was not updated.'
          zh-Hans: 改了 `package.json` 却没有更新锁文件。
        fix:
          en: Run a plain install, and commit the new lock file.
          zh-Hans: 执行一次普通安装，并提交新的锁文件。
        unless: {seen: [Unsupported URL Type]}
    labels: [node, install]
    examples:
      match:
        - 'npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync. Please update your lock file with `npm install` before continuing.'
        - 'npm error Unsupported URL Type "workspace:": workspace:*'
      no_match:
        - 'npm error Missing script: "dev"'
      source: 'reproduced: npm 11.19.1'

  - id: node.npm.wrong-folder
    match:
      - '(?:ERR!|error|NO_SCRIPT) Missing script: |Could not read package\.json|npm (?:ERR!|error) enoent .*package\.json|Couldn''t find a package\.json file'
      - '^error Command "[\w:-]+" not found\.|ERR_PNPM_NO_(?:IMPORTER_MANIFEST_FOUND|PKG_MANIFEST)|Couldn''t find a script named "'
    catch_all: true
    title:
      en: There is no such script or `package.json` here
      zh-Hans: 当前目录没有这个脚本或 `package.json`
    causes:
      - text:
          en: The command ran in the wrong directory, or the script has another name.
          zh-Hans: 运行目录不对，或脚本不叫这个名字。
        fix:
          en: Go to the folder that holds `package.json`, and list its scripts with `npm run`.
          zh-Hans: 进入 `package.json` 所在的目录，用 `npm run` 查看可用的脚本。
    ask: [command]
    labels: [node, install]
    examples:
      match:
        - 'npm error Missing script: "dev"'
        - 'npm error enoent Could not read package.json: Error: ENOENT: no such file or directory, open ''/home/user/app/package.json'''
      no_match:
        - 'npm error command failed'
      source: 'reproduced: npm 11.19.1'

  - id: node.npm.script-failed
    match:
      - 'npm (?:ERR!|error) (?:command failed|code ELIFECYCLE|Failed at the \S+ \S+ script|Lifecycle script)|ELIFECYCLE\]? Command failed|^error Command failed with exit code'
      - 'npm (?:ERR!|error) (?:Exit status \d|\S+@\S* [\w:-]+: '')'
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: A package script failed
      zh-Hans: 包的脚本执行失败
    causes:
      - text:
          en: The script's own error is further up; often the Node.js version is not the project's, or dependencies are missing.
          zh-Hans: 真正的错误在更上面；常见原因是 Node.js 版本不对或依赖没装全。
        fix:
          en: Use the Node.js version that the project names, reinstall, and read the first error.
          zh-Hans: 换用项目要求的 Node.js 版本并重装依赖，再看第一个错误。
    ask: [log, node]
    labels: [node, install]
    examples:
      match:
        - |
          npm error code 1
          npm error command failed
          npm error command sh -c exit 1
      no_match:
        - 'added 69 packages in 15s'
      source: 'reproduced: npm 11.19.1'

  - id: node.npm.notice
    match:
      - '^npm (?:ERR!|error) (?:$|(?:Linux|Darwin|Windows_NT|System|argv|cwd|errno|syscall|path|file|node|npm) \S|A complete log of this run|This is (?:probably not|most likely) a problem|Make sure you have the latest|If you do, this is|not with npm itself|Tell the author|You can get |Or if that isn|There is likely additional|Please include the following|If you need help|\S*[\\/]\S*(?:debug[\w-]*\.log)$)'
    ignore: ['ENOENT|EACCES|EPERM']
    role: harmless
    title:
      en: Lines that npm prints around every failure
      zh-Hans: npm 每次失败都会打印的固定内容
    labels: [node]
    examples:
      match:
        - 'npm ERR! Linux 4.4.0-21-generic'
      no_match:
        - 'npm ERR! code ELIFECYCLE'
      source: 'report: https://github.com/geeeeeeeeek/electronic-wechat/issues/149'

  - id: node.npm.integrity
    match:
      - 'npm (?:ERR!|error) code EINTEGRITY|integrity checksum failed when using sha'
    confidence: medium
    title:
      en: A downloaded package does not match its checksum
      zh-Hans: 下载的包与校验值不符
    causes:
      - text:
          en: The download or npm's cache is damaged, or a proxy or mirror altered it.
          zh-Hans: 下载的文件或 npm 缓存损坏了，或者被代理、镜像改动过。
        fix:
          en: Run `npm cache verify`, and install again without the proxy or mirror.
          zh-Hans: 运行 `npm cache verify`，不经代理或镜像重新安装。
      - text:
          en: The lock file's checksum is out of date, as happens with Git dependencies.
          zh-Hans: 锁文件里的校验值过时了，Git 依赖常出现这种情况。
        fix:
          en: Check that you trust the package, then reinstall it by name to renew its entry.
          zh-Hans: 确认该包可信后，按包名重新安装以更新这一项。
    labels: [node, install]
    examples:
      match:
        - npm ERR! code EINTEGRITY
      no_match:
        - '"integrity": "sha512-abc"'
      source: 'report: https://github.com/nodejs/node/issues/40376'

  - id: node.corepack.key
    match:
      - 'Error: Cannot find matching keyid'
    title:
      en: Corepack cannot verify the package manager
      zh-Hans: Corepack 无法校验包管理器
    causes:
      - text:
          en: This Corepack is older than 0.31, and lacks the registry's current signing key.
          zh-Hans: 这个 Corepack 低于 0.31，没有软件源现在使用的签名密钥。
        fix:
          en: Run `npm install -g corepack@latest`, or update Node.js.
          zh-Hans: 运行 `npm install -g corepack@latest`，或升级 Node.js。
    labels: [node, install]
    examples:
      match:
        - 'Internal Error: Cannot find matching keyid: {"signatures":[]}'
      no_match:
        - The keyid must match.
      source: 'report: https://github.com/nodejs/corepack/issues/631'

  - id: node.npm.leftover-folder
    match:
      - 'ENOTEMPTY: directory not empty, rename ''.*node_modules.* -> ''.*[\\/]\.[\w.-]+'''
    title:
      en: An interrupted install left a folder in npm's way
      zh-Hans: 之前中断的安装留下的目录挡住了 npm
    causes:
      - text:
          en: npm moves the old package to a hidden folder, and that folder is still there from last time.
          zh-Hans: npm 要把旧的包移到一个隐藏目录，而这个目录上次就留下了。
        fix:
          en: Delete the second path in the message, whose name starts with a dot, and install again.
          zh-Hans: 删除报错里的第二个路径（名字以点开头的那个），再重新安装。
    labels: [node, install]
    examples:
      match:
        - |
          npm ERR! code ENOTEMPTY
          npm ERR! ENOTEMPTY: directory not empty, rename '/usr/local/lib/node_modules/npm' -> '/usr/local/lib/node_modules/.npm-i9nnxROI'
      no_match:
        - "Error: ENOTEMPTY: directory not empty, rmdir '/tmp/out'"
      source: 'report: https://github.com/homebridge/homebridge/issues/3037'
