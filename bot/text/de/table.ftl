person = <@{ $user }>
channel = <#{ $channel }>
done = Erledigt.
done-see-channel = ✅ Erledigt. Das Ergebnis folgt im Kanal.
your-text = Dein Text:
your-text-in-file = Dein Text steht in der Datei.
rest-in-file = … In der Datei steht alles.
reply-refused = Discord hat meine Antwort abgelehnt. Deine Änderung gilt trotzdem.
cannot-post = ⚠️ Ich kann in diesem Kanal nicht schreiben. Ergebnisse und Erinnerungen bleiben liegen, ein laufender Kampf pausiert. { $names ->
        [none] { $private ->
            [yes] Dieser Thread ist privat: Erwähne mich hier einmal und prüf, ob er gesperrt ist.
           *[no] Prüf, ob er archiviert oder gesperrt ist.
        }
       *[some] Mir fehlt: { $names }
    }
post-perhaps-again = -# Nach einem Neustart nachgereicht. Steht es schon oben, zählt es nur einmal.
post-refused = { $status ->
        [yes] Der Kampf ist weitergegangen, aber Discord hat die Nachricht abgelehnt. `/status` zeigt, was passiert ist.
       *[no] Discord hat eine Nachricht von mir abgelehnt. Was darin stand, gilt trotzdem.
    }
post-damaged = ⚠️ Eine Nachricht für diesen Kanal wurde beschädigt, bevor ich sie senden konnte. In `/fight export` steht alles.

fight-started = ⚔️ **Ein Kampf beginnt: { $system }.** <@{ $user }> leitet.
hint-standing-defence = 💡 Tipp auf **Auto-Abwehr**, dann muss nachts niemand auf deine Abwehr warten.
back-as-before = 💡 { $who } ist mit den alten Werten zurück. Heilung und Änderungen am Bogen seither gelten ab dem nächsten Kampf.
paused = ⏸️ Die SL hat den Kampf pausiert.
paused-itself = ⏸️ Alle sind abwesend oder haben ihre Frist verpasst. Der Kampf pausiert.
resumed = ▶️ Der Kampf geht weiter.
continued = ▶️ Die SL macht weiter.
reminder = ⏰ Kleine Erinnerung: Die anderen warten seit <t:{ $since }:f>.
gm-add = <@{ $user }> leitet diesen Kampf jetzt mit.
gm-hand-over = <@{ $user }> leitet jetzt diesen Kampf.
gm-remove = <@{ $user }> leitet diesen Kampf nicht mehr.
gm-took-over = <@{ $user }> hat die Leitung übernommen und sieht jetzt die Geheimnisse dieses Kampfs.
gm-gone = Die SL ist weg. Wer das Recht „Server verwalten“ hat, kann mit `/fight gm` übernehmen.
gone-away = 🏖️ <@{ $user }> ist bis <t:{ $until }:f> abwesend{ $stand_in ->
        [none] .
       *[some] , <@{ $stand_in }> übernimmt die Vertretung.
    }
came-back = <@{ $user }> ist zurück.
setting-changed = ⚙️ { $setting }: **{ $value }**

awaited-turn = **{ $who }** ist dran.
awaited-defence = **{ $who }**, { $attacker } greift dich an!
awaited-until = -# Frist: <t:{ $at }:f>
awaited-start = Wer macht mit? Sind alle da, eröffnet die SL Runde 1.
awaited-round = Runde { $round } ist vorbei. Die SL eröffnet die nächste.
awaited-beaten = Eine Seite ist am Boden. Kampf beenden oder weiterspielen?
awaited-continue = Der Kampf wartet, bis die SL weitermacht.
awaited-paused = { $why ->
        [idle] Pausiert. Mit dem nächsten Zug geht es weiter.
       *[gm] Pausiert, bis die SL weitermacht.
    }
turn-order-empty = Noch ist niemand dabei.
turn-order-more = … und { $count } weitere unter Status

button-attack = Angreifen{ $cost ->
        [0] {""}
       *[other] {" "}({ $cost } AP)
    }
button-start = Start: { $system }
button-join = Mitmachen
button-add-npc = NSC hinzufügen
button-first-round = Runde 1 eröffnen
button-new-round = Nächste Runde
button-continue = Weiter
button-pause = Pausieren
button-resume = Fortsetzen
button-end = Kampf beenden
button-undo = Rückgängig
button-chronicle = Chronik
button-settings = Einstellungen
button-status = Status
button-prepare = Waffen und Status
button-dice = SL-Würfel
button-plan = Plan
button-defence = Auto-Abwehr
button-availability = Meine Zeiten
button-more = Mehr …
button-correct = Korrigieren

