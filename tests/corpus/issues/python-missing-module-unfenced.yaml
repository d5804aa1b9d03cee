reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: en
labels: crash, python
environment:
  os: linux
signature: 'ModuleNotFoundError: No module named ''soundfile'
findings:
- rule: python.import.missing-module
  confidence: medium
  evidence:
  - body 9: 'ModuleNotFoundError: No module named ''soundfile'''
  frames:
  - /home/<user>/app/ledger/audio.py:1 <module>
  - /home/<user>/app/webui.py:1 <module>
