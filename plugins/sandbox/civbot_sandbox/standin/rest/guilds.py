"""Servers, their members and roles, and users."""

from ..protocol.errors import Json, Rejection, unauthorized
from ..protocol.intents import Intent
from ..protocol.permissions import Permission
from ..state import payloads
from ..state.guild import Role
from ..state.person import Person
from .call import Call, Routes

MEMBER = "/guilds/{guild_id}/members/{user_id}"

api = Routes()


@api("GET /guilds/{guild_id}")
def get_guild(call: Call) -> Json:
    return payloads.guild(call.guild)


@api("GET /guilds/{guild_id}/roles")
def list_roles(call: Call) -> list[Json]:
    return [payloads.role(role) for role in call.guild.roles]


@api("GET /guilds/{guild_id}/channels")
def list_channels(call: Call) -> list[Json]:
    return [payloads.channel(channel) for channel in call.guild.channels]


@api("GET /guilds/{guild_id}/members")
def list_members(call: Call) -> list[Json]:
    if Intent.MEMBERS not in call.gateway.allowed_intents:
        raise Rejection(50001)
    people = sorted([call.guild.me, *call.guild.members], key=lambda person: person.id)
    people = [person for person in people if person.id > int(call.query.get("after", 0))]
    return [payloads.member(person) for person in people[: int(call.query.get("limit", 1))]]


@api(f"GET {MEMBER}")
def get_member(call: Call) -> Json:
    return payloads.member(_member(call, call.id("user")))


@api(f"PUT {MEMBER}/roles/{{role_id}}")
def add_role(call: Call) -> None:
    person = _member(call, call.id("user"))
    person.set_roles([*person.roles, _assignable_role(call)])


@api(f"DELETE {MEMBER}/roles/{{role_id}}")
def remove_role(call: Call) -> None:
    person, role = _member(call, call.id("user")), _assignable_role(call)
    person.set_roles(each for each in person.roles if each is not role)


def _member(call: Call, id: int) -> Person:
    if person := call.guild.get_member(id):
        return person
    raise Rejection(10007)


def _assignable_role(call: Call) -> Role:
    guild = call.guild
    role = guild.get_role(call.id("role"))
    if not role or role is guild.everyone:
        raise Rejection(10011)
    if guild.requires_two_factor:
        raise Rejection(60003)
    allowed = Permission.MANAGE_ROLES in guild.me.permissions
    if not allowed or role.position >= guild.bot_role.position:
        raise Rejection(50013)
    return role


@api("GET /users/{user_id}")
def get_user(call: Call) -> Json:
    if person := call.discord.get_person(call.id("user")):
        return payloads.user(person)
    raise Rejection(10013)


@api("POST /users/@me/channels")
def open_direct_messages(call: Call) -> None:
    """Everybody here keeps their direct messages closed, as many real members do."""
    raise Rejection(50007)


@api("GET /users/@me", needs_token=False)
def get_own_user(call: Call) -> Json:
    if call.authorization == f"Bot {call.discord.token}":
        return payloads.bot_user(call.discord)
    person = _bearer(call, "identify")
    return payloads.user(person) | {"locale": person.locale}


@api("GET /users/@me/guilds")
def list_own_guilds(call: Call) -> list[Json]:
    after = int(call.query.get("after", 0))
    return [
        payloads.guild(each) for each in call.discord.guilds if each.has_bot and each.id > after
    ]


@api("GET /users/@me/guilds/{guild_id}/member", needs_token=False)
def get_own_member(call: Call) -> Json:
    id = _bearer(call, "guilds.members.read").id
    guild = call.discord.get_guild(call.id("guild"))
    if person := guild and guild.get_member(id):
        return payloads.member(person)
    raise Rejection(10004)


def _bearer(call: Call, scope: str) -> Person:
    scheme, _, token = call.authorization.partition(" ")
    grant = call.oauth.grant_of(token)
    if scheme != "Bearer" or not grant or scope not in grant.scopes:
        raise unauthorized()
    return grant.person
