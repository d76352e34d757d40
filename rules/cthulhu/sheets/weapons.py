"""A weapon on a sheet: a starter weapon or one of the sheet's own, with the figures that it overrides."""

import re
from typing import Any

from rules.basics import expression, limits
from rules.basics.labels import COMMON_WORDS
from rules.basics.names import fold
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.cthulhu.sheets.grammar import BONUS, GRAMMAR
from rules.cthulhu.sheets.starters import (
    GAME_WORDS,
    GRAPPLE,
    STARTER_SKILLS,
    names_a_shotgun,
    starter_named,
    starter_weapon,
)
from rules.cthulhu.state import Weapon
from rules.sheets.outline import Item, Outline, Values

_FLAGS = ("impales", "blunt", "unarmed", "parries", "thrown", "bursts", "magazine", "pellets")
_GUN_KEYS = ("gun", "shots", "capacity", "malfunction", "bursts", "magazine", "not_magazine", "pellets")
_GUN_NAME = re.compile(rf"{GAME_WORDS.pattern('guns')}|(?<![\w.])\.\d\d|\d ?mm\b")
_LOOSE_NAME = re.compile(GAME_WORDS.pattern("loose_cartridges"))
_HALF = re.compile(f"1/2|{GAME_WORDS.pattern('half_stem')}", re.IGNORECASE)
_BONUS = re.compile(rf"\s?\+\s?{BONUS}", re.IGNORECASE)


def read_weapon(item: Item, outline: Outline) -> Weapon:
    """The weapon that an item of the sheet describes."""
    values = item.values
    base = _base(item.name, outline.language, any(key in values for key in _GUN_KEYS))
    figures: dict[str, Any] = {"chance": _chance(item, base, outline.skills), "hp": values.number("hp", base.hp)}
    figures |= _damage(values, base) | _gun_figures(values, base)
    if "ranges" in values:
        figures["ranges"] = tuple(
            limits.within(item.name, int(n), 1) for n in re.findall(r"\d+", values.text("ranges"))
        )
    if not base.starter:
        figures["parries"] = bool(figures["hp"]) and "thrown" not in values
        figures["impales"] = base.impales and len(figures.get("damage", ())) == 1
    if "pellets" in values:
        figures["impales"] = False
    figures |= {flag: flag in values for flag in _FLAGS if flag in values or f"not_{flag}" in values}
    weapon = replace(base, **figures, reach=values.number("reach", high=limits.REACH))
    if weapon.reach and not weapon.melee:
        raise Refusal("sheet-reach-is-melee", weapon=weapon.name)
    if not weapon.damage and weapon.starter != GRAPPLE:
        raise Refusal("sheet-no-damage", weapon=weapon.name, example=phrase("example-damage"))
    if max(1, len(weapon.damage)) != max(1, len(weapon.ranges)) or list(weapon.ranges) != sorted(weapon.ranges):
        raise Refusal("sheet-bands", weapon=weapon.name)
    if weapon.ranges and weapon.melee:
        raise Refusal("sheet-range-needs-kind", weapon=weapon.name)
    return weapon


def _base(name: str, language: str, gun: bool) -> Weapon:
    """The weapon before the sheet says anything of it."""
    if starter := starter_named(name):
        base = replace(starter_weapon(starter, language), name=name)
        if gun and not base.shots:
            raise Refusal("sheet-not-a-gun", weapon=name)
        return base
    folded = fold(name)
    if not (gun or _GUN_NAME.search(folded)):
        return Weapon(name, 0)
    return Weapon(
        name, 0, shots=1, capacity=6, impales=not names_a_shotgun(name), magazine=not _LOOSE_NAME.search(folded)
    )


def _chance(item: Item, base: Weapon, skills: dict[str, int]) -> int:
    if "chance" in item.values or item.rating is not None:
        return item.values.number("chance", item.rating or 0)
    if not base.starter:
        raise Refusal("sheet-no-chance", weapon=base.name)
    wanted = {fold(skill) for skill in STARTER_SKILLS.every(base.starter)}
    return next(
        (chance for skill, chance in skills.items() if fold(skill).rstrip("sn") in {w.rstrip("sn") for w in wanted}),
        base.chance,
    )


def _damage(values: Values, base: Weapon) -> dict[str, Any]:
    written = values.text("damage")
    if not re.search(r"\d", written):
        return {}
    dice, bonuses = _BONUS.subn("", written)
    if bonuses and (base.shots or (_HALF.search(written) and "thrown" not in values)):
        raise Refusal("sheet-bonus-misplaced", weapon=base.name)
    bands = tuple(str(expression.parse(band)) for band in dice.split("/"))
    # "2-12" is a span, not a sum.
    if any(band.startswith("-") for band in bands):
        raise Refusal("bad-dice", typed=written)
    return {"damage": bands, "with_bonus": bool(bonuses)}


def _gun_figures(values: Values, base: Weapon) -> dict[str, Any]:
    figures: dict[str, Any] = {
        "shots": values.number("shots", base.shots, 1, 3),
        "capacity": values.number("capacity", base.capacity, 1),
        # Books write 100 as 00.
        "malfunction": values.number("malfunction", base.malfunction, 0, 100) or 100,
    }
    if written := values.text("shots").lower():
        figures["every_other_round"] = written.startswith("1/2")
        figures["bursts"] = base.bursts or bool(re.search(GAME_WORDS.pattern("burst"), written))
    return figures


def write_weapon(weapon: Weapon, language: str) -> str:
    """The weapon's line, which reads back as the same weapon."""
    base = _base(weapon.name, language, bool(weapon.shots))
    bonus = f"+{COMMON_WORDS.first('bonus', language)}" if weapon.with_bonus else ""
    damage = "/".join(weapon.damage).replace("D", COMMON_WORDS.first("die", language).upper())
    figures = {"damage": damage and damage + bonus, "ranges": "/".join(map(str, weapon.ranges))}
    if weapon.shots:
        shots = "1/2" if weapon.every_other_round else str(weapon.shots)
        figures |= {"shots": shots, "capacity": str(weapon.capacity), "malfunction": str(weapon.malfunction)}
    figures["reach"] = str(weapon.reach or "")
    figures["hp"] = str(weapon.hp) if weapon.hp or base.hp else ""
    parts = [GRAMMAR.write(key, value, language) for key, value in figures.items() if value]
    for flag in _FLAGS:
        assumed = getattr(base, flag) or (flag == "parries" and weapon.hp)
        if getattr(weapon, flag) and not (base.starter and getattr(base, flag)):
            parts.append(GRAMMAR.write(flag, "", language))
        elif assumed and not getattr(weapon, flag):
            parts.append(GRAMMAR.write(f"not_{flag}", "", language))
    return ", ".join([f"{weapon.name} {weapon.chance}%", *parts])
