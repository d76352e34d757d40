"""An Invincibles sheet: reading it, writing it, and saying what it means."""

import re

from rules.basics import limits
from rules.basics.labels import DIE_LETTERS, Labels
from rules.basics.names import fold
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Refusal
from rules.invincibles.state import Sheet, Weapon
from rules.sheets.grammar import END, FLAG, HP, NUMBER, Field, Grammar, any_label
from rules.sheets.outline import Item, Outline

RATINGS = ("offence", "defence", "ranged", "strength", "perception", "dodge")

GAME_WORDS = Labels("rules.invincibles", "words")
_LABELS = Labels("rules.invincibles", "fields")
_AP = GAME_WORDS.pattern("ap")
_BONUS = r"\s?[+-]\s?[0-9]{1,9}"
_DICE = rf"(?:(?:{any_label(_LABELS.every('strength'))})(?:{_BONUS})?|[0-9]{{1,9}})"
_DAMAGE = rf"{_DICE}\s?/\s?[+-]?\s?[0-9]{{1,9}}(?!\w|\.\d)"
_INITIATIVE = rf"(?:\[ ?[0-9]{{1,9}} ?\]|[0-9]{{1,9}}(?:[{DIE_LETTERS}]10)?)(?:{_BONUS})?{END}"
_METRES = rf"[0-9]{{1,9}}(?: ?m)?{END}"
_BARE_HANDS = {fold(name) for name in GAME_WORDS.every("bare_hands")}

GRAMMAR = Grammar(
    (
        Field("offence"),
        Field("defence"),
        # Without a number, "ranged" is a weapon's flag; and "ranged 5 AP" is that flag and a cost.
        Field("ranged", rf"(?<!\n){NUMBER}(?! ?(?:{_AP}|m)\b)"),
        Field("strength"),
        Field("perception"),
        Field("initiative", _INITIATIVE),
        HP,
        Field("dodge"),
        Field("deflect"),
        Field("move", _METRES),
        Field("reach", _METRES, of="either"),
        Field("skill", of="weapon"),
        Field("damage", f"{_DAMAGE}|{_DICE}{END}(?! ?/)", of="weapon", bare=_DAMAGE),
        Field("cost", rf"{NUMBER}(?: ?{_AP}\b)?", of="weapon", bare=rf"[0-9]{{1,9}} ?{_AP}\b"),
        Field("step", _METRES, of="weapon"),
        Field("is_ranged", FLAG, of="weapon"),
        Field("melee", FLAG, of="weapon"),
        Field("no_parry", FLAG, of="weapon"),
        Field("unarmed_parry", FLAG, of="weapon"),
        Field("unarmed", FLAG, of="weapon"),
        Field("deflects", FLAG, of="weapon"),
    ),
    _LABELS,
    once=("offence", "defence", "ranged", "initiative"),
)


def build_sheet(outline: Outline, answer: str) -> Sheet:
    """The sheet that an outline stands for. Refuses one that a fight could not use."""
    values = outline.values
    if "initiative" not in values:
        raise Refusal("sheet-missing", what="Initiative", example="Initiative [4]+2")
    dice, *bonus = _numbers(re.sub(rf"(?i)[{DIE_LETTERS}]10", "", values.text("initiative")))
    mystic = [_skill(item) for item in outline.weapons if "deflects" in item.values]
    if "deflect" in values:
        mystic.append(values.number("deflect"))
    offence, defence, ranged, strength, perception, dodge = (values.number(key) for key in RATINGS)
    weapons = tuple(
        _weapon(item) for item in outline.weapons if "deflects" not in item.values or "damage" in item.values
    )
    sheet = Sheet(
        initiative_dice=dice,
        initiative_bonus=sum(bonus),
        offence=offence,
        defence=defence,
        ranged=ranged,
        strength=strength,
        perception=perception,
        hp=values.number("hp", 30, low=1),
        armor=values.number("armor"),
        dodge=dodge,
        deflect=max(mystic, default=None),
        weapons=weapons,
        skills=outline.skills,
        language=outline.language,
        move=values.number("move") if "move" in values else None,
        reach=values.number("reach", high=limits.REACH),
    )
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
    if ranged and "reach" in values:
        raise Refusal("sheet-reach-is-melee", weapon=item.name)
    name = f"{item.name} {item.rating}" if item.rating is not None and "skill" in values else item.name
    unarmed = "unarmed" in values or "unarmed_parry" in values or fold(name) in _BARE_HANDS
    parries = not ranged and "no_parry" not in values and (not unarmed or "unarmed_parry" in values)
    return Weapon(
        name=name[: limits.NAME],
        skill=_skill(item),
        damage=sum(_numbers(dice)),
        bonus=sum(_numbers(bonus)),
        with_strength=dice[0].isalpha(),
        cost=values.number("cost", low=1),
        ranged=ranged,
        range_step=values.number("step", low=1),
        unarmed=unarmed,
        parries=parries,
        reach=values.number("reach", high=limits.REACH),
    )


