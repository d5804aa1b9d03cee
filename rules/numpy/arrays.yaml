rules:
  - id: numpy.broadcast
    match:
      - 'operands could not be broadcast together with (remapped )?shapes'
      - 'could not broadcast input array from shape \('
      - 'shapes \(.*\) and \(.*\) not aligned: \d|Input operand \d has a mismatch in its core dimension'
      - 'boolean index did not match indexed array along|shape mismatch: (value array|objects cannot be broadcast)'
      - 'x and y must have same first dimension, but have shapes'
    confidence: medium
    catch_all: true
    title:
      en: Two arrays have shapes that do not match
      zh-Hans: 两个数组的形状不匹配
    causes:
      - text:
          en: An input has another size or number of channels than the code expects, such as a grayscale or RGBA image.
          zh-Hans: 输入的尺寸或通道数与代码预期的不同，例如灰度图或 RGBA 图片。
        fix:
          en: Print both shapes, then resize or convert the input.
          zh-Hans: 打印两个数组的形状，再缩放或转换输入。
        when: {seen: ['broadcast .*\(\d\d+,\d\d+(,[14])?\).*\((\d\d+,\d\d+,3|3,)\)|broadcast .*\(\d\d+,\d\d+,3\).*\(\d\d+,\d\d+(,[14])?\)']}
      - text:
          en: A size in the config (classes, features or length) does not fit the data, or one array is empty.
          zh-Hans: 配置里的类别数、特征数或长度与数据不符，或者其中一个数组为空。
        fix:
          en: Compare the numbers in the error with the config and the data.
          zh-Hans: 把报错里的数字与配置、数据对照一下。
    labels: [python]
    examples:
      match:
        - 'ValueError: operands could not be broadcast together with shapes (2,3) (4,)'
        - 'ValueError: could not broadcast input array from shape (4,) into shape (2,3)'
        - 'ValueError: matmul: Input operand 1 has a mismatch in its core dimension 0, with gufunc signature (n?,k),(k,m?)->(n?,m?) (size 2 is different from 3)'
      no_match:
        - Arrays are broadcast together with shapes that match.
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.reshape
    match:
      - 'cannot reshape array of size (?P<size>\d+) into shape'
      - 'ValueError: total size of new array must be unchanged'
    confidence: medium
    catch_all: true
    title:
      en: An array cannot be reshaped to the expected size
      zh-Hans: 数组无法 reshape 成指定的形状
    causes:
      - text:
          en: 'The array is empty: nothing was read or detected.'
          zh-Hans: 数组为空：没有读到数据，或没有检测到目标。
        fix:
          en: Check the input path and contents.
          zh-Hans: 检查输入的路径和内容。
        when: {size: '0'}
      - text:
          en: The data's size, channels or class count differs from what the code or config assumes.
          zh-Hans: 数据的尺寸、通道数或类别数与代码、配置里假定的不同。
        fix:
          en: Print the shape, and use the config that belongs to this data or these weights.
          zh-Hans: 打印形状，并使用与数据或权重配套的配置。
      - text:
          en: The file that it was read from is incomplete or in another format.
          zh-Hans: 读取的文件不完整，或格式不对。
        fix:
          en: Check its size, and download or generate it again.
          zh-Hans: 核对文件大小，重新下载或生成。
    labels: [python]
    examples:
      match:
        - 'ValueError: cannot reshape array of size 10 into shape (3,4)'
      no_match:
        - 'RuntimeError: shape ''[3, 4]'' is invalid for input of size 10'
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.ragged
    match:
      - 'setting an array element with a sequence'
      - 'array has an inhomogeneous shape after \d'
      - 'all input arrays must have the same shape|all the input arrays? (dimensions .*must match exactly|must have same number of dimensions)'
    confidence: medium
    catch_all: true
    title:
      en: Items of different shapes cannot form one array
      zh-Hans: 形状不一的数据无法组成一个数组
    causes:
      - text:
          en: NumPy 1.24 made ragged lists an error; older versions only warned.
          zh-Hans: NumPy 1.24 起，长短不一的列表会直接报错，旧版本只是警告。
        fix:
          en: Pass `dtype=object` if they are meant to differ, or install `"numpy<1.24"` (Python 3.11 or older).
          zh-Hans: 如果本来就不等长，加上 `dtype=object`；或安装 `"numpy<1.24"`（需 Python 3.11 及以下）。
        when: {seen: [inhomogeneous]}
      - text:
          en: Some samples differ from the rest in size, length or channels.
          zh-Hans: 部分样本的尺寸、长度或通道数与其他的不同。
        fix:
          en: Print each item's shape, then pad or resize them alike.
          zh-Hans: 打印每一项的形状，再填充或缩放到一致。
    labels: [python]
    examples:
      match:
        - 'ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape after 1 dimensions. The detected shape was (2,) + inhomogeneous part.'
        - 'ValueError: all input arrays must have the same shape'
      no_match:
        - I am setting an array element with a loop.
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.memory
    match:
      - '(MemoryError: )?Unable to allocate (?P<size>[\d.]+ [KMGTPE]iB) for an array with shape'
      - '(MemoryError: )?Unable to allocate array with shape \(|ValueError: array is too big'
    title:
      en: NumPy ran out of memory (RAM)
      zh-Hans: NumPy 申请内存失败
    causes:
      - text:
          en: The data does not fit in the free RAM; this array alone needs {size|more than is left}.
          zh-Hans: 剩余内存不够；仅这个数组就需要 {size|更多内存}。
        fix:
          en: Process less at a time, use `float32` or fewer workers, or add swap or virtual memory.
          zh-Hans: 分批处理，改用 `float32` 或减少 worker 数，或增大 swap、虚拟内存。
      - text:
          en: If the shape in the error is far too large, a wrong setting or unintended broadcasting made it.
          zh-Hans: 如果报错里的形状大得离谱，多半是参数有误或发生了意外的广播。
        fix:
          en: Trace where that shape comes from.
          zh-Hans: 查一下这个形状是怎么来的。
    ask: [memory]
    labels: [python, out-of-memory]
    examples:
      match:
        - 'numpy._core._exceptions._ArrayMemoryError: Unable to allocate 728. TiB for an array with shape (10000000, 10000000) and data type float64'
      no_match:
        - Unable to allocate a port for the server
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.empty
    match:
      - 'need at least one array to (concatenate|stack)'
      - 'zero-size array to reduction operation \w+ which has no identity|attempt to get arg(max|min) of an empty sequence'
      - 'index -?\d+ is out of bounds for axis \d+ with size 0\b'
      - '''a'' cannot be empty unless no samples are taken|ValueError: ''?a''? must be (non-empty|greater than 0)'
    confidence: medium
    title:
      en: An array or list is empty
      zh-Hans: 数组或列表为空
    causes:
      - text:
          en: 'No data was loaded: the path or format is wrong, or the class names do not match the annotations.'
          zh-Hans: 没有读到数据：路径或格式不对，或者类别名称与标注不一致。
        fix:
          en: Print how many samples were loaded, and check the paths and classes in the config.
          zh-Hans: 打印实际读到的样本数，并检查配置里的路径和类别。
      - text:
          en: Nothing was detected or left after filtering, and the code does not handle that.
          zh-Hans: 没有检测到目标，或过滤之后没有剩余，而代码没有处理这种情况。
        fix:
          en: Try another input or a lower threshold, and skip empty results.
          zh-Hans: 换一个输入或降低阈值，并跳过空结果。
    labels: [python]
    examples:
      match:
        - 'ValueError: need at least one array to concatenate'
        - 'ValueError: zero-size array to reduction operation maximum which has no identity'
      no_match:
        - 'IndexError: index 5 is out of bounds for axis 0 with size 3'
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.index
    match:
      - 'index -?\d+ is out of bounds for axis \d+ with size [1-9]\d*'
      - 'too many indices for array|axis -?\d+ is out of bounds for array of dimension \d|ValueError: axes don''t match array'
      - 'invalid index to scalar variable'
    confidence: medium
    catch_all: true
    title:
      en: An index does not fit the array's shape
      zh-Hans: 索引与数组的形状不符
    causes:
      - text:
          en: OpenCV 4.5.4 and later return a flat array here.
          zh-Hans: OpenCV 4.5.4 起这里返回的是一维数组。
        fix:
          en: Replace `i[0]` with `i`.
          zh-Hans: 把 `i[0]` 改成 `i`。
        when: {seen: [invalid index to scalar, getUnconnectedOutLayers|NMSBoxes]}
      - text:
          en: 'The array has fewer dimensions than expected: it is empty, has one row, or is a grayscale image.'
          zh-Hans: 数组的维数比预期少：可能为空、只有一行，或者是灰度图。
        fix:
          en: Print its shape, and check the file that it came from.
          zh-Hans: 打印形状，并检查它来自的文件。
        unless: {seen: ['out of bounds for axis']}
      - text:
          en: A label or index exceeds the class count or size in the config, or the data is in another format.
          zh-Hans: 标签或索引超出了配置里的类别数或大小，或者数据格式不对。
        fix:
          en: Compare the largest index with the array's shape; indices start at 0.
          zh-Hans: 对比最大索引和数组形状；注意索引从 0 开始。
    labels: [python]
    examples:
      match:
        - 'IndexError: index 5 is out of bounds for axis 0 with size 3'
        - 'IndexError: too many indices for array: array is 1-dimensional, but 2 were indexed'
      no_match:
        - 'IndexError: index 5 is out of bounds for dimension 0 with size 3'
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.not-scalar
    match:
      - 'truth value of an (array with more than one element|empty array) is ambiguous'
      - 'truth value of a (Series|DataFrame) is ambiguous'
      - 'only (size-1|length-1|0-dimensional) arrays can be converted to Python scalars'
    confidence: medium
    catch_all: true
    title:
      en: An array was used as a single value
      zh-Hans: 把数组当成了单个值
    causes:
      - text:
          en: Recent NumPy no longer converts a one-element array to a number.
          zh-Hans: 新版 NumPy 不再把只有一个元素的数组自动转成数值。
        fix:
          en: Call `.item()` on it, or install the NumPy version that the project names.
          zh-Hans: 对它调用 `.item()`，或安装项目指定的 NumPy 版本。
        when: {seen: [only 0-dimensional arrays]}
      - text:
          en: The code tests or converts a whole array where it expects one value.
          zh-Hans: 代码在需要单个值的地方判断或转换了整个数组。
        fix:
          en: Use `is None`, `.any()` or `.all()` in conditions, and pick one element before converting.
          zh-Hans: 条件判断改用 `is None`、`.any()` 或 `.all()`；转换前先取出单个元素。
    labels: [python]
    examples:
      match:
        - 'ValueError: The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()'
        - 'TypeError: only 0-dimensional arrays can be converted to Python scalars'
      no_match:
        - 'RuntimeError: Boolean value of Tensor with more than one value is ambiguous'
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.linear-algebra
    match:
      - 'LinAlgError: ?(Singular matrix|(SVD|Eigenvalues) did not converge|Matrix is (singular|not positive definite)|.*leading minor)'
      - 'linalg\.\w+: .*(input is not positive-definite|input matrix is (singular|ill-conditioned))'
    confidence: medium
    catch_all: true
    title:
      en: A matrix could not be inverted or factorised
      zh-Hans: 矩阵无法求逆或分解
    causes:
      - text:
          en: 'The matrix is singular or nearly so: there are too few samples, or duplicate or constant ones.'
          zh-Hans: 矩阵奇异或接近奇异：样本太少，或有重复、恒定的数据。
        fix:
          en: Use more varied data, or add a small value to the diagonal and compute in float64.
          zh-Hans: 增加数据的多样性，或在对角线上加一个小值并用 float64 计算。
      - text:
          en: It holds NaN or inf from an earlier step.
          zh-Hans: 前面的步骤产生了 NaN 或 inf。
        fix:
          en: Check that its values are finite before the call.
          zh-Hans: 调用前检查数值是否都是有限的。
    labels: [python]
    examples:
      match:
        - 'numpy.linalg.LinAlgError: Singular matrix'
        - 'torch._C._LinAlgError: linalg.cholesky: The factorization could not be completed because the input is not positive-definite (the leading minor of order 1 is not positive-definite).'
      no_match:
        - 'except np.linalg.LinAlgError:'
      source: 'reproduced: NumPy 2.4.6'

  - id: numpy.numba
    match:
      - 'Failed in nopython mode pipeline|Numba needs NumPy \d'
    confidence: medium
    catch_all: true
    title:
      en: Numba cannot compile the code
      zh-Hans: Numba 无法编译这段代码
    causes:
      - text:
          en: The versions of Numba, NumPy and the calling package do not fit each other.
          zh-Hans: Numba、NumPy 和调用它们的包版本不匹配。
        fix:
          en: Upgrade Numba and that package together, or use the project's pinned versions.
          zh-Hans: 同时升级 Numba 和该包，或使用项目固定的版本。
      - text:
          en: An argument has a type that Numba does not support, such as a DataFrame or an `object` array.
          zh-Hans: 参数的类型不受 Numba 支持，例如 DataFrame 或 `object` 数组。
        fix:
          en: Pass plain numeric arrays.
          zh-Hans: 传入普通的数值数组。
        unless: {seen: [Numba needs NumPy]}
    labels: [python]
    examples:
      match:
        - 'numba.core.errors.TypingError: Failed in nopython mode pipeline (step: nopython frontend)'
      no_match:
        - 'Does it work in nopython mode?'
      source: 'reproduced: Numba 0.68.1'
