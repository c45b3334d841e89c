### Model-written.

language-name = Português
language-direction = ltr

language-heading = Idioma
language-help = Este é o idioma das páginas. Ele não muda as palavras com que você joga.
language-model-written = As traduções foram escritas por um modelo de IA e podem ter erros.

number = { $number }
number-percent = { $percent }%
number-percent-range = { $low }–{ $high }%

series-separator = {", "}
