# What GitHub showed when the server stopped.
- name: acme/failed
  id: 1
  installation: 1
  installed: true
  commits:
    25293f2761d658cc70c19515861842d712751bdc:
      .github/crashbot.yml: |
        rules:
          - id: widgets.stale-cache
            match: ['cache version \d+ is not supported']
            title: Stale cache
            causes: [{text: An older release wrote the cache.}]
  issues:
  - id: 2
    title: Edited
    body: 'ModuleNotFoundError: No module named ''pandas'''
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled cuda
    - crashbot[bot] labeled out-of-memory
    - crashbot[bot] labeled needs-info
    comments:
    - id: 3
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### The GPU ran out of memory

        ```text
        RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
        ```

        **Likely causes**

        1. The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has. Lower the batch size, then the resolution or length; split long audio or video into chunks.
        2. The model itself is too large for this GPU at its current precision. Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
        3. Memory is held by another process, or builds up because results keep their gradients. Look in `nvidia-smi`, and run inference under `torch.no_grad()`.

        **To narrow it down, please add**

        - Your GPU model: `nvidia-smi -L`

        <details><summary>Details</summary>

        Rules: `cuda.memory.pytorch`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
  - id: 16
    title: Label removed
    body: 'ModuleNotFoundError: No module named ''cv2'''
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    - maintainer unlabeled crash
    comments:
    - id: 17
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### Python cannot find the module `cv2`

        ```text
        ModuleNotFoundError: No module named 'cv2'
        ```

        **Likely causes**

        1. `cv2` comes from the package `opencv-python`, which is not installed here. Run `python -m pip install opencv-python`.
        2. The package went into another Python environment than the one that is running. Activate the right virtual or conda environment, and install with `python -m pip`.

        <details><summary>Details</summary>

        Rules: `python.import.missing-module`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
  - id: 23
    title: Closed
    body: 'ModuleNotFoundError: No module named ''scipy'''
    closed: true
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    comments:
    - id: 24
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### Python cannot find the module `scipy`

        ```text
        ModuleNotFoundError: No module named 'scipy'
        ```

        **Likely causes**

        1. The dependency that provides `scipy` is not installed, or is missing from the project's requirements. Run `python -m pip install -r requirements.txt`, or install that package; its name may differ from the module's.
        2. The package went into another Python environment than the one that is running. Activate the right virtual or conda environment, and install with `python -m pip`.
        3. If it is the project's own module, the project's root is not on the import path. Run from the root folder, add it to `PYTHONPATH`, or run `pip install -e .` there.

        <details><summary>Details</summary>

        Rules: `python.import.missing-module`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
  - id: 177
    title: Opened
    body: 'RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB'
    closed: false
    label_events: []
    comments: []
- name: left-failed/widgets
  id: 29
  installation: 2
  installed: false
  commits: {}
  issues:
  - id: 30
    title: Uninstalled
    body: 'RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB'
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled cuda
    - crashbot[bot] labeled out-of-memory
    - crashbot[bot] labeled needs-info
    comments:
    - id: 31
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### The GPU ran out of memory

        ```text
        RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
        ```

        **Likely causes**

        1. The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has. Lower the batch size, then the resolution or length; split long audio or video into chunks.
        2. The model itself is too large for this GPU at its current precision. Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
        3. Memory is held by another process, or builds up because results keep their gradients. Look in `nvidia-smi`, and run inference under `torch.no_grad()`.

        **To narrow it down, please add**

        - Your GPU model: `nvidia-smi -L`

        <details><summary>Details</summary>

        Rules: `cuda.memory.pytorch`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
- name: acme/delayed
  id: 44
  installation: 1
  installed: true
  commits:
    aee544ceddfe7ab69a02f82bdf8ce6ea3862ff02:
      .github/crashbot.yml: |
        rules:
          - id: widgets.stale-cache
            match: ['cache version \d+ is not supported']
            title: Stale cache
            causes: [{text: An older release wrote the cache.}]
  issues:
  - id: 45
    title: Edited
    body: 'ModuleNotFoundError: No module named ''pandas'''
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled cuda
    - crashbot[bot] labeled out-of-memory
    - crashbot[bot] labeled needs-info
    comments:
    - id: 46
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### The GPU ran out of memory

        ```text
        RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
        ```

        **Likely causes**

        1. The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has. Lower the batch size, then the resolution or length; split long audio or video into chunks.
        2. The model itself is too large for this GPU at its current precision. Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
        3. Memory is held by another process, or builds up because results keep their gradients. Look in `nvidia-smi`, and run inference under `torch.no_grad()`.

        **To narrow it down, please add**

        - Your GPU model: `nvidia-smi -L`

        <details><summary>Details</summary>

        Rules: `cuda.memory.pytorch`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
  - id: 59
    title: Label removed
    body: 'ModuleNotFoundError: No module named ''cv2'''
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    - maintainer unlabeled crash
    comments:
    - id: 60
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### Python cannot find the module `cv2`

        ```text
        ModuleNotFoundError: No module named 'cv2'
        ```

        **Likely causes**

        1. `cv2` comes from the package `opencv-python`, which is not installed here. Run `python -m pip install opencv-python`.
        2. The package went into another Python environment than the one that is running. Activate the right virtual or conda environment, and install with `python -m pip`.

        <details><summary>Details</summary>

        Rules: `python.import.missing-module`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
  - id: 66
    title: Closed
    body: 'ModuleNotFoundError: No module named ''scipy'''
    closed: true
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    comments:
    - id: 67
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### Python cannot find the module `scipy`

        ```text
        ModuleNotFoundError: No module named 'scipy'
        ```

        **Likely causes**

        1. The dependency that provides `scipy` is not installed, or is missing from the project's requirements. Run `python -m pip install -r requirements.txt`, or install that package; its name may differ from the module's.
        2. The package went into another Python environment than the one that is running. Activate the right virtual or conda environment, and install with `python -m pip`.
        3. If it is the project's own module, the project's root is not on the import path. Run from the root folder, add it to `PYTHONPATH`, or run `pip install -e .` there.

        <details><summary>Details</summary>

        Rules: `python.import.missing-module`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
  - id: 180
    title: Opened
    body: 'RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB'
    closed: false
    label_events: []
    comments: []
