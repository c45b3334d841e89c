### What all the games share.

## Refusals

refused-not-host = Only the host can do that.
refused-not-seated = You are watching, not playing. Join the room first.
refused-solo-game = That is for live rooms, and this is a solo game.
refused-your-game-is-over = Your game is over.
refused-no-turns = Everyone is playing at once, so there is no turn to skip.
refused-unknown-verb = This game has no command “{ $verb }”.
refused-unreadable-daily = Today's puzzle was made by another release of Parlour.
refused-name = { $fault }
# $what is an unreadable-… message, and $cause is the JSON reader's own words.
refused-unreadable = The { $what } cannot be read: { $cause }.
unreadable-action = action
unreadable-options = options
unreadable-poll = poll
unreadable-vote = vote

## The end of a game

verdict-won = Well done!
verdict-lost = Game over
verdict-gentle = Good try!
verdict-watched = The round is over
game-word-withheld = The word is shown when everyone has finished.

## A run of words

run-position = Word { $number } of { $of }
run-total = { $solved } of { $of } solved
run-solved = Yes, { $word }! On to the next.
run-missed = That was { $word }. On to the next.
run-missed-in-secret = That one got away. On to the next.

## In a terminal. A banner is spelled out on tiles.

terminal-won-banner = WELL DONE
terminal-won = Well Done!
terminal-lost-banner = GAME OVER
terminal-gentle-banner = GOOD TRY
terminal-lost = Game Over.
terminal-clue = Clue: { $clue }

## Pieces

game-how-to-play = How to play { $game }
game-play = Play { $game }
game-play-again = Play again
game-score = Score
game-guess = Guess
game-letters = Letters
game-letter-count = { PLURAL($count) ->
    [one] { $count } letter
   *[other] { $count } letters
}
game-refused-no-apostrophe = Nearly! This word has an apostrophe, so type that too.
game-synonym = { $word } means that too, and costs nothing. The word here is another.
# Takes the place of the $word or $guess in any sentence, when it is not fit to repeat. A sign such as *** will do.
game-that-guess = That
# The heading of the first column of a round's download.
export-player = player

## Why a word of a list is left out. Each follows a colon, or "as".

unusable-one-letter = it has only one letter
