reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: en
labels: crash, jvm
environment:
  java: 17.0.15
signature: 'java.lang.NullPointerException: Cannot invoke "String.length()" because the return value of "java.util.Map.get(Object)" is null'
findings:
- rule: jvm.null-pointer
  confidence: medium
  evidence:
  - body 6: 'Caused by: java.lang.NullPointerException: Cannot invoke "String.length()" because the return value of "java.util.Map.get(Object)" is null'
  - body 3: 'Exception in thread "main" java.lang.IllegalStateException: Failed to start'
  frames:
  - Shop.java:4 Shop.port
