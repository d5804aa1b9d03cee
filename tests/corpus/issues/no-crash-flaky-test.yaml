language: en
labels: crash, python
findings:
- rule: python.assertion
  confidence: medium
  evidence:
  - body 13: 'test_pool.py:3: AssertionError'
comment: |-
  <!-- crashbot -->
  ### One of the program's own checks failed

  ```text
  test_pool.py:3: AssertionError
  ```

  The `assert` line in the traceback's last frame shows what was expected.

  **Likely causes**

  1. A path, input size or config value does not meet that condition. Print the values in the condition, and compare them with the project's sample data and config.
  2. The installed version of a dependency may be newer or older than this code was written for, with an incompatible API change. Upgrade or downgrade it to the version in the project's requirements, in a fresh virtual environment.
  3. It may be a bug in the project that a newer release has fixed. Upgrade to the latest version; if it still fails, post the input and settings that trigger it.

  <details><summary>Details</summary>

  Rules: `python.assertion`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
