"""Keeps a table's lobby in step with its line-up. The guild must be locked."""

from contextlib import suppress

from civbot import Refusal, bot_actor, guild_settings
from civbot_game import (
    Game,
    Mode,
    Status,
    cancel,
    change_game,
    free_seat,
    load_game,
    plan_for,
    record,
    resize,
)
from civbot_game import Settings as GameSettings
from civbot_lobbies import invite, open_by_invitation, uninvite
from civbot_tournament.bracket import Bracket
from civbot_tournament.models import Table


async def seat_table(bracket: Bracket, table: Table, line_up: list[int]) -> None:
    """Gives a table that has not begun this line-up, and a lobby if there is anything to play."""
    before, table.line_up = table.line_up, line_up
    game, is_contested = bracket.game_at(table), len(line_up) > table.quota
    is_open = game is not None and game.status is Status.GATHERING
    # Anyone can join while the plugin is off.
    has_guests = game and is_open and not set(game.players) <= set(bracket.members(before))
    if game and (line_up != before or has_guests):
        if is_contested and is_open and game.mode is not Mode.TEAMS:  # sides fit one size only
            await _reseat(bracket, table, game, before)
        else:
            await close_lobby(bracket, table)
            table.game_id = None
    if is_contested and table.game_id is None:
        await _open(bracket, table)


async def _open(bracket: Bracket, table: Table) -> None:
    tournament, guild_id = bracket.tournament, bracket.tournament.guild_id
    mark = "🏆" if table.is_final else f"{table.round}.{table.number}"
    table.game_id = await open_by_invitation(
        bot_actor(guild_id),
        (await guild_settings(guild_id, GameSettings)).channel or tournament.channel_id,
        bracket.members(table.line_up),
        len(table.line_up),
        tournament.rules,
        tournament.rated,
        f"{tournament.name} {mark}",
    )

    async def keep(game: Game) -> None:
        # Until then it does not expire, and no ready check puts out those who joined early.
        plan_for(game, tournament.next_deadline)

    await change_game(guild_id, table.game_id, keep)
    bracket.games[table.game_id] = await load_game(table.game_id)


async def _reseat(bracket: Bracket, table: Table, lobby: Game, before: list[int]) -> None:
    bot, members = bot_actor(lobby.guild_id), bracket.members(table.line_up)
    present = dict.fromkeys([*bracket.members(before), *lobby.players])
    leaving = [member for member in present if member not in members]

    async def change(game: Game) -> None:
        if leaving:
            await record(game, None, "table_left", leaving, tell=True, ping=True)
        for member in leaving:
            if game.seat_of(member):
                await free_seat(game, member)
            with suppress(Refusal):  # they may have no invitation
                await uninvite(game.id, bot, member)
        await invite(game.id, bot, members)
        if len(members) != game.size:
            await resize(game.id, bot, len(members))

    await change_game(lobby.guild_id, lobby.id, change)


async def close_lobby(bracket: Bracket, table: Table) -> None:
    """A game that has started is left to its players."""

    async def call_off(game: Game) -> None:
        if game.status is Status.GATHERING:
            await record(
                game, None, "table_off", bracket.members(table.line_up), tell=True, ping=True
            )
            await cancel(game.id, bot_actor(game.guild_id))

    if (game := bracket.game_at(table)) and game.status is Status.GATHERING:
        await change_game(game.guild_id, game.id, call_off)
