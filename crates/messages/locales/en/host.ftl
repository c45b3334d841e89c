### What only the host of a room reads.

## Opening a room

host-title = Host a room
# Spelled out on tiles.
host-tiles = HOST
host-who-plays = Who is playing?
host-party-heading = Friends or family
host-party = You play too. If you leave, somebody else takes over.
host-your-name = Your name
host-open-party = Open a room
host-class-heading = A lesson
host-class = You run the lesson and do not play. No pupil ever takes over, and you get marks for every word.
host-open-class = Lesson with guests

## The lobby

host-what-to-play = What shall we play?
host-one-game = One game
host-save-words = Use these words
host-all-rules = All the rules
host-start = Start { $game }
host-projector = Big screen

## A round

host-controls = Host
host-pause = Pause
host-resume = Resume
host-skip = Skip turn
host-stop-waiting = Stop waiting
host-end = End round
host-end-question = End this round for everyone?
host-change-game = Change game or rules
host-download-games = Download this round
host-download-round = Download round { $round }

## Players

host-players = Rename or remove a player
host-player = Player
host-choose-player = Choose…
host-new-name = New name
host-remove = Remove
host-ban = Ban
host-unban = Unban <bdi>{ $name }</bdi>

## Settings

host-settings = Room settings
host-locked = Lock the room
    .help = Nobody new can join.
host-listed = List the room
    .help = “{ home-random }” can lead strangers here.
host-generated-names = Give out nicknames
    .help = New players get one, such as Brave Otter, and type nothing.
host-max-players = Most players

## A class

host-link = Invitation to host
host-link-warning = It makes any device a host of this lesson. Keep it off the big screen.
host-link-explanation = This is an invitation to host the lesson.
host-link-claim = Host from this device
host-class-report = Marks
host-report-heading = Marks of lesson { $code }
host-back-to-room = Back to the room
host-class-deleted = The lesson and its pupils’ data are deleted.
