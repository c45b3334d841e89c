share-refused-not-owner = Das kann nur die Person, der es gehört.
share-refused-unknown-colleague = Diese Lehrkraft hat keinen Zugang mehr.
share-refused-too-many = Weitere Lehrkräfte und offene Einladungen sind zusammen auf { $limit } begrenzt.

share-title = Teilen
share-classroom = In Google Classroom posten
share-teams = In Microsoft Teams posten
share-class = Gemeinsam unterrichten
    .help = Die andere Lehrkraft sieht den Lernstand und die Karten, hält Stunden und stellt Hausaufgaben, solange du es erlaubst.
    .end-question = Ihren Zugang beenden? Auch jede Vertretung endet, und die Links für andere Lehrkräfte zu den Hausaufgaben dieser Klasse werden ersetzt. Hat sie eine Karte kopiert, ersetze diese selbst.
share-course = Gemeinsam bearbeiten
    .help = Die andere Lehrkraft kann den Kurs und seine Listen nutzen und ändern. Von deinen Klassen sieht sie nichts.
    .end-question = Ihren Zugang zu diesem Kurs beenden?
share-colleagues-name = Name der anderen Lehrkraft
share-invite = Einladung erstellen
share-who-has-access = Wer Zugang hat
share-unnamed = Eine Lehrkraft
share-owner = Besitzer/in
share-end = Zugang beenden
share-leave = Verlassen
share-leave-question = Verlassen? Um zurückzukommen, brauchst du eine neue Einladung.
share-hand-over = Klasse übergeben
share-hand-over-question = Soll diese Klasse künftig { $name } gehören? Du unterrichtest sie weiter, bis du sie verlässt oder diese Person deinen Zugang beendet.

invitation-class-title = { $name } unterrichten
invitation-class = Eine Lehrkraft lädt dich ein, diese Klasse mit ihr zu unterrichten. Der Link gilt nur einmal, also öffne ihn auf deinem eigenen Gerät.
invitation-course-title = { $name } bearbeiten
invitation-course = Eine Lehrkraft lädt dich ein, diesen Kurs zu nutzen und zu bearbeiten. Der Link gilt nur einmal, also öffne ihn auf deinem eigenen Gerät.
