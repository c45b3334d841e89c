### Homework, and a teacher's report.

homework-title = { $game }: { $list }

## Refusals

homework-refused-unknown = There is no such homework. It may have been deleted.
homework-refused-wrong-key = The report takes the teacher's private link.
homework-refused-too-many = A player can keep { $limit } assignments. Delete one first.
homework-refused-bad-date = The due date must be a date such as 2027-03-31.
homework-refused-no-words = No word of this list can be played under these rules. Change them, or choose another game.
homework-refused-device-is-full = { $limit } pupils have done this homework on this device, which is as many as it holds.
homework-refused-name-is-on-device = { $name } has homework of their own on this device. Pick their name to go on with it.

## The pupil's page

homework-name = Homework
homework-welcome = Homework: { $game } with { $count ->
    [one] { $count } word.
   *[other] { $count } words.
} Go at your own pace. You can stop and come back on this device.
homework-nickname = A nickname that your teacher will know
homework-begin = Begin
homework-next = Next
homework-progress = { $done } of { $of } words done
homework-finished = All done!
homework-all-done = Your homework is finished, and your teacher has your results. Practice does not change them.
homework-practise = Practise
homework-yours = Your homework

homework-not-you = Not you?
homework-who = Whose turn is it?
homework-hand-over-help = This is the homework of { $name }. It is kept if somebody else does theirs on this device.
homework-somebody-new = Somebody new: a nickname that your teacher will know
homework-hand-over = Begin my own homework
homework-correct-name = I am { $name }, but the name is spelled wrong

## Setting homework

homework-preset-usual = The usual rules
    .help = They show the most about who knows which word.
homework-preset-young = Young children
    .help = Small letters, easier rules, and no “Game over”.
homework-for-classes = For which classes?
homework-for-classes-help = With none ticked, anybody who has its link can do it, and it is in no markbook.
homework-own-title = Title, if you want one
homework-due-date = Due on
homework-due = Due { $date }
homework-overdue = Overdue since { $date }
homework-is-on-their-page = It is on each pupil’s class page, so you need send no link.
homework-set = Set the homework

## The teacher's page

homework-report-title = Homework report
homework-report-heading = { $game } homework: { $list }
homework-pupils-link = Link for your pupils
homework-private-link = Your private link to this report
homework-left-out = { $count ->
    [one] One word of the list does not suit this game, and is left out: { $words }
   *[other] { $count } words of the list do not suit this game, and are left out, such as: { $words }
}
homework-deleted = The homework and its pupils’ data are deleted.

## The report on a homework or a class

report-empty = Nothing yet. Each pupil appears here with their first move.
report-count-of = { $count } of { $of }
report-more = and { $count } more

report-finished = { $count } of { $of } finished
report-still-working = Still working
report-struggling = { $count ->
    [0] Nobody is struggling
   *[other] { $count } struggling
}
report-struggling-help = Those who missed a third of their words, or recalled far fewer than the rest.
report-pupil-figures = recalled { $recalled }, missed { $missed }
report-weak-words = { $count ->
    [0] No word needs teaching again
    [one] One word to teach again
   *[other] { $count } words to teach again
}
report-weak-words-help = Those that a third of the pupils missed, or that were recalled far less than the rest.
report-no-recall = No word has been recalled yet, so this goes by misses alone, and does not say who knows the words.
report-shared-device = These took turns on one device, and may have seen each other’s answers: { $names }
report-play-weak-words = Play them with the class
report-list-weak-words = Make a list of them
report-weak-list-name = To teach again, { $date }
report-refused-no-weak-words = No word needs teaching again now.
report-refused-round-is-on = A round is being played. End it first.

report-heading = Weakest words first
report-table = Each pupil by each word
report-done-of = Done, of { $of }
report-recalled = Recalled
report-helped = Helped
report-missed = Missed
report-tries = Tries
report-words-shown = Words { $first } to { $last } of { $of }
report-pupils-shown = Pupils { $first } to { $last } of { $of }
report-previous = Previous
report-next = Next

report-legend = What the signs mean
report-mark-recalled = recalled
    .help = Recalled from its meaning or sound, at the first try
report-mark-helped = helped
    .help = Helped by its letters, a hint or a second try
report-mark-mended = missed, and solved
    .help = Missed, and solved on another try
report-mark-missed = missed
    .help = Missed, or given up
report-mark-solved = solved
    .help = Solved, with no sign of whether it is known
report-not-tried = Not tried

report-refused-too-large = This is more than a workbook can hold. Change .xlsx to .csv in the address.
report-download = Download for Excel
report-delete = Delete the class’s data
report-delete-question = Delete every pupil’s name and results? This cannot be undone.
report-delete-help = Every pupil’s name and results go, and the link stops working. Your word list stays.
