"""Times the public pages and the API as a guest, in the two leagues of `bench.site`."""

import asyncio

from bench._league import running_league
from bench.site import LARGE, SMALL, fill, timed
from civbot import plugin_config
from civbot_sandbox.testing import visitor
from civbot_webui import Config

ROUNDS = 30
PATHS = [
    "/",
    "/games",
    "/games?nation=CIVILIZATION_ROME",
    "/games?nation=CIVILIZATION_ARGENTINA",  # in none of the games
    "/games?type=lek",  # likewise
    "/games?player=7",
    "/games/2500",
    "/players/7",
    "/leaderboard",
    "/nations",
    "/api/v1/games",
    "/api/v1/games?cursor=-1000",
    "/api/v1/games?season=1",
    "/api/v1/games?state=ongoing",
    "/api/v1/games?mode=teams",  # none
    "/api/v1/games?player=7",
    "/api/v1/games/2500",
    "/api/v1/players/7",
    "/api/v1/leaderboard",
    "/api/v1/seasons",
    "/api/v1/nations",
]


async def measure(games: int) -> dict[tuple[str, bool], float]:
    async with running_league() as league:
        await fill(league, games)
        # Switching it on counts the games that were added behind its back.
        await league.switch("nations", False)
        await league.switch("nations", True)
        await league.set("webui.public", "yes")
        plugin_config(Config).public_requests_per_minute = 10**6
        async with visitor(league) as site:
            return {
                (path, anew): (await timed(site, path, after_change=anew, rounds=ROUNDS)).median
                for path in PATHS
                for anew in (False, True)
            }


def main() -> None:
    small, large = (asyncio.run(measure(games)) for games in (SMALL, LARGE))
    print(f"For a guest: the median at {SMALL:,} games, and at {LARGE:,} (at most 1.2x)")
    print(f"{'':<40}{'again':>16}{'after a change':>18}")
    for path in PATHS:
        keys = (path, False), (path, True)
        again, anew = (f"{small[key]:.0f} ms  {large[key] / small[key]:.2f}x" for key in keys)
        print(f"{path:<40}{again:>16}{anew:>18}")


if __name__ == "__main__":
    main()