def write_sheet(sheet: Sheet) -> str:
    """The sheet as a text that reads back unchanged."""

    def line(**values: object) -> str:
        return ", ".join(
            GRAMMAR.write(key, value, sheet.language) for key, value in values.items() if value is not None
        )

    lines = [
        line(**{key: getattr(sheet, key) for key in RATINGS}),
        line(initiative=_initiative(sheet), hp=sheet.hp, armor=sheet.armor, deflect=sheet.deflect),
        line(move=sheet.move, reach=sheet.reach or None),
    ]
    for weapon in sheet.weapons:
        dice = f"{line(strength='')}{weapon.damage:+}" if weapon.with_strength else weapon.damage
        figures = {"skill": weapon.skill, "damage": f"{dice}/{weapon.bonus:+}"}
        others = {"cost": weapon.cost, "step": weapon.range_step, "reach": weapon.reach}
        figures |= {key: value for key, value in others.items() if value}
        lines.append(f"{weapon.name}: {line(**figures, **dict.fromkeys(_flags(weapon), ''))}")
    if sheet.skills:
        lines.append(", ".join(f"{name} {rating}" for name, rating in sheet.skills.items()))
    return "\n".join(filter(None, lines))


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
    """What the sheet means in dice, for its owner to check."""
    lines = [
        phrase(
            "invincibles-sheet",
            offence=sheet.offence,
            defence=sheet.defence,
            ranged=sheet.ranged,
            strength=sheet.strength,
            perception=sheet.perception,
            initiative=_initiative(sheet),
            hp=sheet.hp,
            armor=sheet.armor,
        ),
        phrase("invincibles-dodge", count=sheet.defence + sheet.dodge),
    ]
    if sheet.deflect is not None:
        lines.append(phrase("invincibles-deflect", count=sheet.defence + sheet.deflect))
    if sheet.move is not None:
        lines.append(phrase("invincibles-move", metres=sheet.move))
    if sheet.reach:
        lines.append(phrase("sheet-reach", metres=sheet.reach))
    for weapon in sheet.weapons:
        traits = [phrase("trait-shot" if weapon.ranged else "trait-attack", count=sheet.attack_pool(weapon))]
        if weapon.parries:
            traits.append(phrase("trait-parry", count=sheet.defence + weapon.skill))
        traits.append(phrase("trait-damage", damage=f"{sheet.damage_dice(weapon)}/{weapon.bonus:+}"))
        if weapon.cost:
            traits.append(phrase("trait-cost", cost=weapon.cost))
        if weapon.range_step:
            traits.append(phrase("trait-range-step", metres=weapon.range_step))
        if weapon.reach:
            traits.append(phrase("trait-reach", metres=weapon.reach))
        if weapon.unarmed:
            traits.append(phrase("trait-unarmed"))
        lines.append(phrase("sheet-weapon", weapon=weapon.name, traits=tuple(traits)))
    if sheet.skills:
        lines.append(phrase("sheet-skills", skills=tuple(f"{name} {rating}" for name, rating in sheet.skills.items())))
    return lines


def weapon_names(sheet: Sheet) -> list[str]:
    return [weapon.name for weapon in sheet.weapons]
