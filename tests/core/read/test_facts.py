import pytest

from tests.triaging import run

COLLECT_ENV = """PyTorch version: 2.1.0+cu118
CUDA used to build PyTorch: 11.8
OS: Ubuntu 22.04.3 LTS (x86_64)
GCC version: (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0
Python version: 3.10.12 (main, Nov 20 2023, 15:14:05) [GCC 9.4.0] (64-bit runtime)
CUDA runtime version: 12.1.105
GPU models and configuration: GPU 0: NVIDIA GeForce RTX 4090
Nvidia driver version: 535.104.05"""
NVIDIA_SMI = "| NVIDIA-SMI 535.104.05   Driver Version: 535.104.05   CUDA Version: 12.2 |"


@pytest.mark.parametrize(
    ("body", "facts"),
    [
        ("Since moving to JDK 17 it fails", {"java": "17"}),
        ("```\nnvidia 4090\n```", {"gpu": "RTX 4090"}),
        ("`rustc` version: 1.28.0", {"rust": "1.28.0"}),
        (
            COLLECT_ENV,
            {"torch": "2.1.0", "torch_cuda": "11.8", "cuda": "12.1.105", "gcc": "11.4.0"}
            | {"python": "3.10.12", "gpu": "RTX 4090", "driver": "535.104.05", "os": "linux"},
        ),
        (NVIDIA_SMI, {"driver": "535.104.05", "driver_cuda": "12.2", "cuda": None}),
        ("Cuda compilation tools, release 11.3, V11.3.109", {"cuda": "11.3.109"}),
        (
            "numpy      1.26.4\ntorch      2.2.1\npytorch-lightning 1.9.0",
            {"numpy": "1.26.4", "torch": "2.2.1"},
        ),
        (
            "torch.__version__ = '1.4.0'\ndotnet --version: 8.0.100",
            {"torch": "1.4.0", "dotnet": "8.0.100"},
        ),
        ("It doesn't work on Python 3.12", {"python": "3.12"}),
        ("It runs on a Jetson Orin NX", {"gpu": "ORIN NX"}),
        ("cudatoolkit   11.3.1   h2bc3f7f_2", {"cuda": "11.3.1"}),
        (
            "I use pytorch1.10.1, cuda11.1 and a gtx 3090",
            {"torch": "1.10.1", "cuda": "11.1", "gpu": "RTX 3090"},
        ),
        (
            "显卡是2080ti，驱动版本：470.57，系统win10",
            {"gpu": "RTX 2080 Ti", "driver": "470.57", "os": "windows"},
        ),
        ("### Python version\n\n3.12.1\n\n### OS\n\nmacOS 14", {"python": "3.12.1", "os": "macos"}),
        (r'File "C:\Python311\Lib\json\decoder.py", line 3', {"python": "3.11", "os": "windows"}),
        ('openjdk version "1.8.0_292"', {"java": "8"}),
        ("go version go1.22.3 linux/amd64", {"go": "1.22.3", "os": "linux"}),
        ("Framework Version: v4.0.30319", {"dotnet": "4.0.30319"}),
        ("It works on Windows and dies on Ubuntu 20.04", {"os": "linux", "distro": "Ubuntu 20.04"}),
        ("The README requires Python 3.9 or later", {"python": None}),
        ("libc.so.6: version `GLIBC_2.28' not found", {"glibc": None}),
        ("It crashes in Chrome v100.0.4896.127 with GPU acceleration", {"gpu": None}),
        ("It crashes in Firefox v100 too", {"gpu": None}),
        ("It crashes with CUDA firmware A100.2.1", {"gpu": None}),
        ("It crashes on a v100.", {"gpu": "V100"}),
        ("It crashes on my AWS V100", {"gpu": "V100"}),
        ("The video is 1920x1080 and the server is on port 3080", {"gpu": None}),
        ("<!-- e.g. Python 3.8 -->\n- [ ] Windows\n- OS: [e.g. iOS]", {"python": None, "os": None}),
        (
            "It only occurs on Tesla P100. On a GTX 1080 it doesn't occur.",
            {"failing_gpu": "Tesla P100", "working_gpu": "GTX 1080"},
        ),
    ],
)
def test_facts(body, facts):
    environment = run(body).environment
    assert {name: environment.get(name) for name in facts} == facts
