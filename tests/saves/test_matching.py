"""Who in the save has which seat, and the Steam accounts that help to tell."""

import pytest

from civbot_game import Status
from civbot_saves.models import SteamLink
from civbot_saves.nicknames import ALIKE, likeness
from tests.evening import started
from tests.saves.dropping import (
    INCA,
    KOREA,
    NATIONS,
    POLAND,
    ROME,
    STRANGERS,
    attached,
    built,
    cast,
    detach,
    drop,
    know,
    labels,
    nations,
    pick,
    say_who,
    steam,
    title,
    vouch,
    with_steam,
)


async def links():
    return dict(await SteamLink.all().values_list("member__name", "steam_id"))


async def bases(table):
    return [player.basis for player in (await attached(table)).players]


@pytest.mark.parametrize(
    ("nickname", "name"),
    [
        ("ORION", "Orion"),
        ("[UA] Orion", "orion"),
        ("_Deneb_", "Deneb"),
        ("Mira_1997", "Mira"),
        ("Konstantin", "Konstantyn"),
        ("Yizhak", "Їжак"),
        ("Їжак@дім", "їжак"),
        ("Bogdan", "Богдан"),
        ("Kozak", "Козак"),
        ("Zoë", "Zoe"),
        ("🦔", "🦔"),
    ],
)
def test_one_name_is_recognised_in_another_spelling(nickname, name):
    assert likeness(nickname, name) >= ALIKE


@pytest.mark.parametrize(
    ("nickname", "name"),
    [
        ("Mira", "Lyra"),
        ("Vega", "Vera"),
        ("Max", "Mad Max"),
        ("Player 1", "Player 1"),
        ("[UA] Orion", "[UA] Vega"),
        ("Gamer 1234", "Noob 1234"),
        ("", "Orion"),
        ("🦔", "🦊"),
    ],
)
def test_different_names_are_not_taken_for_one(nickname, name):
    assert likeness(nickname, name) < ALIKE


async def test_steam_comes_before_the_nation_and_the_nation_before_the_nickname(league):
    table = await started(league, 4)
    orion, vega, lyra, _altair = table.players
    await know(league, orion, 0)
    await pick(table, [ROME, KOREA])

    await drop(table, built(with_steam([vega, orion, lyra, "Zed"])))

    assert await nations(table) == NATIONS[:4]
    assert await bases(table) == ["steam", "nation", "nickname", "last"]
    assert await links() == {"Orion": steam(0)}


async def test_two_like_nicknames_or_one_nation_twice_are_left_to_people(league):
    table = await started(league, 3)
    await pick(table, [POLAND])
    await drop(table, built(cast(["Vega", "vega", "Zed"], nation={2: POLAND})))
    assert await nations(table) == [None] * 3


async def test_the_menus_come_four_at_a_time_and_the_last_player_needs_none(league):
    table = await started(league, 6)
    _message, card = await vouch(table, built(cast(STRANGERS[:6])))
    assert len(card.menus) == 4
    assert "Match players" in labels(table.card)

    for slot, person in enumerate(table.players[:5]):
        await say_who(card, slot, person, by=table.host)

    assert await nations(table) == NATIONS[:6]
    assert not card.menus
    assert "Match players" not in labels(table.card)


@pytest.mark.parametrize("stranger", range(3))
async def test_the_last_one_left_gets_the_free_seat_in_whichever_slot_they_are(league, stranger):
    table = await started(league, 3)
    names = ["Quux" if slot == stranger else each for slot, each in enumerate(table.players)]
    await drop(table, built(cast(names)))
    assert await nations(table) == NATIONS[:3]


async def test_an_outsider_cannot_match(league):
    table = await started(league, 2)
    _message, card = await vouch(table, built(cast(STRANGERS[:2])))
    assert "no access" in (await say_who(card, 0, table.host, by=league.players[5])).text
    assert "no access" in (await league.players[5].press(card, "Match players")).text
    assert await nations(table) == [None, None]


