score-refused-unknown = Non c’è un punteggio con questo id.
score-refused-not-yours = Questo punteggio è di un’altra persona.
score-refused-not-first-attempt = Nella sfida del giorno conta solo il primo tentativo.
score-refused-already-submitted = Questa partita è già in classifica.

scores-submit-score = Registra
scores-ends-the-game = La partita finisce con i punti che hai adesso.
scores-name-for-board = Nome per la classifica
scores-submit = Invia
scores-submitted = { $name } è in classifica con { PLURAL($score) ->
    [one] { $score } punto.
   *[other] { $score } punti.
}

scores-title = { $game }: classifica
scores-heading = Classifica
scores-back = Torna al gioco
scores-size = Lato
scores-any-size = Qualsiasi
scores-variant = { $name } { $size }×{ $size }
scores-any-category = Tutte
scores-period = Periodo
scores-all-time = Sempre
scores-this-month = Mese
scores-this-week = Settimana
scores-today = Oggi
scores-daily = Sfida di oggi
scores-show = Mostra
scores-own-best = Qui il tuo record è <b>{ $score }</b>, in posizione <b>{ $rank }</b>.
scores-own-best-unranked = Qui il tuo record è <b>{ $score }</b>, <b>oltre la posizione 10.000</b>.
scores-empty = Ancora nessun punteggio. Ogni griglia e modalità ha la sua classifica: scegline un’altra qui sopra, o fai tu il primo punteggio.
scores-rank = Pos.
scores-board = Griglia
scores-pages = Pagine
scores-higher = Punteggi più alti
scores-lower = Punteggi più bassi

scores-edit = Modifica
scores-edit-title = Il tuo punteggio: { $score }
scores-delete = Elimina
scores-delete-question = Eliminare questo punteggio? Non si potrà recuperare.
scores-deleted = Punteggio eliminato.
scores-renamed = Nome cambiato.
