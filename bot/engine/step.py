"""One change to a table in the making: a person's action with all that follows from it."""

from collections.abc import Iterable

from bot.engine import schedule
from bot.engine.events import Answered, SideDown
from bot.engine.request import Request
from bot.engine.schedule import Waiting
from bot.engine.stale import Stale
from bot.store.fights import FightRow
from bot.store.table import Pause
from rules import referee
from rules.basics.phrase import Fact, Phrase, phrase
from rules.basics.refusal import Refusal
from rules.model.actions import Action, Amendment, Move, Override
from rules.model.event import Event, Facts
from rules.model.fight import AnyFight
from rules.roster import beaten_side


class Step:
    """A table while it is being changed, with all that is to be told. `write_path.finish` stores it."""

    def __init__(self, request: Request, row: FightRow) -> None:
        self.request, self.row = request, row
        self.table = row.table()
        self.before = self.table.fight
        self.members_before = set(self.table.last_acted)
        self._plans_before, self._defences_before = dict(self.table.plans), dict(self.table.defences)
        self.prompt = referee.prompt(self.before)
        self.new_prompt = False
        """Whoever is awaited is asked anew, and pinged."""
        self.events: list[Event] = []
        self.notices: list[Phrase] = []
        """Told to the table but not logged: they may name people, and are no part of the story."""
        self.hints: list[Phrase] = []
        """Notices that follow the story."""
        self.footnotes: tuple[Phrase, ...] = ()
        """For the caller alone."""
        self.also_pinged: set[int] = set()
        """People to ping beside whoever is awaited."""

    @property
    def has_public_events(self) -> bool:
        return not all(event.private for event in self.events)

    @property
    def changes_plans_or_defences(self) -> bool:
        return self.table.plans != self._plans_before or self.table.defences != self._defences_before

    def do(self, action: Action) -> None:
        """Have the referee apply an action, and keep the table in step with what it changes."""
        self._follow(action, *referee.apply(self.table.fight, action, self.request.dice))

    def do_for_each(self, action: Override, names: Iterable[str]) -> dict[str, Refusal]:
        """As `do`, for several combatants. Returns those whom it does not fit, and why."""
        fight, events, refusals = referee.apply_to_each(self.table.fight, action, names, self.request.dice)
        self._follow(action, fight, events)
        return refusals

    def amend(self, amendment: Amendment) -> None:
        """Have the referee make a change that is no part of play."""
        fight, events = referee.amend(self.table.fight, amendment, self.request.dice)
        self.table.fight, self.prompt = fight, referee.prompt(fight)
        self.events += events

    def _follow(self, action: Action, fight: AnyFight, events: tuple[Event, ...]) -> None:
        before, asked = self.table.fight, self.prompt
        self.table.fight, self.prompt = fight, referee.prompt(fight)
        if len(fight.combatants) > len(before.combatants):
            returners = before.left.keys() - fight.left.keys()
            self.clear_names(fight.combatants.keys() - before.combatants.keys() - returners)
        when = referee.verb_of(fight, action.verb).when if isinstance(action, Move) else "always"
        if asked and isinstance(action, Move) and when == "defence" and before is self.before:
            # The attack was declared in an earlier message, perhaps a day ago.
            self.log(Answered(who=asked.who, attacker=asked.attacker, verb=action.verb))
        self.events += events
        answers_prompt = asked and when != "always"
        if answers_prompt or self.prompt != asked or fight.round != before.round:
            self.ask_afresh()
        if (side := beaten_side(fight)) and side != beaten_side(before):
            self.log(SideDown(side=side))

    def clear_names(self, names: Iterable[str]) -> None:
        """A newcomer must not inherit what was left under that name for somebody else."""
        for name in names:
            self.table.defences.pop(name, None)
            self.table.plans.pop(name, None)

    def see_off(self, name: str) -> None:
        """Drop the plan of somebody who has gone. The standing defence stays if the fight remembers them."""
        self.table.plans.pop(name, None)
        if name not in self.table.fight.left:
            self.table.defences.pop(name, None)

    def ask_afresh(self) -> None:
        """Old buttons go stale, and the clock starts again."""
        table = self.table
        self.new_prompt = True
        # Taken from the time, so that not even a restored backup uses an id twice.
        table.prompt_id = max(table.prompt_id + 1, int(self.request.now))
        table.reminders, table.by_hand, table.stalled = 0, False, False
        self.restart_clock()

    def restart_clock(self) -> None:
        """Whoever is awaited gets the full time again."""
        table = self.table
        table.asked_at = table.reminded_at = table.paused_at = self.request.uptime
        table.promised = 0

    def expect(self, prompt_id: int | None) -> None:
        """Refuse a button that belongs to an earlier prompt. A command names none."""
        if prompt_id is not None and prompt_id != self.table.prompt_id:
            raise Stale

    def log(self, facts: Facts, *, private: bool = False) -> None:
        """Add an event of the bot's own to the story."""
        self.events.append(facts.as_event(private=private))

    def notice(self, key: str, /, **facts: Fact | None) -> None:
        """Tell the table something that is no part of the story."""
        self.notices.append(phrase(key, **facts))

    def pause(self, why: Pause) -> None:
        """Stop the fight's clock and all that runs by itself."""
        if not self.table.paused:
            self.table.paused_at = self.request.uptime
        self.table.paused = why
        self.notices = [notice for notice in self.notices if notice.key != "resumed"]

    def resume(self) -> None:
        """Go on, with the time of the pause given back."""
        table = self.table
        schedule.make_up_for(table, table.paused_at, self.request.uptime)
        table.paused, table.timed_out = "", ()
        self.notice("resumed")
        self.new_prompt = True

    def update_awaited(self) -> Waiting:
        """Work out who is awaited. Whoever takes a prompt over, such as a stand-in, is pinged and timed afresh."""
        table = self.table
        waiting = schedule.waiting(self.request, table, self.prompt)
        someone_new = not set(waiting.people) <= set(table.awaited)
        clock_started = waiting.on_the_clock and not table.on_the_clock
        just_asked = self.new_prompt and table.asked_at == self.request.uptime
        table.awaited, table.on_the_clock = waiting.people, waiting.on_the_clock
        if not (someone_new or clock_started) or just_asked or not table.fight.round:
            return waiting
        self.restart_clock()
        table.reminders = 0
        if not table.paused:
            self.new_prompt = True
        return schedule.waiting(self.request, table, self.prompt)
