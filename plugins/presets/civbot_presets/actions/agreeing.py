"""How a game comes by its settings: the host's choice, or a vote that the start ends."""

from collections.abc import Collection

from civbot import Actor, Refusal, Translator, emit, joined, require_seen
from civbot_game import (
    Game,
    Status,
    game_action,
    record,
    require_host_or_moderator,
    require_participant,
)
from civbot_presets import hookspecs
from civbot_presets.models import Agreement, Ballot, Preset
from civbot_presets.queries import GONE, NO_PRESETS, agreement_of, leaders, presets_of, tally
from civbot_presets.terms import Terms

_ = Translator(__name__)

MOST_CANDIDATES = 10  # each has a field on the card


def may_choose(game: Game, actor: Actor, agreement: Agreement | None) -> bool:
    """After the start too, but then only a moderator can overrule a vote."""
    is_voted = agreement is not None and agreement.votes is not None
    return actor.is_moderator or (game.host_id == actor.member.id and not is_voted)


def require_chooser(game: Game, actor: Actor, agreement: Agreement | None) -> None:
    if may_choose(game, actor, agreement):
        return
    if game.host_id == actor.member.id:
        raise Refusal(
            _("The players voted for these settings, so only a moderator can change them.")
        )
    raise Refusal(_("Only the host or a moderator can do this."))


@game_action(Status.GATHERING, Status.ONGOING)
async def choose_preset(game: Game, actor: Actor, preset_id: int | None) -> Terms | None:
    """Gives the game a preset's settings, or none. It ends a vote."""
    require_chooser(game, actor, await agreement_of(game))
    presets = [] if preset_id is None else await _presets(game, [preset_id])
    terms = presets[0].terms if presets else None
    await _offer(game, presets, chosen=0)
    is_started = game.number is not None
    await record(game, actor, "preset_chosen", tell=is_started, name=terms and terms.name)
    if is_started:
        await emit(game.guild_id, hookspecs.on_terms_changed, game.id)
    return terms


async def use_default(game: Game) -> None:
    """For a new lobby, unless it was opened with a preset."""
    presets = [each for each in await presets_of(game.guild_id) if each.is_default]
    if presets and not await agreement_of(game):
        await _offer(game, presets, chosen=0)


@game_action(Status.GATHERING)
async def open_vote(game: Game, actor: Actor, preset_ids: Collection[int] | None = None) -> None:
    """Between these presets, or all of them. Opening the same vote again loses no ballot."""
    require_host_or_moderator(game, actor)
    presets = await _presets(game, preset_ids)
    if not 2 <= len(presets) <= MOST_CANDIDATES:
        limit = _("A vote is between 2 and {n} presets.", n=MOST_CANDIDATES)
        advice = _("Choose them in **My menu** → **Game settings**.")
        raise Refusal(joined(" ", [limit, advice]) if preset_ids is None else limit)
    earlier = await agreement_of(game)
    if earlier and earlier.options == [each.values for each in presets]:
        return
    await _offer(game, presets, chosen=None)
    await record(game, actor, "presets_offered", names=[each.terms.name for each in presets])


@game_action(Status.GATHERING)
async def vote(game: Game, actor: Actor, option: int) -> Terms:
    """Casts the actor's vote, or moves it."""
    require_participant(game, actor)
    agreement = await agreement_of(game)
    if agreement is None or agreement.terms:
        raise Refusal(_("This vote is over."))
    names = joined(", ", (each.name for each in agreement.candidates))
    require_seen(actor, agreement.options, _("The vote is now between: {names}.", names=names))
    if option not in range(len(agreement.options)):
        raise Refusal(GONE)
    await Ballot.update_or_create({"option": option}, game_id=game.id, member_id=actor.member.id)
    return agreement.candidates[option]


async def end_vote(game: Game) -> None:
    """For a game that has started, whose seed is therefore public. No votes make a tie too."""
    agreement = await agreement_of(game)
    if agreement is None or agreement.terms:
        return
    agreement.votes = await tally(game, agreement)
    winner, *level = leaders(game.seed, agreement.candidates, agreement.votes)
    agreement.chosen = agreement.candidates.index(winner)
    await agreement.save()
    await Ballot.filter(game_id=game.id).delete()
    await record(game, None, "preset_voted", name=winner.name, tied=bool(level))


async def _presets(game: Game, ids: Collection[int] | None) -> list[Preset]:
    found = [each for each in await presets_of(game.guild_id) if ids is None or each.id in ids]
    if ids is not None and len(found) < len(set(ids)):
        raise Refusal(GONE)
    if ids is None and not found:
        raise Refusal(NO_PRESETS)
    return found


async def _offer(game: Game, presets: list[Preset], chosen: int | None) -> None:
    await Ballot.filter(game_id=game.id).delete()
    await Agreement.filter(game_id=game.id).delete()
    if options := [each.values for each in presets]:
        await Agreement.create(game_id=game.id, options=options, chosen=chosen)
