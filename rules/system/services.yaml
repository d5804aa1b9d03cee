rules:
  - id: system.service.no-systemd
    match:
      - 'System has not been booted with systemd as init system'
    title:
      en: This system does not run systemd
      zh-Hans: 这个系统没有运行 systemd
    causes:
      - text:
          en: Containers, chroots and WSL without its systemd setting have no `systemctl` services.
          zh-Hans: 容器、chroot 以及没开启 systemd 的 WSL 里都用不了 `systemctl` 服务。
        fix:
          en: Start the program directly. In WSL, set `systemd=true` under `[boot]` in `/etc/wsl.conf`, and run `wsl --shutdown`.
          zh-Hans: 直接启动程序；在 WSL 里可在 `/etc/wsl.conf` 的 `[boot]` 下设置 `systemd=true`，再运行 `wsl --shutdown`。
    labels: [system]
    examples:
      match:
        - |
          System has not been booted with systemd as init system (PID 1). Can't operate.
          Failed to connect to bus: Host is down
      no_match:
        - The system boots with systemd.
      source: 'report: https://github.com/gezp/docker-ubuntu-desktop/issues/17'

  - id: system.service.exec
    match:
      - 'code=exited, status=203/EXEC'
    role: symptom
    title:
      en: systemd could not run the service's program
      zh-Hans: systemd 无法运行服务的程序
    causes:
      - text:
          en: The `ExecStart` path is wrong, or the file is not executable or lacks its `#!` line.
          zh-Hans: '`ExecStart` 的路径不对，或者文件没有执行权限、缺少 `#!` 行。'
        fix:
          en: Run that exact path as the service's user.
          zh-Hans: 以服务所用的用户身份，原样运行这个路径试试。
      - unless: {os: [macos, windows], seen: ['ubuntu|debian|raspb']}
        text:
          en: SELinux forbids running it from that folder, such as a home folder.
          zh-Hans: SELinux 不允许从那个目录（比如用户主目录）运行它。
        fix:
          en: Install it under `/usr/local/bin`, and run `restorecon` on it.
          zh-Hans: 把它安装到 `/usr/local/bin`，并对它执行 `restorecon`。
    labels: [system]
    examples:
      match:
        - 'autosuspend.service: Main process exited, code=exited, status=203/EXEC'
      no_match:
        - Main process exited, code=exited, status=0/SUCCESS
      source: 'report: https://github.com/languitar/autosuspend/issues/52'
