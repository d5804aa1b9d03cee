reason: 'no crash found: the issue is about a test in the project''s own CI ("Flaky")'
language: en
