### Classes, their markbook, practice, and a player's key.

## Refusals

class-refused-unknown = There is no such class. It may have been deleted.
class-refused-unknown-pupil = This class has no such pupil.
class-refused-not-yours = That is for the class’s teacher. If it is your class, sign in with your key.
class-refused-not-in-class = This is for the pupils of one class. Sign in with your card.
class-refused-pupil-is-signed-in = A pupil is signed in on this device. If you are the teacher, sign in again.
class-refused-not-for-pupils = A class’s pupil cannot do that. Ask your teacher.
class-refused-wrong-pin = That name and PIN do not go together. Look at your card again.
class-refused-locked = Too many wrong PINs have been tried for this name. Use the long code on your card, or ask your teacher for that code.
card-refused-wrong = No card has that code. Check it, or ask your teacher whether you have a new card.
class-refused-bad-title = Give it a name of 1 to { $limit } characters.
class-refused-bad-name = A pupil’s name has 1 to { $limit } characters, and “{ $name }” does not.
class-refused-merge-with-self = Choose another pupil to merge with.
class-refused-name-taken = The class has a pupil called { $name } already.
class-refused-too-many = A teacher can have { $limit } classes at once. Archive or delete one first.
class-refused-too-many-pupils = A class can have { $limit } pupils.
class-refused-already-a-class = This room belongs to a class already.
class-refused-nothing-to-revise = There is nothing to revise: the class knows every word that it has met.
class-refused-unknown-command = A class has no such command.
class-refused-other-pupil = That page was another pupil’s, so the move was not played.
class-refused-no-pupil-chosen = Choose a pupil first.
class-refused-no-class-chosen = Choose a class first.
class-refused-bad-surname = The surname must be a part of the name.
class-refused-register = The register cannot be used. { $fault }
class-refused-archived = This class’s year has ended, so it takes no more work or pupils.
practice-refused-nothing-due = No word is due now. Come back tomorrow.
practice-refused-fixed = Practice chooses its own game and words.
key-refused-wrong = That key opens nothing. Check it, or use the newer one if it has been replaced.

## A teacher's home

teach-title = Teach
teach-introduction = Paste your register once, and your pupils are the same people all year, on any device.
teach-new-list = New word list
teach-rooms = Lessons with guests
teach-courses = Courses
teach-homework-for-guests = Homework for guests
teach-archived = Archived classes
teach-search = Find a list, a course or a class
teach-search-button = Search
teach-nothing-found = Nothing has this in its name: { $text }
teach-older = { $count } more
teach-locked-out = Too many wrong PINs have been tried for { $name }. Their card’s code still works.

## Making and changing a class

class-new = New class
class-name = Name of the class
class-register = Paste your register
class-register-help = A name on each line, or the columns as they come from a spreadsheet. Only the names are kept.
class-upload = Or upload it
class-check-names = Check the names, and mend any that are wrong
class-first-name-number = First name { $number }
class-surname-number = Surname { $number }
class-newcomers = { PLURAL($count) ->
    [one] One new pupil
   *[other] { $count } new pupils
}
# The label of a box to tick. $name is a pupil's.
class-same-pupil-as = The same pupil as { $name }
class-respelt = Spelt another way
class-respelt-help = A ticked pupil takes the new spelling, and keeps their card and marks. An unticked name becomes another pupil.
class-leavers = Not in this register
class-leavers-help = Tick anybody who has left. They are removed, and their work in this class is deleted.
class-namesake-left = { $name } has a namesake, and the register has fewer of that name than the class. If one has left, open that pupil to remove them.
class-staying = { PLURAL($count) ->
    [one] One is in the class already
   *[other] { $count } are in the class already
}
class-staying-help = Untick a name to add a second pupil who has it.
class-read-again = The register was read again in the way that you chose, without any changes that you had typed. Check the names.
class-changed-meanwhile = The class’s pupils have changed meanwhile, so the names were compared again.
class-update = Update the class
class-make = Make the class
class-same-people-help = Your other classes have these names. A ticked pupil keeps one card for both classes, and all that they know. Untick anybody who is a different child.
class-from-room = Turn this room into a class
class-from-room-help = Each name becomes a pupil with a card, and keeps its results.
class-pupils = Pupils
class-more-pupils = More pupils, or a newer register
class-words = Words
class-pupil-count = { PLURAL($count) ->
    [one] One pupil
   *[other] { $count } pupils
}
class-pin = PIN { $pin }
class-locked = PIN blocked
class-print = Print
class-print-cards = Cards to print
class-link = Link for signing in by PIN
class-link-help = It shows no names. A pupil who opens it types their name and PIN.
class-replace-link = Replace the link
    .question = Replace the link? The old one stops working. The code on each pupil’s card goes on working.
class-cover = Cover
class-cover-link = Invitation for a colleague, to cover this class
class-cover-help = A colleague who has it can run lessons on this class’s lists. They see no cards and no markbook, and can delete nothing.
class-cover-until = It works until { $date }.
class-extend-cover = Add a week
class-end-cover = End cover now
    .question = End cover? The invitation stops working, and your colleague can no longer open the lessons that they ran.
