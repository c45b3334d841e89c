host-title = Apri una stanza
host-tiles = STANZA
host-who-plays = Chi gioca?
host-party-heading = Amici o famiglia
host-party = Giochi anche tu. Se esci, qualcun altro diventa host.
host-your-name = Il tuo nome
host-open-party = Apri una stanza
host-class-heading = Una lezione
host-class = Guidi la stanza senza giocare. Gli alunni non diventano mai host, e tu hai i voti per ogni parola.
host-open-class = Lezione con ospiti

host-what-to-play = A cosa giochiamo?
host-one-game = Un solo gioco
host-save-words = Usa queste parole
host-all-rules = Tutte le regole
host-start = Avvia { $game }
host-projector = Maxischermo

host-controls = Host
host-pause = Pausa
host-resume = Riprendi
host-skip = Salta turno
host-stop-waiting = Non aspettare
host-end = Fine round
host-end-question = Terminare questo round per tutti?
host-change-game = Cambia gioco o regole
host-download-games = Scarica questo round
host-download-round = Scarica il round { $round }

host-players = Rinomina o rimuovi qualcuno
host-player = Giocatore
host-choose-player = Scegli…
host-new-name = Nuovo nome
host-remove = Rimuovi
host-ban = Blocca
host-unban = Sblocca <bdi>{ $name }</bdi>

host-settings = Impostazioni stanza
host-locked = Chiudi a chiave
    .help = Non può entrare nessun altro.
host-listed = Rendi pubblica la stanza
    .help = «{ home-random }» può portare qui degli sconosciuti.
host-generated-names = Assegna i soprannomi
    .help = Chi entra ne riceve uno, come Castoro Audace, senza scrivere nulla.
host-max-players = Max giocatori

host-link = Invito a fare da host
host-link-warning = Rende qualsiasi dispositivo host di questa lezione. Non mostrarlo sul maxischermo.
host-link-explanation = Questo è un invito a fare da host della lezione.
host-link-claim = Fai da host su questo dispositivo
host-class-report = Voti
host-report-heading = Voti della lezione { $code }
host-back-to-room = Torna alla stanza
host-class-deleted = La lezione e i dati degli alunni sono stati eliminati.
