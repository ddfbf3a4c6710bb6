import re

from civbot_game import Occupant, mark_quit
from civbot_ratings import outcomes_of
from civbot_ratings.hooks import game_notes
from civbot_sandbox.testing import visitor
from tests.ratings.playing import cast, play


def number(text):
    return int(text.replace("−", "-").replace("±", ""))


async def test_every_shown_change_is_the_gap_between_the_shown_ratings(league):
    moderator, members = await cast(league)
    games = [await play(moderator, members[n % 2 : 3 + n % 3], (1, 2)) for n in range(8)]
    await league.settle()
    outcomes, orion = await outcomes_of(games), league.players[0]
    game, change = next(
        (game, change)
        for game in games
        for change in outcomes[game.id].changes.values()
        if round(change.amount) != round(change.after) - round(change.before)
    )
    person = league.players[[each.id for each in members].index(change.member_id)]
    answer = await person.command("rating", game=game.number)
    texts = [answer.text, (await orion.command("rating", player=person)).text]
    assert "after rounding" in (await person.press(answer.message, "Show the arithmetic")).text
    async with visitor(league, person) as site:
        texts.append((await site.get(f"/games/{game.number}")).part("seats").text)
        texts.append((await site.get(f"/players/{person.id}")).part("rating").text)
    for text in texts:
        lines = re.findall(r"(\d{4}) → (\d{4})[ ·(*]+([+−±]\d+)", text)
        gaps = {(int(old), int(new)): number(by) for old, new, by in lines}
        assert (round(change.before), round(change.after)) in gaps
        assert gaps == {(old, new): new - old for old, new in gaps}
    own = [outcomes[each.id].changes.get(change.member_id) for each in games]
    notes = await game_notes([game.id for game in games], {change.member_id})
    shown = sum(note.value for note in notes)
    assert shown == sum(number(note.text) for note in notes)
    assert shown == round([each for each in own if each][-1].after) - 1500


async def test_each_kind_of_result_has_its_own_sentence(league):
    moderator, (a, b, c, d, e, f, g, h, i, *_others) = await cast(league)
    game = await play(moderator, [[a, g], b, c, d, e, f], (1, 2, 3, 4, 5, 6))
    await mark_quit(game.id, moderator, f)
    other = await play(moderator, [a, [h, i]])
    await Occupant.filter(member=i).update(from_turn=0)
    await mark_quit(other.id, moderator, a, False)
    await league.settle()
    sentences = {
        (0, 1): "points that are won go to whoever finished",
        (6, 1): "The game was won with a 17% chance",
        (2, 1): "Place 3 is higher than the ratings predicted, which earns",
        (4, 1): "place 5 is lower",
        (5, 1): "Quitting a game costs points",
        (7, 2): "replaced at turn 0 has not played",
        (8, 2): "the chance to win was 50%",
    }
    for (index, game_number), sentence in sentences.items():
        person = league.players[index]
        text = (await person.command("rating", game=game_number)).text
        assert f"**{person.name}**" in text and sentence in text
        async with visitor(league, person) as site:
            assert sentence in (await site.get(f"/games/{game_number}")).part("seats").text
