rules:
  - id: mobile.xcode.missing-module
    match:
      - '(?-i:No such module|\berror: no such module) ''\w+''|(?:\(Xcode\):|\.(?:mm?|h):\d+:\d+:(?: fatal error:)?) module ''\w+'' not found|Missing package product ''|module map file ''.*'' not found'
      - 'sandbox is not in sync with the Podfile\.lock|(?:library|framework) (?:not found (?:for -l)?Pods[-_]|''Pods[-_]\S+'' not found)|Unable to load contents of file list: ''.*Pods|unable to open (?:base )?configuration (?:settings|reference) file .*Pods'
    ignore:
      - 'sqlite|OperationalError|\blua'
    explains: [build.linker.missing-library]
    title:
      en: Xcode cannot find a dependency
      zh-Hans: Xcode 找不到依赖
    causes:
      - text:
          en: The pods are not installed or are out of date, or the `.xcodeproj` was opened.
          zh-Hans: 没有安装或更新 pod，或打开的是 `.xcodeproj`。
        fix:
          en: Run `pod install`, then open the `.xcworkspace`.
          zh-Hans: 运行 `pod install`，然后打开 `.xcworkspace`。
        unless: {seen: ['Missing package product']}
      - text:
          en: The package is not resolved, or not added to this target.
          zh-Hans: 依赖包没有解析成功，或没有加到这个 target。
        fix:
          en: Reset the package caches, and check the target's frameworks.
          zh-Hans: 重置包缓存，并检查 target 链接的框架。
      - text:
          en: The dependency was built for another architecture or deployment target, or failed to build.
          zh-Hans: 依赖的架构或最低系统版本与应用不一致，或它自己编译失败了。
        fix:
          en: Give the app and the pods the same settings, and look for an earlier error.
          zh-Hans: 让应用和 pod 的设置保持一致，并查看更早的报错。
    labels: [ios, build]
    examples:
      match:
        - 'SwiftUI-Combine-master/SwiftUI-Combine/ViewModels/UserViewModel.swift:11:8: No such module ''Navajo_Swift'''
        - 'ld: library not found for -lPods-App'
      no_match:
        - 'sqlite3.OperationalError: no such module: fts5'
        - 'ValueError: no such module ''conv1'''
      source: 'report: https://github.com/peterfriese/SwiftUI-Combine/issues/2'

  - id: mobile.xcode.signing
    match:
      - 'Signing for ".*" requires a development team|No profiles for ''\S+'' were found|No signing certificate ".*" found|" requires a provisioning profile|Provisioning profile ".*" doesn''t (?:include|support|match)|Code signing is required for product type ''|Failed to register bundle identifier'
    title:
      en: Xcode cannot sign the app
      zh-Hans: Xcode 无法给应用签名
    causes:
      - text:
          en: No team is selected, or the project still has its author's team and bundle identifier.
          zh-Hans: 没有选择开发团队，或项目里还是作者的团队和 Bundle ID。
        fix:
          en: Under Signing & Capabilities, choose your team and a bundle identifier of your own for each target.
          zh-Hans: 在 Signing & Capabilities 里为每个 target 选择你的团队，并换成自己的 Bundle ID。
      - text:
          en: The certificate or profile is missing, has expired, or lacks a capability.
          zh-Hans: 证书或描述文件缺失、已过期，或不包含所需的能力。
        fix:
          en: Sign in under Xcode's Accounts, and turn on automatic signing.
          zh-Hans: 在 Xcode 的 Accounts 里登录，并开启自动签名。
      - text:
          en: If the target is a pod's resource bundle, Xcode 14 and later try to sign it too.
          zh-Hans: 如果出错的是 pod 的资源包，是因为 Xcode 14 起也会给它签名。
        fix:
          en: Update CocoaPods, or set `CODE_SIGNING_ALLOWED` to `NO` for that bundle.
          zh-Hans: 升级 CocoaPods，或把该资源包的 `CODE_SIGNING_ALLOWED` 设为 `NO`。
    labels: [ios, build]
    examples:
      match:
        - 'Signing for "maple-diffusion" requires a development team. Select a development team in the Signing & Capabilities editor.'
      no_match:
        - 'A feature this large requires a development team'
      source: 'report: https://github.com/madebyollin/maple-diffusion/issues/19'

  - id: mobile.xcode.deployment-target
    match:
      - 'SDK does not contain ''libarclite''|File not found: \S*.*/libarclite_\w+\.a|but module ''\w+'' has a minimum deployment target of|requires minimum platform version [\d.]+ for the|(?:error|\(Xcode\)): ''.*'' is only available in (?:iOS|macOS|tvOS|watchOS) [\d.]+ or newer'
    title:
      en: A deployment target is too low
      zh-Hans: 最低系统版本设得太低
    causes:
      - text:
          en: A pod or library targets an OS so old that Xcode 14.3 and later cannot build for it.
          zh-Hans: 某个 pod 或库的最低系统版本太旧，Xcode 14.3 起已不再支持。
        fix:
          en: Update it, or raise its deployment target to iOS 12 or later in the `Podfile`'s `post_install`.
          zh-Hans: 升级该库，或在 `Podfile` 的 `post_install` 里把它的最低版本调到 iOS 12 以上。
        when: {seen: ['libarclite']}
      - text:
          en: The code or a dependency needs a newer OS version than the target allows.
          zh-Hans: 代码或依赖要求的系统版本高于 target 的设置。
        fix:
          en: Raise the deployment target in the project and the `Podfile`, or use an older version of the library.
          zh-Hans: 调高项目和 `Podfile` 里的最低系统版本，或降低该库的版本。
        unless: {seen: ['libarclite']}
    labels: [ios, build]
    examples:
      match:
        - 'SDK does not contain ''libarclite'' at the path ''/Applications/Xcode.app/Contents/Developer/Toolchains/XcodeDefault.xctoolchain/usr/lib/arc/libarclite_iphoneos.a''; try increasing the minimum deployment target'
      no_match:
        - 'IPHONEOS_DEPLOYMENT_TARGET = 12.0'
      source: 'report: https://github.com/mipar52/google-examples-swift/issues/2'

  - id: mobile.xcode.binary
    match:
      - 'Module compiled with Swift [\d.]+ cannot be imported|this SDK is not supported by the compiler|is using Swift tools version [\d.]+ but the installed version'
      - 'building for ''?iOS.Simulator''?, but (?:linking in|the linked)|could not find module ''\w+'' for target ''\S+-simulator'''
    title:
      en: A library does not suit this Xcode or simulator
      zh-Hans: 库与当前的 Xcode 或模拟器不匹配
    causes:
      - text:
          en: The prebuilt library has no slice for this simulator, typically arm64 on Apple silicon.
          zh-Hans: 预编译的库不包含这个模拟器的架构，多为 Apple 芯片上的 arm64。
        fix:
          en: Update to its XCFramework, run on a device, or exclude `arm64` for the simulator in both the app and the pods.
          zh-Hans: 升级到 XCFramework 版本、改用真机，或在应用和 pod 里都为模拟器排除 `arm64`。
        when: {seen: ['Simulator.?, but|for target .\S+-simulator']}
      - text:
          en: It was made with another Swift version than this Xcode has.
          zh-Hans: 它所用的 Swift 版本与当前 Xcode 的不同。
        fix:
          en: Clean the build folder and rebuild it from source, or use matching versions of the library and Xcode.
          zh-Hans: 清理构建目录后从源码重新编译，或使用互相匹配的库和 Xcode 版本。
        unless: {seen: ['Simulator.?, but|for target .\S+-simulator']}
    labels: [ios, build]
    examples:
      match:
        - './main.swift:11:8: error: module compiled with Swift 4.0.3 cannot be imported in Swift 4.1'
        - 'ld: building for iOS Simulator, but linking in object file built for iOS, file ''AppCenter'' for architecture arm64'
      no_match:
        - 'Building for iOS Simulator takes a minute'
      source: 'report: https://github.com/BohdanOrlov/iOS-Developer-Roadmap/issues/35'

  - id: mobile.xcode.script
    match:
      - 'Command PhaseScriptExecution failed with a non-?zero exit code|Sandbox: (?:bash|sh|rsync\S*|dart\w*|node|find|cp|mkdir|ditto|swiftlint) ?\(\d+\) deny\(\d\) file-'
    role: wrapper
    catch_all: true
    confidence: medium
    title:
      en: A script in the Xcode build failed
      zh-Hans: Xcode 构建中的脚本执行失败
    causes:
      - text:
          en: User Script Sandboxing, on by default since Xcode 15, blocks the script.
          zh-Hans: Xcode 15 起默认开启的 User Script Sandboxing 拦住了脚本。
        fix:
          en: Declare the script's input and output files, or set `ENABLE_USER_SCRIPT_SANDBOXING` to `NO`.
          zh-Hans: 声明脚本的输入和输出文件，或把 `ENABLE_USER_SCRIPT_SANDBOXING` 设为 `NO`。
        when: {seen: ['Sandbox: .*deny\(']}
      - text:
          en: A tool that it calls, such as `node` or SwiftLint, is missing or not on Xcode's `PATH`.
          zh-Hans: 脚本调用的工具（如 `node`、SwiftLint）没有安装，或不在 Xcode 的 `PATH` 里。
        fix:
          en: Expand that step in the build log to see the real error.
          zh-Hans: 在构建日志里展开这一步，查看真正的报错。
        unless: {seen: ['Sandbox: .*deny\(']}
      - text:
          en: The generated scripts are out of date, or the project's path has a space.
          zh-Hans: 生成的脚本已过期，或项目路径里有空格。
        fix:
          en: Update CocoaPods and run `pod install`, in a path without spaces.
          zh-Hans: 把项目放到没有空格的路径下，升级 CocoaPods 后运行 `pod install`。
        unless: {seen: ['Sandbox: .*deny\(']}
    ask: [log]
    labels: [ios, build]
    examples:
      match:
        - 'Command PhaseScriptExecution failed with a nonzero exit code'
      no_match:
        - 'PhaseScriptExecution Run\ Script'
      source: 'report: https://github.com/sindresorhus/System-Color-Picker/issues/31'

  - id: mobile.xcode.project-format
    match:
      - 'attempted to initialize an object with unknown ISA|Unable to find compatibility version string for object version'
    title:
      en: CocoaPods cannot read this Xcode project
      zh-Hans: CocoaPods 无法读取这个 Xcode 工程
    causes:
      - text:
          en: The project uses a newer format than CocoaPods' `xcodeproj` gem knows, such as Xcode 16's synchronized folders.
          zh-Hans: 工程格式比 CocoaPods 的 `xcodeproj` 能识别的新，比如用了 Xcode 16 的同步文件夹。
        fix:
          en: Update CocoaPods and `xcodeproj`. If that is not enough, choose Convert to Group on those folders and another Project Format.
          zh-Hans: 更新 CocoaPods 和 `xcodeproj`；如果还不行，对这些文件夹执行 Convert to Group，并换一种 Project Format。
    labels: [ios, build]
    examples:
      match:
        - ArgumentError - [Xcodeproj] Unable to find compatibility version string for object version `77`.
        - RuntimeError - `PBXGroup` attempted to initialize an object with unknown ISA `PBXFileSystemSynchronizedRootGroup` from attributes
      no_match:
        - objectVersion = 77;
      source: 'report: https://github.com/CocoaPods/CocoaPods/issues/12627'

  - id: mobile.xcode.duplicate-output
    match:
      - 'Multiple commands produce '''
    title:
      en: Two build steps write the same file
      zh-Hans: 两个构建步骤在写同一个文件
    causes:
      - when: {seen: ['produce ''.*PrivacyInfo\.xcprivacy']}
        text:
          en: A pod lists its privacy manifest under `resources`, so it collides with the app's.
          zh-Hans: 某个 pod 把隐私清单写在了 `resources` 里，与应用自己的冲突。
        fix:
          en: Update the pod; its podspec should use `resource_bundles`.
          zh-Hans: 更新这个 pod；它的 podspec 应当改用 `resource_bundles`。
      - unless: {seen: ['produce ''.*PrivacyInfo\.xcprivacy']}
        text:
          en: The file, often `Info.plist`, is both generated and copied, or is copied twice.
          zh-Hans: 这个文件（常见的是 `Info.plist`）既被生成又被拷贝，或者被拷贝了两次。
        fix:
          en: Remove it from Copy Bundle Resources in the target that the message names, or update that pod.
          zh-Hans: 在报错提到的 target 里把它从 Copy Bundle Resources 中移除，或更新对应的 pod。
    labels: [ios, build]
    examples:
      match:
        - "error: Multiple commands produce 'xxx/iphoneos/Godzippa.framework/Info.plist'"
      no_match:
        - Multiple commands produce the same output.
      source: 'report: https://github.com/mattt/Godzippa/issues/18'
