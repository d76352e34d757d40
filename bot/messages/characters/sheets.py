"""Sheets: the form for one, what was understood of it, and what to do when it was not."""

from collections.abc import Sequence

from bot.jobs.characters.sheets import REPLACE, Entered, Purpose
from bot.messages import taps
from bot.messages.parts import FORM_TEXT, Button, Field, Form, Message, note, report, rows_of
from bot.text.escape import size
from bot.text.words import Words
from rules.basics import limits
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Question, Refusal
from rules.basics.structs import replace
from rules.reading import Reading
from rules.systems import SYSTEMS

_MOST_REMARKS = 300


def sheet_form(words: Words, purpose: Purpose, name: str = "", text: str = "") -> Form:
    """The form for a sheet, filled with the text or else with the game's template."""
    plain = words.plain
    if size(text) > FORM_TEXT:
        raise Refusal("too-long-for-form")
    adding = purpose.what == "add"
    # A GM mostly pastes, and would first have to delete a template.
    text = text or ("" if adding else plain(f"template-{purpose.system}"))
    fields = [
        Field(
            "name",
            plain("field-name"),
            name[: limits.NAME],
            hint=plain("field-name.hint", npc=adding),
            longest=limits.NAME,
        ),
        Field(
            "sheet",
            plain("field-sheet"),
            text,
            hint=plain(f"template-{purpose.system}.hint"),
            longest=FORM_TEXT,
            required=not adding,
        ),
    ]
    if adding:
        fields.append(Field("count", plain("field-count"), str(purpose.count), longest=3))
    return Form(
        plain("form-sheet", npc=purpose.npc, system=phrase(f"system-{purpose.system}")),
        taps.EnterSheet(purpose),
        fields,
    )


def which_system(words: Words, purpose: Purpose, draft: int, *, written: bool) -> Message:
    """Asks for which game a sheet is. `written` says that the draft holds its text already."""
    tap = taps.EnterSheet if written else taps.OpenSheetForm
    buttons = [Button(words.plain(f"system-{key}"), tap(replace(purpose, system=key), draft)) for key in SYSTEMS]
    return note(words, phrase("ask-system"), buttons)


def refused_sheet(words: Words, refusal: Refusal, purpose: Purpose, draft: int, text: str) -> Message:
    """A refusal, with buttons for its answers and for editing the text."""
    if refusal.code == "which-system":
        return which_system(words, purpose, draft, written=True)
    buttons = []
    for answer in refusal.answers if isinstance(refusal, Question) else ():
        answered = replace(purpose, replace=True) if answer == REPLACE else replace(purpose, answer=answer)
        buttons.append(Button(words.plain(f"answer-{answer}"), taps.EnterSheet(answered, draft), "primary"))
    if size(text) <= FORM_TEXT:
        buttons.append(Button(words.plain("button-edit"), taps.OpenSheetForm(purpose, draft)))
    return note(words, refusal.phrase, buttons)


def understood(words: Words, readings: Sequence[Reading], entered: Entered) -> Message:
    """What was made of the sheets. What was not understood comes first, where it cannot be missed."""
    remarks = [(each.name, remark) for each in readings for remark in each.remarks]
    lines = [phrase("sheet-remark", name=name, remark=remark) for name, remark in remarks[:_MOST_REMARKS]]
    if len(remarks) > _MOST_REMARKS:
        lines.append(phrase("sheet-more-remarks", count=len(remarks) - _MOST_REMARKS))
    lines += entered.notes
    lines += [line for each in readings for line in described(each.name, each.system, each.sheet)]
    buttons = []
    if entered.may_join:
        buttons.append(Button(words.plain("button-join"), taps.Join(*entered.may_join), "primary"))
    if entered.without_tactics:
        buttons.append(Button(words.plain("button-npcs-fight"), taps.Run(entered.without_tactics, "npcs"), "primary"))
    if entered.not_in_library:
        system, draft = entered.not_in_library
        keep = taps.EnterSheet(Purpose(what="keep", npc=True, system=system, replace=True), draft)
        buttons.append(Button(words.plain("button-to-library"), keep))
    return report(words, lines, rows_of(buttons))


def described(name: str, system: str, sheet: object) -> list[Phrase]:
    """A sheet's name and what it means."""
    return [phrase("sheet-name", name=name), *SYSTEMS[system].describe(sheet)]
