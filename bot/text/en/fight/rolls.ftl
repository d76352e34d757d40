person = <@{ $user }>

refusal-check-whom = For whom? Add `as:` with a name, `players` or `foes`.
refusal-not-yours-in-secret = Only the GM and whoever plays { $who } can roll for them in secret. Leave `secret` out.
