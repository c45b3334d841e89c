class-refused-unknown = Diese Klasse gibt es nicht. Vielleicht wurde sie gelöscht.
class-refused-unknown-pupil = Diese Person ist nicht in der Klasse.
class-refused-not-yours = Das ist nur für die Lehrkraft. Wenn es deine Klasse ist, melde dich mit deinem Schlüssel an.
class-refused-not-in-class = Das ist nur für eine bestimmte Klasse. Öffne den Link deiner Klasse und melde dich dort an.
class-refused-not-for-pupils = Als Mitglied einer Klasse kannst du das nicht. Frag deine Lehrkraft.
class-refused-wrong-pin = Die PIN stimmt nicht. Schau noch mal auf deine Karte.
class-refused-locked = Für diesen Namen gab es zu viele falsche PINs. Bitte deine Lehrkraft um eine neue PIN oder warte drei Stunden.
class-refused-bad-title = Gib einen Namen mit 1 bis { $limit } Zeichen ein.
class-refused-bad-name = Ein Name muss 1 bis { $limit } Zeichen haben. „{ $name }“ passt nicht.
class-refused-merge-with-self = Wähle zum Zusammenführen eine andere Person.
class-refused-name-taken = Den Namen { $name } gibt es in der Klasse schon.
class-refused-too-many = Du kannst höchstens { $limit ->
    [one] { $limit } Klasse
   *[other] { $limit } Klassen
} haben. Lösche zuerst eine.
class-refused-too-many-pupils = Eine Klasse hat Platz für { $limit ->
    [one] { $limit } Person
   *[other] { $limit } Lernende
}.
class-refused-already-a-class = Dieser Raum gehört schon zu einer Klasse.
class-refused-nothing-to-revise = Es gibt nichts zu wiederholen: Die Klasse kann alle bisherigen Wörter sicher.
class-refused-unknown-command = Diesen Befehl gibt es für eine Klasse nicht.
class-refused-other-pupil = Die Seite gehörte jemand anderem, darum wurde der Zug nicht gespielt.
class-refused-no-pupil-chosen = Wähle zuerst eine Person.
practice-refused-nothing-due = Gerade ist kein Wort dran. Komm morgen wieder.
practice-refused-fixed = Beim Üben werden Spiel und Wörter automatisch gewählt.
key-refused-wrong = Dieser Schlüssel passt nicht. Prüfe ihn, oder nimm den neuen, falls er ersetzt wurde.

teach-title = Unterricht
teach-introduction = Füge deine Klassenliste einmal ein, und alle werden das ganze Jahr wiedererkannt, auf jedem Gerät.
teach-new-list = Neue Wortliste
teach-rooms = Stunden und Klassenräume
teach-older = { $count ->
    [one] { $count } älterer Eintrag
   *[other] { $count } ältere Einträge
}
teach-locked-out = { $name } ist wegen falscher PINs gesperrt.
teach-overdue = { $title } – bei { $count } überfällig
teach-finished = { $title } – { $count } von { $of } fertig

class-new = Neue Klasse
class-name = Name der Klasse
class-register = Klassenliste einfügen
class-register-help = Ein Name pro Zeile, oder die Spalten direkt aus einer Tabelle.
class-check-names = Prüfe die Namen und korrigiere sie, wo nötig
class-names-found = { $count ->
    [one] Ein neuer Name gefunden.
   *[other] { $count } neue Namen gefunden.
}{ $known ->
    [0] {""}
    [one] {" "}Ein Name ist schon in der Klasse und wird ausgelassen.
   *[other] {" "}{ $known } Namen sind schon in der Klasse und werden ausgelassen.
}
class-make = Klasse anlegen
class-from-room = Raum zur Klasse machen
class-from-room-help = Jeder Name kommt in die Klasse, erhält eine PIN und behält seine Ergebnisse.
class-pupils = Lernende
class-words = Wörter
class-pupil-count = { $count ->
    [one] Eine Person
   *[other] { $count } Lernende
}
class-pin = PIN { $pin }
class-locked = Gesperrt
class-print = Drucken
class-print-cards = Karten drucken
class-link = Link für deine Klasse
class-cover-link = Link für die Vertretung
class-cover-help = Damit kann eine Vertretung mit jeder deiner Listen eine Stunde halten. Sie sieht keine PINs und kann nichts löschen.
class-replace-cover = Vertretungslink ersetzen
class-more-pupils = Weitere Lernende
class-add = Hinzufügen
class-saved = Gespeichert.
class-expiry = Eine Klasse, die 400 Tage lang niemand öffnet, wird automatisch gelöscht.
class-delete = Klasse löschen
    .question = Die Klasse mit allen Namen, Arbeiten und Wörtern löschen? Das lässt sich nicht rückgängig machen.
class-deleted = Die Klasse und alle Daten der Lernenden sind gelöscht. Deine Wortlisten bleiben.
class-pupil-name = Name
class-reset-pin = Neue PIN vergeben
    .question = Neue PIN vergeben? Die Geräte dieser Person werden abgemeldet.
class-choose-pupil = Person wählen
class-merge-help = Dieselbe Person steht auch in der Liste als
class-merge = Hier zusammenführen
    .question = Beide zusammenführen? Der andere Name wird entfernt. Seine Arbeiten und Geräte gehen an diese Person.
