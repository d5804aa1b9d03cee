reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
language: en
labels: crash, node
environment:
  os: linux
  node: 20.20.2
signature: 'TypeError: Cannot read properties of undefined (reading ''map'')'
findings:
- rule: node.undefined-value
  confidence: medium
  evidence:
  - body 17: 'TypeError: Cannot read properties of undefined (reading ''map'')'
  frames:
  - /home/<user>/app/list.js:2 names
  - /home/<user>/app/list.js:4 Object.<anonymous>
  - node:internal/modules/cjs/loader:1521 Module._compile
  - node:internal/modules/cjs/loader:1623 Module._extensions..js
  - node:internal/modules/cjs/loader:1266 Module.load
  - node:internal/modules/cjs/loader:1091 Module._load
  - node:internal/modules/run_main:164 Function.executeUserEntryPoint
  - node:internal/main/run_main_module:28 ?
