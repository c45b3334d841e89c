### Word Chain.

word-chain-name = Word Chain
word-chain-tagline = A word search where the words bend, twist and double back.
word-chain-rule-trace = Trace each word of the bank in the grid. Every letter must touch the one before, in any of eight directions.
word-chain-rule-cells = A word cannot use a cell twice, but different words can share cells. Any path that spells the word counts.
word-chain-rule-controls = Drag across the letters, tap them one by one, or use the arrow keys and space. Picking the last letter again removes it.
word-chain-rule-points = A word scores 10 a letter, or half after a hint. Finishing adds a point for each second under 20 seconds a word.
word-chain-how-to-type = Type a word's cells, such as a1 b2 b3. Or type hint, or quit.
word-chain-prompt = Trace:

## Options and presets

word-chain-option-size = Size
    .help = Cells along a side. A board holds size²/5 words.
word-chain-option-boards = Boards
    .help = Who traces on which board.
    .race = A copy each: a race
    .shared = One board, played together
word-chain-option-clues = Clues in the bank
    .help = Show each word’s meaning in place of the word, for a list that has them.
word-chain-preset-race = Race
    .help = A copy each, and five minutes.
word-chain-preset-together = Together
    .help = One board, and no clock.
