import pytest

from civbot_ratings import ratings_for, side_chances
from tests.ratings.playing import cast, play, seated


async def test_a_sides_chance_comes_from_its_members_mean_rating(league):
    moderator, (a, b, c, d, *_others) = await cast(league)
    await play(moderator, [a, b])
    game = await seated([a, b, c, d])
    assert await ratings_for(game, [a.id, b.id, c.id]) == {a.id: 1536, b.id: 1464, c.id: 1500}
    assert await side_chances(game, [[a.id, b.id], [c.id, d.id], []]) == pytest.approx([1 / 3] * 3)
    stronger, _weaker = await side_chances(game, [[a.id, c.id], [b.id, d.id]])
    assert stronger == pytest.approx(1 / (1 + 10 ** (-36 / 400)))
