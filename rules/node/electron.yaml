rules:
  - id: node.electron.sandbox
    match:
      - 'The SUID sandbox helper binary was found, but|No usable sandbox!|Running as root without --no-sandbox'
    explains: [native.macos.trap]
    title:
      en: Chromium's sandbox could not start
      zh-Hans: Chromium 沙箱无法启动
    causes:
      - text:
          en: The app runs as root, which the sandbox does not allow.
          zh-Hans: 应用以 root 身份运行，沙箱不允许这样做。
        fix:
          en: Run it as an ordinary user.
          zh-Hans: 改用普通用户运行。
        when: {seen: [Running as root without]}
      - text:
          en: The system restricts user namespaces (AppArmor does on Ubuntu 24.04), and `chrome-sandbox` lacks its setuid permission.
          zh-Hans: 系统限制了用户命名空间（如 Ubuntu 24.04 的 AppArmor），而 `chrome-sandbox` 又没有 setuid 权限。
        fix:
          en: Install the `.deb` or `.rpm` in place of the AppImage, or give the app an AppArmor profile; `--no-sandbox` works but removes that protection.
          zh-Hans: 改装 `.deb` 或 `.rpm` 而不是 AppImage，或为应用添加 AppArmor 配置；`--no-sandbox` 也能启动，但会失去沙箱保护。
        unless: {seen: [Running as root without]}
    ask: [distro]
    labels: [node]
    examples:
      match:
        - |
          [6001:0804/185924.032232:FATAL:setuid_sandbox_host.cc(157)] The SUID sandbox helper binary was found, but is not configured correctly. Rather than run without sandboxing I'm aborting now. You need to make sure that /tmp/.mount_Zbay-1ACXTVV/chrome-sandbox is owned by root and has mode 4755.
          Trace/breakpoint trap
      no_match:
        - '"start": "electron . --no-sandbox"'
      source: 'report: https://github.com/TryQuiet/zbay/issues/369'

  - id: node.electron.gpu
    match:
      - 'GPU process isn''t usable|GPU process (?:exited unexpectedly: exit_code|launch failed: error_code)'
      - 'The display compositor is frequently crashing'
    explains: [native.macos.trap]
    confidence: medium
    title:
      en: Chromium's GPU process keeps failing
      zh-Hans: Chromium 的 GPU 进程无法运行
    causes:
      - text:
          en: The bundled Electron is too old for this system, or its sandbox blocks the GPU process.
          zh-Hans: 自带的 Electron 太旧，与当前系统不兼容，或沙箱拦住了 GPU 进程。
        fix:
          en: Update the app, and run it from a local disk; `--in-process-gpu` is a workaround.
          zh-Hans: 更新应用并放在本地磁盘上运行；临时可加 `--in-process-gpu`。
      - text:
          en: Hardware acceleration fails with this graphics driver or virtual machine.
          zh-Hans: 当前显卡驱动或虚拟机下硬件加速不可用。
        fix:
          en: Start with `--disable-gpu`, and update the driver.
          zh-Hans: 加 `--disable-gpu` 启动，并更新驱动。
    ask: [os, gpu]
    labels: [node]
    examples:
      match:
        - |
          [196808:0405/161043.775619:FATAL:gpu_data_manager_impl_private.cc(415)] GPU process isn't usable. Goodbye.
          追踪与中断点陷阱 (核心已转储)
      no_match:
        - 'libva error: vaGetDriverNameByIndex() failed with unknown libva error, driver_name = (null)'
      source: 'report: https://github.com/electerm/electerm/issues/2430'

  - id: node.electron.renderer
    match:
      - 'Render(?:er)? process (?:crashed|(?:gone|oom|killed)(?:$|:| [-({]|,? (?:reason|and exited)))|render-process-gone.*reason\W+(?:crashed|oom|launch-failed)|window (?:terminated unexpectedly|has crashed) \(reason'
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: The window's renderer process died
      zh-Hans: 窗口的渲染进程崩溃了
    causes:
      - when: {seen: ['\boom\b|out of memory|-536870904']}
        text:
          en: The page ran out of memory, through a large file or a leak.
          zh-Hans: 页面内存耗尽，可能是文件太大或内存泄漏。
        fix:
          en: Try a smaller file, and watch whether memory use keeps growing.
          zh-Hans: 换小一点的文件试试，并观察内存是否持续上涨。
      - text:
          en: A native module, an extension or the graphics driver crashed it.
          zh-Hans: 原生模块、扩展或显卡驱动导致了崩溃。
        fix:
          en: Update the app, and start it with `--disable-gpu` and without extensions.
          zh-Hans: 更新应用，禁用扩展并加 `--disable-gpu` 启动。
    labels: [node]
    examples:
      match:
        - 'Renderer process oom - see https://www.electronjs.org/docs/tutorial/application-debugging for potential debugging information.'
      no_match:
        - 'mainWindow.webContents.on("render-process-gone", (event, details) => {'
      source: 'report: https://github.com/electron/electron/issues/45201'

  - id: node.electron.destroyed
    match:
      - 'Error: (?:Object has been destroyed|Render frame was disposed before|Tray is destroyed)'
    catch_all: true
    confidence: medium
    title:
      en: The app used a window that was already closed
      zh-Hans: 应用访问了已经关闭的窗口
    causes:
      - text:
          en: A timer or event handler still refers to the window, often while the app quits or is started a second time.
          zh-Hans: 窗口关闭后，定时器或事件回调还在使用它，常见于退出或重复启动应用时。
        fix:
          en: Quit the app fully and update it; in the code, check `isDestroyed()` and remove listeners on `closed`.
          zh-Hans: 彻底退出应用并更新；代码里先判断 `isDestroyed()`，并在 `closed` 时移除监听。
    labels: [node]
    examples:
      match:
        - |
          A JavaScript error occurred in the main process
          Uncaught Exception:
          TypeError: Object has been destroyed
      no_match:
        - 'if (win.isDestroyed()) return;'
      source: 'report: https://github.com/electron/electron/issues/39326'

  - id: node.electron.main-process
    match:
      - 'A JavaScript error occurr?ed in the main process'
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: The app's main process threw an error
      zh-Hans: 应用的主进程抛出了异常
    note:
      en: The cause is in the dialog's text after "Uncaught Exception".
      zh-Hans: 真正的原因在对话框里 “Uncaught Exception” 的后面。
    causes:
      - text:
          en: A settings file is damaged, or left from another version.
          zh-Hans: 配置文件已损坏，或者是其他版本留下的。
        fix:
          en: Rename the app's data folder, and start it again.
          zh-Hans: 把应用的数据目录改个名字，再重新启动。
      - text:
          en: The installation or update is incomplete, or this release has a bug.
          zh-Hans: 安装或更新不完整，或者这个版本有 bug。
        fix:
          en: Install the latest release again.
          zh-Hans: 重新安装最新版本。
    ask: [log]
    labels: [node]
    examples:
      match:
        - A JavaScript error occurred in the main process
      no_match:
        - The tray icon is created in the main process.
      source: 'report: https://github.com/electron/electron/issues/39326'

  - id: node.editor.command-not-found
    match:
      - '(?-i:command) ''[\w-]+\.[\w.-]+'' not found'
    ignore:
      - 'not found, (?:but can be|did you mean)'
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: The editor does not know this command
      zh-Hans: 编辑器不认识这条命令
    causes:
      - when: {seen: ['extension|扩展|插件|resulted in an error']}
        unless: {seen: ['keybindings?\b']}
        text:
          en: The extension that provides it did not activate, usually because it failed while loading.
          zh-Hans: 提供这条命令的扩展没有激活，通常是加载时出错了。
        fix:
          en: Reload the window, and post the first error under Output > Extension Host.
          zh-Hans: 重新加载窗口，并贴出“输出 > 扩展宿主”里的第一条错误。
    examples:
      match:
        - "Command 'YAML+JSON: Preview as JSON' resulted in an error (command 'extension.previewAsJson' not found)"
      no_match:
        - "Command 'python3.9' not found, did you mean:"
      source: 'report: https://github.com/microsoft/vscode/issues/150932'
