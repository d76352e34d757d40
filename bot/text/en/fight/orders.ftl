button-plan = Plan

field-what = What do you do?

plan-of = **{ $who }**{ $count ->
        [0] : no plan
       *[other] {""}
    }
# After an ordinary space, Markdown would make a list that swallows the lines below.
plan-step = { $number }. { $move }{ $say ->
        [none] {""}
       *[some] : *“{ $say }”*
    }
plan-verb-attack = Attack { $target }
plan-verb-wait = Wait or pass
plan-verb-ready = Ready
plan-verb-reload = Reload
plan-verb-act = Act
planned = { $verb }{ $weapon ->
        [none] {""}
       *[some] {" "}({ $weapon })
    }{ $options ->
        [none] {""}
       *[some] , { $options }
    }
planned-modifier = modifier { $value }
planned-distance = at { $value } m
planned-aim = aiming for { $value } AP
planned-arc = target at { $value }°
planned-from = from { $value }°
planned-knockout = to knock out
planned-burst = burst of { $value }
planned-cost = { $value } AP
planned-rest_of_round = all round
plan-stopped = ⚠️ The plan waits for your word. { $why }
plan-target-gone = { $who } is out of the fight.
plan-wounded = A wound has come since it was made.
plan-explained = 💡 Each tap adds an action, which runs when the turn comes. A plan stops and asks if its target is down, it is no longer legal, or you are wounded.
plan-pick-target = Add an attack on…
plan-pick-weapon = With the usual weapon
button-plan-spread = All attack
button-plan-act = Act…
button-plan-wait = Wait or pass
button-plan-go-on = Go on with the plan
button-plan-regardless = { $on ->
        [yes] ☑
       *[no] ☐
    } Even if wounded
button-plan-clear = Clear

refusal-no-foe-standing = No foe is standing.
refusal-plan-full = A plan holds { $limit } actions. `/plan clear` empties it.
