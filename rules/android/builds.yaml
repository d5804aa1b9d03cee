rules:
  - id: android.build.r8
    match:
      - 'Missing classes detected while running R8|R8: Missing class'
    title:
      en: R8 found references to missing classes
      zh-Hans: R8 发现引用了不存在的类
    causes:
      - text:
          en: A library refers to optional classes that the app does not include.
          zh-Hans: 某个库引用了应用里没有的可选类。
        fix:
          en: Copy the rules from `missing_rules.txt` into `proguard-rules.pro`, or upgrade the library.
          zh-Hans: 把 `missing_rules.txt` 里的规则加到 `proguard-rules.pro`，或升级该库。
    labels: [android, build]
    examples:
      match:
        - 'ERROR: R8: Missing class proguard.annotation.Keep (referenced from: com.razorpay.AnalyticsEvent and 8 other contexts)'
      no_match:
        - '> Task :app:minifyNightlyWithR8'
      source: 'report: https://github.com/expo/expo/issues/35309'

  - id: android.build.duplicate
    match:
      - 'Duplicate class \S+ found in modules|Program type already present|Multiple dex files define|Type \S+ is defined multiple times'
      - 'More than one file was found with OS independent path|\d+ files found with path '''
    title:
      en: Two dependencies contain the same class or file
      zh-Hans: 两个依赖包含相同的类或文件
    causes:
      - text:
          en: 'Dependencies conflict: they bring two copies or versions of one library.'
          zh-Hans: 依赖冲突，同一个库被引入了两份或两个版本。
        fix:
          en: Find them with `./gradlew app:dependencies`, then align the versions or `exclude` one.
          zh-Hans: 用 `./gradlew app:dependencies` 找出来，统一版本或 `exclude` 其中一个。
      - text:
          en: The project mixes AndroidX with the old support library.
          zh-Hans: 项目混用了 AndroidX 和旧的 support 库。
        fix:
          en: Set `android.useAndroidX=true` and `android.enableJetifier=true`.
          zh-Hans: 设置 `android.useAndroidX=true` 和 `android.enableJetifier=true`。
        when: {seen: [android\.support]}
    labels: [android, build]
    examples:
      match:
        - 'java.lang.RuntimeException: java.lang.RuntimeException: Duplicate class com.duapps.ad.DuNativeAd found in modules classes.jar (:DuappsAd-HW-v1.1.1.6-release:) and classes.jar (:hack_du:)'
      no_match:
        - '> Task :app:checkDebugDuplicateClasses UP-TO-DATE'
      source: 'report: https://github.com/iwhys/sdk-editor-plugin/issues/2'

  - id: android.build.sdk-missing
    match:
      - 'No version of NDK matched|NDK (?:is )?not configured|NDK at .* did not have a source\.properties|No toolchains found in the NDK'
      - 'SDK location not found|(?-i:[Ff]ailed to find) (?:target with hash string|Build Tools revision)|as some licences have not been accepted'
    title:
      en: The Android SDK or NDK that the build needs is missing
      zh-Hans: 缺少构建所需的 Android SDK 或 NDK
    causes:
      - text:
          en: The version that the project asks for is not installed.
          zh-Hans: 没有安装项目要求的版本。
        fix:
          en: Install exactly that version in the SDK Manager, or set `ndkVersion` to one that you have.
          zh-Hans: 在 SDK Manager 里安装该版本，或把 `ndkVersion` 改成已安装的版本。
      - text:
          en: The path to it is wrong or not set.
          zh-Hans: 路径没有配置或配置错了。
        fix:
          en: Check `ANDROID_HOME` and the paths in `local.properties`.
          zh-Hans: 检查 `ANDROID_HOME` 和 `local.properties` 里的路径。
    labels: [android, build]
    examples:
      match:
        - '> No version of NDK matched the requested version 21.0.6113669. Versions available locally: 21.4.7075529'
      no_match:
        - 'ndkVersion "21.3.6528147"'
      source: 'report: https://github.com/icapps/flutter-template/issues/235'

  - id: android.build.manifest
    match:
      - 'Manifest merger failed|minSdkVersion \d+ cannot be smaller than version'
      - 'depend on it to compile against version \d+|AAPT: error: resource android:attr/\w+ not found'
      - 'requires core library desugaring to be enabled|Cannot fit requested classes in a single dex file|android:exported needs to be explicitly specified|only supported starting with Android [NO] \(--min-api'
    title:
      en: The app's manifest or SDK level conflicts with a library's
      zh-Hans: 应用的清单或 SDK 版本与某个库冲突
    causes:
      - text:
          en: A library uses Java features that the app's `minSdk` lacks.
          zh-Hans: 某个库用到了应用的 `minSdk` 不支持的 Java 特性。
        fix:
          en: Set `compileOptions` to Java 8 or later, with `coreLibraryDesugaringEnabled` and `desugar_jdk_libs`.
          zh-Hans: 把 `compileOptions` 设为 Java 8 以上，开启 `coreLibraryDesugaringEnabled` 并添加 `desugar_jdk_libs`。
        when: {seen: ['requires core library desugaring|\(--min-api']}
      - text:
          en: The app has more than 65,536 methods.
          zh-Hans: 应用的方法数超过了 65536。
        fix:
          en: Set `minSdk` to 21 or more, or turn on `multiDexEnabled`.
          zh-Hans: 把 `minSdk` 调到 21 以上，或开启 `multiDexEnabled`。
        when: {seen: ['single dex file']}
      - text:
          en: A library needs a higher `minSdk` or `compileSdk` than the app sets.
          zh-Hans: 某个库要求的 `minSdk` 或 `compileSdk` 比应用设置的高。
        fix:
          en: Raise it in `build.gradle`, or use an older version of the library.
          zh-Hans: 在 `build.gradle` 里调高，或降低该库的版本。
      - text:
          en: Two manifests disagree on an attribute, or `android:exported` is missing.
          zh-Hans: 两个清单的属性冲突，或缺少 `android:exported`。
        fix:
          en: Open Android Studio's Merged Manifest tab and apply the change that it suggests.
          zh-Hans: 打开 Android Studio 的 Merged Manifest 标签页，按提示修改。
        unless: {seen: ['cannot be smaller than|compile against version|android:attr/|desugaring|single dex|--min-api']}
    labels: [android, build]
    examples:
      match:
        - '> Manifest merger failed : uses-sdk:minSdkVersion 14 cannot be smaller than version 15 declared in library [com.github.tajchert:nammu:1.0.0]'
      no_match:
        - 'minSdkVersion 21'
      source: 'report: https://github.com/tajchert/Nammu/issues/7'

  - id: android.build.namespace
    match:
      - 'Namespace not specified\. |Setting the namespace via the package attribute .* no longer supported'
    title:
      en: A module has no `namespace`
      zh-Hans: 模块没有声明 `namespace`
    causes:
      - text:
          en: Android Gradle Plugin 8 requires one, and this module or plugin predates it.
          zh-Hans: Android Gradle Plugin 8 要求必须声明，而这个模块或插件还没有适配。
        fix:
          en: Upgrade the plugin, or add `namespace` to the `android` block of its `build.gradle`.
          zh-Hans: 升级该插件，或在它的 `build.gradle` 的 `android` 块里加上 `namespace`。
    labels: [android, build]
    examples:
      match:
        - '> Namespace not specified. Please specify a namespace in the module''s build.gradle file like so:'
      no_match:
        - 'namespace "org.sigrok.flutter_libserialport"'
      source: 'report: https://github.com/flutter/flutter/issues/140209'

  - id: android.install
    match:
      - '(?-i:INSTALL_FAILED_(?:UPDATE_INCOMPATIBLE|VERSION_DOWNGRADE|CONFLICTING_PROVIDER|DUPLICATE_PERMISSION|OLDER_SDK|DEPRECATED_SDK_VERSION|USER_RESTRICTED|INSUFFICIENT_STORAGE|MISSING_SPLIT|INVALID_APK)|INSTALL_PARSE_FAILED_(?:NO_CERTIFICATES|NOT_APK))\b'
    ignore:
      - '\b(?:int|case|const val) INSTALL_|PackageManager\.INSTALL_'
    title:
      en: Android refused to install the app
      zh-Hans: Android 拒绝安装这个应用
    causes:
      - text:
          en: The installed copy has another signature or a higher version, as when it came from another store.
          zh-Hans: 已安装的版本签名不同或版本更高，比如来自别的应用商店。
        fix:
          en: Update from the same source, or back up the app's data and uninstall it first.
          zh-Hans: 从原来的渠道更新，或先备份应用数据再卸载。
        when: {seen: ['UPDATE_INCOMPATIBLE|VERSION_DOWNGRADE']}
      - text:
          en: Another installed app declares the same provider or permission.
          zh-Hans: 另一个已安装的应用声明了相同的 provider 或权限。
        fix:
          en: Build their names from `applicationId`, or remove the other variant.
          zh-Hans: 用 `applicationId` 生成这些名字，或卸载另一个变体。
        when: {seen: ['CONFLICTING_PROVIDER|DUPLICATE_PERMISSION']}
      - text:
          en: The app does not support this Android version.
          zh-Hans: 应用不支持这个 Android 版本。
        fix:
          en: Use a release whose `minSdk` and `targetSdk` suit the device.
          zh-Hans: 换用 `minSdk` 和 `targetSdk` 适合这台设备的版本。
        when: {seen: ['OLDER_SDK|DEPRECATED_SDK']}
      - text:
          en: The device is out of space, or does not allow installs over USB.
          zh-Hans: 设备空间不足，或不允许通过 USB 安装。
        fix:
          en: Free some space, or allow it in the developer options and confirm on the screen.
          zh-Hans: 清理空间，或在开发者选项里允许 USB 安装并在手机上确认。
        when: {seen: ['USER_RESTRICTED|INSUFFICIENT_STORAGE']}
      - text:
          en: The APK is unsigned, damaged, or only one of several parts.
          zh-Hans: APK 没有签名、已损坏，或只是拆分包的一部分。
        fix:
          en: Download the signed, universal APK again.
          zh-Hans: 重新下载已签名的通用版 APK。
        when: {seen: ['MISSING_SPLIT|INVALID_APK|INSTALL_PARSE']}
    labels: [android, install]
    examples:
      match:
        - 'adb: failed to install StreetComplete-v45.1.apk: Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: Package de.westnordost.streetcomplete signatures do not match previously installed version; ignoring!]'
      no_match:
        - 'case PackageManager.INSTALL_FAILED_OLDER_SDK:'
      source: 'report: https://github.com/streetcomplete/StreetComplete/issues/4248'

  - id: android.build.private-file
    match:
      - 'Keystore file .*not (?:found|set) for signing config|SigningConfig "\w+" is missing required property|Failed to read key \S+ from store|File google-services\.json is missing|No matching client found for package name '''
    title:
      en: The build needs a signing key or a private settings file
      zh-Hans: 构建缺少签名密钥或私有配置文件
    causes:
      - text:
          en: '`google-services.json` is missing, or is for another application id.'
          zh-Hans: 缺少 `google-services.json`，或它对应的是别的包名。
        fix:
          en: Download it from your own Firebase project into the `app` folder.
          zh-Hans: 从你自己的 Firebase 项目下载，放到 `app` 目录。
        when: {seen: ['json is missing|No matching client']}
      - text:
          en: The author's keystore is not in the repository, or its path or password is wrong.
          zh-Hans: 仓库里没有作者的签名文件，或它的路径、密码不对。
        fix:
          en: Build the debug variant, or point `signingConfigs` at your own keystore.
          zh-Hans: 改为构建 debug 版本，或让 `signingConfigs` 指向你自己的签名文件。
        unless: {seen: ['json is missing|No matching client']}
    labels: [android, build]
    examples:
      match:
        - '> Keystore file ''/android/app/upload-keystore.jks'' not found for signing config ''release''.'
      no_match:
        - '> Task :app:validateSigningDebug UP-TO-DATE'
      source: 'report: https://github.com/flutter/flutter/issues/101466'

  - id: android.build.non-ascii-path
    match:
      - 'Your project path contains non-ASCII characters'
    title:
      en: The project's path has non-ASCII characters
      zh-Hans: 项目路径里有非 ASCII 字符
    causes:
      - text:
          en: Android's build tools on Windows cannot handle such folder names, Chinese ones included.
          zh-Hans: Windows 上的 Android 构建工具无法处理中文等非 ASCII 目录名。
        fix:
          en: Move the project to a path such as `C:\src`; `android.overridePathCheck=true` only turns the check off.
          zh-Hans: 把项目移到 `C:\src` 这样的纯英文路径下；`android.overridePathCheck=true` 只是关掉检查。
    labels: [android, build]
    examples:
      match:
        - 'Gradle sync failed: Your project path contains non-ASCII characters. This will most likely cause the build to fail on Windows.'
      no_match:
        - The file contains non-ASCII characters.
      source: 'report: https://github.com/streamingnology/HTTP-Server/issues/2'
