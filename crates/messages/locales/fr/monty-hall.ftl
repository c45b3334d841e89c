monty-hall-name = Monty Hall
monty-hall-tagline = Trois portes, un cadeau et une question célèbre : garder ou changer ?
monty-hall-rule-pick = Une porte cache un cadeau, les autres cachent des chèvres. Choisis une porte.
monty-hall-rule-host = Le présentateur, qui sait où est le cadeau, ouvre toutes les autres portes sauf une, et ne montre que des chèvres.
monty-hall-rule-blind-host = Le présentateur, qui ne sait pas où est le cadeau, ouvre toutes les autres portes sauf une. S’il montre le cadeau, la partie ne compte pas.
monty-hall-door-count = Il y a { PLURAL($count) ->
    [one] { $count } porte
   *[other] { $count } portes
}.
monty-hall-rule-choose = Garde ta porte, ou prends celle qu’il a laissée fermée.
monty-hall-rule-show = Le présentateur ouvre une autre porte et montre une chèvre. Puis chacun décide : garder ou changer.
monty-hall-rule-show-points = Le cadeau rapporte 2 points, et un bon premier choix 1 point.
monty-hall-how-to-type = Tape le numéro d’une porte.
monty-hall-prompt = Ton choix :

monty-hall-option-doors = Portes
    .help = Le présentateur ouvre toutes les portes non choisies, sauf une.
monty-hall-option-host = Le présentateur
    .help = S’il ouvre au hasard, il peut montrer le cadeau. Ces parties sont comptées à part.
    .knowing = Sait tout
    .blind = Ouvre au hasard
monty-hall-option-vote-first = Commencer par un vote
    .help = Tout le monde fait son pronostic avant de jouer.
monty-hall-option-show-games = Parties du jeu télé
    .help = Dans le jeu télé, tout le salon joue avec les mêmes portes.
    .off = Pas de jeu télé
    .off-inline = pas de jeu télé
monty-hall-preset-show = Jeu télé
    .help = Les mêmes portes et le même suspense pour tous.
monty-hall-preset-classic = Classique
    .help = Trois portes et un présentateur qui sait.
monty-hall-preset-hundred = Cent portes
    .help = Pour qui en doute encore.
monty-hall-preset-blind = Au hasard
    .help = Et si le présentateur ne savait pas non plus ?

monty-hall-refused-no-such-door = Cette porte n’existe pas. Il y en a { $doors }.
monty-hall-refused-door-is-open = Cette porte est déjà ouverte. Choisis-en une fermée.
monty-hall-refused-too-many-games = Une manche compte { PLURAL($limit) ->
    [one] { $limit } partie
   *[other] { $limit } parties
} au plus. Demande à l’hôte de la remettre à zéro.
monty-hall-refused-too-late = Il est trop tard pour un premier choix.
monty-hall-refused-no-poll = Aucun vote n’est ouvert.
monty-hall-refused-door-count = Une partie se joue avec { $min } à { $max } portes.

monty-hall-pick-a-door = Choisis une porte.
monty-hall-opened-one = Le présentateur ouvre la porte { $opened } : une chèvre. Tu gardes la porte { $first }, ou tu changes et prends la { $other } ?
monty-hall-opened-many = Le présentateur ouvre { PLURAL($count) ->
    [one] { $count } porte
   *[other] { $count } portes
} : que des chèvres. Tu gardes la porte { $first }, ou tu changes et prends la { $other } ?
monty-hall-prize-shown = Le présentateur a montré le cadeau, derrière la porte { $prize }. Cette partie est comptée à part.
monty-hall-stuck-and-won = Tu as gardé ta porte : gagné ! Le cadeau était derrière la porte { $prize }.
monty-hall-stuck-and-lost = Tu as gardé ta porte : une chèvre. Le cadeau était derrière la porte { $prize }.
monty-hall-switched-and-won = Tu as changé : gagné ! Le cadeau était derrière la porte { $prize }.
monty-hall-switched-and-lost = Tu as changé : une chèvre. Le cadeau était derrière la porte { $prize }.
monty-hall-void = Ça ne compte pas
monty-hall-round-over = La manche est terminée.
monty-hall-next-game = Touche une porte pour la choisir à la prochaine partie.

monty-hall-round-show = Monty Hall : jeu télé
    .help = Choisis une porte, salue la chèvre, puis garde ou change pour gagner le cadeau.
monty-hall-show-position = Partie { $game } sur { $of }
monty-hall-show-pick = Où est le cadeau ? La porte la plus choisie devient celle du salon.
monty-hall-show-offer = Le salon a choisi la porte { $first }, et la { $opened } cache une chèvre. Tu gardes la { $first }, ou tu changes et prends la { $other } ?
monty-hall-show-prize = Le cadeau est derrière la porte { $prize } !
monty-hall-show-both = Le cadeau, et tu le savais depuis le début ! Tu marques { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}.
monty-hall-show-won = Tu gagnes le cadeau ! Tu marques { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}.
monty-hall-show-hunch = Il fallait te fier à ton premier choix ! Il rapporte quand même { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}.
monty-hall-show-goat = Bêêê ! Le cadeau était derrière la porte { $prize }.

monty-hall-stick = Garder
monty-hall-switch = Changer
monty-hall-caption-yours = Ta porte
monty-hall-door-shut = Porte { $number }
monty-hall-door-with-prize = Porte { $number }, le cadeau
monty-hall-door-with-goat = Porte { $number }, une chèvre
monty-hall-door-with-caption = { $door }. { $caption }

