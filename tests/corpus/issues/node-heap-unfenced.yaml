language: en
labels: crash, node, out-of-memory
signature: JavaScript heap out of memory
findings:
- rule: node.heap
  confidence: high
  evidence:
  - body 10: 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'
  - body 23: 'bash: line 1: 7274 Aborted node --max-old-space-size=24 build.js'
comment: |-
  <!-- crashbot -->
  ### The JavaScript heap is full

  ```text
  FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory
  ```

  **Likely causes**

  1. The build or the data needs more memory than Node.js's heap limit. Set `NODE_OPTIONS=--max-old-space-size=4096`, or more if the machine has the RAM.
  2. A memory leak or an endless loop keeps allocating, or a large input is read whole. Try a smaller input and the latest release; if use still grows, compare heap snapshots.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  bash: line 1: 7274 Aborted node --max-old-space-size=24 build.js
  ```

  Rules: `node.heap`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
