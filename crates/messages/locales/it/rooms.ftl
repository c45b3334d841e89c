room-you-were-removed = L’host ti ha fatto uscire da questa stanza.
room-you-are-banned = L’host ti ha bloccato l’accesso a questa stanza.
room-is-paused = L’host ha messo in pausa la partita.

room-refused-locked = L’host ha chiuso a chiave questa stanza.
room-refused-full = Questa stanza è piena.
room-refused-name-taken = In questa stanza c’è già qualcuno che si chiama { $name }. Aggiungi un’iniziale.
room-refused-host-cannot-join = L’host di una lezione non gioca.
room-refused-pupil-cannot-host = L’host di una lezione non gioca. Prima esci dalla stanza.
room-refused-wrong-key = Questo non è l’invito a fare da host di questa lezione.
room-refused-unknown-seat = In questa stanza non c’è il posto { $seat }.
room-refused-cannot-kick-host = Non si può rimuovere l’host. Puoi però uscire dalla stanza.
room-refused-not-banned = Questa persona non è bloccata.
room-refused-max-players = Una stanza ospita da 1 a { PLURAL($limit) ->
    [one] { $limit } giocatore
   *[other] { $limit } giocatori
}.
room-refused-homework = Le regole di questo compito le ha decise l’insegnante.
room-refused-needs-company = Per questo gioco servono almeno due giocatori, in una stanza.
room-refused-no-players = Non c’è ancora nessuno per giocare.
room-refused-not-started = La partita non è iniziata.
room-refused-round-in-progress = C’è un round in corso. Prima terminalo.
room-refused-round-over = La partita è finita.
room-refused-stale-round = Quella mossa era per una partita già finita, quindi non è stata giocata in questa.
room-refused-stale-skip = Quel turno era già finito, quindi nessuno lo ha saltato.
room-refused-other-pupil = Qui con questo browser gioca { $name }, e i risultati sono suoi. Agli altri serve un altro dispositivo o una finestra privata.
room-refused-stale-move = La partita era andata avanti, quindi la mossa non è stata giocata. Ecco com’è adesso.
room-refused-stale-word = La mossa era per la parola precedente, quindi non è stata giocata su questa.
room-refused-move-too-high = La tua prossima mossa è la numero { $next }.
room-refused-too-many-moves = Una partita ha al massimo { PLURAL($limit) ->
    [one] { $limit } mossa
   *[other] { $limit } mosse
}.
room-refused-paused-not-ranked = Un round messo in pausa non va in classifica.
room-refused-past-day-not-ranked = La sfida di un giorno passato non va in classifica.
room-refused-game-not-ranked = Questo gioco non ha una classifica, e non ce l’hanno nemmeno le partite con una tua lista.
room-refused-class-not-ranked = Le partite di una classe non vanno nella classifica pubblica.
room-refused-unknown = Non c’è una stanza con questo codice. Controllalo e riprova.
room-refused-damaged = La partita salvata di questa stanza è danneggiata.
room-refused-newer-format = Questa stanza è stata salvata da una versione più recente di Parlour e resta com’è.
room-refused-too-many-solo = Puoi avere al massimo { PLURAL($limit) ->
    [one] { $limit } partita individuale
   *[other] { $limit } partite individuali
}. Ricomincia una delle tue.
room-refused-too-many-live = Puoi avere al massimo { PLURAL($limit) ->
    [one] { $limit } stanza
   *[other] { $limit } stanze
} dal vivo. Riusa una delle tue.
room-refused-not-a-class = Si possono eliminare solo le lezioni.
room-refused-no-export = Questo round non ha righe da scaricare.
room-refused-bad-code = Il codice di una stanza ha sette cifre, quello di una tessera ne ha quindici.
room-refused-no-seat-chosen = Prima scegli un nome.
room-refused-unknown-command = Le stanze non hanno questo comando.

