daily-refused-no-such-day = Für diesen Tag gibt es kein Rätsel. Gib ein Datum wie 2027-03-24 an, von heute bis { PLURAL($days_back) ->
    [one] { $days_back } Tag
   *[other] { $days_back } Tage
} zurück.
daily-refused-day-needs-solo = „day“ geht nur mit der Option „daily“ in einem Einzelspiel.

daily-caption = Das Rätsel vom { $date }
daily-caption-past = Das Rätsel vom { $date }, nur zum Spaß
daily-finish-yesterdays = Gestriges Rätsel beenden
daily-second-attempt = Du kennst dieses Rätsel schon, darum zählt dieser Versuch nicht.
daily-in-lobby = Das ist das heutige Rätsel. Wenn du es hier spielst, ist das dein einziger Versuch.
daily-withheld = Das ist das Tagesrätsel. Sehen kann es nur, wer mitspielt.

daily-copy-result = Ergebnis kopieren
daily-share-second-attempt = { $result } (nicht mein erster Versuch)
daily-grade-unsolved = Nicht gelöst
daily-field = { PLURAL($count) ->
    [one] Bisher hat { $count } Person gespielt
   *[other] Bisher haben { $count } Personen gespielt
}
daily-field-you = du
daily-streak = Serie
daily-streak-days = { PLURAL($count) ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
daily-next = Neue Rätsel in
daily-next-time = { $hours ->
    [0] { $minutes } Min.
   *[other] { $hours } Std. { $minutes } Min.
}
daily-others = Die anderen Rätsel des Tages
daily-more = Mehr { $game }

daily-heading = Die Rätsel von heute
daily-heading-past = Die Rätsel vom { $date }
daily-about = Für alle hier gleich und jeden Tag neu. Dein erster Versuch zählt.
daily-about-past = Ein vergangener Tag wird nicht gewertet und rettet keine Serie.
daily-name = { $game } des Tages
daily-state-new = Spielen
daily-state-begun = Weiter
daily-state-unsolved = Gespielt
daily-state-solved = Gelöst
daily-past-days = Frühere Tage
daily-calendar-earlier = Voriger Monat
daily-calendar-later = Nächster Monat
daily-calendar-day = { $date }: { $played } gespielt, davon { $solved } gelöst
daily-calendar-key = Jedes Zeichen ist ein Rätsel: ausgefüllt, wenn du es gelöst hast. Wähle einen Tag zum Spielen.
