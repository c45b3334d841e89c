class-refused-unknown = Questa classe non esiste. Forse è stata eliminata.
class-refused-unknown-pupil = Questa persona non fa parte della classe.
class-refused-not-yours = Può farlo solo l’insegnante della classe. Se la classe è tua, accedi con la tua chiave.
class-refused-not-in-class = Questo è solo per gli alunni di una classe. Apri il link della tua classe e accedi da lì.
class-refused-not-for-pupils = Gli alunni di una classe non possono farlo. Chiedi all’insegnante.
class-refused-wrong-pin = Il PIN non è giusto. Ricontrolla la tua tessera.
class-refused-locked = Troppi PIN sbagliati per questo nome. Chiedi un nuovo PIN all’insegnante o aspetta tre ore.
class-refused-bad-title = Scegli un nome da 1 a { $limit ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}.
class-refused-bad-name = Un nome deve avere da 1 a { $limit ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}: «{ $name }» non va bene.
class-refused-merge-with-self = Scegli un altro nome da unire a questo.
class-refused-name-taken = In classe c’è già qualcuno che si chiama { $name }.
class-refused-too-many = Puoi avere al massimo { $limit ->
    [one] { $limit } classe
   *[other] { $limit } classi
}. Prima eliminane una.
class-refused-too-many-pupils = Una classe può avere al massimo { $limit ->
    [one] { $limit } alunno
   *[other] { $limit } alunni
}.
class-refused-already-a-class = Questa stanza appartiene già a una classe.
class-refused-nothing-to-revise = Niente da ripassare: la classe sa tutte le parole che ha incontrato.
class-refused-unknown-command = Le classi non hanno questo comando.
class-refused-other-pupil = Quella pagina era di un’altra persona, quindi la mossa non è stata giocata.
class-refused-no-pupil-chosen = Prima scegli un nome.
practice-refused-nothing-due = Per ora niente parole da ripassare. Torna domani.
practice-refused-fixed = L’allenamento sceglie da sé il gioco e le parole.
key-refused-wrong = Questa chiave non apre nulla. Controllala o, se è stata sostituita, usa quella nuova.

teach-title = Docenti
teach-introduction = Incolla l’elenco della classe una volta sola: ritrovi gli stessi alunni tutto l’anno, su ogni dispositivo.
teach-new-list = Nuova lista
teach-rooms = Lezioni e stanze di classe
teach-older = { $count ->
    [one] { $count } meno recente
   *[other] { $count } meno recenti
}
teach-locked-out = { $name } non può accedere: troppi PIN sbagliati.
teach-overdue = { $title }: { $count } in ritardo
teach-finished = { $title }: { $count ->
    [one] { $count } su { $of } ha finito
   *[other] { $count } su { $of } hanno finito
}

class-new = Nuova classe
class-name = Nome della classe
class-register = Incolla l’elenco della classe
class-register-help = Un nome per riga, oppure le colonne copiate da un foglio di calcolo.
class-check-names = Controlla i nomi e correggi quelli sbagliati
class-names-found = { $count ->
    [one] Trovato un nome nuovo.
   *[other] Trovati { $count } nomi nuovi.
}{ $known ->
    [0] {""}
    [one] {" "}Un nome già presente nella classe è stato escluso.
   *[other] {" "}{ $known } nomi già presenti nella classe sono stati esclusi.
}
class-make = Crea la classe
class-from-room = Trasforma la stanza in una classe
class-from-room-help = Ogni nome entra nella classe con un PIN e conserva i suoi risultati.
class-pupils = Alunni
class-words = Parole
class-pupil-count = { $count ->
    [one] { $count } alunno
   *[other] { $count } alunni
}
class-pin = PIN { $pin }
class-locked = Accesso bloccato
class-print = Stampa
class-print-cards = Tessere da stampare
class-link = Link per i tuoi alunni
class-cover-link = Link per le supplenze
class-cover-help = Chi ti sostituisce può fare lezione con qualsiasi tua lista. Non vede i PIN e non può eliminare nulla.
class-replace-cover = Cambia il link per le supplenze
class-more-pupils = Altri alunni
class-add = Aggiungi
class-saved = Salvato.
class-expiry = Una classe che nessuno apre per 400 giorni si elimina da sola.
class-delete = Elimina la classe
    .question = Eliminare la classe, con i nomi, il lavoro e le parole di tutti gli alunni? Non si può annullare.
class-deleted = La classe e tutti i dati degli alunni sono stati eliminati. Le tue liste restano.
class-pupil-name = Nome
class-reset-pin = Dai un nuovo PIN
    .question = Dare un nuovo PIN? I suoi dispositivi verranno disconnessi.
class-choose-pupil = Scegli un nome
class-merge-help = La stessa persona compare anche come
class-merge = Unisci a questo nome
    .question = Unire i due nomi? L’altro viene rimosso, e il suo lavoro e i suoi dispositivi passano a questo.
