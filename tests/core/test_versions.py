import pytest

from civbot import Actor, Stale, edited, require_seen, version
from civbot.discord import Button
from civbot.discord.posts import split_version


def saw(facts, **fields):
    return Actor(None, seen=version(facts, fields.values()))


def test_facts_that_changed_are_refused_with_the_present_state():
    require_seen(saw(["Vega", 1]), ["Vega", 1], "Vega wins")
    with pytest.raises(Stale, match="Lyra wins"):
        require_seen(saw(["Vega", 1]), ["Lyra", 1], "Lyra wins")


def test_a_command_showed_nothing_and_acts_on_the_present_state():
    require_seen(Actor(None), "anything", "")
    assert edited(Actor(None), {"a": 1, "b": 2}, {"a": 1}, "") == {"a": 1}


def test_only_edited_fields_are_taken_from_a_form():
    assert edited(saw(None, a=1, b=1), {"a": 2, "b": 1}, {"a": 1, "b": 3}, "") == {"b": 3}


def test_two_people_may_make_the_same_edit_but_not_different_ones():
    assert edited(saw(None, a=1), {"a": 2}, {"a": 2}, "") == {"a": 2}
    with pytest.raises(Stale):
        edited(saw(None, a=1), {"a": 2}, {"a": 3}, "")


def test_a_form_with_other_fields_than_there_are_now_is_refused():
    with pytest.raises(Stale):
        edited(saw(None, a=1), {"a": 1, "b": 1}, {"a": 2}, "")


@pytest.mark.parametrize("own_id", ["game:join:1", "mail:to:me@example.org", "rule:ping:@here"])
@pytest.mark.parametrize("seen", [None, version("facts", range(12))])
def test_a_components_id_comes_back_apart_from_its_version(own_id, seen):
    custom_id = Button("Press", own_id, seen=seen).payload()["custom_id"]
    assert split_version(custom_id) == (own_id, seen)
