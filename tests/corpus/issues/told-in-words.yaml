language: en
labels: crash, needs-info
questions: log, os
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

  **Likely cause:** Settings or cached data from the previous version may not suit the new one, or the new one has a regression. Back up the settings and start with fresh ones, and note the last version that worked.

  **To narrow it down, please add**

  - The full output, as text, from the command to the last line
  - Your operating system and its version

  <details><summary>Details</summary>

  Rules: `words.crash`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
