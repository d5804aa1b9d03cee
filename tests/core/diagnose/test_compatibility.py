import pytest

from bot.core.diagnose.compatibility import CHECKS, with_derived
from tests.triaging import first

NVCC = "nvcc fatal   : Unsupported gpu architecture 'compute_89'"


@pytest.mark.parametrize(
    ("check", "facts", "verdict"),
    [
        ("gpu-toolkit", {"gpu": "RTX 4090", "cuda": "11.3"}, "toolkit-too-old"),
        ("gpu-toolkit", {"gpu": "Tesla K80", "cuda": "12.1"}, "toolkit-too-new"),
        ("gpu-toolkit", {"gpu": "RTX 3090", "cuda": "11.1"}, True),
        ("gpu-toolkit", {"gpu": "RTX 3090", "cuda": "19.0"}, None),
        ("gpu-toolkit", {"gpu": "RTX 3090, GTX 1080", "cuda": "10.2"}, None),
        ("gpu-toolkit", {"gpu": "B300", "cuda": "12.8"}, "toolkit-skips"),
        ("gpu-toolkit", {"gpu": "B300", "cuda": "12.9"}, True),
        ("gpu-torch", {"gpu": "B300", "torch_cuda": "12.8"}, True),
        ("driver-cuda", {"driver": "570.26", "torch_cuda": "13.5"}, "driver-too-old"),
        ("driver-cuda", {"driver": "580.95", "torch_cuda": "13.5"}, None),
        ("torch-torchvision", {"torch": "2.16.0", "torchvision": "0.29.2"}, True),
        ("torch-torchvision", {"torch": "2.15.0", "torchvision": "0.29.0"}, "torchvision-differs"),
        ("cuda-gcc", {"cuda": "13.3", "gcc": "16.1.0"}, "gcc-too-new"),
        ("cuda-gcc", {"cuda": "13.4", "gcc": "16.1.0"}, True),
        ("gpu-torch", {"gpu": "RTX 3090", "torch_cuda": "10.2"}, "build-too-old"),
        ("gpu-torch", {"gpu": "RTX 5090", "torch": "2.4.1"}, "torch-too-old"),
        ("gpu-torch", {"gpu": "RTX 4090", "torch_cuda": "11.7"}, True),
        ("driver-cuda", {"driver": "470.57", "torch_cuda": "12.1"}, "driver-too-old"),
        ("driver-cuda", {"driver": "535.104", "torch_cuda": "12.1"}, True),
        ("torch-toolkit", {"cuda": "12.1", "torch_cuda": "11.8"}, "toolkit-differs"),
        ("torch-torchvision", {"torch": "2.1.0", "torchvision": "0.15.2"}, "torchvision-differs"),
        ("torch-torchvision", {"torch": "2.1.0", "torchvision": "0.16.0"}, True),
        ("cuda-gcc", {"cuda": "10.2", "gcc": "9.4.0"}, "gcc-too-new"),
        ("cuda-gcc", {"cuda": "11.8", "gcc": "11.4.0"}, True),
        ("glibcxx", {"needs": "3.4.29"}, "glibcxx"),
        ("glibcxx", {"needs": "3.4.99"}, None),
        ("glibc", {"needs": "2.28", "distro": "CentOS 7"}, "glibc"),
        ("class-file", {"needs": "61.0", "has": "52.0"}, "class-file"),
        ("node-abi", {"built": "108", "has": "115"}, "node-abi"),
        ("node-abi", {"built": "108", "has": "999"}, None),
    ],
)
def test_verdicts(check, facts, verdict):
    found = CHECKS[check](with_derived(facts))
    assert getattr(found, "phrase", found) == verdict


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"RTX 4090, CUDA 11.3\n{NVCC}", "RTX 4090 is sm_89; CUDA 11.3's nvcc stops at sm_86"),
        (f"NVIDIA B300, CUDA 12.8\n{NVCC.replace('89', '103')}", "B300 is sm_103, which CUDA 12.8"),
        (f"CUDA 13.3\n{NVCC.replace('89', '107')}", "It needs CUDA 13.4 or later"),
        (f"CUDA 13.0\n{NVCC.replace('89', '101')}", "The last that does is CUDA 12.9"),
        (f"CUDA 13.0\n{NVCC.replace('89', '61')}", "The last that does is CUDA 12.9"),
        (
            "CentOS 7\n./app: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by ./app)",
            "needs glibc 2.28, and CentOS 7 has 2.17",
        ),
    ],
)
def test_the_first_cause_states_the_mismatch(body, words):
    assert words in first(body).causes[0].text


def test_facts_that_fit_are_no_mismatch():
    causes = first("pytorch 1.10.1, cuda 11.1, RTX 3090\nSegmentation fault (core dumped)").causes
    assert "compiled extension" in causes[0].text
    assert not any("sm_" in cause.text for cause in causes)


def test_a_mismatch_printed_over_several_lines_is_stated():
    log = """Error: The module '/app/node_modules/usb/build/Release/usb.node'
was compiled against a different Node.js version using
NODE_MODULE_VERSION 108. This version of Node.js requires
NODE_MODULE_VERSION 115. Please try re-compiling or re-installing"""
    assert "for Node.js 18, and is being run on Node.js 20" in first(log).causes[0].text
