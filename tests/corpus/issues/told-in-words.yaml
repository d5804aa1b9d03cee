language: en
labels: crash, needs-info
questions: log
findings:
- rule: words.crash
  confidence: low
  evidence:
  - title 1: App crashes when I rotate the phone
comment: |-
  <!-- crashbot -->
  ### The program crashed

  ```text
  App crashes when I rotate the phone
  ```

  **To help the maintainers, please add**

  - The full output, as text, from the command to the last line

  <details><summary>Details</summary>

  Rules: `words.crash`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
