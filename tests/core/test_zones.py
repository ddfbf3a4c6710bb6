from zoneinfo import ZoneInfo

import pytest

from civbot import Refusal, guild_zone, read_moment

KYIV = ZoneInfo("Europe/Kyiv")


@pytest.mark.parametrize(
    ("typed", "zone", "day_end", "utc"),
    [
        ("2027-01-31", KYIV, False, "2027-01-30 22:00"),
        ("31.07.2027 18:00", KYIV, True, "2027-07-31 15:00"),
        ("2027-03-28", KYIV, True, "2027-03-28 21:00"),  # a day of 23 hours
        ("2027-10-31", KYIV, True, "2027-10-31 22:00"),  # and one of 25
        ("2026-09-06", ZoneInfo("America/Santiago"), False, "2026-09-06 04:00"),  # it has no 00:00
        ("2027-10-31 03:30 +02:00", KYIV, False, "2027-10-31 01:30"),
        ("2027-03-31T18:00-0530", KYIV, False, "2027-03-31 23:30"),
        (" 1.3.2027,  9:05 utc+1", KYIV, False, "2027-03-01 08:05"),
        ("2027-03-31 18:00 UTC", KYIV, False, "2027-03-31 18:00"),
        ("2027-03-31 -5", KYIV, True, "2027-04-01 05:00"),
    ],
)
def test_a_typed_date_is_in_the_zone_unless_it_has_an_offset(typed, zone, day_end, utc):
    assert str(read_moment(typed, zone, day_end=day_end)) == f"{utc}:00+00:00"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2027-03-28 03:30", "Add an offset"),
        ("2027-10-31 03:30", "“2027-10-31 03:30 +03:00”"),
        *((bad, "is not a date") for bad in ("", "01/02/2027", "2027-02-30", "9999-12-31")),
        *((f"2027-03-31 {bad}", "is not a date") for bad in ("24:00", "18:00 +24", "18", "EET")),
    ],
)
def test_a_time_that_is_not_one_moment_is_refused(typed, cause):
    with pytest.raises(Refusal) as raised:
        read_moment(typed, KYIV, day_end=True)
    assert cause in str(raised.value.reason)


async def test_setup_offers_common_zones_and_takes_any_other_by_its_city(league):
    admin, page = league.admin, (await league.admin.command("setup")).message
    assert "Time zone: **UTC**" in page.text
    await admin.choose(page, "Time zone", "Europe/Kyiv")
    assert await guild_zone(league.guild.id) == KYIV
    form = await admin.choose(page, "Time zone", "Another zone…")
    assert "main city is expected" in (await admin.submit(form, value="Atlantis")).text
    await admin.submit(await admin.choose(page, "Time zone", "Another zone…"), value="прага")
    assert "Time zone: **Europe/Prague**" in page.text
    await admin.choose(page, "Time zone", "Europe/Prague")  # it is in the menu now


@pytest.mark.parametrize("typed", ["europe/kyiv", "Kyiv", "Київ", "Europe/Kyiv · Київ"])
async def test_a_zone_is_set_by_its_name_or_its_city(league, typed):
    await league.admin.command("settings set", setting="core.time_zone", value=typed)
    assert await guild_zone(league.guild.id) == KYIV
