from civbot import hookimpl
from civbot_sandbox import SampleLeague
from civbot_webhooks.actions import managing


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    """It is off, and its address leads nowhere, so the sandbox calls nobody."""
    address = "https://league-statistics.invalid/civbot"
    webhook = await managing.add(league.admin, address, managing.OFFERED)
    await managing.switch(league.admin, webhook.id, False)
