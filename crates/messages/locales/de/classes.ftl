class-refused-unknown = Diese Klasse gibt es nicht. Vielleicht wurde sie gelöscht.
class-refused-unknown-pupil = Diese Person ist nicht in der Klasse.
class-refused-not-yours = Das ist nur für die Lehrkraft. Wenn es deine Klasse ist, melde dich mit deinem Schlüssel an.
class-refused-not-in-class = Das ist nur für eine bestimmte Klasse. Melde dich mit deiner Karte an.
class-refused-pupil-is-signed-in = Auf diesem Gerät ist jemand aus einer Klasse angemeldet. Wenn du die Lehrkraft bist, melde dich neu an.
class-refused-not-for-pupils = Als Mitglied einer Klasse kannst du das nicht. Frag deine Lehrkraft.
class-refused-wrong-pin = Name und PIN passen nicht zusammen. Schau noch mal auf deine Karte.
class-refused-locked = Für diesen Namen gab es zu viele falsche PINs. Nimm den langen Code auf deiner Karte oder frag deine Lehrkraft danach.
card-refused-wrong = Keine Karte hat diesen Code. Prüfe ihn, oder frag deine Lehrkraft, ob du eine neue Karte hast.
class-refused-bad-title = Gib einen Namen mit 1 bis { $limit } Zeichen ein.
class-refused-bad-name = Ein Name muss 1 bis { $limit } Zeichen haben. „{ $name }“ passt nicht.
class-refused-merge-with-self = Wähle zum Zusammenführen eine andere Person.
class-refused-name-taken = Den Namen { $name } gibt es in der Klasse schon.
class-refused-too-many = Du kannst höchstens { PLURAL($limit) ->
    [one] { $limit } Klasse
   *[other] { $limit } Klassen
} gleichzeitig haben. Archiviere oder lösche zuerst eine.
class-refused-too-many-pupils = Eine Klasse hat Platz für { PLURAL($limit) ->
    [one] { $limit } Person
   *[other] { $limit } Lernende
}.
class-refused-already-a-class = Dieser Raum gehört schon zu einer Klasse.
class-refused-nothing-to-revise = Es gibt nichts zu wiederholen: Die Klasse kann alle bisherigen Wörter sicher.
class-refused-unknown-command = Diesen Befehl gibt es für eine Klasse nicht.
class-refused-other-pupil = Die Seite gehörte jemand anderem, darum wurde der Zug nicht gespielt.
class-refused-no-pupil-chosen = Wähle zuerst eine Person.
class-refused-no-class-chosen = Wähle zuerst eine Klasse.
class-refused-bad-surname = Der Nachname muss ein Teil des Namens sein.
class-refused-register = Die Klassenliste lässt sich nicht verwenden. { $fault }
class-refused-archived = Das Schuljahr dieser Klasse ist zu Ende. Sie nimmt keine Aufgaben oder Lernenden mehr auf.
practice-refused-nothing-due = Gerade ist kein Wort dran. Komm morgen wieder.
practice-refused-fixed = Beim Üben werden Spiel und Wörter automatisch gewählt.
key-refused-wrong = Dieser Schlüssel passt nicht. Prüfe ihn, oder nimm den neuen, falls er ersetzt wurde.

teach-title = Unterricht
teach-introduction = Füge deine Klassenliste einmal ein, und alle werden das ganze Jahr wiedererkannt, auf jedem Gerät.
teach-new-list = Neue Wortliste
teach-rooms = Stunden mit Gästen
teach-courses = Kurse
teach-homework-for-guests = Hausaufgaben für Gäste
teach-archived = Archivierte Klassen
teach-search = Liste, Kurs oder Klasse finden
teach-search-button = Suchen
teach-nothing-found = Das kommt in keinem Namen vor: { $text }
teach-older = { $count } mehr
teach-locked-out = Für { $name } gab es zu viele falsche PINs. Der Code auf der Karte gilt weiter.

