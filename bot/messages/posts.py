"""What the table is shown after a step."""

from bot.messages.controls import controls
from bot.messages.order import awaited_line, mentions, order_card
from bot.messages.parts import Card, Message, by_place
from bot.table.visit import Announcement
from bot.text.words import words as words_in


def messages(announcement: Announcement, *, brief: bool = False, perhaps_again: bool = False) -> list[Message]:
    """Nearly always one. The order, the buttons and the ping come with the last.

    `brief` leaves out all that users wrote, for when a server's filter will not let it through.
    """
    post, board = announcement.post, announcement.board
    words = words_in(post.language)
    spoken, told = by_place(words, () if brief else post.lines)
    opening, story = "".join(spoken[-1:]), list(map(Card, told))
    earlier = [*map(Message, spoken[:-1]), *(Message(cards=[card]) for card in story[:-1])]
    refusal = words("post-refused", status=bool(post.step) and not (board and board.ended)) if brief else ""
    remark = words("post-perhaps-again") if perhaps_again else ""
    if not board:
        return [*earlier, Message(_joined(refusal, opening, remark), story[-1:])]
    awaited = [
        user
        for user in board.awaited
        if user in post.calls or (user in post.pings and post.prompt_id == board.prompt_id)
    ]
    others = [user for user in post.calls if user not in awaited]
    line = refusal or awaited_line(words, board)
    # A side that has gone down is the GM's business, also where a player could still act.
    above = words("awaited-beaten") if board.view.beaten and board.view.prompt else ""
    unnamed = [user for user in others if mentions([user]) not in opening]
    content = _joined(opening, f"{mentions(unnamed)} {above}", f"{mentions(awaited)} {line}", remark)
    cards = [] if brief else [*story[-1:], order_card(words, board.view)[0]]
    choices = () if brief or board.stalled or board.paused == "gm" else board.view.choices
    last = Message(content, cards, controls(words, board, choices, dice=post.secret_step), (*others, *awaited))
    return [*earlier, last]


def _joined(*lines: str) -> str:
    return "\n".join(filter(None, map(str.strip, lines)))
