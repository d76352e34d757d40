gone-away = 🏖️ <@{ $user }> ist bis <t:{ $until }:f> abwesend{ $stand_in ->
        [none] .
       *[some] , <@{ $stand_in }> übernimmt die Vertretung.
    }
marked-away = 🏖️ Die SL hat <@{ $user }>{ $until ->
        [none] {""}
       *[some] {" "}bis <t:{ $until }:f>
    } als abwesend eingetragen{ $stand_in ->
        [none] .
       *[some] , <@{ $stand_in }> übernimmt die Vertretung.
    } Jede eigene Eingabe hier hebt das auf.
missed-deadline = ⌛ <@{ $user }>, deine Frist ist abgelaufen. Bis du hier wieder etwas tust, { $kind ->
        [defence] werden Angriffe auf dich sofort abgewehrt.
       *[turn] giltst du als abwesend: Du wehrst automatisch ab und setzt aus.
    }
came-back = <@{ $user }> ist zurück.

availability-hours =
    Zeitzone: **{ $zone ->
        [none] nicht eingestellt
       *[some] { $zone }
    }**
    Ruhezeit: **{ $quiet ->
        [none] keine
       *[some] { $quiet }
    }**
    💡 In deiner Ruhezeit kommt keine Erinnerung, und keine Frist läuft ab.
availability-away = 🏖️ Abwesend bis <t:{ $until }:f>.
availability-stand-in = <@{ $user }> { $away ->
        [yes] würde dich vertreten, ist aber selbst abwesend.
       *[no] vertritt dich.
    }
availability-away-as-player = Ohne Vertretung laufen deine Anweisungen weiter. Sonst setzt du aus, und bei Angriffen gilt „Beste Abwehr“.
availability-away-as-gm = Kämpfe, die du leitest, warten auf dich, ohne Erinnerungen. Mit `/fight gm` holst du eine zweite SL dazu.
player-of = Wer { $who } spielt
no-stand-in = Niemand
pick-stand-in = Vertretung wählen
pick-absent = SL: jemanden als abwesend eintragen
button-hours = Zeitzone und Ruhezeit
button-away = Bin weg
button-back = Bin wieder da
field-zone = Zeitzone
    .hint = Berlin, Vienna, Zurich, UTC+1 …
field-quiet = Ruhezeit
    .hint = 23-7
field-until = Bis wann?
    .hint = 24.12., 3 Tage, 2 Wochen …

refusal-unknown-zone = Die Zeitzone „{ $typed }“ kenne ich nicht. Nimm `Berlin` für Deutschland, `Vienna` für Österreich, `Zurich` für die Schweiz, sonst eine Großstadt auf Englisch oder etwa `UTC+1`.
refusal-bad-hours = „{ $typed }“ kann ich nicht als Ruhezeit lesen. Schreib `23-7`, `22:30-6:45` oder `aus`.
refusal-quiet-needs-zone = Für die Ruhezeit brauche ich auch deine Zeitzone, etwa `zone:Berlin`.
refusal-bad-date = „{ $typed }“ kann ich nicht als Datum lesen. Schreib `24.12.`, `24.12.2030`, `3 Tage` oder `zurück`.
refusal-date-out-of-range = Das Datum muss in den nächsten { $limit } Tagen liegen.
refusal-stand-in-for-gm = Eine Vertretung spielt nur Charaktere. Hol dir mit `/fight gm` eine zweite SL dazu.
refusal-own-stand-in = Nenne jemand anderen als Vertretung.
refusal-stand-in-needs-date = Sag unter `until`, bis wann du weg bist.
refusal-gm-is-waited-for = Auf die SL wartet der Kampf immer, das würde also nichts ändern.
refusal-not-a-player = <@{ $user }> spielt in diesem Kampf niemanden.
refusal-away-by-own-word = <@{ $user }> hat die Abwesenheit selbst eingetragen und kann sie mit `/away until:zurück` beenden.
