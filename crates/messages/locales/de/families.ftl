families-print = Für den Elternsprechtag drucken
families-title = Ein Blatt für jede Familie
families-languages = Sprache für jede Familie wählen
families-language = Familiensprache, für Bedeutungen und das Blatt für die Familie
families-as-mine = Wie meine
families-explanation = Ein Ergebnis zählt die Wörter, die auf Anhieb richtig waren. Ein Wort gilt als sicher, wenn das Kind es an zwei verschiedenen Tagen gewusst hat. Am meisten hilft es, fast jeden Tag ein paar Minuten zu üben.

record-average = Ergebnis im Durchschnitt
record-finished = Erledigte Hausaufgaben
record-practice = Übungstage in den letzten vier Wochen
record-work = Hausaufgaben und Tests
record-hardest = Schwierigste Wörter
record-all-classes = Diese Zahlen gelten für alle deine Klassen, in denen diese Person ist oder war.
