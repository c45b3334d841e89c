### People's own word lists.

## Refusals

list-refused-unknown = There is no such list. It may have been deleted.
list-refused-wrong-key = Only its maker and those whom they invite can change this list.
list-refused-changed = This list has been saved from somewhere else since you read it, so yours was not saved.
list-refused-unknown-language = Parlour knows no language of that name. Pick one that the box suggests, or give a tag such as es.
list-refused-too-many = A player can keep { $limit } lists. Delete one first.
list-refused-unusable = The list cannot be used. { $fault }

## Bringing in a list

list-default-name = My words
list-paste-title = Your own words
list-paste-introduction = Bring a list from Quizlet, Anki, Excel or a document. You get every game, worksheets, and homework that marks itself.
list-paste = Paste your words, with their meanings if you have them
list-paste-example =
    harbour - a safe place for ships
    anchor - it holds a ship still
    tide - the sea rising and falling
list-upload = Or upload a file, or do both
list-upload-help = Text, CSV, .xlsx, .ods, an Anki package, Markdown, KVTML or JSON. Up to 5,000 words and 2 MB.
list-language = Language of the words
list-language-help = It decides which letters are distinct: Spanish keeps Ñ apart from N, and French plays É as E.
list-language-placeholder = Type its name, or leave it to be guessed
list-preview = Preview
list-own-lists = Your lists

## Checking it

list-check-title = Check your list
list-check-help = Mend anything here. Empty a row to drop it. Write alternatives as grand / grande or delgado/a: any of them counts, and the first goes on tiles.
list-name = Name of the list
list-word = Word
list-meaning = Meaning
list-note = Note
list-answers = Accepted answers
list-articles-optional = Articles and “to” may be left out of an answer
list-word-number = Word { $number }
list-meaning-number = Meaning { $number }
list-warnings = Worth a look
list-warning = Line { $line }: { $text }
list-rows-marked = { PLURAL($count) ->
    [one] One row is marked below.
   *[other] { $count } rows are marked below.
}
list-language-guessed = The words were taken to be { $language }. If they are not, change the language above.
list-other-language-now = The words now look like { $language }. Check the language above.
list-read-again = The list was read again in the way that you chose. Check it, and save.
list-suits-all = Suits every word game.
list-suits = Suits { $games }.
list-game-and-game = { $first } and { $second }
list-does-not-suit = Not { $game }: { $reason }.
list-may-be-rude = It can be rude, and is kept because it is yours.
list-save = Save { PLURAL($count) ->
    [one] { $count } word
   *[other] { $count } words
}
list-save-course = Save as a course of { PLURAL($count) ->
    [one] { $count } unit
   *[other] { $count } units
}
list-save-as-one = Save as one list of { PLURAL($count) ->
    [one] { $count } word
   *[other] { $count } words
}
list-swap = Swap words and meanings
list-check-again = Check again
list-delete = Delete the list
list-delete-question = Delete this list for everyone? Homework that was set from it stays, and so do its marks and what pupils have learnt.
list-deleted = The list is deleted. Its homework, its marks and what pupils have learnt stay.
list-conflict-heading = Not saved yet
list-conflict = This list was saved from another device while you were editing it. Its changes are now in your version too. Check them, and save again. They are:
list-conflict-name = The name “{ $name }”
list-conflict-language = The language: { $language }
list-conflict-articles = Whether articles may be left out
list-namesake = You have a list called “{ $name }” already, with { PLURAL($count) ->
    [one] { $count } word.
   *[other] { $count } words.
}
list-replace = Replace it with this one
list-save-another = Keep both
list-conflict-deleted = “{ $word }” was deleted
list-saved = The list is saved.
list-saved-with-warnings = The list is saved. { $warnings }

## How it was read

reading-heading = How it was read
reading-table = Table { $number }, as it was read
# The label of a menu that says what the column holds.
reading-column = Column { $column }
# As in der, la or the.
reading-article = Article
reading-unit = Unit
reading-full-name = Whole name
reading-full-name-by-surname = Whole name, surname first
reading-unused = Not used
reading-separator = Between the columns
reading-has-heading = The first row is a heading
reading-own-separator = Or another sign
reading-arrangement = Layout
reading-guess = Guess
reading-guessed = { $guess } (guessed)
reading-again = Read again
separator-tab = A tab
separator-comma = A comma
separator-semicolon = A semicolon
separator-sign = The sign { $sign }
separator-prose = A dash, a colon or an equals sign
separator-loose = A hyphen, a slash or dots
separator-space = A space
separator-brackets = The meaning is in brackets
separator-nothing = Nothing: a line is one word
arrangement-rows = One word in each row
arrangement-side-by-side = Several pairs in each row
arrangement-alternate = A word, then its meaning below it
arrangement-words = Only words, with no meanings

## A saved list

list-play = Play
    .help = In a lesson, with friends or alone
list-set-work = Set work
    .help = Homework or a test that marks itself
list-print = Print
    .help = Worksheets, or the list
list-copy = Make a copy
list-copied = This copy is yours, and is under Teach.
play-which-game = Which game?
play-guests = Guests, in a lesson
    .help = Anybody who has the code. It is in no markbook.
play-friends = Friends or family
    .help = You play too.
play-alone = Just me
play-start = Start
list-link = Link to play or copy it (it shows the answers)
list-private-link = Invitation for a colleague, to edit or delete it
list-word-count = { PLURAL($count) ->
    [one] { $count } word
   *[other] { $count } words
}
list-edit = Edit or delete
list-export = Export

## Worksheets

# $name is a game's or a list's.
worksheet-title = { $name } worksheet
worksheet-with-key = With an answer key
worksheet-the-list = The words and their meanings
worksheet-print = Print
worksheet-show-puzzle = The worksheet
worksheet-show-key = The answer key
worksheet-show-meanings = Show meanings in place of words
worksheet-show-words = Show the words
worksheet-another = Another puzzle
worksheet-back = Back to the list
worksheet-left-out = Not on this sheet
worksheet-key = Answer key
worksheet-pupils-name = Name:
worksheet-number = Sheet { $number }