class-new = Neue Klasse
class-name = Name der Klasse
class-register = Klassenliste einfügen
class-register-help = Ein Name pro Zeile, oder die Spalten direkt aus einer Tabelle. Nur die Namen werden gespeichert.
class-upload = Oder lade sie hoch
class-check-names = Prüfe die Namen und korrigiere sie, wo nötig
class-first-name-number = Vorname { $number }
class-surname-number = Nachname { $number }
class-newcomers = { PLURAL($count) ->
    [one] Eine neue Person
   *[other] { $count } neue Lernende
}
class-same-pupil-as = Dieselbe Person wie { $name }
class-respelt = Anders geschrieben
class-respelt-help = Wer angehakt ist, erhält die neue Schreibweise und behält Karte und Ergebnisse. Ein Name ohne Haken kommt als weitere Person dazu.
class-leavers = Nicht in dieser Klassenliste
class-leavers-help = Hake alle an, die die Klasse verlassen haben. Sie werden entfernt, und ihre Arbeiten in dieser Klasse werden gelöscht.
class-namesake-left = Den Namen { $name } gibt es in der Klasse mehrmals, in der Klassenliste aber seltener. Ist jemand gegangen, öffne die Seite dieser Person und entferne sie.
class-staying = { PLURAL($count) ->
    [one] Eine Person ist schon in der Klasse
   *[other] { $count } sind schon in der Klasse
}
class-staying-help = Entferne den Haken, um eine zweite Person mit diesem Namen hinzuzufügen.
class-read-again = Die Klassenliste wurde wie gewählt neu eingelesen, ohne deine eingetippten Änderungen. Prüfe die Namen.
class-changed-meanwhile = Die Lernenden der Klasse haben sich inzwischen geändert, darum wurden die Namen neu verglichen.
class-update = Klasse aktualisieren
class-make = Klasse anlegen
class-same-people-help = Diese Namen gibt es in deinen anderen Klassen. Wer angehakt ist, behält eine Karte für beide Klassen und alles Gelernte. Entferne den Haken, wenn es ein anderes Kind ist.
class-from-room = Raum zur Klasse machen
class-from-room-help = Jeder Name kommt in die Klasse, erhält eine Karte und behält seine Ergebnisse.
class-pupils = Lernende
class-more-pupils = Weitere Lernende oder eine neuere Klassenliste
class-words = Wörter
class-pupil-count = { PLURAL($count) ->
    [one] Eine Person
   *[other] { $count } Lernende
}
class-pin = PIN { $pin }
class-locked = PIN gesperrt
class-print = Drucken
class-print-cards = Karten drucken
class-link = Link zum Anmelden mit PIN
class-link-help = Er zeigt keine Namen. Wer ihn öffnet, gibt Name und PIN ein.
class-replace-link = Link ersetzen
    .question = Link ersetzen? Der alte gilt dann nicht mehr. Die Codes auf den Karten gelten weiter.
class-cover = Vertretung
class-cover-link = Einladung zur Vertretung in dieser Klasse
class-cover-help = Mit der Einladung kann eine Vertretung Stunden mit den Listen dieser Klasse halten. Sie sieht weder Karten noch Lernstand und kann nichts löschen.
class-cover-until = Sie gilt bis zum { $date }.
class-extend-cover = Eine Woche länger
class-end-cover = Vertretung beenden
    .question = Vertretung beenden? Die Einladung gilt dann nicht mehr, und die Vertretung kommt nicht mehr an ihre Stunden.
class-no-cover = Gerade kann dich niemand in dieser Klasse vertreten.
class-new-cover = Zur Vertretung einladen
class-cover-lists = Listen für die Vertretung: { $count }
class-add = Hinzufügen
class-open-a-pupil = Öffne einen Namen, um die Ergebnisse zu sehen, die Person in eine andere Klasse zu verschieben oder ihre Karte zu ersetzen.
class-from-another = Oder Lernende aus einer anderen Klasse hinzufügen
class-choose-class = Klasse wählen
class-show-pupils = Lernende anzeigen
class-from-another-help = Sie sind dann in beiden Klassen, mit derselben Karte.
class-enrol = Ausgewählte hinzufügen
class-settings = Einstellungen
class-archive = Klasse archivieren
class-archive-help = Der Lernstand bleibt erhalten, und die Klasse verschwindet von den Seiten der Lernenden. Willst du mit ihnen in einer neuen Klasse weitermachen, wähle stattdessen „{ class-next-year }“.
class-unarchive = Klasse aus dem Archiv holen
class-is-archived = Diese Klasse ist archiviert. Die Ergebnisse bleiben, und sie bekommt keine Aufgaben mehr.
class-next-year = Neues Schuljahr starten
class-next-year-help = { $class } wird samt Lernstand archiviert. Die Lernenden machen in einer neuen Klasse weiter, mit denselben Karten, denselben Lehrkräften und allen Wörtern, die sie können.
class-next-year-homework = Unfertige und geplante Hausaufgaben bleiben zurück und werden für niemanden mehr überfällig.
class-next-name = Name der neuen Klasse
class-who-goes-on = Wer mitkommt
class-next-year-button = Diese Klasse archivieren und neue anlegen
class-next-year-begun = Das ist die neue Klasse. Den Lernstand von { $class } findest du unter „Unterricht“ bei den archivierten Klassen.
class-saved = Gespeichert.
class-expiry = Eine Klasse wird automatisch gelöscht, wenn der Server 400 Tage gelaufen ist, ohne dass jemand sie geöffnet hat.
class-delete = Klasse löschen
    .question = Die Klasse mit ihren Ergebnissen und allen Lernenden löschen, die in keiner anderen Klasse sind? Das lässt sich nicht rückgängig machen.
