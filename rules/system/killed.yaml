rules:
  - id: system.killed
    match:
      - '(^|\d |[\]:] ?|["''])(?-i:Killed)($|["'']|: 9| +\S*(python|node|java|\./|\$|sh ))|zsh: killed'
      - '已杀死|^强制结束$'
      - '(signal|received|with|due to|by|got)\b.*\bSIGKILL\b|\(SIGKILL\)|signal: killed|killed by signal:? (9|killed)\b'
      - '(exit(ed)?( with)?|return(ed)?|error|退出)[ _]?(code|status|代?码为?)( is| was)?[ :=]*\(?(137|-9)\b'
      - 'out of memory: kill(ed)? process|invoked oom-killer|oom[-_]kill events?'
      - '(?:Reason|Status|State)"?: "?OOMKilled|\d/\d OOMKilled|"OOMKilled": ?true|session crashed after using all available RAM'
      - 'Loading checkpoint shards.*\^C$'
      - 'line \d+: \d+ (?-i:Killed)\b'
      - '\b(Exited|Restarting) \(137\)|"ExitCode": ?137\b'
    ignore: ['(sending|send|closing|forcefully).*SIGKILL']
    role: symptom
    confidence: medium
    last_output: true
    title:
      en: The system killed the process
      zh-Hans: 进程被系统强制结束
    causes:
      - when: {os: macos}
        unless: {seen: ['\.py\b|python\S* -m|docker']}
        text:
          en: If it dies at once, macOS rejected the binary's code signature.
          zh-Hans: 如果一启动就被结束，通常是 macOS 拒绝了这个程序的代码签名。
        fix:
          en: Delete it and install it again, in place of copying over the old file.
          zh-Hans: 先删除再重新安装，不要直接覆盖旧文件。
      - unless: {seen: ['(unable to|won''t|doesn''t|does not|can''t|cannot) (exit|quit|stop|shut)|(had|have) to kill']}
        text:
          en: It almost always ran out of memory (RAM, not GPU memory), and the kernel's OOM killer ended it.
          zh-Hans: 几乎都是因为内存（不是显存）耗尽，被内核的 OOM killer 结束。
        fix:
          en: Confirm with `dmesg | grep -i kill`, then use fewer workers, a smaller batch or model, or add RAM or swap.
          zh-Hans: 用 `dmesg | grep -i kill` 确认，然后减少 worker 数、batch size 或模型大小，或者增加内存、swap。
      - unless: {seen: ['(unable to|won''t|doesn''t|does not|can''t|cannot) (exit|quit|stop|shut)|(had|have) to kill']}
        text:
          en: A container, WSL or a job scheduler has a memory limit below the machine's.
          zh-Hans: 容器、WSL 或作业调度系统设置的内存上限比机器的实际内存小。
        fix:
          en: Raise that limit, such as Docker's `--memory` or Slurm's `--mem`.
          zh-Hans: 调高这个上限，例如 Docker 的 `--memory` 或 Slurm 的 `--mem`。
    ask: [memory]
    labels: [out-of-memory]
    examples:
      match: ["bash: line 1: 11688 Killed                  bash -c 'kill -KILL $$'", "Killed", "已杀死", "`docker ps -a` shows `Exited (137) 5 seconds ago`."]
      no_match: ["The player was killed by a zombie"]
      source: "reproduced: bash 5.2"
