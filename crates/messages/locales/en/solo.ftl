### The page of a solo game.

solo-difficulty = Difficulty
solo-reset = Reset
solo-reset-help = A new game with these settings
solo-restart-question = Start a new game? This one will be lost.

## Anagrams' welcome page

welcome-heading = Welcome to Anagrams
welcome-email = Email
welcome-email-help = Only you see your email. Nothing is sent to it, and Exit deletes it.
welcome-bad-email = Please give an email address, such as ada@example.org.
welcome-start = Start playing
welcome-carry-on = Carry on with the game in progress
welcome-new-game = Start a new game
welcome-exit = Exit
welcome-exit-question = Exit now? This game will be lost.
welcome-refused-unknown-command = Anagrams has no such command.