monty-hall-you = Toi
monty-hall-everyone = Tout le monde
monty-hall-this-room = Ce salon
monty-hall-switched = Changer
monty-hall-stuck = Garder
monty-hall-games = Parties
monty-hall-won = Gagné
monty-hall-lost = Perdu
monty-hall-rate = Taux
monty-hall-interval = Intervalle à 95 %
monty-hall-theory = Théorie
monty-hall-spoiled-count = Cadeau montré par le présentateur : { $count }

monty-hall-lesson = Séance
monty-hall-take-a-vote = Faire voter
monty-hall-vote-again = Revoter
monty-hall-show-votes = Montrer les votes
monty-hall-simulate = Simuler et expliquer
monty-hall-close-simulation = Retour à nos parties
monty-hall-reset = Remettre à zéro
monty-hall-reset-question = Effacer toutes les parties de cette manche ?
monty-hall-question = Pour gagner le plus souvent, vaut-il mieux garder ou changer ?
monty-hall-ballot-rules = { $doors ->
    [3] Tu choisis une porte. Le présentateur en ouvre une autre et montre une chèvre.
   *[other] Tu choisis une porte parmi { $doors }. Le présentateur, qui sait où est le cadeau, ouvre toutes les autres sauf une, et ne montre que des chèvres.
} Tu peux alors garder la tienne ou changer.
monty-hall-ballot-rules-blind = Tu choisis une porte parmi { $doors }. Le présentateur, qui ne sait pas où est le cadeau, ouvre toutes les autres sauf une et, par hasard, ne tombe pas dessus. Tu peux alors garder la tienne ou changer.
monty-hall-answer-stick = Garder
monty-hall-answer-switch = Changer
monty-hall-answer-no-difference = C’est pareil
monty-hall-poll-before = Avant de jouer
monty-hall-poll-after = Après avoir joué
monty-hall-poll-earlier = { $when } (vote précédent)
monty-hall-votes-hidden = { $when } : { PLURAL($count) ->
    [one] { $count } vote reçu, caché jusqu’à ce que l’hôte le montre.
   *[other] { $count } votes reçus, cachés jusqu’à ce que l’hôte les montre.
}

monty-hall-our-games = Nos parties
monty-hall-simulated-games = Parties simulées
monty-hall-chart-picture = Les taux de victoire au fil des parties. Les chiffres sont dans le tableau ci-dessous.
monty-hall-chart-axis = Parties jouées avec la stratégie
monty-hall-chart-thousands = { $count } k
monty-hall-chart-empty = Pas encore de partie.
monty-hall-chart-key = Les pointillés montrent la théorie, et les bandes les intervalles de Wilson à 95 %.
monty-hall-chart-key-without-theory = Les bandes montrent les intervalles de Wilson à 95 %. La théorie s’affiche après le second vote.
monty-hall-chart-spoiled = Parties comptées à part, car le présentateur a montré le cadeau : { $count }.

monty-hall-why = Pourquoi deux fois sur trois ?
monty-hall-why-argument = Avec trois portes, disons que tu choisis la 1. Tu as raison une fois sur trois, et le présentateur n’y peut rien changer. Les deux autres fois, il doit éviter le cadeau : la porte qu’il laisse fermée est donc la bonne.
monty-hall-why-picture = Sur les trois places possibles du cadeau, garder gagne dans un cas et changer dans deux.
monty-hall-why-your-pick = Ton choix
monty-hall-why-case = Le cadeau est derrière la porte { $door }
monty-hall-why-sticking-wins = Garder gagne
monty-hall-why-switching-wins = Changer gagne
monty-hall-why-blind = Un présentateur qui ouvre au hasard n’évite rien. Quand il tombe sur une chèvre, les deux portes se valent.
monty-hall-why-many = Pourquoi { $others } fois sur { $doors } ?
monty-hall-why-many-argument = Avec { $doors } portes, ton premier choix est le bon une fois sur { $doors }, et le présentateur n’y peut rien changer. Les { $others } autres fois, il doit éviter le cadeau : la porte qu’il laisse fermée est donc la bonne.
monty-hall-why-even = Pourquoi une fois sur deux ?
monty-hall-why-even-argument = Un présentateur qui ouvre au hasard n’évite rien. Une fois sur { $doors }, le cadeau est derrière ta porte, et une fois sur { $doors }, derrière celle qu’il laisse fermée. Le reste du temps ({ $rest } fois), il le montre et la partie ne compte pas. Les deux portes se valent donc.

monty-hall-export-doors = portes
monty-hall-export-first-pick = premier choix
monty-hall-export-final-pick = choix final
monty-hall-export-prize-door = porte du cadeau
monty-hall-export-strategy = stratégie
monty-hall-export-result = résultat
monty-hall-export-stick = garder
monty-hall-export-switch = changer
monty-hall-export-won = gagné
monty-hall-export-lost = perdu
monty-hall-export-prize-shown = cadeau montré

monty-hall-terminal-prize = CADEAU
monty-hall-terminal-goat = chèvre
monty-hall-terminal-yours = à toi
monty-hall-terminal-crowd = À la porte { $number } : { $names }
monty-hall-terminal-ballot = { monty-hall-question } Tape /vote stick (garder), /vote switch (changer) ou /vote no difference (c’est pareil).
monty-hall-terminal-record = { PLURAL($won) ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}, { PLURAL($lost) ->
    [one] { $lost } perdue
   *[other] { $lost } perdues
} ({ $rate })
