"""Random evenings: whatever anyone tries, in whatever order, the game stays sound."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, suppress
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

import civbot_game as game
from civbot import (
    Actor,
    Config,
    Refusal,
    Role,
    change_settings,
    load,
    open_database,
    remember_member,
)
from civbot_draft import current_deal
from civbot_draft.actions import deals as draft
from civbot_game import Result, Status, Victory
from civbot_swap.actions import choose_partner

GUILD = 1
STARTS = [draft.start_with_draft, game.start]
REACHED = Counter()
people = st.integers(0, 5)  # the first is an admin
seats = st.integers(0, 3)
# A few nations, so that bans, picks and saves collide often.
nations = st.sampled_from(sorted(game.nations_of(game.Rules.VANILLA))[:5])


def at(*statuses):
    return precondition(lambda self: self.game.status in statuses)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.stack = asyncio.Runner(), AsyncExitStack()
        self.run = self.runner.run
        self.final = None

    def teardown(self):
        self.run(self.stack.aclose())
        self.runner.close()

    @initialize(
        size=st.sampled_from([3, 4, 2]), start=st.sampled_from([*STARTS, None]), key=nations
    )
    def open_lobby(self, size, start, key):
        folder = self.stack.enter_context(TemporaryDirectory())
        left_out = {name: {"load": False} for name in ("webui", "saves", "ratings")}
        config = Config(data_dir=folder, database={"url": "sqlite://:memory:"}, plugins=left_out)
        self.run(self.stack.enter_async_context(open_database(load(config))))
        members = [self.run(remember_member(GUILD, 100 + n, f"Player {n}")) for n in range(6)]
        self.actors = [Actor(members[0], Role.ADMIN), *map(Actor, members[1:])]
        self.run(change_settings(self.actors[0], {"draft.redeals": "2"}))
        self.id = self.run(game.create_game(self.actors[0], None, size))
        for person in range(1, size):
            self.attempt(game.join, person)
        self.ban(0, key, False)
        if start:  # or most evenings would never leave the lobby
            self.attempt(start, 0)

    def attempt(self, action, person, *arguments, **options):
        with suppress(Refusal):
            self.run(action(self.id, self.actors[person], *arguments, **options))
            REACHED[action.__name__] += 1
        self.game = self.run(game.load_game(self.id))
        self.run(self.check())

    def seat(self, index):
        return list(self.game.seats)[index % len(self.game.seats)]

    async def check(self):
        banned = (await game.bans_in(self.game)).keys()
        deal = await current_deal(self.game)
        dealt = [key for hand in deal.hands for key in hand] if deal else []
        played = [seat.nation for seat in self.game.seats if seat.nation]
        stays = {(o.member_id, seat.id) for seat in self.game.seats for o in seat.occupants}
        assert len(played) == len(set(played))
        assert len(dealt) == len(set(dealt))
        assert not banned & {*dealt, *(seat.picked for seat in self.game.seats)}
        assert not deal or all(s.picked in (None, *deal.hand(s)) for s in self.game.seats)
        assert len(stays) == len({member for member, _ in stays})
        assert [s.position for s in self.game.seats] == list(range(1, len(self.game.seats) + 1))
        assert len(self.game.seats) <= self.game.size
        if self.final or self.game.status is Status.CLOSED:
            rows = [self.game, *self.game.seats, *(o for s in self.game.seats for o in s.occupants)]
            state = [*map(dict, rows), dealt, len(await game.journal_of(self.game))]
            self.final = self.final or state
            assert state == self.final

    @at(Status.GATHERING, Status.CLOSED)
    @rule(
        action=st.sampled_from([game.join, game.leave, game.start, draft.start_with_draft]),
        person=people,
    )
    def gather(self, action, person):
        self.attempt(action, person)

    @at(Status.GATHERING, Status.CLOSED)
    @rule(action=st.sampled_from([game.start, draft.start_with_draft]))
    def start_with_those_present(self, action):
        self.attempt(game.resize, 0, len(self.game.seats))
        self.attempt(action, 0)

    @at(Status.GATHERING, Status.CLOSED)
    @rule(person=people, key=nations, standing=st.booleans())
    def ban(self, person, key, standing):
        if standing:
            self.run(game.set_standing_ban(self.actors[0], key, True))
        self.attempt(game.change_bans, person, [key])

    @at(Status.ONGOING, Status.CLOSED)
    @rule(person=people, picks=st.dictionaries(seats, nations, max_size=3), take_over=st.booleans())
    def pick(self, person, picks, take_over):
        by_id = {self.seat(index).id: key for index, key in picks.items()}
        self.attempt(game.pick_nations, person, by_id, take_over=take_over)

    @at(Status.ONGOING)
    @rule(index=seats, key=nations)
    def learn_from_a_save(self, index, key):
        found = {self.seat(index).id: key}
        self.run(game.change_game(GUILD, self.id, lambda g: game.set_save_nations(g, found)))
        self.attempt(game.pick_nations, 0, {})

    @at(Status.ONGOING, Status.CLOSED)
    @rule(first=people, second=people)
    def swap(self, first, second):
        self.attempt(choose_partner, first, self.actors[second].member.id)
        self.attempt(choose_partner, second, self.actors[first].member.id)

    @at(Status.ONGOING, Status.CLOSED)
    @rule(round=st.integers(0, 1))
    def redeal(self, round):
        for person in range(3):
            self.attempt(draft.vote_for_redeal, person, round)

    @at(Status.ONGOING, Status.FINISHED, Status.CLOSED)
    @rule(index=seats, volunteer=people)
    def substitute(self, index, volunteer):
        self.attempt(game.open_substitution, 0, self.seat(index).id, 50)
        self.attempt(game.take_substitution, volunteer, self.seat(index).id)

    @at(Status.ONGOING, Status.CLOSED)
    @rule(winner=seats)
    def pick_the_rest_and_finish(self, winner):
        choices = self.run(game.nation_choices(self.game))
        for seat in [seat for seat in self.game.seats if not seat.nation]:
            self.attempt(
                game.pick_nations,
                0,
                {seat.id: sorted(choices[seat.id])[-1 - seat.position % len(choices[seat.id])]},
            )
        self.attempt(game.finish, 0, Result(Victory.SCIENCE, {self.seat(winner).id: 1}))

    @at(Status.FINISHED, Status.CLOSED)
    @rule(
        action=st.sampled_from([game.close_now, game.confirm, game.reopen]),
        person=st.integers(0, 1),
    )
    def settle(self, action, person):
        self.attempt(game.mark_quit, person, self.seat(person).player)
        self.attempt(action, person)

    @rule(person=people, undo=st.booleans())
    def cancel(self, person, undo):
        self.attempt(game.cancel, person)
        if undo:
            self.attempt(game.undo_cancel, 0)


@pytest.mark.slow
def test_no_order_of_actions_breaks_a_game():
    quick = settings(
        max_examples=20,
        stateful_step_count=25,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Evening, settings=quick)


def test_the_machines_rules_do_more_than_collect_refusals():
    REACHED.clear()
    evening = Evening()
    try:
        evening.open_lobby(3, draft.start_with_draft, "CIVILIZATION_AMERICA")
        evening.swap(0, 1)
        evening.redeal(0)
        evening.substitute(0, 5)
        evening.pick_the_rest_and_finish(0)
        evening.settle(game.close_now, 0)
    finally:
        evening.teardown()
    assert evening.game.status is Status.CLOSED
    assert {"change_bans", "choose_partner", "vote_for_redeal", "take_substitution"} <= set(REACHED)
