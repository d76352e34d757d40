gone-away = 🏖️ <@{ $user }> is away until <t:{ $until }:f>{ $stand_in ->
        [none] .
       *[some] , and <@{ $stand_in }> stands in.
    }
marked-away = 🏖️ The GM has marked <@{ $user }> as away{ $until ->
        [none] {""}
       *[some] {" "}until <t:{ $until }:f>
    }{ $stand_in ->
        [none] .
       *[some] , and <@{ $stand_in }> stands in.
    } Whatever they do here ends that.
missed-deadline = ⌛ <@{ $user }>, your time was up. Until you next do anything here, { $kind ->
        [defence] attacks on you are answered at once.
       *[turn] you count as away: you defend as well as you can, and your turns pass.
    }
came-back = <@{ $user }> is back.

availability-hours =
    Time zone: **{ $zone ->
        [none] not set
       *[some] { $zone }
    }**
    Quiet hours: **{ $quiet ->
        [none] none
       *[some] { $quiet }
    }**
    💡 In your quiet hours you are neither reminded nor timed out.
availability-away = 🏖️ Away until <t:{ $until }:f>.
availability-stand-in = <@{ $user }> { $away ->
        [yes] would stand in for you, but is away too.
       *[no] stands in for you.
    }
availability-away-as-player = With no stand-in, your orders still run. Beyond them, you defend as Best would and pass your turns.
availability-away-as-gm = The fights that you run wait for you, with no reminders. `/fight gm` adds a second GM.
player-of = Whoever plays { $who }
no-stand-in = Nobody
pick-stand-in = Pick a stand-in
pick-absent = GM: mark a player as away
button-hours = Zone and quiet hours
button-away = I am away
button-back = I am back
field-zone = Time zone
    .hint = Berlin, New York, UTC+1 …
field-quiet = Quiet hours
    .hint = 23-7
field-until = Until
    .hint = 2030-12-24, 24.12., 3 days …

refusal-unknown-zone = I know no time zone “{ $typed }”. Try a large city, such as `Berlin` or `New York`, or `UTC+1`.
refusal-bad-hours = I cannot read “{ $typed }” as hours. Write `23-7`, `22:30-6:45` or `off`.
refusal-quiet-needs-zone = Quiet hours need your time zone too, such as `zone:Berlin`.
refusal-bad-date = I cannot read “{ $typed }” as a date. Write `2030-12-24`, `24.12.`, `3 days` or `back`.
refusal-date-out-of-range = The date must lie within the next { $limit } days.
refusal-stand-in-for-gm = A stand-in acts only for characters. Add a second GM with `/fight gm`.
refusal-own-stand-in = Name someone else as your stand-in.
refusal-stand-in-needs-date = Say `until` when you are away.
refusal-gm-is-waited-for = A fight always waits for its GMs, so that would change nothing.
refusal-not-a-player = <@{ $user }> plays nobody in this fight.
refusal-away-by-own-word = <@{ $user }> has set that absence, and can end it with `/away until:back`.
