"""The league's site: server, Discord login, layout and settings."""

from pydantic import BaseModel, SecretStr

extension = "web"


class Config(BaseModel):
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str = ""
    guild: int | None = None
    client_secret: SecretStr = SecretStr("")
    cookie_name: str = "civbot"
