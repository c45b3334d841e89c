homework-title = { $game } : { $list }

homework-refused-unknown = Ce devoir n’existe pas. Il a peut-être été supprimé.
homework-refused-wrong-key = Ces notes sont réservées aux profs responsables du devoir. Si c’est votre cas, connectez-vous avec votre clé.
homework-refused-too-many = Il peut y avoir { PLURAL($limit) ->
    [one] { $limit } devoir
   *[other] { $limit } devoirs
} au plus pour une classe, ou pour les invités. Supprimez-en un d’abord.
homework-refused-bad-date = Une date doit s’écrire comme 2027-03-31.
homework-refused-due-before-opening = Le devoir serait à rendre avant son ouverture. Changez l’une des deux dates.
homework-refused-less-time = Toute la classe a jusqu’au { $date } : ce serait donc moins de temps.
homework-refused-not-open = Ce devoir sera disponible le { $date }.
homework-refused-not-set-for-you = Ce devoir est pour d’autres élèves.
homework-refused-shared = Ce devoir est aussi donné à une classe où vous n’enseignez pas : vous ne pouvez en changer que les dates et les élèves.
homework-refused-no-audience = Indiquez à qui il s’adresse : cochez vos classes, ou bien seulement « { homework-for-guests } ».
homework-refused-half-an-extension = Pour accorder un délai, choisissez l’élève et la date.
homework-due-in-the-past = Le { $date } est passé : ce devoir serait aussitôt en retard. Changez la date, ou cochez la case.
homework-past-is-right = Oui, c’est bien cette date
homework-refused-no-words = Aucun mot de cette liste n’est jouable avec ces règles. Modifiez-les ou choisissez un autre jeu.
homework-refused-device-is-full = { PLURAL($limit) ->
    [one] { $limit } élève a
   *[other] { $limit } élèves ont
} fait ce devoir sur cet appareil : c’est le maximum.
homework-refused-name-is-on-device = { $name } a déjà son devoir sur cet appareil. Choisis son nom pour le reprendre.

homework-name = Devoirs
homework-welcome = Devoir : { $game }, avec { PLURAL($count) ->
    [one] { $count } mot
   *[other] { $count } mots
}. Avance à ton rythme. Tu peux t’arrêter et reprendre sur cet appareil.
homework-nickname = Un pseudo que ton ou ta prof reconnaîtra
homework-begin = Commencer
homework-next = Suivant
homework-right = Justes du premier coup : { $right } sur { $of }
homework-progress = { PLURAL($done) ->
    [one] { $done } mot
   *[other] { $done } mots
} sur { $of }
homework-finished = C’est fini !
homework-all-done = Ton devoir est terminé, et ton ou ta prof a tes résultats. Tu peux t’entraîner : ils ne changeront pas.
homework-practise = M’entraîner
homework-play-again = Les rejouer
homework-yours = Tes devoirs

homework-not-you = Pas toi ?
homework-who = À qui le tour ?
homework-hand-over-help = Ce devoir appartient à { $name }. Il est conservé si quelqu’un d’autre fait le sien sur cet appareil.
homework-somebody-new = Quelqu’un d’autre : un pseudo que ton ou ta prof reconnaîtra
homework-hand-over = Commencer mon devoir
homework-correct-name = Je suis { $name }, mais mon nom est mal écrit

homework-preset-usual = Règles habituelles
    .help = Ce sont elles qui montrent le mieux qui connaît quel mot.
homework-preset-young = Jeunes enfants
    .help = Lecture à voix haute, sans clavier, avec des minuscules et des règles plus faciles.
homework-for-classes = Pour qui ?
homework-for-guests = Invités
    .help = Toute personne qui a le lien, sous un pseudo. Le devoir ne figure dans aucun carnet de suivi.
homework-each-class = D’autres dates pour une classe, ou seulement certains élèves
homework-own-dates-help = Laissez une date vide pour utiliser celle du dessus.
homework-only-some = Seulement certains élèves
homework-only-some-help = Si personne n’est coché, le devoir est pour toute la classe.
homework-own-title = Titre (facultatif)
homework-due-date = Pour le
homework-opening-date = Date d’ouverture, si ce n’est pas tout de suite
homework-opens = Disponible le { $date }
homework-due = Pour le { $date }
homework-overdue = En retard depuis le { $date }
homework-is-on-their-page = Les élèves le trouvent sur leur page : inutile d’envoyer un lien.
homework-set = Donner le devoir
homework-is-set = Le devoir est donné.

