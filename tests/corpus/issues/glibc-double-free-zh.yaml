language: zh-Hans
labels: crash, native, needs-info
questions: backtrace
environment:
  distro: CentOS 7
  os: linux
signature: 'free(): double free detected in tcache <n>'
findings:
- rule: native.memory.heap-corruption
  confidence: medium
  evidence:
  - body 3: 'free(): double free detected in tcache 2'
  - body 4: 'bash: line 1: 7425 Aborted ./conv'
comment: |-
  <!-- crashbot -->
  ### 堆内存被破坏

  ```text
  free(): double free detected in tcache 2
  ```

  内存早在报错之前就被写坏了，报错的位置不一定是问题所在。

  **可能的原因**

  1. 原生代码越界写入、重复释放或释放后继续使用内存，也可能是多线程竞争导致的。先试试最新版本；用 `-fsanitize=address` 编译或用 `valgrind` 运行，可以找到第一次非法访问。
  2. 同时加载了版本或编译选项不一致的库，比如两份 Eigen 或 OpenCV。在同一个干净的环境里用相同的编译选项（尤其是 `-march=native`）全部重新编译或安装。

  **为了进一步定位，请补充**

  - 崩溃时的调用栈：`gdb -ex run -ex bt --args <你的命令>`

  <details><summary>详情</summary>

  同一故障的相关输出：

  ```text
  bash: line 1: 7425 Aborted ./conv
  ```

  识别到的环境：distro CentOS 7 · os linux

  规则：`native.memory.heap-corruption`

  </details>

  <sub>我是机器人 crashbot，判断可能有误。编辑 issue 后，这条回复会随之更新。</sub>
