import pytest

from bot.files.ocr.layout import Box, lines_of, mend

FULL = "OSError: libcudnn.so.8: cannot open shar"


def box(row, column, text):
    return Box(10 * column, 20 * row, 10 * (column + len(text)), 20 * row + 18, text)


def lines(*rows, columns=40):
    return lines_of([box(row, 0, text) for row, text in enumerate(rows)], 10 * columns)


def test_boxes_become_indented_lines_in_reading_order():
    boxes = [box(1, 4, "f()"), box(0, 9, "line 1"), box(0, 0, "File a,")]
    assert lines_of(boxes, 800) == ["File a, line 1", "    f()"]


def test_a_character_in_two_boxes_is_kept_once():
    assert lines_of([box(0, 0, "Error:"), box(0, 5, ": bad")], 800) == ["Error: bad"]


def test_a_terminal_wraps_in_mid_word():
    assert lines(FULL, "ed object file", "done") == [f"{FULL}ed object file", "done"]


@pytest.mark.parametrize(
    ("above", "below", "columns"),
    [
        ("The program cannot start since a", "component is missing from your computer.", 40),
        ("ConnectionError: ('Connection aborted.',", "RemoteDisconnected('closed')", 60),
    ],
)
def test_a_dialog_wraps_at_a_word(above, below, columns):
    assert lines(above, below, columns=columns) == [f"{above} {below}"]


@pytest.mark.parametrize("below", ["ValueError: bad", "user@host:~$", "[INFO] done"])
def test_a_new_record_is_not_joined(below):
    assert lines(FULL, below) == [FULL, below]


def test_a_line_with_room_left_is_not_joined():
    assert lines(FULL, "done", columns=120) == [FULL, "done"]


@pytest.mark.parametrize(
    ("read", "right"),
    [
        ("(OxCOO00005)", "(0xC0000005)"),
        ("==1==ERR0R: leak", "==1==ERROR: leak"),
        ("/usr/Iocal/Iib/IibGL.so", "/usr/local/lib/libGL.so"),
        ("找不到MSVCP140.dIl，无法继续", "找不到MSVCP140.dll，无法继续"),
        ("lmportError: lllegal", "ImportError: Illegal"),
    ],
)
def test_misread_characters(read, right):
    assert mend(read) == right


@pytest.mark.parametrize(
    "line", ["GPU0 GTX1080 H100 C4430", "/Images/Id.png", "user Id 7", "Oxford"]
)
def test_right_text_stays(line):
    assert mend(line) == line
