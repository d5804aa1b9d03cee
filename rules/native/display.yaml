rules:
  - id: native.display.qt-plugin
    match:
      - '(Could not|failed to) (load|find|find or load) the Qt platform plugin'
      - 'no Qt platform plugin could be initialized'
      - 'xcb-cursor0 is needed to load the Qt xcb'
    title:
      en: Qt could not load its platform plugin
      zh-Hans: Qt 无法加载平台插件
    causes:
      - text:
          en: "`opencv-python` ships its own Qt plugins, which conflict with PyQt's."
          zh-Hans: '`opencv-python` 自带的 Qt 插件和 PyQt 的冲突了。'
        fix:
          en: Uninstall it and install `opencv-python-headless`.
          zh-Hans: 卸载它，改装 `opencv-python-headless`。
        when: {seen: ['cv2/qt']}
      - text:
          en: A system library that the xcb plugin needs is missing.
          zh-Hans: 缺少 xcb 插件依赖的系统库。
        fix:
          en: >-
            Install `libxcb-cursor0`, `libxcb-xinerama0` and `libxkbcommon-x11-0`;
            `QT_DEBUG_PLUGINS=1` names any other.
          zh-Hans: 安装 `libxcb-cursor0`、`libxcb-xinerama0` 和 `libxkbcommon-x11-0`；设置 `QT_DEBUG_PLUGINS=1` 可以看到还缺什么。
        unless: {os: [windows, macos], seen: ['plugin "?(windows|cocoa)']}
      - text:
          en: >-
            The plugin is not bundled, belongs to another Qt installation, or lies in a path with
            non-ASCII characters.
          zh-Hans: 插件没有打包进来、属于另一套 Qt，或者所在路径含有中文。
        fix:
          en: >-
            Keep one Qt in an ASCII path, and point `QT_QPA_PLATFORM_PLUGIN_PATH` at its `platforms`
            folder; under Wayland, try `QT_QPA_PLATFORM=xcb`.
          zh-Hans: 只保留一套 Qt 并放在纯英文路径，把 `QT_QPA_PLATFORM_PLUGIN_PATH` 指向它的 `platforms` 目录；Wayland 下可以试试 `QT_QPA_PLATFORM=xcb`。
    labels: [native]
    examples:
      match:
        - |
          qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.
          This application failed to start because no Qt platform plugin could be initialized. Reinstalling the application may fix this problem.
          Aborted (core dumped)
      no_match:
        - 'Available platform plugins are: eglfs, linuxfb, minimal, offscreen, xcb.'
      source: "report: https://github.com/TeamTernate/infinite-music-discs/issues/136"

  - id: native.display.no-display
    match:
      - 'no display name and no \$DISPLAY|(could not|couldn''t|cannot|can''t) connect to (display|X server|X11 window server)'
      - '(cannot|can''t|unable to|failed to) open (X |X11 )?display\b ?(:|"|''|$)'
      - 'DISPLAY environment variable is missing|Missing X server or \$DISPLAY|NoSuchDisplayException|No X11 DISPLAY variable was set|Xlib\.error\.Display\w+Error|KeyError: ''DISPLAY'''
      - '^No protocol specified$|Authorization required, but no authorization protocol specified'
      - '(?-i:Failed) to initialize GTK\b|Gtk couldn''t be initialized|X11: Failed to open display|Wayland: Failed to connect to display|neither WAYLAND_DISPLAY nor \w+.* is set'
      - 'java\.awt\.HeadlessException(?:$|:)'
    explains: [native.display.qt-plugin, native.display.opengl]
    title:
      en: There is no display to open a window on
      zh-Hans: 没有可用的图形界面，无法打开窗口
    causes:
      - text:
          en: It runs headless, over SSH or in a container, where `DISPLAY` is not set.
          zh-Hans: 程序运行在没有桌面的服务器、SSH 会话或容器里，没有设置 `DISPLAY`。
        fix:
          en: >-
            Turn off the window or preview option, or run it under `xvfb-run`; for Matplotlib, set
            `MPLBACKEND=Agg`.
          zh-Hans: 关闭显示窗口或预览的选项，或者用 `xvfb-run` 运行；Matplotlib 可以设置 `MPLBACKEND=Agg`。
      - text:
          en: There is an X server, but this user or container may not use it.
          zh-Hans: 有 X server，但当前用户或容器无权连接。
        fix:
          en: >-
            Run without `sudo`, connect with `ssh -X`, or give the container `DISPLAY` and
            `/tmp/.X11-unix`.
          zh-Hans: 不要用 `sudo` 运行；SSH 连接时加 `-X`；容器需要传入 `DISPLAY` 并挂载 `/tmp/.X11-unix`。
    labels: [native]
    examples:
      match:
        - '_tkinter.TclError: no display name and no $DISPLAY environment variable'
        - 'Exception in thread "main" java.awt.HeadlessException:'
      no_match:
        - I can't open display settings from the menu.
      source: "reproduced: Python 3.11 tkinter"

  - id: native.display.opengl
    match:
      - 'driver does not appear to support OpenGL|GLFW ?error:? ?[#(]?6554[23]\b'
      - '(failed to|could not|couldn''t|unable to|cannot) create (an? )?(OpenGL|GL|GLX|EGL|GLFW) (context|window)'
      - 'GLXBadFBConfig|GLX: (Failed to create context|No GLXFBConfigs returned)|Couldn''t find matching GLX visual|Could not initialize GLX'
      - 'libGL error: (failed to load driver|MESA-LOADER: failed to open|unable to load driver)'
      - 'GLSL (ES )?\d\.\d+ is not supported(\.|$)|version ''\d+'' is not supported.*GLSL|Requested OpenGL version \S+ got version|WGL_ARB_create_context\w* is unavailable'
      - '(Could not create|Cannot get) (default|surfaceless|GBM) EGL display: EGL_|Failed to create GBM buffer of size|Error creating WebGL context|GLFW ?Error.*(APIUnavailable|VersionUnavailable)'
    confidence: medium
    title:
      en: OpenGL could not be initialized
      zh-Hans: OpenGL 初始化失败
    causes:
      - text:
          en: The app's WebKitGTK, or a library bundled in its AppImage, does not work with this graphics driver.
          zh-Hans: 应用所用的 WebKitGTK 或 AppImage 自带的库与当前显卡驱动不兼容。
        fix:
          en: Start it with `WEBKIT_DISABLE_DMABUF_RENDERER=1`, or use a native package in place of the AppImage.
          zh-Hans: 启动时设置 `WEBKIT_DISABLE_DMABUF_RENDERER=1`，或者改用系统软件包而不是 AppImage。
        when: {seen: ['EGL display: EGL_|GBM buffer of size']}
      - when: {seen: ['MESA-LOADER: failed to open', 'conda|miniforge|/envs/']}
        text:
          en: Conda's old libstdc++ keeps the Mesa driver from loading.
          zh-Hans: conda 自带的 libstdc++ 太旧，导致 Mesa 驱动加载失败。
        fix:
          en: Run `conda install -c conda-forge libstdcxx-ng`.
          zh-Hans: 执行 `conda install -c conda-forge libstdcxx-ng`。
      - &graphics-driver
        text:
          en: >-
            The graphics driver is missing or outdated, or the GPU is too old for the version that
            the program needs.
          zh-Hans: 显卡驱动没有安装或太旧，或者显卡不支持程序需要的版本。
        fix:
          en: Install the current driver from the GPU's maker, for the integrated GPU too.
          zh-Hans: 从显卡厂商官网安装最新驱动，核显的驱动也要更新。
      - text:
          en: A remote desktop, virtual machine or container gives no access to the GPU.
          zh-Hans: 远程桌面、虚拟机或容器里用不了 GPU。
        fix:
          en: Run it on the local desktop; on Linux, `LIBGL_ALWAYS_SOFTWARE=1` renders on the CPU.
          zh-Hans: 改在本机桌面上运行；Linux 下可以设置 `LIBGL_ALWAYS_SOFTWARE=1` 使用软件渲染。
    ask: [gpu, os]
    labels: [native]
    examples:
      match:
        - |
          GLFW error #65542: WGL: The driver does not appear to support OpenGL
          Uncaught exception: GLFW window could not be created.
      no_match:
        - 'OpenGL version string: 4.6 (Compatibility Profile) Mesa 23.2.1'
      source: "report: https://github.com/NVlabs/instant-ngp/issues/835"

  - id: native.display.vulkan-driver
    match:
      - 'vk(CreateInstance|CreateDevice|EnumeratePhysicalDevices) failed'
      - '(fail|error:|returned).*(VK_ERROR_INCOMPATIBLE_DRIVER|ErrorIncompatibleDriver)'
    title:
      en: No usable Vulkan device was found
      zh-Hans: 没有找到可用的 Vulkan 设备
    causes:
      - *graphics-driver
      - text:
          en: The Vulkan part of the driver is not installed, as is usual on servers and in containers.
          zh-Hans: 没有安装驱动的 Vulkan 组件，服务器和容器里通常都没有。
        fix:
          en: >-
            Check with `vulkaninfo`; install `mesa-vulkan-drivers`, or give an NVIDIA container
            `NVIDIA_DRIVER_CAPABILITIES=all`.
          zh-Hans: 用 `vulkaninfo` 检查；安装 `mesa-vulkan-drivers`，NVIDIA 容器则设置 `NVIDIA_DRIVER_CAPABILITIES=all`。
        unless: {os: [windows, macos]}
    ask: [gpu, os]
    labels: [native]
    examples:
      match:
        - |
          vkCreateInstance failed -9
          invalid gpu device
      no_match:
        - VkResult result = vkCreateInstance(&info, nullptr, &instance);
      source: "report: https://github.com/nihui/realsr-ncnn-vulkan/issues/18"

  - id: native.display.device-lost
    match:
      - 'VK_ERROR_DEVICE_LOST|ErrorDeviceLost|vk(QueueSubmit|WaitForFences) failed -4'
      - 'DXGI_ERROR_DEVICE_(REMOVED|HUNG|RESET)|\b(0x)?887A000[56]\b'
    ignore:
      - '(==|!=|case) ?(VK|DXGI)_ERROR'
    confidence: medium
    title:
      en: The graphics driver reset the GPU
      zh-Hans: 显卡驱动重置了 GPU（设备丢失）
    causes:
      - text:
          en: One piece of GPU work took too long or ran out of video memory.
          zh-Hans: 单次 GPU 任务耗时太长，或者显存不足。
        fix:
          en: Lower the resolution, tile size or graphics settings.
          zh-Hans: 调低分辨率、分块大小或画质设置。
      - text:
          en: The driver has a bug that this renderer triggers, or the GPU is overclocked.
          zh-Hans: 渲染器触发了驱动的 bug，或者显卡超频后不稳定。
        fix:
          en: Update or roll back the driver, return to stock clocks, or choose another graphics backend.
          zh-Hans: 更新或回退驱动，恢复默认频率，或者换一种图形后端。
    ask: [gpu, driver]
    labels: [native]
    examples:
      match:
        - 'Failed to acquire fence: vkQueueSubmit VK_ERROR_DEVICE_LOST'
      no_match:
        - if (res == VK_ERROR_DEVICE_LOST) {
      source: "report: https://github.com/jsoulier/ray_tracing_in_one_weekend/issues/4"

  - id: native.display.wayland
    match:
      - 'Error \d+ \(.*\) dispatching to Wayland display|The Wayland connection (experienced a fatal error|broke\.)|Lost connection to Wayland compositor'
      - '\b(wl|wp|xdg|zwp|zwlr)_\w+[@#]\d+: error \d+: |error in client communication \(pid'
      - 'qt\.qpa\.wayland: (Loading shell integration failed|No shell integration named)'
    explains: [native.abort, native.display.opengl]
    confidence: medium
    title:
      en: The connection to the Wayland compositor failed
      zh-Hans: 与 Wayland 合成器的连接出错
    causes:
      - text:
          en: NVIDIA's driver and the app's toolkit, often WebKitGTK, disagree on how to share frames.
          zh-Hans: NVIDIA 驱动与应用所用的界面库（常见的是 WebKitGTK）在共享画面时不兼容。
        fix:
          en: Start it with `__NV_DISABLE_EXPLICIT_SYNC=1` or `WEBKIT_DISABLE_DMABUF_RENDERER=1`.
          zh-Hans: 启动时设置 `__NV_DISABLE_EXPLICIT_SYNC=1` 或 `WEBKIT_DISABLE_DMABUF_RENDERER=1`。
        when: {seen: ['Error 71 |nvidia|explicit sync|syncobj']}
      - text:
          en: The app, or the toolkit that it bundles, does not work with this compositor.
          zh-Hans: 应用或它自带的界面库与当前的合成器不兼容。
        fix:
          en: Run it through X11 with `GDK_BACKEND=x11` or `QT_QPA_PLATFORM=xcb`, and update both.
          zh-Hans: 设置 `GDK_BACKEND=x11` 或 `QT_QPA_PLATFORM=xcb` 改走 X11，并更新应用和合成器。
    ask: [gpu, distro]
    labels: [native]
    examples:
      match:
        - 'Gdk-Message: 22:41:41.607: Error 71 (Protocol error) dispatching to Wayland display.'
      no_match:
        - Using Wayland display 'wayland-0'
      source: 'report: https://github.com/lwindolf/liferea/issues/1378'

  - id: native.display.toolkit-part
    match:
      - 'ValueError: Namespace \w+ not available|Typelib file for namespace .* not found|introspection typelib not found|Could not find any typelib for '
      - 'Settings schema ''[\w.-]+'' (is not installed|does not contain a key)|No GSettings schemas are installed'
      - '\.qml:\d+(:\d+)?:? module "[\w.]+" (version \S+ )?is not installed|Unknown module\(s\) in QT: '
    explains: [python.import.missing-name, native.abort, native.macos.trap]
    title:
      en: A part of GTK or Qt is not installed
      zh-Hans: 缺少 GTK 或 Qt 的某个组件
    causes:
      - text:
          en: The library's introspection data (typelib) is a separate system package, which pip cannot install.
          zh-Hans: 这个库的 introspection 数据（typelib）是单独的系统软件包，pip 装不了。
        fix:
          en: Install its `gir1.2-*` package in the version asked for (`typelib-1_0-*` on openSUSE), and use the system's Python.
          zh-Hans: 安装所需版本的 `gir1.2-*` 包（openSUSE 上是 `typelib-1_0-*`），并使用系统自带的 Python。
        when: {seen: ['Namespace \w+ not available|typelib']}
      - text:
          en: The settings schema is not installed and compiled, or is from another version.
          zh-Hans: GSettings schema 没有安装并编译，或者来自其他版本。
        fix:
          en: Install the app rather than running it from its source, and run `glib-compile-schemas` on the schema's folder.
          zh-Hans: 先安装应用，不要直接从源码目录运行，再对 schema 所在目录执行 `glib-compile-schemas`。
        when: {seen: ['Settings schema']}
      - text:
          en: Distributions package each Qt and QML module separately.
          zh-Hans: 发行版把每个 Qt、QML 模块都拆成了单独的软件包。
        fix:
          en: Install the one in the message for the Qt version in use, such as `qml6-module-qtquick-controls`.
          zh-Hans: 按所用的 Qt 版本安装报错里的模块，比如 `qml6-module-qtquick-controls`。
        when: {seen: ['\.qml:\d|module\(s\) in QT']}
    ask: [distro]
    labels: [native, install]
    examples:
      match:
        - 'ValueError: Namespace Gtk not available for version 3.0'
      no_match:
        - gi.require_version("Gtk", "3.0")
      source: 'report: https://github.com/BoukeHaarsma23/WattmanGTK/issues/49'

  - id: native.display.mixed-toolkits
    match:
      - 'Cannot mix incompatible Qt library \(|version ''Qt_[56][\w.]*'' not found|GTK\+? [\d/.x]+ symbols detected'
    explains: [native.abort, native.macos.trap]
    title:
      en: Two versions of Qt or GTK were loaded together
      zh-Hans: 同时加载了两个版本的 Qt 或 GTK
    causes:
      - text:
          en: The app or a plugin loads one GTK version and the desktop another; Electron 36 does so on GNOME.
          zh-Hans: 应用或插件加载的 GTK 版本与桌面环境加载的不同，Electron 36 在 GNOME 上就是这样。
        fix:
          en: Update the app; start an Electron app with `--gtk-version=3`.
          zh-Hans: 更新应用；Electron 应用可以加 `--gtk-version=3` 启动。
        when: {seen: ['symbols detected']}
      - text:
          en: A Qt that comes with the app, conda or pip is mixed with the system's libraries or plugins.
          zh-Hans: 应用、conda 或 pip 自带的 Qt 和系统的 Qt 库或插件混在了一起。
        fix:
          en: Try again after `unset LD_LIBRARY_PATH QT_PLUGIN_PATH QT_QPA_PLATFORMTHEME`.
          zh-Hans: 执行 `unset LD_LIBRARY_PATH QT_PLUGIN_PATH QT_QPA_PLATFORMTHEME` 后重试。
        unless: {seen: ['symbols detected']}
      - text:
          en: Qt was updated only in part, or the app or a theme plugin was not rebuilt for it.
          zh-Hans: Qt 只升级了一部分，或者升级后应用、主题插件没有重新编译。
        fix:
          en: Finish the system update, and rebuild what you compiled yourself.
          zh-Hans: 完整升级系统，并重新编译自己编译过的软件包。
        unless: {seen: ['symbols detected']}
    ask: [distro]
    labels: [native]
    examples:
      match:
        - |
          Cannot mix incompatible Qt library (5.15.2) with this library (5.15.3)
          Aborted (core dumped)
      no_match:
        - Using Qt version 5.15.3 in /usr/lib
      source: 'report: https://github.com/sanny32/OpenModSim/issues/33'

  - id: native.display.glib-notice
    match:
      - '\w-(?-i:CRITICAL) (\*\*)?:|\b[a-z]+_\w+: (?-i:assertion) ''.*'' fail'
    role: harmless
    title:
      en: A GTK check failed, and the program carried on
      zh-Hans: GTK 的参数检查未通过，程序继续运行
    examples:
      match:
        - "(guayadeque:229147): Gtk-CRITICAL **: 12:22:07.141: gtk_widget_set_size_request: assertion 'height >= -1' failed"
      no_match:
        - 'Gtk-ERROR **: 18:08:38.482: GTK 2/3 symbols detected'
      source: 'report: https://github.com/thothix/guayadeque/issues/23'

  - id: native.display.keyring
    match:
      - 'org\.freedesktop\.secrets was not provided by any \.service files'
    title:
      en: No keyring is running to store passwords
      zh-Hans: 没有可用来保存密码的密钥环服务
    causes:
      - text:
          en: This desktop has no Secret Service, as is usual with bare window managers, WSL and servers.
          zh-Hans: 当前桌面没有 Secret Service，独立窗口管理器、WSL 和服务器上通常如此。
        fix:
          en: Install `gnome-keyring`, or turn on the Secret Service in KWallet or KeePassXC, and log in again.
          zh-Hans: 安装 `gnome-keyring`，或在 KWallet、KeePassXC 里启用 Secret Service，然后重新登录。
    labels: [system]
    examples:
      match:
        - 'Error: The name org.freedesktop.secrets was not provided by any .service files'
      no_match:
        - It stores tokens through org.freedesktop.secrets.
      source: 'report: https://github.com/shiftkey/desktop/issues/800'

  - id: native.display.mujoco
    match:
      - 'FatalError: gladLoadGL error'
    confidence: medium
    title:
      en: MuJoCo has no OpenGL context to render with
      zh-Hans: MuJoCo 没有可用于渲染的 OpenGL 上下文
    causes:
      - text:
          en: MuJoCo renders through a window by default, and a server or container has no display.
          zh-Hans: MuJoCo 默认通过窗口渲染，而服务器或容器里没有显示器。
        fix:
          en: Set `MUJOCO_GL=egl`, or `osmesa` without a GPU, before importing it.
          zh-Hans: 在导入之前设置 `MUJOCO_GL=egl`，没有 GPU 则用 `osmesa`。
      - text:
          en: '`MjrContext` was created before any OpenGL context was made current.'
          zh-Hans: 创建 `MjrContext` 之前没有激活任何 OpenGL 上下文。
        fix:
          en: Use `mujoco.Renderer`, or call `make_current()` on a `mujoco.GLContext` first.
          zh-Hans: 改用 `mujoco.Renderer`，或先对 `mujoco.GLContext` 调用 `make_current()`。
    labels: [native]
    examples:
      match:
        - 'mujoco.FatalError: gladLoadGL error'
      no_match:
        - 'gladLoadGL();'
      source: 'report: https://github.com/google-deepmind/dm_control/issues/283'
