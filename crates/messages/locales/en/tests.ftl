### A test of vocabulary, which pupils sit and a teacher marks.

## Sitting it

test-rule-go-back = You can skip a question, go back and change an answer until you hand the test in.
test-how-to-type = Type the answer, /pass to skip, /go 3 to go to question 3, or /quit to hand the test in.
# $task is a sentence such as "What does this mean?"
test-question = Question { $number } · { $task }
test-listen = Listen to your teacher
test-back = Back
test-skip = Skip
test-all-questions = All questions
test-look-over = Look over your answers
test-no-answer = No answer
test-hand-in = Hand in
test-hand-in-question = { PLURAL($count) ->
    [one] Hand in your test? One question has no answer, and you cannot change anything afterwards.
   *[other] Hand in your test? { $count } questions have no answer, and you cannot change anything afterwards.
}
test-hand-in-complete = Hand in your test? You cannot change anything afterwards.
test-handed-in = Handed in. Your teacher will give you your mark.
test-your-mark = Your mark
test-is-over = The test is over.
test-mark = { $mark } out of { $of }
test-dictation = Show the words to read out
test-refused-no-help = A test has no hints.
test-refused-paper-showing = You are looking over your answers. Go to a question, or hand the test in.
test-refused-sat = This test has one attempt, and you have had it.
test-refused-needs-dictation = A device that says a word in its own voice has the answer. Record every word first, dictate this test in a lesson, or set it on paper.
test-refused-not-open = This test opens on { $date } at { $time }.
test-refused-in-test = Hand in your test first.
test-refused-closed = This test is closed.
test-welcome = { PLURAL($count) ->
    [one] It has one question, and you have one attempt.
   *[other] It has { $count } questions, and you have one attempt.
}
test-has-clock = It has a time limit, which starts when you begin.
test-begin = Begin the test
test-awaits-mark = Waiting for its mark

## Setting it

test-set = Set the test
test-title = Test: { $list }
test-title-of-resit = Resit: { $list }
test-opens-at = Opens at
test-closes-at = Closes at
test-times-help = It closes at this time on the day that it is due, and takes no late work. With no opening date, it opens on that day too if you give it a time.
test-times = Opens at { $opens } on its first day, and closes at { $closes } on its last.
test-on-paper = On paper
    .help = You print it and type the marks in. Nobody can sit it online.
test-extra-time = Extra time in tests
test-refused-bad-time = Give a time such as 09:30.
test-refused-time-without-date = Give a date for that time.
test-refused-still-open = The first sitting is still open for that class. Release its marks, or let it close, before you set a resit.
test-refused-not-a-test = This work is not a test.
test-refused-extra-time = Extra time can be { $limit }% at most.

## Marking it

test-marks = Marks
test-mark-heading = Mark
test-open-marks = Marks of this test
test-not-sat = Not sat
test-answered = { $done } of { $of } answered
test-is-held = Pupils see no mark and no answer until you release them.
test-release = Release the marks
test-release-question = Release the marks? Each pupil will see their own, with the right answers, and nobody can sit this test afterwards.
test-is-released = The marks are released: each pupil can see their own.
test-is-writing = Still writing
test-who-is-writing = Still writing: { $names }
test-delete = Delete this test
test-half-for-accent = Half a mark for a slip of accent
test-half-for-article = Half a mark for a slip of article
test-mark-again = Mark again
test-marked-again = The work has been marked again.
test-set-resit = Set a resit
test-paper-mark = Typed in
test-paper-mark-of = Mark to type in for { $name }
# Beside a typed mark, which stands in their place.
test-replaced-mark = their answers earn { $mark }
test-save-marks = Save typed marks
test-save-marks-help = A mark that you type stands in place of any answers. Leave it empty for a pupil who was absent.
test-refused-bad-mark = A mark is a whole or half number from 0 to { $of }.
test-refused-unreadable-marks = These were not saved: { $typed }. A mark is a whole or half number from 0 to { $of }. The others are saved.
markbook-absent = not sat

## Wrong answers, in a test or in any homework

test-wrong-answers = Wrong answers
test-wrote = { PLURAL($count) ->
    [one] { $count } wrote <b>{ $given }</b>
   *[other] { $count } wrote <b>{ $given }</b>
}
test-more-answers = More wrong answers
test-accept = Accept
test-accept-and-add = Accept, and add to the list
test-accepted = Accepted
test-take-back = Take back
test-added-to-list = The work has been marked again, and the list now takes that answer.
test-refused-unknown-word = This work has no such word.
test-refused-bad-answer = An answer has from 1 to { $limit } characters.
test-refused-no-list = The answer is accepted here, but the word is no longer in a list that it could be added to.

## On paper. $version is A or B.

test-print = Print
test-version = Version { $version }
test-key-of = Key to { $version }


# Under the marks of players who sat a test on the teacher's screen.
test-marks-at-screen = These are in no markbook. You can type a pupil’s in on the test’s page.
