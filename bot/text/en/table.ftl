person = <@{ $user }>
channel = <#{ $channel }>
done = Done.
done-see-channel = ✅ Done. The result follows in the channel.
your-text = Your text:
your-text-in-file = Your text is in the file.
rest-in-file = … The file has all of it.
reply-refused = Discord refused my reply. Whatever you changed stands.
cannot-post = ⚠️ I cannot post in this channel, so results and reminders are held back and any fight here is paused. { $names ->
        [none] { $private ->
            [yes] This thread is private: mention me in it once, and check that it is not locked.
           *[no] Check that it is not archived or locked.
        }
       *[some] I need: { $names }
    }
post-perhaps-again = -# Posted after a restart. If it stands above already, it counts once.
post-refused = { $status ->
        [yes] The fight has moved on, but Discord refused the message. `/status` shows what happened.
       *[no] Discord refused a message of mine. What it told of still stands.
    }
post-damaged = ⚠️ A message for this channel was damaged before I could post it. `/fight export` has the whole story.

## Notices
fight-started = ⚔️ **A fight begins: { $system }.** <@{ $user }> is the GM.
hint-standing-defence = 💡 Tap **Auto-defence**, and attacks on you will not wait while you sleep.
back-as-before = 💡 { $who } is back as before. What was healed or changed on the sheet in between holds from the next fight.
paused = ⏸️ The GM has paused the fight.
paused-itself = ⏸️ Every player has timed out or is away, so the fight pauses.
resumed = ▶️ The fight goes on.
continued = ▶️ The GM goes on.
reminder = ⏰ A reminder: the table has been waiting since <t:{ $since }:f>.
gm-add = <@{ $user }> is now a GM of this fight too.
gm-hand-over = <@{ $user }> is now the GM of this fight.
gm-remove = <@{ $user }> is no longer a GM of this fight.
gm-took-over = <@{ $user }> has taken over this fight as its GM, and can see its secrets.
gm-gone = The GM has left. Someone with Manage Server can take over with `/fight gm`.
gone-away = 🏖️ <@{ $user }> is away until <t:{ $until }:f>{ $stand_in ->
        [none] .
       *[some] , and <@{ $stand_in }> stands in.
    }
came-back = <@{ $user }> is back.
setting-changed = ⚙️ { $setting }: **{ $value }**

## Who is awaited
awaited-turn = **{ $who }** is up.
awaited-defence = **{ $who }**, defend against { $attacker }!
awaited-until = -# Until <t:{ $at }:f>
awaited-start = Join now. The GM then opens round 1.
awaited-round = Round { $round } is over. The GM opens the next.
awaited-beaten = One side is down. End the fight, or play on?
awaited-continue = The fight waits for the GM to continue.
awaited-paused = { $why ->
        [idle] Paused. Any move takes the fight up again.
       *[gm] Paused until the GM resumes.
    }
turn-order-empty = Nobody has joined yet.
turn-order-more = … and { $count } more under Status

## Buttons
button-attack = Attack{ $cost ->
        [0] {""}
       *[other] {" "}({ $cost } AP)
    }
button-start = Start: { $system }
button-join = Join
button-add-npc = Add NPCs
button-first-round = Open round 1
button-new-round = Next round
button-continue = Continue
button-pause = Pause
button-resume = Resume
button-end = End fight
button-undo = Undo
button-chronicle = Chronicle
button-settings = Settings
button-status = Status
button-prepare = Guns and status
button-dice = GM dice
button-plan = Plan
button-defence = Auto-defence
button-availability = My hours
button-more = More…
button-correct = Correct it

## The picker
pick = **{ $who }**: { $choice }{ $targets ->
        [yes] . Whom?
       *[no] {""}
    }
pick-target = Pick a target
pick-weapon = Something else
pick-combatant = For whom
button-details = { $on ->
        [yes] ☑
       *[no] ☐
    } Add words or modifiers
field-say = Narration
field-what = What do you do?
field-modifier = Modifier
    .hint = { $system ->
        [invincibles] To the difficulty: +1 is harder, -1 easier
       *[cthulhu] To the chance: +10 is easier, -20 harder
    }
field-distance = Distance
    .hint = In metres
field-aim = Aim
    .hint = Extra AP, each -1 difficulty
field-arc = Where the target is, seen from you
    .hint = 120 front, 210, 270, 315, 360 back
field-from = Where you are, seen from the target
    .hint = 120 front, 210, 270, 315, 360 back
field-burst = Bullets
    .hint = In the burst
field-cost = Cost
    .hint = In AP; 4 if left empty
all-mine = All of mine
all-npcs = All NPCs
all-players = All on the players' side
all-foes = All foes

## Standing defences
standing-defence = { $mode }{ $cap ->
        [none] {""}
       *[some] , up to { $cap } AP
    }
standing-defence-of = { $names }: **{ $defence }**
button-cap = { $cap ->
        [none] No cap
        [0] Only free
       *[some] ≤ { $cap } AP
    }
defence-explained = 💡 This answers attacks at once, even while you sleep. { $caps ->
        [yes] Best takes the defence with most dice. Above your cap, or if it is impossible, you are asked.
       *[no] Parries roll by themselves. Best also dodges when that costs no attack.
    }

