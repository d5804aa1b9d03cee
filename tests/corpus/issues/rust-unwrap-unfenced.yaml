language: en
labels: crash, rust
signature: 'called ''Result::unwrap()'' on an ''Err'' value: Os { code: <n>, kind: NotFound, message: "No such file or directory" }'
findings:
- rule: rust.unwrap-error
  confidence: high
  evidence:
  - body 3: 'called `Result::unwrap()` on an `Err` value: Os { code: 2, kind: NotFound, message: "No such file or directory" }'
  - body 2: 'thread ''main'' (7400) panicked at init.rs:2:54:'
comment: |-
  <!-- crashbot -->
  ### The program panicked on an error that it does not handle

  ```text
  called `Result::unwrap()` on an `Err` value: Os { code: 2, kind: NotFound, message: "No such file or directory" }
  ```

  **Likely causes**

  1. A file, folder or program that it needs does not exist. Check the paths in your configuration, and the working directory.
  2. An operation failed on this input or environment, and the code calls `unwrap()` on the result. Deal with the error after `value:`; `RUST_BACKTRACE=1` shows the call.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  thread 'main' (7400) panicked at init.rs:2:54:
  ```

  Rules: `rust.unwrap-error`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
