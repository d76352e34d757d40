from rules import Leave
from tests.rules.invincibles.arena import Arena, duel


def waits(table, count):
    waiters = []
    for _ in range(count):
        waiters.append(table.awaited)
        table.move("wait", table.awaited)
    return waiters


def test_waiting_costs_one_and_passes_the_turn_although_the_waiter_leads():
    table = duel()
    table.move("wait", "Ann")
    assert (table.ap("Ann"), table.awaited) == (9, "Bob")


def test_two_leaders_cannot_wait_the_turn_away_from_a_third():
    assert waits(Arena().begin(Ann=10, Bob=9, Cy=3), 6) == ["Ann", "Bob", "Cy"] * 2


def test_starting_over_skips_the_latest_waiter():
    table = Arena().begin(Ann=10, Bob=9)
    table.move("wait", "Ann")
    table.adjust("Bob", ap="20")
    assert waits(table, 3) == ["Bob", "Ann", "Bob"]


def test_the_queue_starts_over_when_the_last_one_in_it_leaves():
    table = Arena().begin(Ann=10, Bob=9, Cy=4, Di=2)
    waits(table, 3)
    table.do(Leave("Di"))
    assert waits(table, 3) == ["Ann", "Bob", "Cy"]


def test_any_other_action_lets_the_waiters_back_in():
    table = Arena().begin(Ann=10, Bob=9, Cy=3)
    table.move("wait", "Ann")
    table.move("act", "Bob")
    assert table.awaited == "Ann"


def test_the_only_one_with_ap_keeps_the_turn():
    table = Arena().begin(Ann=3, Bob=1)
    assert waits(table, 4) == ["Ann", "Bob", "Ann", "Ann"]
    assert table.awaited is None


def test_a_waiter_defends_free_and_keeps_his_free_parry_and_his_prices():
    table = Arena().begin(Ann=5, Bob=10)
    table.move("wait", "Bob")
    assert [table.price_of(verb) for verb in ("dodge", "parry", "dodge")] == [0, 0, 0]
    table.adjust("Ann", ap="1")
    table.move("act", "Bob")
    assert [table.price_of(verb) for verb in ("parry", "dodge")] == [0, 1]


def test_waiting_out_the_round_drops_all_ap_and_defends_free_until_it_ends():
    table = Arena().begin(Ann=5, Bob=10)
    table.move("wait", "Bob", rest_of_round=1)
    assert (table.ap("Bob"), table.price_of("dodge")) == (0, 0)
    table.new_round(5, 5, force=True)
    assert table.price_of("dodge") == 1


def test_a_wait_keeps_its_narration():
    table = duel()
    table.move("wait", "Ann", say="Your move.")
    assert table.heard["narrated"] == {"who": "Ann", "say": "Your move."}
