import pytest

from bot.github.deliveries import Attempt, due, missed


@pytest.mark.parametrize("outage", [180, 3 * 3600, 71 * 3600])
def test_deliveries_outlast_an_outage_of_up_to_three_days_with_few_attempts(outage):
    def attempt(guid, at):
        return Attempt(
            id=0, guid=guid, at=at, status=502 if at < outage else 202, redelivery=at > 0
        )

    attempts, now, passes = [attempt(str(guid), 0) for guid in range(20)], 0, 0
    pause = 20 if outage < 3600 else 300
    while missing := missed(attempts):
        now, passes = now + pause, passes + 1
        arrived_at = max((one.at for one in attempts if one.arrived), default=0)
        attempts += [attempt(tries[0].guid, now) for tries in due(missing, arrived_at, now)]
        assert now <= outage + 2 * pause
    assert sum(one.arrived for one in attempts) == 20
    assert len(attempts) < passes + 20 * 35
