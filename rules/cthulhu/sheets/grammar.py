"""The labels of a Cthulhu sheet."""

from msgspec.structs import replace

from rules.cthulhu.sheets.starters import starter_named, starters_like
from rules.sheets.grammar import ASIDE, END, HP, NONE, NUMBER, PERCENT, UNUSED, Field, Grammar

ATTRIBUTES = ("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP", "EDU")
BONUS = r"(?:(?:1/2 ?|half |halber )?(?:db|sb|damage bonus|schadensbonus))(?![^\W\d])"

_DIE = r"[0-9]{0,9}[dw][0-9]{1,9}"
_TERM = rf"(?:{_DIE}|[0-9]{{1,9}})"
_SUM = rf"{_TERM}(?:\s?[+-]\s?(?:{BONUS}|{_TERM})){{0,9}}"
_DAMAGE = rf"{_SUM}(?: ?/ ?{_SUM}){{0,4}}(?!\w|\.\d| ?[+%/]|-[^\W\d]| x ?\d)"
_LOSS = rf"{_SUM} ?/ ?{_SUM}(?!\w)"
# In "DB - 1D4" the dash may be a sign or a separator, so it is neither.
_SIGN = r"(?:\+ ?|-|(?:(?<=[:=])|(?<=[:=] ))- |(?<!- ))"
_UNIT = r"(?: ?(?:m|met(?:er|re)s?|yds?|yards?)\b)?"
_A_ROUND = r"(?: ?(?:a|per|pro|/) ?(?:round|runde))?"

GRAMMAR = Grammar(
    (
        Field("STR", "STR|strength", "ST|stärke"),
        Field("CON", "CON|constitution", "KO|konstitution"),
        Field("SIZ", "SIZ|size", "GR|größe"),
        Field("INT", "INT|intelligence", "IN|intelligenz"),
        Field("POW", "POW|power", "MA|mana"),
        Field("DEX", "DEX|dexterity", "GE|geschicklichkeit"),
        Field("APP", "APP|appearance", "ER|erscheinung"),
        Field("EDU", "EDU|education", "BI|bildung"),
        Field(
            "sanity_loss",
            "Sanity Loss|san loss",
            "Stabilitätsverlust|gs verlust|sta verlust",
            f"(?:{_LOSS}{ASIDE}|{NONE})",
        ),
        Field("sanity", "SAN|sanity|sanity points", "gS|sta|stabilität|geistige stabilität", PERCENT),
        replace(HP, of="either"),
        Field(UNUSED, "MP|magic points|build", "MP|magiepunkte|statur", f"-?{NUMBER}"),
        Field("idea", "Idea", "Idee", PERCENT),
        Field("luck", "Luck", "Glück", PERCENT),
        Field("know", "Know|knowledge", "Wissen", PERCENT),
        Field("move", "Move|mov", "Bewegung|bw", rf"[0-9]{{1,9}}(?: ?/ ?[0-9]{{1,9}})?{END}"),
        Field("bonus", "Damage Bonus|db", "Sb|schadensbonus", rf"(?:{NONE}|{_SIGN}{_SUM}(?![\w/]|[.,]\d))"),
        Field("dodge", "Dodge", "Ausweichen", PERCENT),
        Field("first_aid", "First Aid", "Erste Hilfe", PERCENT),
        Field(
            "attacks",
            "Attacks|attacks per round|attacks a round",
            "Angriffe|angriffe pro runde",
            rf"{NUMBER}(?=$|[,;\n.]| ?(?:a|per|pro|/) ?r| [^\W\d]+ \d+(?![\d%]| %)){_A_ROUND}",
            bare=rf"[0-9]{{1,9}} (?:attacks?|angriffe?)\b{_A_ROUND}",
        ),
        Field("edition", "Edition", "Edition"),
        Field("immune_to_both", "immune to impales and knockouts", "immun gegen Durchbohren und Betäubung", ""),
        Field(
            "immune_to_impales", "immune to impales|immune to impale|cannot be impaled", "immun gegen Durchbohren", ""
        ),
        Field(
            "immune_to_knockouts",
            "immune to knockouts|immune to knockout|cannot be knocked out",
            "immun gegen Betäubung|immun gegen betäubungsschläge",
            "",
        ),
        Field("chance", "chance|skill", "Chance|fertigkeit", PERCENT, "weapon"),
        Field(
            "damage",
            "damage|dmg|dam",
            "Schaden",
            f"(?:{_DAMAGE}|special|speziell)",
            "weapon",
            rf"(?={_DIE}){_DAMAGE}",
        ),
        Field(
            "ranges",
            "range|base range",
            "Reichweite|grundreichweite",
            rf"(?:[0-9]{{1,9}}{_UNIT} ?/ ?){{0,4}}[0-9]{{1,9}}{_UNIT}{END}(?! ?(?:[%']|f(?:ee|oo)?t\b|fu(?:ß|ss)\b))",
            "weapon",
        ),
        Field(
            "shots",
            "shots|shots per round|rof",
            "Schuss|schüsse|schuss pro runde",
            rf"(?:1/2|[0-9]{{1,9}})(?: (?:or burst|oder salve))?{END}{_A_ROUND}",
            "weapon",
            rf"(?:1/2|[0-9]) (?:shots?|sch(?:u|ü|ue)sse?)\b{_A_ROUND}",
        ),
        Field("capacity", "capacity|ammo|bullets", "Kapazität|munition|ladung", of="weapon"),
        Field("malfunction", "malfunction|malf|mal", "Fehlfunktion|ff", PERCENT, "weapon"),
        Field("not_impales", "no impale|no impales|cannot impale", "kein Durchbohren", "", "weapon"),
        Field("impales", "impales|impale|impaling|pointed", "durchbohrt|durchbohren|spitz", "", "weapon"),
        Field("blunt", "blunt", "stumpf|hiebwaffe", "", "weapon"),
        Field("unarmed", "unarmed", "waffenlos|unbewaffnet", "", "weapon"),
        Field("not_parries", "no parry|cannot parry", "keine Parade", "", "weapon"),
        Field("parries", "parries|can parry|parry", "pariert|parade", "", "weapon"),
        Field("thrown", "thrown", "geworfen|wurfwaffe", "", "weapon"),
        Field("bursts", "burst|bursts", "Salve|salven", "", "weapon"),
        Field("pellets", "pellets|buckshot", "Schrotladung", "", "weapon"),
        Field("not_magazine", "loose cartridges|loose", "Einzelpatronen", "", "weapon"),
        Field("magazine", "magazine", "Magazin", "", "weapon"),
        Field("gun", "firearm", "Schusswaffe", "", "weapon"),
    ),
    once=ATTRIBUTES,
    is_weapon=lambda name: bool(starter_named(name)),
    weapons_like=starters_like,
)