class-no-cover = Nobody can cover this class just now.
class-new-cover = Invite somebody to cover
class-cover-lists = Lists that they can use: { $count }
class-add = Add them
class-open-a-pupil = Open a pupil to see their marks, move them to another class or replace their card.
class-from-another = Or add pupils from another class
class-choose-class = Choose a class
class-show-pupils = Show its pupils
class-from-another-help = They will be in both classes, with one card.
class-enrol = Add the ticked pupils
class-settings = Settings
class-archive = Archive the class
class-archive-help = Its markbook stays, and it leaves its pupils’ pages. To go on with them in a new class, press “{ class-next-year }” instead.
class-unarchive = Take the class out of the archive
class-is-archived = This class is archived. Its marks stay, and it takes no more work.
class-next-year = Start next year
class-next-year-help = { $class } is archived with its markbook. Its pupils go on in a new class, with the same cards, the same teachers and every word that they know.
class-next-year-homework = Homework that is unfinished or scheduled stays behind, and nobody becomes overdue for it.
class-next-name = Name of the new class
class-who-goes-on = Who goes on
class-next-year-button = Archive this class and make the new one
class-next-year-begun = This is the new class. The markbook of { $class } is under Teach, among the archived classes.
class-saved = Saved.
class-expiry = A class is deleted by itself once the server has run for 400 days without anybody opening it.
class-delete = Delete the class
    .question = Delete the class with its marks, and every pupil who is in no other class? This cannot be undone.
class-deleted = The class is deleted, with its marks and the pupils who were in no other. Your word lists stay.
class-pupil-name = Name
class-pupil-surname = Surname, to sort by
class-also-in = Also in { $class }
class-also-elsewhere = They are in another teacher’s class too, with the same card.
class-move-to = Move to another class
class-move-help = Homework that only this class has is then no longer expected of them.
class-move = Move the pupil
class-moved = { $name } is now in { $class }, with the same card and all that they know.
class-nowhere-to-move = To move them to a colleague’s class, ask the colleague to share it with you.
class-replace-card = Replace the card
    .question = Give a new code and PIN? The old card stops working, and the pupil’s devices are signed out.
class-choose-pupil = Choose a pupil
class-merge-help = The same person is also listed as
class-merge = Merge them into this pupil
    .question = Merge the two? The other name is removed, and its work and its devices become this pupil’s.
class-remove-pupil = Remove the pupil
    .question = Remove this pupil, with all their work and words? This cannot be undone.
class-pupil-removed = The pupil and everything about them are deleted.
class-take-out = Remove from this class
    .question = Remove this pupil from this class, with their marks in it? They keep their card, their other classes and what they know.
class-pupil-taken-out = The pupil has left this class, and their marks in it are deleted.
class-cards-moved = This server’s address has changed since cards were printed: it was { $old }, and is now { $new }. Their QR codes lead to the old one, but their codes still work, typed in at the new one.
class-cards-printed = I have printed new ones

## Lessons

class-start-lesson = Start a lesson
class-back-to-lesson = Back to the lesson
class-lesson-with = Lesson with { $class }
class-lesson = Lesson
class-lesson-over = This lesson has ended.
class-end-lesson = End the lesson
class-end-lesson-question = End the lesson for everybody? Its marks stay.
class-timezone = Time zone
class-timezone-help = Homework is due by midnight there, and a word is known once it is recalled on two of its days.
class-timezone-is = Time zone: { $zone }
class-refused-bad-timezone = That is not a time zone. Give its name as in Europe/London.
class-refused-not-a-lesson = This room is not a lesson.
class-lesson-on = Lesson: { $words }
class-which-words = Set work on which words?
class-revise = Revise the weakest words
class-revision-list = Weakest words of { $class }, { $date }
class-cover-heading = Cover for { $class }
class-cover-instructions = Choose the words. Pupils sign in as they always do, and find the lesson on their page.

## A pupil's page

class-tap-your-name = Tap your name.
class-your-name = Your name, as your card has it
class-your-pin = Your PIN
card-code = The code on your card
card-code-help = Or scan your card. If it has no long code, open the link that is printed on it.
card-how-to-use = Scan this, or type the code at { $address }
card-use-the-code = Use the long code on my card
card-signed-in-as = { $name } is signed in.
card-for-another-class = This page is for another class.
card-refused-teacher-has-no-key = This browser is a teacher’s, and a pupil’s sign-in would sign them out for good. The teacher must first make a key, under You.
card-on-teachers-browser = This browser is a teacher’s. Once a pupil signs in, the teacher needs their key to get back. To try a card, use a private window.
card-forget-pupils = Sign out, and forget the names on this device
card-pupils-on-device = Sign the pupil out
card-i-am-the-teacher = I am the teacher
class-for-this-lesson = Only for this lesson
    .help = On a device that others use too. You are signed out after two hours.
