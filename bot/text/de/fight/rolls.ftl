person = <@{ $user }>

refusal-check-whom = Für wen? Gib unter `as:` einen Namen, `Gruppe` oder `Gegner` an.
refusal-not-yours-in-secret = Geheim würfeln für { $who } nur die SL und wer die Figur spielt. Lass `secret` weg.
