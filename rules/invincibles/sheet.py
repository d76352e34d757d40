"""An Invincibles sheet: reading it, writing it, and saying what it means."""

import re

from rules.basics import limits
from rules.basics.names import fold
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Refusal
from rules.invincibles.state import Sheet, Weapon
from rules.sheets.grammar import END, HP, NUMBER, Field, Grammar
from rules.sheets.outline import Item, Outline

RATINGS = ("offence", "defence", "ranged", "strength", "perception", "dodge")

_BONUS = r"\s?[+-]\s?[0-9]{1,9}"
_DICE = rf"(?:(?:strength|st(?:ä|ae?)rke|str|st)(?:{_BONUS})?|[0-9]{{1,9}})"
_DAMAGE = rf"{_DICE}\s?/\s?[+-]?\s?[0-9]{{1,9}}(?!\w|\.\d)"
_INITIATIVE = rf"(?:\[ ?[0-9]{{1,9}} ?\]|[0-9]{{1,9}}(?:[dw]10)?)(?:{_BONUS})?{END}"
_BARE_HANDS = {fold(name) for name in ("Fist", "Fists", "Punch", "Kick", "Faust", "Fäuste", "Faustschlag", "Tritt")}

GRAMMAR = Grammar(
    (
        Field("offence", "OFF|offence|offense|offensive", "OFF|offensive"),
        Field("defence", "DEF|defence|defense|defensive", "DEF|defensive|verteidigung"),
        # Without a number, "ranged" is a weapon's flag; and "ranged 5 AP" is that flag and a cost.
        Field("ranged", "RNG|ranged combat|ranged", "RNG|fernkampf", rf"(?<!\n){NUMBER}(?! ?(?:ap|m)\b)"),
        Field("strength", "Strength|str", "Stärke|st"),
        Field("perception", "Perception|per|perc", "Wahrnehmung|wahr|wn"),
        Field("initiative", "Initiative|init|ini", "Initiative|init|ini", _INITIATIVE),
        HP,
        Field("dodge", "Dodge|dodging", "Ausweichen"),
        Field("deflect", "Deflect|deflect projectiles|projectile defence", "Geschossabwehr|projektilabwehr"),
        Field("skill", "skill", "Skill|fertigkeit|kampfskill|waffenskill", of="weapon"),
        Field(
            "damage", "damage|dmg|dam", "Schaden|schadenswert|sw", f"{_DAMAGE}|{_DICE}{END}(?! ?/)", "weapon", _DAMAGE
        ),
        Field("cost", "AP|cost|costs", "AP|kosten|kostet", rf"{NUMBER}(?: ?ap\b)?", "weapon", r"[0-9]{1,9} ?ap\b"),
        Field("step", "range step|range|step", "Entfernungsstufe|reichweite", rf"[0-9]{{1,9}}(?: ?m)?{END}", "weapon"),
        Field("is_ranged", "ranged|thrown|projectile", "Fernkampf|fernkampfwaffe|wurfwaffe|geworfen", "", "weapon"),
        Field("melee", "melee", "Nahkampf|nahkampfwaffe", "", "weapon"),
        Field("no_parry", "no parry|cannot parry", "keine Parade|kein parieren", "", "weapon"),
        Field("unarmed_parry", "unarmed parry|martial art", "waffenlose Parade|kampfsport", "", "weapon"),
        Field("unarmed", "unarmed", "waffenlos|unbewaffnet", "", "weapon"),
        Field("deflects", "against projectiles", "gegen Geschosse|gegen projektile", "", "weapon"),
    ),
    once=("offence", "defence", "ranged", "initiative"),
)


def build_sheet(outline: Outline, answer: str) -> Sheet:
    values = outline.values
    if "initiative" not in values:
        raise Refusal("sheet-missing", what="Initiative", example="Initiative [4]+2")
    dice, *bonus = _numbers(re.sub(r"(?i)[dw]10", "", values.text("initiative")))
    mystic = [_skill(item) for item in outline.weapons if "deflects" in item.values]
    mystic += [values.number("deflect")] if "deflect" in values else []
    offence, defence, ranged, strength, perception, dodge = (values.number(key) for key in RATINGS)
    weapons = tuple(
        _weapon(item) for item in outline.weapons if "deflects" not in item.values or "damage" in item.values
    )
    sheet = Sheet(
        dice, sum(bonus), offence, defence, ranged, strength, perception,
        values.number("hp", 30, low=1), values.number("armor"), dodge, max(mystic, default=None),
        weapons, outline.skills, outline.german,
    )  # fmt: skip
    if any(weapon.with_strength for weapon in weapons) and "strength" not in values:
        raise Refusal("sheet-missing", what=phrase("term-strength"), example=phrase("example-strength"))
    pools = [dice, defence + max([dodge, *mystic]), *(defence + weapon.skill for weapon in weapons)]
    if max(*pools, *map(sheet.attack_pool, weapons), *map(sheet.damage_dice, weapons)) > limits.POOL:
        raise Refusal("too-many-dice", limit=limits.POOL)
    return sheet


