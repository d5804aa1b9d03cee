reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: en
labels: crash, build
environment:
  os: linux
signature: undefined reference to 'pow
findings:
- rule: build.linker.undefined-reference
  confidence: medium
  evidence:
  - body 9: 'gain.c:(.text+0x2f): undefined reference to `pow'''
  - body 10: 'collect2: error: ld returned 1 exit status'
