button-ambush = Hinterhalt…
pick-ambush = **{ $who }** taucht auf und greift sofort an: { $choice }. { $targets ->
        [yes] Wen?
       *[no] Aber niemand ist in Reichweite oder Sicht. Nimm eine andere Waffe, oder versetz die Figur unter `/map show`.
    }
refusal-no-ambush = { $who } kann niemanden angreifen.
