test-rule-go-back = Tu peux passer une question, revenir en arrière et changer une réponse tant que tu n’as pas rendu le test.
test-how-to-type = Tape la réponse, /pass pour passer, /go 3 pour aller à la question 3 ou /quit pour rendre le test.
test-question = Question { $number } · { $task }
test-listen = Écoute ton ou ta prof
test-back = Retour
test-skip = Passer
test-all-questions = Tout voir
test-look-over = Relis tes réponses
test-no-answer = Sans réponse
test-hand-in = Rendre
test-hand-in-question = { PLURAL($count) ->
    [one] Rendre ton test ? Il reste { $count } question sans réponse, et tu ne pourras plus rien changer.
   *[other] Rendre ton test ? Il reste { $count } questions sans réponse, et tu ne pourras plus rien changer.
}
test-hand-in-complete = Rendre ton test ? Tu ne pourras plus rien changer.
test-handed-in = Test rendu. Ton ou ta prof te donnera ta note.
test-your-mark = Ta note
test-is-over = Le test est terminé.
test-mark = { $mark } sur { $of }
test-dictation = Afficher les mots à dicter
test-refused-no-help = Il n’y a pas d’indices dans un test.
test-refused-paper-showing = Tu es en train de relire tes réponses. Va à une question ou rends le test.
test-refused-sat = On ne passe ce test qu’une fois, et tu l’as déjà passé.
test-refused-needs-dictation = Un appareil qui prononce un mot avec sa propre voix détient la réponse. Enregistrez d’abord chaque mot au micro, dictez ce test en séance, ou donnez-le sur papier.
test-refused-not-open = Ce test sera disponible le { $date } à { $time }.
test-refused-in-test = Il faut d’abord rendre le test.
test-refused-closed = Ce test est fermé.
test-welcome = { PLURAL($count) ->
    [one] Il y a { $count } question, et tu as un seul essai.
   *[other] Il y a { $count } questions, et tu as un seul essai.
}
test-has-clock = Le temps est limité, et le chrono démarre quand tu commences.
test-begin = Commencer le test
test-awaits-mark = En attente de la note

test-set = Donner le test
test-title = Test : { $list }
test-title-of-resit = Rattrapage : { $list }
test-opens-at = Heure d’ouverture
test-closes-at = Heure de fermeture
test-times-help = Le test ferme à cette heure le jour où il est à rendre, et aucun retard n’est accepté. Sans date d’ouverture, il ouvre aussi ce jour-là si vous indiquez une heure d’ouverture.
test-times = Ouvre à { $opens } le premier jour et ferme à { $closes } le dernier.
test-on-paper = Sur papier
    .help = Vous l’imprimez et saisissez les notes. Personne ne peut le passer en ligne.
test-extra-time = Temps supplémentaire aux tests
test-refused-bad-time = Indiquez une heure comme 09:30.
test-refused-time-without-date = Indiquez une date pour cette heure.
test-refused-still-open = Le premier test est encore ouvert pour cette classe. Publiez ses notes, ou attendez sa fermeture, avant de donner un rattrapage.
test-refused-not-a-test = Ce travail n’est pas un test.
test-refused-extra-time = Le temps supplémentaire est de { $limit } % au plus.

test-marks = Notes
test-mark-heading = Note
test-open-marks = Notes de ce test
test-not-sat = Non passé
test-answered = réponses : { $done } sur { $of }
test-is-held = D’ici là, les élèves ne voient ni note ni réponse.
test-release = Publier les notes
test-release-question = Publier les notes ? Chaque élève verra la sienne, avec les bonnes réponses, et plus personne ne pourra passer ce test.
test-is-released = Les notes sont publiées : chaque élève peut voir la sienne.
test-is-writing = Écrit encore
test-who-is-writing = Pas encore rendu : { $names }
test-delete = Supprimer ce test
test-half-for-accent = Un demi-point accordé si seul l’accent est faux
test-half-for-article = Un demi-point accordé si seul l’article est faux
test-mark-again = Recorriger
test-marked-again = Le travail a été recorrigé.
test-set-resit = Donner un rattrapage
test-paper-mark = Note saisie
test-paper-mark-of = Note à saisir pour { $name }
test-replaced-mark = ses réponses valent { $mark }
test-save-marks = Enregistrer les notes saisies
test-save-marks-help = Une note saisie compte à la place des réponses. Laissez la case vide en cas d’absence.
test-refused-bad-mark = Une note va de 0 à { $of }, en points entiers ou en demi-points.
test-refused-unreadable-marks = Ces notes n’ont pas été enregistrées : { $typed }. Une note va de 0 à { $of }, en points entiers ou en demi-points. Les autres sont enregistrées.
markbook-absent = non passé

test-wrong-answers = Réponses fausses
test-wrote = { PLURAL($count) ->
    [one] { $count } élève a écrit <b>{ $given }</b>
   *[other] { $count } élèves ont écrit <b>{ $given }</b>
}
test-more-answers = Autres réponses fausses
test-accept = Accepter
test-accept-and-add = Accepter et ajouter à la liste
test-accepted = Acceptée
test-take-back = Annuler
test-added-to-list = Le travail a été recorrigé, et la liste accepte désormais cette réponse.
test-refused-unknown-word = Ce mot ne figure pas dans ce travail.
test-refused-bad-answer = Une réponse compte de 1 à { $limit } caractères.
test-refused-no-list = La réponse est acceptée ici, mais le mot n’est plus dans une liste où l’on pourrait l’ajouter.

test-print = Imprimer
test-version = Sujet { $version }
test-key-of = Corrigé du sujet { $version }

test-marks-at-screen = Ces notes ne figurent dans aucun carnet de suivi. Celle d’un élève peut être saisie sur la page du test.
