### Monty Hall.

monty-hall-name = Monty Hall
monty-hall-tagline = Three doors, one prize, and a famous question: stick or switch?
monty-hall-rule-pick = One door hides a prize, and the others hide goats. Pick a door.
monty-hall-rule-host = The host, who knows where the prize is, opens all the other doors but one, and shows only goats.
monty-hall-rule-choose = Stick with your door, or switch to the one that he left shut.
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
monty-hall-preset-classic = Classic
    .help = Three doors and a host who knows.
monty-hall-preset-hundred = A hundred doors
    .help = For those who still doubt it.
monty-hall-preset-blind = Blind host
    .help = What if he doesn’t know either?
