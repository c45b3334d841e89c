### The options that several games have. Each game's own are in its file.
###
### An option's message is its label. Its .off says what no value means, and a choice has an attribute for each value.
### A number that can be off has an .off-inline too, for the middle of a sentence.

option-category = Category
    .help = The theme of the words.
    .off = Any word
    .group = Categories
option-category-or-random = Category
    .help = The theme of the words.
    .off = Any category
    .group = Categories
option-list = Your own list
    .help = A saved word list, in place of a category.
    .off = None
    .group = Your lists
# The one menu that has both lists and categories.
option-words = Words
option-daily = Today's puzzle
    .help = The same one for everyone on this server today.
option-lower-case = Small letters
    .help = In place of capitals, for children who are learning to read.
option-gentle = No “Game over”
    .help = A game that is lost ends with “Good try!”
option-aloud = Read aloud
    .help = Instructions, meanings and words speak by themselves.
option-word-count = Words in a round
    .help = With several, each player goes at their own pace, and each word is worth the same.
option-game-seconds = Seconds for the round
    .help = The round ends when they run out.
    .off = No clock
    .off-inline = no clock

option-shared-list = A shared list
# The value of a flag that is on.
option-on = Yes

## Refusals. $name, $known, $other, $value and $values are as the API spells them.

option-unknown = There is no option “{ $name }”. This game has: { $known }.
option-category-and-list = Choose a category or a list, not both.
option-needs = The option { $name } applies only when { $other } is { $value }.
option-not-a-flag = The option { $name } must be true or false.
option-not-an-id = The option { $name } must be an id.
option-not-a-choice = The option { $name } must be one of { $values }.
option-not-in-range = The option { $name } must be a whole number from { $min } to { $max }.
option-not-in-range-or-off = The option { $name } must be a whole number from { $min } to { $max }, or nothing for “{ $off }”.
option-unknown-category = There is no such category on this server.
option-no-daily = There is no daily puzzle for this game.
