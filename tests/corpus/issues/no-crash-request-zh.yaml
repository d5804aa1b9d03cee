reason: 'no crash found: the issue is a request ("[建议]")'
language: zh-Hans
