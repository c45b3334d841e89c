class-refused-unknown = Cette classe n’existe pas. Elle a peut-être été supprimée.
class-refused-unknown-pupil = Cet élève n’est pas dans cette classe.
class-refused-not-yours = C’est réservé à la personne qui enseigne dans cette classe. Si c’est vous, connectez-vous avec votre clé.
class-refused-not-in-class = C’est réservé aux élèves d’une classe. Ouvre le lien de ta classe et connecte-toi.
class-refused-not-for-pupils = Les élèves ne peuvent pas faire cela. Demande à ton ou ta prof.
class-refused-wrong-pin = Ce n’est pas le bon code secret. Regarde bien ta carte.
class-refused-locked = Trop de mauvais codes ont été essayés pour ce nom. Demande un nouveau code secret à ton ou ta prof, ou attends trois heures.
class-refused-bad-title = Donnez un nom de 1 à { $limit } caractères.
class-refused-bad-name = Un nom d’élève compte de 1 à { $limit } caractères, ce qui n’est pas le cas de « { $name } ».
class-refused-merge-with-self = Choisissez un autre élève pour la fusion.
class-refused-name-taken = Le nom { $name } existe déjà dans la classe.
class-refused-too-many = Vous pouvez avoir { $limit ->
    [one] { $limit } classe
   *[other] { $limit } classes
} au plus. Supprimez-en une d’abord.
class-refused-too-many-pupils = Une classe peut compter { $limit ->
    [one] { $limit } élève
   *[other] { $limit } élèves
} au plus.
class-refused-already-a-class = Ce salon appartient déjà à une classe.
class-refused-nothing-to-revise = Rien à réviser : la classe a acquis tous les mots rencontrés.
class-refused-unknown-command = Cette commande n’existe pas pour une classe.
class-refused-other-pupil = Cette page était celle de quelqu’un d’autre : le coup n’a pas été joué.
class-refused-no-pupil-chosen = Choisissez d’abord un élève.
practice-refused-nothing-due = Aucun mot à revoir pour l’instant. Reviens demain.
practice-refused-fixed = L’entraînement choisit lui-même le jeu et les mots.
key-refused-wrong = Cette clé n’ouvre rien. Elle est mal saisie, ou a été remplacée par une plus récente.

teach-title = Enseigner
teach-introduction = Collez votre liste d’élèves une fois : vous les retrouvez toute l’année, sur tous les appareils.
teach-new-list = Nouvelle liste
teach-rooms = Séances et salons de classe
teach-older = { $count ->
    [one] { $count } plus ancien
   *[other] { $count } plus anciens
}
teach-locked-out = { $name } : accès bloqué après trop de mauvais codes.
teach-overdue = { $title } — { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
} en retard
teach-finished = { $title } — terminé par { $count } sur { $of }

class-new = Nouvelle classe
class-name = Nom de la classe
class-register = Collez votre liste d’élèves
class-register-help = Un nom par ligne, ou les colonnes d’un tableur telles quelles.
class-check-names = Vérifiez les noms et corrigez-les au besoin
class-names-found = { $count ->
    [one] { $count } nouveau nom trouvé.
   *[other] { $count } nouveaux noms trouvés.
}{ $known ->
    [0] {""}
    [one] {" "}{ $known } nom déjà dans la classe est ignoré.
   *[other] {" "}{ $known } noms déjà dans la classe sont ignorés.
}
class-make = Créer la classe
class-from-room = Faire de ce salon une classe
class-from-room-help = Chaque nom devient un élève, avec un code secret, et garde ses résultats.
class-pupils = Élèves
class-words = Mots
class-pupil-count = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
class-pin = Code { $pin }
class-locked = Accès bloqué
class-print = Imprimer
class-print-cards = Cartes à imprimer
class-link = Lien pour vos élèves
class-cover-link = Lien pour la personne qui vous remplace
class-cover-help = Il permet à vos collègues de mener une séance sur n’importe laquelle de vos listes, sans voir les codes secrets ni pouvoir rien supprimer.
class-replace-cover = Renouveler ce lien
class-more-pupils = Ajouter des élèves
class-add = Ajouter
class-saved = Enregistré.
class-expiry = Une classe que personne n’a ouverte depuis 400 jours est supprimée automatiquement.
class-delete = Supprimer la classe
    .question = Supprimer la classe, avec le nom, le travail et les mots de chaque élève ? C’est irréversible.
class-deleted = La classe et toutes les données de ses élèves sont supprimées. Vos listes de mots sont conservées.
class-pupil-name = Nom
class-reset-pin = Changer le code
    .question = Donner un nouveau code secret ? Les appareils de l’élève seront déconnectés.
class-choose-pupil = Choisir l’élève
class-merge-help = La même personne figure aussi sous le nom
class-merge = Fusionner sous ce profil
    .question = Fusionner les deux ? L’autre nom sera retiré, et son travail et ses appareils rattachés à ce profil.
class-remove-pupil = Retirer l’élève
    .question = Retirer l’élève, avec tout son travail et ses mots ? C’est irréversible.
