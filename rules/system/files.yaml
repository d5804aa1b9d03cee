rules:
  - id: system.permission-denied
    match:
      - '(: ?|\] |\(|- )(Permission denied|权限不够|拒絕不符權限的操作|Operation not permitted|不允许的操作)'
      - 'WinError 5\]|Access is denied\.|\(os error (5|13)\).*(denied|拒绝)|Permission denied \(os error 13\)|Access to the path .* is denied|AccessDeniedException: \S|对路径.*的访问被拒绝'
      - '(: ?|\] |\(|, ?)(拒绝访问|存取被拒)|(拒绝访问|存取被拒)。'
    ignore:
      - 'publickey|Permission denied, please try again|docker\.sock|Docker daemon'
    role: broad
    confidence: medium
    title:
      en: Access to a file or device was denied
      zh-Hans: 没有权限访问文件或设备
    causes:
      - when: {seen: ['(EACCES|Permission denied).*(/usr(/local)?/lib/node_modules|/\.npm/)']}
        text:
          en: npm's global folder or its cache belongs to root.
          zh-Hans: npm 的全局目录或缓存属于 root。
        fix:
          en: Install Node.js with nvm, or run `npm config set prefix ~/.local`; after `sudo npm`, take back `~/.npm` with `chown`.
          zh-Hans: 用 nvm 安装 Node.js，或运行 `npm config set prefix ~/.local`；如果用过 `sudo npm`，用 `chown` 把 `~/.npm` 改回自己。
      - when: {seen: ['(bind|listen).*(:(80|443|53)\b.*Permission denied|Permission denied.*:(80|443|53)\b)']}
        text:
          en: Ports below 1024 need root or a capability.
          zh-Hans: 1024 以下的端口需要 root 权限或相应的 capability。
        fix:
          en: Use a higher port, or grant `CAP_NET_BIND_SERVICE`.
          zh-Hans: 改用更大的端口号，或授予 `CAP_NET_BIND_SERVICE`。
      - when: {seen: ['/dev/(tty|input|uinput|hidraw|video|dri|kvm|i2c|gpio|bus/usb).*Permission denied|Permission denied.*/dev/(tty|input|uinput|hidraw|video|dri|kvm|i2c|gpio|bus/usb)']}
        text:
          en: This user is not in the group that owns the device.
          zh-Hans: 当前用户不在该设备所属的用户组里。
        fix:
          en: Find the group with `ls -l` on the device, join it, and log in again.
          zh-Hans: 用 `ls -l` 查看设备所属的组，加入该组后重新登录。
      - when: {container: [docker, kubernetes], seen: ['volumes?:|-v \S+:|挂载|\bP?UID\b|bind.mount']}
        text:
          en: The mounted folder belongs to another user than the one in the container.
          zh-Hans: 挂载目录的属主和容器内的用户不一致。
        fix:
          en: >-
            Match the folder's owner to the container's UID, or set `--user`; with SELinux, add `:z`
            to the mount.
          zh-Hans: 把目录属主改成容器用户的 UID，或者指定 `--user`；启用了 SELinux 时给挂载加上 `:z`。
      - unless: {seen: ['sh: \S+ Permission denied']}
        text:
          en: >-
            This user may not write to or use that path: it is a system folder, or was created by
            root or an administrator.
          zh-Hans: 当前用户没有该路径的权限：它是系统目录，或者是由 root、管理员创建的。
        fix:
          en: Install and write to a folder that you own, or correct that path's owner.
          zh-Hans: 改用自己有权限的目录，或者修正该路径的属主。
      - when: {seen: ['(sh: (line \d+: |\d+: )?|exec:? "?|execvp: )\S+ Permission denied|zsh: permission denied: |spawn \S+ EACCES|error=13,']}
        text:
          en: The script or binary is not marked executable.
          zh-Hans: 脚本或程序没有可执行权限。
        fix:
          en: Run `chmod +x` on it.
          zh-Hans: 对它执行 `chmod +x`。
        unless: {os: windows, seen: ['WinError|[A-Z]:\\']}
      - when: {seen: ['WinError 5\].*->|Errno 13\] Permission denied: ''[a-z]:|EPERM: .*(rename|unlink|rmdir)']}
        text:
          en: >-
            On Windows, the file is open in another program or blocked by antivirus software, or the
            path is a folder.
          zh-Hans: 在 Windows 上，也可能是文件被其他程序占用、被杀毒软件拦截，或者该路径其实是个文件夹。
        fix:
          en: Close whatever uses it, and check that the path names a file.
          zh-Hans: 关闭占用它的程序，并确认路径指向的是文件。
        unless: {os: [linux, macos, android, ios]}
    labels: [system]
    examples:
      match:
        - "PermissionError: [Errno 13] Permission denied: 'ro/out.log'"
        - 'PermissionError: [WinError 5] 拒绝访问。'
      no_match:
        - 'git@example.com: Permission denied (publickey).'
      source: "reproduced: Python 3.11"

  - id: system.file-in-use
    match:
      - 'because it is being used by another process|另一个程序正在使用此文件|檔案正由另一個程序使用|WinError 32\]|\(os error 32\).*process'
      - ': (Text file busy|文本文件忙)|EBUSY: resource busy or locked'
    confidence: medium
    title:
      en: The file is in use
      zh-Hans: 文件被占用
    causes:
      - text:
          en: >-
            Another program has it open: a second copy of this one, an editor, a sync client or
            antivirus software.
          zh-Hans: 文件被其他程序打开了，比如重复启动的本程序、编辑器、同步盘或杀毒软件。
        fix:
          en: Close them and try again; Resource Monitor shows who holds a file on Windows.
          zh-Hans: 关闭这些程序后重试；Windows 的资源监视器可以查到是谁占用了文件。
      - text:
          en: >-
            The program moves or deletes a file that it has not closed, which Linux allows and
            Windows does not.
          zh-Hans: 程序没有关闭文件就去移动或删除它，这在 Linux 上可以，在 Windows 上不行。
        fix:
          en: Close the handle first, or try the latest release.
          zh-Hans: 先关闭文件句柄再操作，或者试试最新版本。
    labels: [system]
    examples:
      match:
        - "PermissionError: [WinError 32] 另一个程序正在使用此文件，进程无法访问。: 'D:/recording.mobi'"
      no_match:
        - 'BrokenPipeError: [Errno 32] Broken pipe'
      source: "report: https://github.com/zaxtyson/LanZouCloud-API/issues/108"

  - id: system.read-only
    match:
      - '(: ?|\] |\()(Read-only file system|只读文件系统|唯讀的檔案系統)'
    catch_all: true
    title:
      en: The file system is read-only
      zh-Hans: 文件系统是只读的
    causes:
      - text:
          en: >-
            The program writes to a read-only place, such as `/` on macOS, an app bundle, a `:ro`
            mount or a serverless function's folder.
          zh-Hans: 程序往只读的位置写文件，比如 macOS 的根目录、应用包内部、`:ro` 挂载或云函数的代码目录。
        fix:
          en: Point its output, cache or working folder at a writable one.
          zh-Hans: 把输出、缓存或工作目录改到可写的位置。
      - text:
          en: The disk was remounted read-only after errors.
          zh-Hans: 磁盘出错后被系统重新挂载成了只读。
        fix:
          en: Check `mount` and `dmesg`.
          zh-Hans: 查看 `mount` 和 `dmesg` 的输出。
    labels: [system]
    examples:
      match:
        - "OSError: [Errno 30] Read-only file system: '/compyfs'"
      no_match:
        - Please support running on a read-only file system.
      source: "report: https://github.com/changliao1025/pyflowline/issues/164"

  - id: system.path-too-long
    match:
      - '(: ?|\] |\()(File ?name too long|文件名过长|檔名太長)|ENAMETOOLONG: name too long'
      - 'filename or extension is too long|文件名或扩展名太长|檔名或副檔名太長|WinError 206\]|PathTooLongException'
    title:
      en: A file name or path is too long
      zh-Hans: 文件名或路径太长
    causes:
      - unless: {os: windows, seen: ['error 206\b|extension is too long|扩展名太长|PathTooLongException']}
        text:
          en: >-
            The name, often made from a title or URL, exceeds 255 bytes; a Chinese character takes
            three.
          zh-Hans: 文件名（通常由标题或 URL 生成）超过了 255 字节，一个汉字占 3 个字节。
        fix:
          en: Shorten the name or its template.
          zh-Hans: 缩短文件名，或者修改命名模板。
      - text:
          en: The whole path exceeds Windows' 260 characters, or the command line is too long.
          zh-Hans: 完整路径超过了 Windows 的 260 个字符限制，或者命令行太长。
        fix:
          en: Move the project to a short path, or enable long paths in Windows.
          zh-Hans: 把项目移到更短的路径下，或者启用 Windows 长路径支持。
        unless: {os: [linux, macos]}
    labels: [system]
    examples:
      match:
        - "OSError: [Errno 36] File name too long: 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'"
      no_match:
        - 'ValueError: username too long'
      source: "reproduced: Python 3.11"

  - id: system.symlink-privilege
    match:
      - 'A required privilege is not held by the client|客户端没有所需的特权|用戶端沒有這項特殊權限|WinError 1314\b|symbolic link privilege not held'
    title:
      en: Windows denied a privilege, usually to create a symbolic link
      zh-Hans: 缺少 Windows 特权，通常是无权创建符号链接
    causes:
      - text:
          en: Ordinary Windows accounts may not create symbolic links.
          zh-Hans: Windows 的普通账户默认不能创建符号链接。
        fix:
          en: Turn on Developer Mode in Settings, or run once as administrator.
          zh-Hans: 在系统设置里打开“开发者模式”，或者以管理员身份运行一次。
    labels: [system]
    examples:
      match:
        - 'OSError: [WinError 1314] A required privilege is not held by the client'
      no_match:
        - 'OSError: [WinError 131] An attempt was made to move the file pointer before the beginning of the file'
      source: "report: https://github.com/usestrix/strix/issues/647"

  - id: system.file-not-found
    match:
      - '(?:: |\()(?:No such file or directory|没有那个文件或目录|沒有此一檔案或目錄)(?:$|[ .,)\\"\''])|\(os error [23]\)'
      - 'The system cannot find the (?:file|path) specified|系统找不到指定的(?:文件|路径|档案)'
    ignore: ['Errno|ENOENT|NotFound|cannot find -l|shared (?:object|library)|共享|\.h(?:pp)?\b|\.(?:c|cc|cpp|cu|cuh)\b|WinError|Cannot run program|bad interpreter|(?:\benv|make(?:\[\d+\])?): ''?[\w.+-]+''?: (?:No such|没有那个)']
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: A file or folder was not found
      zh-Hans: 找不到文件或目录
    causes:
      - text:
          en: The path is wrong, or is relative to another working directory.
          zh-Hans: 路径写错了，或者是相对于别的工作目录的路径。
        fix:
          en: Check that it exists, and run from the folder that the README names.
          zh-Hans: 确认该路径存在，并在 README 指定的目录下运行。
      - text:
          en: An earlier download, build or setup step did not create it, or the release left it out.
          zh-Hans: 前面的下载、编译或初始化步骤没有生成它，或者发布包里漏掉了。
        fix:
          en: Repeat those steps and watch for errors, or try the latest release.
          zh-Hans: 重做这些步骤并留意报错，或换用最新版本。
      - when: {seen: ['(fork/exec|exec:|execvp|spawn|failed to (run|execute|start)|Error running \w+ command).*(No such file|cannot find the file)']}
        text:
          en: A program that it starts is not installed, or not on `PATH`.
          zh-Hans: 它要调用的程序没有安装，或不在 `PATH` 里。
        fix:
          en: Install the prerequisites, and open a new terminal.
          zh-Hans: 装好所需的程序后重新打开终端。
    labels: [system]
    examples:
      match:
        - 'cp: cannot stat ''build/lib.so'': No such file or directory'
      no_match:
        - 'Created directory build'
      source: 'reproduced: GNU coreutils 9.1'

  - id: system.config-syntax
    match:
      - 'TOMLDecodeError: |TOML parse error at line|\byaml: (?:line \d+: |unmarshal errors)|YAMLException: |json: cannot unmarshal \w+ into Go|invalid character \S+ (?:looking for beginning of|after (?:top-level|object key|array))'
      - 'error converting YAML to JSON: |\btoml: line \d+|Psych::SyntaxError\b.*(?:did not find|mapping values|could not find)|''\S+'' expected (?:a map|type ''\S+''), got '
    catch_all: true
    confidence: medium
    title:
      en: A config file or response cannot be parsed
      zh-Hans: 配置文件或响应无法解析
    causes:
      - text:
          en: 'The YAML is not in the encoding that it is read in: a file saved as GBK, or UTF-8 from Nacos read by a JVM whose default is GBK.'
          zh-Hans: YAML 的编码与读取时用的不一致：文件存成了 GBK，或默认编码为 GBK 的 JVM 读取了 Nacos 里的 UTF-8 配置。
        fix:
          en: Save it as UTF-8, rebuild, and start Java with `-Dfile.encoding=UTF-8`.
          zh-Hans: 把文件存为 UTF-8 并重新编译，启动 Java 时加上 `-Dfile.encoding=UTF-8`。
        when: {seen: ['YAMLException: .*MalformedInputException']}
      - text:
          en: The config has a syntax error, such as wrong indentation, a full-width sign or a backslash in double quotes.
          zh-Hans: 配置有语法错误，比如缩进不对、用了全角标点，或双引号里有反斜杠。
        fix:
          en: Check the line that the message names.
          zh-Hans: 检查报错指出的那一行。
      - text:
          en: It is written for another version, in which a field has another type.
          zh-Hans: 配置是按其他版本写的，某个字段的类型变了。
        fix:
          en: Compare it with the current example config.
          zh-Hans: 对照最新的示例配置检查。
      - text:
          en: A server answered with an error page or a changed format.
          zh-Hans: 服务器返回了错误页面，或者返回格式变了。
        fix:
          en: Look at the raw response, and check the URL and proxy.
          zh-Hans: 查看原始响应，并检查 URL 和代理。
        when: {seen: ["invalid character '<'"]}
    labels: [system]
    examples:
      match:
        - 'tomllib.TOMLDecodeError: Unescaped ''\'' in a string (at line 1, column 8)'
      no_match:
        - 'Loaded config.toml'
      source: 'reproduced: Python 3.11.7'

  - id: system.bad-download
    match:
      - 'gzip: .*: (?:not in gzip format|unexpected end of file)|tar: (?:This does not look like a tar archive|Unexpected EOF in archive|Error opening archive: Unrecognized|它似乎不像是一个 ?tar|归档文件中异常的 ?EOF)|xz: .*: File format not recognized'
      - 'End[- ]of[- ]central[- ]directory (?:record )?(?:signature )?(?:not found|could not be found)|zip: not a valid zip file|gzip: invalid header|is not a Debian format archive'
      - 'line \d+: (?:''<(?:!DOCTYPE )?html|404:: command not found|Not: command not found)'
    explains: [system.shell.command-not-found, system.file-not-found]
    title:
      en: A download is incomplete, or is not the expected file
      zh-Hans: 下载的文件不完整，或者不是预期的文件
    causes:
      - text:
          en: An error or login page was saved in its place, because the link is dead, blocked or has no file for this platform.
          zh-Hans: 链接失效、被拦截或没有当前平台的文件，保存下来的其实是错误页或登录页。
        fix:
          en: Look at it with `file` and `head`, and download it with `curl -fL` to see the error.
          zh-Hans: 用 `file` 和 `head` 查看内容，并用 `curl -fL` 重新下载，看看报什么错。
      - text:
          en: The download broke off, or the file is a Git LFS pointer or one part of a split archive.
          zh-Hans: 下载中断了，或者它只是 Git LFS 指针、分卷压缩包中的一卷。
        fix:
          en: Compare its size with the original's, and download it again.
          zh-Hans: 和原文件对比大小，然后重新下载。
    labels: [install]
    examples:
      match:
        - |
          gzip: stdin: not in gzip format
          tar: Child returned status 1
          tar: Error is not recoverable: exiting now
      no_match:
        - 'app.tar.gz: gzip compressed data, from Unix'
      source: 'reproduced: gzip 1.12'

  - id: system.io-error
    match:
      - '(?:: |\] )Input/output error'
    ignore:
      - '/dev/(?:tty|pts)|ioctl|termios|stdin|stdout|ALSA|ffmpeg|rtmp|rtsp'
    role: broad
    catch_all: false
    confidence: medium
    title:
      en: The disk failed to read or write
      zh-Hans: 磁盘读写失败
    causes:
      - text:
          en: The disk, its cable or a network or shared mount failed beneath the program.
          zh-Hans: 程序底层的磁盘、数据线，或者网络盘、共享目录出了故障。
        fix:
          en: Look for I/O errors in `dmesg`, and try with the data on another, local disk.
          zh-Hans: 在 `dmesg` 里查找 I/O 错误，并把数据换到另一块本地磁盘上试试。
    labels: [system]
    examples:
      match:
        - 'what(): Failed to sync database: Input/output error'
      no_match:
        - The input/output error rate is low.
      source: 'report: https://github.com/monero-project/monero/issues/3330'

  - id: system.cross-device
    match:
      - 'EXDEV: cross-device link not permitted|(?:: |\] )Invalid cross-device link'
    title:
      en: A file cannot be renamed or linked across file systems
      zh-Hans: 文件不能跨文件系统重命名或建立硬链接
    causes:
      - text:
          en: The two paths are on different drives or mounts; two Docker volumes count as different even on one disk.
          zh-Hans: 两个路径在不同的磁盘或挂载点上；两个 Docker 卷即使在同一块盘上也算不同。
        fix:
          en: Put both under one mount, for example by setting `TMPDIR`; the code should fall back to copying.
          zh-Hans: 把两者放到同一个挂载点下，比如设置 `TMPDIR`；代码应当在这种情况下改用复制。
    labels: [system]
    examples:
      match:
        - "Error: EXDEV: cross-device link not permitted, rename 'x1' -> '/dev/shm/x1'"
      no_match:
        - Cross-device sync would be good.
      source: 'reproduced: Node.js 20.20'

  - id: system.time-zone
    match:
      - '(?:panic|error|err)\b.*\bunknown time zone [A-Z]\w+/\w'
    explains: [go.panic]
    title:
      en: The time zone cannot be loaded
      zh-Hans: 无法加载时区
    causes:
      - text:
          en: There is no time zone database, as in Alpine and `scratch` images and on Windows, or the name is misspelled.
          zh-Hans: 系统里没有时区数据库（Alpine、`scratch` 镜像和 Windows 上常见），或者时区名写错了。
        fix:
          en: Install `tzdata`; a Go program can embed it with `-tags timetzdata`.
          zh-Hans: 安装 `tzdata`；Go 程序可以用 `-tags timetzdata` 把它编译进去。
    labels: [system]
    examples:
      match:
        - 'panic: unknown time zone Asia/Nowhere'
      no_match:
        - What happens with an unknown time zone?
      source: 'reproduced: Go 1.19'