class-remove-pupil = Person entfernen
    .question = Diese Person mit allen Arbeiten und Wörtern entfernen? Das lässt sich nicht rückgängig machen.
class-pupil-removed = Die Person wurde entfernt, und alle ihre Daten sind gelöscht.

class-start-lesson = Stunde starten
class-back-to-lesson = Zurück zur Stunde
class-lesson-with = Stunde mit { $class }
class-lesson = Stunde
class-lesson-on = Stunde: { $words }
class-revise-lesson = Im Unterricht wiederholen
class-revise-homework = Zu Hause wiederholen
class-revision-list = Wiederholung für { $class }, { $date }
class-cover-heading = Vertretung für { $class }
class-cover-instructions = Wähle die Wörter. Alle melden sich wie gewohnt an und finden die Stunde auf ihrer Seite.
class-scan-to-join = Scanne den Code oder öffne den Link deiner Klasse. Tippe auf deinen Namen und mach mit.

class-tap-your-name = Tippe auf deinen Namen.
class-your-pin = Deine PIN
class-for-this-lesson = Nur für diese Stunde
    .help = Für Geräte, die auch andere benutzen. Nach zwei Stunden wirst du abgemeldet.
class-not-me = Das bin ich nicht
class-change-pupil = Person wechseln
class-lesson-is-on = Die Stunde läuft
class-join-lesson = Mitmachen
class-no-homework = Gerade ist nichts zu tun.
class-finished-homework = { $count } erledigt
class-words-you-know = { $count ->
    [0] Deine Wörter
    [one] Du kannst ein Wort sicher
   *[other] Du kannst { $count } Wörter sicher
}
class-words-you-are-learning = Du lernst gerade { $count ->
    [one] ein Wort
   *[other] { $count } Wörter
}. Du kannst ein Wort sicher, wenn du es an zwei verschiedenen Tagen gewusst hast.
class-show-words = Anzeigen
class-sign-in-first = Melde dich in deiner Klasse an
class-your-page = Klassenseite

practice-title = Üben
practice-due = { $count ->
    [0] Heute ist kein Wort dran.
    [one] Ein Wort ist dran.
   *[other] { $count } Wörter sind dran. Eine Runde dauert höchstens fünf Minuten.
}
practice-begin = Üben
practice-daily = Täglich üben
practice-more = Weiter üben
practice-back = Zurück

markbook-title = Lernstand
markbook-help = Die neueste Hausaufgabe steht vorn. ✓ heißt erledigt, mit der Zahl der gewussten Wörter; V heißt verspätet erledigt; 3/20 begonnen; – nicht begonnen. Rot heißt überfällig.
markbook-pupil = Name
markbook-known = Sicher
markbook-learning = In Arbeit
markbook-not-begun = nicht begonnen
    .short = –
markbook-begun = { $done } von { $of } erledigt
    .short = { $done }/{ $of }
markbook-done = erledigt, { $recalled } gewusst
    .short = ✓{ $recalled }
markbook-done-late = verspätet erledigt, { $recalled } gewusst
    .short = V{ $recalled }
markbook-chart = Sichere Wörter, Woche für Woche
markbook-chart-summary = Im Schnitt { $count ->
    [one] sitzt jetzt { $count } Wort
   *[other] sitzen jetzt { $count } Wörter
} pro Person. Das Diagramm beginnt mit der Woche vom { $since }.
markbook-knows = Kann { $known } von { $of ->
    [one] { $of } bisherigen Wort
   *[other] { $of } bisherigen Wörtern
} sicher
markbook-state = Stand
markbook-last-met = Zuletzt
markbook-word-known = sicher
markbook-word-learning = in Arbeit
markbook-word-missed = nicht gewusst
markbook-word-not-met = noch nicht dran
markbook-find-word = Ein Wort, wie es in deiner Liste steht
markbook-find = Öffnen
markbook-no-words = Hier erscheinen Wörter, sobald sie in einer Stunde oder Hausaufgabe dran waren.

key-heading = Dein Schlüssel
key-help = Mit einem Schlüssel kommst du an all deine Sachen: auf einem anderen Gerät oder auf diesem, falls es dich vergisst.
key-make = Schlüssel erstellen
key-replace = Schlüssel ersetzen
key-replace-question = Neuen Schlüssel erstellen? Der alte gilt dann nicht mehr. Angemeldete Geräte bleiben angemeldet.
key-sign-others-out = Andere Geräte abmelden
key-others-signed-out = Deine anderen Geräte sind abgemeldet. Ersetze auch deinen Schlüssel, falls ihn jemand anderes hat.
key-made-already = Dein Schlüssel wurde schon erstellt und gilt weiter. Er lässt sich nicht noch einmal anzeigen.
key-have-one = Schlüssel eingeben
key-how-to-use = Scanne ihn oder gib ihn hier ein: { $address }
key-warning = Er wird nur jetzt angezeigt. Drucke ihn aus oder bewahre ihn sicher auf: Wer ihn hat, kommt an all deine Sachen.
key-done = Fertig
key-sign-in-heading = Mit Schlüssel anmelden
key-sign-in = Anmelden
key-signed-in = Du bist angemeldet.
key-replaces-player = Was in diesem Browser bisher gespielt oder erstellt wurde, bleibt beim alten Profil. Das erreichst du nur noch, wenn es auch einen Schlüssel hat.
