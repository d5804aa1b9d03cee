language: zh-Hans
labels: crash, cuda, pytorch
environment:
  torch: 1.13.1
  cuda: '11.7'
signature: t >= <n> && t < n_classes' failed
findings:
- rule: cuda.assert.class-label
  confidence: high
  evidence:
  - body 3: '../aten/src/ATen/native/cuda/Loss.cu:242: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.'
  - body 8: 'RuntimeError: CUDA error: device-side assert triggered'
  frames:
  - train.py:61 <module>
comment: |-
  <!-- crashbot -->
  ### 传给损失函数的值超出范围

  ```text
  ../aten/src/ATen/native/cuda/Loss.cu:242: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
  ```

  CUDA 内核是异步执行的，traceback 指向的那一行多半不是真正出错的地方。设置环境变量 `CUDA_LAUNCH_BLOCKING=1` 后重新运行，就能看到真正出错的那一行。

  **可能的原因**

  1. 有标签是负数，或者大于等于类别数，常见于换了数据集却没改 `num_classes`。打印 `labels.min()` 和 `labels.max()`，它们必须在 0 到 `num_classes - 1` 之间。
  2. 分割掩码里存的是 255 这样的像素值，而不是类别编号。把像素值映射成 0、1、2……，或者设置 `ignore_index=255`。

  <details><summary>详情</summary>

  同一故障的相关输出：

  ```text
  RuntimeError: CUDA error: device-side assert triggered
  ```

  识别到的环境：torch 1.13.1 · cuda 11.7

  规则：`cuda.assert.class-label`

  </details>

  <sub>我是机器人 crashbot，判断可能有误。编辑 issue 后，这条回复会随之更新。</sub>
