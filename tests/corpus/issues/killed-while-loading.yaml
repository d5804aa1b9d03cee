language: en
labels: crash, out-of-memory
environment:
  container: wsl
  os: linux
findings:
- rule: system.killed
  confidence: medium
  evidence:
  - body 2: 'Loading checkpoint shards: Killed'
comment: |-
  <!-- crashbot -->
  ### The system killed the process

  ```text
  Loading checkpoint shards: Killed
  ```

  **Likely causes**

  1. It almost always ran out of memory (RAM, not GPU memory), and the kernel's OOM killer ended it. Confirm with `dmesg | grep -i kill`, then use fewer workers, a smaller batch or model, or add RAM or swap.
  2. A container, WSL or a job scheduler has a memory limit below the machine's. Raise that limit, such as Docker's `--memory` or Slurm's `--mem`.

  <details><summary>Details</summary>

  Environment read: container wsl · os linux

  Rules: `system.killed`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
