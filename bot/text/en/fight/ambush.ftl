button-ambush = Ambush…
pick-ambush = **{ $who }** appears and attacks at once: { $choice }. { $targets ->
        [yes] Whom?
       *[no] But nobody is within its reach or sight. Try another weapon, or put it elsewhere under `/map show`.
    }
refusal-no-ambush = { $who } has no attack to make.
