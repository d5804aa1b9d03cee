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
    ignore:
      - '(npoints|count|total) >= 0 && |type == src2\.type\(\) && src1\.cols'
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
        - 'cv2.error: OpenCV(5.0.0) /io/opencv/modules/geometry/src/geometry.cpp:445: error: (-215:Assertion failed) npoints >= 0 && (depth == CV_32F || depth == CV_32S) in function ''contourArea'''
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
          en: The cascade file was not loaded; `CascadeClassifier` accepts a wrong path without an error.
          zh-Hans: 级联分类器的文件没有加载成功；路径不对时 `CascadeClassifier` 并不会报错。
        fix:
          en: Give the full path of the XML file, and check `.empty()` after loading.
          zh-Hans: 给出 XML 文件的完整路径，并在加载后用 `.empty()` 检查。
        when: {seen: ['!empty\(\) in function ''?(cv::CascadeClassifier::)?detectMultiScale']}
      - text:
          en: The output path has no image extension, or names a folder.
          zh-Hans: 输出路径没有图片扩展名，或者只是一个目录。
        fix:
          en: End it in `.png` or `.jpg`.
          zh-Hans: 让文件名以 `.png` 或 `.jpg` 结尾。
        when: {seen: ['could not find (a writer|encoder) for the specified extension']}
      - text:
          en: 'The hierarchy was taken for the contours: `findContours` returns three values in OpenCV 3, and two since.'
          zh-Hans: 把层级信息当成了轮廓：`findContours` 在 OpenCV 3 返回三个值，之后只返回两个。
        fix:
          en: Use `cv2.findContours(...)[-2]`, which is right in both.
          zh-Hans: 改用 `cv2.findContours(...)[-2]`，两个版本都适用。
        when: {seen: ['(npoints|count|total) >= 0 && \(depth == CV_32[FS] \|\|', 'findContours']}
      - text:
          en: The calibration pattern was found in no image.
          zh-Hans: 没有在任何一张图里找到标定板。
        fix:
          en: Check that the images load, and that the pattern size counts inner corners, not squares.
          zh-Hans: 确认图片能读到，并且标定板尺寸填的是内角点数而不是格子数。
        when: {seen: ['nimages > 0 in function']}
      - text:
          en: The `opencv-python` packages are all built without CUDA.
          zh-Hans: '`opencv-python` 系列的包都不带 CUDA。'
        fix:
          en: Build OpenCV with `-DWITH_CUDA=ON` and the contrib modules, and uninstall those packages so that they do not hide it.
          zh-Hans: 用 `-DWITH_CUDA=ON` 和 contrib 模块自行编译 OpenCV，并卸载这些包，以免遮住自己编译的版本。
        when: {seen: ['(/io/opencv|opencv-python).*\(-216:No CUDA support\)']}
      - text:
          en: The points are not four `float32` pairs.
          zh-Hans: 传入的点不是四个 `float32` 坐标。
        fix:
          en: Check that there are exactly four, and pass `np.float32(points)`.
          zh-Hans: 确认正好是四个点，并传入 `np.float32(points)`。
        when: {seen: ['checkVector\(2, CV_32F\) == 4']}
      - text:
          en: The polygon's points are not 32-bit integers, or there are none.
          zh-Hans: 多边形的顶点不是 32 位整数，或者没有顶点。
        fix:
          en: Pass `[points.astype(np.int32)]`, and skip empty polygons.
          zh-Hans: 传入 `[points.astype(np.int32)]`，并跳过空多边形。
        when: {seen: ['checkVector\(2, CV_32S\) >=? 0']}
      - text:
          en: One image has no keypoints, so its descriptors are `None`, or the two come from different detectors.
          zh-Hans: 有一张图没有特征点，描述子是 `None`；或者两组描述子来自不同的检测器。
        fix:
          en: Skip the match when either is `None`.
          zh-Hans: 任意一组为 `None` 时跳过匹配。
        when: {seen: ['type == src2\.type\(\) && src1\.cols == src2\.cols']}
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
        - 'cv2.error: OpenCV(5.0.0) /io/opencv_contrib/modules/xobjdetect/src/cascadedetect.cpp:1689: error: (-215:Assertion failed) !empty() in function ''detectMultiScale'''
        - 'cv2.error: OpenCV(5.0.0) /io/opencv/modules/imgcodecs/src/loadsave.cpp:1072: error: (-2:Unspecified error) could not find a writer for the specified extension in function ''imwrite_'''
        - 'cv2.error: OpenCV(5.0.0) /io/opencv/modules/geometry/src/geometry.cpp:445: error: (-215:Assertion failed) npoints >= 0 && (depth == CV_32F || depth == CV_32S) in function ''contourArea'''
        - 'cv2.error: OpenCV(5.0.0) /io/opencv/modules/calib/src/calibration.cpp:2946: error: (-215:Assertion failed) nimages > 0 in function ''calibrateCameraRO'''
        - 'cv2.error: OpenCV(5.0.0) /io/opencv/modules/core/include/opencv2/core/private/cuda_stubs.hpp:16: error: (-216:No CUDA support) The library is compiled without CUDA support in function ''throw_no_cuda'''
        - 'cv2.error: OpenCV(5.0.0) /io/opencv/modules/geometry/src/geometry.cpp:901: error: (-215:Assertion failed) src.checkVector(2, CV_32F) == 4 && dst.checkVector(2, CV_32F) == 4 in function ''getPerspectiveTransform'''
        - 'cv2.error: OpenCV(5.0.0) /io/opencv/modules/imgproc/src/drawing.cpp:2121: error: (-215:Assertion failed) p.checkVector(2, CV_32S) > 0 in function ''fillPoly'''
        - 'cv2.error: OpenCV(5.0.0) /io/opencv/modules/core/src/batch_distance.cpp:274: error: (-215:Assertion failed) type == src2.type() && src1.cols == src2.cols && (type == CV_32F || type == CV_8U) in function ''batchDistance'''
      no_match:
        - 'except cv2.error:'
      source: 'reproduced: OpenCV 5.1.0'
