fact-games = Partite
    .inline = partite
fact-lives-used = Vite usate
    .inline = vite usate
fact-switched = Cambi
    .inline = cambi
fact-words-found = Parole trovate
    .inline = parole trovate
fact-words-solved = Parole risolte
    .inline = parole risolte

badge-a-little-help = Un aiutino
badge-always-switches = Cambia sempre
badge-by-a-whisker = Per un pelo
badge-clean-sweep = Piazza pulita
badge-did-the-heavy-lifting = Motore della squadra
badge-eagle-eye = Occhio di lince
badge-friend-of-the-goats = Fan delle capre
badge-leap-of-faith = Salto nel buio
badge-never-a-slip = Percorso netto
badge-never-budges = Irremovibile
badge-not-a-scratch = Senza un graffio
badge-quick-off-the-mark = Partenza a razzo
badge-set-the-word = Ha scelto la parola
badge-so-close = C’è mancato poco
badge-straight-to-the-point = Subito al sodo
badge-stumped-them-all = Scacco matto a tutti
badge-word-hoard = Miniera di parole

results-refused-unknown = Questi risultati non esistono. Forse sono stati eliminati.
results-heading = Risultati
results-title = { $game }: risultati
results-daily-title = { $game } del giorno: risultati
results-share = Condividi i risultati
results-second-attempt = Non al primo tentativo
results-nameless = Giocatore
results-solved = <b>{ $word }</b> risolta
results-not-solved = <b>{ $word }</b> non risolta
results-points = { PLURAL($count) ->
    [one] punto
   *[other] punti
}

results-ranked = { $rank }º posto · { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } punti
}
results-won = Vinta · { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } punti
}
results-not-won = Non vinta · { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } punti
}
