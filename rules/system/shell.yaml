rules:
  - id: system.shell.command-not-found
    match:
      - '(?P<command>[\w.+-]+): ?(command not found|未找到命令|指令找不到|找不到命令)($|[^:])'
      - 'zsh:(\d+:)? command not found: (?P<command>[\w.+-]+)'
      - '\bsh: (\d+: |line \d+: )?(?P<command>[\w.+-]+): not found'
      - 'is not recogni[sz]ed as (an internal or external command|(the|a) name of a cmdlet)|不是内部或外部命令|项识别为 ?cmdlet|無法辨識.*Cmdlet'
      - 'executable file not found in [$%]PATH|\benv: ''?(?P<command>[\w.+-]+)''?: No such file or directory'
      - 'Cannot run program "[^"]+".*error=2,'
      - '(?:says|shows|get|gives) [''\"]*command not found'
      - 'make(\[\d+\])?: (?P<command>[\w.+-]+): (No such file or directory|没有那个文件或目录)$'
      - 'Command ''(?P<command>[\w.+-]+)'' not found, (but can be installed|did you mean)|error: no such (sub)?command: ''[\w-]+'''
    role: broad
    confidence: medium
    title:
      en: A command was not found
      zh-Hans: 找不到命令
    causes:
      - when: {seen: ['''(?-i:[A-Z][A-Z_]+|\.|export|rm|cp|sh|bash|source)'' ?(is not recogni|不是内部)']}
        text:
          en: The script is written for a Unix shell, and Windows ran it with `cmd`.
          zh-Hans: 脚本是为 Unix shell 写的，而 Windows 用 `cmd` 来运行它。
        fix:
          en: Run it in Git Bash or WSL; in an npm script, set variables with `cross-env`.
          zh-Hans: 在 Git Bash 或 WSL 里运行；npm 脚本里的环境变量改用 `cross-env` 设置。
      - when: {seen: ['\b(vite|tsc|webpack(-dev-server)?|react-scripts|vue-cli-service|next|nuxt|cross-env|rimraf|electron|nest|husky|rollup|ts-node)(''? ?(is not recogni|不是内部)|: (command )?not found)']}
        text:
          en: That command comes with the project's npm packages, which are not installed, or were installed without the development ones.
          zh-Hans: 这个命令来自项目的 npm 依赖，而依赖没有安装，或安装时跳过了开发依赖。
        fix:
          en: Run `npm install --include=dev` in the project's folder.
          zh-Hans: 在项目目录里运行 `npm install --include=dev`。
      - text:
          en: '{command|The program} is not installed, or the step that installs it failed.'
          zh-Hans: 没有安装这个程序，或者安装它的那一步失败了。
        fix:
          en: Install the prerequisites and dependencies in the README, and check that each step succeeds.
          zh-Hans: 按 README 安装所需的工具和依赖，并确认每一步都成功。
      - text:
          en: Its folder is not on `PATH`, or its virtual environment is not active.
          zh-Hans: 它所在的目录不在 `PATH` 里，或者没有激活对应的虚拟环境。
        fix:
          en: Add the folder to `PATH` or activate the environment, in a new terminal.
          zh-Hans: 把目录加入 `PATH` 后重新打开终端，或者先激活环境。
      - unless: {os: [linux, macos], seen: ['command not found|: not found|未找到命令|\$PATH|''(?-i:[A-Z][A-Z_]+|\.|export|rm|cp|sh|bash|source)'' ?(is not recogni|不是内部)']}
        text:
          en: On Windows, the command may be written for a Linux shell, or a space in its path splits it.
          zh-Hans: 在 Windows 上，也可能这条命令是给 Linux shell 写的，或者路径里的空格把它截断了。
        fix:
          en: Run it in Git Bash or WSL, or use a path without spaces.
          zh-Hans: 改在 Git Bash 或 WSL 里运行，或者换一个没有空格的路径。
    labels: [system]
    examples:
      match:
        - 'bash: line 1: nvcc2: command not found'
      no_match:
        - 'HTTP 404: Not Found'
      source: "reproduced: GNU Bash"

  - id: system.shell.line-endings
    match:
      - '\\r''?: ?(command not found|未找到命令|No such file or directory|没有那个文件或目录)|\^M: ?(bad interpreter|错误的解释器|坏的解释器|解释器错误)'
      - 'syntax error near unexpected token ''\$''\S*\\r|未预期的符号 ?''\$''\S*\\r'
    title:
      en: The script has Windows line endings
      zh-Hans: 脚本使用了 Windows 换行符
    causes:
      - text:
          en: It has CRLF line endings, usually because Git on Windows converted them at checkout.
          zh-Hans: 脚本的换行符是 CRLF，通常是 Windows 上的 Git 在检出时自动转换的。
        fix:
          en: Run `dos2unix` on it, or clone again with `git clone -c core.autocrlf=false`.
          zh-Hans: 用 `dos2unix` 转换，或者用 `git clone -c core.autocrlf=false` 重新克隆。
    labels: [system]
    examples:
      match:
        - 'cr2.sh: line 1: $''\r'': command not found'
      no_match:
        - 'bash: line 1: nvcc2: command not found'
      source: "reproduced: GNU Bash"

  - id: system.shell.missing-interpreter
    match:
      - 'cannot execute: required file not found|无法执行: ?找不到(需要的文件|必須檔案)|bad interpreter: No such file'
      - 'exec user process caused:? "?no such file or directory|(^|["''])exec \.?/\S+: no such file or directory'
    ignore:
      - '\^M'
    confidence: medium
    title:
      en: The file's interpreter or loader is missing
      zh-Hans: 找不到运行该文件所需的解释器或加载器
    causes:
      - text:
          en: The script has Windows (CRLF) line endings, which spoil its `#!` line.
          zh-Hans: 脚本的换行符是 Windows 的 CRLF，导致 `#!` 那一行失效。
        fix:
          en: Convert it with `dos2unix`, and rebuild the image if it is in one.
          zh-Hans: 用 `dos2unix` 转换；如果脚本在镜像里，还要重新构建镜像。
      - text:
          en: >-
            The interpreter in the `#!` line is not installed, or the binary needs glibc and runs on
            Alpine or NixOS.
          zh-Hans: '`#!` 指定的解释器不存在，或者程序依赖 glibc，却运行在 Alpine、NixOS 上。'
        fix:
          en: See what it needs with `file`, and install that or use a static build.
          zh-Hans: 用 `file` 查看它需要什么，安装对应的解释器，或者改用静态链接的版本。
    labels: [system]
    examples:
      match:
        - 'bash: line 1: ./cr.sh: cannot execute: required file not found'
      no_match:
        - 'bash: ./start.sh: No such file or directory'
      source: "reproduced: GNU Bash"

  - id: system.shell.not-bash
    match:
      - '\d+: (Syntax error: ("\(" unexpected|redirection unexpected|Bad for loop variable)|Bad substitution|(source|\[\[|pushd): not found)'
      - 'set: Illegal option -o pipefail'
    title:
      en: A Bash script was run with sh
      zh-Hans: 用 sh 运行了 Bash 脚本
    causes:
      - text:
          en: The script uses Bash syntax, and `sh` is a smaller shell such as dash.
          zh-Hans: 脚本用了 Bash 语法，而系统的 `sh` 是 dash 这类精简的 shell。
        fix:
          en: Run it with `bash` instead of `sh`.
          zh-Hans: 把 `sh` 换成 `bash` 来运行。
      - text:
          en: >-
            If the file is no script: it is a binary for another architecture, which the shell tried
            to read as text.
          zh-Hans: 如果它不是脚本：这是其他架构的二进制文件，被 shell 当成了文本来执行。
        fix:
          en: Compare `file` on it with `uname -m`.
          zh-Hans: 对比 `file` 和 `uname -m` 的输出。
        when: {seen: [' 1: Syntax error']}
    labels: [system]
    examples:
      match:
        - 'dash: 1: set: Illegal option -o pipefail'
      no_match:
        - set -o pipefail
      source: "reproduced: dash"

  - id: system.shell.exec-format
    match:
      - 'exec format error|cannot execute binary file|可执行(文件|檔)格式错误|无法执行(二进制文件|二進位檔案)'
    title:
      en: The program was built for another platform
      zh-Hans: 程序的架构和当前平台不符
    causes:
      - text:
          en: The binary or image is for another CPU architecture or system, such as amd64 on ARM.
          zh-Hans: 这个程序或镜像是为其他 CPU 架构或系统构建的，比如在 ARM 上运行了 amd64 版本。
        fix:
          en: Compare `file` on it with `uname -m`, and download or build the matching one.
          zh-Hans: 对比 `file` 和 `uname -m` 的输出，下载或编译对应架构的版本。
      - text:
          en: It is a script without a `#!` line, or a download that is empty or still compressed.
          zh-Hans: 它是缺少 `#!` 行的脚本，或者下载到的文件是空的、还没有解压。
        fix:
          en: Look at its size and first line.
          zh-Hans: 检查文件大小和第一行内容。
    ask: [arch]
    labels: [system]
    examples:
      match:
        - 'bash: line 1: ./arm: cannot execute binary file: Exec format error'
      no_match:
        - 'ValueError: date format error'
      source: "reproduced: GNU Bash"

  - id: system.shell.execution-policy
    match:
      - '(running|execution of) scripts is disabled on|在此系统[上中]禁止(运行|执行)脚本|已停用指令碼執行'
      - '\.ps1 is not digitally signed|PSSecurityException'
    title:
      en: PowerShell's execution policy blocks the script
      zh-Hans: PowerShell 的执行策略禁止运行脚本
    causes:
      - text:
          en: Windows does not allow unsigned PowerShell scripts by default.
          zh-Hans: Windows 默认不允许运行未签名的 PowerShell 脚本。
        fix:
          en: >-
            If you trust it, run `Set-ExecutionPolicy -Scope Process Bypass` first; that holds for
            this window only.
          zh-Hans: 确认脚本可信后，先执行 `Set-ExecutionPolicy -Scope Process Bypass`，它只对当前窗口生效。
    labels: [system]
    examples:
      match:
        - File C:\AppData\myservice.ps1 cannot be loaded because running scripts is disabled on this system. For more
      no_match:
        - powershell -ExecutionPolicy Bypass -File install.ps1
      source: "report: https://github.com/winsw/winsw/issues/931"

  - id: system.apt.no-package
    match:
      - 'Unable to locate package \S|Package ''[\w.+:-]+'' has no installation candidate|无法定位软件包|没有可安装候选'
      - 'Error: Unable to find a match: \S|^error: target not found: \S|错误: ?未找到目标: ?\S|ERROR: unable to select packages:|No available formula (or cask )?with the name|E: Version ''\S+'' for ''\S+'' was not found'
    catch_all: true
    title:
      en: The system's package manager cannot find a package
      zh-Hans: 系统的包管理器找不到软件包
    causes:
      - when: {seen: ['has no installation candidate|没有可安装候选']}
        text:
          en: >-
            The package was renamed or dropped in this release of the distribution; an unpinned base
            image may have moved to a new one.
          zh-Hans: 这个发行版版本里该软件包已改名或被移除；没有固定版本的基础镜像可能已经换成了新版系统。
        fix:
          en: Search for its new name, as with `apt-cache search`, or use the release that the project supports.
          zh-Hans: 用 `apt-cache search` 等命令查找新的包名，或者改用项目支持的系统版本。
      - text:
          en: The package lists are stale, or the repository that has it is not enabled.
          zh-Hans: 软件包列表没有更新，或者没有启用它所在的软件源。
        fix:
          en: Refresh them, as with `apt-get update`, and check that it succeeds.
          zh-Hans: 用 `apt-get update` 等命令更新列表，并确认没有报错。
    ask: [distro]
    labels: [system, install]
    examples:
      match:
        - "E: Package 'netcat' has no installation candidate"
      no_match:
        - netcat is already the newest version.
      source: "report: https://github.com/kus/cs2-modded-server/issues/155"

  - id: system.apt.repository
    match:
      - 'E: (The repository .* (does not have a Release file|no longer has a Release file|is not signed)|Failed to fetch \S+ 404|仓库.*没有 ?(Release|数字签名))'
      - 'Could not resolve host: mirrorlist\.centos\.org|Cannot find a valid baseurl for repo'
      - 'public key is not available: NO_PUBKEY|signatures were invalid: EXPKEYSIG|由于没有公钥,无法验证下列签名|Failed to download metadata for repo'
    catch_all: true
    title:
      en: A system package repository is not usable
      zh-Hans: 系统软件源不可用
    causes:
      - text:
          en: The repository's signing key is missing, expired or replaced.
          zh-Hans: 软件源的签名密钥缺失、过期或已更换。
        fix:
          en: Install the current key from its owner's instructions.
          zh-Hans: 按该源官方的说明安装最新的密钥。
        when: {seen: ['NO_PUBKEY|EXPKEYSIG']}
      - when: {seen: ['mirrorlist\.centos\.org|repo .?(appstream|base)\b|(debian\.org|ubuntu\.com)\S* \S+ Release']}
        text:
          en: >-
            The distribution or base image has reached its end of life, and its repositories were
            archived.
          zh-Hans: 这个发行版或基础镜像已经停止维护，软件源被移到了归档站点。
        fix:
          en: Move to a supported release or base image.
          zh-Hans: 换用仍在维护的系统版本或基础镜像。
      - text:
          en: >-
            The package lists are stale, or an added repository has changed its key or lacks this
            release.
          zh-Hans: 软件包列表过期了，或者某个第三方源换了密钥、不支持当前系统版本。
        fix:
          en: >-
            Run `apt-get update`, and set that repository up again from its current instructions or
            remove it.
          zh-Hans: 执行 `apt-get update`，并按该源最新的说明重新配置，或者把它删掉。
    ask: [distro]
    labels: [system, install]
    examples:
      match:
        - 'E: Failed to fetch http://example.com/debian/dists/stretch/main/binary-amd64/Packages  404  Not Found'
      no_match:
        - Hit:1 http://example.com/debian bookworm InRelease
      source: "report: https://github.com/mikefrancis/vercel-cypress/issues/4"

  - id: system.locale
    match:
      - 'locale\.Error: unsupported locale setting|_S_create_c_locale name not valid|collate_byname<char>::collate_byname failed'
    title:
      en: The locale is not installed
      zh-Hans: 系统里没有所需的 locale
    causes:
      - text:
          en: '`LANG`, `LC_ALL` or the program names a locale that this system lacks, as is usual in containers and over SSH.'
          zh-Hans: '`LANG`、`LC_ALL` 或程序指定的 locale 在系统里不存在，容器和 SSH 登录时很常见。'
        fix:
          en: Run with `LC_ALL=C.UTF-8`, or generate it with `locale-gen`.
          zh-Hans: 设置 `LC_ALL=C.UTF-8` 后再运行，或用 `locale-gen` 生成它。
    labels: [system]
    examples:
      match:
        - 'locale.Error: unsupported locale setting'
      no_match:
        - 'LANG=en_US.UTF-8'
      source: 'reproduced: Python 3.11.7'

  - id: system.package-dependencies
    match:
      - 'The following packages have unmet dependencies|Depends: \S+ .*but (?:it is not (?:installable|going to be installed|installed)|\S+ is to be installed)|dependency problems prevent configuration of|Dependency is not satisfiable: '
      - '下列软件包有未满足的依赖关系|依赖: \S+ .*但(?:无法安装它|是它将不会被安装)|依赖关系问题使得'
      - 'error: Failed dependencies:|nothing provides \S+\.so\S* needed by|unable to satisfy dependency ''\S+'' required by'
    catch_all: true
    title:
      en: A system package's dependencies cannot be met
      zh-Hans: 系统软件包的依赖无法满足
    causes:
      - text:
          en: The package was made for another release of the distribution, and needs a library version that this one lacks.
          zh-Hans: 这个包是为发行版的其他版本制作的，它依赖的库版本在当前系统里没有。
        fix:
          en: Use a package for your release, or the project's AppImage, Flatpak or source.
          zh-Hans: 换用对应系统版本的包，或者改用项目的 AppImage、Flatpak 或源码。
      - text:
          en: It was installed with `dpkg -i` or `rpm -i`, which fetch no dependencies.
          zh-Hans: 用 `dpkg -i` 或 `rpm -i` 安装时不会自动下载依赖。
        fix:
          en: Install the file with `apt install ./FILE` or `dnf install ./FILE`.
          zh-Hans: 改用 `apt install ./文件名` 或 `dnf install ./文件名` 安装。
        when: {seen: ['dpkg -i|rpm -[iU]|dependency problems prevent|依赖关系问题使得']}
      - text:
          en: The package lists are stale, or repositories of different releases are mixed.
          zh-Hans: 软件包列表过期了，或者混用了不同系统版本的软件源。
        fix:
          en: Refresh the lists, and check that every repository names your release.
          zh-Hans: 更新软件包列表，并确认每个软件源都对应当前的系统版本。
    ask: [distro]
    labels: [system, install]
    examples:
      match:
        - |
          The following packages have unmet dependencies:
           app : Depends: libssl1.1 (>= 1.1.0) but it is not installable
      no_match:
        - 'Depends: libc6 (>= 2.34), libssl3'
      source: 'reproduced: apt 2.6.1'

  - id: system.shell.old-bash
    match:
      - '(?:declare|local|typeset): -[Agn]: invalid option'
    explains: [system.shell.command-not-found, system.shell.not-bash]
    title:
      en: The script needs a newer Bash
      zh-Hans: 脚本需要更新版本的 Bash
    causes:
      - text:
          en: It uses features of Bash 4, and macOS comes with Bash 3.2.
          zh-Hans: 脚本用到了 Bash 4 的功能，而 macOS 自带的是 Bash 3.2。
        fix:
          en: Run `brew install bash`, and start the script with that `bash`.
          zh-Hans: 运行 `brew install bash`，并用新装的 `bash` 运行脚本。
    labels: [system]
    examples:
      match:
        - 'www.sh: line 111: declare: -A: invalid option'
      no_match:
        - declare -A options
      source: 'report: https://github.com/nerdgeneration/www.sh/issues/2'
