### What can go wrong with any request.

refused-unknown-player = This player has been deleted. Start again as a new one.
refused-damaged = What the server has stored for this is damaged, so it cannot be opened.
refused-newer-format = This was saved by a newer release of Parlour, and is left as it is.
error-not-found = There is nothing at this address.
error-method-not-allowed = This address does not take that method.
error-too-large = The request is too large. The limit is 64 KB, or 2 MB for a word list.
error-cross-site = This came from another site, so it was refused. If Parlour is behind a proxy, start it with --public-url.
error-timeout = The request took too long.
error-bad-field = The value of “{ $name }” is not one that is allowed.
error-unreadable = That could not be read.

## Limits

error-player-too-fast = You are going too fast. Wait a moment, and try again.
error-address-too-fast = Too many requests are coming from your address. Wait a moment.
error-too-many-new-players = Too many new players have come from your address. Wait a moment.
error-player-guesses-codes = That is too many wrong room codes. Wait a moment.
error-address-guesses-codes = Too many wrong room codes have come from your address. Wait a moment.
error-address-guesses-passwords = Too many wrong passwords have come from your address. Wait a minute.
error-stored-too-much = A great deal has been saved from here lately. Try again later.
error-password-required = On this server, making lists, classes, homework and rooms takes a password. Anybody can join and play.
error-invitation-required = On this server, only invited teachers make lists, classes and homework. Ask whoever runs it for an invitation. Anybody can join and play.
error-too-many-connections = You have { $limit } live connections open already. Close some.

## Trouble on the server

error-busy = The server is too busy. Try again in a moment.
error-storage-full = The server is full, so nothing new can be started. Games in progress can be finished. Please tell whoever runs it.
error-disk-full = The server's disk is full, so that was not saved. Try again when there is room.
error-database-unavailable = The server cannot read or save games just now. Try again in a moment.

## For people who write clients. $cause is the JSON reader's own words.

error-no-token = Send Authorization: Bearer TOKEN, with a token from POST /api/v1/players.
error-unknown-token = This server does not know that token. Get a new one from POST /api/v1/players.
error-key-reused = That Idempotency-Key was used for a different request. Give each request a key of its own.
error-bad-key = An Idempotency-Key is 1 to { $limit } characters of ASCII.
error-bad-body = The body is not the JSON that this route takes: { $cause }.
error-body-is-no-object = The body is not the JSON that this route takes: it must be an object, in braces.
error-bad-message = The message is not a command: { $cause }.
error-message-too-large = A message is a command of at most 16 KB.
error-closing = The server is stopping.
error-access-ended = Your access has ended.
error-address-guesses-cards = Too many wrong card codes have been typed at your address. Scan your card, or wait a moment.
error-room-deleted = The room has been deleted.
error-not-a-websocket = Open this route as a websocket, or poll the room with ?after=VERSION.
error-classic-too-fast = too many requests
