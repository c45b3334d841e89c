### Anagrams.

anagrams-name = Anagrams
    .evidence = Anagrams has the letters on view, so a word can be right first time, and is never recalled. Recall shows who knows it.
anagrams-tagline = Seven letters. How many words are hiding in them?
anagrams-rule-letters = Make words from the letters, using each one at most as often as it appears.
anagrams-rule-points = Words of 1 to 6 letters score 1, 2, 4, 8, 15 and 30 points.
anagrams-rule-long-word = The word that uses all the letters wins and ends the game, so collect short words first.
anagrams-rule-play-on = The word that uses all the letters earns the bonus, and you play on.
anagrams-rule-run = Each word is worth the same. If you are stuck, pass (in a terminal, /pass).
anagrams-how-to-type = Type a word, /shuffle to mix the letters, or /quit to give up.
anagrams-prompt = Guess:

## Options and presets

anagrams-option-bonus = Bonus for the long word
    .help = Points for the word that uses every letter.
anagrams-option-play-on = Play on after the long word
    .help = Finding it early costs nothing.
anagrams-option-boards = Boards
    .help = On a shared board, a word counts only for the first who finds it.
    .race = A copy each
    .shared = One board, shared
anagrams-preset-run = Ten scrambles
    .help = Only the whole word counts.
anagrams-preset-untimed = Take your time
    .help = One rack for all, and no clock.
anagrams-preset-race = Two-minute race
    .help = Most points when the bell rings.

## The rounds of a match. Each .help is the rule in one sentence.

anagrams-round-race = Anagrams: one rack
    .help = Make as many words as you can from the letters: long ones score most.
anagrams-round-run = Anagrams: five scrambles
    .help = Unscramble each word, at your own pace.
anagrams-round-shared = Anagrams: first to solve it
    .help = The first to unscramble each word takes its points.

## Why a word of a list is left out

anagrams-unusable-short = it has fewer than 3 letters
anagrams-unusable-long = it has more than 24 letters
anagrams-unusable-one-order = its letters cannot be shuffled
anagrams-sheet-is-full = the sheet holds { $limit } words

## Refusals

anagrams-refused-empty = Type a word first.
anagrams-refused-already-found = You have already found { $word }.
anagrams-refused-taken = { $word } has been found already.
anagrams-refused-not-a-run = This round has only one rack, so there is none to pass to.
anagrams-refused-no-other-order = Any other order would give the word away.
anagrams-refused-no-words = Anagrams needs a word of 3 to 24 letters, and the list has none.
anagrams-refused-no-words-to-print = A worksheet needs a word of 3 to 24 letters, and the list has none.

## What a guess did

anagrams-found = { $word } scores { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}.
anagrams-too-short = { $word } is a word, but you need every letter.
anagrams-solved = { $word } uses every letter!
anagrams-bad-letters = { $word } uses letters that are not allowed.
anagrams-not-a-word = { $word } is not a word in the word list.

## On a page

anagrams-goal = Make words from these letters. The { $length ->
    [7] seven
   *[other] { $length }
}-letter word ends the game{ $bonus ->
    [0] .
   *[other] {" "}and adds { $bonus } points.
}
anagrams-goal-playing-on = Make words from these letters. One with all { $length } adds { PLURAL($bonus) ->
    [one] { $bonus } point
   *[other] { $bonus } points
}.
anagrams-goal-reached = You have the long word. Keep going for more points.
anagrams-goal-in-run = Make one word from all the letters.
anagrams-spoken-score = Score { $score }.
anagrams-word-count = Words
anagrams-your-word = Your word
anagrams-erase = Delete
anagrams-shuffle = Shuffle
anagrams-pass = Pass
anagrams-finish = Finish
anagrams-finish-question = Stop here, and keep your points?
anagrams-quit = Quit
anagrams-quit-question = Give up, and see the word?
anagrams-also = The same letters also make { $word }.
anagrams-comes-back = { $word } is a word too, but not the one that you were asked for. That one will come back.
anagrams-final-score = Final score
anagrams-valid-words = Valid words
anagrams-invalid-guesses = Invalid guesses
anagrams-your-words = Your words
anagrams-familiar-to-find = { $count } familiar to find
anagrams-familiar-missed = { $count } familiar missed
anagrams-found-words = Found
anagrams-missed-words = Missed

## On paper

anagrams-sheet-task = Put the letters in order to make a word.

## In a terminal

anagrams-terminal-target = The word was { $word }
anagrams-terminal-score = Score: { $score }
anagrams-terminal-invalid = { PLURAL($count) ->
    [one] { $count } invalid guess
   *[other] { $count } invalid guesses
}
anagrams-terminal-to-find = ({ $count } to find)
anagrams-terminal-missed = missed: { $words }

## The daily rack

anagrams-rule-ranks = Your points climb seven ranks. The long word keeps up your streak, and you can come back all day.
# The ranks, the lowest first.
anagrams-rank-doodler = Doodler
anagrams-rank-scribbler = Scribbler
anagrams-rank-speller = Speller
anagrams-rank-wordsmith = Wordsmith
anagrams-rank-scholar = Scholar
anagrams-rank-poet = Poet
anagrams-rank-laureate = Laureate
anagrams-final-rank = Your rank: { $rank }
anagrams-way-up = { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
} · { $needed } more for { $next }
anagrams-at-the-top = { PLURAL($score) ->
    [one] { $score } point
   *[other] { $score } points
} · the top rank
anagrams-share-solved =
    Parlour Anagrams { $day }
    { $marks } ⭐
    { $rank }, with { PLURAL($count) ->
        [one] { $count } word
       *[other] { $count } words
    }
anagrams-share-unsolved =
    Parlour Anagrams { $day }
    { $marks }
    { $rank }, with { PLURAL($count) ->
        [one] { $count } word
       *[other] { $count } words
    }
