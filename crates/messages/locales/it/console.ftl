console-title = Console
console-menu = Menu
console-enter = Invio
console-goodbye = Grazie per aver giocato.

console-menu-help = Scrivi il numero di un gioco o il codice di una stanza. Con /menu torni qui.
console-menu-prompt = Gioco o codice:
console-not-on-the-menu = Non è né un gioco né il codice di una stanza.

console-level = { $name }: { $help }
console-level-prompt = Scegli la difficoltà ({ $keys }):
console-not-a-level = Questa difficoltà non esiste.
console-play-again = Giochi ancora? (S/N)
console-yes-answers = s, sì, si, y, yes
console-no-answers = n, no
console-not-yes-or-no = Scrivi S per giocare ancora o N per smettere.

console-room-title = Stanza { $code }: { $game }
console-cut-off = Il server non risponde. Il tuo posto resta tuo, e intanto continuiamo a provare.
console-name-prompt = Il tuo nome:
console-given-name-prompt = Premi Invio per ricevere un nome:
console-seconds-left = { PLURAL($seconds) ->
    [one] Resta { $seconds } secondo.
   *[other] Restano { $seconds } secondi.
}
console-host-help = Scrivi /start per iniziare un round, /match quick, family o lesson per un torneo, oppure /leave.
console-guest-help = Aspettiamo che l’host inizi un round. Con /leave esci dalla stanza.
console-not-a-match = Scrivi /match quick, /match family o /match lesson.
