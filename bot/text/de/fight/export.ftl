exported = { $secrets ->
        [yes] Darin stehen deine Geheimnisse. Mit `/fight export spoilers:False` bekommst du eine Fassung zum Teilen.
       *[no] Der Kampf bis hierher, ohne Spoiler.
    }
chronicle-title = Kampfchronik: { $system }
chronicle-outcome = Stand der Dinge
chronicle-dice = Die Würfel der Gruppe
chronicle-dice-columns = | Wer | Würfel | Würfe | Schnitt | Erwartet | |
chronicle-dice-row = | { $who } | W{ $sides } | { $rolled } | { $mean } | { $expected } | { $verdict ->
        [high] auffällig hoch
        [low] auffällig niedrig
       *[usual] ganz normal
    } |
