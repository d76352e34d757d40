help-start =
    Riposte führt einen Kampf in diesem Kanal: würfelt, hält die Reihenfolge und pingt, wer dran ist. Die Knöpfe hängen an der neuesten Nachricht.

    {"**"}Die Spielleitung (SL)**
    1. `/fight start` oder ein Knopf unten
    2. `/npc add` und die Bögen der NSC einfügen
    3. `/newround`, wenn alle da sind

    {"**"}Alle anderen**
    1. `/character create`
    2. `/join`
    3. `/defence mode:Beste`, damit niemand wartet, während du schläfst

    Den Faden verloren? `/status` zeigt, was du verpasst hast und was bei dir liegt.
    .title = Einstieg
help-player =
    {"**"}Wenn du dran bist**
    `/attack`, `/wait` oder `/act` für alles andere. Mit `say:` beschreibst du den Angriff.

    {"**"}Wenn du angegriffen wirst**
    `/parry`, `/dodge` oder `/take`. Bei Cthulhu sagst du den Gegner vorab mit `/parry against:` an, die Parade wird dann von selbst gewürfelt.

    {"**"}Nur bei Cthulhu**
    `/ready` zieht eine Schusswaffe, vor Runde 1 umsonst. Dazu `/reload`, `/unjam`, `/firstaid` und `/grapple`.

    {"**"}Jederzeit**
    `/check` würfelt eine Probe vom Bogen, `/roll` beliebige Würfel.
    `/undo` nimmt deinen letzten Schritt zurück, wenn nichts gewürfelt wurde.
    `/fight export` gibt dir die Chronik.
    `/forget` löscht deine Daten.
    .title = Spielen
help-gm =
    {"**"}NSC**
    `/npc add` liest eingefügte Bögen und merkt sie sich, nächstes Mal reicht `name:Wache count:6`. `hidden:True` verbirgt sie, bis sie angreifen oder du sie mit `/npc reveal` aufdeckst. Ihre TP und Würfel siehst nur du: unter **Status** und **SL-Würfel**.

    {"**"}Korrigieren**
    `/undo` und `/redo` gehen viele Schritte weit.
    `/adjust` ändert TP und mehr und setzt Zustände wie „überrascht“.
    `/effect` gibt für einige Runden einen Modifikator.
    `/npc edit` und `/character edit` ändern einen Bogen.
    Mit `as:` handelst du für jede Figur, `as:Gruppe` oder `who:Gegner` erreicht eine ganze Seite.

    {"**"}Der Kampf**
    In `/fight settings` stehen Fristen, Sprache und Hausregeln. Dazu `/fight pause`, `gm`, `export` und `end`.
    .title = Leiten
help-pace =
    {"**"}Auto-Abwehr** (`/defence`) beantwortet Angriffe auf dich sofort.

    {"**"}Plan** (`/plan`) legt bis zu fünf Handlungen fest, die laufen, sobald du dran bist. Die SL plant mit **Alle greifen an** für alle NSC.

    {"**"}Fristen**: Wenn die SL nichts ändert, wirst du nach 12 Stunden erinnert. Nach 24 wehrst du ab, so gut es geht, und nach 48 verfällt dein Zug.

    `/hours` setzt Zeitzone und Ruhezeit, in der keine Frist abläuft. `/away` ist für den Urlaub, mit oder ohne Vertretung.

    {"**"}Automatische Runden** in `/fight settings` sparen jede Runde ein weiteres Warten.
    .title = Schneller
help-sheets =
    Tipp oder füg den Bogen ein, wie du ihn hast, auf Deutsch oder Englisch. Die Antwort zeigt, was angekommen ist.

    {"**"}The Invincibles**
    ```
    { template-invincibles }
    Bogen: Skill 2, Schaden 5/+0, Fernkampf
    ```
    {"**"}Cthulhu**
    ```
    { template-cthulhu }
    Klauen 30%, Schaden 1W6+Sb
    ```
    `/character import` und `/npc import` lesen eine Textdatei mit vielen Bögen, jeder unter seinem Namen. Wunden bleiben bis zum nächsten Kampf, wenn du sie nicht mit `/character heal` heilst.
    .title = Bögen
