"""What the demo's reporters write."""
# ruff: noqa: E501

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Sample:
    title: str
    body: str


FILES = {
    "pyproject.toml": b'[project]\nname = "trainer"\n',
    "trainer/shards.py": b"""\
def open_shards(manifest):
    for name, checksum in manifest.items():
        if not checksum:
            raise RuntimeError(f"shard manifest has no checksum for {name}")
""",
}
_SHARD_TRACE = """\
```
Traceback (most recent call last):
  File "{}/trainer/train.py", line 58, in main
    data = open_shards(args.data)
  File "{}/trainer/shards.py", line 4, in open_shards
    raise RuntimeError(f"shard manifest has no checksum for {{name}}")
RuntimeError: shard manifest has no checksum for {}
```"""

EARLIER = Sample(
    title="Cannot open shards written by the converter",
    body=_SHARD_TRACE.format("/srv", "/srv", "part-00.bin"),
)
"""From before the App was installed. Version 1.3 fixed it."""
ANSWER = """\
The converter left the checksums out. Run `trainer reindex DATA` once to add them.

/crashbot remember"""

SAMPLES = (
    Sample(
        title="Building the custom ops fails on my new GPU",
        body="""\
The same checkout builds fine on my old card. Ubuntu 22.04, Python 3.9, PyTorch 1.12.1, CUDA 11.3, RTX 4090.

```
nvcc fatal   : Unsupported gpu architecture 'compute_89'
ninja: build stopped: subcommand failed.
Traceback (most recent call last):
  File "setup.py", line 41, in <module>
    setup(name="ops", ext_modules=extensions)
RuntimeError: Error compiling objects for extension
```""",
    ),
    Sample(
        title="Windows 上一启动训练就报错",
        body="""\
按照文档安装之后运行 train.py，还没开始训练就退出了。系统是 Windows 11，Python 3.10。

OSError: [WinError 1455] 页面文件太小，无法完成操作。 Error loading "C:\\Users\\demo\\venv\\lib\\site-packages\\torch\\lib\\cudnn_adv_infer64_8.dll" or one of its dependencies.""",
    ),
    Sample(
        title="Feature request: save a checkpoint before exiting",
        body="It would be nice to keep a checkpoint, in case the process ever crashes overnight.",
    ),
    Sample(
        title="Training stops as soon as it opens my data",
        body="trainer 1.2, Python 3.11.\n\n" + _SHARD_TRACE.format("/opt", "/opt", "part-07.bin"),
    ),
)
