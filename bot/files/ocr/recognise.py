"""From an image's bytes to its text. Only the worker imports this: it needs the ocr extra."""

import io
import math
import warnings
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from PIL import Image, ImageChops, ImageOps

from bot.files import limits
from bot.files.ocr.layout import Box, lines_of, mend
from bot.files.ocr.panes import split_panes
from bot.model import InputError

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_TOO_LARGE = f"larger than {limits.MAX_PIXELS // 1_000_000} megapixels"
_WORKING_PIXELS = 3_000_000
"""Memory grows with the area. A 4K screenshot is still legible at this size."""
_LONGEST_SIDE = 8000
_MOST_ENLARGED = 1.5
_FAINTEST_INK = 20
"""Grey levels."""
_MARGIN = 16
"""Text that touches the image's edge is often missed."""


def read_image(data: bytes) -> str:
    image = _load(data)
    grey = image.convert("L")
    area = _drawn_area(grey)
    boxes = _boxes(image.crop(area), area[:2]) if area else []
    if not boxes:
        raise InputError("an image with no legible text")
    panes = split_panes(np.asarray(grey), boxes)
    return "\n".join(mend(line) for pane, right in panes for line in lines_of(pane, right))


def _load(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=_FORMATS)
            if opened.width * opened.height > limits.MAX_PIXELS:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError):
        raise InputError("a damaged image") from None
    # On grey, both light and dark text on a transparent background stay visible.
    flat = Image.new("RGB", image.size, "grey")
    flat.paste(image, mask=image)
    return flat


def _drawn_area(grey: Image.Image) -> tuple[int, int, int, int] | None:
    """The detector overlooks a few words in a large blank image."""
    blank = Image.new("L", grey.size, grey.getpixel((grey.width - 1, grey.height - 1)))
    ink = ImageChops.difference(grey, blank).point(lambda step: step > _FAINTEST_INK)
    if not (area := ink.getbbox()):
        return None
    left, top = (max(0, side - _MARGIN) for side in area[:2])
    return left, top, min(grey.width, area[2] + _MARGIN), min(grey.height, area[3] + _MARGIN)


def _boxes(image: Image.Image, origin: tuple[int, int]) -> list[Box]:
    scale = min(
        _MOST_ENLARGED,
        math.sqrt(_WORKING_PIXELS / (image.width * image.height)),
        _LONGEST_SIDE / max(image.size),
    )
    size = (math.ceil(image.width * scale), math.ceil(image.height * scale))
    pixels = np.asarray(image.resize(size, Image.Resampling.BICUBIC))
    if np.median(pixels[::8, ::8]) < 128:
        pixels = 255 - pixels
    # The detector stretches any image whose sides are not multiples of 32.
    padding = [(_MARGIN, _MARGIN + -side % 32) for side in pixels.shape[:2]]
    result = _engine()(np.pad(pixels[..., ::-1], [*padding, (0, 0)], mode="median"))
    if not getattr(result, "txts", None):
        return []
    corners = (result.boxes - _MARGIN) / scale + origin
    bounds = np.hstack([corners.min(axis=1), corners.max(axis=1)]).tolist()
    return [
        Box(left, top, right, bottom, text.strip())
        for (left, top, right, bottom), text in zip(bounds, result.txts, strict=True)
        # An editor's line numbers get read downwards, as one word.
        if text.strip() and bottom - top < 2.5 * (right - left)
    ]


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    # Given no path, rapidocr would download a model that it finds missing.
    models = files("rapidocr") / "models"
    paths = {
        f"{step}.model_path": str(model)
        for model in models.iterdir()
        for step in ("Det", "Rec")
        if step.lower() in model.name and model.name.endswith(".onnx")
    }
    if len(paths) != 2:
        raise InputError("the OCR models are missing from the rapidocr package")
    return RapidOCR(
        params={
            **paths,
            "Global.log_level": "error",
            # Screenshots are upright, and the classifier turns some lines over.
            "Global.use_cls": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.limit_side_len": 32,
            # A batch pads every line to the longest one's width.
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )
