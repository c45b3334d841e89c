course-refused-unknown = Diesen Kurs gibt es nicht. Vielleicht wurde er gelöscht.
course-refused-not-yours = Das ist nur für alle, die den Kurs bearbeiten dürfen. Wenn du dazugehörst, melde dich mit deinem Schlüssel an.
course-refused-not-own-list = Nur wer eine Liste erstellt hat, kann sie einem Kurs hinzufügen. Mach eine Kopie und füge diese hinzu.
course-refused-not-a-unit = Diese Liste gehört nicht zu diesem Kurs.
course-refused-too-many = Du kannst höchstens { PLURAL($limit) ->
    [one] { $limit } Kurs
   *[other] { $limit } Kurse
} haben. Lösche zuerst einen.
course-refused-too-many-units = Das ist mehr als das Maximum von { PLURAL($limit) ->
    [one] { $limit } Einheit
   *[other] { $limit } Einheiten
}.
course-refused-too-many-words = Zusammen haben diese Einheiten mehr als { PLURAL($limit) ->
    [one] { $limit } Wort
   *[other] { $limit } Wörter
}. Wähle weniger aus.
course-refused-mixed-languages = Diese Einheiten sind in verschiedenen Sprachen und lassen sich nicht zusammen verwenden.
course-refused-no-unit-chosen = Hake zuerst mindestens eine Einheit an.

course-new = Neuer Kurs
course-introduction = Ein Kurs ordnet Listen als Einheiten und zeigt, wie weit jede Klasse ist.
course-name = Name des Kurses
course-make = Kurs anlegen
course-add-units = Listen als Einheiten hinzufügen
course-edit = Kurs bearbeiten
course-move-up = Nach oben: { $name }
course-move-down = Nach unten: { $name }
course-remove-unit = Entfernen
course-places = Wie weit jede Klasse ist
course-places-help = Mit einer Stunde oder Hausaufgabe zu einer späteren Einheit rückt die Klasse automatisch vor.
course-not-following = Nicht in diesem Kurs
course-delete = Kurs löschen
    .question = Diesen Kurs löschen? Seine Listen und ihre Hausaufgaben bleiben erhalten.
course-deleted = Der Kurs ist gelöscht. Seine Listen bleiben.

course-unit-count = { PLURAL($count) ->
    [one] { $count } Einheit
   *[other] { $count } Einheiten
}
course-tick-units = Hake eine Einheit an, oder mehrere, um ihre Wörter zusammen zu verwenden.
course-open-unit = Wörter aus { $name }
course-at-hand = Aus dem Kurs der Klasse
