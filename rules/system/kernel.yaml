rules:
  - id: system.kernel.module-load
    match:
      - '(modprobe|insmod): (ERROR|FATAL): (could not insert |Module \S+ not found)|insmod: error inserting '
      - 'Failed to insert module ''\S+'': \S|disagrees about version of symbol \w'
    ignore:
      - 'File exists'
    explains: [system.shell.exec-format, system.permission-denied]
    confidence: medium
    title:
      en: A kernel module could not be loaded
      zh-Hans: 内核模块加载失败
    causes:
      - text:
          en: Secure Boot allows only modules that are signed with an enrolled key.
          zh-Hans: 开启了安全启动（Secure Boot），只能加载用已注册密钥签名的模块。
        fix:
          en: Check `mokutil --sb-state`, then sign the module and enrol the key with `mokutil --import`.
          zh-Hans: 用 `mokutil --sb-state` 确认，然后给模块签名，并用 `mokutil --import` 注册密钥。
        when: {seen: ['Key was rejected|Required key not available|键值被服务所拒绝']}
      - text:
          en: The module was not built or installed for the running kernel, often after a kernel update.
          zh-Hans: 模块没有针对正在运行的内核编译或安装，常见于内核升级之后。
        fix:
          en: Reboot, install the headers for `uname -r`, and build it again; `dkms status` shows what is built.
          zh-Hans: 重启后安装与 `uname -r` 对应的头文件，再重新编译；`dkms status` 可以查看已编译的版本。
        unless: {seen: ['Key was rejected|Required key not available']}
      - text:
          en: It needs root, another module or its device, and a container or WSL usually cannot load it at all.
          zh-Hans: 缺少 root 权限、依赖的模块或对应的设备；容器和 WSL 里通常无法加载模块。
        fix:
          en: Load it on the host with `sudo modprobe`, and read the end of `dmesg`.
          zh-Hans: 在宿主机上用 `sudo modprobe` 加载，并查看 `dmesg` 的最后几行。
        unless: {seen: ['Key was rejected|Required key not available']}
    ask: [distro]
    labels: [system]
    examples:
      match:
        - "modprobe: ERROR: could not insert 'xpad': Key was rejected by service"
      no_match:
        - sudo modprobe xpad
      source: 'report: https://github.com/paroj/xpad/issues/312'

  - id: system.kernel.crash
    match:
      - 'BUG: (kernel NULL pointer dereference|unable to handle (kernel|page fault)|soft lockup - CPU|scheduling while atomic)|Unable to handle kernel (NULL pointer dereference|paging request) at'
      - '(?-i:kernel BUG at) \S+:\d|Kernel panic - not syncing: (Fatal exception|Oops|softlockup|stack-protector)|general protection fault(: 0000|, probably for non-canonical)'
    explains: [native.segfault, system.killed]
    catch_all: true
    confidence: medium
    title:
      en: The Linux kernel hit a fault
      zh-Hans: Linux 内核出错了
    causes:
      - text:
          en: A driver has a bug, or does not fit this kernel version; the `RIP` or `pc` line names its module in brackets.
          zh-Hans: 某个驱动有 bug，或者与当前内核版本不兼容；`RIP` 或 `pc` 那一行的方括号里是模块名。
        fix:
          en: Update that driver, and attach `journalctl -k` from the first error on (add `-b -1` after a reboot).
          zh-Hans: 更新该驱动，并附上 `journalctl -k` 从第一条错误开始的输出（重启过就加 `-b -1`）。
      - text:
          en: It is a regression in this kernel release.
          zh-Hans: 这个内核版本引入了问题。
        fix:
          en: Boot the previous or a long-term kernel, and compare.
          zh-Hans: 用上一个内核或 LTS 内核启动，对比一下。
      - text:
          en: If the trace differs each time, the RAM or power supply may be faulty.
          zh-Hans: 如果每次的调用栈都不一样，可能是内存或供电有问题。
        fix:
          en: Return to stock clocks, and run a memory test.
          zh-Hans: 恢复默认频率，并做一次内存测试。
    ask: [distro]
    labels: [system]
    examples:
      match:
        - 'BUG: kernel NULL pointer dereference, address: 00000000000008c0'
      no_match:
        - This may be a kernel bug at boot.
      source: 'report: https://github.com/aircrack-ng/rtl8812au/issues/429'
