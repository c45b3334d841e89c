course-refused-unknown = Ce parcours n’existe pas. Il a peut-être été supprimé.
course-refused-not-yours = C’est réservé aux personnes qui peuvent modifier ce parcours. Si c’est votre cas, connectez-vous avec votre clé.
course-refused-not-own-list = Seule la personne qui a créé une liste peut l’ajouter à un parcours. Faites-en une copie, et ajoutez celle-ci.
course-refused-not-a-unit = Cette liste n’est pas dans ce parcours.
course-refused-too-many = Vous pouvez avoir { $limit } parcours au plus. Supprimez-en un d’abord.
course-refused-too-many-units = Cela fait plus de { PLURAL($limit) ->
    [one] { $limit } unité
   *[other] { $limit } unités
}.
course-refused-too-many-words = Ensemble, ces unités comptent plus de { PLURAL($limit) ->
    [one] { $limit } mot
   *[other] { $limit } mots
}. Choisissez-en moins.
course-refused-mixed-languages = Ces unités sont dans des langues différentes : impossible de les utiliser ensemble.
course-refused-no-unit-chosen = Cochez d’abord au moins une unité.

course-new = Nouveau parcours
course-introduction = Un parcours range des listes dans l’ordre, en unités, et montre où en est chaque classe.
course-name = Nom du parcours
course-make = Créer le parcours
course-add-units = Ajouter des listes comme unités
course-edit = Modifier le parcours
course-move-up = Monter : { $name }
course-move-down = Descendre : { $name }
course-remove-unit = Retirer
course-places = Où en est chaque classe
course-places-help = Une séance ou un devoir sur une unité située plus loin fait avancer la classe automatiquement.
course-not-following = Ne suit pas ce parcours
course-delete = Supprimer le parcours
    .question = Supprimer ce parcours ? Ses listes et leurs devoirs sont conservés.
course-deleted = Le parcours est supprimé. Ses listes sont conservées.

course-unit-count = { PLURAL($count) ->
    [one] { $count } unité
   *[other] { $count } unités
}
course-tick-units = Cochez une unité, ou plusieurs pour réunir leurs mots.
course-open-unit = Mots de l’unité { $name }
course-at-hand = De son parcours
