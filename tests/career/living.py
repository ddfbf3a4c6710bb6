"""Gives players a past, and reads their career as they see it."""

from datetime import UTC, datetime, timedelta

from civbot_game import PastGame, PastSeat, PastStay, Victory, admit_staged, games_of, stage_games


async def member(league, person):
    return (await league.actor(person)).member


async def past_game(league, *stays, times=1, turns=100, hours=4, **facts):
    """Imports a game in which these people, or `PastStay`s, share a seat against the admin."""
    stays = [
        each if isinstance(each, PastStay) else PastStay((await member(league, each)).id)
        for each in stays
    ]
    rival = PastSeat([PastStay((await member(league, league.admin)).id)], place=1)
    now = datetime.now(UTC)
    facts = {"victory": Victory.SCIENCE, "turns": turns} | facts
    game = PastGame(now, [PastSeat(stays), rival], now - timedelta(hours=hours), **facts)
    ids = await stage_games(league.guild.id, [game] * times)
    await admit_staged(league.guild.id)
    await league.settle()
    return await games_of(league.guild.id).get(id=ids[-1])


def read(answer):
    """The card's fields by name, numbers as numbers, and its level's name under "Level"."""
    [embed] = answer.message.embeds
    card = {"Level": embed["description"].split("**")[1]}
    for field in embed["fields"]:
        digits = field["value"].replace(",", "")
        card[field["name"]] = int(digits) if digits.isdigit() else field["value"]
    return card


async def career(person, *names):
    card = read(await person.command("career"))
    return card[names[0]] if len(names) == 1 else tuple(card[name] for name in names)
