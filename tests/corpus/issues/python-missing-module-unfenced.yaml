language: en
labels: crash, python
environment:
  os: linux
signature: 'ModuleNotFoundError: No module named ''soundfile'
findings:
- rule: python.import.missing-module
  confidence: high
  evidence:
  - body 9: 'ModuleNotFoundError: No module named ''soundfile'''
  frames:
  - /home/<user>/app/ledger/audio.py:1 <module>
  - /home/<user>/app/webui.py:1 <module>
comment: |-
  <!-- crashbot -->
  ### Python cannot find the module `soundfile`

  ```text
  ModuleNotFoundError: No module named 'soundfile'
  ```

  **Likely causes**

  1. The dependency that provides `soundfile` is not installed, or is missing from the project's requirements. Run `python -m pip install -r requirements.txt`, or install that package; its name may differ from the module's.
  2. The package went into another Python environment than the one that is running. Activate the right virtual or conda environment, and install with `python -m pip`.
  3. If it is the project's own module, the project's root is not on the import path. Run from the root folder, add it to `PYTHONPATH`, or run `pip install -e .` there.

  <details><summary>Details</summary>

  Environment read: os linux

  Rules: `python.import.missing-module`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
