"""What a program or a config written for release 0.1.0 may rely on."""

from pathlib import Path

import pytest
import typer
import yaml

from bot import load_config
from bot.cli.main import app
from tests.release_0_1.program import STEPS


def frozen(name):
    return yaml.safe_load(Path(__file__).with_name(name).read_bytes())


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.__name__)
def test_the_program_still_runs(step):
    step()


def test_every_rule_keeps_its_id_and_role():
    today = {name: rule.role for name, rule in load_config().rules.items()}
    then = frozen("rules.yaml")
    assert {name: today.get(name) for name, role in then.items() if today.get(name) != role} == {}


@pytest.mark.parametrize(("line", "flags"), frozen("flags.yaml").items())
def test_every_command_keeps_its_flags(line, flags):
    command = typer.main.get_command(app)
    for name in line.split()[1:]:
        command = command.get_command(None, name)
    assert set(flags) <= {flag for p in command.params for flag in (*p.opts, *p.secondary_opts)}
