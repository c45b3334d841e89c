console-title = Console
console-menu = Menu
console-enter = Entrée
console-goodbye = Merci d’avoir joué.

console-menu-help = Tape le numéro d’un jeu ou le code d’un salon. /menu te ramène ici.
console-menu-prompt = Jeu ou code :
console-not-on-the-menu = Ce n’est ni un jeu ni le code d’un salon.

console-level = { $name } : { $help }
console-level-prompt = Choisis un niveau ({ $keys }) :
console-not-a-level = Ce niveau n’existe pas.
console-play-again = Rejouer ? (O/N)
console-yes-answers = o, oui, y, yes
console-no-answers = non, n, no
console-not-yes-or-no = Tape O pour rejouer ou N pour arrêter.

console-room-title = Salon { $code } : { $game }
console-cut-off = Le serveur ne répond pas. Ta place est gardée, et on continue d’essayer.
console-name-prompt = Ton nom :
console-given-name-prompt = Appuie sur Entrée pour recevoir un nom :
console-seconds-left = Il reste { PLURAL($seconds) ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}.
console-host-help = Tape /start pour lancer une manche, /match quick, family ou lesson pour un match, ou /leave.
console-guest-help = On attend que l’hôte lance une manche. Tape /leave pour quitter le salon.
console-not-a-match = Tape /match quick, /match family ou /match lesson.
