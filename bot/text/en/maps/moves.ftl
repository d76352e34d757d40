moved = 👣 **{ $who }** moves { $metres } m { $goal }{ $cost ->
        [0] {""}
       *[other] {" "}({ $cost } AP)
    }
turned = { $who } turns to face { $facing }.
goal-square = { $arrives ->
        [yes] to
       *[no] toward
    } { $square }
goal-target = { $arrives ->
        [yes] up to
       *[no] toward
    } { $target }
goal-behind = { $arrives ->
        [yes] behind { $target }
       *[no] to get behind { $target }
    }
goal-cover = { $arrives ->
        [yes] into cover
       *[no] toward cover
    }
goal-away = away
goal-edge = in flight
goal-position = { $how ->
        [closer] toward { $target }
        [line] for a shot at { $target }
       *[back] back
    }
choice-move = Move{ $cost ->
        [0] {""}
       *[other] {" "}({ $cost } AP)
    }
pick-way = **{ $who }**: where to? A move is up to { $metres } m, and { $cost ->
        [0] takes the round
       *[other] costs { $cost } AP
    }. A longer way goes on as an order.
pick-moves-first = 👣 A move comes first. If the turn passes, the attack follows as an order.
pick-base-range = 📏 Where no distance is known, a shot counts as one at base range. Tap a distance to say otherwise.
button-move = Move
button-way = { $goal } · { $metres } m{ $count ->
        [1] {""}
       *[other] , { $count } moves
    }
button-flee = Flee{ $count ->
        [1] {""}
       *[other] {" "}· { $count } moves
    }
button-to-a-square = To a square…
field-to = Where to
    .hint = E5, a name, or “behind” and a name
field-facing = Facing
    .hint = n, ne, e, se, s, sw, w or nw; n is up
plan-verb-move = Move { $goal }
plan-verb-flee = Flee
planned-facing = facing { $value ->
        [0] north
        [1] north-east
        [2] east
        [3] south-east
        [4] south
        [5] south-west
        [6] west
       *[7] north-west
    }
condition-cover = in cover
term-to = Where to
term-facing = Facing

## Where a modifier comes from, and what the picker says of a target
cause-adds = { $cause } { $by }
cause-distance = { $metres } m
cause-cover = cover
cause-modifier = modifier
outlook-all = { $parts }
outlook-no-sight = no line of sight

refusal-too-far = { $target } is out of reach for { $who }.
refusal-no-sight = { $who } has no line of sight to { $target }. Tap **Attack** and the target to look for one.
refusal-no-way = There is no way there for { $who }.
refusal-way-blocked = Others are in the way of { $who }.
refusal-no-way-behind = There is no free way behind { $who }.
refusal-no-way-out = { $who } has no free way to the edge of the map.
refusal-no-cover = There is no cover from a foe for { $who }.
refusal-cornered = { $who } can get no further from the foes.
refusal-there-already = { $who } is there already.
refusal-square-not-open = Nobody can stand on { $square }, which is a wall or cover.
refusal-square-taken = { $who } stands on { $square }.
refusal-move-where = Name a square such as `E5`, or someone else to go to.
refusal-unknown-place = “{ $typed }” is neither a square such as `E5` nor one of: { $names }
refusal-bad-facing = “{ $typed }” is no direction. Use n, ne, e, se, s, sw, w or nw.
refusal-facing-does-not-count = Facing does not count in this game, so nobody has a back to get behind.
