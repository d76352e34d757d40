"""Sheets: the form for one, what was understood of it, and what to do when it was not."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.jobs.characters.library import FoundSheet, is_hurt
from bot.jobs.characters.sheets import REPLACE, Entered, Purpose
from bot.jobs.fight.roster import WhichCharacter
from bot.messages import taps
from bot.messages.parts import FORM_TEXT, Button, Field, File, Form, Message, menu, note, report, rows_of
from bot.store.characters import Character
from bot.text.escape import size
from bot.text.words import Words
from rules.basics import limits
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Question, Refusal
from rules.model.fight import Losses
from rules.reading import Reading, write_sheet
from rules.systems import SYSTEMS

_MOST_REMARKS = 300


def sheet_form(words: Words, purpose: Purpose, name: str = "", text: str = "") -> Form:
    plain = words.plain
    if size(text) > FORM_TEXT:
        raise Refusal("too-long-for-form")
    adding = purpose.what == "add"
    # A GM mostly pastes, and would first have to delete a template.
    text = text or ("" if adding else plain(f"template-{purpose.system}"))
    fields = [
        Field("name", plain("field-name"), name[: limits.NAME], plain("field-name.hint", npc=adding), limits.NAME),
        Field("sheet", plain("field-sheet"), text, plain(f"template-{purpose.system}.hint"), FORM_TEXT, not adding),
    ]
    fields += [Field("count", plain("field-count"), str(purpose.count), longest=3)] if adding else []
    return Form(
        plain("form-sheet", npc=purpose.npc, system=phrase(f"system-{purpose.system}")), taps.Enter(purpose), fields
    )


def which_system(words: Words, purpose: Purpose, draft: int, *, written: bool) -> Message:
    tap = taps.Enter if written else taps.Write
    buttons = [Button(words.plain(f"system-{key}"), tap(replace(purpose, system=key), draft)) for key in SYSTEMS]
    return note(words, phrase("ask-system"), buttons)


def refused_sheet(words: Words, refusal: Refusal, purpose: Purpose, draft: int, text: str) -> Message:
    if refusal.code == "which-system":
        return which_system(words, purpose, draft, written=True)
    buttons = []
    for answer in refusal.answers if isinstance(refusal, Question) else ():
        answered = replace(purpose, replace=True) if answer == REPLACE else replace(purpose, answer=answer)
        buttons.append(Button(words.plain(f"answer-{answer}"), taps.Enter(answered, draft), "primary"))
    if size(text) <= FORM_TEXT:
        buttons.append(Button(words.plain("button-edit"), taps.Write(purpose, draft)))
    return note(words, refusal.phrase, buttons)


def understood(words: Words, readings: Sequence[Reading], entered: Entered) -> Message:
    """What was not understood comes first, where it cannot be missed."""
    remarks = [(each.name, remark) for each in readings for remark in each.remarks]
    lines = [phrase("sheet-remark", name=name, remark=remark) for name, remark in remarks[:_MOST_REMARKS]]
    if len(remarks) > _MOST_REMARKS:
        lines.append(phrase("sheet-more-remarks", count=len(remarks) - _MOST_REMARKS))
    lines += entered.notes
    lines += [line for each in readings for line in _described(each.name, each.system, each.sheet)]
    buttons = []
    if entered.may_join:
        buttons.append(Button(words.plain("button-join"), taps.Join(*entered.may_join), "primary"))
    if entered.not_in_library:
        system, draft = entered.not_in_library
        keep = taps.Enter(Purpose("keep", npc=True, system=system, replace=True), draft)
        buttons.append(Button(words.plain("button-to-library"), keep))
    return report(words, lines, rows_of(buttons))


def sheet_message(words: Words, found: FoundSheet, notes: Sequence[Phrase] = ()) -> Message:
    if found.in_fight:
        notes = [*notes, phrase("copy-in-fight", names=found.in_fight)]
    elif found.stored and found.stored.npc:
        notes = [*notes, phrase("copy-in-library")]
    return report(words, [*notes, *_described(found.name, found.system, found.sheet), *_losses(found.losses)])


def list_message(words: Words, shelf: Sequence[Character]) -> Message:
    lines = [
        phrase(
            "shelf-line",
            name=each.name,
            system=phrase(f"system-{each.system}"),
            fighting=bool(each.fight),
            hurt=is_hurt(each.losses),
        )
        for each in shelf
    ]
    return report(words, lines)


def export_message(words: Words, shelf: Sequence[Character | FoundSheet]) -> Message:
    """A file for each system, since a file is read as one."""
    texts: dict[str, list[str]] = {}
    for each in shelf:
        texts.setdefault(each.system, []).append(write_sheet(each.system, each.name, each.sheet))
    files = []
    for system, sheets in texts.items():
        for number, part in enumerate(_importable(sheets), 1):
            files.append(File(f"{system}-{number}.txt" if number > 1 else f"{system}.txt", part.encode()))
    return Message(words("sheets-exported", count=len(shelf)), files=files)


def confirm_deletion(words: Words, character: Character) -> Message:
    delete = Button(words.plain("button-delete"), taps.Delete(character.id), "danger")
    return note(words, phrase("ask-delete", name=character.name), [delete])


def which_character(words: Words, refusal: WhichCharacter) -> Message:
    entries = [Button(name, taps.Join(refusal.fight, key)) for name, key in refusal.free.items()]
    create = Button(words.plain("button-create"), taps.Write(Purpose("keep", False, refusal.system)), "primary")
    rows = (
        [menu(words, words.plain("pick-combatant"), entries, 0, lambda page: taps.Join(refusal.fight))]
        if entries
        else []
    )
    return Message(words.say(refusal.phrase), rows=[*rows, [create]])


def _importable(sheets: list[str]) -> Iterator[str]:
    part: list[str] = []
    length = 0
    for sheet in sheets:
        if part and (len(part) == limits.SHEETS or length + len(sheet) + 2 > limits.SHEET_TEXT):
            yield "\n".join(part)
            part, length = [], 0
        part.append(f"{sheet}\n")
        length += len(sheet) + 2
    yield "\n".join(part)


def _described(name: str, system: str, sheet: object) -> list[Phrase]:
    return [phrase("sheet-name", name=name), *SYSTEMS[system].describe(sheet)]


def _losses(losses: Losses) -> Iterator[Phrase]:
    for key, lost in losses.items():
        kind, _, name = key.partition("/")
        yield phrase(f"scar-{kind}", change=f"{-lost:+}", name=name)
