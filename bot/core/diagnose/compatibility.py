"""Compare facts with the compatibility tables, and state a mismatch in numbers."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from bot.core.diagnose.conditions import Facts
from bot.rules.schema import Check
from bot.text.document import Document
from bot.text.versions import parse


class Misfit(NamedTuple):
    phrase: str
    """A key in bot/core/render/phrases.yaml."""
    values: Mapping[str, str]


Verdict = Misfit | bool | None
"""True: the facts fit. None: the facts or the tables do not say."""


@cache
def _tables() -> dict[str, Any]:
    path = Path(__file__).with_suffix(".yaml")
    tables = Document(path.name, path.read_text("utf-8")).data
    return {name: table["rows"] for name, table in tables.items()}


def _row(table: str, key: str | None) -> Any:
    return _tables()[table].get(key) if key else None


def _series(version: str | None) -> str | None:
    return ".".join((version or "").split(".")[:2]) or None


def _sm(capability: str) -> str:
    return "sm_" + capability.replace(".", "")


def capability(gpu: str) -> str | None:
    model = re.sub(r"^(?:Tesla|Quadro|GeForce) ", "", gpu)
    names = (model, re.sub(r" (?:Ti|Super)$", "", model), f"RTX {model}")
    return next(filter(None, (_row("gpu_capability", name) for name in names)), None)


def with_derived(facts: Facts) -> dict[str, str]:
    """Adds the compute capability of the GPU that crashed, where that is clear."""
    derived = dict(facts)
    gpus = (facts.get("failing_gpu") or facts.get("gpu", "")).split(", ")
    if len(capabilities := set(map(capability, gpus))) == 1 and (sm := capabilities.pop()):
        derived["sm"] = sm
    if sm := capability(facts.get("working_gpu", "")):
        derived["working_sm"] = sm
    return derived


def _gpu(facts: Facts) -> tuple[str, dict[str, str]] | None:
    """The capability, and the words for it. A log gives it as `89`, the table as `8.9`."""
    digits = re.sub(r"[^0-9]", "", facts.get("sm", ""))
    if not 2 <= len(digits) <= 3:
        return None
    sm = f"{digits[:-1]}.{digits[-1]}"
    named = (gpu for gpu in facts.get("gpu", "").split(", ") if capability(gpu) == sm)
    gpu = next(named, None)
    return sm, {"sm": _sm(sm)} | ({"gpu": gpu} if gpu else {})


def _architectures(cuda: str | None) -> list[str]:
    """What this toolkit's nvcc builds for, oldest first."""
    if not (cuda and _row("cuda_toolkit", cuda)):
        return []
    return [
        sm
        for sm, row in _tables()["architecture"].items()
        if parse(row["first"]) <= parse(cuda) <= parse(row.get("last", cuda))
    ]


def _gpu_toolkit(facts: Facts) -> Verdict:
    gpu, cuda = _gpu(facts), _series(facts.get("cuda"))
    if not (gpu and cuda and (built := _architectures(cuda))):
        return None
    sm, words = gpu
    if sm in built:
        return True
    if not (row := _row("architecture", sm)):
        return None
    words |= {"cuda": cuda}
    if parse(cuda) > parse(row["first"]):
        return Misfit("toolkit-too-new", words | {"last": row["last"]})
    phrase = "toolkit-too-old" if parse(sm) > parse(built[-1]) else "toolkit-skips"
    return Misfit(phrase, words | {"limit": _sm(built[-1]), "needs": row["first"]})


def _gpu_torch(facts: Facts) -> Verdict:
    gpu, release = _gpu(facts), _row("torch", _series(facts.get("torch")))
    cuda = _series(facts.get("torch_cuda"))
    phrase = "build-too-old" if cuda else "torch-too-old"
    cuda = cuda or (release and max(release["cuda"], key=parse))
    if not (gpu and cuda and (built := _architectures(cuda))):
        return None
    sm, words = gpu
    # Code for an earlier GPU of the same generation runs: an RTX 4090 takes sm_86 kernels.
    generation = parse(sm)[0]
    if generation > parse(built[-1])[0] and (row := _row("architecture", sm)):
        known = {"cuda": cuda, "limit": _sm(built[-1]), "torch": facts.get("torch", "")}
        return Misfit(phrase, words | known | {"needs": row["first"]})
    runs = any(parse(one)[0] == generation for one in built)
    # Official builds leave out older generations that their toolkit still supports.
    return True if runs and "torch_cuda" in facts and parse(sm) >= (7, 5) else None


