"""What the table is shown after a step."""

from bot.engine.announcement import Announcement
from bot.messages.controls import controls
from bot.messages.parts import Card, Message, by_place
from bot.messages.turn_order import awaited_line, mentions, turn_order_card
from bot.text.words import words as words_in


def messages(announcement: Announcement, *, brief: bool = False, perhaps_again: bool = False) -> list[Message]:
    """The post's messages, nearly always one. The turn order, the buttons and the ping come with the last.

    `brief` leaves out all that users wrote, for when a server's filter will not let it through.
    """
    post, table = announcement.post, announcement.table
    words = words_in(post.language)
    spoken, told = by_place(words, () if brief else post.lines)
    opening, story = "".join(spoken[-1:]), list(map(Card, told))
    earlier = [*map(Message, spoken[:-1]), *(Message(cards=[card]) for card in story[:-1])]
    refusal = words("post-refused", status=bool(post.step) and not (table and table.ended)) if brief else ""
    remark = words("post-perhaps-again") if perhaps_again else ""
    if not table:
        return [*earlier, Message(_joined(refusal, opening, remark), story[-1:])]
    awaited = [
        user
        for user in table.awaited
        if user in post.also_pinged or (user in post.pings and post.prompt_id == table.prompt_id)
    ]
    others = [user for user in post.also_pinged if user not in awaited]
    line = refusal or awaited_line(words, table)
    # A side that has gone down is the GM's business, also where a player could still act.
    above = words("awaited-beaten") if table.view.beaten and table.view.prompt else ""
    unnamed = [user for user in others if mentions([user]) not in opening]
    content = _joined(opening, f"{mentions(unnamed)} {above}", f"{mentions(awaited)} {line}", remark)
    cards = [] if brief else [*story[-1:], turn_order_card(words, table.view)[0]]
    choices = () if brief or table.stalled or table.paused == "gm" else table.view.choices
    last = Message(content, cards, controls(words, table, choices, dice=post.secret_step), (*others, *awaited))
    return [*earlier, last]


def _joined(*lines: str) -> str:
    return "\n".join(filter(None, map(str.strip, lines)))
