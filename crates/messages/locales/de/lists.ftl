list-refused-unknown = Diese Liste gibt es nicht. Vielleicht wurde sie gelöscht.
list-refused-wrong-key = Diese Liste kann nur ändern, wer sie erstellt hat oder dazu eingeladen wurde.
list-refused-changed = Die Liste wurde inzwischen woanders gespeichert, darum wurde deine Fassung nicht übernommen.
list-refused-unknown-language = Diese Sprache kennt Parlour nicht. Wähle einen der Vorschläge oder gib ein Kürzel wie „es“ an.
list-refused-too-many = Du kannst höchstens { PLURAL($limit) ->
    [one] { $limit } Liste
   *[other] { $limit } Listen
} haben. Lösche zuerst eine.
list-refused-unusable = Die Liste lässt sich nicht verwenden. { $fault }

list-default-name = Meine Wörter
list-paste-title = Deine eigenen Wörter
list-paste-introduction = Bring eine Liste aus Quizlet, Anki, Excel oder einem Dokument mit. Du bekommst alle Spiele, Arbeitsblätter und Hausaufgaben, die sich selbst korrigieren.
list-paste = Füge deine Wörter ein, gern mit Bedeutungen
list-paste-example =
    harbour - der Hafen
    anchor - der Anker
    tide - Ebbe und Flut
list-upload = Oder lade eine Datei hoch, oder beides
list-upload-help = Text, CSV, .xlsx, .ods, ein Anki-Paket, Markdown, KVTML oder JSON. Bis zu 5.000 Wörter und 2 MB.
list-language = Sprache der Wörter
list-language-help = Sie bestimmt, welche Buchstaben unterschieden werden: Im Spanischen ist Ñ ein eigener Buchstabe, im Französischen zählt É als E.
list-language-placeholder = Eingeben oder erkennen lassen
list-preview = Vorschau
list-own-lists = Deine Listen

list-check-title = Prüfe deine Liste
list-check-help = Hier kannst du alles korrigieren. Leere eine Zeile, um sie zu streichen. Schreib Varianten als grand / grande oder delgado/a: Jede zählt, und die erste kommt auf die Spielsteine.
list-name = Name der Liste
list-word = Wort
list-meaning = Bedeutung
list-note = Notiz
list-answers = Gültige Antworten
list-articles-optional = Artikel und „to“ dürfen in der Antwort fehlen
list-word-number = Wort { $number }
list-meaning-number = Bedeutung { $number }
list-warnings = Bitte kurz prüfen
list-warning = Zeile { $line }: { $text }
list-rows-marked = { PLURAL($count) ->
    [one] Unten ist eine Zeile markiert.
   *[other] Unten sind { $count } Zeilen markiert.
}
list-language-guessed = Als Sprache wurde { $language } erkannt. Falls das nicht stimmt, ändere sie oben.
list-other-language-now = Die Wörter sehen jetzt nach { $language } aus. Prüfe oben die Sprache.
list-read-again = Die Liste wurde nach deinen Angaben neu gelesen. Prüfe und speichere sie.
list-suits-all = Geeignet für alle Wortspiele.
list-suits = Geeignet für { $games }.
list-game-and-game = { $first } und { $second }
list-does-not-suit = Nicht für { $game }: { $reason }.
list-may-be-rude = Das Wort kann anstößig sein, bleibt aber in deiner Liste.
list-save = { PLURAL($count) ->
    [one] { $count } Wort
   *[other] { $count } Wörter
} speichern
list-save-course = Als Kurs mit { PLURAL($count) ->
    [one] { $count } Einheit
   *[other] { $count } Einheiten
} speichern
list-save-as-one = Als eine Liste mit { PLURAL($count) ->
    [one] { $count } Wort
   *[other] { $count } Wörtern
} speichern
list-swap = Wort und Bedeutung tauschen
list-check-again = Neu prüfen
list-delete = Liste löschen
list-delete-question = Diese Liste für alle löschen? Damit gestellte Hausaufgaben bleiben erhalten, ebenso ihre Ergebnisse und alles Gelernte.
list-deleted = Die Liste ist gelöscht. Hausaufgaben, Ergebnisse und alles Gelernte bleiben erhalten.
list-conflict-heading = Noch nicht gespeichert
list-conflict = Während du die Liste bearbeitet hast, wurde sie auf einem anderen Gerät gespeichert. Die Änderungen stehen jetzt auch in deiner Fassung. Prüfe sie und speichere erneut. Das hat sich geändert:
list-conflict-name = Der Name „{ $name }“
list-conflict-language = Die Sprache: { $language }
list-conflict-articles = Ob Artikel fehlen dürfen
list-namesake = Du hast schon eine Liste namens „{ $name }“ mit { PLURAL($count) ->
    [one] { $count } Wort.
   *[other] { $count } Wörtern.
}
list-replace = Durch diese ersetzen
list-save-another = Beide behalten
list-conflict-deleted = „{ $word }“ wurde gelöscht
list-saved = Die Liste ist gespeichert.
list-saved-with-warnings = Die Liste ist gespeichert. { $warnings }

