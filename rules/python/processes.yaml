rules:
  - id: python.process.main-guard
    match:
      - 'An attempt has been made to start a new process before'
      - 'current process has finished its bootstrapping phase'
    explains: [python.process.broken-pipe, python.process.worker-died, python.runtime]
    title:
      en: The script starts processes while it is being imported
      zh-Hans: 脚本在被导入时就启动了子进程
    causes:
      - text:
          en: Windows and macOS start workers with spawn, which imports the script again, and it has no main guard.
          zh-Hans: Windows 和 macOS 用 spawn 方式启动子进程，会重新导入脚本，而脚本没有 main 保护。
        fix:
          en: Move the top-level code under `if __name__ == "__main__":`, or set `num_workers=0`.
          zh-Hans: 把顶层代码放到 `if __name__ == "__main__":` 下面，或设置 `num_workers=0`。
    labels: [python]
    examples:
      match:
        - |
          RuntimeError:
                  An attempt has been made to start a new process before the
                  current process has finished its bootstrapping phase.
      no_match:
        - multiprocessing.freeze_support()
      source: 'reproduced: Python 3.11.7'

  - id: python.pickle.unpicklable
    match:
      - '(?:Can''?t|cannot) pickle (?:local object|<|''?[\w.]+''? object)'
      - "Can't get local object"
    explains: [python.pickle.truncated, python.process.broken-pipe]
    confidence: medium
    catch_all: true
    title:
      en: An object cannot be pickled
      zh-Hans: 对象无法被 pickle 序列化
    causes:
      - text:
          en: Workers started with spawn, as on Windows and macOS, must be sent pickled objects, and a lambda, lock or open file cannot be.
          zh-Hans: Windows 和 macOS 用 spawn 启动子进程，传给它的对象必须能序列化，而 lambda、锁、已打开的文件都不行。
        fix:
          en: Turn multiprocessing off (`num_workers=0`), or run on Linux.
          zh-Hans: 关闭多进程（`num_workers=0`），或改在 Linux 上运行。
        when: {seen: ['popen_spawn_\w+\.py']}
      - text:
          en: The object being saved or copied holds such a member.
          zh-Hans: 要保存或复制的对象里含有无法序列化的成员。
        fix:
          en: Define functions at module level, and create locks and handles inside the worker.
          zh-Hans: 把函数定义在模块顶层，锁和句柄放到子进程里再创建。
    labels: [python]
    examples:
      match:
        - 'AttributeError: Can''t pickle local object ''main.<locals>.<lambda>'''
      no_match:
        - 'EOFError: Ran out of input'
      source: 'reproduced: Python 3.11.7'

  - id: python.pickle.truncated
    match:
      - 'EOFError: Ran out of input'
      - 'pickle data was truncated'
    confidence: medium
    title:
      en: Pickled data is empty or cut short
      zh-Hans: pickle 数据为空或不完整
    causes:
      - text:
          en: The parent process failed while it was starting this worker.
          zh-Hans: 主进程在启动子进程时出错了。
        fix:
          en: Read the parent's error, or turn multiprocessing off (`num_workers=0`).
          zh-Hans: 查看主进程的报错，或关闭多进程（`num_workers=0`）。
        when: {seen: [spawn_main]}
      - text:
          en: The file is empty or corrupt, as after an interrupted download or write.
          zh-Hans: 文件为空或已损坏，比如下载、写入中途被打断。
        fix:
          en: Check its size, move it aside, and download or generate it again.
          zh-Hans: 检查文件大小，把它移走后重新下载或生成。
    labels: [python]
    examples:
      match:
        - 'EOFError: Ran out of input'
      no_match:
        - 'EOFError: EOF when reading a line'
      source: 'reproduced: Python 3.11.7'

  - id: python.pickle.missing-class
    match:
      - 'Can''?t get attribute ''?(?P<name>\w+)''? on <module'
    confidence: medium
    title:
      en: A pickle refers to `{name}`, which this code lacks
      zh-Hans: pickle 引用的 `{name}` 在当前代码里不存在
    causes:
      - text:
          en: 'The weights use a layer that this copy of YOLO lacks: they are from a newer release or a modified fork.'
          zh-Hans: 权重里用到了当前 YOLO 代码没有的层：它来自更新的版本或改过的分支。
        fix:
          en: Upgrade `ultralytics`, or use the repository and release that trained them.
          zh-Hans: 升级 `ultralytics`，或使用训练该权重的仓库和版本。
        when: {seen: ['on <module ''(ultralytics\.|models\.(common|yolo))']}
      - text:
          en: The file was saved with another version of the project or library.
          zh-Hans: 文件是用其他版本的项目或库保存的。
        fix:
          en: Load it with the version that saved it, or get a file made for this version.
          zh-Hans: 用保存时的版本加载，或换用与当前版本配套的文件。
      - text:
          en: '`{name}` was defined in a script or notebook that the loader or worker does not import.'
          zh-Hans: '`{name}` 定义在脚本或 notebook 里，加载方或子进程导入不到。'
        fix:
          en: Put it in a module, and import it before loading.
          zh-Hans: 把它放进单独的模块，并在加载前导入。
    labels: [python]
    examples:
      match:
        - 'AttributeError: Can''t get attribute ''Net'' on <module ''__main__'' from ''/home/user/app/main.py''>'
      no_match:
        - 'AttributeError: ''Config'' object has no attribute ''hidden_size'''
      source: 'reproduced: Python 3.11.7'

  - id: python.process.worker-died
    match:
      - '\b(?:BrokenProcessPool|TerminatedWorkerError): ?\S'
      - 'process in the process pool was terminated abruptly'
    role: symptom
    confidence: medium
    title:
      en: A worker process died
      zh-Hans: 子进程意外退出
    causes:
      - text:
          en: The system ran out of memory and killed it.
          zh-Hans: 内存不足，子进程被系统杀掉了。
        fix:
          en: Use fewer workers or a smaller input.
          zh-Hans: 减少进程数或减小输入。
      - text:
          en: It crashed in native code or while starting.
          zh-Hans: 子进程在原生代码里或启动时崩溃了。
        fix:
          en: Run without multiprocessing to see the real error.
          zh-Hans: 关闭多进程再运行，就能看到真正的报错。
    ask: [memory]
    labels: [python]
    examples:
      match:
        - 'concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly while the future was running or pending.'
      no_match:
        - 'except BrokenProcessPool:'
      source: 'reproduced: Python 3.11.7'

  - id: python.process.broken-pipe
    match:
      - '\bBrokenPipeError: ?\S|\[Errno 32\] Broken pipe'
      - '^EOFError$'
    role: symptom
    confidence: medium
    catch_all: true
    title:
      en: The other end of a pipe closed early
      zh-Hans: 管道的另一端提前关闭了
    causes:
      - text:
          en: A worker or child program, such as ffmpeg, failed or ran out of memory first.
          zh-Hans: 子进程或 ffmpeg 等外部程序先出错退出了，或者内存不足。
        fix:
          en: Look for its error above, or turn multiprocessing off (`num_workers=0`).
          zh-Hans: 查看前面它的报错，或关闭多进程（`num_workers=0`）。
      - text:
          en: A network peer, or the command that reads the output, disconnected.
          zh-Hans: 网络连接的对端或读取输出的命令先断开了。
        fix:
          en: Check that side's log and try again.
          zh-Hans: 查看对端的日志后重试。
    ask: [log]
    labels: [python]
    examples:
      match:
        - 'BrokenPipeError: [Errno 32] Broken pipe'
      no_match:
        - 'except BrokenPipeError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.process.command-failed
    match:
      - 'returned non-zero exit status -?\d+'
    role: wrapper
    confidence: medium
    catch_all: true
    title:
      en: A command that the program ran has failed
      zh-Hans: 程序调用的外部命令执行失败
    causes:
      - text:
          en: The real error is in that command's own output.
          zh-Hans: 真正的报错在这条命令自己的输出里。
        fix:
          en: Look above the traceback, or run the quoted command by hand.
          zh-Hans: 查看 traceback 上方的输出，或手动执行报错里的命令。
      - text:
          en: The tool is missing or is another version, or a path given to it is wrong or has spaces.
          zh-Hans: 这个工具没装或版本不对，或者传给它的路径有误、含有空格。
        fix:
          en: Check its version and the paths in the command.
          zh-Hans: 检查工具的版本和命令里的路径。
    ask: [log]
    labels: [python]
    examples:
      match:
        - 'subprocess.CalledProcessError: Command ''[''false'']'' returned non-zero exit status 1.'
      no_match:
        - 'except subprocess.CalledProcessError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.timeout
    match:
      - '(?:^|\.|: )(?-i:TimeoutError)(?:$|: \S)'
      - '\bTimeoutExpired: Command'
    when: {seen: [\.py\b|asyncio\.|concurrent\.futures]}
    role: broad
    confidence: medium
    title:
      en: An operation took longer than its time limit
      zh-Hans: 操作超时
    causes:
      - text:
          en: A server, device or child process is slow, unreachable or stuck.
          zh-Hans: 服务器、设备或子进程太慢、连不上或卡住了。
        fix:
          en: Check the network, the proxy and that side's log.
          zh-Hans: 检查网络、代理和对端的日志。
      - text:
          en: The timeout is too short for this input or machine.
          zh-Hans: 对当前的输入或机器来说，超时时间设得太短。
        fix:
          en: Raise it, or try a smaller input.
          zh-Hans: 调大超时时间，或减小输入。
    labels: [python]
    examples:
      match:
        - |
          File "/usr/lib/python3.11/asyncio/tasks.py", line 502, in wait_for
              raise exceptions.TimeoutError() from exc
          TimeoutError
      no_match:
        - 'except TimeoutError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.asyncio.loop-running
    match:
      - 'cannot be called from a running event loop'
      - 'This event loop is already running|Cannot run the event loop while another loop is running'
    title:
      en: An event loop is already running
      zh-Hans: 已经有事件循环在运行
    causes:
      - text:
          en: Blocking asyncio code was called from Jupyter or an async framework, which runs its own loop.
          zh-Hans: 在 Jupyter 或异步框架里调用了阻塞式的 asyncio 代码，而它们自己已有事件循环。
        fix:
          en: Use `await` on the async form of the call, or run it as a plain script.
          zh-Hans: 改用 `await` 调用异步版本，或作为普通脚本运行。
    labels: [python]
    examples:
      match:
        - 'RuntimeError: asyncio.run() cannot be called from a running event loop'
      no_match:
        - 'RuntimeError: Event loop is closed'
      source: 'reproduced: Python 3.11.7'

  - id: python.asyncio.no-loop
    match:
      - 'There is no current event loop in thread'
      - 'RuntimeError: (?:no running event loop|Event loop is closed)'
      - '(?:attached|bound) to a different (?:event )?loop'
    confidence: medium
    catch_all: true
    title:
      en: The code has no usable event loop
      zh-Hans: 没有可用的事件循环
    causes:
      - text:
          en: The code expects `get_event_loop()` to create a loop, which other threads and Python 3.14 do not do.
          zh-Hans: 代码指望 `get_event_loop()` 自动创建循环，但子线程和 Python 3.14 都不会这样做。
        fix:
          en: Upgrade the package, or call `asyncio.set_event_loop(asyncio.new_event_loop())` first.
          zh-Hans: 升级对应的包，或先调用 `asyncio.set_event_loop(asyncio.new_event_loop())`。
        when: {seen: [no current event loop]}
      - text:
          en: A client or task was created outside its loop, or used after the loop closed.
          zh-Hans: 客户端或任务是在事件循环之外创建的，或者循环关闭后还在使用。
        fix:
          en: Create, use and close it inside one `asyncio.run()`.
          zh-Hans: 在同一次 `asyncio.run()` 里完成创建、使用和关闭。
    labels: [python]
    examples:
      match:
        - 'RuntimeError: There is no current event loop in thread ''Thread-1 (get_event_loop)''.'
        - 'RuntimeError: Event loop is closed'
      no_match:
        - 'RuntimeError: asyncio.run() cannot be called from a running event loop'
      source: 'reproduced: Python 3.11.7'

  - id: python.main-thread
    match:
      - 'signal only works in main thread|main thread is not in main loop|Tcl_AsyncDelete: async handler deleted by the wrong thread|NSWindow (?:drag regions )?should only be \w+ on the main thread'
    title:
      en: Code that needs the main thread ran on another
      zh-Hans: 必须在主线程运行的代码跑在了其他线程上
    causes:
      - text:
          en: Matplotlib opened a window from a worker thread.
          zh-Hans: Matplotlib 在工作线程里创建了窗口。
        fix:
          en: Set `MPLBACKEND=Agg`.
          zh-Hans: 设置环境变量 `MPLBACKEND=Agg`。
        when: {seen: ['matplotlib|pyplot|tkinter']}
      - text:
          en: A web framework or worker thread called something that installs signal handlers or opens a window.
          zh-Hans: Web 框架或工作线程调用了需要注册信号或创建窗口的代码。
        fix:
          en: Do that once on the main thread, or in a process of its own.
          zh-Hans: 把这一步放到主线程里，或单独开一个进程。
    labels: [python]
    examples:
      match:
        - 'ValueError: signal only works in main thread of the main interpreter'
      no_match:
        - 'Running on the main thread'
      source: 'reproduced: Python 3.11.7'

  - id: python.ray.worker-died
    match:
      - 'The (?:actor|worker) died unexpectedly (?:before finishing|while executing) this task|killed due to the node running low on memory'
    role: symptom
    confidence: medium
    title:
      en: A Ray worker died
      zh-Hans: Ray 的工作进程意外退出
    causes:
      - text:
          en: The node ran out of memory (RAM), and the worker was killed.
          zh-Hans: 节点内存不足，工作进程被杀掉了。
        fix:
          en: Run fewer workers at once, or give the machine or container more memory.
          zh-Hans: 减少同时运行的 worker 数量，或给机器、容器更多内存。
      - text:
          en: It crashed in native code.
          zh-Hans: 它在原生代码里崩溃了。
        fix:
          en: Read that worker's log in `/tmp/ray/session_latest/logs`.
          zh-Hans: 到 `/tmp/ray/session_latest/logs` 查看该 worker 的日志。
    ask: [memory]
    labels: [python]
    examples:
      match:
        - 'ray.exceptions.RayActorError: The actor died unexpectedly before finishing this task.'
      no_match:
        - 'Started a local Ray instance.'
      source: 'upstream: Ray 2.61.0 ray/exceptions.py'

  - id: python.launcher
    match:
      - 'Fatal error in (?:the )?launcher: Unable to create process|^No Python at [''\"]|Python was not found; run without arguments'
    title:
      en: The command points at a Python that is not there
      zh-Hans: 命令指向的 Python 不存在
    causes:
      - text:
          en: Python is not installed or not on `PATH`, so the Microsoft Store's shortcut answered.
          zh-Hans: 没有安装 Python，或者它不在 `PATH` 里，响应的是 Microsoft Store 的快捷方式。
        fix:
          en: Install Python with "Add to PATH" ticked, and open a new terminal.
          zh-Hans: 安装 Python 时勾选“Add to PATH”，然后重新打开终端。
        when: {seen: ['Python was not found']}
      - text:
          en: The environment was moved or copied, or its Python was removed; its launchers keep the old path.
          zh-Hans: 虚拟环境被移动或复制过，或者它的 Python 已被卸载，而启动器里还是旧路径。
        fix:
          en: Create the environment again, or run the tool as `python -m <name>`.
          zh-Hans: 重新创建虚拟环境，或改用 `python -m <名称>` 运行。
        when: {seen: ['Unable to create process|No Python at']}
    labels: [python, install]
    examples:
      match:
        - 'Fatal error in launcher: Unable to create process using ''"c:\python37\python.exe"  "C:\Python37\Scripts\pipenv.exe" install requests'''
      no_match:
        - 'Python Launcher for Windows'
      source: 'report: https://github.com/pypa/pipenv/issues/3570'

  - id: python.external-tool
    match:
      - 'TesseractNotFoundError|Is poppler installed and in PATH|ExecutableNotFound: failed to execute|PortAudio library not found|Could not find an available JavaScript runtime|failed to find libmagic|pg_config executable not found|(?:mysql|mariadb)_config:? not found|espeak not installed on your system'
      - 'ImportError: Bad git executable|because (?:latex|dvipng) could not be found|NoBackendError: No backend available|No pandoc was found|Unable to find zbar shared library|No wkhtmltopdf executable found|no library called "cairo[\w-]*" was found|MagickWand shared library not found'
    explains: [python.program-not-found, python.file-not-found]
    title:
      en: A program that the Python package wraps is not installed
      zh-Hans: Python 包所依赖的外部程序没有安装
    causes:
      - when: {seen: ['pg_config']}
        text:
          en: psycopg2 is being built from source, and PostgreSQL's development files are missing.
          zh-Hans: 正在从源码编译 psycopg2，而系统缺少 PostgreSQL 的开发文件。
        fix:
          en: Install `libpq-dev`, or use `psycopg2-binary`.
          zh-Hans: 安装 `libpq-dev`，或改用 `psycopg2-binary`。
      - text:
          en: pip installs only the wrapper, not the program or library that the message names.
          zh-Hans: pip 只安装了 Python 封装，不包含报错里提到的程序或库。
        fix:
          en: Install it with the system's package manager or conda, put it on `PATH`, and open a new terminal.
          zh-Hans: 用系统的包管理器或 conda 安装它，加入 `PATH`，然后重新打开终端。
    labels: [python, install]
    examples:
      match:
        - 'pytesseract.pytesseract.TesseractNotFoundError: tesseract is not installed or it''s not in your PATH. See README file for more information.'
      no_match:
        - 'tesseract 5.3.0'
      source: 'reproduced: pytesseract 0.3.13'

  - id: python.process.shut-down
    match:
      - 'cannot schedule new futures after (?:interpreter )?shutdown|can''t (?:create new thread at interpreter|register atexit after) shutdown'
    role: symptom
    confidence: medium
    catch_all: true
    title:
      en: Work was started while the program was shutting down
      zh-Hans: 程序正在退出，却又提交了新任务
    causes:
      - text:
          en: The main thread ended, or the pool was closed, while other threads still ran.
          zh-Hans: 主线程已结束或线程池已关闭，而其他线程还在运行。
        fix:
          en: Keep the main thread alive until they finish, as with `join()`.
          zh-Hans: 让主线程等它们结束，例如调用 `join()`。
      - text:
          en: An earlier error or a restart began the shutdown.
          zh-Hans: 更早的错误或重启触发了退出。
        fix:
          en: Look for the first error in the log.
          zh-Hans: 查看日志里的第一个错误。
    labels: [python]
    examples:
      match:
        - 'RuntimeError: cannot schedule new futures after shutdown'
      no_match:
        - 'How do I schedule new futures?'
      source: 'reproduced: Python 3.11.7'
