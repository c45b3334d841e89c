homework-title = { $game }: { $list }

homework-refused-unknown = Questo compito non esiste. Forse è stato eliminato.
homework-refused-wrong-key = Per il resoconto serve il link privato dell’insegnante.
homework-refused-too-many = Puoi avere al massimo { $limit ->
    [one] { $limit } compito
   *[other] { $limit } compiti
}. Prima eliminane uno.
homework-refused-bad-date = La scadenza deve essere una data come 2027-03-31.
homework-refused-no-words = Con queste regole non si può giocare nessuna parola della lista. Cambiale o scegli un altro gioco.
homework-refused-device-is-full = Su questo dispositivo { $limit ->
    [one] { $limit } alunno ha
   *[other] { $limit } alunni hanno
} già fatto il compito: non c’è posto per altri.
homework-refused-name-is-on-device = { $name } ha già il suo compito su questo dispositivo. Scegli il suo nome per continuarlo.

homework-name = Compito
homework-welcome = Compito: { $game } con { $count ->
    [one] { $count } parola.
   *[other] { $count } parole.
} Vai al tuo ritmo. Puoi fermarti e riprendere da questo dispositivo.
homework-nickname = Un soprannome che l’insegnante riconosca
homework-begin = Inizia
homework-next = Avanti
homework-progress = { $done ->
    [one] { $done } parola
   *[other] { $done } parole
} su { $of }
homework-finished = Tutto fatto!
homework-all-done = Hai finito il compito e l’insegnante ha i tuoi risultati. Se ti alleni, non cambiano.
homework-practise = Allenati
homework-yours = I tuoi compiti

homework-not-you = Non sei tu?
homework-who = A chi tocca?
homework-hand-over-help = Questo è il compito di { $name }. Resta salvato anche se qualcun altro fa il suo su questo dispositivo.
homework-somebody-new = Un’altra persona: un soprannome che l’insegnante riconosca
homework-hand-over = Inizio il mio compito
homework-correct-name = Sono { $name }, ma il nome è scritto male

homework-preset-usual = Regole normali
    .help = Sono quelle che mostrano meglio chi sa quali parole.
homework-preset-young = Per i più piccoli
    .help = Lettere minuscole, regole più facili e niente «Game over».
homework-for-classes = Per quali classi?
homework-for-classes-help = Se non ne spunti nessuna, può farlo chiunque abbia il link, e non va in nessun registro.
homework-own-title = Titolo, se vuoi
homework-due-date = Scadenza
homework-due = Scadenza: { $date }
homework-overdue = Scaduto il giorno { $date }
homework-is-on-their-page = Gli alunni lo trovano nella loro pagina di classe: non serve inviare un link.
homework-set = Assegna il compito

homework-report-title = Resoconto del compito
homework-report-heading = Compito di { $game }: { $list }
homework-pupils-link = Link per i tuoi alunni
homework-private-link = Il tuo link privato a questo resoconto
homework-left-out = { $count ->
    [one] Una parola della lista non è adatta a questo gioco ed è esclusa: { $words }
   *[other] { $count } parole della lista non sono adatte a questo gioco e sono escluse, per esempio: { $words }
}
homework-deleted = Il compito e i dati degli alunni sono stati eliminati.

report-empty = Ancora nulla. Gli alunni compaiono qui alla loro prima mossa.
report-count-of = { $count } su { $of }
report-more = e ancora { $count }

report-finished = { $count ->
    [one] { $count } su { $of } ha finito
   *[other] { $count } su { $of } hanno finito
}
report-still-working = Ancora al lavoro
report-struggling = { $count ->
    [0] Nessuno è in difficoltà
   *[other] { $count } in difficoltà
}
report-struggling-help = Chi ha sbagliato un terzo delle parole, o ne ha ricordate molte meno degli altri.
report-pupil-figures = ricordate: { $recalled }, sbagliate: { $missed }
report-weak-words = { $count ->
    [0] Nessuna parola da rispiegare
    [one] Una parola da rispiegare
   *[other] { $count } parole da rispiegare
}
report-weak-words-help = Quelle sbagliate da un terzo degli alunni, o ricordate molto meno delle altre.
report-no-recall = Nessuna parola è ancora stata ricordata: questi dati si basano solo sugli errori e non dicono chi sa le parole.
report-shared-device = Hanno usato a turno lo stesso dispositivo e potrebbero aver visto le risposte altrui: { $names }
report-play-weak-words = Giocale con la classe
report-list-weak-words = Mettile in una lista
report-weak-list-name = Da rispiegare, { $date }
report-refused-no-weak-words = Ora non ci sono parole da rispiegare.
report-refused-round-is-on = C’è un round in corso. Prima terminalo.

report-heading = Prima le parole meno sicure
report-table = Gli alunni, parola per parola
report-done-of = Fatte, su { $of }
report-recalled = Ricordate
report-helped = Con aiuto
report-missed = Sbagliate
report-tries = Tentativi
report-words-shown = Parole da { $first } a { $last } su { $of }
report-pupils-shown = Alunni da { $first } a { $last } su { $of }
report-previous = Indietro
report-next = Avanti

report-legend = Legenda
report-mark-recalled = ricordata
    .help = Ricordata dal significato o dal suono, al primo tentativo
report-mark-helped = con aiuto
    .help = Trovata grazie alle lettere, a un aiuto o a un secondo tentativo
report-mark-mended = sbagliata, poi risolta
    .help = Sbagliata, poi risolta a un altro tentativo
report-mark-missed = sbagliata
    .help = Sbagliata o lasciata senza risposta
report-mark-solved = risolta
    .help = Risolta, ma non si sa se è stata imparata
report-not-tried = Non provata

report-refused-too-large = Sono troppi dati per un file Excel. Nell’indirizzo, cambia .xlsx in .csv.
report-download = Scarica per Excel
report-delete = Elimina i dati della classe
report-delete-question = Eliminare i nomi e i risultati di tutti gli alunni? Non si può annullare.
report-delete-help = I nomi e i risultati di tutti gli alunni vengono eliminati e il link smette di funzionare. La tua lista resta.
