"""What could be misread is read rightly, remarked on, or refused by name."""

import pytest

from rules.basics import limits
from rules.basics.refusal import Refusal
from rules.cthulhu.sheets.starters import STARTER_NAMES, STARTERS
from rules.reading import read_sheet, read_sheets, system_of

from .samples import PASTED

START = {"invincibles": "Name: Al\nInitiative [3]\n", "cthulhu": "Name: Al\nSTR 12 CON 11 SIZ 13 DEX 14\n"}


def read(system, text):
    (reading,) = read_sheets(system, START[system] + text)
    return reading


def refusal(system, text):
    with pytest.raises(Refusal) as refused:
        read_sheets(system, text)
    return refused.value


def remarks(reading):
    return [(remark.key, *remark.facts.values()) for remark in reading.remarks]


@pytest.mark.parametrize(
    ("system", "text", "expected"),
    [
        ("invincibles", "Sword: skill 3, damage 6/+1, HP 25", {"hp": 25}),
        ("invincibles", "Self-defence 3", {"defence": 0, "skills": {"Self-defence": 3}}),
        (
            "invincibles",
            "Climb 1, Melee 2, Thrown Weapons 3",
            {"skills": {"Climb": 1, "Melee": 2, "Thrown Weapons": 3}},
        ),
        ("invincibles", "Ranged 2", {"ranged": 2}),
        ("cthulhu", "Claws 30%, damage 1D6, HP 25, Armor 2", {"hp": 25, "armor": 2}),
        ("cthulhu", "Rapier 30%, HP 25", {"hp": 12}),
        ("cthulhu", "Damage Bonus: – 1D4", {"bonus": "-1D4"}),
        ("cthulhu", "Damage Bonus: –\nArmor: –", {"bonus": "0", "armor": 0}),
        ("cthulhu", "Armor: 2 points immune to impales", {"armor": 2, "immune_to_impales": True}),
        ("cthulhu", "Armor: 2-point hide Spot Hidden 40%", {"armor": 2, "skills": {"Spot Hidden": 40}}),
        ("cthulhu", "Cthulhu-Wissen 5 %", {"skills": {"Cthulhu-Wissen": 5}}),
        ("cthulhu", "Auswei-\nchen 30 %, Verborgenes er- kennen 45 %", {"skills": {"Verborgenes erkennen": 45}}),
        ("cthulhu", "2 attacks a round", {"attacks": 2}),
    ],
)
def test_values(system, text, expected):
    reading = read(system, text)
    assert {key: getattr(reading.sheet, key) for key in expected} == expected
    assert not reading.remarks


@pytest.mark.parametrize(
    ("system", "text", "expected"),
    [
        ("invincibles", "Bow (ranged): skill 2, damage 5/+0", {"ranged": True}),
        ("invincibles", "bow skill 2 damage 5/+0 ranged axe skill 1 damage 4/+0", {"name": "bow", "ranged": True}),
        ("invincibles", "Bow: skill 2, damage 5/+0, ranged 5 AP", {"ranged": True, "cost": 5}),
        ("invincibles", "Waffe;Skill;Schaden;Fernkampf\nAxt;3;6/+1;nein", {"skill": 3, "ranged": False}),
        ("invincibles", "Axe (5 AP): skill +3, damage 6/+1", {"name": "Axe", "cost": 5, "skill": 3}),
        ("cthulhu", "Claws 30%, damage 1D6 plus db", {"with_bonus": True}),
        ("cthulhu", "Blunt Sword 40%, damage 1D6", {"name": "Blunt Sword", "blunt": False}),
        ("cthulhu", "Rapier 40%, impales: no", {"impales": False}),
        ("cthulhu", "Rifle (.303) 40%, damage 2D6+4", {"name": "Rifle (.303)", "chance": 40, "shots": 1}),
        ("cthulhu", "Revolver Kal. .38 30 %, Schaden 1W10", {"name": "Revolver Kal. .38", "chance": 30}),
        ("cthulhu", "Luger 40%\nDamage: 1D10\nHP: 9\nShots: 2", {"hp": 9, "shots": 2}),
        ("cthulhu", "Weapon\t%\tDamage\tRange\tHP\nLuger\t40%\t1D10\t20", {"chance": 40, "ranges": (20,), "shots": 1}),
        ("cthulhu", "Handgun 50%; .38 Revolver", {"chance": 50}),
        ("cthulhu", "Thompson 40%, malfunction 00", {"malfunction": 100}),
    ],
)
def test_weapons(system, text, expected):
    weapon = read(system, text).sheet.weapons[0]
    assert {key: getattr(weapon, key) for key in expected} == expected


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_weapon_needs_only_its_name(starter):
    names = (starter, *STARTER_NAMES.every(starter))
    expected = (starter, STARTERS[starter]["chance"])
    for name in names:
        assert [(each.starter, each.chance) for each in read("cthulhu", name).sheet.weapons] == [expected]


