### The names of players, and of languages.

name-empty = Please give a name.
name-too-long = A name has at most { $limit } characters.
name-rude = Please choose another name: that one might not be welcome on a shared screen.

language-de = German
language-el = Greek
language-en = English
language-es = Spanish
language-fr = French
language-it = Italian
language-nl = Dutch
language-pt = Portuguese
language-ru = Russian
language-tr = Turkish

# A player who has left the room, or has deleted their data.
name-someone = Someone

# Text that is not ours to translate.
verbatim = { $text }
