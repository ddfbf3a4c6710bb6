"""Looks for a person in every place where the product keeps or shows anything."""

import json

from tortoise import Tortoise

from civ5save import read
from civ5save.container import unpack
from civbot import Member
from civbot_sandbox.testing import visitor


async def forget(person, button="Forget me on this server"):
    return await person.press((await person.command("privacy forget")).message, button)


async def exported(person):
    [file] = (await person.command("privacy export")).message.attachments
    return json.loads(file.data)


async def tables():
    """Every row of every table, as text."""
    database = Member._meta.db
    names = {model._meta.db_table for app in Tortoise.apps.values() for model in app.values()}
    rows = {name: await database.execute_query_dict(f'SELECT * FROM "{name}"') for name in names}
    # JSON columns may have escapes in place of letters.
    return {name: repr(found).replace("\\\\", "\\") for name, found in rows.items()}


def files(league):
    found = {}
    for path in filter(lambda path: path.is_file(), league.data_dir.rglob("*")):
        data = path.read_bytes()
        if path.suffix == ".Civ5Save":
            data += unpack(data).body + repr(read(data)).encode()
        found[str(path.relative_to(league.data_dir))] = data.decode(errors="replace")
    return found


def messages(league):
    """What the bot has posted, by channel and message."""
    return {
        f"{place.name}/{message.id}": repr((message.content, message.embeds, message.components))
        for place in league.guild.places.values()
        for message in place.messages
        if message.author is league.guild.me and not message.private
    }


async def pages(league):
    """Every page that a link leads to, without the lists' filters."""
    found, waiting = {}, ["/", "/search?q=a", "/export.csv"]
    async with visitor(league, league.admin) as site:
        while waiting:
            if (path := waiting.pop()) not in found:
                page = await site.get(path)
                assert page.status < 500, path
                found[path] = page.html
                waiting += page.links(r"/(?!static|assets|login|nations/)[^?#]*")
    return found


def naming(places, secrets):
    """Each place that holds any of the secrets, with the words around the first."""
    found = {}
    for name, text in places.items():
        for secret in secrets:
            for spelling in (str(secret), json.dumps(str(secret))[1:-1]):
                if (at := text.lower().find(spelling.lower())) >= 0:
                    found[name] = text[max(at - 60, 0) : at + 60]
    return found
