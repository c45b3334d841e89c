host-title = Raum eröffnen
host-tiles = START
host-who-plays = Wer spielt mit?
host-party-heading = Freunde oder Familie
host-party = Du spielst mit. Wenn du gehst, übernimmt jemand anderes.
host-your-name = Dein Name
host-open-party = Raum eröffnen
host-class-heading = Stunde
host-class = Du leitest den Raum und spielst nicht mit. Niemand aus der Klasse übernimmt, und du bekommst Ergebnisse zu jedem Wort.
host-open-class = Stunde mit Gästen

host-what-to-play = Was spielen wir?
host-one-game = Ein Spiel
host-save-words = Diese Wörter nehmen
host-all-rules = Alle Regeln
host-start = { $game } starten
host-projector = Großer Bildschirm

host-controls = Spielleitung
host-pause = Pause
host-resume = Weiter
host-skip = Aussetzen
host-stop-waiting = Nicht warten
host-end = Runde beenden
host-end-question = Diese Runde für alle beenden?
host-change-game = Spiel oder Regeln ändern
host-download-games = Diese Runde herunterladen
host-download-round = Runde { $round } herunterladen

host-players = Jemanden umbenennen oder entfernen
host-player = Person
host-choose-player = Wählen …
host-new-name = Neuer Name
host-remove = Entfernen
host-ban = Sperren
host-unban = <bdi>{ $name }</bdi> entsperren

host-settings = Raumeinstellungen
host-locked = Raum abschließen
    .help = Es kommt niemand mehr dazu.
host-listed = Raum öffentlich machen
    .help = Über „{ home-random }“ können Fremde hierherkommen.
host-generated-names = Spitznamen vergeben
    .help = Wer neu dazukommt, erhält einen, etwa Mutiger Otter, und muss nichts eingeben.
host-max-players = Zahl der Plätze

host-link = Einladung zum Leiten
host-link-warning = Damit kann jedes Gerät diese Stunde leiten. Zeig sie nicht auf dem großen Bildschirm.
host-link-explanation = Das ist eine Einladung, die Stunde zu leiten.
host-link-claim = Mit diesem Gerät leiten
host-class-report = Ergebnisse
host-report-heading = Ergebnisse der Stunde { $code }
host-back-to-room = Zurück zum Raum
host-class-deleted = Die Stunde und die Daten der Lernenden sind gelöscht.
