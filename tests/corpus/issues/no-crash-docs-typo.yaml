reason: 'no crash found: the issue is a request ("Typo in")'
language: en
environment:
  os: linux