room-with-words = Stanza { $code }: { $words }
room-title = Stanza { $code }
room-code = Codice stanza
room-link = Link per entrare
room-qr-code = Codice QR per { $link }
room-scan-or-go = Inquadra, o vai su <b>{ $address }</b>
room-none-listed = Ora non ci sono stanze aperte a tutti. Aprine una e rendila pubblica nelle impostazioni.
room-join-heading = Entra e gioca: { $game }
room-join-any-game = Vieni a giocare!
room-given-nickname = Riceverai un soprannome.
room-your-nickname = Il tuo soprannome
room-join = Entra nella stanza
room-leave = Esci dalla stanza

room-you-are-in = Eccoti qui, <bdi>{ $name }</bdi>!
room-your-team = La tua squadra: <b>{ $team }</b>
room-next-up = Prossimo gioco: <b>{ $game }</b>
room-waiting-for-host = Prossimo gioco: <b>{ $game }</b>. Aspettiamo il via dell’host.
room-player-count = { PLURAL($count) ->
    [one] { $count } giocatore
   *[other] { $count } giocatori
}
room-swap-picture = Tocca per cambiare immagine
room-nobody-yet = Non c’è ancora nessuno.
room-more-players = e { PLURAL($count) ->
    [one] un altro
   *[other] altri { $count }
}

room-seat-host = host
room-seat-away = assente
room-seat-finished = ha finito

room-time-left = Tempo rimasto
room-scores = Punteggi
room-progress = Progressi
room-finished-count = { PLURAL($done) ->
    [one] { $done } su { $of } ha finito
   *[other] { $done } su { $of } hanno finito
}
room-waiting-for-others = Aspettiamo gli altri: { PLURAL($done) ->
    [one] { $done } su { $of } ha finito
   *[other] { $done } su { $of } hanno finito
}.
room-paused-heading = In pausa
room-paused = Il tempo è fermo. L’host riprenderà tra poco.
room-paused-by-you = Il tempo è fermo finché non riprendi.
room-own-board = Classifica della stanza
room-own-board-help = fino a 100 per round, in base alla posizione
room-submit-score = Metti i miei punti in classifica
room-results-link = Pagina da condividere
room-refresh = Questo browser non si aggiorna da solo. Tocca qui per vedere le novità.
room-host-chooses = L’host sceglie come continuare.
room-sound = Audio
room-sound-needs-a-press = Premi un tasto per attivare l’audio

room-who-scores-first = Chi andrà in testa?
room-whose-turn = Tocca a <bdi>{ $name }</bdi>
room-found-a-word = <b><bdi>{ $name }</bdi></b> ha trovato una parola di { PLURAL($letters) ->
    [one] <b>{ $letters }</b> lettera
   *[other] <b>{ $letters }</b> lettere
}
room-answers = { PLURAL($count) ->
    [one] La parola era…
   *[other] Le parole erano…
}
room-solved-by = { PLURAL($count) ->
    [0] Nessuno ha indovinato
    [one] { $count } ha indovinato
   *[other] { $count } hanno indovinato
}

news-skipped = L’host ha fatto saltare il turno a { $name }.
news-you-were-skipped = L’host ti ha fatto saltare il turno. Non hai perso nulla.
news-renamed = L’host ha cambiato il nome di qualcuno in { $name }.
news-you-were-renamed = L’host ha cambiato il tuo nome in { $name }.
news-new-host = Ora l’host è { $name }.
news-you-are-host = Ora l’host sei tu.
news-locked = La stanza è chiusa a chiave. Non può entrare nessun altro.
news-unlocked = La stanza è di nuovo aperta.
news-list-deleted = La lista della stanza è stata eliminata, quindi si torna alle parole già pronte.
news-round-left-out = Un round del torneo non si poteva giocare ed è stato saltato.
news-removed = L’host ha fatto uscire qualcuno.
news-banned = L’host ha bloccato qualcuno.
news-unbanned = L’host ha sbloccato qualcuno, che ora può rientrare.
news-deserted = Sono usciti tutti, quindi il torneo aspetta.
news-resumed = Qualcuno è tornato, quindi il torneo riprende.

news-missed-rounds = Mentre non c’eri { PLURAL($count) ->
    [one] è finito { $count } round.
   *[other] sono finiti { $count } round.
}
news-missed-turns = Mentre non c’eri gli altri hanno continuato a giocare. Non hai perso nessuna vita.
news-no-longer-host = Mentre non c’eri qualcun altro è diventato host.
