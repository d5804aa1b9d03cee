rules:
  - id: android.memory
    match:
      - 'Failed to allocate a \d+ byte allocation with|bitmap size exceeds VM budget|Canvas: trying to draw too large'
    confidence: medium
    title:
      en: The app ran out of memory
      zh-Hans: 应用内存不足
    causes:
      - text:
          en: A large image or file is loaded whole.
          zh-Hans: 一次性加载了过大的图片或文件。
        fix:
          en: Scale bitmaps down as they are decoded, and stream big files.
          zh-Hans: 解码时压缩图片，大文件改为流式读取。
      - text:
          en: If it happens after long use, there is a memory leak.
          zh-Hans: 如果用久了才出现，多半是内存泄漏。
        fix:
          en: Look for retained activities and bitmaps with Android Studio's profiler.
          zh-Hans: 用 Android Studio Profiler 排查没有释放的 Activity 和图片。
    labels: [android, out-of-memory]
    examples:
      match:
        - 'java.lang.OutOfMemoryError: Failed to allocate a 144 byte allocation with 520960 free bytes and 508KB until OOM, target footprint 268435456, growth limit 268435456; giving up on allocation because <1% of heap free after GC.'
      no_match:
        - 'java.lang.OutOfMemoryError: Java heap space'
      source: 'report: https://github.com/visnkmr/backgroundappslist/issues/1641'

  - id: android.transaction-too-large
    match:
      - 'TransactionTooLargeException(?:$|[^\w.$(;,>"])|FAILED BINDER TRANSACTION'
    title:
      en: Too much data was passed in an Intent or saved state
      zh-Hans: Intent 或保存的状态里数据太大
    causes:
      - text:
          en: A `Bundle` holds a large list, text or bitmap, and exceeds Binder's limit of about 1 MB.
          zh-Hans: '`Bundle` 里放了大列表、长文本或图片，超过了 Binder 约 1 MB 的上限。'
        fix:
          en: Pass an id or URI, and keep the data in a file, database or `ViewModel`.
          zh-Hans: 只传 id 或 URI，数据放到文件、数据库或 `ViewModel` 里。
    labels: [android]
    examples:
      match:
        - 'java.lang.RuntimeException: android.os.TransactionTooLargeException: data parcel size 1052568 bytes'
      no_match:
        - 'import android.os.TransactionTooLargeException;'
      source: 'report: https://github.com/DigitalCampus/oppia-mobile-android/issues/924'

  - id: android.permission
    match:
      - 'SecurityException:? .*(?:Permission Denial|android\.permission\.|does not have permission|requires .* permission|ACCESS_\w+_LOCATION|SCHEDULE_EXACT_ALARM)'
      - '/(?:storage|sdcard)/.*open failed: E(?:ACCES|PERM)'
    ignore:
      - 'Starting FGS with type'
    explains: [system.permission-denied]
    title:
      en: The app lacks an Android permission
      zh-Hans: 应用缺少 Android 权限
    causes:
      - text:
          en: Since Android 10, scoped storage blocks direct paths into shared folders.
          zh-Hans: Android 10 起的分区存储不允许直接用路径访问公共目录。
        fix:
          en: Use the app's own folder, `MediaStore` or the system's file picker.
          zh-Hans: 改用应用自己的目录、`MediaStore` 或系统文件选择器。
        when: {seen: ['open failed: E(ACCES|PERM)']}
      - text:
          en: The permission was never requested at run time, or was denied or revoked.
          zh-Hans: 没有在运行时申请权限，或权限被拒绝、收回了。
        fix:
          en: Grant it in the app's system settings; the app should ask before it needs it.
          zh-Hans: 在系统设置里给应用授权；应用应在使用前动态申请。
      - text:
          en: It is missing from the manifest, or a newer Android version needs a different one.
          zh-Hans: 清单里没有声明该权限，或新版 Android 要求别的权限。
        fix:
          en: Declare the permission that the message names in `AndroidManifest.xml`.
          zh-Hans: 在 `AndroidManifest.xml` 里声明报错提到的权限。
    labels: [android]
    examples:
      match:
        - 'Caused by: java.lang.SecurityException: Permission Denial: startForeground from pid=5338, uid=10364 requires android.permission.FOREGROUND_SERVICE'
        - 'java.io.FileNotFoundException: /storage/emulated/0/a.jpg: open failed: EACCES (Permission denied)'
      no_match:
        - '<uses-permission android:name="android.permission.CAMERA" />'
      source: 'report: https://github.com/RichyHBM/Monochromatic/issues/1'

  - id: android.foreground-service
    match:
      - '(?:ForegroundService(?:StartNotAllowed|DidNotStartInTime)|BackgroundServiceStartNotAllowed|(?:Missing|Invalid)ForegroundServiceType)Exception(?:$|[^\w.$(;,>"])'
      - 'not allowed due to mAllowStartForeground|did not then call Service\.startForeground|Not allowed to start service Intent|SecurityException: Starting FGS with type'
    title:
      en: Android refused to run a service
      zh-Hans: Android 不允许启动这个服务
    causes:
      - text:
          en: The service did not call `startForeground()` in time.
          zh-Hans: 服务没有及时调用 `startForeground()`。
        fix:
          en: Call it first thing in `onStartCommand`, on every path.
          zh-Hans: 在 `onStartCommand` 一开始就调用，不要漏掉任何分支。
        when: {seen: [did not then call|DidNotStartInTime]}
      - text:
          en: Android 14 requires a foreground service type and its permission.
          zh-Hans: Android 14 要求声明前台服务类型及对应权限。
        fix:
          en: Declare `foregroundServiceType` and the matching permission in the manifest.
          zh-Hans: 在清单里声明 `foregroundServiceType` 和对应的权限。
        when: {seen: [MissingForegroundServiceType|Starting FGS with]}
      - text:
          en: The app started it from the background, which Android restricts (foreground services too, since Android 12).
          zh-Hans: 应用在后台启动了服务，这受系统限制（Android 12 起也包括前台服务）。
        fix:
          en: Start it while the app is visible, or use WorkManager; users can exempt the app from battery optimization.
          zh-Hans: 改在应用可见时启动，或使用 WorkManager；用户可以关闭该应用的电池优化。
        unless: {seen: [did not then call|DidNotStartInTime|MissingForegroundServiceType|Starting FGS with]}
    labels: [android]
    examples:
      match:
        - 'android.app.ForegroundServiceStartNotAllowedException: startForegroundService() not allowed due to mAllowStartForeground false: service com.sleepwave.app/com.scurab.android.uitor.service.UitorService'
      no_match:
        - 'at android.app.ForegroundServiceStartNotAllowedException$1.createFromParcel(ForegroundServiceStartNotAllowedException.java:54)'
      source: 'report: https://github.com/jbruchanov/anuitor/issues/25'

  - id: android.required-flag
    match:
      - 'FLAG_IMMUTABLE or FLAG_MUTABLE be specified|One of RECEIVER_EXPORTED or RECEIVER_NOT_EXPORTED should be'
    title:
      en: A flag that newer Android versions require is missing
      zh-Hans: 缺少新版 Android 要求的标志
    causes:
      - text:
          en: Apps that target Android 12 or later must say whether each `PendingIntent` is mutable.
          zh-Hans: 以 Android 12 及以上为目标的应用必须指明 `PendingIntent` 是否可变。
        fix:
          en: Add `FLAG_IMMUTABLE`, or upgrade the library in the trace (WorkManager needs 2.7).
          zh-Hans: 加上 `FLAG_IMMUTABLE`，或升级堆栈里的库（WorkManager 需要 2.7 以上）。
        unless: {seen: [One of RECEIVER_EXPORTED]}
      - text:
          en: Apps that target Android 14 or later must say whether each receiver is exported.
          zh-Hans: 以 Android 14 及以上为目标的应用必须指明广播接收器是否导出。
        fix:
          en: Pass `RECEIVER_NOT_EXPORTED` to `registerReceiver`, or upgrade the library in the trace.
          zh-Hans: 给 `registerReceiver` 传入 `RECEIVER_NOT_EXPORTED`，或升级堆栈里的库。
        when: {seen: [One of RECEIVER_EXPORTED]}
    labels: [android]
    examples:
      match:
        - '02-26 19:43:23.067 22173 22173 E AndroidRuntime: java.lang.IllegalArgumentException: com.android.systemui: Targeting S+ (version 31 and above) requires that one of FLAG_IMMUTABLE or FLAG_MUTABLE be specified when creating a PendingIntent.'
      no_match:
        - 'Add FLAG_IMMUTABLE flag to PendingIntent'
      source: 'report: https://github.com/CherishOS/android_frameworks_base/pull/69'

  - id: android.not-responding
    match:
      - 'Input dispatching timed out|(?-i:\bANR in) [a-z]\w*\.\w|ApplicationNotResponding: '
    catch_all: true
    confidence: medium
    title:
      en: The app stopped responding (ANR)
      zh-Hans: 应用无响应（ANR）
    causes:
      - text:
          en: The main thread is blocked by I/O, heavy work or a lock.
          zh-Hans: 主线程被 I/O、耗时计算或锁阻塞了。
        fix:
          en: See where the `main` thread waits in the ANR trace, and move that work to a background thread.
          zh-Hans: 在 ANR 日志里看 `main` 线程卡在哪里，把那部分移到后台线程。
    labels: [android]
    examples:
      match:
        - 'ANR Input dispatching timed out (Waiting because the touched window has not finished processing the input events that were previously delivered to it.)'
      no_match:
        - 'Add a page about ANR rates'
      source: 'report: https://github.com/CymChad/BaseRecyclerViewAdapterHelper/issues/3050'

  - id: android.lifecycle
    match:
      - 'BadTokenException(?:$|[^\w.$(;,>"])|Unable to add window -- |not attached to window manager'
      - 'Can ?not perform this action after onSaveInstanceState|Fragment .* not attached to (?:a context|an activity|Activity)|You cannot start a load for a destroyed activity'
      - 'trying to use a recycled bitmap'
    catch_all: true
    confidence: medium
    title:
      en: The app used a screen that had already closed
      zh-Hans: 界面已经关闭，应用仍在操作它
    causes:
      - text:
          en: A callback showed a dialog or changed a fragment after its activity had stopped or been destroyed.
          zh-Hans: Activity 已停止或销毁后，异步回调仍在弹窗或操作 Fragment。
        fix:
          en: Check `isFinishing`, `isAdded` or `isStateSaved` first, or tie the work to the lifecycle.
          zh-Hans: 先判断 `isFinishing`、`isAdded` 或 `isStateSaved`，或让任务跟随生命周期取消。
      - text:
          en: The window was given the application's context, or is an overlay without permission.
          zh-Hans: 弹窗用了 Application 的 Context，或悬浮窗没有权限。
        fix:
          en: Use the activity's context; for overlays, grant "Display over other apps".
          zh-Hans: 改用 Activity 的 Context；悬浮窗需授予“显示在其他应用上层”权限。
        when: {seen: ['token null is not|permission denied for (this )?window']}
    labels: [android]
    examples:
      match:
        - 'android.view.WindowManager$BadTokenException: Unable to add window -- token android.os.BinderProxy@4051c300 is not valid; is your activity running?'
        - 'java.lang.IllegalStateException: Can not perform this action after onSaveInstanceState'
      no_match:
        - '} catch (WindowManager.BadTokenException e) {'
      source: 'report: https://github.com/devonjones/PathfinderOpenReference/issues/43'

  - id: android.inflate
    match:
      - 'InflateException:? Binary XML|Error inflating class \S|Resources\$NotFoundException(?:$|[^\w.$(;,>"])|You need to use a Theme\.AppCompat theme'
    catch_all: true
    confidence: medium
    title:
      en: A layout or resource could not be loaded
      zh-Hans: 布局或资源加载失败
    causes:
      - when: {seen: ['need to use a Theme\.AppCompat|requires your app theme to be|Failed to resolve attribute at index']}
        text:
          en: The activity's theme lacks attributes that this view needs.
          zh-Hans: Activity 的主题缺少这个控件需要的属性。
        fix:
          en: Base the theme on `Theme.AppCompat` or `Theme.MaterialComponents`.
          zh-Hans: 让主题继承 `Theme.AppCompat` 或 `Theme.MaterialComponents`。
      - text:
          en: A drawable, color or theme attribute is missing for this device or theme.
          zh-Hans: 当前设备或主题下缺少某个图片、颜色或主题属性。
        fix:
          en: Give the resource a default version, and use the AppCompat or Material theme that the view needs.
          zh-Hans: 为该资源提供默认版本，并使用控件要求的 AppCompat 或 Material 主题。
      - when: {seen: ['ClassNotFoundException|NoSuchMethodException']}
        text:
          en: A custom view's class name is wrong, or its constructor threw.
          zh-Hans: 自定义控件的类名写错了，或它的构造函数抛了异常。
        fix:
          en: Check the name in the XML, and read the last `Caused by`.
          zh-Hans: 核对 XML 里的类名，并查看最后一个 `Caused by`。
    labels: [android]
    examples:
      match:
        - 'android.view.InflateException: Binary XML file line #17: Error inflating class <unknown>'
      no_match:
        - 'at android.view.LayoutInflater.inflate(LayoutInflater.java:386)'
      source: 'report: https://github.com/ekux44/LampShade/issues/58'

  - id: android.wrong-thread
    match:
      - 'CalledFromWrongThreadException|Only the original thread that created a view hierarchy|NetworkOnMainThreadException|that has not called Looper\.prepare\(\)|Cannot access database on the main thread|must be called (?:on|from) the (?:main|UI) thread'
    ignore: ['^at |catch ?\(']
    title:
      en: The code ran on the wrong thread
      zh-Hans: 代码运行在了错误的线程上
    causes:
      - text:
          en: Network or database work ran on the main thread.
          zh-Hans: 在主线程里访问了网络或数据库。
        fix:
          en: Move it to a background thread or coroutine.
          zh-Hans: 把它移到后台线程或协程里。
        when: {seen: ['NetworkOnMainThread|database on the main']}
      - text:
          en: A callback on a background thread touched a view, toast or handler.
          zh-Hans: 后台线程的回调里操作了 View、Toast 或 Handler。
        fix:
          en: Wrap that call in `runOnUiThread` or `view.post`.
          zh-Hans: 用 `runOnUiThread` 或 `view.post` 切回主线程。
        when: {seen: ['WrongThread|original thread|Looper\.prepare|must be called']}
    labels: [android]
    examples:
      match:
        - 'android.view.ViewRootImpl$CalledFromWrongThreadException: Only the original thread that created a view hierarchy can touch its views.'
      no_match:
        - 'Skipped 31 frames! The application may be doing too much work on its main thread.'
      source: 'report: https://github.com/TUM-Dev/Campus-Android/issues/387'

  - id: android.orientation
    match:
      - 'Only fullscreen (?:opaque )?activities can request orientation'
    title:
      en: A translucent screen may not fix its orientation
      zh-Hans: 透明的界面不能固定屏幕方向
    causes:
      - text:
          en: Android 8.0 forbids this for translucent and floating activities.
          zh-Hans: Android 8.0 不允许透明或悬浮的 Activity 指定方向。
        fix:
          en: Remove its `screenOrientation`, or give it an opaque theme on API 26.
          zh-Hans: 去掉它的 `screenOrientation`，或在 API 26 上改用不透明的主题。
    labels: [android]
    examples:
      match:
        - 'java.lang.RuntimeException: Unable to start activity ComponentInfo{com.example/com.lcw.library.imagepicker.activity.ImagePickerActivity}: java.lang.IllegalStateException: Only fullscreen opaque activities can request orientation'
      no_match:
        - 'android:screenOrientation="portrait"'
      source: 'report: https://github.com/Lichenwei-Dev/ImagePicker/issues/10'

  - id: android.cleartext
    match:
      - 'CLEARTEXT communication to \S+ not permitted by network security policy'
    title:
      en: Android blocked a plain HTTP connection
      zh-Hans: Android 拦截了明文 HTTP 连接
    causes:
      - text:
          en: Since Android 9, apps may not use `http://` addresses unless they opt in.
          zh-Hans: 从 Android 9 起，应用默认不能访问 `http://` 地址。
        fix:
          en: Use `https://`, or allow that one host in the app's network security configuration.
          zh-Hans: 改用 `https://`，或在应用的网络安全配置里单独放行该主机。
    labels: [android, network]
    examples:
      match:
        - 'java.net.UnknownServiceException: CLEARTEXT communication to 192.168.1.164 not permitted by network security policy'
      no_match:
        - Set android:usesCleartextTraffic in the manifest.
      source: 'report: https://github.com/amitshekhariitbhu/Fast-Android-Networking/issues/359'
