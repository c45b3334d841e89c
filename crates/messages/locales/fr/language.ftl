### Model-written.

language-name = Français
language-direction = ltr

language-heading = Langue
language-help = C’est la langue des pages. Elle ne change pas les mots avec lesquels on joue.
language-model-written = Les traductions ont été écrites par un modèle d’IA et peuvent contenir des erreurs.

number = { $number }
number-percent = { $percent } %
number-percent-range = { $low }–{ $high } %

series-separator = {", "}
