word-chain-name = Zigzamots
    .evidence = Dans Zigzamots, les lettres sont visibles : un mot trouvé d’après son sens peut donc être « juste du premier coup », mais jamais « retenu ». Mémo-mots montre qui le connaît.
word-chain-tagline = Des mots mêlés qui tournent, serpentent et font demi-tour.
word-chain-rule-trace = Trace dans la grille chacun des mots à trouver. Chaque lettre doit toucher la précédente, dans l’une des huit directions.
word-chain-rule-cells = Un mot ne passe pas deux fois par la même case, mais plusieurs mots peuvent partager des cases. Tout chemin qui forme le mot est bon.
word-chain-rule-controls = Glisse sur les lettres, touche-les une à une, ou utilise les flèches et la barre d’espace. Choisir à nouveau la dernière lettre l’enlève.
word-chain-rule-points = Un mot rapporte 10 points par lettre, ou la moitié après un indice. Si tu finis la grille en moins de 20 secondes par mot, chaque seconde d’avance ajoute un point.
word-chain-rule-hidden = Des mots d’un même thème remplissent toute la grille. Chaque lettre touche la précédente et n’appartient qu’à un seul mot.
word-chain-rule-hidden-controls = Glisse sur un mot, ou touche ses lettres puis encore la dernière. Au clavier, choisis la première lettre avec les flèches et la barre d’espace, tape la suite et appuie sur Entrée.
word-chain-rule-bonus-words = Tout autre mot d’au moins quatre lettres est un mot bonus, et trois mots bonus donnent un indice. Un indice montre où commence un mot, un second montre toutes ses lettres.
word-chain-rule-hidden-points = Un mot rapporte 10 points par lettre, ou la moitié après un indice. Finir vite en ajoute quelques-uns.
word-chain-how-to-type = Tape les cases d’un mot, comme a1 b2 b3. Ou tape hint pour un indice, quit pour abandonner.
word-chain-prompt = Tracé :

word-chain-option-hidden = Mots cachés
    .help = Seuls un thème et la longueur des mots sont donnés, sur une grille de 8 sur 8 au plus, sans lettre en trop.
    .false = Listés
    .true = Cachés
word-chain-option-size = Taille
    .help = Le nombre de cases par côté. Une grille contient taille²/5 mots. Avec les mots cachés, elle a au plus 8 cases par côté.
word-chain-option-boards = Grilles
    .help = Qui joue sur quelle grille.
    .race = Chacun la sienne : la course
    .shared = Une seule grille, ensemble
word-chain-option-paths = Chemins
    .help = En ligne droite, la grille s’agrandit si un mot est trop long.
    .bent = Dans tous les sens
    .straight = En ligne ou en colonne
word-chain-option-clues = Donner les définitions
    .help = Affiche le sens de chaque mot à la place du mot, si la liste le fournit.
word-chain-preset-race = Course
    .help = Chacun sa grille, et cinq minutes.
word-chain-preset-together = Ensemble
    .help = Une seule grille, sans chrono.
word-chain-preset-hidden = Mots cachés
    .help = Un thème, et rien d’autre.

word-chain-refused-no-words = Aucun mot de cette liste ne tient dans une grille de { $size } sur { $size }.
word-chain-refused-not-a-cell = « { $name } » n’est pas une case. Tape des cases comme a1 b2 b3.
word-chain-refused-empty-path = Choisis d’abord des lettres.
word-chain-refused-off-the-board = Le chemin sort de la grille.
word-chain-refused-cell-used-twice = Un mot ne passe pas deux fois par la même case.
word-chain-refused-gap = Chaque lettre doit toucher la précédente.
word-chain-refused-already-found = { $word } a déjà été trouvé.
word-chain-refused-hint-not-earned = Trouve encore { PLURAL($count) ->
    [one] { $count } mot bonus
   *[other] { $count } mots bonus
} pour gagner un indice : n’importe quel mot d’au moins quatre lettres.
word-chain-refused-no-hint = Il n’y a plus d’indice à donner ici.

word-chain-left-out = Mots de la liste absents de cette grille
word-chain-left-out-too-long = il a trop de lettres pour les { $cells } cases
word-chain-left-out-same-letters = un autre mot a les mêmes lettres
word-chain-left-out-no-room = il n’y avait plus de place
word-chain-left-out-board-is-full = une grille de cette taille contient { PLURAL($count) ->
    [one] { $count } mot
   *[other] { $count } mots
}
word-chain-more-words = { PLURAL($count) ->
    [one] { $count } autre
   *[other] { $count } autres
}

