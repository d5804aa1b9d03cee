# The tables behind a cause's `check`. A version or model that is not listed gives no verdict.
# `source` names where a row can be checked. Rows were compared with the repositories listed, not
# with the vendors' own pages.

# Model to compute capability. Ti and Super variants share their base model's row. Names that cover
# several chips, such as GT 730, TITAN X and RTX 6000, are left out.
gpu_capability:
  source:
    - https://developer.nvidia.com/cuda-gpus
    - ollama/ollama docs/gpu.mdx
    - A800, H800, H20 and L20 take the capability of the chip that they share with A100, H100 and L40
  rows:
    "GTX 660": "3.0"
    "GTX 670": "3.0"
    "GTX 680": "3.0"
    "GTX 760": "3.0"
    "GTX 770": "3.0"
    "K10": "3.0"
    "GTX 780": "3.5"
    "K20": "3.5"
    "K20c": "3.5"
    "K20m": "3.5"
    "K40": "3.5"
    "K40c": "3.5"
    "K40m": "3.5"
    "K6000": "3.5"
    "K80": "3.7"
    "GTX 750": "5.0"
    "GTX 950M": "5.0"
    "GTX 960M": "5.0"
    "940MX": "5.0"
    "K620": "5.0"
    "K1200": "5.0"
    "K2200": "5.0"
    "GTX 950": "5.2"
    "GTX 960": "5.2"
    "GTX 970": "5.2"
    "GTX 970M": "5.2"
    "GTX 980": "5.2"
    "GTX 980M": "5.2"
    "GTX TITAN X": "5.2"
    "M40": "5.2"
    "M60": "5.2"
    "M4000": "5.2"
    "M5000": "5.2"
    "M6000": "5.2"
    "P100": "6.0"
    "GP100": "6.0"
    "GT 1030": "6.1"
    "GTX 1050": "6.1"
    "GTX 1060": "6.1"
    "GTX 1070": "6.1"
    "GTX 1080": "6.1"
    "TITAN Xp": "6.1"
    "MX150": "6.1"
    "MX230": "6.1"
    "MX250": "6.1"
    "MX330": "6.1"
    "MX350": "6.1"
    "P4": "6.1"
    "P40": "6.1"
    "P600": "6.1"
    "P620": "6.1"
    "P1000": "6.1"
    "P2000": "6.1"
    "P2200": "6.1"
    "P4000": "6.1"
    "P5000": "6.1"
    "P6000": "6.1"
    "V100": "7.0"
    "V100S": "7.0"
    "GV100": "7.0"
    "TITAN V": "7.0"
    "GTX 1650": "7.5"
    "GTX 1660": "7.5"
    "RTX 2060": "7.5"
    "RTX 2070": "7.5"
    "RTX 2080": "7.5"
    "TITAN RTX": "7.5"
    "MX450": "7.5"
    "MX550": "7.5"
    "T4": "7.5"
    "T500": "7.5"
    "T600": "7.5"
    "T1000": "7.5"
    "T1200": "7.5"
    "T2000": "7.5"
    "RTX 8000": "7.5"
    "A30": "8.0"
    "A100": "8.0"
    "A800": "8.0"
    "RTX 2050": "8.6"
    "RTX 3050": "8.6"
    "RTX 3060": "8.6"
    "RTX 3070": "8.6"
    "RTX 3080": "8.6"
    "RTX 3090": "8.6"
    "MX570": "8.6"
    "A2": "8.6"
    "A10": "8.6"
    "A10G": "8.6"
    "A16": "8.6"
    "A40": "8.6"
    "RTX A1000": "8.6"
    "RTX A2000": "8.6"
    "RTX A3000": "8.6"
    "RTX A4000": "8.6"
    "RTX A4500": "8.6"
    "RTX A5000": "8.6"
    "RTX A5500": "8.6"
    "RTX A6000": "8.6"
    "RTX 4050": "8.9"
    "RTX 4060": "8.9"
    "RTX 4070": "8.9"
    "RTX 4080": "8.9"
    "RTX 4090": "8.9"
    "L4": "8.9"
    "L20": "8.9"
    "L40": "8.9"
    "L40S": "8.9"
    "RTX 2000 Ada": "8.9"
    "RTX 4000 Ada": "8.9"
    "RTX 4500 Ada": "8.9"
    "RTX 5000 Ada": "8.9"
    "RTX 5880 Ada": "8.9"
    "RTX 6000 Ada": "8.9"
    "H20": "9.0"
    "H100": "9.0"
    "H200": "9.0"
    "H800": "9.0"
    "GH200": "9.0"
    "B100": "10.0"
    "B200": "10.0"
    "GB200": "10.0"
    "B300": "10.3"
    "GB300": "10.3"
    "RTX 5050": "12.0"
    "RTX 5060": "12.0"
    "RTX 5070": "12.0"
    "RTX 5080": "12.0"
    "RTX 5090": "12.0"
    "RTX PRO 4000": "12.0"
    "RTX PRO 4500": "12.0"
    "RTX PRO 5000": "12.0"
    "RTX PRO 6000": "12.0"
    "GB10": "12.1"

