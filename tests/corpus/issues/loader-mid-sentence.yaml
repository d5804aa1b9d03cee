language: en
labels: crash, native
questions: distro
environment:
  os: linux
signature: 'libcodec.so.3: cannot open shared object file'
findings:
- rule: native.loader.missing-library
  confidence: high
  evidence:
  - body 1: 'I unpacked the archive and all that it says is ./player: error while loading shared libraries: libcodec.so.3: cannot open shared object file: No such file or directory and then I am back at the prompt. Do I need something else?'
comment: |-
  <!-- crashbot -->
  ### A shared library was not found

  ```text
  I unpacked the archive and all that it says is ./player: error while loading shared libraries: libcodec.so.3: cannot open shared object file: No such file or directory and then I am back at the prompt. Do I need something else?
  ```

  **Likely causes**

  1. The package that provides `libcodec.so.3` is not installed, or has another version than the program was built with. Run `ldd` on the program to list what is missing, then install those packages or rebuild it on this machine.
  2. It is installed in a folder that the loader does not search, such as `/usr/local/lib` or a conda environment. Add that folder to `LD_LIBRARY_PATH`, or run `sudo ldconfig` after `make install`.
  3. It is the project's own library, and was not compiled, was left out of the release or is a broken link. Run the build step in the README and check that it succeeds.

  **To narrow it down, please add**

  - Your Linux distribution: `cat /etc/os-release`

  <details><summary>Details</summary>

  Environment read: os linux

  Rules: `native.loader.missing-library`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
