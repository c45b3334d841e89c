hangman-name = Impiccato
    .evidence = Nell’Impiccato una parola è giusta al primo colpo se viene trovata senza lettere o parole sbagliate. È ricordata se viene scritta per intero a partire dal significato, dopo otto ore senza vederla.
hangman-tagline = Scopri la parola, lettera per lettera, prima di finire i tentativi.
hangman-rule-guess = Prova una lettera o la parola intera. Ogni errore costa un tentativo.
hangman-rule-slips = Ripetizioni e sviste non costano nulla.
hangman-rule-cheat = Sbirciare svela una lettera e costa un tentativo.
hangman-how-to-type = Scrivi una lettera, la parola intera o cheat per sbirciare.
hangman-how-to-type-without-cheats = Scrivi una lettera o la parola intera.
hangman-prompt = Prova:

hangman-option-lives = Vite
    .help = Dopo quanti errori finisce la partita.
    .off = Infinite
    .off-inline = infinite
hangman-option-word-length = Lunghezza della parola
    .help = Quante lettere ha la parola.
    .off = Qualsiasi
    .off-inline = qualsiasi
hangman-option-boards = Parole
    .help = Chi indovina quale parola.
    .own_word = Una parola diversa a testa
    .same_word = Stessa parola, ognuno per sé
    .shared = Un tabellone, tutti insieme
    .setter = A turno si sceglie la parola
hangman-option-turns = Turni
    .help = Se si gioca a turno, si passa la mano dopo ogni tentativo, giusto o sbagliato.
    .in_turn = A turno
    .at_once = Tutti insieme
hangman-option-turn-seconds = Secondi per turno
    .help = Se il tempo scade, si perde una vita.
    .off = Senza timer
    .off-inline = senza timer
hangman-option-picture = Disegno
    .help = Cosa viene disegnato man mano che si perdono vite.
    .gallows = Forca
    .balloons = Palloncini
hangman-option-clue = Mostra l’indizio
    .help = Fin dall’inizio. Si attiva se scegli una tua lista.
hangman-option-full-guesses = Parola intera
    .help = Si può provare a indovinare tutta la parola in un colpo.
hangman-option-cheats = Sbirciatine
    .help = Si può scambiare una vita con una lettera.

hangman-preset-table = Giro di tavolo
    .help = Una parola a testa, un tentativo a turno.
hangman-preset-together = Tutti insieme
    .help = Una sola parola e vite in comune, a turno.
hangman-preset-race = Gara
    .help = Stessa parola, tutti insieme.
hangman-preset-run = Dieci a raffica
    .help = Stesse parole, ognuno al suo ritmo.
hangman-preset-little-ones = Per i piccoli
    .help = Parole corte, insieme, con un indizio e senza perdere.
hangman-preset-setter = Sfidaci tu
    .help = Qualcuno di voi sceglie la parola.

hangman-round-run = Impiccato: tre parole
    .help = Indovina ogni parola al tuo ritmo, con meno errori che puoi.
hangman-round-setter = Impiccato: sfidaci tu
    .help = Chi sceglie la parola va in testa se nessuno la indovina, altrimenti a metà classifica.
hangman-round-shared = Impiccato: un tabellone
    .help = Si gioca su un tabellone comune: fai punti con ogni lettera che scopri.

hangman-level-easy = Facile
    .help = 8 tentativi
    .key = F
hangman-level-medium = Medio
    .help = 6 tentativi
    .key = M
hangman-level-hard = Difficile
    .help = 4 tentativi
    .key = D

hangman-unusable-cheat = «cheat» è un comando

