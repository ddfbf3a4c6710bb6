import pickle
from dataclasses import replace

import pytest

from civ5save import Rules, Save, Section, read, redact
from civ5save.container import unpack
from civ5save.writer import LAYOUTS, Chat, write

CHAT = (Chat(0, 0, "SECRET-привіт"), Chat(45, 1, "SECRET-attack at dawn"))


def exposed(data):
    return b"SECRET-" in data or b"SECRET-" in unpack(data).body


def check_redaction(data):
    assert exposed(data)
    save, redacted = read(data), redact(data)
    assert b"SECRET-" not in pickle.dumps(save)
    assert not exposed(redacted)
    assert read(redacted) == save
    assert redact(redacted) == redacted


@pytest.mark.parametrize("rules", Rules)
def test_passwords_addresses_and_paths_are_blanked(game, rules):
    check_redaction(write(replace(game, rules=rules), private="SECRET-пароль"))


@pytest.mark.parametrize("rules", [Rules.LEK, Rules.PATCH, Rules.KEK])
def test_chat_is_neither_read_nor_stored(game, rules):
    data = write(replace(game, rules=rules), chat=CHAT)
    assert read(data).events == game.events
    check_redaction(data)


def test_chat_is_blanked_when_it_is_the_only_event():
    check_redaction(write(Save(0, (), rules=Rules.LEK), chat=CHAT[:1]))


@pytest.mark.parametrize("section", Section)
def test_an_unreadable_section_hides_no_secret(conceded, section):
    check_redaction(write(replace(conceded, unread=(section,)), chat=CHAT, private="SECRET-x"))


def test_chat_is_blanked_in_a_log_of_unknown_layout(conceded):
    data = write(conceded, layout=replace(LAYOUTS[Rules.LEK], event_bytes=23), chat=CHAT)
    assert read(data).unread == (Section.EVENTS,)
    check_redaction(data)


def test_chat_cannot_pass_for_the_start_of_the_map(conceded):
    chat = [Chat(0, 0, "SQLite format 3")] * 2
    assert read(write(conceded, chat=chat)) == conceded


def test_bytes_after_the_end_are_not_stored(game):
    check_redaction(write(game) + b"SECRET-note")


def test_a_body_without_chat_is_stored_untouched(game):
    data = write(game, private="SECRET-x")
    assert redact(data).endswith(data[unpack(data).body_at :])
