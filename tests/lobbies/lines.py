"""What the tests of lobbies look at."""

from civbot_lobbies import waitlist_of
from tests.evening import gather


async def crowded(league, seats=2, waiting=2, **options):
    """A full lobby, and those in its line."""
    table, line = await gather(league, seats, **options), league.players[seats : seats + waiting]
    for person in line:
        await person.press(table.lobby, "Waitlist")
    return table, line


async def seated(table):
    return {player.name for player in (await table.game()).players}


async def waiting(table):
    return [member.name for member in await waitlist_of(await table.game())]


def said(league, text):
    return [message for message in league.channel.messages if text in message.text]


def pinged(league, text):
    """The names that each message with this text pinged."""
    names = {person.id: person.name for person in league.guild.members}
    return [{names[key] for key in message.pinged} for message in said(league, text)]
