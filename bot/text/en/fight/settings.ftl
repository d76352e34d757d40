setting-changed = ⚙️ { $setting }: **{ $value }**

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
       *[other] After this, a player defends as Best would, and does so at once until they are back.
    }
setting-turn-deadline = Deadline for a turn
    .meaning = { $value ->
        [0] The fight waits for a turn however long it takes.
       *[other] After this, a player passes, and counts as away until they are back.
    }
setting-auto-rounds = Automatic rounds
    .meaning = { $value ->
        [0] The GM opens each round.
       *[other] The next round opens without waiting for the GM.
    }
setting-hold-on-fall = Hold when someone falls
    .meaning = { $value ->
        [0] The fight goes on when someone falls.
       *[other] Whenever someone falls, the fight waits for the GM.
    }

refusal-unknown-setting = There is no setting “{ $typed }”. There are: { $names }
refusal-which-setting = Say under `setting` what that value is for.
refusal-bad-setting = { $setting } takes one of: { $names }
