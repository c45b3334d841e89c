room-you-were-removed = L’hôte t’a fait sortir de ce salon.
room-you-are-banned = L’hôte t’a interdit l’accès à ce salon.
room-is-paused = L’hôte a mis le jeu en pause.

room-refused-locked = L’hôte a verrouillé ce salon.
room-refused-full = Ce salon est complet.
room-refused-name-taken = Le nom { $name } est déjà pris dans ce salon. Ajoute une initiale.
room-refused-host-cannot-join = L’hôte d’une séance ne joue pas.
room-refused-pupil-cannot-host = L’hôte d’une séance ne joue pas. Il faut d’abord quitter le salon.
room-refused-wrong-key = Ce n’est pas l’invitation à animer cette séance.
room-refused-unknown-seat = Il n’y a pas de place { $seat } dans ce salon.
room-refused-cannot-kick-host = Impossible de retirer l’hôte, qui peut en revanche quitter le salon.
room-refused-not-banned = Cette personne n’est pas bannie.
room-refused-max-players = Un salon compte de 1 à { $limit } places.
room-refused-homework = C’est ton ou ta prof qui a fixé les règles de ce devoir.
room-refused-needs-company = Ce jeu se joue à deux ou plus, dans un salon.
room-refused-no-players = Il n’y a encore personne pour jouer.
room-refused-not-started = La partie n’a pas commencé.
room-refused-round-in-progress = Une manche est en cours. Il faut d’abord la finir.
room-refused-round-over = La partie est terminée.
room-refused-stale-round = Ce coup était pour une partie terminée : il n’a pas été joué dans celle-ci.
room-refused-stale-skip = Ce tour était déjà fini : aucun tour n’a été sauté.
room-refused-other-pupil = Ici, ce navigateur joue sous le nom { $name }, et les résultats lui reviennent. Pour quelqu’un d’autre, il faut un autre appareil ou une fenêtre privée.
room-refused-stale-move = La partie avait avancé : ce coup n’a pas été joué. Voici où elle en est.
room-refused-stale-word = Ce coup visait le mot précédent : il n’a pas été joué sur celui-ci.
room-refused-move-too-high = Ton prochain coup est le numéro { $next }.
room-refused-too-many-moves = Une partie compte { PLURAL($limit) ->
    [one] { $limit } coup
   *[other] { $limit } coups
} au plus.
room-refused-paused-not-ranked = Une manche mise en pause ne compte pas au classement.
room-refused-past-day-not-ranked = Le défi d’un jour passé ne compte pas au classement.
room-refused-game-not-ranked = Ce jeu n’a pas de classement, pas plus que les parties sur une liste perso.
room-refused-class-not-ranked = Les parties d’une classe ne figurent pas au classement public.
room-refused-unknown = Aucun salon n’a ce code. Vérifie-le et réessaie.
room-refused-damaged = La partie enregistrée de ce salon est endommagée.
room-refused-newer-format = Ce salon a été enregistré par une version plus récente de Parlour et reste tel quel.
room-refused-too-many-solo = Tu peux avoir { PLURAL($limit) ->
    [one] { $limit } partie
   *[other] { $limit } parties
} en solo au plus. Relance plutôt l’une des tiennes.
room-refused-too-many-live = On peut avoir { PLURAL($limit) ->
    [one] { $limit } salon
   *[other] { $limit } salons
} en direct au plus. Il faut en relancer un qui existe déjà.
room-refused-not-a-class = Seule une séance peut être supprimée.
room-refused-no-export = Cette manche n’a aucune ligne à télécharger.
room-refused-bad-code = Le code d’un salon a sept chiffres, et le code long d’une carte d’élève en a quinze.
room-refused-no-seat-chosen = Il faut d’abord choisir quelqu’un.
room-refused-unknown-command = Cette commande n’existe pas pour un salon.