def _numbers(text: str) -> list[int]:
    found = re.findall(r"[+-]?[0-9]+", text.replace(" ", ""))
    return [limits.within(text, int(number), -limits.NUMBER) for number in found]


def _skill(item: Item) -> int:
    return item.values.number("skill", item.rating or 0)


def _weapon(item: Item) -> Weapon:
    values = item.values
    if "damage" not in values:
        raise Refusal("sheet-no-damage", weapon=item.name, example="6/+1")
    dice, _, bonus = values.text("damage").partition("/")
    ranged = "is_ranged" in values or "step" in values
    if ranged and "melee" in values:
        raise Refusal("sheet-twice", first=item.name, second=values.entries["melee"].text)
    name = f"{item.name} {item.rating}" if item.rating is not None and "skill" in values else item.name
    unarmed = "unarmed" in values or "unarmed_parry" in values or fold(name) in _BARE_HANDS
    parries = not ranged and "no_parry" not in values and (not unarmed or "unarmed_parry" in values)
    return Weapon(
        name[: limits.NAME], _skill(item), sum(_numbers(dice)), sum(_numbers(bonus)), dice[0].isalpha(),
        values.number("cost", low=1), ranged, values.number("step", low=1), unarmed, parries,
    )  # fmt: skip


def write_sheet(sheet: Sheet) -> str:
    def line(**values: object) -> str:
        return ", ".join(GRAMMAR.write(key, value, sheet.german) for key, value in values.items() if value is not None)

    lines = [
        line(**{key: getattr(sheet, key) for key in RATINGS}),
        line(initiative=_initiative(sheet), hp=sheet.hp, armor=sheet.armor, deflect=sheet.deflect),
    ]
    for weapon in sheet.weapons:
        dice = f"{line(strength='')}{weapon.damage:+}" if weapon.with_strength else weapon.damage
        figures = {"skill": weapon.skill, "damage": f"{dice}/{weapon.bonus:+}"}
        figures |= {key: value for key, value in (("cost", weapon.cost), ("step", weapon.range_step)) if value}
        lines.append(f"{weapon.name}: {line(**figures, **dict.fromkeys(_flags(weapon), ''))}")
    lines += [", ".join(f"{name} {rating}" for name, rating in sheet.skills.items())] if sheet.skills else []
    return "\n".join(lines)


def _initiative(sheet: Sheet) -> str:
    return f"[{sheet.initiative_dice}]{sheet.initiative_bonus:+}"


def _flags(weapon: Weapon) -> list[str]:
    flags = {
        "is_ranged": weapon.ranged,
        "unarmed_parry": weapon.unarmed and weapon.parries,
        "unarmed": weapon.unarmed and not weapon.parries,
        "no_parry": not (weapon.parries or weapon.ranged or weapon.unarmed),
    }
    return [flag for flag, holds in flags.items() if holds]


def describe(sheet: Sheet) -> list[Phrase]:
    ratings = {key: getattr(sheet, key) for key in RATINGS}
    lines = [
        phrase("invincibles-sheet", **ratings, initiative=_initiative(sheet), hp=sheet.hp, armor=sheet.armor),
        phrase("invincibles-dodge", count=sheet.defence + sheet.dodge),
    ]
    if sheet.deflect is not None:
        lines.append(phrase("invincibles-deflect", count=sheet.defence + sheet.deflect))
    for weapon in sheet.weapons:
        traits = [phrase("trait-shot" if weapon.ranged else "trait-attack", count=sheet.attack_pool(weapon))]
        traits += [phrase("trait-parry", count=sheet.defence + weapon.skill)] if weapon.parries else []
        traits.append(phrase("trait-damage", damage=f"{sheet.damage_dice(weapon)}/{weapon.bonus:+}"))
        traits += [phrase("trait-cost", cost=weapon.cost)] if weapon.cost else []
        traits += [phrase("trait-range-step", metres=weapon.range_step)] if weapon.range_step else []
        traits += [phrase("trait-unarmed")] if weapon.unarmed else []
        lines.append(phrase("sheet-weapon", weapon=weapon.name, traits=tuple(traits)))
    if sheet.skills:
        lines.append(phrase("sheet-skills", skills=tuple(f"{name} {rating}" for name, rating in sheet.skills.items())))
    return lines


def weapon_names(sheet: Sheet) -> list[str]:
    return [weapon.name for weapon in sheet.weapons]
