import pytest

from bot.knowledge.checkout import Checkout, GitError
from bot.model import InputError
from tests.clones import Clone


def test_reads_a_clone_and_its_bare_copy(tmp_path):
    clone = Clone(tmp_path / "work")
    commit = clone.commit({"a.py": ""})
    clone.git("clone", "--bare", ".", tmp_path / "bare")
    for folder in ("work", "bare"):
        assert Checkout(tmp_path / folder).git("rev-parse", "HEAD").strip() == commit


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("absent", "no such folder"), ("work/src", "not a git clone"), ("empty", "no commit")],
)
def test_names_what_is_wrong_with_the_folder(tmp_path, folder, cause):
    Clone(tmp_path / "work").commit({"src/a.py": ""})
    Clone(tmp_path / "empty")
    with pytest.raises(InputError, match=cause):
        Checkout(tmp_path / folder)


def test_a_failed_command_gives_gits_words(tmp_path):
    Clone(tmp_path).commit({})
    with pytest.raises(GitError, match=r"git ls-tree: .*nowhere"):
        Checkout(tmp_path).git("ls-tree", "nowhere")


def test_a_program_named_in_the_clones_config_is_not_run(tmp_path):
    clone = Clone(tmp_path / "work")
    clone.commit({"a.py": ""})
    clone.git("config", "core.fsmonitor", f"touch {tmp_path / 'ran'}")
    Checkout(clone.path).git("status")
    assert not (tmp_path / "ran").exists()
