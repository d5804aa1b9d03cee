rules:
  - id: mobile.swift.nil
    match:
      - 'unexpectedly found nil while (?:implicitly )?unwrapping'
    catch_all: true
    confidence: medium
    title:
      en: Swift force-unwrapped a nil value
      zh-Hans: Swift 强制解包了 nil
    causes:
      - text:
          en: The code uses `!` on an optional that is nil here, such as a missing resource, key or outlet.
          zh-Hans: 代码对值为 nil 的可选值用了 `!`，比如资源、键或 outlet 不存在。
        fix:
          en: Check what that line loads, and unwrap it with `guard let`.
          zh-Hans: 检查那一行读取的内容，并改用 `guard let` 解包。
    labels: [ios]
    examples:
      match:
        - 'SwiftUICharts/LineChartView.swift:131: Fatal error: Unexpectedly found nil while unwrapping an Optional value'
      no_match:
        - 'guard let value = value else { return }'
      source: 'report: https://github.com/AppPear/ChartView/issues/201'

  - id: mobile.objc.selector
    match:
      - 'unrecognized selector sent to (?:instance|class)'
    explains: [native.cpp.uncaught-exception, native.abort]
    catch_all: true
    confidence: medium
    title:
      en: An object was sent a method that it does not have
      zh-Hans: 对象没有实现被调用的方法
    causes:
      - text:
          en: The object has another type than expected, such as `NSNull`, or the method was renamed.
          zh-Hans: 对象的类型与预期不符（比如是 `NSNull`），或方法已改名。
        fix:
          en: Check the class and selector in the message, and any storyboard action that names it.
          zh-Hans: 核对报错里的类名和方法名，以及 storyboard 里关联的 action。
      - text:
          en: The method does not exist in this OS or library version.
          zh-Hans: 当前系统或库的版本里没有这个方法。
        fix:
          en: Update the library, or guard the call with an availability check.
          zh-Hans: 升级该库，或在调用前判断版本。
      - text:
          en: A static library's categories were not linked.
          zh-Hans: 静态库里的分类没有被链接进来。
        fix:
          en: Add `-ObjC` to Other Linker Flags.
          zh-Hans: 在 Other Linker Flags 里加上 `-ObjC`。
    labels: [ios]
    examples:
      match:
        - '*** Terminating app due to uncaught exception ''NSInvalidArgumentException'', reason: ''-[PFObject encodeWithCoder:]: unrecognized selector sent to instance 0x170139aa0'''
      no_match:
        - 'Fixed unrecognized selector exception'
      source: 'report: https://github.com/updatezen/PFCloud-Cache/issues/7'

  - id: mobile.objc.exception
    match:
      - 'Terminating app due to uncaught exception ''\w+''|uncaught exception of type NSException'
    role: broad
    explains: [native.cpp.uncaught-exception]
    confidence: medium
    title:
      en: An Objective-C exception ended the app
      zh-Hans: Objective-C 异常导致应用退出
    causes:
      - when: {seen: ['not key value coding-compliant for the key']}
        text:
          en: A storyboard or XIB still connects an outlet that its class no longer has, or names the wrong class or module.
          zh-Hans: storyboard 或 XIB 里还连着类中已不存在的 outlet，或者类名、模块填错了。
        fix:
          en: Remove that connection in Interface Builder, and check the view's class and module.
          zh-Hans: 在 Interface Builder 里删掉这条连线，并检查视图的类和模块。
      - when: {seen: ['Could not load NIB in bundle|Could not find a storyboard named']}
        text:
          en: The NIB or storyboard is not in the bundle that the code looks in, as when a library's resources are not copied.
          zh-Hans: 代码查找的 bundle 里没有这个 NIB 或 storyboard，比如库的资源没有被拷贝进去。
        fix:
          en: Check Copy Bundle Resources, and load a library's resources from its own bundle.
          zh-Hans: 检查 Copy Bundle Resources；库的资源要从它自己的 bundle 加载。
      - text:
          en: A system framework was given nil or an index out of range, or was called in the wrong state or off the main thread.
          zh-Hans: 给系统框架传了 nil 或越界的下标，或在错误的状态、非主线程里调用了它。
        fix:
          en: Read the text after `reason:`, and set an exception breakpoint in Xcode to find the call.
          zh-Hans: 查看 `reason:` 后面的说明，并在 Xcode 里加异常断点定位。
    ask: [backtrace]
    labels: [ios]
    examples:
      match:
        - 'terminating with uncaught exception of type NSException'
      no_match:
        - 'terminate called after throwing an instance of ''std::runtime_error'''
      source: 'report: https://github.com/Krivoblotsky/ActionPicker/issues/7'

  - id: mobile.cocoapods
    match:
      - 'CocoaPods could not find compatible versions for pod|required a higher minimum deployment target|Unable to find a specification for '''
      - 'None of your spec sources contain a spec satisfying|specs repository is too out-of-date to satisfy'
    title:
      en: CocoaPods cannot find a version that fits
      zh-Hans: CocoaPods 找不到合适的版本
    causes:
      - text:
          en: The pod needs a higher deployment target than the project's.
          zh-Hans: 这个 pod 要求的最低系统版本比项目的高。
        fix:
          en: Raise `platform :ios` in the `Podfile`.
          zh-Hans: 调高 `Podfile` 里的 `platform :ios`。
        when: {seen: [higher minimum deployment]}
      - text:
          en: The local specs are out of date, or `Podfile.lock` pins a conflicting version.
          zh-Hans: 本地索引过旧，或 `Podfile.lock` 锁定了冲突的版本。
        fix:
          en: Run `pod install --repo-update`, or `pod update` with that pod's name.
          zh-Hans: 运行 `pod install --repo-update`，或用 `pod update` 单独更新这个 pod。
    labels: [ios, install]
    examples:
      match:
        - '[!] CocoaPods could not find compatible versions for pod "PubNub":'
      no_match:
        - 'Analyzing dependencies'
      source: 'report: https://github.com/CocoaPods/CocoaPods/issues/9529'

  - id: mobile.swift.trap
    match:
      - 'Fatal error: (?:''try!'' expression unexpectedly raised|(?:Array |String )?index (?:is )?out of (?:range|bounds)|Range requires lowerBound|Can''t form Range with|Duplicate (?:values for key|keys of type)|\w+ value cannot be converted to \w+ because|No Observable(?:Object| object) of type)|Could not cast value of type ''\S+'' \(0x'
    ignore:
      - '^(?-i:fatal error: index out of range)$|PHP'
    explains: [native.illegal-instruction, native.macos.trap, native.abort]
    catch_all: true
    confidence: medium
    title:
      en: A Swift run-time check failed
      zh-Hans: Swift 运行时检查失败
    causes:
      - text:
          en: A call marked `try!` threw an error, often over a missing file or resource.
          zh-Hans: 用 `try!` 调用的函数抛出了错误，常见于文件或资源缺失。
        fix:
          en: Read the error that follows, and handle it with `do` and `catch`.
          zh-Hans: 查看后面的具体错误，并改用 `do`/`catch` 处理。
      - text:
          en: A forced cast met another type, such as a storyboard item with the wrong class or module.
          zh-Hans: 强制转换遇到了别的类型，比如 storyboard 里的类或模块设错了。
        fix:
          en: Check both types in the message, and use `as?`.
          zh-Hans: 核对报错里的两个类型，并改用 `as?`。
        when: {seen: ['Could not cast value']}
      - text:
          en: The view was shown without the object that it reads from the environment.
          zh-Hans: 视图需要的环境对象没有注入。
        fix:
          en: Pass it to that view, sheet or preview with `.environmentObject` or `.environment`.
          zh-Hans: 用 `.environmentObject` 或 `.environment` 传给该视图、sheet 或预览。
        when: {seen: ['No Observable']}
      - text:
          en: The data is empty, repeated or out of range, or changed on another thread.
          zh-Hans: 数据为空、重复或越界，或被其他线程修改了。
        fix:
          en: Check the value before that line uses it, and share the input that triggers it.
          zh-Hans: 在那一行之前检查取值，并提供能复现的输入。
        unless: {seen: ['try!. expression|Could not cast value|No Observable']}
    labels: [ios]
    examples:
      match:
        - 'Fatal error: ''try!'' expression unexpectedly raised an error: SwiftMessages.SwiftMessagesError.cannotLoadViewFromNib(nibName: "TabView"): file'
        - 'Swift/ContiguousArrayBuffer.swift:600: Fatal error: Index out of range'
      no_match:
        - 'panic: runtime error: index out of range [1] with length 1'
      source: 'report: https://github.com/SwiftKickMobile/SwiftMessages/issues/385'

  - id: mobile.apple.usage-description
    match:
      - 'attempted to access privacy-sensitive data without a usage description'
    explains: [native.abort, words.crash]
    title:
      en: The app used private data without a usage description
      zh-Hans: 应用访问隐私数据时缺少用途说明
    causes:
      - text:
          en: The system ends an app whose `Info.plist` does not say why it needs the camera, photos or similar.
          zh-Hans: '`Info.plist` 没有说明为何需要相机、相册等权限时，系统会直接结束应用。'
        fix:
          en: Add the `NS…UsageDescription` key that the message names to the app's own `Info.plist`, and rebuild.
          zh-Hans: 在应用自己的 `Info.plist` 里加上报错提到的 `NS…UsageDescription`，再重新构建。
    labels: [ios]
    examples:
      match:
        - "[access] This app has crashed because it attempted to access privacy-sensitive data without a usage description.  The app's Info.plist must contain an NSPhotoLibraryUsageDescription key with a string value explaining to the user how the app uses this data."
      no_match:
        - Add a usage description for the camera.
      source: 'report: https://github.com/nek023/QBImagePicker/issues/182'
