"""Joining two sets of changes to the same state, so that neither is lost."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

T = TypeVar("T")

_ABSENT = object()


def merge(base: T, ours: T, theirs: T) -> T:
    """`ours`, with the changes that led from `base` to `theirs`. Where both have changed one value, ours stays."""
    if ours == base:
        return theirs
    if theirs == base:
        return ours
    merged: T = _merge_parts(base, ours, theirs)
    return merged


def _merge_parts(base: Any, ours: Any, theirs: Any) -> Any:
    if theirs is _ABSENT:
        return theirs
    if not type(base) is type(ours) is type(theirs):
        return ours
    if isinstance(ours, Struct):
        return type(ours)(*map(merge, astuple(base), astuple(ours), astuple(theirs)))
    if isinstance(ours, dict):
        values = {key: merge(*(each.get(key, _ABSENT) for each in (base, ours, theirs))) for key in theirs | ours}
        return {key: value for key, value in values.items() if value is not _ABSENT}
    # Weapons and effects go by their names.
    if isinstance(ours, tuple) and all(hasattr(item, "name") for item in (*base, *ours, *theirs)):
        return tuple(merge(*({item.name: item for item in each} for each in (base, ours, theirs))).values())
    return ours
