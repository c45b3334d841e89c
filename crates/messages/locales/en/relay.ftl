### Relay, a race of teams. The name may be translated.

relay-name = Relay
relay-tagline = Only one of your team has the right answer, so talk!
relay-rule-talk = Your whole team sees the same clue, but the answers are shared out among you. Find out who has the right one.
relay-rule-steps = A right answer is a step forward, or two if you are far behind. A wrong one is two steps back.
relay-rule-end = The first team to the finish wins, or the one in front when time is up.
relay-how-to-type = Type the number of the right answer, if you have it. If nobody has it, type /pass.
relay-prompt = Number:

## Options and rounds. Each round's .help is the rule in one sentence.

relay-option-word-count = Steps to the finish
    .help = A right answer is one step.
relay-option-gather = Find your team first
    .help = The race begins when everybody is ready.
relay-round-race = Relay: twelve steps
    .help = Race as a team: only one of you has the right answer, so talk!
relay-round-sprint = Relay: six steps

## Before the race

relay-gather = Find your team, and sit together
relay-ready = Ready
relay-waiting = The race begins when everybody is ready.

## In the race

relay-who-has-it = Who has it? It may be on a teammate’s screen.
relay-right = Yes, { $word }!
relay-right-twice = Yes, { $word }! Two steps, to catch up.
relay-wrong = Oops, back you go! Read it together, and choose it to go on.
relay-comes-back = Remember { $word }: it will come back.
relay-nobody-has-it = Nobody has it
relay-back = I’m back
relay-place = Step { $place } of { $of }
# $name is a team's or a player's.
relay-won = First place: { $name }!
relay-tie = A dead heat!
fact-answers-held = Right answers held
    .inline = right answers held
relay-terminal-listen = A terminal has no voice, so ask your team what the word is.

## Refusals

relay-refused-no-such-choice = You have no answer with that number.
relay-refused-too-soon = Ask your team first.
relay-refused-not-begun = The race has not begun yet.
relay-refused-begun = The race has begun.
relay-refused-too-few-words = Relay needs a list of { $count } words or more.
