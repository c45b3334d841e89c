homework-title = { $game }: { $list }

homework-refused-unknown = Questo compito non esiste. Forse è stato eliminato.
homework-refused-wrong-key = Questi voti sono solo per gli insegnanti del compito. Se è il tuo caso, accedi con la tua chiave.
homework-refused-too-many = Puoi avere al massimo { PLURAL($limit) ->
    [one] { $limit } compito
   *[other] { $limit } compiti
} per una classe, o per gli ospiti. Prima eliminane uno.
homework-refused-bad-date = Una data va scritta come 2027-03-31.
homework-refused-due-before-opening = Il compito scadrebbe prima di aprirsi. Cambia una delle due date.
homework-refused-less-time = Tutta la classe ha tempo fino al giorno { $date }, quindi sarebbe meno tempo.
homework-refused-not-open = Questo compito si apre il giorno { $date }.
homework-refused-not-set-for-you = Questo compito è per altri alunni.
homework-refused-shared = Questo compito è assegnato anche a una classe in cui non insegni, quindi puoi cambiarne solo le date e gli alunni.
homework-refused-no-audience = Indica per chi è: seleziona le tue classi, oppure solo «{ homework-for-guests }».
homework-refused-half-an-extension = Per dare più tempo, scegli sia il nome sia la data.
homework-due-in-the-past = Il giorno { $date } è passato, quindi il compito sarebbe già scaduto. Cambia la data o spunta la casella.
homework-past-is-right = Sì, intendo proprio questa data
homework-refused-no-words = Con queste regole non si può giocare nessuna parola della lista. Cambiale o scegli un altro gioco.
homework-refused-device-is-full = Su questo dispositivo { PLURAL($limit) ->
    [one] { $limit } alunno ha
   *[other] { $limit } alunni hanno
} già fatto il compito: non c’è posto per altri.
homework-refused-name-is-on-device = { $name } ha già il suo compito su questo dispositivo. Scegli il suo nome per continuarlo.

homework-name = Compito
homework-welcome = Compito: { $game } con { PLURAL($count) ->
    [one] { $count } parola.
   *[other] { $count } parole.
} Vai al tuo ritmo. Puoi fermarti e riprendere da questo dispositivo.
homework-nickname = Un soprannome che l’insegnante riconosca
homework-begin = Inizia
homework-next = Avanti
homework-right = Giuste al primo colpo: { $right } su { $of }
homework-progress = { PLURAL($done) ->
    [one] { $done } parola
   *[other] { $done } parole
} su { $of }
homework-finished = Tutto fatto!
homework-all-done = Hai finito il compito e l’insegnante ha i tuoi risultati. Se ti alleni, non cambiano.
homework-practise = Allenati
homework-play-again = Giocale di nuovo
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
    .help = Lettura a voce alta, niente tastiera, lettere minuscole e regole più facili.
homework-for-classes = Per chi?
homework-for-guests = Ospiti
    .help = Chiunque abbia il link, con un soprannome. Non compare in nessun registro.
homework-each-class = Altre date per una classe, o solo alcuni alunni
homework-own-dates-help = Lascia vuota una data per usare quella sopra.
homework-only-some = Solo alcuni alunni
homework-only-some-help = Se non selezioni nessuno, è per tutta la classe.
homework-own-title = Titolo, se vuoi
homework-due-date = Scadenza
homework-opening-date = Data di apertura, se non subito
homework-opens = Apertura: { $date }
homework-due = Scadenza: { $date }
homework-overdue = Scaduto il giorno { $date }
homework-is-on-their-page = Gli alunni lo trovano nella loro pagina: non serve inviare un link.
homework-set = Assegna il compito
homework-is-set = Il compito è stato assegnato.

homework-pupils-link = Link per i tuoi alunni
homework-private-link = Invito per un collega a vedere questi voti e modificare o eliminare il compito
homework-edit = Cambia date o alunni
homework-set-again = Assegna di nuovo
homework-more-time = Più tempo per una persona
homework-until = Fino al
homework-extended = { $name } ha tempo fino al giorno { $date }.
homework-delete = Elimina questo compito
homework-withdraw = Elimina il compito per le mie classi
homework-left-out = { PLURAL($count) ->
    [one] Una parola della lista non è adatta a questo gioco ed è esclusa: { $words }
   *[other] { $count } parole della lista non sono adatte a questo gioco e sono escluse, per esempio: { $words }
}
homework-deleted = Il compito e i dati degli alunni sono stati eliminati.

