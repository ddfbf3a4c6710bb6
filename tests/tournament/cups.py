"""Holding tournaments through Discord. People are given by their index in `league.players`."""

from civbot_game import Result, Victory, close_now, finish
from civbot_tournament.bracket import get_bracket
from civbot_tournament.models import Tournament
from tests.evening import Table


class Cup:
    def __init__(self, league, tournament_id):
        self.league, self.id = league, tournament_id

    @property
    def post(self):
        mark = f"Tournament #{self.id}"
        return next(m for m in self.league.channel.messages if m.embeds and mark in m.text)

    async def bracket(self):
        return await get_bracket(self.league.guild.id, self.id)

    def indexes(self, members):
        ids = [person.id for person in self.league.players]
        return [ids.index(each.user_id) if each.user_id else None for each in members]

    async def rounds(self):
        bracket = await self.bracket()
        return [
            [self.indexes(bracket.members(table.line_up)) for table in tables]
            for tables in bracket.rounds
        ]

    async def champion(self):
        champion = (await self.bracket()).champion
        return champion and self.indexes([champion.member])[0]

    async def row(self, round_, number):
        return next(t for t in (await self.bracket()).rounds[round_ - 1] if t.number == number)

    async def table(self, round_, number):
        game_id = (await self.row(round_, number)).game_id
        people = [
            self.league.players[i] for i in (await self.rounds())[round_ - 1][max(number - 1, 0)]
        ]
        lobby = next(
            message
            for message in self.league.channel.messages
            if any(each.custom_id == f"game:leave:{game_id}" for each in message.buttons)
        )
        return Table(self.league, people, lobby, game_id)

    async def gather(self, round_, number):
        table = await self.table(round_, number)
        for person in table.players:
            await person.press(table.lobby, "Join")
        return table

    async def begin(self, round_, number):
        return await (await self.gather(round_, number)).start(draft=True)

    async def report(self, table, *order, victory=Victory.SCIENCE):
        """Finishes the game. A tuple in `order` is a tie."""
        places = {}
        for place, group in enumerate(order, 1):
            for index in group if isinstance(group, tuple) else [group]:
                places[(await table.seat(self.league.players[index])).id] = place
        await table.pick_all()
        await finish(
            table.id, await self.league.actor(self.league.moderator), Result(victory, places)
        )

    async def end(self, table, *order, **more):
        await self.report(table, *order, **more)
        await close_now(table.id, await self.league.actor(self.league.moderator))
        await self.league.settle()
        return table

    async def play(self, round_, number, *order, **more):
        """Without an order, the table's best seed wins and the others follow."""
        table = await self.begin(round_, number)
        order = order or [self.league.players.index(person) for person in table.players]
        return await self.end(table, *order, **more)

    async def panel(self, round_, number):
        row = await self.row(round_, number)
        return (
            await self.league.moderator.command("tournament decide", table=f"#{row.id}")
        ).message

    async def start(self):
        question = (await self.league.admin.command("tournament start")).message
        await self.league.admin.press(question, "Start the tournament")
        return self

    async def remove(self, index):
        name = self.league.players[index].name
        return await self.league.moderator.command("tournament remove", player=name)

    def calls(self):
        return [m for m in self.league.channel.messages if m.text.startswith("⚠️")]


async def announced(league, people=0, **options):
    options = {"name": "Spring Cup", "format": "rounds", "entry": "signup", "seats": 3} | options
    answer = await league.admin.command("tournament create", **options)
    assert "is announced" in answer.text, answer.text
    cup = Cup(league, (await Tournament.all().order_by("-id").first()).id)
    for person in league.players[:people]:
        await person.press(cup.post, "Sign up")
    return cup


async def running(league, people=6, **options):
    """Unless ratings say otherwise, six at tables of three sit as 0, 3, 4 and 1, 2, 5."""
    return await (await announced(league, people, **options)).start()
