"""A vote points at members, who stay when they are forgotten. Their ballots and names go."""

from typing import Any

from tortoise.expressions import Q, Subquery

from civbot import Member, hookimpl, outdate_posts
from civbot.discord import Post
from civbot_game import Occupant, load_game
from civbot_vote.models import Ballot, Vote
from civbot_vote.posts import post_key, vote_post
from civbot_vote.queries import votes


@hookimpl
async def export_user(member: Member) -> dict[str, Any]:
    """What a ballot says is left out, since the bot's owner can export anybody."""
    facts = ("game_id", "motion", "turn", "outcome")
    own = Vote.all().order_by("id")
    return {
        "proposed": await own.filter(proposer_id=member.id).values(*facts),
        "about_them": await own.filter(subject_id=member.id).values(*facts),
        "open_ballots": await Ballot.filter(member_id=member.id).values(game_id="vote__game_id"),
    }


@hookimpl
async def forget_user(member: Member) -> None:
    await Ballot.filter(member_id=member.id).delete()


@hookimpl
async def on_user_forgotten(guild_id: int, member_id: int) -> None:
    played = Subquery(Occupant.filter(member_id=member_id).order_by().values("seat__game_id"))
    named = Q(game_id__in=played) | Q(subject_id=member_id) | Q(proposer_id=member_id)
    await outdate_posts(guild_id, map(post_key, await Vote.filter(named)))


@hookimpl
async def revised_post(key: str) -> Post:
    vote = await votes().get(id=int(key.rpartition(":")[2]))
    return await vote_post(await load_game(vote.game_id), vote)
