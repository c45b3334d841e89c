list-refused-unknown = Questa lista non esiste. Forse è stata eliminata.
list-refused-wrong-key = Solo chi ha creato questa lista e le persone che invita possono cambiarla.
list-refused-changed = Da quando l’hai aperta, questa lista è stata salvata da un’altra parte, quindi la tua versione non è stata salvata.
list-refused-unknown-language = Parlour non conosce una lingua con questo nome. Scegline una tra quelle suggerite, o scrivi un codice come es.
list-refused-too-many = Puoi avere al massimo { PLURAL($limit) ->
    [one] { $limit } lista
   *[other] { $limit } liste
}. Prima eliminane una.
list-refused-unusable = La lista non si può usare. { $fault }

list-default-name = Le mie parole
list-paste-title = Le tue parole
list-paste-introduction = Porta una lista da Quizlet, Anki, Excel o da un documento. Avrai tutti i giochi, schede e compiti che si correggono da soli.
list-paste = Incolla le tue parole, con i significati se li hai
list-paste-example =
    harbour - porto
    anchor - tiene ferma la nave
    tide - il mare che sale e scende
list-upload = Oppure carica un file, o fai entrambe le cose
list-upload-help = Testo, CSV, .xlsx, .ods, un pacchetto di Anki, Markdown, KVTML o JSON. Fino a 5000 parole e 2 MB.
list-language = Lingua delle parole
list-language-help = Decide quali lettere sono distinte: in spagnolo la Ñ è diversa dalla N, in francese la É si gioca come E.
list-language-placeholder = Scrivila, o lasciala indovinare
list-preview = Anteprima
list-own-lists = Le tue liste

list-check-title = Controlla la tua lista
list-check-help = Qui puoi correggere tutto. Svuota una riga per toglierla. Scrivi le alternative come grand / grande o delgado/a: valgono tutte, e la prima va sui tasselli.
list-name = Nome della lista
list-word = Parola
list-meaning = Significato
list-note = Nota
list-answers = Risposte accettate
list-articles-optional = Nelle risposte si possono omettere gli articoli e il «to»
list-word-number = Parola { $number }
list-meaning-number = Significato { $number }
list-warnings = Da controllare
list-warning = Riga { $line }: { $text }
list-rows-marked = { PLURAL($count) ->
    [one] Qui sotto è segnalata una riga.
   *[other] Qui sotto sono segnalate { $count } righe.
}
list-language-guessed = Le parole sembrano in { $language }. Se non è così, cambia la lingua qui sopra.
list-other-language-now = Ora le parole sembrano in { $language }. Controlla la lingua qui sopra.
list-read-again = La lista è stata riletta nel modo che hai scelto. Controllala e salva.
list-suits-all = Va bene per tutti i giochi con le parole.
list-suits = Va bene per { $games }.
list-game-and-game = { $first } e { $second }
list-does-not-suit = Non va bene per { $game }: { $reason }.
list-may-be-rude = Può essere volgare, ma resta perché l’hai scelta tu.
list-save = Salva { PLURAL($count) ->
    [one] { $count } parola
   *[other] { $count } parole
}
list-save-course = Salva come corso di { PLURAL($count) ->
    [one] un’unità
   *[other] { $count } unità
}
list-save-as-one = Salva come lista unica di { PLURAL($count) ->
    [one] { $count } parola
   *[other] { $count } parole
}
list-swap = Scambia parole e significati
list-check-again = Ricontrolla
list-delete = Elimina la lista
list-delete-question = Eliminare questa lista per tutti? Restano i compiti assegnati, i loro voti e ciò che gli alunni hanno imparato.
list-deleted = La lista è stata eliminata. Restano i compiti, i voti e ciò che gli alunni hanno imparato.
list-conflict-heading = Non ancora salvata
list-conflict = Mentre la modificavi, questa lista è stata salvata da un altro dispositivo. Ora quelle modifiche sono anche nella tua versione. Controllale e salva di nuovo. Eccole:
list-conflict-name = Il nome «{ $name }»
list-conflict-language = La lingua: { $language }
list-conflict-articles = Se si possono omettere gli articoli
list-namesake = Hai già una lista chiamata «{ $name }», con { PLURAL($count) ->
    [one] { $count } parola.
   *[other] { $count } parole.
}
list-replace = Sostituiscila con questa
list-save-another = Tienile entrambe
list-conflict-deleted = La parola «{ $word }» è stata eliminata
list-saved = Lista salvata.
list-saved-with-warnings = Lista salvata. { $warnings }

reading-heading = Come è stata letta
reading-table = Tabella { $number }, come è stata letta
reading-column = Colonna { $column }
reading-article = Articolo
reading-unit = Unità
reading-full-name = Nome completo
reading-full-name-by-surname = Nome completo, prima il cognome
reading-unused = Non usata
reading-separator = Tra le colonne
reading-has-heading = La prima riga è un’intestazione
reading-own-separator = O un altro segno
reading-arrangement = Disposizione
reading-guess = Automatico
reading-guessed = { $guess } (automatico)
reading-again = Rileggi
separator-tab = Una tabulazione
separator-comma = Una virgola
separator-semicolon = Un punto e virgola
separator-sign = Il segno { $sign }
separator-prose = Lineetta, due punti o uguale
separator-loose = Trattino, barra o puntini
separator-space = Uno spazio
separator-brackets = Il significato è tra parentesi
separator-nothing = Niente: ogni riga è una parola
arrangement-rows = Una parola per riga
arrangement-side-by-side = Più coppie per riga
arrangement-alternate = La parola, e sotto il significato
arrangement-words = Solo parole, senza significati

list-play = Gioca
    .help = A lezione, con gli amici o da soli
list-set-work = Assegna compiti
    .help = Compiti e test che si correggono da soli
list-print = Stampa
    .help = Le schede o la lista
list-copy = Crea una copia
list-copied = Questa copia è tua, e la trovi nella pagina «Docenti».
play-which-game = Quale gioco?
play-guests = Ospiti, in una lezione
    .help = Chiunque abbia il codice. Non compare in nessun registro.
play-friends = Amici o famiglia
    .help = Giochi anche tu.
play-alone = Solo io
play-start = Inizia
list-link = Link per giocarla o copiarla (mostra le risposte)
list-private-link = Invito per un collega a modificarla o eliminarla
list-word-count = { PLURAL($count) ->
    [one] { $count } parola
   *[other] { $count } parole
}
list-edit = Modifica o elimina
list-export = Esporta

worksheet-title = Scheda: { $name }
worksheet-with-key = Con le soluzioni
worksheet-the-list = Le parole e i loro significati
worksheet-print = Stampa
worksheet-show-puzzle = La scheda
worksheet-show-key = Le soluzioni
worksheet-show-meanings = Mostra i significati al posto delle parole
worksheet-show-words = Mostra le parole
worksheet-another = Un’altra scheda
worksheet-back = Torna alla lista
worksheet-left-out = Escluse da questa scheda
worksheet-key = Soluzioni
worksheet-pupils-name = Nome:
worksheet-number = Scheda { $number }
