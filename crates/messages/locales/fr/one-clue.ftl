one-clue-name = Indice unique
one-clue-tagline = Aide quelqu’un à deviner le mot, avec un indice auquel personne d’autre n’a pensé.
one-clue-rule-give = Tout le monde, sauf la personne qui devine, voit un mot et donne en secret un indice d’un seul mot.
one-clue-rule-clash = Les indices identiques sont barrés. La personne qui devine voit les autres et n’a qu’un essai.
one-clue-rule-points = On gagne ou on perd ensemble. Un mot trouvé rapporte un point à la personne qui devine, et à chaque personne dont l’indice est resté.
one-clue-how-to-type = Tape ton indice ou ta réponse, ou /pass pour passer.
one-clue-prompt = Ton mot :

one-clue-option-word-count = Mots par manche
    .help = Le nombre de mots que joue chaque table.
    .off = Un tour par personne
    .off-inline = un tour par personne
one-clue-option-seconds = Secondes par indice ou réponse
    .help = Une fois le temps écoulé, la table continue.
    .off = Sans chrono
    .off-inline = sans chrono
one-clue-option-pauses = S’arrêter pour vérifier et révéler
    .help = Les personnes qui donnent les indices les voient d’abord, et peuvent en barrer ou en rétablir un.
one-clue-option-second-clue = Deux indices par personne aux petites tables
    .help = Pour deux ou trois joueurs.
one-clue-round-all = Indice unique : tout le monde devine
    .help = Donne un indice d’un seul mot, mais pas le même que quelqu’un d’autre.
one-clue-round-short = Indice unique : trois mots

one-clue-give = Donne à { $name } un indice d’un seul mot. Les indices identiques s’annulent !
one-clue-give-another = Donne encore un indice à { $name }.
one-clue-writing = Les indices pour { $name } se préparent.
one-clue-you-will-guess = C’est toi qui devines. Ne regarde pas pendant que les autres réfléchissent !
one-clue-check = Avant de les montrer à { $name } : touche un indice pour le barrer ou le rétablir.
one-clue-checking = Les indices sont en train d’être comparés.
one-clue-guess = Quel est le mot ? Tu n’as qu’un essai.
one-clue-guessing = { $name } cherche le mot.
one-clue-all-struck = Tous les indices sont barrés ! { $name } peut quand même essayer.
one-clue-uncover = Touche pour regarder, quand { $name } ne peut pas voir.
one-clue-pass-to = À toi, { $name }
one-clue-your-clue = Ton indice
one-clue-your-guess = Ta réponse
one-clue-send = Envoyer
one-clue-checked = C’est bon

one-clue-right = { $name } a trouvé !
one-clue-wrong = { $name } a dit « { $guess } ».
one-clue-no-guess = { $name } n’a rien proposé.
one-clue-total = Mots devinés ensemble : { $score } sur { $of }
fact-words-guessed = Mots devinés
    .inline = mots devinés
fact-clues-that-helped = Indices utiles
    .inline = indices utiles
badge-original = Esprit original

one-clue-log = Les derniers indices
one-clue-word = Mot
one-clue-clue = Indice
one-clue-struck = Barré

one-clue-refused-not-now = Ce n’est pas à toi de faire ça pour l’instant.
one-clue-refused-not-one-word = Un indice, c’est un seul mot.
one-clue-refused-gives-it-away = C’est trop proche du mot ou de sa définition. Trouve autre chose.
one-clue-refused-already-given = Tu as déjà donné cet indice.
one-clue-refused-rude = Choisis un autre mot.
one-clue-refused-no-such-clue = Aucun indice ne porte ce numéro.
one-clue-refused-no-words = La liste ne contient aucun mot.

one-clue-terminal-check = Tape /strike (barrer) ou /restore (rétablir) et le numéro d’un indice, ou appuie sur Entrée si tout est bon.
one-clue-terminal-go-on = Appuie sur Entrée pour continuer.
