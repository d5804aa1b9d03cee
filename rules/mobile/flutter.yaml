rules:
  - id: mobile.flutter.missing-plugin
    match:
      - 'No implementation found for method \S+ on channel'
      - 'channel-error, Unable to establish connection on channel'
    title:
      en: A Flutter plugin's native side is not registered
      zh-Hans: Flutter 插件的原生部分没有注册
    causes:
      - text:
          en: The app was only hot-reloaded after the plugin was added.
          zh-Hans: 添加插件后只做了热重载，没有重新构建。
        fix:
          en: Stop it, run `flutter clean`, and build again.
          zh-Hans: 停止应用，运行 `flutter clean` 后重新构建。
      - text:
          en: The plugin does not implement this platform, or is not registered in a background isolate.
          zh-Hans: 插件不支持当前平台，或没有在后台 isolate 里注册。
        fix:
          en: Check the platforms that it supports, and upgrade it.
          zh-Hans: 确认插件支持的平台，并升级到最新版。
    labels: []
    examples:
      match:
        - 'E/flutter ( 7032): [ERROR:flutter/lib/ui/ui_dart_state.cc(157)] Unhandled Exception: MissingPluginException(No implementation found for method getID on channel device_id)'
      no_match:
        - '} on MissingPluginException catch (e) {'
      source: 'report: https://github.com/SarcasticNoodle/device_id/issues/18'

  - id: mobile.flutter.null
    match:
      - 'Null check operator used on a null value|LateInitializationError: |type ''Null'' is not a subtype of type|NoSuchMethodError: The \w+ ''\S+'' was called on null'
    catch_all: true
    confidence: medium
    title:
      en: Dart code used a value that was null
      zh-Hans: Dart 代码用到了空值
    causes:
      - text:
          en: A value is used before it is initialized, or after its widget was disposed.
          zh-Hans: 值还没初始化就被使用，或 widget 已经销毁。
        fix:
          en: Add a null check at frame `#0`, and test `mounted` after each `await`.
          zh-Hans: 在 `#0` 那一行加上判空，并在 `await` 之后检查 `mounted`。
      - text:
          en: A field is missing from the response or the stored data.
          zh-Hans: 接口返回或本地数据里缺少某个字段。
        fix:
          en: Make it nullable, or give it a default.
          zh-Hans: 把该字段改为可空，或提供默认值。
    labels: []
    examples:
      match:
        - '[ERROR:flutter/runtime/dart_vm_initializer.cc(41)] Unhandled Exception: Null check operator used on a null value'
      no_match:
        - 'Use a null check operator here'
      source: 'report: https://github.com/ubuntu/app-center/issues/594'

  - id: mobile.flutter.type
    match:
      - 'type ''[^'']+'' is not a subtype of type ''|RangeError \((?:index|length|start|end)\): (?:Invalid value|Index out of range)|Bad state: No element'
    ignore:
      - 'type ''Null'' is not'
    catch_all: true
    confidence: medium
    title:
      en: Dart data has another type or length than the code expects
      zh-Hans: Dart 数据的类型或长度与预期不符
    causes:
      - when: {seen: ['type ''(int|double|String|List<dynamic>|_\w*Map<\w+, ?\w+>)'' is not a subtype']}
        text:
          en: A value from JSON or the platform has another type, such as `int` for `double`.
          zh-Hans: 来自 JSON 或原生平台的值类型不同，比如需要 `double` 却得到 `int`。
        fix:
          en: 'Check the data, and convert it instead of casting: `(x as num).toDouble()`, `List.from`.'
          zh-Hans: 检查实际数据，用转换代替强转，如 `(x as num).toDouble()`、`List.from`。
      - when: {seen: ['Valid value range is empty|No element']}
        text:
          en: A list is empty or shorter than the code assumes, or nothing in it matches.
          zh-Hans: 列表为空、比预期短，或没有符合条件的元素。
        fix:
          en: Check its length first, or give `firstWhere` an `orElse`.
          zh-Hans: 先检查长度，或给 `firstWhere` 加上 `orElse`。
    labels: []
    examples:
      match:
        - 'E/flutter (28164): [ERROR:flutter/runtime/dart_vm_initializer.cc(41)] Unhandled Exception: type ''double'' is not a subtype of type ''int'''
      no_match:
        - 'RangeError: Invalid array length'
      source: 'report: https://github.com/gstory0404/flutter_unionad/issues/112'

  - id: mobile.flutter.lifecycle
    match:
      - 'setState\(\) called after dispose\(\)|setState\(\) or markNeedsBuild\(\) called during build|Looking up a deactivated widget''s ancestor is unsafe|(?-i:\bA \w+) was used after being disposed|Cannot use "ref" after the widget was disposed'
    catch_all: true
    confidence: medium
    title:
      en: A widget was updated at the wrong time
      zh-Hans: 在错误的时机更新了 widget
    causes:
      - text:
          en: A timer, listener or `await` finished after the widget was disposed.
          zh-Hans: widget 销毁之后，定时器、监听或 `await` 才返回。
        fix:
          en: Cancel it in `dispose`, and test `mounted` first.
          zh-Hans: 在 `dispose` 里取消，并先检查 `mounted`。
        unless: {seen: ['called during build']}
      - text:
          en: State was changed while the widgets were being built.
          zh-Hans: 在构建过程中修改了状态。
        fix:
          en: Move the change into `addPostFrameCallback`.
          zh-Hans: 把修改放到 `addPostFrameCallback` 里。
    labels: []
    examples:
      match:
        - 'Unhandled Exception: setState() called after dispose(): _CustomInfoWindowState#b902a(lifecycle state: defunct, not mounted)'
      no_match:
        - 'Call setState() before dispose()'
      source: 'report: https://github.com/abhishekduhoon/custom_info_window/issues/22'

  - id: mobile.flutter.versions
    match:
      - 'version solving failed\.'
    when: {seen: ['flutter|\bdart\b|\bpub (get|upgrade)|pubspec']}
    explains: [pip.conflict]
    title:
      en: Pub cannot find package versions that fit together
      zh-Hans: pub 找不到互相兼容的包版本
    causes:
      - text:
          en: A package needs a newer or older Dart SDK than your Flutter has.
          zh-Hans: 某个包要求的 Dart SDK 版本与当前 Flutter 自带的不符。
        fix:
          en: Use the Flutter version that the project names, or another version of the package.
          zh-Hans: 使用项目指定的 Flutter 版本，或换用该包的其他版本。
        when: {seen: ['requires (Flutter )?SDK version|null safety']}
      - text:
          en: Two packages, or Flutter itself, need different versions of one dependency.
          zh-Hans: 两个包（或 Flutter 自身）要求同一个依赖的不同版本。
        fix:
          en: Run `flutter pub outdated`, and update the package that holds it back.
          zh-Hans: 运行 `flutter pub outdated`，升级限制版本的那个包。
    labels: [install]
    examples:
      match:
        - |
          Running "flutter packages get" in flutter_form_app...
          Because flutter_form_app depends on intl 0.15.2 which requires SDK version >=1.24.0 <2.0.0, version solving failed.
      no_match:
        - 'Because app depends on torch (^9) which doesn''t match any versions, version solving failed.'
      source: 'report: https://github.com/jebright/flutter_form_app/issues/4'

  - id: mobile.flutter.compile
    match:
      - '\.dart:\d+:\d+: Error: (?:The (?:getter|method|setter) ''\S+'' isn''t defined|No named parameter with the name|(?:Type|Member|Method) (?:''\S+'' )?not found|The non-abstract class|''\w+'' (?:isn''t a type|is imported from both)|The (?:argument|parameter) .*(?:can''t be assigned|overridden method)|The method ''\S+'' has fewer|Undefined name|Couldn''t find constructor|Error when reading ''|Not found: '')'
    confidence: medium
    title:
      en: Dart code does not match the Flutter or package version
      zh-Hans: Dart 代码与 Flutter 或依赖包的版本不匹配
    causes:
      - text:
          en: The code or a package was written for an older or newer Flutter, whose API differs.
          zh-Hans: 代码或依赖包是为其他版本的 Flutter 写的，API 已经不同。
        fix:
          en: Run `flutter pub upgrade`, or use the Flutter version that the project names.
          zh-Hans: 运行 `flutter pub upgrade`，或使用项目指定的 Flutter 版本。
      - text:
          en: Packages or generated files are missing.
          zh-Hans: 缺少依赖包或生成的文件。
        fix:
          en: Run `flutter pub get`, and `dart run build_runner build` if the project uses it.
          zh-Hans: 运行 `flutter pub get`；项目用到代码生成的话，再运行 `dart run build_runner build`。
    labels: [build]
    examples:
      match:
        - '/C:/flutter/.pub-cache/hosted/win32-1.7.4/lib/src/structs.dart:2845:28: Error: The getter ''addressOf'' isn''t defined for the class ''BLUETOOTH_PIN_INFO''.'
      no_match:
        - 'lib/main.dart:3:1: Error: Expected '';'' after this.'
      source: 'report: https://github.com/harmonoid/harmonoid/issues/52'
