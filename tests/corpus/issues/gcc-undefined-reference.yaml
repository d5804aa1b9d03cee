language: en
labels: crash, build
questions: command
environment:
  os: linux
signature: undefined reference to 'pow
findings:
- rule: build.linker.undefined-reference
  confidence: high
  evidence:
  - body 9: 'gain.c:(.text+0x2f): undefined reference to `pow'''
  - body 10: 'collect2: error: ld returned 1 exit status'
comment: |-
  <!-- crashbot -->
  ### The linker cannot find a symbol's definition

  ```text
  gain.c:(.text+0x2f): undefined reference to `pow'
  ```

  **Likely causes**

  1. The library that defines it is not linked, or comes too early on the link line. Add it with `target_link_libraries`, or put its `-l` option after the object files.
  2. The library found is of another version or architecture than the headers, for example conda's copy instead of the system's. Keep one version visible, the one that the README names, and build in a clean folder.
  3. The source file that defines it is left out of the build on this platform or with these options. Search the source for the symbol, and check that its file is compiled.

  **To narrow it down, please add**

  - The exact command that you ran

  <details><summary>Details</summary>

  From the same failure:

  ```text
  collect2: error: ld returned 1 exit status
  ```

  Environment read: os linux

  Rules: `build.linker.undefined-reference`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
