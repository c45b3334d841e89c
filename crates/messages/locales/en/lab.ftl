### The Monty Hall lab, and the guide to writing a client.

lab-title = The Monty Hall lab
lab-introduction = A whole lesson from one room: the class predicts, plays, pools its games, simulates, and finds out why.
lab-start-lesson = Start a class lesson
lab-play = Play it yourself
lab-write-a-client = Write a client
lab-games = Games
lab-doors = Doors
lab-host = Host
lab-host-knows = Knows
lab-host-blind = Blind
lab-simulate = Simulate
lab-never-counted = Simulated games follow the real rules, and are never counted with people’s.
lab-refused-too-many-games = This page plays 1 to 100,000 games. For more, run parlour simulate.

## The guide. What the API sends and takes stays in English.

client-title = Your first client
client-heading = Your first client, in five minutes
client-introduction = A game of Monty Hall is three requests to one address. There is no key to ask for, and any page may call it.
client-send = Send
client-get-back = Get back
client-final-answer = prize_door, and the message “you won” or “you lost”
client-numbers = Doors are 0, 1 and 2. Every number comes back as a string, so <code>"2"</code> and not <code>2</code>.
client-terminal-heading = From a terminal
client-javascript-heading = From JavaScript
client-javascript = Paste this into your browser’s console, or save it as a <code>.mjs</code> file and run it with Node.
client-errors-heading = When it goes wrong
client-errors = A mistake gets a status of 400, 404 or 409 and a body like <code>{ $error }</code>. Sending a choice twice is harmless. A 429 means that you should slow down.
client-next = Next, play it a hundred times and count your wins. Then try <a href="{ $link }">the API for all the games</a>.
