reason: 'no crash found: the issue is a request ("Feature request:")'
language: en
