### Model-written.

language-name = Deutsch
language-direction = ltr

language-heading = Sprache
language-help = Das ist die Sprache der Seiten. Die Wörter, mit denen du spielst, ändern sich dadurch nicht.
language-model-written = Die Übersetzungen stammen von einem KI-Modell und können Fehler enthalten.

number = { $number }
number-percent = { $percent } %
number-percent-range = { $low }–{ $high } %

series-separator = {", "}
