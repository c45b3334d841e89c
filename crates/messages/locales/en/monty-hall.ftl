### Monty Hall.

monty-hall-name = Monty Hall
monty-hall-tagline = Three doors, one prize, and a famous question: stick or switch?
monty-hall-rule-pick = One door hides a prize, and the others hide goats. Pick a door.
monty-hall-rule-host = The host, who knows where the prize is, opens all the other doors but one, and shows only goats.
monty-hall-rule-blind-host = The host, who does not know where the prize is, opens all the other doors but one. If he shows the prize, the game does not count.
monty-hall-door-count = There are { $count } doors.
monty-hall-rule-choose = Stick with your door, or switch to the one that he left shut.
monty-hall-rule-show = The host opens another door, and shows a goat. Then each of you sticks or switches.
monty-hall-rule-show-points = The prize scores 2, and a first pick that was right scores 1.
monty-hall-how-to-type = Type the number of a door.
monty-hall-prompt = Pick:

## Options and presets

monty-hall-option-doors = Doors
    .help = The host opens all but one of those that you did not pick.
monty-hall-option-host = The host
    .help = A host who opens blindly may show the prize. Those games are counted apart.
    .knowing = Knows the prize
    .blind = Opens blindly
monty-hall-option-vote-first = Start with a vote
    .help = Everyone predicts before they play.
monty-hall-option-show-games = Games in a show
    .help = In a show, the whole room plays one set of doors.
    .off = No show
    .off-inline = no show
monty-hall-preset-show = Game show
    .help = One set of doors, and one reveal for all.
monty-hall-preset-classic = Classic
    .help = Three doors and a host who knows.
monty-hall-preset-hundred = A hundred doors
    .help = For those who still doubt it.
monty-hall-preset-blind = Blind host
    .help = What if he doesn’t know either?

## Refusals

monty-hall-refused-no-such-door = There is no such door. There are { $doors }.
monty-hall-refused-door-is-open = That door is open already. Pick one that is shut.
monty-hall-refused-too-many-games = A round holds { $limit } games. Ask the host to reset it.
monty-hall-refused-too-late = It is too late for a first pick.
monty-hall-refused-no-poll = No vote is open.
monty-hall-refused-door-count = A game has { $min } to { $max } doors.

## What has just happened

monty-hall-pick-a-door = Pick a door.
monty-hall-opened-one = The host opens door { $opened }: a goat. Stick with door { $first }, or switch to door { $other }?
monty-hall-opened-many = The host opens { $count } doors: all goats. Stick with door { $first }, or switch to door { $other }?
monty-hall-prize-shown = The host showed the prize, behind door { $prize }. That game is counted apart.
monty-hall-stuck-and-won = You stuck and won! The prize was behind door { $prize }.
monty-hall-stuck-and-lost = You stuck and got a goat. The prize was behind door { $prize }.
monty-hall-switched-and-won = You switched and won! The prize was behind door { $prize }.
monty-hall-switched-and-lost = You switched and got a goat. The prize was behind door { $prize }.
monty-hall-void = No contest
monty-hall-round-over = The round is over.
monty-hall-next-game = Tap any door to pick it in your next game.

## The game show

# A round of a match. Its .help is the rule in one sentence.
monty-hall-round-show = Monty Hall: game show
    .help = Pick a door, meet a goat, then stick or switch to win the prize.
monty-hall-show-position = Game { $game } of { $of }
monty-hall-show-pick = Where is the prize? The most popular door becomes the room’s pick.
monty-hall-show-offer = The room picked door { $first }, and door { $opened } hides a goat. Stick with { $first }, or switch to { $other }?
monty-hall-show-prize = The prize is behind door { $prize }!
monty-hall-show-both = The prize, and you knew it all along! That scores { $points }.
monty-hall-show-won = You win the prize! That scores { $points }.
monty-hall-show-hunch = You should have trusted your first pick! It still scores { $points }.
monty-hall-show-goat = Baa! The prize was behind door { $prize }.

## The doors

monty-hall-stick = Stick
monty-hall-switch = Switch
monty-hall-caption-yours = Yours
monty-hall-door-shut = Door { $number }
monty-hall-door-with-prize = Door { $number }, the prize
monty-hall-door-with-goat = Door { $number }, a goat
# $door is one of the three messages above, and $caption one of the three before those.
monty-hall-door-with-caption = { $door }. { $caption }

## Scoreboards and tables

