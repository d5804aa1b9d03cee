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
