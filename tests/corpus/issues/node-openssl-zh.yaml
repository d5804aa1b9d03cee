language: zh-Hans
labels: crash, node
environment:
  os: linux
  node: 20.20.2
signature: 'Error: error:<n>:digital envelope routines::unsupported'
findings:
- rule: node.openssl
  confidence: high
  evidence:
  - body 12: 'Error: error:0308010C:digital envelope routines::unsupported'
  frames:
  - node:internal/crypto/hash:101 new Hash
  - node:crypto:139 Object.createHash
  - /home/<user>/app/hash.js:1 Object.<anonymous>
  - node:internal/modules/cjs/loader:1521 Module._compile
  - node:internal/modules/cjs/loader:1623 Module._extensions..js
  - node:internal/modules/cjs/loader:1266 Module.load
  - node:internal/modules/cjs/loader:1091 Module._load
  - node:internal/modules/run_main:164 Function.executeUserEntryPoint
  - node:internal/main/run_main_module:28 ?
comment: |-
  <!-- crashbot -->
  ### 代码用到了 OpenSSL 3 已禁用的算法

  ```text
  Error: error:0308010C:digital envelope routines::unsupported
  ```

  **原因**：Node.js 17 起使用 OpenSSL 3，而 webpack 4 等旧工具仍在用 MD4。升级 webpack 或对应的脚手架；临时可设置 `NODE_OPTIONS=--openssl-legacy-provider`，或用 Node.js 16 构建。

  <details><summary>详情</summary>

  识别到的环境：os linux · node 20.20.2

  规则：`node.openssl`

  </details>

  <sub>我是机器人 crashbot，判断可能有误。编辑 issue 后，这条回复会随之更新。</sub>
