refused-not-host = C’est réservé à l’hôte.
refused-not-seated = Tu regardes sans jouer. Rejoins d’abord le salon.
refused-solo-game = C’est réservé aux salons en direct, et cette partie est en solo.
refused-your-game-is-over = Ta partie est terminée.
refused-no-turns = Tout le monde joue en même temps : il n’y a pas de tour à sauter.
refused-unknown-verb = Ce jeu n’a pas de commande « { $verb } ».
refused-unreadable-daily = Le défi du jour a été créé par une autre version de Parlour.
refused-name = { $fault }
refused-unreadable = Impossible de lire { $what } : { $cause }.
unreadable-action = l’action
unreadable-options = les options
unreadable-poll = le sondage
unreadable-vote = le vote

verdict-won = Bravo !
verdict-lost = Perdu
verdict-gentle = Bel essai !
verdict-watched = La manche est terminée
game-word-withheld = Le mot s’affichera quand tout le monde aura fini.

run-position = Mot { $number } sur { $of }
run-total = { PLURAL($solved) ->
    [one] { $solved } trouvé
   *[other] { $solved } trouvés
} sur { $of }
run-solved = Oui, { $word } ! Au suivant.
run-missed = C’était { $word }. Au suivant.
run-missed-in-secret = Celui-là t’a échappé. Au suivant.

terminal-won-banner = BRAVO
terminal-won = Bravo !
terminal-lost-banner = PERDU
terminal-gentle-banner = BEL ESSAI
terminal-lost = Perdu.
terminal-clue = Définition : { $clue }

game-how-to-play = { $game } : comment jouer
game-play = Jouer : { $game }
game-play-again = Rejouer
game-score = Score
game-guess = Valider
game-letters = Lettres
game-letter-count = { PLURAL($count) ->
    [one] { $count } lettre
   *[other] { $count } lettres
}
game-refused-no-apostrophe = Presque ! Ce mot a une apostrophe : tape-la aussi.
game-synonym = { $word } a aussi ce sens : tu ne perds rien. Mais on cherche un autre mot.
game-that-guess = ***
export-player = joueur

unusable-one-letter = il n’a qu’une lettre
