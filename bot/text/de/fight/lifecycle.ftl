fight-started = ⚔️ **Ein Kampf beginnt: { $system }.** <@{ $user }> leitet.
continued = ▶️ Die SL macht weiter.
gm-add = <@{ $user }> leitet diesen Kampf jetzt mit.
gm-hand-over = <@{ $user }> leitet jetzt diesen Kampf.
gm-remove = <@{ $user }> leitet diesen Kampf nicht mehr.
gm-took-over = <@{ $user }> hat die Leitung übernommen und sieht jetzt die Geheimnisse dieses Kampfs.

refusal-fight-running = Hier läuft schon ein Kampf. Die SL beendet ihn mit `/fight end`, oder ihr nehmt einen Thread.
refusal-not-paused = Der Kampf ist nicht pausiert.
refusal-last-gm = Ein Kampf braucht eine SL. Übergib ihn stattdessen.
refusal-not-a-gm = <@{ $user }> leitet diesen Kampf nicht.
refusal-too-many-gms = Einen Kampf können höchstens { $limit } Leute leiten.
refusal-already-gm = Du leitest diesen Kampf schon. Nenne unter `user`, wer mitleiten oder übernehmen soll.
refusal-take-over-needs-permission = Zum Übernehmen brauchst du das Recht „Server verwalten“. Die SL kann den Kampf auch übergeben.
refusal-missing-permissions = Hier könnte ich keine Erinnerungen schicken. Bitte gib mir in diesem Kanal diese Rechte: { $names }
refusal-not-in-thread = Dieser Thread ist privat, und ich kann hier noch nicht schreiben. Erwähne hier einmal <@{ $bot }> und starte den Kampf dann neu.
