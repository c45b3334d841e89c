recall-name = Memoparole
    .evidence = In Memoparole una parola è giusta al primo colpo se non servono aiuti né un secondo tentativo, su qualsiasi gradino della scala. È ricordata se l’alunno l’ha scritta e non la vedeva da otto ore.
recall-tagline = Scopri una parola, sceglila, componila e poi scrivila.
recall-rule-type = Per ogni significato scrivi la parola e premi Invio. Maiuscole, spazi e trattini non contano.
recall-rule-ladder = Ogni parola sale per conto suo: la scopri, ne scegli il significato, la scegli, la componi e la scrivi. Con un errore scende di un gradino.
recall-rule-know = Se sai già una parola nuova, dillo: andrà subito in cima.
recall-rule-again = Se sbagli vedi la correzione, e la parola torna poco dopo finché non la scrivi giusta.
recall-rule-hints = Gli aiuti danno la prima lettera, poi la prima metà, poi tutte le lettere mescolate.
recall-rule-points = Una parola vale 10 punti al primo tentativo, 5 dopo un aiuto e 2 dopo un errore.
recall-how-to-type = Scrivi la risposta o il numero di un’opzione. Scrivi /hint per un aiuto, /pass se non la sai o /quit per smettere.
recall-prompt = Risposta:

recall-option-word-count = Parole
    .help = Quante ce ne sono in un round. Senza una categoria o una lista, «Tutte» vuol dire dieci.
    .off = Tutte
    .off-inline = tutte
recall-option-ask = Domande
    .help = Una parola conta come imparata solo se viene scritta.
    .type = Scrivi
    .choose = Scegli
    .ladder = Impara
    .cards = Carte
    .pairs = Coppie
recall-option-direction = Rispondi con
    .help = Vale uno qualsiasi dei significati di una parola. «Entrambi» chiede il significato di una parola su due.
    .word = Parole
    .meaning = Significati
    .both = Entrambi
recall-option-test = Test
    .help = Un solo tentativo, senza aiuti né correzioni.
recall-preset-type = Solo scrivere
    .help = Per parole già spiegate: ognuna va scritta finché non è giusta.
recall-preset-choose = Solo scegliere
    .help = Scegli ogni risposta tra quattro.
recall-preset-cards = Carte
    .help = Pensa alla risposta e gira la carta.
recall-preset-pairs = Coppie
    .help = Abbina ogni significato alla sua parola prima che scada il tempo. Una coppia sbagliata costa tre secondi.
recall-preset-chosen-test = Test a scelta multipla
    .help = Lo stesso, con quattro risposte tra cui scegliere.
recall-option-typing = Con la tastiera
    .help = Senza, «Impara» finisce quando la parola è stata composta con i tasselli, e non serve scrivere.
recall-option-study = Prima studia
    .help = Mostra quattro parole nuove alla volta prima di farle scrivere o scegliere. Così possono contare come giuste al primo colpo, ma non come ricordate.
recall-option-prompt = Come chiederle
    .help = La parola si sente dalla sua registrazione, dalla voce del server o, altrimenti, da quella del dispositivo.
    .meaning = Dal significato
    .spoken = A voce alta
recall-option-accents = Accenti
    .help = Decide se è un errore scrivere «e» al posto di «é».
    .strict = Contano
    .lenient = Non contano
recall-preset-quick = Dieci al volo
    .help = Dieci parole da scrivere, ognuno al suo ritmo.
recall-preset-learn = Impara
    .help = Scopri ogni parola, sceglila, componila e poi scrivila.
recall-preset-test = Test
    .help = Un tentativo per parola, senza aiuti né correzioni.

recall-refused-no-meanings = Queste parole non hanno significati da mostrare. Scegli di chiederle a voce alta (prompt «spoken»).
recall-refused-empty = Prima dai una risposta.
recall-refused-showing = La parola è sullo schermo. Copiala o passa alla prossima.
recall-refused-no-hint = Gli aiuti sono finiti. Le lettere ci sono tutte.
recall-refused-takes-no-hint = Gli aiuti ci sono solo per le parole da scrivere.
recall-refused-no-such-choice = Non è una delle opzioni.
recall-refused-no-such-question = Questa domanda non esiste.
recall-refused-only-cards = Queste sono carte. Girane una e passa alla prossima.

recall-right = Giusto: { $word }
recall-step-up = Giusto!
recall-wrong-pair = Queste due non fanno coppia.
recall-wrong = Stavolta no. Tornerà tra poco.
recall-passed = Guardala bene. Tornerà tra poco.
recall-slip-accent = Quasi! Guarda gli accenti.
recall-slip-no-article = Quasi! Manca la parolina davanti.
recall-slip-wrong-article = Quasi! Guarda la parolina davanti.
recall-slip-letter = Quasi! Guarda come si scrive.

recall-progress = { $done } su { $of }
recall-run = { $count } di fila
recall-which-word = Come si dice?
recall-which-meaning = Che cosa significa?
recall-build = Componi la parola
recall-fill-gap = Completa la frase
recall-you-gave = La tua risposta:
recall-theme = Tema: { $theme }
recall-listen = Ascolta e scrivi la parola
recall-new-word = Una parola nuova da ricordare
recall-the-word-is = La parola è
recall-you-wrote = Hai scritto:
recall-hear-again = Riascolta
recall-no-voice = Questo dispositivo non ha una voce in { $language }. Aggiungila nelle impostazioni, prova un altro dispositivo o usa gli aiuti.
recall-watching = Ognuno ha { PLURAL($count) ->
    [one] una parola
   *[other] { $count } parole
} sul suo schermo.

recall-your-answer = Scrivi la parola
recall-your-meaning = Scrivi il significato
recall-tap-letters = Tocca le lettere
recall-know = La so già
recall-turn-over = Gira
recall-again = Rivedi più tardi
recall-copy-or-go-on = Copiala o vai avanti
recall-check = Verifica
recall-next = Avanti
recall-hint = Aiuto
recall-pass = Non la so
recall-quit = Basta
recall-quit-question = Vuoi fermarti qui? Le risposte date finora restano salvate.
recall-special-letters = Lettere speciali

recall-stopped = Per ora basta così
recall-words = Parole
recall-to-practise = Parole su cui allenarsi

recall-terminal-no-voice = Il terminale non ha una voce per dire la parola. Scrivi /hint.
recall-terminal-tiles = Lettere: { $letters }
recall-terminal-go-on = Copiala o scrivi /next.
recall-terminal-met = Premi Invio per impararla, o scrivi /know se la sai già.
recall-terminal-turn-over = Premi Invio per girare la carta.
recall-terminal-turned-over = Premi Invio per la prossima carta, o scrivi /pass per rivedere questa più tardi.
recall-terminal-total = { PLURAL($done) ->
    [one] { $done } parola
   *[other] { $done } parole
} su { $of }, per { PLURAL($score) ->
    [one] { $score } punto
   *[other] { $score } punti
}.

fact-best-run = Serie migliore
    .inline = serie migliore
badge-word-perfect = Memoria di ferro
badge-stuck-at-it = Non molla mai

recall-round-run = Memoparole: dieci parole
    .help = Scrivi ogni parola a partire dall’indizio: il primo tentativo vale di più.
recall-homophone = { $word } si pronuncia allo stesso modo, e non perdi nulla. Ma qui la parola si scrive diversamente.
