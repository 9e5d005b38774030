"""When something happened, as people say it."""

from datetime import date, datetime

from gm_studio.content.dates import day_of
from gm_studio.content.language import tr


def when(moment: float, now: float) -> str:
    then = datetime.fromtimestamp(moment)
    days, time = (date.fromtimestamp(now) - then.date()).days, f"{then:%H:%M}"
    if days == 0:
        return tr("today, {time}", time=time)
    if days == 1:
        return tr("yesterday, {time}", time=time)
    return f"{day_of(then)}, {time}"
