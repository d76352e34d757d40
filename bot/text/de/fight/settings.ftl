setting-changed = ⚙️ { $setting }: **{ $value }**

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

refusal-unknown-setting = Die Einstellung „{ $typed }“ gibt es nicht. Zur Wahl: { $names }
refusal-which-setting = Gib unter `setting` an, wofür der Wert gilt.
refusal-bad-setting = Für „{ $setting }“ geht: { $names }
