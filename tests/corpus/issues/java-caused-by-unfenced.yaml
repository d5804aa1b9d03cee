language: en
labels: crash, jvm
environment:
  java: 17.0.15
signature: 'java.lang.NullPointerException: Cannot invoke "String.length()" because the return value of "java.util.Map.get(Object)" is null'
findings:
- rule: jvm.null-pointer
  confidence: high
  evidence:
  - body 6: 'Caused by: java.lang.NullPointerException: Cannot invoke "String.length()" because the return value of "java.util.Map.get(Object)" is null'
  - body 3: 'Exception in thread "main" java.lang.IllegalStateException: Failed to start'
comment: |-
  <!-- crashbot -->
  ### The code used a value that was null

  ```text
  Caused by: java.lang.NullPointerException: Cannot invoke "String.length()" because the return value of "java.util.Map.get(Object)" is null
  ```

  **Likely causes**

  1. The code lacks a null check, or uses an object before it is initialized. Try the latest release; the first frame in the project's own code shows where the check belongs.
  2. A setting, file or input field that the code expects is missing or empty. Compare your configuration and input with a working example.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  Exception in thread "main" java.lang.IllegalStateException: Failed to start
  ```

  Environment read: java 17.0.15

  Rules: `jvm.null-pointer`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
