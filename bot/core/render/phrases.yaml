# The reply's own words. zh-Hant is derived from zh-Hans.
cause: {en: "**Cause:**", zh-Hans: "**原因**："}
likely-cause: {en: "**Likely cause:**", zh-Hans: "**可能的原因**："}
likely-causes: {en: "**Likely causes**", zh-Hans: "**可能的原因**"}
unread:
  en: It looks as if the error is in an image or a file that I could not read.
  zh-Hans: 报错似乎在图片或附件里，但我没能读取其中的内容。
questions: {en: "**To narrow it down, please add**", zh-Hans: "**为了进一步定位，请补充**"}
questions-alone: {en: "**To help the maintainers, please add**", zh-Hans: "**为方便维护者排查，请补充**"}
empty-field: {en: "The form's {label} is empty. ", zh-Hans: "表单里的 {label} 还没有填。"}
from-file: {en: "From {file}, line {line}.", zh-Hans: "出自 {file} 第 {line} 行。"}
from-image:
  en: "Read from an image ({file}), so a character may be wrong."
  zh-Hans: "这一行识别自图片（{file}），个别字符可能有误。"
last-output: {en: "The last thing logged before it:", zh-Hans: "崩溃前的最后一条输出："}
known-issue: {en: "This is a known issue: {issues}.", zh-Hans: "这是已知问题：{issues}。"}
fixed-in: {en: "This was fixed in {version}.", zh-Hans: "该问题已在 {version} 中修复。"}
fixed-in-yours:
  en: "This was fixed in {version}; you have {has}."
  zh-Hans: "该问题已在 {version} 中修复，你使用的是 {has}。"
not-read: {en: "I could not read {file}: {why}.", zh-Hans: "未能读取 {file}：{why}。"}
details: {en: Details, zh-Hans: 详情}
details-and-more: {en: "Details, and {count} more in this report", zh-Hans: "详情（另有 {count} 个问题）"}
related: {en: "From the same failure:", zh-Hans: "同一故障的相关输出："}
environment: {en: "Environment read: ", zh-Hans: "识别到的环境："}
rules: {en: "Rules: ", zh-Hans: "规则："}
links: {en: "More: ", zh-Hans: "参考："}
footer:
  en: I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.
  zh-Hans: 我是机器人 crashbot，判断可能有误。编辑 issue 后，这条回复会随之更新。

# Mismatches that the compatibility tables prove.
toolkit-too-old:
  en: "Your {gpu|GPU} is {sm}; CUDA {cuda}'s nvcc stops at {limit}. It needs CUDA {needs} or later."
  zh-Hans: "你的 {gpu|GPU} 是 {sm}，而 CUDA {cuda} 的 nvcc 最高只支持 {limit}，需要 CUDA {needs} 或更高版本。"
toolkit-skips:
  en: "Your {gpu|GPU} is {sm}, which CUDA {cuda}'s nvcc does not know. It needs CUDA {needs} or later."
  zh-Hans: "你的 {gpu|GPU} 是 {sm}，而 CUDA {cuda} 的 nvcc 还不认识这个架构，需要 CUDA {needs} 或更高版本。"
toolkit-too-new:
  en: "Your {gpu|GPU} is {sm}, which CUDA {cuda}'s nvcc no longer builds for. The last that does is CUDA {last}."
  zh-Hans: "你的 {gpu|GPU} 是 {sm}，而 CUDA {cuda} 的 nvcc 已不再支持这个架构，最后支持它的是 CUDA {last}。"
build-too-old:
  en: "Your {gpu|GPU} is {sm}; this PyTorch was built with CUDA {cuda}, which stops at {limit}. It needs a build for CUDA {needs} or later."
  zh-Hans: "你的 {gpu|GPU} 是 {sm}，而当前 PyTorch 基于 CUDA {cuda} 构建，最高只支持 {limit}，需要 CUDA {needs} 或更高版本的构建。"
torch-too-old:
  en: "Your {gpu|GPU} is {sm}; PyTorch {torch}'s newest build is for CUDA {cuda}, which stops at {limit}. It needs a build for CUDA {needs} or later."
  zh-Hans: "你的 {gpu|GPU} 是 {sm}，而 PyTorch {torch} 最新只有 CUDA {cuda} 的构建，最高支持 {limit}，需要 CUDA {needs} 或更高版本的构建。"
driver-too-old:
  en: "CUDA {cuda} needs driver {needs} or later; you have {driver}."
  zh-Hans: "CUDA {cuda} 需要 {needs} 或更高版本的驱动，你的驱动是 {driver}。"
toolkit-differs:
  en: "Your CUDA toolkit is {cuda}, but PyTorch was built with CUDA {build}."
  zh-Hans: "你的 CUDA Toolkit 是 {cuda}，而 PyTorch 是用 CUDA {build} 构建的。"
torchvision-differs:
  en: "PyTorch {torch} goes with torchvision {needs}; you have {has}."
  zh-Hans: "PyTorch {torch} 对应的是 torchvision {needs}，你装的是 {has}。"
gcc-too-new:
  en: "CUDA {cuda} accepts GCC up to {limit}; you have {gcc}."
  zh-Hans: "CUDA {cuda} 最高支持 GCC {limit}，你的 GCC 是 {gcc}。"
glibcxx:
  en: "`GLIBCXX_{needs}` comes with the libstdc++ of GCC {gcc} or later, and an older one was loaded."
  zh-Hans: "`GLIBCXX_{needs}` 由 GCC {gcc} 及以上版本的 libstdc++ 提供，而实际加载的版本更旧。"
glibc:
  en: "It needs glibc {needs}, and {distro|yours} has {has}."
  zh-Hans: "它需要 glibc {needs}，而 {distro|你的系统} 只有 {has}。"
class-file:
  en: "The class was compiled for Java {needs}, and is being run on the older Java {has}."
  zh-Hans: "这个类是为 Java {needs} 编译的，而运行它的是更旧的 Java {has}。"
class-file-needs:
  en: "That class-file version belongs to Java {needs}."
  zh-Hans: "这个 class 文件版本对应 Java {needs}。"
node-abi:
  en: "The module was compiled for Node.js {built}, and is being run on Node.js {has}."
  zh-Hans: "这个模块是为 Node.js {built} 编译的，而当前运行的是 Node.js {has}。"
