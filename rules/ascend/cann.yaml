rules:
  - id: ascend.out-of-memory
    match:
      - 'NPU out of memory'
      - '\bEL0004\b.*(allocate|memory)'
      - '(NPU|ACL).*error code is:? ?207001'
    explains: [ascend.operator, ascend.error, ascend.hccl]
    title:
      en: The NPU ran out of memory
      zh-Hans: NPU 显存不足
    causes:
      - text:
          en: The batch size, sequence length or model needs more memory than the NPU has.
          zh-Hans: batch size、序列长度或模型太大，NPU 显存不够用。
        fix:
          en: Lower the batch size or length, or spread the model over more NPUs.
          zh-Hans: 调小 batch size 或序列长度，或者把模型切分到更多的卡上。
      - text:
          en: Another process holds the NPU's memory.
          zh-Hans: 显存被其他进程占用了。
        fix:
          en: Look in `npu-smi info`, and pick a free NPU with `ASCEND_RT_VISIBLE_DEVICES`.
          zh-Hans: 用 `npu-smi info` 查看占用，并用 `ASCEND_RT_VISIBLE_DEVICES` 换一张空闲的卡。
      - text:
          en: The memory is fragmented.
          zh-Hans: 显存碎片太多。
        fix:
          en: Set `PYTORCH_NPU_ALLOC_CONF=expandable_segments:True`.
          zh-Hans: 设置 `PYTORCH_NPU_ALLOC_CONF=expandable_segments:True`。
    labels: [ascend, out-of-memory]
    examples:
      match:
        - "RuntimeError: NPU out of memory. Tried to allocate 1.16 GiB (NPU 0; 60.97 GiB total capacity; 58.20 GiB already allocated; 58.20 GiB current active; 412.00 MiB free; 59.10 GiB reserved in total by PyTorch)."
      no_match:
        - "NPU type: Ascend310P3"
      source: "upstream: Ascend/pytorch torch_npu/csrc/core/npu/NPUCachingAllocator.cpp"

  - id: ascend.environment
    match:
      - 'lib(hccl|ascendcl|ascend_hal|atb|acl_op_compiler|ge_runner|opapi)\.so: cannot open shared object'
      - 'No module named ''(tbe|te|acl)'''
      - 'Please check that the cann package is installed'
    title:
      en: The CANN libraries were not found
      zh-Hans: 找不到 CANN 的运行库
    causes:
      - text:
          en: CANN's environment variables are not set in this shell, or `PYTHONPATH` was overwritten.
          zh-Hans: 当前 shell 没有加载 CANN 的环境变量，或者 `PYTHONPATH` 被覆盖了。
        fix:
          en: Run `source /usr/local/Ascend/ascend-toolkit/set_env.sh`; `libatb.so` also needs `nnal/atb/set_env.sh`.
          zh-Hans: 执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`；`libatb.so` 还需要加载 `nnal/atb/set_env.sh`。
      - text:
          en: CANN or the NPU driver is not installed, or the driver is not mounted in the container.
          zh-Hans: 没有安装 CANN 或 NPU 驱动，或者容器里没有挂载驱动。
        fix:
          en: Check that `npu-smi info` works, and mount `/usr/local/Ascend/driver`.
          zh-Hans: 确认 `npu-smi info` 能正常运行，并挂载 `/usr/local/Ascend/driver`。
    labels: [ascend, install]
    examples:
      match:
        - "ImportError: libhccl.so: cannot open shared object file: No such file or directory"
      no_match:
        - "ImportError: libnccl.so.2: cannot open shared object file: No such file or directory"
      source: "upstream: Ascend/pytorch docs/zh/installation_guide/faq.md"

  - id: ascend.operator
    match:
      - 'call aclnn\w+ failed'
      - 'aclnn\w+ (or \w+ )?not in libopapi\.so'
      - 'Cannot find bin(ary)? (of|for) op \w+'
      - 'Op \w+ does not has any binary'
      - '\bEZ(1001|3002|3003): '
    confidence: medium
    catch_all: true
    title:
      en: An operator failed on the Ascend NPU
      zh-Hans: 昇腾 NPU 上的算子执行失败
    causes:
      - text:
          en: CANN's kernels (ops) package is missing, or is for another chip or CANN version.
          zh-Hans: 没有安装 CANN 的 kernels（ops）算子包，或者它与芯片型号、CANN 版本不匹配。
        fix:
          en: Install the package for the chip that `npu-smi info` shows, in the toolkit's version.
          zh-Hans: 按 `npu-smi info` 显示的芯片型号，安装与 toolkit 同版本的算子包。
        when: {seen: ['not in libopapi|Cannot find bin|does not has any binary']}
      - text:
          en: The operator does not support this dtype or shape on this chip, such as bfloat16 on a 310P.
          zh-Hans: 该算子在这款芯片上不支持当前的 dtype 或形状，例如 310P 不支持 bfloat16。
        fix:
          en: Read the `EZ` line for the argument, and try float16 or float32.
          zh-Hans: 根据 `EZ` 开头的报错确认是哪个参数，并试试 float16 或 float32。
        when: {seen: ['\bEZ(1001|3002|3003): .*(DT_|dtype|data type)']}
      - &versions
        text:
          en: The driver, CANN, `torch` and `torch_npu` versions do not belong together.
          zh-Hans: 驱动、CANN、`torch` 和 `torch_npu` 的版本不配套。
        fix:
          en: Install one set from the compatibility table in `torch_npu`'s README.
          zh-Hans: 按 `torch_npu` README 里的版本配套表安装同一套版本。
    ask: [cann]
    labels: [ascend]
    examples:
      match:
        - "RuntimeError: call aclnnCast failed, detail:EZ9999: Inner Error!"
      no_match:
        - "CANN version: 8.0.RC3.alpha002"
      source: "report: https://github.com/hiyouga/LlamaFactory/issues/3796"

  - id: ascend.hccl
    match:
      - '\bE(I000[26]|J000[13]): '
      - 'HCCL (function )?error( in)?: '
    confidence: medium
    catch_all: true
    title:
      en: Communication between NPUs failed
      zh-Hans: NPU 之间的 HCCL 通信失败
    causes:
      - text:
          en: One rank crashed or fell behind, and the others timed out waiting.
          zh-Hans: 某个 rank 崩溃或太慢，其他 rank 等待超时。
        fix:
          en: Look for an earlier error on each rank; if one is only slow, raise `HCCL_CONNECT_TIMEOUT` and `HCCL_EXEC_TIMEOUT`.
          zh-Hans: 查看各 rank 有没有更早的报错；如果只是慢，调大 `HCCL_CONNECT_TIMEOUT` 和 `HCCL_EXEC_TIMEOUT`。
        when: {seen: ['\bEI000[26]: ']}
      - text:
          en: Processes from an earlier run still hold the NPUs or HCCL's ports.
          zh-Hans: 上次运行残留的进程还占着 NPU 或 HCCL 端口。
        fix:
          en: Find them with `npu-smi info`, stop them, and run again.
          zh-Hans: 用 `npu-smi info` 找到并结束这些进程后重试。
        when: {seen: ['\bEJ000[13]: ']}
      - text:
          en: The nodes' NPUs cannot reach each other.
          zh-Hans: 各节点的 NPU 之间网络不通。
        fix:
          en: Check the links with `hccn_tool`, and set `HCCL_SOCKET_IFNAME`.
          zh-Hans: 用 `hccn_tool` 检查链路，并设置 `HCCL_SOCKET_IFNAME`。
    ask: [cann]
    labels: [ascend]
    examples:
      match:
        - "EI0002: [PID: 7277] 2024-11-28-11:59:30.645.648 The wait execution of the Notify register times out. Reason: The Notify register has not received the Notify record from remote rank [unknown]."
      no_match:
        - export HCCL_EXEC_TIMEOUT=3600
      source: "upstream: Ascend/pytorch docs/zh/user_guide/troubleshooting/troubleshooting_cases/HCCL_timeout.md"

  - id: ascend.error
    match:
      - '(NPU|OPS) (function )?error.*error code is:? ?\d+'
      - 'ACL (stream synchronize failed|error).*error code'
      - 'The Inner error is reported as above'
      - '\bE[A-Z0-9]9999: .*Inner Error'
    role: broad
    confidence: medium
    title:
      en: A CANN call failed
      zh-Hans: CANN 接口调用失败
    causes:
      - *versions
      - text:
          en: "CANN's environment is incomplete: `set_env.sh` was not run, its Python dependencies are missing, or the NPU is not free."
          zh-Hans: CANN 环境不完整：没有执行 `set_env.sh`、缺少它依赖的 Python 包，或者 NPU 不可用。
        fix:
          en: Read the first error under `~/ascend/log`, and check `npu-smi info`.
          zh-Hans: 查看 `~/ascend/log` 下的第一条错误，并检查 `npu-smi info`。
      - text:
          en: An operator got an out-of-range index, or a shape or dtype that it does not support.
          zh-Hans: 某个算子的索引越界，或者不支持当前的形状、dtype。
        fix:
          en: Run again with `ASCEND_LAUNCH_BLOCKING=1` to see which one.
          zh-Hans: 设置 `ASCEND_LAUNCH_BLOCKING=1` 后重新运行，定位出错的算子。
    ask: [cann, torch]
    labels: [ascend]
    examples:
      match:
        - "RuntimeError: Initialize:build/CMakeFiles/torch_npu.dir/compiler_depend.ts:217 NPU function error: at_npu::native::AclSetCompileopt(aclCompileOpt::ACL_PRECISION_MODE, precision_mode), error code is 500001"
      no_match:
        - "PyTorch version: 2.1.0 (NPU)"
      source: "upstream: Ascend/pytorch docs/zh/user_guide/troubleshooting/troubleshooting_cases/initialization_error.md"

  - id: ascend.exit-notice
    match:
      - 'ERR99999 UNKNOWN applica\w+ exception'
    role: harmless
    title:
      en: torch_npu's notice after any uncaught exception
      zh-Hans: torch_npu 在任何未捕获异常之后附带的提示
    examples:
      match:
        - "[ERROR] 2025-02-16-12:18:25 (PID:775, Device:0, RankID:-1) ERR99999 UNKNOWN applicaiton exception"
      no_match:
        - "RuntimeError: call aclnnCast failed, detail:EZ9999: Inner Error!"
      source: "upstream: Ascend/pytorch torch_npu/utils/_error_code.py"
