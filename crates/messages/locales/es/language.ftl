### Model-written.

language-name = Español
language-direction = ltr

language-heading = Idioma
language-help = Este es el idioma de las páginas. No cambia las palabras con las que juegas.
language-model-written = Las traducciones las escribió un modelo de IA y pueden tener errores.

number = { $number }
number-percent = { $percent } %
number-percent-range = { $low }–{ $high } %

series-separator = {", "}
