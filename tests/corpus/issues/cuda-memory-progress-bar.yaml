language: en
labels: crash, cuda, out-of-memory
environment:
  os: linux
  torch: 2.1.0
  torch_cuda: '11.8'
  python: 3.10.12
  gpu: RTX 3060
  sm: '8.6'
  cuda: '11.8'
signature: 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate <n>. GPU <n> has a total capacty of <n> of which <n> is free'
findings:
- rule: cuda.memory.pytorch
  confidence: high
  evidence:
  - body 16: 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacty of 11.76 GiB of which 412.00 MiB is free.'
  - body 17: 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 4121) of binary: /home/<user>/venv/bin/python'
  frames:
  - /home/<user>/venv/lib/python3.10/site-packages/torch/_tensor.py:492 backward
  - /home/<user>/app/train.py:88 <module>
comment: |-
  <!-- crashbot -->
  ### The GPU ran out of memory

  ```text
  torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacty of 11.76 GiB of which 412.00 MiB is free.
  ```

  **Likely causes**

  1. The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has. Lower the batch size, then the resolution or length; split long audio or video into chunks.
  2. The model itself is too large for this GPU at its current precision. Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
  3. Memory is held by another process, or builds up because results keep their gradients. Look in `nvidia-smi`, and run inference under `torch.no_grad()`.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 4121) of binary: /home/<user>/venv/bin/python
  ```

  Environment read: os linux · torch 2.1.0 · torch_cuda 11.8 · python 3.10.12 · gpu RTX 3060 · cuda 11.8

  Rules: `cuda.memory.pytorch`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
