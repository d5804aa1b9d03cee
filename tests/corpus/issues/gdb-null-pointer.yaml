reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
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
