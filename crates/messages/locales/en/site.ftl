### The frame of every page, and the pages that belong to no game.

site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Parlour home
site-links = Site
site-you = You
# In a list of teachers, in place of the reader’s own name.
site-yourself = You
site-api = API
site-back-home = Back to the parlour

## Buttons and labels that several pages have

site-help = Help
site-close = Close
site-copy = Copy
site-copy-this = Copy: { $label }
site-save = Save
site-rename = Rename
site-name-label = Name

## Notices that a page shows without the server

notice-unreachable = The server cannot be reached. Check your connection, and try again.
notice-offline = Offline. Your move is waiting, and will be sent as soon as the connection is back.
notice-paused = Paused. Your move is waiting, and will be played when the game goes on.
notice-sending = Your move is waiting for the server…
notice-reconnecting = Reconnecting… Your seat is safe.
notice-copied = Copied.
notice-selected = It is selected: copy it with your keyboard or menu.

## The page for a request that failed

# Spelled out on tiles.
failure-tiles = OOPS
failure-not-found = Nothing here
failure-too-fast = A little slower, please
failure-unavailable = Back in a moment
failure-sign-in = Who are you?
failure-other = That did not work

## The front page

home-heading = Games for one, for the table, or for the whole class
home-code = Got a code?
home-big-screen = Use this as the big screen
home-join = Join
home-together-heading = Play together
home-together = Show a code. Everyone joins from their own phone, with no account.
home-random = Join a random game
home-teachers-heading = For teachers
home-ways-back = Go back to
home-classes = Your classes
home-teachers = Paste a word list and get every game, worksheets, and homework that marks itself.
home-own-words = Use your own words
home-lab = Probability lab
home-recent = Your recent results

## A player's own page

profile-title = Your games
profile-nothing-stored = Nothing is stored about you. Once you have played, your wins and your daily streak will be here.
profile-pick-a-game = Pick a game
profile-played = Played
profile-won = Won
profile-streak = Daily streak
profile-best-score = Best score
profile-no-games = Finish a game and it will be here.
profile-recent = Recent results
profile-delete-heading = Delete everything about me
profile-delete-shared = Others have used this device. The homework of all of these goes too: { $names }
profile-delete-warning = Your games, results, scores, word lists, courses, homework, lessons and classes are deleted, and your name leaves every room. A class that a colleague teaches too becomes theirs. This cannot be undone.
profile-delete = Delete it all
profile-deleted = Everything about you has been deleted.

## About

about-title = About
about-heading = About Parlour
about-licence = Parlour { $version } is free software, under the MIT licence or the Apache 2.0 licence, as you choose.
about-notices = It is built with other free software, which has <a href="{ $link }">notices of its own</a>.
about-privacy-heading = What is kept about you
about-privacy = A cookie with a random token, the names that you type, and your games. There are no accounts and no trackers. <a href="{ $link }">Your page</a> has a button that deletes it all. A pupil’s name and marks belong to the class, and its teacher can delete them.
about-words-heading = The words
about-model-written = The clues, the categories, the themes, the lists of blocked words and the translations are model-written.
about-cldr = Alphabets, sorting and the names of languages come from the Unicode CLDR, © Unicode, Inc., under the Unicode License v3.
about-dictionary = The dictionary is a modified version of SCOWL 2020.12.07, by Kevin Atkinson and others: accents are folded, some words are added and some are removed. Its copyright notice follows.

## The API's reference, whose body is in English

reference-title = The JSON API

## Before a page

doorstep-needs-cookie = A cookie keeps your game, so that you can come back to it.
doorstep-start = Play
password-title = This takes a password
password-label = Password
password-wrong = That is not the password. Ask whoever runs this server.
password-go-on = Go on
password-elsewhere = Give the password in another tab, and then save this again.
password-remembered = This browser will remember the password.
# $deleted is a whole sentence.
site-deleted-but-backed-up = { $deleted } The server’s last backup from before this will be gone by { $date }.
