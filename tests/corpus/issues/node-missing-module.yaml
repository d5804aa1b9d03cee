language: en
labels: crash, node
environment:
  os: linux
  node: 20.20.2
signature: 'Error: Cannot find module ''left-router'
findings:
- rule: node.module.not-found
  confidence: medium
  evidence:
  - body 7: 'Error: Cannot find module ''left-router'''
  frames:
  - node:internal/modules/cjs/loader:1207 Module._resolveFilename
  - node:internal/modules/cjs/loader:1038 Module._load
  - node:internal/modules/cjs/loader:1289 Module.require
  - node:internal/modules/helpers:182 require
  - /home/<user>/app/server.js:1 Object.<anonymous>
  - node:internal/modules/cjs/loader:1521 Module._compile
  - node:internal/modules/cjs/loader:1623 Module._extensions..js
  - node:internal/modules/cjs/loader:1266 Module.load
  - node:internal/modules/cjs/loader:1091 Module._load
  - node:internal/modules/run_main:164 Function.executeUserEntryPoint
comment: |-
  <!-- crashbot -->
  ### The module `left-router` cannot be found

  ```text
  Error: Cannot find module 'left-router'
  ```

  **Likely causes**

  1. The dependency is not installed, or is missing from `package.json`. Run `npm install` in the project's folder, or install that package.
  2. The installed version of a package is incomplete, or no longer has that file. Reinstall from the lock file with `npm ci`, or try another release of the package.

  <details><summary>Details</summary>

  Environment read: os linux · node 20.20.2

  Rules: `node.module.not-found`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
