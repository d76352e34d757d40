"""Sheets whose order of play is the same whatever the dice show."""

FAST = "OFF 5, DEF 4, RNG 2, Perception 4, Initiative [1]+60, HP 500; Sword: skill 3, damage 6/+1"
FAST += "; Bow: skill 2, damage 5/+0, ranged"
SLOW = "OFF 5, DEF 4, Initiative [1]+10, HP 500, Dodge 2; Sword: skill 3, damage 6/+1"
GUARD = "OFF 4, DEF 3, Initiative [1]+0, HP 777, Armor 2, Dodge 1; Halberd: skill 2, damage 5/+0"
BRUTE = "OFF 30, DEF 3, Initiative [1]+90, HP 777; Maul: skill 9, damage 9/+0"
DUEL = {"Lucius": FAST, "Mira": SLOW}

ADA = "STR 10, CON 12, SIZ 12, DEX 16, INT 14, POW 12, Dodge 40%; .32 Revolver 50%; Fighting Knife 50%"
BOYLE = "STR 12, CON 14, SIZ 12, DEX 12, INT 10, POW 10; Small Club 60%, HP 4; Thompson 45%"
CULTIST = "STR 11, CON 10, SIZ 12, DEX 8, POW 9; Butcher Knife 45%"

SYSTEMS = {
    "invincibles": (DUEL, {"Guard": GUARD}),
    "cthulhu": ({"Lucius": ADA, "Mira": BOYLE}, {"Guard": CULTIST}),
}
"""The same names in both, with Lucius first to act."""


def as_of(state):
    """A fight without its log, to show that nothing has changed."""
    return {key: value for key, value in state.items() if key != "log"}


HITS = [10] * 8 + [1] * 7


async def hourly(table, hours):
    """What is posted, by the hour."""
    return {hour: posts[-1] for hour in range(1, hours + 1) if (posts := await table.later(1))}


async def attack_by_tap(table, who, target, *switches):
    """Blue, any of the picker's switches or menu entries, and a red target."""
    picker = await table.tap(who, "^Attack")
    for label in switches:
        picker = await table.tap(who, label, picker)
    return await table.tap(who, f"^{target} ·", picker)
