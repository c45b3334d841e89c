homework-title = { $game }: { $list }

homework-refused-unknown = Diese Hausaufgabe gibt es nicht. Vielleicht wurde sie gelöscht.
homework-refused-wrong-key = Diese Ergebnisse sind nur für die Lehrkräfte der Hausaufgabe. Wenn du dazugehörst, melde dich mit deinem Schlüssel an.
homework-refused-too-many = Pro Klasse oder für Gäste kann es höchstens { PLURAL($limit) ->
    [one] { $limit } Hausaufgabe
   *[other] { $limit } Hausaufgaben
} geben. Lösche zuerst eine.
homework-refused-bad-date = Ein Datum muss die Form 2027-03-31 haben.
homework-refused-due-before-opening = Die Hausaufgabe wäre fällig, bevor sie beginnt. Ändere einen der beiden Termine.
homework-refused-less-time = Die ganze Klasse hat Zeit bis zum { $date }, das wäre also weniger Zeit.
homework-refused-not-open = Diese Hausaufgabe beginnt am { $date }.
homework-refused-not-set-for-you = Diese Hausaufgabe ist für andere Lernende.
homework-refused-shared = Diese Hausaufgabe gilt auch für eine Klasse, die du nicht unterrichtest. Du kannst darum nur Termine und Lernende ändern.
homework-refused-no-audience = Gib an, für wen sie ist: Hake deine Klassen an oder nur „{ homework-for-guests }“.
homework-refused-half-an-extension = Um mehr Zeit zu geben, wähle die Person und das Datum.
homework-due-in-the-past = Der { $date } ist vorbei, die Hausaufgabe wäre also sofort überfällig. Ändere das Datum oder setze den Haken.
homework-past-is-right = Ja, ich meine dieses Datum
homework-refused-no-words = Mit diesen Regeln lässt sich kein Wort der Liste spielen. Ändere sie oder wähle ein anderes Spiel.
homework-refused-device-is-full = Auf diesem Gerät { PLURAL($limit) ->
    [one] hat schon { $limit } Person
   *[other] haben schon { $limit } Lernende
} diese Hausaufgabe gemacht. Mehr geht nicht.
homework-refused-name-is-on-device = { $name } hat auf diesem Gerät schon eine eigene Hausaufgabe. Wähle den Namen, um damit weiterzumachen.

homework-name = Hausaufgabe
homework-welcome = Hausaufgabe: { $game } mit { PLURAL($count) ->
    [one] { $count } Wort.
   *[other] { $count } Wörtern.
} Lass dir Zeit. Du kannst Pause machen und auf diesem Gerät später weiterspielen.
homework-nickname = Ein Spitzname, den deine Lehrkraft kennt
homework-begin = Los geht’s
homework-next = Weiter
homework-right = Auf Anhieb richtig: { $right } von { $of }
homework-progress = { $done } von { $of } geschafft
homework-finished = Geschafft!
homework-all-done = Deine Hausaufgabe ist fertig, und deine Lehrkraft hat die Ergebnisse. Üben ändert daran nichts mehr.
homework-practise = Üben
homework-play-again = Noch mal spielen
homework-yours = Deine Hausaufgaben

homework-not-you = Nicht du?
homework-who = Wer ist dran?
homework-hand-over-help = Das ist die Hausaufgabe von { $name }. Sie bleibt gespeichert, auch wenn jemand anderes auf diesem Gerät arbeitet.
homework-somebody-new = Neu hier? Ein Spitzname, den deine Lehrkraft kennt
homework-hand-over = Meine Hausaufgabe starten
homework-correct-name = Ich bin { $name }, aber der Name ist falsch geschrieben

homework-preset-usual = Übliche Regeln
    .help = Sie zeigen am besten, wer welches Wort kann.
homework-preset-young = Jüngere Kinder
    .help = Mit Vorlesen, Kleinbuchstaben und leichteren Regeln, ohne Tastatur.
homework-for-classes = Für wen?
homework-for-guests = Gäste
    .help = Alle, die den Link haben, mit Spitznamen. Erscheint in keinem Lernstand.
homework-each-class = Andere Termine für eine Klasse oder nur einzelne Lernende
homework-own-dates-help = Lass ein Datum leer, damit das obige gilt.
homework-only-some = Nur einzelne Lernende
homework-only-some-help = Ist niemand angehakt, gilt sie für die ganze Klasse.
homework-own-title = Titel, wenn du möchtest
homework-due-date = Fällig am
homework-opening-date = Beginnt am, falls nicht sofort
homework-opens = Ab { $date }
homework-due = Bis { $date }
homework-overdue = Überfällig seit { $date }
homework-is-on-their-page = Alle finden die Hausaufgabe auf ihrer eigenen Seite. Du musst keinen Link verschicken.
homework-set = Hausaufgabe stellen
homework-is-set = Die Hausaufgabe ist gestellt.

