import pytest

from bot.core.read.marks import FAILURES, Mark, marks_of
from bot.text.folding import fold


@pytest.mark.parametrize(
    "line",
    [
        'Error in log("a") : non-numeric argument to mathematical function',
        'Error in 1 + "a" : non-numeric argument to binary operator',
        "Error in x$a : $ operator is invalid for atomic vectors",
        "Error in if (NA) 1 : missing value where TRUE/FALSE needed",
        "Error in list(1)[[3]] : subscript out of bounds",
        "错误于library(zzz): 不存在叫‘zzz’这个名字的程序包",
        "Call to undefined function cart() in /srv/shop/main.php on line 4",
        "Call to a member function add() on null",
        "lua5.4: main.lua:2: no cart",
        "main.lua:2: attempt to index a nil value (field 'items')",
        "attempt to call global 'start' (a nil value)",
        "bad argument #1 to 'ipairs' (table expected, got nil)",
    ],
)
def test_a_runtimes_own_message_is_an_exception(line):
    assert Mark.EXCEPTION in marks_of(fold(line))


@pytest.mark.parametrize(
    "line",
    [
        "Error in training : it never ends",
        "Error in the docs (install page): wrong link",
        "The typo is in /srv/shop/main.php on line 4",
        "I made an attempt to call the function with a default value",
    ],
)
def test_words_like_them_are_not(line):
    assert not marks_of(fold(line)) & FAILURES


@pytest.mark.parametrize(
    "line",
    [
        'test/cart.cpp(12): error: in "cart/adds": check size == 1 has failed [0 != 1]',
        'test/cart.cpp:12: fatal error: in "cart/adds": critical check ok has failed',
        "test/cart.cpp:12: Failure",
        "test\\cart.cpp(12): error: Value of: cart.empty()",
        "[ FAILED ] Cart.Adds (0 ms)",
        "FAILED test_load.py::test_sum - assert (1 + 1) == 3",
        "FAIL: test_sum (tests.Sums.test_sum)",
        "--- FAIL: TestCart (0.00s)",
        "test cart::adds ... FAILED",
    ],
)
def test_a_failed_test_is_no_compiler_error(line):
    assert marks_of(line) & {Mark.TEST_FAILURE, Mark.COMPILER_ERROR} == {Mark.TEST_FAILURE}
