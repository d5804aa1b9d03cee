rules:
  - id: python.qt.deleted-object
    match:
      - 'wrapped C/C\+\+ object (?:of type \w+ )?has been deleted|Internal C\+\+ object \(.*\) already deleted|underlying C/C\+\+ object has been deleted'
    confidence: medium
    catch_all: true
    title:
      en: A Qt object was used after it was deleted
      zh-Hans: Qt 对象被销毁后仍在使用
    causes:
      - text:
          en: A signal, timer or thread still refers to a widget whose window was closed or rebuilt.
          zh-Hans: 窗口已关闭或重建，但信号、定时器或线程还在引用它的控件。
        fix:
          en: Update the program and its plugins. In code, disconnect signals and stop timers on close.
          zh-Hans: 更新程序及其插件。在代码里，关闭窗口时要断开信号并停止定时器。
      - text:
          en: The object or its parent was garbage-collected, because nothing kept a reference.
          zh-Hans: 没有保留引用，对象或它的父对象被垃圾回收了。
        fix:
          en: Give it a parent, or keep it in an attribute.
          zh-Hans: 给它指定父对象，或保存为成员变量。
    labels: [python]
    examples:
      match:
        - 'RuntimeError: wrapped C/C++ object of type QObject has been deleted'
        - 'RuntimeError: Internal C++ object (PySide6.QtWidgets.QLabel) already deleted.'
      no_match:
        - 'The wrapped object has been deleted from the list.'
      source: 'reproduced: PyQt5 5.15.12'

  - id: python.qt.order
    match:
      - 'QThread: Destroyed while thread (?:''.*'' )?is still running'
      - 'Q\w+: Must construct a Q(?:Gui)?Application before'
    explains: [native.abort]
    title:
      en: A Qt object was created too early or destroyed too soon
      zh-Hans: Qt 对象创建或销毁的顺序不对
    causes:
      - text:
          en: A `QThread` lost its last reference, or the program quit, while the thread ran.
          zh-Hans: 线程还在运行，`QThread` 就失去了引用，或者程序已经退出。
        fix:
          en: Keep the thread in an attribute, and call `quit()` and `wait()` before closing.
          zh-Hans: 把线程保存为成员变量，关闭前调用 `quit()` 和 `wait()`。
        when: {seen: ['QThread: Destroyed']}
      - text:
          en: An earlier error ended the program before it could stop its threads.
          zh-Hans: 更早的错误让程序提前退出，没来得及停止线程。
        fix:
          en: Look for an error above this line.
          zh-Hans: 查看这一行之前有没有别的报错。
        when: {seen: ['QThread: Destroyed']}
      - text:
          en: A widget is created before the `QApplication`, as during an import.
          zh-Hans: 在 `QApplication` 之前就创建了控件，比如在 import 的时候。
        fix:
          en: Create the application first.
          zh-Hans: 先创建 `QApplication`。
        when: {seen: [Must construct a]}
      - text:
          en: Two copies of Qt are loaded, such as PyQt with PySide, or debug with release libraries.
          zh-Hans: 同时加载了两份 Qt，例如 PyQt 和 PySide 混用，或 debug 与 release 库混用。
        fix:
          en: Keep one of them.
          zh-Hans: 只保留其中一份。
        when: {seen: [Must construct a]}
    labels: [python]
    examples:
      match:
        - 'QWidget: Must construct a QApplication before a QWidget'
        - 'QThread: Destroyed while thread is still running'
      no_match:
        - 'The QThread is still running after I press stop.'
      source: 'reproduced: PyQt5 5.15.12'

  - id: python.qt.binding
    match:
      - 'type object ''(?-i:(?:PySide\d\.\w+\.)?Q(?:t|[A-Z][a-z]\w+))'' has no attribute ''\w+'''
      - 'cannot import name ''\w+'' from ''(?:PyQt|PySide)\d|No module named ''(?:PyQt\d\.)?sip'''
      - 'No Qt bindings could be found|Failed to import any (?:of the following )?Qt binding'
    confidence: medium
    title:
      en: The installed Qt binding is not the one that the code needs
      zh-Hans: 安装的 Qt 绑定与代码需要的不一致
    causes:
      - text:
          en: No Qt binding can be imported here.
          zh-Hans: 当前环境里没有可以导入的 Qt 绑定。
        fix:
          en: Install the one that the project names, such as `PyQt6` or `PySide6`.
          zh-Hans: 安装项目指定的那个，例如 `PyQt6` 或 `PySide6`。
        when: {seen: ['No Qt bindings|Failed to import any']}
      - text:
          en: The code is for another Qt version. PyQt6 needs full enum names, such as `Qt.AlignmentFlag.AlignCenter`, and moved some classes.
          zh-Hans: 代码是为另一个 Qt 版本写的。PyQt6 要求写完整的枚举名，如 `Qt.AlignmentFlag.AlignCenter`，部分类也换了位置。
        fix:
          en: Update the program or plugin, or install the binding and version that it names.
          zh-Hans: 更新程序或插件，或安装它指定的绑定和版本。
        unless: {seen: ['No Qt bindings|Failed to import any']}
      - text:
          en: Several bindings, or pip, conda and system copies of one, are mixed.
          zh-Hans: 混装了多种绑定，或者混用了 pip、conda 和系统自带的版本。
        fix:
          en: Install just one in a fresh virtual environment.
          zh-Hans: 新建虚拟环境，只安装一种。
    labels: [python]
    examples:
      match:
        - 'AttributeError: type object ''Qt'' has no attribute ''AlignCenter'''
        - 'qtpy.QtBindingsNotFoundError: No Qt bindings could be found'
      no_match:
        - 'AttributeError: type object ''Queue'' has no attribute ''Empty'''
      source: 'reproduced: PyQt6 6.12.2'

  - id: python.pyinstaller.unpack
    match:
      - 'Could not load PyInstaller''s embedded PKG archive|Cannot open PyInstaller archive from executable|Cannot open self .* or archive '
      - '\[(?:PYI-)?\d+(?::ERROR)?\] (?:INTERNAL ERROR: cannot|Could not) create temporary directory!|\[PYI-\d+:ERROR\] Failed to extract \S|Failed to extract \S+ (?:decompression resulted in|failed to (?:open target file|write data chunk))'
    title:
      en: The packaged program could not unpack itself
      zh-Hans: 打包的程序无法解压自身
    causes:
      - text:
          en: The temporary folder is full or not writable.
          zh-Hans: 临时目录已满或不可写。
        fix:
          en: Free some space, or point `TMPDIR` (`TEMP` on Windows) at another folder.
          zh-Hans: 清理空间，或把 `TMPDIR`（Windows 上是 `TEMP`）指向别的目录。
        unless: {seen: ['PKG archive|PyInstaller archive|Cannot open self']}
      - text:
          en: The executable is incomplete, or was changed by `strip` or an antivirus.
          zh-Hans: 可执行文件不完整，或被 `strip`、杀毒软件改动过。
        fix:
          en: Download it again, and check the antivirus's history.
          zh-Hans: 重新下载，并查看杀毒软件的拦截记录。
    labels: [python]
    examples:
      match:
        - '[PYI-21346:ERROR] Could not load PyInstaller''s embedded PKG archive from the executable (./app)'
      no_match:
        - 'Failed to extract the title from the page'
      source: 'reproduced: PyInstaller 6.22.3'

  - id: python.no-source
    match:
      - 'OSError: (?:could not get source code|source code not available)|TorchScript requires source access'
      - 'cannot cache function .*: no locator available for file'
    title:
      en: A library needs the `.py` source of a function
      zh-Hans: 某个库需要读取函数的 `.py` 源码
    causes:
      - text:
          en: Numba found no writable folder for its cache.
          zh-Hans: Numba 找不到可写的缓存目录。
        fix:
          en: Set `NUMBA_CACHE_DIR` to a writable folder.
          zh-Hans: 把 `NUMBA_CACHE_DIR` 设为可写的目录。
        when: {seen: [no locator available]}
      - text:
          en: The program was packaged, as by PyInstaller or Nuitka, with bytecode only.
          zh-Hans: 程序经 PyInstaller、Nuitka 等打包后只剩字节码。
        fix:
          en: Bundle that package's source files too, such as with PyInstaller's `--collect-all`.
          zh-Hans: 把该包的源码一起打包，例如使用 PyInstaller 的 `--collect-all`。
      - text:
          en: The function was defined at the prompt or through `exec`.
          zh-Hans: 函数是在交互式命令行里或通过 `exec` 定义的。
        fix:
          en: Put it in a file and run that.
          zh-Hans: 把它写进文件再运行。
    labels: [python]
    examples:
      match:
        - 'OSError: could not get source code'
      no_match:
        - 'I could not get source code for the demo.'
      source: 'reproduced: Python 3.11.7'

  - id: python.terminal
    match:
      - '_?curses\.error: (?:\w+\(\) returned (?:ERR|NULL)|setupterm)'
      - 'termios\.error: \(25,|\[Errno 25\] Inappropriate ioctl for device|NoConsoleScreenBufferError|input\(\): lost sys\.stdin'
    confidence: medium
    title:
      en: The program cannot use this terminal
      zh-Hans: 程序无法使用当前终端
    causes:
      - text:
          en: The window is too small for what the program draws.
          zh-Hans: 窗口太小，放不下程序要绘制的内容。
        fix:
          en: Enlarge it, or use a smaller font.
          zh-Hans: 把窗口调大，或缩小字体。
        when: {seen: ['(?:add\w+|mvwin|newwin|derwin|subwin|wmove|wresize|curses function)(?:\(\))? returned']}
      - text:
          en: 'It runs without a real terminal: in an IDE, a pipe, a service, a windowed build or Docker without `-it`.'
          zh-Hans: 程序没有运行在真正的终端里，比如在 IDE、管道、服务、无控制台的打包程序或没加 `-it` 的 Docker 里。
        fix:
          en: Run it directly in a terminal.
          zh-Hans: 直接在终端里运行。
      - text:
          en: '`TERM` names a terminal that this system does not know, or that lacks a feature.'
          zh-Hans: '`TERM` 指定的终端类型系统不认识，或缺少某项功能。'
        fix:
          en: Try `TERM=xterm-256color`.
          zh-Hans: 试试 `TERM=xterm-256color`。
        when: {seen: ['setupterm|(?:curs_set|init_pair|init_color|use_default_colors)\(\) returned']}
    labels: [python]
    examples:
      match:
        - '_curses.error: setupterm: could not find terminal'
        - '_curses.error: addwstr() returned ERR'
      no_match:
        - 'except curses.error:'
      source: 'reproduced: Python 3.11.7'

  - id: python.raspberry-pi
    match:
      - 'Cannot determine SOC peripheral base address|This module can only be run on a Raspberry Pi|Mmap of GPIO registers failed|No access to /dev/mem\. Try running as root|RuntimeError: (?:Failed to add edge detection|Not running on a RPi)|Unable to load any default pin factory'
    title:
      en: The GPIO library cannot reach the pins
      zh-Hans: GPIO 库无法访问引脚
    causes:
      - text:
          en: RPi.GPIO is too old for this board or kernel. It does not support the Pi 5, nor edge detection on Linux 6.6 and later.
          zh-Hans: RPi.GPIO 不支持这块板子或内核。它不支持树莓派 5，在 Linux 6.6 及以后也无法做边沿检测。
        fix:
          en: Upgrade it, or replace it with `rpi-lgpio`.
          zh-Hans: 升级它，或换成 `rpi-lgpio`。
      - text:
          en: The user or container has no access to the GPIO devices, or this is not a Raspberry Pi.
          zh-Hans: 当前用户或容器无权访问 GPIO 设备，或者这不是树莓派。
        fix:
          en: Join the `gpio` group; in Docker, pass the device with `--device`.
          zh-Hans: 把用户加入 `gpio` 组；在 Docker 里用 `--device` 传入设备。
    labels: [python]
    examples:
      match:
        - 'RuntimeError: Cannot determine SOC peripheral base address'
      no_match:
        - 'Can this module be run on a Raspberry Pi?'
      source: 'report: https://github.com/RAKWireless/rakpios/issues/8'

  - id: python.pyinstaller.script
    match:
      - '(?-i:Failed) to execute script \S'
    unless: {seen: ['\.(sql|js|lua|groovy|sh|ps1)\b']}
    role: wrapper
    confidence: medium
    title:
      en: The packaged Python program stopped with an exception
      zh-Hans: 打包后的 Python 程序因异常退出
    causes:
      - text:
          en: A module or data file was left out of the package, or a file that it reads is missing or damaged.
          zh-Hans: 打包时漏掉了某个模块或数据文件，或者程序要读的文件缺失、损坏。
        fix:
          en: Start it from a terminal to see the traceback. When packaging, use `--hidden-import` or `--add-data`.
          zh-Hans: 从命令行启动，查看完整报错；打包时使用 `--hidden-import` 或 `--add-data`。
    ask: [log]
    labels: [python]
    examples:
      match:
        - 'Failed to execute script file_name'
      no_match:
        - 'Failed to execute script schema.sql'
      source: 'report: https://github.com/pyinstaller/pyinstaller/issues/5832'
