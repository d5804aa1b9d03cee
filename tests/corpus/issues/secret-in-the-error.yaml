language: en
labels: crash, network
environment:
  container: docker
signature: 'ERROR could not open <url> ConnectionRefusedError: [Errno <n>] Connection refused'
findings:
- rule: network.refused
  confidence: medium
  evidence:
  - body 3: 'ERROR could not open postgresql://[redacted]@localhost:5432/shop: ConnectionRefusedError: [Errno 111] Connection refused'
comment: |-
  <!-- crashbot -->
  ### Nothing is listening at that address

  ```text
  ERROR could not open postgresql://[redacted]@localhost:5432/shop: ConnectionRefusedError: [Errno 111] Connection refused
  ```

  **Likely cause:** Inside a container, `localhost` is the container itself. Use the service's name or `host.docker.internal`.

  <details><summary>Details</summary>

  Environment read: container docker

  Rules: `network.refused`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
