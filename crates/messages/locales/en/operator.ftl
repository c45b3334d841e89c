## What the program prints when it starts

start-open = Parlour is open at { $address }
start-shared = Other devices can join at { $address }
start-zone = Its time zone is { $zone }
start-operator = To look after it as its operator, open { $link }
start-data = Its data is in { $file }
start-keep-window = Keep this window open while people play. Closing it stops Parlour, and loses nothing.
start-press-enter = Press Enter to close this window.

## Certificates. $cause is the authority's or the system's own text, in English.

https-waiting = Parlour is getting its certificate, which usually takes a few seconds. Its pages open once it has one.
https-valid-until = The certificate for HTTPS lasts until { $date }.
https-no-record = No certificate: the name { $domain } leads nowhere yet. Where you bought the name, add an A record with this server’s public address. Parlour tries again by itself, and at once if you restart it. ({ $cause })
https-not-reached = No certificate: this server cannot be reached at { $domain }. Check that the name’s A record, and any AAAA record, has this server’s public address, that your firewall or router lets port 443 through, and that no proxy or other web server answers in its place. Parlour tries again by itself, and at once if you restart it. ({ $cause })
https-too-often = No certificate: one for { $domain } has been asked for too often. Leave Parlour running, and it will try again. ({ $cause })
https-refused = No certificate: the authority refuses one for { $domain }. Check the spelling, and that it is a name on the internet that you own. ({ $cause })
https-no-authority = No certificate: the authority that gives them does not answer as it should. Check this server’s connection to the internet, and its clock. Parlour tries again by itself. ({ $cause })

## Invitations

invitation-title = An invitation for { $name }
invitation-teacher = Accept it to make lists, classes and homework on this server. It works once, so open it on a device of your own.
invitation-operator-title = Look after this Parlour
invitation-operator = Its operator invites teachers, downloads backups and can remove anything. This invitation works once, so open it on a device of your own.
invitation-accept = Accept
invitation-have-key = I have a key already, and will sign in first
invitation-not-needed = You can do that already. Send this invitation to the teacher whom it is for.
invitation-needed = This takes an invitation
invitation-refused-unknown = That invitation has been used, or has run out. If it was you who used it, go on to Teach. Otherwise ask whoever runs this server for another.

## The operator's page

operator-title = This server
operator-back = Back to the server’s page
operator-refused = Only this server’s operator can see or do that.
operator-role = Operator
operator-no-name = No name

operator-teachers = Teachers
operator-only-invited = Only those whom you invite can make lists, classes and homework. Anybody can join and play.
operator-password-or-invited = Those whom you invite, or who know the password, can make lists, classes and homework. Anybody can join and play.
operator-anybody-teaches = Anybody who can reach this server can make lists, classes and homework, so nobody needs an invitation yet.
operator-teachers-name = The teacher’s name
operator-invite = Make an invitation
operator-invited = Copy the invitation for { $name }, and send it to them. It works once.
operator-invitation = Invitation for { $name }, open until { $date }
operator-withdraw = Withdraw this invitation
operator-new-key = New key
    .question = Give { $name } a new key? The old one stops working, and their devices are signed out.
operator-dismiss = End the invitation
    .question = End the invitation of { $name }? They keep what they have made, and can still teach their classes.
operator-refused-own-access = You cannot remove yourself here. Another operator can.
operator-key-title = A new key for { $name }
operator-key-link = The link that signs them in
operator-key-help = Copy it now, since it is not shown again. Send it only to them: it opens their classes and marks.

operator-backups = Backups
operator-last-backup = Last backup: { $time }
operator-backups-kept = One is made and checked each day, and kept for two weeks. { PLURAL($count) ->
    [one] { $count } is in this folder, and takes { $size }:
   *[other] { $count } are in this folder, and take { $size }:
}
operator-backups-none-yet = The first backup is about to be made.
operator-backups-off = Daily backups are turned off.
operator-backups-impossible = Parlour backs up only a database that is a file. For PostgreSQL, use pg_dump.
operator-backup-failed = The last backup failed: { $cause }
operator-backups-foreign = There are backups of an earlier database, which Parlour leaves alone. To have one back, stop Parlour and run: { $command }
operator-download = Download a backup
operator-download-help = It is made as you press. Keep it on another machine, and keep it private: it holds every name and mark. To put it back, stop Parlour and run: { $command } FILE

operator-phones = Can phones reach it?
operator-scan = Scan this with a phone, on the network that players will use.
operator-look-again = See whether it got through
operator-reached = A device got through: { $time }
operator-not-reached = If the phone cannot open it, check that it is on the same Wi-Fi, that this is no guest network, and that the computer’s firewall lets Parlour through.
operator-shut-in = Parlour has been told to listen only to its own machine, so no phone can reach it. Start it without --host.
operator-phone-works = This device can reach Parlour
operator-same-machine = This is the server’s own machine. Try it from a phone.

operator-storage = Storage
operator-storage-used = { $used } is stored.
operator-storage-of = { $used } of { $limit } is used.
operator-storage-full = It is full, so nothing new can be made until you remove something.
operator-free-storage = See what takes up the space
operator-largest = Who stores most
# A heading, and how many there are.
operator-kind = { $kind ->
    [lists] Lists
    [files] Photos and recordings
    [homework] Homework
    [rooms] Games and rooms
    [results] Results
    [marks] Pupils’ answers
    [classes] Classes
    [links] Links
    [players] Players
    [scores] Scores
    [answers] Recent requests
    [categories] Categories
   *[dailies] Daily puzzles
}: { $count }
operator-link = Remove something by its link
operator-link-help = A list, a homework, a room, a class, a pupil or a page of results. You are told what it is first.
operator-find = Remove…
operator-refused-link = That is no link to a list, a homework, a room, a class, a pupil or a page of results.
operator-remove-title = Remove this?
operator-removes-list = The list “{ $name }”. Homework that was set from it stays.
operator-removes-homework = The homework “{ $name }”, with its marks.
operator-removes-room = The room { $name }, with its results.
operator-removes-class = The class “{ $name }”, with every pupil’s name, work and words.
operator-removes-pupil = The pupil “{ $name }”, with all their work and words.
operator-removes-player = The person “{ $name }”, with all of their lists, classes, pupils, homework and results.
operator-removes-results = That page of results.
operator-remove = Remove it for good
operator-removed = It is removed.
