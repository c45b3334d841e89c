recall-name = Mémo-mots
    .evidence = Dans Mémo-mots, un mot est « juste du premier coup » s’il est trouvé sans indice ni second essai, à n’importe quel échelon. Il est « retenu » si l’élève l’a tapé sans l’avoir vu depuis huit heures.
recall-tagline = Découvre un mot, choisis-le, assemble-le, puis tape-le.
recall-rule-type = Tape le mot qui correspond à chaque définition, puis appuie sur Entrée. Les majuscules, les espaces et les traits d’union ne comptent pas.
recall-rule-ladder = Chaque mot grimpe à son rythme : tu le découvres, tu choisis son sens, tu le choisis, tu l’assembles et tu le tapes. Une erreur le fait descendre d’un échelon.
recall-rule-know = Si tu connais déjà un nouveau mot, dis-le : il monte directement tout en haut.
recall-rule-again = Un mot manqué est corrigé, puis revient un peu plus tard, jusqu’à ce que tu le trouves.
recall-rule-hints = Les indices donnent la première lettre, puis la première moitié, puis toutes les lettres en vrac.
recall-rule-points = Un mot rapporte 10 points du premier coup, 5 après un indice et 2 après une erreur.
recall-how-to-type = Tape la réponse ou le numéro d’un choix. Tape /hint pour un indice, /pass si tu ne sais pas ou /quit pour arrêter.
recall-prompt = Réponse :

recall-option-word-count = Mots
    .help = Leur nombre par manche. Sans catégorie ni liste, « Tous » en donne dix.
    .off = Tous
    .off-inline = tous
recall-option-ask = Questions
    .help = Seule une réponse tapée permet d’acquérir un mot.
    .type = Taper
    .choose = Choisir
    .ladder = Apprendre
    .cards = Cartes
    .pairs = Paires
recall-option-direction = Répondre par
    .help = Tous les sens d’un mot sont acceptés. « Les deux » demande le sens d’un mot sur deux.
    .word = Le mot
    .meaning = Le sens
    .both = Les deux
recall-option-test = Test
    .help = Un seul essai, sans indice ni correction.
recall-preset-type = Taper seulement
    .help = Pour des mots déjà étudiés : on tape chacun jusqu’à ce qu’il soit juste.
recall-preset-choose = Choisir seulement
    .help = On choisit chaque réponse parmi quatre.
recall-preset-cards = Cartes
    .help = On pense à la réponse, puis on retourne la carte.
recall-preset-pairs = Paires
    .help = On associe chaque sens à son mot avant la fin du temps. Une mauvaise paire coûte trois secondes.
recall-preset-chosen-test = Test à choix multiple
    .help = Pareil, avec quatre réponses au choix.
recall-option-typing = Saisie au clavier
    .help = Sans elle, « Apprendre » s’arrête une fois le mot assemblé avec les tuiles, et se passe de clavier.
recall-option-study = Étudier d’abord
    .help = Montre quatre nouveaux mots à la fois avant de les faire taper ou choisir. Ils peuvent alors être « justes du premier coup », mais pas « retenus ».
recall-option-prompt = Faire deviner
    .help = Un mot est dit par son enregistrement, par la voix du serveur ou, à défaut, par celle de l’appareil.
    .meaning = Par le sens
    .spoken = À voix haute
recall-option-accents = Accents
    .help = Décide si e à la place de é est une faute.
    .strict = Obligatoires
    .lenient = Facultatifs
recall-preset-quick = Dix mots express
    .help = Dix mots à taper, chacun à son rythme.
recall-preset-learn = Apprendre
    .help = On découvre chaque mot, on le choisit, on l’assemble, puis on le tape.
recall-preset-test = Test
    .help = Un seul essai par mot, sans indice ni correction.

recall-refused-no-meanings = Le sens de ces mots n’est pas indiqué. Il faut les faire deviner à voix haute (option prompt : « spoken »).
recall-refused-empty = Donne d’abord une réponse.
recall-refused-showing = Le mot est à l’écran. Recopie-le ou passe au suivant.
recall-refused-no-hint = Il n’y a plus d’indice. Toutes les lettres sont là.
recall-refused-takes-no-hint = Il n’y a d’indices que pour les mots à taper.
recall-refused-no-such-choice = Ce n’est pas un des choix proposés.
recall-refused-no-such-question = Cette question n’existe pas.
recall-refused-only-cards = Ce sont des cartes. Retournes-en une, puis passe à la suivante.

recall-right = Exact : { $word }
recall-step-up = Exact !
recall-wrong-pair = Ces deux-là ne vont pas ensemble.
recall-wrong = Pas cette fois. Ce mot reviendra.
recall-passed = Regarde bien ce mot : il reviendra.
recall-slip-accent = Presque ! Regarde les accents.
recall-slip-no-article = Presque ! Il manque le petit mot devant.
recall-slip-wrong-article = Presque ! Regarde le petit mot devant.
recall-slip-letter = Presque ! Regarde l’orthographe.

recall-progress = { $done } sur { $of }
recall-run = { $count } d’affilée
recall-which-word = Quel est ce mot ?
recall-which-meaning = Qu’est-ce que ça veut dire ?
recall-build = Assemble le mot
recall-fill-gap = Complète la phrase
recall-you-gave = Ta réponse :
recall-theme = Thème : { $theme }
recall-listen = Écoute, puis tape le mot
recall-new-word = Un nouveau mot à retenir
recall-the-word-is = Le mot est
recall-you-wrote = Tu as écrit :
recall-hear-again = Réécouter
recall-no-voice = Cet appareil n’a pas de voix pour cette langue ({ $language }). Ajoutes-en une dans ses réglages, essaie un autre appareil ou utilise les indices.
recall-watching = Chaque personne a { PLURAL($count) ->
    [one] { $count } mot
   *[other] { $count } mots
}, sur son propre écran.

recall-your-answer = Tape le mot
recall-your-meaning = Tape son sens
recall-tap-letters = Touche les lettres
recall-know = Je le connais
recall-turn-over = Retourner
recall-again = Revoir plus tard
recall-copy-or-go-on = Recopie ou continue
recall-check = Vérifier
recall-next = Suivant
recall-hint = Indice
recall-pass = Je passe
recall-quit = Arrêter
recall-quit-question = Arrêter ici ? Tes réponses sont conservées.
recall-special-letters = Lettres spéciales

recall-stopped = On s’arrête là
recall-words = Mots
recall-to-practise = Mots à revoir

recall-terminal-no-voice = Un terminal n’a pas de voix pour dire le mot. Tape /hint.
recall-terminal-tiles = Lettres : { $letters }
recall-terminal-go-on = Recopie-le ou tape /next.
recall-terminal-met = Appuie sur Entrée pour l’apprendre, ou tape /know si tu le connais déjà.
recall-terminal-turn-over = Appuie sur Entrée pour retourner la carte.
recall-terminal-turned-over = Appuie sur Entrée pour la carte suivante, ou tape /pass pour revoir celle-ci plus tard.
recall-terminal-total = { PLURAL($done) ->
    [one] { $done } mot
   *[other] { $done } mots
} sur { $of }, pour un score de { $score }.

fact-best-run = Meilleure série
    .inline = meilleure série
badge-word-perfect = Sur le bout des doigts
badge-stuck-at-it = N’a rien lâché

recall-round-run = Mémo-mots : dix mots
    .help = Tape chaque mot d’après sa définition : le premier essai rapporte le plus.
recall-homophone = { $word } se prononce pareil : tu ne perds rien. Mais le mot qu’on cherche s’écrit autrement.
