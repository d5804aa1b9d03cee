rules:
  - id: python.encoding.locale-decode
    match:
      - '''?(?P<codec>gbk|gb2312|cp9\d\d|cp125\d|charmap|ascii|big5|shift_jis)''? codec can''?t decode'
    title:
      en: Text was read with the wrong encoding ({codec})
      zh-Hans: 读取文本时用错了编码（{codec}）
    causes:
      - text:
          en: A Python 2 pickle is being loaded in Python 3.
          zh-Hans: 在 Python 3 里加载了 Python 2 保存的 pickle。
        fix:
          en: Pass `encoding="latin1"` to the load call.
          zh-Hans: 加载时加上 `encoding="latin1"`。
        when: {codec: ascii, seen: [(pickle|torch|np)\.load]}
      - text:
          en: The text is probably UTF-8, and Python read it with the system's default encoding.
          zh-Hans: 内容多半是 UTF-8，而 Python 按系统默认编码（中文 Windows 是 GBK）读取了它。
        fix:
          en: Set the environment variable `PYTHONUTF8=1`, or add `encoding="utf-8"` to the `open()` call.
          zh-Hans: 设置环境变量 `PYTHONUTF8=1`，或给 `open()` 加上 `encoding="utf-8"`。
      - text:
          en: A path or config value has non-ASCII characters that the code does not handle.
          zh-Hans: 路径或配置里有中文等字符，代码没有正确处理。
        fix:
          en: Try a path with only ASCII characters.
          zh-Hans: 换成纯英文路径试试。
    labels: [python]
    examples:
      match:
        - 'UnicodeDecodeError: ''gbk'' codec can''t decode byte 0x80 in position 10: illegal multibyte sequence'
      no_match:
        - 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xd6 in position 0: invalid continuation byte'
      source: 'reproduced: Python 3.11.7'

  - id: python.encoding.utf8-decode
    match:
      - "'?utf-?8(?:-sig)?'? codec can'?t decode"
    confidence: medium
    catch_all: true
    title:
      en: The data is not UTF-8
      zh-Hans: 内容不是 UTF-8 编码
    causes:
      - text:
          en: The file is UTF-16, as Windows PowerShell writes with `>`, or is a JPEG image.
          zh-Hans: 文件是 UTF-16 编码（Windows PowerShell 用 `>` 写出的就是），或者是 JPEG 图片。
        fix:
          en: Save it again as UTF-8, or open an image in binary mode.
          zh-Hans: 另存为 UTF-8；图片要用二进制模式打开。
        when: {seen: ['decode byte 0xff in position 0:']}
      - text:
          en: The data is compressed with gzip.
          zh-Hans: 数据是 gzip 压缩过的。
        fix:
          en: Decompress it first.
          zh-Hans: 先解压再读取。
        when: {seen: ['decode byte 0x8b in position 1:']}
      - text:
          en: The file was saved in another encoding, such as GBK, Windows-1252 or UTF-16.
          zh-Hans: 文件是用 GBK、UTF-16 等其他编码保存的。
        fix:
          en: Save it again as UTF-8.
          zh-Hans: 把文件另存为 UTF-8。
        when: {seen: ['read_csv|parsers\.pyx|\.read(lines)?\(\)']}
        unless: {seen: ['0x(ff|80|89|93) in position 0:|0x8b in position 1:|_readerthread']}
      - text:
          en: Windows returned a path, computer name or command output in its local encoding.
          zh-Hans: Windows 返回的路径、计算机名或命令输出含有中文，用的是本地编码。
        fix:
          en: Use ASCII-only paths and names, and run `chcp 65001` first.
          zh-Hans: 路径和计算机名改用英文，并先运行 `chcp 65001`。
        unless: {os: [linux, macos]}
        when: {os: windows, seen: ['subprocess\.py|_readerthread|gethostbyaddr|getfqdn']}
      - text:
          en: A binary, compressed or corrupt file is being read as text.
          zh-Hans: 把二进制、压缩或已损坏的文件当成文本读取了。
        fix:
          en: Check that the path names the right file, in the expected format.
          zh-Hans: 确认路径指向正确的文件，且格式符合要求。
        when: {seen: ['decode byte 0x(80|89|93) in position 0:']}
    labels: [python]
    examples:
      match:
        - 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xd6 in position 0: invalid continuation byte'
      no_match:
        - 'UnicodeDecodeError: ''gbk'' codec can''t decode byte 0x80 in position 10: illegal multibyte sequence'
      source: 'reproduced: Python 3.11.7'

  - id: python.encoding.encode
    match:
      - "codec can'?t encode character"
    title:
      en: Text has characters that the output encoding lacks
      zh-Hans: 文本里有当前编码无法表示的字符
    causes:
      - text:
          en: An HTTP header, such as a cookie or API key, holds a non-ASCII character.
          zh-Hans: Cookie、API key 等请求头里混入了中文或省略号等字符。
        fix:
          en: Copy the value again in full, with no placeholder text.
          zh-Hans: 重新完整复制这个值，不要留下占位文字。
        when: {seen: [putheader|normalize_header_value]}
      - text:
          en: The console or file uses the system's default encoding and not UTF-8.
          zh-Hans: 控制台或文件用的是系统默认编码（如 GBK），而不是 UTF-8。
        fix:
          en: Set the environment variable `PYTHONUTF8=1`, or open the file with `encoding="utf-8"`.
          zh-Hans: 设置环境变量 `PYTHONUTF8=1`，或打开文件时加上 `encoding="utf-8"`。
    labels: [python]
    examples:
      match:
        - 'UnicodeEncodeError: ''gbk'' codec can''t encode character ''\u2705'' in position 0: illegal multibyte sequence'
      no_match:
        - 'UnicodeDecodeError: ''gbk'' codec can''t decode byte 0x80 in position 10: illegal multibyte sequence'
      source: 'reproduced: Python 3.11.7'
