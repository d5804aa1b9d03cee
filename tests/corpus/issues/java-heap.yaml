language: en
labels: crash, jvm, out-of-memory
signature: 'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space'
findings:
- rule: jvm.memory.heap
  confidence: high
  evidence:
  - body 3: 'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space'
  frames:
  - Shop.java:6 Shop.main
comment: |-
  <!-- crashbot -->
  ### The Java heap is full

  ```text
  Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
  ```

  **Likely causes**

  1. The maximum heap size is too small for this workload. Raise it, for example with `-Xmx4g`, within the machine's or container's memory.
  2. A large file or query result is loaded into memory all at once. Try a smaller input, or process it in batches.
  3. If it fails only after running for a while, there is a memory leak. Run with `-XX:+HeapDumpOnOutOfMemoryError` and see which objects fill the dump.

  <details><summary>Details</summary>

  Rules: `jvm.memory.heap`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
