match-quick = 5-Minuten-Turnier
    .help = Ein paar kurze Wortspiele.
match-family = Familienabend
    .help = Von allem etwas, Ziegen inklusive. Etwa zwanzig Minuten.
match-lesson = Lernturnier
    .help = Wörter finden, in Teams um die Wette spielen, darüber reden und sie sich merken.

match-menu-heading = Ein Turnier: Einmal drücken, und es läuft von selbst
match-clocks = Gegen die Uhr
    .help = Ohne Uhr dauert eine Runde, bis alle fertig sind oder du sie beendest.
match-build = Eigenes Turnier bauen
match-round-number = Runde { $number }
match-no-round = Keine
match-play-playlist = Diese Runden spielen
match-hurry = Weiter
match-end = Turnier beenden
match-end-question = Das Turnier jetzt beenden und zur Siegerehrung gehen?
match-something-else = Etwas anderes spielen

match-round = Runde { $round }/{ $of }
match-double-round = Runde { $round }/{ $of }, doppelte Punkte
match-double-points = Letzte Runde: doppelte Punkte!
match-standings = Nach Runde { $round } von { $of }
match-nobody-ahead = Noch liegt niemand vorn.

match-results = Endstand des Turniers
match-player-wins = <bdi>{ $name }</bdi> gewinnt!
match-team-wins = Team <bdi>{ $name }</bdi> gewinnt!
match-tie = Gleichstand: { $count } teilen sich den Sieg!
match-well-played = Gut gespielt, alle zusammen!
match-no-winner = Das war knifflig!
match-took-part = War dabei
match-tie-broken = Bei gleicher Punktzahl hat die letzte Runde entschieden.
match-also-placed = Ebenfalls auf Platz { $rank }:
match-own-place = Dein Platz: { $rank }
match-points = { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}

console-match-rule = { $game }: { $rule }
console-match-host-help = /next springt im Turnier weiter, /pause hält es an, /resume setzt es fort und /stop beendet es.
console-match-guest-help = Das Turnier läuft von selbst weiter.

match-refused-empty = Wähle zuerst mindestens eine Runde.
match-refused-playlist = Wähle entweder ein fertiges Turnier oder 1 bis { $limit } Runden.
match-refused-break = Eine Pause dauert 0 bis { $limit } Sekunden.
match-refused-round = Runde { $number }: { $reason }
match-refused-none = Es läuft kein Turnier.
match-refused-no-break = Das Turnier ist gerade nicht zwischen zwei Runden.
match-refused-in-progress = Es läuft ein Turnier. Beende es zuerst.

award-won-every-round = Jede Runde gewonnen
award-won-at = Spitze im Spiel { $game }
award-strong-finish = Starker Endspurt
award-scored-in-every-round = In jeder Runde gepunktet
award-scored = { $score ->
    [0] Im Spiel { $game } gepunktet
   *[other] Punktzahl { $score } im Spiel { $game }
}
award-supporter = Mit Herz dabei
