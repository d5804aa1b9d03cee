language: en
labels: crash, native
environment:
  os: linux
  python: '3.11'
findings:
- rule: native.segfault
  confidence: medium
  evidence:
  - body 6: 'Fatal Python error: Segmentation fault'
  frames:
  - /usr/local/lib/python3.11/ctypes/__init__.py:519 string_at
  - /home/<user>/app/peek.py:4 peek
  - /home/<user>/app/peek.py:6 <module>
comment: |-
  <!-- crashbot -->
  ### The program crashed with a segmentation fault

  ```text
  Fatal Python error: Segmentation fault
  ```

  **Likely causes**

  1. Two packages bring incompatible versions of a native library, often after mixing pip and conda or upgrading one of them. Install the project's pinned versions into a fresh environment.
  2. Native code met input that it does not check, such as a missing, empty or corrupt file, and used a null or invalid pointer. Check the paths, and see whether it also crashes on the project's sample data.
  3. The process ran out of memory or stack. Try a smaller input or fewer workers.

  <details><summary>Details</summary>

  Environment read: os linux · python 3.11

  Rules: `native.segfault`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
