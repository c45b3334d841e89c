anagrams-name = Anagrammes
    .evidence = Dans Anagrammes, les lettres sont visibles : un mot peut donc être « juste du premier coup », mais jamais « retenu ». Mémo-mots montre qui le connaît.
anagrams-tagline = Sept lettres. Combien de mots s’y cachent ?
anagrams-rule-letters = Forme des mots avec les lettres. Chacune ne sert qu’une fois par mot.
anagrams-rule-points = Les mots de 1 à 6 lettres rapportent 1, 2, 4, 8, 15 et 30 points.
anagrams-rule-long-word = Le mot qui utilise toutes les lettres te fait gagner et termine la partie : commence par les mots courts.
anagrams-rule-play-on = Le mot qui utilise toutes les lettres rapporte le bonus, et la partie continue.
anagrams-rule-run = Tous les mots rapportent autant de points. Si tu bloques, passe (dans un terminal, /pass).
anagrams-how-to-type = Tape un mot, /shuffle pour mélanger les lettres ou /quit pour abandonner.
anagrams-prompt = Ton mot :

anagrams-option-bonus = Bonus du mot long
    .help = Les points du mot qui utilise toutes les lettres.
anagrams-option-play-on = Continuer après le mot long
    .help = Le trouver tôt ne fait rien perdre.
anagrams-option-boards = Plateaux
    .help = Sur un plateau commun, un mot ne compte que pour qui le trouve en premier.
    .race = Chacun le sien
    .shared = Un plateau commun
anagrams-preset-run = Dix mots en vrac
    .help = Seul le mot entier compte.
anagrams-preset-untimed = Sans se presser
    .help = Un même tirage, sans chrono.
anagrams-preset-race = Deux minutes chrono
    .help = Un maximum de points avant le gong.

anagrams-round-race = Anagrammes : un tirage
    .help = Forme le plus de mots possible avec les lettres : les longs rapportent davantage.
anagrams-round-run = Anagrammes : cinq mots en vrac
    .help = Remets chaque mot dans l’ordre, à ton rythme.
anagrams-round-shared = Anagrammes : à toute vitesse
    .help = Remets chaque mot dans l’ordre avant les autres pour gagner les points.

anagrams-unusable-short = il a moins de 3 lettres
anagrams-unusable-long = il a plus de 24 lettres
anagrams-unusable-one-order = ses lettres ne peuvent pas être mélangées
anagrams-sheet-is-full = la fiche est limitée à { PLURAL($limit) ->
    [one] { $limit } mot
   *[other] { $limit } mots
}

anagrams-refused-empty = Tape d’abord un mot.
anagrams-refused-already-found = Tu as déjà trouvé { $word }.
anagrams-refused-taken = { $word } a déjà été trouvé.
anagrams-refused-not-a-run = Cette manche n’a qu’un tirage : impossible de passer au suivant.
anagrams-refused-no-other-order = Tout autre ordre dévoilerait le mot.
anagrams-refused-no-words = Pour Anagrammes, il faut un mot de 3 à 24 lettres, et la liste n’en a aucun.
anagrams-refused-no-words-to-print = Pour une fiche, il faut un mot de 3 à 24 lettres, et la liste n’en a aucun.

anagrams-found = { $word } rapporte { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}.
anagrams-too-short = { $word } existe, mais il faut toutes les lettres.
anagrams-solved = { $word } utilise toutes les lettres !
anagrams-bad-letters = { $word } utilise des lettres que tu n’as pas.
anagrams-not-a-word = { $word } n’est pas dans la liste de mots.

anagrams-goal = Forme des mots avec ces lettres. Le mot de { PLURAL($length) ->
    [one] { $length } lettre
   *[other] { $length } lettres
} termine la partie{ PLURAL($bonus) ->
    [0] .
    [one] {" "}et rapporte { $bonus } point de plus.
   *[other] {" "}et rapporte { $bonus } points de plus.
}
anagrams-goal-playing-on = Forme des mots avec ces lettres. Un mot qui utilise les { $length } rapporte { PLURAL($bonus) ->
    [one] { $bonus } point
   *[other] { $bonus } points
} de plus.
anagrams-goal-reached = Tu as le mot long. Continue pour gagner plus de points.
anagrams-goal-in-run = Forme un mot avec toutes les lettres.
anagrams-spoken-score = Score : { $score }.
anagrams-word-count = Mots
anagrams-your-word = Ton mot
anagrams-erase = Effacer
anagrams-shuffle = Mélanger
anagrams-pass = Passer
anagrams-finish = Finir
anagrams-finish-question = Arrêter ici et garder tes points ?
anagrams-quit = Arrêter
anagrams-quit-question = Abandonner et voir le mot ?
anagrams-also = Ces lettres forment aussi { $word }.
anagrams-comes-back = { $word } existe aussi, mais ce n’est pas le mot demandé. Celui qu’on cherche reviendra plus tard.
anagrams-final-score = Score final
anagrams-valid-words = Mots valides
anagrams-invalid-guesses = Essais refusés
anagrams-your-words = Tes mots
anagrams-familiar-to-find = { PLURAL($count) ->
    [one] { $count } mot courant
   *[other] { $count } mots courants
} à trouver
anagrams-familiar-missed = { PLURAL($count) ->
    [one] { $count } mot courant manqué
   *[other] { $count } mots courants manqués
}
anagrams-found-words = Trouvés
anagrams-missed-words = Manqués

anagrams-sheet-task = Remets les lettres dans l’ordre pour former un mot.

anagrams-terminal-target = Le mot était { $word }
anagrams-terminal-score = Score : { $score }
anagrams-terminal-invalid = { PLURAL($count) ->
    [one] { $count } essai refusé
   *[other] { $count } essais refusés
}
anagrams-terminal-to-find = ({ $count } à trouver)
anagrams-terminal-missed = manqués : { $words }

anagrams-rule-ranks = Tes points te font gravir sept rangs. Le mot long prolonge ta série, et tu peux revenir toute la journée.
anagrams-rank-doodler = Gribouille
anagrams-rank-scribbler = Scribe
anagrams-rank-speller = Fine plume
anagrams-rank-wordsmith = As des mots
anagrams-rank-scholar = Puits de science
anagrams-rank-poet = Poète
anagrams-rank-laureate = Plume d’or
anagrams-final-rank = Ton rang : { $rank }
anagrams-way-up = { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
} · encore { $needed } pour devenir { $next }
anagrams-at-the-top = { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
} · le plus haut rang
anagrams-share-solved =
    Parlour Anagrammes { $day }
    { $marks } ⭐
    { $rank }, avec { PLURAL($count) ->
        [one] { $count } mot
       *[other] { $count } mots
    }
anagrams-share-unsolved =
    Parlour Anagrammes { $day }
    { $marks }
    { $rank }, avec { PLURAL($count) ->
        [one] { $count } mot
       *[other] { $count } mots
    }
