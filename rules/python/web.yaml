rules:
  - id: python.web.not-set-up
    match:
      - 'Requested settings?(?: \w+)?, but settings are not configured|AppRegistryNotReady: \w'
      - 'RuntimeError: Working outside of (?:application|request) context'
    title:
      en: Code ran before or outside the web framework's setup
      zh-Hans: 代码在 Web 框架初始化之前或上下文之外运行
    causes:
      - text:
          en: Django was not set up before its settings or models were imported.
          zh-Hans: 导入配置或模型时，Django 还没有初始化。
        fix:
          en: Run it through `manage.py`, or set `DJANGO_SETTINGS_MODULE` and call `django.setup()` first.
          zh-Hans: 通过 `manage.py` 运行，或先设置 `DJANGO_SETTINGS_MODULE` 并调用 `django.setup()`。
        unless: {seen: [Working outside of]}
      - text:
          en: A script, thread or task uses Flask's `current_app`, `request` or database outside a request.
          zh-Hans: 脚本、线程或任务在请求之外使用了 Flask 的 `current_app`、`request` 或数据库。
        fix:
          en: Wrap it in `with app.app_context():`, and pass request data as arguments.
          zh-Hans: 用 `with app.app_context():` 包起来，请求里的数据改用参数传入。
        when: {seen: [Working outside of]}
      - text:
          en: A newer version of the framework or an extension is stricter about this.
          zh-Hans: 新版框架或扩展对此要求更严格。
        fix:
          en: Install the versions in the project's requirements.
          zh-Hans: 按项目 requirements 里的版本安装。
    labels: [python]
    examples:
      match:
        - 'django.core.exceptions.ImproperlyConfigured: Requested setting INSTALLED_APPS, but settings are not configured. You must either define the environment variable DJANGO_SETTINGS_MODULE or call settings.configure() before accessing settings.'
        - 'RuntimeError: Working outside of application context.'
      no_match:
        - 'My settings are not configured yet.'
      source: 'reproduced: Django 5.2.20'

  - id: python.web.template
    match:
      - '\b(?-i:TemplateNotFound|TemplateDoesNotExist)(?:: \S| at /)'
    confidence: medium
    catch_all: true
    title:
      en: A template was not found
      zh-Hans: 找不到模板文件
    causes:
      - text:
          en: The release or packaged program was built without its templates, or the front end was never built.
          zh-Hans: 发行包或打包程序里漏了模板，或者前端还没有构建。
        fix:
          en: Check that the file exists; update, or follow the project's build steps.
          zh-Hans: 确认文件是否存在；更新版本，或按项目说明构建。
      - text:
          en: 'Its folder is not searched: a wrong theme, template path or working directory, or an app missing from `INSTALLED_APPS`.'
          zh-Hans: 模板所在目录不在搜索范围内：主题、模板路径或工作目录不对，或者应用没加入 `INSTALLED_APPS`。
        fix:
          en: Check those settings, and the name's case and slashes.
          zh-Hans: 检查这些配置，以及名称的大小写和斜杠。
    labels: [python]
    examples:
      match:
        - 'jinja2.exceptions.TemplateNotFound: index.html'
      no_match:
        - 'except TemplateNotFound:'
      source: 'reproduced: Jinja2 3.1.6'

  - id: python.web.url
    match:
      - 'MissingSchema: Invalid URL|Invalid URL .*: No (?:schem[ae]|host) supplied|No connection adapters were found for |Request URL (?:is missing an ''http://''|has an unsupported protocol)|ValueError: unknown url type: '
    confidence: medium
    title:
      en: A URL is empty or incomplete
      zh-Hans: URL 为空或不完整
    causes:
      - text:
          en: A base URL or endpoint setting is unset, lacks `https://`, or has stray quotes or spaces.
          zh-Hans: base URL 或接口地址没有配置、缺少 `https://`，或多了引号、空格。
        fix:
          en: Set the full address in the config or environment variable.
          zh-Hans: 在配置或环境变量里填写完整的地址。
      - text:
          en: The link came from a page or API that now returns none, or a relative one.
          zh-Hans: 链接取自网页或接口，而对方现在返回空值或相对路径。
        fix:
          en: Update the project, and look at the raw response.
          zh-Hans: 更新项目，并查看原始返回内容。
    labels: [python]
    examples:
      match:
        - 'ValueError: unknown url type: ''example'''
        - 'requests.exceptions.MissingSchema: Invalid URL '''': No scheme supplied. Perhaps you meant https://?'
      no_match:
        - 'The form should reject an invalid URL.'
      source: 'reproduced: Python 3.11.7'

  - id: python.openssl-version
    match:
      - 'module ''lib'' has no attribute ''(?-i:X509|OpenSSL|SSL|GEN|ERR|Cryptography)_\w+'
      - 'urllib3 v2(?:\.0)? only supports OpenSSL 1\.1\.1\+'
    ignore:
      - 'NotOpenSSLWarning'
    title:
      en: Python's TLS packages do not fit each other
      zh-Hans: Python 的 TLS 相关包版本不匹配
    causes:
      - text:
          en: urllib3 2 needs a newer OpenSSL than this Python was built with.
          zh-Hans: urllib3 2 需要的 OpenSSL 比当前 Python 编译时用的新。
        fix:
          en: Install `"urllib3<2"`, or use a newer Python build.
          zh-Hans: 安装 `"urllib3<2"`，或换用较新的 Python。
        when: {seen: ['ImportError: urllib3 v2']}
      - text:
          en: An old pyOpenSSL, often the system's, is used with a newer cryptography.
          zh-Hans: 旧版 pyOpenSSL（通常是系统自带的）搭配了新版 cryptography。
        fix:
          en: Upgrade `pyOpenSSL`. If pip fails too, use a fresh virtual environment.
          zh-Hans: 升级 `pyOpenSSL`。如果 pip 也报错，请新建虚拟环境。
        unless: {seen: ['ImportError: urllib3 v2']}
    labels: [python]
    examples:
      match:
        - 'AttributeError: module ''lib'' has no attribute ''X509_V_FLAG_CB_ISSUER_CHECK'''
      no_match:
        - 'AttributeError: module ''lib'' has no attribute ''utils'''
      source: 'report: https://github.com/RedcentricCyber/Fortigate/issues/2'

  - id: python.urllib3-version
    match:
      - 'got an unexpected keyword argument ''(?P<name>method_whitelist)'''
      - 'cannot import name ''(?P<name>DEFAULT_CIPHERS)'' from ''urllib3\.util\.ssl_'''
    title:
      en: urllib3 2 has removed `{name}`
      zh-Hans: urllib3 2 已移除 `{name}`
    causes:
      - text:
          en: The package in the traceback was written for urllib3 1.
          zh-Hans: traceback 里的那个包是按 urllib3 1 写的。
        fix:
          en: Upgrade that package, or install `"urllib3<2"`.
          zh-Hans: 升级那个包，或安装 `"urllib3<2"`。
    labels: [python]
    examples:
      match:
        - 'TypeError: Retry.__init__() got an unexpected keyword argument ''method_whitelist'''
        - 'ImportError: cannot import name ''DEFAULT_CIPHERS'' from ''urllib3.util.ssl_'' (/app/.venv/lib/python3.11/site-packages/urllib3/util/ssl_.py)'
      no_match:
        - 'TypeError: Retry.__init__() got an unexpected keyword argument ''methods'''
      source: 'reproduced: urllib3 2.8.1'

  - id: python.sqlalchemy-version
    match:
      - 'ObjectNotExecutableError: Not an executable object: [''\x22]'
      - '''(Option)?Engine'' object has no attribute ''execute'''
      - 'Can''t load plugin: sqlalchemy\.dialects:postgres\b'
    title:
      en: The code or URL is for an older SQLAlchemy
      zh-Hans: 代码或连接串对应的是旧版 SQLAlchemy
    causes:
      - text:
          en: SQLAlchemy 1.4 dropped the `postgres://` scheme.
          zh-Hans: SQLAlchemy 1.4 不再支持 `postgres://`。
        fix:
          en: Start the URL with `postgresql://`.
          zh-Hans: 把连接串的开头改成 `postgresql://`。
        when: {seen: ['dialects:postgres\b']}
      - text:
          en: SQLAlchemy 2 runs SQL only on a connection, and not as a plain string.
          zh-Hans: SQLAlchemy 2 只能在连接上执行 SQL，而且不接受纯字符串。
        fix:
          en: Use `connection.execute(text(sql))`, or install `"sqlalchemy<2"`.
          zh-Hans: 改用 `connection.execute(text(sql))`，或安装 `"sqlalchemy<2"`。
        unless: {seen: ['dialects:postgres\b']}
    labels: [python]
    examples:
      match:
        - 'sqlalchemy.exc.ObjectNotExecutableError: Not an executable object: ''select 1'''
        - 'AttributeError: ''Engine'' object has no attribute ''execute'''
        - 'sqlalchemy.exc.NoSuchModuleError: Can''t load plugin: sqlalchemy.dialects:postgres'
      no_match:
        - 'sqlalchemy.exc.NoSuchModuleError: Can''t load plugin: sqlalchemy.dialects:postgresql.nope'
      source: 'reproduced: SQLAlchemy 2.1.10'

  - id: python.marshmallow-version
    match:
      - 'module ''marshmallow'' has no attribute ''(?P<name>__version(_info)?__)'''
      - '\bField\.__init__\(\) got an unexpected keyword argument ''(?P<name>missing)'''
    title:
      en: marshmallow 4 has removed `{name}`
      zh-Hans: marshmallow 4 已移除 `{name}`
    causes:
      - text:
          en: The package in the traceback, often `environs`, was written for marshmallow 3.
          zh-Hans: traceback 里的那个包（常见的是 `environs`）是按 marshmallow 3 写的。
        fix:
          en: Upgrade that package, or install `"marshmallow<4"`.
          zh-Hans: 升级那个包，或安装 `"marshmallow<4"`。
    labels: [python]
    examples:
      match:
        - 'AttributeError: module ''marshmallow'' has no attribute ''__version_info__'''
        - 'TypeError: Field.__init__() got an unexpected keyword argument ''missing'''
      no_match:
        - 'AttributeError: module ''marshmallow'' has no attribute ''Shema'''
      source: 'reproduced: marshmallow 4.4.0'