class-deleted = Die Klasse ist gelöscht, mit ihren Ergebnissen und den Lernenden, die in keiner anderen waren. Deine Wortlisten bleiben.
class-pupil-name = Name
class-pupil-surname = Nachname, zum Sortieren
class-also-in = Auch in { $class }
class-also-elsewhere = Diese Person ist auch in der Klasse einer anderen Lehrkraft, mit derselben Karte.
class-move-to = In eine andere Klasse verschieben
class-move-help = Hausaufgaben, die nur diese Klasse hat, werden dann nicht mehr erwartet.
class-move = Person verschieben
class-moved = { $name } ist jetzt in { $class }, mit derselben Karte und allem Gelernten.
class-nowhere-to-move = Soll die Person in die Klasse einer anderen Lehrkraft wechseln, bitte diese, die Klasse mit dir zu teilen.
class-replace-card = Karte ersetzen
    .question = Neuen Code und neue PIN vergeben? Die alte Karte gilt dann nicht mehr, und die Geräte dieser Person werden abgemeldet.
class-choose-pupil = Person wählen
class-merge-help = Dieselbe Person steht auch in der Liste als
class-merge = Hier zusammenführen
    .question = Beide zusammenführen? Der andere Name wird entfernt. Seine Arbeiten und Geräte gehen an diese Person.
class-remove-pupil = Person entfernen
    .question = Diese Person mit allen Arbeiten und Wörtern entfernen? Das lässt sich nicht rückgängig machen.
class-pupil-removed = Die Person wurde entfernt, und alle ihre Daten sind gelöscht.
class-take-out = Aus dieser Klasse entfernen
    .question = Diese Person samt ihren Ergebnissen hier aus der Klasse entfernen? Sie behält ihre Karte, ihre anderen Klassen und alles Gelernte.
class-pupil-taken-out = Die Person ist nicht mehr in dieser Klasse, und ihre Ergebnisse darin sind gelöscht.
class-cards-moved = Die Adresse dieses Servers hat sich seit dem Drucken der Karten geändert: Sie war { $old } und ist jetzt { $new }. Die QR-Codes führen zur alten Adresse, aber die Codes auf den Karten gelten weiter, wenn man sie unter der neuen eintippt.
class-cards-printed = Ich habe neue gedruckt

class-start-lesson = Stunde starten
class-back-to-lesson = Zurück zur Stunde
class-lesson-with = Stunde mit { $class }
class-lesson = Stunde
class-lesson-over = Diese Stunde ist zu Ende.
class-end-lesson = Stunde beenden
class-end-lesson-question = Die Stunde für alle beenden? Die Ergebnisse bleiben erhalten.
class-timezone = Zeitzone
class-timezone-help = Hausaufgaben sind bis Mitternacht Ortszeit fällig. Ein Wort gilt als sicher, sobald es dort an zwei verschiedenen Tagen gewusst wurde.
class-timezone-is = Zeitzone: { $zone }
class-refused-bad-timezone = Das ist keine Zeitzone. Gib sie in der Form Europe/Berlin an.
class-refused-not-a-lesson = In diesem Raum findet keine Stunde statt.
class-lesson-on = Stunde: { $words }
class-which-words = Aufgabe zu welchen Wörtern?
class-revise = Schwierigste Wörter wiederholen
class-revision-list = Schwierigste Wörter für { $class }, { $date }
class-cover-heading = Vertretung für { $class }
class-cover-instructions = Wähle die Wörter. Alle melden sich wie gewohnt an und finden die Stunde auf ihrer Seite.

