language: en
labels: crash, python
environment:
  os: linux
  python: 3.11.7
signature: 'json.decoder.JSONDecodeError: Expecting value: line <n> column <n> (char <n>)'
findings:
- rule: python.json-empty
  confidence: medium
  evidence:
  - body 30: 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
  - body 37: 'RuntimeError: could not start'
  frames:
  - /usr/local/lib/python3.11/json/decoder.py:355 raw_decode
  - /usr/local/lib/python3.11/json/decoder.py:337 decode
  - /usr/local/lib/python3.11/json/__init__.py:346 loads
  - /usr/local/lib/python3.11/json/__init__.py:293 load
  - /home/<user>/app/ledger/book.py:5 load
  - /home/<user>/app/start.py:3 <module>
comment: |-
  <!-- crashbot -->
  ### The text that should be JSON is empty or something else

  ```text
  json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
  ```

  **Likely causes**

  1. The server returned an empty response or an HTML error page: a wrong URL, an expired login or key, a proxy, a block or a changed API. Print the response's status and text, and update the project.
  2. A config or cache file is empty or corrupt. Move the file aside so that it is created or downloaded again.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  RuntimeError: could not start
  ```

  Environment read: os linux · python 3.11.7

  Rules: `python.json-empty`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
