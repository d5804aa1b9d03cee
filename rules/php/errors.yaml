rules:
  - id: php.undefined-name
    match:
      - '(?-i:Class|Interface|Trait) ["''][\w\\]+["''] not found(?: in \S+\.php|$| at \S+\.php|\W+(?:View|exception))|Call to undefined (?:function|method) [\w\\:]+\(\)|Failed opening required '''
    when: {seen: ['php|composer|laravel|symfony|wordpress']}
    catch_all: true
    confidence: medium
    title:
      en: PHP cannot find a class, function or file
      zh-Hans: PHP 找不到类、函数或文件
    causes:
      - when: {seen: ['undefined function (\S*\\)?(each|create_function|get_magic_quotes_\w+|mysql_\w+|ereg\w*|split|mcrypt_\w+)\(']}
        text:
          en: This PHP version no longer has that function; the code was written for an older one.
          zh-Hans: 这个版本的 PHP 已经移除了该函数，代码是为旧版本写的。
        fix:
          en: Update the project, or run it on the PHP version that it names.
          zh-Hans: 更新项目，或改用项目指定的 PHP 版本。
      - when: {seen: ['Failed opening required ''.*vendor/autoload\.php']}
        text:
          en: Composer's packages are not installed; a Git clone or source archive does not hold them.
          zh-Hans: 没有安装 Composer 依赖；Git 克隆和源码包里都不包含它们。
        fix:
          en: Run `composer install`, or download the release package.
          zh-Hans: 运行 `composer install`，或下载正式的发布包。
      - text:
          en: The PHP extension that provides it is not installed or enabled.
          zh-Hans: 没有安装或启用提供它的 PHP 扩展。
        fix:
          en: Check `php -m`, install the extension, and restart PHP-FPM or the web server.
          zh-Hans: 用 `php -m` 检查，安装对应的扩展后重启 PHP-FPM 或 Web 服务器。
        when:
          seen:
            - 'function (\S*\\)?((mb|curl|mysqli|pg|oci|odbc|sqlsrv|gd|exif|gmp|simplexml|xml|json|openssl|sodium|pcntl|posix|shmop|sem|ldap|imap|ftp|ssh2|socket|finfo|mime|ctype|token|idn|grapheme|apcu|zip)_|image|bc|gz|bz|iconv|gettext)|Class .(DOMDocument|SimpleXMLElement|XML(Reader|Writer)|ZipArchive|Phar|PDO|mysqli|SQLite3|Redis|Memcached|Imagick|finfo|SoapClient|NumberFormatter|Intl\w+|Locale|Normalizer). not'
      - text:
          en: Composer's packages are missing or out of date, or a path's case is wrong.
          zh-Hans: Composer 依赖没有安装或没有更新，或者路径的大小写不对。
        fix:
          en: Run `composer install`, and clear the application's cache.
          zh-Hans: 执行 `composer install`，并清除应用缓存。
        when: {seen: ['(Class|Interface|Trait) .\w*\\\w', 'composer|vendor[/\\]|artisan']}
      - text:
          en: PHP, the framework or a plugin is of another version than the code expects.
          zh-Hans: PHP、框架或插件的版本与代码不匹配。
        fix:
          en: Use the versions that the project names, and update its plugins with it.
          zh-Hans: 使用项目要求的版本，并同步更新插件。
    examples:
      match:
        - 'PHP Fatal error:  Uncaught Error: Call to undefined function mysqli_connect() in /var/www/index.php:1'
      no_match:
        - "<?php if (!class_exists('Foo')) {"
      source: 'reproduced: PHP 8.2'

  - id: php.wrong-type
    match:
      - 'Call to a member function \w+\(\) on (?:null|bool|a non-object|string|array|int)|Argument #\d+ (?:\(\$\w+\) )?must be of type \S+ \S+ given|Argument \d+ passed to \S+\(\) must '
      - '\(\): Return value must be of type|Typed property \S+ must not be accessed before init|Cannot access offset of type \S+ on|Unsupported operand types: \w+ \S+ \w'
      - '(?:ErrorException|Fatal error).*(?:Undefined (?:array key|index|offset)|Trying to access array offset on|Attempt to read property)'
      - 'Undefined array key ["\d]|Trying to access array offset on (?:value of type )?(?:null|bool|int|false)|Attempt to read property "\w+" on (?:null|bool|array|string|int)'
    explains: [node.error, python.type]
    catch_all: true
    confidence: medium
    title:
      en: PHP code met a value that was null or of the wrong type
      zh-Hans: PHP 代码遇到了 null 或类型不对的值
    causes:
      - text:
          en: A setting, record or query result is missing, and the code does not check for null or false.
          zh-Hans: 缺少某个配置项、记录或查询结果，而代码没有判断 null 或 false。
        fix:
          en: Check the value at the file and line in the message, and that any migrations ran.
          zh-Hans: 检查报错所在行用到的值，并确认数据库迁移已经执行。
        unless: {seen: ['must be compatible with']}
      - when: {seen: ['(count|implode|array_\w+|in_array|strlen|round|number_format|sizeof)\(\): Argument #|Unsupported operand types: string']}
        text:
          en: The code was written for another version of PHP or of a package; PHP 8 rejects much that 7 allowed.
          zh-Hans: 代码是为其他版本的 PHP 或依赖包写的；很多 PHP 7 允许的写法在 PHP 8 里会报错。
        fix:
          en: Update the project and its plugins, or use the PHP version that it names.
          zh-Hans: 更新项目和插件，或者改用项目要求的 PHP 版本。
    examples:
      match:
        - 'PHP Fatal error:  Uncaught Error: Call to a member function get() on null in /var/www/index.php:1'
        - 'PHP Fatal error:  Uncaught TypeError: count(): Argument #1 ($value) must be of type Countable|array, null given in /var/www/index.php:1'
        - Attempt to read property "b" on null
        - 'PHP Fatal error:  Uncaught ErrorException: Undefined array key "x" in /app/a.php:1'
      no_match:
        - 'TypeError [ERR_INVALID_ARG_TYPE]: The "path" argument must be of type string. Received undefined'
      source: 'reproduced: PHP 8.2'

  - id: php.limit
    match:
      - 'Allowed memory size of \d+ bytes exhausted|Maximum execution time of \d+ seconds? exceeded'
    title:
      en: The script reached PHP's memory or time limit
      zh-Hans: 脚本超出了 PHP 的内存或时间限制
    causes:
      - text:
          en: The limit is too low for this much data.
          zh-Hans: 对这么多数据来说，限制设得太低。
        fix:
          en: Raise `memory_limit` or `max_execution_time`; the command line and the web server each have a `php.ini`.
          zh-Hans: 调大 `memory_limit` 或 `max_execution_time`；注意命令行和 Web 服务器各有一份 `php.ini`。
      - text:
          en: If a higher limit only delays it, a loop or recursion never ends.
          zh-Hans: 如果调大之后只是晚一点报错，多半是死循环或无限递归。
        fix:
          en: Try a small input, with plugins turned off.
          zh-Hans: 停用插件，换一份很小的输入试试。
    examples:
      match:
        - 'PHP Fatal error:  Allowed memory size of 8388608 bytes exhausted (tried to allocate 100003840 bytes) in /var/www/index.php on line 1'
      no_match:
        - memory_limit = 128M
      source: 'reproduced: PHP 8.2'

  - id: php.composer
    match:
      - 'Your requirements could not be resolved to an installable set|Your lock file does not contain a compatible set of packages|Composer dependencies require a PHP version'
      - 'your php version \(\S+\) does not satisfy|(?:requires?|requested PHP extension) \S+ .*is missing from your system'
    title:
      en: Composer cannot meet the project's requirements
      zh-Hans: Composer 无法满足项目的依赖要求
    causes:
      - text:
          en: PHP is of another version than a package allows, or lacks an extension.
          zh-Hans: PHP 版本不在依赖包允许的范围内，或者缺少扩展。
        fix:
          en: Switch PHP or install the extension; `composer check-platform-reqs` lists what is needed.
          zh-Hans: 切换 PHP 版本或安装扩展；`composer check-platform-reqs` 会列出所有要求。
        when: {seen: ['PHP version|missing from your system']}
      - text:
          en: Two packages need conflicting versions, often because one does not support this framework release yet.
          zh-Hans: 两个包要求的版本互相冲突，常见于其中一个还不支持当前的框架版本。
        fix:
          en: See what blocks it with `composer why-not`, and choose a release that fits.
          zh-Hans: 用 `composer why-not` 查看是谁冲突，再选择兼容的版本。
    labels: [install]
    examples:
      match:
        - |
          Your requirements could not be resolved to an installable set of packages.
            Problem 1
              - Root composer.json requires php ^7.4 but your php version (8.2.37) does not satisfy that requirement.
      no_match:
        - Nothing to install, update or remove
      source: 'reproduced: Composer 2.5.5'

  - id: php.incompatible-declaration
    match:
      - 'Declaration of [\w\\]+::\w+\(.* must be compatible with'
    title:
      en: A PHP class does not fit the class that it extends
      zh-Hans: PHP 类与它继承的类不兼容
    causes:
      - text:
          en: 'Two packages are of versions that do not fit together: one changed a method that the other overrides.'
          zh-Hans: 两个包的版本不匹配：其中一个改了方法签名，而另一个重写了这个方法。
        fix:
          en: Update the package of the first class with `composer update -W`, or hold the second at its previous version.
          zh-Hans: 用 `composer update -W` 更新前一个类所在的包，或把后一个包固定在上一个版本。
    examples:
      match:
        - 'PHP Fatal error:  Declaration of B::v(string $a, $b): static must be compatible with A::v($a) in /app/a.php on line 1'
        - 'Declaration of B::v(string $a, $b): static must be compatible with A::v($a)'
      no_match:
        - The declaration of the plugin must be compatible with ours.
      source: 'reproduced: PHP 8.2'

  - id: php.syntax
    match:
      - 'syntax error, unexpected .*(?:\.php|\(T_[A-Z_]+\)|, expecting variable)|access syntax with curly braces is no longer supported'
    confidence: medium
    title:
      en: This PHP version cannot parse the code
      zh-Hans: 这个版本的 PHP 无法解析代码
    causes:
      - unless: {seen: ['curly braces is no longer']}
        text:
          en: PHP is older than the code needs; the web server may run another version than the command line.
          zh-Hans: PHP 版本低于代码的要求；Web 服务器用的版本可能和命令行不同。
        fix:
          en: Compare `php -v` and `phpinfo()` with the version in `composer.json`.
          zh-Hans: 用 `php -v` 和 `phpinfo()` 与 `composer.json` 要求的版本对比。
      - when: {seen: ['curly braces is no longer']}
        text:
          en: The code uses syntax that PHP 8 removed.
          zh-Hans: 代码用了 PHP 8 已经移除的语法。
        fix:
          en: Update the package that holds that file, or run it on PHP 7.
          zh-Hans: 更新该文件所在的包，或改用 PHP 7。
      - when: {seen: ['(config|settings|\.env|local)[\w./-]*\.php']}
        text:
          en: A configuration file has a typo, such as a missing quote or comma.
          zh-Hans: 配置文件里有笔误，比如少了引号或逗号。
        fix:
          en: Look at the line in the message, and the one above it.
          zh-Hans: 检查报错指出的那一行和它的上一行。
    examples:
      match:
        - 'PHP Parse error:  syntax error, unexpected identifier "string", expecting variable in /app/a.php on line 1'
        - 'PHP Fatal error:  Array and string offset access syntax with curly braces is no longer supported in /app/a.php on line 1'
      no_match:
        - 'line 3: syntax error, unexpected end of file'
      source: 'reproduced: PHP 8.2'

  - id: php.database-driver
    match:
      - '(?:PDOException|QueryException|SQLSTATE|in (?:the )?driver)\b.*could not find driver|could not find driver \((?:SQL|Connection): '
    title:
      en: PHP has no driver for this database
      zh-Hans: PHP 缺少这种数据库的驱动
    causes:
      - text:
          en: The PDO extension for it is not installed or enabled in the PHP that runs the program.
          zh-Hans: 运行程序的 PHP 没有安装或启用对应的 PDO 扩展。
        fix:
          en: Install `php-mysql`, `php-pgsql` or `php-sqlite3`, check `php -m`, and restart PHP-FPM or the web server.
          zh-Hans: 安装 `php-mysql`、`php-pgsql` 或 `php-sqlite3`，用 `php -m` 确认，再重启 PHP-FPM 或 Web 服务器。
    labels: [install]
    examples:
      match:
        - 'PHP Fatal error:  Uncaught PDOException: could not find driver in /app/a.php:1'
      no_match:
        - Windows could not find driver files for my printer.
      source: 'reproduced: PHP 8.2'

  - id: php.application-key
    match:
      - 'No application encryption key has been specified|Unsupported cipher or incorrect key length|The only supported ciphers are AES-128-CBC|No supported encrypter found'
    title:
      en: The application's key is missing or malformed
      zh-Hans: 应用密钥缺失或格式不对
    causes:
      - text:
          en: '`APP_KEY` is not set, or is not 32 bytes written with the `base64:` prefix.'
          zh-Hans: 没有设置 `APP_KEY`，或者它不是带 `base64:` 前缀的 32 字节密钥。
        fix:
          en: For a new installation, copy all of `php artisan key:generate --show`. An existing one needs its old key to read its data.
          zh-Hans: 全新安装时，完整复制 `php artisan key:generate --show` 的输出；已有数据的实例必须沿用原来的密钥。
    examples:
      match:
        - 'production.ERROR: Unsupported cipher or incorrect key length. Supported ciphers are: aes-128-cbc, aes-256-cbc, aes-128-gcm, aes-256-gcm.'
        - 'production.ERROR: No application encryption key has been specified.'
      no_match:
        - Which ciphers are supported?
      source: 'report: https://github.com/alexjustesen/speedtest-tracker/issues/893'
