### Word Chain.

word-chain-name = Word Chain
    .evidence = Word Chain has the letters on view, so a word that is found by its meaning can be right first time, and is never recalled. Recall shows who knows it.
word-chain-tagline = A word search where the words bend, twist and double back.
word-chain-rule-trace = Trace each word of the bank in the grid. Every letter must touch the one before, in any of eight directions.
word-chain-rule-cells = A word cannot use a cell twice, but different words can share cells. Any path that spells the word counts.
word-chain-rule-controls = Drag across the letters, tap them one by one, or use the arrow keys and space. Picking the last letter again removes it.
word-chain-rule-points = A word scores 10 a letter, or half after a hint. Finishing adds a point for each second under 20 seconds a word.
word-chain-rule-hidden = Words on one theme fill the whole grid. Each letter touches the one before, and belongs to just one word.
word-chain-rule-hidden-controls = Drag across a word, or tap its letters and then the last one again. With a keyboard, pick the first letter with the arrows and space, type the rest, and press Enter.
word-chain-rule-bonus-words = Any other word of four letters or more is a bonus word, and three of those earn a hint. One hint shows where a word starts, and another shows all its letters.
word-chain-rule-hidden-points = A word scores 10 a letter, or half after a hint. Finishing quickly adds a little.
word-chain-how-to-type = Type a word's cells, such as a1 b2 b3. Or type hint, or quit.
word-chain-prompt = Trace:

## Options and presets

word-chain-option-hidden = Hidden words
    .help = Only a theme and the words’ lengths are shown, on a board of up to 8 by 8 with no spare letters.
    .false = Listed
    .true = Hidden
word-chain-option-size = Size
    .help = Cells along a side. A board holds size²/5 words. With hidden words, the size is at most 8.
word-chain-option-boards = Boards
    .help = Who traces on which board.
    .race = A copy each: a race
    .shared = One board, played together
word-chain-option-paths = Paths
    .help = With straight paths, a board grows if a word is too long for it.
    .bent = Bending any way
    .straight = Straight across or down
word-chain-option-clues = Clues in the bank
    .help = Show each word’s meaning in place of the word, for a list that has them.
word-chain-preset-race = Race
    .help = A copy each, and five minutes.
word-chain-preset-together = Together
    .help = One board, and no clock.
word-chain-preset-hidden = Hidden words
    .help = A theme, and nothing else to go on.

## Refusals

word-chain-refused-no-words = No word of this list fits a board of { $size } by { $size }.
word-chain-refused-not-a-cell = “{ $name }” is not a cell. Type cells such as a1 b2 b3.
word-chain-refused-empty-path = Pick some letters first.
word-chain-refused-off-the-board = The path leaves the board.
word-chain-refused-cell-used-twice = A word cannot use a cell twice.
word-chain-refused-gap = Each letter must touch the one before.
word-chain-refused-already-found = { $word } has already been found.
word-chain-refused-hint-not-earned = { PLURAL($count) ->
    [one] Find { $count } more bonus word
   *[other] Find { $count } more bonus words
} to earn a hint: any word of four letters or more.
word-chain-refused-no-hint = There is no hint left to give for that.

## Why a word of a list is left out

word-chain-left-out = Words of your list that are not on this board
word-chain-left-out-too-long = it has more letters than the { $cells } cells
word-chain-left-out-same-letters = another word has the same letters
word-chain-left-out-no-room = there was no room for it
word-chain-left-out-board-is-full = a board of this size holds { $count } words
# Stands for all the words that are not named.
word-chain-more-words = { $count } more

## What a move did

word-chain-found = { $word } scores { $points }.
word-chain-not-in-bank = That is not a word in the bank.
word-chain-hint-ringed = { $word } starts in ring { $number }.
word-chain-not-a-word = Not a word of four letters or more.
word-chain-fits-theme = { $word } fits, but is not one of these.
word-chain-bonus-word = { $count ->
    [0] Bonus word: { $word }. A hint is ready.
   *[other] Bonus word: { $word }. { $count } more for a hint.
}
word-chain-hidden-hint-ringed = A word of { $length } letters starts in the ring.
word-chain-hidden-hint-given = A word of { $length } letters starts at { $cell }.
word-chain-hint-outlined = The marked letters make one word.
word-chain-hint-given = { $word } starts at { $cell }.

## On a page

word-chain-type-a-word = Or type a word, and press Enter
word-chain-clear = Clear
word-chain-hint = Hint
word-chain-hint-to-earn = Hint in { $count }
word-chain-enter = Enter
word-chain-pick-first = Pick the first letter with the arrows and space, or click it. Then type the rest.
word-chain-hidden-words = Hidden words
word-chain-bonus-words = Bonus words: { $words }
word-chain-quit = Give up
word-chain-quit-question = Give up, and see the rest?
word-chain-cells = Cells, such as a1 b2 b3
word-chain-trace = Trace
word-chain-bank = Word bank
word-chain-own-list = own list
# On the scoreboard, for a game on a built-in theme.
word-chain-themes = themes
word-chain-found-so-far = { $found } of { $total }
word-chain-points = <b>{ $score }</b> points
word-chain-found-by-you = You
word-chain-starts-at = from ring { $number }
word-chain-words = Words
word-chain-speed-bonus = For speed
word-chain-answers-drawn = The other words are drawn on the board. Pick one in the bank to see it alone.

## For a screen reader. The last two follow a word of the bank.

word-chain-spoken-spent = { $letter }, used
word-chain-spoken-hinted = { $letter }, hinted
word-chain-spoken-state = { $found } of { $total } found.
word-chain-spoken-found = , found
word-chain-spoken-path = , at { $cells }

## On paper

word-chain-sheet-task = Find each word. Its letters touch one another in any direction, and its path can bend.
word-chain-sheet-grid = The grid of letters

## In a terminal

word-chain-terminal-theme = Theme: { $theme }
word-chain-terminal-left-out = Left out: { $word }, as { $reason }.
word-chain-terminal-found-by-you = you
word-chain-terminal-score = { $bonus ->
    [0] Found { $found } of { $total }. Score: { $score }
   *[other] Found { $found } of { $total }. Score: { $score } ({ $bonus } for speed)
}

## The rounds of a match. Each .help is the rule in one sentence.

word-chain-round-race = Word Chain: race
    .help = Trace every word in the grid: its path can bend.
word-chain-gist-straight = Trace every word in the grid, across or down.
word-chain-round-shared = Word Chain: grab them
    .help = Trace the words on a shared grid: each scores only for its first finder.
word-chain-round-hidden = Word Chain: hidden words
    .help = Crack the theme, and find the words that fill the grid.

## The daily puzzle

word-chain-grade-hints = { PLURAL($count) ->
    [0] No hints
    [one] { $count } hint
   *[other] { $count } hints
}
word-chain-grade-more-hints = { $least } or more
word-chain-share =
    Parlour Word Chain { $day }
    { $marks }
    Found { $found } of { $total }{ PLURAL($bonus_words) ->
        [0] {""}
        [one] , and { $bonus_words } bonus word
       *[other] , and { $bonus_words } bonus words
    }