reading-heading = So wurde sie gelesen
reading-table = Tabelle { $number }, wie sie gelesen wurde
reading-column = Spalte { $column }
reading-article = Artikel
reading-unit = Einheit
reading-full-name = Ganzer Name
reading-full-name-by-surname = Ganzer Name, Nachname zuerst
reading-unused = Nicht verwendet
reading-separator = Zwischen den Spalten
reading-has-heading = Die erste Zeile ist eine Überschrift
reading-own-separator = Oder ein anderes Zeichen
reading-arrangement = Aufbau
reading-guess = Automatisch
reading-guessed = { $guess } (erkannt)
reading-again = Neu lesen
separator-tab = Tabulator
separator-comma = Komma
separator-semicolon = Semikolon
separator-sign = Das Zeichen { $sign }
separator-prose = Strich, Doppelpunkt oder „=“
separator-loose = Bindestrich, „/“ oder Punkte
separator-space = Leerzeichen
separator-brackets = Bedeutung in Klammern
separator-nothing = Nichts: Eine Zeile ist ein Wort
arrangement-rows = Ein Wort pro Zeile
arrangement-side-by-side = Mehrere Paare pro Zeile
arrangement-alternate = Wort, darunter die Bedeutung
arrangement-words = Nur Wörter, ohne Bedeutungen

list-play = Spielen
    .help = In einer Stunde, mit Freunden oder allein
list-set-work = Aufgabe stellen
    .help = Hausaufgaben und Tests, die sich selbst korrigieren
list-print = Drucken
    .help = Arbeitsblätter oder die Liste
list-copy = Kopie erstellen
list-copied = Diese Kopie gehört dir. Du findest sie unter „Unterricht“.
play-which-game = Welches Spiel?
play-guests = Gäste, in einer Stunde
    .help = Alle, die den Code haben. Erscheint in keinem Lernstand.
play-friends = Freunde oder Familie
    .help = Du spielst mit.
play-alone = Nur ich
play-start = Starten
list-link = Link zum Spielen oder Kopieren (zeigt die Lösungen)
list-private-link = Einladung für eine andere Lehrkraft, zum Bearbeiten oder Löschen
list-word-count = { PLURAL($count) ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
list-edit = Ändern oder löschen
list-export = Export

worksheet-title = Arbeitsblatt: { $name }
worksheet-with-key = Mit Lösungen
worksheet-the-list = Die Wörter und ihre Bedeutungen
worksheet-print = Drucken
worksheet-show-puzzle = Arbeitsblatt
worksheet-show-key = Lösungsblatt
worksheet-show-meanings = Bedeutungen statt Wörter
worksheet-show-words = Wörter zeigen
worksheet-another = Neues Rätsel
worksheet-back = Zurück zur Liste
worksheet-left-out = Nicht auf diesem Blatt
worksheet-key = Lösungen
worksheet-pupils-name = Name:
worksheet-number = Blatt { $number }
