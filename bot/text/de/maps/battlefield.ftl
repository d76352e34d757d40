refusal-bad-squares = „{ $typed }“ kann ich nicht als Felder lesen. Schreib sie wie `D4-D9, F2`.
refusal-off-the-map = Das liegt außerhalb der Karte, die von A1 bis { $last } reicht.
refusal-bad-size = „{ $typed }“ kann ich nicht als Größe lesen. Schreib Spalten und Zeilen, etwa `16x12`.
refusal-map-size = Eine Karte hat je Seite { $low } bis { $high } Felder, und diese hätte { $width } mal { $height }.
refusal-map-full = Die Karte hätte zu wenige freie Felder für alle.
refusal-layout-sign = In Zeile { $number } des Plans steht „{ $sign }“. Nimm `.` für freien Boden, `#` für eine Wand und `o` für Deckung.
refusal-layout-ragged = Zeile { $number } des Plans hat { $count } Felder, Zeile 1 aber { $first }. Füll sie mit `.` auf.
term-scale = Maßstab
