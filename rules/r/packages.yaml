rules:
  - id: r.missing-package
    match:
      - 'there is no package called ''(?P<package>[\w.]+)'''
      - '不存在叫''(?P<package>[\w.]+)''这个名字的程[辑序]包'
    explains: [r.install-failed]
    title:
      en: The R package `{package}` is not installed
      zh-Hans: 没有安装 R 包 `{package}`
    causes:
      - text:
          en: "It is not in this R's library: it is an optional dependency, its installation failed, or R was upgraded."
          zh-Hans: 当前 R 的库里没有它：它是可选依赖、安装失败了，或者 R 升级过。
        fix:
          en: Run `install.packages("{package}")`, or `BiocManager::install("{package}")` for Bioconductor, and check that it succeeds.
          zh-Hans: 运行 `install.packages("{package}")`（Bioconductor 的包用 `BiocManager::install("{package}")`），并确认安装成功。
    labels: [install]
    examples:
      match:
        - 'Error in library(Seurat) : there is no package called ‘Seurat’'
        - 'Error in library(Seurat) : 不存在叫‘Seurat’这个名字的程辑包'
      no_match:
        - I wonder if there is no package called that.
      source: 'reproduced: R 4.2.2'

  - id: r.not-available
    match:
      - 'ERROR: dependenc(?:y|ies) ''.*'' (?:is|are) not available for package'
      - 'package ''[\w.]+'' is not available (?:for this version of R|\(for R version)'
      - 'this R is version [\d.]+, package ''[\w.]+'' requires R'
    confidence: medium
    title:
      en: R cannot get a package for this version
      zh-Hans: R 找不到适用于当前版本的包
    causes:
      - when: {seen: ['requires R ?>=']}
        text:
          en: The package needs a newer R.
          zh-Hans: 这个包需要更新版本的 R。
        fix:
          en: Upgrade R, or install an older release with `remotes::install_version()`.
          zh-Hans: 升级 R，或用 `remotes::install_version()` 安装旧版本。
      - unless: {seen: ['requires R ?>=']}
        text:
          en: The package is on Bioconductor or GitHub, where `install.packages()` does not look.
          zh-Hans: 这个包在 Bioconductor 或 GitHub 上，`install.packages()` 不会去那里找。
        fix:
          en: Install it first with `BiocManager::install()` or `remotes::install_github()`.
          zh-Hans: 先用 `BiocManager::install()` 或 `remotes::install_github()` 安装它。
      - unless: {seen: ['requires R ?>=']}
        text:
          en: It was archived from CRAN, needs a newer R, or failed to install further up.
          zh-Hans: 它已从 CRAN 下架、需要更新的 R，或者在前面就安装失败了。
        fix:
          en: Check its CRAN page, and install it by itself to see the error.
          zh-Hans: 查看它的 CRAN 页面，并单独安装一次看看报错。
    labels: [install]
    examples:
      match:
        - 'ERROR: dependencies ‘limma’, ‘edgeR’ are not available for package ‘pa’'
        - 'Error: package ‘limma’ is not available for this version of R'
        - "ERROR: this R is version 4.2.2, package 'pc' requires R >= 9.0"
      no_match:
        - The package is not available on my laptop yet.
      source: 'reproduced: R 4.2.2'

  - id: r.package-version
    match:
      - 'namespace ''[\w.]+'' [\d.-]+ is (?:already|being) loaded, but [>=]+ [\d.-]+ is required'
      - 'is not (?:an exported object from|exported by) ''namespace:[\w.]+'''
    title:
      en: An R package is of another version than the code needs
      zh-Hans: 某个 R 包的版本与代码要求的不一致
    causes:
      - text:
          en: The installed version of the package in the message is too old, or so new that it has dropped that name.
          zh-Hans: 报错中那个包的已安装版本太旧，或者太新、已经移除了这个名字。
        fix:
          en: Restart R, then update it and the package that uses it before loading anything.
          zh-Hans: 重启 R，在加载任何包之前更新它以及依赖它的包。
    labels: [install]
    examples:
      match:
        - |
          Error in loadNamespace("stats") :
            namespace ‘stats’ 4.2.2 is already loaded, but >= 9.0 is required
        - "Error : 'foo' is not an exported object from 'namespace:stats'"
        - "Error: object ‘foo’ is not exported by 'namespace:stats'"
      no_match:
        - export(foo) is in the NAMESPACE file.
      source: 'reproduced: R 4.2.2'

  - id: r.stale-build
    match:
      - 'function ''\w+'' not provided by package ''[\w.]+'''
      - 'object ''\w*(?:Matrix|sparse)_\w+'' not found'
    explains: [r.error]
    title:
      en: An R package was built against another version of its dependency
      zh-Hans: 某个 R 包是针对另一个版本的依赖编译的
    causes:
      - text:
          en: A dependency, usually Matrix or Rcpp, changed version after the packages that use it were built.
          zh-Hans: 某个依赖（通常是 Matrix 或 Rcpp）的版本变了，而用到它的包还是之前编译的。
        fix:
          en: Update it, reinstall those packages (often `irlba` or `SeuratObject`) with `type = "source"`, and restart R.
          zh-Hans: 更新该依赖，用 `type = "source"` 重装用到它的包（常见的是 `irlba`、`SeuratObject`），再重启 R。
    labels: [install]
    examples:
      match:
        - |
          Error in irlba::irlba(mat, nDimensions, nDimensions) :
            function 'as_cholmod_sparse' not provided by package 'Matrix'
        - "Error: object 'CRsparse_colSums' not found"
      no_match:
        - That function is not provided by this package.
      source: 'report: https://github.com/bwlewis/irlba/issues/71'

  - id: r.install-lock
    match:
      - 'ERROR: failed to lock directory ''.*'' for modifying'
    title:
      en: An earlier installation left R's library locked
      zh-Hans: 之前的安装让 R 的库处于锁定状态
    causes:
      - text:
          en: An installation was interrupted, or is still running in another session.
          zh-Hans: 之前的安装被中断了，或者还在另一个会话里进行。
        fix:
          en: Close other R sessions, and delete the `00LOCK` folder that the message names.
          zh-Hans: 关闭其他 R 会话，删除报错里提到的 `00LOCK` 目录。
    labels: [install]
    examples:
      match:
        - 'ERROR: failed to lock directory ‘/usr/local/lib/R/site-library’ for modifying'
      no_match:
        - We lock the directory for modifying it.
      source: 'reproduced: R 4.2.2'

  - id: r.install-failed
    match:
      - 'installation of package ''.*'' had non-zero exit status|ERROR: (?:compilation|configuration|lazy loading) failed for package '''
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: An R package did not install
      zh-Hans: R 包安装失败
    causes:
      - when: {seen: ['configuration failed for package']}
        text:
          en: A system library that the package is compiled against is missing.
          zh-Hans: 缺少编译这个包所需的系统库。
        fix:
          en: Install the `-dev` or `-devel` package that its configure step names.
          zh-Hans: 安装它的 configure 步骤提到的 `-dev` 或 `-devel` 包。
      - when: {seen: ['Rtools is required|gfortran.*(not found|No such file)|''make'' not found']}
        text:
          en: R has no compilers with which to build packages from source.
          zh-Hans: R 缺少从源码构建包所需的编译器。
        fix:
          en: Install Rtools on Windows, or Xcode's command line tools and gfortran on macOS.
          zh-Hans: Windows 上安装 Rtools，macOS 上安装 Xcode 命令行工具和 gfortran。
    ask: [log]
    labels: [install]
    examples:
      match:
        - 'ERROR: compilation failed for package ‘pb’'
      no_match:
        - The installation of the package went well.
      source: 'reproduced: R 4.2.2'
