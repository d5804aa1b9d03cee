"""A stand-in for GitHub on loopback, for `crashbot demo`, the tests and the benchmarks.

    async with StandIn() as github:
        repository = github.add_repository("acme/widgets")
        issue = github.open_issue(repository, "It crashes", "Segmentation fault")

`StandIn`'s methods are what people do on the site; its `url` is the REST API.
"""

from bot.tools.standin.faults import Fault
from bot.tools.standin.server import StandIn

__all__ = ["Fault", "StandIn"]
