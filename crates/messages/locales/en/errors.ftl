### What can go wrong with any request.

refused-unknown-player = This player has been deleted. Start again as a new one.
refused-damaged = What the server has stored for this is damaged, so it cannot be opened.
refused-newer-format = This was saved by a newer release of Parlour, and is left as it is.
