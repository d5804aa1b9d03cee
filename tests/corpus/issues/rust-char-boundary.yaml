language: en
labels: crash, rust
signature: byte index <n> is not a char boundary; it is inside '本' (bytes <n>..6) of '日本语のメモ
findings:
- rule: rust.index
  confidence: high
  evidence:
  - body 5: end byte index 4 is not a char boundary; it is inside '本' (bytes 3..6) of `日本語のメモ`
  - body 4: 'thread ''main'' (7374) panicked at notes.rs:2:11:'
comment: |-
  <!-- crashbot -->
  ### An index or slice was out of bounds

  ```text
  end byte index 4 is not a char boundary; it is inside '本' (bytes 3..6) of `日本語のメモ`
  ```

  **Cause:** A string was cut by bytes in the middle of a multi-byte UTF-8 character. Slice at `char_indices()`; meanwhile, avoid non-ASCII text in that input.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  thread 'main' (7374) panicked at notes.rs:2:11:
  ```

  Rules: `rust.index`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
