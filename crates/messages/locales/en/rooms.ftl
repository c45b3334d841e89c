### Rooms, solo and live.

room-you-were-removed = The host has removed you from this room.
room-you-are-banned = The host has banned you from this room.
room-is-paused = The host has paused the game.

## Refusals

room-refused-locked = The host has locked this room.
room-refused-full = This room is full.
room-refused-name-taken = There is already a { $name } in this room. Add an initial.
room-refused-host-cannot-join = The host of a lesson does not play.
room-refused-pupil-cannot-host = The host of a lesson does not play. Leave the room first.
room-refused-wrong-key = That is not the invitation to host this lesson.
room-refused-unknown-seat = There is no seat { $seat } in this room.
room-refused-cannot-kick-host = The host cannot be removed. Leave the room instead.
room-refused-not-banned = That player is not banned.
room-refused-max-players = A room holds from 1 to { $limit } players.
room-refused-homework = The teacher has set the rules of this homework.
room-refused-needs-company = This game needs two players or more, in a room.
room-refused-no-players = Nobody is here to play yet.
room-refused-not-started = The game has not started.
room-refused-round-in-progress = A round is being played. End it first.
room-refused-round-over = The game is over.
room-refused-stale-round = That was meant for a game that is over, so it was not played on this one.
room-refused-stale-skip = That turn was over already, so nobody was skipped.
room-refused-other-pupil = This browser plays as { $name } here, and its results are theirs. Anybody else needs another device, or a private window.
room-refused-stale-move = The game had moved on, so that was not played. Here it is now.
room-refused-stale-word = That was meant for the word before, so it was not played on this one.
room-refused-move-too-high = Your next move is number { $next }.
room-refused-too-many-moves = A game has at most { $limit } moves.
room-refused-paused-not-ranked = A round that was paused does not go on the scoreboard.
room-refused-past-day-not-ranked = A past day’s puzzle does not go on the scoreboard.
room-refused-game-not-ranked = This game has no scoreboard, and nor has any game on your own list.
room-refused-class-not-ranked = A lesson’s games do not go on the public scoreboard.
room-refused-unknown = There is no room with that code. Check it and try again.
room-refused-damaged = This room's saved game is damaged.
room-refused-newer-format = This room was saved by a newer release of Parlour, and is left as it is.
room-refused-too-many-solo = A player can have { $limit } solo games. Restart one of yours instead.
room-refused-too-many-live = A player can have { $limit } live rooms. Restart one of yours instead.
room-refused-not-a-class = Only a lesson can be deleted.
room-refused-no-export = This round has no rows to download.
room-refused-bad-code = A room’s code is seven digits, and the code on a pupil’s card is fifteen.
room-refused-no-seat-chosen = Choose a player first.
room-refused-unknown-command = A room has no such command.

## Joining

room-with-words = Room { $code }: { $words }
room-title = Room { $code }
room-code = Room code
room-link = Link to join
room-qr-code = QR code for { $link }
room-scan-or-go = Scan, or go to <b>{ $address }</b>
room-none-listed = No room is open to everyone just now. Host one, and list it in its settings.
room-join-heading = Join { $game }
room-join-any-game = Come and play!
room-given-nickname = You will be given a nickname.
room-your-nickname = Your nickname
room-join = Join the room
room-leave = Leave the room

## The lobby

room-you-are-in = You’re in, <bdi>{ $name }</bdi>!
room-your-team = Your team: <b>{ $team }</b>
room-next-up = Next up: <b>{ $game }</b>
room-waiting-for-host = Next up: <b>{ $game }</b>. Waiting for the host to start.
room-player-count = { PLURAL($count) ->
    [one] { $count } player
   *[other] { $count } players
}
room-swap-picture = Tap for another picture
room-nobody-yet = Nobody has joined yet.
room-more-players = and { $count } more

## Each follows a player's name.

room-seat-host = host
room-seat-away = away
room-seat-finished = finished

## A round

room-time-left = Time left
room-scores = Scores
room-progress = Progress
room-finished-count = { $done } of { $of } finished
room-waiting-for-others = Waiting for the others: { $done } of { $of } have finished.
room-paused-heading = Paused
room-paused = The clock has stopped. The host will carry on soon.
room-paused-by-you = The clock has stopped until you resume.
room-own-board = This room’s scoreboard
room-own-board-help = up to 100 a round, by place
room-submit-score = Put my score on the scoreboard
room-results-link = A page to share
room-refresh = This browser gets no live updates. Tap here to see what is new.
room-host-chooses = The host chooses what comes next.
room-sound = Sound
room-sound-needs-a-press = Press any key for sound

## The big screen

room-who-scores-first = Who will take the lead?
room-whose-turn = Over to <bdi>{ $name }</bdi>
room-found-a-word = <b><bdi>{ $name }</bdi></b> got a word of { PLURAL($letters) ->
    [one] <b>{ $letters }</b> letter
   *[other] <b>{ $letters }</b> letters
}
room-answers = { PLURAL($count) ->
    [one] The word was…
   *[other] The words were…
}
room-solved-by = { $count ->
    [0] Nobody got it
   *[other] { $count } got it
}

## Announcements

news-skipped = The host skipped { $name }’s turn.
news-you-were-skipped = The host skipped your turn. It cost you nothing.
news-renamed = The host renamed a player to { $name }.
news-you-were-renamed = The host changed your name to { $name }.
news-new-host = { $name } is the host now.
news-you-are-host = You are the host now.
news-locked = The room is locked. Nobody new can join.
news-unlocked = The room is open again.
news-list-deleted = The room’s word list has been deleted, so it is back on the built-in words.
news-round-left-out = One round of the match could not be played, and was left out.
news-removed = The host has removed a player.
news-banned = The host has banned a player.
news-unbanned = The host has lifted a ban, so that player can join again.
news-deserted = Everybody has gone, so the match waits.
news-resumed = Somebody is back, so the match goes on.

## For a player who has come back

news-missed-rounds = { PLURAL($count) ->
    [one] { $count } round ended while you were away.
   *[other] { $count } rounds ended while you were away.
}
news-missed-turns = The others went on taking turns while you were away. It cost you no tries.
news-no-longer-host = Somebody else became the host while you were away.
