daily-refused-no-such-day = Non c’è una sfida per quel giorno. Indica una data come 2027-03-24, da oggi fino a { PLURAL($days_back) ->
    [one] { $days_back } giorno
   *[other] { $days_back } giorni
} fa.
daily-refused-day-needs-solo = «day» si usa solo con l’opzione «daily», in una partita individuale.

daily-caption = Sfida del giorno { $date }
daily-caption-past = Sfida del giorno { $date }, solo per divertirsi
daily-finish-yesterdays = Finisci quella di ieri
daily-second-attempt = Hai già visto questa sfida, quindi questo tentativo non conta.
daily-in-lobby = Questa è la sfida di oggi. Se la giochi qui, usi il tuo unico tentativo.
daily-withheld = Questa è la sfida del giorno: la vede solo chi la gioca.

daily-copy-result = Copia risultato
daily-share-second-attempt = { $result } (non al primo tentativo)
daily-grade-unsolved = Non risolta
daily-field = Finora { PLURAL($count) ->
    [one] { $count } giocatore
   *[other] { $count } giocatori
}
daily-field-you = tu
daily-streak = Serie
daily-streak-days = { PLURAL($count) ->
    [one] { $count } giorno
   *[other] { $count } giorni
}
daily-next = Nuove sfide tra
daily-next-time = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
daily-others = Le altre sfide del giorno
daily-more = Ancora { $game }

daily-heading = Le sfide di oggi
daily-heading-past = Le sfide del giorno { $date }
daily-about = Uguali per tutti, nuove ogni giorno. Conta il primo tentativo.
daily-about-past = Le sfide dei giorni passati non vanno in classifica e non contano per la serie.
daily-name = { $game } del giorno
daily-state-new = Gioca
daily-state-begun = Continua
daily-state-unsolved = Giocata
daily-state-solved = Risolta
daily-past-days = Giorni passati
daily-calendar-earlier = Mese precedente
daily-calendar-later = Mese successivo
daily-calendar-day = { $date }: { PLURAL($solved) ->
    [one] { $solved } risolta
   *[other] { $solved } risolte
} su { PLURAL($played) ->
    [one] { $played } giocata
   *[other] { $played } giocate
}
daily-calendar-key = Ogni segno è una sfida: è pieno se l’hai risolta. Scegli un giorno per giocare.