pick = **{ $who }**: { $choice }{ $targets ->
        [yes] . Ziel?
       *[no] {""}
    }
pick-target = Ziel wählen
pick-weapon = Andere Waffe oder Aktion
pick-combatant = Für wen?
button-details = { $on ->
        [yes] ☑
       *[no] ☐
    } Mit Text oder Modifikator
field-say = Beschreibung
field-what = Was tust du?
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
all-mine = Alle meine
all-npcs = Alle NSC
all-players = Die ganze Gruppe
all-foes = Alle Gegner

standing-defence = { $mode }{ $cap ->
        [none] {""}
       *[some] , bis { $cap } AP
    }
standing-defence-of = { $names }: **{ $defence }**
button-cap = { $cap ->
        [none] Ohne Limit
        [0] Nur frei
       *[some] ≤ { $cap } AP
    }
defence-explained = 💡 Die Auto-Abwehr reagiert sofort, auch wenn du offline bist. { $caps ->
        [yes] „Beste Abwehr“ nimmt die mit den meisten Würfeln. Kostet sie mehr als dein Limit oder ist sie nicht möglich, wirst du gefragt.
       *[no] Paraden werden automatisch gewürfelt. Mit „Beste Abwehr“ weichst du auch aus, wenn dich das keinen Angriff kostet.
    }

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
plan-restored = Ein Schritt wurde zurückgenommen, deshalb ist er wieder da.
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

status-since = Seit deinem letzten Zug
status-more = … Was davor war, steht in `/fight export`.
status-elsewhere = Du bist auch hier dran: { $channels }
status-own = **{ $who }**: { $figures } · Auto-Abwehr: { $defence }
figure = { $stat } { $value }

pick-setting = Einstellung ändern
setting-line =
    {"**"}{ $name }: { $value }**
    {"*"}{ $meaning }*
setting-value-language = { $value ->
        [de] Deutsch
       *[en] English
    }
setting-value-switch = { $value ->
        [0] aus
       *[1] an
    }
setting-value-hours = { $value ->
        [0] aus
       *[other] { $value } Std.
    }
setting-value-number = { $value }
setting-language = Sprache
    .meaning = Gilt für den Kampf. Private Antworten kommen in deiner Discord-Sprache.
setting-remind-after = Erinnerung
    .meaning = { $value ->
        [0] Niemand wird erinnert.
       *[other] Wer dran ist, wird in diesem Abstand gepingt, höchstens dreimal.
    }
setting-defence-deadline = Frist für die Abwehr
    .meaning = { $value ->
        [0] Der Kampf wartet beliebig lange auf eine Abwehr.
       *[other] Danach gilt automatisch „Beste Abwehr“.
    }
setting-turn-deadline = Frist für den Zug
    .meaning = { $value ->
        [0] Der Kampf wartet beliebig lange auf einen Zug.
       *[other] Danach wartet der Charakter die Runde ab oder passt.
    }
setting-auto-rounds = Automatische Runden
    .meaning = { $value ->
        [0] Die SL eröffnet jede Runde.
       *[other] Die nächste Runde beginnt, ohne auf die SL zu warten.
    }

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
availability-away-as-player = Ohne Vertretung setzt du aus, und bei Angriffen gilt „Beste Abwehr“.
availability-away-as-gm = Kämpfe, die du leitest, warten auf dich, ohne Erinnerungen. Mit `/fight gm` holst du eine zweite SL dazu.
player-of = Wer { $who } spielt
no-stand-in = Niemand
pick-stand-in = Vertretung wählen
button-hours = Zeitzone und Ruhezeit
button-away = Bin weg
button-back = Bin wieder da
field-zone = Zeitzone
    .hint = Berlin, Vienna, Zurich, UTC+1 …
field-quiet = Ruhezeit
    .hint = 23-7
field-until = Bis wann?
    .hint = 24.12., 3 Tage, 2 Wochen …
ask-forget = Das löscht auf **allen** Servern deine Charaktere, NSC, Einstellungen und Beschreibungen und nimmt dich aus allen Kämpfen. Es lässt sich nicht zurücknehmen.
button-forget = Meine Daten löschen
forgotten = Deine Daten sind gelöscht. Nachrichten in Discord bleiben stehen, und Backups enthalten die Daten noch, bis sie überschrieben oder gelöscht werden.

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
