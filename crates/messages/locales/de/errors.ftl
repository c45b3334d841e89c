refused-unknown-player = Dieses Profil wurde gelöscht. Fang mit einem neuen an.
refused-damaged = Die Daten auf dem Server sind beschädigt, darum lässt sich das nicht öffnen.
refused-newer-format = Das wurde mit einer neueren Version von Parlour gespeichert und bleibt unverändert.
error-not-found = Unter dieser Adresse gibt es nichts.
error-method-not-allowed = Diese Adresse unterstützt diese Methode nicht.
error-too-large = Die Anfrage ist zu groß. Erlaubt sind 64 KB, bei Wortlisten 2 MB.
error-cross-site = Das kam von einer anderen Website und wurde abgelehnt. Läuft Parlour hinter einem Proxy, starte es mit --public-url.
error-timeout = Die Anfrage hat zu lange gedauert.
error-bad-field = Dieser Wert ist für „{ $name }“ nicht erlaubt.
error-unreadable = Das ließ sich nicht lesen.

error-player-too-fast = Das war zu schnell. Warte kurz und versuch es noch mal.
error-address-too-fast = Von deiner Adresse kommen zu viele Anfragen. Warte kurz.
error-too-many-new-players = Von deiner Adresse wurden zu viele neue Profile angelegt. Warte kurz.
error-player-guesses-codes = Das waren zu viele falsche Raumcodes. Warte kurz.
error-address-guesses-codes = Von deiner Adresse kamen zu viele falsche Raumcodes. Warte kurz.
error-address-guesses-passwords = Von deiner Adresse kamen zu viele falsche Passwörter. Warte eine Minute.
error-stored-too-much = Von hier wurde zuletzt sehr viel gespeichert. Versuch es später noch mal.
error-password-required = Auf diesem Server brauchst du ein Passwort, um Listen, Klassen, Hausaufgaben und Räume anzulegen. Mitspielen dürfen alle.
error-invitation-required = Auf diesem Server legen nur eingeladene Lehrkräfte Listen, Klassen und Hausaufgaben an. Bitte die Person, die ihn betreibt, um eine Einladung. Mitspielen dürfen alle.
error-too-many-connections = Du hast schon { PLURAL($limit) ->
    [one] { $limit } Live-Verbindung offen. Schließe sie.
   *[other] { $limit } Live-Verbindungen offen. Schließe ein paar.
}

error-busy = Der Server ist ausgelastet. Versuch es gleich noch mal.
error-storage-full = Der Server ist voll, darum lässt sich nichts Neues starten. Laufende Spiele kannst du zu Ende spielen. Bitte sag der Person Bescheid, die ihn betreibt.
error-disk-full = Der Speicher des Servers ist voll, darum wurde das nicht gespeichert. Versuch es wieder, wenn Platz ist.
error-database-unavailable = Der Server kann gerade keine Spiele laden oder speichern. Versuch es gleich noch mal.

error-no-token = Sende Authorization: Bearer TOKEN, mit einem Token von POST /api/v1/players.
error-unknown-token = Der Server kennt dieses Token nicht. Hol dir ein neues über POST /api/v1/players.
error-key-reused = Dieser Idempotency-Key wurde für eine andere Anfrage benutzt. Gib jeder Anfrage einen eigenen.
error-bad-key = Ein Idempotency-Key besteht aus 1 bis { $limit } ASCII-Zeichen.
error-bad-body = Der Body ist nicht das JSON, das diese Route erwartet: { $cause }.
error-body-is-no-object = Der Body ist nicht das JSON, das diese Route erwartet: Er muss ein Objekt in geschweiften Klammern sein.
error-bad-message = Die Nachricht ist kein Befehl: { $cause }.
error-message-too-large = Eine Nachricht ist ein Befehl von höchstens 16 KB.
error-closing = Der Server wird beendet.
error-access-ended = Dein Zugang gilt nicht mehr.
error-address-guesses-cards = Von deiner Adresse kamen zu viele falsche Kartencodes. Scanne deine Karte oder warte kurz.
error-room-deleted = Der Raum wurde gelöscht.
error-not-a-websocket = Öffne diese Route als WebSocket oder frage den Raum mit ?after=VERSION ab.
error-classic-too-fast = too many requests