# The first and last toolkit whose nvcc builds for a compute capability. The list has gaps: CUDA 12.8
# builds for 12.0 and not for 10.3.
architecture:
  source:
    - spack/spack-packages repos/spack_repo/builtin/build_systems/cuda.py
    - nvcc --list-gpu-arch, of 13.0 and 13.2 to 13.5
  rows:
    "2.0": {first: "3.0", last: "8.0"}
    "2.1": {first: "3.2", last: "8.0"}
    "3.0": {first: "5.0", last: "10.2"}
    "3.2": {first: "5.0", last: "10.2"}
    "3.5": {first: "5.0", last: "11.8"}
    "3.7": {first: "6.5", last: "11.8"}
    "5.0": {first: "6.0", last: "12.9"}
    "5.2": {first: "6.5", last: "12.9"}
    "5.3": {first: "6.5", last: "12.9"}
    "6.0": {first: "8.0", last: "12.9"}
    "6.1": {first: "8.0", last: "12.9"}
    "6.2": {first: "8.0", last: "12.9"}
    "7.0": {first: "9.0", last: "12.9"}
    "7.2": {first: "9.1", last: "12.9"}
    "7.5": {first: "10.0"}
    "8.0": {first: "11.0"}
    "8.6": {first: "11.1"}
    "8.7": {first: "11.4"}
    "8.9": {first: "11.8"}
    "9.0": {first: "11.8"}
    "10.0": {first: "12.8"}
    "10.1": {first: "12.8", last: "12.9"}
    "10.3": {first: "12.9"}
    "10.7": {first: "13.4"}
    "11.0": {first: "13.0"}
    "12.0": {first: "12.8"}
    "12.1": {first: "12.9"}

# The newest GCC that each toolkit accepts, and the Linux driver that was released with it.
cuda_toolkit:
  source:
    - https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/
    - spack/spack-packages repos/spack_repo/builtin/build_systems/cuda.py
    - crt/host_config.h, of 13.0 and 13.2 to 13.5
  rows:
    "8.0": {max_gcc: "5", driver: "367.48"}
    "9.0": {max_gcc: "6", driver: "384.81"}
    "9.1": {max_gcc: "6", driver: "390.46"}
    "9.2": {max_gcc: "7", driver: "396.26"}
    "10.0": {max_gcc: "7", driver: "410.48"}
    "10.1": {max_gcc: "8", driver: "418.39"}
    "10.2": {max_gcc: "8", driver: "440.33"}
    "11.0": {max_gcc: "9", driver: "450.36.06"}
    "11.1": {max_gcc: "10", driver: "455.23"}
    "11.2": {max_gcc: "10", driver: "460.27.03"}
    "11.3": {max_gcc: "10", driver: "465.19.01"}
    "11.4": {max_gcc: "11", driver: "470.42.01"}
    "11.5": {max_gcc: "11", driver: "495.29.05"}
    "11.6": {max_gcc: "11", driver: "510.39.01"}
    "11.7": {max_gcc: "11", driver: "515.43.04"}
    "11.8": {max_gcc: "11", driver: "520.61.05"}
    "12.0": {max_gcc: "12", driver: "525.60.13"}
    "12.1": {max_gcc: "12", driver: "530.30.02"}
    "12.2": {max_gcc: "12", driver: "535.54.03"}
    "12.3": {max_gcc: "12", driver: "545.23.06"}
    "12.4": {max_gcc: "13", driver: "550.54.14"}
    "12.5": {max_gcc: "13", driver: "555.42.02"}
    "12.6": {max_gcc: "13", driver: "560.28.03"}
    "12.8": {max_gcc: "14", driver: "570.26"}
    "12.9": {max_gcc: "14", driver: "575.51.03"}
    "13.0": {max_gcc: "15", driver: "580.65.06"}
    "13.1": {max_gcc: "15", driver: "590.44.01"}
    "13.2": {max_gcc: "15", driver: "595.45.04"}
    "13.3": {max_gcc: "15", driver: "610.43.02"}
    "13.4": {max_gcc: "16"}
    "13.5": {max_gcc: "16"}

