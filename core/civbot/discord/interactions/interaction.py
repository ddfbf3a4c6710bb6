"""What a command or component handler receives, and its ways to answer."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from io import BytesIO
from itertools import islice
from typing import Any

import aiohttp
import nextcord
from nextcord import InteractionResponseType as Response

from civbot.db.guilds import guild_language
from civbot.discord.formatting import clip
from civbot.discord.overrides import RawInteraction
from civbot.discord.people import looks_in
from civbot.discord.posts import (
    MAX_OPTIONS,
    NO_FLAGS,
    File,
    Form,
    Json,
    Post,
    multipart,
    split_version,
)
from civbot.guilds.members import Actor, find_member
from civbot.i18n import Text, Translator, Words, speaking
from civbot.models import Member
from civbot.outbox.turns import answered
from civbot.work.metrics import ACKNOWLEDGE_SECONDS
from civbot.work.outages import outage

_ = Translator(__name__)
log = logging.getLogger(__name__)

ANSWER_SECONDS = 10
ALREADY_ANSWERED = 40060
TOKEN_EXPIRED = 50027
PRIVATE = {"flags": nextcord.MessageFlags(ephemeral=True).value}


def _body(payload: Json, files: Sequence[File]) -> Json:
    return {"multipart": multipart(payload, files)} if files else {"payload": payload}


@asynccontextmanager
async def _may_be_lost() -> AsyncIterator[None]:
    """Logs an answer that does not reach Discord. Raising would report the action as failed."""
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            yield
    except (nextcord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
        is_gone = isinstance(error, nextcord.NotFound) or getattr(error, "code", 0) == TOKEN_EXPIRED
        if not (is_gone or isinstance(error, TimeoutError) or outage(error)):
            raise
        log.warning("An answer did not reach Discord: %.200s", str(error) or "timed out")


class Interaction(RawInteraction):
    """nextcord's interaction, with the actor, and answers that may follow a deferral.

    Core defers when a handler nears Discord's three seconds, so a handler never has to.
    An answer that is lost to a fault of Discord's is logged, and raises nothing.
    """

    actor: Actor
    channel_id: int

    def __init__(self, *, data: Any, state: Any) -> None:
        super().__init__(data=data, state=state)
        self.failure: Exception | None = None
        self._is_thinking = False
        self._is_asking = False
        self._arrived = time.monotonic()
        self._responding = asyncio.Lock()

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        return list(self.raw["data"].get("values", []))

    @property
    def offered(self) -> list[str]:
        """All the values of the menu that was used, chosen or not."""
        used, _seen = split_version(self.raw["data"]["custom_id"])
        return [
            option["value"]
            for row in self.raw["message"]["components"]
            for menu in row["components"]
            if split_version(menu.get("custom_id", ""))[0] == used
            for option in menu["options"]
        ]

    @property
    def fields(self) -> dict[str, str]:
        """What was typed into a form."""
        rows = self.raw["data"].get("components", [])
        # A form that was made with nextcord's own classes has action rows in place of labels.
        lines = [row.get("component") or row["components"][0] for row in rows]
        return {each["custom_id"]: each["value"] for each in lines}

    @property
    def message_id(self) -> int | None:
        """The id of the message whose button or menu was used, if one was."""
        return int(self.raw["message"]["id"]) if "message" in self.raw else None

    def _message_has(self, flag: Any) -> bool:
        return bool(self.raw.get("message", {}).get("flags", 0) & flag.flag)

    @property
    def is_private(self) -> bool:
        """Whether the button, menu or form came from a message that only its user sees."""
        return self._message_has(nextcord.MessageFlags.ephemeral)

    @property
    def takes_replies(self) -> bool:
        """False for an autocomplete and after a form was opened, which no message can follow."""
        is_typing = self.type is nextcord.InteractionType.application_command_autocomplete
        return not (is_typing or self._is_asking)

    async def chosen_members(self) -> list[Member]:
        """The people chosen in a menu of users, without bots. As with `look_up`, none is stored."""
        resolved = self.raw["data"].get("resolved", {})
        return [
            await find_member(
                self.actor.guild_id,
                *looks_in(resolved.get("members", {}).get(key, {}) | {"user": user}),
            )
            for key, user in resolved.get("users", {}).items()
            if not user.get("bot")
        ]

    async def reply(self, message: Text | Post, *, public: bool = False) -> None:
        """Answers privately in the user's language, or publicly in the guild's."""
        post = message if isinstance(message, Post) else Post(message)
        if public:
            with speaking(await guild_language(self.actor.guild_id)):
                payload = post.payload()
        else:
            payload = post.payload() | PRIVATE
        if await self._respond(Response.channel_message, payload, post.files):
            return
        if self._is_thinking:  # that message is private, and stays so
            await self._edit_original(Post(_("Done.")) if public else post)
            if not public:
                return
        body = _body(payload, post.files)
        async with _may_be_lost():
            await self.webhooks.execute_webhook(
                self.application_id, self.token, session=self.session, wait=True, **body
            )

    async def update(self, message: Text | Post) -> None:
        """Replaces the message whose button or menu was used."""
        post = message if isinstance(message, Post) else Post(message)
        if not await self._respond(Response.message_update, self._edited(post), post.files):
            await self._edit_original(post)

    def _edited(self, post: Post) -> Json:
        is_hidden = self._message_has(nextcord.MessageFlags.suppress_embeds)
        return post.payload() | (NO_FLAGS if is_hidden else {})

    async def _edit_original(self, post: Post) -> None:
        self._is_thinking = False
        body = _body(self._edited(post), post.files)
        async with _may_be_lost():
            await self.webhooks.edit_original_interaction_response(
                self.application_id, self.token, session=self.session, **body
            )

    async def dismiss(self) -> None:
        """Removes the private message whose button or menu was used."""
        await self.acknowledge()
        async with _may_be_lost():
            await self.delete_original_message()

    async def ask(self, form: Form) -> None:
        """Opens a form. Discord allows this only as the first answer."""
        if not await self._respond(Response.modal, form.payload()):
            raise TimeoutError("A form cannot follow another answer")
        self._is_asking = True

    async def suggest(self, choices: Iterable[tuple[Words, str]]) -> None:
        """Answers an autocomplete with the first 25 pairs of label and value."""
        shown = [
            {"name": clip(str(label), 100), "value": value}
            for label, value in islice(choices, MAX_OPTIONS)
        ]
        await self._respond(Response.application_command_autocomplete_result, {"choices": shown})

    async def acknowledge(self) -> None:
        """Tells Discord that the interaction arrived, unless it has been answered."""
        if self.type is nextcord.InteractionType.application_command_autocomplete:
            await self.suggest([])
        elif self.message_id:
            await self._respond(Response.deferred_message_update, None)
        elif await self._respond(Response.deferred_channel_message, PRIVATE):
            self._is_thinking = True

    async def expect_edits(self) -> None:
        """Call it before a private `reply` to a press whose message will soon be edited often.

        Those edits can then go outside Discord's limit of requests, at the cost of one more now.
        """
        await self.client.router.presses.keep(self)

    async def conclude(self) -> None:
        """Core calls it after the handler, so that nobody is left waiting for an answer."""
        await self.acknowledge()
        if self._is_thinking:
            async with _may_be_lost():
                # The handler may have answered through nextcord's own methods.
                if (await self.original_message()).flags.loading:
                    await self.reply(_("Done."))
            self._is_thinking = False

    async def _respond(
        self, kind: Response, payload: Json | None, files: Sequence[File] = ()
    ) -> bool:
        """Sends the first response; False if there has been one."""
        async with self._responding:
            if self.response.is_done():
                return False
            answered(self.id)  # the rest of the handler is no longer urgent
            async with _may_be_lost():
                try:
                    await self._call_back(kind, payload, files)
                except aiohttp.ClientConnectionError:  # nextcord repeats only after a 5xx or a 429
                    await self._call_back(kind, payload, files)
                ACKNOWLEDGE_SECONDS.observe(time.monotonic() - self._arrived)
            self.mark_answered()
            return True

    async def _call_back(self, kind: Response, payload: Json | None, files: Sequence[File]) -> None:
        uploads = [
            nextcord.File(BytesIO(f.data), f.name, description=clip(str(f.description), 1024))
            for f in files
        ]
        try:
            await self.webhooks.create_interaction_response(
                self.id,
                self.token,
                session=self.session,
                type=kind.value,
                data=payload,
                files=uploads,
            )
        except nextcord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:  # by an attempt that seemed to have failed
                raise
