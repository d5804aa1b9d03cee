reason: pip.externally-managed is set to label only
language: en
labels: crash, python, install
environment:
  os: linux
  python: '3.11'
signature: 'error: externally-managed-environment'
findings:
- rule: pip.externally-managed
  confidence: high
  evidence:
  - body 5: 'error: externally-managed-environment'
