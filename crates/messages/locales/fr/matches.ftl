match-quick = Match de cinq minutes
    .help = Quelques petits jeux de lettres.
match-family = Soirée en famille
    .help = Un peu de tout, chèvres comprises. Environ vingt minutes.
match-lesson = Match de la séance
    .help = Repérer les mots, faire la course en équipes, en parler, les retrouver de mémoire.

match-menu-heading = En match, tout s’enchaîne d’un seul clic
match-clocks = Contre la montre
    .help = Sans chrono, une manche dure jusqu’à ce que tout le monde ait fini ou que l’hôte l’arrête.
match-build = Composer un match
match-round-number = Manche { $number }
match-no-round = Aucune
match-play-playlist = Jouer ces manches
match-hurry = Suite
match-end = Finir le match
match-end-question = Finir le match maintenant et passer au podium ?
match-something-else = Jouer à autre chose

match-round = Manche { $round } sur { $of }
match-double-round = Manche { $round } sur { $of }, points doublés
match-double-points = Dernière manche : points doublés !
match-standings = Après la manche { $round } sur { $of }
match-nobody-ahead = Personne n’est encore en tête.

match-results = Résultats du match
match-player-wins = <bdi>{ $name }</bdi> gagne !
match-team-wins = Les <bdi>{ $name }</bdi> gagnent !
match-tie = Égalité : { $count } vainqueurs !
match-well-played = Bien joué, tout le monde !
match-no-winner = Ce n’était pas facile !
match-took-part = A participé à ce match
match-tie-broken = Égalité aux points : la dernière manche a tranché.
match-also-placed = Aussi à la place { $rank } :
match-own-place = Ta place : { $rank }
match-points = { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}

console-match-rule = { $game } : { $rule }
console-match-host-help = /next accélère le match, /pause le suspend, /resume le relance et /stop l’arrête.
console-match-guest-help = Le match se déroule tout seul.

match-refused-empty = Il faut d’abord choisir au moins une manche.
match-refused-playlist = Il faut soit un match tout prêt, soit de 1 à { $limit } manches.
match-refused-break = Un entracte dure de 0 à { $limit } secondes.
match-refused-round = Manche { $number } : { $reason }
match-refused-none = Aucun match n’est en cours.
match-refused-no-break = Le match n’est pas à l’entracte.
match-refused-in-progress = Un match est en cours. Il faut d’abord le finir.

award-won-every-round = Grand chelem
award-won-at = Meilleur score : { $game }
award-strong-finish = Le meilleur pour la fin
award-scored-in-every-round = Des points à chaque manche
award-scored = { $score ->
    [0] Des points marqués : { $game }
   *[other] Score de { $score } : { $game }
}
award-supporter = Prix du fair-play
