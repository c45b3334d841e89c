score-refused-unknown = Aucun score n’a cet identifiant.
score-refused-not-yours = C’est le score de quelqu’un d’autre.
score-refused-not-first-attempt = Seule ta première tentative au défi du jour compte.
score-refused-already-submitted = Cette partie est déjà au classement.

scores-submit-score = Publier
scores-ends-the-game = La partie se terminera avec tes points actuels.
scores-name-for-board = Nom pour le classement
scores-submit = Publier
scores-submitted = { $name } entre au classement avec { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
}.

scores-title = { $game } : classement
scores-heading = Classement
scores-back = Retour au jeu
scores-size = Taille
scores-any-size = Toutes tailles
scores-variant = { $name } { $size }×{ $size }
scores-any-category = Toutes
scores-period = Période
scores-all-time = Toujours
scores-this-month = Mois
scores-this-week = Semaine
scores-today = Jour
scores-daily = Défi du jour
scores-show = Afficher
scores-own-best = Ton record ici : <b>{ $score }</b>, au rang <b>{ $rank }</b>.
scores-own-best-unranked = Ton record ici : <b>{ $score }</b>, <b>au-delà du rang 10 000</b>.
scores-empty = Pas encore de score ici. Il y a un classement par taille et par mode : choisis-en un autre ci-dessus, ou lance-toi !
scores-rank = Rang
scores-board = Grille
scores-pages = Pages
scores-higher = Scores plus hauts
scores-lower = Scores plus bas

scores-edit = Modifier
scores-edit-title = Ton score de { $score }
scores-delete = Supprimer
scores-delete-question = Supprimer ce score ? Tu ne pourras pas le récupérer.
scores-deleted = Le score est supprimé.
scores-renamed = Le nom est modifié.
