rules:
  - id: native.loader.glibc
    match:
      - 'GLIBC_(?P<needs>2\.\d+)[\d.]*[''"]? ?(not found|找不到|未找到)'
      - 'requires GLIBC ?>= ?(?P<needs>2\.\d+),? but system has'
    title:
      en: The program needs a newer glibc than this system has
      zh-Hans: 系统的 glibc 版本太低
    note:
      en: "Do not replace the system's glibc by hand: that can leave the machine unable to run anything."
      zh-Hans: 不要手动升级或替换系统的 glibc，否则可能连 `ls` 和 SSH 都用不了。
    causes:
      - text:
          en: The binary was built on a newer Linux distribution, with a newer glibc.
          zh-Hans: 这个二进制文件是在较新的 Linux 发行版上编译的，依赖更新的 glibc。
        fix:
          en: >-
            Run it in a Docker container or on a newer distribution, or build it from source on this
            machine.
          zh-Hans: 改用 Docker 或更新的发行版运行，或者在本机从源码编译。
        check: glibc
      - text:
          en: A recent release raised the minimum glibc version.
          zh-Hans: 最近的版本提高了对 glibc 的最低要求。
        fix:
          en: Use a static or musl build if there is one, or an older release.
          zh-Hans: 如果有静态链接或 musl 版本就用它，否则退回旧版本。
    ask: [distro]
    labels: [native]
    examples:
      match:
        - "./aw-server-rust: /lib64/libc.so.6: version `GLIBC_2.18' not found (required by ./aw-server-rust)"
        - "/lib64/libc.so.6: version `GLIBC_2.18' 找不到"
      no_match:
        - ldd (Debian GLIBC 2.36-9+deb12u15) 2.36
      source: "report: https://github.com/ActivityWatch/activitywatch/issues/396"

  - id: native.loader.glibcxx
    match:
      - 'GLIBCXX_(?P<needs>3\.4\.\d+)[''"]? ?(not found|找不到|未找到)'
      - '(CXXABI|GCC)_\d[\d.]+[''"]? ?(not found|找不到|未找到)'
      - 'version GLIBCXX_(?P<needs>3\.4\.\d+) not defined in file'
    explains: [native.loader.undefined-symbol]
    title:
      en: The libstdc++ that was loaded is too old
      zh-Hans: 加载到的 libstdc++ 版本太旧
    causes:
      - text:
          en: The binary was compiled with a newer GCC than the one that this `libstdc++.so.6` came with.
          zh-Hans: 编译这个二进制文件的 GCC 比当前 `libstdc++.so.6` 对应的版本新。
        fix:
          en: >-
            Update the `libstdc++6` package, use a newer distribution or container, or build from
            source on this machine.
          zh-Hans: 升级 `libstdc++6`，换用更新的发行版或容器，或者在本机从源码编译。
        check: glibcxx
      - text:
          en: Conda and the system each have a libstdc++, and the older one was loaded first.
          zh-Hans: conda 环境和系统里各有一份 libstdc++，先加载到的是较旧的那份。
        fix:
          en: >-
            Run `conda install -c conda-forge libstdcxx-ng`, then `export
            LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH`.
          zh-Hans: 执行 `conda install -c conda-forge libstdcxx-ng`，再执行 `export LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH`。
        when: {seen: ['conda|miniforge|mamba|/envs/']}
      - text:
          en: The newest prebuilt package no longer supports this distribution.
          zh-Hans: 最新的预编译包已经不支持这个发行版。
        fix:
          en: Install an older version of the package named after "required by".
          zh-Hans: 把 “required by” 后面提到的那个包降到旧版本。
    ask: [distro]
    labels: [native]
    examples:
      match:
        - "ImportError: /usr/lib/x86_64-linux-gnu/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /opt/conda/envs/py38/lib/python3.8/site-packages/scipy/spatial/_ckdtree.cpython-38-x86_64-linux-gnu.so)"
      no_match:
        - GLIBCXX_3.4.28
      source: "report: https://github.com/NVlabs/BundleSDF/issues/185"

  - id: native.loader.missing-library
    match:
      - '(?P<library>[\w.+-]+\.so[\w.]*): ?(cannot open shared object file|无法打开共享(对象|目标)文件|無法開啟共用(物件|目的檔))'
      - 'Error loading shared library (?P<library>[\w.+-]+): No such file'
      - 'cannot open shared object file: No such file'
    role: broad
    title:
      en: A shared library was not found
      zh-Hans: 找不到动态库
    causes:
      - text:
          en: The system package that holds `libgomp.so.1` is not installed.
          zh-Hans: 没有安装包含 `libgomp.so.1` 的系统软件包。
        fix:
          en: Install `libgomp1` (`libgomp` on Fedora).
          zh-Hans: 安装 `libgomp1`（Fedora 上是 `libgomp`）。
        when: {library: libgomp.so.1}
      - text:
          en: The system package that holds `libatomic.so.1` is not installed.
          zh-Hans: 没有安装包含 `libatomic.so.1` 的系统软件包。
        fix:
          en: Install `libatomic1` (`libatomic` on Fedora).
          zh-Hans: 安装 `libatomic1`（Fedora 上是 `libatomic`）。
        when: {library: libatomic.so.1}
      - text:
          en: The system package that holds `libnss3.so` is not installed.
          zh-Hans: 没有安装包含 `libnss3.so` 的系统软件包。
        fix:
          en: Install `libnss3` (`nss` on Fedora).
          zh-Hans: 安装 `libnss3`（Fedora 上是 `nss`）。
        when: {library: libnss3.so}
      - text:
          en: The system package that holds `libgbm.so.1` is not installed.
          zh-Hans: 没有安装包含 `libgbm.so.1` 的系统软件包。
        fix:
          en: Install `libgbm1` (`mesa-libgbm` on Fedora).
          zh-Hans: 安装 `libgbm1`（Fedora 上是 `mesa-libgbm`）。
        when: {library: libgbm.so.1}
      - text:
          en: The system package that holds `libpq.so.5` is not installed.
          zh-Hans: 没有安装包含 `libpq.so.5` 的系统软件包。
        fix:
          en: Install `libpq5` (`libpq` on Fedora).
          zh-Hans: 安装 `libpq5`（Fedora 上是 `libpq`）。
        when: {library: libpq.so.5}
      - text:
          en: The system package that holds `libnuma.so.1` is not installed.
          zh-Hans: 没有安装包含 `libnuma.so.1` 的系统软件包。
        fix:
          en: Install `libnuma1` (`numactl-libs` on Fedora).
          zh-Hans: 安装 `libnuma1`（Fedora 上是 `numactl-libs`）。
        when: {library: libnuma.so.1}
      - text:
          en: The system package that holds `libvulkan.so.1` is not installed.
          zh-Hans: 没有安装包含 `libvulkan.so.1` 的系统软件包。
        fix:
          en: Install `libvulkan1` (`vulkan-loader` on Fedora).
          zh-Hans: 安装 `libvulkan1`（Fedora 上是 `vulkan-loader`）。
        when: {library: libvulkan.so.1}
      - text:
          en: The system package that holds `libwebkit2gtk-4.1.so.0` is not installed.
          zh-Hans: 没有安装包含 `libwebkit2gtk-4.1.so.0` 的系统软件包。
        fix:
          en: Install `libwebkit2gtk-4.1-0` (`webkit2gtk4.1` on Fedora).
          zh-Hans: 安装 `libwebkit2gtk-4.1-0`（Fedora 上是 `webkit2gtk4.1`）。
        when: {library: libwebkit2gtk-4.1.so.0}
      - text:
          en: The system package that holds `libcrypt.so.1` is not installed.
          zh-Hans: 没有安装包含 `libcrypt.so.1` 的系统软件包。
        fix:
          en: Install `libcrypt1` (`libxcrypt-compat` on Fedora).
          zh-Hans: 安装 `libcrypt1`（Fedora 上是 `libxcrypt-compat`）。
        when: {library: libcrypt.so.1}
      - when: {seen: ['Error loading shared library (ld-linux|libc\.so\.6)']}
        text:
          en: The binary was built for glibc, and this system has musl, as Alpine does.
          zh-Hans: 这个二进制文件是为 glibc 编译的，而当前系统（如 Alpine）用的是 musl。
        fix:
          en: Use a Debian-based image, such as a `-slim` one, or a build made for musl.
          zh-Hans: 改用基于 Debian 的镜像（如 `-slim`），或使用为 musl 编译的版本。
      - when: {seen: ['lib(boost_\w+|icu\w+|protobuf|av(codec|format|util)|opencv_\w+|python3\.\d+|readline|ffi|tinfo|ncurses|webkit2gtk-4\.0)\.so\.\d[\d.]*: ?cannot open']}
        text:
          en: The program was built against one exact version of {library|that library}, and this system has another or none, as after an upgrade.
          zh-Hans: 程序编译时绑定了 {library|这个库} 的特定版本，而系统里是其他版本或没有安装，常见于系统升级之后。
        fix:
          en: Rebuild or reinstall the program on this system, or use a build for your distribution's release.
          zh-Hans: 在本系统上重新编译或重装程序，或使用与你的发行版版本对应的构建。
      - text:
          en: >-
            The program was built for an older OpenSSL than this distribution ships; Ubuntu 22.04
            and later have only OpenSSL 3.
          zh-Hans: 程序依赖旧版 OpenSSL，而当前发行版已不再提供（Ubuntu 22.04 起只有 OpenSSL 3）。
        fix:
          en: Use a newer build of the program, or compile it on this machine.
          zh-Hans: 换用新版程序，或者在本机重新编译。
        when: {seen: ['lib(ssl|crypto)\.so\.1[\d.]*: ']}
      - text:
          en: >-
            The package that provides {library|the library} is not installed, or has another version
            than the program was built with.
          zh-Hans: 没有安装提供这个库的软件包，或者装的版本和程序编译时用的不一样。
        fix:
          en: >-
            Run `ldd` on the program to list what is missing, then install those packages or rebuild
            it on this machine.
          zh-Hans: 用 `ldd` 查看程序缺哪些库，安装对应的软件包，或者在本机重新编译。
        unless: {library: [libgomp.so.1, libatomic.so.1, libnss3.so, libgbm.so.1, libpq.so.5, libnuma.so.1, libvulkan.so.1, libwebkit2gtk-4.1.so.0, libcrypt.so.1]}
      - text:
          en: >-
            It is installed in a folder that the loader does not search, such as `/usr/local/lib` or
            a conda environment.
          zh-Hans: 库已经装了，但所在目录（如 `/usr/local/lib` 或 conda 环境）不在搜索路径里。
        fix:
          en: Add that folder to `LD_LIBRARY_PATH`, or run `sudo ldconfig` after `make install`.
          zh-Hans: 把该目录加入 `LD_LIBRARY_PATH`；如果是 `make install` 装的，再执行一次 `sudo ldconfig`。
      - text:
          en: It is the project's own library, and was not compiled, was left out of the release or is a broken link.
          zh-Hans: 这是项目自带的库，但还没有编译、发布包里漏掉了，或者软链接已失效。
        fix:
          en: Run the build step in the README and check that it succeeds.
          zh-Hans: 按 README 执行编译步骤，并确认没有报错。
    ask: [distro]
    labels: [native]
    examples:
      match:
        - './app: error while loading shared libraries: libfoo.so: cannot open shared object file: No such file or directory'
      no_match:
        - libfoo.so => /usr/local/lib/libfoo.so (0x00007f2a4c000000)
      source: "reproduced: glibc 2.36"

  - id: native.loader.desktop-library
    match:
      - '(?P<library>lib(GL|EGL|GLU|OpenGL|glib-2\.0|gthread-2\.0|SM|Xext|Xrender|X11|xcb)\.so[\d.]*): ?(cannot open shared object|无法打开共享|無法開啟共用)'
    title:
      en: A graphics library is missing from this system
      zh-Hans: 系统缺少图形库
    causes:
      - text:
          en: '{library} is not installed, as is usual on servers and in slim Docker images.'
          zh-Hans: 没有安装 {library}，服务器和精简版 Docker 镜像通常都不带。
        fix:
          en: >-
            On Debian or Ubuntu, run `apt-get update && apt-get install -y libgl1 libegl1
            libglu1-mesa libglib2.0-0 libsm6 libxext6 libxrender1`.
          zh-Hans: Debian/Ubuntu 上执行 `apt-get update && apt-get install -y libgl1 libegl1 libglu1-mesa libglib2.0-0 libsm6 libxext6 libxrender1`。
      - when: {seen: ['cv2|opencv|\.py\b']}
        text:
          en: >-
            If `cv2` is what loads it: `opencv-python` needs the desktop libraries even when it
            shows no window.
          zh-Hans: 如果是导入 `cv2` 时报错：`opencv-python` 即使不显示窗口也依赖这些桌面库。
        fix:
          en: Uninstall it and install `opencv-python-headless`.
          zh-Hans: 卸载它，改装 `opencv-python-headless`。
    labels: [native]
    examples:
      match:
        - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
      no_match:
        - libGL.so.1 => /lib/x86_64-linux-gnu/libGL.so.1 (0x00007f2a4c000000)
      source: "report: https://github.com/schrodinger/pymol-open-source/issues/232"

  - id: native.loader.undefined-symbol
    match:
      - '(\.so[\w.]*|\.node|symbol lookup error: .*): undefined symbol'
      - 'symbol \S+ version \S+ not defined in file'
      - 'Error relocating \S+ \S+ symbol not found|cannot locate symbol "\S+" referenced by'
      - '\.so[\d.]*: version ''[\w.]+'' not found \(required by'
    role: broad
    catch_all: false
    confidence: medium
    title:
      en: A library lacks a symbol that the program needs
      zh-Hans: 动态库里缺少程序需要的符号
    causes:
      - text:
          en: The binary was compiled against a different version of a library than the one now installed.
          zh-Hans: 编译时用的依赖库版本和现在安装的不一致，二进制不兼容。
        fix:
          en: >-
            Delete its build folder and rebuild or reinstall it in this environment, or install the
            versions that the project pins.
          zh-Hans: 删除 build 目录后在当前环境重新编译或安装，或者改用项目指定的依赖版本。
      - text:
          en: Another copy of the library is loaded first, from conda, an app bundle or `LD_LIBRARY_PATH`.
          zh-Hans: 先加载到了同名库的另一份副本，它可能来自 conda、程序自带的目录或 `LD_LIBRARY_PATH`。
        fix:
          en: See which copy `ldd` picks, and try again after `unset LD_LIBRARY_PATH`.
          zh-Hans: 用 `ldd` 查看实际加载的是哪一份，并在 `unset LD_LIBRARY_PATH` 后重试。
      - text:
          en: The binary needs glibc, but Alpine uses musl.
          zh-Hans: 这个二进制文件依赖 glibc，而 Alpine 用的是 musl。
        fix:
          en: Use a musl build or a Debian-based image.
          zh-Hans: 改用 musl 版本，或者换成基于 Debian 的镜像。
        when: {seen: ['Error relocating']}
    ask: [distro]
    labels: [native]
    examples:
      match:
        - './app: symbol lookup error: ./app: undefined symbol: f'
      no_match:
        - "m.c:(.text+0x5): undefined reference to `f'"
      source: "reproduced: glibc 2.36"

  - id: native.loader.invalid-library
    match:
      - 'invalid ELF header|无效的 ?ELF ?(头|標頭)'
      - 'wrong ELF class|错误的? ?ELF ?(类|類別)'
      - '\.so[\w.]*: (file too short|文件过短|檔案太小)'
      - '\((slice is )?not (a |valid )mach-o file\)'
      - 'ELF file (OS ABI invalid|ABI version invalid)|ELF load command (address/offset|alignment) not (properly |page-)aligned'
    title:
      en: A library file is not valid on this system
      zh-Hans: 动态库文件在当前系统上无效
    causes:
      - text:
          en: >-
            It was built for another operating system or architecture, for example copied from macOS
            or Windows into a Linux container.
          zh-Hans: 这个库是为其他操作系统或架构编译的，比如从 macOS、Windows 复制进了 Linux 容器。
        fix:
          en: Check it with `file`, then reinstall or rebuild it on the system that runs it.
          zh-Hans: 用 `file` 查看文件类型，然后在实际运行的系统上重新安装或编译。
      - text:
          en: The file is a Git LFS pointer, a broken symbolic link or an incomplete download.
          zh-Hans: 文件其实是 Git LFS 指针、失效的软链接，或者没有下载完整。
        fix:
          en: Check its size, then run `git lfs pull` or download and unpack it again on this machine.
          zh-Hans: 检查文件大小，然后执行 `git lfs pull`，或者在本机重新下载、解压。
    labels: [native]
    examples:
      match:
        - './app: error while loading shared libraries: s/libfoo.so: invalid ELF header'
      no_match:
        - 'ELF Header:'
      source: "reproduced: glibc 2.36"

  - id: native.loader.static-tls
    match:
      - 'cannot allocate memory in static TLS block|无法在静态 ?TLS'
      - 'cannot load any more object with static TLS'
    title:
      en: A library was loaded too late to get thread-local storage
      zh-Hans: 动态库加载得太晚，分配不到线程局部存储
    causes:
      - text:
          en: >-
            Libraries loaded earlier used up glibc's small static TLS reserve. It is common with
            libgomp on ARM, and is no shortage of RAM.
          zh-Hans: 先加载的库用完了 glibc 预留的静态 TLS 空间。这在 ARM 上加载 libgomp 时很常见，与内存大小无关。
        fix:
          en: >-
            Set `LD_PRELOAD` to the full path of the library in the message, or import the failing
            package first.
          zh-Hans: 把 `LD_PRELOAD` 设为报错中那个库的完整路径，或者调整导入顺序，最先导入出错的包。
    labels: [native]
    examples:
      match:
        - 'what():  Could not load library dlopen error: /usr/local/lib/libOpen3D.so: cannot allocate memory in static TLS block, at /opt/ros/humble/src/rcutils/src/shared_library.c:99'
      no_match:
        - 'OSError: [Errno 12] Cannot allocate memory'
      source: "report: https://github.com/CMU-cabot/cabot/issues/86"

  - id: native.loader.openmp-twice
    match:
      - 'Error #15: Initializing lib\w+'
      - 'found lib\w*omp\S* already initialized'
    title:
      en: Two copies of the OpenMP runtime were loaded
      zh-Hans: OpenMP 运行库被重复加载
    causes:
      - text:
          en: >-
            Two packages each bring their own OpenMP library, typically conda's MKL build of NumPy
            and pip's PyTorch.
          zh-Hans: 两个包各自带了一份 OpenMP 库，常见于 conda 的 MKL 版 NumPy 和 pip 装的 PyTorch 混用。
        fix:
          en: >-
            Install them all with pip, or all with conda, in a fresh environment.
            `KMP_DUPLICATE_LIB_OK=TRUE` is a stopgap that can give wrong results.
          zh-Hans: 新建环境，统一用 pip 或统一用 conda 安装。设置 `KMP_DUPLICATE_LIB_OK=TRUE` 可以临时绕过，但计算结果可能出错。
    labels: [native, python]
    examples:
      match:
        - 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
      no_match:
        - 'OMP: Info #276: omp_set_nested routine deprecated, please use omp_set_max_active_levels instead.'
      source: "report: https://github.com/harry0703/MoneyPrinterTurbo/issues/90"

  - id: native.loader.mkl-threading
    match:
      - 'MKL_THREADING_LAYER=INTEL is incompatible with libgomp'
    title:
      en: MKL's threading layer conflicts with GNU OpenMP
      zh-Hans: MKL 的线程层与 GNU OpenMP 冲突
    causes:
      - text:
          en: >-
            Conda's MKL chose Intel threading after another package, usually PyTorch, had loaded
            libgomp.
          zh-Hans: 其他包（通常是 PyTorch）已经加载了 libgomp，而 conda 的 MKL 又选用了 Intel 线程层。
        fix:
          en: Run `export MKL_THREADING_LAYER=GNU`, or import `numpy` before `torch`.
          zh-Hans: 执行 `export MKL_THREADING_LAYER=GNU`，或者先导入 `numpy` 再导入 `torch`。
    labels: [native, python]
    examples:
      match:
        - 'Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.'
      no_match:
        - export MKL_THREADING_LAYER=GNU
      source: "report: https://github.com/kenziyuliu/MS-G3D/issues/20"

  - id: native.loader.appimage-fuse
    match:
      - 'error loading libfuse\.so\.2'
      - 'AppImages require FUSE to run'
      - 'Cannot mount AppImage, please check your FUSE'
    title:
      en: The AppImage cannot be mounted without FUSE 2
      zh-Hans: 缺少 FUSE 2，AppImage 无法挂载
    causes:
      - text:
          en: 'libfuse2 is missing: Ubuntu 22.04 and later, and most containers, come without it.'
          zh-Hans: 系统没有 libfuse2，Ubuntu 22.04 及以上版本和大多数容器默认都不带。
        fix:
          en: >-
            Install `libfuse2` (`libfuse2t64` on Ubuntu 24.04; not `fuse`), or run the file with
            `--appimage-extract-and-run`.
          zh-Hans: 安装 `libfuse2`（Ubuntu 24.04 上叫 `libfuse2t64`，不要装成 `fuse`），或者加上 `--appimage-extract-and-run` 参数运行。
    labels: [native]
    examples:
      match:
        - |
          dlopen(): error loading libfuse.so.2
          AppImages require FUSE to run.
      no_match:
        - libfuse.so.2 -> libfuse.so.2.9.4
      source: "report: https://github.com/Syllo/nvtop/issues/292"

  - id: native.loader.page-size
    match:
      - '<jemalloc>: Unsupported system page size'
    explains: [rust.memory, native.abort, native.segfault, native.cpp.bad-alloc]
    title:
      en: The build does not support this kernel's page size
      zh-Hans: 这个构建不支持当前内核的内存页大小
    causes:
      - text:
          en: Its jemalloc was built for 4 KB pages, and this kernel uses larger ones, as a Raspberry Pi 5's does. Memory is not short.
          zh-Hans: 它的 jemalloc 是按 4 KB 内存页编译的，而当前内核（如树莓派 5）的页更大，并不是内存不足。
        fix:
          en: Build with `JEMALLOC_SYS_WITH_LG_PAGE=16`; on a Pi, `kernel=kernel8.img` in `config.txt` selects 4 KB pages.
          zh-Hans: 编译时设置 `JEMALLOC_SYS_WITH_LG_PAGE=16`；树莓派上可在 `config.txt` 里加 `kernel=kernel8.img` 改用 4 KB 页。
    labels: [native]
    examples:
      match:
        - |
          <jemalloc>: Unsupported system page size
          memory allocation of 16 bytes failed
      no_match:
        - Which page size does jemalloc support?
      source: 'report: https://github.com/sebadob/rauthy/issues/1287'

  - id: native.loader.no-exec
    match:
      - 'failed to map segment from shared object'
    explains: [jvm.native-library, system.permission-denied]
    confidence: medium
    title:
      en: A library could not be mapped into memory
      zh-Hans: 动态库无法映射到内存
    causes:
      - unless: {seen: ['shared object: Cannot allocate']}
        text:
          en: Its folder, often `/tmp`, is mounted with `noexec`.
          zh-Hans: 它所在的目录（通常是 `/tmp`）以 `noexec` 方式挂载。
        fix:
          en: Point `TMPDIR` (`-Djava.io.tmpdir` for Java) at a folder that allows execution, or install it in one.
          zh-Hans: 把 `TMPDIR`（Java 用 `-Djava.io.tmpdir`）指向允许执行的目录，或把它安装到这样的目录里。
      - unless: {seen: ['/tmp/.*failed to map']}
        text:
          en: A limit on virtual memory is reached, as on a cluster's login node.
          zh-Hans: 达到了虚拟内存的上限，比如在集群的登录节点上。
        fix:
          en: Check `ulimit -v`, or ask the scheduler for more memory.
          zh-Hans: 检查 `ulimit -v`，或向调度器申请更多内存。
    labels: [native]
    examples:
      match:
        - 'java.lang.UnsatisfiedLinkError: /tmp/jna868211880998617115.tmp: /tmp/jna868211880998617115.tmp: failed to map segment from shared object: Operation not permitted'
      no_match:
        - The loader maps each segment from the shared object.
      source: 'report: https://github.com/cappuccino/cappuccino/issues/1512'

  - id: native.loader.executable-stack
    match:
      - 'cannot enable executable stack as shared object requires'
    title:
      en: The library asks for an executable stack
      zh-Hans: 这个库要求可执行栈
    causes:
      - text:
          en: glibc 2.41 and later refuse to load such a library, as do WSL 1 and some SELinux policies.
          zh-Hans: glibc 2.41 及以上版本拒绝加载这样的库，WSL 1 和部分 SELinux 策略也是如此。
        fix:
          en: Update the package that ships it, or run `patchelf --clear-execstack` on the file; its build needs `-Wl,-z,noexecstack`.
          zh-Hans: 更新提供它的包，或对该文件运行 `patchelf --clear-execstack`；它的构建需要加上 `-Wl,-z,noexecstack`。
    labels: [native]
    examples:
      match:
        - 'ImportError: libctranslate2-bc15bf3f.so.4.5.0: cannot enable executable stack as shared object requires: Invalid argument'
      no_match:
        - Link it without an executable stack.
      source: 'report: https://github.com/OpenNMT/CTranslate2/issues/1849'
