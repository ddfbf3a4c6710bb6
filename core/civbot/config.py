"""The process-wide configuration: `config.toml`, overridden by `.env` and the environment."""

import io
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

from charset_normalizer import from_bytes
from dotenv.parser import parse_stream
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    NoDecode,
    SettingsConfigDict,
    SettingsError,
    TomlConfigSettingsSource,
)

from civbot.i18n import Translator, joined
from civbot.refusal import Refusal
from civbot.validation import explain

_ = Translator(__name__)

_DATABASE_URL = re.compile(
    r"sqlite://.+"
    r"|postgres(ql)?://([^/?#]*@)?([\w.%-]*|\[[\da-f:]+\])(:\d{1,5})?/[^/?#]+(\?.*)?"
)
# Our users' encodings. Of those that fit a file, one with a lower number is the surer.
_ENCODINGS = {
    **dict.fromkeys(("utf_8", "utf_16", "utf_32"), 0),
    **dict.fromkeys(("cp1251", "cp1252"), 1),
    **dict.fromkeys(("utf_16_le", "utf_16_be"), 2),  # with no byte order mark
}


class DatabaseConfig(BaseModel):
    url: SecretStr = SecretStr("")

    @field_validator("url")
    @classmethod
    def names_an_engine(cls, url: SecretStr) -> SecretStr:
        address = url.get_secret_value()
        if not address or _DATABASE_URL.fullmatch(address):
            return url
        if address.startswith(("postgres://", "postgresql://")):
            raise ValueError(
                _(
                    "an address like postgres://USER:PASSWORD@HOST:5432/DATABASE is expected; "
                    "in a password, write / as %2F, ? as %3F and # as %23"
                )
            )
        raise ValueError(_("an address that starts with sqlite:// or postgres:// is expected"))


class DiscordConfig(BaseModel):
    token: SecretStr = SecretStr("")
    message_content: bool = True
    api_base: HttpUrl = HttpUrl("https://discord.com/api/v10")
    cdn_base: HttpUrl = HttpUrl("https://cdn.discordapp.com")
    requests_per_second: int = Field(50, ge=1)
    shard_count: int = Field(1, ge=1)
    shards: Annotated[list[int], NoDecode] = []  # this process's; none means all

    @field_validator("shards", mode="before")
    @classmethod
    def may_be_typed_bare(cls, shards: object) -> object:
        """The environment's `0,1` and `[0, 1]` mean the same."""
        return re.findall(r"[^\s,\[\]]+", str(shards)) if isinstance(shards, int | str) else shards

    @field_validator("shards")
    @classmethod
    def exist(cls, shards: list[int], known: ValidationInfo) -> list[int]:
        count = known.data.get("shard_count")
        if count and not all(0 <= shard < count for shard in shards):
            raise ValueError(_("shards are numbered from 0 to {last}", last=count - 1))
        return sorted(set(shards))

    def serves(self, guild_id: int) -> bool:
        """Whether the guild is on one of this process's shards."""
        return not self.shards or self.shard_of(guild_id) in self.shards

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shard_count


class MonitoringConfig(BaseModel):
    host: str = "127.0.0.1"
    port: int | None = Field(None, ge=1, le=65_535)


class Config(BaseModel):
    """`config.toml`, with the environment's overrides. A plugin's section is in `plugin_config`."""

    model_config = ConfigDict(frozen=True)

    data_dir: Path = Path("data")
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["text", "json"] = "text"
    database: DatabaseConfig = DatabaseConfig()
    discord: DiscordConfig = DiscordConfig()
    monitoring: MonitoringConfig = MonitoringConfig()
    plugins: dict[str, dict[str, Any]] = {}

    @field_validator("discord")
    @classmethod
    def is_shared_out_on_postgres(
        cls, discord: DiscordConfig, known: ValidationInfo
    ) -> DiscordConfig:
        database = known.data.get("database")
        is_sqlite = database and not database.url.get_secret_value().startswith("postgres")
        if is_sqlite and 0 < len(discord.shards) < discord.shard_count:
            raise ValueError(_("only on PostgreSQL can a process have some of the shards"))
        return discord

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def in_any_case(cls, word: object) -> object:
        return word.lower() if isinstance(word, str) else word

    @field_validator("data_dir", mode="before")
    @classmethod
    def is_named(cls, folder: object) -> object:
        """An empty path is the current folder, which someone who blanks the key does not mean."""
        if folder == "":
            raise ValueError(_("name a folder, or remove the key"))
        return folder

    @field_validator("data_dir")
    @classmethod
    def expands_home(cls, folder: Path) -> Path:
        return folder.expanduser()


