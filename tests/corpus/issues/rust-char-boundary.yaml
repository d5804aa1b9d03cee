language: en
labels: crash, rust
signature: byte index <n> is not a char boundary; it is inside '本' (bytes <n>..6) of '日本语のメモ
findings:
- rule: rust.index
  confidence: medium
  evidence:
  - body 5: end byte index 4 is not a char boundary; it is inside '本' (bytes 3..6) of `日本語のメモ`
  - body 4: 'thread ''main'' (7374) panicked at notes.rs:2:11:'
  frames:
  - /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689 __rustc::rust_begin_unwind
  - /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80 core::panicking::panic_fmt
  - ?:? core::str::slice_error_fail_rt
  - /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/str/mod.rs:69 core::str::slice_error_fail
  - /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/str/traits.rs:472 core::str::traits::<impl core::slice::index::SliceIndex<str> for core::ops::range::RangeTo<usize>>::index
  - /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/str/traits.rs:63 core::str::traits::<impl core::ops::index::Index<I> for str>::index
  - ./notes.rs:2 notes::shorten
  - ./notes.rs:5 notes::main
  - /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250 core::ops::function::FnOnce::call_once
comment: |-
  <!-- crashbot -->
  ### An index or slice was out of bounds

  ```text
  end byte index 4 is not a char boundary; it is inside '本' (bytes 3..6) of `日本語のメモ`
  ```

  **Likely cause:** A string was cut by bytes in the middle of a multi-byte UTF-8 character. Slice at `char_indices()`; meanwhile, avoid non-ASCII text in that input.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  thread 'main' (7374) panicked at notes.rs:2:11:
  ```

  Rules: `rust.index`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
