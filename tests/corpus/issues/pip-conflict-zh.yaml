reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: zh-Hans
labels: crash, python, install
environment:
  torch: 1.7.1
  python: 3.11.7
signature: because these package versions have conflicting dependencies
findings:
- rule: pip.conflict
  confidence: medium
  evidence:
  - body 3: 'ERROR: Cannot install torch==1.7.1 because these package versions have conflicting dependencies.'
