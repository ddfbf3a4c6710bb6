"""Making, finding and revoking tokens."""

import secrets
from hashlib import sha256

from civbot import Actor, Refusal, Role, Translator, atomic, lock_guild, record_change, select_one
from civbot_api.models import Token

_ = Translator(__name__)

LONGEST_NAME, MOST_TOKENS = 60, 25


def _key(secret: str) -> str:
    # 256 random bits cannot be guessed, so they need no salt and no slow hash.
    return sha256(secret.encode(errors="replace")).hexdigest()


@atomic
async def make_token(actor: Actor, name: str) -> str:
    """Returns the token, which nothing can tell afterwards."""
    actor.require(Role.ADMIN)
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise Refusal(_("A token needs a name of 1 to {most} characters.", most=LONGEST_NAME))
    await lock_guild(actor.guild_id)
    others = await Token.filter(guild_id=actor.guild_id)
    if any(each.name == name for each in others):
        raise Refusal(_("There is already a token “{name}”.", name=name))
    if len(others) >= MOST_TOKENS:
        raise Refusal(_("The most tokens for a server: {most}. Revoke one.", most=MOST_TOKENS))
    secret = f"civbot_{secrets.token_urlsafe(32)}"
    await Token.create(guild_id=actor.guild_id, name=name, key=_key(secret))
    await record_change(actor, "api.made", name=name)
    return secret


@atomic
async def revoke_token(actor: Actor, token_id: int) -> None:
    actor.require(Role.ADMIN)
    await lock_guild(actor.guild_id)
    tokens = {each.id: each for each in await Token.filter(guild_id=actor.guild_id)}
    if token_id not in tokens:
        raise Refusal(_("This token is already revoked."))
    await tokens[token_id].delete()
    await record_change(actor, "api.revoked", name=tokens[token_id].name)


async def find_token(guild_id: int, secret: str) -> Token | None:
    return await select_one(Token, 'guild_id = $1 AND "key" = $2', guild_id, _key(secret))
