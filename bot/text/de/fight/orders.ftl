button-plan = Plan
field-what = Was tust du?

plan-of = **{ $who }**{ $count ->
        [0] : kein Plan
       *[other] {""}
    }
plan-step = { $number }. { $move }{ $say ->
        [none] {""}
       *[some] : *„{ $say }“*
    }
plan-verb-attack = Angriff auf { $target }
plan-verb-wait = Abwarten
plan-verb-ready = Anlegen
plan-verb-reload = Nachladen
plan-verb-act = Handeln
planned = { $verb }{ $weapon ->
        [none] {""}
       *[some] {" "}({ $weapon })
    }{ $options ->
        [none] {""}
       *[some] , { $options }
    }
planned-modifier = Modifikator { $value }
planned-distance = auf { $value } m
planned-aim = { $value } AP Zielen
planned-arc = Ziel bei { $value }°
planned-from = aus { $value }°
planned-knockout = Betäubungsschlag
planned-burst = Salve mit { $value } Schuss
planned-cost = { $value } AP
planned-rest_of_round = die ganze Runde
plan-stopped = ⚠️ Der Plan wartet auf dein Okay. { $why }
plan-target-gone = { $who } kämpft nicht mehr.
plan-wounded = Seit der Planung gab es eine Verletzung.
plan-explained = 💡 Tipp an, was du tun willst, sobald du dran bist. Ist das Ziel am Boden, die Handlung nicht mehr möglich oder wirst du verletzt, fragt der Plan erst nach.
plan-pick-target = Angriff planen auf …
plan-pick-weapon = Mit der üblichen Waffe
button-plan-spread = Alle greifen an
button-plan-act = Handeln …
button-plan-wait = Abwarten
button-plan-go-on = Weiter nach Plan
button-plan-regardless = { $on ->
        [yes] ☑
       *[no] ☐
    } Auch verletzt
button-plan-clear = Verwerfen

refusal-no-foe-standing = Kein Gegner steht mehr.
refusal-plan-full = In einen Plan passen { $limit } Handlungen. `/plan clear` leert ihn.
