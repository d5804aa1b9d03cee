rules:
  - id: r.memory
    match:
      - 'cannot allocate vector of size [\d.]+ [KMG]b|无法分配大小为 ?[\d.]+ ?[KMG]b ?的[矢向]量'
    title:
      en: R ran out of memory
      zh-Hans: R 的内存不足
    causes:
      - text:
          en: One step needs more RAM than is free, often because a sparse matrix is made dense or a join multiplies rows.
          zh-Hans: 某一步需要的内存超过了可用内存，常见于稀疏矩阵被转成稠密矩阵，或连接操作使行数成倍增加。
        fix:
          en: Try a subset of the data and fewer parallel workers, or a machine with more memory.
          zh-Hans: 用部分数据、更少的并行进程试试，或换内存更大的机器。
    ask: [memory]
    labels: [out-of-memory]
    examples:
      match:
        - 'Error : cannot allocate vector of size 372.5 Gb'
        - 'Error : 无法分配大小为372.5 Gb的矢量'
      no_match:
        - Allocate a vector of size n first.
      source: 'reproduced: R 4.2.2'

  - id: r.missing-function
    match:
      - 'could not find function "(?P<function>[^" ]+)"'
      - '没有"(?P<function>[^" ]+)"这个函数'
    confidence: medium
    title:
      en: R cannot find the function `{function}`
      zh-Hans: R 找不到函数 `{function}`
    causes:
      - text:
          en: The package that has it is not loaded in this session.
          zh-Hans: 当前会话没有加载提供它的包。
        fix:
          en: Call `library()` for that package first, and check that it succeeds.
          zh-Hans: 先用 `library()` 加载该包，并确认加载成功。
      - text:
          en: The installed version is older or newer than the instructions, and has no function of that name.
          zh-Hans: 安装的版本比教程旧或新，里面没有这个名字的函数。
        fix:
          en: Compare `packageVersion()` with the documentation; it may be only in the GitHub version.
          zh-Hans: 用 `packageVersion()` 与文档对照；该函数可能只在 GitHub 上的开发版里。
    examples:
      match:
        - 'Error in ggplot(1) : could not find function "ggplot"'
        - 'Error in ggplot(1) : 没有"ggplot"这个函数'
      no_match:
        - I could not find the function in the manual.
      source: 'reproduced: R 4.2.2'

  - id: r.error
    match:
      - 'subscript out of bounds|undefined columns selected|missing value where TRUE/FALSE needed|argument is of length zero|the condition has length > 1|arguments imply differing number of rows: |replacement has \d+ rows?, data has|operator is invalid for atomic vectors|non-numeric argument to binary operator|non-conformable arguments|must be an array of at least two dimensions|no applicable method for '''
      - '(?-i:Error)(?: in .*)? ?: (?:unused arguments? \(|object ''[^'']+'' not found|下标出界)|^unused arguments? \(|^object ''[^'']+'' not found'
    ignore:
      - '(?-i:[Ww]arning)'
    role: broad
    confidence: medium
    title:
      en: R code met a value that it cannot handle
      zh-Hans: R 代码遇到了无法处理的值
    causes:
      - when: {seen: ['the condition has length > 1']}
        text:
          en: Since R 4.2, `if` on more than one value is an error, where older code got only a warning.
          zh-Hans: 从 R 4.2 起，`if` 的条件有多个值会直接报错，旧代码以前只会收到警告。
        fix:
          en: Update the package, and check that you pass one value where it expects one.
          zh-Hans: 更新这个包，并检查是否在只接受一个值的地方传了多个。
      - when: {seen: ['unused arguments? \(']}
        text:
          en: The installed version of the function has no such argument, or another package masks it.
          zh-Hans: 已安装版本的函数没有这个参数，或者它被另一个包的同名函数覆盖了。
        fix:
          en: Update the package, and call the function as `package::name()`.
          zh-Hans: 更新这个包，并用 `包名::函数名()` 的形式调用。
      - when: {seen: ['undefined columns selected']}
        text:
          en: A column that the code asks for is not in the data under that exact name.
          zh-Hans: 数据里没有与代码要取的列名完全一致的列。
        fix:
          en: Compare `colnames()` with the project's example data.
          zh-Hans: 用 `colnames()` 与项目的示例数据对比。
      - when: {seen: ['missing value where TRUE/FALSE needed']}
        text:
          en: A value is `NA` or `NaN`, often from missing data or a group with no variance.
          zh-Hans: 某个值是 `NA` 或 `NaN`，常见于数据有缺失或某一组没有方差。
        fix:
          en: Look for them with `anyNA()`, and for empty or constant columns.
          zh-Hans: 用 `anyNA()` 排查，并检查有没有空列或常数列。
      - when: {seen: ['must be an array of at least two dimensions']}
        text:
          en: Only one row or column was left after filtering, and R dropped the matrix to a vector.
          zh-Hans: 过滤后只剩一行或一列，R 把矩阵降成了向量。
        fix:
          en: Check how many remain; the code needs `drop = FALSE` there.
          zh-Hans: 检查过滤后还剩多少；代码在那里需要加上 `drop = FALSE`。
    examples:
      match:
        - 'Error in list(1)[[3]] : subscript out of bounds'
        - |
          Error in `[.data.frame`(data.frame(a = 1), , "b") :
            undefined columns selected
        - 'Error in nchar(1, foo = 2) : unused argument (foo = 2)'
      no_match:
        - The subscript is within bounds.
      source: 'reproduced: R 4.2.2'
