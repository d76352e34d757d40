"""Time zones as they are stored: a key of the zone database, or an offset such as `UTC+5:30`."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?(00|30|45))?")


def zone_info(key: str) -> tzinfo:
    """No zone is UTC."""
    if offset := OFFSET.fullmatch(key.lower()):
        span = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(span if offset[1] == "+" else -span)
    return ZoneInfo(key or "UTC")
