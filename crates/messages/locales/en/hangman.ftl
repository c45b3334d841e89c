### Hangman.

hangman-name = Hangman
hangman-tagline = Find the word, a letter at a time, before your tries run out.
hangman-rule-guess = Guess a letter, or the whole word. A wrong guess costs a try.
hangman-rule-slips = Repeats and slips are free.
hangman-rule-cheat = Cheating reveals a letter, and costs a try.
hangman-how-to-type = Type a letter, the whole word, or cheat.
hangman-prompt = Guess:

## Options

hangman-option-lives = Lives
    .help = How many wrong guesses end the game.
    .off = Unlimited
hangman-option-word-length = Word length
    .help = Letters in the word.
    .off = Any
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
hangman-option-picture = Picture
    .help = What is drawn as lives are lost.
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
hangman-preset-race = Race
    .help = The same word, everyone at once.
hangman-preset-little-ones = Little ones
    .help = Short words, together, with a clue and no losing.
hangman-preset-setter = Stump us
    .help = One of you sets the word.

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
