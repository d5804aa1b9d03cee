reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: en
labels: crash, python
environment:
  os: linux
  python: '3.11'
signature: 'FileNotFoundError: [Errno <n>] No such file or directory: ''<n>.csv'
findings:
- rule: python.file-not-found
  confidence: medium
  evidence:
  - body 26: '| FileNotFoundError: [Errno 2] No such file or directory: ''data/2024.csv'''
  frames:
  - /home/<user>/app/sync.py:4 read
