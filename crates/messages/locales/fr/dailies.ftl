daily-refused-no-such-day = Il n’y a pas de défi pour ce jour. Donne une date comme 2027-03-24, entre aujourd’hui et il y a { $days_back } jours.
daily-refused-day-needs-solo = « day » ne s’utilise qu’avec l’option « daily », dans une partie en solo.

daily-caption = Le défi du { $date }
daily-caption-past = Le défi du { $date }, pour le plaisir
daily-finish-yesterdays = Finir celui d’hier
daily-second-attempt = Tu as déjà vu ce défi : cette tentative ne compte pas.
daily-in-lobby = C’est le défi du jour. Y jouer ici compte comme ta seule tentative.
daily-withheld = C’est le défi du jour : il faut y jouer pour le voir.

daily-copy-result = Copier le résultat
daily-share-second-attempt = { $result } (pas ma première tentative)
daily-grade-unsolved = Non résolu
daily-field = { PLURAL($count) ->
    [one] { $count } personne a joué
   *[other] { $count } personnes ont joué
}
daily-field-you = toi
daily-streak = Série
daily-streak-days = { PLURAL($count) ->
    [one] { $count } jour
   *[other] { $count } jours
}
daily-next = Prochains défis dans
daily-next-time = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
daily-others = Les autres défis du jour
daily-more = Rejouer : { $game }

daily-heading = Les défis du jour
daily-heading-past = Les défis du { $date }
daily-about = De nouveaux défis chaque jour, les mêmes pour tout le monde ici. C’est ta première tentative qui compte.
daily-about-past = Un jour passé ne compte pas au classement et ne rattrape pas une série.
daily-name = { $game } du jour
daily-state-new = Jouer
daily-state-begun = Reprendre
daily-state-unsolved = Joué
daily-state-solved = Résolu
daily-past-days = Jours passés
daily-calendar-earlier = Mois précédent
daily-calendar-later = Mois suivant
daily-calendar-day = { $date } : { PLURAL($solved) ->
    [one] { $solved } résolu
   *[other] { $solved } résolus
} sur { PLURAL($played) ->
    [one] { $played } joué
   *[other] { $played } joués
}
daily-calendar-key = Chaque marque est un défi : elle est pleine si tu l’as résolu. Choisis un jour pour y jouer.
