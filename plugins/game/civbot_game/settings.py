from pydantic import BaseModel

from civbot import ChannelId, Translator, setting

_ = Translator(__name__)


class Config(BaseModel):
    """The section `[plugins.game]` of `config.toml`."""

    emojis: bool = True


class Settings(BaseModel):
    """A guild's settings for games, which `guild_settings` reads."""

    channel: ChannelId | None = setting(None, _("Channel for lobbies"))
    bans_per_player: int = setting(2, _("Bans per player"), ge=0, le=10)
    ready_check: bool = setting(False, _("Ask players to confirm that they are ready"))
    lobbies_per_host: int = setting(3, _("Open lobbies that one member may host"), ge=1, le=100)
    lobby_idle_minutes: int = setting(
        180, _("Minutes before an idle lobby expires (0: never)"), ge=0, le=43_200
    )
    close_after_minutes: int = setting(
        1440, _("Minutes before an unconfirmed result stands"), ge=0, le=43_200
    )
