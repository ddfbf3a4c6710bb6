"""What the plugin adds to a game that uses none of it."""

import logging

from tests.evening import gather, without

civbot_config = without("webui")


async def test_an_ordinary_game_pays_no_request_and_at_most_a_query_a_press(league, caplog):
    async def cost(action):
        caplog.clear()
        requests = len(league.discord.requests)
        with caplog.at_level(logging.DEBUG, "tortoise.db_client"):
            await action
        texts = (record.getMessage() for record in caplog.records)
        # The game's own query brings the plugins' rows along, whether they are on or not.
        own = [text for text in texts if "lobbies" in text and "FROM game_game" not in text]
        return len(own), len(league.discord.requests) - requests

    async def evening():
        table, (vega, lyra, altair) = await gather(league, 1, size=4), league.players[1:4]
        costs = [await cost(person.press(table.lobby, "Join")) for person in (vega, lyra)]
        costs.append(await cost(lyra.press(table.lobby, "Leave")))
        costs += [await cost(person.press(table.lobby, "Join")) for person in (lyra, altair)]
        costs += [
            await cost(vega.command("game ban", nation="Korea")),
            await cost(table.start(True)),
        ]
        return [*costs, await cost(table.pick_all())]

    queries, requests = zip(*await evening(), strict=True)
    await league.switch("lobbies", False)
    assert queries == (1, 1, 1, 1, 1, 0, 1, 0)
    assert requests == tuple(count for _queries, count in await evening())
