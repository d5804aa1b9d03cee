"""The colour and description of each label that crashbot may create."""

CRASH = "crash"
NEEDS_INFO = "needs-info"
REGRESSION = "regression"

_RED, _YELLOW, _GREEN, _BLUE, _PURPLE = "d73a4a", "fbca04", "76b900", "1d76db", "5319e7"

OTHER_STYLE = ("c5def5", "Added by a crashbot rule")
STYLES = {
    CRASH: (_RED, "The report describes a crash"),
    NEEDS_INFO: (_YELLOW, "Waiting for details from the reporter"),
    REGRESSION: (_RED, "The crash was fixed in a release that the reporter has"),
    "out-of-memory": (_RED, "The program ran out of memory"),
    "cuda": (_GREEN, "Involves CUDA or an NVIDIA GPU"),
    "rocm": (_GREEN, "Involves ROCm or an AMD GPU"),
    "mps": (_GREEN, "Involves Apple's GPU backend"),
    "ascend": (_GREEN, "Involves an Ascend NPU"),
    "pytorch": (_PURPLE, "The crash is in PyTorch"),
    "tensorflow": (_PURPLE, "The crash is in TensorFlow"),
    "jax": (_PURPLE, "The crash is in JAX"),
    "paddle": (_PURPLE, "The crash is in PaddlePaddle"),
    "ml": (_PURPLE, "The crash is in a machine-learning library"),
    "python": (_BLUE, "A Python error"),
    "native": (_BLUE, "A crash in native code or its loader"),
    "jvm": (_BLUE, "A JVM error"),
    "android": (_BLUE, "A crash on Android"),
    "ios": (_BLUE, "A crash on iOS"),
    "node": (_BLUE, "A JavaScript or Node.js error"),
    "go": (_BLUE, "A Go error"),
    "rust": (_BLUE, "A Rust error"),
    "dotnet": (_BLUE, "A .NET error"),
    "build": (_YELLOW, "The build fails"),
    "install": (_YELLOW, "The installation fails"),
    "container": (_YELLOW, "Involves a container"),
    "system": (_YELLOW, "The operating system refused something"),
    "network": (_YELLOW, "A network or TLS failure"),
}
