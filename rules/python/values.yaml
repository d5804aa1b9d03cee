rules:
  - id: python.none-value
    match:
      - "'?NoneType'? object (?:has no attribute|is not (?:subscriptable|iterable|callable)|does not support|cannot be interpreted)"
      - 'TypeError: .*(?:\bnot ''?NoneType|''NoneType''|non-iterable NoneType|not "NoneType")'
      - 'expected str, bytes or os\.PathLike object, not NoneType'
    role: broad
    confidence: medium
    title:
      en: A value is `None` where the code needs a real one
      zh-Hans: 代码需要的值是 `None`
    note:
      en: The real failure came earlier, so look for a warning or error above this one.
      zh-Hans: 真正的问题发生在更早的地方，请留意前面的警告或报错。
    causes:
      - text:
          en: An old `threadpoolctl` cannot read the version of the BLAS library.
          zh-Hans: 旧版 `threadpoolctl` 读不出 BLAS 库的版本。
        fix:
          en: Install `"threadpoolctl>=3.1"`.
          zh-Hans: 安装 `"threadpoolctl>=3.1"`。
        when: {seen: ['has no attribute ''split''', 'get_config\(\)\.split\(\)']}
      - text:
          en: The checkpoint holds no text encoder, so its CLIP output is empty.
          zh-Hans: 这个 checkpoint 里不含文本编码器，所以 CLIP 输出是空的。
        fix:
          en: Load the text encoder with a CLIP loader node, and connect that.
          zh-Hans: 用 CLIP 加载节点单独加载文本编码器并连上。
        when: {seen: ['NoneType'' object has no attribute ''tokenize''', 'clip\.tokenize|CLIPTextEncode']}
      - text:
          en: An image or video could not be read, so `cv2.imread` or its like returned `None`.
          zh-Hans: 图片或视频没有读取成功，`cv2.imread` 等函数返回了 `None`。
        fix:
          en: Check that the path exists, has no non-ASCII characters, and is a valid file.
          zh-Hans: 确认路径存在、不含中文，且文件没有损坏。
        when: {seen: ['\bimread\b|VideoCapture|\b(img|image|frame|im0?)\.(shape|astype|copy)\b']}
      - text:
          en: 'A regular expression or page lookup found nothing: the page, name or output has another format than expected.'
          zh-Hans: 正则或页面查找没有匹配到内容：网页、文件名或输出的格式和预期不同。
        fix:
          en: Check the input or URL, and update the project in case the site changed.
          zh-Hans: 检查输入或链接；如果是网站改版，请更新项目。
        when: {seen: ['NoneType. object has no attribute .(groups?|find|find_all|text).']}
      - text:
          en: The program runs without a console, so `sys.stdout` is `None`.
          zh-Hans: 程序在没有控制台的模式下运行，`sys.stdout` 是 `None`。
        fix:
          en: Start it from a terminal, or package it without `--noconsole`.
          zh-Hans: 从终端启动，或打包时去掉 `--noconsole`。
        when: {seen: [NoneType. object has no attribute .(isatty|flush).]}
      - &site-changed
        text:
          en: The website or API returned an error or a changed response, as after an expired login or a rate limit.
          zh-Hans: 网站或接口返回了错误，或者返回格式变了，比如 Cookie 过期、被风控或接口改版。
        fix:
          en: Renew the login, cookie or key, update the project, and look at the raw response.
          zh-Hans: 更新 Cookie 或密钥，升级项目，并查看接口的原始返回内容。
        when: {seen: ['\bcookies?\b|\.json\(\)\[|soup\.|\.xpath\(|spider|crawler|scraper|爬取|爬虫']}
      - text:
          en: A required argument, config setting or environment variable is not set.
          zh-Hans: 某个必填的参数、配置项或环境变量没有设置。
        fix:
          en: Trace the variable in the last frame back to its setting, and compare with the sample config.
          zh-Hans: 看最后一帧的变量来自哪个设置，对照示例配置补上。
      - text:
          en: A file, model or device failed to load, or a lookup returned nothing, and the code carried on.
          zh-Hans: 文件、模型或设备加载失败，或者查找结果为空，而代码没有检查就继续运行了。
        fix:
          en: Check the paths, and that each download finished.
          zh-Hans: 检查路径是否正确、文件是否下载完整。
      - text:
          en: A dependency's version changed what it returns, or the project has a bug.
          zh-Hans: 依赖的版本不同导致返回值变了，或者是项目自身的 bug。
        fix:
          en: Update the project and install the versions in its requirements.
          zh-Hans: 更新项目，并按 requirements 安装依赖。
    labels: [python]
    examples:
      match:
        - 'AttributeError: ''NoneType'' object has no attribute ''shape'''
        - 'TypeError: ''NoneType'' object is not subscriptable'
      no_match:
        - 'AttributeError: ''Config'' object has no attribute ''hidden_size'''
      source: 'reproduced: Python 3.11.7'

  - id: python.attribute
    match:
      - '\bAttributeError: ?\S'
      - '''\w+'' object has no attribute ''\w+'
    ignore:
      - 'NoneType''? object|module ''?[\w.]+''? has no attribute|''module'' object has no'
    role: broad
    confidence: medium
    title:
      en: An object lacks an attribute that the code uses
      zh-Hans: 对象缺少代码要用的属性
    causes:
      - text:
          en: transformers 5 removed this attribute, which older vLLM releases read.
          zh-Hans: transformers 5 移除了这个属性，而旧版 vLLM 仍会读取它。
        fix:
          en: Install `"transformers<5"`, or upgrade vLLM.
          zh-Hans: 安装 `"transformers<5"`，或升级 vLLM。
        when: {seen: ['has no attribute .?all_special_tokens_extended']}
      - text:
          en: The API answered with text or a web page, not a chat completion; usually the base URL lacks `/v1`.
          zh-Hans: 接口返回的是文本或网页，而不是对话结果；通常是 base URL 少了 `/v1`。
        fix:
          en: Correct the base URL, and print the response to see what the server sent.
          zh-Hans: 改正 base URL，并打印返回内容看看服务器回了什么。
        when: {seen: ['''str'' object has no attribute ''choices''']}
      - text:
          en: accelerate before 0.34.2 does not work with transformers 4.45 and later.
          zh-Hans: 0.34.2 之前的 accelerate 与 transformers 4.45 及以上不兼容。
        fix:
          en: Install `"accelerate>=0.34.2"`.
          zh-Hans: 安装 `"accelerate>=0.34.2"`。
        when: {seen: ['''AdamW'' object has no attribute ''train''|accelerate.optimizer\.py.*in train$', 'has no attribute ''train''']}
      - text:
          en: The interface was written for Gradio 3, and Gradio 4 removed this.
          zh-Hans: 界面代码是为 Gradio 3 写的，Gradio 4 移除了这个用法。
        fix:
          en: Install `gradio==3.50.2`.
          zh-Hans: 安装 `gradio==3.50.2`。
        when: {seen: ['''(Textbox|Chatbot|Gallery|Row|Button|Image)'' object has no attribute ''style''']}
      - text:
          en: accelerate before 0.34.2 does not work with transformers 4.45 and later.
          zh-Hans: 0.34.2 之前的 accelerate 与 transformers 4.45 及以上不兼容。
        fix:
          en: Install `"accelerate>=0.34.2"`.
          zh-Hans: 安装 `"accelerate>=0.34.2"`。
        when: {seen: ['''AdamW'' object has no attribute ''train''|accelerate.optimizer\.py.*in train$', 'has no attribute ''train''']}
      - text:
          en: The interface was written for Gradio 3, and Gradio 4 removed this.
          zh-Hans: 界面代码是为 Gradio 3 写的，Gradio 4 移除了这个用法。
        fix:
          en: Install `gradio==3.50.2`.
          zh-Hans: 安装 `gradio==3.50.2`。
        when: {seen: ['''(Textbox|Chatbot|Gallery|Row|Button|Image)'' object has no attribute ''style''']}
      - text:
          en: h5py 3 returns strings where old Keras versions expect bytes.
          zh-Hans: h5py 3 返回字符串，而旧版 Keras 需要 bytes。
        fix:
          en: Install `"h5py<3"`, or upgrade TensorFlow.
          zh-Hans: 安装 `"h5py<3"`，或升级 TensorFlow。
        when: {seen: ['.str. object has no attribute .decode', 'h5py|hdf5_format|keras']}
      - text:
          en: The code was written for Python 2, or for a library version that returned bytes, such as PyJWT 1.
          zh-Hans: 代码是为 Python 2 或返回 bytes 的旧版库（如 PyJWT 1）写的。
        fix:
          en: Update the package in the last frame, or remove the `.decode()` call.
          zh-Hans: 更新最后一帧所在的包，或去掉 `.decode()` 调用。
        when: {seen: ['.str. object has no attribute .decode']}
      - text:
          en: Pillow 10 removed this method.
          zh-Hans: Pillow 10 移除了这个方法。
        fix:
          en: Install `"Pillow<10"`, or change the call to `getbbox` or `textbbox`.
          zh-Hans: 安装 `"Pillow<10"`，或改用 `getbbox`、`textbbox`。
        when: {seen: [no attribute .(getsize|textsize).]}
      - text:
          en: Selenium 4.3 removed the `find_element_by_*` methods.
          zh-Hans: Selenium 4.3 移除了 `find_element_by_*` 系列方法。
        fix:
          en: Install `"selenium<4.3"`, or use `find_element(By.ID, ...)`.
          zh-Hans: 安装 `"selenium<4.3"`，或改用 `find_element(By.ID, ...)`。
        when: {seen: ['no attribute .find_elements?_by']}
      - &dependency-version
        text:
          en: A dependency is newer or older than the version that this code was written for.
          zh-Hans: 某个依赖的版本比项目要求的新或旧，两者不兼容。
        fix:
          en: Install the versions in the project's requirements, in a fresh virtual environment.
          zh-Hans: 新建虚拟环境，按项目 requirements 里的版本安装依赖。
      - text:
          en: The object has another type than expected, or was not fully set up, because of the config, model or input, or an earlier error.
          zh-Hans: 配置、模型或输入不对，或者前面已经出错，导致对象类型不符或没有初始化完。
        fix:
          en: Look for an earlier error, and try the default config.
          zh-Hans: 看看前面有没有别的报错，并用默认配置试一次。
      - &project-bug
        text:
          en: It may be a bug in the project that a newer release has fixed.
          zh-Hans: 也可能是项目自身的 bug，新版本或许已经修复。
        fix:
          en: Update to the latest version; if it still fails, post the input and settings that trigger it.
          zh-Hans: 更新到最新版本；如果仍然报错，请贴出能复现的输入和配置。
    ask: [packages]
    labels: [python]
    examples:
      match:
        - 'AttributeError: ''Config'' object has no attribute ''hidden_size'''
      no_match:
        - 'except AttributeError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.key
    match:
      - '\b(?-i:KeyError)(?:: ?\S|\([''"\d])'
    ignore:
      - '\braise KeyError'
    role: broad
    confidence: medium
    title:
      en: A key that the code looks up is missing
      zh-Hans: 代码要取的键不存在
    causes:
      - text:
          en: pycocotools 2.0.9 and 2.0.10 require an `info` entry in the annotations.
          zh-Hans: pycocotools 2.0.9 和 2.0.10 要求标注文件里有 `info` 字段。
        fix:
          en: Install `"pycocotools>=2.0.11"`, or 2.0.8.
          zh-Hans: 安装 `"pycocotools>=2.0.11"` 或 2.0.8。
        when: {seen: ['KeyError: ''info''', 'pycocotools|loadRes|res\.dataset']}
      - text:
          en: pycocotools 2.0.9 and 2.0.10 require an `info` entry in the annotations.
          zh-Hans: pycocotools 2.0.9 和 2.0.10 要求标注文件里有 `info` 字段。
        fix:
          en: Install `"pycocotools>=2.0.11"`, or 2.0.8.
          zh-Hans: 安装 `"pycocotools>=2.0.11"` 或 2.0.8。
        when: {seen: ['KeyError: ''info''', 'pycocotools|loadRes|res\.dataset']}
      - when: {seen: ["KeyError: ?'[BIES]-\\w|(label|tag|class|word|token|char|vocab)\\w*(2|_to_)(id|ind)"]}
        text:
          en: The data has a label or token that the label list or vocabulary lacks.
          zh-Hans: 数据里出现了标签表或词表中没有的标签或词。
        fix:
          en: Rebuild the list from all of your data, and delete cached features.
          zh-Hans: 用全部数据重新生成标签表或词表，并删除缓存的特征文件。
      - text:
          en: An environment variable of that name is not set.
          zh-Hans: 没有设置同名的环境变量。
        fix:
          en: Set it in the shell or `.env` file before starting.
          zh-Hans: 启动前在终端或 `.env` 文件里设置它。
        when: {seen: ['raise KeyError\(key\) from None']}
      - *site-changed
      - text:
          en: 'The config, data file or checkpoint lacks that key or name: it has another format, or was made for another version or model.'
          zh-Hans: 配置、数据文件或权重里没有这个键：格式不同，或者属于其他版本、其他模型。
        fix:
          en: Compare its keys and their spelling with the project's sample.
          zh-Hans: 对照项目的示例，检查字段是否齐全、拼写是否一致。
      - *dependency-version
      - *project-bug
    labels: [python]
    examples:
      match:
        - 'KeyError: ''model'''
        - 'KeyError: ''OPENAI_API_KEY'''
      no_match:
        - 'except KeyError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.index
    match:
      - '\bIndexError: ?\S'
      - '\b(?:list|tuple|string)(?: assignment)? index out of range'
    role: broad
    confidence: medium
    title:
      en: The code asked for an item that is not there
      zh-Hans: 索引越界，要取的元素不存在
    causes:
      - text:
          en: A required command-line argument is missing.
          zh-Hans: 缺少必需的命令行参数。
        fix:
          en: Pass the arguments that the README shows.
          zh-Hans: 按 README 传入参数。
        when: {seen: ['sys\.argv\[']}
      - *site-changed
      - text:
          en: 'A list is empty because nothing was found: a wrong path, an empty folder or no result for this input.'
          zh-Hans: 列表是空的：路径不对、目录为空，或者这个输入没有得到任何结果。
        fix:
          en: Check the paths, and print the list used in the last frame.
          zh-Hans: 检查路径，并打印最后一帧用到的列表。
      - text:
          en: A line, file name or label has another format than expected, such as a blank line, a wrong separator or a class number that is too high.
          zh-Hans: 某行数据、文件名或标签的格式不对，比如有空行、分隔符不同或类别编号超出范围。
        fix:
          en: Compare your input with the project's sample.
          zh-Hans: 对照项目的示例检查输入。
      - *project-bug
    labels: [python]
    examples:
      match:
        - 'IndexError: list index out of range'
      no_match:
        - 'except IndexError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.unpack
    match:
      - '(?:too many|not enough) values to unpack'
      - 'need more than \d+ values? to unpack'
      - 'cannot unpack non-iterable'
    ignore:
      - 'NoneType'
    role: broad
    confidence: medium
    title:
      en: The number of values differs from what the code unpacks
      zh-Hans: 解包时值的个数对不上
    causes:
      - text:
          en: Since Gym 0.26, and in Gymnasium, `step` returns five values and `reset` two. The code and the environment use different conventions.
          zh-Hans: 从 Gym 0.26 起（Gymnasium 也是），`step` 返回五个值，`reset` 返回两个；代码和环境用的约定不一致。
        fix:
          en: For older code install `"gym<0.26"`, or unpack `terminated` and `truncated`.
          zh-Hans: 旧代码请安装 `"gym<0.26"`，或改为接收 `terminated` 和 `truncated`。
        when: {seen: ['= ?[\w.]*env\.step\(', 'unpack \(expected (4\)|5, got 4)']}
      - text:
          en: A function returns more or fewer values in the installed version of a dependency.
          zh-Hans: 依赖的版本不同，函数返回值的个数变了。
        fix:
          en: Install the versions in the project's requirements.
          zh-Hans: 按项目 requirements 安装依赖。
      - text:
          en: The input has another shape or format, such as a grayscale or RGBA image, or a line with extra or missing separators.
          zh-Hans: 输入的维度或格式不对，比如灰度图、带透明通道的图片，或某行的分隔符多了、少了。
        fix:
          en: Print the value in the last frame and compare it with the sample data.
          zh-Hans: 打印最后一帧里的值，和示例数据对比。
      - text:
          en: The project's files or plugins come from different versions, as after a partial update.
          zh-Hans: 项目文件或插件的版本不一致，比如只更新了一部分，或者整合包太旧。
        fix:
          en: Update the project and its plugins together, then reinstall the requirements.
          zh-Hans: 把项目和插件一起更新到最新版，再重新安装依赖。
    labels: [python]
    examples:
      match:
        - 'ValueError: too many values to unpack (expected 2)'
      no_match:
        - 'IndexError: list index out of range'
      source: 'reproduced: Python 3.11.7'

  - id: python.not-a-number
    match:
      - 'invalid literal for (?:int|long)\(\) with base'
      - 'could not convert string to float'
      - 'time data .* does not match format'
      - 'Invalid isoformat string:'
    role: broad
    confidence: medium
    title:
      en: Text could not be read as a number or date
      zh-Hans: 文本无法转换成数字或日期
    causes:
      - text:
          en: A setting or data field is empty or holds other text, such as a header row, a unit or a wrong separator.
          zh-Hans: 某个配置项或数据字段为空，或混入了表头、单位、错误的分隔符等内容。
        fix:
          en: Search your config and input for the value in the message.
          zh-Hans: 在配置和输入里搜索报错中的那个值。
      - text:
          en: A tool or website changed its output, or the system's locale writes numbers and dates differently.
          zh-Hans: 外部工具或网站的输出格式变了，或者系统区域设置的数字、日期格式不同。
        fix:
          en: Update the project, or try an English locale.
          zh-Hans: 更新项目，或换成英文区域设置试试。
    labels: [python]
    examples:
      match:
        - 'ValueError: invalid literal for int() with base 10: '''''
        - 'ValueError: time data ''2024/01/02'' does not match format ''%Y-%m-%d'''
      no_match:
        - 'ValueError: cannot convert float NaN to integer'
      source: 'reproduced: Python 3.11.7'

  - id: python.zero-division
    match:
      - '\bZeroDivisionError: ?\S'
      - '(?:float division|integer division or modulo|integer modulo) by zero'
    role: broad
    confidence: medium
    title:
      en: A count or size was zero in a division
      zh-Hans: 除数为零
    causes:
      - &empty-data
        text:
          en: No data was found, because the path is wrong, the folder is empty or its layout or file format differs.
          zh-Hans: 没有读到数据：路径不对、目录为空，或者目录结构、文件格式不符合要求。
        fix:
          en: Check the data path against the README, and print how many items were loaded.
          zh-Hans: 对照 README 检查数据路径，并打印实际读到的数量。
      - text:
          en: A setting rounds down to zero, as when the batch size exceeds the dataset, or a video's frame rate could not be read.
          zh-Hans: 某个值被算成了 0，比如 batch size 比数据集还大，或者没读到视频帧率。
        fix:
          en: Print the divisor in the last frame and trace it to its setting.
          zh-Hans: 打印最后一帧里的除数，看它来自哪个设置。
      - *project-bug
    labels: [python]
    examples:
      match:
        - 'ZeroDivisionError: division by zero'
      no_match:
        - 'RuntimeWarning: divide by zero encountered in log'
      source: 'reproduced: Python 3.11.7'

  - id: python.empty-sequence
    match:
      - '(?:max|min)\(\) (?:arg is an empty sequence|iterable argument is empty)'
      - 'Cannot choose from an empty sequence|empty range (?:for|in) randrange|Sample larger than population|ValueError: (?:high <= 0|low >= high)'
    role: broad
    confidence: medium
    title:
      en: The code got no items, or too few
      zh-Hans: 数据为空或数量不足
    causes:
      - *empty-data
      - text:
          en: The input is too small for the settings, or a filter removed every item.
          zh-Hans: 输入太少或太小，或者全部被过滤掉了。
        fix:
          en: Use more input, or lower the threshold, crop or sample size.
          zh-Hans: 增加输入，或调低阈值、裁剪尺寸、采样数量。
    labels: [python]
    examples:
      match:
        - 'ValueError: max() arg is an empty sequence'
      no_match:
        - 'IndexError: list index out of range'
      source: 'reproduced: Python 3.11.7'

  - id: python.undefined-name
    match:
      - '\bNameError: ?\S'
      - '\bname ''\w+'' is not defined'
    role: broad
    confidence: medium
    title:
      en: The code uses a name that was never defined
      zh-Hans: 代码用到了未定义的名称
    causes:
      - text:
          en: An optional import or an earlier step failed quietly, or a notebook cell was skipped.
          zh-Hans: 某个可选依赖导入失败、前面的步骤出了错，或者漏跑了 notebook 的单元格。
        fix:
          en: Look for an earlier warning, install what it names, and run from the start.
          zh-Hans: 查看前面的警告，装上缺少的依赖，再从头运行。
      - text:
          en: 'The code has a bug: a missing import or a typo.'
          zh-Hans: 代码有 bug：漏了 import 或拼写有误。
        fix:
          en: Update the project, or add the import to the file in the last frame.
          zh-Hans: 更新项目，或在最后一帧的文件里补上 import。
    labels: [python]
    examples:
      match:
        - 'NameError: name ''model'' is not defined'
      no_match:
        - 'ReferenceError: model is not defined'
      source: 'reproduced: Python 3.11.7'

  - id: python.unbound-local
    match:
      - 'local variable ''?(?P<name>\w+)''? referenced before assignment'
      - 'cannot access (?:local|free) variable ''?(?P<name>\w+)'
    role: broad
    confidence: medium
    title:
      en: '`{name}` was used before it had a value'
      zh-Hans: '`{name}` 还没赋值就被使用了'
    causes:
      - text:
          en: An option, model name or file type matches none of the branches that set `{name}`.
          zh-Hans: 某个选项、模型名或文件类型不在代码支持的范围内，给 `{name}` 赋值的分支都没有执行。
        fix:
          en: Check your settings against the supported values.
          zh-Hans: 检查设置的值是否受支持、拼写是否正确。
      - text:
          en: An earlier step failed, or a loop ran over empty data.
          zh-Hans: 前面的步骤失败了，或者数据为空，循环一次也没执行。
        fix:
          en: Look for an earlier error, and check the data path.
          zh-Hans: 看看前面有没有报错，并检查数据路径。
      - *project-bug
    labels: [python]
    examples:
      match:
        - 'UnboundLocalError: cannot access local variable ''result'' where it is not associated with a value'
      no_match:
        - 'NameError: name ''model'' is not defined'
      source: 'reproduced: Python 3.11.7'

  - id: python.float-as-integer
    match:
      - '''(?:numpy\.)?float\d*'' object cannot be interpreted as an integer'
      - 'argument \d+ has unexpected type ''(?:numpy\.)?float'
      - 'integer argument expected, got float|slice indices must be integers'
      - 'only integers, slices .* are valid indices'
    confidence: medium
    title:
      en: A float was passed where an integer is needed
      zh-Hans: 需要整数的地方传入了浮点数
    causes:
      - text:
          en: The code relies on an implicit conversion that newer Python (3.10 for PyQt) or NumPy versions dropped, or on Python 2's `/`.
          zh-Hans: 代码依赖的隐式转换在新版 Python（PyQt 是 3.10 起）或 NumPy 中已取消，或者沿用了 Python 2 的 `/`。
        fix:
          en: Update the project, wrap the value in `int()`, or use the versions that the README names.
          zh-Hans: 更新项目，或用 `int()` 转换该值，或换用 README 指定的版本。
      - text:
          en: A setting that must be a whole number has a decimal point.
          zh-Hans: 本应是整数的配置项写成了小数。
        fix:
          en: Write it as an integer.
          zh-Hans: 改成整数。
    ask: [python]
    labels: [python]
    examples:
      match:
        - 'TypeError: ''float'' object cannot be interpreted as an integer'
      no_match:
        - 'TypeError: unsupported operand type(s) for +: ''int'' and ''str'''
      source: 'reproduced: Python 3.11.7'

  - id: python.not-serializable
    match:
      - 'Object of type \S+ is not JSON serializable|TypeError: .* is not JSON serializable'
    confidence: medium
    catch_all: true
    title:
      en: A value cannot be written as JSON
      zh-Hans: 有个值无法写成 JSON
    causes:
      - text:
          en: A NumPy value, tensor, set, date or other object reached `json.dump`.
          zh-Hans: NumPy 数值、张量、集合、日期等对象被传给了 `json.dump`。
        fix:
          en: Convert it first, as with `.item()`, `.tolist()` or `str()`.
          zh-Hans: 先用 `.item()`、`.tolist()` 或 `str()` 转换。
      - text:
          en: The installed version of {raised_in|a dependency} returns or stores another type than the code expects.
          zh-Hans: 当前版本的{raised_in|某个依赖包}返回或保存的类型和代码预期的不同。
        fix:
          en: Install the versions that the project pins.
          zh-Hans: 安装项目指定的依赖版本。
    labels: [python]
    examples:
      match:
        - 'TypeError: Object of type set is not JSON serializable'
      no_match:
        - 'json.dumps(data, default=str)'
      source: 'reproduced: Python 3.11.7'

  - id: python.binary-data
    match:
      - 'struct\.error: unpack(?:_from)? requires a (?:buffer|string|bytes)|binascii\.Error: (?:Incorrect padding|Invalid base64)|zlib\.error: Error -\d+ while decompressing'
    confidence: medium
    catch_all: true
    title:
      en: Binary data is shorter or other than the code expects
      zh-Hans: 二进制数据不完整或格式不对
    causes:
      - text:
          en: The file or response is truncated, empty or corrupt.
          zh-Hans: 文件或响应不完整、为空或已损坏。
        fix:
          en: Check its size, and download or create it again.
          zh-Hans: 检查它的大小，重新下载或生成。
      - text:
          en: It is in another format or version than this code reads.
          zh-Hans: 它的格式或版本不是这段代码能读的。
        fix:
          en: Try the project's sample data, and its latest release.
          zh-Hans: 用项目的示例数据和最新版本试试。
    labels: [python]
    examples:
      match:
        - 'struct.error: unpack requires a buffer of 4 bytes'
      no_match:
        - 'except struct.error:'
      source: 'reproduced: Python 3.11.7'

  - id: python.config-key
    match:
      - 'omegaconf\.errors\.(?:ConfigAttributeError|ConfigKeyError|MissingMandatoryValue|InterpolationKeyError): |MissingConfigException: |ConfigCompositionException: |No(?:Section|Option)Error: No (?:section|option)|Non-existent config key: '
    confidence: medium
    catch_all: true
    title:
      en: The config lacks a setting that the code reads
      zh-Hans: 配置里缺少代码要读取的项
    causes:
      - text:
          en: The config file is for another version or model, or a required value was not filled in.
          zh-Hans: 配置文件属于其他版本或其他模型，或者必填项没有填。
        fix:
          en: Compare it with the project's current example config.
          zh-Hans: 对照项目最新的示例配置检查。
      - text:
          en: The file was not found, because its path is relative to another working directory.
          zh-Hans: 配置文件用的是相对路径，在当前工作目录下找不到。
        fix:
          en: Run from the project's folder, or give an absolute path.
          zh-Hans: 在项目目录下运行，或改用绝对路径。
    ask: [command]
    labels: [python]
    examples:
      match:
        - 'omegaconf.errors.ConfigAttributeError: Missing key model'
      no_match:
        - 'cfg = OmegaConf.load(path)'
      source: 'reproduced: OmegaConf 2.3.1'