# The oldest Linux driver that runs a whole major release, under minor-version compatibility.
cuda_major_driver:
  source:
    - https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/
  rows:
    "11": "450.80.02"
    "12": "525.60.13"
    "13": "580.65.06"

# Each PyTorch series: its official CUDA builds and its torchvision series. From 2.15, only the
# default build is listed, and any torchvision from `torchvision_from` on fits.
torch:
  source:
    - https://pytorch.org/get-started/previous-versions/
    - pytorch/pytorch RELEASE.md
    - pytorch/vision README.md and the torch and torchvision wheels' metadata
  rows:
    "1.0": {cuda: ["8.0", "9.0", "10.0"], torchvision: "0.2"}
    "1.1": {cuda: ["9.0", "10.0"], torchvision: "0.3"}
    "1.2": {cuda: ["9.2", "10.0"], torchvision: "0.4"}
    "1.3": {cuda: ["9.2", "10.0", "10.1"], torchvision: "0.4"}
    "1.4": {cuda: ["9.2", "10.0", "10.1"], torchvision: "0.5"}
    "1.5": {cuda: ["9.2", "10.1", "10.2"], torchvision: "0.6"}
    "1.6": {cuda: ["9.2", "10.1", "10.2"], torchvision: "0.7"}
    "1.7": {cuda: ["9.2", "10.1", "10.2", "11.0"], torchvision: "0.8"}
    "1.8": {cuda: ["10.1", "10.2", "11.1"], torchvision: "0.9"}
    "1.9": {cuda: ["10.2", "11.1"], torchvision: "0.10"}
    "1.10": {cuda: ["10.2", "11.1", "11.3"], torchvision: "0.11"}
    "1.11": {cuda: ["10.2", "11.3", "11.5"], torchvision: "0.12"}
    "1.12": {cuda: ["10.2", "11.3", "11.6"], torchvision: "0.13"}
    "1.13": {cuda: ["11.6", "11.7"], torchvision: "0.14"}
    "2.0": {cuda: ["11.7", "11.8"], torchvision: "0.15"}
    "2.1": {cuda: ["11.8", "12.1"], torchvision: "0.16"}
    "2.2": {cuda: ["11.8", "12.1"], torchvision: "0.17"}
    "2.3": {cuda: ["11.8", "12.1"], torchvision: "0.18"}
    "2.4": {cuda: ["11.8", "12.1", "12.4"], torchvision: "0.19"}
    "2.5": {cuda: ["11.8", "12.1", "12.4"], torchvision: "0.20"}
    "2.6": {cuda: ["11.8", "12.4", "12.6"], torchvision: "0.21"}
    "2.7": {cuda: ["11.8", "12.6", "12.8"], torchvision: "0.22"}
    "2.8": {cuda: ["12.6", "12.8", "12.9"], torchvision: "0.23"}
    "2.9": {cuda: ["12.6", "12.8", "12.9", "13.0"], torchvision: "0.24"}
    "2.10": {cuda: ["12.6", "12.8", "12.9", "13.0"], torchvision: "0.25"}
    "2.11": {cuda: ["12.6", "12.8", "12.9", "13.0"], torchvision: "0.26"}
    "2.12": {cuda: ["12.6", "13.0", "13.2"], torchvision: "0.27"}
    "2.13": {cuda: ["12.6", "12.9", "13.0", "13.2"], torchvision: "0.28"}
    "2.14": {cuda: ["12.6", "13.0", "13.2"], torchvision: "0.29"}
    "2.15": {cuda: ["13.2"], torchvision_from: "0.29.1"}
    "2.16": {cuda: ["13.2"], torchvision_from: "0.29.1"}

