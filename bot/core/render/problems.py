"""Why a file was not read, in Chinese. The English is what is stored and logged."""

from bot.text.patterns import lazy_regex

_NUMBER = lazy_regex(r"[0-9]+")
_CHINESE = {
    "a damaged archive": "压缩包已损坏",
    "a damaged image": "图片已损坏",
    "a paste on another site, which is never fetched": "位于其他网站，不会被下载",
    "a type of file that is not read": "不读取此类文件",
    "a video or sound recording": "不读取视频或音频",
    "an archive of more than {} files": "压缩包内的文件超过 {} 个",
    "an archive with no log in it": "压缩包内没有日志",
    "an image with no legible text": "图片中没有可辨认的文字",
    "compressed with a method other than Deflate": "压缩方式不是 Deflate",
    "download failed": "下载失败",
    "larger than {} MB": "超过 {} MB",
    "larger than {} MB when unpacked": "解压后超过 {} MB",
    "not available without signing in, or deleted": "需要登录才能访问，或已被删除",
    "not read within {} seconds": "未能在 {} 秒内读完",
    "not searched within {} seconds": "未能在 {} 秒内搜索完",
    "not text": "不是文本文件",
    "past the limit of {} files": "附件超过 {} 个的上限",
    "protected by a password": "有密码保护",
    "reading images needs crashbot's ocr extra": "未安装读取图片所需的 ocr 组件",
    "the host answered HTTP {}": "服务器返回 HTTP {}",
}


def in_chinese(problem: str) -> str:
    """Simplified. Details after a colon are dropped, and a rare problem stays in English."""
    kind = problem.partition(":")[0]
    translation = _CHINESE.get(_NUMBER.sub("{}", kind))
    return translation.format(*_NUMBER.findall(kind)) if translation else problem
