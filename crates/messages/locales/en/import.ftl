### Reading a word list.

## Why nothing could be read

import-empty = There are no words in it.
import-no-names = There are no names in it.
import-too-large = It is larger than the limit of { $megabytes } MB.
import-unpacks-too-large = It unpacks to more than the limit of { $megabytes } MB. Save one sheet as CSV, or export one deck.
import-too-many-entries = It has more than the limit of { $limit } entries. Split it into smaller lists.
import-damaged-workbook = The workbook cannot be read ({ $cause }). Save it again as .xlsx or CSV.
import-bad-json = The JSON is not a word list: { $cause }.
import-json-not-an-array = { $place }, near line { $line }, should be an array of words
import-json-not-a-word = item { $number } of { $place }, after line { $line }, is not a word
# The $place in the two messages above, and in import-no-words-in.
import-json-whole-list = the list
import-json-named-list = “{ $name }”
import-bad-language = A language is a tag of two or three letters, such as en, es or pt-BR.

## Files of the wrong kind. $what is a file-… message, and $instead is an instead-… message.

import-unsupported = This is { $what }, which Parlour cannot read. { $instead }
file-binary = a binary file
file-compressed = a compressed file
file-damaged-anki = a damaged Anki package
file-damaged-kvtml = a damaged KVTML file
file-iwork = a Numbers or Pages file
file-old-office = an old or password-protected Office file
file-open-document = an OpenDocument text or presentation
file-pdf = a PDF
file-picture = a picture
file-powerpoint = a PowerPoint file
file-rich-text = a rich text document
file-web-page = a web page
file-word = a Word document
file-xml = an XML file
file-zip = a zip file
instead-export-from-anki = In Anki choose File, Export, Notes in Plain Text, and use that file instead.
instead-paste = Open it, copy the words and paste them instead.
instead-retype = Copy the text out of it, or type the words, and paste them instead.
instead-save-as-sheet = Save it as .xlsx or CSV, or copy the words and paste them instead.
instead-save-as-text = Save the list as UTF-8 text, CSV or .xlsx, or paste it.
instead-unpack = Unpack it first.
instead-unpack-zip = Unpack it and use the list inside.

## Warnings about what was left out

import-no-word = “{ $clue }” has no word beside it, so it was left out.
import-no-letters = “{ $word }” has no letters, so it was left out.
import-word-too-long = “{ $word }” is over { $limit } characters, and is left out unless it is shortened.
import-no-pupil = “{ $text }” does not seem to be a pupil, so it was left out.
import-other-sheet = Only one sheet is read, so “{ $name }” was left out.
import-repeat = “{ $word }” repeats line { $first_line }, so it was left out.
import-clue-cut = The meaning for “{ $word }” was cut to { $limit } characters.
import-no-words-in = There are no words in { $place }, so it was left out.
import-sheet-of-notes = The sheet “{ $name }” looks like notes, so it was left out.
import-prose = { PLURAL($count) ->
    [one] “{ $text }” is not in a table or a list of words, so it was left out.
   *[other] { $count } lines are not in a table or a list of words, so they were left out. The first is “{ $text }”.
}
import-other-table = The table headed “{ $text }” does not seem to hold words, so it was left out.
import-more-warnings = More warnings: { $count }.

## Warnings about what was guessed

import-encoding = The file does not name its encoding, and was read as { $encoding }. Check its accents.
import-garbled = “{ $word }” or its meaning looks garbled. Check its accents.
import-only-one-column = Only column { $column } was read, as words with no meanings.
import-columns-chosen = Column { $words } was read as the words and column { $clues } as the meanings. The others were left out.
import-columns-alike = Column { $words } was read as the words and column { $clues } as the meanings. Check that it is not the other way round.
import-columns-swapped = The first column looks like meanings, so the second was read as the words.
import-clue-continued = Line { $line } has no tab, so it was read as the rest of this meaning.
import-rest-is-clue = Everything after the first “{ $separator }” was read as the meaning.
import-second-is-clue = What follows the “{ $separator }” was read as a meaning, not as another word.
import-run-of-words = Each “{ $separator }” was read as standing between two words, with no meanings.
import-title = “{ $text }” was read as a title, not as a word.
import-heading = “{ $text }” was read as a heading, not as a word.
import-remark = “{ $text }” was read as a heading or a remark, not as a word.
import-no-clue = “{ $word }” has no meaning beside it, unlike most of the list.
import-two-numbered-words = This line was read as two numbered words.
import-note-moved = “({ $note })” was moved from the word to its meaning.
import-second-meaning = “{ $word }” is on line { $first_line } too, so its meanings were put together.
import-clue-is-answer = The meaning for “{ $word }” is the word itself, so games will show none. Write another.
import-check-answers = “{ $word }” was read as several answers, and one of them is short. Check them.
import-date = The spreadsheet holds “{ $text }” as a date. Check that it was typed as one.
import-may-be-heading = This row may be a heading. It was read as a word.
import-may-be-reversed = “{ $word }” and its meaning may be the wrong way round.
import-alternate-lines = Each word was read with its meaning from the lines below it.
import-pairs-side-by-side = Each row was read as several words with their meanings, side by side.
import-not-in-language = Column { $column } was read as the words, but it does not look like { $language }.
import-one-word = “{ $text }” was read as one word. Check that it is.
