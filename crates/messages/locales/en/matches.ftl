### Matches.

## The ready ones

match-quick = Five-minute match
    .help = A few short word games.
match-family = Family evening
    .help = A bit of everything, goats included. About a quarter of an hour.
match-lesson = Lesson match
    .help = Find the words, unscramble them, guess them, recall them.

## Refusals

match-refused-playlist = A match takes either a ready one, or from 1 to { $limit } rounds.
match-refused-break = A break lasts from 0 to { $limit } seconds.
match-refused-round = Round { $number }: { $reason }
match-refused-none = No match is being played.
match-refused-no-break = The match is not in a break.
match-refused-in-progress = A match is being played. End it first.

## What a player has earned by the end. A round's badges can be earned too.

award-won-every-round = Won every round
award-won-at = Champion of { $game }
award-strong-finish = Saved the best for last
award-scored-in-every-round = Scored in every round
award-best-at = Shone at { $game }
award-supporter = Good sport
