"""A Python or ML rule gives the cause that the log supports, or no comment."""

import pytest

from tests.triaging import fenced, first, run

OPENCV = "cv2.error: OpenCV(5.0.0) /io/opencv/a.cpp:9: error: (-215:Assertion failed) "
NO_RELEASE = "ERROR: Could not find a version that satisfies the requirement "
DEVICES = "RuntimeError: Expected all tensors to be on the same device, but found at least two "
NOT_UTF8 = "UnicodeDecodeError: 'utf-8' codec can't decode byte "

SUPPORTED = [
    (OPENCV + "!empty() in function 'detectMultiScale'", "cascade file"),
    (OPENCV + "nimages > 0 in function 'calibrateCameraRO'", "calibration pattern"),
    (OPENCV + "p.checkVector(2, CV_32S) > 0 in function 'fillPoly'", "32-bit integers"),
    (OPENCV + "src.checkVector(2, CV_32F) == 4 in function 'getPerspectiveTransform'", "four"),
    (
        "c = cv2.findContours(a, b, c)[1]\n"
        + OPENCV
        + "npoints >= 0 && (depth == CV_32F || depth == CV_32S) in function 'contourArea'",
        "hierarchy",
    ),
    ("AttributeError: module 'cv2' has no attribute 'CascadeClassifier'", "contrib"),
    (DEVICES + "devices, cuda:2 and cuda:0!", "several GPUs"),
    ("RuntimeError: self and mat2 must have the same dtype, but got Half and Byte", "Quantized"),
    (
        '  File "modeling_utils.py", line 9, in _load_pretrained_model\n'
        "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.50 GiB",
        "weights were loading",
    ),
    ("On WSL2\nRuntimeError: CUDA driver error: out of memory", "expandable_segments"),
    ("On WSL2\nRuntimeError: CUDA driver error: unknown error", "expandable_segments"),
    ("On WSL2\nRuntimeError: CUDA error: out of memory", "pinned memory"),
    ("RuntimeError: CUDA driver error: out of memory", "holds the GPU's memory"),
    (
        "GTX 1080 Ti with CUDA capability sm_61 is not compatible with the current PyTorch",
        "too old",
    ),
    ("Unable to open /dev/kfd read-write: Permission denied", "no access"),
    ("Unable to open /dev/kfd read-write: No such file or directory", "kernel driver"),
    ("ImportError: cannot import name 'HfFolder' from 'huggingface_hub'", "1.0 removed"),
    ("ImportError: cannot import name 'xyz' from 'lib' (unknown location)", "__init__.py"),
    ("ModuleNotFoundError: No module named 'moviepy.editor'", "MoviePy 2"),
    ("ModuleNotFoundError: No module named 'a.b'; 'a' is not a package", "same name"),
    ("AttributeError: module 'torchaudio' has no attribute 'AudioMetaData'", "torchaudio 2.9"),
    (NOT_UTF8 + "0xff in position 0: invalid start byte", "UTF-16, as Windows"),
    (NOT_UTF8 + "0x8b in position 1: invalid start byte", "gzip"),
    ("FileNotFoundError: [Errno 2] No such file or directory: 'ckpt/best.pth'", "downloaded"),
    (
        "Failed to build `llvmlite==0.36.0`\nRuntimeError: Cannot install on Python version "
        "3.12.8; only versions >=3.6,<3.10 are supported.",
        "very old Numba",
    ),
]

UNSUPPORTED = [
    OPENCV + "inputs.size() in function 'getMemoryShapes'",
    "cv2.error: OpenCV(4.7.0) :-1: error: (-5:Bad argument) in function 'upload'",
    "OpenCV(4.8.0) onnx_importer.cpp:1083: error: (-2:Unspecified error) in function 'handleNode'",
    "F cuda_dnn.cc:804] Check failed: cudnnSetGroupCount(a, b) == CUDNN_STATUS_SUCCESS (3 vs. 0)",
    "RuntimeError: CUDA error: an illegal memory access was encountered",
    "Memory access fault by GPU node-1 (Agent handle: 0x2308090) on address 0x77525e362000.",
    "TypeError: Input 'y' of 'Sub' Op has type int64 that does not match type int32",
    "RuntimeError: shape '[2, 3]' is invalid for input of size 7",
    "$ uv run app.py\nModuleNotFoundError: No module named 'rich'",
    "ImportError: cannot import name 'total' from 'shop.cart' (/app/shop/cart.py)",
    "ModuleNotFoundError: No module named 'shop.cart'",
    "Name: amdgcn-amd-amdhsa--gfx908\nRuntimeError: No HIP GPUs are available",
    "FileNotFoundError: /root/.local/bin/tool",
    "No solution found when resolving dependencies:",
    "ERROR: Package 'newpy' requires a different Python: 3.11.7 not in '>=3.12'",
    "error: externally-managed-environment",
]


@pytest.mark.parametrize(("log", "cause"), SUPPORTED)
def test_the_first_cause_is_the_one_that_the_log_supports(log, cause):
    assert cause in first(fenced(log)).causes[0].text


@pytest.mark.parametrize("log", UNSUPPORTED)
def test_a_log_that_supports_no_cause_is_labelled_in_silence(log):
    result = run(fenced(log))
    assert not result.findings[0].rule.startswith("generic.")
    assert not result.reply


@pytest.mark.parametrize("requirement", ["core", "core==1.0", "core~=2.12.0", "core<3,>=2"])
def test_the_heading_names_the_package_whatever_its_range(requirement):
    assert "`core`" in first(fenced(f"{NO_RELEASE}{requirement} (from versions: none)")).title


def test_an_allocation_that_tensorflow_retries_is_not_the_crash():
    log = (
        "2023-08-18 10:01:02.123456: I tensorflow/stream_executor/cuda/cuda_driver.cc:735] "
        "failed to allocate 151.44M (158793728 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY: "
        "out of memory\nSegmentation fault"
    )
    assert first(fenced(log)).rule == "native.segfault"
