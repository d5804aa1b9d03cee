language: en
labels: crash, python
environment:
  distro: Debian 12
  os: linux
  python: 3.11.7
signature: 'KeyError: ''CHF'
findings:
- rule: python.key
  confidence: medium
  evidence:
  - body 17: 'KeyError: ''CHF'''
comment: |-
  <!-- crashbot -->
  ### A key that the code looks up is missing

  ```text
  KeyError: 'CHF'
  ```

  **Likely causes**

  1. The config, data file or checkpoint lacks that key or name: it has another format, or was made for another version or model. Compare its keys and their spelling with the project's sample.
  2. A dependency is newer or older than the version that this code was written for. Install the versions in the project's requirements, in a fresh virtual environment.
  3. It may be a bug in the project that a newer release has fixed. Update to the latest version; if it still fails, post the input and settings that trigger it.

  <details><summary>Details</summary>

  Environment read: distro Debian 12 · os linux · python 3.11.7

  Rules: `python.key`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
