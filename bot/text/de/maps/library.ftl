refusal-picture-too-large = Das Bild ist zu groß. Es gehen höchstens { $limit } MB.
refusal-picture-too-many-pixels = Das Bild hat mehr als { $limit } Millionen Pixel. Verkleinere es.
refusal-picture-format = Das ist kein PNG-, JPEG- oder WebP-Bild. Speichere es in einem dieser Formate.
refusal-picture-damaged = Das Bild ist beschädigt oder unvollständig. Speichere es neu und lade es noch einmal hoch.

map-kept = 📚 Deine Bibliothek hat diese Karte als **{ $name }**{ $replaced ->
        [yes] , anstelle der früheren
       *[no] {""}
    }.
map-not-kept = 📚 Diese Karte wird nicht aufbewahrt, denn deine Bibliothek hat schon { $limit }. `/map delete` schafft Platz.
map-deleted = Die Karte { $name } ist gelöscht.
confirm-map-deletion = Die Karte **{ $name }** aus deiner Bibliothek löschen? Ein laufender Kampf behält sie.
button-delete-map = Löschen
refusal-unknown-map = Deine Bibliothek hat keine Karte „{ $typed }“. Sie hat: { $names }
refusal-unreadable-map = Die Karte { $name } ist beschädigt. `/map delete` entfernt sie.
refusal-too-many-maps = Eine Bibliothek fasst { $limit } Karten und, mit denen laufender Kämpfe, ebenso viele Bilder. `/map delete` schafft Platz.