class-pupil-removed = Le profil de l’élève et toutes ses données sont supprimés.

class-start-lesson = Lancer une séance
class-back-to-lesson = Retour à la séance
class-lesson-with = Séance avec { $class }
class-lesson = Séance
class-lesson-on = Séance : { $words }
class-revise-lesson = Séance de révision
class-revise-homework = Devoir de révision
class-revision-list = Révisions pour { $class }, { $date }
class-cover-heading = Remplacement : { $class }
class-cover-instructions = Choisissez les mots. Les élèves se connectent comme d’habitude et trouvent la séance sur leur page.
class-scan-to-join = Scanne ce code ou ouvre le lien de ta classe. Touche ton nom et rejoins la séance.

class-tap-your-name = Touche ton nom.
class-your-pin = Ton code secret
class-for-this-lesson = Juste pour cette séance
    .help = Si l’appareil sert aussi à d’autres. Ta session se ferme au bout de deux heures.
class-not-me = Ce n’est pas moi
class-change-pupil = Changer d’élève
class-lesson-is-on = Une séance est en cours
class-join-lesson = Rejoindre la séance
class-no-homework = Rien à faire pour l’instant.
class-finished-homework = { $count ->
    [one] { $count } terminé
   *[other] { $count } terminés
}
class-words-you-know = { $count ->
    [0] Tes mots
    [one] Tu connais un mot
   *[other] Tu connais { $count } mots
}
class-words-you-are-learning = { $count ->
    [0] Aucun mot en cours.
    [one] Tu apprends { $count } mot.
   *[other] Tu apprends { $count } mots.
} Tu connais un mot quand tu l’as retrouvé sans aide, deux jours différents.
class-show-words = Les voir
class-sign-in-first = Connecte-toi à ta classe
class-your-page = Ta classe

practice-title = Entraînement
practice-due = { $count ->
    [0] Aucun mot à revoir aujourd’hui.
    [one] Un mot à revoir.
   *[other] { $count } mots à revoir. Une manche dure cinq minutes au plus.
}
practice-begin = M’entraîner
practice-daily = S’entraîner
practice-more = M’entraîner encore
practice-back = Retour

markbook-title = Carnet de suivi
markbook-help = Le devoir le plus récent vient en premier. ✓ : fait, avec le nombre de mots retenus ; R : fait en retard ; 3/20 : commencé ; – : pas commencé. En rouge : date limite dépassée.
markbook-pupil = Élève
markbook-known = Acquis
markbook-learning = En cours
markbook-not-begun = pas commencé
    .short = –
markbook-begun = { $done ->
    [one] { $done } fait
   *[other] { $done } faits
} sur { $of }
    .short = { $done }/{ $of }
markbook-done = fait, { $recalled ->
    [one] { $recalled } retenu
   *[other] { $recalled } retenus
}
    .short = ✓{ $recalled }
markbook-done-late = fait en retard, { $recalled ->
    [one] { $recalled } retenu
   *[other] { $recalled } retenus
}
    .short = R{ $recalled }
markbook-chart = Mots acquis, semaine après semaine
markbook-chart-summary = Les élèves ont acquis en moyenne { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}. Le graphique commence la semaine du { $since }.
markbook-knows = { $known ->
    [one] { $known } mot acquis
   *[other] { $known } mots acquis
} sur { $of ->
    [one] { $of } rencontré
   *[other] { $of } rencontrés
}
markbook-state = État
markbook-last-met = Vu le
markbook-word-known = acquis
markbook-word-learning = en cours
markbook-word-missed = manqué
markbook-word-not-met = jamais vu
markbook-find-word = Un mot, écrit comme dans votre liste
markbook-find = Ouvrir
markbook-no-words = Les mots apparaissent ici dès que la classe les a rencontrés en séance ou dans un devoir.

key-heading = Ma clé
key-help = Une clé permet de tout retrouver sur un autre appareil, ou sur celui-ci s’il perd la mémoire.
key-make = Créer une clé
key-replace = Remplacer la clé
key-replace-question = Créer une nouvelle clé ? L’ancienne ne marchera plus. Les appareils connectés le resteront.
key-sign-others-out = Déconnecter les autres appareils
key-others-signed-out = Les autres appareils sont déconnectés. Si quelqu’un d’autre a la clé, il faut aussi la remplacer.
key-made-already = La clé a déjà été créée et fonctionne toujours. Elle ne peut plus être affichée.
key-have-one = J’ai une clé
key-how-to-use = À scanner, ou à saisir sur { $address }
key-warning = Elle ne s’affiche qu’une fois. À imprimer ou à garder en lieu sûr : quiconque la possède a accès à tout.
key-done = Terminé
key-sign-in-heading = Se connecter avec sa clé
key-sign-in = Se connecter
key-signed-in = Connexion réussie.
key-replaces-player = Ce qui a été joué ou créé jusqu’ici dans ce navigateur reste lié à l’ancien profil, et sera inaccessible si celui-ci n’a pas sa propre clé.
