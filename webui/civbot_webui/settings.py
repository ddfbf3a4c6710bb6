import re

from pydantic import BaseModel, Field, SecretStr, field_validator

from civbot import Translator, setting

_ = Translator(__name__)


class Config(BaseModel):
    """The section `[plugins.webui]` of `config.toml`."""

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=1, le=65_535)
    public_url: str = ""
    guild: int | None = Field(None, ge=1, le=2**63 - 1)
    client_secret: SecretStr = SecretStr("")
    cookie_name: str = Field("civbot", pattern=r"^[A-Za-z0-9_-]+$")
    proxies: int = Field(0, ge=0)
    max_upload_mb: int = Field(52, ge=1)
    public_requests_per_minute: int = Field(120, ge=1)

    @field_validator("public_url")
    @classmethod
    def is_an_origin(cls, url: str) -> str:
        url = url.strip().rstrip("/")
        if url and not re.fullmatch(r"https?://([^][/?#@:\s]+|\[[\da-fA-F:.]+\])(:\d+)?", url):
            raise ValueError(
                _("an address like https://example.org is expected, with https:// and no path")
            )
        return url

    @property
    def is_linkable(self) -> bool:
        """Discord refuses a whole message for a link to a host that has no dot."""
        return bool(re.fullmatch(r"https?://[\w-]+(\.[\w-]+)+\.?(:\d+)?", self.public_url))

    @property
    def origin(self) -> str:
        """Where a browser finds the site."""
        host = "127.0.0.1" if self.host in ("0.0.0.0", "::") else self.host
        return self.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"


class Settings(BaseModel):
    """A guild's settings for the site, which `guild_settings` reads."""

    members_only: bool = setting(False, _("Only members of the server can see the site"))
    public: bool = setting(False, _("Anyone can read games, tables and profiles, with no login"))
