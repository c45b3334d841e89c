room-you-were-removed = Die Spielleitung hat dich aus dem Raum entfernt.
room-you-are-banned = Die Spielleitung hat dich für diesen Raum gesperrt.
room-is-paused = Die Spielleitung hat das Spiel angehalten.

room-refused-locked = Die Spielleitung hat diesen Raum abgeschlossen.
room-refused-full = Dieser Raum ist voll.
room-refused-name-taken = Den Namen { $name } gibt es hier schon. Häng einen Buchstaben an.
room-refused-host-cannot-join = Wer eine Stunde leitet, spielt nicht mit.
room-refused-pupil-cannot-host = Wer eine Stunde leitet, spielt nicht mit. Verlass zuerst den Raum.
room-refused-wrong-key = Das ist nicht die Einladung zum Leiten dieser Stunde.
room-refused-unknown-seat = In diesem Raum gibt es keinen Platz { $seat }.
room-refused-cannot-kick-host = Die Spielleitung lässt sich nicht entfernen. Verlass stattdessen den Raum.
room-refused-not-banned = Diese Person ist nicht gesperrt.
room-refused-max-players = Ein Raum hat 1 bis { $limit } Plätze.
room-refused-homework = Die Regeln dieser Hausaufgabe hat die Lehrkraft festgelegt.
room-refused-needs-company = Für dieses Spiel braucht es mindestens zwei Mitspielende in einem Raum.
room-refused-no-players = Noch ist niemand zum Spielen da.
room-refused-not-started = Das Spiel hat noch nicht begonnen.
room-refused-round-in-progress = Es läuft eine Runde. Beende sie zuerst.
room-refused-round-over = Das Spiel ist vorbei.
room-refused-stale-round = Der Zug war für ein Spiel gedacht, das schon vorbei ist. Er wurde hier nicht gespielt.
room-refused-stale-skip = Der Zug war schon vorbei, darum musste niemand aussetzen.
room-refused-other-pupil = Dieser Browser spielt hier als { $name }, und alle Ergebnisse zählen für diesen Namen. Andere brauchen ein eigenes Gerät oder ein privates Fenster.
room-refused-stale-move = Das Spiel war schon weiter, darum wurde der Zug nicht gespielt. So steht es jetzt.
room-refused-stale-word = Das galt dem vorigen Wort und wurde darum bei diesem nicht gespielt.
room-refused-move-too-high = Dein nächster Zug hat die Nummer { $next }.
room-refused-too-many-moves = Ein Spiel hat höchstens { PLURAL($limit) ->
    [one] { $limit } Zug
   *[other] { $limit } Züge
}.
room-refused-paused-not-ranked = Eine Runde, die angehalten wurde, kommt nicht in die Bestenliste.
room-refused-past-day-not-ranked = Rätsel vergangener Tage kommen nicht in die Bestenliste.
room-refused-game-not-ranked = Für dieses Spiel gibt es keine Bestenliste, ebenso wenig für Spiele mit eigener Liste.
room-refused-class-not-ranked = Spiele einer Klasse kommen nicht in die öffentliche Bestenliste.
room-refused-unknown = Es gibt keinen Raum mit diesem Code. Prüfe ihn und versuch es noch mal.
room-refused-damaged = Der Spielstand dieses Raums ist beschädigt.
room-refused-newer-format = Dieser Raum wurde mit einer neueren Version von Parlour gespeichert und bleibt unverändert.
room-refused-too-many-solo = Du kannst höchstens { PLURAL($limit) ->
    [one] { $limit } Einzelspiel
   *[other] { $limit } Einzelspiele
} haben. Starte stattdessen eins davon neu.
room-refused-too-many-live = Du kannst höchstens { PLURAL($limit) ->
    [one] { $limit } Live-Raum
   *[other] { $limit } Live-Räume
} haben. Starte stattdessen einen davon neu.
room-refused-not-a-class = Nur Stunden lassen sich löschen, andere Räume nicht.
room-refused-no-export = In dieser Runde gibt es nichts zum Herunterladen.
room-refused-bad-code = Ein Raumcode hat sieben Ziffern, der Code auf einer Karte fünfzehn.
room-refused-no-seat-chosen = Wähle zuerst eine Person.
room-refused-unknown-command = Diesen Befehl gibt es für einen Raum nicht.

