### People's own word lists.

## Refusals

list-refused-unknown = There is no such list. It may have been deleted.
list-refused-wrong-key = Changing this list takes its private edit link.
list-refused-changed = This list has been saved from somewhere else since you read it, so yours was not saved.
list-refused-too-many = A player can keep { $limit } lists. Delete one first.
list-refused-unusable = The list cannot be used. { $fault }

## Bringing in a list

list-default-name = My words
list-paste-title = Your own words
list-paste-introduction = Bring a list from Quizlet, Anki, Excel or a document. You get every game, a worksheet, homework and a report.
list-paste = Paste your words, with their meanings if you have them
list-paste-example =
    harbour - a safe place for ships
    anchor - it holds a ship still
    tide - the sea rising and falling
list-upload = Or upload a file
list-upload-help = Text, CSV, .xlsx, .ods or JSON. Up to 5,000 words and 2 MB.
list-language = Language of the words
list-language-help = It decides which letters are distinct: Spanish keeps Ñ apart from N, and French plays É as E.
list-other-language = Another language
list-preview = Preview
list-own-lists = Your lists
list-own-homework = Homework that you have set

## Checking it

list-check-title = Check your list
list-check-help = Mend anything here. Empty a row to drop it.
list-name = Name of the list
list-word = Word
list-meaning = Meaning
list-word-number = Word { $number }
list-meaning-number = Meaning { $number }
list-warnings = Worth a look
list-warning = <b>Line { $line }: </b>{ $text }
list-suits-all = Suits every word game.
list-suits = Suits { $games }.
list-game-and-game = { $first } and { $second }
list-does-not-suit = Not { $game }: { $reason }.
list-may-be-rude = It can be rude in English, and is kept because it is yours.
list-save = Save { $count ->
    [one] { $count } word
   *[other] { $count } words
}
list-swap = Swap words and meanings
list-check-again = Check again
list-delete = Delete the list
list-delete-question = Delete this list for everyone?
list-deleted = The list is deleted.
list-conflict-heading = Not saved yet
list-conflict = This list was saved from another device while you were editing it. The words that only that version has are added at the end. Check them, and save again. That version has:
list-conflict-name = The name “{ $name }”
list-saved = The list is saved.
list-saved-with-warnings = The list is saved. { $warnings }

## A saved list

list-play-with-class = Play with a class
list-play-with-friends = Play with friends
list-play = Play
list-set-homework = Set as homework: { $game }
list-link = Link to share (it shows the answers)
list-private-link = Your private link, to edit from any device
list-word-count = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
list-edit = Edit or delete
list-export = Export

## Worksheets

worksheet-name = Worksheet
# $name is a game's or a list's.
worksheet-title = { $name } worksheet
worksheet-print = Print
worksheet-show-puzzle = The worksheet
worksheet-show-key = The answer key
worksheet-another = Another puzzle
worksheet-back = Back to the list
worksheet-left-out = Not on this sheet
worksheet-key = Answer key
worksheet-pupils-name = Name:
worksheet-number = Sheet { $number }
