"""Made-up sheets that the tests share."""

LUCIUS = """\
Name: Lucius
OFF 5, DEF 4, RNG 2, Strength 4, Perception 3
Initiative [4]+2, HP 30, Armor 1, Dodge 2
Sword: skill 3, damage 6/+1
Bow: skill 2, damage 5/+0, ranged
"""

JOERG = """\
Name: Jörg Weiß
off: 4   def: 3   rng: 3
Stärke = 5
Wahrnehmung 4
Ini [3] – 1
Lebenspunkte 28

Ausweichen 1
Großschwert: Skill 3, Schaden Stärke+2 / +2, 5 AP
Wurfmesser: Skill 2, Schaden 3/+0, Fernkampf
"""

PASTED = """\
DOCK FOREMAN, age 44
STR 15   CON 14   SIZ 15   INT 10   POW 9
DEX 11   APP 8    EDU 8    SAN 40   HP 15
Damage Bonus: +1D4.
Weapons: Large Club 55%, damage 1D8+db
.38 Revolver 30%, damage 1D10
Skills: Bargain 35%, Listen 40%, Operate Heavy
Machinery 60%, Spot Hidden 45%.

CELLAR THING
STR 20 CON 18 SIZ 19 INT 6 POW 12
DEX 13 Move 9 HP 19
Damage Bonus: +1D6
Weapons: Claws 45%, damage 1D6 + db
Bite 30%, damage 1D8
Armor: 2-point hide.
Sanity Loss: 1/1D8 Sanity points to see it.
"""

AENNE = """\
Änne O’Rourke
ST 10  KO 12  GR 10  IN 16  MA 12
GE 15  ER 13  BI 17  gS 55
Sb: 0
Waffen: Kampfmesser 45 %, Schaden 1W4+2+Sb; Faustschlag 60 %
Fertigkeiten: Ausweichen 40 %, Erste Hilfe 50 %, Horchen 45 %
"""

CLERK = """\
Night Clerk
STR 50 CON 60 SIZ 55 DEX 65 INT 70 POW 45 HP 11
Fighting (Brawl) 35%, Dodge 32%
"""

SAMPLES = {
    "lucius": ("invincibles", LUCIUS),
    "joerg": ("invincibles", JOERG),
    "pasted": ("cthulhu", PASTED),
    "aenne": ("cthulhu", AENNE),
}
