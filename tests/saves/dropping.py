"""Builds saves that fit a table, and drops them in its thread."""

from dataclasses import replace
from functools import cache

from civ5save import Victory
from civ5save.writer import Entrant, invent, write
from civbot_game import pick_nations
from civbot_saves import attached_save
from civbot_saves.models import SteamLink

NATIONS = [
    f"CIVILIZATION_{key}"
    for key in (
        "POLAND",
        "KOREA",
        "INCA",
        "ROME",
        "EGYPT",
        "MAYA",
        "JAPAN",
        "SPAIN",
        "ZULU",
        "SIAM",
    )
]
POLAND, KOREA, INCA, ROME, EGYPT, MAYA = NATIONS[:6]
STRANGERS = ["Quux", "Zed", "Frob", "Wibble", "Plugh", "Xyzzy", "Thud", "Grault"]


def steam(number):
    return str(76561190000000001 + number)


def cast(names, **by_slot):
    """Entrants with these nicknames or people's names. Each keyword maps slots to a field."""
    return [
        replace(
            Entrant(getattr(name, "name", name), NATIONS[slot]),
            **{field: values[slot] for field, values in by_slot.items() if slot in values},
        )
        for slot, name in enumerate(names)
    ]


def with_steam(names, **by_slot):
    return cast(names, **{"steam_id": {slot: steam(slot) for slot in range(len(names))}} | by_slot)


def built(entrants, *, turn=20, **story):
    return _built(tuple(entrants), turn=turn, **story)


@cache
def _built(entrants, unread=(), **story):
    return write(replace(invent(entrants, **story), unread=unread))


def won(entrants, winner=0, victory=Victory.SCIENCE, **story):
    return built(entrants, victory=victory, winner=winner, **story)


async def drop(table, data, by=None, name="game.Civ5Save"):
    """The person's message and the bot's card, which is None if it kept silent."""
    message = await (by or table.host).drop(table.thread, name, data)
    return message, answer_to(message)


async def vouch(table, data, by=None, name="game.Civ5Save"):
    """Drops a save that the bot cannot tell to be this game's, and says that it is."""
    message, card = await drop(table, data, by, name)
    await (by or table.host).press(card, "saves:ours")
    return message, card


def answer_to(message):
    [card] = [each for each in message.channel.messages if each.reply_to is message] or [None]
    return card


def title(card):
    return card.embeds[0]["title"]


def labels(message):
    return [button.label for button in message.buttons]


async def pick(table, nations):
    """Gives the table's players these nations, in order."""
    seats = [await table.seat(person) for person in table.players]
    picks = {seat.id: key for seat, key in zip(seats, nations, strict=False)}
    await pick_nations(table.id, await table.league.actor(table.host), picks)
    await table.league.settle()


async def nations(table):
    """What the save gives each of the table's players."""
    return [(await table.seat(person)).from_save for person in table.players]


async def attached(table):
    return await attached_save(await table.game())


async def say_who(card, slot, person, by=None):
    menu = next(each for each in card.menus if each.custom_id.split(":")[4] == str(slot))
    return await (by or person).choose(card, menu.custom_id, person.name)


def stored_files(league):
    return [path for path in (league.data_dir / "saves").rglob("*") if path.is_file()]


async def cancel(table):
    await table.ask_to_cancel(table.league.moderator)


async def know(league, person, number):
    member = (await league.actor(person)).member
    await SteamLink.create(guild_id=member.guild_id, member=member, steam_id=steam(number))


async def detach(table, by=None):
    by = by or table.league.moderator
    question = await by.command("detach-save", where=table.thread)
    return await by.press(question.message, "Yes, detach it")


async def rematch(table, by, player, person):
    panel = (await by.press(table.thread.find("accepted"), "Match players")).message
    await by.choose(panel, "A player in the save", player)
    return await by.choose(panel, f"Who played {player}?", person.name)
