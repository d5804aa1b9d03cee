rules:
  - id: python.import.missing-module
    match:
      - 'No module named [''"]?(?P<module>\w+)(?:[''"]|$|[^\w.]|\.(?: |$))'
    confidence: medium
    title:
      en: Python cannot find the module `{module}`
      zh-Hans: 找不到 Python 模块 `{module}`
    causes:
      - text:
          en: '`bpy` is Blender''s own module, and the script was run outside Blender.'
          zh-Hans: '`bpy` 是 Blender 自带的模块，而脚本是在 Blender 之外运行的。'
        fix:
          en: Run it with `blender --background --python`, or install the `bpy` wheel for your exact Python version.
          zh-Hans: 用 `blender --background --python` 运行，或安装与 Python 版本对应的 `bpy` wheel。
        when: {module: bpy}
      - text:
          en: '`{module}` comes with ROS, and is found only in a shell that has sourced it.'
          zh-Hans: '`{module}` 随 ROS 提供，只有 source 过环境的终端才能找到。'
        fix:
          en: Source ROS's `setup.bash`, and use the system's Python, not conda's.
          zh-Hans: 先 source ROS 的 `setup.bash`，并使用系统的 Python 而不是 conda 的。
        when: {module: [rospy, rclpy]}
      - text:
          en: The unrelated package `fitz` is installed where PyMuPDF is needed.
          zh-Hans: 装的是无关的 `fitz` 包，而需要的是 PyMuPDF。
        fix:
          en: Uninstall it, and reinstall `PyMuPDF`.
          zh-Hans: 卸载它，再重装 `PyMuPDF`。
        when: {module: frontend, seen: ['fitz.__init__']}
      - text:
          en: The obsolete package `docx` is installed where `python-docx` is needed.
          zh-Hans: 装的是已废弃的 `docx` 包，而需要的是 `python-docx`。
        fix:
          en: Uninstall it, and install `python-docx`.
          zh-Hans: 卸载它，改装 `python-docx`。
        when: {module: exceptions, seen: ['docx\.py']}
      - text:
          en: '`paddle` comes from PaddlePaddle, which PaddleOCR and its like do not install for you.'
          zh-Hans: '`paddle` 由 PaddlePaddle 提供，PaddleOCR 等套件不会自动安装它。'
        fix:
          en: Install `paddlepaddle` or `paddlepaddle-gpu`; the package named `paddle` is unrelated.
          zh-Hans: 安装 `paddlepaddle` 或 `paddlepaddle-gpu`；名为 `paddle` 的包与它无关。
        when: {module: paddle}
        unless: {seen: ['install.* paddlepaddle']}
      - text:
          en: Triton has no official build for Windows.
          zh-Hans: Triton 没有官方的 Windows 版本。
        fix:
          en: Install the `triton-windows` version that fits your PyTorch, or use WSL.
          zh-Hans: 安装与 PyTorch 匹配的 `triton-windows`，或改用 WSL。
        when: {module: triton, os: windows}
        unless: {seen: ['triton-windows']}
      - text:
          en: The portable build has its own Python, which does not see packages that a plain `pip` installs.
          zh-Hans: 便携版自带 Python，看不到直接用 `pip` 装的包。
        fix:
          en: Install the package with `python_embeded\python.exe -m pip install`.
          zh-Hans: 用 `python_embeded\python.exe -m pip install` 安装这个包。
        when: {seen: ['python_embeded|ComfyUI_windows_portable']}
        unless: {seen: ['python\.exe.* -m pip install']}
      - text:
          en: '`gi` comes from PyGObject, a system package that virtual environments do not see.'
          zh-Hans: '`gi` 来自系统包 PyGObject，虚拟环境默认看不到它。'
        fix:
          en: Install `python3-gi` or `python3-gobject`, and use the system's Python or `--system-site-packages`.
          zh-Hans: 安装 `python3-gi` 或 `python3-gobject`，并使用系统的 Python 或 `--system-site-packages`。
        when: {module: gi}
      - text:
          en: '`cv2` comes from the package `opencv-python`, which is not installed here.'
          zh-Hans: '`cv2` 由 `opencv-python` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install opencv-python`.
          zh-Hans: 运行 `python -m pip install opencv-python`。
        when: {module: cv2}
        unless: {seen: ['opencv-(contrib-)?python', '\buvx?\b']}
      - text:
          en: '`PIL` comes from the package `Pillow`, which is not installed here.'
          zh-Hans: '`PIL` 由 `Pillow` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install Pillow`.
          zh-Hans: 运行 `python -m pip install Pillow`。
        when: {module: PIL}
        unless: {seen: ['pillow', '\buvx?\b']}
      - text:
          en: '`yaml` comes from the package `PyYAML`, which is not installed here.'
          zh-Hans: '`yaml` 由 `PyYAML` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install PyYAML`.
          zh-Hans: 运行 `python -m pip install PyYAML`。
        when: {module: yaml}
        unless: {seen: ['pyyaml', '\buvx?\b']}
      - text:
          en: '`sklearn` comes from the package `scikit-learn`, which is not installed here.'
          zh-Hans: '`sklearn` 由 `scikit-learn` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install scikit-learn`.
          zh-Hans: 运行 `python -m pip install scikit-learn`。
        when: {module: sklearn}
        unless: {seen: ['scikit-learn', '\buvx?\b']}
      - text:
          en: '`skimage` comes from the package `scikit-image`, which is not installed here.'
          zh-Hans: '`skimage` 由 `scikit-image` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install scikit-image`.
          zh-Hans: 运行 `python -m pip install scikit-image`。
        when: {module: skimage}
        unless: {seen: ['scikit-image', '\buvx?\b']}
      - text:
          en: '`Crypto` comes from the package `pycryptodome`, which is not installed here.'
          zh-Hans: '`Crypto` 由 `pycryptodome` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install pycryptodome`.
          zh-Hans: 运行 `python -m pip install pycryptodome`。
        when: {module: Crypto}
        unless: {seen: ['pycryptodome', '\buvx?\b']}
      - text:
          en: '`bs4` comes from the package `beautifulsoup4`, which is not installed here.'
          zh-Hans: '`bs4` 由 `beautifulsoup4` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install beautifulsoup4`.
          zh-Hans: 运行 `python -m pip install beautifulsoup4`。
        when: {module: bs4}
        unless: {seen: ['beautifulsoup4', '\buvx?\b']}
      - text:
          en: '`dotenv` comes from the package `python-dotenv`, which is not installed here.'
          zh-Hans: '`dotenv` 由 `python-dotenv` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install python-dotenv`.
          zh-Hans: 运行 `python -m pip install python-dotenv`。
        when: {module: dotenv}
        unless: {seen: ['python-dotenv', '\buvx?\b']}
      - text:
          en: '`fitz` comes from the package `PyMuPDF`, which is not installed here.'
          zh-Hans: '`fitz` 由 `PyMuPDF` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install PyMuPDF`.
          zh-Hans: 运行 `python -m pip install PyMuPDF`。
        when: {module: fitz}
        unless: {seen: ['pymupdf', '\buvx?\b']}
      - text:
          en: '`win32api` comes from the package `pywin32`, which is not installed here.'
          zh-Hans: '`win32api` 由 `pywin32` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install pywin32`.
          zh-Hans: 运行 `python -m pip install pywin32`。
        when: {module: win32api}
        unless: {seen: ['pywin32', '\buvx?\b']}
      - text:
          en: '`serial` comes from the package `pyserial`, which is not installed here.'
          zh-Hans: '`serial` 由 `pyserial` 这个包提供，当前环境没有安装。'
        fix:
          en: Run `python -m pip install pyserial`.
          zh-Hans: 运行 `python -m pip install pyserial`。
        when: {module: serial}
        unless: {seen: ['pyserial', '\buvx?\b']}
      - text:
          en: The PyInstaller build left this module out.
          zh-Hans: PyInstaller 打包时漏掉了这个模块。
        fix:
          en: Rebuild with `--hidden-import {module}`, or run from source.
          zh-Hans: 打包时加上 `--hidden-import {module}`，或直接用源码运行。
        when: {seen: [pyinstaller|pyimod\d|_MEI\d|Failed to execute script]}
      - text:
          en: '`{module}` looks like the project''s own module: its root is not on the import path, or a file or submodule is missing.'
          zh-Hans: '`{module}` 看起来是项目自己的模块：项目根目录不在导入路径里，或者缺了文件、子模块。'
        fix:
          en: Run from the root folder with `PYTHONPATH` set to it, and check that the clone is complete.
          zh-Hans: 在项目根目录下运行并把它加入 `PYTHONPATH`，同时确认代码下载完整。
        when: {module: [utils, util, models, model, src, lib, core, config, configs, common, modules, tools, scripts, data, dataset, app]}
        unless: {seen: ['\buvx?\b|PYTHONPATH']}
      - text:
          en: The dependency that provides `{module}` is not installed, or is missing from the project's requirements.
          zh-Hans: 提供 `{module}` 的依赖没有安装，或者项目的 requirements 漏写了它。
        fix:
          en: Run `python -m pip install -r requirements.txt`, or install that package; its name may differ from the module's.
          zh-Hans: 运行 `python -m pip install -r requirements.txt`，或单独安装对应的包（包名可能和模块名不同）。
        unless: {module: [paddle, rospy, rclpy, bpy, exceptions, frontend, cv2, PIL, yaml, sklearn, skimage, Crypto, bs4, dotenv, fitz, win32api, serial, triton], seen: ['\b(pip3?|pipx|conda|poetry|pdm) (install|add|list|show)|\buvx?\b|pyproject\.toml|requirements\S*\.txt|\binstalled\b|安装[了过好]|已经?安装']}
      - text:
          en: The package went into another Python environment than the one that is running.
          zh-Hans: 包装到了另一个 Python 环境里，和实际运行的不是同一个。
        fix:
          en: Activate the right virtual or conda environment, and install with `python -m pip`.
          zh-Hans: 激活正确的虚拟环境或 conda 环境，并用 `python -m pip` 安装。
        when: {seen: ['Requirement already satisfied|(already|have|is) installed|已经?安装']}
        unless: {seen: ['\buvx?\b|pip-build-env']}
    labels: [python]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''cv2'''
      no_match:
        - 'ModuleNotFoundError: No module named ''ops.layers'''
      source: 'reproduced: Python 3.11.7'

  - id: python.import.missing-submodule
    match:
      - 'No module named [''"]?(?P<module>(?P<package>\w+)\.[\w.]*\w)'
    catch_all: true
    confidence: low
    title:
      en: The module `{module}` does not exist in this installation
      zh-Hans: 当前环境里没有 `{module}` 这个模块
    causes:
      - text:
          en: '`google.protobuf` comes from the package `protobuf`, not from `google`.'
          zh-Hans: '`google.protobuf` 由 `protobuf` 这个包提供，而不是 `google`。'
        fix:
          en: Run `python -m pip install protobuf`.
          zh-Hans: 运行 `python -m pip install protobuf`。
        when: {module: google.protobuf}
      - text:
          en: mcp 2.0 renamed FastMCP, and a fresh install now gets that version.
          zh-Hans: mcp 2.0 给 FastMCP 改了名，而现在新装得到的就是这个版本。
        fix:
          en: Install `"mcp<2"`; with uvx, add `--with "mcp<2"`.
          zh-Hans: 安装 `"mcp<2"`；用 uvx 时加上 `--with "mcp<2"`。
        when: {module: mcp.server.fastmcp}
      - text:
          en: Triton 3.2 removed `triton.ops`, which bitsandbytes before 0.45.1 imports.
          zh-Hans: Triton 3.2 移除了 `triton.ops`，而 0.45.1 之前的 bitsandbytes 会导入它。
        fix:
          en: Upgrade `bitsandbytes`.
          zh-Hans: 升级 `bitsandbytes`。
        when: {module: triton.ops}
      - text:
          en: MoviePy 2 removed `moviepy.editor`.
          zh-Hans: MoviePy 2 移除了 `moviepy.editor`。
        fix:
          en: Import from `moviepy` itself, or install `"moviepy<2"`.
          zh-Hans: 直接从 `moviepy` 导入，或安装 `"moviepy<2"`。
        when: {module: moviepy.editor}
      - text:
          en: LangChain 1.0 moved its older modules to `langchain_classic`, `langchain_core` and `langchain_text_splitters`.
          zh-Hans: LangChain 1.0 把旧模块移到了 `langchain_classic`、`langchain_core` 和 `langchain_text_splitters`。
        fix:
          en: Import from those, or install `"langchain<1"`.
          zh-Hans: 改从这些包导入，或安装 `"langchain<1"`。
        when: {module: [langchain.chains, langchain.schema, langchain.text_splitter, langchain.prompts, langchain.memory, langchain.docstore, langchain.retrievers]}
      - text:
          en: This PyTorch build has no `torch.distributed`, and a library imports it regardless.
          zh-Hans: 当前 PyTorch 构建不含 `torch.distributed`，而某个库仍然导入了它。
        fix:
          en: Find that library in the traceback, and remove it if it is optional, or use a release that checks first.
          zh-Hans: 在 traceback 里找到这个库；如果不是必需的就卸载，否则换用会先做检查的版本。
        when: {module: torch._C._distributed_c10d}
      - text:
          en: The installed version of `{package}` is newer or older than the code expects, and the module was moved or removed.
          zh-Hans: 已安装的 `{package}` 版本比项目要求的新或旧，这个模块已被移动或删除。
        fix:
          en: Install the version in the project's requirements, or update the code that imports it.
          zh-Hans: 安装项目 requirements 指定的版本，或升级导入它的那个项目。
      - text:
          en: If it is the project's own module, the project's root is not on the import path.
          zh-Hans: 如果这是项目自己的模块，说明项目根目录不在导入路径里。
        fix:
          en: Run from the root folder, add it to `PYTHONPATH`, or run `pip install -e .` there.
          zh-Hans: 在项目根目录下运行，或把根目录加入 `PYTHONPATH`，或执行 `pip install -e .`。
      - text:
          en: A local file or folder, or an unrelated package, has the same name and hides the real module.
          zh-Hans: 本地的同名文件、文件夹或另一个同名的包遮住了真正的模块。
        fix:
          en: Print the module's `__file__`, and rename or uninstall what is in the way.
          zh-Hans: 打印该模块的 `__file__`，把冲突的文件改名或卸载冲突的包。
        when: {seen: ['No module named ''[\w.]+''; ''\w+'' is not a package']}
    ask: [packages]
    labels: [python]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''ops.layers'''
      no_match:
        - 'ModuleNotFoundError: No module named ''cv2'''
      source: 'reproduced: Python 3.11.7'

  - id: python.import.unbuilt-extension
    match:
      - 'No module named [''"]?(?:[\w.]+\.)?(?:_C|_ext|_cext|\w+_cuda|\w+_cpp|cython_\w+|cpu_nms|gpu_nms|_mask|\w+_pybind\w*|MultiScaleDeformableAttention|diff_gaussian_rasterization|simple_knn)(?:[''"]|$)'
      - 'cannot import name [''"]?(?:_C|_ext|\w+_cuda)\b'
      - "NameError: name '_C' is not defined"
    explains: [python.import.missing-module, python.import.missing-submodule, python.import.missing-name, python.import.circular]
    confidence: medium
    title:
      en: A compiled extension is missing
      zh-Hans: 缺少编译生成的扩展模块
    causes:
      - text:
          en: The C++ or CUDA extension was never compiled, or its build failed.
          zh-Hans: C++/CUDA 扩展还没有编译，或者编译失败了。
        fix:
          en: Run the README's build step, often `pip install --no-build-isolation -e .` beside `setup.py`, and read its first error.
          zh-Hans: 执行 README 里的编译步骤（通常是在 `setup.py` 所在目录运行 `pip install --no-build-isolation -e .`），留意第一条报错。
      - text:
          en: The unbuilt source folder hides the installed package.
          zh-Hans: 未编译的源码目录遮住了已安装的包。
        fix:
          en: Run from outside the source folder.
          zh-Hans: 离开源码目录再运行。
      - text:
          en: It was built for another Python version or environment.
          zh-Hans: 扩展是在别的 Python 版本或环境下编译的。
        fix:
          en: Remove the `build` folder and rebuild in this environment.
          zh-Hans: 删除 `build` 目录，在当前环境重新编译。
    ask: [python]
    labels: [python]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''ops._C'''
      no_match:
        - 'ModuleNotFoundError: No module named ''cv2'''
      source: 'reproduced: Python 3.11.7'

  - id: python.import.missing-name
    match:
      - 'cannot import name [''"]?(?P<name>\w+)[''"]? from [''"]?(?P<module>[\w.]+)'
      - 'ImportError: ?cannot import name [''"]?(?P<name>\w+)'
    ignore:
      - 'partially initialized module'
    confidence: low
    catch_all: true
    title:
      en: '`{name}` cannot be imported'
      zh-Hans: 无法导入 `{name}`
    causes:
      - text:
          en: 'The custom integration and Home Assistant are out of step: `{name}` has been removed from Home Assistant, or is not yet in your version.'
          zh-Hans: 自定义集成与 Home Assistant 版本不匹配：`{name}` 已被移除，或你的版本里还没有。
        fix:
          en: Update whichever of the two is older, and restart.
          zh-Hans: 更新两者中较旧的一个，然后重启。
        when: {seen: ['cannot import name ''\w+'' from ''homeassistant\.', 'custom.(components|integration)']}
      - text:
          en: The code is written for python-telegram-bot 13, and version 20 changed the API.
          zh-Hans: 代码是为 python-telegram-bot 13 写的，20 改了接口。
        fix:
          en: Install `python-telegram-bot==13.15`.
          zh-Hans: 安装 `python-telegram-bot==13.15`。
        when: {module: [telegram, telegram.ext], name: [ParseMode, Filters, ChatAction, Dispatcher]}
      - text:
          en: scikit-image 0.18 removed `{name}`.
          zh-Hans: scikit-image 0.18 移除了 `{name}`。
        fix:
          en: Use `structural_similarity`, `peak_signal_noise_ratio` or `mean_squared_error` from `skimage.metrics`.
          zh-Hans: 改用 `skimage.metrics` 里的 `structural_similarity`、`peak_signal_noise_ratio` 或 `mean_squared_error`。
        when: {name: [compare_ssim, compare_psnr, compare_mse]}
      - text:
          en: 'Python found a folder of that name with no `__init__.py`: a local folder hides the package, or its install is incomplete.'
          zh-Hans: Python 找到的是一个没有 `__init__.py` 的同名目录：本地目录遮住了这个包，或者包没装完整。
        fix:
          en: Print the module's `__path__` to see which folder it is.
          zh-Hans: 打印该模块的 `__path__`，看它指向哪个目录。
        when: {seen: ['cannot import name ''\w+'' from ''\w+'' \(unknown location\)']}
      - text:
          en: The custom node was written for another ComfyUI version, usually a newer one.
          zh-Hans: 这个自定义节点对应的是另一个版本的 ComfyUI，通常是更新的版本。
        fix:
          en: Update ComfyUI and the node.
          zh-Hans: 更新 ComfyUI 和该节点。
        when: {seen: ['cannot import name ''\w+'' from ''comfy(_extras|_api)?[.'']', 'custom_nodes']}
      - text:
          en: '`typing_extensions` is too old for the package that imports `{name}`.'
          zh-Hans: '`typing_extensions` 太旧，还没有 `{name}`。'
        fix:
          en: Upgrade it, and restart the kernel in a notebook.
          zh-Hans: 升级它；在 notebook 里还要重启内核。
        when: {module: typing_extensions}
      - text:
          en: Flask, or an extension, is too old for the installed Werkzeug, Jinja2, MarkupSafe or itsdangerous.
          zh-Hans: Flask 或其扩展太旧，与已安装的 Werkzeug、Jinja2、MarkupSafe 或 itsdangerous 不兼容。
        fix:
          en: Upgrade the package that does the import, or pin the other to an older version.
          zh-Hans: 升级发起导入的那个包，或把被导入的包固定到旧版本。
        when: {seen: ['cannot import name .* from .(?:werkzeug|jinja2|markupsafe|itsdangerous)\b']}
      - text:
          en: 'The installed version of {module|the package} is newer or older than the code expects: `{name}` was removed, moved or not yet added.'
          zh-Hans: 已安装的依赖（{module|提供它的包}）版本与代码不匹配：`{name}` 已被删除、移动，或者这个版本还没有。
        fix:
          en: Install the version in the project's requirements, or upgrade the package that imports it.
          zh-Hans: 安装项目 requirements 指定的版本，或升级导入它的那个包。
      - text:
          en: The project's files or plugins come from different versions, as after a partial update.
          zh-Hans: 项目文件或插件的版本不一致，比如只更新了一部分，或者整合包太旧。
        fix:
          en: Update the project and its plugins together, then reinstall the requirements.
          zh-Hans: 把项目和插件一起更新到最新版，再重新安装依赖。
      - text:
          en: A local file or folder, or an unrelated package, has the same name and hides the real module.
          zh-Hans: 本地的同名文件、文件夹或另一个同名的包遮住了真正的模块。
        fix:
          en: Print the module's `__file__`, and rename or uninstall what is in the way.
          zh-Hans: 打印该模块的 `__file__`，把冲突的文件改名或卸载冲突的包。
    ask: [packages]
    labels: [python]
    examples:
      match:
        - 'ImportError: cannot import name ''load_model'' from ''ops'' (/home/user/app/ops/__init__.py)'
      no_match:
        - 'ImportError: cannot import name ''f'' from partially initialized module ''ca'' (most likely due to a circular import) (/home/user/app/ca.py)'
      source: 'reproduced: Python 3.11.7'

  - id: python.import.circular
    match:
      - 'partially initialized module'
      - 'most likely due to a circular import'
    confidence: medium
    catch_all: true
    title:
      en: A module was used before it had finished importing
      zh-Hans: 模块还没导入完就被使用了
    causes:
      - text:
          en: A local file or folder, or an unrelated package, has the same name and hides the real module.
          zh-Hans: 本地的同名文件、文件夹或另一个同名的包遮住了真正的模块。
        fix:
          en: Print the module's `__file__`, and rename or uninstall what is in the way.
          zh-Hans: 打印该模块的 `__file__`，把冲突的文件改名或卸载冲突的包。
        when: {seen: ['partially initialized module ''\w+'' has no attribute']}
        unless: {seen: ['consider renaming', 'module ''(torch|torchvision|cv2|pandas|charset_normalizer|jax|tensorflow)'' has']}
      - text:
          en: The package is broken, or mixes files from incompatible versions.
          zh-Hans: 这个包已损坏，或者混装了互不兼容的版本。
        fix:
          en: Reinstall it in a fresh environment, and restart the kernel in a notebook.
          zh-Hans: 在新环境里重新安装；如果用的是 notebook，再重启内核。
      - text:
          en: Two modules import each other (a circular import).
          zh-Hans: 两个模块互相导入（循环导入）。
        fix:
          en: Update the project, or move one import into the function that needs it.
          zh-Hans: 更新项目，或把其中一个 import 移到用到它的函数里。
    labels: [python]
    examples:
      match:
        - 'ImportError: cannot import name ''f'' from partially initialized module ''ca'' (most likely due to a circular import) (/home/user/app/ca.py)'
      no_match:
        - 'ImportError: cannot import name ''load_model'' from ''ops'' (/home/user/app/ops/__init__.py)'
      source: 'reproduced: Python 3.11.7'

  - id: python.import.relative
    match:
      - 'attempted relative import (?:with no known parent|beyond top-?level|in non-package)'
      - "Parent module '*.* not loaded, cannot perform relative import"
    title:
      en: A relative import has no package to start from
      zh-Hans: 相对导入找不到所属的包
    causes:
      - text:
          en: A file inside a package was run directly as a script, or from the wrong directory.
          zh-Hans: 把包里的文件直接当脚本运行了，或者运行目录不对。
        fix:
          en: From the project's root, run `python -m package.module` or the entry point that the README names.
          zh-Hans: 在项目根目录用 `python -m 包名.模块名` 运行，或使用 README 里的启动方式。
    labels: [python]
    examples:
      match:
        - 'ImportError: attempted relative import with no known parent package'
      no_match:
        - 'ImportError: cannot import name ''load_model'' from ''ops'' (/home/user/app/ops/__init__.py)'
      source: 'reproduced: Python 3.11.7'

  - id: python.import.no-metadata
    match:
      - 'No package metadata was found for'
      - 'importlib.metadata\.PackageNotFoundError'
      - 'DistributionNotFound: The .* distribution was not found'
      - 'pkg_resources\.(?:Contextual)?VersionConflict:'
    explains: [python.stop-iteration]
    confidence: medium
    catch_all: true
    title:
      en: A required package is not installed at the expected version
      zh-Hans: 所需的包没有安装，或版本不符
    causes:
      - text:
          en: The package that the message names is missing, or has a version that the project does not accept.
          zh-Hans: 报错里提到的包没有安装，或者版本不符合要求。
        fix:
          en: Install it as named; if it is the project itself, run `pip install -e .` in its folder.
          zh-Hans: 按报错里的名称安装；如果就是项目本身，在项目目录运行 `pip install -e .`。
      - text:
          en: The package went into another Python environment than the one that is running.
          zh-Hans: 包装到了另一个 Python 环境里，和实际运行的不是同一个。
        fix:
          en: Activate the right virtual or conda environment, and install with `python -m pip`.
          zh-Hans: 激活正确的虚拟环境或 conda 环境，并用 `python -m pip` 安装。
    labels: [python]
    examples:
      match:
        - 'importlib.metadata.PackageNotFoundError: No package metadata was found for gradio'
      no_match:
        - 'ModuleNotFoundError: No module named ''cv2'''
      source: 'reproduced: Python 3.11.7'

  - id: python.import.error
    match:
      - '\bImportError: ?\S'
      - 'Couldn''t find a tree builder with the features you requested'
    role: broad
    confidence: medium
    title:
      en: An import failed
      zh-Hans: 导入失败
    causes:
      - text:
          en: A dependency, perhaps an optional one that this feature needs, is not installed.
          zh-Hans: 缺少某个依赖，可能是这个功能才需要的可选依赖。
        fix:
          en: Install the package that the message names, with `python -m pip`.
          zh-Hans: 用 `python -m pip` 安装报错里提到的包。
      - text:
          en: A dependency is newer or older than the version that this code was written for.
          zh-Hans: 某个依赖的版本比项目要求的新或旧，两者不兼容。
        fix:
          en: Install the versions in the project's requirements, in a fresh virtual environment.
          zh-Hans: 新建虚拟环境，按项目 requirements 里的版本安装依赖。
      - text:
          en: The package's installation is broken or incomplete.
          zh-Hans: 这个包安装不完整或已损坏。
        fix:
          en: Uninstall it and install it again.
          zh-Hans: 卸载后重新安装。
    ask: [packages]
    labels: [python]
    examples:
      match:
        - 'ImportError: dynamic module does not define module export function (PyInit_fastops)'
      no_match:
        - 'except ImportError:'
      source: 'reproduced: Python 3.11.7'
