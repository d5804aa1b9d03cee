rules:
  - id: go.build.version
    match:
      - '(?:go\.mod|go\.work|@v\S+) requires go >= ?1\.\d+|note: module requires Go 1\.\d+|requires go1\.\d+ or later|invalid go version ''1\.|unknown directive: toolchain'
      - 'package (?:embed|io/fs|slices|maps|cmp|iter|log/slog|net/netip|crypto/ecdh|math/rand/v2) is not in (?:GOROOT|std)'
      - '//go:build comment without // \+build comment'
      - 'go: download go1\.\S+ for \S+ toolchain not available|unknown (?:directive|block type): (?:tool|godebug)\b|cannot use path@version syntax in GOPATH mode|can only use path@version syntax with'
    explains: [go.build.compile, go.build.module]
    title:
      en: This Go version is too old
      zh-Hans: Go 版本太旧
    causes:
      - text:
          en: The module or a dependency needs a newer Go than the one installed.
          zh-Hans: 模块或它的依赖需要更新的 Go。
        fix:
          en: Install the version on the `go` line of `go.mod`, or later; distributions' packages often lag.
          zh-Hans: 安装不低于 `go.mod` 里 `go` 那一行的版本；发行版自带的往往偏旧。
    ask: [go]
    labels: [go, build]
    examples:
      match:
        - 'go: go.mod requires go >= 1.99 (running go 1.26.3; GOTOOLCHAIN=local)'
      no_match:
        - 'The README says that it requires go >= 1.21.'
      source: 'reproduced: Go 1.26.3'

  - id: go.build.module
    match:
      - 'no required module provides package|missing go\.sum entry|updates to go\.mod needed|inconsistent vendoring in|cannot find module providing package'
      - 'go\.mod file not found in current directory|cannot find main module|package \S+ is not in (?:GOROOT|std) \(|cannot find package "\S+" in any of|module declares its path as:|\S@\S+: .*unknown revision'
      - '''go get'' is no longer supported outside a module|ambiguous import: found package|named packages contains one or|go: .*module \S+ found .*but does not contain package'
    ignore:
      - 'package (?:embed|io/fs|slices|maps|cmp|iter|log/slog|net/netip|crypto/ecdh|math/rand/v2) is not in'
    confidence: medium
    title:
      en: Go cannot find a module or package
      zh-Hans: Go 找不到模块或包
    causes:
      - text:
          en: This module cannot be installed with that command.
          zh-Hans: 这个模块不能用这条命令安装。
        fix:
          en: Use `go install PATH@latest`; if it has `replace` directives, clone it and build there.
          zh-Hans: 改用 `go install 路径@latest`；如果它有 `replace` 指令，就克隆下来再构建。
        when: {seen: ['no longer supported outside a module|named packages contains one or']}
      - text:
          en: '`go.mod` and `go.sum` are out of date, or the command ran outside the module.'
          zh-Hans: '`go.mod`、`go.sum` 没有更新，或没有在模块目录里运行。'
        fix:
          en: Run `go mod tidy` in the folder that holds `go.mod`.
          zh-Hans: 在 `go.mod` 所在目录运行 `go mod tidy`。
      - text:
          en: The import path or version is wrong, has moved, or cannot be downloaded.
          zh-Hans: 导入路径或版本有误、已经迁移，或无法下载。
        fix:
          en: Check it against the README, and check `go env GOPROXY GOPRIVATE`.
          zh-Hans: 对照 README 核对，并检查 `go env GOPROXY GOPRIVATE`。
    labels: [go, build]
    examples:
      match:
        - 'main.go:2:8: no required module provides package github.com/spf13/cobra; to add it:'
        - 'go: go.mod file not found in current directory or any parent directory; see ''go help modules'''
      no_match:
        - 'go get github.com/spf13/cobra'
      source: 'reproduced: Go 1.26.3'

  - id: go.build.cgo
    match:
      - 'build constraints exclude all Go files|cgo: C compiler "\S+" not found|go-sqlite3 requires cgo to work|requires cgo; enable cgo|exec: "gcc": executable file not found'
    confidence: medium
    title:
      en: A package needs cgo, or does not support this platform
      zh-Hans: 某个包需要 cgo，或不支持当前平台
    causes:
      - text:
          en: 'cgo is off: there is no C compiler, or this is a cross-compilation.'
          zh-Hans: cgo 没有启用：缺少 C 编译器，或正在交叉编译。
        fix:
          en: Install GCC (MinGW-w64 on Windows), and build with `CGO_ENABLED=1`.
          zh-Hans: 安装 GCC（Windows 上用 MinGW-w64），并以 `CGO_ENABLED=1` 构建。
      - text:
          en: The package has no files for this `GOOS`, `GOARCH` or set of build tags.
          zh-Hans: 这个包没有适用于当前 `GOOS`、`GOARCH` 或构建标签的文件。
        fix:
          en: Build for a supported platform, with the tags that the README names.
          zh-Hans: 换成受支持的平台，并加上 README 要求的标签。
        when: {seen: [build constraints exclude]}
    ask: [os]
    labels: [go, build]
    examples:
      match:
        - 'package example.com/app: build constraints exclude all Go files in /home/user/app'
      no_match:
        - 'CGO_ENABLED=0 go build'
      source: 'reproduced: Go 1.26.3'

  - id: go.build.compile
    match:
      - '\.go:\d+(?::\d+)?: (?:undefined: |\S+ undefined \(|cannot use |too many (?:arguments|return)|not enough (?:arguments|return)|assignment mismatch|unknown field)'
      - '\.go:\d+:\d+: \S'
    role: broad
    confidence: medium
    title:
      en: The Go code does not compile
      zh-Hans: Go 代码编译失败
    causes:
      - when: {seen: ['(pkg/mod|vendor)/\S+\.go:\d+(:\d+)?: (undefined: \w+\.|\S+ undefined|cannot use|too many|not enough)']}
        text:
          en: Go is older than the code needs, or a dependency is of another version and its API changed.
          zh-Hans: Go 版本太旧，或者依赖的版本与代码不匹配，API 已经变了。
        fix:
          en: Use the versions in `go.mod` (avoid `go get -u`), and a current Go.
          zh-Hans: 使用 `go.mod` 里的版本（不要 `go get -u`），并升级 Go。
      - text:
          en: 'Some files were left out: only one was named, or generated or cgo code is missing.'
          zh-Hans: 有文件没有参与编译：只指定了单个文件，或缺少生成的代码、cgo 代码。
        fix:
          en: Build the whole package with `go build .`, after any `go generate` step.
          zh-Hans: 先执行 `go generate`（如有），再用 `go build .` 构建整个包。
    ask: [go]
    labels: [go, build]
    examples:
      match:
        - './main.go:3:16: undefined: os.Load'
      no_match:
        - 'main.go:12 +0x1d'
      source: 'reproduced: Go 1.26.3'

  - id: go.build.embed
    match:
      - '(?:^|\.go:\d+:\d+: )pattern \S+: (?:no matching files found|cannot embed directory)'
    title:
      en: Files that the program embeds do not exist yet
      zh-Hans: 程序要嵌入的文件还不存在
    causes:
      - text:
          en: A `//go:embed` line names generated files, usually the web front end, which `go build` and `go install` do not make.
          zh-Hans: '`//go:embed` 引用的是需要生成的文件（通常是前端页面），`go build` 和 `go install` 不会生成它们。'
        fix:
          en: Build the front end first or use the project's Makefile, or download a release.
          zh-Hans: 先构建前端，或者使用项目的 Makefile，也可以直接下载发布版。
    labels: [go, build]
    examples:
      match:
        - 'main.go:3:12: pattern dist/*: no matching files found'
      no_match:
        - '//go:embed dist/*'
      source: 'reproduced: Go 1.26.3'
