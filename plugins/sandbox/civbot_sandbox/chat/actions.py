"""What a person does on the page, carried out by the stand-in's driver."""

import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from aiohttp import web

from ..standin import Answer, Channel, Impossible, Message, NoAnswer, Person, StandIn
from ..standin.protocol.command_limits import LOCALES
from ..standin.protocol.errors import Json

type SampleFiles = Callable[[Channel], Awaitable[Mapping[str, bytes]]]


@dataclass(frozen=True)
class Action:
    person: Person
    channel: Channel
    data: Json
    uploads: list[tuple[str, tuple[str, bytes]]]
    """The form's field, with the file's name and bytes."""

    @property
    def message(self) -> Message:
        if message := self.channel.history.get(int(self.data["message"])):
            return message
        raise Impossible("The message is gone.")


def routes(discord: StandIn, files: SampleFiles | None) -> list[web.RouteDef]:
    async def serve(request: web.Request) -> web.Response:
        try:
            action = await _read(discord, request)
            result = await _perform(request.match_info["verb"], action, files)
        except NoAnswer:
            return web.json_response({"error": "noResponse"})
        except Impossible as error:
            return web.json_response({"error": "impossible", "detail": str(error)})
        except web.HTTPRequestEntityTooLarge:
            return web.json_response({"error": "tooLarge"})
        except (KeyError, TypeError, ValueError) as error:
            raise web.HTTPBadRequest(text=f"A field is missing or malformed: {error}") from error
        return web.json_response(_outcome(result) if isinstance(result, Answer) else result)

    return [web.post("/chat/{verb}", serve)]


async def _read(discord: StandIn, request: web.Request) -> Action:
    form = await request.post()
    uploads = []
    for field, part in form.items():
        if isinstance(part, web.FileField):
            with part.file:
                uploads.append((field, (part.filename, part.file.read())))
    data = json.loads(str(form["$data"]))
    channel = discord.get_channel(int(data["channel"]))
    person = channel and channel.guild.get_member(int(data["member"]))
    if not channel or not person:
        raise Impossible("The channel or the member is gone.")
    return Action(person, channel, data, uploads)


async def _perform(verb: str, action: Action, files: SampleFiles | None) -> Answer | Json:
    person, channel, data = action.person, action.channel, action.data
    discord = channel.guild.discord
    match verb:
        case "command" | "suggest":
            # Pairs, because JavaScript reorders an object's keys and the last one matters.
            options: dict[str, Any] = dict([*action.uploads, *data["options"]])
            return await person.invoke(data["name"], options, channel, typing=verb == "suggest")
        case "press":
            return await person.press(action.message, data["id"])
        case "choose":
            return await person.choose(action.message, data["id"], *data["values"])
        case "submit":
            return await person.submit(discord.interactions[data["token"]], **data["fields"])
        case "say":
            replied = action.message if data.get("message") else None
            attached = [file for _field, file in action.uploads]
            await person.say(channel, data["text"], files=attached, reply_to=replied)
        case "delete":
            await person.delete(action.message)
        case "language" if data["locale"] in LOCALES:
            person.locale = data["locale"]
            discord.changed()
        case "samples":
            return {"names": list(await files(channel)) if files else []}
        case "sample" if files:
            samples = await files(channel)
            if data["name"] not in samples:
                raise Impossible("That sample file is no longer on offer.")
            await person.drop(channel, data["name"], samples[data["name"]])
        case _:
            raise ValueError(verb)
    return {}


def _outcome(answer: Answer) -> Json:
    modal = answer.modal and asdict(answer.modal) | {"token": answer.token}
    return {"modal": modal, "choices": answer.choices}
