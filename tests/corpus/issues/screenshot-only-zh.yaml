language: zh-Hans
labels: crash, needs-info
questions: log
findings:
- rule: words.crash
  confidence: low
  evidence:
  - title 1: 点击开始后闪退
comment: |-
  <!-- crashbot -->
  ### 程序崩溃

  ```text
  点击开始后闪退
  ```

  **为方便维护者排查，请补充**

  - 完整的输出（从执行的命令到最后一行，请贴文字）

  <details><summary>详情</summary>

  规则：`words.crash`

  </details>

  <sub>我是机器人 crashbot，判断可能有误。编辑 issue 后，这条回复会随之更新。</sub>
