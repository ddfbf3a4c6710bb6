"""People: who they are, what they may do, and which language they read."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

from civbot.db.guilds import ensure_guild
from civbot.db.sql import change_rows, select, select_joined, select_one
from civbot.guilds.settings import Settings, guild_settings
from civbot.i18n import Translator, best_language
from civbot.models import Guild, Member, User
from civbot.refusal import Refusal
from civbot.work.context import note_guild
from civbot.work.notes import notes

_ = Translator(__name__)

_ACCOUNT = "guild_id = $1 AND user_id = $2"
_NEWCOMER = """
    INSERT INTO core_member (guild_id, user_id, name, folded_name, avatar_url, forgotten)
    VALUES ($1, $2, $3, $4, $5, FALSE) ON CONFLICT DO NOTHING
"""
_CALLER = """
    core_guild LEFT JOIN core_member ON guild_id = $1 AND user_id = $2
    LEFT JOIN core_user ON core_user.id = $2 WHERE core_guild.id = $1
"""


class Role(IntEnum):
    """What someone may do in a guild. Each role has the rights of those before it."""

    MEMBER = 0
    MODERATOR = 1
    ADMIN = 2


@dataclass(frozen=True)
class Actor:
    """Who asks for a use-case, with the rights that they hold at this moment."""

    member: Member
    role: Role = Role.MEMBER
    seen: str | None = None
    """The `version` that the used button, menu or form carried."""
    timed_out: bool = False
    """Under a timeout. Discord's own door is shut to them, and every other must be too."""

    @property
    def guild_id(self) -> int:
        return self.member.guild_id

    @property
    def is_bot(self) -> bool:
        return self.member.pk is None

    @property
    def is_moderator(self) -> bool:
        return self.role >= Role.MODERATOR

    def require(self, role: Role) -> None:
        """Refuses unless the actor has this role or a higher one."""
        if self.role >= role:
            return
        if role is Role.ADMIN:
            raise Refusal(_("Only the server's admins can do this."))
        raise Refusal(_("Only moderators can do this."))


def bot_actor(guild_id: int) -> Actor:
    """The `Actor` for what the bot does by itself, with an admin's rights.

    Its member is not stored and has None for an id, so it is in no list of players.
    """
    return Actor(Member(guild_id=guild_id, name="CivBot", folded_name="civbot"), Role.ADMIN)


async def role_of(guild_id: int, role_ids: Collection[int], manages_guild: bool) -> Role:
    if manages_guild:
        return Role.ADMIN
    moderators = (await guild_settings(guild_id, Settings)).moderator_role
    return Role.MODERATOR if moderators in role_ids else Role.MEMBER


async def read_ahead(guild_id: int, user_id: int) -> None:
    """One query in place of the three that find the guild, the member and their language."""
    for guild, member, user in await select_joined(
        (Guild, Member, User), _CALLER, guild_id, user_id
    ):
        note_guild(guild)
        notes().members[guild_id, user_id] = member
        notes().languages[user_id] = user.language if user else None


async def remember_member(
    guild_id: int, user_id: int, name: str, avatar_url: str | None = None
) -> Member:
    """The member behind a Discord account, with their name and picture brought up to date."""
    looks = {"name": name, "folded_name": name.casefold(), "avatar_url": avatar_url}
    if (guild_id, user_id) in notes().members:
        member = notes().members.pop((guild_id, user_id))
    elif not (member := await select_one(Member, _ACCOUNT, guild_id, user_id)):
        await ensure_guild(guild_id)
    if member is None:
        await change_rows(_NEWCOMER, guild_id, user_id, *looks.values())
        [member] = await select(Member, _ACCOUNT, guild_id, user_id)
    if (member.name, member.avatar_url) != (name, avatar_url):
        # Filtering by account keeps a member who was just forgotten from getting a name back.
        await Member.filter(id=member.id, user_id=user_id).update(**looks)
        member.update_from_dict(looks)
    return member


async def find_member(guild_id: int, user_id: int, name: str, avatar_url: str | None) -> Member:
    """Like `remember_member`, but it stores nothing. A stranger has the id 0, as no row has."""
    member = await select_one(Member, _ACCOUNT, guild_id, user_id)
    member = member or Member(id=0, guild_id=guild_id, user_id=user_id)
    member.name, member.folded_name, member.avatar_url = name, name.casefold(), avatar_url
    return member


async def enrol(member: Member) -> Member:
    """Stores someone who was looked up. Call it in the action, so that a refusal undoes it."""
    if member.user_id is None:
        return member
    return await remember_member(member.guild_id, member.user_id, member.name, member.avatar_url)


async def user_language(user_id: int, *fallbacks: str | None) -> str:
    """The user's own choice, or else the first of the fallbacks that we speak."""
    if user_id in notes().languages:
        return best_language(notes().languages.pop(user_id), *fallbacks)
    user = await select_one(User, "id = $1", user_id)
    return best_language(user.language if user else None, *fallbacks)


async def choose_language(user_id: int, language: str | None) -> None:
    """Stores a user's language. None goes back to following their Discord client or browser."""
    choice = User(id=user_id, language=language)
    await User.bulk_create([choice], on_conflict=["id"], update_fields=["language"])
