### Model-written.

language-name = Polski
language-direction = ltr

language-heading = Język
language-help = To język stron. Słowa w grach się nie zmienią.
language-model-written = Tłumaczenia napisał model sztucznej inteligencji, więc mogą zawierać błędy.

number = { $number }
number-percent = { $percent }%
number-percent-range = { $low }–{ $high }%

series-separator = {", "}
