### Anagrams.

anagrams-name = Anagrams
anagrams-tagline = Seven letters. How many words are hiding in them?
anagrams-rule-letters = Make words from the letters, using each one at most as often as it appears.
anagrams-rule-points = Words of 1 to 6 letters score 1, 2, 4, 8, 15 and 30 points.
anagrams-rule-long-word = The word that uses all the letters wins and ends the game, so collect short words first.
anagrams-how-to-type = Type a word, /shuffle to mix the letters, or /quit to give up.
anagrams-prompt = Guess:

## Options and presets

anagrams-option-bonus = Bonus for the long word
    .help = Points for the word that uses every letter.
anagrams-preset-untimed = Take your time
    .help = One rack for all, and no clock.
anagrams-preset-race = Two-minute race
    .help = Most points when the bell rings.

## Why a word of a list is left out

anagrams-unusable-short = it has fewer than 3 letters
anagrams-unusable-long = it has more than 24 letters
anagrams-unusable-one-order = its letters cannot be shuffled
