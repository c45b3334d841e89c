recall-name = Memoparole
    .evidence = In Memoparole una parola è giusta al primo colpo se non servono aiuti né un secondo tentativo. È ricordata se, in più, l’alunno non la vedeva da otto ore.
recall-tagline = Leggi un significato o ascolta una parola. Sai scriverla?
recall-rule-type = Per ogni significato scrivi la parola e premi Invio. Maiuscole, spazi e trattini non contano.
recall-rule-again = Se sbagli vedi la correzione, e la parola torna poco dopo finché non la scrivi giusta.
recall-rule-hints = Gli aiuti danno la prima lettera, poi la prima metà, poi tutte le lettere mescolate.
recall-rule-points = Una parola vale 10 punti al primo tentativo, 5 dopo un aiuto e 2 dopo un errore.
recall-how-to-type = Scrivi la parola, /hint per un aiuto, /pass se non la sai o /quit per smettere.
recall-prompt = Parola:

recall-option-word-count = Parole
    .help = Quante ce ne sono in un round. Senza una categoria o una lista, «Tutte» vuol dire dieci.
    .off = Tutte
    .off-inline = tutte
recall-option-study = Prima studia
    .help = Mostra quattro parole nuove alla volta prima di chiederle. Così possono contare come giuste al primo colpo, ma non come ricordate.
    .true = Studio
    .false = Test
recall-option-prompt = Come chiederle
    .help = La parola da ascoltare viene inviata al dispositivo di chi gioca, che la legge con la sua voce.
    .meaning = Dal significato
    .spoken = A voce alta
recall-option-accents = Accenti
    .help = Decide se è un errore scrivere «e» al posto di «é».
    .strict = Contano
    .lenient = Non contano
recall-preset-quick = Dieci al volo
    .help = Dieci parole, ognuno al suo ritmo.
recall-preset-learn = Imparane dieci
    .help = Prima le guardi, poi le scrivi.
recall-preset-test = Test
    .help = Tutte le parole, per vedere chi sa cosa.

recall-refused-no-meanings = Queste parole non hanno significati da mostrare. Scegli di chiederle a voce alta (prompt «spoken»).
recall-refused-empty = Scrivi la parola o chiedi un aiuto.
recall-refused-showing = La parola è sullo schermo. Copiala o passa alla prossima.
recall-refused-no-hint = Gli aiuti sono finiti. Le lettere ci sono tutte.

recall-right = Giusto: { $word }
recall-wrong = Stavolta no. Tornerà tra poco.
recall-passed = Guardala bene. Tornerà tra poco.
recall-slip-accent = Quasi! Guarda gli accenti.
recall-slip-no-article = Quasi! Manca la parolina davanti.
recall-slip-wrong-article = Quasi! Guarda la parolina davanti.
recall-slip-letter = Quasi! Guarda come si scrive.

recall-progress = { $done } su { $of }
recall-run = { $count } di fila
recall-which-word = Come si dice?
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
recall-to-practise = Parole da ripassare

recall-terminal-no-voice = Il terminale non ha una voce per dire la parola. Scrivi /hint.
recall-terminal-tiles = Lettere: { $letters }
recall-terminal-go-on = Copiala o scrivi /next.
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
