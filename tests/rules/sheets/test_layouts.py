"""One sheet in the many layouts that people have."""

import pytest
from msgspec import to_builtins

from rules.basics.structs import replace
from rules.reading import read_sheets

from .samples import LUCIUS

FOREMAN = """Foreman
STR 15, CON 14, SIZ 15, INT 10, POW 9, DEX 11, Dodge 30%
Large Club 55%; .38 Revolver 30%; Spot Hidden 45%"""

INVINCIBLES = {
    "typed on a phone": (
        "lucius\nOff 5 def 4 rng 2 strength 4 perception 3 initiative 4+2 hp 30 armour 1 dodge 2\nsword skill "
        "3 damage 6/+1\nbow skill 2 damage 5/+0 ranged"
    ),
    "markdown": (
        "## Lucius\n**OFF** 5 | **DEF** 4 | **RNG** 2\n- **Strength:** 4\n- *Perception*: 3\n- __Initiative__ "
        "[4] + 2\n- `HP` 30\n- Armor 1\n- Dodge 2\n\n### Weapons\n* **Sword**: skill 3, damage 6/+1\n* **Bow** "
        "(skill 2, damage 5/+0, ranged)"
    ),
    "tabs": (
        "Name\tLucius\nOFF\t5\nDEF\t4\nRNG\t2\nStrength\t4\nPerception\t3\nInitiative\t[4]+2\nHP\t30\n"
        "Armor\t1\nDodge\t2\nSword\tskill 3\tdamage 6/+1\nBow\tskill 2\tdamage 5/+0\tranged"
    ),
    "csv": (
        "Name,Lucius,\nOFF,5,\nDEF,4,\nRNG,2,\nStrength,4,\nPerception,3,\nInitiative,[4]+2,\nHP,30,\n"
        'Armor,1,\nDodge,2,\nSword,"skill 3, damage 6/+1",\nBow,"skill 2, damage 5/+0, ranged",'
    ),
    "german csv": (
        "Name;Lucius\nOFF;5\nDEF;4\nRNG;2\nStärke;4\nWahrnehmung;3\nInitiative;[4]+2\nLP;30\nRüstung;1\n"
        "Ausweichen;2\nSword;Skill 3;Schaden 6/+1\nBow;Skill 2;Schaden 5/+0;Fernkampf"
    ),
    "labels above values": (
        "Lucius\nOFF\tDEF\tRNG\tStrength\tPerception\tInitiative\tHP\tArmor\tDodge\n"
        "5\t4\t2\t4\t3\t[4]+2\t30\t1\t2\nSword: skill 3, damage 6/+1\nBow: skill 2, damage 5/+0, ranged"
    ),
    "markdown tables": (
        "# Lucius\n| OFF | DEF | RNG | Strength | Perception |\n|---|---|---|---|---|\n| 5 | 4 | 2 | 4 | 3 |\n"
        "Initiative [4]+2, HP 30, Armor 1, Dodge 2\n\n| Weapon | Skill | Damage | |\n|--|--|--|--|\n| Sword | "
        "3 | 6/+1 | |\n| Bow | 2 | 5/+0 | ranged |"
    ),
    "one line": (
        "Name: Lucius OFF 5, DEF 4, RNG 2, Strength 4, Perception 3 Initiative [4]+2, HP 30, Armor 1, Dodge 2 "
        "Sword: skill 3, damage 6/+1 Bow: skill 2, damage 5/+0, ranged"
    ),
    "one line, no commas": (
        "lucius Off 5 def 4 rng 2 strength 4 perception 3 initiative 4+2 hp 30 armour 1 dodge 2 sword skill 3 "
        "damage 6/+1 bow skill 2 damage 5/+0 ranged"
    ),
    "pdf": (
        "LUCIUS\nOffense 5, Defense 4, Ranged 2, Strength\n4, Per-\nception 3, Initiative [4]\n+2, Hit\nPoints "
        "30, Armor 1, Dodge 2\nSword: skill 3, dam-\nage 6/+1\nBow: skill 2, damage\n5/+0,\nranged"
    ),
    "dashes and dots": (
        "Name – Lucius\nOFF – 5\nDEF — 4\nRNG - 2\nStrength\u00a0–\u00a04\nPerception… 3\nInitiative – [4]+2\n"
        "HP – 30\nArmor – 1\nDodge....2\n“Sword” – skill 3 – damage 6/+1\nBow – skill 2 – damage 5/+0 – ranged"
    ),
    "no spaces": (
        "Name: Lucius\nOFF5 DEF4 RNG2 Str4 Per3 Init[4]+2 HP30 Armor1 Dodge2\nSword: damage 6/+1, skill 3\n"
        "Bow: ranged, damage 5/+0, skill 2"
    ),
    "numbers first": (
        "Lucius\n5 OFF, 4 DEF, 2 RNG, 4 Strength, 3 Perception, 30 HP, 1 Armor, 2 Dodge, Initiative [4]+2\n"
        "Sword: skill 3, damage 6/+1\nBow: skill 2, damage 5/+0, ranged"
    ),
    "a figure a line": (
        "Lucius\nOFF: 5 / DEF: 4 / RNG: 2 / Strength: 4 / Perception: 3\nInitiative: [4]+2 / HP: 30 / Armor: 1 "
        "/ Dodge: 2\nSword\n  Skill: 3\n  Damage: 6/+1\nBow\n  Skill: 2\n  Damage: 5/+0\n  Ranged: yes"
    ),
    "numbered list": (
        "```\nName: Lucius\nOFF 5 • DEF 4 • RNG 2 • Strength 4 • Perception 3 • Initiative [4]+2 • HP 30 • "
        "Armor 1 • Dodge 2\n1. Sword: skill 3, damage 6 / + 1\n2. Bow: skill 2, damage 5, ranged\n```"
    ),
    "no labels on weapons": (
        "Lucius\nOFF 5, DEF 4, RNG 2, Strength 4, Perception 3, Initiative [4]+2, HP 30, Armor 1, Dodge 2\n"
        "Sword 3 6/+1\nBow 2, 5/+0, ranged"
    ),
    "name last": (
        "Sword: damage 6/+1, skill 3; Bow: ranged, skill 2, damage 5/+0; HP 30; Armor 1; Dodge 2; Ini 4d10+2; "
        "Perception 3; Strength 4; RNG 2; DEF 4; OFF 5; Name: Lucius"
    ),
}
CTHULHU = {
    "typed on a phone": (
        "foreman\nstr 15 con 14 siz 15 int 10 pow 9 dex 11\nlarge club 55\n.38 revolver 30\ndodge 30 spot hidden 45"
    ),
    "markdown": (
        "**Foreman**\n> **STR** 15 **CON** 14 **SIZ** 15 **INT** 10 **POW** 9 **DEX** 11\n> **Weapons:** "
        "*Large Club* 55%, damage 1D8 + db; *.38 Revolver* 30%, damage 1D10\n> **Skills:** Dodge 30%, Spot "
        "Hidden 45%"
    ),
    "full labels": (
        "Foreman\nStrength: 15\nConstitution: 14\nSize: 15\nIntelligence: 10\nPower: 9\nDexterity: 11\nHit "
        "Points: 15\nLarge Club 55%, damage 1D8+db\n.38 Revolver 30%, damage 1D10\nDodge 30%, Spot Hidden 45%"
    ),
    "one line": (
        "Foreman STR 15 CON 14 SIZ 15 INT 10 POW 9 DEX 11 Weapons: Large Club 55%, damage 1D8+db .38 Revolver "
        "30%, damage 1D10 Dodge 30%, Spot Hidden 45%"
    ),
    "pdf": (
        "FOREMAN\nSTR 15 CON 14 SIZ\n15 INT 10 POW 9 DEX 11\nWeapons: Large\nClub 55%, damage 1D8\n+ db\n.38 "
        "Re-\nvolver 30%,\ndamage 1D10\nSkills: Dodge\n30%, Spot Hid\u00ad\nden 45%."
    ),
    "tables": (
        "Foreman\nSTR CON SIZ INT POW DEX\n15 14 15 10 9 11\nWeapon\tSkill\tDamage\nLarge Club\t55%\t1D8+db\n"
        ".38 Revolver\t30%\t1D10\nDodge 30%, Spot Hidden 45%"
    ),
    "brackets": (
        "Foreman\nSTR 15 CON 14 SIZ 15 INT 10 POW 9 DEX 11\nLarge Club (55%) 1D8+db\n.38 Revolver (30%), 1D10\n"
        "Dodge (30%), Spot Hidden (45%)"
    ),
    "footnotes": (
        "Foreman STR 15 CON 14 SIZ 15¹ INT 10 POW 9 DEX 11 Weapons: Large Club 55%, damage 1D8+db .38 Revolver "
        "30%, damage 1D10 Dodge 30%, Spot Hidden 45%"
    ),
    "quoted csv": (
        '"Name";"Foreman"\n"STR";"15"\n"CON";"14"\n"SIZ";"15"\n"INT";"10"\n"POW";"9"\n'
        '"DEX";"11"\n"Large Club";"55%";"1D8+db"\n;;\n".38 Revolver";"30%"\n"Dodge";"30"\n'
        '"Spot Hidden";"45"'
    ),
    "labelled chances": (
        "Foreman\nSTR 15 CON 14 SIZ 15 INT 10 POW 9 DEX 11\nLarge Club: skill 55%\n.38 Revolver: damage 1d10, "
        "chance 30\nDodge: 30\nSpot Hidden: 45"
    ),
}


def meaning(system, text):
    """Everything but the language and the case of names."""
    (reading,) = read_sheets(system, text)
    return str([reading.name, to_builtins(replace(reading.sheet, language="en")), reading.remarks]).lower()


@pytest.mark.parametrize("layout", INVINCIBLES)
def test_invincibles(layout):
    assert meaning("invincibles", INVINCIBLES[layout]) == meaning("invincibles", LUCIUS)


@pytest.mark.parametrize("layout", CTHULHU)
def test_cthulhu(layout):
    assert meaning("cthulhu", CTHULHU[layout]) == meaning("cthulhu", FOREMAN)
