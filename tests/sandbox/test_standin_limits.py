# ruff: noqa: F811
"""Bodies that Discord refuses, sent raw, because nextcord stops some of them itself."""

import base64

import aiohttp
import pytest

from tests.sandbox.standin_bot import (
    AS_A_BOT,
    world,  # noqa: F401
)


@pytest.fixture
async def post(world):
    """Posts with the schema off, as in the sandbox, and gives Discord's error code or None."""
    world.discord.schema = None
    headers = {"Authorization": f"Bot {world.discord.token}"} | AS_A_BOT
    async with aiohttp.ClientSession(headers=headers) as http:

        async def post(path, body, method="POST"):
            path = path.format(games=world.games.id, app=world.discord.client_id)
            async with http.request(method, world.discord.api_base + path, json=body) as response:
                return None if response.ok else (await response.json())["code"]

        yield post


def button(id="a", **more):
    return {"type": 2, "style": 1, "label": "A", "custom_id": str(id)} | more


def select(count=1, **more):
    options = [{"label": "A", "value": str(i)} for i in range(count)]
    return {"type": 3, "custom_id": "s", "options": options} | more


def rows(*rows):
    return {"components": [{"type": 1, "components": row} for row in rows]}


def embed(**parts):
    return {"embeds": [parts]}


def command(name="a", **more):
    return {"name": name, "description": "A"} | more


def option(name="a", **more):
    return command(name, type=3) | more


def choices(count):
    return [{"name": f"{i:0100}", "value": f"{i:0100}"} for i in range(count)]


MESSAGE_LIMITS = {
    "content": (2000, lambda n: {"content": "я" * n}),
    "nonce": (25, lambda n: {"content": "a", "nonce": "n" * n}),
    "embeds": (10, lambda n: {"embeds": [{"title": "a"}] * n}),
    "title": (256, lambda n: embed(title="a" * n)),
    "description": (4096, lambda n: embed(description="a" * n)),
    "footer": (2048, lambda n: embed(footer={"text": "a" * n})),
    "author": (256, lambda n: embed(author={"name": "a" * n})),
    "fields": (25, lambda n: embed(fields=[{"name": "a", "value": "b"}] * n)),
    "field name": (256, lambda n: embed(fields=[{"name": "a" * n, "value": "b"}])),
    "field value": (1024, lambda n: embed(fields=[{"name": "a", "value": "b" * n}])),
    "total": (6000, lambda n: {"embeds": [{"description": "a" * k} for k in (4000, n - 4000)]}),
    "rows": (5, lambda n: rows(*([button(i)] for i in range(n)))),
    "buttons": (5, lambda n: rows([button(i) for i in range(n)])),
    "label": (80, lambda n: rows([button(label="a" * n)])),
    "custom id": (100, lambda n: rows([button("a" * n)])),
    "options": (25, lambda n: rows([select(n)])),
    "max values": (3, lambda n: rows([select(3, max_values=n)])),
    "placeholder": (150, lambda n: rows([select(placeholder="a" * n)])),
    "option label": (100, lambda n: rows([select(options=[{"label": "a" * n, "value": "a"}])])),
    "v2": (40, lambda n: {"flags": 1 << 15, "components": [{"type": 10, "content": "a"}] * n}),
}
COMMAND_LIMITS = {
    "name": (32, lambda n: command("я" * n)),
    "description": (100, lambda n: command(description_localizations={"uk": "я" * n})),
    "options": (25, lambda n: command(options=[option(f"o{i}") for i in range(n)])),
    "choices": (25, lambda n: command(options=[option(choices=choices(n))])),
    "size": (
        1,
        lambda n: command(options=[option(f"o{i}", choices=choices(25)) for i in range(n)]),
    ),
}
MESSAGES, COMMANDS = "/channels/{games}/messages", "/applications/{app}/commands"


@pytest.mark.parametrize(
    ("path", "limit", "body"),
    [
        pytest.param(path, *case, id=name)
        for path, limits in [(MESSAGES, MESSAGE_LIMITS), (COMMANDS, COMMAND_LIMITS)]
        for name, case in limits.items()
    ],
)
async def test_a_limit_can_be_reached_but_not_passed(world, post, path, limit, body):
    assert await post(path, body(limit)) is None
    assert world.discord.violations == []
    assert await post(path, body(limit + 1)) == 50035
    assert len(world.discord.violations) == 1


@pytest.mark.parametrize(
    "body",
    [
        rows([button()], [button()]),
        rows([button(), select()]),
        rows([select(0)]),
        rows([button(emoji={"name": ":x:"})]),
        rows([button(emoji={"name": "rome", "id": "5"})]),
        rows([{"type": 2, "style": 5, "label": "A", "url": "steam://joinlobby/1"}]),
        rows([select(options=[{"label": "A", "value": v, "default": True} for v in "ab"])]),
        {"content": "a", "allowed_mentions": {"parse": ["users"], "users": ["1"]}},
        {"content": "a", "message_reference": {"message_id": "5"}},
        {"components": [{}]},
        ["a"],
    ],
)
async def test_a_malformed_message_is_refused(world, post, body):
    assert await post(MESSAGES, body) == 50035
    assert world.games.messages == []


@pytest.mark.parametrize(
    "body",
    [
        command("Game"),
        command("new game"),
        command(name_localizations={"uk": "ім’я"}),
        command(name_localizations={"ua": "гра"}),
        command(options=[option("a", name_localizations={"uk": "b"}), option("b")]),
        command(options=[option("a"), option("b", required=True)]),
        command(options=[option("a", type=1), option("b")]),
        command(options=[option(choices=choices(1), autocomplete=True)]),
    ],
)
async def test_a_malformed_command_is_refused(world, post, body):
    assert await post(COMMANDS, [command("fine"), body], "PUT") == 50035
    assert world.discord.commands == []


async def test_a_bulk_overwrite_keeps_ids_and_counts_creations(world, post):
    def many(prefix, count=100):
        return [command(f"{prefix}{i}") for i in range(count)]

    assert await post(COMMANDS, many("a", 101), "PUT") == 30032
    assert await post(COMMANDS, many("a"), "PUT") is None
    first = world.discord.commands[0]["id"]
    await post(COMMANDS, many("a", 1), "PUT")
    assert [each["id"] for each in world.discord.commands] == [first]
    assert await post(COMMANDS, many("b"), "PUT") is None
    assert await post(COMMANDS, many("c", 1), "PUT") == 30034


async def test_empty_messages_and_unknown_routes_are_violations(world, post):
    assert await post(MESSAGES, {"content": " "}) == 50006
    assert await post("/nowhere", {}) == 0
    assert await post("/channels/5/messages", {"content": "a"}) == 10003
    assert [request.status for request in world.discord.requests] == [400, 404, 404]
    assert len(world.discord.violations) == 2


async def test_emojis_have_a_size_limit_and_unique_names(post):
    def emoji(name, size):
        image = base64.b64encode(b"\x89PNG".ljust(size)).decode()
        return {"name": name, "image": f"data:image/png;base64,{image}"}

    path = "/applications/{app}/emojis"
    assert await post(path, emoji("rome", 256 << 10)) is None
    assert await post(path, emoji("rome", 10)) == 50035
    assert await post(path, emoji("korea", (256 << 10) + 1)) == 50035


async def test_the_schema_catches_what_the_limits_do_not(world, post, shared_data):
    body = {"content": "a", "tts": "loudly"}
    assert await post(MESSAGES, body) is None
    world.discord.schema = shared_data / "discord-openapi.json"
    assert await post(MESSAGES, body) == 50035
    assert "$.tts" in world.discord.violations[0]
