rules:
  - id: jvm.minecraft.requirements
    match:
      - 'Some of your mods are incompatible with the game|ModResolutionException: |Mod resolution encountered an incompatible mod set|Incompatible mods? (?:set|found)!|Mod ''.*'' \(\S+\) \S+ requires .* (?:which is missing|but only the wrong version)'
      - 'Missing or unsupported mandatory dependencies|Mod ID: ''\S+'', Requested by: ''|MissingModsException: |Failure message: Mod \S+ requires |needs language provider \w+:|DuplicateModsFoundException|Found duplicate mods:'
      - 'UnknownDependencyException: |InvalidPluginException: Unsupported API version'
    title:
      en: A mod's or plugin's requirements are not met
      zh-Hans: 模组或插件的前置条件不满足
    causes:
      - text:
          en: A mod or library that it depends on is missing, or has the wrong version.
          zh-Hans: 缺少前置模组，或前置的版本不对。
        fix:
          en: Install the dependency in the version that the message asks for.
          zh-Hans: 按报错要求安装对应版本的前置。
      - text:
          en: It is made for another version of Minecraft, the loader or Java.
          zh-Hans: 它是为其他版本的 Minecraft、加载器或 Java 制作的。
        fix:
          en: Download the file for your exact game version and loader.
          zh-Hans: 下载与游戏版本和加载器完全对应的文件。
      - text:
          en: Two mods are incompatible, or one is installed twice.
          zh-Hans: 两个模组互不兼容，或同一个模组装了两份。
        fix:
          en: Move one of them out of the `mods` folder.
          zh-Hans: 把其中一个移出 `mods` 文件夹。
    labels: [jvm]
    examples:
      match:
        - 'net.fabricmc.loader.impl.FormattedException: Some of your mods are incompatible with the game or each other!'
      no_match:
        - 'Add a list of incompatible mods'
      source: 'report: https://github.com/Fabulously-Optimized/fabulously-optimized/issues/902'

  - id: jvm.minecraft.client-only
    match:
      - 'Attempted to load class \S+ for invalid (?:dist DEDICATED_SERVER|side SERVER)|Cannot load class \S+ in environment type SERVER'
    explains: [jvm.class.not-found, jvm.class.initializer]
    title:
      en: A mod used client code on a server
      zh-Hans: 模组在服务端调用了客户端代码
    causes:
      - text:
          en: A client-only mod is installed on the dedicated server.
          zh-Hans: 服务端装了只能用于客户端的模组。
        fix:
          en: Move the mod that the trace names out of the server's `mods` folder.
          zh-Hans: 把堆栈里提到的模组移出服务端的 `mods` 文件夹。
      - text:
          en: The mod is meant for both sides, but loads a client class in shared code.
          zh-Hans: 模组本应两端通用，却在公共代码里加载了客户端的类。
        fix:
          en: Update it, or go back to the last version that worked.
          zh-Hans: 更新该模组，或退回之前正常的版本。
    labels: [jvm]
    examples:
      match:
        - 'Attempted to load class net/minecraft/client/entity/player/ClientPlayerEntity for invalid dist DEDICATED_SERVER'
      no_match:
        - 'Launching target ''forgeserver'' for dist DEDICATED_SERVER'
      source: 'report: https://github.com/klikli-dev/occultism/issues/2'

  - id: jvm.module.split-package
    match:
      - 'ResolutionException: Modules (?P<first>\S+) and (?P<second>\S+) export package'
    title:
      en: Two modules hold the same package
      zh-Hans: 两个模块包含同一个包
    causes:
      - text:
          en: '`{first}` and `{second}` both bundle it, or are two copies of one mod or library. The module at the end of the line is not at fault.'
          zh-Hans: '`{first}` 和 `{second}` 都打包了它，或者两者是同一个模组或库的两份。行末的那个模块与此无关。'
        fix:
          en: Update or remove one of the two.
          zh-Hans: 更新或移除其中一个。
    labels: [jvm]
    examples:
      match:
        - 'Exception in thread "main" java.lang.module.ResolutionException: Modules flow.math and bluemap export package com.flowpowered.math.vector to module starlight'
      no_match:
        - 'at java.base/java.lang.module.Resolver.resolveFail(Resolver.java:901)'
      source: 'report: https://github.com/BlueMap-Minecraft/BlueMap/issues/516'
