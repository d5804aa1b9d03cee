rules:
  - id: data.pillow.removed-api
    match:
      - 'module ''PIL\.Image'' has no attribute ''(?P<name>ANTIALIAS|LINEAR|CUBIC)'''
      - '''(FreeTypeFont|ImageFont|ImageDraw)'' object has no attribute ''(?P<name>getsize\w*|getoffset|textsize|multiline_textsize)'''
      - 'cannot import name ''(?P<name>PILLOW_VERSION|is_directory)'' from ''PIL[\w.]*'
    title:
      en: Pillow has removed `{name}`
      zh-Hans: Pillow 已移除 `{name}`
    causes:
      - text:
          en: Pillow 10 dropped the name `ANTIALIAS`.
          zh-Hans: Pillow 10 去掉了 `ANTIALIAS` 这个名称。
        fix:
          en: Use `Image.LANCZOS`, which is the same filter.
          zh-Hans: 改用 `Image.LANCZOS`，效果相同。
        when: {name: ANTIALIAS}
      - text:
          en: Pillow 10 dropped the old ways to measure text.
          zh-Hans: Pillow 10 去掉了旧的文字尺寸接口。
        fix:
          en: Use `font.getbbox` or `draw.textbbox`.
          zh-Hans: 改用 `font.getbbox` 或 `draw.textbbox`。
        when: {name: [getsize, getoffset, textsize, multiline_textsize]}
      - text:
          en: The code was written for an older Pillow version.
          zh-Hans: 代码是按旧版 Pillow 写的。
        fix:
          en: Update the package in the traceback, or downgrade Pillow (9.5.0 is the last before 10).
          zh-Hans: 更新 traceback 里的那个包，或降级 Pillow（10 之前的最后一版是 9.5.0）。
    labels: [python]
    examples:
      match:
        - 'AttributeError: module ''PIL.Image'' has no attribute ''ANTIALIAS'''
      no_match:
        - 'AttributeError: module ''PIL.Image'' has no attribute ''opne'''
      source: 'reproduced: Pillow 13.0.0'

  - id: data.pillow.unreadable
    match:
      - 'cannot identify image file [''"<]|\bUnidentifiedImageError(: |$)'
      - 'image file is truncated( \(\d+ bytes not processed\)|$)|broken data stream when reading image file'
    title:
      en: An image file is damaged or is not an image
      zh-Hans: 图片已损坏，或根本不是图片
    causes:
      - text:
          en: The file is empty, cut short or something else, such as an error page or a hidden `.DS_Store`.
          zh-Hans: 文件为空、不完整，或其实是别的东西，例如错误页面或隐藏的 `.DS_Store`。
        fix:
          en: Print the path, open that file, and replace or skip it.
          zh-Hans: 打印路径并打开该文件看看，替换或跳过它。
      - text:
          en: Its format, such as HEIC or SVG, is one that Pillow does not read.
          zh-Hans: Pillow 不支持这种格式，例如 HEIC、SVG。
        fix:
          en: Convert it to PNG or JPEG.
          zh-Hans: 先转成 PNG 或 JPEG。
    labels: [python]
    examples:
      match:
        - 'PIL.UnidentifiedImageError: cannot identify image file ''x.jpg'''
      no_match:
        - from PIL import UnidentifiedImageError
      source: 'reproduced: Pillow 13.0.0'

  - id: data.pillow.mode
    match:
      - 'cannot write mode \w+ as (JPEG|PNG|BMP)'
      - 'TypeError: Cannot handle this data type(: \(|$)'
      - 'Invalid shape \(.*\) for image data|Image data of dtype \S+ cannot be converted to float|Unsupported image type, must be 8bit'
    confidence: medium
    title:
      en: The image's mode or data type does not fit
      zh-Hans: 图像的模式或数据类型不合适
    causes:
      - text:
          en: JPEG cannot store transparency or a palette.
          zh-Hans: JPEG 不支持透明通道和调色板。
        fix:
          en: Call `.convert("RGB")` before saving, or save as PNG.
          zh-Hans: 保存前调用 `.convert("RGB")`，或改存为 PNG。
        when: {seen: ['cannot write mode (RGBA|P|LA) ']}
      - text:
          en: The array is not `uint8` in height × width × channels order.
          zh-Hans: 数组不是 `uint8`，或不是“高 × 宽 × 通道”的顺序。
        fix:
          en: Scale it to 0–255, call `.astype(np.uint8)` and put the channels last.
          zh-Hans: 缩放到 0–255 后调用 `.astype(np.uint8)`，并把通道放到最后一维。
        unless: {seen: ['cannot write mode (RGBA|P|LA) ']}
    labels: [python]
    examples:
      match:
        - 'OSError: cannot write mode RGBA as JPEG'
        - 'TypeError: Cannot handle this data type: (1, 1, 3), <f4'
      no_match:
        - We cannot handle this data type yet.
      source: 'reproduced: Pillow 13.0.0'

  - id: data.matplotlib.removed-api
    match:
      - '''\w*Canvas\w*'' object has no attribute ''(?P<name>tostring_rgb|set_window_title)'''
      - 'module ''matplotlib\.cm'' has no attribute ''(?P<name>get_cmap|register_cmap)'''
      - '''(?P<name>seaborn[\w-]*)'' (is not a valid package style|not found in the style library)'
    title:
      en: Matplotlib has removed `{name}`
      zh-Hans: Matplotlib 已移除 `{name}`
    causes:
      - text:
          en: '`tostring_rgb` was removed in Matplotlib 3.10.'
          zh-Hans: '`tostring_rgb` 在 Matplotlib 3.10 被移除了。'
        fix:
          en: Use `np.asarray(canvas.buffer_rgba())[..., :3]`, or install `"matplotlib<3.10"`.
          zh-Hans: 改用 `np.asarray(canvas.buffer_rgba())[..., :3]`，或安装 `"matplotlib<3.10"`。
        when: {name: tostring_rgb}
      - text:
          en: The code was written for an older Matplotlib version.
          zh-Hans: 代码是按旧版 Matplotlib 写的。
        fix:
          en: Update the package in the traceback, or downgrade to the version that the project names.
          zh-Hans: 更新 traceback 里的那个包，或降级到项目指定的版本。
    labels: [python]
    examples:
      match:
        - 'AttributeError: ''FigureCanvasAgg'' object has no attribute ''tostring_rgb'''
      no_match:
        - 'AttributeError: ''Figure'' object has no attribute ''plot'''
      source: 'reproduced: Matplotlib 3.11.2'

  - id: data.ffmpeg.missing
    match:
      - '(\[Errno 2\] )?No such file or directory: ''(ffmpeg|ffprobe)'''
      - 'ffmpeg was not found but is required|No ffmpeg exe could be found'
      - 'Could not load libtorchcodec|audioread\.(exceptions\.)?NoBackendError'
    title:
      en: FFmpeg is missing or cannot be loaded
      zh-Hans: 找不到或无法加载 FFmpeg
    causes:
      - text:
          en: The FFmpeg program is not installed or not on `PATH`; `pip install ffmpeg` does not provide it.
          zh-Hans: 没有安装 FFmpeg，或它不在 `PATH` 里；`pip install ffmpeg` 并不会安装它。
        fix:
          en: Install it with the system's package manager or conda, then check `ffmpeg -version` in a new terminal.
          zh-Hans: 用系统的包管理器或 conda 安装，再在新终端里用 `ffmpeg -version` 确认。
      - text:
          en: TorchCodec needs FFmpeg's shared libraries and a matching PyTorch version.
          zh-Hans: TorchCodec 需要 FFmpeg 的动态库，且版本要与 PyTorch 对应。
        fix:
          en: Install a shared FFmpeg build and the `torchcodec` release for your PyTorch.
          zh-Hans: 安装 shared 版 FFmpeg，以及与 PyTorch 对应的 `torchcodec`。
        when: {seen: [libtorchcodec]}
    labels: [python]
    examples:
      match:
        - 'RuntimeError: Could not load libtorchcodec. Likely causes:'
      no_match:
        - 'FileNotFoundError: [Errno 2] No such file or directory: ''ffmpeg.log'''
      source: 'upstream: TorchCodec 1.0.0, torchcodec/_internally_replaced_utils.py'

  - id: data.ffmpeg.missing-warning
    match:
      - 'Couldn''t find (ffmpeg or avconv|ffprobe or avprobe) - defaulting to'
    when: {seen: ['WinError 2\]|No such file or directory: .ff']}
    role: warning
    explains: [python.program-not-found, python.file-not-found]
    title:
      en: FFmpeg is not installed
      zh-Hans: 没有安装 FFmpeg
    causes:
      - text:
          en: pydub runs `ffmpeg` and `ffprobe`, which are not on `PATH`.
          zh-Hans: pydub 要调用 `ffmpeg` 和 `ffprobe`，但它们不在 `PATH` 里。
        fix:
          en: Install FFmpeg, add its `bin` folder to `PATH` and open a new terminal.
          zh-Hans: 安装 FFmpeg，把它的 `bin` 目录加入 `PATH`，再重新打开终端。
    labels: [python]
    examples:
      match:
        - |
          RuntimeWarning: Couldn't find ffmpeg or avconv - defaulting to ffmpeg, but may not work
          FileNotFoundError: [WinError 2] The system cannot find the file specified
      no_match:
        - 'RuntimeWarning: Couldn''t find ffmpeg or avconv - defaulting to ffmpeg, but may not work'
      source: 'upstream: pydub 0.25.1, pydub/utils.py'

  - id: data.media.unreadable
    match:
      - 'Error opening .*: (Format not recognised|File contains data in an unknown format|System error)'
      - 'Couldn''t find appropriate backend to handle uri|Decoding failed\. ffmpeg returned error code'
      - 'Invalid data found when processing input|moov atom not found|RuntimeError: Failed to load audio'
    confidence: medium
    title:
      en: An audio or video file cannot be read
      zh-Hans: 无法读取音频或视频文件
    causes:
      - text:
          en: The path is wrong, or the file is empty, incomplete or not what its extension says.
          zh-Hans: 路径不对，或者文件为空、不完整、实际格式与后缀不符。
        fix:
          en: Check the path, and test the file with `ffprobe FILE`.
          zh-Hans: 检查路径，并用 `ffprobe 文件` 测试。
      - text:
          en: No decoder for this format is installed.
          zh-Hans: 没有安装这种格式的解码器。
        fix:
          en: Install FFmpeg and an up-to-date `soundfile`, or convert the file to WAV or MP4.
          zh-Hans: 安装 FFmpeg 和新版 `soundfile`，或把文件转成 WAV、MP4。
    labels: [python]
    examples:
      match:
        - 'soundfile.LibsndfileError: Error opening ''a.wav'': Format not recognised.'
      no_match:
        - Error opening the settings page
      source: 'reproduced: soundfile 0.14.0'

  - id: data.pillow.font
    match:
      - 'OSError: (?:cannot open resource|unknown file format)$'
    title:
      en: Pillow cannot load a font
      zh-Hans: Pillow 无法加载字体
    causes:
      - text:
          en: The font that the code names, such as Arial or SimHei, is not on this system, or its path is wrong.
          zh-Hans: 代码指定的字体（如 Arial、SimHei）在本机不存在，或路径不对。
        fix:
          en: Install it, or give the full path of a font file that exists.
          zh-Hans: 安装该字体，或改成已有字体文件的完整路径。
      - text:
          en: The font file is an incomplete download or a Git LFS pointer.
          zh-Hans: 字体文件没下载完整，或只是 Git LFS 指针。
        fix:
          en: Download it again.
          zh-Hans: 重新下载。
    labels: [python]
    examples:
      match:
        - 'OSError: cannot open resource'
      no_match:
        - 'OSError: cannot open resource file app.rc'
      source: 'reproduced: Pillow 13.0.0'

  - id: data.mediapipe.solutions
    match:
      - 'module ''mediapipe'' has no attribute ''solutions'''
    ignore: [partially initialized]
    title:
      en: This MediaPipe has no `solutions`
      zh-Hans: 当前 MediaPipe 没有 `solutions`
    causes:
      - text:
          en: MediaPipe 0.10.30 removed the old Solutions API.
          zh-Hans: MediaPipe 0.10.30 移除了旧的 Solutions 接口。
        fix:
          en: Install `mediapipe==0.10.21` on Python 3.12 or older, or move to MediaPipe Tasks.
          zh-Hans: 在 3.12 及以下的 Python 上安装 `mediapipe==0.10.21`，或迁移到 MediaPipe Tasks。
    labels: [python]
    examples:
      match:
        - 'AttributeError: module ''mediapipe'' has no attribute ''solutions'''
      no_match:
        - 'AttributeError: partially initialized module ''mediapipe'' has no attribute ''solutions'' (most likely due to a circular import)'
      source: 'report: https://github.com/google-ai-edge/mediapipe/issues/6200'
