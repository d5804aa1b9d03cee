rules:
  - id: data.pandas.removed-api
    match:
      - '''(DataFrame|Series)'' object has no attribute ''(?P<name>append|iteritems|ix|as_matrix|applymap|get_values?|set_value|is_monotonic)'''
      - 'module ''pandas'' has no attribute ''(?P<name>Int64Index|Float64Index|np|Panel|datetime)'''
      - 'No module named ''pandas\.core\.(?P<name>indexes\.numeric)'''
      - '''(?:Openpyxl|Xlsx)Writer'' object has no attribute ''(?P<name>save)'''
      - 'read_csv\(\) got an unexpected keyword argument ''(?P<name>error_bad_lines|squeeze|delim_whitespace)'''
      - 'fillna\(\) got an unexpected keyword argument ''(?P<name>method)'''
    title:
      en: pandas has removed `{name}`
      zh-Hans: pandas 已移除 `{name}`
    causes:
      - text:
          en: pandas 3 removed the `method` argument of `fillna`.
          zh-Hans: pandas 3 移除了 `fillna` 的 `method` 参数。
        fix:
          en: Use `.ffill()` or `.bfill()`, or install `"pandas<3"`.
          zh-Hans: 改用 `.ffill()` 或 `.bfill()`，或安装 `"pandas<3"`。
        when: {name: method}
      - text:
          en: '`append` was removed in pandas 2.0.'
          zh-Hans: '`append` 在 pandas 2.0 被移除了。'
        fix:
          en: Use `pd.concat([first, second])`.
          zh-Hans: 改用 `pd.concat([first, second])`。
        when: {name: append}
      - text:
          en: The code or saved file is from an older pandas version.
          zh-Hans: 代码或保存的文件来自旧版 pandas。
        fix:
          en: Update the package in the traceback, or downgrade pandas to the version that the project names.
          zh-Hans: 更新 traceback 里的那个包，或把 pandas 降到项目指定的版本。
        unless: {name: [method]}
    labels: [python]
    examples:
      match:
        - 'AttributeError: ''DataFrame'' object has no attribute ''append'''
        - 'TypeError: NDFrame.fillna() got an unexpected keyword argument ''method'''
      no_match:
        - 'AttributeError: ''DataFrame'' object has no attribute ''price'''
      source: 'reproduced: pandas 3.1.2'

  - id: data.pandas.parse
    match:
      - 'Error tokenizing data\. C error:'
      - 'No columns to parse from file'
      - 'Excel file format cannot be determined'
      - 'Excel xlsx file; not supported'
    confidence: medium
    title:
      en: pandas cannot parse the file
      zh-Hans: pandas 无法解析该文件
    causes:
      - text:
          en: xlrd 2 reads only `.xls` files.
          zh-Hans: xlrd 2 只能读取 `.xls` 文件。
        fix:
          en: Install `openpyxl`, and pass `engine="openpyxl"`.
          zh-Hans: 安装 `openpyxl`，并传入 `engine="openpyxl"`。
        when: {seen: [Excel xlsx file]}
      - text:
          en: 'The file is empty, or is not the table: a failed download or an earlier step that wrote nothing.'
          zh-Hans: 文件是空的，或者不是表格：可能下载失败，或上一步没有输出。
        fix:
          en: Open it in a text editor and look at its first lines.
          zh-Hans: 用文本编辑器打开，看看前几行。
      - text:
          en: The separator is another one, or some rows have extra fields or stray quotes.
          zh-Hans: 分隔符不对，或某些行多了字段、引号不配对。
        fix:
          en: Pass the right `sep`, and mend the line that the error names.
          zh-Hans: 传入正确的 `sep`，并修正报错指出的那一行。
        when: {seen: [Error tokenizing]}
    labels: [python]
    examples:
      match:
        - 'pandas.errors.ParserError: Error tokenizing data. C error: Expected 2 fields in line 3, saw 3'
      no_match:
        - Tokenizing data, 20% done
      source: 'reproduced: pandas 3.1.2'

  - id: data.pandas.columns
    match:
      - 'None of \[.*\] are in the \[?(columns|index)|KeyError: "\[.*\] not (in index|found in axis)'
      - 'Length mismatch: Expected axis has \d+ elements|Length of values (\(\d+\) )?does not match length of index'
      - 'ValueError: ((All )?arrays must (all )?be (of the )?same length|Columns must be same length as key|No objects to concatenate)|\d+ columns passed, passed data had \d+ columns'
      - 'single positional indexer is out-of-bounds|Can only use \.(?:str|dt) accessor with|Usecols do not match columns|Shape of passed values is \(.*\), indices imply'
    confidence: medium
    catch_all: true
    title:
      en: The table lacks the columns or rows that the code expects
      zh-Hans: 表格的列或行与代码预期的不符
    causes:
      - text:
          en: The data is empty or in another layout, as when a file's header, separator or source has changed.
          zh-Hans: 数据为空或格式不同，例如表头、分隔符或数据源变了。
        fix:
          en: Print `df.shape` and `df.columns`, and compare them with the project's sample data.
          zh-Hans: 打印 `df.shape` 和 `df.columns`，与项目的示例数据对比。
      - text:
          en: The data comes from a service whose format changed after this release.
          zh-Hans: 数据来自某个接口，而它的返回格式在这个版本之后变了。
        fix:
          en: Update the package that fetches it.
          zh-Hans: 更新获取数据的那个包。
    labels: [python]
    examples:
      match:
        - 'KeyError: "None of [Index([''x''], dtype=''str'')] are in the [columns]"'
        - 'ValueError: All arrays must be of the same length'
        - 'ValueError: No objects to concatenate'
      no_match:
        - 'KeyError: ''columns'''
      source: 'reproduced: pandas 3.1.2'

  - id: data.sklearn.not-finite
    match:
      - 'Input (\w+ )?contains (NaN|infinity)'
      - 'array must not contain infs or NaNs|Cannot convert non-finite values \(NA or inf\) to integer'
    confidence: medium
    catch_all: true
    title:
      en: The data has NaN or infinite values
      zh-Hans: 数据里有 NaN 或无穷大
    causes:
      - text:
          en: The input has missing values, or a division by zero made some.
          zh-Hans: 输入有缺失值，或除以 0 产生了无效值。
        fix:
          en: Find them with `np.isfinite`, then fill or drop them.
          zh-Hans: 用 `np.isfinite` 找出来，再填充或剔除。
      - text:
          en: These are a model's predictions, and its training diverged.
          zh-Hans: 这些是模型的预测结果，而训练已经发散。
        fix:
          en: Check the loss; lower the learning rate and try without fp16.
          zh-Hans: 检查 loss；降低学习率，并试试关闭 fp16。
    labels: [python]
    examples:
      match:
        - 'ValueError: Input X contains NaN.'
      no_match:
        - The input contains names and dates.
      source: 'reproduced: scikit-learn 1.9.1'

  - id: data.sklearn.samples
    match:
      - 'With n_samples=\d+, test_size=.*the resulting train set will be empty|Found array with 0 (sample|feature)\(s\)'
      - 'Found input variables with inconsistent numbers of samples'
      - 'needs samples of at least 2 classes|ValueError: Only one class (is )?present in y_true|least populated class(es)? in y ha(s|ve) only 1 member'
      - 'n_samples=\d+ should be >= n_clusters|Cannot have number of splits n_splits=\d+ greater than'
    confidence: medium
    catch_all: true
    title:
      en: There are too few samples, or they do not line up
      zh-Hans: 样本太少，或数量对不上
    causes:
      - text:
          en: Features and labels have different lengths.
          zh-Hans: 特征和标签的数量不一致。
        fix:
          en: Print both lengths, and filter them together.
          zh-Hans: 打印两者的长度，过滤时要同步处理。
        unless: {seen: ['n_samples=|Found array with 0|class']}
      - text:
          en: Little or no data was loaded, because the path or format is wrong.
          zh-Hans: 路径或格式不对，没有读到数据或只读到很少。
        fix:
          en: Print the number of samples before this step.
          zh-Hans: 在这一步之前打印样本数。
        when: {seen: ['With n_samples=0,|Found array with 0 sample']}
      - text:
          en: The data set is so small that a class or split has too few samples.
          zh-Hans: 数据集太小，某个类别或划分里的样本不够。
        fix:
          en: Add data, or use fewer splits or clusters.
          zh-Hans: 增加数据，或减少折数、聚类数。
        unless: {seen: [inconsistent numbers of samples|n_samples=0]}
    labels: [python]
    examples:
      match:
        - 'ValueError: With n_samples=0, test_size=0.2 and train_size=None, the resulting train set will be empty. Adjust any of the aforementioned parameters.'
        - 'ValueError: Found input variables with inconsistent numbers of samples: [2, 3]'
        - 'ValueError: This solver needs samples of at least 2 classes in the data, but the data contains only one class: np.int64(1)'
      no_match:
        - Found array with 200 samples
      source: 'reproduced: scikit-learn 1.9.1'

  - id: data.hdf5.unreadable
    match:
      - 'Unable to (synchronously )?open file \((file signature not found|truncated file|bad object header)'
    title:
      en: The HDF5 file is damaged or is not HDF5
      zh-Hans: HDF5 文件已损坏，或根本不是 HDF5
    causes:
      - text:
          en: The download or save was cut short, or the file is a Git LFS pointer.
          zh-Hans: 下载或保存中断了，或者文件只是 Git LFS 指针。
        fix:
          en: Compare its size with the source and download it again, replacing any cached copy.
          zh-Hans: 与来源核对大小，重新下载并替换缓存里的副本。
      - text:
          en: It is in another format, such as `.keras`, a checkpoint or a MATLAB file older than v7.3.
          zh-Hans: 文件是其他格式，例如 `.keras`、checkpoint 或 v7.3 之前的 MATLAB 文件。
        fix:
          en: Use that format's loader.
          zh-Hans: 使用对应格式的加载方式。
    labels: [python]
    examples:
      match:
        - 'OSError: Unable to synchronously open file (file signature not found)'
      no_match:
        - Unable to open file (No such file or directory)
      source: 'reproduced: h5py 3.16.0'

  - id: data.sklearn.saved-model
    match:
      - 'node array from the pickle has an incompatible dtype'
      - 'No module named ''?sklearn\.(?:externals\.(?:joblib|six)|cross_validation|grid_search|\w+\.(?:forest|tree|classes|data|label|logistic|base|gradient_boosting|_gb_losses|linear_assignment_))\b'
      - 'object has no attribute ''(?:monotonic_cst|__sklearn_tags__)''|Can''t get attribute ''\w+'' on <module ''sklearn\.|cannot import name ''\w+'' from ''sklearn[.'']'
    explains: [python.import.missing-submodule, python.import.missing-name, python.pickle.missing-class]
    title:
      en: The model or code is for another scikit-learn version
      zh-Hans: 模型或代码对应另一个 scikit-learn 版本
    causes:
      - text:
          en: The model was saved with another version, and saved models are not portable; 1.3 changed the tree format.
          zh-Hans: 模型是用另一个版本保存的，不能跨版本加载；1.3 改变了决策树的格式。
        fix:
          en: Install the version that saved it, or train it again.
          zh-Hans: 安装保存模型时的版本，或重新训练。
        when: {seen: ['pickle|joblib\.load|monotonic_cst']}
      - text:
          en: The code, or a package such as XGBoost or imbalanced-learn, uses something that is not in this version.
          zh-Hans: 代码或 XGBoost、imbalanced-learn 等包用到了当前版本里没有的接口。
        fix:
          en: Upgrade that package, or install the scikit-learn version that the project names.
          zh-Hans: 升级那个包，或安装项目指定的 scikit-learn 版本。
    labels: [python]
    examples:
      match:
        - 'ValueError: node array from the pickle has an incompatible dtype:'
        - 'ModuleNotFoundError: No module named ''sklearn.cross_validation'''
      no_match:
        - 'ModuleNotFoundError: No module named ''sklearn'''
      source: 'report: https://github.com/XiaoTaoWang/NeoLoopFinder/issues/66'

  - id: data.sklearn.input
    match:
      - 'X has \d+ features(?: per sample)?[,;] (?:but \w+ is )?expecting \d+|The feature names should match those that were passed during fit|feature_names mismatch: |Feature shape mismatch, expected|The number of features in data \(\d+\) is not the same'
      - 'Expected 2D array, got (?:1D|scalar) array instead|Found array with dim \d[.,].* <= 2|ValueError: Unknown label type: '
    confidence: medium
    title:
      en: The data is not in the form that the estimator expects
      zh-Hans: 数据的形式不符合模型的要求
    causes:
      - text:
          en: The labels are continuous or of type `object`, and a classifier needs classes.
          zh-Hans: 标签是连续值或 `object` 类型，而分类器需要类别。
        fix:
          en: Convert them to integers, or use a regressor.
          zh-Hans: 把标签转成整数，或改用回归模型。
        when: {seen: [Unknown label type]}
      - text:
          en: The input is empty, or is not a table of samples by features.
          zh-Hans: 输入为空，或不是“样本 × 特征”的二维表。
        fix:
          en: Print its shape; one sample needs `reshape(1, -1)`.
          zh-Hans: 打印它的形状；单个样本需要 `reshape(1, -1)`。
        when: {seen: [Expected 2D array|Found array with dim]}
      - text:
          en: The columns differ from those used in training.
          zh-Hans: 特征列与训练时的不一致。
        fix:
          en: Reuse the fitted encoder and the same columns, in the same order.
          zh-Hans: 沿用训练时的编码器，并保持特征列及其顺序一致。
        unless: {seen: [Expected 2D array|Found array with dim|Unknown label type]}
    labels: [python]
    examples:
      match:
        - 'ValueError: X has 1 features, but StandardScaler is expecting 2 features as input.'
      no_match:
        - 'X has 10 features and 200 samples.'
      source: 'reproduced: scikit-learn 1.9.1'

  - id: data.pandas.duplicates
    match:
      - 'cannot reindex (?:on an axis with duplicate labels|from a duplicate axis)|Reindexing only valid with uniquely valued Index|Index contains duplicate entries, cannot reshape'
    confidence: medium
    catch_all: true
    title:
      en: The table has duplicate row or column labels
      zh-Hans: 表格里有重复的行或列标签
    causes:
      - text:
          en: The input repeats an ID, timestamp or column name, or tables were joined with their old indexes.
          zh-Hans: 输入里有重复的 ID、时间戳或列名，或者合并表格时保留了原来的索引。
        fix:
          en: Find them with `df.index.duplicated()` and `df.columns.duplicated()`; remove them or reset the index.
          zh-Hans: 用 `df.index.duplicated()` 和 `df.columns.duplicated()` 找出来，再去重或重置索引。
    labels: [python]
    examples:
      match:
        - 'ValueError: cannot reindex on an axis with duplicate labels'
      no_match:
        - 'The plot has duplicate labels on an axis.'
      source: 'reproduced: pandas 3.1.2'
