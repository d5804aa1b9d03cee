# What to ask for each topic. The first variant whose `when` holds replaces `text`; a variant
# with no text means that the question does not apply. `answered_by` patterns close a question.

log:
  text:
    en: "The full output, as text, from the command to the last line"
    zh-Hans: "完整的输出（从执行的命令到最后一行，请贴文字）"
  variants:
    - when: {os: [android], seen: &app-crash ['crash|闪退|[崩奔]溃']}
      text:
        en: "The crash log, as text: `adb logcat -b crash -d`"
        zh-Hans: "崩溃日志（请贴文字）：`adb logcat -b crash -d`"
    - when: {os: [ios], seen: *app-crash}
      text:
        en: "The crash log, from Settings > Privacy & Security > Analytics & Improvements > Analytics Data"
        zh-Hans: "崩溃日志：在“设置 > 隐私与安全性 > 分析与改进 > 分析数据”中可以找到"

ending:
  text:
    en: "The last lines of the output, which name the error"
    zh-Hans: "输出的最后几行（报错信息在那里）"

backtrace:
  text:
    en: "A backtrace: `gdb -ex run -ex bt --args <your command>`"
    zh-Hans: "崩溃时的调用栈：`gdb -ex run -ex bt --args <你的命令>`"
  answered_by:
    - 'faulting module name|错误模块名称'
  variants:
    - when: {os: [android]}
      text:
        en: "A backtrace: `adb logcat -b crash -d`"
        zh-Hans: "崩溃时的调用栈：`adb logcat -b crash -d`"
    - when: {seen: ['\.py\b|\bpython|\bimport \w|\bpip ']}
      text:
        en: "A backtrace: run again with `python -X faulthandler <your script>` (or set `PYTHONFAULTHANDLER=1`) and paste what it prints"
        zh-Hans: "崩溃时的调用栈：用 `python -X faulthandler <你的脚本>` 重新运行（或设置环境变量 `PYTHONFAULTHANDLER=1`），把输出贴上来"
    - when: {os: [windows]}
      text:
        en: "The faulting module, from Event Viewer > Windows Logs > Application"
        zh-Hans: "出错的模块：在“事件查看器 > Windows 日志 > 应用程序”中可以找到"
    - when: {os: [macos, ios]}
      text:
        en: "The crash report, from Console > Crash Reports"
        zh-Hans: "崩溃报告：在“控制台 > 崩溃报告”中可以找到"

command:
  text:
    en: "The exact command that you ran"
    zh-Hans: "你执行的完整命令"
  answered_by:
    - '\bpython[\d.]* +(-\w|\S+\.py)|\b(torchrun|deepspeed|accelerate launch|vllm serve|docker run|pip3? install|conda (install|create)|(npm|yarn|pnpm|cargo|dotnet|go) (run|install|start|build|test|i)|java -|mvn |gradlew|cmake [.-]|bash \S+\.sh)'
    - '^\$ \w|\w@\S+[$#] \w|[a-z]:\\.*> ?\w|(^|[ ''])\./\w| --[a-z][\w-]+[ =]'

cpu:
  text:
    en: "Your CPU model: `lscpu`"
    zh-Hans: "CPU 型号：`lscpu`"
  answered_by:
    - '\b(xeon|ryzen|epyc|celeron|pentium|athlon|core\S* i\d|i[3579]-\d{3}|apple m\d|cortex-a|raspberry pi|jetson)|model name ?:|鲲鹏|飞腾|海光|龙芯'
  variants:
    - when: {os: [windows]}
      text:
        en: "Your CPU model, from Task Manager > Performance"
        zh-Hans: "CPU 型号：在“任务管理器 > 性能”中可以看到"
    - when: {os: [macos]}
      text:
        en: "Your CPU model: `sysctl -n machdep.cpu.brand_string`"
        zh-Hans: "CPU 型号：`sysctl -n machdep.cpu.brand_string`"

