### The console, in a terminal and on its page. Commands such as /menu are the same in every language.

console-title = Console
console-menu = Menu
console-enter = Enter
console-goodbye = Thanks for playing.

## The menu

console-menu-help = Type a game's number, or the code of a room. /menu comes back here.
console-menu-prompt = Game or code:
console-not-on-the-menu = That is neither a game nor a room's code.

## A solo game

console-level = { $name }: { $help }
console-level-prompt = Choose a difficulty ({ $keys }):
console-not-a-level = That is not a difficulty.
console-play-again = Play again? (Y/N)
# What counts as yes and as no to that question, with a comma and a space between the answers.
console-yes-answers = y, yes
console-no-answers = n, no
console-not-yes-or-no = Type Y to play again, or N to stop.

## A room

console-room-title = Room { $code }: { $game }
console-cut-off = The server cannot be reached. Your seat is kept, and this will keep trying.
console-name-prompt = Your name:
console-given-name-prompt = Press Enter to be given a name:
console-seconds-left = { PLURAL($seconds) ->
    [one] { $seconds } second left.
   *[other] { $seconds } seconds left.
}
console-host-help = Type /start to begin a round, /match quick, family or lesson for a match, or /leave.
console-guest-help = Waiting for the host to start a round. /leave leaves the room.
console-not-a-match = Type /match quick, /match family or /match lesson.
