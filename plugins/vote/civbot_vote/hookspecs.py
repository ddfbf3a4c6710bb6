from civbot import hookspec
from civbot_game import Game


@hookspec(kind="call")
async def eliminated_seats(game: Game) -> list[int]:
    """The ids of the seats whose nations are out of the game, and have no vote. It only reads."""


@hookspec(kind="call")
async def remap_passed(game: Game) -> None:
    """The players voted for a new map, so rehost the game. With no listener it is only rewound."""


@hookspec(kind="emit")
async def on_vote_changed(vote_id: int) -> None:
    """A vote opened or ended, or the number of its ballots or voters may have changed."""


@hookspec(kind="emit")
async def on_vote_due(game_id: int) -> None:
    """The time for the game's vote may have run out."""
