"""The first response to an interaction, and the follow-ups and edits that its token allows."""

import time
from enum import IntEnum

from ..protocol.command_limits import check_choices
from ..protocol.components import Modal
from ..protocol.errors import Json, Rejection, expect
from ..protocol.limits import check_modal
from ..protocol.messages import EPHEMERAL, LOADING
from ..state import payloads
from ..state.answer import Answer, Kind
from ..state.message import Message
from .call import Call, Routes
from .writing import PING_USERS, edit, new_message, write

WEBHOOK = "/webhooks/{application_id}/{token}"
MESSAGE = WEBHOOK + "/messages/(@original|{message_id})"

api = Routes()


class Response(IntEnum):
    MESSAGE = 4
    DEFERRED_MESSAGE = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


def _allowed_responses(answer: Answer) -> set[Response]:
    if answer.kind is Kind.AUTOCOMPLETE:
        return {Response.CHOICES}
    possible = {Response.MESSAGE, Response.DEFERRED_MESSAGE}
    if answer.source:
        possible |= {Response.UPDATE, Response.DEFERRED_UPDATE}
    return possible if answer.kind is Kind.MODAL else possible | {Response.MODAL}


@api("POST /interactions/{interaction_id}/{token}/callback", needs_token=False)
def respond(call: Call) -> Json | None:
    answer = call.discord.interactions.get(call.path["token"])
    if not answer or answer.id != call.id("interaction"):
        raise Rejection(10062)
    if answer.responded.is_set():
        raise Rejection(40060, f"a second response to {answer.name!r}", excused=answer.had_fault)
    if (waited := time.monotonic() - answer.sent_at) > call.discord.response_seconds:
        problem = f"the response to {answer.name!r} came after {waited:.1f} s"
        raise Rejection(10062, problem, excused=answer.had_fault)
    kind, data = call.body["type"], call.body.get("data") or {}
    expect(
        kind in _allowed_responses(answer), f"response type {kind} does not fit {answer.kind.name}"
    )
    match kind:
        case Response.MESSAGE | Response.DEFERRED_MESSAGE:
            answer.original = _send(answer, call, data, loading=kind == Response.DEFERRED_MESSAGE)
        case Response.DEFERRED_UPDATE:
            answer.original = answer.source
        case Response.UPDATE:
            _edit(answer, _existing(answer.source), call, data)
            answer.original = answer.source
        case Response.CHOICES:
            check_choices(data["choices"])
            answer.choices = [(_name(each, answer), each["value"]) for each in data["choices"]]
        case Response.MODAL:
            check_modal(data)
            answer.modal = Modal.read(data)
    answer.acknowledged_at = time.monotonic()
    answer.responded.set()
    if call.query.get("with_response", "").lower() not in ("1", "true"):
        return None
    resource = {"message": payloads.message(answer.original)} if answer.original else {}
    interaction = {"id": str(answer.id), "type": int(answer.kind)}
    return {"interaction": interaction, "resource": {"type": kind, **resource}}


def _name(choice: Json, answer: Answer) -> str:
    return str((choice.get("name_localizations") or {}).get(answer.person.locale, choice["name"]))


def _send(answer: Answer, call: Call, body: Json, *, loading: bool = False) -> Message:
    if answer.channel.deleted:
        raise Rejection(10003)
    message = new_message(answer.channel)
    if (body.get("flags") or 0) & EPHEMERAL:
        message.only_for, message.flags = answer.person, EPHEMERAL
    if answer.kind is Kind.COMMAND and not answer.responded.is_set():
        message.invoked = (answer.person, answer.name)
    if loading:
        message.flags |= LOADING
    else:
        write(message, call, body, PING_USERS)
    answer.channel.post(message)
    answer.touch(message)
    return message


def _edit(answer: Answer, message: Message, call: Call, body: Json) -> None:
    edit(message, call, body, PING_USERS)
    answer.touch(message)


def _existing(message: Message | None) -> Message:
    if not message or message.deleted:
        raise Rejection(10008)
    return message


def _answer_by_token(call: Call) -> Answer:
    answer = call.discord.interactions.get(call.path["token"])
    if not answer or answer.expired:
        raise Rejection(50027)
    if not answer.responded.is_set() or call.path["application_id"] != call.discord.client_id:
        raise Rejection(10015)
    return answer


def _message_in_path(call: Call, answer: Answer) -> Message:
    if not call.path["message_id"]:
        return _existing(answer.original)
    own = [*answer.touched, answer.original]
    return _existing(next((each for each in own if each and each.id == call.id("message")), None))


@api(f"POST {WEBHOOK}", needs_token=False)
def follow_up(call: Call) -> Json:
    answer = _answer_by_token(call)
    original = answer.original
    if original and original.loading and not original.deleted:
        # It takes the place of "thinking", and is as private as the deferral was.
        _edit(answer, original, call, call.body)
        return payloads.message(original)
    return payloads.message(_send(answer, call, call.body))


@api(f"GET {MESSAGE}", needs_token=False)
def get_response(call: Call) -> Json:
    return payloads.message(_message_in_path(call, _answer_by_token(call)))


@api(f"PATCH {MESSAGE}", needs_token=False)
def edit_response(call: Call) -> Json:
    answer = _answer_by_token(call)
    message = _message_in_path(call, answer)
    if message is answer.source and not message.only_for:
        edit(message, call, call.body, PING_USERS)  # a card is redrawn for all, and answers nobody
    else:
        _edit(answer, message, call, call.body)
    return payloads.message(message)


@api(f"DELETE {MESSAGE}", needs_token=False)
def delete_response(call: Call) -> None:
    message = _message_in_path(call, _answer_by_token(call))
    message.channel.unpost(message)
