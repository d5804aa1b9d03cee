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

  **为方便维护者排查，请补充**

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
