rules:
  - id: system.git.not-a-repository
    match:
      - 'fatal: not a git repository|InvalidGitRepositoryError|fatal: 不是(?:一个)? ?git 仓库'
    role: symptom
    catch_all: true
    confidence: medium
    title:
      en: The folder is not a Git checkout
      zh-Hans: 当前目录不是 Git 仓库
    causes:
      - text:
          en: The project was downloaded as an archive, and its scripts need the Git history or submodules.
          zh-Hans: 项目是下载的压缩包，而脚本需要 Git 历史或子模块。
        fix:
          en: Get it with `git clone --recursive`.
          zh-Hans: 改用 `git clone --recursive` 获取项目。
        when: {seen: ['\w-(master|main)[/\\>$ ]|/archive/|\b(source|the) (zip|tarball|archive)\b|压缩包|submodule update']}
      - text:
          en: The command ran in another folder.
          zh-Hans: 命令是在别的目录下执行的。
        fix:
          en: Change to the checkout first.
          zh-Hans: 先进入项目目录。
    labels: [install]
    examples:
      match:
        - 'fatal: not a git repository (or any of the parent directories): .git'
      no_match:
        - 'Initialized empty Git repository in /srv/app/.git/'
      source: 'reproduced: Git 2.39.5'

  - id: system.git.ownership
    match:
      - 'detected dubious ownership in repository|fatal: unsafe repository \('
    explains: [python.process.command-failed, python.runtime]
    title:
      en: Git distrusts a checkout that another user owns
      zh-Hans: Git 不信任属于其他用户的仓库
    causes:
      - text:
          en: The folder belongs to another user, as after `sudo`, in a container volume, or on a drive that records no owners.
          zh-Hans: 目录的所有者是其他用户，常见于用过 `sudo`、容器挂载卷或不记录所有者的磁盘。
        fix:
          en: Take ownership of it or, if you trust it, run `git config --global --add safe.directory <folder>`.
          zh-Hans: 把目录的所有者改成自己；确认可信的话，也可以执行 `git config --global --add safe.directory <目录>`。
    labels: [install]
    examples:
      match:
        - 'fatal: detected dubious ownership in repository at ''/srv/app'''
      no_match:
        - 'safe.directory=/srv/app'
      source: 'reproduced: Git 2.39.5'

  - id: system.git.ssh
    match:
      - 'Permission denied \(publickey[,)]|Host key verification failed\.'
    explains: [system.permission-denied]
    title:
      en: SSH refused the login
      zh-Hans: SSH 登录被拒绝
    causes:
      - text:
          en: A repository or submodule is fetched over SSH, and the host does not know your key.
          zh-Hans: 仓库或子模块是通过 SSH 获取的，而对方没有你的公钥。
        fix:
          en: Use its `https://` address, in `.gitmodules` too, or add your key to your account.
          zh-Hans: 改用 `https://` 地址（`.gitmodules` 里也要改），或把公钥添加到账号里。
      - text:
          en: Another user or a container runs the command, without your key or `known_hosts`.
          zh-Hans: 命令由其他用户或在容器里执行，用不到你的密钥和 `known_hosts`。
        fix:
          en: Try `ssh -T` to that host as the same user.
          zh-Hans: 用同一个用户对该主机执行 `ssh -T` 试试。
    labels: [network]
    examples:
      match:
        - |
          git@github.com: Permission denied (publickey).
          fatal: Could not read from remote repository.
      no_match:
        - 'debug1: Authentication succeeded (publickey).'
      source: 'report: https://github.com/cornell-zhang/heterocl/issues/482'

  - id: system.git.transfer
    match:
      - 'error: RPC (?:failed|失败)|fatal: (?:early EOF|过早的文件结束符)|GnuTLS recv error'
      - 'fetch-pack: unexpected disconnect while reading|fatal: (?:fetch-pack: invalid index-pack output|index-pack failed)'
    explains: [python.process.command-failed, pip.build-failed]
    title:
      en: A Git download broke off
      zh-Hans: Git 下载中途断开
    causes:
      - text:
          en: The network, a proxy or a firewall cut the connection.
          zh-Hans: 网络不稳定，或连接被代理、防火墙中断。
        fix:
          en: Try again on another network, and check `git config --get http.proxy`.
          zh-Hans: 换个网络重试，并用 `git config --get http.proxy` 检查代理设置。
      - text:
          en: The repository is too large for a slow link.
          zh-Hans: 仓库太大而网速太慢。
        fix:
          en: Clone with `--depth 1`.
          zh-Hans: 克隆时加上 `--depth 1`。
    labels: [network]
    examples:
      match:
        - |
          error: RPC failed; curl 56 GnuTLS recv error (-54): Error in the pull function.
          fatal: early EOF
      no_match:
        - 'Receiving objects: 100% (134/134), done.'
      source: 'report: https://github.com/haveno-dex/haveno/issues/71'

  - id: system.git.submodule-commit
    match:
      - 'upload-pack: not our ref [0-9a-f]{7}|Fetched in submodule path ''.*'', but it did not contain'
    when: {seen: ['submodule']}
    title:
      en: A submodule points at a commit that its repository lacks
      zh-Hans: 子模块指向的提交在它的仓库里不存在
    causes:
      - text:
          en: That commit was never pushed or was rewritten, or the submodule's address has changed.
          zh-Hans: 这个提交没有推送过或被改写了，也可能是子模块的地址变了。
        fix:
          en: Run `git submodule sync --recursive` and update again. If it still fails, the project must push the commit or move the pointer.
          zh-Hans: 运行 `git submodule sync --recursive` 后重新更新；如果仍然失败，需要项目方推送该提交或更新子模块指针。
    labels: [install]
    examples:
      match:
        - "fatal: Fetched in submodule path 'external/qtkeychain', but it did not contain 35c4f40186a6ac3260982256e846bb0774ea91de. Direct fetching of that commit failed."
      no_match:
        - "Submodule path 'external/qtkeychain': checked out '35c4f40186a6'"
      source: 'report: https://github.com/BelledonneCommunications/linphone-desktop/issues/920'

  - id: system.git.lfs-quota
    match:
      - 'This repository (?:exceeded its LFS budget|is over its data quota)'
    title:
      en: The repository's Git LFS allowance is used up
      zh-Hans: 仓库的 Git LFS 额度用完了
    causes:
      - text:
          en: The limit is on the repository owner's account, so nothing is wrong on your side.
          zh-Hans: 受限的是仓库所有者的账号，不是你这边的问题。
        fix:
          en: Clone with `GIT_LFS_SKIP_SMUDGE=1` to get all but the large files, which the owner must restore or host elsewhere.
          zh-Hans: 克隆时设置 `GIT_LFS_SKIP_SMUDGE=1` 可以得到大文件以外的内容；大文件需要所有者恢复额度或另行提供。
    labels: [install]
    examples:
      match:
        - 'Error downloading object: Content/NewMap.umap (9824c77): Smudge error: batch response: This repository exceeded its LFS budget. The account responsible for the budget should increase it to restore access.'
      no_match:
        - This repository uses LFS.
      source: 'report: https://github.com/Megafunk/MassSample/issues/77'

  - id: system.git.local-changes
    match:
      - 'Your local changes to the following files would be overwritten by'
    title:
      en: Git will not update files that were changed here
      zh-Hans: 本地改过的文件让 Git 无法更新
    causes:
      - text:
          en: You or the program edited files that the update also changes.
          zh-Hans: 你或程序改动过的文件，这次更新也要修改。
        fix:
          en: Run `git stash`, update again, and then `git stash pop` if you want the changes back.
          zh-Hans: 先运行 `git stash` 再更新；需要保留改动的话，之后运行 `git stash pop`。
    labels: [install]
    examples:
      match:
        - 'error: Your local changes to the following files would be overwritten by merge:'
      no_match:
        - My local changes were overwritten.
      source: 'reproduced: Git 2.39'