homework-pupils-link = Lien pour vos élèves
homework-private-link = Invitation permettant à un ou une collègue de voir ces notes et de modifier ou supprimer ce devoir
homework-edit = Changer les dates ou les élèves
homework-set-again = Redonner
homework-more-time = Un délai pour un élève
homework-until = Jusqu’au
homework-extended = { $name } a jusqu’au { $date }.
homework-delete = Supprimer ce devoir
homework-withdraw = Supprimer ce devoir pour mes classes
homework-left-out = { PLURAL($count) ->
    [one] Un mot de la liste ne convient pas à ce jeu et a été écarté : { $words }
   *[other] { $count } mots de la liste ne conviennent pas à ce jeu et ont été écartés, par exemple : { $words }
}
homework-deleted = Le devoir et les données de ses élèves sont supprimés.

report-empty = Rien pour l’instant. Chaque élève apparaît ici dès son premier coup.
report-count-of = { $count } sur { $of }
report-more = et { PLURAL($count) ->
    [one] { $count } autre
   *[other] { $count } autres
}

report-finished = Terminé par { $count } sur { $of }
report-still-working = Encore au travail
report-not-begun = Pas commencé
report-absent = Aucune participation : { $names }
report-struggling = { $count ->
    [0] Personne n’est en difficulté
   *[other] { $count } en difficulté
}
report-struggling-help = Les élèves qui ont manqué un tiers de leurs mots, en ont eu bien moins de justes du premier coup que les autres, ou n’ont rien trouvé dans la moitié de leurs manches.
report-unjudged = { PLURAL($count) ->
    [one] Trop tôt pour évaluer { $count } élève
   *[other] Trop tôt pour évaluer { $count } élèves
}
report-figures = { $right } sur { $of } du premier coup, { PLURAL($missed) ->
    [one] { $missed } manqué
   *[other] { $missed } manqués
}
report-empty-rounds = manches sans rien trouver : { $count } sur { $of }
report-no-answers = aucune note
report-weak-words = { PLURAL($count) ->
    [0] Aucun mot à retravailler
    [one] Un mot à retravailler
   *[other] { $count } mots à retravailler
}
report-weak-words-help = Les mots manqués par un tiers des élèves, ou qui ont demandé bien plus d’aide que les autres.
report-shared-device = Ces élèves ont partagé un appareil et ont pu voir les réponses des autres : { $names }
report-weak-list-name = À retravailler, { $date }
report-refused-no-weak-words = Aucun mot à retravailler pour l’instant.
report-refused-round-is-on = Une manche est en cours. Terminez-la d’abord.

report-heading = Les mots les moins connus d’abord
report-table = Chaque élève, mot par mot
report-done-of = Faits, sur { $of }
report-right = Du premier coup
report-recalled = Retenus
report-helped = Avec aide
report-missed = Manqués
report-tries = Essais
report-words-shown = Mots { $first } à { $last } sur { $of }
report-pupils-shown = Élèves { $first } à { $last } sur { $of }
report-previous = Précédent
report-next = Suivant

report-legend = Légende
report-mark-recalled = retenu
    .help = Retenu : juste du premier coup d’après son sens ou à l’oreille, sans avoir été vu depuis huit heures
report-mark-right = juste du premier coup
    .help = Juste du premier coup, avec ses lettres sous les yeux ou peu après l’avoir vu
report-mark-helped = avec aide
    .help = Trouvé grâce à un indice ou à un second essai
report-mark-mended = manqué, puis trouvé
    .help = Manqué, puis trouvé lors d’un autre essai
report-mark-half = demi-point
    .help = Manqué de peu, ce qui vaut un demi-point
report-mark-missed = manqué
    .help = Manqué ou abandonné
report-mark-solved = trouvé
    .help = Trouvé, sans qu’on sache s’il est acquis
report-not-tried = Non tenté

report-answers = Réponses tapées
report-table-of-answers = Chaque réponse, la plus ancienne d’abord
report-back = Retour aux notes
report-answers-all = Toutes les réponses
report-answers-wrong = Réponses fausses
report-answers-none = Aucune réponse de ce type.
report-answer = Réponse
report-when = Quand
report-answer-right = Juste
report-answer-wrong = Faux
report-nothing-typed = aucun mot tapé

report-stray-name = Retirer ou fusionner un nom
report-stray = Nom
report-stray-owner = Pour le fusionner : à qui est ce travail ?
report-merge = Fusionner
report-merge-question = Attribuer à cet élève le travail fait ici sous ce nom ? C’est irréversible.
report-remove = Retirer le nom et son travail
report-remove-question = Supprimer le travail fait ici sous ce nom ? C’est irréversible.

report-refused-too-large = C’est trop pour un classeur. Remplacez .xlsx par .csv dans l’adresse.
report-download = Télécharger pour Excel
report-delete-lesson = Supprimer cette séance
report-delete-question = Supprimer, avec tous les noms et toutes les notes qui s’y trouvent ? C’est irréversible.
report-delete-help = Ses noms et ses notes disparaissent, et son lien ne fonctionne plus. Votre liste de mots est conservée, ainsi que les acquis des élèves d’une classe.
