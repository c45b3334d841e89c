match-quick = Torneo in cinque minuti
    .help = Pochi giochi veloci con le parole.
match-family = Serata in famiglia
    .help = Un po’ di tutto, capre comprese. Circa venti minuti.
match-lesson = Torneo della lezione
    .help = Trova le parole, usale in una gara a squadre, parlane, ricordale.

match-menu-heading = Un torneo: lo avvii e va avanti da solo
match-clocks = A tempo
    .help = Senza timer, un round dura finché tutti hanno finito o lo termini tu.
match-build = Crea il tuo torneo
match-round-number = Round { $number }
match-no-round = Nessuno
match-play-playlist = Gioca questi round
match-hurry = Avanti
match-end = Fine torneo
match-end-question = Terminare il torneo adesso e passare al podio?
match-something-else = Cambia gioco

match-round = Round { $round } di { $of }
match-double-round = Round { $round } di { $of }, punti doppi
match-double-points = Ultimo round: punti doppi!
match-standings = Dopo il round { $round } di { $of }
match-nobody-ahead = Nessuno è ancora in testa.

match-results = Risultati del torneo
match-player-wins = Vince <bdi>{ $name }</bdi>!
match-team-wins = Vince la squadra <bdi>{ $name }</bdi>!
match-tie = Pari merito: { PLURAL($count) ->
    [one] vince { $count }
   *[other] vincono in { $count }
}!
match-well-played = Complimenti a tutti!
match-no-winner = È stata dura!
match-took-part = Ha partecipato
match-tie-broken = A pari punti, ha deciso l’ultimo round.
match-also-placed = Anche al { $rank }º posto:
match-own-place = Il tuo posto: { $rank }º
match-points = { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } punti
}

console-match-rule = { $game }: { $rule }
console-match-host-help = /next manda avanti il torneo, /pause lo sospende, /resume lo riprende e /stop lo termina.
console-match-guest-help = Il torneo va avanti da solo.

match-refused-empty = Prima scegli almeno un round.
match-refused-playlist = Serve un torneo già pronto, oppure da 1 a { $limit } round.
match-refused-break = Un intervallo dura da 0 a { PLURAL($limit) ->
    [one] { $limit } secondo
   *[other] { $limit } secondi
}.
match-refused-round = Round { $number }: { $reason }
match-refused-none = Non c’è nessun torneo in corso.
match-refused-no-break = In questo momento non c’è l’intervallo.
match-refused-in-progress = C’è un torneo in corso. Prima terminalo.

award-won-every-round = Ha vinto ogni round
award-won-at = Miglior punteggio: { $game }
award-strong-finish = Finale col botto
award-scored-in-every-round = A segno in ogni round
award-scored = { $score ->
    [0] A segno: { $game }
   *[other] Punteggio di { $score }: { $game }
}
award-supporter = Premio fair play