report-empty = Ancora nulla. Gli alunni compaiono qui alla loro prima mossa.
report-count-of = { $count } su { $of }
report-more = e ancora { $count }

report-finished = { PLURAL($count) ->
    [one] { $count } su { $of } ha finito
   *[other] { $count } su { $of } hanno finito
}
report-still-working = Ancora al lavoro
report-not-begun = Non hanno iniziato
report-absent = Non hanno partecipato: { $names }
report-struggling = { $count ->
    [0] Nessuno è in difficoltà
   *[other] { $count } in difficoltà
}
report-struggling-help = Chi ha sbagliato un terzo delle parole, ne ha scritte giuste al primo colpo molte meno degli altri o non ha risolto nulla in metà dei suoi round.
report-unjudged = { PLURAL($count) ->
    [one] Un alunno non è ancora valutabile
   *[other] { $count } alunni non sono ancora valutabili
}
report-figures = al primo colpo: { $right } su { $of }, errori: { $missed }
report-empty-rounds = round senza risolvere nulla: { $count } su { $of }
report-no-answers = nessun voto
report-weak-words = { PLURAL($count) ->
    [0] Nessuna parola da rispiegare
    [one] Una parola da rispiegare
   *[other] { $count } parole da rispiegare
}
report-weak-words-help = Quelle sbagliate da un terzo degli alunni, o che hanno richiesto molto più aiuto delle altre.
report-shared-device = Hanno usato a turno lo stesso dispositivo e potrebbero aver visto le risposte altrui: { $names }
report-weak-list-name = Da rispiegare, { $date }
report-refused-no-weak-words = Ora non ci sono parole da rispiegare.
report-refused-round-is-on = C’è un round in corso. Prima terminalo.

report-heading = Prima le parole meno sicure
report-table = Gli alunni, parola per parola
report-done-of = Fatte, su { $of }
report-right = Al primo colpo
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
    .help = Ricordata: giusta al primo colpo dal significato o dal suono, dopo otto ore senza vederla
report-mark-right = giusta al primo colpo
    .help = Giusta al primo colpo, con le lettere in vista o poco dopo averla vista
report-mark-helped = con aiuto
    .help = Trovata grazie a un aiuto o a un secondo tentativo
report-mark-mended = sbagliata, poi risolta
    .help = Sbagliata, poi risolta a un altro tentativo
report-mark-half = mezzo punto
    .help = Sbagliata per una svista che vale mezzo punto
report-mark-missed = sbagliata
    .help = Sbagliata o lasciata senza risposta
report-mark-solved = risolta
    .help = Risolta, ma non si sa se è stata imparata
report-not-tried = Non provata

report-answers = Cosa hanno scritto
report-table-of-answers = Tutte le risposte, dalla meno recente
report-back = Torna ai voti
report-answers-all = Tutte le risposte
report-answers-wrong = Risposte sbagliate
report-answers-none = Non ci sono risposte di questo tipo.
report-answer = Risposta
report-when = Quando
report-answer-right = Giusta
report-answer-wrong = Sbagliata
report-nothing-typed = nessuna parola scritta

report-stray-name = Rimuovi o unisci un nome
report-stray = Nome
report-stray-owner = Per unirlo: di chi è il lavoro?
report-merge = Unisci
report-merge-question = Attribuire a quella persona il lavoro svolto qui con questo nome? Non si può annullare.
report-remove = Rimuovi il nome e il suo lavoro
report-remove-question = Eliminare il lavoro svolto qui con questo nome? Non si può annullare.

report-refused-too-large = Sono troppi dati per un file Excel. Nell’indirizzo, cambia .xlsx in .csv.
report-download = Scarica per Excel
report-delete-lesson = Elimina questa lezione
report-delete-question = Eliminare, con tutti i nomi e i voti che contiene? Non si può annullare.
report-delete-help = I nomi e i voti vengono eliminati e il link smette di funzionare. Restano la tua lista e ciò che gli alunni di una classe hanno imparato.