homework-pupils-link = Link für deine Lernenden
homework-private-link = Einladung für eine andere Lehrkraft, um diese Ergebnisse zu sehen und die Hausaufgabe zu ändern oder zu löschen
homework-edit = Termine oder Lernende ändern
homework-set-again = Erneut stellen
homework-more-time = Mehr Zeit für eine Person
homework-until = Bis
homework-extended = { $name } hat Zeit bis zum { $date }.
homework-delete = Diese Hausaufgabe löschen
homework-withdraw = Hausaufgabe für meine Klassen löschen
homework-left-out = { PLURAL($count) ->
    [one] Ein Wort der Liste passt nicht zu diesem Spiel und wird ausgelassen: { $words }
   *[other] { $count } Wörter der Liste passen nicht zu diesem Spiel und werden ausgelassen, zum Beispiel: { $words }
}
homework-deleted = Die Hausaufgabe und die Daten der Lernenden sind gelöscht.

report-empty = Noch nichts da. Alle erscheinen hier mit ihrem ersten Zug.
report-count-of = { $count } von { $of }
report-more = und { $count } mehr

report-finished = { $count } von { $of } fertig
report-still-working = Noch nicht fertig
report-not-begun = Nicht begonnen
report-absent = Nicht mitgemacht: { $names }
report-struggling = { PLURAL($count) ->
    [0] Niemand tut sich schwer
    [one] { $count } Person tut sich schwer
   *[other] { $count } tun sich schwer
}
report-struggling-help = Hier steht, wer ein Drittel der Wörter nicht wusste, viel weniger auf Anhieb richtig hatte als die anderen oder in der Hälfte der Runden nichts gelöst hat.
report-unjudged = { PLURAL($count) ->
    [one] Eine Person lässt sich noch nicht einschätzen
   *[other] { $count } Lernende lassen sich noch nicht einschätzen
}
report-figures = { $right } von { $of } auf Anhieb richtig, { $missed } nicht gewusst
report-empty-rounds = Runden ohne Lösung: { $count } von { $of }
report-no-answers = keine Ergebnisse
report-weak-words = { PLURAL($count) ->
    [0] Kein Wort muss wiederholt werden
    [one] Ein Wort zum Wiederholen
   *[other] { $count } Wörter zum Wiederholen
}
report-weak-words-help = Wörter, die ein Drittel der Lernenden nicht wusste oder bei denen viel öfter Hilfe nötig war als bei den übrigen.
report-shared-device = Diese Lernenden haben sich ein Gerät geteilt und vielleicht die Antworten der anderen gesehen: { $names }
report-weak-list-name = Zum Wiederholen, { $date }
report-refused-no-weak-words = Gerade muss kein Wort wiederholt werden.
report-refused-round-is-on = Es läuft eine Runde. Beende sie zuerst.

report-heading = Schwierigste Wörter zuerst
report-table = Ergebnisse nach Person und Wort
report-done-of = Erledigt, von { $of }
report-right = Auf Anhieb richtig
report-recalled = Gewusst
report-helped = Mit Hilfe
report-missed = Nicht gewusst
report-tries = Versuche
report-words-shown = Wörter { $first } bis { $last } von { $of }
report-pupils-shown = Lernende { $first } bis { $last } von { $of }
report-previous = Zurück
report-next = Weiter

report-legend = Was die Zeichen bedeuten
report-mark-recalled = gewusst
    .help = Gewusst: nach Bedeutung oder Klang auf Anhieb richtig und davor acht Stunden lang nicht gesehen
report-mark-right = auf Anhieb richtig
    .help = Auf Anhieb richtig, mit sichtbaren Buchstaben oder kurz nachdem das Wort zu sehen war
report-mark-helped = mit Hilfe
    .help = Mit Hilfe eines Tipps oder eines zweiten Versuchs
report-mark-mended = später gelöst
    .help = Erst nicht gewusst, dann in einem späteren Versuch gelöst
report-mark-half = halber Punkt
    .help = Kleiner Fehler, für den es einen halben Punkt gibt
report-mark-missed = nicht gewusst
    .help = Falsch beantwortet oder aufgegeben
report-mark-solved = gelöst
    .help = Gelöst, aber unklar, ob es sitzt
report-not-tried = Nicht versucht

report-answers = Eingegebene Antworten
report-table-of-answers = Alle Antworten, die älteste zuerst
report-back = Zurück zu den Ergebnissen
report-answers-all = Alle Antworten
report-answers-wrong = Falsche Antworten
report-answers-none = Solche Antworten gibt es nicht.
report-answer = Antwort
report-when = Wann
report-answer-right = Richtig
report-answer-wrong = Falsch
report-nothing-typed = kein Wort eingegeben

report-stray-name = Namen entfernen oder zusammenführen
report-stray = Name
report-stray-owner = Zum Zusammenführen: Wem gehören die Ergebnisse?
report-merge = Zusammenführen
report-merge-question = Die Ergebnisse dieses Namens hier der gewählten Person zuordnen? Das lässt sich nicht rückgängig machen.
report-remove = Namen samt Ergebnissen entfernen
report-remove-question = Die Ergebnisse dieses Namens hier löschen? Das lässt sich nicht rückgängig machen.

report-refused-too-large = So viel passt in keine Arbeitsmappe. Ändere in der Adresse .xlsx zu .csv.
report-download = Für Excel herunterladen
report-delete-lesson = Diese Stunde löschen
report-delete-question = Mit allen Namen und Ergebnissen darin löschen? Das lässt sich nicht rückgängig machen.
report-delete-help = Namen und Ergebnisse werden gelöscht, und der Link gilt nicht mehr. Deine Wortliste bleibt, ebenso alles, was eine Klasse gelernt hat.
