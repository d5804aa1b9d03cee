rules:
  - id: container.docker.daemon
    match:
      - '(Cannot|Couldn''t) connect to (the )?Docker daemon|failed to connect to the docker API|docker daemon is not running'
      - 'error during connect: .*(docker_engine|dockerDesktop)|Error while fetching server API version: \(''Connection aborted.'', (FileNotFound|ConnectionRefused)'
      - 'Cannot connect to Podman\b|Could not find a valid Docker environment'
    title:
      en: The Docker daemon cannot be reached
      zh-Hans: 连接不上 Docker 守护进程
    causes:
      - text:
          en: Docker or Docker Desktop is not running.
          zh-Hans: Docker 或 Docker Desktop 没有启动。
        fix:
          en: Start it, and check with `docker info`.
          zh-Hans: 启动它，再用 `docker info` 确认。
      - text:
          en: >-
            The client looks for the wrong socket, as with rootless Docker, Colima, or a container
            that has none mounted.
          zh-Hans: 客户端找的 socket 不对，常见于 rootless Docker、Colima，或者容器里没有挂载 socket。
        fix:
          en: Compare `docker context ls` with `DOCKER_HOST`.
          zh-Hans: 对比 `docker context ls` 的输出和 `DOCKER_HOST`。
    labels: [container]
    examples:
      match:
        - 'ERROR: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
      no_match:
        - Sending build context to Docker daemon    190kB
      source: "report: https://github.com/twistlock/RunC-CVE-2019-5736/issues/2"

  - id: container.docker.socket-permission
    match:
      - 'permission denied while trying to connect to the Docker|docker\.sock.*permission denied'
      - 'Error while fetching server API version: .*PermissionError'
    title:
      en: This user may not use Docker
      zh-Hans: 当前用户无权使用 Docker
    causes:
      - text:
          en: The user is not in the group that owns the Docker socket.
          zh-Hans: 当前用户不在 Docker socket 所属的用户组里。
        fix:
          en: >-
            Add the user to the `docker` group, which amounts to root access, and log in again; in a
            container, pass that group with `--group-add`.
          zh-Hans: 把用户加入 `docker` 组（相当于授予 root 权限）后重新登录；容器里则用 `--group-add` 传入该组。
    labels: [container]
    examples:
      match:
        - permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock
      no_match:
        - -v /var/run/docker.sock:/var/run/docker.sock
      source: "report: https://github.com/causify-ai/helpers/issues/419"

  - id: container.docker.gpu-runtime
    match:
      - 'could not select device driver .*with capabilities|unknown (or invalid )?runtime (name:|specified) nvidia'
      - 'nvidia-container-cli: (initialization|mount|device) error|unresolvable CDI devices nvidia'
    title:
      en: Docker cannot give the container a GPU
      zh-Hans: Docker 无法为容器提供 GPU
    causes:
      - text:
          en: The NVIDIA Container Toolkit is not installed or not set up for this Docker.
          zh-Hans: 没有安装 NVIDIA Container Toolkit，或者还没有为 Docker 配置它。
        fix:
          en: >-
            Install `nvidia-container-toolkit`, run `sudo nvidia-ctk runtime configure
            --runtime=docker` and restart Docker.
          zh-Hans: 安装 `nvidia-container-toolkit`，执行 `sudo nvidia-ctk runtime configure --runtime=docker`，然后重启 Docker。
      - text:
          en: The host has no NVIDIA GPU or no working driver.
          zh-Hans: 宿主机没有 NVIDIA 显卡，或者驱动不正常。
        fix:
          en: Check `nvidia-smi` on the host, or use the project's CPU setup.
          zh-Hans: 在宿主机上运行 `nvidia-smi` 检查，或者改用项目的 CPU 配置。
    labels: [container, cuda]
    examples:
      match:
        - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
      no_match:
        - 'capabilities: [gpu]'
      source: "report: https://github.com/OpenBMB/XAgent/issues/273"

  - id: container.docker.platform
    match:
      - 'no matching manifest for \w+/|no match for platform in manifest|image operating system "linux" cannot be used'
    title:
      en: The image has no build for this platform
      zh-Hans: 镜像没有适用于当前平台的版本
    causes:
      - text:
          en: This tag was not published for your architecture; often only amd64 exists.
          zh-Hans: 这个 tag 没有发布当前架构的版本，很多镜像只有 amd64。
        fix:
          en: Use a tag that has it, build the image yourself, or emulate with `--platform linux/amd64`.
          zh-Hans: 换一个支持该架构的 tag，自己构建镜像，或者加上 `--platform linux/amd64` 模拟运行。
      - text:
          en: Docker Desktop is set to Windows containers.
          zh-Hans: Docker Desktop 当前处于 Windows 容器模式。
        fix:
          en: Switch it to Linux containers.
          zh-Hans: 切换到 Linux 容器模式。
        when: {seen: ['manifest for windows|"linux" cannot be used']}
    labels: [container]
    examples:
      match:
        - 'docker: no matching manifest for linux/arm64/v8 in the manifest list entries.'
      no_match:
        - 'latest: Pulling from library/alpine'
      source: "report: https://github.com/aquanauts/legit/issues/1"

  - id: container.docker.image-not-found
    match:
      - 'pull access denied|manifest for \S+ not found|: manifest unknown|failed to resolve (source metadata|reference) .*: not found'
      - '(Reason: |Status: |\d/\d |Error: )(ImagePullBackOff|ErrImagePull)\b'
      - 'toomanyrequests: You have reached your'
      - 'Get "?https://[\w.-]+/v2/"?: (net/http: request canceled|context deadline exceeded|dial tcp .*timeout)|failed to fetch (anonymous|oauth) token: .*(timeout|dial tcp)'
    explains: [network.timeout]
    catch_all: true
    title:
      en: The image could not be pulled
      zh-Hans: 镜像拉取失败
    causes:
      - text:
          en: The registry cannot be reached from this network, and Docker ignores the shell's proxy.
          zh-Hans: 当前网络访问不了镜像仓库，而 Docker 不会使用终端里设置的代理。
        fix:
          en: Set a registry mirror or a proxy in the Docker daemon's settings, and restart it.
          zh-Hans: 在 Docker 守护进程的配置里设置镜像加速器或代理，然后重启 Docker。
        when: {seen: ['/v2/"?: (net/http|context|dial)|failed to fetch \w+ token']}
      - text:
          en: The registry's limit on anonymous pulls is used up.
          zh-Hans: 匿名拉取镜像的次数已达上限。
        fix:
          en: Run `docker login`, or wait.
          zh-Hans: 执行 `docker login`，或过一段时间再试。
        when: {seen: ['toomanyrequests']}
      - text:
          en: 'The name or tag does not exist: it is mistyped, removed or not published yet.'
          zh-Hans: 镜像名或 tag 不存在：写错了、已被删除，或者还没有发布。
        fix:
          en: Compare it with the tags in the registry.
          zh-Hans: 对照镜像仓库里的 tag 列表检查。
        unless: {seen: ['/v2/"?: (net/http|context|dial)|failed to fetch \w+ token']}
      - text:
          en: The image is meant to be built locally first.
          zh-Hans: 这个镜像需要先在本地构建。
        fix:
          en: Run the README's `docker build` or `docker compose build` step.
          zh-Hans: 按 README 先执行 `docker build` 或 `docker compose build`。
        unless: {seen: ['/v2/"?: (net/http|context|dial)|failed to fetch \w+ token']}
      - text:
          en: The image is private, or the registry cannot be reached.
          zh-Hans: 镜像是私有的，或者访问不了镜像仓库。
        fix:
          en: Run `docker login`, and try `docker pull` by hand.
          zh-Hans: 执行 `docker login`，再手动 `docker pull` 试试。
    labels: [container]
    examples:
      match:
        - "Error response from daemon: pull access denied for minio, repository does not exist or may require 'docker login': denied: requested access to the resource is denied"
      no_match:
        - Unable to find image 'alpine:latest' locally
      source: "report: https://github.com/wukongdaily/DockerTarBuilder/issues/11"

  - id: container.docker.mount
    match:
      - 'trying to mount a directory onto a file|bind source path does not exist|error while creating mount source path|Mounts denied:'
    title:
      en: A path could not be mounted into the container
      zh-Hans: 路径无法挂载到容器里
    causes:
      - text:
          en: The host path does not exist; for a missing file, Docker creates a directory of that name.
          zh-Hans: 宿主机上的路径不存在；如果要挂载的文件不存在，Docker 会创建一个同名目录。
        fix:
          en: >-
            Remove that empty directory, create the file or correct the path, and recreate the
            container.
          zh-Hans: 删掉这个空目录，创建好文件或改正路径，再重新创建容器。
      - text:
          en: Docker Desktop does not share that folder.
          zh-Hans: Docker Desktop 没有共享这个目录。
        fix:
          en: Add it under File sharing in its settings.
          zh-Hans: 在设置的 File sharing 里添加它。
        when: {seen: ['Mounts denied|host_mnt']}
    labels: [container]
    examples:
      match:
        - 'Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error mounting "podsync/config.toml" to rootfs at "/app/config.toml": mount src=podsync/config.toml, dst=/app/config.toml, dstFd=/proc/thread-self/fd/8, flags=MS_BIND|MS_REC: not a directory: unknown: Are you trying to mount a directory onto a file (or vice-versa)? Check if the specified host path exists and is the expected type'
      no_match:
        - --mount type=bind,source=/data,target=/data
      source: "report: https://github.com/mxpv/podsync/issues/783"

  - id: container.docker.build-context
    match:
      - 'failed to (compute cache key|calculate checksum).*(not found|no such file)|(COPY|ADD) failed: .*(not found in build context|no such file|no source files)'
      - 'failed to read dockerfile: .*no such file'
    catch_all: true
    title:
      en: A file is missing from the build context
      zh-Hans: 构建上下文里缺少文件
    causes:
      - text:
          en: The build was started from the wrong folder, or `.dockerignore` excludes the file.
          zh-Hans: 执行构建的目录不对，或者文件被 `.dockerignore` 排除了。
        fix:
          en: Build from the repository's root, and name the Dockerfile with `-f`.
          zh-Hans: 在仓库根目录执行构建，用 `-f` 指定 Dockerfile。
      - text:
          en: >-
            The file is not in the repository: it must be built, downloaded or copied from a sample
            first.
          zh-Hans: 仓库里本来就没有这个文件，需要先编译、下载，或者从示例文件复制。
        fix:
          en: Run the README's steps that come before `docker build`.
          zh-Hans: 先完成 README 里 `docker build` 之前的步骤。
    ask: [command]
    labels: [container]
    examples:
      match:
        - 'failed to compute cache key: "/supervisord.conf" not found: not found'
      no_match:
        - => [internal] load build context
      source: "report: https://github.com/keberwein/docker_shiny-server_centos7/issues/2"

  - id: container.docker.build-step
    match:
      - 'process ".*" did not complete successfully|The command ''/bin/(ba)?sh -c .*'' returned a non-zero code|executor failed running \['
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: A step of the image build failed
      zh-Hans: 镜像构建的某一步失败
    note:
      en: The cause is in that step's own output; `--progress=plain` shows all of it.
      zh-Hans: 真正的原因在这一步自己的输出里，加上 `--progress=plain` 可以看到完整内容。
    causes:
      - when: {seen: ['process ".*(apt-get|apt |apk add|yum |dnf ).*did not complete|The command ''.*(apt-get|apk add|yum ).*returned a non-zero']}
        text:
          en: >-
            The base image or an unpinned package has changed, or its repository is gone, since the
            Dockerfile was written.
          zh-Hans: Dockerfile 写好之后，基础镜像或没有固定版本的依赖变了，或者软件源已经下线。
        fix:
          en: Try the latest Dockerfile with `--pull --no-cache`, or use a prebuilt image.
          zh-Hans: 用最新的 Dockerfile 加 `--pull --no-cache` 重新构建，或者直接使用现成的镜像。
      - text:
          en: A download failed because the build has no working network, DNS or proxy.
          zh-Hans: 构建环境的网络、DNS 或代理不通，下载失败。
        fix:
          en: Try again, passing any proxy with `--build-arg HTTPS_PROXY`.
          zh-Hans: 重试一次；需要代理时用 `--build-arg HTTPS_PROXY` 传入。
    ask: [log]
    labels: [container, build]
    examples:
      match:
        - 'ERROR: failed to solve: process "/bin/sh -c apt update" did not complete successfully: exit code: 100'
      no_match:
        - => CACHED [2/4] RUN apt update
      source: "report: https://github.com/AEnterprise/rsync-deploy/issues/12"

  - id: container.compose.invalid-file
    match:
      - 'The Compose file .* is invalid because|Unsupported config option for|Version in "\S+" is unsupported'
      - '(\(root\)|services\.\S+|\.ya?ml: \S+) Additional propert(y \S+ is|ies .*) not allowed'
      - 'services\.\S+ (must be a (mapping|list|string|boolean)|contains an invalid type|additional properties .* not allowed)'
    title:
      en: Docker Compose rejects the file
      zh-Hans: Docker Compose 无法解析配置文件
    causes:
      - text:
          en: This Docker Compose is too old for a key in the file.
          zh-Hans: Docker Compose 版本太旧，不支持文件里的某个字段。
        fix:
          en: Update it, and run `docker compose` rather than `docker-compose`.
          zh-Hans: 升级 Compose，并用 `docker compose` 代替 `docker-compose`。
      - text:
          en: A key is misspelled or wrongly indented.
          zh-Hans: 某个字段拼写错误或缩进不对。
        fix:
          en: Compare with the project's file, and check with `docker compose config`.
          zh-Hans: 对照项目原始的文件，再用 `docker compose config` 检查。
    labels: [container]
    examples:
      match:
        - 'validating compose.yml: services.backend Additional property develop is not allowed'
      no_match:
        - the attribute `version` is obsolete, it will be ignored
      source: "report: https://github.com/docker/getting-started-todo-app/issues/22"

  - id: container.not-healthy
    match:
      - 'dependency failed to start: container|Container "\w+" is unhealthy'
      - 'Back-off restarting failed container|(Reason: |\d/\d )CrashLoopBackOff'
      - '(?:Status|State): CrashLoopBackOff'
      - 'is restarting, wait until the container is running'
      - '(Liveness|Startup) probe failed: \S'
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: A container does not start or stay healthy
      zh-Hans: 容器没能正常启动
    note:
      en: "The cause is in that container's own log: `docker logs`, or `kubectl logs --previous`."
      zh-Hans: 真正的原因在该容器自己的日志里，可以用 `docker logs` 或 `kubectl logs --previous` 查看。
    causes:
      - text:
          en: >-
            It exits at startup over a missing setting, an unreachable database, or a volume with
            wrong permissions or old data.
          zh-Hans: 容器一启动就退出，原因可能是缺少配置、连不上数据库，或者数据卷权限不对、留有旧数据。
        fix:
          en: Compare your environment variables and volumes with the project's sample.
          zh-Hans: 对照项目的示例检查环境变量和数据卷。
      - when: {seen: ['(Liveness|Startup) probe failed']}
        text:
          en: It starts more slowly than its health check allows.
          zh-Hans: 启动太慢，超过了健康检查允许的时间。
        fix:
          en: Raise `start_period` or the probe's delay, and give it enough memory.
          zh-Hans: 调大 `start_period` 或探针的等待时间，并分配足够的内存。
    ask: [log]
    labels: [container]
    examples:
      match:
        - 'dependency failed to start: container docker-metrics-1 is unhealthy'
      no_match:
        - Container hrm_redis  Healthy
      source: "report: https://github.com/NationalSecurityAgency/datawave/issues/2666"

  - id: container.docker.name-in-use
    match:
      - 'container name "?\S+"? is already in use by container'
    title:
      en: A container with that name already exists
      zh-Hans: 已经存在同名的容器
    causes:
      - text:
          en: It is left from an earlier run, even if it has stopped.
          zh-Hans: 之前运行时留下的容器还在，即使已经停止也会占用名字。
        fix:
          en: Find it with `docker ps -a`, then start it again, or rename it with `docker rename`.
          zh-Hans: 用 `docker ps -a` 找到它，重新启动，或用 `docker rename` 改名。
    labels: [container]
    examples:
      match:
        - 'docker: Error response from daemon: Conflict. The container name "/greenlight-v2" is already in use by container "907f3c6e9345". You have to remove (or rename) that container to be able to reuse that name.'
      no_match:
        - 'Container web  Started'
      source: 'report: https://github.com/bigbluebutton/greenlight/issues/238'

  - id: container.docker.version
    match:
      - 'client version 1\.\d+ is too (old|new)\. M(in|ax)imum supported API|client is newer than server \(client'
      - 'KeyError: ''ContainerConfig''|Not supported URL scheme http\+docker'
      - 'the --\w+ option requires BuildKit(\.|$)|BuildKit is enabled but the buildx component is missing|''(compose|buildx)'' is not a docker command|unknown command: docker (compose|buildx)|unknown shorthand flag: ''d'' in -d'
    explains: [network.http.bad-request]
    title:
      en: Docker and a tool that uses it do not fit together
      zh-Hans: Docker 与调用它的工具版本不匹配
    causes:
      - text:
          en: Docker Engine was upgraded and dropped the API version that this client uses; version 29 did so.
          zh-Hans: Docker Engine 升级后不再支持客户端所用的旧版 API（29 版就是这样）。
        fix:
          en: Update Compose or the container that talks to Docker, and check that `DOCKER_API_VERSION` pins no old version.
          zh-Hans: 升级 Compose 或访问 Docker 的那个容器，并确认 `DOCKER_API_VERSION` 没有固定成旧版本。
        when: {seen: ['is too old\. Minimum']}
      - text:
          en: The old Python `docker-compose` or Docker SDK no longer works with current Docker and `requests`.
          zh-Hans: 旧的 Python 版 `docker-compose` 或 Docker SDK 与新版 Docker、`requests` 不兼容。
        fix:
          en: Use `docker compose`, without the hyphen, or upgrade the `docker` Python package.
          zh-Hans: 改用不带连字符的 `docker compose`，或者升级 Python 的 `docker` 包。
        when: {seen: ['ContainerConfig|http\+docker']}
      - text:
          en: Docker is too old, or its Compose or Buildx plugin is not installed.
          zh-Hans: Docker 版本太旧，或者没有安装 Compose、Buildx 插件。
        fix:
          en: Install a current Docker with `docker-compose-plugin` and `docker-buildx-plugin`.
          zh-Hans: 安装新版 Docker，以及 `docker-compose-plugin` 和 `docker-buildx-plugin`。
        unless: {seen: ['is too old\. Minimum|KeyError: .ContainerConfig|http\+docker']}
    labels: [container]
    examples:
      match:
        - 'Error response from daemon: client version 1.42 is too old. Minimum supported API version is 1.44, please upgrade your client to a newer version'
      no_match:
        - 'API version:      1.52 (minimum version 1.44)'
      source: 'report: https://github.com/docker/compose/issues/13389'

  - id: container.exited
    match:
      - '\b(?:Exited|Restarting) \((?:1|2|12[67]|255)\) (?:\d+|About|Less than) '
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: The container exited with an error
      zh-Hans: 容器出错退出了
    causes:
      - when: {seen: ['(Exited|Restarting) \(127\)']}
        text:
          en: Code 127 means that its command, or a library that the command needs, is not in the image.
          zh-Hans: 退出码 127 表示镜像里没有要执行的命令，或缺少该命令依赖的库。
        fix:
          en: Check `command` and `entrypoint`, and that no volume hides the program's folder.
          zh-Hans: 检查 `command` 和 `entrypoint`，并确认没有数据卷盖住程序所在的目录。
      - when: {seen: ['(Exited|Restarting) \(126\)']}
        text:
          en: Code 126 means that its command is not executable.
          zh-Hans: 退出码 126 表示要执行的命令没有执行权限。
        fix:
          en: Run `chmod +x` on the entry script, and build again.
          zh-Hans: 对入口脚本执行 `chmod +x`，再重新构建。
    ask: [log]
    labels: [container]
    examples:
      match:
        - The container shows Exited (1) 29 seconds ago.
      no_match:
        - The container shows Exited (0) 12 hours ago.
      source: 'report: https://github.com/EricJMarti/inventory-hunter/issues/5'

  - id: container.docker.invalid-reference
    match:
      - 'docker(?:\.exe)?: invalid reference format'
    title:
      en: Docker took part of the command for the image's name
      zh-Hans: Docker 把命令的一部分当成了镜像名
    causes:
      - text:
          en: 'The command changed when it was copied or expanded: a path with a space, a long dash, an empty variable, or a `\` line break that Windows does not know.'
          zh-Hans: 命令在复制或展开时变了样：路径带空格、短横线变成了长破折号、变量为空，或者用了 Windows 不认的 `\` 续行符。
        fix:
          en: Type it on one line, with the `-v` paths in quotes and a lower-case image name.
          zh-Hans: 把命令写成一行，给 `-v` 的路径加上引号，镜像名用小写。
    ask: [command]
    labels: [container]
    examples:
      match:
        - |
          docker: invalid reference format.
          See 'docker run --help'.
      no_match:
        - The citation has an invalid reference format.
      source: 'report: https://github.com/dockur/windows/issues/529'

  - id: container.docker.missing-device
    match:
      - 'error gathering device information while adding custom device \\?"(?P<device>/[\w/.-]+)'
    title:
      en: The host has no `{device}`
      zh-Hans: 宿主机上没有 `{device}`
    causes:
      - when: {device: /dev/kvm}
        text:
          en: Hardware virtualization is off, or the host is a virtual machine that does not pass it on.
          zh-Hans: 没有开启硬件虚拟化，或者宿主机本身是不支持嵌套虚拟化的虚拟机。
        fix:
          en: Turn on VT-x or AMD-V in the firmware, or nested virtualization in the hypervisor.
          zh-Hans: 在 BIOS 里开启 VT-x 或 AMD-V，或在虚拟化平台上开启嵌套虚拟化。
      - unless: {device: /dev/kvm}
        text:
          en: The device is absent or its driver is not loaded; Docker Desktop's virtual machine sees almost none.
          zh-Hans: 设备不存在或驱动没有加载；Docker Desktop 的虚拟机几乎看不到任何设备。
        fix:
          en: Check it with `ls -l` on the host, and remove it from `devices` if you can do without it.
          zh-Hans: 在宿主机上用 `ls -l` 检查；如果用不到，就把它从 `devices` 里去掉。
    labels: [container]
    examples:
      match:
        - 'Error response from daemon: error gathering device information while adding custom device "/dev/dri": no such file or directory'
      no_match:
        - 'devices: ["/dev/dri"]'
      source: 'report: https://github.com/ai-dock/comfyui/issues/55'
