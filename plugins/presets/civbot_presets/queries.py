from civbot import Refusal, Text, Translator, alphabetical, select
from civbot_game import Game, rows_of, shuffled
from civbot_presets.maps import is_same_map
from civbot_presets.models import Agreement, Ballot, Preset
from civbot_presets.terms import LABELS, Terms, value_name

_ = Translator(__name__)

NO_PRESETS = _("This server has no presets yet. A moderator makes one with `/preset save`.")
GONE = _("That preset is gone. `/preset list` shows those that there are.")


async def presets_of(guild_id: int) -> list[Preset]:
    found = await select(Preset, "guild_id = $1", guild_id)
    return sorted(found, key=lambda preset: alphabetical(preset.terms.name))


async def find_preset(guild_id: int, name: str) -> Preset | None:
    wanted = " ".join(name.split()).casefold()
    return next((p for p in await presets_of(guild_id) if p.terms.name.casefold() == wanted), None)


async def require_preset(guild_id: int, name: str) -> Preset:
    if preset := await find_preset(guild_id, name):
        return preset
    raise Refusal(_("There is no preset “{name}”. `/preset list` shows them all.", name=name))


async def agreement_of(game: Game) -> Agreement | None:
    return next(iter(await rows_of(game, Agreement)), None)


async def agreed_terms(game: Game) -> Terms | None:
    """The game's settings, or None if it has none or is still voting on them."""
    agreement = await agreement_of(game)
    return agreement.terms if agreement else None


async def tally(game: Game, agreement: Agreement) -> list[int]:
    """The votes for each option, of those who are in the lobby or were at its start."""
    seated = {next(iter(seat.occupants)).member_id for seat in game.seats}
    cast = [each.option for each in await rows_of(game, Ballot) if each.member_id in seated]
    return [cast.count(index) for index in range(len(agreement.options))]


def leaders(seed: str, candidates: list[Terms], votes: list[int]) -> list[Terms]:
    """Those with the most votes, in the order that the seed gives them. The first one wins."""
    level = [each for each, count in zip(candidates, votes, strict=True) if count == max(votes)]
    return shuffled(seed, level, lambda terms: terms.name)


def tied_in(game: Game, agreement: Agreement) -> list[Terms]:
    """Those between which the seed decided, if it did."""
    found = leaders(game.seed, agreement.candidates, agreement.votes) if agreement.votes else []
    return found if len(found) > 1 else []


def differences(agreement: Agreement) -> list[Text]:
    """Where the attached save is not what was agreed."""
    found = []
    for field in ("map", "size", "speed"):
        agreed, saved = getattr(agreement.terms, field, ""), (agreement.in_save or {}).get(field)
        if not (agreed and saved):
            continue
        if not (is_same_map(agreed, saved) if field == "map" else agreed == saved):
            names = {"saved": value_name(field, saved), "agreed": value_name(field, agreed)}
            found.append(_("{what}: {saved} (agreed: {agreed})", what=LABELS[field], **names))
    return found
