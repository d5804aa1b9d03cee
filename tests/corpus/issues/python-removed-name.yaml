language: en
labels: crash, python
environment:
  os: linux
  python: '3.11'
signature: 'ImportError: cannot import name ''Mapping'' from ''collections'' (__init__.py)'
findings:
- rule: python.removed-api
  confidence: high
  evidence:
  - body 7: 'ImportError: cannot import name ''Mapping'' from ''collections'' (/usr/local/lib/python3.11/collections/__init__.py)'
  frames:
  - /home/<user>/app/compat.py:1 <module>
comment: |-
  <!-- crashbot -->
  ### The code relies on something that newer Python versions removed

  ```text
  ImportError: cannot import name 'Mapping' from 'collections' (/usr/local/lib/python3.11/collections/__init__.py)
  ```

  **Likely causes**

  1. Python 3.10 removed these names from `collections`. Import them from `collections.abc`, or use Python 3.9.
  2. The package in the traceback's last frame is too old for this Python version. Upgrade that package, or use the older Python that the README names.

  <details><summary>Details</summary>

  Environment read: os linux · python 3.11

  Rules: `python.removed-api`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
