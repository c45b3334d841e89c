monty-hall-name = Monty Hall
monty-hall-tagline = Tre porte, un premio e una domanda famosa: tieni o cambi?
monty-hall-rule-pick = Dietro una porta c’è un premio, dietro le altre ci sono capre. Scegli una porta.
monty-hall-rule-host = Il conduttore, che sa dov’è il premio, apre tutte le altre porte tranne una e mostra solo capre.
monty-hall-rule-blind-host = Il conduttore, che non sa dov’è il premio, apre tutte le altre porte tranne una. Se mostra il premio, la partita non conta.
monty-hall-door-count = { PLURAL($count) ->
    [one] C’è { $count } porta.
   *[other] Ci sono { $count } porte.
}
monty-hall-rule-choose = Tieni la tua porta, o cambiala con quella rimasta chiusa.
monty-hall-rule-show = Il conduttore apre un’altra porta e mostra una capra. Poi ognuno decide se tenere o cambiare.
monty-hall-rule-show-points = Il premio vale 2 punti, e azzeccare la prima scelta ne vale 1.
monty-hall-how-to-type = Scrivi il numero di una porta.
monty-hall-prompt = Porta:

monty-hall-option-doors = Porte
    .help = Il conduttore apre tutte quelle che non hai scelto, tranne una.
monty-hall-option-host = Il conduttore
    .help = Se apre a caso, può mostrare il premio. Quelle partite si contano a parte.
    .knowing = Sa dov’è il premio
    .blind = Apre a caso
monty-hall-option-vote-first = Inizia con una votazione
    .help = Tutti fanno una previsione prima di giocare.
monty-hall-option-show-games = Partite dello show
    .help = In uno show, tutta la stanza gioca con le stesse porte.
    .off = Niente show
    .off-inline = niente show
monty-hall-preset-show = Show a premi
    .help = Stesse porte e stessa sorpresa per tutti.
monty-hall-preset-classic = Classico
    .help = Tre porte e un conduttore che sa tutto.
monty-hall-preset-hundred = Cento porte
    .help = Per chi ancora non ci crede.
monty-hall-preset-blind = Alla cieca
    .help = E se non lo sapesse nemmeno il conduttore?

monty-hall-refused-no-such-door = Questa porta non esiste. { PLURAL($doors) ->
    [one] Ce n’è { $doors }.
   *[other] Ce ne sono { $doors }.
}
monty-hall-refused-door-is-open = Questa porta è già aperta. Scegline una chiusa.
monty-hall-refused-too-many-games = Un round ha al massimo { PLURAL($limit) ->
    [one] { $limit } partita
   *[other] { $limit } partite
}. Chiedi all’host di azzerarlo.
monty-hall-refused-too-late = È troppo tardi per la prima scelta.
monty-hall-refused-no-poll = Non c’è nessuna votazione aperta.
monty-hall-refused-door-count = Una partita ha da { $min } a { PLURAL($max) ->
    [one] { $max } porta
   *[other] { $max } porte
}.

monty-hall-pick-a-door = Scegli una porta.
monty-hall-opened-one = Il conduttore apre la porta { $opened }: una capra. Tieni la porta { $first } o cambi con la { $other }?
monty-hall-opened-many = Il conduttore apre { PLURAL($count) ->
    [one] { $count } porta: una capra
   *[other] { $count } porte: tutte capre
}. Tieni la porta { $first } o cambi con la porta { $other }?
monty-hall-prize-shown = Il conduttore ha mostrato il premio, dietro la porta { $prize }. Questa partita si conta a parte.
monty-hall-stuck-and-won = Hai tenuto la tua porta e hai vinto! Il premio era dietro la porta { $prize }.
monty-hall-stuck-and-lost = Hai tenuto la tua porta e hai trovato una capra. Il premio era dietro la porta { $prize }.
monty-hall-switched-and-won = Hai cambiato porta e hai vinto! Il premio era dietro la porta { $prize }.
monty-hall-switched-and-lost = Hai cambiato porta e hai trovato una capra. Il premio era dietro la porta { $prize }.
monty-hall-void = Partita nulla
monty-hall-round-over = Il round è finito.
monty-hall-next-game = Tocca una porta per sceglierla nella prossima partita.

monty-hall-round-show = Monty Hall: show a premi
    .help = Scegli una porta, saluta la capra, poi tieni o cambia per vincere il premio.
monty-hall-show-position = Partita { $game } di { $of }
monty-hall-show-pick = Dov’è il premio? La porta più votata sarà la scelta della stanza.
monty-hall-show-offer = La stanza ha scelto la porta { $first }, e dietro la { $opened } c’è una capra. Tieni la { $first } o cambi con la { $other }?
monty-hall-show-prize = Il premio è dietro la porta { $prize }!
monty-hall-show-both = Il premio è tuo, e lo sapevi dall’inizio! Fai { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } punti
}.
monty-hall-show-won = Il premio è tuo! Fai { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } punti
}.
monty-hall-show-hunch = Dovevi fidarti della prima scelta! Fai comunque { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } punti
}.
monty-hall-show-goat = Beee! Il premio era dietro la porta { $prize }.

monty-hall-stick = Tieni
monty-hall-switch = Cambia
monty-hall-caption-yours = La tua
monty-hall-door-shut = Porta { $number }
monty-hall-door-with-prize = Porta { $number }, il premio
monty-hall-door-with-goat = Porta { $number }, una capra
monty-hall-door-with-caption = { $door }. { $caption }

