"""A league full of things that the public must not see, and a search for them."""

import re
from dataclasses import dataclass
from html import unescape
from itertools import product
from urllib.parse import unquote

from civbot import Member, add_placeholders, select_rows
from civbot_game import Game, dispute, nation
from civbot_ratings import all_time_of
from civbot_webui.application import build_site
from tests.evening import gather, started
from tests.saves.dropping import NATIONS, built, cast, drop, pick
from tests.webui.test_accessibility import fill, kind_of

# Discord's ids have 17 to 20 digits, and Steam's 17. A fraction's digits are no id, nor a hash's.
ACCOUNT_ID = r"(?<![\da-f.])\d{17,20}(?![\da-f])|<@|/avatars/|steam://"
UNLIMITED = {"plugins": {"webui": {"public_requests_per_minute": 10_000}}}


@dataclass
class Secrets:
    everywhere: list[str]
    blind_game: int
    blind_pick: str
    hidden: Member

    def found_in(self, path, page):
        text = unquote(unescape(f"{page.html} {page.headers.get('Location', '')}"))
        text = re.sub(r"client_id=\d+", "", text)  # the bot's own, which the login has to name
        secrets = [*self.everywhere]
        if re.match(rf"(/api/v1)?/games/{self.blind_game}\b", path):
            secrets += [self.blind_pick, str(nation(self.blind_pick).name)]
        found = [each for each in secrets if each.casefold() in text.casefold()]
        return found + re.findall(ACCOUNT_ID, text)


async def plant_secrets(league):
    """The sample league, in which the busiest players have hidden their names."""
    shy, other, third = league.players[:3]
    shy.name, other.name = "Сором'язлива", "Bashful"
    await fill(league)
    for person in (shy, other):
        await person.command("privacy hide")
    onlooker = league.guild.add_member("Onlooker")
    await league.actor(onlooker)

    await all_time_of(league.guild.id)
    reported = await Game.filter(status="finished").order_by("-id").first()
    await dispute(reported.id, await league.actor(shy), "A private quarrel")

    saved = await started(league, [shy, third, league.players[3]])
    await pick(saved, NATIONS[:3])
    await drop(saved, built(cast(saved.players), turn=77))
    link = "steam://joinlobby/8930/109775241021923456/76561198000000001"
    await Game.filter(id=saved.id).update(steam_link=link)
    [imported] = await add_placeholders(league.guild.id, [f"<@{third.id}>"])
    await (await saved.seat(league.players[3])).occupants.all().update(member_id=imported.id)

    blind = await (await gather(league, [other, third], draft="blind")).start(draft=True)
    menu = (await other.press(blind.card, "Pick in secret")).message
    secret = menu.menus[0].options[0]
    await other.choose(menu, menu.menus[0].custom_id, secret.value)
    await gather(league, [shy], size=4, name="A lobby's name")

    seeds = [row[0] for row in await select_rows("SELECT seed FROM game_game WHERE seed <> ''")]
    words = ["Сором", "Bashful", "Onlooker", "private quarrel", "A lobby's name", "turn 77"]
    key = re.search(r"CIVILIZATION_\w+", secret.value)[0]
    hidden = (await league.actor(shy)).member
    return Secrets(words + seeds, (await blind.game()).number, key, hidden)


async def every_address():
    """Each GET route of every installed plugin, with every game and member where it takes one."""
    numbers = await Game.filter(number__isnull=False).values_list("number", flat=True)
    members = await Member.all().values_list("id", flat=True)
    known = {"number": numbers, "public_id": members, "player_id": members, "key": NATIONS[:2]}
    paths = {}
    for rule in build_site().url_map.iter_rules():
        if "GET" in rule.methods:
            names = sorted(rule.arguments)
            choices = {name: getattr(each, "items", [1]) for name, each in rule._converters.items()}
            for values in product(*(known.get(name, choices[name]) for name in names)):
                paths[rule.build(dict(zip(names, values, strict=True)))[1]] = rule.rule
    return paths


async def search_for_leaks(site, secrets, more=()):
    """The routes that answered, and what they and the links on them gave away."""
    rules = await every_address()
    waiting, answered, leaks = [*rules, *more], set(), {}
    kinds = set(map(kind_of, waiting))
    for path in waiting:
        page = await site.get(path, allow_redirects=False)
        assert page.status < 500 and page.status != 429, path
        assert "unavailable" not in page.html, path
        if page.status == 200 and path in rules:
            answered.add(rules[path])
        if "image/" not in page.headers.get("Content-Type", "") and (
            found := secrets.found_in(path, page)
        ):
            leaks[path] = found
        for link in page.links(r"/(?!static/|log)[^#]*"):
            if kind_of(link) not in kinds:
                kinds.add(kind_of(link))
                waiting.append(link)
    return answered, leaks
