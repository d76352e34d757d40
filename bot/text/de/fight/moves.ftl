pick = **{ $who }**: { $choice }{ $targets ->
        [yes] . Ziel?
       *[no] {""}
    }
pick-target = Ziel wählen
pick-weapon = Andere Waffe oder Aktion
button-details = { $on ->
        [yes] ☑
       *[no] ☐
    } Mit Text oder Modifikator
field-say = Beschreibung
field-modifier = Modifikator
    .hint = { $system ->
        [invincibles] Auf die Schwierigkeit: +1 ist schwerer, -1 leichter
       *[cthulhu] Auf die Chance: +10 ist leichter, -20 schwerer
    }
field-distance = Entfernung
    .hint = In Metern
field-aim = Zielen
    .hint = Extra-AP, je AP Schwierigkeit -1
field-arc = Wo das Ziel steht, von dir aus gesehen
    .hint = 120 vorn, 210, 270, 315, 360 hinten
field-from = Wo du stehst, vom Ziel aus gesehen
    .hint = 120 vorn, 210, 270, 315, 360 hinten
field-burst = Salve
    .hint = Wie viele Schuss?
field-cost = Kosten
    .hint = In AP; ohne Angabe 4

refusal-for-a-player = Der Kampf wartet auf { $who }, und das ist kein NSC. Willst du für { $who } handeln, gib das unter `as:` an oder tipp auf einen Button.
