### Model-written.

language-name = Українська
language-direction = ltr

language-heading = Мова
language-help = Це мова сторінок. Слів у грі вона не змінює.
language-model-written = Переклади створив штучний інтелект, тож у них можуть бути помилки.

number = { $number }
number-percent = { $percent }%
number-percent-range = { $low }–{ $high }%

series-separator = {", "}
