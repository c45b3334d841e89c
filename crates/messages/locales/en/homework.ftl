### Homework, and a teacher's report.

homework-title = { $game }: { $list }

## Refusals

homework-refused-unknown = There is no such homework. It may have been deleted.
homework-refused-wrong-key = These marks are for the homework’s teachers. If you are one, sign in with your key.
homework-refused-too-many = There can be { $limit } homeworks for one class, or for guests. Delete one first.
homework-refused-bad-date = A date must be one such as 2027-03-31.
homework-refused-due-before-opening = It would be due before it opens. Change one of the two dates.
homework-refused-less-time = The whole class has until { $date }, so that would be less time.
homework-refused-not-open = This homework opens on { $date }.
homework-refused-not-set-for-you = This homework is for other pupils.
homework-refused-shared = This homework is also set for a class that you do not teach, so only its dates and pupils are yours to change.
homework-refused-no-audience = Say whom it is for: tick your classes, or else only “{ homework-for-guests }”.
homework-refused-half-an-extension = To give more time, choose both the pupil and the date.
homework-due-in-the-past = { $date } has passed, so this homework would be overdue at once. Change the date, or tick the box.
homework-past-is-right = Yes, I mean that date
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
homework-play-again = Play them again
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
    .help = Read aloud, with no keyboard, small letters and easier rules.
homework-for-classes = For whom?
homework-for-guests = Guests
    .help = Anybody who has its link, under a nickname. It is in no markbook.
homework-each-class = Other dates for one class, or only some pupils
homework-own-dates-help = Leave a date empty to use the one above.
homework-only-some = Only some pupils
homework-only-some-help = With none ticked, it is for the whole class.
homework-own-title = Title, if you want one
homework-due-date = Due on
homework-opening-date = Opens on, if not at once
homework-opens = Opens { $date }
homework-due = Due { $date }
homework-overdue = Overdue since { $date }
homework-is-on-their-page = Pupils find it on their own page, so you need send no link.
homework-set = Set the homework
homework-is-set = The homework is set.

## The teacher's page

homework-pupils-link = Link for your pupils
homework-private-link = Invitation for a colleague, to see these marks and to change or delete this homework
homework-edit = Change dates or pupils
homework-set-again = Set again
homework-more-time = More time for one pupil
homework-until = Until
homework-extended = { $name } has until { $date }.
homework-delete = Delete this homework
homework-withdraw = Delete this homework for my classes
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
report-mark-half = half a mark
    .help = Missed by a slip that earns half a mark
report-mark-missed = missed
    .help = Missed, or given up
report-mark-solved = solved
    .help = Solved, with no sign of whether it is known
report-not-tried = Not tried

report-answers = What they typed
report-table-of-answers = Each answer, the earliest first
report-back = Back to the marks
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
report-remove-question = Delete this name’s work here? This cannot be undone.

report-refused-too-large = This is more than a workbook can hold. Change .xlsx to .csv in the address.
report-download = Download for Excel
report-delete-lesson = Delete this lesson
report-delete-question = Delete it, with every name and mark in it? This cannot be undone.
report-delete-help = Its names and marks go, and its link stops working. Your word list stays, and so does what a class’s pupils have learnt.
