language: en
labels: crash, cuda, pytorch
questions: gpu
signature: 'AssertionError: Torch not compiled with CUDA enabled'
findings:
- rule: cuda.device.cpu-only-torch
  confidence: high
  evidence:
  - title 1: 'AssertionError: Torch not compiled with CUDA enabled'
comment: |-
  <!-- crashbot -->
  ### This PyTorch build has no CUDA support

  ```text
  AssertionError: Torch not compiled with CUDA enabled
  ```

  **Likely causes**

  1. The CPU-only build of PyTorch is installed: a plain `pip install torch` gives that on Windows. Uninstall `torch`, then install a CUDA build with the command from pytorch.org, in the environment that the program uses.
  2. The machine has no NVIDIA GPU, and the code asks for CUDA regardless. Choose the CPU in the program's options, or replace `.cuda()` with `.to("cpu")`.

  **To narrow it down, please add**

  - Your GPU model: `nvidia-smi -L`

  <details><summary>Details</summary>

  Rules: `cuda.device.cpu-only-torch`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
