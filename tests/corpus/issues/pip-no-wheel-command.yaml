language: en
labels: crash, python, install
environment:
  os: linux
signature: invalid command 'bdist_wheel
findings:
- rule: pip.build-tools
  confidence: high
  evidence:
  - body 18: 'error: invalid command ''bdist_wheel'''
  - body 6: × Preparing metadata (pyproject.toml) did not run successfully.
comment: |-
  <!-- crashbot -->
  ### The package does not build with these build tools

  ```text
  error: invalid command 'bdist_wheel'
  ```

  **Cause:** setuptools, wheel or packaging is missing or too old. Run `pip install -U setuptools wheel packaging`.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  × Preparing metadata (pyproject.toml) did not run successfully.
  ```

  Environment read: os linux

  Rules: `pip.build-tools`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
