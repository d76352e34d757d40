moved = 👣 **{ $who }** läuft { $metres } m { $goal }{ $cost ->
        [0] {""}
       *[other] {" "}({ $cost } AP)
    }
turned = { $who } dreht sich nach { $facing }.
goal-square = { $arrives ->
        [yes] nach
       *[no] in Richtung
    } { $square }
goal-target = { $arrives ->
        [yes] zu { $target }
       *[no] auf { $target } zu
    }
goal-behind = { $arrives ->
        [yes] hinter { $target }
       *[no] auf den Rücken von { $target } zu
    }
goal-cover = { $arrives ->
        [yes] in Deckung
       *[no] auf eine Deckung zu
    }
goal-away = weg
goal-edge = davon
goal-position = { $how ->
        [closer] auf { $target } zu
        [line] für freie Sicht auf { $target }
       *[back] zurück
    }
choice-move = Bewegen{ $cost ->
        [0] {""}
       *[other] {" "}({ $cost } AP)
    }
pick-way = **{ $who }**: Wohin? Eine Bewegung reicht bis zu { $metres } m und kostet { $cost ->
        [0] die Runde
       *[other] { $cost } AP
    }. Ein längerer Weg läuft als Anweisung weiter.
pick-moves-first = 👣 Zuerst kommt eine Bewegung. Ist danach jemand anders dran, folgt der Angriff als Anweisung.
pick-base-range = 📏 Ist keine Entfernung bekannt, gilt für den Schuss die Grundreichweite. Tippe sonst auf eine Entfernung.
button-move = Bewegen
button-way = { $goal } · { $metres } m{ $count ->
        [1] {""}
       *[other] , { $count } Züge
    }
button-flee = Fliehen{ $count ->
        [1] {""}
       *[other] {" "}· { $count } Züge
    }
button-to-a-square = Auf ein Feld…
field-to = Wohin
    .hint = E5, ein Name, oder „hinter“ und ein Name
field-facing = Blickrichtung
    .hint = N, NO, O, SO, S, SW, W oder NW; N ist oben
plan-verb-move = Laufen: { $goal }
plan-verb-flee = Fliehen
planned-facing = Blick nach { $value ->
        [0] Norden
        [1] Nordosten
        [2] Osten
        [3] Südosten
        [4] Süden
        [5] Südwesten
        [6] Westen
       *[7] Nordwesten
    }
condition-cover = in Deckung
term-to = Wohin
term-facing = Blickrichtung

## Woher ein Modifikator kommt, und was die Auswahl über ein Ziel sagt
cause-adds = { $cause } { $by }
cause-distance = { $metres } m
cause-cover = Deckung
cause-modifier = Modifikator
outlook-all = { $parts }
outlook-no-sight = keine Sicht

refusal-too-far = { $target } ist für { $who } außer Reichweite.
refusal-no-sight = { $who } hat keine Sicht auf { $target }. Tippe auf **Angreifen** und das Ziel, um freie Sicht zu suchen.
refusal-no-way = Dorthin führt für { $who } kein Weg.
refusal-way-blocked = Andere stehen { $who } im Weg.
refusal-no-way-behind = Hinter { $who } führt kein freier Weg.
refusal-no-way-out = { $who } hat keinen freien Weg zum Rand der Karte.
refusal-no-cover = Für { $who } gibt es keine Deckung vor einem Gegner.
refusal-cornered = { $who } kommt nicht weiter von den Gegnern weg.
refusal-there-already = { $who } ist schon dort.
refusal-square-not-open = Auf { $square } kann niemand stehen, denn dort ist eine Wand oder Deckung.
refusal-square-taken = Auf { $square } steht { $who }.
refusal-move-where = Nenne ein Feld wie `E5` oder jemand anderen als Ziel.
refusal-unknown-place = „{ $typed }“ ist weder ein Feld wie `E5` noch jemand von diesen: { $names }
refusal-bad-facing = „{ $typed }“ ist keine Richtung. Nimm N, NO, O, SO, S, SW, W oder NW.
refusal-facing-does-not-count = In diesem Spiel zählt die Blickrichtung nicht, also gibt es auch kein Dahinter.
