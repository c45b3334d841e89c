### Recall.

recall-name = Recall
    .evidence = In Recall, a word is right first time if it took no hint and no second try, on any rung of the ladder. It is recalled if it was typed, and the pupil had not seen it for eight hours.
recall-tagline = Meet a word, choose it, build it, and then type it.
recall-rule-type = Type the word for each meaning, and press Enter. Capitals, spaces and hyphens do not matter.
recall-rule-ladder = Each word climbs by itself: you meet it, choose its meaning, choose it, build it and type it. A miss takes it one step down.
recall-rule-know = If you know a new word already, say so, and it goes straight to the top.
recall-rule-again = A word that you miss is corrected, and comes back a few words later until you get it right.
recall-rule-hints = Hints give the first letter, then the first half, then all the letters scrambled.
recall-rule-points = A word scores 10 at the first try, 5 after a hint and 2 after a miss.
recall-how-to-type = Type the answer, or the number of a choice. Type /hint for help, /pass if you do not know, or /quit to stop.
recall-prompt = Answer:

## Options and presets

recall-option-word-count = Words
    .help = How many a round has. With no category or list chosen, “All” is ten.
    .off = All
    .off-inline = all
recall-option-ask = Questions
    .help = Only a typed answer makes a word known.
    .type = Type
    .choose = Choose
    .ladder = Learn
    .cards = Cards
    .pairs = Pairs
recall-option-direction = Answer with
    .help = Any one of a word’s meanings counts. “Both” asks every other word for its meaning.
    .word = Words
    .meaning = Meanings
    .both = Both
recall-option-test = Test
    .help = One attempt, with no hints and no feedback.
recall-preset-type = Typing only
    .help = For words that have been taught: each is typed until it is right.
recall-preset-choose = Choosing only
    .help = Pick each answer from four.
recall-preset-cards = Cards
    .help = Think of the answer, and turn the card over.
recall-preset-pairs = Pairs
    .help = Match each meaning with its word before the time runs out. A wrong pair costs three seconds.
recall-preset-chosen-test = Multiple-choice test
    .help = A test with four answers to choose from.
recall-option-typing = Typing
    .help = Without it, Learn ends when the word has been built from tiles, and needs no keyboard.
recall-option-study = Study first
    .help = Shows four new words at a time before they are typed or chosen. They can then be right first time, but are not recalled.
recall-option-prompt = Ask by
    .help = A word is said by its recording, or by the server’s voice, or else by the device’s own.
    .meaning = Its meaning
    .spoken = Saying it aloud
recall-option-accents = Accents
    .help = Whether e is wrong where the word has é.
    .strict = Must be right
    .lenient = Do not matter
recall-preset-quick = Quick ten
    .help = Ten words to type, each player at their own pace.
recall-preset-learn = Learn
    .help = Meet each word, choose it, build it and then type it.
recall-preset-test = Test
    .help = One attempt at each word, with no hints and no feedback.

## Refusals

recall-refused-no-meanings = These words have no meanings to ask by. Choose to ask by saying them aloud (the prompt “spoken”).
recall-refused-empty = Give an answer first.
recall-refused-showing = The word is on the screen. Copy it out, or go on to the next.
recall-refused-no-hint = There is no hint left. The letters are all there.
recall-refused-takes-no-hint = Only a word that is typed has hints.
recall-refused-no-such-choice = That is not one of the choices.
recall-refused-no-such-question = There is no such question to go to.
recall-refused-only-cards = These are cards. Turn one over, and go on to the next.

## What an answer did

recall-right = Right: { $word }
recall-step-up = Right!
recall-wrong-pair = Those two are no pair.
recall-wrong = Not this time. It will come back.
recall-passed = Have a good look. It will come back.
recall-slip-accent = Nearly! Look at the accents.
recall-slip-no-article = Nearly! It needs the little word in front.
recall-slip-wrong-article = Nearly! Look at the little word in front.
recall-slip-letter = Nearly! Look at the spelling.

## The card

recall-progress = { $done } of { $of }
recall-run = { $count } in a row
recall-which-word = What is the word for this?
recall-which-meaning = What does this mean?
recall-build = Build the word
recall-fill-gap = Fill the gap
recall-you-gave = Your answer:
recall-theme = Theme: { $theme }
recall-listen = Listen, and type the word
recall-new-word = A new word to remember
recall-the-word-is = The word is
recall-you-wrote = You wrote:
recall-hear-again = Hear it again
recall-no-voice = This device has no voice for { $language }. Add one in its settings, try another device, or use the hints.
recall-watching = Everyone has { PLURAL($count) ->
    [one] one word
   *[other] { $count } words
}, on their own screen.

## Controls

recall-your-answer = Type the word
recall-your-meaning = Type its meaning
recall-tap-letters = Tap the letters
recall-know = I know this one
recall-turn-over = Turn over
recall-again = Show it again later
recall-copy-or-go-on = Copy it, or go on
recall-check = Check
recall-next = Next
recall-hint = Hint
recall-pass = Don’t know
recall-quit = Stop
recall-quit-question = Stop here? Your answers so far are kept.
recall-special-letters = Special letters

## The end

recall-stopped = Stopped for now
recall-words = Words
recall-to-practise = Words to practise

## In a terminal

recall-terminal-no-voice = A terminal has no voice to say the word. Type /hint.
recall-terminal-tiles = Letters: { $letters }
recall-terminal-go-on = Copy it out, or type /next.
recall-terminal-met = Press Enter to learn it, or type /know if you know it already.
recall-terminal-turn-over = Press Enter to turn the card over.
recall-terminal-turned-over = Press Enter for the next card, or type /pass to see this one again later.
recall-terminal-total = { $done } of { $of } words, for a score of { $score }.

## Results

fact-best-run = Best run
    .inline = best run
badge-word-perfect = Word perfect
badge-stuck-at-it = Kept at it

## The round of a match. Its .help is the rule in one sentence.

recall-round-run = Recall: ten words
    .help = Type each word from its clue: the first try scores most.
recall-homophone = { $word } sounds the same, and costs nothing. The word here is spelled another way.
