"""Wonders in the reader's language."""

import json
import re

import pytest

from civbot import speaking
from civbot_saves import wonder_name
from civbot_saves.web.replay_data import replay_json
from tests.saves.test_replay_data import real


def timeline(save, language):
    with speaking(language):
        return json.loads(replay_json(save, {}))["moments"]


@pytest.mark.parametrize(
    ("name", "english", "ukrainian"),
    [
        ("bnw-hotseat-5h-t179-latestart", "Leaning Tower of Pisa", "Пізанська вежа"),
        ("bnw-hotseat-8h-t164-2dead", "Hagia Sophia", "Собор Святої Софії"),  # partly in French
        ("bnw-zh-t512-won", "Great Wall", "Великий китайський мур"),
        ("lekmod-net-3h-t050", "Pyramids", "Піраміди"),
    ],
)
def test_every_wonder_of_a_real_game_is_translated(shared_data, name, english, ukrainian):
    save = real(shared_data, name)
    built = [each["text"] for each in timeline(save, "uk") if each["kind"] == "wonder"]
    assert f"Збудовано диво: {ukrainian}" in built
    assert [text for text in built if not re.fullmatch(r"[\u0400-\u04ff :«»'-]+", text)] == []
    assert len(set(built)) == len(built)
    assert f"Built {english}" in [each["text"] for each in timeline(save, "en")]


@pytest.mark.parametrize("name", ["bnw-hotseat-5h-t179-latestart", "bnw-zh-t512-won"])
def test_a_project_is_translated_too(shared_data, name):
    texts = [each["text"] for each in timeline(real(shared_data, name), "uk")]
    assert "Завершено: Програма «Аполлон»" in texts


def test_an_article_is_ignored_and_an_unknown_name_stays():
    with speaking("uk"):
        names = [str(wonder_name(name)) for name in ("The Pyramids", "Great Mosque of Ur", "?")]
    assert names == ["Піраміди", "Great Mosque of Ur", "?"]
