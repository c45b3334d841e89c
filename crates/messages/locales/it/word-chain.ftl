word-chain-name = Serpentina
    .evidence = In Serpentina le lettere sono in vista, quindi una parola trovata dal significato può contare come giusta al primo colpo, ma mai come ricordata. Memoparole mostra chi la sa davvero.
word-chain-tagline = Un cercaparole in cui le parole curvano, girano e tornano indietro.
word-chain-rule-trace = Traccia nella griglia ogni parola dell’elenco. Ogni lettera deve toccare la precedente, in una delle otto direzioni.
word-chain-rule-cells = Una parola non può usare due volte la stessa casella, ma parole diverse possono avere caselle in comune. Vale ogni percorso che forma la parola.
word-chain-rule-controls = Passa il dito sulle lettere, toccale una a una, o usa le frecce e la barra spaziatrice. Se scegli di nuovo l’ultima lettera, la togli.
word-chain-rule-points = Una parola vale 10 punti a lettera, la metà dopo un aiuto. Se finisci in meno di 20 secondi a parola, ogni secondo risparmiato vale un punto.
word-chain-rule-hidden = Tutta la griglia è fatta di parole su uno stesso tema. Ogni lettera tocca la precedente e appartiene a una sola parola.
word-chain-rule-hidden-controls = Passa il dito su una parola, o tocca le sue lettere e poi di nuovo l’ultima. Con la tastiera, scegli la prima lettera con le frecce e la barra spaziatrice, scrivi il resto e premi Invio.
word-chain-rule-bonus-words = Ogni altra parola di almeno quattro lettere è una parola bonus, e con tre ottieni un aiuto. Un aiuto mostra dove inizia una parola, un altro mostra tutte le sue lettere.
word-chain-rule-hidden-points = Una parola vale 10 punti a lettera, la metà dopo un aiuto. Finire in fretta dà qualche punto in più.
word-chain-how-to-type = Scrivi le caselle di una parola, come a1 b2 b3. Oppure hint per un aiuto, o quit per arrenderti.
word-chain-prompt = Caselle:

word-chain-option-hidden = Parole nascoste
    .help = Si vedono solo il tema e la lunghezza delle parole, su una griglia fino a 8 per 8 senza lettere in più.
    .false = Visibili
    .true = Nascoste
word-chain-option-size = Lato
    .help = Le caselle per lato. Una griglia contiene lato²/5 parole. Con le parole nascoste, il lato è al massimo 8.
word-chain-option-boards = Griglie
    .help = Chi gioca su quale griglia.
    .race = Una a testa: è una gara
    .shared = Una sola, tutti insieme
word-chain-option-paths = Percorsi
    .help = Con i percorsi dritti, la griglia si allarga se una parola è troppo lunga.
    .bent = Con curve in ogni direzione
    .straight = Orizzontali o verticali
word-chain-option-clues = Indizi nell’elenco
    .help = Mostra il significato al posto di ogni parola, se la lista ha i significati.
word-chain-preset-race = Gara
    .help = Una griglia a testa e cinque minuti.
word-chain-preset-together = Insieme
    .help = Una sola griglia, senza timer.
word-chain-preset-hidden = Parole nascoste
    .help = Un tema, e nient’altro.

word-chain-refused-no-words = Nessuna parola di questa lista entra in una griglia { $size } per { $size }.
word-chain-refused-not-a-cell = «{ $name }» non è una casella. Scrivi caselle come a1 b2 b3.
word-chain-refused-empty-path = Prima scegli qualche lettera.
word-chain-refused-off-the-board = Il percorso esce dalla griglia.
word-chain-refused-cell-used-twice = Una parola non può usare due volte la stessa casella.
word-chain-refused-gap = Ogni lettera deve toccare la precedente.
word-chain-refused-already-found = La parola { $word } è già stata trovata.
word-chain-refused-hint-not-earned = Per un aiuto trova ancora { PLURAL($count) ->
    [one] { $count } parola
   *[other] { $count } parole
} bonus: vale ogni parola di almeno quattro lettere.
word-chain-refused-no-hint = Qui gli aiuti sono finiti.

word-chain-left-out = Parole della tua lista che non sono in questa griglia
word-chain-left-out-too-long = ha troppe lettere per { PLURAL($cells) ->
    [one] { $cells } casella
   *[other] { $cells } caselle
}
word-chain-left-out-same-letters = un’altra parola ha le stesse lettere
word-chain-left-out-no-room = non c’era posto
word-chain-left-out-board-is-full = una griglia così contiene al massimo { PLURAL($count) ->
    [one] { $count } parola
   *[other] { $count } parole
}
word-chain-more-words = { PLURAL($count) ->
    [one] un’altra
   *[other] altre { $count }
}

