rules:
  - id: android.no-activity
    match:
      - 'ActivityNotFoundException: ?\S|No Activity found to handle Intent ?\{|Unable to find explicit activity class \{'
    title:
      en: No app or screen can handle the request
      zh-Hans: 没有能处理这个请求的应用或界面
    causes:
      - when: {seen: ['No Activity found.*cat=\[(com|org)\.']}
        text:
          en: The intent has the app's own category, and no activity declares it.
          zh-Hans: 这个 Intent 带有应用自定义的 category，但没有任何 Activity 声明它。
        fix:
          en: Give the target activity an `intent-filter` with that action, that category, `android.intent.category.DEFAULT` and the scheme.
          zh-Hans: 给目标 Activity 加上 `intent-filter`，写明该 action、该 category、`android.intent.category.DEFAULT` 以及 scheme。
      - text:
          en: The activity is not declared in the manifest, or does not exist on this device.
          zh-Hans: 清单里没有声明这个 Activity，或这台设备上没有它。
        fix:
          en: Check its name in `AndroidManifest.xml`; for another app's screen, add a fallback.
          zh-Hans: 核对 `AndroidManifest.xml` 里的名字；跳转其他应用时要有备用方案。
        when: {seen: ['explicit activity class']}
      - unless: &own-intent {seen: ['explicit activity class|cat=\[(com|org)\.']}
        text:
          en: The device has no enabled app for it, such as a browser, file picker or store.
          zh-Hans: 设备上没有（或停用了）对应的应用，比如浏览器、文件选择器或应用商店。
        fix:
          en: Install or enable one; the app should catch the exception and tell the user.
          zh-Hans: 安装或启用相应的应用；代码应捕获该异常并提示用户。
      - text:
          en: The link is empty or lacks its scheme, such as `https://`.
          zh-Hans: 链接为空，或缺少 `https://` 等协议头。
        fix:
          en: Check the value after `dat=`.
          zh-Hans: 检查 `dat=` 后面的值。
        unless: *own-intent
    labels: [android]
    examples:
      match:
        - 'android.content.ActivityNotFoundException: No Activity found to handle Intent { act=android.intent.action.VIEW dat=https }'
      no_match:
        - '} catch (ActivityNotFoundException e) {'
      source: 'report: https://github.com/xgouchet/Stanley/issues/3'

  - id: android.file-provider
    match:
      - 'exposed beyond app through (?:Intent|ClipData)|Failed to find configured root that contains /|Couldn''t find meta-data for provider with authority'
    title:
      en: A file could not be shared with another app
      zh-Hans: 无法把文件交给其他应用
    causes:
      - text:
          en: Since Android 7, apps may not pass `file://` addresses to each other.
          zh-Hans: Android 7 起，应用之间不能再传递 `file://` 地址。
        fix:
          en: Use `FileProvider.getUriForFile` with `FLAG_GRANT_READ_URI_PERMISSION`.
          zh-Hans: 改用 `FileProvider.getUriForFile`，并加上 `FLAG_GRANT_READ_URI_PERMISSION`。
        when: {seen: ['exposed beyond app']}
      - text:
          en: The `FileProvider` has another authority, or its paths do not cover this folder.
          zh-Hans: '`FileProvider` 的 authority 不一致，或配置的路径不包含这个目录。'
        fix:
          en: Check the merged manifest and the provider's paths XML.
          zh-Hans: 检查合并后的清单和 provider 的路径 XML。
        unless: {seen: ['exposed beyond app']}
    labels: [android]
    examples:
      match:
        - 'android.os.FileUriExposedException: file:///storage/emulated/0/Download/60440 exposed beyond app through Intent.getData()'
      no_match:
        - 'import androidx.core.content.FileProvider;'
      source: 'report: https://github.com/visnkmr/wfm/issues/80'
