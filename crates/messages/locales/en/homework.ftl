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
homework-welcome = Homework: { $game } with { PLURAL($count) ->
    [one] { $count } word.
   *[other] { $count } words.
} Go at your own pace. You can stop and come back on this device.
homework-nickname = A nickname that your teacher will know
homework-begin = Begin
homework-next = Next
homework-right = Right first time: { $right } of { $of }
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
homework-left-out = { PLURAL($count) ->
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
report-not-begun = Not begun
report-absent = These took no part: { $names }
report-struggling = { $count ->
    [0] Nobody is struggling
   *[other] { $count } struggling
}
report-struggling-help = Those who missed a third of their words, had far fewer right at the first try than the rest, or solved nothing in half of their rounds.
report-unjudged = { PLURAL($count) ->
    [one] One pupil cannot be judged yet
   *[other] { $count } pupils cannot be judged yet
}
# Beside a pupil's name or a word. "Right" is right at the first try.
report-figures = right { $right } of { $of }, missed { $missed }
report-empty-rounds = rounds with nothing solved: { $count } of { $of }
report-no-answers = no marks
report-weak-words = { PLURAL($count) ->
    [0] No word needs teaching again
    [one] One word to teach again
   *[other] { $count } words to teach again
}
report-weak-words-help = Those that a third of the pupils missed, or needed help with far more than with other words.
report-shared-device = These took turns on one device, and may have seen each other’s answers: { $names }
report-play-weak-words = Play them with the class
report-list-weak-words = Make a list of them
report-weak-list-name = To teach again, { $date }
report-refused-no-weak-words = No word needs teaching again now.
report-refused-round-is-on = A round is being played. End it first.

report-heading = Weakest words first
report-table = Each pupil by each word
report-done-of = Done, of { $of }
report-right = Right first time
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
    .help = Recalled: right first time from its meaning or sound, and not seen for eight hours
report-mark-right = right first time
    .help = Right first time, with its letters on view or soon after seeing it
report-mark-helped = helped
    .help = Helped by a hint or a second try
report-mark-mended = missed, and solved
    .help = Missed, and solved on another try
report-mark-missed = missed
    .help = Missed, or given up
report-mark-solved = solved
    .help = Solved, with no sign of whether it is known
report-not-tried = Not tried

report-answers = What they typed
report-table-of-answers = Each answer, the earliest first
report-back = Back to the report
report-answers-all = All answers
report-answers-wrong = Wrong answers
report-answers-none = There are no such answers.
report-answer = Answer
report-when = When
report-answer-right = Right
report-answer-wrong = Wrong
# The pupil gave up, or played the word letter by letter.
report-nothing-typed = no word typed

report-stray-name = Remove or merge a name
report-stray = The name
report-stray-owner = To merge it: whose work is it?
report-merge = Merge
report-merge-question = Give this name’s work here to that pupil? This cannot be undone.
report-remove = Remove the name and its work
report-remove-question = Delete this name’s work from this report? This cannot be undone.

report-refused-too-large = This is more than a workbook can hold. Change .xlsx to .csv in the address.
report-download = Download for Excel
report-delete = Delete the class’s data
report-delete-question = Delete every pupil’s name and results? This cannot be undone.
report-delete-help = Every pupil’s name and results go, and the link stops working. Your word list stays.
