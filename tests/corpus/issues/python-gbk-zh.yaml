language: zh-Hans
labels: crash, python
environment:
  os: windows
  python: 3.10.11
  gpu: RTX 3060
  sm: '8.6'
signature: 'UnicodeDecodeError: ''gbk'' codec can''t decode byte <n> in position <n>: illegal multibyte sequence'
findings:
- rule: python.encoding.locale-decode
  confidence: high
  evidence:
  - body 6: 'UnicodeDecodeError: ''gbk'' codec can''t decode byte 0x82 in position 18: illegal multibyte sequence'
  frames:
  - D:\项目\ledger\train.py:2 <module>
comment: |-
  <!-- crashbot -->
  ### 读取文本时用错了编码（gbk）

  ```text
  UnicodeDecodeError: 'gbk' codec can't decode byte 0x82 in position 18: illegal multibyte sequence
  ```

  **可能的原因**

  1. 内容多半是 UTF-8，而 Python 按系统默认编码（中文 Windows 是 GBK）读取了它。设置环境变量 `PYTHONUTF8=1`，或给 `open()` 加上 `encoding="utf-8"`。
  2. 路径或配置里有中文等字符，代码没有正确处理。换成纯英文路径试试。

  <details><summary>详情</summary>

  识别到的环境：os windows · python 3.10.11 · gpu RTX 3060

  规则：`python.encoding.locale-decode`

  </details>

  <sub>我是机器人 crashbot，判断可能有误。编辑 issue 后，这条回复会随之更新。</sub>
