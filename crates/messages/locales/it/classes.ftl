class-refused-unknown = Questa classe non esiste. Forse è stata eliminata.
class-refused-unknown-pupil = Questa persona non fa parte della classe.
class-refused-not-yours = Può farlo solo l’insegnante della classe. Se la classe è tua, accedi con la tua chiave.
class-refused-not-in-class = Questo è solo per gli alunni di una classe. Accedi con la tua tessera.
class-refused-pupil-is-signed-in = Su questo dispositivo ha fatto l’accesso un alunno. Se sei l’insegnante, accedi di nuovo.
class-refused-not-for-pupils = Gli alunni di una classe non possono farlo. Chiedi all’insegnante.
class-refused-wrong-pin = Il nome e il PIN non corrispondono. Ricontrolla la tua tessera.
class-refused-locked = Troppi PIN sbagliati per questo nome. Usa il codice lungo della tua tessera o chiedilo all’insegnante.
card-refused-wrong = Nessuna tessera ha questo codice. Controllalo, o chiedi all’insegnante se hai una tessera nuova.
class-refused-bad-title = Scegli un nome da 1 a { PLURAL($limit) ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}.
class-refused-bad-name = Un nome deve avere da 1 a { PLURAL($limit) ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}: «{ $name }» non va bene.
class-refused-merge-with-self = Scegli un altro nome da unire a questo.
class-refused-name-taken = In classe c’è già qualcuno che si chiama { $name }.
class-refused-too-many = Puoi avere al massimo { PLURAL($limit) ->
    [one] { $limit } classe
   *[other] { $limit } classi
} alla volta. Prima archiviane o eliminane una.
class-refused-too-many-pupils = Una classe può avere al massimo { PLURAL($limit) ->
    [one] { $limit } alunno
   *[other] { $limit } alunni
}.
class-refused-already-a-class = Questa stanza appartiene già a una classe.
class-refused-nothing-to-revise = Niente da ripassare: la classe sa tutte le parole che ha incontrato.
class-refused-unknown-command = Le classi non hanno questo comando.
class-refused-other-pupil = Quella pagina era di un’altra persona, quindi la mossa non è stata giocata.
class-refused-no-pupil-chosen = Prima scegli un nome.
class-refused-no-class-chosen = Prima scegli una classe.
class-refused-bad-surname = Il cognome deve far parte del nome completo.
class-refused-register = Non si può usare l’elenco della classe. { $fault }
class-refused-archived = L’anno di questa classe è finito: non si possono aggiungere compiti né alunni.
practice-refused-nothing-due = Per ora niente parole da ripassare. Torna domani.
practice-refused-fixed = L’allenamento sceglie da sé il gioco e le parole.
key-refused-wrong = Questa chiave non apre nulla. Controllala o, se è stata sostituita, usa quella nuova.

teach-title = Docenti
teach-introduction = Incolla l’elenco della classe una volta sola: ritrovi gli stessi alunni tutto l’anno, su ogni dispositivo.
teach-new-list = Nuova lista
teach-rooms = Lezioni con ospiti
teach-courses = Corsi
teach-homework-for-guests = Compiti per ospiti
teach-archived = Classi archiviate
teach-search = Cerca una lista, un corso o una classe
teach-search-button = Cerca
teach-nothing-found = Nessun nome contiene questo testo: { $text }
teach-older = Ancora { $count }
teach-locked-out = Troppi PIN sbagliati per { $name }. Il codice della sua tessera funziona ancora.

