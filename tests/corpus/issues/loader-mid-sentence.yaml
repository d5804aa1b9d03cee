reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: en
labels: crash, native
environment:
  os: linux
signature: 'libcodec.so.3: cannot open shared object file'
findings:
- rule: native.loader.missing-library
  confidence: high
  evidence:
  - body 1: 'I unpacked the archive and all that it says is ./player: error while loading shared libraries: libcodec.so.3: cannot open shared object file: No such file or directory and then I am back at the prompt. Do I need something else?'
