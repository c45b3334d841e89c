### Teams, and seats that have no device.

## Each name says the team's colour and shape.

team-red-diamonds = Red Diamonds
team-blue-moons = Blue Moons
team-gold-stars = Gold Stars
team-green-triangles = Green Triangles
team-pink-hearts = Pink Hearts
team-purple-bolts = Purple Bolts
team-orange-circles = Orange Circles
team-teal-squares = Teal Squares

## The host's controls

team-heading = Teams
team-count = Number of teams
team-none = No teams
team-shuffle = Shuffle the teams
team-move = Move somebody

local-heading = Players without a device
local-help = Add teams that play on the big screen, or people who will share this phone. You make their moves here. Where all have the same words, those at this screen share one board.
local-name = A player or a team
local-add = Add
local-whose-go = Tap who is answering.
local-whiteboard = Play on the big screen
local-set-up = Change the game, the words or the players

## Refusals

team-refused-count = A room has from 2 to { $limit } teams, or 0 for none.
team-refused-unknown = There is no team { $team } in this room.
local-refused-too-many = One screen has room for { $limit } players without a device.
local-refused-not-local = Seat { $seat } is not played on this device.


## Children's seats

child-heading = Children
child-help = Tap each child. They get more time and a picture where there is one, and everybody gets easier words.
# Beside a name.
child-seat = child
child-more-time = Children have more time.
child-refused-in-lesson = Only a room of friends has children’s seats.
