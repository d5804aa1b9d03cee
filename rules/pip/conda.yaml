rules:
  - id: pip.conda.not-found
    match:
      - '\bResolvePackageNotFound\b|\bPackagesNotFoundError\b'
      - 'packages are not available from current channels'
    confidence: medium
    title:
      en: conda cannot find some packages
      zh-Hans: conda 找不到某些包
    causes:
      - text:
          en: '`environment.yml` pins builds from another operating system or architecture.'
          zh-Hans: '`environment.yml` 锁定的是其他系统或架构上的构建。'
        fix:
          en: Remove the build strings after the second `=`, and the packages that exist only on that platform.
          zh-Hans: 去掉第二个 `=` 后面的构建号，并删除该平台特有的包。
      - text:
          en: The package or version is in another channel, or only available through pip.
          zh-Hans: 这个包或版本在别的 channel 里，或者只能用 pip 安装。
        fix:
          en: Add `-c conda-forge`, or install it with pip.
          zh-Hans: 加上 `-c conda-forge`，或改用 pip 安装。
    ask: [os]
    labels: [python, install]
    examples:
      match:
        - |
          ResolvePackageNotFound:
            - netcdf4==1.2.4=np113py36_1
      no_match:
        - 'Solving environment: done'
      source: 'report: https://github.com/brain-score/vision/issues/22'

  - id: pip.conda.conflict
    match:
      - 'UnsatisfiableError\b'
      - 'Could not solve for environment specs'
      - 'specifications were found to be (?:incompatible|in conflict)'
    confidence: medium
    catch_all: true
    title:
      en: conda cannot satisfy all the version requirements
      zh-Hans: conda 无法同时满足所有版本要求
    causes:
      - text:
          en: The pinned versions conflict with each other, or with the Python version in this environment.
          zh-Hans: 锁定的版本互相冲突，或与当前环境的 Python 版本不兼容。
        fix:
          en: Create a fresh environment with the README's Python version, and loosen the pins that the output names.
          zh-Hans: 按 README 的 Python 版本新建环境，并放宽输出里提到的版本限制。
      - text:
          en: A channel is missing, or strict channel priority hides the needed build.
          zh-Hans: 缺少某个 channel，或严格的 channel 优先级屏蔽了所需的构建。
        fix:
          en: Use the README's channels in their order, with `--no-channel-priority` if need be.
          zh-Hans: 按 README 的顺序配置 channel，必要时加 `--no-channel-priority`。
    ask: [os, python]
    labels: [python, install]
    examples:
      match:
        - 'UnsatisfiableError: The following specifications were found to be incompatible with each other:'
      no_match:
        - 'Solving environment: failed with initial frozen solve. Retrying with flexible solve.'
      source: 'report: https://github.com/udacity/CarND-Term1-Starter-Kit/issues/116'

  - id: pip.conda.activate
    match:
      - "shell has not been properly configured to use 'conda|Run 'conda init' before 'conda"
    title:
      en: This shell is not set up for `conda activate`
      zh-Hans: 当前 shell 还不能使用 `conda activate`
    causes:
      - text:
          en: It runs in a script, and scripts do not read the file that sets conda up.
          zh-Hans: 命令是在脚本里执行的，而脚本不会读取初始化 conda 的配置文件。
        fix:
          en: Put `eval "$(conda shell.bash hook)"` before it, or use `conda run -n NAME`.
          zh-Hans: 在它前面加上 `eval "$(conda shell.bash hook)"`，或改用 `conda run -n 环境名`。
      - text:
          en: conda was not initialized for this shell, or the terminal was open before that.
          zh-Hans: conda 没有为这个 shell 初始化过，或者初始化之后没有重开终端。
        fix:
          en: Run `conda init`, and open a new terminal.
          zh-Hans: 执行 `conda init`，然后重新打开终端。
    labels: [python, install]
    examples:
      match:
        - "CommandNotFoundError: Your shell has not been properly configured to use 'conda activate'."
      no_match:
        - 'conda activate base'
      source: 'report: https://github.com/johannes-do/botty/issues/818'