monty-hall-you = Tu
monty-hall-everyone = Tutti
monty-hall-this-room = Questa stanza
monty-hall-switched = Cambiando
monty-hall-stuck = Tenendo
monty-hall-games = Partite
monty-hall-won = Vinte
monty-hall-lost = Perse
monty-hall-rate = % vinte
monty-hall-interval = Intervallo al 95%
monty-hall-theory = Teoria
monty-hall-spoiled-count = Premio mostrato dal conduttore: { $count }

monty-hall-lesson = Lezione
monty-hall-take-a-vote = Fai votare
monty-hall-vote-again = Fai rivotare
monty-hall-show-votes = Mostra i voti
monty-hall-simulate = Simula e spiega
monty-hall-close-simulation = Torna alle partite
monty-hall-reset = Azzera partite
monty-hall-reset-question = Cancellare tutte le partite di questo round?
monty-hall-question = Si vince più spesso tenendo o cambiando?
monty-hall-ballot-rules = { $doors ->
    [3] Scegli una porta. Il conduttore ne apre un’altra e mostra una capra.
   *[other] Scegli una porta su { $doors }. Il conduttore, che sa dov’è il premio, apre tutte le altre tranne una e mostra solo capre.
} Poi puoi tenere la tua o cambiare.
monty-hall-ballot-rules-blind = Scegli una porta su { $doors }. Il conduttore, che non sa dov’è il premio, apre tutte le altre tranne una e per caso non lo trova. Poi puoi tenere la tua o cambiare.
monty-hall-answer-stick = Tenendo
monty-hall-answer-switch = Cambiando
monty-hall-answer-no-difference = È uguale
monty-hall-poll-before = Prima di giocare
monty-hall-poll-after = Dopo aver giocato
monty-hall-poll-earlier = { $when }, votazione precedente
monty-hall-votes-hidden = { $when }: { PLURAL($count) ->
    [one] { $count } voto, nascosto finché l’host non lo mostra.
   *[other] { $count } voti, nascosti finché l’host non li mostra.
}

monty-hall-our-games = Le nostre partite
monty-hall-simulated-games = Partite simulate
monty-hall-chart-picture = Le percentuali di vittoria man mano che le partite aumentano. I numeri sono nella tabella qui sotto.
monty-hall-chart-axis = Partite giocate con la strategia
monty-hall-chart-thousands = { $count }k
monty-hall-chart-empty = Ancora nessuna partita.
monty-hall-chart-key = Le linee tratteggiate sono la teoria, le fasce sono gli intervalli di Wilson al 95%.
monty-hall-chart-key-without-theory = Le fasce sono gli intervalli di Wilson al 95%. La teoria compare dopo la seconda votazione.
monty-hall-chart-spoiled = Contate a parte, perché il conduttore ha mostrato il premio: { $count }.

monty-hall-why = Perché due su tre?
monty-hall-why-argument = Con tre porte, mettiamo che tu scelga la 1. Indovini una volta su tre, qualunque cosa faccia il conduttore. Le altre due volte lui deve evitare il premio, quindi la porta che lascia chiusa è quella vincente.
monty-hall-why-picture = Il premio può stare in tre posti: in uno si vince tenendo, in due cambiando.
monty-hall-why-your-pick = La tua scelta
monty-hall-why-case = Il premio è dietro la porta { $door }
monty-hall-why-sticking-wins = Vince chi tiene
monty-hall-why-switching-wins = Vince chi cambia
monty-hall-why-blind = Un conduttore che apre a caso non evita nulla. Quando gli capita di mostrare una capra, le due porte sono alla pari.
monty-hall-why-many = Perché { $others } su { $doors }?
monty-hall-why-many-argument = Con { PLURAL($doors) ->
    [one] { $doors } porta
   *[other] { $doors } porte
}, la tua prima scelta è giusta una volta su { $doors }, qualunque cosa faccia il conduttore. Le altre { $others } volte lui deve evitare il premio, quindi la porta che lascia chiusa è quella vincente.
monty-hall-why-even = Perché una su due?
monty-hall-why-even-argument = Un conduttore che apre a caso non evita nulla. Una volta su { $doors } il premio è dietro la tua porta, e una volta su { $doors } dietro quella che lascia chiusa. Per il resto ({ $rest } su { $doors }) lo mostra, e la partita non conta. Quindi le due porte sono alla pari.

monty-hall-export-doors = porte
monty-hall-export-first-pick = prima scelta
monty-hall-export-final-pick = scelta finale
monty-hall-export-prize-door = porta del premio
monty-hall-export-strategy = strategia
monty-hall-export-result = esito
monty-hall-export-stick = tenere
monty-hall-export-switch = cambiare
monty-hall-export-won = vinta
monty-hall-export-lost = persa
monty-hall-export-prize-shown = premio mostrato

monty-hall-terminal-prize = PREMIO
monty-hall-terminal-goat = capra
monty-hall-terminal-yours = la tua
monty-hall-terminal-crowd = Alla porta { $number }: { $names }
monty-hall-terminal-ballot = { monty-hall-question } Scrivi /vote stick (tenendo), /vote switch (cambiando) o /vote no difference (è uguale).
monty-hall-terminal-record = vinte: { $won }, perse: { $lost } ({ $rate })