class-tap-your-name = Tippe auf deinen Namen.
class-your-name = Dein Name, wie er auf der Karte steht
class-your-pin = Deine PIN
card-code = Der Code auf deiner Karte
card-code-help = Oder scanne deine Karte. Hat sie keinen langen Code, öffne den Link, der darauf steht.
card-how-to-use = Scanne die Karte oder gib den Code hier ein: { $address }
card-use-the-code = Langen Kartencode eingeben
card-signed-in-as = { $name } ist angemeldet.
card-for-another-class = Diese Seite ist für eine andere Klasse.
card-refused-teacher-has-no-key = Dieser Browser gehört einer Lehrkraft. Meldet sich jemand aus einer Klasse an, wäre sie für immer abgemeldet. Die Lehrkraft muss zuerst unter „Profil“ einen Schlüssel erstellen.
card-on-teachers-browser = Dieser Browser gehört einer Lehrkraft. Meldet sich jemand aus einer Klasse an, kommt sie nur mit ihrem Schlüssel zurück. Nimm zum Testen einer Karte ein privates Fenster.
card-forget-pupils = Abmelden und Namen vom Gerät entfernen
card-pupils-on-device = Diese Person abmelden
card-i-am-the-teacher = Ich bin die Lehrkraft
class-for-this-lesson = Nur für diese Stunde
    .help = Für Geräte, die auch andere benutzen. Nach zwei Stunden wirst du abgemeldet.
class-not-me = Das bin ich nicht
class-change-pupil = Person wechseln
class-lesson-is-on = Die Stunde läuft
class-join-lesson = Mitmachen
class-no-homework = Gerade ist nichts zu tun.
class-words-you-know = { PLURAL($count) ->
    [0] Deine Wörter
    [one] Du kannst ein Wort sicher
   *[other] Du kannst { $count } Wörter sicher
}
class-words-you-are-learning = Du lernst gerade { PLURAL($count) ->
    [one] ein Wort
   *[other] { $count } Wörter
}. Du kannst ein Wort sicher, wenn du es an zwei verschiedenen Tagen gewusst hast.
class-show-words = Anzeigen
class-sign-in-first = Melde dich in deiner Klasse an
class-your-page = Deine Seite
agenda-finished = Erledigt: Wörter wiederholen
agenda-games = Spiele, die auf diesem Gerät gespielt wurden
agenda-what-is-kept = Dein Name, deine Antworten und deine Ergebnisse werden für deine Lehrkräfte gespeichert. Sie können sie dir zeigen oder löschen.

practice-title = Üben
practice-due = { PLURAL($count) ->
    [0] Heute ist kein Wort dran.
    [one] Ein Wort ist dran.
   *[other] { $count } Wörter sind dran. Eine Runde dauert höchstens fünf Minuten.
}
practice-begin = Üben
practice-on-list = Ein paar Minuten am Tag mit den Wörtern dieser Liste, die für dich dran sind.
practice-more = Weiter üben
practice-back = Zurück
habit-this-week = Diese Woche
habit-streak = { PLURAL($count) ->
    [one] Bisher ein Tag
   *[other] { $count } Tage in Folge
}
habit-goal = Dein Ziel: an { $of } Tagen lernen. Bisher: { $done }.
habit-goal-met = Du hast dein Wochenziel erreicht!
habit-class-goal = { $class }, alle zusammen: { $done } von { $of } Wörtern richtig.
habit-class-goal-met = { $class } hat das Ziel erreicht! Richtige Wörter bisher: { $done }.
habit-meanings = Bedeutungen, die du sicher kannst: { $count }
habit-collection = Deine Sammlung: { $done } von { $of } Wesen
habit-next-creature = { PLURAL($count) ->
    [one] Lerne noch ein Wort, dann schlüpft etwas aus diesem Ei.
   *[other] Lerne noch { $count } Wörter, dann schlüpft etwas aus diesem Ei.
}

