hangman-name = Pendu
    .evidence = Au Pendu, un mot est « juste du premier coup » s’il est trouvé sans mauvaise lettre ni mauvais mot. Il est « retenu » s’il est tapé en entier d’après son sens, sans avoir été vu depuis huit heures.
hangman-tagline = Trouve le mot, lettre après lettre, avant d’épuiser tes essais.
hangman-rule-guess = Propose une lettre ou le mot entier. Une erreur coûte un essai.
hangman-rule-slips = Les répétitions et les étourderies ne coûtent rien.
hangman-rule-cheat = Tricher révèle une lettre et coûte un essai.
hangman-how-to-type = Tape une lettre, le mot entier, ou cheat pour tricher.
hangman-how-to-type-without-cheats = Tape une lettre ou le mot entier.
hangman-prompt = Ton essai :

hangman-option-lives = Vies
    .help = Le nombre d’erreurs qui termine la partie.
    .off = Illimitées
    .off-inline = illimitées
hangman-option-word-length = Longueur du mot
    .help = Le nombre de lettres du mot.
    .off = Libre
    .off-inline = libre
hangman-option-boards = Mots
    .help = Qui devine quel mot.
    .own_word = Chacun son mot
    .same_word = Le même mot, chacun de son côté
    .shared = Un seul plateau, ensemble
    .setter = On choisit le mot à tour de rôle
hangman-option-turns = Tours
    .help = À tour de rôle, la main passe après chaque essai, bon ou mauvais.
    .in_turn = À tour de rôle
    .at_once = En même temps
hangman-option-turn-seconds = Secondes par tour
    .help = Dépasser le temps coûte une vie.
    .off = Sans chrono
    .off-inline = sans chrono
hangman-option-picture = Dessin
    .help = Ce qui se dessine à chaque vie perdue.
    .gallows = Potence
    .balloons = Ballons
hangman-option-clue = Montrer la définition
    .help = Dès le début. Activé d’office avec une liste perso.
hangman-option-full-guesses = Mot entier autorisé
    .help = On peut proposer tout le mot d’un coup.
hangman-option-cheats = Triche
    .help = On peut échanger une vie contre une lettre.

hangman-preset-table = Tour de table
    .help = Chacun son mot, un essai par tour.
hangman-preset-together = Tous ensemble
    .help = Un seul mot, des vies en commun, chacun son tour.
hangman-preset-race = Course
    .help = Le même mot, tous en même temps.
hangman-preset-run = Dix à la suite
    .help = Les mêmes mots, chacun à son rythme.
hangman-preset-little-ones = Pour les petits
    .help = Des mots courts, ensemble, avec une définition et sans jamais perdre.
hangman-preset-setter = Pose une colle
    .help = Quelqu’un choisit le mot.

hangman-round-run = Pendu : trois mots
    .help = Devine chaque mot à ton rythme, avec le moins d’erreurs possible.
hangman-round-setter = Pendu : pose une colle
    .help = Quelqu’un choisit un mot, et finit en tête si personne ne le trouve, sinon au milieu.
hangman-round-shared = Pendu : un seul plateau
    .help = Joue sur un plateau commun : chaque lettre que tu révèles te rapporte des points.

hangman-level-easy = Facile
    .help = 8 essais
    .key = F
hangman-level-medium = Moyen
    .help = 6 essais
    .key = M
hangman-level-hard = Difficile
    .help = 4 essais
    .key = D

hangman-unusable-cheat = « cheat » est une commande

