solo-difficulty = Difficoltà
solo-reset = Ricomincia
solo-reset-help = Una nuova partita con queste impostazioni
solo-restart-question = Iniziare una nuova partita? Questa andrà persa.

welcome-heading = Ti diamo il benvenuto in Anagrammi
welcome-email = Email
welcome-email-help = La tua email la vedi solo tu. Non ti inviamo nulla, e con «Esci» viene eliminata.
welcome-bad-email = Scrivi un indirizzo email, come ada@example.org.
welcome-start = Inizia a giocare
welcome-carry-on = Continua la partita in corso
welcome-new-game = Inizia una nuova partita
welcome-exit = Esci
welcome-exit-question = Vuoi uscire? Questa partita andrà persa.
welcome-refused-unknown-command = Anagrammi non ha questo comando.
