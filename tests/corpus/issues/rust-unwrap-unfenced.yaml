language: en
labels: crash, rust
signature: 'called ''Result::unwrap()'' on an ''Err'' value: Os { code: <n>, kind: NotFound, message: "No such file or directory" }'
findings:
- rule: rust.unwrap-error
  confidence: medium
  evidence:
  - body 3: 'called `Result::unwrap()` on an `Err` value: Os { code: 2, kind: NotFound, message: "No such file or directory" }'
  - body 2: 'thread ''main'' (7400) panicked at init.rs:2:54:'
  frames:
  - init.rs:2 ?
  - /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689 __rustc::rust_begin_unwind
  - /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80 core::panicking::panic_fmt
  - /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/result.rs:1867 core::result::unwrap_failed
  - ?:? init::main
  - ?:? core::ops::function::FnOnce::call_once
comment: |-
  <!-- crashbot -->
  ### The program panicked on an error that it does not handle

  ```text
  called `Result::unwrap()` on an `Err` value: Os { code: 2, kind: NotFound, message: "No such file or directory" }
  ```

  **Likely cause:** A file, folder or program that it needs does not exist. Check the paths in your configuration, and the working directory.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  thread 'main' (7400) panicked at init.rs:2:54:
  ```

  Rules: `rust.unwrap-error`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
