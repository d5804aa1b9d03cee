language: zh-Hans
labels: crash, python, install
environment:
  torch: 1.7.1
  python: 3.11.7
signature: because these package versions have conflicting dependencies
findings:
- rule: pip.conflict
  confidence: high
  evidence:
  - body 3: 'ERROR: Cannot install torch==1.7.1 because these package versions have conflicting dependencies.'
comment: |-
  <!-- crashbot -->
  ### 依赖的版本互相冲突

  ```text
  ERROR: Cannot install torch==1.7.1 because these package versions have conflicting dependencies.
  ```

  **可能的原因**

  1. 两个依赖对同一个包的版本要求互不兼容。看输出里列出的是哪几个包，放宽其中一个的版本限制，或更新项目。
  2. 当前 Python 版本或平台上没有能同时满足要求的版本。按 README 要求的 Python 版本新建环境。

  <details><summary>详情</summary>

  识别到的环境：torch 1.7.1 · python 3.11.7

  规则：`pip.conflict`

  </details>

  <sub>我是机器人 crashbot，判断可能有误。编辑 issue 后，这条回复会随之更新。</sub>
