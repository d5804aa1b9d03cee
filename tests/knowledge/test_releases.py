from datetime import UTC, datetime

import pytest

from bot.knowledge.checkout import Checkout
from bot.knowledge.releases import GitReleases, shipping
from tests.clones import Clone


@pytest.fixture
def clone(tmp_path):
    clone = Clone(tmp_path)
    clone.commit({}, tag="v1.2", date="2020-01-01")
    return clone


def releases_at(clone, month=12):
    releases = GitReleases(Checkout(clone.path))
    releases.now = datetime(2020, month, 15, tzinfo=UTC)
    return releases


def test_a_fix_counts_from_its_merge_and_a_release_from_its_tag(clone):
    clone.git("switch", "--create", "work")
    fix = clone.commit({}, message="Mend it\n\nFixes #7, see #8", date="2020-02-01")
    clone.git("switch", "main")
    clone.git("merge", "--no-ff", "work", "--message", "Merge pull request #9", date="2020-03-01")
    clone.commit({}, tag="v1.3rc1", date="2020-04-01")
    clone.commit({}, tag="v1.3", date="2020-05-01")
    clone.commit({}, tag="v1.10", date="2020-06-01")
    assert releases_at(clone, 2).fix_of(7) is None
    assert shipping(releases_at(clone, 4), fix, "1.2") == (None, True)
    releases = releases_at(clone)
    assert (releases.fix_of(7), releases.fix_of(8), releases.fix_of(8, "#10")) == (fix, None, None)
    assert releases.fix_of(8, fix[:7]) == fix
    assert shipping(releases, releases.fix_of(8, "#9"), "1.2") == ("v1.3", False)
    assert [releases.holds(v, fix) for v in ("1.2", "1.3.0", "7.0")] == [False, True, None]


def test_a_backport_is_named_only_to_those_whom_it_helps(clone):
    clone.commit({}, tag="v2.0", date="2020-02-01")
    fix = clone.commit({"a": "b"}, message="Fix #7", tag="v2.1", date="2020-03-01")
    clone.git("switch", "--detach", "v1.2")
    clone.git("cherry-pick", fix, date="2020-04-01")
    clone.git("tag", "v1.2.1")
    clone.git("switch", "main")
    releases = releases_at(clone)
    assert [shipping(releases, fix, has)[0] for has in ("1.2", "2.0")] == ["v1.2.1", "v2.1"]


def test_a_fix_made_anew_on_a_release_branch_counts_and_an_older_namesake_does_not(clone):
    clone.commit({}, message="Mend the build", tag="v2.0", date="2020-03-01")
    fix = clone.commit({}, message="Mend the build", date="2020-03-03")
    assert shipping(releases_at(clone), fix, None) == (None, True)
    clone.git("switch", "--detach", "v2.0")
    clone.commit({}, message="Mend the build", tag="v2.0.1", date="2020-03-04")
    clone.git("switch", "main")
    assert shipping(releases_at(clone), fix, None) == ("v2.0.1", False)


def test_a_reverted_fix_is_none(clone):
    fix = clone.commit({}, message="Fix #7", date="2020-02-01")
    clone.commit({}, message=f'Revert "Fix #7"\n\nThis reverts commit {fix}.', date="2020-03-01")
    assert [releases_at(clone, month).fix_of(7) for month in (2, 3)] == [fix, None]


def test_a_project_without_releases_has_nothing_unreleased(tmp_path):
    clone = Clone(tmp_path)
    fix = clone.commit({}, message="Fix #7", tag="nightly")
    assert shipping(releases_at(clone), fix, None) == (None, False)
