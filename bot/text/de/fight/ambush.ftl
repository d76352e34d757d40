button-ambush = Hinterhalt…
pick-ambush = { $targets ->
        [yes] Hinterhalt von **{ $who }**: { $choice }. Ziel?
       *[no] **{ $who }** erreicht mit { $choice } niemanden.
    }
refusal-no-ambush = { $who } kann niemanden angreifen.
button-from-beside = Hinter { $target } auftauchen