# A libstdc++ symbol version to the first GCC release that has it.
glibcxx:
  source:
    - https://gcc.gnu.org/onlinedocs/libstdc++/manual/abi.html
    - the symbols in libstdc++.so.6, of GCC 14.4, 15.1 and 16.1
  rows:
    "3.4.18": "4.8"
    "3.4.19": "4.8.3"
    "3.4.20": "4.9"
    "3.4.21": "5.1"
    "3.4.22": "6.1"
    "3.4.23": "7.1"
    "3.4.24": "7.2"
    "3.4.25": "8.1"
    "3.4.26": "9.1"
    "3.4.27": "9.2"
    "3.4.28": "9.3"
    "3.4.29": "11.1"
    "3.4.30": "12.1"
    "3.4.31": "13.1"
    "3.4.32": "13.2"
    "3.4.33": "14.1"
    "3.4.34": "15.1"
    "3.4.35": "16.1"

# A distribution's release to its glibc.
glibc:
  source:
    - mayeut/pep600_compliance README.rst
  rows:
    "Ubuntu 14.04": "2.19"
    "Ubuntu 16.04": "2.23"
    "Ubuntu 18.04": "2.27"
    "Ubuntu 20.04": "2.31"
    "Ubuntu 20.10": "2.32"
    "Ubuntu 21.04": "2.33"
    "Ubuntu 21.10": "2.34"
    "Ubuntu 22.04": "2.35"
    "Ubuntu 22.10": "2.36"
    "Ubuntu 23.04": "2.37"
    "Ubuntu 23.10": "2.38"
    "Ubuntu 24.04": "2.39"
    "Ubuntu 24.10": "2.40"
    "Ubuntu 25.04": "2.41"
    "Ubuntu 25.10": "2.42"
    "Ubuntu 26.04": "2.43"
    "Debian 8": "2.19"
    "Debian 9": "2.24"
    "Debian 10": "2.28"
    "Debian 11": "2.31"
    "Debian 12": "2.36"
    "Debian 13": "2.41"
    "CentOS 6": "2.12"
    "CentOS 7": "2.17"
    "CentOS 8": "2.28"
    "CentOS 9": "2.34"
    "CentOS 10": "2.39"
    "RHEL 6": "2.12"
    "RHEL 7": "2.17"
    "RHEL 8": "2.28"
    "RHEL 9": "2.34"
    "RHEL 10": "2.39"
    "Rocky Linux 8": "2.28"
    "Rocky Linux 9": "2.34"
    "Rocky Linux 10": "2.39"
    "AlmaLinux 8": "2.28"
    "AlmaLinux 9": "2.34"
    "AlmaLinux 10": "2.39"
    "Oracle Linux 7": "2.17"
    "Oracle Linux 8": "2.28"
    "Oracle Linux 9": "2.34"
    "Amazon Linux 2": "2.26"
    "Amazon Linux 2023": "2.34"
    "Fedora 32": "2.31"
    "Fedora 33": "2.32"
    "Fedora 34": "2.33"
    "Fedora 35": "2.34"
    "Fedora 36": "2.35"
    "Fedora 37": "2.36"
    "Fedora 38": "2.37"
    "Fedora 39": "2.38"
    "Fedora 40": "2.39"
    "Fedora 41": "2.40"
    "Fedora 42": "2.41"
    "Fedora 43": "2.42"
    "Fedora 44": "2.43"
    "openEuler 24.03": "2.38"

# A class file's major version to its Java release.
class_file:
  source:
    - The Java Virtual Machine Specification, section 4.1
  rows:
    "49": "5"
    "50": "6"
    "51": "7"
    "52": "8"
    "53": "9"
    "54": "10"
    "55": "11"
    "56": "12"
    "57": "13"
    "58": "14"
    "59": "15"
    "60": "16"
    "61": "17"
    "62": "18"
    "63": "19"
    "64": "20"
    "65": "21"
    "66": "22"
    "67": "23"
    "68": "24"
    "69": "25"
    "70": "26"

# NODE_MODULE_VERSION to the Node.js release. Electron's numbers are left out.
node_abi:
  source:
    - nodejs/node doc/abi_version_registry.json
    - node_version.h of Node.js 26
  rows:
    "46": "4"
    "47": "5"
    "48": "6"
    "51": "7"
    "57": "8"
    "59": "9"
    "64": "10"
    "67": "11"
    "72": "12"
    "79": "13"
    "83": "14"
    "88": "15"
    "93": "16"
    "102": "17"
    "108": "18"
    "111": "19"
    "115": "20"
    "120": "21"
    "127": "22"
    "131": "23"
    "137": "24"
    "141": "25"
    "147": "26"
