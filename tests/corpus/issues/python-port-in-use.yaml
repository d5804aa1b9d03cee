language: en
labels: crash, network
environment:
  os: linux
  python: '3.11'
signature: 'OSError: [Errno <n>] Address already in use (while attempting to bind on address (''<n>'', <n>))'
findings:
- rule: network.port-in-use
  confidence: high
  evidence:
  - body 14: 'OSError: [Errno 98] Address already in use (while attempting to bind on address (''127.0.0.1'', 35319))'
  frames:
  - /usr/local/lib/python3.11/socket.py:934 create_server
  - /home/<user>/app/serve.py:3 <module>
comment: |-
  <!-- crashbot -->
  ### The port is already in use

  ```text
  OSError: [Errno 98] Address already in use (while attempting to bind on address ('127.0.0.1', 35319))
  ```

  **Cause:** An earlier instance, or another program, is still listening on that port. Choose another port, or find the process with `lsof -i :PORT` (`netstat -ano` on Windows) and close it.

  <details><summary>Details</summary>

  Environment read: os linux · python 3.11

  Rules: `network.port-in-use`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
