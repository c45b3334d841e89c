anagrams-name = Anagrammi
    .evidence = In Anagrammi le lettere sono in vista, quindi una parola può contare come giusta al primo colpo, ma mai come ricordata. Memoparole mostra chi la sa davvero.
anagrams-tagline = Sette lettere. Quante parole nascondono?
anagrams-rule-letters = Forma parole con le lettere che hai. In ogni parola, puoi usare una lettera solo tante volte quante compare.
anagrams-rule-points = Le parole da 1 a 6 lettere valgono 1, 2, 4, 8, 15 e 30 punti.
anagrams-rule-long-word = La parola con tutte le lettere vince e chiude la partita, quindi cerca prima quelle corte.
anagrams-rule-play-on = La parola con tutte le lettere ti dà il bonus, e continui a giocare.
anagrams-rule-run = Le parole valgono tutte gli stessi punti. Se ti blocchi, passa (nel terminale, /pass).
anagrams-how-to-type = Scrivi una parola, /shuffle per mescolare le lettere o /quit per arrenderti.
anagrams-prompt = Parola:

anagrams-option-bonus = Bonus per la parola lunga
    .help = I punti per la parola che usa tutte le lettere.
anagrams-option-play-on = Continua dopo la parola lunga
    .help = Trovarla subito non fa perdere nulla.
anagrams-option-boards = Tabelloni
    .help = Su un tabellone comune, una parola vale solo per chi la trova prima.
    .race = Uno a testa
    .shared = Uno solo, in comune
anagrams-preset-run = Dieci anagrammi
    .help = Vale solo la parola intera.
anagrams-preset-untimed = Con calma
    .help = Stesse lettere per tutti, senza timer.
anagrams-preset-race = Gara di due minuti
    .help = Vince chi ha più punti al gong.

anagrams-round-race = Anagrammi: stesse lettere
    .help = Forma più parole che puoi con le lettere: quelle lunghe valgono di più.
anagrams-round-run = Anagrammi: cinque parole
    .help = Rimetti in ordine ogni parola, al tuo ritmo.
anagrams-round-shared = Anagrammi: chi fa prima
    .help = Chi rimette in ordine una parola prima degli altri ne prende i punti.

anagrams-unusable-short = ha meno di 3 lettere
anagrams-unusable-long = ha più di 24 lettere
anagrams-unusable-one-order = le sue lettere non si possono mescolare
anagrams-sheet-is-full = la scheda contiene al massimo { PLURAL($limit) ->
    [one] { $limit } parola
   *[other] { $limit } parole
}

anagrams-refused-empty = Prima scrivi una parola.
anagrams-refused-already-found = Hai già trovato { $word }.
anagrams-refused-taken = La parola { $word } è già stata trovata.
anagrams-refused-not-a-run = Questo round ha un solo gruppo di lettere, quindi non si può passare.
anagrams-refused-no-other-order = Qualsiasi altro ordine svelerebbe la parola.
anagrams-refused-no-words = Per Anagrammi serve una parola da 3 a 24 lettere, e la lista non ne ha.
anagrams-refused-no-words-to-print = Per una scheda serve una parola da 3 a 24 lettere, e la lista non ne ha.

anagrams-found = { $word } vale { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } punti
}.
anagrams-too-short = { $word } esiste, ma devi usare tutte le lettere.
anagrams-solved = { $word } usa tutte le lettere!
anagrams-bad-letters = { $word } usa lettere che non hai.
anagrams-not-a-word = { $word } non è nella lista delle parole.

anagrams-goal = Forma parole con queste lettere. Quella di { PLURAL($length) ->
    [one] { $length } lettera
   *[other] { $length } lettere
} chiude la partita{ PLURAL($bonus) ->
    [0] .
    [one] {" "}e vale { $bonus } punto in più.
   *[other] {" "}e vale { $bonus } punti in più.
}
anagrams-goal-playing-on = Forma parole con queste lettere. Se le usi tutte e { $length }, hai { PLURAL($bonus) ->
    [one] { $bonus } punto
   *[other] { $bonus } punti
} in più.
anagrams-goal-reached = Hai trovato la parola lunga. Continua per fare altri punti.
anagrams-goal-in-run = Forma una parola con tutte le lettere.
anagrams-spoken-score = Punteggio: { $score }.
anagrams-word-count = Parole
anagrams-your-word = La tua parola
anagrams-erase = Cancella
anagrams-shuffle = Mescola
anagrams-pass = Passa
anagrams-finish = Fine
anagrams-finish-question = Vuoi fermarti qui e tenere i tuoi punti?
anagrams-quit = Basta
anagrams-quit-question = Vuoi arrenderti e vedere la parola?
anagrams-also = Le stesse lettere formano anche { $word }.
anagrams-comes-back = Anche { $word } è una parola, ma non quella richiesta, che tornerà più avanti.
anagrams-final-score = Punteggio finale
anagrams-valid-words = Parole valide
anagrams-invalid-guesses = Tentativi non validi
anagrams-your-words = Le tue parole
anagrams-familiar-to-find = { PLURAL($count) ->
    [one] { $count } parola comune
   *[other] { $count } parole comuni
} da trovare
anagrams-familiar-missed = { PLURAL($count) ->
    [one] { $count } parola comune sfuggita
   *[other] { $count } parole comuni sfuggite
}
anagrams-found-words = Trovate
anagrams-missed-words = Sfuggite

anagrams-sheet-task = Riordina le lettere per formare una parola.

anagrams-terminal-target = La parola era { $word }
anagrams-terminal-score = Punteggio: { $score }
anagrams-terminal-invalid = { PLURAL($count) ->
    [one] { $count } tentativo non valido
   *[other] { $count } tentativi non validi
}
anagrams-terminal-to-find = ({ $count } da trovare)
anagrams-terminal-missed = sfuggite: { $words }

anagrams-rule-ranks = Con i punti sali di grado: i gradi sono sette. Trova la parola lunga per continuare la tua serie. Puoi tornare a giocare per tutto il giorno.
anagrams-rank-doodler = Scarabocchio
anagrams-rank-scribbler = Matitina
anagrams-rank-speller = Apprendista
anagrams-rank-wordsmith = Cantastorie
anagrams-rank-scholar = Sapiente
anagrams-rank-poet = Penna d’oro
anagrams-rank-laureate = Premio Nobel
anagrams-final-rank = Il tuo grado: { $rank }
anagrams-way-up = { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } punti
} · ancora { $needed } per { $next }
anagrams-at-the-top = { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } punti
} · grado massimo
anagrams-share-solved =
    Parlour Anagrammi { $day }
    { $marks } ⭐
    { $rank }, con { PLURAL($count) ->
        [one] { $count } parola
       *[other] { $count } parole
    }
anagrams-share-unsolved =
    Parlour Anagrammi { $day }
    { $marks }
    { $rank }, con { PLURAL($count) ->
        [one] { $count } parola
       *[other] { $count } parole
    }
