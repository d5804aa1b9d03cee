rules:
  - id: native.firmware.esp
    match:
      - 'Guru Meditation Error:? (Core|of type)|Brownout detector was triggered|Task watchdog got triggered|abort\(\) was called at PC 0x'
      - 'A stack overflow in task \S+ has been detected|^Soft WDT reset|^(Fatal )?Exception \((0|3|9|28|29)\):'
    explains: [native.abort, native.illegal-instruction]
    catch_all: true
    confidence: medium
    title:
      en: The ESP board crashed or reset itself
      zh-Hans: ESP 开发板崩溃或自动重启
    causes:
      - text:
          en: The supply voltage dropped, usually as Wi-Fi or a camera started.
          zh-Hans: 供电电压跌落，通常发生在 Wi-Fi 或摄像头启动时。
        fix:
          en: Use a stronger power supply and a shorter cable.
          zh-Hans: 换用电流更大的电源和更短的线。
        when: {seen: ['Brownout detector was']}
      - text:
          en: A task, callback or interrupt handler blocked for too long, so the watchdog fired.
          zh-Hans: 某个任务、回调或中断处理函数阻塞太久，触发了看门狗。
        fix:
          en: Keep callbacks short, and call `delay()` or `vTaskDelay()` in long loops.
          zh-Hans: 回调里少做事，并在长循环里调用 `delay()` 或 `vTaskDelay()`。
        when: {seen: ['watchdog got|wdt timeout|Soft WDT']}
      - text:
          en: A task's stack is too small.
          zh-Hans: 任务的栈太小。
        fix:
          en: Enlarge it, or move large buffers off the stack.
          zh-Hans: 调大任务栈，或者不要把大缓冲区放在栈上。
        when: {seen: ['stack overflow in task|Stack canary|Stack protection fault']}
      - when: {seen: ['LoadProhibited|StoreProhibited|Exception \(2[89]\)']}
        text:
          en: The code used a null or invalid pointer, often after memory ran out or a device failed to start.
          zh-Hans: 代码访问了空指针或无效地址，常见于内存分配失败或外设没有初始化成功。
        fix:
          en: Decode the backtrace with the ESP exception decoder, and log the free heap.
          zh-Hans: 用 ESP Exception Decoder 解析 backtrace，并打印剩余堆内存。
        unless: {seen: ['Brownout detector was|watchdog got|wdt timeout|Soft WDT']}
      - text:
          en: The board, pin or PSRAM settings, or the version of the ESP core, are not the ones that the project expects.
          zh-Hans: 开发板型号、引脚、PSRAM 设置或 ESP 核心库的版本与项目要求的不一致。
        fix:
          en: Build with the settings and versions in the README.
          zh-Hans: 按 README 指定的设置和版本编译。
        unless: {seen: ['Brownout detector was']}
    ask: [backtrace]
    labels: [native]
    examples:
      match:
        - "Guru Meditation Error: Core  0 panic'ed (LoadProhibited). Exception was unhandled."
      no_match:
        - 'rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)'
      source: 'report: https://github.com/jomjol/AI-on-the-edge-device/issues/592'