monty-hall-you = You
monty-hall-everyone = Everyone
monty-hall-this-room = This room
monty-hall-switched = Switched
monty-hall-stuck = Stuck
monty-hall-games = Games
monty-hall-won = Won
monty-hall-lost = Lost
monty-hall-rate = Rate
monty-hall-interval = 95% interval
monty-hall-theory = Theory
monty-hall-spoiled-count = Prize shown by the host: { $count }

## The lesson

monty-hall-lesson = Lesson
monty-hall-take-a-vote = Take a vote
monty-hall-vote-again = Vote again
monty-hall-show-votes = Show the votes
monty-hall-simulate = Simulate and explain
monty-hall-close-simulation = Back to our games
monty-hall-reset = Reset games
monty-hall-reset-question = Forget every game of this round?
monty-hall-question = Which wins more often: sticking or switching?
monty-hall-ballot-rules = { $doors ->
    [3] You pick a door. The host opens another, and shows a goat.
   *[other] You pick one of { $doors } doors. The host, who knows where the prize is, opens all the others but one, and shows only goats.
} You may then stick with yours, or switch.
monty-hall-ballot-rules-blind = You pick one of { $doors } doors. The host, who does not know where the prize is, opens all the others but one, and happens to miss it. You may then stick with yours, or switch.
monty-hall-answer-stick = Sticking
monty-hall-answer-switch = Switching
monty-hall-answer-no-difference = No difference
monty-hall-poll-before = Before playing
monty-hall-poll-after = After playing
# $when is one of the two messages above.
monty-hall-poll-earlier = { $when }, earlier
monty-hall-votes-hidden = { $when }: { PLURAL($count) ->
    [one] { $count } vote is
   *[other] { $count } votes are
} in, hidden until the host shows them.

## The chart

monty-hall-our-games = Our games
monty-hall-simulated-games = Simulated games
monty-hall-chart-picture = Win rates as the games mount up. The table below has the figures.
monty-hall-chart-axis = Games played with the strategy
monty-hall-chart-thousands = { $count }k
monty-hall-chart-empty = No games yet.
monty-hall-chart-key = Dashed lines are the theory, and bands are 95% Wilson intervals.
monty-hall-chart-key-without-theory = Bands are 95% Wilson intervals. The theory is shown after the second vote.
monty-hall-chart-spoiled = Counted apart, because the host showed the prize: { $count }.

## The explanation

monty-hall-why = Why two in three?
monty-hall-why-argument = With three doors, say you pick door 1. You are right one time in three, and nothing the host does changes that. The other two times he must steer round the prize, so the door he leaves shut is the winner.
monty-hall-why-picture = Of the three places for the prize, sticking wins in one and switching in two.
monty-hall-why-your-pick = Your pick
monty-hall-why-case = The prize is behind door { $door }
monty-hall-why-sticking-wins = Sticking wins
monty-hall-why-switching-wins = Switching wins
monty-hall-why-blind = A host who opens blindly steers round nothing. When he happens to show a goat, the two doors are even.
monty-hall-why-many = Why { $others } in { $doors }?
monty-hall-why-many-argument = With { $doors } doors, your first pick is right one time in { $doors }, and nothing the host does changes that. The other { $others } times he must steer round the prize, so the door he leaves shut is the winner.
monty-hall-why-even = Why one in two?
monty-hall-why-even-argument = A host who opens blindly steers round nothing. One time in { $doors } the prize is behind your door, and one time in { $doors } behind the door he leaves shut. In the other { $rest } he shows it, and the game does not count. So the two doors are even.

## The download: its headings, and then what its cells can say

monty-hall-export-doors = doors
monty-hall-export-first-pick = first pick
monty-hall-export-final-pick = final pick
monty-hall-export-prize-door = prize door
monty-hall-export-strategy = strategy
monty-hall-export-result = result
monty-hall-export-stick = stick
monty-hall-export-switch = switch
monty-hall-export-won = won
monty-hall-export-lost = lost
monty-hall-export-prize-shown = prize shown

## In a terminal. A door has room for seven letters.

monty-hall-terminal-prize = PRIZE
monty-hall-terminal-goat = goat
monty-hall-terminal-yours = yours
monty-hall-terminal-crowd = At door { $number }: { $names }
monty-hall-terminal-ballot = { monty-hall-question } Type /vote stick, /vote switch or /vote no difference.
monty-hall-terminal-record = { $won } won, { $lost } lost ({ $rate })
