### The scoreboard.

## Refusals

score-refused-unknown = There is no score with that id.
score-refused-not-yours = That is another player's score.
score-refused-not-first-attempt = Only your first attempt at the daily puzzle counts.
score-refused-already-submitted = This game is on the scoreboard already.

## Putting a game on it

scores-submit-score = Submit score
scores-ends-the-game = This ends the game with the points that you have now.
scores-name-for-board = Name for the scoreboard
scores-submit = Submit
scores-submitted = { $name } is on the scoreboard with { PLURAL($score) ->
    [one] { $score } point.
   *[other] { $score } points.
}

## Its page

scores-title = { $game } scoreboard
scores-heading = Scoreboard
scores-back = Back to the game
scores-size = Size
scores-any-size = Any size
# $name is that of a way of playing, such as Hidden.
scores-variant = { $name } { $size }×{ $size }
scores-any-category = Any category
scores-period = Period
scores-all-time = All time
scores-this-month = This month
scores-this-week = This week
scores-today = Today
scores-daily = Today’s daily board
scores-show = Show
scores-own-best = Your best here is <b>{ $score }</b>, ranked <b>{ $rank }</b>.
scores-own-best-unranked = Your best here is <b>{ $score }</b>, ranked <b>beyond 10,000</b>.
scores-empty = No scores here yet. Each size and way of playing has its own: choose another above, or be the first.
scores-rank = Rank
scores-board = Board
scores-pages = Pages
scores-higher = Higher scores
scores-lower = Lower scores

## Changing your own score

scores-edit = Edit
scores-edit-title = Your score of { $score }
scores-delete = Delete
scores-delete-question = Delete this score? It cannot be put back.
scores-deleted = The score is deleted.
scores-renamed = The name is changed.
