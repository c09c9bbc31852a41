"""When a site is next to be crawled."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Protocol

from cronsim import CronSim, CronSimError

from deepec.language.durations import parse_duration

_NAMED = {
    "hourly": "0 * * * *",
    "daily": "0 0 * * *",
    "midnight": "0 0 * * *",
    "weekly": "0 0 * * 0",
    "monthly": "0 0 1 * *",
    "yearly": "0 0 1 1 *",
}
_CRON_FIELDS = 5
_MOST_SLACK = timedelta(minutes=1)
_WRONG_CLOCK = timedelta(days=1)


class Timetable(Protocol):
    @property
    def slack(self) -> timedelta:
        """How early a run may be, lest the cron job that starts deepec just miss it."""

    def after(self, last: datetime) -> datetime: ...


@dataclass(frozen=True)
class Interval:
    length: timedelta

    @property
    def slack(self) -> timedelta:
        return min(_MOST_SLACK, self.length / 10)

    def after(self, last: datetime) -> datetime:
        return last.astimezone(UTC) + self.length


@dataclass(frozen=True)
class Cron:
    """A time that the clocks skip runs when they have jumped, and one that they repeat runs once."""

    expression: str
    zone: tzinfo
    slack: timedelta = timedelta()

    def after(self, last: datetime) -> datetime:
        slots = (slot.astimezone(UTC) for slot in CronSim(self.expression, last.astimezone(self.zone)))
        return next(slot for slot in slots if slot > last)


def read_timetable(text: str, zone: tzinfo) -> Timetable:
    expression = _NAMED.get(text.strip().lower().removeprefix("@"), text)
    if seconds := parse_duration(expression.strip().lower().removeprefix("every")):
        return Interval(timedelta(seconds=seconds))
    problem = 'should be a cron expression such as "0 3 * * *", or an interval such as "6h"'
    if len(expression.split()) != _CRON_FIELDS:
        raise ValueError(problem)
    try:
        (cron := Cron(expression, zone)).after(datetime.now(UTC))
    except CronSimError as error:
        raise ValueError(f"{str(error).lower()}; it {problem}") from None
    except StopIteration:
        raise ValueError("there is no such day") from None
    return cron


def next_run(timetable: Timetable, last: datetime | None, now: datetime) -> datetime:
    """However many slots have passed since the `last` run, one is due. A run far in the future had a wrong clock."""
    return now if last is None or last > now + _WRONG_CLOCK else timetable.after(last)
