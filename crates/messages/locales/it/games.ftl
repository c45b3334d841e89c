refused-not-host = Può farlo solo l’host.
refused-not-seated = Stai solo guardando. Per giocare, entra nella stanza.
refused-solo-game = Si può fare solo nelle stanze dal vivo, e questa è una partita individuale.
refused-your-game-is-over = La tua partita è finita.
refused-no-turns = Giocano tutti insieme, quindi non ci sono turni da saltare.
refused-unknown-verb = Questo gioco non ha il comando «{ $verb }».
refused-unreadable-daily = La sfida di oggi è stata creata da un’altra versione di Parlour.
refused-name = { $fault }
refused-unreadable = Impossibile leggere { $what }: { $cause }.
unreadable-action = l’azione
unreadable-options = le opzioni
unreadable-poll = la votazione
unreadable-vote = il voto

verdict-won = Complimenti!
verdict-lost = Game over
verdict-gentle = Bella prova!
verdict-watched = Il round è finito
game-word-withheld = La parola si vedrà quando tutti avranno finito.

run-position = Parola { $number } di { $of }
run-total = { PLURAL($solved) ->
    [one] { $solved } risolta
   *[other] { $solved } risolte
} su { $of }
run-solved = Sì, { $word }! Avanti con la prossima.
run-missed = Era { $word }. Avanti con la prossima.
run-missed-in-secret = Questa ti è sfuggita. Avanti con la prossima.

terminal-won-banner = EVVIVA
terminal-won = Complimenti!
terminal-lost-banner = GAME OVER
terminal-gentle-banner = BELLA PROVA
terminal-lost = Game over.
terminal-clue = Indizio: { $clue }

game-how-to-play = { $game }: come si gioca
game-play = Gioca: { $game }
game-play-again = Gioca ancora
game-score = Punti
game-guess = Prova
game-letters = Lettere
game-letter-count = { PLURAL($count) ->
    [one] { $count } lettera
   *[other] { $count } lettere
}
game-refused-no-apostrophe = Quasi! Questa parola ha l’apostrofo: scrivi anche quello.
game-synonym = Anche { $word } vuol dire questo, e non perdi nulla. Ma qui la parola è un’altra.
game-that-guess = ***
export-player = giocatore

unusable-one-letter = ha una sola lettera
