# Crashes that the reporter tells in words, with no log line to quote.
rules:
  - id: words.gpu-memory
    match:
      - '爆显存|炸显存|溢出显存|显存(直接|就|都|还是|也|会|又)*(不足|不够|溢出|爆|炸|耗尽|超了|OOM)|显示记忆体不足'
      - '\b(run(s|ning)?|ran|goes|went) out of (gpu|cuda|video) ?(memory|ram)|\bout of vram\b|\b(gpu|cuda|vram) oom\b'
      - '\b(gpu memory|vram) (is |was )?(not enough|insufficient|exhausted|overflow)'
      - '\b(not enough|insufficient) ((gpu|cuda|video) (memory|ram)|vram)\b'
    role: words
    catch_all: false
    confidence: medium
    explains: [words.memory, words.crash]
    title:
      en: The GPU ran out of memory
      zh-Hans: 显存不足
    causes:
      - unless: &no-workload {seen: ['\bleak|driver|compositor|泄[漏露]']}
        text:
          en: The batch size, sequence length or image resolution is too large for this GPU.
          zh-Hans: batch size、序列长度或图像分辨率对这张显卡来说太大。
        fix:
          en: Lower them, and make up for it with gradient accumulation; gradient checkpointing and FlashAttention help with long inputs.
          zh-Hans: 调小这些参数，用梯度累积弥补；长序列可以开启梯度检查点和 FlashAttention。
      - unless: *no-workload
        text:
          en: The model itself does not fit at this precision.
          zh-Hans: 模型本身在当前精度下就放不进显存。
        fix:
          en: Use half precision or quantisation; to train, use LoRA, or ZeRO across several GPUs.
          zh-Hans: 改用半精度或量化；训练时改用 LoRA，或用 ZeRO 分摊到多张卡。
      - unless: *no-workload
        text:
          en: If it fails only after a while, tensors are being kept with their graphs, or another process shares the GPU.
          zh-Hans: 如果是跑一段时间后才不够，可能是张量连同计算图一直没释放，或有其他进程占用显卡。
        fix:
          en: Log `loss.item()`, evaluate under `torch.no_grad()`, and look at `nvidia-smi`.
          zh-Hans: 记录损失时用 `loss.item()`，验证时加上 `torch.no_grad()`，并用 `nvidia-smi` 查看占用。
    ask: [gpu, command]
    labels: [out-of-memory]
    examples:
      match: ["微调到第二个 epoch 就爆显存了", "It runs out of GPU memory in the second epoch."]
      no_match: ["24G 的卡会不会爆显存？"]
      source: "written: prose"

  - id: words.memory
    match:
      - '爆内存|内存(直接|就|都|还是|也|会|又)*(不足|不够|溢出|爆|炸|耗尽)|记忆体不足'
      - '\bout[ -]of[ -]memory\b|(?-i:\bOOM(s|ed)?\b)|\boom\b (了|error|when|during)|\b(gets?|got|was|is|being) (oom[ -]?)?killed\b|被 ?kill|被(系统)?杀(死|掉)'
      - '\bOOMKilled\b|\b(not enough|insufficient) ram\b|\bkilled by (the )?(os|kernel|operating system|oom)\b'
    role: words
    confidence: low
    explains: [words.crash]
    title:
      en: The program ran out of memory
      zh-Hans: 内存不足
    causes:
      - unless: {seen: ['batch|grad\w* (accum|checkp)|\b[48].?bit|quantiz']}
        text:
          en: If it is GPU memory, the batch size, input length or model is too large for the card.
          zh-Hans: 如果指的是显存，说明 batch size、输入长度或模型对这张显卡来说太大。
        fix:
          en: Lower the batch size or resolution, or use half precision, quantisation or gradient checkpointing.
          zh-Hans: 调小 batch size 或分辨率，或者使用半精度、量化、梯度检查点。
        ask: [gpu]
      - text:
          en: The input is loaded whole, or once per worker, and does not fit in RAM or in the container's limit.
          zh-Hans: 数据被整个读入内存，或每个 worker 各读一份，超出了内存或容器的上限。
        fix:
          en: Try a smaller input or fewer workers, or raise the limit.
          zh-Hans: 减小输入规模或 worker 数量，或者调高内存上限。
      - text:
          en: If use climbs steadily, something is leaking or caching without bound.
          zh-Hans: 如果占用一直在涨，说明有内存泄漏或缓存没有上限。
        fix:
          en: Watch the process's memory, and note which action makes it grow.
          zh-Hans: 观察进程的内存占用，记下是哪个操作让它增长。
    ask: [memory]
    labels: [out-of-memory]
    examples:
      match: ["导入大文件的时候内存直接爆了", "I get an OOM when I load the large index."]
      no_match: ["We should handle out of memory more gracefully."]
      source: "written: prose"

  - id: words.nan-loss
    match:
      - 'loss\w*\W*(is|are|was|becomes?|became|turns?( to| into)?|goes( to)?|went( to)?|gets?|being|always|suddenly| )*\bnan\b'
      - '\bnan (\w+ )?loss|\bloss(es)?\b[^.]*\b(becom\w+|became|to|is|are) nan\b'
      - '(loss|损失)[^,。]*(为|是|变|成|出现|等于|都|全)了? ?nan|nan ?的? ?(loss|损失)'
      - 'training diverged|loss is (not finite|inf)|non-finite loss'
    role: symptom
    confidence: medium
    explains: [words.crash]
    title:
      en: The training loss became NaN
      zh-Hans: 训练的 loss 变成了 NaN
    causes:
      - text:
          en: The learning rate is often too high for this batch size, so training diverges.
          zh-Hans: 常见原因是学习率相对当前 batch size 过大，训练发散。
        fix:
          en: Divide it by ten, add warm-up, and clip the gradients.
          zh-Hans: 把学习率降到十分之一，加上 warmup 和梯度裁剪。
      - text:
          en: Values overflow in float16 mixed precision.
          zh-Hans: float16 混合精度下发生了数值溢出。
        fix:
          en: Try bfloat16 or float32; with AMP, let only `scaler.step(optimizer)` update the weights.
          zh-Hans: 改用 bfloat16 或 float32；使用 AMP 时，只通过 `scaler.step(optimizer)` 更新权重。
      - text:
          en: A sample is bad, with NaN inputs, empty or out-of-range labels, or leads to a log of or division by zero.
          zh-Hans: 个别样本有问题：输入含 NaN、标签为空或越界，或者导致了 log(0)、除零。
        fix:
          en: Save the first batch whose loss is not finite, and look at it.
          zh-Hans: 把第一个 loss 异常的 batch 保存下来检查。
    labels: [ml]
    examples:
      match:
        - "3425/3425 [==============================] - 860s 251ms/step - loss: nan - rpn_bbox_loss: 0.4055"
        - "训练几百步之后 loss 就变成 nan 了"
      no_match: ["424/3425 - loss: 0.4931 - nan_count: 0"]
      source: "report: https://github.com/yizt/keras-faster-rcnn/issues/13"

  - id: words.silent-exit
    match:
      - '(直接|自动|自己|就|突然|莫名(其妙)?|无故|异常|意外)(就)?(退出|中断|终止|结束进程|关闭了)|自己(就)?[关断停]了|(程序|窗口|软件|服务|进程)(就|会)*自动关闭'
      - '\b(exits?|quits?|closes?|dies|stops|terminates?|exited|died|closed)\b[^.]*\b(without (any |an )?(error|message|output|warning|traceback)|with no (error|message|output|traceback))'
      - '\b(silently|unexpectedly) (exits?|quits?|dies|exited|died|terminates)|\b(exits?|quits?|closes|dies|exited|terminate[sd]|stops|stopped) (silently|unexpectedly)'
      - '\b(closes|quits|exits|shuts down) (by itself|on its own|automatically)|\b(closes|kills) itself\b'
      - '\bkernel (has |keeps )?(died|dies|dying|crashed|appears to have died)|\bkills the (jupyter )?kernel\b|内核(似乎)?挂掉'
      - '\b(just|simply|suddenly) (stops|exits|quits|closes|dies)\b($|[.,!]| (on|after|at|when|with))|\b(exits|quits|closes|dies) (immediately|right away|instantly)|\bimmediately (exits|quits|closes|dies)'
      - '(加载|训练|运行|推理|进度|跑).*(中断|断掉|停止)了'
      - '\b(it|app|program|process) (just )?(shuts down|closes itself|exits|quits|dies) after (a few|about )?\d* ?(seconds|minutes)'
      - '(服务|进程|程序|容器|跑着|一会儿?)(就|突然|经常|老是|会|自己)*(挂了|挂掉)'
      - '(容器|服务|进程|pod)[^,。]*(不停|不断|一直|反复|无限)地?(退出|重启)|\b(container|pod|service) keeps restarting'
    ignore:
      - '退出(登录|账号|全屏|群|房间)|希望|自动(退出|关闭).*(功能|选项|设置)'
      - '\b(menu|dialog|modal|popup|dropdown|tooltip|panel|drawer|picker|tab|keyboard|socket|connection|stream|tag)s? (closes|shuts)'
    role: words
    confidence: low
    explains: [words.crash]
    title:
      en: The program exited without an error message
      zh-Hans: 程序没有报错就退出了
    causes:
      - when: {seen: ['\b(docker|container|pod)\b.*(exits|quits|stops) (immediately|right away)|容器.*(立即|马上|直接|就)退出', 'docker run']}
        unless: {seen: ['docker run.* -d?it\b|Error|Exception']}
        text:
          en: A container ends when its main process does, as a program that reads its console does when it has no terminal.
          zh-Hans: 容器会随主进程一起结束；需要读取控制台输入的程序在没有终端时就会退出。
        fix:
          en: Try `docker run -it`, and read `docker logs`.
          zh-Hans: 试试 `docker run -it`，并查看 `docker logs`。
      - when: {seen: ['(loading|加载)\W*(the )?(model|checkpoint|weights|模型|权重)|(模型|权重)加载|(memory|ram)( usage)? (is |gets |goes )?(full|up to|to 100|maxe)|内存.{0,4}(占满|满了|100)']}
        text:
          en: The system may have ended it for lack of memory, which leaves no message.
          zh-Hans: 可能是内存不足被系统结束，这种情况不会留下报错。
        fix:
          en: Watch memory use while it runs, and try a smaller input.
          zh-Hans: 运行时观察内存占用，并换一个更小的输入试试。
      - text:
          en: A native library may have crashed, often because its version does not match the others.
          zh-Hans: 也可能是某个原生库崩溃了，多半是版本与其他依赖不匹配。
        fix:
          en: Run it from a terminal and note the exit code; try a fresh install of the versions that the project names.
          zh-Hans: 在终端里运行并记下退出码；再按项目指定的版本重新安装试试。
    ask: [log]
    examples:
      match: ["加载完模型程序就直接退出了，没有任何提示", "The script exits without any error after loading the model."]
      no_match: ["希望下载完成后可以自动退出"]
      source: "written: prose"

  - id: words.crash
    match:
      - '闪[退崩]|[崩奔]溃|崩了|崩掉|停止运行|已停止工作|当掉'
      - '\bcrash(es|ed|ing)?\b|\bforce[ -]clos(es?|ed|ing)\b|\bkeeps stopping\b|has stopped working|\bunfortunately,? .* has stopped'
      - '\bkeeps (dying|getting killed)\b'
    ignore: ['(心态|人都?|我都?|快要?|要)崩溃了|(模式|模型|训练)崩溃']
    role: words
    confidence: low
    title:
      en: The program crashed
      zh-Hans: 程序崩溃
    causes:
      - when: {seen: ['pyinstaller|nuitka|signed apk|after packaging|打包(成|后|之后|以后|出)']}
        text:
          en: 'The packaged or release build lacks something that the debug run has: classes removed by obfuscation, a data file or a library.'
          zh-Hans: 打包后的程序缺少调试时才有的东西：被混淆掉的类、数据文件或依赖库。
        fix:
          en: Run it from a terminal or read logcat to see what is missing, and add keep rules or bundle it.
          zh-Hans: 从命令行运行或查看 logcat，看缺的是什么，再添加混淆保留规则或把它打包进去。
      - when: {seen: ['混淆|proguard|\bR8\b|minifyEnabled|obfuscat|release ?包']}
        text:
          en: Obfuscation (ProGuard or R8) removed or renamed classes that are used through reflection or JNI.
          zh-Hans: 混淆（ProGuard 或 R8）删除或重命名了通过反射、JNI 使用的类。
        fix:
          en: Add the library's keep rules, or confirm it by setting `minifyEnabled false`.
          zh-Hans: 加上该库的 keep 规则，或先设置 `minifyEnabled false` 确认。
      - text:
          en: A mod may not be made for this version of the game or its loader, or may clash with another mod.
          zh-Hans: 某个模组可能不适用于当前的游戏或加载器版本，或者与其他模组冲突。
        fix:
          en: Back up your saves, then disable half of the mods at a time until the crash stops.
          zh-Hans: 先备份存档，再每次禁用一半模组，直到不再崩溃。
      - when: {seen: ['regional (format|setting)|system (language|locale)|\bturkish\b|系统语言|区域(格式|设置)']}
        text:
          en: The code may assume English rules for numbers, dates or letter case, and your language or region has others.
          zh-Hans: 代码可能默认了英语的数字、日期或大小写规则，而你的系统语言或区域格式与之不同。
        fix:
          en: See whether it still crashes with an English locale.
          zh-Hans: 把语言和区域格式临时改成英语，看看是否还会崩溃。
      - when: {seen: ['黑框|黑窗口|一闪而过|(console|cmd|black) window.*(flash|closes|disappears)']}
        text:
          en: If a console window flashes and closes, it may be a command-line program, or its error vanishes with the window.
          zh-Hans: 如果是命令行窗口一闪而过，它可能本来就是命令行程序，也可能是报错随窗口一起消失了。
        fix:
          en: Open a terminal in its folder, and start it from there.
          zh-Hans: 在程序所在目录打开终端，从终端里启动它。
      - text:
          en: A runtime that it needs, such as .NET or the Visual C++ Redistributable, may be missing.
          zh-Hans: 可能缺少它需要的运行库，如 .NET 或 Visual C++ 运行库。
        fix:
          en: Install the README's prerequisites; Event Viewer's Application log names the module that failed.
          zh-Hans: 安装 README 要求的运行库；事件查看器的“应用程序”日志里能看到出错的模块。
      - text:
          en: Settings or cached data from the previous version may not suit the new one, or the new one has a regression.
          zh-Hans: 旧版本留下的配置或缓存可能与新版本不兼容，也可能是新版本引入的问题。
        fix:
          en: Back up the settings and start with fresh ones, and note the last version that worked.
          zh-Hans: 备份配置后用全新的配置启动，并记下最后一个正常的版本。
    ask: [log]
    examples:
      match: ["一点导出按钮就闪退", "The app crashes when I rotate the screen."]
      no_match: ["Add a crash reporter", "现在不会闪退了"]
      source: "written: prose"

  - id: words.no-start
    match:
      - '\b(?:app|application|program|game|launcher|exe) (?:won''t|will not|doesn''t|does not|fails to|failed to|can''t|cannot) (?:start|launch|open)(?:$|[.,!]| (?:on|after|at all|any ?more|up|since))'
      - '(?:软件|程序|程式|应用|app|exe|客户端|win\w*) ?(?:完全|一直|都|就)?(?:[无没]法启动|启动不了|打不开|无法打开)(?:$|[,。了!])'
    explains: [words.crash]
    role: words
    confidence: low
    title:
      en: The program does not start
      zh-Hans: 程序无法启动
    causes:
      - text:
          en: Antivirus software may have blocked it or removed one of its files.
          zh-Hans: 可能是杀毒软件拦截了它，或删除了它的某个文件。
        fix:
          en: Look in its protection history, and unpack or install the program again.
          zh-Hans: 查看杀毒软件的拦截记录，然后重新解压或安装。
      - text:
          en: A runtime or library that it needs may be missing.
          zh-Hans: 可能缺少它需要的运行库。
        fix:
          en: Start it from a terminal, which shows the error, and install the README's prerequisites.
          zh-Hans: 从命令行启动，看看有什么报错，并安装 README 要求的依赖。
      - text:
          en: Its settings or cache may be damaged, or left from another version.
          zh-Hans: 配置或缓存可能已损坏，或是其他版本留下的。
        fix:
          en: Rename its settings folder, and start it again.
          zh-Hans: 把它的配置目录改个名，再启动试试。
    ask: [log]
    examples:
      match:
        - 'The app won''t start on my laptop.'
        - '更新之后软件打不开了'
      no_match:
        - 'The timer doesn''t start.'
      source: 'written: prose'

  - id: words.null
    match: ['空指针(异常)?', '\bnull ?pointer (exception|error)\b|\buncaught null ?pointer\b|(?-i:\bNPE\b)']
    ignore: ['风险|潜在|判空']
    explains: [words.crash]
    role: words
    confidence: low
    title:
      en: The program used a null value
      zh-Hans: 程序遇到了空指针
    causes:
      - text:
          en: An object may be used before it is initialized, or after it is released.
          zh-Hans: 某个对象可能在初始化之前或释放之后被使用。
        fix:
          en: Check that the library's set-up call runs, and finishes, before the first use.
          zh-Hans: 确认库的初始化方法已经调用，并且在第一次使用之前完成。
      - text:
          en: A setting, file or input field may be missing or empty, and the code does not check for that.
          zh-Hans: 某项配置、文件或输入字段可能缺失或为空，而代码没有判空。
        fix:
          en: The first frame of the stack trace shows which value is null.
          zh-Hans: 看堆栈的第一行，就能知道是哪个值为空。
    ask: [log]
    examples:
      match: ["调用 start 的时候报空指针异常", "Opening an empty project throws an NPE."]
      no_match: ["这里可能会出现空指针", "The API takes a null pointer to mean the default, which the docs leave out."]
      source: "written: prose"

  - id: words.stack-overflow
    match: ['\b(an?|with|in) stack ?overflow\b|^\W*stack overflow (error|exception|when|with|on|in)\b', '堆?栈溢出|爆栈']
    ignore: ['stack ?overflow(\.com| (post|question|answer|thread|link|user))|(posted|asked|answered|found|read) (\w+ )?in stack ?overflow']
    explains: [words.crash]
    role: words
    confidence: low
    title:
      en: The stack overflowed
      zh-Hans: 栈溢出
    causes:
      - text:
          en: The data may refer back to itself, so that the code recurses without end.
          zh-Hans: 数据里可能有循环引用，导致代码无限递归。
        fix:
          en: The frames that repeat in the stack trace show the cycle.
          zh-Hans: 堆栈中反复出现的那几行就是循环所在。
      - text:
          en: The input may be nested too deeply, or a local array too large, for the stack.
          zh-Hans: 也可能是输入嵌套太深或局部数组太大，超出了栈的容量。
        fix:
          en: Try a smaller input, or a larger stack.
          zh-Hans: 换一个更小的输入，或调大栈空间。
    ask: [log]
    examples:
      match: ["Two nodes that point at each other cause a stack overflow.", "序列化这个对象就栈溢出了"]
      no_match: ["I found this in a Stack Overflow answer."]
      source: "written: prose"

  - id: words.system-crash
    match: ['\bBSODs?\b|\bblue ?screen(s|ed|ing)?\b|\bkernel panics?\b', '蓝屏']
    ignore: ['green ?screen|chroma|绿幕|抠[图像]']
    when: {seen: ['BSOD|of death|kernel panic|driver|windows|\bwin ?\d|reboot|restart|\b(pc|computer|laptop)\b|驱动|电脑|系统|重启']}
    unless: {seen: ['\besp ?(32|8266)|arduino|micropython|\bstm32']}
    explains: [words.crash]
    role: words
    confidence: low
    title:
      en: The operating system crashed
      zh-Hans: 操作系统崩溃
    causes:
      - text:
          en: A driver probably failed, as ordinary programs cannot bring the system down. Graphics, network, antivirus and anti-cheat drivers are the usual ones.
          zh-Hans: 普通程序不会让系统崩溃，多半是某个驱动出了问题，常见的有显卡、网卡、杀毒软件和反作弊驱动。
        fix:
          en: Note the stop code and the driver that the crash screen or dump names, and update that driver.
          zh-Hans: 记下崩溃画面或转储文件中的终止代码和驱动名，并更新这个驱动。
      - text:
          en: If it happens only under load, the hardware may be unstable, through overclocking, heat, the power supply or faulty RAM.
          zh-Hans: 如果只在高负载时出现，可能是硬件不稳定，例如超频、过热、供电不足或内存故障。
        fix:
          en: Return the clocks to their defaults, and run a memory test.
          zh-Hans: 恢复默认频率，并做一次内存检测。
    examples:
      match: ["I get a BSOD when I plug the adapter in.", "一开启虚拟网卡电脑就蓝屏"]
      no_match: ["The player shows a blue screen for the first frame."]
      source: "written: prose"

  - id: words.compiler-crash
    match:
      - '(?-i:\bICE(?:s|d|ing)?\b)|\binternal compiler error\b'
    when: {seen: ['compil|rustc|gcc|clang|\b(fn|trait|impl|struct|enum|macro|lifetime)s?\b|\.rs\b']}
    unless: {seen: ['webrtc|\bstun\b|ICE (candidate|server|connection)']}
    role: words
    confidence: low
    title:
      en: The compiler itself crashed
      zh-Hans: 编译器自身崩溃了
    causes:
      - text:
          en: It is a bug in this compiler version.
          zh-Hans: 这是该版本编译器的 bug。
        fix:
          en: Try another version, and reduce the code to a small example.
          zh-Hans: 换一个版本试试，并把代码缩减成最小示例。
    examples:
      match:
        - I get an ICE when a trait has a default method.
      no_match:
        - The ICE candidate is never sent, though it compiles.
      source: 'written: prose'