class-new = Nuova classe
class-name = Nome della classe
class-register = Incolla l’elenco della classe
class-register-help = Un nome per riga, oppure le colonne copiate da un foglio di calcolo. Vengono conservati solo i nomi.
class-upload = Oppure caricalo
class-check-names = Controlla i nomi e correggi quelli sbagliati
class-first-name-number = Nome { $number }
class-surname-number = Cognome { $number }
class-newcomers = { PLURAL($count) ->
    [one] Un nuovo alunno
   *[other] { $count } nuovi alunni
}
class-same-pupil-as = È la stessa persona di { $name }
class-respelt = Scritti in un altro modo
class-respelt-help = Chi è selezionato prende la nuova grafia e tiene la tessera e i voti. Un nome senza spunta viene aggiunto come un’altra persona.
class-leavers = Non sono in questo elenco
class-leavers-help = Seleziona chi ha lasciato la classe. Queste persone vengono rimosse e il loro lavoro in questa classe viene eliminato.
class-namesake-left = { $name } ha un omonimo, e nell’elenco quel nome compare meno volte che nella classe. Se uno se n’è andato, apri la sua pagina per rimuoverlo.
class-staying = { PLURAL($count) ->
    [one] Una persona è già nella classe
   *[other] { $count } sono già nella classe
}
class-staying-help = Togli la spunta a un nome per aggiungere un’altra persona che si chiama così.
class-read-again = L’elenco è stato riletto come hai scelto, senza le modifiche che avevi digitato. Controlla i nomi.
class-changed-meanwhile = Nel frattempo gli alunni della classe sono cambiati, quindi i nomi sono stati confrontati di nuovo.
class-update = Aggiorna la classe
class-make = Crea la classe
class-same-people-help = Questi nomi sono già in altre tue classi. Chi è selezionato tiene una sola tessera per entrambe le classi, e tutto ciò che ha imparato. Togli la spunta se è un’altra persona.
class-from-room = Trasforma la stanza in una classe
class-from-room-help = Ogni nome entra nella classe con una tessera e conserva i suoi risultati.
class-pupils = Alunni
class-more-pupils = Altri alunni, o un elenco più recente
class-words = Parole
class-pupil-count = { PLURAL($count) ->
    [one] { $count } alunno
   *[other] { $count } alunni
}
class-pin = PIN { $pin }
class-locked = PIN bloccato
class-print = Stampa
class-print-cards = Tessere da stampare
class-link = Link per accedere con il PIN
class-link-help = Non mostra nessun nome. Chi lo apre scrive il suo nome e il suo PIN.
class-replace-link = Cambia il link
    .question = Cambiare il link? Il vecchio non funzionerà più. Il codice di ogni tessera continuerà a funzionare.
class-cover = Supplenza
class-cover-link = Invito per un collega a fare supplenza in questa classe
class-cover-help = Con l’invito, chi ti sostituisce può fare lezione con le liste di questa classe. Non vede le tessere né il registro e non può eliminare nulla.
class-cover-until = Scadenza: { $date }.
class-extend-cover = Aggiungi una settimana
class-end-cover = Termina la supplenza
    .question = Terminare la supplenza? L’invito non funzionerà più e chi ti sostituisce perderà l’accesso alle lezioni che ha fatto.
class-no-cover = Per ora nessuno può fare supplenza in questa classe.
class-new-cover = Invita un supplente
class-cover-lists = Liste per le supplenze: { $count }
class-add = Aggiungi
class-open-a-pupil = Apri un nome per vederne i voti, spostarlo in un’altra classe o cambiarne la tessera.
class-from-another = Oppure aggiungi alunni da un’altra classe
class-choose-class = Scegli una classe
class-show-pupils = Mostra gli alunni
class-from-another-help = Saranno in entrambe le classi, con una sola tessera.
class-enrol = Aggiungi i selezionati
class-settings = Impostazioni
class-archive = Archivia la classe
class-archive-help = Il registro resta, e la classe sparisce dalle pagine degli alunni. Per continuare con loro in una nuova classe, premi invece «{ class-next-year }».
class-unarchive = Togli la classe dall’archivio
class-is-archived = Questa classe è archiviata. I voti restano, e non si possono assegnare altri compiti.
class-next-year = Inizia il nuovo anno
class-next-year-help = La classe { $class } viene archiviata con il suo registro. Gli alunni continuano in una nuova classe, con le stesse tessere, gli stessi insegnanti e tutte le parole imparate.
class-next-year-homework = I compiti non finiti o programmati restano in questa classe e non scadono più per nessuno.
class-next-name = Nome della nuova classe
class-who-goes-on = Chi continua
class-next-year-button = Archivia questa classe e crea la nuova
class-next-year-begun = Questa è la nuova classe. Il registro della classe { $class } è nella pagina «Docenti», tra le classi archiviate.
class-saved = Salvato.
class-expiry = Una classe si elimina da sola quando il server ha funzionato per 400 giorni senza che nessuno la aprisse.
class-delete = Elimina la classe
    .question = Eliminare la classe con i suoi voti, e tutti gli alunni che non sono in altre classi? Non si può annullare.
class-deleted = La classe è stata eliminata, con i suoi voti e gli alunni che non erano in altre classi. Le tue liste restano.
class-pupil-name = Nome
class-pupil-surname = Cognome, per l’ordinamento
class-also-in = Anche in { $class }
class-also-elsewhere = È anche nella classe di un altro insegnante, con la stessa tessera.
class-move-to = Sposta in un’altra classe
class-move-help = I compiti che ha solo questa classe non saranno più richiesti.
class-move = Sposta
class-moved = { $name } ora è in { $class }, con la stessa tessera e tutto ciò che ha imparato.
class-nowhere-to-move = Per spostare questa persona nella classe di un collega, chiedi al collega di condividerla con te.
class-replace-card = Cambia la tessera
    .question = Dare un nuovo codice e un nuovo PIN? La vecchia tessera non funzionerà più e i dispositivi di questa persona verranno disconnessi.
