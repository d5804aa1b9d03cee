rules:
  - id: ruby.missing-gem
    match:
      - 'cannot load such file -- \S|no such file to load -- \S'
      - 'Could not find (?:gem ''.*|\S+-\d.*) in (?:locally installed gems|any of the (?:gem )?sources)|can''t find gem \S+ .* with executable|You have already activated \S+ \S+ but your Gemfile'
    title:
      en: Ruby cannot load a gem
      zh-Hans: Ruby 无法加载某个 gem
    causes:
      - text:
          en: This library no longer comes with Ruby by default.
          zh-Hans: 新版 Ruby 默认不再自带这个库。
        fix:
          en: Add it to the Gemfile with `bundle add`.
          zh-Hans: 用 `bundle add` 把它加入 Gemfile。
        when: {seen: ['such file -- (webrick|csv|base64|bigdecimal|mutex_m|drb|observer|ostruct|logger|matrix|rexml|net/(smtp|ftp|imap|pop))\b']}
      - text:
          en: The gem is not installed for this Ruby in the version needed, or is missing from the Gemfile.
          zh-Hans: 当前的 Ruby 没有安装所需版本的 gem，或者 Gemfile 里漏写了它。
        fix:
          en: Run `bundle install`, and start the program with `bundle exec`.
          zh-Hans: 执行 `bundle install`，再用 `bundle exec` 启动程序。
      - text:
          en: Another Ruby is running than the one that the gems were installed or compiled for.
          zh-Hans: 实际运行的 Ruby 不是安装或编译 gem 时用的那个。
        fix:
          en: Compare `ruby -v` and `gem env` with the project's `.ruby-version`.
          zh-Hans: 把 `ruby -v`、`gem env` 的输出和项目的 `.ruby-version` 对比一下。
    labels: [install]
    examples:
      match:
        - "<internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require': cannot load such file -- nokogiri (LoadError)"
      no_match:
        - require "nokogiri"
      source: 'reproduced: Ruby 3.1.2'

  - id: ruby.undefined-name
    match:
      - 'undefined (?:local variable or )?method ''[^'' ]+'' for \S|(?:NameError\W+|'': )uninitialized constant [A-Z]|uninitialized constant \S+ \(NameError\)'
      - 'wrong number of arguments \((?:given \d+, expected|\d+ for) \d'
    catch_all: true
    confidence: medium
    title:
      en: Ruby code used a method or constant that is not there
      zh-Hans: Ruby 代码用到的方法或常量不存在
    causes:
      - text:
          en: concurrent-ruby 1.3.5 stopped loading `logger`, on which Rails before 7.1 relied.
          zh-Hans: concurrent-ruby 1.3.5 不再加载 `logger`，而 7.1 之前的 Rails 依赖这一点。
        fix:
          en: Add `require "logger"` to `config/boot.rb`, or pin concurrent-ruby to 1.3.4.
          zh-Hans: 在 `config/boot.rb` 里加上 `require "logger"`，或把 concurrent-ruby 固定为 1.3.4。
        when: {seen: ['constant ActiveSupport::LoggerThreadSafeLevel::Logger']}
      - text:
          en: A value is nil because a setting, record or response field is missing, and the code does not check.
          zh-Hans: 缺少某个配置项、记录或响应字段，得到的值是 nil，而代码没有判空。
        fix:
          en: Check the value that the first line of the trace uses.
          zh-Hans: 检查堆栈第一行用到的值。
      - when: {seen: ['uninitialized constant|wrong number of arguments|method ''[^'' ]+'' for ([^n ]|n[^i])']}
        text:
          en: Ruby or a gem is of another version than the code expects, and its API has changed.
          zh-Hans: Ruby 或某个 gem 的版本与代码不匹配，API 已经变了。
        fix:
          en: Use the project's Ruby version with `bundle exec`, or update the gem in the first line of the trace.
          zh-Hans: 使用项目指定的 Ruby 版本并通过 `bundle exec` 运行，或者升级堆栈第一行所在的 gem。
      - text:
          en: A `require` is missing, or the name is misspelled.
          zh-Hans: 少了 `require`，或者名字写错了。
        fix:
          en: Load the file that defines it first.
          zh-Hans: 先加载定义它的文件。
        unless: {seen: ['method \S+ for nil|wrong number of arguments']}
    examples:
      match:
        - "app.rb:1:in `<main>': undefined method `name' for nil:NilClass (NoMethodError)"
      no_match:
        - rescue NoMethodError => e
      source: 'reproduced: Ruby 3.1.2'

  - id: ruby.native-extension
    match:
      - 'Failed to build gem native extension'
    explains: [generic.error]
    role: symptom
    confidence: medium
    title:
      en: A gem's native extension did not compile
      zh-Hans: gem 的原生扩展编译失败
    causes:
      - text:
          en: A compiler, Ruby's headers or the development package of a library is missing.
          zh-Hans: 缺少编译器、Ruby 头文件或某个库的开发包。
        fix:
          en: Install `build-essential` and `ruby-dev`, and what the last `checking for… no` line names.
          zh-Hans: 安装 `build-essential` 和 `ruby-dev`，以及最后一行 `checking for… no` 提到的库。
      - text:
          en: The locked version of the gem is too old for this Ruby or compiler.
          zh-Hans: 锁定的 gem 版本太旧，不支持当前的 Ruby 或编译器。
        fix:
          en: Run `bundle update` with that gem's name, or use the Ruby in `.ruby-version`.
          zh-Hans: 对该 gem 运行 `bundle update`，或改用 `.ruby-version` 指定的 Ruby。
    ask: [log]
    labels: [install]
    examples:
      match:
        - |
          ERROR:  Error installing g-1.gem:
          	ERROR: Failed to build gem native extension.
      no_match:
        - Building native extensions. This could take a while...
      source: 'reproduced: Ruby 3.1.2'

  - id: ruby.version
    match:
      - 'Your Ruby version is [\d.]+, but your Gemfile specified'
    title:
      en: This Ruby is not the version that the project pins
      zh-Hans: 当前 Ruby 不是项目指定的版本
    causes:
      - text:
          en: That version is not installed, or the shell still picks the system's Ruby.
          zh-Hans: 没有安装那个版本，或者 shell 仍在使用系统自带的 Ruby。
        fix:
          en: Install it with rbenv or a similar tool, and check `which ruby bundle` in a new terminal.
          zh-Hans: 用 rbenv 等工具安装它，再在新终端里用 `which ruby bundle` 确认。
    labels: [install]
    examples:
      match:
        - |
          $ bundle install
          Your Ruby version is 2.2.4, but your Gemfile specified 2.2.0
      no_match:
        - My Ruby version is 3.1.2.
      source: 'report: https://github.com/vdaubry/youtube-multiple-dl/issues/4'

  - id: ruby.pending-migrations
    match:
      - 'ActiveRecord::PendingMigrationError(?::|$| \()'
    title:
      en: The database is behind the code
      zh-Hans: 数据库结构落后于代码
    causes:
      - text:
          en: The code was updated, and its new migrations have not run on this database.
          zh-Hans: 代码更新了，但新的迁移还没有在这个数据库上执行。
        fix:
          en: Run `bin/rails db:migrate` with the same `RAILS_ENV` as the server.
          zh-Hans: 用与服务相同的 `RAILS_ENV` 执行 `bin/rails db:migrate`。
    examples:
      match:
        - 'ActiveRecord::PendingMigrationError: Migrations are pending.'
      no_match:
        - 'rescue ActiveRecord::PendingMigrationError => e'
      source: 'report: https://github.com/EBWiki/EBWiki/issues/3687'
