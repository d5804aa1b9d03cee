language: en
labels: crash, rust, build
environment:
  arch: x86_64
  os: linux
signature: linker 'x86_64-linux-musl-gcc' not found
findings:
- rule: rust.build.toolchain
  confidence: high
  evidence:
  - body 4: 'error: linker `x86_64-linux-musl-gcc` not found'
  - body 6: '= note: No such file or directory (os error 2)'
comment: |-
  <!-- crashbot -->
  ### A part of the Rust toolchain is not installed

  ```text
  error: linker `x86_64-linux-musl-gcc` not found
  ```

  **Cause:** No C toolchain is installed, and Rust needs its linker. Install `build-essential` (Linux), Xcode's command line tools (macOS) or Visual Studio's C++ build tools (Windows).

  <details><summary>Details</summary>

  From the same failure:

  ```text
  = note: No such file or directory (os error 2)
  ```

  Environment read: arch `x86_64` · os linux

  Rules: `rust.build.toolchain`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
