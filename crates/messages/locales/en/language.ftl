### This language itself, and the page on which one is chosen.

# In the language itself, as it stands in a menu. The build reads this line and the next, so keep them plain.
language-name = English
# ltr, or rtl for a language that is written from right to left.
language-direction = ltr

language-heading = Language
language-help = This is the language of the pages. It does not change the words that you play with.
language-model-written = The translations are model-written, and may have mistakes.

## Numbers. Each gets the language's own separator for thousands.

number = { $number }
number-percent = { $percent }%
number-percent-range = { $low }–{ $high }%

# Between the names or the words of a series.
series-separator = {", "}
