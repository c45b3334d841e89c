### The daily puzzles.

daily-refused-no-such-day = There is no puzzle for that day. Give a date such as 2027-03-24, from today to { $days_back } days back.
daily-refused-day-needs-solo = “day” goes only with the option “daily”, in a solo game.

## While one is played

daily-caption = The puzzle for { $date }
daily-caption-past = The puzzle for { $date }, just for fun
daily-finish-yesterdays = Finish yesterday’s
daily-second-attempt = You have seen this puzzle before, so this attempt does not count.
daily-in-lobby = This is today’s puzzle. Playing it here is your one attempt at it.
daily-withheld = This is the daily puzzle, so only those who play it can see it.

## At its end

daily-copy-result = Copy result
daily-share-second-attempt = { $result } (not my first attempt)
daily-grade-unsolved = Not solved
daily-field = { PLURAL($count) ->
    [one] { $count } player so far
   *[other] { $count } players so far
}
daily-field-you = you
daily-streak = Streak
daily-streak-days = { PLURAL($count) ->
    [one] { $count } day
   *[other] { $count } days
}
daily-next = New puzzles in
daily-next-time = { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
daily-others = The day’s other puzzles
daily-more = More { $game }

## A day's puzzles, and the calendar

daily-heading = Today’s puzzles
daily-heading-past = The puzzles for { $date }
daily-about = The same for everyone here, and new each day. Your first attempt counts.
daily-about-past = A past day is not ranked, and does not mend a streak.
daily-name = Daily { $game }
daily-state-new = Play
daily-state-begun = Go on
daily-state-unsolved = Played
daily-state-solved = Solved
daily-past-days = Past days
daily-calendar-earlier = Earlier month
daily-calendar-later = Later month
daily-calendar-day = { $date }: { $solved } solved, of { $played } played
daily-calendar-key = Each mark is a puzzle: filled if you solved it. Pick any day to play it.
