"""A vote's message. It is drawn without reading what any ballot says."""

from nextcord import ButtonStyle

from civbot import Translator, compose, joined
from civbot.discord import Button, Post, mentions, timestamp
from civbot_game import Game
from civbot_vote.models import Motion, Vote
from civbot_vote.queries import ballots_of, concerned, sides_among, voters_of
from civbot_vote.thresholds import needed
from civbot_vote.wording import headline, question

_ = Translator(__name__)

EFFECTS = {
    Motion.CONCEDE: _("If it passes, the game is finished with that winner."),
    Motion.SCRAP: _("If it passes, the game is finished with no winner, and no rating changes."),
    Motion.IRRELEVANT: _(
        "If it passes, that player may leave with no quit mark, and is placed below those who stay."
    ),
    Motion.REMAP: _("If it passes, the game starts again with the same players and nations."),
}
TEAM_EFFECTS = {
    Motion.IRRELEVANT: _(
        "If it passes, that player may leave with no quit mark, and shares their side's result."
    ),
}


def post_key(vote: Vote) -> str:
    return f"vote:{vote.game_id}:{vote.id}"


async def vote_post(game: Game, vote: Vote) -> Post:
    name = " + ".join(map(game.name_of, concerned(game, vote.motion, vote.subject)))
    head = headline(vote.outcome, question(vote.motion, name, vote.turn))
    if vote.outcome:
        return Post(head)
    voters = await voters_of(game, vote.motion, vote.subject)
    lines = [
        mentions(voters),
        compose("**{head}**", head=head),
        (EFFECTS | (TEAM_EFFECTS if game.sides else {}))[vote.motion],
        _(
            "Voted: **{cast} of {voters}**. Yes votes needed: {needed}.",
            cast=await ballots_of(vote, voters).count(),
            voters=len(voters),
            needed=needed(vote.threshold, len(voters)),
        ),
        _("They must come from more than one side.")
        if game.sides and sides_among(game, [voter.id for voter in voters]) > 1
        else None,
        _(
            "It ends {when}, or once everyone has voted. Silence counts as No.",
            when=timestamp(vote.ends_at),
        ),
        _("-# Proposed by {name}", name=game.name_of(vote.proposer)),
    ]
    cast = f"vote:cast:{game.id}:{vote.id}"
    buttons = [
        Button(_("Yes"), f"{cast}:1", ButtonStyle.success),
        Button(_("No"), f"{cast}:0", ButtonStyle.danger),
    ]
    return Post(joined("\n", lines), rows=[buttons], pings=voters)