@pytest.mark.parametrize(
    ("system", "text", "remark"),
    [
        ("invincibles", "Armr 2", ("sheet-slip", "Armr", "Armor")),
        ("invincibles", "Bow: skill 2, damage 5/+0, rangd", ("sheet-unread", "rangd")),
        ("invincibles", "Page 3", ("sheet-unread", "Page 3")),
        ("cthulhu", "He was born in 1890.", ("sheet-unread", "He was born in 1890")),
        ("cthulhu", "Magic Points 9", ("sheet-unread", "Magic Points 9")),
        ("cthulhu", "Weapons: Knife 40%", ("sheet-slip", "Knife", "Knife 40%, damage …")),
    ],
)
def test_remarks(system, text, remark):
    assert remarks(read(system, text)) == [remark]


@pytest.mark.parametrize(
    ("system", "text"),
    [
        ("invincibles", "HP 1,000"),
        ("invincibles", "HP 24/30"),
        ("invincibles", "HP 24 / 30"),
        ("invincibles", "Armor 1.5"),
        ("invincibles", "Dodge 2-3"),
        ("invincibles", "Strength -1"),
        ("invincibles", "Strength four"),
        ("cthulhu", "HP 50%"),
        ("cthulhu", "Armor 1D6"),
        ("cthulhu", "DB - 1D4"),
        ("cthulhu", "Dodge 0,3"),
    ],
)
def test_a_value_that_does_not_suit_its_label_is_named(system, text):
    refused = refusal(system, START[system] + text)
    assert refused.code == "sheet-bad-value"
    assert refused.facts["text"] in text
    assert refused.facts["text"].startswith(text.split()[0])


