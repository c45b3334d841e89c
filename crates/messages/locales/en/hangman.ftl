### Hangman.

hangman-name = Hangman
    .evidence = In Hangman, a word is right first time if it took no wrong letter or word. It is recalled if it was typed whole from its meaning, and not seen for eight hours.
hangman-tagline = Find the word, a letter at a time, before your tries run out.
hangman-rule-guess = Guess a letter, or the whole word. A wrong guess costs a try.
hangman-rule-slips = Repeats and slips are free.
hangman-rule-cheat = Cheating reveals a letter, and costs a try.
hangman-how-to-type = Type a letter, the whole word, or cheat.
hangman-how-to-type-without-cheats = Type a letter, or the whole word.
hangman-prompt = Guess:

## Options

hangman-option-lives = Tries
    .help = How many wrong guesses end the game.
    .off = Unlimited
    .off-inline = unlimited
hangman-option-word-length = Word length
    .help = Letters in the word.
    .off = Any
    .off-inline = any
hangman-option-boards = Words
    .help = Who guesses which word.
    .own_word = A different word each
    .same_word = The same word, each on their own
    .shared = One board, played together
    .setter = Players take turns to set the word
hangman-option-turns = Turns
    .help = In turn, the turn passes after every guess, right or wrong.
    .in_turn = One after another
    .at_once = All at once
hangman-option-turn-seconds = Seconds for a turn
    .help = Running out costs a life.
    .off = No clock
    .off-inline = no clock
hangman-option-picture = Picture
    .help = What is drawn as tries are used up.
    .gallows = Gallows
    .balloons = Balloons
hangman-option-clue = Show the clue
    .help = From the start. Choosing your own list turns this on.
hangman-option-full-guesses = Whole-word guesses
    .help = A player may guess the whole word at once.
hangman-option-cheats = Cheats
    .help = A player may trade a life for a letter.

## Presets

hangman-preset-table = Round the table
    .help = A word each, one guess in turn.
hangman-preset-together = All together
    .help = One word and one set of tries, in turn.
hangman-preset-race = Race
    .help = The same word, everyone at once.
hangman-preset-run = A run of ten
    .help = The same words, each at their own pace.
hangman-preset-little-ones = Little ones
    .help = Short words, together, with a clue and no losing.
hangman-preset-setter = Stump us
    .help = One of you sets the word.

## The rounds of a match. Each .help is the rule in one sentence.

hangman-round-run = Hangman: three words
    .help = Guess each word at your own pace, with as few misses as you can.
hangman-round-setter = Hangman: stump us
    .help = One of you sets a word, and comes first if nobody guesses it, or else in the middle.
hangman-round-shared = Hangman: one board
    .help = Guess on a shared board: you score for every letter that you reveal.

## Difficulties. Each .key is what a player types in a terminal, so no two may be the same.

hangman-level-easy = Easy
    .help = 8 tries
    .key = E
hangman-level-medium = Medium
    .help = 6 tries
    .key = M
hangman-level-hard = Hard
    .help = 4 tries
    .key = H

## Why a word of a list is left out

hangman-unusable-cheat = “cheat” is a command

## Refusals

hangman-refused-no-words = There is no word that Hangman can use in this list.
hangman-refused-no-words-of-length = There is no word of { $length } letters in this list.
hangman-refused-daily-with-setter = Today's word cannot be set by a player.
hangman-refused-setter-is-alone = Setting the word takes at least two players.
hangman-refused-not-your-turn = It is not your turn.
hangman-refused-not-your-turn-to-set = It is not your turn to set the word.
hangman-refused-not-set-yet = The word has not been set yet.
hangman-refused-setter-cannot-guess = You set this word, so the others guess it.
hangman-refused-empty = You typed nothing. Guess a letter.
hangman-refused-not-letters = Use letters only, with no digits or punctuation.
hangman-refused-not-in-alphabet = Use the letters of this game's alphabet.
hangman-refused-no-full-guesses = Whole-word guesses are off. Guess one letter.
hangman-refused-length = That has { $length } letters, and the word has { $wanted }.
hangman-refused-already-guessed = { $guess } has already been guessed.
hangman-refused-too-many-words = That makes { $limit } whole words on this board. Go on letter by letter.
hangman-refused-rude-guess = That is not in the word list.
hangman-refused-no-cheats = Cheats are off in this game.
hangman-refused-unusable-word = Set a word of 2 to { $limit } letters, other than “cheat”.
hangman-refused-length-to-set = Set a word of { $wanted } letters.
hangman-refused-no-key-to-set = The others have no key for “{ $letter }”. Spell the word without it, or set another.
hangman-refused-rude-word = That is not in the word list. Set another word.

## What a move did

hangman-right-letter = Yes, { $guess } is in the word.
hangman-right-word = Yes, it is { $guess }!
hangman-wrong-letter = No, { $guess } is not in the word.
hangman-wrong-word = No. { $guess } is not the word.
hangman-cheated = Cheater! { $guess } is in the word.
hangman-timed-out = Time ran out.
# $outcome is one of the messages above.
hangman-others-move = { $name }: { $outcome }

## The state of play

hangman-tries-left = { PLURAL($count) ->
    [one] { $count } try left
   *[other] { $count } tries left
}
hangman-miss-count = { PLURAL($count) ->
    [one] { $count } miss
   *[other] { $count } misses
}
hangman-theme = Its theme: { $theme }
hangman-setter-won = You stumped them!
hangman-setter-beaten = They got it
hangman-your-turn = Your turn
hangman-your-turn-to-set = Your turn to set the word
hangman-others-turn = { $name }’s turn
hangman-others-turn-to-set = { $name } is setting the word

## The daily result to copy. $marks is a row of ticks and crosses.

hangman-share-solved =
    Parlour Hangman { $day }
    { $marks }
    Solved with { PLURAL($misses) ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }
hangman-share-unsolved =
    Parlour Hangman { $day }
    { $marks }
    Not solved
hangman-grade-no-misses = No misses
hangman-grade-misses = { $least } or { $most } misses
hangman-grade-more-misses = { $least } or more

## On a page

hangman-own-words = Everyone has a word of their own.
hangman-invitation = Know it? Type the whole word first.
hangman-whole-word = Whole word
hangman-cheat = Cheat
hangman-secret-word = The secret word
hangman-peek = Show
hangman-set = Set
hangman-wrong-words = Wrong words
hangman-misses = Misses

## For a screen reader

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = blank
hangman-spoken-space = space
hangman-key-hit = { $letter }, in the word
hangman-key-miss = { $letter }, not in the word

## The coach's review

hangman-coach = The coach’s review
hangman-coach-guess = Guess
hangman-coach-fitting = Words that fitted
hangman-coach-chance = Its chance
hangman-coach-best = Best letter
hangman-coach-hit = hit
hangman-coach-miss = miss
hangman-coach-cheat = cheat
hangman-coach-bot = A bot that always plays the likeliest letter has { PLURAL($misses) ->
    [one] { $misses } miss
   *[other] { $misses } misses
}: { $letters }.

## In a terminal

hangman-terminal-word = The word was { $word }.
hangman-terminal-how-to-set = Type /set and the word, while nobody is looking.
hangman-terminal-used = Used: { $guesses }
hangman-terminal-none-used = Used: none
hangman-terminal-coach = The coach's review
hangman-terminal-coach-fitting = Fitted
hangman-terminal-coach-chance = Chance
hangman-terminal-coach-best = Best
hangman-misfit = That word does not fit. You keep your tries, but it counts as a wrong answer.
