rules:
  - id: pytorch.version.torchvision
    match:
      - 'operator torchvision::\w+ does not exist|No such operator torchvision::'
      - 'Couldn''t load custom C\+\+ ops'
      - 'PyTorch and torchvision were compiled with different CUDA'
      - 'Could not run ''torchvision::\w+'' with arguments from the ''CUDA'' backend'
      - 'partially initialized module ''torchvision'' has no attribute ''extension'''
    explains: [python.import.circular]
    title:
      en: torchvision does not match PyTorch
      zh-Hans: torchvision 与 PyTorch 不匹配
    causes:
      - text:
          en: Each torchvision release works with only one PyTorch release.
          zh-Hans: 每个 torchvision 版本只对应一个 PyTorch 版本。
        fix:
          en: Uninstall both and install a matching pair in one command from pytorch.org.
          zh-Hans: 把两个都卸载，再按 pytorch.org 的命令一起安装配套版本。
        check: torch-torchvision
      - text:
          en: One is a CPU build and the other a CUDA build, or they are for different CUDA versions.
          zh-Hans: 一个是 CPU 版、另一个是 CUDA 版，或两者的 CUDA 版本不同。
        fix:
          en: Compare their suffixes in `pip list` (`+cpu`, `+cu126`), and reinstall both from the same index.
          zh-Hans: 在 `pip list` 里对比两者的后缀（`+cpu`、`+cu126`），并从同一个源重装。
    ask: [torch, torchvision]
    labels: [pytorch]
    examples:
      match:
        - 'RuntimeError: operator torchvision::nms does not exist'
      no_match:
        - keep = torchvision.ops.nms(boxes, scores, 0.5)
      source: 'report: https://github.com/fudan-generative-vision/hallo/issues/98'

  - id: pytorch.version.removed-api
    match:
      - 'No module named ''?(?P<name>torch\._six|torchvision\.transforms\.functional_tensor|torchvision\.models\.utils|torch\.utils\.serialization|torchaudio\.backend|torchtext\.legacy)\b'
      - 'cannot import name ''?(?P<name>\w+)''? from ''?(torch\._six|torchvision\.ops)\b'
      - 'cannot import name ''(?P<name>model_urls|zero_gradients|_accumulate)'' from ''torch'
      - 'module ''torch(audio)?'' has no attribute ''(?P<name>_six|i?rfft|gesv|[sg]et_audio_backend|list_audio_backends|AudioMetaData)'''
      - 'This function was deprecated since version 1\.\d+ and is now removed'
      - 'invalid index of a 0-dim tensor|Subtraction, the .-. operator, with a bool tensor is not supported'
      - 'Integer division of tensors using div or / is no longer supported|stft requires the return_complex parameter'
      - '(ReduceLROnPlateau|LRScheduler|\w+LR)\.__init__\(\) got an unexpected keyword argument ''(?P<name>verbose)'''
      - '''(?:Upsample|GELU|_\w+DataLoaderIter)'' object has no attribute ''(?P<name>recompute_scale_factor|approximate|next)'''
    title:
      en: The code was written for an older PyTorch
      zh-Hans: 代码是按旧版 PyTorch 写的
    causes:
      - text:
          en: torchaudio 2.9 removed its audio backends, and `{name}` with them.
          zh-Hans: torchaudio 2.9 移除了音频后端，`{name}` 也随之消失。
        fix:
          en: Upgrade the package that uses it, or install `torch==2.8.0` with `torchaudio==2.8.0`.
          zh-Hans: 升级用到它的那个包，或同时安装 `torch==2.8.0` 和 `torchaudio==2.8.0`。
        when: {name: [AudioMetaData, list_audio_backends, set_audio_backend, get_audio_backend, torchaudio.backend]}
      - text:
          en: torchvision 0.17 removed `functional_tensor`, which `basicsr` and others still import.
          zh-Hans: torchvision 0.17 移除了 `functional_tensor`，而 `basicsr` 等库还在导入它。
        fix:
          en: In the failing line, import from `torchvision.transforms.functional`.
          zh-Hans: 把出错那一行改为从 `torchvision.transforms.functional` 导入。
        when: {name: torchvision.transforms.functional_tensor}
      - text:
          en: '`torch._six` was cut down in PyTorch 1.9 and removed in 2.0.'
          zh-Hans: '`torch._six` 在 PyTorch 1.9 被精简，2.0 被移除。'
        fix:
          en: Use `math.inf`, `str` and `collections.abc` in its place, or update the package that imports it.
          zh-Hans: 改用 `math.inf`、`str` 和 `collections.abc`，或更新导入它的那个包。
        when: {seen: [torch\._six]}
      - text:
          en: '`loss.data[0]` no longer reads a scalar.'
          zh-Hans: '`loss.data[0]` 这种写法已不能取出标量。'
        fix:
          en: Write `loss.item()`.
          zh-Hans: 改成 `loss.item()`。
        when: {seen: [invalid index of a 0-dim]}
      - text:
          en: The installed PyTorch, torchvision or torchaudio version has removed or changed what this line uses.
          zh-Hans: 已安装的 PyTorch、torchvision 或 torchaudio 版本移除或修改了这一行用到的接口。
        fix:
          en: Downgrade to the versions that the project names, or update the failing line or package.
          zh-Hans: 降级到项目指定的版本，或更新出错的那行代码、那个包。
        unless: {name: [AudioMetaData, list_audio_backends, set_audio_backend, get_audio_backend, torchaudio.backend]}
    labels: [pytorch]
    examples:
      match:
        - 'ModuleNotFoundError: No module named ''torch._six'''
        - 'RuntimeError: This function was deprecated since version 1.9 and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion.'
        - 'TypeError: ReduceLROnPlateau.__init__() got an unexpected keyword argument ''verbose'''
        - 'AttributeError: module ''torchaudio'' has no attribute ''AudioMetaData'''
      no_match:
        - 'ModuleNotFoundError: No module named ''torch'''
      source: 'reproduced: PyTorch 2.13.0'

  - id: pytorch.version.too-old
    match:
      - 'module ''torch(\.[\w.]+)?'' has no attribute ''(?P<name>float8_\w+|float4_\w+|xpu|mps|compiler?|amp|autocast|inference_mode|uint(16|32|64)|get_default_device|scaled_dot_product_attention|register_pytree_node|custom_op|register_fake|RMSNorm|SiLU|Hardswish|Mish|GradScaler|add_safe_globals|safe_globals|LRScheduler|device_mesh|accelerator|concat)'''
      - 'No module named ''(?P<name>torch\.(_dynamo|amp|cuda\.amp|fx|ao|func|nn\.attention|distributed\.(device_mesh|tensor|checkpoint)|_custom_ops))\b'
      - 'meshgrid\(\) got an unexpected keyword argument ''(?P<name>indexing)'''
    title:
      en: This PyTorch is too old to have `{name}`
      zh-Hans: PyTorch 版本太旧，没有 `{name}`
    causes:
      - text:
          en: The code or one of its libraries needs a newer PyTorch.
          zh-Hans: 代码或它依赖的库需要更新的 PyTorch。
        fix:
          en: Upgrade PyTorch, together with torchvision and torchaudio.
          zh-Hans: 升级 PyTorch，同时升级 torchvision 和 torchaudio。
      - text:
          en: The project pins an old PyTorch, and an unpinned library such as `transformers` or `diffusers` has moved on.
          zh-Hans: 项目固定了旧版 PyTorch，而 `transformers`、`diffusers` 等没固定版本的库装成了新版。
        fix:
          en: Downgrade the library in the traceback to a release of the project's time.
          zh-Hans: 把 traceback 里的那个库降到与项目同期的版本。
    ask: [torch]
    labels: [pytorch]
    examples:
      match:
        - 'AttributeError: module ''torch'' has no attribute ''float8_e4m3fn'''
      no_match:
        - 'AttributeError: module ''torch'' has no attribute ''tensro'''
      source: 'report: https://github.com/tomorrow1238/Ultraman/issues/10'

  - id: pytorch.install.mkl
    match:
      - 'undefined symbol: iJIT_(NotifyEvent|IsProfilingActive|GetNewMethodID)'
    title:
      en: PyTorch does not work with this MKL version
      zh-Hans: PyTorch 与当前的 MKL 版本不兼容
    causes:
      - text:
          en: Conda installed MKL 2024.1 or later, which dropped a symbol that this PyTorch build needs.
          zh-Hans: conda 装了 2024.1 及以上的 MKL，它去掉了这个 PyTorch 需要的符号。
        fix:
          en: Run `conda install "mkl<2024.1"`, or install PyTorch with pip.
          zh-Hans: 运行 `conda install "mkl<2024.1"`，或改用 pip 安装 PyTorch。
    labels: [pytorch]
    examples:
      match:
        - 'ImportError: /opt/conda/envs/geo_deep_env/lib/python3.10/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
      no_match:
        - 'ImportError: libmkl_rt.so: cannot open shared object file'
      source: 'report: https://github.com/NRCan/geo-deep-learning/issues/560'

  - id: pytorch.install.windows-dll
    match:
      - '(WinError 126\].*)?Error loading \\?"?.*torch\\+lib\\+(?P<library>\w+\.dll)'
    ignore:
      - 'WinError (1455|1114|127|182|193|1450|8|5)\]|paging file|页面文件|分頁檔'
    title:
      en: Windows cannot load PyTorch's `{library}`
      zh-Hans: Windows 无法加载 PyTorch 的 `{library}`
    causes:
      - text:
          en: PyTorch 2.4.0 needs `libomp140.x86_64.dll`, which it does not ship.
          zh-Hans: PyTorch 2.4.0 依赖 `libomp140.x86_64.dll`，却没有附带它。
        fix:
          en: Install PyTorch 2.4.1 or later; do not take the DLL from a download site.
          zh-Hans: 安装 PyTorch 2.4.1 或更新的版本；不要从第三方网站下载 DLL。
        when: {library: fbgemm.dll}
        unless: {torch: '>=2.4.1'}
      - text:
          en: The Microsoft Visual C++ runtime is missing or old.
          zh-Hans: 缺少 Microsoft Visual C++ 运行库，或版本太旧。
        fix:
          en: Install the latest x64 Visual C++ Redistributable from Microsoft.
          zh-Hans: 从微软官网安装最新的 x64 Visual C++ Redistributable。
      - text:
          en: The installation is incomplete, or mixes conda and pip packages.
          zh-Hans: 安装不完整，或混用了 conda 和 pip 的包。
        fix:
          en: Reinstall PyTorch in a new environment with the command from pytorch.org.
          zh-Hans: 新建环境，按 pytorch.org 的命令重装 PyTorch。
    ask: [torch]
    labels: [pytorch]
    examples:
      match:
        - 'OSError: [WinError 126] The specified module could not be found. Error loading "\.venv\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.'
      no_match:
        - 'OSError: [WinError 126] The specified module could not be found'
      source: 'report: https://github.com/pytorch/pytorch/issues/129568'