class-choose-pupil = Scegli un nome
class-merge-help = La stessa persona compare anche come
class-merge = Unisci a questo nome
    .question = Unire i due nomi? L’altro viene rimosso, e il suo lavoro e i suoi dispositivi passano a questo.
class-remove-pupil = Rimuovi dalla classe
    .question = Rimuovere questa persona, con tutto il suo lavoro e le sue parole? Non si può annullare.
class-pupil-removed = L’alunno e tutti i suoi dati sono stati eliminati.
class-take-out = Rimuovi da questa classe
    .question = Rimuovere questa persona da questa classe, con i voti che ha qui? Conserva la tessera, le altre classi e ciò che ha imparato.
class-pupil-taken-out = La persona non è più in questa classe, e i voti che aveva qui sono stati eliminati.
class-cards-moved = L’indirizzo di questo server è cambiato da quando sono state stampate le tessere: era { $old }, ora è { $new }. I codici QR portano a quello vecchio, ma i numeri funzionano ancora, se vengono digitati al nuovo indirizzo.
class-cards-printed = Ho stampato quelle nuove

class-start-lesson = Fai lezione
class-back-to-lesson = Torna alla lezione
class-lesson-with = Lezione con { $class }
class-lesson = Lezione
class-lesson-over = Questa lezione è finita.
class-end-lesson = Termina la lezione
class-end-lesson-question = Terminare la lezione per tutti? I voti restano.
class-timezone = Fuso orario
class-timezone-help = I compiti scadono a mezzanotte e una parola è imparata quando viene ricordata in due giorni diversi, secondo questo fuso.
class-timezone-is = Fuso orario: { $zone }
class-refused-bad-timezone = Questo non è un fuso orario. Scrivi un nome come Europe/Rome.
class-refused-not-a-lesson = Questa stanza non è una lezione.
class-lesson-on = Lezione: { $words }
class-which-words = Su quali parole assegnare il compito?
class-revise = Ripassa le parole meno sicure
class-revision-list = Parole meno sicure in { $class }, { $date }
class-cover-heading = Supplenza in { $class }
class-cover-instructions = Scegli le parole. Gli alunni accedono come sempre e trovano la lezione nella loro pagina.

class-tap-your-name = Tocca il tuo nome.
class-your-name = Il tuo nome, com’è sulla tessera
class-your-pin = Il tuo PIN
card-code = Il codice della tua tessera
card-code-help = Oppure inquadra la tessera. Se non ha un codice lungo, apri il link che c’è stampato sopra.
card-how-to-use = Inquadra qui, o scrivi il codice su { $address }
card-use-the-code = Usa il codice lungo della tessera
card-signed-in-as = { $name } ha fatto l’accesso.
card-for-another-class = Questa pagina è di un’altra classe.
card-refused-teacher-has-no-key = Questo browser è di chi insegna. Se accede un alunno, l’insegnante non potrà più rientrare: deve prima creare una chiave, nella pagina «Tu».
card-on-teachers-browser = Questo browser è di chi insegna. Se accede un alunno, all’insegnante servirà la chiave per rientrare. Per provare una tessera, usa una finestra privata.
card-forget-pupils = Esci e togli i nomi da questo dispositivo
card-pupils-on-device = Disconnetti l’alunno
card-i-am-the-teacher = Sono l’insegnante
class-for-this-lesson = Solo per questa lezione
    .help = Se il dispositivo lo usano anche altri. L’accesso scade dopo due ore.
class-not-me = Non sono io
class-change-pupil = Cambia persona
class-lesson-is-on = C’è una lezione in corso
class-join-lesson = Entra nella lezione
class-no-homework = Per ora niente da fare.
class-words-you-know = { PLURAL($count) ->
    [0] Le tue parole
    [one] Sai una parola
   *[other] Sai { $count } parole
}
class-words-you-are-learning = Ne stai imparando { $count }. Una parola è imparata quando l’hai ricordata in due giorni diversi.
class-show-words = Mostrale
class-sign-in-first = Accedi alla tua classe
class-your-page = La tua pagina
agenda-finished = Finiti: ripassa le parole
agenda-games = Partite giocate su questo dispositivo
agenda-what-is-kept = Il tuo nome, le tue risposte e i tuoi voti vengono conservati per i tuoi insegnanti, che possono mostrarteli o eliminarli.

