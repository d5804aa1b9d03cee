rules:
  - id: numpy.binary-mismatch
    match:
      - 'numpy\.[\w.]+ (size changed, may indicate binary incompatibility|has the wrong size, try recompiling)'
      - 'module that was compiled using NumPy 1\.x cannot be run in'
      - '_ARRAY_API not found'
      - 'numpy\._?core\.(multiarray|umath|_multiarray_umath) failed to import'
      - 'module compiled against (API|ABI) version 0x\w+ but this version of numpy is'
      - 'RuntimeError: Numpy is not available|Could not infer dtype of numpy\.(float|u?int)\d+'
      - 'initialization of _internal failed without raising an exception'
    title:
      en: A package was built for another NumPy version
      zh-Hans: 某个包与当前的 NumPy 版本二进制不兼容
    causes:
      - text:
          en: NumPy 2 is installed, and a package such as PyTorch, OpenCV or pandas was compiled for NumPy 1.
          zh-Hans: 装的是 NumPy 2，而 PyTorch、OpenCV、pandas 等某个包是按 NumPy 1 编译的。
        fix:
          en: Run `python -m pip install "numpy<2"`, or upgrade that package; restart a notebook afterwards.
          zh-Hans: 运行 `python -m pip install "numpy<2"`，或升级那个包；notebook 里装完要重启内核。
        unless: {numpy: <2, seen: [ndarray size changed|against API version]}
      - text:
          en: The package was compiled against a newer NumPy than the installed one.
          zh-Hans: 编译该包所用的 NumPy 比已安装的新。
        fix:
          en: Upgrade NumPy, or reinstall the package with `--no-cache-dir` so that it fits.
          zh-Hans: 升级 NumPy，或加上 `--no-cache-dir` 重装该包。
        unless: {seen: ['compiled using NumPy 1\.x|_ARRAY_API not found|dtype size changed.*Expected 96 from C header, got 88']}
      - text:
          en: The program loads another NumPy than you installed, from a second environment or the user folder.
          zh-Hans: 程序加载的不是你装的那个 NumPy，而是另一个环境或用户目录里的。
        fix:
          en: Print `numpy.__version__` and `numpy.__file__` with the program's own Python.
          zh-Hans: 用程序实际使用的 Python 打印 `numpy.__version__` 和 `numpy.__file__`。
    ask: [numpy]
    labels: [python]
    examples:
      match:
        - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
        - A module that was compiled using NumPy 1.x cannot be run in
      no_match:
        - 'RuntimeWarning: numpy.dtype size changed, may indicate binary incompatibility. Expected 96, got 88'
      source: 'report: https://github.com/MathOnco/valis/issues/165'

  - id: numpy.removed-alias
    match:
      - 'module ''?numpy''? has no attribute ''(?P<name>float|int|bool|object|str|complex|long|unicode|typeDict|asscalar|warnings)'''
      - 'cannot import name ''(?P<name>float|int|bool|object|str|complex)'' from ''numpy'''
    title:
      en: '`np.{name}` was removed from NumPy'
      zh-Hans: NumPy 已移除 `np.{name}`
    causes:
      - text:
          en: NumPy 1.24 removed old aliases such as `np.float` and `np.int`, and this code still uses one.
          zh-Hans: NumPy 1.24 移除了 `np.float`、`np.int` 等旧别名，而代码还在使用。
        fix:
          en: Write plain `float`, `int` or `bool`, update the package that uses it, or install `"numpy<1.24"` (Python 3.11 or older).
          zh-Hans: 直接写 `float`、`int`、`bool`，或更新用到它的包，或安装 `"numpy<1.24"`（需 Python 3.11 及以下）。
    labels: [python]
    examples:
      match:
        - 'AttributeError: module ''numpy'' has no attribute ''float''.'
      no_match:
        - 'AttributeError: module ''numpy'' has no attribute ''floatt'''
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.version-2
    match:
      - 'np\.\w+''? was removed in the NumPy 2\.0 release|''\w+'' was removed from the ndarray class in NumPy 2'
      - 'module ''?numpy''? has no attribute ''(bool8|product|cumproduct|alltrue|sometrue|trapz|in1d|int0|row_stack|VisibleDeprecationWarning|ComplexWarning|RankWarning|AxisError)'''
      - 'cannot import name ''(NaN|Inf|ComplexWarning|VisibleDeprecationWarning)'' from ''numpy[\w.]*'
      - 'No module named ''numpy\.lib\.(function_base|arraypad|arraysetops|type_check|shape_base|index_tricks)'''
      - 'Unable to avoid copy while creating an array as requested|Python integer -?\d+ out of bounds for u?int\d+'
      - 'The binary mode of fromstring is removed|''numpy\.ndarray'' object has no attribute ''tostring'''
    title:
      en: The code was written for NumPy 1
      zh-Hans: 代码是按 NumPy 1 写的
    causes:
      - text:
          en: NumPy 2 removed or changed what this line uses.
          zh-Hans: NumPy 2 移除或修改了这一行用到的功能。
        fix:
          en: Update the package in the traceback, or downgrade with `python -m pip install "numpy<2"`.
          zh-Hans: 更新 traceback 里的那个包，或用 `python -m pip install "numpy<2"` 降级。
    labels: [python]
    examples:
      match:
        - 'AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.'
        - 'ValueError: Unable to avoid copy while creating an array as requested.'
        - 'OverflowError: Python integer 300 out of bounds for uint8'
      no_match:
        - This release adds support for NumPy 2.0.
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.too-old
    match:
      - 'No module named ''?numpy\.(_core|core\._multiarray_umath|exceptions|typing|random\._pickle)\b[\w.]*'
      - 'module ''?numpy''? has no attribute ''(dtypes|exceptions|_core)'''
      - 'is not a known BitGenerator module'
      - '''numpy\._DTypeMeta'' object is not subscriptable'
    confidence: medium
    title:
      en: The installed NumPy is older than the file or package needs
      zh-Hans: NumPy 版本比文件或依赖要求的旧
    causes:
      - text:
          en: A pickle or checkpoint was saved with a newer NumPy, or a package expects one.
          zh-Hans: pickle 或权重文件是用更新的 NumPy 保存的，或某个包需要更新的 NumPy。
        fix:
          en: Upgrade NumPy, or save the file again with this version.
          zh-Hans: 升级 NumPy，或用当前版本重新保存文件。
      - text:
          en: NumPy changed version while the program was running, or was only partly replaced.
          zh-Hans: 程序运行期间 NumPy 被换了版本，或没有替换完整。
        fix:
          en: Reinstall it and restart Python.
          zh-Hans: 重装 NumPy 并重启 Python。
    ask: [numpy]
    labels: [python]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''numpy._core'''
        - 'TypeError: ''numpy._DTypeMeta'' object is not subscriptable'
      no_match:
        - 'ModuleNotFoundError: No module named ''numpy'''
      source: 'report: https://github.com/numpy/numpy/issues/27084'

  - id: numpy.load-pickle
    match:
      - 'Object arrays cannot be loaded when allow_pickle=False|Cannot load file containing pickled data when allow_pickle=False'
      - 'This file contains pickled \(object\) data|Failed to interpret file .* as a pickle'
    title:
      en: '`np.load` refused or could not read the file'
      zh-Hans: '`np.load` 拒绝加载或无法读取该文件'
    causes:
      - text:
          en: The file holds Python objects, which NumPy has not loaded by default since 1.16.3.
          zh-Hans: 文件里有 Python 对象，NumPy 从 1.16.3 起默认不加载。
        fix:
          en: Only if you trust the file, as it can run code, pass `allow_pickle=True`.
          zh-Hans: 仅在信任该文件时（它可以执行代码）传入 `allow_pickle=True`。
        unless: {seen: [Failed to interpret file]}
      - text:
          en: 'It is no NumPy file: a failed download, a Git LFS pointer or the wrong path.'
          zh-Hans: 它不是 NumPy 文件：可能下载失败、只是 Git LFS 指针，或路径不对。
        fix:
          en: Check its size and download it again.
          zh-Hans: 核对文件大小并重新下载。
        unless: {seen: [Object arrays cannot]}
    labels: [python]
    examples:
      match:
        - 'ValueError: Object arrays cannot be loaded when allow_pickle=False'
      no_match:
        - data = np.load(path, allow_pickle=False)
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.scipy-version
    match:
      - 'cannot import name ''(?P<name>tri[ul]?|simps|cumtrapz|trapz|hann|hamming|gaussian|kaiser|blackman\w*)'' from ''scipy\.(linalg|integrate|signal)'''
      - 'module ''scipy\.(linalg|integrate|signal)'' has no attribute ''(?P<name>tri[ul]?|simps|cumtrapz|trapz|hann|hamming|gaussian|kaiser|blackman\w*)'''
      - 'cannot import name ''(?P<name>imread|imsave|imresize|toimage)'' from ''scipy\.misc'''
      - 'module ''scipy\.misc'' has no attribute ''(?P<name>imread|imsave|imresize|toimage)'''
      - '''cs[rc]_(matrix|array)'' object has no attribute ''(?P<name>(?-i:A))'''
    title:
      en: SciPy has removed `{name}`
      zh-Hans: SciPy 已移除 `{name}`
    causes:
      - text:
          en: SciPy's image functions were removed years ago.
          zh-Hans: SciPy 的图像函数早已移除。
        fix:
          en: Use `imageio` to read and write, and Pillow to resize.
          zh-Hans: 读写改用 `imageio`，缩放改用 Pillow。
        when: {name: [imread, imsave, imresize, toimage]}
      - text:
          en: SciPy 1.13 and 1.14 removed old names that this code still uses.
          zh-Hans: SciPy 1.13 和 1.14 移除了一批旧名称，而这段代码还在使用。
        fix:
          en: Upgrade the package in the traceback, or install `"scipy<1.13"` (Python 3.12 or older).
          zh-Hans: 升级 traceback 里的那个包，或安装 `"scipy<1.13"`（Python 3.12 及以下）。
        unless: {name: [imread, imsave, imresize, toimage]}
    labels: [python]
    examples:
      match:
        - 'ImportError: cannot import name ''triu'' from ''scipy.linalg'' (/app/.venv/lib/python3.11/site-packages/scipy/linalg/__init__.py)'
        - 'AttributeError: module ''scipy.signal'' has no attribute ''hann'''
        - 'ImportError: cannot import name ''imread'' from ''scipy.misc'' (/app/.venv/lib/python3.11/site-packages/scipy/misc/__init__.py)'
        - 'AttributeError: module ''scipy.misc'' has no attribute ''imresize'''
        - 'AttributeError: ''csr_matrix'' object has no attribute ''A'''
      no_match:
        - 'AttributeError: module ''scipy.signal'' has no attribute ''han'''
      source: 'reproduced: SciPy 1.17.1'
