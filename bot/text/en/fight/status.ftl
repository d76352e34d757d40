status-since = Since you last acted
status-more = … `/fight export` has what came before.
status-elsewhere = You are also awaited in { $channels }.
status-own = **{ $who }**: { $figures } · Defence: { $defence }
figure = { $stat } { $value }
