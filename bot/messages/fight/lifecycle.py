"""A `/newround` that has come early."""

from bot.jobs.fight.lifecycle import RoundStillRuns
from bot.messages import taps
from bot.messages.parts import Button, Message, note
from bot.text.words import Words
from rules.basics.phrase import phrase
from rules.basics.structs import replace


def round_still_runs(words: Words, refusal: RoundStillRuns) -> Message:
    """The refusal, with the offer to open the round when this one ends."""
    queue = Button(words.plain("button-queue-round"), taps.QueueRound(refusal.fight_id, refusal.round), "primary")
    return note(words, refusal.phrase, [queue])


def round_queued(words: Words, tap: taps.QueueRound, waits: bool) -> Message:
    """What came of that offer."""
    if waits:
        take_back = Button(words.plain("button-unqueue-round"), replace(tap, wanted=False))
        return note(words, phrase("round-queued", round=tap.after), [take_back])
    return note(words, phrase("done-see-channel" if tap.wanted else "round-unqueued"))