hangman-refused-no-words = Aucun mot de cette liste ne convient au Pendu.
hangman-refused-no-words-of-length = Il n’y a aucun mot de { PLURAL($length) ->
    [one] { $length } lettre
   *[other] { $length } lettres
} dans cette liste.
hangman-refused-daily-with-setter = Personne ne peut choisir le mot du jour.
hangman-refused-setter-is-alone = Pour choisir le mot, il faut être au moins deux.
hangman-refused-not-your-turn = Ce n’est pas ton tour.
hangman-refused-not-your-turn-to-set = Ce n’est pas à toi de choisir le mot.
hangman-refused-not-set-yet = Le mot n’a pas encore été choisi.
hangman-refused-setter-cannot-guess = Tu as choisi ce mot : aux autres de le deviner.
hangman-refused-empty = Tu n’as rien tapé. Propose une lettre.
hangman-refused-not-letters = Utilise seulement des lettres, sans chiffres ni ponctuation.
hangman-refused-not-in-alphabet = Utilise les lettres de l’alphabet de cette partie.
hangman-refused-no-full-guesses = Le mot entier n’est pas autorisé. Propose une seule lettre.
hangman-refused-length = Ça fait { PLURAL($length) ->
    [one] { $length } lettre
   *[other] { $length } lettres
}, et le mot en a { $wanted }.
hangman-refused-already-guessed = On a déjà proposé { $guess }.
hangman-refused-too-many-words = Déjà { PLURAL($limit) ->
    [one] { $limit } mot entier proposé
   *[other] { $limit } mots entiers proposés
} sur ce plateau. Continue lettre par lettre.
hangman-refused-rude-guess = Ce mot n’est pas dans la liste.
hangman-refused-no-cheats = Pas de triche dans cette partie.
hangman-refused-unusable-word = Choisis un mot de 2 à { $limit } lettres, autre que « cheat ».
hangman-refused-length-to-set = Choisis un mot de { $wanted } lettres.
hangman-refused-no-key-to-set = Les autres n’ont pas de touche « { $letter } ». Écris le mot sans cette lettre, ou choisis-en un autre.
hangman-refused-rude-word = Ce mot n’est pas dans la liste. Choisis-en un autre.

hangman-right-letter = Oui, { $guess } est dans le mot.
hangman-right-word = Oui, c’est { $guess } !
hangman-wrong-letter = Non, { $guess } n’est pas dans le mot.
hangman-wrong-word = Non, ce n’est pas { $guess }.
hangman-cheated = Oh, la triche ! { $guess } est dans le mot.
hangman-timed-out = Temps écoulé.
hangman-others-move = { $name } : { $outcome }

hangman-tries-left = { PLURAL($count) ->
    [one] { $count } essai restant
   *[other] { $count } essais restants
}
hangman-miss-count = { PLURAL($count) ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
hangman-theme = Son thème : { $theme }
hangman-setter-won = Personne n’a trouvé !
hangman-setter-beaten = Ton mot a été trouvé
hangman-your-turn = À toi
hangman-your-turn-to-set = À toi de choisir le mot
hangman-others-turn = À { $name } de jouer
hangman-others-turn-to-set = { $name } choisit le mot

hangman-share-solved =
    Parlour Pendu { $day }
    { $marks }
    Résolu avec { PLURAL($misses) ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
hangman-share-unsolved =
    Parlour Pendu { $day }
    { $marks }
    Non résolu
hangman-grade-no-misses = Sans erreur
hangman-grade-misses = { $least } ou { $most } erreurs
hangman-grade-more-misses = { $least } ou plus

hangman-own-words = Chaque personne a son propre mot.
hangman-invitation = Tu le connais ? Tente d’abord le mot entier.
hangman-whole-word = Mot entier
hangman-cheat = Tricher
hangman-secret-word = Le mot secret
hangman-peek = Voir
hangman-set = Valider
hangman-wrong-words = Mots essayés
hangman-misses = Erreurs

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = case vide
hangman-spoken-space = espace
hangman-key-hit = { $letter }, dans le mot
hangman-key-miss = { $letter }, pas dans le mot

hangman-coach = L’avis du coach
hangman-coach-guess = Essai
hangman-coach-fitting = Mots possibles
hangman-coach-chance = Chances
hangman-coach-best = Meilleure lettre
hangman-coach-hit = réussi
hangman-coach-miss = raté
hangman-coach-cheat = triche
hangman-coach-bot = Un robot qui joue toujours la lettre la plus probable fait { PLURAL($misses) ->
    [one] { $misses } erreur
   *[other] { $misses } erreurs
} : { $letters }.

hangman-terminal-word = Le mot était { $word }.
hangman-terminal-how-to-set = Tape /set puis le mot, à l’abri des regards.
hangman-terminal-used = Déjà joué : { $guesses }
hangman-terminal-none-used = Déjà joué : rien
hangman-terminal-coach = L’avis du coach
hangman-terminal-coach-fitting = Possibles
hangman-terminal-coach-chance = Chances
hangman-terminal-coach-best = Idéal
hangman-misfit = Ce mot ne convient pas. Tu gardes tes essais, mais il compte comme une mauvaise réponse.
