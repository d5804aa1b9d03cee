reason: 'no crash found: the line is source code'
language: en
