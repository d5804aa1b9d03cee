language: en
labels: crash, node, install
environment:
  os: linux
  node: 20.20.2
signature: ERESOLVE unable to resolve dependency tree
findings:
- rule: node.npm.peer-conflict
  confidence: high
  evidence:
  - body 4: npm error ERESOLVE unable to resolve dependency tree
comment: |-
  <!-- crashbot -->
  ### Peer dependency versions conflict

  ```text
  npm error ERESOLVE unable to resolve dependency tree
  ```

  **Cause:** One package requires another version of a peer dependency than the project has; npm 7 and later refuse that. Use versions that agree; to install anyway, add `--legacy-peer-deps`.

  <details><summary>Details</summary>

  Environment read: os linux · node 20.20.2

  Rules: `node.npm.peer-conflict`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
