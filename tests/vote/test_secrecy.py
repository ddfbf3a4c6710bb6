"""Nothing that anyone else can see depends on how a person voted."""

import json
import re
from zipfile import ZipFile

from civbot import Delivery, current_app
from civbot_game import journal_of
from civbot_operations.backup.taking import write_league
from civbot_sandbox.testing import visitor
from civbot_vote import actions
from civbot_vote.models import Ballot, Vote
from tests.evening import started
from tests.privacy.traces import exported
from tests.vote.voting import answer, outcomes, propose


def plain(value):
    """Without the ids and times in which any two votes differ."""
    return re.sub(r"\d{4}-\d\d-\d\d[ T][\d:.+Z]+|\d{6,}|vote:cast:\d+:\d+", "", str(value))


async def test_every_way_of_failing_looks_the_same_at_every_step(league):
    await league.set("vote.cooldown_minutes", 0)
    await league.set("eventlog.channel", league.guild.add_channel("log").id)
    table = await started(league, 3)

    async def trace(*ballots):
        message, steps = await propose(table, "scrap"), []
        for person, label in zip([table.host, *table.players], ballots, strict=True):
            since = len(league.discord.requests)
            await person.press(message, label)
            sent = [r for r in league.discord.requests[since:] if "/interactions/" not in r.path]
            waiting = await Delivery.filter(plugin="vote").values_list("hook", "arguments")
            requests = sorted(
                plain((r.method, r.path, (r.body or {}).get("content"))) for r in sent
            )
            steps.append((plain(message.text), requests, sorted(map(plain, waiting))))
        entries = (await journal_of(await table.game()))[-2:]
        row = await Vote.all().order_by("-id").first().values()
        kept = row | {"id": None, "ends_at": None}
        return steps, [(e.kind, e.actor, e.players, e.details) for e in entries], kept

    first = await trace("No", "No", "Yes", "Yes")
    assert [re.findall(r"\d of 3", text) for text, *_rest in first[0]] == [
        ["1 of 3"],
        ["1 of 3"],
        ["2 of 3"],
        [],
    ]
    assert first[0][1][1] == []  # a second press edits nothing
    assert await trace("No", "Yes", "Yes", "No") == first
    assert await trace("Yes", "No", "No", "No") == first
    assert await outcomes() == 3 * ["failed"]


async def test_a_vote_that_is_sure_to_pass_still_waits_for_the_last_player(league):
    await league.set("vote.scrap", "2/3")
    table = await started(league, 3)
    await answer(await propose(table, "scrap"), table.players[:2])
    assert await outcomes() == [None]


async def test_no_export_page_or_moderators_menu_changes_with_a_ballot(league):
    table = await started(league, 3)
    message = await propose(table, "scrap")

    async def seen():
        async with visitor(league, league.admin) as site:
            page = (await site.get("/games/1")).text
        assert "Secret vote: scrap the game" in page
        menu = (await table.my_menu(league.moderator)).text
        return plain(json.dumps([page, menu, await exported(table.host)]))

    await answer(message, yes=[table.host])
    before = await seen()
    await answer(message, no=[table.host])
    assert await seen() == before


async def test_a_backup_has_an_open_vote_without_its_ballots(league, tmp_path):
    table = await started(league, 2)
    await answer(await propose(table, "scrap"), no=[table.host])
    await write_league(current_app(), tmp_path / "league.zip")
    with ZipFile(tmp_path / "league.zip") as archive:
        tables = json.loads(archive.read("manifest.json"))["tables"]
    rows = {name: each["rows"] for name, each in tables.items() if name.startswith("vote_")}
    assert (await Ballot.all().count(), rows) == (1, {"vote_vote": 1, "vote_ballot_transient": 0})


async def test_a_failed_press_is_logged_without_its_answer(league, monkeypatch):
    table = await started(league, 2)
    message = await propose(table, "scrap")

    async def broken(_game):
        raise RuntimeError("a fault")

    monkeypatch.setattr(actions, "review", broken)
    for label in ("Yes", "No"):
        assert "went wrong" in (await table.host.press(message, label)).text
    assert [each.getMessage() for each in league.errors] == 2 * [f"vote:cast:{table.id} failed"]
    league.errors.clear()
    assert not await Ballot.exists()