memory:
  text:
    en: "How much RAM the machine has: `free -h`"
    zh-Hans: "机器的内存大小：`free -h`"
  answered_by:
    - '\d ?gi?b? (of )?(system |cpu )?(ram|memory|内存|运存)|(\bram|\bmem(ory)?|内存)\W*(is |有|是|为|只有)?\d+(\.\d+)? ?[gm]'
  variants:
    - when: {os: [windows, macos, android, ios]}
      text:
        en: "How much RAM the machine has"
        zh-Hans: "机器的内存大小"

packages:
  text:
    en: "Your installed packages: `python -m pip list`"
    zh-Hans: "已安装的包：`python -m pip list`"
  answered_by:
    - '^package version|\bpip3? (list|freeze)|\bconda list|^\[(pip3?|conda)\] |^[\w-]+==\d'

project:
  text:
    en: "Your version of this project"
    zh-Hans: "你使用的本项目版本"

os:
  text:
    en: "Your operating system and its version"
    zh-Hans: "操作系统及版本"

distro:
  text:
    en: "Your Linux distribution: `cat /etc/os-release`"
    zh-Hans: "Linux 发行版：`cat /etc/os-release`"
  answered_by:
    - '\b(arch linux|manjaro|alpine|nixos|gentoo|suse|mint|kali)\b'
  variants:
    - when: {os: [windows, macos, android, ios]}

arch:
  text:
    en: "Your processor architecture: `uname -m`"
    zh-Hans: "处理器架构：`uname -m`"
  variants:
    - when: {os: [windows, android, ios]}
      text:
        en: "Your processor architecture (x64 or ARM64)"
        zh-Hans: "处理器架构（x64 还是 ARM64）"

container:
  text:
    en: "Whether this runs in a container, and how it is started"
    zh-Hans: "是否在容器里运行，以及容器的启动命令"

gpu:
  text:
    en: "Your GPU model: `nvidia-smi -L`"
    zh-Hans: "显卡型号：`nvidia-smi -L`"
  answered_by:
    - '\bgfx\d{3}|\bradeon\W+(\w+ ){0,3}[a-z]?\d{3}|\b\d{4} ?(xtx?|gre)\b|\bvega ?\d|\bmi ?\d{2,3}[xa]?\b|strix (halo|point)'
  variants:
    - when: {os: [macos]}
    - when: {seen: ['\b(rocm|hip|amdgpu|radeon)']}
      text:
        en: "Your GPU model: `rocminfo | grep -E 'Marketing|gfx'`"
        zh-Hans: "显卡型号：`rocminfo | grep -E 'Marketing|gfx'`"
    - when: {seen: ['\b(ascend|npu|cann)\b']}
      text:
        en: "Your NPU model: `npu-smi info`"
        zh-Hans: "NPU 型号：`npu-smi info`"

driver:
  text:
    en: "Your NVIDIA driver version: `nvidia-smi`"
    zh-Hans: "NVIDIA 驱动版本：`nvidia-smi`"
  variants:
    - when: {os: [macos]}

cuda:
  text:
    en: "Your CUDA toolkit version: `nvcc --version`"
    zh-Hans: "CUDA Toolkit 版本：`nvcc --version`"
  variants:
    - when: {os: [macos]}

cudnn:
  text:
    en: "Your cuDNN version: `python -c \"import torch; print(torch.backends.cudnn.version())\"`"
    zh-Hans: "cuDNN 版本：`python -c \"import torch; print(torch.backends.cudnn.version())\"`"
  variants:
    - when: {seen: ['tensorflow|keras|paddle|\bjax\b|onnxruntime|tensorrt']}
      text:
        en: "Your cuDNN version, and how you installed it"
        zh-Hans: "cuDNN 的版本和安装方式"

nccl:
  text:
    en: "Your NCCL version: `python -c \"import torch; print(torch.cuda.nccl.version())\"`"
    zh-Hans: "NCCL 版本：`python -c \"import torch; print(torch.cuda.nccl.version())\"`"

rocm:
  text:
    en: "Your ROCm version: `cat /opt/rocm/.info/version`"
    zh-Hans: "ROCm 版本：`cat /opt/rocm/.info/version`"

