### Pictures and voices.

## In a game

# The alternative text of every picture that is a clue. It must not describe it.
picture-alt = Picture
picture-in-terminal = (a photo, which only a browser can show)
# A button that says a word aloud.
voice-hear = Hear { $word }
notice-voiceless = This device has no voice for that language.
# It is read aloud to a young child, and never shown.
agenda-tap-to-begin = Tap the arrow to begin.

## Giving a list its pictures and voices

media-title = Pictures and voices
media-help = Drop or paste a photo on its word, or add many files at once, each named after its word.
media-suggest = Suggest pictures
media-suggestions = Untick any that are not right.
media-no-suggestions = No built-in picture is exactly right for the words that have none. Use “Find a picture”, or add photos.
media-use-suggestions = Use these pictures
media-add-many = Add photos or sounds
media-find = Find a picture
media-search = Search the pictures
media-photo = Photo
media-remove-picture = Remove the picture
media-record = Record
media-record-all = Record the list
media-sound-file = Sound file
media-remove-voice = Remove the recording
media-say-it = Say the word, and press Next.
media-again = Say it again
media-silence = Nothing was heard. Say the word again.
media-no-microphone = The microphone cannot be used. Allow it in the browser, which also needs an address with https or localhost. Or add sound files.
# A reason follows it.
media-no-uploads = You can choose built-in pictures here, but not add photos or recordings.

## Why a file was not taken

# $name is the name of a file, and $fault one of the sentences below.
file-fault = { $name }: { $fault }
file-refused-no-word = No word of the list has this name. Rename the file, or add it on its word’s row.
file-refused-too-large = It is larger than the limit of { $megabytes } MB.
file-refused-unknown = That picture or recording is not here any more. Add it again.
file-refused-quota = The list’s owner has reached the limit of { $megabytes } MB of photos and recordings. Delete some lists first.
list-refused-unknown-entry = That word is no longer in the list.
picture-refused-pixels = It has more than { $limit } megapixels. Make it smaller, or send a screenshot of it.
picture-refused-phones-format = It is a HEIC or AVIF photo. Save it as JPEG, or send a screenshot of it.
picture-refused-unreadable = It cannot be read. A picture can be JPEG, PNG, GIF or WebP, and a sound WAV, MP3 or M4A.
voice-refused-too-long = The recording is too long. A few seconds are enough for a word.
voice-refused-unreadable = It cannot be played on every device. Save it as WAV, MP3 or M4A.
import-too-many-files = It has more than the limit of { $limit } pictures and sounds. Split it into smaller lists.
import-files-left-out = { PLURAL($count) ->
    [one] One picture or sound is mentioned in the file, but did not come in.
   *[other] { $count } pictures or sounds are mentioned in the file, but did not come in.
}
# What a column of a file holds.
reading-translation = Meaning in another language

## On paper

picture-cards = Picture cards
    .help = To cut out, with or without their words.
picture-cards-with-words = With words
picture-cards-without-words = Without words
picture-bingo = Picture bingo
    .help = Cards for a whole class, and a list to call from.
picture-bingo-calls = Words to call

## Credit

about-pictures-heading = The pictures
about-pictures = The built-in pictures are Microsoft’s Fluent Emoji, and their names are from Unicode’s CLDR. A language model chose which words they go with.
