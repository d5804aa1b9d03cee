# What the project's own files add to a reply. A command is put in only after it is checked.
source-unmet:
  en: "This project needs {requirement} ({file}); you have {has}."
  zh-Hans: "本项目要求 {requirement}（{file}），你使用的是 {has}。"
source-run: {en: "Run `{command}`.", zh-Hans: "运行 `{command}`。"}
source-switch:
  en: "Switch to a version in that range."
  zh-Hans: "请换用这个范围内的版本。"
source-comes-from:
  en: "`{module}` comes from the package `{name}`."
  zh-Hans: "`{module}` 由 `{name}` 这个包提供。"
source-declared:
  en: "This project needs {requirement} ({file}), and it is not installed where you ran it."
  zh-Hans: "本项目依赖 {requirement}（{file}），但当前运行环境没有安装。"
source-optional:
  en: "This project lists {requirement} in {file}, and does not install it by default."
  zh-Hans: "本项目在 {file} 中列出了 {requirement}，但默认不会安装。"
source-extra:
  en: "This project installs {requirement} only with its extra `{extra}` ({file})."
  zh-Hans: "{requirement} 属于本项目的可选依赖 `{extra}`（{file}），默认不会安装。"
source-own-module:
  en: "`{module}` is this project's own code ({path}), not a package to install, and Python is not finding it."
  zh-Hans: "`{module}` 是本项目自己的代码（{path}），不是需要另外安装的包，只是 Python 没有找到它。"
source-own-module-fix:
  en: "Check that your copy has it, and run from the folder that holds `{top}`, or add that folder to `PYTHONPATH`."
  zh-Hans: "请确认你的副本里有它，并在 `{top}` 所在的目录下运行，或把该目录加入 `PYTHONPATH`。"
source-own-install-fix:
  en: "Check that the project is installed in the environment that you run; in a clone, run `python -m pip install -e .`."
  zh-Hans: "请确认本项目已安装到当前运行的环境；如果是克隆的代码，运行 `python -m pip install -e .`。"
source-absent-module:
  en: "`{module}` would be part of this project, not a package to install, but the source at {ref} has no such file."
  zh-Hans: "`{module}` 应当是本项目的一部分，不是需要另外安装的包，但 {ref} 的源码里没有这个文件。"
source-absent-module-fix:
  en: "It may belong to another version, or be made when the project is built."
  zh-Hans: "它可能属于其他版本，也可能要在构建项目时才会生成。"
source-ask:
  en: "Your version of {name}, as this project needs {requirement} ({file})"
  zh-Hans: "你的 {name} 版本（本项目要求 {requirement}，见 {file}）"
source-ask-with: {en: ": `{command}`", zh-Hans: "：`{command}`"}
source-at-version:
  en: "The trace's last step in this project, at {ref}:"
  zh-Hans: "调用栈在本项目中的最后一步（{ref}）："
source-at-head:
  en: "The trace's last step in this project, on the default branch, as I found no version of it in the report:"
  zh-Hans: "调用栈在本项目中的最后一步（报告中没有找到本项目的版本号，按默认分支）："
source-at-head-instead:
  en: "The trace's last step in this project, on the default branch, as I found no tag or commit for {version}:"
  zh-Hans: "调用栈在本项目中的最后一步（没有找到 {version} 对应的标签或提交，按默认分支）："
source-changed:
  en: "`{function}` has changed between {ref} and {newest}, so that release is worth a try."
  zh-Hans: "`{function}` 在 {ref} 到 {newest} 之间有过改动，可以试试新版本。"
source-rewritten:
  en: "That line of `{function}` has changed between {ref} and {newest}, so please try that release."
  zh-Hans: "`{function}` 中的这一行在 {ref} 到 {newest} 之间已经改过，请试试新版本。"
source-read-head:
  en: "That range is the default branch's, as I found no version of this project in the report."
  zh-Hans: "报告中没有找到本项目的版本号，以上要求取自默认分支。"
source-read-head-instead:
  en: "That range is the default branch's, as I found no tag or commit for {version}."
  zh-Hans: "没有找到 {version} 对应的标签或提交，以上要求取自默认分支。"
