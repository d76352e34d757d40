"""What the table is shown after a step."""

from bot.messages.controls import controls
from bot.messages.order import awaited_line, mentions, order_card
from bot.messages.parts import Card, Message, pages
from bot.table.visit import Announcement
from bot.text.words import words as words_in


def messages(announcement: Announcement, *, brief: bool = False, perhaps_again: bool = False) -> list[Message]:
    """Nearly always one. The order, the buttons and the ping come with the last.

    `brief` leaves out all that users wrote, for when a server's filter will not let it through.
    """
    post, board = announcement.post, announcement.board
    words = words_in(post.language)
    story = [] if brief else [Card(page) for page in pages(map(words.say, post.lines))]
    remark = words("post-perhaps-again") if perhaps_again else ""
    if not board:
        return [Message(remark, [card]) for card in story] or [Message(words("post-refused"))]
    awaited = [
        user
        for user in board.awaited
        if user in post.calls or (user in post.pings and post.prompt_id == board.prompt_id)
    ]
    others = [user for user in post.calls if user not in awaited]
    line = words("post-refused") if brief else awaited_line(words, board)
    # A side that has gone down is the GM's business, also where a player could still act.
    above = words("awaited-beaten") if board.view.beaten and board.view.prompt else ""
    lines = (f"{mentions(others)} {above}", f"{mentions(awaited)} {line}", remark)
    content = "\n".join(filter(None, map(str.strip, lines)))
    cards = [] if brief else [*story[-1:], order_card(words, board.view)[0]]
    choices = () if brief or board.stalled or board.paused == "gm" else board.view.choices
    last = Message(content, cards, controls(words, board, choices, dice=post.secret_step), (*others, *awaited))
    return [*(Message(cards=[card]) for card in story[:-1]), last]
