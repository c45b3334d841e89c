test-rule-go-back = Finché non consegni il test puoi saltare una domanda, tornare indietro e cambiare una risposta.
test-how-to-type = Scrivi la risposta, /pass per saltare, /go 3 per andare alla domanda 3 o /quit per consegnare il test.
test-question = Domanda { $number } · { $task }
test-listen = Ascolta l’insegnante
test-back = Indietro
test-skip = Salta
test-all-questions = Vedi tutte
test-look-over = Ricontrolla le risposte
test-no-answer = Nessuna risposta
test-hand-in = Consegna
test-hand-in-question = { PLURAL($count) ->
    [one] Vuoi consegnare il test? Una domanda è senza risposta, e dopo non potrai cambiare nulla.
   *[other] Vuoi consegnare il test? { $count } domande sono senza risposta, e dopo non potrai cambiare nulla.
}
test-hand-in-complete = Vuoi consegnare il test? Dopo non potrai cambiare nulla.
test-handed-in = Test consegnato. L’insegnante ti darà il voto.
test-your-mark = Il tuo voto
test-is-over = Il test è finito.
test-mark = { $mark } su { $of }
test-dictation = Mostra le parole da dettare
test-refused-no-help = In un test non ci sono aiuti.
test-refused-paper-showing = Stai ricontrollando le risposte. Vai a una domanda o consegna il test.
test-refused-sat = Questo test si può fare una sola volta, e l’hai già fatto.
test-refused-needs-dictation = Un dispositivo che pronuncia una parola con la sua voce ha già la risposta. Registra prima tutte le parole, detta questo test a lezione, o assegnalo su carta.
test-refused-not-open = Questo test si apre il giorno { $date } alle { $time }.
test-refused-in-test = Prima consegna il test.
test-refused-closed = Questo test è chiuso.
test-welcome = { PLURAL($count) ->
    [one] C’è una domanda e hai un solo tentativo.
   *[other] Ci sono { $count } domande e hai un solo tentativo.
}
test-has-clock = C’è un limite di tempo, che parte quando inizi.
test-begin = Inizia il test
test-awaits-mark = In attesa del voto

test-set = Assegna il test
test-title = Test: { $list }
test-title-of-resit = Recupero: { $list }
test-opens-at = Ora di apertura
test-closes-at = Ora di chiusura
test-times-help = Si chiude a quest’ora il giorno della scadenza e non accetta consegne in ritardo. Senza una data di apertura, si apre quello stesso giorno se indichi un’ora di apertura.
test-times = Si apre alle { $opens } del primo giorno e si chiude alle { $closes } dell’ultimo.
test-on-paper = Su carta
    .help = Lo stampi e inserisci tu i voti. Nessuno può farlo online.
test-extra-time = Tempo aggiuntivo nei test
test-refused-bad-time = Scrivi un orario come 09:30.
test-refused-time-without-date = Indica una data per questo orario.
test-refused-still-open = Il primo test è ancora aperto per quella classe. Pubblica i voti, o aspetta che si chiuda, prima di assegnare un recupero.
test-refused-not-a-test = Questo compito non è un test.
test-refused-extra-time = Il tempo aggiuntivo può essere al massimo del { $limit }%.

test-marks = Voti
test-mark-heading = Voto
test-open-marks = Voti di questo test
test-not-sat = Non svolto
test-answered = risposte: { $done } su { $of }
test-is-held = Fino ad allora gli alunni non vedono né voti né risposte.
test-release = Pubblica i voti
test-release-question = Vuoi pubblicare i voti? Ognuno vedrà il suo, con le risposte giuste, e nessuno potrà più fare questo test.
test-is-released = I voti sono pubblicati: ognuno può vedere il suo.
test-is-writing = Sta ancora scrivendo
test-who-is-writing = Non hanno ancora consegnato: { $names }
test-delete = Elimina questo test
test-half-for-accent = Mezzo punto se è sbagliato solo l’accento
test-half-for-article = Mezzo punto se è sbagliato solo l’articolo
test-mark-again = Ricorreggi
test-marked-again = Le risposte sono state ricorrette.
test-set-resit = Assegna un recupero
test-paper-mark = Inserito a mano
test-paper-mark-of = Voto da inserire per { $name }
test-replaced-mark = le sue risposte valgono { $mark }
test-save-marks = Salva i voti inseriti
test-save-marks-help = Un voto inserito a mano vale al posto delle risposte. Lascialo vuoto per chi era assente.
test-refused-bad-mark = Un voto va da 0 a { $of }, in punti interi o mezzi punti.
test-refused-unreadable-marks = Questi voti non sono stati salvati: { $typed }. Un voto va da 0 a { $of }, in punti interi o mezzi punti. Gli altri sono salvati.
markbook-absent = non svolto

test-wrong-answers = Risposte sbagliate
test-wrote = { PLURAL($count) ->
    [one] { $count } ha scritto <b>{ $given }</b>
   *[other] { $count } hanno scritto <b>{ $given }</b>
}
test-more-answers = Altre risposte sbagliate
test-accept = Accetta
test-accept-and-add = Accetta e aggiungi alla lista
test-accepted = Accettata
test-take-back = Annulla
test-added-to-list = Le risposte sono state ricorrette, e ora la lista accetta anche questa.
test-refused-unknown-word = Questa parola non è nel compito.
test-refused-bad-answer = Una risposta deve avere da 1 a { $limit } caratteri.
test-refused-no-list = Qui la risposta è accettata, ma la parola non è più in una lista a cui poterla aggiungere.

test-print = Stampa
test-version = Fila { $version }
test-key-of = Soluzioni della fila { $version }

test-marks-at-screen = Questi voti non sono in nessun registro. Puoi inserire quello di un alunno nella pagina del test.
