"""One change to a table in the making: a person's action with all that follows from it."""

from collections.abc import Iterable

from bot.engine.request import Request, Stale
from bot.engine.schedule import make_up_for
from bot.store.fights import FightRow
from bot.store.table import Pause
from rules import referee
from rules.basics.phrase import Fact, Phrase, phrase
from rules.basics.refusal import Refusal
from rules.model.actions import Action, Move, Override
from rules.model.event import Event
from rules.model.fight import AnyFight
from rules.roster import beaten_side


class Step:
    def __init__(self, request: Request, stored: FightRow) -> None:
        self.request, self.stored = request, stored
        self.table = stored.table()
        self.before = self.table.fight
        self.prompt = referee.prompt(self.before)
        self.members = set(self.table.last_acted)
        self.events: list[Event] = []
        self.notices: list[Phrase] = []
        """Told to the table but not logged: they may name people, and are no part of the story."""
        self.hints: list[Phrase] = []
        """Notices that follow the story."""
        self.calls: set[int] = set()
        """People to ping beside whoever is awaited."""
        self.new_prompt = False
        self.automatic = 0
        """How many actions have run by themselves."""
        self.beaten = False
        """A side has gone down in this step."""
        self.rewinds = False
        self.on_the_side = False
        """It is a roll that is nobody's move."""
        self.logged = 0
        """Its id in the log, once it is there."""

    def do(self, action: Action) -> None:
        self._follow(action, *referee.apply(self.table.fight, action, self.request.dice))

    def do_for_each(self, action: Override, names: Iterable[str]) -> dict[str, Refusal]:
        """Returns those whom it does not fit, and why."""
        fight, events, refusals = referee.apply_to_each(self.table.fight, action, names, self.request.dice)
        self._follow(action, fight, events)
        return refusals

    def _follow(self, action: Action, fight: AnyFight, events: tuple[Event, ...]) -> None:
        before, asked = self.table.fight, self.prompt
        self.table.fight, self.prompt = fight, referee.prompt(fight)
        if len(fight.combatants) > len(before.combatants):
            returners = before.left.keys() - fight.left.keys()
            self.clear_names(fight.combatants.keys() - before.combatants.keys() - returners)
        when = referee.verb_of(fight, action.verb).when if isinstance(action, Move) else "always"
        if asked and isinstance(action, Move) and when == "defence" and before is self.before:
            # The attack was declared in an earlier message, perhaps a day ago.
            self.log("answered", attacker=asked.attacker, who=asked.who, verb=action.verb)
        self.events += events
        if (asked and when != "always") or self.prompt != asked or fight.round != before.round:
            self.ask_afresh()
        if (side := beaten_side(fight)) and side != beaten_side(before):
            self.log("side-down", side=side)
            self.beaten = True

    def clear_names(self, names: Iterable[str]) -> None:
        """A newcomer must not inherit what was left under his name for somebody else."""
        for name in names:
            self.table.orders.pop(name, None)
            self.table.plans.pop(name, None)

    def see_off(self, name: str) -> None:
        """Somebody has gone. Their standing order waits if the fight remembers them."""
        self.table.plans.pop(name, None)
        if name not in self.table.fight.left:
            self.table.orders.pop(name, None)

    def ask_afresh(self) -> None:
        """Old buttons go stale, and the clock starts again."""
        table = self.table
        self.new_prompt = True
        # Taken from the time, so that not even a restored backup uses an id twice.
        table.prompt_id = max(table.prompt_id + 1, int(self.request.now))
        table.reminders, table.held, table.stalled = 0, False, False
        self.restart_clock()

    def restart_clock(self) -> None:
        table = self.table
        table.asked_at = table.reminded_at = table.paused_at = self.request.uptime
        table.promised = 0

    def expect(self, prompt_id: int | None) -> None:
        """A button names the prompt that it belongs to. A command names none."""
        if prompt_id is not None and prompt_id != self.table.prompt_id:
            raise Stale

    def log(self, kind: str, /, **facts: Fact) -> None:
        self.events.append(Event(kind, facts))

    def notice(self, key: str, /, **facts: Fact) -> None:
        self.notices.append(phrase(key, **facts))

    def pause(self, why: Pause) -> None:
        if not self.table.paused:
            self.table.paused_at = self.request.uptime
        self.table.paused = why
        self.notices = [notice for notice in self.notices if notice.key != "resumed"]

    def resume(self) -> None:
        table = self.table
        make_up_for(table, table.paused_at, self.request.uptime)
        table.paused, table.timed_out = "", ()
        self.notice("resumed")
        self.new_prompt = True
