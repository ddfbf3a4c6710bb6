"""The steps of a league evening, taken through Discord as players take them."""

import pytest

from civbot_game import games_of

WITH_DRAFT = "Start with a nation draft"
WITHOUT_DRAFT = "Start without a nation draft"


class Table:
    """One game, as its players see it."""

    def __init__(self, league, players, lobby, game_id):
        self.league, self.players, self.lobby, self.id = league, players, lobby, game_id
        self.host = players[0]

    @property
    def thread(self):
        return self.lobby.thread

    @property
    def card(self):
        return next(m for m in self.thread.messages if m.embeds and self.is_card(m))

    @property
    def news(self):
        """The thread's last message but for the next step, which stands below it."""
        *earlier, last = self.thread.messages
        is_step = last is not self.card and button(last, "My menu") and not last.pinged
        return earlier[-1] if is_step else last

    def is_card(self, message):
        return message.embeds[0].get("title") == self.lobby.embeds[0]["title"]

    async def game(self):
        """The game as the database has it now."""
        return await games_of(self.lobby.channel.guild.id).get(id=self.id)

    async def seat(self, person):
        return next(s for s in (await self.game()).seats if s.player.user_id == person.id)

    async def start(self, draft=False):
        await self.host.press(self.lobby, f"{'draft' if draft else 'game'}:start:{self.id}")
        return self

    async def assign(self, person, nation, by=None):
        """Gives a player a nation through the nation buttons; `nation` is a key or a label."""
        by = by or self.host
        wanted = (nation, f"game:nation:{self.id}:{nation}")
        message, button = next(
            (message, button.custom_id)
            for message in self.thread.messages
            for button in message.buttons
            if button.label in wanted or button.custom_id in wanted
        )
        menu = (await by.press(message, button)).message
        return await by.choose(menu, menu.menus[0].custom_id, person.name)

    async def pick_all(self):
        """Gives every seat a nation: the first of its hand, or else the next free button's."""
        hands = [menu for menu in self.card.menus if menu.custom_id.startswith("draft:pick")]
        for menu in hands:
            firsts = {o.label.rpartition(" - ")[0]: o.value for o in reversed(menu.options)}
            await self.host.choose(self.card, menu.placeholder, *firsts.values())
        if not hands:
            free = self.thread.find("🎯").buttons
            for person, button in zip(self.players, free, strict=False):
                await self.assign(person, button.custom_id)
        return self

    async def finish(self, winner=None, victory="science", by=None, **more):
        return await (by or self.host).command(
            "game finish", where=self.thread, winner=winner or self.host, victory=victory, **more
        )

    async def confirm(self, by=None):
        return await (by or self.players[1]).press(self.card, f"game:confirm:{self.id}")

    async def dispute(self, by, reason="That is not how it ended"):
        return await by.submit(await by.press(self.card, "Dispute"), reason=reason)

    async def ask_to_cancel(self, by):
        question = (await by.press(self.card, f"game:cancel:{self.id}")).message
        await by.press(question, f"game:cancelled:{self.id}")
        return question

    async def swap(self, one, other):
        for person, partner in ((one, other), (other, one)):
            await person.choose(self.card, f"swap:choose:{self.id}", partner.name)

    async def places(self):
        return {seat.player.name: seat.place for seat in (await self.game()).seats}

    async def status(self):
        return (await self.game()).status

    async def my_menu(self, person):
        message = self.card if self.thread else self.lobby
        return (await person.press(message, f"game:menu:{self.id}")).message


async def gather(league, players=4, *, size=None, **options):
    """A lobby that these players, or so many of the league's, have joined."""
    players = league.players[:players] if isinstance(players, int) else list(players)
    host, *others = players
    await host.command("game create", players=size or len(players), **options)
    game = await games_of(host.guild.id).order_by("-id").first()
    channel = host.guild.places[game.channel_id]
    lobby = next(
        message
        for message in channel.messages
        if any(button.custom_id == f"game:join:{game.id}" for button in message.buttons)
    )
    for person in others:
        await person.press(lobby, f"game:join:{game.id}")
    return Table(league, players, lobby, game.id)


async def started(league, players=4, *, draft=False, **options):
    return await (await gather(league, players, **options)).start(draft)


async def finished(league, players=4, *, winner=None, places="", **options):
    """A game with a result that nobody has confirmed yet. The first player wins unless told."""
    table = await started(league, players, draft=True, **options)
    await table.pick_all()
    await table.finish(winner, **({"places": places} if places else {}))
    return table


async def closed(league, players=4, **options):
    table = await finished(league, players, **options)
    await league.moderator.command("game close", where=table.thread)
    return table


def without(*plugins):
    """A `civbot_config` fixture that leaves these plugins out, for the tests of one file."""

    @pytest.fixture
    def civbot_config():
        return {"plugins": {name: {"load": False} for name in plugins}}

    return civbot_config


def button(message, label):
    return next((each for each in message.buttons if each.label == label), None)


def menu(message, placeholder):
    return next((each for each in message.menus if each.placeholder == placeholder), None)