## Plans
plan-of = **{ $who }**{ $count ->
        [0] : no plan
       *[other] {""}
    }
# After an ordinary space, Markdown would make a list that swallows the lines below.
plan-step = { $number }. { $move }{ $say ->
        [none] {""}
       *[some] : *“{ $say }”*
    }
plan-verb-attack = Attack { $target }
plan-verb-wait = Wait or pass
plan-verb-ready = Ready
plan-verb-reload = Reload
plan-verb-act = Act
planned = { $verb }{ $weapon ->
        [none] {""}
       *[some] {" "}({ $weapon })
    }{ $options ->
        [none] {""}
       *[some] , { $options }
    }
planned-modifier = modifier { $value }
planned-distance = at { $value } m
planned-aim = aiming for { $value } AP
planned-arc = target at { $value }°
planned-from = from { $value }°
planned-knockout = to knock out
planned-burst = burst of { $value }
planned-cost = { $value } AP
planned-rest_of_round = all round
plan-stopped = ⚠️ The plan waits for your word. { $why }
plan-target-gone = { $who } is out of the fight.
plan-wounded = A wound has come since it was made.
plan-restored = It was restored by an undo.
plan-explained = 💡 Each tap adds an action, which runs when the turn comes. A plan stops and asks if its target is down, it is no longer legal, or you are wounded.
plan-pick-target = Add an attack on…
plan-pick-weapon = With the usual weapon
button-plan-spread = All attack
button-plan-act = Act…
button-plan-wait = Wait or pass
button-plan-go-on = Go on with the plan
button-plan-regardless = { $on ->
        [yes] ☑
       *[no] ☐
    } Even if wounded
button-plan-clear = Clear

## Status
status-since = Since you last acted
status-more = … `/fight export` has what came before.
status-elsewhere = You are also awaited in { $channels }.
status-own = **{ $who }**: { $figures } · Auto-defence: { $defence }
figure = { $stat } { $value }

## Settings
pick-setting = Change a setting
setting-line =
    {"**"}{ $name }: { $value }**
    {"*"}{ $meaning }*
setting-value-language = { $value ->
        [de] Deutsch
       *[en] English
    }
setting-value-switch = { $value ->
        [0] off
       *[1] on
    }
setting-value-hours = { $value ->
        [0] off
       *[other] { $value } h
    }
setting-value-number = { $value }
setting-language = Language
    .meaning = Of this fight's messages. Private replies follow each reader's Discord.
setting-remind-after = Reminder
    .meaning = { $value ->
        [0] Nobody is reminded.
       *[other] Whoever is awaited is pinged this often, at most three times.
    }
setting-defence-deadline = Deadline for a defence
    .meaning = { $value ->
        [0] The fight waits for a defence however long it takes.
       *[other] After this, a player defends as Best would.
    }
setting-turn-deadline = Deadline for a turn
    .meaning = { $value ->
        [0] The fight waits for a turn however long it takes.
       *[other] After this, a player waits out the round or passes.
    }
setting-auto-rounds = Automatic rounds
    .meaning = { $value ->
        [0] The GM opens each round.
       *[other] The next round opens without waiting for the GM.
    }

## A person's hours and data
availability-hours =
    Time zone: **{ $zone ->
        [none] not set
       *[some] { $zone }
    }**
    Quiet hours: **{ $quiet ->
        [none] none
       *[some] { $quiet }
    }**
    💡 In your quiet hours you are neither reminded nor timed out.
availability-away = 🏖️ Away until <t:{ $until }:f>.
availability-stand-in = <@{ $user }> { $away ->
        [yes] would stand in for you, but is away too.
       *[no] stands in for you.
    }
availability-away-as-player = With no stand-in, you defend as Best would and pass your turns.
availability-away-as-gm = The fights that you run wait for you, with no reminders. `/fight gm` adds a second GM.
player-of = Whoever plays { $who }
no-stand-in = Nobody
pick-stand-in = Pick a stand-in
button-hours = Zone and quiet hours
button-away = I am away
button-back = I am back
field-zone = Time zone
    .hint = Berlin, New York, UTC+1 …
field-quiet = Quiet hours
    .hint = 23-7
field-until = Until
    .hint = 2030-12-24, 24.12., 3 days …
ask-forget = This deletes your characters, NPC library, settings and narration in **every** server, and takes you out of all fights. It cannot be undone.
button-forget = Delete my data
forgotten = Your data is deleted. Messages in Discord stay, and the host's backups keep it until they are replaced or deleted.

## The chronicle
exported = { $secrets ->
        [yes] This holds your secrets. `/fight export spoilers:False` gives one to share.
       *[no] The fight so far, free of spoilers.
    }
chronicle-title = A fight: { $system }
chronicle-outcome = How things stand
chronicle-dice = The players' dice
chronicle-dice-columns = | Who | Die | Rolled | Average | Expected | |
chronicle-dice-row = | { $who } | d{ $sides } | { $rolled } | { $mean } | { $expected } | { $verdict ->
        [high] unusually high
        [low] unusually low
       *[usual] as chance would have it
    } |
