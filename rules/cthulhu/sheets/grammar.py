"""The fields of a Cthulhu sheet. Their labels are in the `labels` folder."""

from rules.basics.labels import DIE_LETTERS, Labels
from rules.basics.structs import replace
from rules.cthulhu.sheets.starters import GAME_WORDS, starter_named, starters_like
from rules.sheets.grammar import ASIDE, END, FLAG, HP, NONE, NUMBER, PERCENT, UNUSED, Field, Grammar

ATTRIBUTES = ("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP", "EDU")
BONUS = rf"(?:(?:1/2 ?|{GAME_WORDS.pattern('half')} )?{GAME_WORDS.pattern('bonus')})(?![^\W\d])"

_DIE = rf"[0-9]{{0,9}}[{DIE_LETTERS}][0-9]{{1,9}}"
_TERM = rf"(?:{_DIE}|[0-9]{{1,9}})"
_SUM = rf"{_TERM}(?:\s?[+-]\s?(?:{BONUS}|{_TERM})){{0,9}}"
_DAMAGE = rf"{_SUM}(?: ?/ ?{_SUM}){{0,4}}(?!\w|\.\d| ?[+%/]|-[^\W\d]| x ?\d)"
_LOSS = rf"{_SUM} ?/ ?{_SUM}(?!\w)"
# In "DB - 1D4" the dash may be a sign or a separator, so it is neither.
_SIGN = r"(?:\+ ?|-|(?:(?<=[:=])|(?<=[:=] ))- |(?<!- ))"
_UNIT = rf"(?: ?{GAME_WORDS.pattern('units')}\b)?"
_FEET = GAME_WORDS.pattern("feet")
_PER = rf" ?(?:{GAME_WORDS.pattern('per')}|/) ?"
_A_ROUND = rf"(?:{_PER}{GAME_WORDS.pattern('round')})?"
_AFTER_ATTACKS = rf"$|[,;\n.]|{_PER}{GAME_WORDS.pattern('round_initial')}| [^\W\d]+ \d+(?![\d%]| %)"

GRAMMAR = Grammar(
    (
        Field("STR"),
        Field("CON"),
        Field("SIZ"),
        Field("INT"),
        Field("POW"),
        Field("DEX"),
        Field("APP"),
        Field("EDU"),
        Field("sanity_loss", f"(?:{_LOSS}{ASIDE}|{NONE})"),
        Field("sanity", PERCENT),
        replace(HP, of="either"),
        Field(UNUSED, f"-?{NUMBER}"),
        Field("idea", PERCENT),
        Field("luck", PERCENT),
        Field("know", PERCENT),
        Field("move", rf"[0-9]{{1,9}}(?: ?/ ?[0-9]{{1,9}})?{END}"),
        Field("reach", rf"[0-9]{{1,9}}{_UNIT}{END}(?! ?(?:[%']|{_FEET}\b))", of="either"),
        Field("bonus", rf"(?:{NONE}|{_SIGN}{_SUM}(?![\w/]|[.,]\d))"),
        Field("dodge", PERCENT),
        Field("first_aid", PERCENT),
        Field(
            "attacks",
            rf"{NUMBER}(?={_AFTER_ATTACKS}){_A_ROUND}",
            bare=rf"[0-9]{{1,9}} {GAME_WORDS.pattern('attacks')}\b{_A_ROUND}",
        ),
        Field("edition"),
        Field("immune_to_both", FLAG),
        Field("immune_to_impales", FLAG),
        Field("immune_to_knockouts", FLAG),
        Field("chance", PERCENT, of="weapon"),
        Field("damage", f"(?:{_DAMAGE}|{GAME_WORDS.pattern('special')})", of="weapon", bare=rf"(?={_DIE}){_DAMAGE}"),
        Field(
            "ranges",
            rf"(?:[0-9]{{1,9}}{_UNIT} ?/ ?){{0,4}}[0-9]{{1,9}}{_UNIT}{END}(?! ?(?:[%']|{_FEET}\b))",
            of="weapon",
        ),
        Field(
            "shots",
            rf"(?:1/2|[0-9]{{1,9}})(?: {GAME_WORDS.pattern('or_burst')})?{END}{_A_ROUND}",
            of="weapon",
            bare=rf"(?:1/2|[0-9]) {GAME_WORDS.pattern('shots')}\b{_A_ROUND}",
        ),
        Field("capacity", of="weapon"),
        Field("malfunction", PERCENT, of="weapon"),
        Field("not_impales", FLAG, of="weapon"),
        Field("impales", FLAG, of="weapon"),
        Field("blunt", FLAG, of="weapon"),
        Field("unarmed", FLAG, of="weapon"),
        Field("not_parries", FLAG, of="weapon"),
        Field("parries", FLAG, of="weapon"),
        Field("thrown", FLAG, of="weapon"),
        Field("bursts", FLAG, of="weapon"),
        Field("pellets", FLAG, of="weapon"),
        Field("not_magazine", FLAG, of="weapon"),
        Field("magazine", FLAG, of="weapon"),
        Field("gun", FLAG, of="weapon"),
    ),
    Labels("rules.cthulhu", "fields"),
    once=ATTRIBUTES,
    is_weapon=lambda name: bool(starter_named(name)),
    weapons_like=starters_like,
)