async def test_a_wrong_match_is_corrected_or_taken_back_in_the_private_menu(league):
    table = await started(league, 2)
    orion, vega = table.players
    _message, card = await drop(table, built(cast(table.players)))
    panel = (await orion.press(card, "Match players")).message

    await orion.choose(panel, "A player in the save", "Orion · Poland")
    await orion.choose(panel, "Who played Orion · Poland?", vega.name)
    assert await nations(table) == [KOREA, POLAND]

    await orion.choose(panel, "A player in the save", "Orion · Poland")
    await orion.choose(panel, "Who played Orion · Poland?", "Nobody for now")
    assert await nations(table) == [None, KOREA]  # the other is matched by nickname again


async def test_matches_outlast_a_later_save_but_a_menu_for_the_earlier_one_is_refused(league):
    table = await started(league, 3)
    _message, card = await vouch(table, built(cast(STRANGERS[:3])))
    await say_who(card, 2, table.host)
    stale = card.menus[0]

    await drop(table, built(cast(STRANGERS[:3]), turn=30))
    answer = await table.host.send_component(card, stale.custom_id, [stale.options[0].value])

    assert "no longer attached" in answer.text
    assert await nations(table) == [INCA, None, None]


async def test_a_pick_after_the_save_makes_the_match(league):
    table = await started(league, 2)
    await vouch(table, built(cast(STRANGERS[:2])))
    await pick(table, [KOREA])
    assert await nations(table) == [KOREA, POLAND]


async def test_a_swap_undoes_the_matches_of_both_players(league):
    table = await started(league, 3)
    orion, vega, _lyra = table.players
    _message, card = await drop(table, built(cast(table.players)))

    await table.swap(orion, vega)

    assert await nations(table) == [None, None, INCA]
    await say_who(card, 0, orion)
    assert await nations(table) == NATIONS[:3]


async def test_players_who_left_are_matched_and_the_result_is_given_by_hand(league):
    table = await started(league, 4)
    _message, card = await drop(table, built(cast(table.players, left={0: True, 1: True})))
    assert await nations(table) == NATIONS[:4]
    assert "`/game finish`" in card.text

    await table.finish()
    await table.confirm()
    assert (await table.game()).status is Status.CLOSED


async def test_a_steam_id_is_remembered_only_on_its_owners_or_a_moderators_word(league):
    table = await started(league, 5)
    orion, vega, lyra, altair, deneb = table.players
    _message, card = await vouch(table, built(with_steam([*STRANGERS[:4], deneb])))

    assert "Steam account is remembered" in (await say_who(card, 0, orion)).text
    await say_who(card, 1, vega, by=orion)
    await say_who(card, 2, lyra, by=league.moderator)
    assert await links() == {"Orion": steam(0), "Lyra": steam(2)}

    await altair.press(card, "Remember my Steam")
    assert await links() == {"Orion": steam(0), "Lyra": steam(2), "Altair": steam(3)}
    assert "not in this game" in (await league.players[7].press(card, "Remember my Steam")).text


async def test_correcting_ones_own_match_corrects_the_steam_id(league):
    table = await started(league, 3)
    _message, card = await vouch(table, built(with_steam(STRANGERS[:3])))
    await say_who(card, 0, table.host)
    await say_who(card, 1, table.host)
    assert await links() == {"Orion": steam(1)}


async def test_an_id_that_several_players_share_is_nobodys(league):
    table = await started(league, 2)
    entrants = cast(STRANGERS[:2], steam_id={0: steam(0), 1: steam(0)})
    _message, card = await vouch(table, built(entrants))
    await say_who(card, 0, table.host)
    assert await links() == {}
    assert "Remember my Steam" not in labels(card)


async def test_a_steam_id_is_seen_and_unlinked_by_its_owner_or_a_moderator_alone(league):
    orion, vega, lyra = league.players[:3]
    await know(league, orion, 0)
    await know(league, vega, 1)
    assert "Only moderators" in (await lyra.command("steam", player=orion)).text
    assert "no Steam account is linked" in (await lyra.command("steam")).text

    own = await orion.command("steam")
    assert own.private
    assert steam(0) in own.text
    await orion.press(own.message, "Unlink")
    other = await league.moderator.command("steam", player=vega)
    await league.moderator.press(other.message, "Unlink")

    assert await links() == {}


async def test_known_steam_ids_that_are_mostly_absent_outweigh_the_nicknames(league):
    table = await started(league, 2)
    await know(league, table.host, 9)
    await know(league, table.players[1], 8)
    _message, card = await drop(table, built(with_steam(table.players)))
    assert title(card) == "Is this a save of this game?"


