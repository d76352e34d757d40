button-defence = Auto-Abwehr

standing-defence = { $mode }{ $cap ->
        [none] {""}
       *[some] , bis { $cap } AP
    }
standing-defence-of = { $names }: **{ $defence }**
button-cap = { $cap ->
        [none] Ohne Limit
        [0] Nur frei
       *[some] ≤ { $cap } AP
    }
defence-explained = 💡 Die Auto-Abwehr reagiert sofort, auch wenn du offline bist. { $caps ->
        [yes] „Beste Abwehr“ nimmt die mit den meisten Würfeln. Kostet sie mehr als dein Limit oder ist sie nicht möglich, wirst du gefragt.
       *[no] Paraden werden automatisch gewürfelt. Mit „Beste Abwehr“ weichst du auch aus, wenn dich das keinen Angriff kostet.
    }

refusal-cap-without-defence = Ein Limit gibt es nur für „Parieren“, „Ausweichen“ und „Beste Abwehr“.
