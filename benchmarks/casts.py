"""Who plays in `benchmarks/pace.py`, and with which sheets."""

from typing import NamedTuple


class Cast(NamedTuple):
    utc_offsets: tuple[int, ...]
    """The GM's, and then the players'. The last player is the one who decides every blow where one does."""
    players: dict[str, list[str]]
    npcs: dict[str, dict[str, tuple[int, str]]]
    """Each kind with its number. Like the players' sheets, they go by the game."""
    guns_ready: bool


FIRST = Cast(
    utc_offsets=(1, 1, 1, -5, 11),
    players={
        "invincibles": ["OFF 5, DEF 4, Initiative [4]+2, HP 30, Armor 1, Dodge 2; Sword: skill 3, damage 6/+1"] * 4,
        "cthulhu": [
            "STR 10, CON 12, SIZ 12, DEX 15, Dodge 40%; .38 Revolver 50%",
            "STR 14, CON 14, SIZ 14, DEX 12, Dodge 30%; Fighting Knife 55%",
            "STR 12, CON 12, SIZ 13, DEX 13, Dodge 35%; .45 Automatic 50%",
            "STR 15, CON 13, SIZ 15, DEX 9, Dodge 25%; Large Club 55%",
        ],
    },
    npcs={
        "invincibles": {
            "Foe": (6, "OFF 4, DEF 3, Initiative [3]+0, HP 20, Armor 1, Dodge 1; Spear: skill 2, damage 5/+0")
        },
        "cthulhu": {"Foe": (6, "STR 11, CON 10, SIZ 12, DEX 11, Dodge 22%; Butcher Knife 35%")},
    },
    guns_ready=True,
)
SECOND = Cast(
    utc_offsets=(-8, -5, 0, 9),
    players={
        "invincibles": [
            "OFF 6, DEF 3, Initiative [3]+1, HP 36, Armor 3, Dodge 1; Axe: skill 3, damage 7/+2, cost 5",
            "OFF 3, DEF 4, RNG 5, Initiative [5]+2, HP 24, Dodge 3; Bow: skill 3, damage 5/+0, ranged",
            "OFF 5, DEF 5, Initiative [4]+3, HP 28, Armor 1, Dodge 3; Rapier: skill 4, damage 5/+0",
        ],
        "cthulhu": [
            "STR 13, CON 13, SIZ 14, DEX 10, Dodge 30%; 12-gauge Shotgun 55%",
            "STR 9, CON 11, SIZ 10, DEX 16, Dodge 55%; .32 Revolver 45%",
            "STR 16, CON 15, SIZ 16, DEX 12, Dodge 35%; Wood Axe 60%",
        ],
    },
    npcs={
        "invincibles": {
            "Bandit": (3, "OFF 3, DEF 3, Initiative [3]+1, HP 18, Dodge 2; Club: skill 2, damage 4/+0"),
            "Ogre": (1, "OFF 6, DEF 2, Initiative [2]+0, HP 50, Armor 3; Maul: skill 2, damage 8/+3, cost 6"),
        },
        "cthulhu": {
            "Thug": (2, "STR 13, CON 12, SIZ 13, DEX 11, Dodge 25%; Small Club 45%"),
            "Crawler": (1, "STR 18, CON 16, SIZ 16, DEX 13, HP 22, Armor 2, Attacks 2; Claws 40%, damage 1D4+db"),
        },
    },
    guns_ready=False,
)
CASTS = {"first": FIRST, "second": SECOND}