word-chain-found = { $word } vale { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } punti
}.
word-chain-not-in-bank = Non è una parola dell’elenco.
word-chain-hint-ringed = { $word } inizia nel cerchio { $number }.
word-chain-not-a-word = Non è una parola di almeno quattro lettere.
word-chain-fits-theme = { $word } è in tema, ma non è una di queste.
word-chain-bonus-word = { $count ->
    [0] Parola bonus: { $word }. Hai un aiuto!
   *[other] Parola bonus: { $word }. Ancora { $count } per un aiuto.
}
word-chain-hidden-hint-ringed = Nel cerchio inizia una parola di { PLURAL($length) ->
    [one] { $length } lettera
   *[other] { $length } lettere
}.
word-chain-hidden-hint-given = Una parola di { PLURAL($length) ->
    [one] { $length } lettera
   *[other] { $length } lettere
} inizia in { $cell }.
word-chain-hint-outlined = Le lettere evidenziate formano una parola.
word-chain-hint-given = { $word } inizia in { $cell }.

word-chain-type-a-word = O scrivi una parola e premi Invio
word-chain-clear = Pulisci
word-chain-hint = Aiuto
word-chain-hint-to-earn = Aiuto tra { $count }
word-chain-enter = OK
word-chain-pick-first = Scegli la prima lettera con le frecce e la barra spaziatrice, o con un clic. Poi scrivi il resto.
word-chain-hidden-words = Parole nascoste
word-chain-bonus-words = Parole bonus: { $words }
word-chain-quit = Basta
word-chain-quit-question = Vuoi arrenderti e vedere le altre?
word-chain-cells = Caselle, come a1 b2 b3
word-chain-trace = Traccia
word-chain-bank = Elenco delle parole
word-chain-own-list = lista personale
word-chain-themes = temi
word-chain-found-so-far = { $found } su { $total }
word-chain-points = { PLURAL($score) ->
    [one] <b>{ $score }</b> punto
   *[other] <b>{ $score }</b> punti
}
word-chain-found-by-you = Tu
word-chain-starts-at = dal cerchio { $number }
word-chain-words = Parole
word-chain-speed-bonus = Bonus velocità
word-chain-answers-drawn = Le altre parole sono tracciate sulla griglia. Scegline una nell’elenco per vederla da sola.

word-chain-spoken-spent = { $letter }, usata
word-chain-spoken-hinted = { $letter }, suggerita
word-chain-spoken-state = { PLURAL($found) ->
    [one] { $found } trovata
   *[other] { $found } trovate
} su { $total }.
word-chain-spoken-found = , trovata
word-chain-spoken-path = , in { $cells }

word-chain-sheet-task = Trova ogni parola. Le sue lettere si toccano in qualsiasi direzione, e il percorso può curvare.
word-chain-sheet-grid = La griglia di lettere

word-chain-terminal-theme = Tema: { $theme }
word-chain-terminal-left-out = Fuori dalla griglia: { $word }, perché { $reason }.
word-chain-terminal-found-by-you = tu
word-chain-terminal-score = { $bonus ->
    [0] Trovate: { $found } su { $total }. Punteggio: { $score }
   *[other] Trovate: { $found } su { $total }. Punteggio: { $score } ({ $bonus } per la velocità)
}

word-chain-round-race = Serpentina: gara
    .help = Traccia tutte le parole nella griglia: il percorso può curvare.
word-chain-gist-straight = Traccia tutte le parole nella griglia, in orizzontale o in verticale.
word-chain-round-shared = Serpentina: rubaparole
    .help = Traccia le parole su una griglia comune: ognuna vale solo per chi la trova prima.
word-chain-round-hidden = Serpentina: parole nascoste
    .help = Scopri il tema e trova le parole che riempiono la griglia.

word-chain-grade-hints = { PLURAL($count) ->
    [0] Nessun aiuto
    [one] { $count } aiuto
   *[other] { $count } aiuti
}
word-chain-grade-more-hints = { $least } o più
word-chain-share =
    Parlour Serpentina { $day }
    { $marks }
    Trovate: { $found } su { $total }{ PLURAL($bonus_words) ->
        [0] {""}
        [one] , più { $bonus_words } parola bonus
       *[other] , più { $bonus_words } parole bonus
    }