def _driver_cuda(facts: Facts) -> Verdict:
    cuda, driver = _series(facts.get("torch_cuda") or facts.get("cuda")), facts.get("driver")
    if not (cuda and driver and (row := _row("cuda_toolkit", cuda))):
        return None
    needs = _row("cuda_major_driver", cuda.split(".")[0]) or row["driver"]
    if parse(driver)[0] < parse(needs)[0]:
        return Misfit("driver-too-old", {"driver": driver, "cuda": cuda, "needs": needs})
    as_new = "driver" in row and parse(driver) >= parse(row["driver"])
    return True if "torch_cuda" in facts and as_new else None


def _torch_toolkit(facts: Facts) -> Verdict:
    toolkit, build = _series(facts.get("cuda")), _series(facts.get("torch_cuda"))
    if not (toolkit and build and parse(toolkit) and parse(build)):
        return None
    if parse(toolkit)[0] != parse(build)[0]:
        return Misfit("toolkit-differs", {"cuda": toolkit, "build": build})
    return True if toolkit == build else None


def _torch_torchvision(facts: Facts) -> Verdict:
    release, has = _row("torch", _series(facts.get("torch"))), facts.get("torchvision")
    if not (release and has):
        return None
    if least := release.get("torchvision_from"):
        # "0.29" may be short for a patch release that fits.
        fits, needs = parse(has) >= parse(least)[: len(parse(has))], f"{least}+"
    else:
        fits, needs = _series(has) == release["torchvision"], release["torchvision"]
    values = {"torch": facts["torch"], "needs": needs, "has": has}
    return fits or Misfit("torchvision-differs", values)


def _cuda_gcc(facts: Facts) -> Verdict:
    cuda, gcc = _series(facts.get("cuda")), facts.get("gcc")
    if not (cuda and gcc and (row := _row("cuda_toolkit", cuda))):
        return None
    if parse(gcc)[:1] <= parse(row["max_gcc"])[:1]:
        return True
    return Misfit("gcc-too-new", {"cuda": cuda, "limit": row["max_gcc"], "gcc": gcc})


def _glibcxx(facts: Facts) -> Verdict:
    gcc = _row("glibcxx", facts.get("needs"))
    return Misfit("glibcxx", {"needs": facts["needs"], "gcc": gcc}) if gcc else None


def _glibc(facts: Facts) -> Verdict:
    needs, distro = facts.get("needs"), facts.get("distro")
    has = facts.get("glibc") or _row("glibc", distro)
    if not (needs and has and parse(has) < parse(needs)):
        return None
    named = {"distro": distro} if distro and _row("glibc", distro) == has else {}
    return Misfit("glibc", {"needs": needs, "has": has} | named)


def _release(table: str, number: str | None) -> Any:
    return _row(table, (number or "").split(".")[0])


def _class_file(facts: Facts) -> Verdict:
    needs = _release("class_file", facts.get("needs"))
    has = _release("class_file", facts.get("has")) or facts.get("java")
    if needs and has and parse(has) < parse(needs):
        return Misfit("class-file", {"needs": needs, "has": has})
    return Misfit("class-file-needs", {"needs": needs}) if needs else None


def _node_abi(facts: Facts) -> Verdict:
    built, has = _release("node_abi", facts.get("built")), _release("node_abi", facts.get("has"))
    return Misfit("node-abi", {"built": built, "has": has}) if built and has else None


CHECKS: dict[Check, Callable[[Facts], Verdict]] = {
    "gpu-toolkit": _gpu_toolkit,
    "gpu-torch": _gpu_torch,
    "driver-cuda": _driver_cuda,
    "torch-toolkit": _torch_toolkit,
    "torch-torchvision": _torch_torchvision,
    "cuda-gcc": _cuda_gcc,
    "glibcxx": _glibcxx,
    "glibc": _glibc,
    "class-file": _class_file,
    "node-abi": _node_abi,
}