- name: left-delayed/widgets
  id: 72
  installation: 3
  installed: false
  commits: {}
  issues:
  - id: 73
    title: Uninstalled
    body: 'RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB'
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled cuda
    - crashbot[bot] labeled out-of-memory
    - crashbot[bot] labeled needs-info
    comments:
    - id: 74
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### The GPU ran out of memory

        ```text
        RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
        ```

        **Likely causes**

        1. The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has. Lower the batch size, then the resolution or length; split long audio or video into chunks.
        2. The model itself is too large for this GPU at its current precision. Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
        3. Memory is held by another process, or builds up because results keep their gradients. Look in `nvidia-smi`, and run inference under `torch.no_grad()`.

        **To narrow it down, please add**

        - Your GPU model: `nvidia-smi -L`

        <details><summary>Details</summary>

        Rules: `cuda.memory.pytorch`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
- name: acme/waiting
  id: 87
  installation: 1
  installed: true
  commits:
    cfa2ed2aac6d61f44ca9cba73e1e8946b7cd7d22:
      .github/crashbot.yml: |
        rules:
          - id: widgets.stale-cache
            match: ['cache version \d+ is not supported']
            title: Stale cache
            causes: [{text: An older release wrote the cache.}]
  issues:
  - id: 88
    title: Edited
    body: 'ModuleNotFoundError: No module named ''pandas'''
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled cuda
    - crashbot[bot] labeled out-of-memory
    - crashbot[bot] labeled needs-info
    comments:
    - id: 89
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### The GPU ran out of memory

        ```text
        RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
        ```

        **Likely causes**

        1. The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has. Lower the batch size, then the resolution or length; split long audio or video into chunks.
        2. The model itself is too large for this GPU at its current precision. Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
        3. Memory is held by another process, or builds up because results keep their gradients. Look in `nvidia-smi`, and run inference under `torch.no_grad()`.

        **To narrow it down, please add**

        - Your GPU model: `nvidia-smi -L`

        <details><summary>Details</summary>

        Rules: `cuda.memory.pytorch`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
  - id: 102
    title: Label removed
    body: 'ModuleNotFoundError: No module named ''cv2'''
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    - maintainer unlabeled crash
    comments:
    - id: 103
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### Python cannot find the module `cv2`

        ```text
        ModuleNotFoundError: No module named 'cv2'
        ```

        **Likely causes**

        1. `cv2` comes from the package `opencv-python`, which is not installed here. Run `python -m pip install opencv-python`.
        2. The package went into another Python environment than the one that is running. Activate the right virtual or conda environment, and install with `python -m pip`.

        <details><summary>Details</summary>

        Rules: `python.import.missing-module`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
  - id: 109
    title: Closed
    body: 'ModuleNotFoundError: No module named ''scipy'''
    closed: true
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    comments:
    - id: 110
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### Python cannot find the module `scipy`

        ```text
        ModuleNotFoundError: No module named 'scipy'
        ```

        **Likely causes**

        1. The dependency that provides `scipy` is not installed, or is missing from the project's requirements. Run `python -m pip install -r requirements.txt`, or install that package; its name may differ from the module's.
        2. The package went into another Python environment than the one that is running. Activate the right virtual or conda environment, and install with `python -m pip`.
        3. If it is the project's own module, the project's root is not on the import path. Run from the root folder, add it to `PYTHONPATH`, or run `pip install -e .` there.

        <details><summary>Details</summary>

        Rules: `python.import.missing-module`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
  - id: 184
    title: Opened
    body: 'RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB'
    closed: false
    label_events: []
    comments: []
