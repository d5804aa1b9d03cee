reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: en
labels: crash, native
environment:
  os: linux
signature: 'AddressSanitizer: heap-use-after-free on address <n> at pc <n> bp <n> sp <n>'
findings:
- rule: native.memory.use-after-free
  confidence: medium
  evidence:
  - body 5: '==7392==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000014 at pc 0x55a3707d11d6 bp 0x7ffe8ed22c90 sp 0x7ffe8ed22c88'
  frames:
  - /home/<user>/app/grid.c:5 main
  - ../sysdeps/nptl/libc_start_call_main.h:58 __libc_start_call_main
  - ../csu/libc-start.c:360 __libc_start_main_impl
  - /home/<user>/app/grid:? _start