class-remove-pupil = Rimuovi dalla classe
    .question = Rimuovere questa persona, con tutto il suo lavoro e le sue parole? Non si può annullare.
class-pupil-removed = Il nome e tutti i suoi dati sono stati eliminati.

class-start-lesson = Fai lezione
class-back-to-lesson = Torna alla lezione
class-lesson-with = Lezione con { $class }
class-lesson = Lezione
class-lesson-on = Lezione: { $words }
class-revise-lesson = Ripasso in classe
class-revise-homework = Ripasso per casa
class-revision-list = Ripasso per { $class }, { $date }
class-cover-heading = Supplenza in { $class }
class-cover-instructions = Scegli le parole. Gli alunni accedono come sempre e trovano la lezione nella loro pagina.
class-scan-to-join = Inquadra il codice o apri il link della tua classe. Tocca il tuo nome ed entra nella lezione.

class-tap-your-name = Tocca il tuo nome.
class-your-pin = Il tuo PIN
class-for-this-lesson = Solo per questa lezione
    .help = Se il dispositivo lo usano anche altri. L’accesso scade dopo due ore.
class-not-me = Non sono io
class-change-pupil = Cambia persona
class-lesson-is-on = C’è una lezione in corso
class-join-lesson = Entra nella lezione
class-no-homework = Per ora niente da fare.
class-finished-homework = { $count ->
    [one] { $count } finito
   *[other] { $count } finiti
}
class-words-you-know = { $count ->
    [0] Le tue parole
    [one] Sai una parola
   *[other] Sai { $count } parole
}
class-words-you-are-learning = Ne stai imparando { $count }. Una parola è imparata quando l’hai ricordata in due giorni diversi.
class-show-words = Mostrale
class-sign-in-first = Accedi alla tua classe
class-your-page = La tua classe

practice-title = Allenamento
practice-due = { $count ->
    [0] Oggi niente parole da ripassare.
    [one] Hai una parola da ripassare.
   *[other] Hai { $count } parole da ripassare. Un round dura al massimo cinque minuti.
}
practice-begin = Allenati
practice-daily = Allenamento del giorno
practice-more = Allenati ancora
practice-back = Indietro

markbook-title = Registro
markbook-help = Prima i compiti più recenti. ✓ è finito, con il numero di parole ricordate; R è finito in ritardo; 3/20 è iniziato; – è non iniziato. In rosso quelli scaduti.
markbook-pupil = Nome
markbook-known = Imparate
markbook-learning = In corso
markbook-not-begun = non iniziato
    .short = –
markbook-begun = { $done ->
    [one] { $done } fatta
   *[other] { $done } fatte
} su { $of }
    .short = { $done }/{ $of }
markbook-done = finito, { $recalled ->
    [one] { $recalled } ricordata
   *[other] { $recalled } ricordate
}
    .short = ✓{ $recalled }
markbook-done-late = finito in ritardo, { $recalled ->
    [one] { $recalled } ricordata
   *[other] { $recalled } ricordate
}
    .short = R{ $recalled }
markbook-chart = Parole imparate, settimana per settimana
markbook-chart-summary = Ora in media ognuno ne sa { $count }. Prima settimana del grafico: { $since }.
markbook-knows = Parole imparate: { $known } su { $of ->
    [one] { $of } incontrata
   *[other] { $of } incontrate
}
markbook-state = Stato
markbook-last-met = Ultima volta
markbook-word-known = imparata
markbook-word-learning = in corso
markbook-word-missed = sbagliata
markbook-word-not-met = mai vista
markbook-find-word = Una parola, com’è scritta nella tua lista
markbook-find = Apri
markbook-no-words = Le parole compaiono qui quando la classe le incontra in una lezione o in un compito.

key-heading = La tua chiave
key-help = Con una chiave ritrovi tutte le tue cose su un altro dispositivo, o su questo se si dimentica di te.
key-make = Crea una chiave
key-replace = Cambia la chiave
key-replace-question = Creare una nuova chiave? La vecchia non funzionerà più. I dispositivi già connessi restano connessi.
key-sign-others-out = Disconnetti gli altri dispositivi
key-others-signed-out = Gli altri tuoi dispositivi sono stati disconnessi. Se qualcuno ha la tua chiave, cambia anche quella.
key-made-already = La tua chiave è già stata creata e funziona ancora. Non si può mostrare di nuovo.
key-have-one = Ho una chiave
key-how-to-use = Inquadrala, o scrivila su { $address }
key-warning = La vedi solo adesso. Stampala o tienila al sicuro: chi ce l’ha può fare tutto al posto tuo.
key-done = Fatto
key-sign-in-heading = Accedi con la tua chiave
key-sign-in = Accedi
key-signed-in = Accesso effettuato.
key-replaces-player = Quello che è stato giocato o creato finora in questo browser resta al vecchio profilo, e lo ritrovi solo se anche quel profilo ha una chiave.
