"""How often a screenshot gives the same first finding as its text, and whether plots get a reply.

    python -m benchmarks.screenshots [SEED [FOLDER]]

FOLDER receives each image with its text and what was read. Needs the ocr extra and the DejaVu,
Liberation and Noto CJK fonts.
"""

import random
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import median

from bot.core.pipeline import triage
from bot.files.ocr.process import OcrProcess
from bot.model import Attachment, Issue
from bot.rules.config import load_config
from bot.text.folding import HAN
from tests.files.pictures import Look, photo, plot, screenshot

SEED = 2
ENGLISH, CHINESE, HARMLESS = 45, 15, 20
KINDS = ("terminal", "ide", "dialog")
CHATTER = (
    "Loading configuration from ./configs/default.yaml",
    "2026-01-05 10:41:07,213 - main - INFO - using 4 workers, batch size 32, seed 1337",
    "[INFO] 正在加载数据集，共 48210 条样本",
    "Downloading: 100%|##########| 512M/512M [00:41<00:00, 12.4MB/s]",
    "Namespace(config='configs/default.yaml', resume=None, output_dir='runs/exp12', verbose=False)",
    "Epoch 3/50  step 1200  loss 0.4312  lr 3.0e-04",
    "Starting...",
)


def _first_rule(file: Attachment) -> str | None:
    return next((finding.rule for finding in triage(Issue(attachments=[file])).findings), None)


def _crashes(rng: random.Random) -> list[str]:
    """Examples of different rules: program output that fits on a screen."""
    examples = [
        (rule.id, text)
        for rule in sorted(load_config().rules.values(), key=lambda rule: rule.id)
        if rule.role not in ("words", "harmless")
        for text in rule.examples.match
        if "```" not in text and len(text) < 1500
        if _first_rule(Attachment(name="log", text=text)) == rule.id
    ]
    rng.shuffle(examples)
    english = {rule: text for rule, text in examples if not HAN.search(text)}
    chinese = {rule: text for rule, text in examples if HAN.search(text)}
    return [*list(english.values())[:ENGLISH], *list(chinese.values())[:CHINESE]]


def main(seed: int = SEED, folder: Path | None = None) -> None:
    rng = random.Random(seed)
    same: Counter[str] = Counter()
    total: Counter[str] = Counter()
    seconds = []
    with closing(OcrProcess()) as ocr:
        for index, text in enumerate(_crashes(rng)):
            look = Look.random(rng, KINDS[index % len(KINDS)])
            groups = ["all", look.kind, "Chinese" if HAN.search(text) else "English"]
            if look.kind != "dialog":
                text = "\n".join([*rng.sample(CHATTER, rng.randint(1, 5)), text])
            rule = _first_rule(Attachment(name="log", text=text))
            data = screenshot(text, look)
            start = time.perf_counter()
            read = ocr.read("screenshot", data)
            seconds.append(time.perf_counter() - start)
            found = _first_rule(read)
            total.update(groups)
            same.update(groups if found == rule else [])
            if found != rule:
                print(f"{index}: {rule} read as {read.problem or found}, {look}", flush=True)
            if folder:
                (folder / f"{index}.{'jpg' if look.quality else 'png'}").write_bytes(data)
                (folder / f"{index}.txt").write_text(f"{rule}\n{text}\n---\n{read.text}\n", "utf-8")
        images = [(plot, photo)[index % 2](rng) for index in range(HARMLESS)]
        issues = [Issue(title="Results", attachments=[ocr.read("image", one)]) for one in images]
    for group, count in total.items():
        print(f"same first finding, {group}: {same[group]} of {count}")
    print(f"replies to plots and photos: {sum(triage(one).reply for one in issues)} of {HARMLESS}")
    print(f"seconds an image: median {median(seconds):.1f}, most {max(seconds):.1f}")


if __name__ == "__main__":
    main(*(kind(value) for kind, value in zip((int, Path), sys.argv[1:], strict=False)))
