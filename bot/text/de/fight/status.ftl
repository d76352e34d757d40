status-since = Seit deinem letzten Zug
status-more = … Was davor war, steht in `/fight export`.
status-elsewhere = Du bist auch hier dran: { $channels }
status-own = **{ $who }**: { $figures } · Abwehr: { $defence }
figure = { $stat } { $value }
