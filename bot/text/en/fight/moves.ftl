pick = **{ $who }**: { $choice }{ $targets ->
        [yes] . Whom?
       *[no] {""}
    }
pick-target = Pick a target
pick-weapon = Something else
button-details = { $on ->
        [yes] ☑
       *[no] ☐
    } Add words or modifiers
field-say = Narration
field-modifier = Modifier
    .hint = { $system ->
        [invincibles] To the difficulty: +1 is harder, -1 easier
       *[cthulhu] To the chance: +10 is easier, -20 harder
    }
field-distance = Distance
    .hint = In metres
field-aim = Aim
    .hint = Extra AP, each -1 difficulty
field-arc = Where the target is, seen from you
    .hint = 120 front, 210, 270, 315, 360 back
field-from = Where you are, seen from the target
    .hint = 120 front, 210, 270, 315, 360 back
field-burst = Bullets
    .hint = In the burst
field-cost = Cost
    .hint = In AP; 4 if left empty

refusal-for-a-player = The fight is waiting for { $who }, whom a player plays. To act for { $who }, say so under `as:`, or tap a button.