cann:
  text:
    en: "Your CANN version: `cat $ASCEND_TOOLKIT_HOME/*/ascend_toolkit_install.info`"
    zh-Hans: "CANN 版本：`cat $ASCEND_TOOLKIT_HOME/*/ascend_toolkit_install.info`"

tensorrt:
  text:
    en: "Your TensorRT version: `python -m pip show tensorrt`"
    zh-Hans: "TensorRT 版本：`python -m pip show tensorrt`"

torch:
  text:
    en: "Your PyTorch version: `python -c \"import torch; print(torch.__version__, torch.version.cuda)\"`"
    zh-Hans: "PyTorch 版本：`python -c \"import torch; print(torch.__version__, torch.version.cuda)\"`"

torchvision:
  text:
    en: "Your torchvision version: `python -m pip show torchvision`"
    zh-Hans: "torchvision 版本：`python -m pip show torchvision`"

tensorflow:
  text:
    en: "Your TensorFlow version: `python -m pip show tensorflow`"
    zh-Hans: "TensorFlow 版本：`python -m pip show tensorflow`"

keras:
  text:
    en: "Your Keras version: `python -m pip show keras`"
    zh-Hans: "Keras 版本：`python -m pip show keras`"

jax:
  text:
    en: "Your JAX version: `python -m pip show jax jaxlib`"
    zh-Hans: "JAX 版本：`python -m pip show jax jaxlib`"

paddle:
  text:
    en: "Your PaddlePaddle version: `python -m pip show paddlepaddle paddlepaddle-gpu`"
    zh-Hans: "PaddlePaddle 版本：`python -m pip show paddlepaddle paddlepaddle-gpu`"

onnxruntime:
  text:
    en: "Your ONNX Runtime version: `python -m pip show onnxruntime onnxruntime-gpu`"
    zh-Hans: "ONNX Runtime 版本：`python -m pip show onnxruntime onnxruntime-gpu`"

transformers:
  text:
    en: "Your transformers version: `python -m pip show transformers`"
    zh-Hans: "transformers 版本：`python -m pip show transformers`"

vllm:
  text:
    en: "Your vLLM version: `python -m pip show vllm`"
    zh-Hans: "vLLM 版本：`python -m pip show vllm`"

numpy:
  text:
    en: "Your NumPy version: `python -m pip show numpy`"
    zh-Hans: "NumPy 版本：`python -m pip show numpy`"

opencv:
  text:
    en: "Your OpenCV version: `python -c \"import cv2; print(cv2.__version__)\"`"
    zh-Hans: "OpenCV 版本：`python -c \"import cv2; print(cv2.__version__)\"`"

python:
  text:
    en: "Your Python version: `python --version`"
    zh-Hans: "Python 版本：`python --version`"

gcc:
  text:
    en: "Your GCC version: `gcc --version`"
    zh-Hans: "GCC 版本：`gcc --version`"
  variants:
    - when: {os: [windows, macos]}

glibc:
  text:
    en: "Your glibc version: `ldd --version`"
    zh-Hans: "glibc 版本：`ldd --version`"
  variants:
    - when: {os: [windows, macos]}

cmake:
  text:
    en: "Your CMake version: `cmake --version`"
    zh-Hans: "CMake 版本：`cmake --version`"

java:
  text:
    en: "Your Java version: `java -version`"
    zh-Hans: "Java 版本：`java -version`"
  variants:
    - when: {os: [android]}

gradle:
  text:
    en: "Your Gradle version: `./gradlew --version`"
    zh-Hans: "Gradle 版本：`./gradlew --version`"

node:
  text:
    en: "Your Node.js version: `node --version`"
    zh-Hans: "Node.js 版本：`node --version`"

electron:
  text:
    en: "Your Electron version: `npx electron --version`"
    zh-Hans: "Electron 版本：`npx electron --version`"

go:
  text:
    en: "Your Go version: `go version`"
    zh-Hans: "Go 版本：`go version`"

rust:
  text:
    en: "Your Rust version: `rustc --version`"
    zh-Hans: "Rust 版本：`rustc --version`"

dotnet:
  text:
    en: "Your .NET version: `dotnet --info`"
    zh-Hans: ".NET 版本：`dotnet --info`"
