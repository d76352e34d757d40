fight-started = ⚔️ **A fight begins: { $system }.** <@{ $user }> is the GM.
continued = ▶️ The GM goes on.
gm-add = <@{ $user }> is now a GM of this fight too.
gm-hand-over = <@{ $user }> is now the GM of this fight.
gm-remove = <@{ $user }> is no longer a GM of this fight.
gm-took-over = <@{ $user }> has taken over this fight as its GM, and can see its secrets.

refusal-fight-running = A fight is running here already. Its GM can `/fight end` it, or you can use a thread.
refusal-not-paused = The fight is not paused.
refusal-last-gm = A fight needs a GM. Hand it over instead.
refusal-not-a-gm = <@{ $user }> is not a GM of this fight.
refusal-too-many-gms = A fight can have { $limit } GMs.
refusal-already-gm = You are this fight's GM. Name a `user` to add a GM or to hand over.
refusal-take-over-needs-permission = Taking over a fight needs the permission Manage Server. Its GM can also hand it over.
refusal-missing-permissions = I could not send reminders here. Please give me these permissions in this channel: { $names }
refusal-not-in-thread = This thread is private, and I cannot post in it yet. Mention <@{ $bot }> here once, then start the fight again.
