### The names of players.

name-empty = Please give a name.
name-too-long = A name has at most { $limit } characters.
name-rude = Please choose another name: that one might not be welcome on a shared screen.

# A player who has left the room, or has deleted their data.
name-someone = Someone

# Text that is not ours to translate.
verbatim = { $text }
