class-refused-unknown = Cette classe n’existe pas. Elle a peut-être été supprimée.
class-refused-unknown-pupil = Cet élève n’est pas dans cette classe.
class-refused-not-yours = C’est réservé à la personne qui enseigne dans cette classe. Si c’est vous, connectez-vous avec votre clé.
class-refused-not-in-class = C’est réservé aux élèves d’une classe. Connecte-toi avec ta carte.
class-refused-pupil-is-signed-in = Une session d’élève est ouverte sur cet appareil. Si vous enseignez dans cette classe, reconnectez-vous.
class-refused-not-for-pupils = Les élèves ne peuvent pas faire cela. Demande à ton ou ta prof.
class-refused-wrong-pin = Ce nom et ce code secret ne vont pas ensemble. Regarde bien ta carte.
class-refused-locked = Trop de mauvais codes secrets ont été essayés pour ce nom. Utilise le code long de ta carte, ou demande-le à ton ou ta prof.
card-refused-wrong = Aucune carte n’a ce code. Vérifie-le, ou demande à ton ou ta prof si tu as une nouvelle carte.
class-refused-bad-title = Donnez un nom de 1 à { $limit } caractères.
class-refused-bad-name = Un nom d’élève compte de 1 à { $limit } caractères, ce qui n’est pas le cas de « { $name } ».
class-refused-merge-with-self = Choisissez un autre élève pour la fusion.
class-refused-name-taken = Le nom { $name } existe déjà dans la classe.
class-refused-too-many = Vous pouvez avoir { PLURAL($limit) ->
    [one] { $limit } classe
   *[other] { $limit } classes
} à la fois. Archivez-en ou supprimez-en une d’abord.
class-refused-too-many-pupils = Une classe peut compter { PLURAL($limit) ->
    [one] { $limit } élève
   *[other] { $limit } élèves
} au plus.
class-refused-already-a-class = Ce salon appartient déjà à une classe.
class-refused-nothing-to-revise = Rien à réviser : la classe a acquis tous les mots rencontrés.
class-refused-unknown-command = Cette commande n’existe pas pour une classe.
class-refused-other-pupil = Cette page était celle de quelqu’un d’autre : le coup n’a pas été joué.
class-refused-no-pupil-chosen = Choisissez d’abord un élève.
class-refused-no-class-chosen = Choisissez d’abord une classe.
class-refused-bad-surname = Le nom de famille doit faire partie du nom complet.
class-refused-register = La liste d’élèves est inutilisable. { $fault }
class-refused-archived = L’année de cette classe est terminée : elle n’accepte plus ni devoirs ni élèves.
practice-refused-nothing-due = Aucun mot à revoir pour l’instant. Reviens demain.
practice-refused-fixed = L’entraînement choisit lui-même le jeu et les mots.
key-refused-wrong = Cette clé n’ouvre rien. Elle est mal saisie, ou a été remplacée par une plus récente.

teach-title = Enseigner
teach-introduction = Collez votre liste d’élèves une fois : vous les retrouvez toute l’année, sur tous les appareils.
teach-new-list = Nouvelle liste
teach-rooms = Séances avec des invités
teach-courses = Parcours
teach-homework-for-guests = Devoirs pour des invités
teach-archived = Classes archivées
teach-search = Chercher une liste, un parcours ou une classe
teach-search-button = Chercher
teach-nothing-found = Aucun nom ne contient ceci : { $text }
teach-older = { $count } de plus
teach-locked-out = Trop de mauvais codes secrets ont été essayés pour { $name }. Le code long de sa carte marche toujours.

