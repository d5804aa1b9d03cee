rules:
  - id: container.docker.address-pool
    match:
      - 'all predefined address pools have been fully subnetted|could not find an available, non-overlapping IPv4 address pool'
      - 'Pool overlaps with other one on this address space'
    title:
      en: Docker has no free subnet for the network
      zh-Hans: Docker 没有可分配给该网络的子网
    causes:
      - text:
          en: The fixed subnet in the Compose file is taken by another Docker network.
          zh-Hans: Compose 文件里指定的子网已被另一个 Docker 网络占用。
        fix:
          en: Find that network with `docker network inspect` and remove it, or choose another subnet.
          zh-Hans: 用 `docker network inspect` 找到并删除那个网络，或换一个子网。
        when: {seen: ['Pool overlaps']}
      - text:
          en: By default Docker has room for only about 30 networks, and each Compose project takes one.
          zh-Hans: Docker 默认只能创建约 30 个网络，每个 Compose 项目都会占用一个。
        fix:
          en: Run `docker network prune`, or set smaller subnets under `default-address-pools` in `daemon.json`.
          zh-Hans: 执行 `docker network prune`，或在 `daemon.json` 的 `default-address-pools` 里设置更小的子网。
        unless: {seen: ['Pool overlaps']}
      - text:
          en: A VPN's routes cover Docker's private address ranges.
          zh-Hans: VPN 的路由覆盖了 Docker 使用的私有网段。
        fix:
          en: Create the network with the VPN off, or give it a subnet of its own.
          zh-Hans: 断开 VPN 后再创建网络，或手动指定子网。
        unless: {seen: ['Pool overlaps']}
    labels: [container]
    examples:
      match:
        - 'Error response from daemon: all predefined address pools have been fully subnetted'
        - 'ERROR: Pool overlaps with other one on this address space'
      no_match:
        - '"default-address-pools": ['
      source: 'report: https://github.com/coollabsio/coolify/issues/3529'

  - id: container.iptables-module
    match:
      - 'can''t initialize ip6?tables table ''?\w+''?: Table does not exist'
    explains: [system.kernel.module-load, system.file-not-found]
    title:
      en: The kernel has not loaded the iptables table
      zh-Hans: 内核没有加载所需的 iptables 表
    causes:
      - text:
          en: The host lacks the legacy iptables modules, as when it uses nftables. A container cannot load them itself.
          zh-Hans: 宿主机没有加载旧版 iptables 模块（使用 nftables 的系统常见），容器自己无法加载。
        fix:
          en: On the host, run `sudo modprobe -a ip_tables iptable_nat iptable_filter` (`ip6table_nat` for IPv6), and list them in `/etc/modules-load.d`.
          zh-Hans: 在宿主机执行 `sudo modprobe -a ip_tables iptable_nat iptable_filter`（IPv6 用 `ip6table_nat`），并写入 `/etc/modules-load.d`。
      - text:
          en: The kernel was built without them, or was updated and not yet rebooted.
          zh-Hans: 内核编译时没有包含这些模块，或内核升级后还没重启。
        fix:
          en: Reboot; if they are still missing, switch to `iptables-nft`.
          zh-Hans: 先重启；如果仍然没有，改用 `iptables-nft`。
    labels: [container]
    examples:
      match:
        - 'iptables v1.8.10 (legacy): can''t initialize iptables table `nat'': Table does not exist (do you need to insmod?)'
      no_match:
        - 'iptables -t nat -N DOCKER'
      source: 'report: https://github.com/dockur/windows/issues/250'

  - id: container.docker.lxc-apparmor
    match:
      - 'ip_unprivileged_port_start file: reopen fd \d+: permission denied'
    title:
      en: AppArmor stops Docker inside an LXC container
      zh-Hans: AppArmor 阻止了 LXC 容器里的 Docker
    causes:
      - text:
          en: The runc update of November 2025 clashes with the AppArmor profile of older LXC hosts, such as Proxmox. It affects every image, and has nothing to do with ports.
          zh-Hans: 2025 年 11 月的 runc 更新与旧版 LXC 宿主机（如 Proxmox）的 AppArmor 配置冲突。所有镜像都受影响，与端口无关。
        fix:
          en: Update LXC, Incus or Proxmox on the host, and restart the LXC container.
          zh-Hans: 更新宿主机上的 LXC、Incus 或 Proxmox，再重启 LXC 容器。
    labels: [container]
    examples:
      match:
        - 'docker: Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied: unknown'
      no_match:
        - '- net.ipv4.ip_unprivileged_port_start=0'
      source: 'report: https://github.com/moby/moby/issues/51405'