@pytest.fixture
async def doubted(league):
    """A game whose save has an unknown Steam id on the nation that Orion picked."""
    table = await started(league, 3)
    await know(league, table.host, 9)
    await pick(table, NATIONS[:3])
    _message, card = await drop(table, built(with_steam(STRANGERS[:3])))
    return table, card


async def test_a_conflicting_steam_id_opens_a_substitution_whose_taker_is_matched(league, doubted):
    table, card = doubted
    assert await nations(table) == [None, KOREA, INCA]
    assert "another Steam account" in card.text

    await league.players[5].press(table.card, "Substitute for Orion")

    assert (await table.seat(league.players[5])).from_save == POLAND


async def test_after_the_finish_a_doubted_seat_waits_for_a_moderators_record(league, doubted):
    table, _card = doubted
    await table.finish()
    await table.confirm()
    assert "Not matched to the save yet: Orion." in table.card.text

    substitute = league.players[5]
    await league.moderator.command("game substitute", player=table.host, substitute=substitute)

    assert (await table.seat(substitute)).from_save == POLAND
    await table.confirm()  # the result is now another player's
    assert (await table.game()).status is Status.CLOSED


async def test_a_substitution_that_the_save_called_for_goes_with_the_save(league, doubted):
    table, _card = doubted
    await league.players[5].press(table.card, "Substitute for Orion")
    await detach(table)
    assert [len(seat.occupants) for seat in (await table.game()).seats] == [1, 1, 1]

    await drop(table, built(with_steam(STRANGERS[:3])))
    assert (await table.seat(table.host)).wants_substitute
    await detach(table)
    assert not (await table.seat(table.host)).wants_substitute


@pytest.mark.parametrize("size", [2, 3])
async def test_undoing_a_wrong_match_leaves_all_as_before(league, size):
    table = await started(league, size)
    orion, moderator = table.host, league.moderator
    _message, card = await vouch(table, built(with_steam(STRANGERS[:size])))
    await say_who(card, 1, orion, by=moderator)
    assert await links() == {"Orion": steam(1)}

    panel = (await moderator.press(card, "Match players")).message
    await moderator.choose(panel, "A player in the save", "Zed · Korea")
    await moderator.choose(panel, "Who played Zed · Korea?", "Nobody for now")

    assert (await links(), await nations(table)) == ({}, [None] * size)
    await say_who(card, 0, orion)
    assert not any(seat.wants_substitute for seat in (await table.game()).seats)
    assert await links() == {"Orion": steam(0)}


async def test_a_detached_save_takes_its_steam_links_along_and_gives_back_earlier_ones(league):
    table = await started(league, 3)
    orion, vega, lyra = table.players
    await know(league, orion, 9)
    await know(league, lyra, 2)
    _message, card = await drop(table, built(with_steam(table.players)))
    await say_who(card, 0, orion)
    for person in (orion, vega):
        await person.press(card, "Remember my Steam")
    assert await links() == {"Orion": steam(0), "Vega": steam(1), "Lyra": steam(2)}

    await detach(table)

    assert await links() == {"Orion": steam(9), "Lyra": steam(2)}


async def test_claiming_a_doubted_seat_withdraws_the_substitution_and_keeps_the_link(doubted):
    table, card = doubted
    await say_who(card, 0, table.host)
    seat = await table.seat(table.host)
    assert (seat.from_save, seat.wants_substitute) == (POLAND, False)
    assert await links() == {"Orion": steam(9)}


async def test_a_withdrawn_substitution_is_not_opened_again_by_the_same_doubt(doubted):
    table, _card = doubted
    await table.host.press(await table.my_menu(table.host), "I no longer need a substitute")
    await drop(table, built(with_steam(STRANGERS[:3]), turn=30))
    assert not (await table.seat(table.host)).wants_substitute


async def test_an_outsiders_known_id_puts_the_seat_in_doubt(league):
    table = await started(league, 2)
    await know(league, league.players[5], 0)
    await drop(table, built(with_steam(table.players)))
    assert await nations(table) == [None, KOREA]
    assert (await table.seat(table.host)).wants_substitute
