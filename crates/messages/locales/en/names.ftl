### The names of players.

name-empty = Please give a name.
name-too-long = A name has at most { $limit } characters.
name-rude = Please choose another name: that one might not be welcome on a shared screen.

# A player who has left the room, or has deleted their data.
name-someone = Someone

# Text that is not ours to translate.
verbatim = { $text }

## Nicknames that a room gives out. Each list has 24 words with a comma and a space between them. Any quality must go
## with any animal, so in a language with genders choose animals of one gender. A nickname has at most 24 characters.

nickname = { $quality } { $animal }
nickname-qualities = Amber, Bold, Brave, Breezy, Bright, Calm, Cheery, Clever, Cosmic, Curious, Daring, Eager, Gentle, Golden, Happy, Jolly, Keen, Kind, Lucky, Merry, Nimble, Noble, Sunny, Swift
nickname-animals = Badger, Dolphin, Eagle, Falcon, Finch, Fox, Gecko, Hare, Heron, Koala, Lark, Lion, Llama, Lynx, Otter, Owl, Panda, Penguin, Puffin, Robin, Seal, Tiger, Wren, Zebra
