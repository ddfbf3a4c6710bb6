from tests.kit.reference import HOOKS_PAGE, hooks_page, promised, public_api

UPDATE = "Run `python -m tests.kit.reference`."


def test_the_hook_reference_equals_the_hookspecs():
    assert HOOKS_PAGE.read_text("utf-8") == hooks_page(), UPDATE


def test_no_public_name_hook_parameter_or_setting_is_removed():
    assert promised() - public_api() == set()


def test_what_becomes_public_is_recorded():
    assert public_api() - promised() == set(), UPDATE
