reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: en
labels: crash, python
environment:
  distro: Debian 12
  os: linux
  python: 3.11.7
signature: 'KeyError: ''CHF'
findings:
- rule: python.key
  confidence: medium
  evidence:
  - body 17: 'KeyError: ''CHF'''
  frames:
  - /home/<user>/app/ledger/book.py:8 rate
  - /home/<user>/app/ledger/book.py:12 <genexpr>
  - /home/<user>/app/ledger/book.py:12 total
  - /home/<user>/app/report.py:3 <module>