@pytest.mark.parametrize(
    ("system", "text", "code"),
    [
        ("invincibles", "Sword: skill 3", "sheet-no-damage"),
        ("invincibles", "Sword: skill 3, damage 2d6+1", "sheet-bad-value"),
        ("invincibles", "Axe: skill -1, damage 6/+1", "sheet-bad-value"),
        ("cthulhu", "Sabre 20%\n\n2D6 ghouls follow him.", "sheet-bad-value"),
        ("invincibles", "damage 6/+1", "sheet-no-weapon"),
        ("invincibles", "HP 20, HP 30", "sheet-twice"),
        ("invincibles", "Axe: damage Strength+1/+0", "sheet-missing"),
        ("invincibles", "OFF 99; Axe: skill 2, damage 1/+0", "too-many-dice"),
        ("invincibles", "HP 0", "out-of-range"),
        ("invincibles", "HP 10000", "out-of-range"),
        ("invincibles", "x" * 33 + ": damage 1/+0", "name-too-long"),
        ("cthulhu", "STR 9 DEX 16", "sheet-twice"),
        ("cthulhu", "Claws: damage 1D6", "sheet-no-chance"),
        ("cthulhu", "Claws 40%, damage 1D6*2", "sheet-bad-value"),
        ("cthulhu", "Claws 40%, damage 1D6 + poison", "sheet-bad-value"),
        ("cthulhu", "Claws 40%, damage 2-12", "bad-dice"),
        ("cthulhu", "Claws 40%, damage 101D6", "too-many-dice"),
        ("cthulhu", "Luger 40%, damage 1D10, range 50 feet", "sheet-bad-value"),
        ("cthulhu", "Luger 40%, damage 1D10+db", "sheet-bonus-misplaced"),
        ("cthulhu", "Old Shotgun 40%, damage 2D6/1D6", "sheet-bands"),
        ("cthulhu", "Spear 40%, damage 1D8, range 20", "sheet-range-needs-kind"),
        ("cthulhu", "Rapier 40%, shots 2", "sheet-not-a-gun"),
    ],
)
def test_refusals(system, text, code):
    assert refusal(system, START[system] + text).code == code


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Guard 1\nDEX 9 HP 9\nGuard 2\nDEX 9 HP 9\n---\nCaptain\nDEX 9 HP 9", ["Guard 1", "Guard 2", "Captain"]),
        ("Guard 1: DEX 9, HP 9\nGuard 2: DEX 9, HP 9", ["Guard 1", "Guard 2"]),
        ("O'BRIEN'S DOG\nDEX 9 HP 9", ["O'Brien's Dog"]),
        ("Al\nDEX 9 HP 9\nName: Bo\nDEX 9 HP 9", ["Al", "Bo"]),
        ("Al\nDEX 9 HP 9\nBo\nSTR 9 DEX 9 HP 9", ["Al", "Bo"]),
        ("DEX 9 HP 9\nName: Al\n\nDEX 9 HP 9\nName: Bo", ["Al", "Bo"]),
        ("Name,DEX,HP,Armor\nAl,9,9,\nBo,9,9,0", ["Al", "Bo"]),
        ("NPCs, part 2\n\nProf. West, 52, surgeon\nDEX 9 HP 9", ["Prof. West"]),
        ("Al\nDEX 9 HP 9\nMrs. Smith, age 44, cook\nShe knows far too much.\nDEX 9 HP 9", ["Al", "Mrs. Smith"]),
    ],
)
def test_where_sheets_begin(text, names):
    readings = read_sheets("cthulhu", text)
    assert [each.name for each in readings] == names
    assert all((each.sheet.hp, each.sheet.skills) == (9, {}) for each in readings)
    assert readings[0].sheet.attributes == {"DEX": 9}


def test_a_number_in_a_sentence_makes_no_skill():
    reading = read("cthulhu", "Armor: none, but takes 1 point from bullets.")
    assert reading.sheet.skills == {}
    assert remarks(reading) == [("sheet-unread", "but takes 1"), ("sheet-unread", "point from bullets")]


def test_a_given_name_replaces_the_sheets_own_with_a_remark():
    (reading,) = read_sheets("invincibles", START["invincibles"], "Bo")
    assert (reading.name, remarks(reading)) == ("Bo", [("sheet-unread", "Al")])


def test_a_fault_names_its_sheet():
    refused = refusal("cthulhu", PASTED.replace("DEX 13", ""))
    assert (refused.code, refused.facts["number"], refused.facts["name"]) == ("in-sheet", 2, "Cellar Thing")


def test_sheets_need_names_of_their_own():
    assert refusal("cthulhu", "DEX 9 HP 9").code == "sheet-needs-name"
    assert refusal("cthulhu", START["cthulhu"] * 2).code == "sheet-name-twice"


def test_one_sheet_is_not_taken_from_several():
    with pytest.raises(Refusal, match="several-sheets"):
        read_sheet("cthulhu", PASTED)


def test_a_text_that_fits_either_system_needs_a_preference():
    assert system_of("HP 12", "cthulhu") == "cthulhu"
    with pytest.raises(Refusal, match="which-system"):
        system_of("HP 12")


@pytest.mark.parametrize(
    ("line", "limit", "code"),
    [
        ("Name: Guard {}\nInitiative [3]\n", limits.SHEETS - 1, "too-many-sheets"),
        ("Axe{}: damage 1/+0\n", limits.WEAPONS, "sheet-too-full"),
        ("Lore{}: 1\n", limits.SKILLS, "sheet-too-full"),
        (" ", limits.SHEET_TEXT - len(START["invincibles"]), "text-too-long"),
    ],
)
def test_limits(line, limit, code):
    text = START["invincibles"] + "".join(map(line.format, range(limit)))
    assert read_sheets("invincibles", text)[0].name == "Al"
    assert refusal("invincibles", text + line.format(limit)).code == code
