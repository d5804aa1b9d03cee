language: en
labels: crash, python, install
environment:
  os: linux
  python: '3.11'
signature: 'error: externally-managed-environment'
findings:
- rule: pip.externally-managed
  confidence: high
  evidence:
  - body 5: 'error: externally-managed-environment'
comment: |-
  <!-- crashbot -->
  ### pip may not install into the system's Python

  ```text
  error: externally-managed-environment
  ```

  **Cause:** The operating system or Homebrew manages this Python (PEP 668). Create a virtual environment with `python3 -m venv .venv` and activate it, or use `pipx` for an application.

  <details><summary>Details</summary>

  Environment read: os linux · python 3.11

  Rules: `pip.externally-managed`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
