rules:
  - id: onnx.export.operator
    match:
      - 'Exporting the operator \S+ to ONNX opset version \d+ is not supported|ONNX export failed(: Couldn''t export| on )|Unsupported: ONNX export of|No ONNX function found for|Unsupported ONNX opset version: \d+'
      - 'Failed to export an ONNX attribute'
    confidence: medium
    title:
      en: PyTorch cannot export the model to this ONNX opset
      zh-Hans: PyTorch 无法把模型导出到这个 ONNX opset
    causes:
      - text:
          en: An operator needs a higher opset, or this PyTorch version is too old to export it.
          zh-Hans: 某个算子需要更高的 opset，或者当前 PyTorch 版本太旧，不支持导出。
        fix:
          en: Change `opset_version`, and upgrade PyTorch.
          zh-Hans: 调整 `opset_version`，并升级 PyTorch。
      - text:
          en: The operator is custom, or has no ONNX equivalent.
          zh-Hans: 该算子是自定义的，或者 ONNX 里没有对应的算子。
        fix:
          en: Replace it with supported ops, or register a symbolic function.
          zh-Hans: 用受支持的算子替换，或注册 symbolic 函数。
    ask: [torch]
    labels: [ml]
    examples:
      match:
        - 'RuntimeError: Exporting the operator round to ONNX opset version 9 is not supported. Support for this operator was added in version 11, try exporting with this version.'
      no_match:
        - 'ONNX: starting export with opset 17'
      source: "report: https://github.com/pulp-platform/nemo/issues/16"
