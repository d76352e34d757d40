button-ambush = Ambush…
pick-ambush = { $targets ->
        [yes] Ambush by **{ $who }**: { $choice }. Whom?
       *[no] **{ $who }** can get at nobody with { $choice }.
    }
refusal-no-ambush = { $who } has no attack to make.
button-from-beside = Appear behind { $target }
