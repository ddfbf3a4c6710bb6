"""Planning game nights through Discord, as players do."""

from datetime import UTC, datetime, timedelta

from civbot_game import games_of
from civbot_schedule.queries import nights


class Planned:
    def __init__(self, league, night_id):
        self.league, self.id = league, night_id
        self.post = next(
            message
            for message in league.channel.messages
            if any(
                (each.custom_id or "") == f"schedule:leave:{night_id}" for each in message.buttons
            )
        )

    async def night(self):
        return await nights().get(id=self.id)

    async def lists(self):
        night = await self.night()
        lists = night.players, night.reserves, night.undecided
        return [[member.name for member in members] for members in lists]

    async def wait_until(self, **gap):
        """Moves the clock to the night's time, plus the gap."""
        await wait_until(self.league, (await self.night()).at, **gap)

    async def game(self):
        return await games_of(self.league.guild.id).get(id=(await self.night()).game_id)

    async def seated(self):
        return [player.name for player in (await self.game()).players]

    async def lobby(self):
        wanted = f"game:leave:{(await self.night()).game_id}"
        messages = self.league.channel.messages
        return next(m for m in messages if any(each.custom_id == wanted for each in m.buttons))


async def wait_until(league, moment, **gap):
    await league.wait(seconds=(moment + timedelta(**gap) - datetime.now(UTC)).total_seconds())


async def latest(league):
    return Planned(league, (await nights().order_by("-id").first()).id)


async def plan(league, people=1, when="in 3 days", **options):
    """A night that these people, or so many of the league's, have signed up for."""
    host, *others = league.players[:people] if isinstance(people, int) else people
    answer = await host.command("schedule add", when=when, **options)
    assert "<t:" in answer.text, answer.text
    planned = await latest(league)
    for person in others:
        await person.press(planned.post, "Sign up")
    return planned


def saying(place, text):
    return [message for message in place.messages if text in message.text]


def pinged(message):
    return sorted(each.name for each in message.channel.guild.members if each.id in message.pinged)