practice-title = Allenamento
practice-due = { PLURAL($count) ->
    [0] Oggi niente parole da ripassare.
    [one] Hai una parola da ripassare.
   *[other] Hai { $count } parole da ripassare. Un round dura al massimo cinque minuti.
}
practice-begin = Allenati
practice-on-list = Pochi minuti al giorno sulle parole di questa lista che hai da ripassare.
practice-more = Allenati ancora
practice-back = Indietro
habit-this-week = Questa settimana
habit-streak = { PLURAL($count) ->
    [one] Un giorno finora
   *[other] { $count } giorni di fila
}
habit-goal = Il tuo obiettivo è studiare per { $of } giorni. Finora: { $done }.
habit-goal-met = Hai raggiunto l’obiettivo della settimana!
habit-class-goal = { $class }, tutti insieme: { $done } su { $of } parole giuste.
habit-class-goal-met = { $class }: obiettivo raggiunto! Parole giuste finora: { $done }.
habit-meanings = Significati che sai: { $count }
habit-collection = La tua collezione: { $done } su { $of } creature
habit-next-creature = { PLURAL($count) ->
    [one] Impara ancora una parola e quest’uovo si schiuderà.
   *[other] Impara ancora { $count } parole e quest’uovo si schiuderà.
}

markbook-title = Registro
markbook-help = Il voto di un compito è il numero di parole giuste al primo colpo. Prima vengono i lavori più recenti, e la media è calcolata su tutti i compiti finiti e i test svolti.
markbook-pupil = Nome
markbook-known = Imparate
markbook-learning = In corso
markbook-not-begun = non iniziato
markbook-begun = { PLURAL($done) ->
    [one] { $done } fatta
   *[other] { $done } fatte
} su { $of }
markbook-copied = finito
markbook-mark = { $right }/{ $of }
markbook-late = finito in ritardo
markbook-overdue = scaduto
markbook-not-set = non assegnato
markbook-first-name = Nome
markbook-surname = Cognome
markbook-average = Media
markbook-words-known = Parole imparate
markbook-sort = Ordina per questo voto
markbook-earlier = Compiti precedenti
markbook-later = Compiti successivi
markbook-scheduled = Compiti programmati
markbook-lessons = Lezioni
markbook-average-percent = Media (%)
markbook-overdue-count = Scaduti
markbook-out-of = { $title } (su { $of })
markbook-remarks = In ritardo e mancanti
markbook-chart = Parole imparate, settimana per settimana
markbook-chart-summary = Ora in media ognuno ne sa { $count }. Prima settimana del grafico: { $since }.
markbook-knows = Parole imparate: { $known } su { PLURAL($of) ->
    [one] { $of } incontrata
   *[other] { $of } incontrate
}
markbook-state = Stato
markbook-last-met = Ultima volta
markbook-word-known = imparata
markbook-word-learning = in corso
markbook-word-missed = sbagliata
markbook-word-not-met = mai vista
markbook-find-word = Una parola o il suo significato
markbook-no-such-word = Questa parola non è tra quelle che la classe ha incontrato: { $word }
markbook-find = Apri
markbook-no-words = Le parole compaiono qui quando la classe le incontra in una lezione o in un compito.

link-replace = Cambia questo invito
link-replace-question = Cambiare l’invito? Chi ha quello vecchio perderà l’accesso.
link-replaced = L’invito è stato cambiato, e quello vecchio non apre più nulla.

key-heading = La tua chiave
key-help = Con una chiave ritrovi tutte le tue cose su un altro dispositivo, o su questo se si dimentica di te.
key-make = Crea una chiave
key-replace = Cambia la chiave
key-replace-question = Creare una nuova chiave? La vecchia non funzionerà più. I dispositivi già connessi restano connessi.
key-sign-others-out = Disconnetti gli altri dispositivi
key-others-signed-out = Gli altri tuoi dispositivi sono stati disconnessi. Se qualcuno ha la tua chiave, cambia anche quella.
key-sign-out = Esci
key-signed-out = Hai chiuso la sessione. Con la tua chiave ritrovi tutto.
key-for-today = Solo per oggi
    .help = Se il computer lo usano anche altri. L’accesso scade alla chiusura del browser, o dopo dodici ore.
key-unsaved-heading = Non hai ancora salvato la tua chiave
key-unsaved = Solo questo browser ha accesso alle tue classi e ai loro voti. Se si dimentica di te, per rientrare serve la chiave.
key-show = Salva la mia chiave
key-have-one = Ho una chiave
key-how-to-use = Inquadrala, o scrivila su { $address }
key-warning = Stampala o tienila al sicuro: chi ce l’ha può fare tutto al posto tuo. Una volta salvata, non si può mostrare di nuovo.
key-saved = L’ho salvata
key-saved-sign-out = L’ho salvata: esci
key-sign-in-heading = Accedi con la tua chiave
key-sign-in = Accedi
key-signed-in = Accesso effettuato.
key-replaces-player = In questo browser si è giocato con un altro profilo. Per ritrovare quelle partite, prima crea una chiave per quel profilo, nella pagina «Tu».
key-save-this-one-first = Questo browser ha liste o classi sue. Salva la loro chiave, poi accedi con l’altra.
