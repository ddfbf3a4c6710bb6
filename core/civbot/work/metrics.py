"""Core's Prometheus metrics. A plugin's own, in the default registry, are served with them."""

from functools import cache

from prometheus_client import Counter, Gauge, Histogram

INTERACTIONS = Counter(
    "civbot_interactions", "Commands, buttons, menus and forms handled", ["outcome"]
)
ACKNOWLEDGE_SECONDS = Histogram(
    "civbot_acknowledge_seconds",
    "From an interaction's arrival to its first response",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
)
DELIVERIES = Counter("civbot_deliveries", "Emitted hooks run", ["plugin", "outcome"])
SHARDS_CONNECTED = Gauge("civbot_gateway_shards_connected", "This process's connected shards")
DISCORD_REQUESTS = Counter(
    "civbot_discord_requests", "Requests to Discord, by the answer's status or `none`", ["status"]
)


@cache  # prometheus_client takes a lock, and longer than the counting, to find these
def labelled(counter: Counter, *labels: object) -> Counter:
    return counter.labels(*labels)