class-new = Nouvelle classe
class-name = Nom de la classe
class-register = Collez votre liste d’élèves
class-register-help = Un nom par ligne, ou les colonnes d’un tableur telles quelles. Seuls les noms sont conservés.
class-upload = Ou importez-la
class-check-names = Vérifiez les noms et corrigez-les au besoin
class-first-name-number = Prénom { $number }
class-surname-number = Nom { $number }
class-newcomers = { PLURAL($count) ->
    [one] { $count } nouvel élève
   *[other] { $count } nouveaux élèves
}
class-same-pupil-as = Même élève que { $name }
class-respelt = Écrits autrement
class-respelt-help = Chaque élève coché prend la nouvelle orthographe, et garde sa carte et ses notes. Un nom décoché devient un autre élève.
class-leavers = Ne figurent pas dans cette liste
class-leavers-help = Cochez les élèves qui sont partis. Ils seront retirés, et leur travail dans cette classe sera supprimé.
class-namesake-left = { $name } a un homonyme, et ce nom figure moins souvent dans la liste que dans la classe. Si l’un d’eux est parti, ouvrez sa page pour le retirer.
class-staying = { PLURAL($count) ->
    [one] { $count } élève est déjà dans la classe
   *[other] { $count } élèves sont déjà dans la classe
}
class-staying-help = Décochez un nom pour ajouter un second élève qui le porte.
class-read-again = La liste d’élèves a été relue comme vous l’avez choisi, sans les modifications saisies. Vérifiez les noms.
class-changed-meanwhile = Les élèves de la classe ont changé entre-temps : les noms ont été comparés de nouveau.
class-update = Mettre à jour la classe
class-make = Créer la classe
class-same-people-help = Ces noms figurent dans vos autres classes. Chaque élève coché garde une seule carte pour les deux classes, et tous ses acquis. Décochez s’il s’agit d’un autre enfant.
class-from-room = Faire de ce salon une classe
class-from-room-help = Chaque nom entre dans la classe avec une carte, et garde ses résultats.
class-pupils = Élèves
class-more-pupils = D’autres élèves, ou une liste plus récente
class-words = Mots
class-pupil-count = { PLURAL($count) ->
    [one] { $count } élève
   *[other] { $count } élèves
}
class-pin = Code secret { $pin }
class-locked = Code secret bloqué
class-print = Imprimer
class-print-cards = Cartes à imprimer
class-link = Lien de connexion par code secret
class-link-help = Il n’affiche aucun nom. L’élève qui l’ouvre tape son nom et son code secret.
class-replace-link = Remplacer le lien
    .question = Remplacer le lien ? L’ancien ne marchera plus. Le code long de chaque carte marchera toujours.
class-cover = Remplacement
class-cover-link = Invitation à vous remplacer dans cette classe
class-cover-help = L’invitation permet à vos collègues de mener des séances sur les listes de cette classe, sans voir les cartes ni le carnet de suivi, et sans rien pouvoir supprimer.
class-cover-until = Elle est valable jusqu’au { $date }.
class-extend-cover = Ajouter une semaine
class-end-cover = Arrêter le remplacement
    .question = Arrêter le remplacement ? L’invitation ne marchera plus, et la personne qui vous remplace n’aura plus accès à ses séances.
class-no-cover = Personne ne peut vous remplacer dans cette classe pour l’instant.
class-new-cover = Inviter un remplaçant
class-cover-lists = Listes pour le remplacement : { $count }
class-add = Ajouter
class-open-a-pupil = Ouvrez le profil d’un élève pour voir ses notes, le changer de classe ou remplacer sa carte.
class-from-another = Ou ajoutez des élèves d’une autre classe
class-choose-class = Choisir la classe
class-show-pupils = Voir ses élèves
class-from-another-help = Ces élèves seront dans les deux classes, avec une seule carte.
class-enrol = Ajouter les élèves cochés
class-settings = Réglages
class-archive = Archiver la classe
class-archive-help = Son carnet de suivi est conservé, et elle disparaît des pages de ses élèves. Pour continuer avec eux dans une nouvelle classe, appuyez plutôt sur « { class-next-year } ».
class-unarchive = Désarchiver la classe
class-is-archived = Cette classe est archivée. Ses notes sont conservées, et elle n’accepte plus de devoirs.
class-next-year = Passer à l’année suivante
class-next-year-help = La classe { $class } sera archivée avec son carnet de suivi. Ses élèves continuent dans une nouvelle classe, avec les mêmes cartes, les mêmes profs et tous leurs mots acquis.
class-next-year-homework = Les devoirs inachevés ou programmés restent dans cette classe, et ne mettent plus personne en retard.
class-next-name = Nom de la nouvelle classe
class-who-goes-on = Qui continue
class-next-year-button = Archiver cette classe et créer la nouvelle
class-next-year-begun = Voici la nouvelle classe. Le carnet de suivi de la classe { $class } est dans « Enseigner », parmi les classes archivées.
class-saved = Enregistré.
class-expiry = Une classe est supprimée automatiquement quand le serveur a fonctionné 400 jours sans que personne ne l’ouvre.
class-delete = Supprimer la classe
    .question = Supprimer la classe, ses notes et chaque élève qui n’est dans aucune autre classe ? C’est irréversible.