- name: left-waiting/widgets
  id: 115
  installation: 4
  installed: false
  commits: {}
  issues:
  - id: 116
    title: Uninstalled
    body: 'RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB'
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled cuda
    - crashbot[bot] labeled out-of-memory
    - crashbot[bot] labeled needs-info
    comments:
    - id: 117
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### The GPU ran out of memory

        ```text
        RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
        ```

        **Likely causes**

        1. The batch size, image resolution or sequence length needs more GPU memory (VRAM) than the card has. Lower the batch size, then the resolution or length; split long audio or video into chunks.
        2. The model itself is too large for this GPU at its current precision. Use fp16, a quantized or smaller model, or CPU offload; in training, turn on gradient checkpointing.
        3. Memory is held by another process, or builds up because results keep their gradients. Look in `nvidia-smi`, and run inference under `torch.no_grad()`.

        **To narrow it down, please add**

        - Your GPU model: `nvidia-smi -L`

        <details><summary>Details</summary>

        Rules: `cuda.memory.pytorch`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
- name: acme/widgets
  id: 130
  installation: 1
  installed: true
  commits: {}
  issues:
  - id: 131
    title: Answered
    body: 'ModuleNotFoundError: No module named ''soundfile'''
    closed: true
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    comments:
    - id: 132
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### Python cannot find the module `soundfile`

        ```text
        ModuleNotFoundError: No module named 'soundfile'
        ```

        **Likely causes**

        1. The dependency that provides `soundfile` is not installed, or is missing from the project's requirements. Run `python -m pip install -r requirements.txt`, or install that package; its name may differ from the module's.
        2. The package went into another Python environment than the one that is running. Activate the right virtual or conda environment, and install with `python -m pip`.
        3. If it is the project's own module, the project's root is not on the import path. Run from the root folder, add it to `PYTHONPATH`, or run `pip install -e .` there.

        <details><summary>Details</summary>

        Rules: `python.import.missing-module`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
      reactions:
      - - reporter
        - '+1'
    - id: 139
      author: maintainer
      body: Run `pip install soundfile`; it was missing from the requirements.
  - id: 141
    title: Attached
    body: '[train.log](http://127.0.0.1:1/user-attachments/files/140/train.log)'
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled cuda
    - crashbot[bot] labeled out-of-memory
    - crashbot[bot] labeled needs-info
    comments:
    - id: 142
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### 显存不足

        ```text
        RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB
        ```

        出自 `train.log` 第 3 行。

        **可能的原因**

        1. batch size、图片分辨率或序列长度太大，显存不够用。先调小 batch size，再降低分辨率或序列长度；长音频、长视频可以切段处理。
        2. 按当前精度，模型本身就超出了这张卡的显存。改用 fp16、量化版或更小的模型，或者开启 CPU offload；训练时可以打开 gradient checkpointing。
        3. 显存被其他进程占用，或者中间结果带着梯度不断累积。用 `nvidia-smi` 查看占用；推理和验证时加上 `torch.no_grad()`。

        **为了进一步定位，请补充**

        - 显卡型号：`nvidia-smi -L`

        <details><summary>详情</summary>

        规则：`cuda.memory.pytorch`

        </details>

        <sub>我是机器人 crashbot，判断可能有误。编辑 issue 后，这条回复会随之更新。</sub>
  - id: 154
    title: Reply deleted
    body: 'ModuleNotFoundError: No module named ''yaml'''
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    comments: []
  - id: 160
    title: Muted
    body: 'ModuleNotFoundError: No module named ''tqdm'''
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    comments:
    - id: 161
      author: crashbot[bot]
      body: |-
        <!-- crashbot -->
        ### Python cannot find the module `tqdm`

        ```text
        ModuleNotFoundError: No module named 'tqdm'
        ```

        **Likely causes**

        1. The dependency that provides `tqdm` is not installed, or is missing from the project's requirements. Run `python -m pip install -r requirements.txt`, or install that package; its name may differ from the module's.
        2. The package went into another Python environment than the one that is running. Activate the right virtual or conda environment, and install with `python -m pip`.
        3. If it is the project's own module, the project's root is not on the import path. Run from the root folder, add it to `PYTHONPATH`, or run `pip install -e .` there.

        <details><summary>Details</summary>

        Rules: `python.import.missing-module`

        </details>

        <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
    - id: 166
      author: maintainer
      body: /crashbot mute
      reactions:
      - - crashbot[bot]
        - '+1'
  - id: 167
    title: Wrong
    body: 'ModuleNotFoundError: No module named ''lxml'''
    closed: false
    label_events:
    - crashbot[bot] labeled crash
    - crashbot[bot] labeled python
    - crashbot[bot] unlabeled crash
    - crashbot[bot] unlabeled python
    comments:
    - id: 173
      author: maintainer
      body: /crashbot wrong
      reactions:
      - - crashbot[bot]
        - '+1'
  - id: 182
    title: Interrupted
    body: 'ModuleNotFoundError: No module named ''numba'''
    closed: false
    label_events: []
    comments: []
  - id: 187
    title: Log unread
    body: '[build.log](http://127.0.0.1:1/user-attachments/files/186/build.log)'
    closed: false
    label_events: []
    comments: []
  - id: 188
    title: Image unread
    body: |-
      ModuleNotFoundError: No module named 'librosa'

      ![image](http://127.0.0.1:1/user-attachments/assets/gone.png)
    closed: false
    label_events: []
    comments: []
