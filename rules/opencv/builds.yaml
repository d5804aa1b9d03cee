rules:
  - id: opencv.no-gui
    match:
      - 'The function is not implemented\. Rebuild the library with Windows, GTK'
    title:
      en: This OpenCV build cannot open windows
      zh-Hans: 当前的 OpenCV 不支持显示窗口
    causes:
      - text:
          en: '`opencv-python-headless` is installed, perhaps by another package, and has no GUI.'
          zh-Hans: 装的是不带界面的 `opencv-python-headless`，可能是被其他包带进来的。
        fix:
          en: Uninstall every `opencv-*` package, then install only `opencv-python`.
          zh-Hans: 卸载所有 `opencv-*` 包，再只安装 `opencv-python`。
      - text:
          en: The machine has no display, as on a server or in Docker.
          zh-Hans: 机器没有显示环境，例如服务器或 Docker。
        fix:
          en: Turn off the preview, and save images with `cv2.imwrite`.
          zh-Hans: 关闭预览，改用 `cv2.imwrite` 保存图片。
    labels: [python]
    examples:
      match:
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/highgui/src/window.cpp:1256: error: (-2:Unspecified error) The function is not implemented. Rebuild the library with Windows, GTK+ 2.x or Cocoa support. If you are on Ubuntu or Debian, install libgtk2.0-dev and pkg-config, then re-run cmake or configure script in function ''showImageImpl'''
      no_match:
        - 'NotImplementedError: The function is not implemented.'
      source: 'reproduced: OpenCV 5.1.0'

  - id: opencv.mixed-packages
    match:
      - '(partially initialized )?module ''cv2[\w.]*'' has no attribute ''(gapi_wip_\w+|_registerMatType|DictValue|GStreamerPipeline|mat_wrapper|Text|imread|INTER_\w+|VideoCapture|__version__)''( \(most likely due to a circular import\))?'
      - 'cannot import name ''_registerMatType'' from ''cv2[\w.]*'
      - 'recursion is detected during loading of "cv2" binary extensions'
    title:
      en: The OpenCV installation is broken
      zh-Hans: OpenCV 的安装已损坏
    causes:
      - text:
          en: Several OpenCV packages or versions share the `cv2` folder and overwrote each other.
          zh-Hans: 多个 OpenCV 包或版本共用 `cv2` 目录，互相覆盖了文件。
        fix:
          en: Uninstall `opencv-python`, `opencv-contrib-python` and their `-headless` forms, then install just one.
          zh-Hans: 卸载 `opencv-python`、`opencv-contrib-python` 及它们的 `-headless` 版，再只装其中一个。
    labels: [python]
    examples:
      match:
        - 'AttributeError: partially initialized module ''cv2'' has no attribute ''gapi_wip_gst_GStreamerPipeline'' (most likely due to a circular import)'
      no_match:
        - 'AttributeError: module ''cv2'' has no attribute ''xfeatures2d'''
      source: 'report: https://github.com/chenfei-wu/TaskMatrix/issues/315'

  - id: opencv.missing-feature
    match:
      - 'module ''?cv2[\w.]*''? has no attribute ''(?P<name>xfeatures2d|ximgproc|face|aruco|legacy|dnn_superres|optflow|saliency|Tracker\w+|MultiTracker\w*|SIFT\w*|Dictionary_get|DetectorParameters_create|estimateRigidTransform|cv)'''
    title:
      en: This OpenCV has no `{name}`
      zh-Hans: 当前的 OpenCV 没有 `{name}`
    causes:
      - text:
          en: It is part of the contrib modules, which `opencv-python` leaves out.
          zh-Hans: 它属于 contrib 模块，`opencv-python` 里不包含。
        fix:
          en: Uninstall `opencv-python`, then install `opencv-contrib-python`.
          zh-Hans: 卸载 `opencv-python`，再安装 `opencv-contrib-python`。
        unless: {name: [Dictionary_get, DetectorParameters_create, estimateRigidTransform, cv]}
      - text:
          en: It was moved or renamed in another OpenCV version.
          zh-Hans: 它在别的 OpenCV 版本里被移动或改名了。
        fix:
          en: Install the version that the project names.
          zh-Hans: 安装项目指定的版本。
    ask: [opencv]
    labels: [python]
    examples:
      match:
        - 'AttributeError: module ''cv2'' has no attribute ''xfeatures2d'''
      no_match:
        - 'AttributeError: module ''cv2'' has no attribute ''imraed'''
      source: 'reproduced: OpenCV 5.1.0'

  - id: opencv.model-import
    match:
      - 'Failed to parse (ONNX model|NetParameter file|GraphDef file)'
      - 'error: \(-\d+:.*(in function ''(handleNode|populateNet|ReadProtoFrom\w+File)''|Can''t create layer ".*" of type)'
      - 'Node \[\w+@[\w.]+\]:\S* parse error'
    confidence: medium
    catch_all: true
    title:
      en: OpenCV cannot load the model
      zh-Hans: OpenCV 无法加载模型
    causes:
      - text:
          en: '`saved_model.pb` is part of a SavedModel, and OpenCV reads only a frozen graph.'
          zh-Hans: '`saved_model.pb` 属于 SavedModel，而 OpenCV 只能读冻结后的计算图。'
        fix:
          en: Freeze the graph, or convert the model to ONNX.
          zh-Hans: 先冻结计算图，或把模型转成 ONNX。
        when: {seen: ['Failed to parse GraphDef file.*saved_model\.pb']}
      - text:
          en: This OpenCV version does not support one of the model's layers, or its dynamic shapes.
          zh-Hans: 当前 OpenCV 版本不支持模型里的某个层或动态尺寸。
        fix:
          en: Upgrade OpenCV, or export again with fixed shapes and an older opset, such as 12.
          zh-Hans: 升级 OpenCV，或用固定尺寸和较低的 opset（如 12）重新导出。
        when: {seen: ['OpenCV\((3\.|4\.[0-5]\.)', 'parse error|Can''t create layer']}
      - text:
          en: The model file is missing or incomplete.
          zh-Hans: 模型文件不存在或不完整。
        fix:
          en: Check its path and size, and download it again.
          zh-Hans: 检查路径和文件大小，并重新下载。
        when: {seen: ['Failed to parse (ONNX model|NetParameter file)']}
    ask: [opencv]
    labels: [python]
    examples:
      match:
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/dnn/src/onnx/onnx_importer2.cpp:397: error: (-210:Unsupported format or combination of formats) Failed to parse ONNX model: m.onnx in function ''parseFile'''
      no_match:
        - Parsed the ONNX model in 2 s
      source: 'reproduced: OpenCV 5.1.0'

  - id: opencv.version-5
    match:
      - 'module ''cv2(\.dnn)?'' has no attribute ''(?P<name>CascadeClassifier|HOGDescriptor|readNetFrom(Caffe|Darknet))'''
    unless: {opencv: '<5'}
    title:
      en: OpenCV 5 has no `{name}` in its main package
      zh-Hans: OpenCV 5 的主包里没有 `{name}`
    causes:
      - text:
          en: OpenCV 5 moved Haar cascades and HOG to the contrib modules.
          zh-Hans: OpenCV 5 把 Haar 级联和 HOG 移到了 contrib 模块。
        fix:
          en: Replace `opencv-python` with `opencv-contrib-python`, or install `"opencv-python<5"`.
          zh-Hans: 把 `opencv-python` 换成 `opencv-contrib-python`，或安装 `"opencv-python<5"`。
        when: {name: [CascadeClassifier, HOGDescriptor]}
      - text:
          en: OpenCV 5 removed the Caffe and Darknet importers.
          zh-Hans: OpenCV 5 移除了 Caffe 和 Darknet 的导入器。
        fix:
          en: Install `"opencv-python<5"`, or convert the model to ONNX.
          zh-Hans: 安装 `"opencv-python<5"`，或把模型转成 ONNX。
        when: {name: [readNetFromCaffe, readNetFromDarknet]}
    labels: [python]
    examples:
      match:
        - 'AttributeError: module ''cv2'' has no attribute ''CascadeClassifier'''
        - 'AttributeError: module ''cv2.dnn'' has no attribute ''readNetFromCaffe'''
      no_match:
        - 'AttributeError: module ''cv2'' has no attribute ''cascadeClassifer'''
      source: 'reproduced: OpenCV 5.0.0'
