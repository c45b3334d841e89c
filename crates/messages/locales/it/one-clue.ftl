one-clue-name = Indizio unico
one-clue-tagline = Aiuta qualcuno a indovinare la parola, con un indizio a cui nessun altro ha pensato.
one-clue-rule-give = Tutti, tranne chi indovina, vedono una parola e danno in segreto un indizio di una sola parola.
one-clue-rule-clash = Gli indizi uguali vengono cancellati. Chi indovina vede gli altri e ha un solo tentativo.
one-clue-rule-points = Si vince o si perde insieme. Una risposta giusta vale un punto per chi indovina e per chiunque abbia dato un indizio non cancellato.
one-clue-how-to-type = Scrivi il tuo indizio o la tua risposta, oppure /pass per passare.
one-clue-prompt = La tua parola:

one-clue-option-word-count = Parole per round
    .help = Quante ne gioca ogni tavolo.
    .off = Un turno a testa
    .off-inline = un turno a testa
one-clue-option-seconds = Secondi per indizio o risposta
    .help = Quando scadono, il tavolo va avanti.
    .off = Senza timer
    .off-inline = senza timer
one-clue-option-pauses = Pause per controllare e svelare
    .help = Chi dà gli indizi li vede in anticipo e può cancellarne o recuperarne uno.
one-clue-option-second-clue = Due indizi a testa nei tavoli piccoli
    .help = Per due o tre giocatori.
one-clue-round-all = Indizio unico: indovinano tutti
    .help = Dai un indizio di una sola parola, ma diverso da quelli degli altri.
one-clue-round-short = Indizio unico: tre parole

one-clue-give = Dai a { $name } un indizio di una sola parola. Gli indizi uguali si annullano!
one-clue-give-another = Dai a { $name } un altro indizio.
one-clue-writing = Gli indizi per { $name } sono in preparazione.
one-clue-you-will-guess = Tocca a te indovinare. Non sbirciare mentre gli altri pensano!
one-clue-check = Prima che { $name } li veda: tocca un indizio per cancellarlo o recuperarlo.
one-clue-checking = Chi ha dato gli indizi li sta confrontando.
one-clue-guess = Qual è la parola? Hai un solo tentativo.
one-clue-guessing = { $name } prova a indovinare.
one-clue-all-struck = Tutti gli indizi sono stati cancellati! { $name } può provare lo stesso.
one-clue-uncover = Tocca per guardare, quando { $name } non può vedere.
one-clue-pass-to = Tocca a { $name }
one-clue-your-clue = Il tuo indizio
one-clue-your-guess = La tua risposta
one-clue-send = Invia
one-clue-checked = Vanno bene

one-clue-right = { $name } ha indovinato!
one-clue-wrong = { $name } ha detto «{ $guess }».
one-clue-no-guess = Nessuna risposta da { $name }.
one-clue-total = Indovinate insieme: { $score } su { $of }
fact-words-guessed = Parole indovinate
    .inline = parole indovinate
fact-clues-that-helped = Indizi utili
    .inline = indizi utili
badge-original = Mente originale

one-clue-log = Gli ultimi indizi
one-clue-word = Parola
one-clue-clue = Indizio
one-clue-struck = Cancellato

one-clue-refused-not-now = In questo momento non tocca a te farlo.
one-clue-refused-not-one-word = Un indizio è una sola parola.
one-clue-refused-gives-it-away = Somiglia troppo alla parola o al suo significato. Pensane un altro.
one-clue-refused-already-given = Hai già dato questo indizio.
one-clue-refused-rude = Scegli un’altra parola.
one-clue-refused-no-such-clue = Nessun indizio ha questo numero.
one-clue-refused-no-words = La lista non ha parole.

one-clue-terminal-check = Scrivi /strike (cancella) o /restore (recupera) e il numero di un indizio, oppure premi Invio se vanno bene.
one-clue-terminal-go-on = Premi Invio per andare avanti.
