### What all the games share.

## Refusals

refused-not-host = Only the host can do that.
refused-not-seated = You are watching, not playing. Join the room first.
refused-solo-game = That is for live rooms, and this is a solo game.
refused-your-game-is-over = Your game is over.
refused-no-turns = Everyone is playing at once, so there is no turn to skip.
refused-unknown-verb = This game has no command “{ $verb }”.
refused-unreadable-daily = Today's puzzle was made by another release of Parlour.
refused-name = { $fault }
# $what is an unreadable-… message, and $cause is the JSON reader's own words.
refused-unreadable = The { $what } cannot be read: { $cause }.
unreadable-action = action
unreadable-options = options
unreadable-poll = poll
unreadable-vote = vote
