"""What `/metrics` shows. No label names a repository, or a repository's own rule."""

from prometheus_client import Counter, Gauge, Histogram

from bot.rules.ruleset import built_in

DELIVERIES = Counter("crashbot_deliveries", "Webhook deliveries, by our answer.", ["status"])
OUTCOMES = Counter("crashbot_outcomes", "Runs of a job, by how they ended.", ["outcome"])
JOBS = Gauge("crashbot_jobs", "Stored jobs that are not done, across all replicas.", ["state"])
ACKNOWLEDGEMENT = Histogram("crashbot_acknowledge_seconds", "Time to answer a delivery.")
LATENCY = Histogram(
    "crashbot_job_seconds",
    "Time from a delivery to the end of its work.",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800, 7200),
)
_RULE_HITS = Counter("crashbot_rule_hits", "Replies written or shadowed, by rule.", ["rule"])


def count_hit(rule: str) -> None:
    _RULE_HITS.labels(rule if rule in built_in().rules else "other").inc()