class-deleted = La classe est supprimée, avec ses notes et les élèves qui n’étaient dans aucune autre. Vos listes de mots sont conservées.
class-pupil-name = Nom
class-pupil-surname = Nom de famille, pour le tri
class-also-in = Aussi en { $class }
class-also-elsewhere = Cet élève est aussi dans la classe d’un ou d’une collègue, avec la même carte.
class-move-to = Changer de classe
class-move-help = Les devoirs propres à cette classe ne lui sont alors plus demandés.
class-move = Déplacer l’élève
class-moved = { $name } est maintenant en { $class }, avec la même carte et tous ses acquis.
class-nowhere-to-move = Pour déplacer l’élève dans la classe d’un ou d’une collègue, demandez-lui de la partager avec vous.
class-replace-card = Remplacer la carte
    .question = Changer le code long et le code secret ? L’ancienne carte ne marchera plus, et les appareils de l’élève seront déconnectés.
class-choose-pupil = Choisir l’élève
class-merge-help = La même personne figure aussi sous le nom
class-merge = Fusionner sous ce profil
    .question = Fusionner les deux ? L’autre nom sera retiré, et son travail et ses appareils rattachés à ce profil.
class-remove-pupil = Retirer l’élève
    .question = Retirer l’élève, avec tout son travail et ses mots ? C’est irréversible.
class-pupil-removed = Le profil de l’élève et toutes ses données sont supprimés.
class-take-out = Retirer de cette classe
    .question = Retirer l’élève de cette classe, avec les notes qui y figurent ? Sa carte, ses autres classes et ses acquis sont conservés.
class-pupil-taken-out = L’élève a quitté cette classe, et ses notes dans celle-ci sont supprimées.
class-cards-moved = L’adresse de ce serveur a changé depuis l’impression des cartes : c’était { $old }, c’est maintenant { $new }. Leurs codes QR mènent à l’ancienne, mais leurs numéros marchent toujours si on les saisit à la nouvelle.
class-cards-printed = J’en ai imprimé de nouvelles

class-start-lesson = Lancer une séance
class-back-to-lesson = Retour à la séance
class-lesson-with = Séance avec { $class }
class-lesson = Séance
class-lesson-over = Cette séance est terminée.
class-end-lesson = Terminer la séance
class-end-lesson-question = Terminer la séance pour tout le monde ? Ses notes sont conservées.
class-timezone = Fuseau horaire
class-timezone-help = Les devoirs sont à rendre avant minuit, et un mot est acquis une fois retenu deux jours différents, à l’heure de ce fuseau.
class-timezone-is = Fuseau horaire : { $zone }
class-refused-bad-timezone = Ce n’est pas un fuseau horaire. Écrivez son nom comme Europe/Paris.
class-refused-not-a-lesson = Ce salon n’est pas une séance.
class-lesson-on = Séance : { $words }
class-which-words = Donner un devoir sur quels mots ?
class-revise = Réviser les mots les moins connus
class-revision-list = Mots les moins connus en { $class }, { $date }
class-cover-heading = Remplacement : { $class }
class-cover-instructions = Choisissez les mots. Les élèves se connectent comme d’habitude et trouvent la séance sur leur page.