markbook-title = Lernstand
markbook-help = Das Ergebnis einer Hausaufgabe ist die Zahl der auf Anhieb richtigen Wörter. Das Neueste steht vorn, und in den Schnitt geht alles ein, was erledigt oder mitgeschrieben wurde.
markbook-pupil = Name
markbook-known = Sicher
markbook-learning = In Arbeit
markbook-not-begun = nicht begonnen
markbook-begun = { $done } von { $of } erledigt
markbook-copied = erledigt
markbook-mark = { $right }/{ $of }
markbook-late = verspätet
markbook-overdue = überfällig
markbook-not-set = nicht gestellt
markbook-first-name = Vorname
markbook-surname = Nachname
markbook-average = Schnitt
markbook-words-known = Sichere Wörter
markbook-sort = Nach diesem Ergebnis sortieren
markbook-earlier = Frühere Hausaufgaben
markbook-later = Spätere Hausaufgaben
markbook-scheduled = Geplante Hausaufgaben
markbook-lessons = Stunden
markbook-average-percent = Schnitt (%)
markbook-overdue-count = Überfällig
markbook-out-of = { $title } (von { $of })
markbook-remarks = Verspätet und fehlend
markbook-chart = Sichere Wörter, Woche für Woche
markbook-chart-summary = Im Schnitt { PLURAL($count) ->
    [one] sitzt jetzt { $count } Wort
   *[other] sitzen jetzt { $count } Wörter
} pro Person. Das Diagramm beginnt mit der Woche vom { $since }.
markbook-knows = Kann { $known } von { PLURAL($of) ->
    [one] { $of } bisherigen Wort
   *[other] { $of } bisherigen Wörtern
} sicher
markbook-state = Stand
markbook-last-met = Zuletzt
markbook-word-known = sicher
markbook-word-learning = in Arbeit
markbook-word-missed = nicht gewusst
markbook-word-not-met = noch nicht dran
markbook-find-word = Ein Wort oder seine Bedeutung
markbook-no-such-word = Dieses Wort war in der Klasse noch nicht dran: { $word }
markbook-find = Öffnen
markbook-no-words = Hier erscheinen Wörter, sobald sie in einer Stunde oder Hausaufgabe dran waren.

link-replace = Diese Einladung ersetzen
link-replace-question = Einladung ersetzen? Alle, die die alte haben, verlieren ihren Zugang.
link-replaced = Die Einladung ist ersetzt. Die alte gilt nicht mehr.

key-heading = Dein Schlüssel
key-help = Mit einem Schlüssel kommst du an all deine Sachen: auf einem anderen Gerät oder auf diesem, falls es dich vergisst.
key-make = Schlüssel erstellen
key-replace = Schlüssel ersetzen
key-replace-question = Neuen Schlüssel erstellen? Der alte gilt dann nicht mehr. Angemeldete Geräte bleiben angemeldet.
key-sign-others-out = Andere Geräte abmelden
key-others-signed-out = Deine anderen Geräte sind abgemeldet. Ersetze auch deinen Schlüssel, falls ihn jemand anderes hat.
key-sign-out = Abmelden
key-signed-out = Du bist abgemeldet. Mit deinem Schlüssel bekommst du alles zurück.
key-for-today = Nur für heute
    .help = Für Computer, die auch andere benutzen. Du wirst abgemeldet, wenn der Browser geschlossen wird, oder nach zwölf Stunden.
key-unsaved-heading = Dein Schlüssel ist noch nicht gesichert
key-unsaved = Nur mit diesem Browser kommst du an deine Klassen und ihre Ergebnisse. Vergisst er dich, brauchst du deinen Schlüssel.
key-show = Schlüssel sichern
key-have-one = Schlüssel eingeben
key-how-to-use = Scanne ihn oder gib ihn hier ein: { $address }
key-warning = Drucke ihn aus oder bewahre ihn sicher auf: Wer ihn hat, kommt an all deine Sachen. Ist er gesichert, lässt er sich nicht mehr anzeigen.
key-saved = Ist gesichert
key-saved-sign-out = Ist gesichert: abmelden
key-sign-in-heading = Mit Schlüssel anmelden
key-sign-in = Anmelden
key-signed-in = Du bist angemeldet.
key-replaces-player = In diesem Browser wurde mit einem anderen Profil gespielt. Willst du später zu diesen Spielen zurück, erstelle zuerst unter „Profil“ einen Schlüssel dafür.
key-save-this-one-first = Dieser Browser hat eigene Listen oder Klassen. Sichere ihren Schlüssel und melde dich dann mit dem anderen an.
