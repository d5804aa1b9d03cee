import pytest

from tests.triaging import first

ERROR = "TypeError: 'Tensor' object is not iterable"
OWN = '  File "/srv/app/train.py", line 3, in main\n    fit()\n'
KERAS = '  File "/venv/lib/python3.9/site-packages/keras/layers.py", line 9, in call\n    go()\n'
STANDARD = '  File "/usr/lib/python3.9/copy.py", line 9, in copy\n    go()\n'


@pytest.mark.parametrize(
    ("frames", "named"),
    [(OWN + KERAS, True), (OWN + KERAS + STANDARD, True), (KERAS + OWN, False), ("", False)],
)
def test_a_cause_names_the_package_that_raised(frames, named):
    assert any("keras" in cause.text for cause in first(frames + ERROR).causes) == named
