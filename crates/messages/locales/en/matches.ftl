### Matches.

## The ready ones

match-quick = Five-minute match
    .help = A few short word games.
match-family = Family evening
    .help = A bit of everything, goats included. About twenty minutes.
match-lesson = Lesson match
    .help = Find the words, race with them in teams, talk about them, recall them.

## The host's controls

match-menu-heading = A match: press once, and it runs itself
match-clocks = Against the clock
    .help = Without clocks, a round lasts until everybody has finished, or you end it.
match-build = Build your own match
match-round-number = Round { $number }
match-no-round = None
match-play-playlist = Play these rounds
match-hurry = Next
match-end = End match
match-end-question = End the match now, and go to the podium?
match-something-else = Play something else

## Between the rounds

match-round = Round { $round } of { $of }
match-double-round = Round { $round } of { $of }, double points
match-double-points = Last round: double points!
match-standings = After round { $round } of { $of }
match-nobody-ahead = Nobody is ahead yet.

## The podium

match-results = Match results
match-player-wins = <bdi>{ $name }</bdi> wins!
match-team-wins = The <bdi>{ $name }</bdi> win!
match-tie = A tie, with { $count } winners!
# For a class that has no leaders to name, such as when most of it ties.
match-well-played = Well played, everybody!
match-no-winner = That was a tough one!
match-took-part = Played in this match
match-tie-broken = Level on points, so the last round decided it.
# Before the names of those who share the last step of the podium, and do not fit on it.
match-also-placed = Also in place { $rank }:
match-own-place = Your place: { $rank }
match-points = { PLURAL($points) ->
    [one] { $points } point
   *[other] { $points } points
}

## In the console

console-match-rule = { $game }: { $rule }
console-match-host-help = /next hurries the match, /pause and /resume hold it, and /stop ends it.
console-match-guest-help = The match goes on by itself.

## Refusals

match-refused-empty = Choose at least one round first.
match-refused-playlist = A match takes either a ready one, or from 1 to { $limit } rounds.
match-refused-break = A break lasts from 0 to { $limit } seconds.
match-refused-round = Round { $number }: { $reason }
match-refused-none = No match is being played.
match-refused-no-break = The match is not in a break.
match-refused-in-progress = A match is being played. End it first.

## What a player has earned by the end. A round's badges can be earned too.

award-won-every-round = Won every round
award-won-at = Top score in { $game }
award-strong-finish = Saved the best for last
award-scored-in-every-round = Scored in every round
award-scored = { $score ->
    [0] Scored in { $game }
   *[other] Scored { $score } in { $game }
}
award-supporter = Good sport