class-tap-your-name = Touche ton nom.
class-your-name = Ton nom, écrit comme sur ta carte
class-your-pin = Ton code secret
card-code = Le code long de ta carte
card-code-help = Ou scanne ta carte. Si elle n’a pas de code long, ouvre le lien imprimé dessus.
card-how-to-use = Scanne cette carte, ou tape le code long sur { $address }
card-use-the-code = Utiliser le code long de ma carte
card-signed-in-as = Session ouverte : { $name }.
card-for-another-class = Cette page est celle d’une autre classe.
card-refused-teacher-has-no-key = Ce navigateur est celui d’une personne qui enseigne : la connexion d’un ou d’une élève la déconnecterait pour de bon. Elle doit d’abord créer une clé, dans « Moi ».
card-on-teachers-browser = Ce navigateur est celui d’une personne qui enseigne. Après la connexion d’un ou d’une élève, il lui faudra sa clé pour revenir. Pour essayer une carte, utilisez une fenêtre privée.
card-forget-pupils = Se déconnecter et effacer les noms de cet appareil
card-pupils-on-device = Déconnecter l’élève
card-i-am-the-teacher = Je suis prof
class-for-this-lesson = Juste pour cette séance
    .help = Si l’appareil sert aussi à d’autres. Ta session se ferme au bout de deux heures.
class-not-me = Ce n’est pas moi
class-change-pupil = Changer d’élève
class-lesson-is-on = Une séance est en cours
class-join-lesson = Rejoindre la séance
class-no-homework = Rien à faire pour l’instant.
class-words-you-know = { PLURAL($count) ->
    [0] Tes mots
    [one] Tu connais un mot
   *[other] Tu connais { $count } mots
}
class-words-you-are-learning = { PLURAL($count) ->
    [0] Aucun mot en cours.
    [one] Tu apprends { $count } mot.
   *[other] Tu apprends { $count } mots.
} Tu connais un mot quand tu l’as retrouvé sans aide, deux jours différents.
class-show-words = Les voir
class-sign-in-first = Connecte-toi à ta classe
class-your-page = Ta page
agenda-finished = Terminés : révise les mots
agenda-games = Parties jouées sur cet appareil
agenda-what-is-kept = Ton nom, tes réponses et tes notes sont conservés pour tes profs, qui peuvent te les montrer ou les supprimer.

practice-title = Entraînement
practice-due = { PLURAL($count) ->
    [0] Aucun mot à revoir aujourd’hui.
    [one] Un mot à revoir.
   *[other] { $count } mots à revoir. Une manche dure cinq minutes au plus.
}
practice-begin = M’entraîner
practice-on-list = Quelques minutes par jour sur les mots de cette liste que tu as à revoir.
practice-more = M’entraîner encore
practice-back = Retour
habit-this-week = Cette semaine
habit-streak = { PLURAL($count) ->
    [one] { $count } jour pour l’instant
   *[other] { $count } jours d’affilée
}
habit-goal = Ton objectif : apprendre pendant { $of } jours. Tu en es à { $done }.
habit-goal-met = Tu as atteint ton objectif de la semaine !
habit-class-goal = { $class }, tous ensemble : { $done } sur { $of } mots justes.
habit-class-goal-met = { $class } : objectif atteint ! Mots justes jusqu’ici : { $done }.
habit-meanings = Mots dont tu connais le sens : { $count }
habit-collection = Ta collection : { $done } sur { $of } créatures
habit-next-creature = { PLURAL($count) ->
    [one] Apprends encore { $count } mot, et cet œuf va éclore.
   *[other] Apprends encore { $count } mots, et cet œuf va éclore.
}

