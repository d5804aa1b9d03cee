rules:
  - id: opencv.empty-image
    match:
      - '\(-215(:Assertion failed)?\) !_?(src|img|image|ssize|mat|buf|frame|input)\w*\.empty\(\)'
      - '\(-215(:Assertion failed)?\) \(?s?size\.(width ?> ?0 && s?size\.height ?> ?0|area\(\) > 0)'
      - 'Assertion failed \(!?(s?size\.(width|area|empty)|_?src\.empty)'
    confidence: medium
    title:
      en: OpenCV got an empty image
      zh-Hans: OpenCV 收到的图像为空
    causes:
      - text:
          en: 'The image was not read: `cv2.imread` returns `None` if the path is wrong or the file is damaged.'
          zh-Hans: 图片没有读到：路径不对或文件损坏时，`cv2.imread` 只会返回 `None`。
        fix:
          en: Print the path and check that it exists; on Windows, avoid non-ASCII characters in it.
          zh-Hans: 打印路径并确认文件存在；Windows 上路径里不要有中文。
      - text:
          en: 'The camera or video gave no frame: it did not open, or has ended.'
          zh-Hans: 摄像头或视频没有返回画面：没有打开成功，或已经读完。
        fix:
          en: Check the camera index or video path, and the flag that `read()` returns.
          zh-Hans: 检查摄像头编号或视频路径，并判断 `read()` 的返回值。
      - text:
          en: A crop lies outside the image, so it has no pixels.
          zh-Hans: 裁剪区域超出了图像范围，结果为空。
        fix:
          en: Clip boxes to the image and skip empty ones.
          zh-Hans: 把框限制在图像范围内，并跳过空框。
    labels: [python]
    examples:
      match:
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/imgproc/src/color.cpp:199: error: (-215:Assertion failed) !_src.empty() in function ''cvtColor'''
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/imgproc/src/resize.cpp:3587: error: (-215:Assertion failed) !ssize.empty() in function ''resize'''
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/imgcodecs/src/loadsave.cpp:1192: error: (-215:Assertion failed) !_img.empty() in function ''imwrite'''
      no_match:
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/imgproc/src/smooth.dispatch.cpp:292: error: (-215:Assertion failed) ksize.width > 0 && ksize.width % 2 == 1 && ksize.height > 0 && ksize.height % 2 == 1 in function ''createGaussianKernels'''
      source: 'reproduced: OpenCV 5.1.0'

  - id: opencv.unreadable-path
    match:
      - 'imread_\(''.*''\): can''t open/read file'
      - 'Can''t open file: ''.*'' in read mode'
    role: warning
    explains: [python.none-value]
    title:
      en: OpenCV could not read an image
      zh-Hans: OpenCV 读不到图片
    causes:
      - text:
          en: The path is wrong or the file is missing, so `cv2.imread` returned `None`.
          zh-Hans: 路径不对或文件不存在，`cv2.imread` 返回了 `None`。
        fix:
          en: Check the path in this line, relative to the folder that you run from.
          zh-Hans: 以运行目录为起点，检查这一行里的路径。
      - text:
          en: On Windows, OpenCV may fail on paths with non-ASCII characters.
          zh-Hans: Windows 上 OpenCV 可能读不了含中文的路径。
        fix:
          en: Move the data to an ASCII path, or read it with `cv2.imdecode` and `np.fromfile`.
          zh-Hans: 把数据移到纯英文路径，或用 `cv2.imdecode` 配合 `np.fromfile` 读取。
        unless: {os: [linux, macos]}
    labels: [python]
    examples:
      match:
        - |
          [ WARN:0@8.712] global loadsave.cpp:279 findDecoder imread_('none.jpg'): can't open/read file: check file path/integrity
          AttributeError: 'NoneType' object has no attribute 'shape'
      no_match:
        - image = cv2.imread('none.jpg')
      source: 'reproduced: OpenCV 5.1.0'

  - id: opencv.channels
    match:
      - '(Invalid|Bad) number of channels( in input image|\) in function)'
      - '\(-215(:Assertion failed)?\) \(?scn == [1-4]|Assertion failed \(\(?scn == [1-4]'
      - 'Unsupported depth of input image'
      - '\(-215(:Assertion failed)?\) .*(type|depth)(\(\))? == CV_(8U|32F)|supports only CV_8UC1 images'
    confidence: medium
    title:
      en: The image has the wrong channels or data type for OpenCV
      zh-Hans: 图像的通道数或数据类型不符合 OpenCV 的要求
    causes:
      - text:
          en: The image is grayscale where colour is expected, or the reverse, or its channels come first.
          zh-Hans: 需要彩色图却传了灰度图（或相反），或者通道维在最前面。
        fix:
          en: Print `image.shape`, and convert it to height × width × the expected channels.
          zh-Hans: 打印 `image.shape`，并转换成“高 × 宽 × 所需通道数”。
        unless: {seen: [Unsupported depth]}
      - text:
          en: Its dtype is one that this function does not take, such as float64, int64 or bool.
          zh-Hans: 数据类型不被该函数支持，例如 float64、int64 或 bool。
        fix:
          en: Convert with `.astype(np.uint8)` or `.astype(np.float32)`.
          zh-Hans: 用 `.astype(np.uint8)` 或 `.astype(np.float32)` 转换。
      - text:
          en: In OpenCV 3 and older, an image that failed to load gives this error too.
          zh-Hans: 在 OpenCV 3 及更早的版本里，图片没读到也会报这个错。
        fix:
          en: Check the image path.
          zh-Hans: 检查图片路径。
        when: {seen: [scn == 3 \|\| scn == 4]}
    labels: [python]
    examples:
      match:
        - |
          cv2.error: OpenCV(5.1.0) /io/opencv/modules/imgproc/src/color.simd_helpers.hpp:98: error: (-15:Bad number of channels) in function 'cv::impl::{anonymous}::CvtHelper<VScn, VDcn, VDepth, sizePolicy>::CvtHelper(cv::InputArray, cv::OutputArray, int) [with VScn = cv::impl::{anonymous}::Set<3, 4>; VDcn = cv::impl::{anonymous}::Set<1>; VDepth = cv::impl::{anonymous}::Set<0, 2, 5>; cv::impl::{anonymous}::SizePolicy sizePolicy = cv::impl::<unnamed>::NONE; cv::InputArray = const cv::_InputArray&; cv::OutputArray = const cv::_OutputArray&]'
          > Invalid number of channels in input image:
          >     'VScn::contains(scn)'
          > where
          >     'scn' is 1
        - |
          cv2.error: OpenCV(5.1.0) /io/opencv/modules/imgproc/src/color.simd_helpers.hpp:100: error: (-2:Unspecified error) in function 'cv::impl::{anonymous}::CvtHelper<VScn, VDcn, VDepth, sizePolicy>::CvtHelper(cv::InputArray, cv::OutputArray, int) [with VScn = cv::impl::{anonymous}::Set<3, 4>; VDcn = cv::impl::{anonymous}::Set<1>; VDepth = cv::impl::{anonymous}::Set<0, 2, 5>; cv::impl::{anonymous}::SizePolicy sizePolicy = cv::impl::<unnamed>::NONE; cv::InputArray = const cv::_InputArray&; cv::OutputArray = const cv::_OutputArray&]'
          > Unsupported depth of input image:
          >     'VDepth::contains(depth)'
          > where
          >     'depth' is 6 (CV_64F)
      no_match:
        - The number of channels is 3.
      source: 'reproduced: OpenCV 5.1.0'

  - id: opencv.size
    match:
      - '\(-209(:Sizes of input arguments do not match)?\)|Sizes of input arguments do not match \('
      - '\(-215(:Assertion failed)?\) (!dsize\.empty\(\)|inv_scale_x > 0|dsize\.area\(\) > 0|0 <= roi\.x|broadcastShape\()'
      - 'Assertion failed \(0 <= roi\.x'
    confidence: medium
    catch_all: true
    title:
      en: An image size or region is not valid
      zh-Hans: 图像尺寸或区域不合法
    causes:
      - text:
          en: Two images, or an image and its mask, differ in size or channels.
          zh-Hans: 两张图（或图片与 mask）的尺寸或通道数不同。
        fix:
          en: Print both shapes and resize one; `cv2.resize` takes width first.
          zh-Hans: 打印两者的形状并缩放到一致；注意 `cv2.resize` 的参数是先宽后高。
        unless: {seen: [inv_scale_x|dsize\.|0 <= roi]}
      - text:
          en: A box or target size is zero, or reaches outside the image.
          zh-Hans: 框或目标尺寸为 0，或者超出了图像范围。
        fix:
          en: Clip boxes to the image, and skip those with no area.
          zh-Hans: 把框限制在图像范围内，并跳过面积为 0 的框。
        when: {seen: ['inv_scale_x > 0|!dsize\.empty|dsize\.area']}
        unless: {seen: ['Sizes of input arguments|broadcastShape']}
    labels: [python]
    examples:
      match:
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/imgproc/src/resize.cpp:3590: error: (-215:Assertion failed) inv_scale_x > 0 in function ''resize'''
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/core/src/arithm_expr.cpp:1214: error: (-215:Assertion failed) broadcastShape(bshapes.data(), ninputs, full) && "ew: inputs not broadcast-compatible" in function ''outputShape'''
      no_match:
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/imgproc/src/resize.cpp:3587: error: (-215:Assertion failed) !ssize.empty() in function ''resize'''
      source: 'reproduced: OpenCV 5.1.0'

  - id: opencv.argument
    match:
      - '\(-5:Bad argument\) in function ''(?P<function>\w+)'''
      - 'Can''t parse ''\w+''\. Sequence item with index \d+ has a wrong type'
      - 'Layout of the output array \w+ is incompatible with cv::Mat|Expected (Ptr<)?cv::UMat>? for argument'
    confidence: medium
    catch_all: true
    title:
      en: OpenCV rejected an argument's type
      zh-Hans: 传给 OpenCV 的参数类型不对
    causes:
      - text:
          en: Coordinates are floats or tensors; newer OpenCV versions take only integers.
          zh-Hans: 坐标是浮点数或张量，而新版 OpenCV 只接受整数。
        fix:
          en: Convert each with `int(...)`.
          zh-Hans: 用 `int(...)` 逐个转换。
        when: {seen: ['Can''t parse ''(pt\d|center|org|position|axes)''']}
        unless: {seen: ['Layout of the output array|readonly|is not a numpy array']}
      - text:
          en: 'The image is not a writable, contiguous NumPy array: it is `None`, a PIL image, a tensor or a sliced view.'
          zh-Hans: 图像不是可写且连续的 NumPy 数组：可能是 `None`、PIL 图片、张量或切片视图。
        fix:
          en: Check that it loaded, and pass `np.array(image).copy()`.
          zh-Hans: 确认图片已读到，并传入 `np.array(image).copy()`。
        when: {seen: ['Layout of the output array|readonly|is not a numpy array']}
    labels: [python]
    examples:
      match:
        - |
          cv2.error: OpenCV(5.1.0) :-1: error: (-5:Bad argument) in function 'rectangle'
          > Overload resolution failed:
          >  - Can't parse 'pt1'. Sequence item with index 0 has a wrong type
        - |
          cv2.error: OpenCV(5.1.0) :-1: error: (-5:Bad argument) in function 'rectangle'
          > Overload resolution failed:
          >  - Layout of the output array img is incompatible with cv::Mat
      no_match:
        - 'ValueError: bad argument in function call'
      source: 'reproduced: OpenCV 5.1.0'

  - id: opencv.error
    match:
      - '\bcv2\.error: \S.*'
      - '(OpenCV\(\d[\w.-]+\) .*|\.[ch]pp:\d+: )error: \(-\d+:.*'
      - 'OpenCV Error: \w.* in \w+, file'
      - 'OpenCV\([\w.-]+\) Error: \S'
    role: broad
    confidence: medium
    title:
      en: An OpenCV call failed
      zh-Hans: OpenCV 调用失败
    causes:
      - text:
          en: An input is empty, or has a shape or type that the function does not take.
          zh-Hans: 输入为空，或者形状、类型不符合该函数的要求。
        fix:
          en: Print each argument's shape and dtype, and compare them with the condition in the error.
          zh-Hans: 打印各参数的形状和类型，对照报错里的条件检查。
      - text:
          en: The code was written for another OpenCV version.
          zh-Hans: 代码是按另一个 OpenCV 版本写的。
        fix:
          en: Install the version that the project names.
          zh-Hans: 安装项目指定的版本。
    ask: [opencv]
    labels: [python]
    examples:
      match:
        - 'cv2.error: OpenCV(5.1.0) /io/opencv/modules/imgproc/src/smooth.dispatch.cpp:292: error: (-215:Assertion failed) ksize.width > 0 && ksize.width % 2 == 1 && ksize.height > 0 && ksize.height % 2 == 1 in function ''createGaussianKernels'''
      no_match:
        - 'except cv2.error:'
      source: 'reproduced: OpenCV 5.1.0'
