"""A form that is refused keeps what was typed."""

import pytest

from civbot_game import Status
from tests.evening import gather, started, without

civbot_config = without("saves")


def typed(answer):
    return [field.value for field in answer.modal.fields]


@pytest.mark.parametrize(
    ("places", "turn", "reason"),
    [("Vega, _Lyar_", "150", "cannot tell who"), ("", "15o", "A turn is a number")],
)
async def test_a_typo_in_the_places_form_is_corrected_and_not_typed_again(
    league, places, turn, reason
):
    table = await (await started(league, 3)).pick_all()
    orion = table.host
    asking = (await orion.press(table.card, "Finish the game")).message
    await orion.choose(asking, "Winner", "Orion")
    await orion.choose(asking, "Victory type", "Science")
    await orion.submit(await orion.press(asking, "game:places"), places=places, turn=turn)
    assert (reason in asking.text, await table.status()) == (True, Status.ONGOING)

    await league.restart()
    form = await orion.press(asking, "Correct it")
    assert typed(form) == [places, turn]
    await orion.submit(form, places="Vega, Lyra", turn="150")
    assert await table.places() == {"Orion": 1, "Vega": 2, "Lyra": 3}


async def test_a_refused_steam_link_is_kept(league):
    table = await gather(league, 2)
    menu = await table.my_menu(table.host)
    await table.host.submit(await table.host.press(menu, "Steam lobby link"), link="steam://join")
    assert typed(await table.host.press(menu, "Correct it")) == ["steam://join"]