class _Environment(Config, BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CIVBOT_", env_nested_delimiter="__", env_ignore_empty=True
    )


def decoded(data: bytes) -> str:
    """The text of a file that a person saved, in Unicode or in Windows-1251 or -1252.

    Raises `UnicodeError` if it is no text.
    """
    # The library takes a Cyrillic letter beside a digit or a line's end for damage. It must not
    # judge by language, since a few names are lost among English keys, nor refuse odd nicknames.
    # It reads only samples, so it gets no lines of plain ASCII, which would crowd out a rare name.
    telling = re.sub(rb"(?m)^[ -~\t\r]*\n", b"", data)
    words = telling.translate(bytes.maketrans(b"\r\n\t0123456789", b" " * 13))
    readings = from_bytes(words, cp_isolation=[*_ENCODINGS], threshold=100, language_threshold=1)
    if not (texts := [each for each in readings if "\0" not in str(each)]):
        raise UnicodeError
    best = min(texts, key=lambda each: (_ENCODINGS[each.encoding], each.chaos))
    return data.decode(best.encoding).removeprefix("\ufeff")


class _File(TomlConfigSettingsSource):
    def _read_file(self, file_path: Any) -> dict[str, Any]:
        # TOML allows only bare UTF-8, but Notepad adds a BOM and PowerShell's ">" writes UTF-16.
        return tomllib.loads(re.sub(r"\r\n?", "\n", decoded(file_path.read_bytes())))


def read_config() -> Config:
    """Reads `config.toml`, `.env` and the environment again."""
    return parse_section(Config, merged(file_values(), environment_values()))


def _config_file() -> Path:
    return Path(os.environ.get("CIVBOT_CONFIG") or "config.toml").expanduser()


def env_file() -> Path:
    """Where `.env` is, or would be: beside `config.toml`."""
    return _config_file().parent / ".env"


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(_("{file} cannot be read: {why}", file=path, why=error.strerror)) from None
    except UnicodeError:
        raise Refusal(_("{file} is not in UTF-8. Save it again as UTF-8.", file=path)) from None
    except tomllib.TOMLDecodeError as error:
        raise Refusal(_("{file} is not valid TOML: {why}", file=path, why=error)) from None


def file_values() -> dict[str, Any]:
    """What `config.toml` holds, not yet validated."""
    path = _config_file()
    with _reading(path):
        # The source would pass such a file over.
        if (os.environ.get("CIVBOT_CONFIG") or path.exists()) and not path.is_file():
            raise Refusal(_("{file} is missing, or is not a file.", file=path))
        return _File(_Environment, path).toml_data


def environment_values() -> dict[str, Any]:
    """The `CIVBOT_` variables of `.env` and the environment as nested tables, not yet validated."""
    source = EnvSettingsSource(_Environment)
    source.env_vars = {**dict(_saved_variables(env_file())), **source.env_vars}
    try:
        return source()
    except SettingsError as error:
        raise Refusal(_("The environment cannot be read: {why}", why=error)) from None


def _saved_variables(path: Path) -> Iterator[tuple[str, str]]:
    """Not pydantic's own source, which skips a broken line and expands `$` in a password."""
    with _reading(path):
        text = decoded(path.read_bytes()) if path.is_file() else ""
    for each in parse_stream(io.StringIO(text, newline=None)):
        written = each.original.string  # it begins with the blank lines before it
        line = each.original.line + written.removesuffix(written.lstrip()).count("\n")
        if each.error or (each.key and each.value is None):
            raise Refusal(_("{file}, line {line}: KEY=value is expected.", file=path, line=line))
        name = (each.key or "").lower()
        section = name.removeprefix("civbot_").partition("__")[0]
        if name.startswith("civbot_") and section not in Config.model_fields:
            raise Refusal(_("{file}: there is no such key as {key}.", file=path, key=each.key))
        if each.value:
            yield name, each.value


def parse_section[M: BaseModel](model: type[M], values: dict[str, Any], *path: str) -> M:
    """Validates a table of `config.toml`. A `Refusal` names each wrong key under `path`."""
    try:
        return model.model_validate(values, extra="forbid")
    except ValidationError as invalid:
        findings = (
            _(
                "Configuration key {key}: {why}.",
                key=".".join(map(str, (*path, *error["loc"]))),
                why=explain(error),
            )
            for error in invalid.errors()
        )
        raise Refusal(joined("\n", findings)) from None


def merged(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Nested tables in which the values of `over` replace those of `base`."""
    both = dict(base)
    for key, value in over.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        both[key] = merged(base[key], value) if both_tables else value
    return both
