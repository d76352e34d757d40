"""The catalogue entries that stored data can name, and the facts that their wordings need."""

from fnmatch import fnmatchcase

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from tests.hosting import internals

_EVENTS = """
    adjusted answered attack-called-off check-skipped condition-set effect-began effect-ended fight-ended gm-acts-for
    harmed hidden-added hidden-renamed joined left narrated redone revealed roll-by rolled-sum round-opened
    sheet-changed side-changed side-down stand-in-acts-for timed-out undone was-away went-down
    gm-changed left-out no-roll step-damaged step-stands

    acted-for-ap attack-pool attacked-for-ap checked-pool damage-pool defence-not-needed defence-pool exhausted
    initiative no-hit rolled-pool rolled-ten waited

    acted attack-roll attacked break-free bullets-strike came-round checked damage-roll died dodge-roll dying first-aid
    healed held hurt-roll idea-roll jam-roll jam-worked-on jammed knockout let-go misfired no-idea parry-declined
    parry-named parry-roll passed readied reloaded resisted roll-off rolled-under sanity-roll shock unconscious
    shook-off weapon-broke weapon-worn
"""
_IN_POSTS = """
    back-as-before came-back character-given continued fight-started gm-add gm-gone gm-hand-over gm-remove gm-took-over
    gone-away hint-standing-defence paused paused-itself reminder resumed setting-changed
"""
_AS_FACTS = """
    an-onlooker condition-* health-badly-wounded health-down health-unhurt health-wounded modifier-* person
    plan-restored stat-ammo stat-ap stat-armor stat-hp stat-san system-* the-gm setting-value-*
    is-a-foe is-down is-hidden lacks-skill term-*
"""
_REFUSALS = """
    already-ready ambiguous-name burst-after-shot forfeited free-action gun-empty gun-full gun-jammed
    gun-not-drawn gun-parried gun-slow is-down is-held no-gun-in-hand no-range-step no-sanity no-weapon only-attacks
    only-shots option-does-not-apply out-of-range out-of-reach target-down unknown-name unknown-skill unknown-weapon
    weapon-broken which-gun needs-loss not-with-weapon only-lifting-holds too-few-bullets too-late-for-surprise
    not-dead too-hurt-to-wake too-many-effects unbreakable unknown-effect
"""
"""Those that can halt a plan, or pass somebody over in a group's check."""

EVENT_KINDS = sorted(_EVENTS.split())


def stored_wordings():
    """Each such key with the facts that any language's wording of it needs."""
    catalogues = [_patterns(paths) for paths in internals.CATALOGUES.values()]
    everywhere = set.intersection(*map(set, catalogues))
    wanted = [*EVENT_KINDS, *_IN_POSTS.split(), *_AS_FACTS.split(), *(f"refusal-{code}" for code in _REFUSALS.split())]
    keys = {key for key in everywhere if any(fnmatchcase(key, pattern) for pattern in wanted)}
    keys |= everywhere & {f"{kind}.veiled" for kind in EVENT_KINDS}
    # A post that tells of a changed setting names it. Settings are the entries that have a meaning.
    keys |= {key for key in everywhere if key.startswith("setting-") and f"{key}.meaning" in everywhere}
    return {key: sorted(set().union(*(_facts(patterns, key) for patterns in catalogues))) for key in keys}


def _patterns(paths):
    patterns = {}
    for path in paths:
        for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body:
            if isinstance(entry, ast.Message):
                patterns[entry.id.name] = entry.value
                patterns |= {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
    return patterns


def _facts(patterns, key):
    finder = _FactFinder(patterns)
    finder.visit(patterns[key])
    return finder.facts


class _FactFinder(Visitor):
    def __init__(self, patterns):
        self.patterns, self.facts = patterns, set()

    def visit_VariableReference(self, node):
        self.facts.add(node.id.name)

    def visit_MessageReference(self, node):
        self.visit(self.patterns[f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name])
