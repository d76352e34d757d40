"""The one error handler. No interaction goes unanswered."""

import logging
import sqlite3

from bot.delivery.call import Call
from bot.delivery.replies import NETWORK_TROUBLE
from bot.messages import taps
from bot.messages.controls import choice_buttons
from bot.messages.help import start_buttons
from bot.messages.parts import Button, Message, note, report, with_typed_text
from bot.messages.sheets import which_character
from bot.messages.status import status_message
from bot.store.damage import UNREADABLE
from bot.table import channels, forms
from bot.table.groups import NobodyFits
from bot.table.moves import ForAPlayer
from bot.table.roster import WhichCharacter
from bot.table.status import status
from bot.table.tables import THE_BOT, Repeated
from bot.table.visit import Stale
from rules.phrase import phrase
from rules.refusal import Refusal

_STORAGE = {
    sqlite3.SQLITE_FULL: ("full", "The disk is full. Free some space."),
    sqlite3.SQLITE_BUSY: ("busy", "Another program has locked the database. Close it."),
    sqlite3.SQLITE_READONLY: ("broken", "The database is read-only. Check its permissions and those of its folder."),
}
_DAMAGED = ("broken", "Check the disk, and restore a backup if the database is damaged.")

_log = logging.getLogger(__name__)


async def answer(call: Call, error: BaseException, what: str) -> None:
    if isinstance(error, Repeated):
        # The first delivery answers it.
        return
    try:
        message = await _explain(call, error, what)
    except Exception as second:
        message = _apologise(call, second, what)
    message = with_typed_text(call.words, message, _prose(call))
    await call.show(message, in_place=isinstance(error, Stale))


def storage_advice(error: sqlite3.Error) -> tuple[str, str]:
    """The kind of trouble, and what the host should do."""
    return _STORAGE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, _DAMAGED)


async def _explain(call: Call, error: BaseException, what: str) -> Message:
    words = call.words
    if not isinstance(error, Refusal):
        return _apologise(call, error, what)
    if isinstance(error, Stale):
        return status_message(words, await call.read(status), preface=words.say(error.phrase))
    if isinstance(error, WhichCharacter):
        return which_character(words, error)
    if isinstance(error, NobodyFits):
        return report(words, [error.phrase, *error.reasons])
    if isinstance(error, ForAPlayer) and (board := (await call.read(status)).board):
        return note(words, error.phrase, choice_buttons(words, board, board.view.choices))
    if error.code == "not-a-member":
        bot = call.interaction.client
        await bot.tables.write(THE_BOT, channels.still_in_use, call.caller.server)
        return Message(f"{words.say(error.phrase)}\n<{bot.invite_link}>")
    if error.code in ("no-fight", "fight-over"):
        return note(words, error.phrase, start_buttons(words))
    if (fields := call.form) and (opener := taps.opener(call.tap)):
        await call.write(forms.keep, taps.encode(call.tap), fields)
        return note(words, error.phrase, [Button(words.plain("button-correct"), opener, "primary")])
    return note(words, error.phrase)


def _prose(call: Call) -> str:
    """What somebody has written at length. Discord has dropped it along with the form or the command."""
    typed = call.form or dict(iter(call.interaction.namespace))
    command = call.interaction.command
    keys = ("what",) if command and command.name == "act" else ("say", "sheet")
    return next((str(typed[key]) for key in keys if typed.get(key)), "")


def _apologise(call: Call, error: BaseException, what: str) -> Message:
    where = (what, call.caller.channel)
    if isinstance(error, sqlite3.OperationalError):
        kind, advice = storage_advice(error)
        _log.error("%s in channel %d was not stored: %s. %s", *where, error, advice)
        return note(call.words, phrase(f"trouble-{kind}"))
    if isinstance(error, UNREADABLE):
        _log.error("%s in channel %d met an unreadable fight: %s. Restore a backup, or have it ended.", *where, error)
        return note(call.words, phrase("refusal-unreadable-fight"))
    if isinstance(error, NETWORK_TROUBLE):
        _log.warning("%s in channel %d could not reach Discord: %r", *where, error)
    else:
        _log.error("%s in channel %d failed (reference %d).", *where, call.caller.interaction, exc_info=error)
    return note(call.words, phrase("trouble-unexpected", reference=call.caller.interaction))
