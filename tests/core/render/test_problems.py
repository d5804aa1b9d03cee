import pytest

from bot.core.render.problems import in_chinese
from bot.files.links import OTHER_TYPE, PASTE
from bot.files.ocr.process import NOT_INSTALLED


@pytest.mark.parametrize(
    ("problem", "chinese"),
    [
        ("larger than 64 MB when unpacked", "解压后超过 64 MB"),
        ("download failed: HTTP 503", "下载失败"),
        (PASTE, "位于其他网站，不会被下载"),
        (OTHER_TYPE, "不读取此类文件"),
        (NOT_INSTALLED, "未安装读取图片所需的 ocr 组件"),
        ("something {rare}", "something {rare}"),
    ],
)
def test_in_chinese(problem, chinese):
    assert in_chinese(problem) == chinese
