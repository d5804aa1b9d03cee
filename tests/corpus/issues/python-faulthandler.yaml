reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: en
labels: crash, native
environment:
  os: linux
  python: '3.11'
findings:
- rule: native.segfault
  confidence: medium
  evidence:
  - body 6: 'Fatal Python error: Segmentation fault'
  frames:
  - /usr/local/lib/python3.11/ctypes/__init__.py:519 string_at
  - /home/<user>/app/peek.py:4 peek
  - /home/<user>/app/peek.py:6 <module>
