### Model-written.

language-name = Polski
language-direction = ltr

language-heading = Język
language-help = To język stron. Nie zmienia słów, którymi grasz.
language-model-written = Tłumaczenia napisał model sztucznej inteligencji, więc mogą zawierać błędy.

number = { $number }
number-percent = { $percent }%
number-percent-range = { $low }–{ $high }%

series-separator = {", "}
