### The scoreboard.

## Refusals

score-refused-unknown = There is no score with that id.
score-refused-not-yours = That is another player's score.
score-refused-not-first-attempt = Only your first attempt at the daily puzzle counts.
score-refused-already-submitted = This game is on the leaderboard already.