class-not-me = That is not me
class-change-pupil = Change pupil
class-lesson-is-on = A lesson is on
class-join-lesson = Join the lesson
class-no-homework = Nothing to do just now.
class-words-you-know = { PLURAL($count) ->
    [0] Your words
    [one] You know one word
   *[other] You know { $count } words
}
class-words-you-are-learning = You are learning { $count }. A word is known once you have recalled it on two different days.
class-show-words = Show them
class-sign-in-first = Sign in to your class
class-your-page = Your page
agenda-finished = Finished: revise the words
agenda-games = Games that were played on this device
agenda-what-is-kept = Your name, your answers and your marks are kept for your teachers. They can show them to you, or delete them.

## Practice

practice-title = Practice
practice-due = { PLURAL($count) ->
    [0] No word is due today.
    [one] One word is due.
   *[other] { $count } words are due. A round takes five minutes at most.
}
practice-begin = Practise
practice-on-list = A few minutes a day on the words of this list that are due for you.
practice-more = Practise more
practice-back = Back
habit-this-week = This week
habit-streak = { PLURAL($count) ->
    [one] One day so far
   *[other] { $count } days in a row
}
habit-goal = Your goal is to learn on { $of } days. So far: { $done }.
habit-goal-met = You have met your goal for the week!
habit-class-goal = { $class }, all together: { $done } of { $of } words right.
habit-class-goal-met = { $class } has met its goal! Words right so far: { $done }.
habit-meanings = Meanings that you know: { $count }
habit-collection = Your collection: { $done } of { $of } creatures
habit-next-creature = { PLURAL($count) ->
    [one] Know one more word, and this egg will hatch.
   *[other] Know { $count } more words, and this egg will hatch.
}

## The markbook

markbook-title = Markbook
markbook-help = A homework’s mark is how many words were right at the first try. The latest work comes first, and an average is of all that has been finished or sat.
markbook-pupil = Pupil
markbook-known = Known
markbook-learning = Learning
markbook-not-begun = not begun
markbook-begun = { $done } of { $of } done
# Its words were on the screen, so it has no mark.
markbook-copied = done
markbook-mark = { $right }/{ $of }
markbook-late = late
markbook-overdue = overdue
# The homework is for other pupils, or is from before this one came.
markbook-not-set = not set
markbook-first-name = First name
markbook-surname = Surname
markbook-average = Average
markbook-words-known = Words known
markbook-sort = Sort by this mark
markbook-earlier = Earlier homework
markbook-later = Later homework
markbook-scheduled = Scheduled homework
markbook-lessons = Lessons
# These three are headings in a spreadsheet.
markbook-average-percent = Average (%)
markbook-overdue-count = Overdue
markbook-out-of = { $title } (out of { $of })
markbook-remarks = Late and missing
markbook-chart = Words known, week by week
markbook-chart-summary = A pupil now knows { $count } on average. The chart begins in the week of { $since }.
markbook-knows = Knows { $known } of the { $of } words met
markbook-state = State
markbook-last-met = Last met
markbook-word-known = known
markbook-word-learning = learning
markbook-word-missed = missed
markbook-word-not-met = not met
markbook-find-word = A word or its meaning
markbook-no-such-word = There is no such word among those that the class has met: { $word }
markbook-find = Open
markbook-no-words = Words appear here once the class has met them in a lesson or in homework.

## The invitation that lets a colleague into a list, a homework or a lesson

link-replace = Replace this invitation
link-replace-question = Replace the invitation? Everybody who has the old one loses what it gave them.
link-replaced = The invitation is replaced, and the old one opens nothing.

## A player's key

key-heading = Your key
key-help = A key opens all that you have on another device, or on this one if it forgets you.
key-make = Make a key
key-replace = Replace the key
key-replace-question = Make a new key? The old one stops working. Devices that are signed in stay so.
key-sign-others-out = Sign other devices out
key-others-signed-out = Your other devices are signed out. Replace your key too if somebody else has it.
key-sign-out = Sign out
key-signed-out = You are signed out. Your key brings everything back.
key-for-today = Only for today
    .help = On a computer that others use too. You are signed out when the browser closes, or after twelve hours.
key-unsaved-heading = Your key is not saved yet
key-unsaved = Only this browser holds your classes and marks. If it forgets you, your key is the way back.
key-show = Save my key
key-have-one = I have a key
key-how-to-use = Scan it, or type it at { $address }
key-warning = Print it or keep it somewhere safe: whoever has it is you. Once it is saved, it cannot be shown again.
key-saved = I have saved it
key-saved-sign-out = I have saved it: sign out
key-sign-in-heading = Sign in with your key
key-sign-in = Sign in
key-signed-in = You are signed in.
key-replaces-player = This browser has played as somebody else. To come back to those games, first make a key on the page “You”.
key-save-this-one-first = This browser has lists or classes of its own. Save their key, and then sign in with the other.
