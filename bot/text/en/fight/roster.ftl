hint-standing-defence = 💡 Tap **Auto-defence**, and attacks on you will not wait while you sleep.

button-create = New character
refusal-unknown-character = You have no character called “{ $typed }”. There are: { $names }
refusal-not-in-library = Your library has no “{ $typed }”, so it needs a sheet. In the library: { $names }

refusal-nobody-hidden = No NPC is hidden.
refusal-no-character = You have no character for { $system } yet.
refusal-which-character = Which character joins?
refusal-second-character = You are in this fight already, with { $names }. Pick another character only if it should join too.
