"""The game card: the game's own part, merged with every other plugin's."""

from collections.abc import Iterator, Sequence

from civbot import Markup, Text, Translator, Words, alphabetical, compose, guild_settings, joined
from civbot.discord import Button, Embed, Field, Post, channel_mention, timestamp
from civbot_game.actions.deadlines import blockers_of
from civbot_game.cog.controls import button, result_buttons, take_seat_button, verdict_button
from civbot_game.cog.layout import fields_of, with_controls
from civbot_game.emojis import nation_emoji
from civbot_game.journal import Happening, journal_of
from civbot_game.labels import STATUS_NAMES, VICTORY_NAMES, game_title, side_name
from civbot_game.models import DISPUTABLE_FOR, Game, Mode, Seat, Status
from civbot_game.nations import nation
from civbot_game.parts import CardPart
from civbot_game.queries import OPEN, bans_in, game_url, get_seat
from civbot_game.settings import Settings
from civbot_game.shown import open_dispute

_ = Translator(__name__)

COLOURS = {
    Status.GATHERING: 0x5865F2,
    Status.ONGOING: 0xE0A526,
    Status.FINISHED: 0x3BA55D,
    Status.CLOSED: 0x2D7D46,
    Status.CANCELLED: 0x80848E,
}
SHOWN_CORRECTIONS = 5
ONCE_SIDES_STAND = _("Once the sides are settled, any player can start the game.")
MEDALS = {1: "🏆", 2: "🥈", 3: "🥉"}


async def card(game: Game, others: Sequence[CardPart]) -> list[Post]:
    settings = await guild_settings(game.guild_id, Settings)
    url = await game_url(game)
    own = CardPart(buttons=list(_buttons(game, settings, url, await open_dispute(game))))
    lines = [_status(game), _steam_link(game), *(line for part in others for line in part.lines)]
    checks_ready = settings.ready_check and game.status is Status.GATHERING and game.is_full
    fields = [
        *_players(game, others, checks_ready),
        *fields_of(_("Bans"), await _bans(game)),
        *fields_of(_("Corrections"), await _corrections(game)),
        *(field for part in others for field in part.fields),
    ]
    if step := await _next_step(game, checks_ready, others):
        fields.append(Field(_("What next"), step))
    embed = Embed(game_title(game), joined("\n", lines), fields, COLOURS[game.status], url)
    return with_controls(Post(embed=embed), [*others, own])


def _players(game: Game, parts: Sequence[CardPart], checks_ready: bool) -> Iterator[Field]:
    """Those with no side come first, and then each side, in the order of their places."""
    seats = sorted(game.seats, key=lambda seat: (seat.place or len(game.seats) + 1, seat.side or 0))
    alone = [_seat(game, seat, parts, checks_ready) for seat in seats if not seat.side]
    if game.number is None:
        heading = _("Players: {taken} of {size}", taken=len(seats), size=game.size)
        nobody = _("Everyone has a side.") if seats else _("Nobody yet")
        yield from fields_of(heading, alone or [nobody])
    else:
        yield from fields_of(_("Players"), alone)
    for side in dict.fromkeys(seat.side for seat in seats if seat.side):
        heading = joined(" · ", [side_name(side), *(part.after_side.get(side) for part in parts)])
        yield from fields_of(
            heading, [_seat(game, s, parts, checks_ready) for s in game.sides[side]]
        )


def headline(game: Game) -> Text:
    """A result without its places and turn, which a save often adds later."""
    winners = joined(", ", (game.name_of(seat.player) for seat in game.winners))
    facts = [
        compose("🏆 **{names}**", names=winners) if game.winners else None,
        VICTORY_NAMES[game.victory] if game.victory else None,
        None if game.rated else _("unrated"),
        _("voided") if game.voided else None,
    ]
    return joined(" · ", facts)


def link_to_thread(game: Game) -> Post:
    """What the lobby message becomes once the game has moved into its thread.

    It shows neither the seats' order nor whether a result is final, which would each cost an edit.
    """
    lines = [
        headline(game) if game.has_result else _status(game),
        joined(", ", sorted((player.name for player in game.players), key=alphabetical)),
        channel_mention(game.thread_id) if game.thread_id else None,
    ]
    colour = COLOURS[Status.FINISHED if game.has_result else game.status]
    return Post(embed=Embed(game_title(game), joined("\n", lines), colour=colour))


def _status(game: Game) -> Text:
    gathering = game.status is Status.GATHERING
    return joined(
        " · ",
        [
            compose("**{status}**", status=STATUS_NAMES[game.status]),
            _("🔒 final") if game.status is Status.CLOSED else None,
            _("host: {name}", name=game.host.name) if gathering and game.host else None,
            timestamp(game.started_at) if game.started_at and not game.ended_at else None,
            VICTORY_NAMES[game.victory] if game.victory else None,
            _("turn {turn}", turn=game.turns) if game.turns is not None else None,
            None if game.rated else _("unrated"),
            _("voided") if game.voided else None,
        ],
    )


def _steam_link(game: Game) -> Text | None:
    if not game.steam_link or game.ended_at:
        return None
    # The link was checked when it was set, and escaping would spoil copying it.
    return _("Steam lobby: `{link}`", link=Markup(game.steam_link))


