### One Clue. The name may be translated.

one-clue-name = One Clue
one-clue-tagline = Help a friend to guess the word, with a clue that nobody else thought of.
one-clue-rule-give = Everybody but the guesser sees a word, and secretly gives a clue of one word.
one-clue-rule-clash = Clues that are the same are struck out. The guesser sees the rest, and has one try.
one-clue-rule-points = You win or lose together. A right guess scores a point for the guesser, and for each whose clue was left.
one-clue-how-to-type = Type your clue or your guess, or /pass.
one-clue-prompt = Your word:

## Options and rounds. Each round's .help is the rule in one sentence.

one-clue-option-word-count = Words in a round
    .help = How many each table plays.
    .off = Until all have guessed
    .off-inline = until all have guessed
one-clue-option-seconds = Seconds for a clue or a guess
    .help = When they run out, the table goes on.
    .off = No clock
    .off-inline = no clock
one-clue-option-pauses = Stop to check and to reveal
    .help = The givers see the clues first, and can strike one out or bring it back.
one-clue-option-second-clue = Two clues each at a small table
    .help = For three players or two.
one-clue-round-all = One Clue: everybody guesses
    .help = Give a clue of one word, but not the same as anybody else’s.
one-clue-round-short = One Clue: three words

## What to do. $name is the guesser.

one-clue-give = Give { $name } a clue of one word. The same clues cancel out!
one-clue-give-another = Give { $name } one more clue.
one-clue-writing = Clues for { $name } are being written.
one-clue-you-will-guess = You are guessing. No peeking while the others think!
one-clue-check = Before { $name } sees them: tap a clue to strike it out, or to bring it back.
one-clue-checking = The givers are comparing their clues.
one-clue-guess = What is the word? You have one try.
one-clue-guessing = { $name } is guessing.
one-clue-all-struck = Every clue was struck out! { $name } can still try.
one-clue-uncover = Tap to look, when { $name } cannot see.
# $name is the next to hold a phone that is passed around.
one-clue-pass-to = Over to { $name }
one-clue-your-clue = Your clue
one-clue-your-guess = Your guess
one-clue-send = Give it
one-clue-checked = They are fine

## The reveal. The word itself is shown beside these.

one-clue-right = { $name } got it!
one-clue-wrong = { $name } said “{ $guess }”.
one-clue-no-guess = No guess from { $name }.
one-clue-total = Guessed together: { $score } of { $of }
fact-words-guessed = Words guessed
    .inline = words guessed
fact-clues-that-helped = Clues that helped
    .inline = clues that helped
# For a player none of whose clues was struck out.
badge-original = Original thinker

## For the teacher

one-clue-log = The latest clues
one-clue-word = Word
one-clue-clue = Clue
one-clue-struck = Struck out

## Refusals

one-clue-refused-not-now = That is not for you to do just now.
one-clue-refused-not-one-word = A clue is one word.
one-clue-refused-gives-it-away = That is too like the word or its meaning. Think of another.
one-clue-refused-already-given = You have given that clue already.
one-clue-refused-rude = Choose another word.
one-clue-refused-no-such-clue = No clue has that number.
one-clue-refused-no-words = The list has no words.

## In a terminal

one-clue-terminal-check = Type /strike or /restore and a clue’s number, or press Enter if they are fine.
one-clue-terminal-go-on = Press Enter to go on.
