"""The weapons that a sheet need only name."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from rules.basics.names import fold
from rules.cthulhu.state import Weapon

GRAPPLE = "Grapple"
_SHOTGUN = re.compile(r"shotgun|scattergun|gauge|lupara|blunderbuss|saw[ne]d? off(?!.*rifle)|flinte|schrot")


class Starter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    german: str
    figures: dict[str, Any]
    aliases: tuple[str, ...] = ()
    skill: tuple[str, ...] = ()


STARTERS = msgspec.convert(
    tomllib.loads(files(__package__).joinpath("weapons.toml").read_text("utf-8")), dict[str, Starter]
)


def _key(name: str) -> str:
    return fold(name).replace(" ", "").lstrip(".")


_BY_NAME = {_key(name): key for key, each in STARTERS.items() for name in (key, each.german, *each.aliases)}


def starter_named(name: str) -> str:
    """The starter weapon that goes by this name in either language, if any."""
    return _BY_NAME.get(_key(name), "")


def names_a_shotgun(name: str) -> bool:
    return bool(_SHOTGUN.search(fold(name)))


def is_shotgun(weapon: Weapon) -> bool:
    """With one band of damage, its name or its sheet must say so. If it impales it fires slugs, like any other gun."""
    by_name = bool(weapon.shots) and not weapon.impales and names_a_shotgun(weapon.starter or weapon.name)
    return by_name or weapon.pellets or len(weapon.damage) > 1


def starters_like(name: str, german: bool) -> list[str]:
    """Those that use this skill, or whose name ends so, as the Fighting Knife's does for "Knife"."""
    return [
        each.german if german else key
        for key, each in STARTERS.items()
        if len(name) > 3 and any(_key(word).endswith(_key(name)) for word in (key, each.german, *each.skill))
    ]


@cache
def starter_weapon(key: str, german: bool) -> Weapon:
    figures = STARTERS[key].figures
    name = STARTERS[key].german if german else key
    with_bonus = "damage" in figures and "shots" not in figures
    return msgspec.convert(figures | {"name": name, "starter": key, "with_bonus": with_bonus}, Weapon)


@cache
def bare_hands(german: bool) -> tuple[Weapon, ...]:
    return tuple(starter_weapon(key, german) for key, each in STARTERS.items() if each.figures.get("unarmed"))
