language: en
labels: crash, native
environment:
  os: linux
signature: 'AddressSanitizer: heap-use-after-free on address <n> at pc <n> bp <n> sp <n>'
findings:
- rule: native.memory.use-after-free
  confidence: high
  evidence:
  - body 5: '==7392==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000014 at pc 0x55a3707d11d6 bp 0x7ffe8ed22c90 sp 0x7ffe8ed22c88'
  frames:
  - /home/<user>/app/grid.c:5 main
  - ../sysdeps/nptl/libc_start_call_main.h:58 __libc_start_call_main
  - ../csu/libc-start.c:360 __libc_start_main_impl
  - /home/<user>/app/grid:? _start
comment: |-
  <!-- crashbot -->
  ### Memory was used after it was freed

  ```text
  ==7392==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000014 at pc 0x55a3707d11d6 bp 0x7ffe8ed22c90 sp 0x7ffe8ed22c88
  ```

  **Cause:** A dangling pointer or reference outlived its object, for example after a container grew or another thread freed it. Compare the report's first stack with the one under "freed by".

  <details><summary>Details</summary>

  Environment read: os linux

  Rules: `native.memory.use-after-free`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
