reason: 'no crash found: the line is the template''s text'
language: en