word-chain-found = { $word } rapporte { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}.
word-chain-not-in-bank = Ce n’est pas un des mots à trouver.
word-chain-hint-ringed = { $word } commence dans le cercle { $number }.
word-chain-not-a-word = Ce n’est pas un mot d’au moins quatre lettres.
word-chain-fits-theme = { $word } va avec le thème, mais ce n’est pas un des mots cachés.
word-chain-bonus-word = { $count ->
    [0] Mot bonus : { $word }. Un indice t’attend.
   *[other] Mot bonus : { $word }. Encore { $count } pour un indice.
}
word-chain-hidden-hint-ringed = Un mot de { PLURAL($length) ->
    [one] { $length } lettre
   *[other] { $length } lettres
} commence dans le cercle.
word-chain-hidden-hint-given = Un mot de { PLURAL($length) ->
    [one] { $length } lettre
   *[other] { $length } lettres
} commence en { $cell }.
word-chain-hint-outlined = Les lettres marquées forment un mot.
word-chain-hint-given = { $word } commence en { $cell }.

word-chain-type-a-word = Ou tape un mot, puis Entrée
word-chain-clear = Effacer
word-chain-hint = Indice
word-chain-hint-to-earn = { $count ->
    [3] Indice 0/3
    [2] Indice 1/3
    [1] Indice 2/3
   *[other] Indice dans { $count }
}
word-chain-enter = OK
word-chain-pick-first = Choisis la première lettre avec les flèches et la barre d’espace, ou clique dessus. Puis tape la suite.
word-chain-hidden-words = Mots cachés
word-chain-bonus-words = Mots bonus : { $words }
word-chain-quit = Stop
word-chain-quit-question = Abandonner et voir les autres mots ?
word-chain-cells = Cases, comme a1 b2 b3
word-chain-trace = Tracer
word-chain-bank = Mots à trouver
word-chain-own-list = liste perso
word-chain-themes = thèmes
word-chain-found-so-far = { $found } sur { $total }
word-chain-points = { PLURAL($score) ->
    [one] <b>{ $score }</b> point
   *[other] <b>{ $score }</b> points
}
word-chain-found-by-you = Toi
word-chain-starts-at = depuis le cercle { $number }
word-chain-words = Mots
word-chain-speed-bonus = Rapidité
word-chain-answers-drawn = Les autres mots sont tracés sur la grille. Choisis-en un dans la liste pour ne voir que lui.

word-chain-spoken-spent = { $letter }, lettre utilisée
word-chain-spoken-hinted = { $letter }, indice
word-chain-spoken-state = { PLURAL($found) ->
    [one] { $found } trouvé
   *[other] { $found } trouvés
} sur { $total }.
word-chain-spoken-found = , trouvé
word-chain-spoken-path = , en { $cells }

word-chain-sheet-task = Trouve chaque mot. Ses lettres se touchent dans n’importe quelle direction, et son chemin peut tourner.
word-chain-sheet-grid = La grille de lettres

word-chain-terminal-theme = Thème : { $theme }
word-chain-terminal-left-out = Écarté : { $word }, car { $reason }.
word-chain-terminal-found-by-you = toi
word-chain-terminal-score = { $bonus ->
    [0] Mots trouvés : { $found } sur { $total }. Score : { $score }
   *[other] Mots trouvés : { $found } sur { $total }. Score : { $score } (dont { $bonus } pour la rapidité)
}

word-chain-round-race = Zigzamots : la course
    .help = Trace tous les mots dans la grille : leur chemin peut tourner.
word-chain-gist-straight = Trace tous les mots dans la grille, à l’horizontale ou à la verticale.
word-chain-round-shared = Zigzamots : attrape-les
    .help = Trace les mots sur une grille commune : chacun ne rapporte qu’à qui le trouve en premier.
word-chain-round-hidden = Zigzamots : mots cachés
    .help = Devine le thème et trouve les mots qui remplissent la grille.

word-chain-grade-hints = { PLURAL($count) ->
    [0] Sans indice
    [one] { $count } indice
   *[other] { $count } indices
}
word-chain-grade-more-hints = { $least } ou plus
word-chain-share =
    Parlour Zigzamots { $day }
    { $marks }
    Mots trouvés : { $found } sur { $total }{ PLURAL($bonus_words) ->
        [0] {""}
        [one] , et { $bonus_words } mot bonus
       *[other] , et { $bonus_words } mots bonus
    }
