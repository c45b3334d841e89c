test-rule-go-back = Bis zur Abgabe kannst du Fragen auslassen, zurückgehen und Antworten ändern.
test-how-to-type = Gib die Antwort ein, /pass zum Auslassen, /go 3 für Frage 3 oder /quit zum Abgeben.
test-question = Frage { $number } · { $task }
test-listen = Hör deiner Lehrkraft zu
test-back = Zurück
test-skip = Auslassen
test-all-questions = Alle Fragen
test-look-over = Sieh deine Antworten durch
test-no-answer = Keine Antwort
test-hand-in = Abgeben
test-hand-in-question = { PLURAL($count) ->
    [one] Test abgeben? Bei einer Frage fehlt die Antwort, und danach kannst du nichts mehr ändern.
   *[other] Test abgeben? Bei { $count } Fragen fehlt die Antwort, und danach kannst du nichts mehr ändern.
}
test-hand-in-complete = Test abgeben? Danach kannst du nichts mehr ändern.
test-handed-in = Abgegeben. Dein Ergebnis bekommst du von deiner Lehrkraft.
test-your-mark = Dein Ergebnis
test-is-over = Der Test ist zu Ende.
test-mark = { $mark } von { $of }
test-dictation = Wörter zum Vorlesen zeigen
test-refused-no-help = Im Test gibt es keine Tipps.
test-refused-paper-showing = Du siehst gerade deine Antworten durch. Geh zu einer Frage oder gib den Test ab.
test-refused-sat = Bei diesem Test gibt es nur einen Versuch, und den hattest du schon.
test-refused-needs-dictation = Ein Gerät, das ein Wort mit eigener Stimme vorliest, kennt die Antwort. Nimm zuerst alle Wörter auf, diktiere diesen Test in einer Stunde oder lass ihn auf Papier schreiben.
test-refused-not-open = Dieser Test beginnt am { $date } um { $time } Uhr.
test-refused-in-test = Gib zuerst deinen Test ab.
test-refused-closed = Dieser Test ist geschlossen.
test-welcome = { PLURAL($count) ->
    [one] Er hat eine Frage, und du hast einen Versuch.
   *[other] Er hat { $count } Fragen, und du hast einen Versuch.
}
test-has-clock = Die Zeit ist begrenzt und läuft, sobald du anfängst.
test-begin = Test starten
test-awaits-mark = Ergebnis steht noch aus

test-set = Test ansetzen
test-title = Test: { $list }
test-title-of-resit = Nachtest: { $list }
test-opens-at = Beginnt um
test-closes-at = Endet um
test-times-help = Der Test endet am Fälligkeitstag um diese Uhrzeit, später ist keine Abgabe möglich. Ohne Startdatum beginnt er auch an diesem Tag, wenn du eine Startzeit angibst.
test-times = Beginnt am ersten Tag um { $opens } Uhr und endet am letzten um { $closes } Uhr.
test-on-paper = Auf Papier
    .help = Du druckst ihn aus und trägst die Ergebnisse ein. Niemand kann ihn online schreiben.
test-extra-time = Zeitzuschlag bei Tests
test-refused-bad-time = Gib eine Uhrzeit wie 09:30 an.
test-refused-time-without-date = Gib zu dieser Uhrzeit ein Datum an.
test-refused-still-open = Der erste Test ist für diese Klasse noch offen. Ein Nachtest ist erst möglich, wenn er geschlossen ist oder die Ergebnisse freigegeben sind.
test-refused-not-a-test = Diese Aufgabe ist kein Test.
test-refused-extra-time = Der Zeitzuschlag darf höchstens { $limit } % betragen.

test-marks = Ergebnisse
test-mark-heading = Ergebnis
test-open-marks = Ergebnisse dieses Tests
test-not-sat = Nicht mitgeschrieben
test-answered = { $done } von { $of } beantwortet
test-is-held = Bis zur Freigabe sehen die Lernenden weder Ergebnisse noch Lösungen.
test-release = Ergebnisse freigeben
test-release-question = Ergebnisse freigeben? Alle sehen dann ihr eigenes Ergebnis mit den richtigen Antworten, und niemand kann den Test mehr schreiben.
test-is-released = Die Ergebnisse sind freigegeben: Alle können ihr eigenes sehen.
test-is-writing = Schreibt noch
test-who-is-writing = Noch nicht abgegeben: { $names }
test-delete = Diesen Test löschen
test-half-for-accent = Halber Punkt bei Akzent- oder Umlautfehler
test-half-for-article = Halber Punkt bei Artikelfehler
test-mark-again = Neu bewerten
test-marked-again = Die Antworten wurden neu bewertet.
test-set-resit = Nachtest ansetzen
test-paper-mark = Eingetragen
test-paper-mark-of = Ergebnis für { $name } eintragen
test-replaced-mark = die Antworten ergeben { $mark }
test-save-marks = Eingetragene Ergebnisse speichern
test-save-marks-help = Ein eingetragenes Ergebnis gilt anstelle der Antworten. Lass das Feld leer, wenn jemand gefehlt hat.
test-refused-bad-mark = Als Ergebnis gehen ganze oder halbe Punkte von 0 bis { $of }.
test-refused-unreadable-marks = Nicht gespeichert: { $typed }. Als Ergebnis gehen ganze oder halbe Punkte von 0 bis { $of }. Die übrigen sind gespeichert.
markbook-absent = nicht mitgeschrieben

test-wrong-answers = Falsche Antworten
test-wrote = { PLURAL($count) ->
    [one] { $count } Person schrieb <b>{ $given }</b>
   *[other] { $count } schrieben <b>{ $given }</b>
}
test-more-answers = Weitere falsche Antworten
test-accept = Gelten lassen
test-accept-and-add = Gelten lassen und in die Liste aufnehmen
test-accepted = Gilt als richtig
test-take-back = Zurücknehmen
test-added-to-list = Die Antworten wurden neu bewertet, und die Liste lässt diese Antwort jetzt gelten.
test-refused-unknown-word = Dieses Wort kommt in der Aufgabe nicht vor.
test-refused-bad-answer = Eine Antwort muss 1 bis { $limit } Zeichen haben.
test-refused-no-list = Die Antwort gilt hier, aber das Wort steht in keiner Liste mehr, in die sie aufgenommen werden könnte.

test-print = Drucken
test-version = Gruppe { $version }
test-key-of = Lösungen zu Gruppe { $version }

test-marks-at-screen = Diese Ergebnisse stehen in keinem Lernstand. Du kannst sie auf der Seite des Tests einzeln eintragen.
