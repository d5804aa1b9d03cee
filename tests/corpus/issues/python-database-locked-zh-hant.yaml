language: zh-Hant
labels: crash, python
environment:
  distro: Ubuntu 22.04
  os: linux
signature: 'sqlite3.OperationalError: database is locked'
findings:
- rule: python.database-unavailable
  confidence: medium
  evidence:
  - body 7: 'sqlite3.OperationalError: database is locked'
  frames:
  - /home/<user>/app/migrate.py:4 <module>
comment: |-
  <!-- crashbot -->
  ### SQLite 無法使用資料庫檔案

  ```text
  sqlite3.OperationalError: database is locked
  ```

  **可能的原因**：資料庫被另一個程序鎖住了，或者檔案放在網路磁碟上。關閉其他例項，並把資料庫放到本地磁碟。

  <details><summary>詳情</summary>

  識別到的環境：distro Ubuntu 22.04 · os linux

  規則：`python.database-unavailable`

  </details>

  <sub>我是機器人 crashbot，判斷可能有誤。編輯 issue 後，這條回覆會隨之更新。</sub>
