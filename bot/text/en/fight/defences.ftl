button-defence = Auto-defence

standing-defence = { $mode }{ $cap ->
        [none] {""}
       *[some] , up to { $cap } AP
    }
standing-defence-of = { $names }: **{ $defence }**
button-cap = { $cap ->
        [none] No cap
        [0] Only free
       *[some] ≤ { $cap } AP
    }
defence-explained = 💡 This answers attacks at once, even while you sleep. { $caps ->
        [yes] Best takes the defence with most dice. Above your cap, or if it is impossible, you are asked.
       *[no] Parries roll by themselves. Best also dodges when that costs no attack.
    }

refusal-cap-without-defence = A cap goes with Parry, Dodge or Best.
