refusal-bad-squares = „{ $typed }“ kann ich nicht als Felder lesen. Schreib sie wie `D4-D9, F2`.
refusal-off-the-map = Das liegt außerhalb der Karte, die von A1 bis { $last } reicht.
refusal-bad-size = „{ $typed }“ kann ich nicht als Größe lesen. Schreib Spalten und Zeilen, etwa `16x12`.
refusal-map-size = Eine Karte hat je Seite { $low } bis { $high } Felder, und diese hätte { $width } mal { $height }.
refusal-map-full = Die Karte hätte zu wenige freie Felder für alle.
refusal-layout-sign = In Zeile { $number } des Plans steht „{ $sign }“. Nimm `.` für freien Boden, `#` für eine Wand und `o` für Deckung.
refusal-layout-ragged = Zeile { $number } des Plans hat { $count } Felder, Zeile 1 aber { $first }. Füll sie mit `.` auf.
term-scale = Maßstab

map-laid = 🗺️ Der Kampf spielt auf einer Karte mit { $columns } × { $rows } Feldern zu je { $scale } m.
map-removed = 🗺️ Der Kampf geht ohne Karte weiter.
painted = 🗺️ SL: { $what ->
        [wall] Wand
        [cover] Deckung
       *[open] freier Boden
    } auf { $where }
placed = 🗺️ SL: { $who } steht auf { $at }.
map-overridden = ✏️ Die SL entscheidet statt der Karte: { $options }
map-described = Eine Karte mit { $columns } × { $rows } Feldern zu je { $scale } m.
token-described = { $who }: { $at }{ $state ->
        [hidden] , verborgen
        [down] , am Boden
        [facing] , Blick nach { $facing }
       *[standing] {""}
    }.
map-legend = *Dunkle Blöcke sind Wände, Holzstapel sind Deckung.{ $facing ->
        [yes] {" "}Ein schwarzer Keil zeigt die Blickrichtung.
       *[no] {""}
    }*
pick-layout =
    Tippe auf einen Schauplatz. Die Seiten beginnen { $metres } m voneinander entfernt.{ $replaces ->
        [yes] {" "}**Alle werden neu aufgestellt.**
       *[no] {""}
    }
    Ein eigenes Bild bekommst du mit `/map start image:`.
pick-own-map = Eine deiner Karten
pick-placed = Jemanden versetzen…
layout-open = Freies Feld
layout-forest = Wald
layout-ruins = Ruinen
layout-warehouse = Lagerhalle
layout-gate = Tor
button-map = Karte
button-paste-layout = Plan einfügen
button-paint-wall = Wände setzen
button-paint-cover = Deckung setzen
button-paint-open = Felder räumen
button-keep-map = In die Bibliothek
button-other-map = Andere Karte
button-remove-map = Keine Karte
field-layout = Zeilen aus Feldern
    .hint = . frei, # Wand, o Deckung, S Spieler, G Gegner
field-where = Felder
field-map-name = Ihr Name in deiner Bibliothek

refusal-no-map = Dieser Kampf hat keine Karte. Die SL kann mit `/map start` eine auslegen.
refusal-unknown-layout = Einen Schauplatz „{ $typed }“ gibt es nicht. Es gibt: { $names }
refusal-layout-has-size = Dieser Plan hat { $width } × { $height } Felder. Lass `size` weg.
refusal-place-where = Nenne ein Feld wie `E5` oder jemanden, neben dem die Figur stehen soll.
refusal-map-decides = Auf einer Karte kann das nur die SL angeben: { $options }. Lass es weg, dann entscheidet die Karte.
