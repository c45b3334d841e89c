site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Pagina iniziale di Parlour
site-links = Sito
site-you = Tu
site-yourself = Tu
site-api = API
site-back-home = Torna ai giochi

site-help = Guida
site-close = Chiudi
site-copy = Copia
site-copy-this = Copia: { $label }
site-save = Salva
site-rename = Rinomina
site-name-label = Nome

notice-unreachable = Il server non risponde. Controlla la connessione e riprova.
notice-offline = Sei offline. La tua mossa è in attesa e partirà appena torna la connessione.
notice-paused = In pausa. La tua mossa è in attesa e sarà giocata quando la partita riprende.
notice-sending = La tua mossa aspetta il server…
notice-reconnecting = Riconnessione… Il tuo posto è al sicuro.
notice-copied = Copiato.
notice-selected = Il testo è selezionato: copialo con la tastiera o dal menu.

failure-tiles = OPS
failure-not-found = Qui non c’è nulla
failure-too-fast = Un po’ più piano, per favore
failure-unavailable = Torniamo subito
failure-sign-in = Chi sei?
failure-other = Non ha funzionato

home-heading = Giochi per te, per la famiglia o per tutta la classe
home-code = Hai un codice?
home-big-screen = Usa come maxischermo
home-join = Entra
home-together-heading = Giocate insieme
home-together = Mostra un codice. Ognuno entra dal suo telefono, senza account.
home-random = Entra in una partita a caso
home-teachers-heading = Per chi insegna
home-ways-back = Riprendi da qui
home-classes = Le tue classi
home-teachers = Incolla una lista di parole e avrai tutti i giochi, schede e compiti che si correggono da soli.
home-own-words = Usa le tue parole
home-lab = Laboratorio di probabilità
home-recent = I tuoi ultimi risultati

profile-title = Le tue partite
profile-nothing-stored = Non ci sono dati salvati su di te. Quando avrai giocato, qui troverai le tue vittorie e la tua serie di giorni.
profile-pick-a-game = Scegli un gioco
profile-played = Giocate
profile-won = Vinte
profile-streak = Serie di giorni
profile-best-score = Record
profile-no-games = Finisci una partita e la troverai qui.
profile-recent = Ultimi risultati
profile-delete-heading = Elimina tutti i miei dati
profile-delete-shared = Altre persone hanno usato questo dispositivo. Saranno eliminati anche i compiti di: { $names }
profile-delete-warning = Le tue partite, i risultati, i punteggi, le liste, i corsi, i compiti, le lezioni e le classi vengono eliminati, e il tuo nome sparisce da ogni stanza. Una classe in cui insegna anche un collega diventa sua. Non si può annullare.
profile-delete = Elimina tutto
profile-deleted = Tutti i tuoi dati sono stati eliminati.

about-title = Info
about-heading = Informazioni su Parlour
about-licence = Parlour { $version } è software libero, con licenza MIT o Apache 2.0, a tua scelta.
about-notices = È fatto con altro software libero, che ha <a href="{ $link }">le sue note di licenza</a>.
about-privacy-heading = Cosa viene salvato su di te
about-privacy = Un cookie con un codice casuale, i nomi che scrivi e le tue partite. Niente account e niente tracciamento. <a href="{ $link }">Nella tua pagina</a> c’è un pulsante che elimina tutto. I nomi e i voti degli alunni appartengono alla classe, e l’insegnante può eliminarli.
about-words-heading = Le parole
about-model-written = Gli indizi, le categorie, i temi, le liste di parole bloccate e le traduzioni sono scritti da un modello di IA.
about-cldr = Alfabeti, ordinamento e nomi delle lingue vengono da Unicode CLDR, © Unicode, Inc., con licenza Unicode License v3.
about-dictionary = Il dizionario è una versione modificata di SCOWL 2020.12.07, di Kevin Atkinson e altri: gli accenti sono stati tolti, alcune parole aggiunte e altre rimosse. Segue la sua nota di copyright.

reference-title = L’API JSON

doorstep-needs-cookie = Un cookie conserva la tua partita, così puoi riprenderla.
doorstep-start = Gioca
password-title = Serve una password
password-label = Password
password-wrong = La password non è giusta. Chiedila a chi gestisce questo server.
password-go-on = Continua
password-elsewhere = Inserisci la password in un’altra scheda del browser, poi salva di nuovo.
password-remembered = Questo browser ricorderà la password.
site-deleted-but-backed-up = { $deleted } L’ultimo backup del server fatto prima di adesso sarà eliminato entro il giorno { $date }.
