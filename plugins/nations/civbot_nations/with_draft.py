from civbot import hookimpl
from civbot_draft import Deal, Kind


@hookimpl
async def offered_nations(game_ids: list[int]) -> dict[int, list[list[str]]]:
    """The last deal's hands: nobody could pick from those that a redeal replaced.

    Nobody picks in an all-random game either.
    """
    deals = Deal.filter(game_id__in=game_ids).exclude(kind=Kind.RANDOM).order_by("round")
    return dict(await deals.values_list("game_id", "hands"))
