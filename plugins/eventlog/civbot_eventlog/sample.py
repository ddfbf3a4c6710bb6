from civbot import change_settings, hookimpl
from civbot_sandbox import SampleLeague


@hookimpl
async def sample_data(league: SampleLeague) -> None:
    await change_settings(league.admin, {"eventlog.channel": str(league.log_channel_id)})
