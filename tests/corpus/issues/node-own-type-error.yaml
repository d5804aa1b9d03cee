language: en
labels: crash, node
environment:
  os: linux
  node: 20.20.2
signature: 'TypeError: Cannot read properties of undefined (reading ''map'')'
findings:
- rule: node.undefined-value
  confidence: medium
  evidence:
  - body 17: 'TypeError: Cannot read properties of undefined (reading ''map'')'
  frames:
  - /home/<user>/app/list.js:2 names
  - /home/<user>/app/list.js:4 Object.<anonymous>
  - node:internal/modules/cjs/loader:1521 Module._compile
  - node:internal/modules/cjs/loader:1623 Module._extensions..js
  - node:internal/modules/cjs/loader:1266 Module.load
  - node:internal/modules/cjs/loader:1091 Module._load
  - node:internal/modules/run_main:164 Function.executeUserEntryPoint
  - node:internal/main/run_main_module:28 ?
comment: |-
  <!-- crashbot -->
  ### The code used a value that was undefined or null

  ```text
  TypeError: Cannot read properties of undefined (reading 'map')
  ```

  **Likely causes**

  1. Data that the code expects is missing or not loaded yet, and there is no null check. Check the setting, response field or element that the top frame reads.
  2. A dependency or plugin has an incompatible version, with a changed API. Install the versions in the lock file, or update the project and its plugins together.

  <details><summary>Details</summary>

  Environment read: os linux · node 20.20.2

  Rules: `node.undefined-value`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
