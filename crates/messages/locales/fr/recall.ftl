recall-name = Mémo-mots
    .evidence = Dans Mémo-mots, un mot est « juste du premier coup » s’il est trouvé sans indice ni second essai. Il est « retenu » si, en plus, l’élève ne l’avait pas vu depuis huit heures.
recall-tagline = Lis une définition ou écoute un mot. Sauras-tu l’écrire ?
recall-rule-type = Tape le mot qui correspond à chaque définition, puis appuie sur Entrée. Les majuscules, les espaces et les traits d’union ne comptent pas.
recall-rule-again = Un mot manqué est corrigé, puis revient un peu plus tard, jusqu’à ce que tu le trouves.
recall-rule-hints = Les indices donnent la première lettre, puis la première moitié, puis toutes les lettres en vrac.
recall-rule-points = Un mot rapporte 10 points du premier coup, 5 après un indice et 2 après une erreur.
recall-how-to-type = Tape le mot, /hint pour un indice, /pass si tu ne sais pas ou /quit pour arrêter.
recall-prompt = Mot :

recall-option-word-count = Mots
    .help = Leur nombre par manche. Sans catégorie ni liste, « Tous » en donne dix.
    .off = Tous
    .off-inline = tous
recall-option-study = Étudier d’abord
    .help = Montre quatre nouveaux mots à la fois avant de les demander. Ils peuvent alors être « justes du premier coup », mais pas « retenus ».
    .true = Étude
    .false = Test
recall-option-prompt = Faire deviner
    .help = Un mot dicté est envoyé à l’appareil, qui le prononce avec sa propre voix.
    .meaning = Par le sens
    .spoken = À voix haute
recall-option-accents = Accents
    .help = Décide si e à la place de é est une faute.
    .strict = Obligatoires
    .lenient = Facultatifs
recall-preset-quick = Dix mots express
    .help = Dix mots, chacun à son rythme.
recall-preset-learn = Dix à apprendre
    .help = On les regarde, puis on les tape.
recall-preset-test = Test
    .help = Tous les mots, pour voir qui sait quoi.

recall-refused-no-meanings = Le sens de ces mots n’est pas indiqué. Il faut les faire deviner à voix haute (option prompt : « spoken »).
recall-refused-empty = Tape le mot ou prends un indice.
recall-refused-showing = Le mot est à l’écran. Recopie-le ou passe au suivant.
recall-refused-no-hint = Il n’y a plus d’indice. Toutes les lettres sont là.

recall-right = Exact : { $word }
recall-wrong = Pas cette fois. Ce mot reviendra.
recall-passed = Regarde bien ce mot : il reviendra.
recall-slip-accent = Presque ! Regarde les accents.
recall-slip-no-article = Presque ! Il manque le petit mot devant.
recall-slip-wrong-article = Presque ! Regarde le petit mot devant.
recall-slip-letter = Presque ! Regarde l’orthographe.

recall-progress = { $done } sur { $of }
recall-run = { $count } d’affilée
recall-which-word = Quel est ce mot ?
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
