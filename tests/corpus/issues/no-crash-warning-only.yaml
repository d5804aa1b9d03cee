reason: no crash found
language: en
environment:
  os: linux
