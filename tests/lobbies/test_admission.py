from civbot import bot_actor
from civbot_game import Status, load_game
from civbot_lobbies import open_by_invitation
from tests.evening import button, gather, without
from tests.lobbies.lines import pinged, said, seated
from tests.privacy.traces import forget, messages, naming

civbot_config = without("saves", "ratings", "webui")


async def test_a_removed_player_returns_only_by_the_hosts_word(league):
    table = await gather(league, 2, size=2)
    (orion, vega), lyra = table.players, league.players[2]
    await orion.command("game kick", player=vega)
    assert "You were removed" in (await vega.press(table.lobby, "Join")).text
    assert "You were removed" in (await vega.command("game join")).text
    await lyra.press(table.lobby, "Join")
    assert "You were removed" in (await vega.press(table.lobby, "Waitlist")).text
    await lyra.press(table.lobby, "Leave")
    await orion.command("game add", player=vega)
    await vega.press(table.lobby, "Leave")
    await vega.press(table.lobby, "Join")
    assert await seated(table) == {"Orion", "Vega"}


async def test_a_named_lobby_by_invitation_admits_its_guests(league):
    options = {"name": " Cup  *final* @everyone", "invite-only": True}
    table, (orion, vega, lyra, altair) = (
        await gather(league, 1, size=4, **options),
        league.players[:4],
    )
    assert (await table.game()).name == "Cup *final* @everyone"
    assert table.lobby.embeds[0]["title"].startswith(r"Cup \*final\*")
    assert "by invitation only" in (await vega.press(table.lobby, "Join")).text
    assert "Only the host" in (await vega.command("lobby invite", player=vega)).text
    asked = (await orion.press(await table.my_menu(orion), "Invite players")).message
    await orion.choose(asked, "Invite players", vega, lyra)
    await orion.command("lobby invite", player=vega)
    assert pinged(league, "you are invited") == [{"Vega", "Lyra"}]
    await orion.command("lobby invite", player=lyra, undo=True)
    for person in (vega, lyra):
        await person.press(said(league, "you are invited")[0], "Join")
    assert await seated(table) == {"Orion", "Vega"}
    own = await table.my_menu(orion)
    assert button(own, "Cancel the game")  # the last button, so the menu is one message
    asked = (await orion.press(own, "Invite players")).message
    await orion.press(asked, "Let anyone join")
    assert button(asked, "Make it by invitation")
    for person in (lyra, altair):
        await person.press(table.lobby, "Join")
    await orion.command("lobby rename", name="Friendly")
    await table.start()
    assert "🏷️ Friendly" in table.card.text


async def test_a_moderator_who_hosts_a_lobby_means_that_one(league):
    await gather(league, 1, size=4)
    table = await gather(league, [league.moderator], size=4)
    await league.moderator.command("lobby rename", name="Ours")
    assert (await table.game()).name == "Ours"


async def test_the_bot_opens_lobbies_by_invitation_beyond_a_hosts_limit(league):
    pair = league.players[:2]
    guests, bot = [(await league.actor(each)).member for each in pair], bot_actor(league.guild.id)
    ids = [
        await open_by_invitation(bot, league.channel.id, guests, 2, name=f"Table {n}")
        for n in range(4)
    ]
    await league.settle()
    [lobby] = [each for each in said(league, "Table 3") if each.embeds]
    assert "by invitation" in (await league.players[2].press(lobby, "Join")).text
    await pair[0].press(lobby, "Join")
    await pair[0].press(lobby, "Leave")
    for person in pair:
        await person.press(lobby, "Join")
    await pair[1].press(lobby, "Start without a nation draft")
    assert (await load_game(ids[-1])).status is Status.ONGOING


async def test_a_guest_who_is_invited_again_is_pinged_again(league):
    table, vega = await gather(league, 1, size=4), league.players[1]
    for undo in (False, True, False):
        await table.host.command("lobby invite", player=vega, undo=undo)
    assert pinged(league, "you are invited") == [{"Vega"}] * 2


async def test_a_host_without_a_seat_hears_that_the_lobby_is_full(league):
    table = await gather(league, 3, size=2, playing=False)
    assert pinged(league, "the lobby is full") == [{"Orion", "Vega", "Lyra"}]
    await forget(table.host)
    assert naming(messages(league), ["Orion", table.host.id]) == {}