room-with-words = Salon { $code } : { $words }
room-title = Salon { $code }
room-code = Code du salon
room-link = Lien pour entrer
room-qr-code = Code QR pour { $link }
room-scan-or-go = Scanne, ou va sur <b>{ $address }</b>
room-none-listed = Aucun salon public pour l’instant. Ouvres-en un et rends-le public dans ses réglages.
room-join-heading = Rejoindre : { $game }
room-join-any-game = Viens jouer !
room-given-nickname = Tu vas recevoir un pseudo.
room-your-nickname = Ton pseudo
room-join = Rejoindre le salon
room-leave = Quitter le salon

room-you-are-in = Te voilà, <bdi>{ $name }</bdi> !
room-your-team = Ton équipe : <b>{ $team }</b>
room-next-up = À suivre : <b>{ $game }</b>
room-waiting-for-host = À suivre : <b>{ $game }</b>. On attend que l’hôte lance le jeu.
room-player-count = { PLURAL($count) ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
room-swap-picture = Touche pour changer d’image
room-nobody-yet = Personne n’est encore là.
room-more-players = et { PLURAL($count) ->
    [one] { $count } autre
   *[other] { $count } autres
}

room-seat-host = hôte
room-seat-away = hors ligne
room-seat-finished = a fini

room-time-left = Temps restant
room-scores = Scores
room-progress = Progression
room-finished-count = Fini : { $done } sur { $of }
room-waiting-for-others = On attend les autres : { PLURAL($done) ->
    [0] personne n’a encore fini
    [one] { $done } personne sur { $of } a fini
   *[other] { $done } personnes sur { $of } ont fini
}.
room-paused-heading = En pause
room-paused = Le chrono est arrêté. L’hôte va bientôt reprendre.
room-paused-by-you = Le chrono est arrêté jusqu’à la reprise.
room-own-board = Classement du salon
room-own-board-help = jusqu’à 100 points par manche, selon le rang
room-submit-score = Publier mon score au classement
room-results-link = Une page à partager
room-refresh = Ce navigateur ne se met pas à jour en direct. Touche ici pour voir ce qui a changé.
room-host-chooses = L’hôte choisit la suite.
room-sound = Son
room-sound-needs-a-press = Appuie sur une touche pour le son

room-who-scores-first = Qui va prendre la tête ?
room-whose-turn = À toi, <bdi>{ $name }</bdi>
room-found-a-word = <b><bdi>{ $name }</bdi></b> a trouvé un mot de { PLURAL($letters) ->
    [one] <b>{ $letters }</b> lettre
   *[other] <b>{ $letters }</b> lettres
}
room-answers = { PLURAL($count) ->
    [one] Le mot était…
   *[other] Les mots étaient…
}
room-solved-by = { PLURAL($count) ->
    [0] Personne n’a trouvé
    [one] { $count } personne a trouvé
   *[other] { $count } personnes ont trouvé
}

news-skipped = { $name } passe son tour, à la demande de l’hôte.
news-you-were-skipped = L’hôte a sauté ton tour. Ça ne t’a rien coûté.
news-renamed = L’hôte a renommé quelqu’un en { $name }.
news-you-were-renamed = L’hôte a changé ton nom en { $name }.
news-new-host = { $name } est maintenant l’hôte.
news-you-are-host = C’est toi l’hôte, maintenant.
news-locked = Le salon est verrouillé. Plus personne ne peut entrer.
news-unlocked = Le salon est de nouveau ouvert.
news-list-deleted = La liste de mots du salon a été supprimée : retour aux mots de Parlour.
news-round-left-out = Une manche du match n’a pas pu être jouée et a été sautée.
news-removed = L’hôte a fait sortir quelqu’un.
news-banned = L’hôte a banni quelqu’un.
news-unbanned = L’hôte a réadmis une personne bannie : elle peut revenir.
news-deserted = Tout le monde est parti : le match attend.
news-resumed = Quelqu’un est de retour : le match reprend.

news-missed-rounds = { PLURAL($count) ->
    [one] { $count } manche s’est terminée pendant ton absence.
   *[other] { $count } manches se sont terminées pendant ton absence.
}
news-missed-turns = Les autres ont continué à jouer pendant ton absence. Ça ne t’a coûté aucune vie.
news-no-longer-host = Quelqu’un d’autre est devenu l’hôte pendant ton absence.
