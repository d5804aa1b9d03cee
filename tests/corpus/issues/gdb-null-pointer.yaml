language: en
labels: crash, native
environment:
  arch: x86_64
  distro: Debian 12
  os: linux
  gcc: 12.2.0
findings:
- rule: native.segfault
  confidence: medium
  evidence:
  - body 7: Program received signal SIGSEGV, Segmentation fault.
  frames:
  - tree.c:4 size_of
  - tree.c:7 main
comment: |-
  <!-- crashbot -->
  ### The program crashed with a segmentation fault

  ```text
  Program received signal SIGSEGV, Segmentation fault.
  ```

  The last thing logged before it:

  ```text
  Using host libthread_db library "/lib/x86_64-linux-gnu/libthread_db.so.1".
  ```

  **Likely causes**

  1. This is often a binary running with another version of a library or driver than it was built for. Try the latest release, or rebuild from a clean tree on this machine.
  2. Native code met input that it does not check, such as a missing, empty or corrupt file, and used a null or invalid pointer. Check the paths, and see whether it also crashes on the project's sample data.
  3. The process ran out of memory or stack. Try a smaller input or fewer workers.

  <details><summary>Details</summary>

  Environment read: arch `x86_64` · distro Debian 12 · os linux · gcc 12.2.0

  Rules: `native.segfault`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