markbook-title = Carnet de suivi
markbook-help = La note d’un devoir est le nombre de mots justes du premier coup. Le travail le plus récent vient en premier, et la moyenne porte sur tous les devoirs terminés et les tests passés.
markbook-pupil = Élève
markbook-known = Acquis
markbook-learning = En cours
markbook-not-begun = pas commencé
markbook-begun = { PLURAL($done) ->
    [one] { $done } fait
   *[other] { $done } faits
} sur { $of }
markbook-copied = fait
markbook-mark = { $right }/{ $of }
markbook-late = rendu en retard
markbook-overdue = non rendu
markbook-not-set = non donné
markbook-first-name = Prénom
markbook-surname = Nom
markbook-average = Moyenne
markbook-words-known = Mots acquis
markbook-sort = Trier selon cette note
markbook-earlier = Devoirs plus anciens
markbook-later = Devoirs plus récents
markbook-scheduled = Devoirs programmés
markbook-lessons = Séances
markbook-average-percent = Moyenne (%)
markbook-overdue-count = Non rendus
markbook-out-of = { $title } (sur { $of })
markbook-remarks = En retard et non faits
markbook-chart = Mots acquis, semaine après semaine
markbook-chart-summary = Les élèves ont acquis en moyenne { PLURAL($count) ->
    [one] { $count } mot
   *[other] { $count } mots
}. Le graphique commence la semaine du { $since }.
markbook-knows = { PLURAL($known) ->
    [one] { $known } mot acquis
   *[other] { $known } mots acquis
} sur { PLURAL($of) ->
    [one] { $of } rencontré
   *[other] { $of } rencontrés
}
markbook-state = État
markbook-last-met = Vu le
markbook-word-known = acquis
markbook-word-learning = en cours
markbook-word-missed = manqué
markbook-word-not-met = jamais vu
markbook-find-word = Un mot ou son sens
markbook-no-such-word = Ce mot ne fait pas partie de ceux que la classe a rencontrés : { $word }
markbook-find = Ouvrir
markbook-no-words = Les mots apparaissent ici dès que la classe les a rencontrés en séance ou dans un devoir.

link-replace = Remplacer cette invitation
link-replace-question = Remplacer l’invitation ? Toutes les personnes qui ont l’ancienne perdront l’accès qu’elle donnait.
link-replaced = L’invitation est remplacée, et l’ancienne n’ouvre plus rien.

key-heading = Ma clé
key-help = Une clé permet de tout retrouver sur un autre appareil, ou sur celui-ci s’il perd la mémoire.
key-make = Créer une clé
key-replace = Remplacer la clé
key-replace-question = Créer une nouvelle clé ? L’ancienne ne marchera plus. Les appareils connectés le resteront.
key-sign-others-out = Déconnecter les autres appareils
key-others-signed-out = Les autres appareils sont déconnectés. Si quelqu’un d’autre a la clé, il faut aussi la remplacer.
key-sign-out = Se déconnecter
key-signed-out = La session est fermée. La clé permet de tout retrouver.
key-for-today = Juste pour aujourd’hui
    .help = Si l’ordinateur sert aussi à d’autres. La session se ferme avec le navigateur, ou au bout de douze heures.
key-unsaved-heading = Votre clé n’est pas encore sauvegardée
key-unsaved = Seul ce navigateur donne accès à vos classes et à leurs notes. S’il vous oublie, votre clé permet de les retrouver.
key-show = Sauvegarder ma clé
key-have-one = J’ai une clé
key-how-to-use = À scanner, ou à saisir sur { $address }
key-warning = À imprimer ou à garder en lieu sûr : quiconque la possède a accès à tout. Une fois sauvegardée, elle ne peut plus être affichée.
key-saved = Je l’ai sauvegardée
key-saved-sign-out = C’est fait : me déconnecter
key-sign-in-heading = Se connecter avec sa clé
key-sign-in = Se connecter
key-signed-in = Connexion réussie.
key-replaces-player = Ce navigateur a servi à jouer sous un autre profil. Pour retrouver ces parties, il faut d’abord leur créer une clé, dans « Moi ».
key-save-this-one-first = Ce navigateur a ses propres listes ou classes. Sauvegardez leur clé, puis connectez-vous avec l’autre.