def _seat(game: Game, seat: Seat, parts: Sequence[CardPart], checks_ready: bool) -> Text:
    *earlier, current = seat.occupants
    head = joined(
        " ",
        [
            compose("`{position:>2}`", position=seat.position),
            nation_emoji(seat.nation) if seat.nation else None,
            MEDALS.get(seat.place, compose("#{n}", n=seat.place)) if seat.place else None,
            ("✅" if current.ready else "⏳") if checks_ready else None,
            compose("**{name}**", name=seat.player.name),
        ],
    )
    facts = [
        head,
        nation(seat.nation).name if seat.nation else None,
        _("🚪 quit") if current.quit else None,
        _("🏳️ irrelevant") if seat.irrelevant else None,
        *(part.after_name.get(seat.id) for part in parts),
    ]
    notes: list[Words | None] = [part.under_name.get(seat.id) for part in parts]
    if earlier:
        names = joined(", ", (joined(" ", [o.member.name, "🚪" * o.quit]) for o in earlier))
        since = None if current.from_turn is None else _("from turn {n}", n=current.from_turn)
        notes.append(joined(" ", [_("🔁 in place of {names}", names=names), since]))
    if seat.wants_substitute and seat in game.open_calls:
        turn = None if seat.substitute_turn is None else _("turn {turn}", turn=seat.substitute_turn)
        notes.append(joined(", ", [_("🔁 needs a substitute"), turn]))
    indented = (compose("\N{BRAILLE PATTERN BLANK}└ {note}", note=note) for note in notes if note)
    return joined("\n", [joined(" · ", facts), *indented])


async def _bans(game: Game) -> list[Text]:
    by_whom: dict[int | None, tuple[Words, list[Text]]] = {}
    for key, member in (await bans_in(game)).items():
        who: Words = member.name if member else _("Server")
        if member and (stays := game.stays_of(member)):
            side = get_seat(game, stays[0].seat_id).side
            who = joined(" · ", [side_name(side) if side else None, who])
        by_whom.setdefault(member.id if member else None, (who, []))[1].append(nation(key).name)
    return [
        compose("{who}: ||{nations}||", who=who, nations=joined(", ", nations))
        for who, nations in by_whom.values()
    ]


async def _corrections(game: Game) -> list[Text]:
    entries = await journal_of(game, "corrected") if game.ended_at else []
    return [
        joined(" · ", [timestamp(each.at, "d"), each.actor.name if each.actor else None, each.text])
        for each in (entry.told_in(game) for entry in entries[-SHOWN_CORRECTIONS:])
    ]


async def _next_step(game: Game, checks_ready: bool, others: Sequence[CardPart]) -> Text | None:
    instead = [part.step.text for part in others if part.step and part.step.instead]
    match game.status:
        case Status.ONGOING if any(instead):
            return joined("\n", instead)
        case Status.GATHERING if not game.is_full:
            return _("Press **Join** to take a seat.")
        case Status.GATHERING if checks_ready and not all(s.occupant.ready for s in game.seats):
            return _("Everyone presses **Ready**, and then any player starts the game.")
        case Status.GATHERING if game.mode is Mode.TEAMS:
            return ONCE_SIDES_STAND
        case Status.GATHERING:
            return _("The lobby is full. Any player can start the game.")
        case Status.ONGOING if not all(seat.nation for seat in game.seats):
            return _("Pick a nation for each player below.")
        case Status.ONGOING:
            return _("Play! Afterwards press **Finish the game**.")
    return await closing_text(game)


async def closing_text(game: Game) -> Text | None:
    """What a result still waits for, or for how long a final one can be disputed."""
    if game.status is Status.FINISHED:
        return joined(
            "\n",
            (
                _("• {reason} The wait ends {when}.", reason=b.reason, when=timestamp(b.until))
                if b.until
                else compose("• {reason}", reason=b.reason)
                for b in await blockers_of(game)
            ),
        )
    if game.disputed:
        return _("The result is disputed; a moderator will decide.")
    if game.is_disputable and game.closed_at:
        until = timestamp(game.closed_at + DISPUTABLE_FOR, "f")
        return _("The game is closed. A player can dispute its result until {when}.", when=until)
    return None


def _buttons(
    game: Game, settings: Settings, url: str | None, dispute: Happening | None
) -> Iterator[Button]:
    if game.status is Status.GATHERING:
        if not game.is_full:
            yield button(game, "join")
        elif settings.ready_check:
            yield button(game, "ready")
        yield button(game, "start")
        if settings.bans_per_player:
            yield button(game, "bans")
        yield button(game, "leave")
    if game.status is Status.ONGOING:
        yield button(game, "finish")
    yield from result_buttons(game)
    if dispute and game.status is Status.CLOSED:
        yield verdict_button(game, dispute)
    if game.status in (Status.GATHERING, Status.ONGOING):
        yield button(game, "cancel")
    if game.status is Status.CANCELLED and game.seats:
        yield button(game, "restore")
    elif game.status in OPEN or game.is_disputable or game.disputed:
        yield button(game, "menu")
    yield from (take_seat_button(game, seat) for seat in game.open_calls)
    if url:
        yield Button(_("Results on the site") if game.has_result else _("On the site"), url=url)
