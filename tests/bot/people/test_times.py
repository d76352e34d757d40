from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.engine.waiting.zones import zone_info
from bot.jobs.people import times
from rules import Refusal

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2030, 3, 29, 12, tzinfo=BERLIN).timestamp()


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("muenchen", "Europe/Berlin"),
        ("Wien", "Europe/Vienna"),
        ("berlin", "Europe/Berlin"),
        ("New_York", "America/New York"),
        ("Zürich", "Europe/Zurich"),
        ("UTC−5", "UTC-5"),
        ("+11", "UTC+11"),
        ("utc", "UTC"),
        ("GMT", "UTC"),
        ("UTC+5:30", "UTC+5:30"),
        ("gmt +0545", "UTC+5:45"),
    ],
)
def test_zones(typed, zone):
    assert times.zone_name(times.zone(typed)) == zone


def test_an_offset_runs_the_way_people_mean_it():
    assert datetime(2030, 1, 1, tzinfo=zone_info(times.zone("UTC+1"))).utcoffset().total_seconds() == 3600
    assert datetime(2030, 1, 1, tzinfo=zone_info(times.zone("-3:30"))).utcoffset().total_seconds() == -12600


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("23-7", "23:00-07:00"),
        ("22.30 bis 6:45 Uhr", "22:30-06:45"),
        ("12am to 12pm", "00:00-12:00"),
        ("22–24", "22:00-00:00"),
        ("Aus", ""),
    ],
)
def test_quiet_hours(typed, hours):
    assert times.write_hours(times.quiet_hours(typed)) == hours


@pytest.mark.parametrize(
    ("typed", "end"),
    [
        ("2030-04-02", "2030-04-02 23:59"),
        ("Montag", "2030-04-01 23:59"),
        ("friday", "2030-04-05 23:59"),
        ("2.4.", "2030-04-02 23:59"),
        ("1.3.", "2031-03-01 23:59"),
        ("02.04.30", "2030-04-02 23:59"),
        ("3 Tage", "2030-04-01 12:00"),
        ("2w", "2030-04-12 12:00"),
    ],
)
def test_absences_also_across_a_change_of_the_clocks(typed, end):
    assert f"{datetime.fromtimestamp(times.absence_end(typed, NOW, BERLIN), BERLIN):%Y-%m-%d %H:%M}" == end


@pytest.mark.parametrize(
    ("read", "typed", "code"),
    [
        (times.zone, "Atlantis", "unknown-zone"),
        (times.zone, "America", "ambiguous-name"),
        (times.quiet_hours, "7-7", "bad-hours"),
        (times.quiet_hours, "0-24", "bad-hours"),
        (times.quiet_hours, "25-3", "bad-hours"),
        (lambda typed: times.absence_end(typed, NOW, BERLIN), "01/02", "bad-date"),
        (lambda typed: times.absence_end(typed, NOW, BERLIN), "31.2.", "bad-date"),
        (lambda typed: times.absence_end(typed, NOW, BERLIN), "2020-01-01", "date-out-of-range"),
        (lambda typed: times.absence_end(typed, NOW, BERLIN), "9999 weeks", "date-out-of-range"),
    ],
)
def test_what_is_unclear_is_refused(read, typed, code):
    with pytest.raises(Refusal) as refused:
        read(typed)
    assert refused.value.code == code
