list-refused-unknown = Cette liste n’existe pas. Elle a peut-être été supprimée.
list-refused-wrong-key = Seules la personne qui a créé cette liste et celles qu’elle invite peuvent la modifier.
list-refused-changed = Cette liste a été enregistrée ailleurs depuis que vous l’avez ouverte : votre version n’a pas été enregistrée.
list-refused-unknown-language = Parlour ne connaît aucune langue de ce nom. Choisissez parmi les suggestions, ou donnez un code comme es.
list-refused-too-many = Vous pouvez avoir { PLURAL($limit) ->
    [one] { $limit } liste
   *[other] { $limit } listes
} au plus. Supprimez-en une d’abord.
list-refused-unusable = La liste est inutilisable. { $fault }

list-default-name = Mes mots
list-paste-title = Vos propres mots
list-paste-introduction = Importez une liste de Quizlet, d’Anki, d’Excel ou d’un document. Vous obtenez tous les jeux, des fiches et des devoirs qui se corrigent tout seuls.
list-paste = Collez vos mots, avec leur sens si vous l’avez
list-paste-example =
    harbour - le port
    anchor - l’ancre
    tide - la marée
list-upload = Ou importez un fichier, ou faites les deux
list-upload-help = Texte, CSV, .xlsx, .ods, paquet Anki, Markdown, KVTML ou JSON. Jusqu’à 5 000 mots et 2 Mo.
list-language = Langue des mots
list-language-help = Elle détermine quelles lettres sont distinctes : en espagnol, Ñ diffère de N ; en français, É compte comme E.
list-language-placeholder = Son nom, sinon elle sera devinée
list-preview = Aperçu
list-own-lists = Vos listes

list-check-title = Vérifiez votre liste
list-check-help = Corrigez ici ce qu’il faut. Videz une ligne pour la retirer. Notez les variantes ainsi : grand / grande ou delgado/a. Toutes sont acceptées, et la première va sur les tuiles.
list-name = Nom de la liste
list-word = Mot
list-meaning = Sens
list-note = Remarque
list-answers = Réponses acceptées
list-articles-optional = Les articles et « to » sont facultatifs dans une réponse
list-word-number = Mot { $number }
list-meaning-number = Sens { $number }
list-warnings = À vérifier
list-warning = Ligne { $line } : { $text }
list-rows-marked = { PLURAL($count) ->
    [one] { $count } ligne est signalée
   *[other] { $count } lignes sont signalées
} ci-dessous.
list-language-guessed = Langue devinée pour ces mots : { $language }. Si ce n’est pas la bonne, changez-la ci-dessus.
list-other-language-now = Les mots semblent maintenant être dans une autre langue : { $language }. Vérifiez la langue ci-dessus.
list-read-again = La liste a été relue selon vos choix. Vérifiez-la, puis enregistrez.
list-suits-all = Convient à tous les jeux de lettres.
list-suits = Convient pour : { $games }.
list-game-and-game = { $first } et { $second }
list-does-not-suit = Pas pour « { $game } » : { $reason }.
list-may-be-rude = Ce mot peut être grossier ; il est conservé, car c’est votre liste.
list-save = Enregistrer { PLURAL($count) ->
    [one] { $count } mot
   *[other] { $count } mots
}
list-save-course = Enregistrer comme parcours de { PLURAL($count) ->
    [one] { $count } unité
   *[other] { $count } unités
}
list-save-as-one = Enregistrer en une seule liste de { PLURAL($count) ->
    [one] { $count } mot
   *[other] { $count } mots
}
list-swap = Inverser mots et sens
list-check-again = Revérifier
list-delete = Supprimer la liste
list-delete-question = Supprimer cette liste pour tout le monde ? Les devoirs qui en sont tirés seront conservés, ainsi que les notes et les acquis des élèves.
list-deleted = La liste est supprimée. Ses devoirs, ses notes et les acquis des élèves sont conservés.
list-conflict-heading = Pas encore enregistrée
list-conflict = Cette liste a été enregistrée depuis un autre appareil pendant que vous la modifiiez. Ces changements ont été ajoutés à votre version. Vérifiez-les, puis enregistrez à nouveau. Les voici :
list-conflict-name = Le nom « { $name } »
list-conflict-language = La langue : { $language }
list-conflict-articles = Le caractère facultatif des articles
list-namesake = Vous avez déjà une liste nommée « { $name } », avec { PLURAL($count) ->
    [one] { $count } mot.
   *[other] { $count } mots.
}
list-replace = La remplacer par celle-ci
list-save-another = Garder les deux
list-conflict-deleted = « { $word } » a été supprimé
list-saved = La liste est enregistrée.
list-saved-with-warnings = La liste est enregistrée. { $warnings }

reading-heading = Comment la liste a été lue
reading-table = Tableau { $number }, tel qu’il a été lu
reading-column = Colonne { $column }
reading-article = Article
reading-unit = Unité
reading-full-name = Nom complet
reading-full-name-by-surname = Nom complet, nom de famille d’abord
reading-unused = Non utilisée
reading-separator = Entre les colonnes
reading-has-heading = La première ligne est un en-tête
reading-own-separator = Ou un autre signe
reading-arrangement = Disposition
reading-guess = Deviner
reading-guessed = { $guess } (deviné)
reading-again = Relire
separator-tab = Une tabulation
separator-comma = Une virgule
separator-semicolon = Un point-virgule
separator-sign = Le signe { $sign }
separator-prose = Un tiret, deux-points ou un signe égal
separator-loose = Un trait d’union, une barre ou des points
separator-space = Une espace
separator-brackets = Le sens est entre parenthèses
separator-nothing = Rien : un mot par ligne
arrangement-rows = Un mot par ligne
arrangement-side-by-side = Plusieurs paires par ligne
arrangement-alternate = Un mot, puis son sens en dessous
arrangement-words = Des mots seuls, sans leur sens

list-play = Jouer
    .help = En séance, entre amis ou en solo
list-set-work = Donner un devoir
    .help = Devoir ou test qui se corrige tout seul
list-print = Imprimer
    .help = Des fiches, ou la liste
list-copy = Faire une copie
list-copied = Cette copie est à vous, et se trouve dans « Enseigner ».
play-which-game = Quel jeu ?
play-guests = Des invités, en séance
    .help = Toute personne qui a le code. La séance ne figure dans aucun carnet de suivi.
play-friends = Entre amis ou en famille
    .help = L’hôte joue aussi.
play-alone = Juste moi
play-start = Commencer
list-link = Lien pour y jouer ou la copier (il montre les réponses)
list-private-link = Invitation permettant à un ou une collègue de la modifier ou de la supprimer
list-word-count = { PLURAL($count) ->
    [one] { $count } mot
   *[other] { $count } mots
}
list-edit = Modifier ou supprimer
list-export = Exporter

worksheet-title = Fiche : { $name }
worksheet-with-key = Avec le corrigé
worksheet-the-list = Les mots et leur sens
worksheet-print = Imprimer
worksheet-show-puzzle = La fiche
worksheet-show-key = Le corrigé
worksheet-show-meanings = Afficher le sens au lieu des mots
worksheet-show-words = Afficher les mots
worksheet-another = Une autre fiche
worksheet-back = Retour à la liste
worksheet-left-out = Absents de cette fiche
worksheet-key = Corrigé
worksheet-pupils-name = Nom :
worksheet-number = Fiche { $number }