room-with-words = Raum { $code }: { $words }
room-title = Raum { $code }
room-code = Raumcode
room-link = Link zum Mitspielen
room-qr-code = QR-Code für { $link }
room-scan-or-go = Scanne den Code oder öffne <b>{ $address }</b>
room-none-listed = Gerade ist kein Raum für alle offen. Eröffne einen und mach ihn in den Einstellungen öffentlich.
room-join-heading = Spiel mit: { $game }
room-join-any-game = Spiel mit!
room-given-nickname = Du bekommst einen Spitznamen.
room-your-nickname = Dein Spitzname
room-join = Mitspielen
room-leave = Raum verlassen

room-you-are-in = Du bist dabei, <bdi>{ $name }</bdi>!
room-your-team = Dein Team: <b>{ $team }</b>
room-next-up = Als Nächstes: <b>{ $game }</b>
room-waiting-for-host = Als Nächstes: <b>{ $game }</b>. Warte, bis die Spielleitung startet.
room-player-count = { PLURAL($count) ->
    [one] { $count } Person
   *[other] { $count } Personen
}
room-swap-picture = Tippe für ein anderes Bild
room-nobody-yet = Noch ist niemand da.
room-more-players = und { $count } mehr

room-seat-host = Leitung
room-seat-away = abwesend
room-seat-finished = fertig

room-time-left = Restzeit
room-scores = Punkte
room-progress = Fortschritt
room-finished-count = { $done } von { $of } fertig
room-waiting-for-others = Warte auf die anderen: { $done } von { $of } fertig.
room-paused-heading = Pause
room-paused = Die Uhr steht still. Die Spielleitung macht gleich weiter.
room-paused-by-you = Die Uhr steht still, bis du weitermachst.
room-own-board = Punktestand im Raum
room-own-board-help = bis zu 100 Punkte pro Runde, je nach Platz
room-submit-score = In die Bestenliste eintragen
room-results-link = Seite zum Teilen
room-refresh = Dieser Browser aktualisiert nicht von selbst. Tippe hier, um Neues zu sehen.
room-host-chooses = Die Spielleitung wählt, wie es weitergeht.
room-sound = Ton
room-sound-needs-a-press = Für Ton eine Taste drücken

room-who-scores-first = Wer geht in Führung?
room-whose-turn = <bdi>{ $name }</bdi> ist dran
room-found-a-word = <b><bdi>{ $name }</bdi></b> hat ein Wort mit <b>{ $letters }</b> Buchstaben gefunden
room-answers = { PLURAL($count) ->
    [one] Das Wort war …
   *[other] Die Wörter waren …
}
room-solved-by = { PLURAL($count) ->
    [0] Niemand hat’s gelöst
    [one] { $count } Person hat’s gelöst
   *[other] { $count } haben’s gelöst
}

news-skipped = Die Spielleitung lässt { $name } aussetzen.
news-you-were-skipped = Die Spielleitung lässt dich aussetzen. Das kostet dich nichts.
news-renamed = Die Spielleitung hat jemanden in { $name } umbenannt.
news-you-were-renamed = Die Spielleitung hat dich in { $name } umbenannt.
news-new-host = { $name } leitet jetzt das Spiel.
news-you-are-host = Du leitest jetzt das Spiel.
news-locked = Der Raum ist abgeschlossen. Es kommt niemand mehr dazu.
news-unlocked = Der Raum ist wieder offen.
news-list-deleted = Die Wortliste des Raums wurde gelöscht. Es geht mit den mitgelieferten Wörtern weiter.
news-round-left-out = Eine Runde des Turniers ließ sich nicht spielen und wurde ausgelassen.
news-removed = Die Spielleitung hat jemanden entfernt.
news-banned = Die Spielleitung hat jemanden gesperrt.
news-unbanned = Die Spielleitung hat eine Sperre aufgehoben. Die Person kann wieder mitmachen.
news-deserted = Alle sind weg, darum wartet das Turnier.
news-resumed = Jemand ist zurück, das Turnier geht weiter.

news-missed-rounds = Während du weg warst, { PLURAL($count) ->
    [one] ist { $count } Runde zu Ende gegangen.
   *[other] sind { $count } Runden zu Ende gegangen.
}
news-missed-turns = Während du weg warst, haben die anderen weitergespielt. Das hat dich kein Leben gekostet.
news-no-longer-host = Während du weg warst, hat jemand anderes die Spielleitung übernommen.