hangman-refused-no-words = In questa lista non ci sono parole adatte all’Impiccato.
hangman-refused-no-words-of-length = In questa lista non ci sono parole di { PLURAL($length) ->
    [one] { $length } lettera
   *[other] { $length } lettere
}.
hangman-refused-daily-with-setter = La parola di oggi non si può scegliere.
hangman-refused-setter-is-alone = Per scegliere la parola bisogna essere almeno in due.
hangman-refused-not-your-turn = Non tocca a te.
hangman-refused-not-your-turn-to-set = Non tocca a te scegliere la parola.
hangman-refused-not-set-yet = La parola non è ancora stata scelta.
hangman-refused-setter-cannot-guess = La parola l’hai scelta tu: la indovinano gli altri.
hangman-refused-empty = Non hai scritto nulla. Prova una lettera.
hangman-refused-not-letters = Usa solo lettere, senza numeri né punteggiatura.
hangman-refused-not-in-alphabet = Usa le lettere dell’alfabeto di questa partita.
hangman-refused-no-full-guesses = Qui non si può provare la parola intera. Prova una lettera.
hangman-refused-length = Hai scritto { PLURAL($length) ->
    [one] { $length } lettera
   *[other] { $length } lettere
}, ma la parola ne ha { $wanted }.
hangman-refused-already-guessed = Tentativo già fatto: { $guess }.
hangman-refused-too-many-words = Su questo tabellone siamo già a { PLURAL($limit) ->
    [one] { $limit } parola intera
   *[other] { $limit } parole intere
}. Continua lettera per lettera.
hangman-refused-rude-guess = Non è nella lista delle parole.
hangman-refused-no-cheats = In questa partita non si può sbirciare.
hangman-refused-unusable-word = Scegli una parola da 2 a { PLURAL($limit) ->
    [one] { $limit } lettera
   *[other] { $limit } lettere
}, che non sia «cheat».
hangman-refused-length-to-set = Scegli una parola di { PLURAL($wanted) ->
    [one] { $wanted } lettera
   *[other] { $wanted } lettere
}.
hangman-refused-no-key-to-set = Gli altri non hanno il tasto «{ $letter }». Scrivi la parola senza quella lettera, o scegline un’altra.
hangman-refused-rude-word = Non è nella lista delle parole. Scegline un’altra.

hangman-right-letter = Sì, c’è la lettera { $guess }.
hangman-right-word = Sì, è { $guess }!
hangman-wrong-letter = No, la lettera { $guess } non c’è.
hangman-wrong-word = No, la parola non è { $guess }.
hangman-cheated = Sbirciatina! C’è la lettera { $guess }.
hangman-timed-out = Tempo scaduto.
hangman-others-move = { $name }: { $outcome }

hangman-tries-left = Ancora { PLURAL($count) ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}
hangman-miss-count = { PLURAL($count) ->
    [one] { $count } errore
   *[other] { $count } errori
}
hangman-theme = Tema: { $theme }
hangman-setter-won = Nessuno ha indovinato!
hangman-setter-beaten = L’hanno indovinata
hangman-your-turn = Tocca a te
hangman-your-turn-to-set = Tocca a te scegliere la parola
hangman-others-turn = Tocca a { $name }
hangman-others-turn-to-set = { $name } sta scegliendo la parola

hangman-share-solved =
    Parlour Impiccato { $day }
    { $marks }
    Risolto con { PLURAL($misses) ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }
hangman-share-unsolved =
    Parlour Impiccato { $day }
    { $marks }
    Non risolto
hangman-grade-no-misses = Nessun errore
hangman-grade-misses = { $least } o { PLURAL($most) ->
    [one] { $most } errore
   *[other] { $most } errori
}
hangman-grade-more-misses = { $least } o più

hangman-own-words = Ognuno ha la sua parola.
hangman-invitation = La sai? Scrivi subito la parola intera.
hangman-whole-word = Parola intera
hangman-cheat = Sbircia
hangman-secret-word = La parola segreta
hangman-peek = Mostra
hangman-set = Fatto
hangman-wrong-words = Parole sbagliate
hangman-misses = Errori

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = vuoto
hangman-spoken-space = spazio
hangman-key-hit = { $letter }, è nella parola
hangman-key-miss = { $letter }, non è nella parola

hangman-coach = L’analisi del coach
hangman-coach-guess = Mossa
hangman-coach-fitting = Parole possibili
hangman-coach-chance = Probabilità
hangman-coach-best = Lettera migliore
hangman-coach-hit = giusta
hangman-coach-miss = errata
hangman-coach-cheat = sbirciata
hangman-coach-bot = Un robot che gioca sempre la lettera più probabile fa { PLURAL($misses) ->
    [one] { $misses } errore
   *[other] { $misses } errori
}: { $letters }.

hangman-terminal-word = La parola era { $word }.
hangman-terminal-how-to-set = Scrivi /set e la parola, mentre nessuno guarda.
hangman-terminal-used = Usate: { $guesses }
hangman-terminal-none-used = Usate: nessuna
hangman-terminal-coach = L’analisi del coach
hangman-terminal-coach-fitting = Parole
hangman-terminal-coach-chance = Prob.
hangman-terminal-coach-best = Migliore
hangman-misfit = Questa parola non va bene. Non perdi tentativi, ma conta come risposta sbagliata.
