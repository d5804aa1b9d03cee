reason: 'no crash found: the issue is no bug report'
language: en
