"""Overlapping games, played at random from screens that are out of date.

The judge knows only what the screens said: a result may change only as the pressed one showed.
"""

import re
from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

from civbot_game import VICTORY_NAMES, Status
from tests.evening import started, without
from tests.saves.dropping import built, cast, labels, won

civbot_config = without("webui", "recap", "career", "nations")

STEPS, MOST_STEPS = 150, 1000
# An evening without these would prove nothing, so it goes on until it has had them.
MUST_HAPPEN = ("Save the result", "Confirm the result", "refused as stale")
KEPT_VIEWS = 14
PRESSED = ("Confirm the result", "Confirm the save's result", "Save the result", "Close the game")


@dataclass(frozen=True)
class Outcome:
    status: Status
    winner: str | None
    victory: str | None
    confirmed: bool


@dataclass
class View:
    """A screen as someone once saw it."""

    table: object
    message: object
    label: str = ""
    by: object = None

    def shows(self, outcome):
        """Whether it names this winner and victory, as a result or as the save's."""
        text = self.message.text.replace("*", "")
        if self.label == "Confirm the save's result":
            return re.search(rf"Result in the save\W+{outcome.winner} · {outcome.victory}", text)
        return f"🏆 {outcome.winner}" in text and outcome.victory in text


class Evening:
    def __init__(self, league, seed):
        self.league, self.random = league, Random(seed)
        self.tables, self.views, self.seen = [], [], Counter()

    async def outcome(self, table):
        game = await table.game()
        winner = game.winners[0].player.name if game.winners else None
        victory = str(VICTORY_NAMES[game.victory]) if game.victory else None
        return Outcome(game.status, winner, victory, game.confirmed)

    def keep(self, table, message, by=None):
        self.views = [*self.views[-KEPT_VIEWS:], View(table, message.snapshot(), by=by)]

    async def step(self):
        self.tables = [t for t in self.tables if await t.status() is not Status.CLOSED]
        while len(self.tables) < 2:  # five people at two tables of three: someone is at both
            players = self.random.sample(self.league.players[:5], 3)
            self.tables.append(await (await started(self.league, players, draft=True)).pick_all())
        before = [await self.outcome(table) for table in self.tables]
        table = self.random.choice(self.tables)
        moves = {
            self.press_an_old_view: 8,
            self.look: 4,
            self.prepare_a_result: 3,
            self.swap: 1,
            self.withdraw: 2,
            self.replace_the_result: 2,
            self.rematch: 1,
            self.finish_from_outside: 1,
        }
        [move] = self.random.choices(list(moves), list(moves.values()))
        view = await move(table, self.random.choice(table.players))
        for each, was in zip(self.tables, before, strict=True):
            await self.judge(each, was, await self.outcome(each), view)

    async def judge(self, table, was, now, view):
        if now == was or now.winner is None:
            return
        assert view, f"{was} became {now}, and nobody pressed anything"
        assert view.table is table
        assert view.shows(now), f"{now} came from {view.label} on: {view.message.text}"
        if now.confirmed and not was.confirmed:
            reporter = (await table.game()).reported_by_id
            assert (await self.league.actor(view.by)).member.id != reporter
        self.seen[view.label] += 1

    async def press_an_old_view(self, _table, person):
        choices = [
            (view, button.label)
            for view in self.views
            for button in view.message.buttons
            if button.label in PRESSED
        ]
        if not choices:
            return None
        view, label = self.random.choice(choices)
        person = view.by or self.random.choice(view.table.players)
        answer = await person.press(view.message, label)
        self.seen["refused as stale"] += "This changed after" in answer.text
        return View(view.table, view.message, label, person)

    async def look(self, table, person):
        self.keep(table, self.random.choice([table.card, table.thread.messages[-1]]))
        person = self.random.choice([person, self.league.moderator])
        if await table.status() is Status.FINISHED:
            self.keep(table, await table.my_menu(person), person)

    async def prepare_a_result(self, table, person):
        if await table.status() is Status.ONGOING:
            wizard = (await person.press(table.card, "Finish the game")).message
            if wizard.menus:
                await person.choose(wizard, "Winner", self.random.choice(table.players).name)
                await person.choose(wizard, "Victory type", "Science")
                self.keep(table, wizard, person)

    async def swap(self, table, _person):
        game = await table.game()
        if game.status is Status.ONGOING and not any(seat.from_save for seat in game.seats):
            await table.swap(*self.random.sample(table.players, 2))
            await table.pick_all()

    async def withdraw(self, table, _person):
        if await table.status() is Status.FINISHED:
            self.keep(table, table.card)
            moderator = self.league.moderator
            await moderator.press(await table.my_menu(moderator), "Withdraw the result")

    async def replace_the_result(self, table, person):
        """Leaves screens of the first result behind."""
        if await table.status() is Status.FINISHED:
            await self.withdraw(table, person)
            await self.prepare_a_result(table, person)
            view = self.views[-1]
            if view.by is person and "Save the result" in labels(view.message):
                await person.press(view.message, "Save the result")
                return View(table, view.message, "Save the result", person)
        return None

    async def rematch(self, table, person):
        """Brings the game's save, or changes who is who in it."""
        game = await table.game()
        if game.status is not Status.ONGOING:
            return
        if not any(seat.from_save for seat in game.seats):
            names = [seat.player.name for seat in game.seats]
            entrants = cast(names, nation=dict(enumerate(seat.nation for seat in game.seats)))
            data = self.random.choice([won, won, built])(entrants, seed=game.id)
            await person.drop(table.thread, "game.Civ5Save", data)
        else:
            self.keep(table, table.card)
            panel = (await person.press(await table.my_menu(person), "Match players")).message
            await person.choose(panel, panel.menus[0].placeholder, "0")
            seat = panel.menus[1]
            await person.choose(panel, seat.placeholder, self.random.choice(table.players).name)

    async def finish_from_outside(self, _table, _person):
        """Whoever has two running games cannot finish either without saying which."""
        running = [t for t in self.tables if await t.status() is Status.ONGOING]
        for person in self.league.players[:5]:
            if sum(person in table.players for table in running) == 2:
                await person.command("game finish", winner=person, victory="science")
                self.seen["asked which game"] += 1


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3))]
)
async def test_no_stored_result_is_one_that_nobody_saw_and_gave(league, seed, monkeypatch):
    evening = Evening(league, seed)
    monkeypatch.setattr("civbot_game.actions.lobby.new_seed", lambda: str(evening.random.random()))
    for step in range(MOST_STEPS):
        await evening.step()
        missing = [kind for kind in MUST_HAPPEN if not evening.seen[kind]]
        if step >= STEPS and not missing:
            break
    assert not missing
