### Model-written.

language-name = Italiano
language-direction = ltr

language-heading = Lingua
language-help = Questa è la lingua delle pagine. Non cambia le parole con cui giochi.
language-model-written = Le traduzioni sono scritte da un modello di IA e possono contenere errori.

number = { $number }
number-percent = { $percent }%
number-percent-range = { $low }–{ $high }%

series-separator = {", "}
