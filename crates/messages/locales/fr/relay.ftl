relay-name = Relais
relay-tagline = Une seule personne de ton équipe a la bonne réponse, alors parlez-vous !
relay-rule-talk = Toute ton équipe voit la même définition, mais les réponses sont réparties entre vous. Trouvez qui a la bonne.
relay-rule-steps = Une bonne réponse fait avancer d’un pas, ou de deux si vous êtes loin derrière. Une mauvaise fait reculer de deux pas.
relay-rule-end = La première équipe à l’arrivée gagne, ou celle qui est en tête à la fin du temps.
relay-how-to-type = Tape le numéro de la bonne réponse, si tu l’as. Si personne ne l’a : /pass.
relay-prompt = Numéro :

relay-option-word-count = Nombre de pas jusqu’à l’arrivée
    .help = Une bonne réponse vaut un pas.
relay-option-gather = Retrouver d’abord son équipe
    .help = La course commence quand tout le monde est prêt.
relay-round-race = Relais : douze pas
    .help = Faites la course en équipe : une seule personne a la bonne réponse, alors parlez-vous !
relay-round-sprint = Relais : six pas

relay-gather = Retrouve ton équipe et assieds-toi avec elle
relay-ready = On y va
relay-waiting = La course commence quand tout le monde est prêt.

relay-who-has-it = Qui a la réponse ? Elle est peut-être sur un autre écran de ton équipe.
relay-right = Oui, { $word } !
relay-right-twice = Oui, { $word } ! Deux pas, pour rattraper les autres.
relay-wrong = Oups, on recule ! Lisez la réponse ensemble, puis choisissez-la pour continuer.
relay-comes-back = Retiens { $word } : ce mot reviendra.
relay-nobody-has-it = Personne ne l’a
relay-back = Me revoilà
relay-place = { $place } pas sur { $of }
relay-won = Première place : { $name } !
relay-tie = Égalité !
fact-answers-held = Bonnes réponses en main
    .inline = bonnes réponses en main
relay-terminal-listen = Un terminal n’a pas de voix : demande le mot à ton équipe.

relay-refused-no-such-choice = Tu n’as pas de réponse avec ce numéro.
relay-refused-too-soon = Il faut d’abord demander à l’équipe.
relay-refused-not-begun = La course n’a pas encore commencé.
relay-refused-begun = La course a déjà commencé.
relay-refused-too-few-words = Pour le Relais, il faut une liste d’au moins { $count } mots.
