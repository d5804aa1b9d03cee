rules:
  - id: pytorch.comfyui.not-in-list
    match:
      - 'Value not in list: \w+: ''.*'' not in [\[(]'
    title:
      en: The workflow names a model or option that ComfyUI does not have
      zh-Hans: 工作流用到了 ComfyUI 里没有的模型或选项
    causes:
      - text:
          en: The file is not in the right folder under `models`, or has another name than on the author's machine.
          zh-Hans: 文件没放在 `models` 下对应的目录里，或名称与工作流作者的不同。
        fix:
          en: Put it there, refresh the page and select it again in the node.
          zh-Hans: 放好文件，刷新页面，再在节点里重新选择。
      - text:
          en: The workflow was saved with another version of ComfyUI or of the node.
          zh-Hans: 工作流是用另一个版本的 ComfyUI 或节点保存的。
        fix:
          en: Update both, then add the node again.
          zh-Hans: 更新两者，再重新添加该节点。
    labels: [ml]
    examples:
      match:
        - '- Value not in list: ckpt_name: ''v1-5-pruned-emaonly.ckpt'' not in [''v1-5-pruned-emaonly-fp16.safetensors'']'
      no_match:
        - 'ValueError: ''cat'' is not in list'
      source: 'report: https://github.com/Comfy-Org/ComfyUI/issues/5403'

  - id: pytorch.comfyui.model-type
    match:
      - 'ERROR: (?:Could not detect model type of|clip input is invalid: None|VAE is invalid: None)'
    title:
      en: ComfyUI cannot use this file with this loader
      zh-Hans: ComfyUI 无法用这个加载节点读取该文件
    causes:
      - text:
          en: The file is not a full checkpoint, but only a diffusion model, LoRA or other part.
          zh-Hans: 该文件不是完整的 checkpoint，只是扩散模型、LoRA 或其他部件。
        fix:
          en: Use the loader and folder for its kind, and load the text encoder and VAE separately.
          zh-Hans: 使用对应的加载节点和目录，并单独加载文本编码器和 VAE。
      - text:
          en: The model is newer than this ComfyUI.
          zh-Hans: 模型比当前的 ComfyUI 新。
        fix:
          en: Update ComfyUI.
          zh-Hans: 更新 ComfyUI。
    labels: [ml]
    examples:
      match:
        - 'ERROR: Could not detect model type of: C:\comfyUI\ComfyUI_windows_portable\ComfyUI\models\checkpoints\SUPIR-v0F.ckpt'
      no_match:
        - 'How does it detect the model type of a file?'
      source: 'report: https://github.com/Comfy-Org/ComfyUI/issues/5494'

  - id: pytorch.comfyui.missing-node
    match:
      - 'Cannot execute because a node is missing the class.type property'
    title:
      en: The workflow uses a node that ComfyUI has not loaded
      zh-Hans: 工作流用到了 ComfyUI 没有加载的节点
    causes:
      - text:
          en: The custom node with that ID is not installed, or failed to load at start-up.
          zh-Hans: 该 ID 对应的自定义节点没有安装，或启动时加载失败。
        fix:
          en: Install the missing nodes in the Manager. If the start-up log says `IMPORT FAILED`, post the traceback above it.
          zh-Hans: 在 Manager 里安装缺失节点；如果启动日志里有 `IMPORT FAILED`，请贴出它上方的报错。
    labels: [ml]
    examples:
      match:
        - 'Cannot execute because a node is missing the class_type property.: Node ID ''#32'''
      no_match:
        - '"class_type": "KSampler"'
      source: 'report: https://github.com/Comfy-Org/ComfyUI/issues/7971'
