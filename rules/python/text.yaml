rules:
  - id: python.regex
    match:
      - '\b(?:re|sre_constants|regex\._regex_core)\.(?:Pattern)?error: \S'
      - 'error: (?:bad escape|nothing to repeat|unbalanced parenthesis|unterminated character set|bad character range|missing \), unterminated subpattern).* at position \d'
    ignore:
      - 'global flags not at the start'
    confidence: medium
    catch_all: true
    title:
      en: A regular expression is not valid
      zh-Hans: 正则表达式不合法
    causes:
      - text:
          en: A path, name or search text with `\`, `(`, `[` or `*` was used as a pattern or replacement.
          zh-Hans: 含有 `\`、`(`、`[` 或 `*` 的路径、名称或搜索词被当成了正则或替换文本。
        fix:
          en: Avoid those characters; in code, escape the text, as with `re.escape`.
          zh-Hans: 避开这些字符；在代码里先转义，例如用 `re.escape`。
      - text:
          en: A pattern in the config has a mistake, or is a wildcard such as `*.txt`.
          zh-Hans: 配置里的正则写错了，或写成了 `*.txt` 这样的通配符。
        fix:
          en: Check it at the position in the message.
          zh-Hans: 检查报错指出的位置。
      - text:
          en: The pattern is from an old package, and newer Python versions reject it.
          zh-Hans: 该正则来自旧版的包，新版 Python 不再接受。
        fix:
          en: Upgrade the package in the traceback.
          zh-Hans: 升级 traceback 里的那个包。
    labels: [python]
    examples:
      match:
        - 're.error: nothing to repeat at position 0'
      no_match:
        - 'except re.error:'
      source: 'reproduced: Python 3.11.7'

  - id: python.xml-invalid
    match:
      - '(?:ElementTree\.ParseError|ExpatError|XMLSyntaxError|SAXParseException): \S'
      - '(?:not well-formed \(invalid token\)|no element found|mismatched tag|junk after document element): line \d+, column \d'
    confidence: medium
    catch_all: true
    title:
      en: The text is not valid XML
      zh-Hans: 内容不是合法的 XML
    causes:
      - text:
          en: The file or response is empty, cut short or an HTML error page.
          zh-Hans: 文件或响应为空、不完整，或者是 HTML 错误页。
        fix:
          en: Look at its raw text, and fetch or export it again.
          zh-Hans: 查看原始内容，重新获取或导出。
      - text:
          en: It has an unescaped `&` or `<`, a control character or another encoding than it declares.
          zh-Hans: 里面有未转义的 `&`、`<` 或控制字符，或者编码与声明的不一致。
        fix:
          en: Check the line and column in the message.
          zh-Hans: 检查报错指出的行和列。
    labels: [python]
    examples:
      match:
        - 'xml.etree.ElementTree.ParseError: not well-formed (invalid token): line 1, column 4'
      no_match:
        - 'except ElementTree.ParseError:'
      source: 'reproduced: Python 3.11.7'

  - id: python.time-zone
    match:
      - 'No time zone found with key \S|(?:ZoneInfoNotFound|UnknownTimeZone)Error: \S'
      - 'can''t (?:compare|subtract) offset-naive and offset-aware datetimes|Cannot (?:compare|subtract|join) tz-naive (?:and|with) tz-aware'
    title:
      en: A time zone is unknown or missing
      zh-Hans: 时区无法识别或缺失
    causes:
      - text:
          en: One time has a time zone and the other has none, as when stored data or a library changed its format.
          zh-Hans: 一个时间带时区而另一个不带，常见于已存数据或依赖库的格式变了。
        fix:
          en: Update the project, or give both a zone, as with `datetime.now(timezone.utc)`.
          zh-Hans: 更新项目，或让两者都带时区，例如用 `datetime.now(timezone.utc)`。
        when: {seen: ['(?:offset|tz)-naive']}
      - text:
          en: There is no time zone database, as on Windows and in slim containers.
          zh-Hans: 系统没有时区数据库，常见于 Windows 和精简的容器镜像。
        fix:
          en: Run `pip install tzdata`.
          zh-Hans: 运行 `pip install tzdata`。
        unless: {seen: ['(?:offset|tz)-naive']}
      - text:
          en: '`TZ` or the config has a name that is not in the database.'
          zh-Hans: '`TZ` 或配置里的时区名不存在。'
        fix:
          en: Use an IANA name, such as `Europe/Berlin`.
          zh-Hans: 使用 IANA 时区名，例如 `Asia/Shanghai`。
        unless: {seen: ['(?:offset|tz)-naive']}
    labels: [python]
    examples:
      match:
        - 'zoneinfo._common.ZoneInfoNotFoundError: ''No time zone found with key Asia/Beijing'''
        - 'TypeError: can''t compare offset-naive and offset-aware datetimes'
      no_match:
        - 'No time zone is shown in the log.'
      source: 'reproduced: Python 3.11.7'

  - id: python.version-string
    match:
      - 'InvalidVersion: Invalid version: |ValueError: invalid version number '''
    confidence: medium
    title:
      en: A version string cannot be parsed
      zh-Hans: 版本号无法解析
    causes:
      - text:
          en: An installed package has a non-standard version, such as `0.23ubuntu1`, which setuptools 66 and packaging 22 reject.
          zh-Hans: 某个已安装的包使用了 `0.23ubuntu1` 这类不规范的版本号，setuptools 66 和 packaging 22 起不再接受。
        fix:
          en: Use a fresh virtual environment, or upgrade that package.
          zh-Hans: 新建虚拟环境，或升级那个包。
      - text:
          en: The code read the version of a tool, driver or system, and it is empty or has a suffix.
          zh-Hans: 代码读取的工具、驱动或系统版本号为空，或带有后缀。
        fix:
          en: Update the project, and check what that tool prints as its version.
          zh-Hans: 更新项目，并查看该工具输出的版本号。
    labels: [python]
    examples:
      match:
        - 'packaging.version.InvalidVersion: Invalid version: ''0.23ubuntu1'''
      no_match:
        - 'The docs name an invalid version.'
      source: 'reproduced: packaging on Python 3.11.7'
