lab-title = Das Monty-Hall-Labor
lab-introduction = Eine ganze Stunde zum Ziegenproblem in einem Raum: Die Klasse vermutet, spielt, sammelt Ergebnisse, simuliert und findet den Grund.
lab-start-lesson = Stunde starten
lab-play = Selbst spielen
lab-write-a-client = Client schreiben
lab-games = Spiele
lab-doors = Türen
lab-host = Moderator
lab-host-knows = Weiß Bescheid
lab-host-blind = Ahnungslos
lab-simulate = Simulieren
lab-never-counted = Simulierte Spiele folgen den echten Regeln und werden nie mit denen von Menschen zusammengezählt.
lab-refused-too-many-games = Diese Seite spielt 1 bis 100.000 Spiele. Für mehr gibt es den Befehl parlour simulate.

client-title = Dein erster Client
client-heading = Dein erster Client in fünf Minuten
client-introduction = Ein Spiel Monty Hall besteht aus drei Anfragen an eine Adresse. Du brauchst keinen Schlüssel, und jede Seite darf sie aufrufen.
client-send = Anfrage
client-get-back = Antwort
client-final-answer = prize_door und die Meldung „you won“ oder „you lost“
client-numbers = Die Türen heißen 0, 1 und 2. Jede Zahl kommt als String zurück, also <code>"2"</code> und nicht <code>2</code>.
client-terminal-heading = Im Terminal
client-javascript-heading = Mit JavaScript
client-javascript = Füge das in die Konsole deines Browsers ein, oder speichere es als <code>.mjs</code>-Datei und starte es mit Node.
client-errors-heading = Wenn etwas schiefgeht
client-errors = Bei einem Fehler bekommst du den Status 400, 404 oder 409 und einen Body wie <code>{ $error }</code>. Eine Wahl zweimal zu senden, schadet nicht. 429 heißt: Mach langsamer.
client-next = Spiel jetzt hundertmal und zähle deine Siege. Probiere danach <a href="{ $link }">die API für alle Spiele</a> aus.
