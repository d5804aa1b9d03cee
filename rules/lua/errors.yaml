rules:
  - id: lua.nil-value
    match:
      - 'attempt to (?:index|call|concatenate|perform arithmetic on|get length of) (?:a \w+ value|(?:global|local|field|method|upvalue) ''.*\(a \w+ value\)|nil with)|attempt to compare (?:nil with \w+|\w+ with nil)'
      - 'bad argument #\d+ to ''[^'']+'' \(.* expected, got |:\d+: table index is nil'
      - 'attempt to index nil with|attempt to (?:index|call) (?:global|local|field|method|upvalue) ''[^'']+'''
    catch_all: true
    confidence: medium
    title:
      en: Lua code used a value that was nil or of the wrong type
      zh-Hans: Lua 代码用到了 nil 或类型不对的值
    causes:
      - when: {seen: ['attempt to call (a nil value|field|method|global)|treesitter|/runtime/lua/vim/|/(lazy|site/pack|plugged)/\S+\.lua:|attempt to index (a nil value \()?global']}
        text:
          en: The plugin or mod was written for another version of its host or of a dependency, and an API has changed.
          zh-Hans: 插件或 mod 是为其他版本的宿主程序或依赖写的，API 已经变了。
        fix:
          en: Update them together, and check the versions that the project supports.
          zh-Hans: 把它们一起更新，并核对项目支持的版本。
      - text:
          en: A setting or saved value is missing or not loaded yet, and the code has no nil check.
          zh-Hans: 某个配置项或存档数据不存在、还没加载，而代码没有判空。
        fix:
          en: Try the default settings; the file and line in the message show which value it is.
          zh-Hans: 用默认配置试试；报错里的文件和行号可以看出是哪个值。
      - text:
          en: Another plugin or mod conflicts with it.
          zh-Hans: 与其他插件或 mod 冲突。
        fix:
          en: Try with only this one enabled.
          zh-Hans: 只启用这一个再试。
    examples:
      match:
        - "lua5.4: init.lua:1: attempt to index a nil value (field 'a')"
        - "lua5.4: b.lua:1: bad argument #1 to 'rep' (string expected, got nil)"
        - attempt to call field 'nvim_set_option_value'
      no_match:
        - My attempt to call a function from Lua worked.
      source: 'reproduced: Lua 5.4.4'

  - id: lua.module
    match:
      - '(?::\d+: |^)module ''(?P<module>[\w./-]+)'' not found:'
      - 'module ''(?P<module>[\w./-]+)'' not found(?:$|:? ?no field package\.preload)'
    when: {seen: ['lua|n?vim|not found:']}
    title:
      en: The Lua module `{module}` cannot be found
      zh-Hans: 找不到 Lua 模块 `{module}`
    causes:
      - text:
          en: The plugin or rock that provides it is not installed, or is loaded later.
          zh-Hans: 提供它的插件或 rock 没有安装，或者加载得太晚。
        fix:
          en: Install it, and list it as a dependency.
          zh-Hans: 安装它，并把它声明为依赖。
      - text:
          en: An update renamed or removed the module.
          zh-Hans: 更新之后这个模块被改名或删除了。
        fix:
          en: Update the code that requires it, or go back to the previous version.
          zh-Hans: 更新引用它的代码，或者退回上一个版本。
      - text:
          en: It is installed for another Lua version, or outside `package.path`.
          zh-Hans: 它装在了其他 Lua 版本下，或者不在 `package.path` 里。
        fix:
          en: Compare its place with the paths that the message lists.
          zh-Hans: 对照报错里列出的搜索路径检查。
    labels: [install]
    examples:
      match:
        - |
          lua5.4: m.lua:1: module 'socket' not found:
              no field package.preload['socket']
        - "Neovim says: module 'socket' not found"
      no_match:
        - local socket = require 'socket'
      source: 'reproduced: Lua 5.4.4'

  - id: lua.treesitter-query
    match:
      - 'query: invalid (?:node type|field|structure) at position \d|Query error at \d+:\d+\. (?:Invalid (?:node type|field name)|Impossible pattern)'
    title:
      en: A Tree-sitter parser does not match its queries
      zh-Hans: Tree-sitter 解析器与查询文件不匹配
    causes:
      - text:
          en: The parser and the queries are of different versions, or an older copy of the parser is found first.
          zh-Hans: 解析器与查询文件的版本不一致，或者先找到了一份旧的解析器。
        fix:
          en: Run `:TSUpdate`; `:echo nvim_get_runtime_file('parser/*', v:true)` shows a second copy.
          zh-Hans: 运行 `:TSUpdate`；用 `:echo nvim_get_runtime_file('parser/*', v:true)` 可以看出是否有两份。
    examples:
      match:
        - 'E5108: Error executing lua /usr/local/share/nvim/runtime/lua/vim/treesitter/query.lua:119: query: invalid node type at position 1483'
        - 'query.lua:374: Query error at 130:4. Invalid node type "substitute":'
      no_match:
        - The query has an invalid node type.
      source: 'report: https://github.com/nvim-treesitter/nvim-treesitter/issues/707'
