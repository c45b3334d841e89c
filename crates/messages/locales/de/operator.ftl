start-open = Parlour läuft unter { $address }
start-shared = Andere Geräte können mitspielen unter { $address }
start-zone = Die Zeitzone ist { $zone }
start-operator = Um den Server zu verwalten, öffne { $link }
start-data = Die Daten liegen in { $file }
start-keep-window = Lass dieses Fenster offen, solange gespielt wird. Schließt du es, wird Parlour beendet. Dabei geht nichts verloren.
start-press-enter = Drücke Enter, um dieses Fenster zu schließen.

https-waiting = Parlour holt gerade sein Zertifikat. Das dauert meist ein paar Sekunden. Danach lassen sich die Seiten öffnen.
https-valid-until = Das Zertifikat für HTTPS gilt bis zum { $date }.
https-no-record = Kein Zertifikat: Der Name { $domain } führt noch nirgendwohin. Lege dort, wo du den Namen gekauft hast, einen A-Eintrag mit der öffentlichen Adresse dieses Servers an. Parlour versucht es von selbst wieder, nach einem Neustart sofort. ({ $cause })
https-not-reached = Kein Zertifikat: Dieser Server ist unter { $domain } nicht erreichbar. Prüfe, ob der A-Eintrag des Namens und, falls vorhanden, der AAAA-Eintrag die öffentliche Adresse dieses Servers enthalten, ob deine Firewall oder dein Router Port 443 durchlässt und ob nicht ein Proxy oder ein anderer Webserver an seiner Stelle antwortet. Parlour versucht es von selbst wieder, nach einem Neustart sofort. ({ $cause })
https-too-often = Kein Zertifikat: Für { $domain } wurde zu oft eines angefordert. Lass Parlour laufen, dann versucht es das später wieder. ({ $cause })
https-refused = Kein Zertifikat: Die Zertifizierungsstelle stellt für { $domain } keines aus. Prüfe die Schreibweise und ob es ein Name im Internet ist, der dir gehört. ({ $cause })
https-no-authority = Kein Zertifikat: Die Zertifizierungsstelle antwortet nicht wie erwartet. Prüfe die Internetverbindung und die Uhr dieses Servers. Parlour versucht es von selbst wieder. ({ $cause })

invitation-title = Eine Einladung für { $name }
invitation-teacher = Nimm sie an, um auf diesem Server Listen, Klassen und Hausaufgaben anzulegen. Sie gilt nur einmal, öffne sie also auf deinem eigenen Gerät.
invitation-operator-title = Dieses Parlour verwalten
invitation-operator = Als Admin lädst du Lehrkräfte ein, lädst Sicherungen herunter und kannst alles entfernen. Dieser Link gilt nur einmal, öffne ihn also auf deinem eigenen Gerät.
invitation-accept = Annehmen
invitation-have-key = Ich habe schon einen Schlüssel und melde mich zuerst an
invitation-not-needed = Das darfst du schon. Schick diesen Link der Lehrkraft, für die er gedacht ist.
invitation-needed = Dafür brauchst du eine Einladung
invitation-refused-unknown = Diese Einladung wurde schon benutzt oder ist abgelaufen. Hast du sie selbst benutzt, geh weiter zu „Unterricht“. Sonst bitte die Person, die diesen Server betreibt, um eine neue.

operator-title = Dieser Server
operator-back = Zurück zur Seite des Servers
operator-refused = Das können nur Admins dieses Servers sehen oder tun.
operator-role = Admin
operator-no-name = Ohne Namen

operator-teachers = Lehrkräfte
operator-only-invited = Nur wer von dir eingeladen ist, kann Listen, Klassen und Hausaufgaben anlegen. Mitspielen dürfen alle.
operator-password-or-invited = Wer von dir eingeladen ist oder das Passwort kennt, kann Listen, Klassen und Hausaufgaben anlegen. Mitspielen dürfen alle.
operator-anybody-teaches = Alle, die diesen Server erreichen, können Listen, Klassen und Hausaufgaben anlegen. Noch braucht also niemand eine Einladung.
operator-teachers-name = Name der Lehrkraft
operator-invite = Einladung erstellen
operator-invited = Kopiere den Link und schick ihn an { $name }. Er gilt nur einmal.
operator-invitation = Einladung für { $name }, gültig bis zum { $date }
operator-withdraw = Einladung zurückziehen
operator-new-key = Neuer Schlüssel
    .question = Neuen Schlüssel für { $name } erstellen? Der alte gilt dann nicht mehr, und die Geräte dieser Person werden abgemeldet.
operator-dismiss = Einladung beenden
    .question = Die Einladung für { $name } beenden? Die Person behält, was sie angelegt hat, und kann ihre Klassen weiter unterrichten.
operator-refused-own-access = Du kannst dich hier nicht selbst entfernen. Das kann eine andere Person, die Admin ist.
operator-key-title = Ein neuer Schlüssel für { $name }
operator-key-link = Der Anmeldelink für diese Person
operator-key-help = Kopiere ihn jetzt, denn er wird nicht noch einmal angezeigt. Schick ihn nur dieser Person: Er öffnet ihre Klassen und deren Ergebnisse.

operator-backups = Sicherungen
operator-last-backup = Letzte Sicherung: { $time }
operator-backups-kept = Jeden Tag wird eine erstellt, geprüft und dann zwei Wochen aufbewahrt. { PLURAL($count) ->
    [one] { $count } Sicherung liegt in diesem Ordner und belegt { $size }:
   *[other] { $count } Sicherungen liegen in diesem Ordner und belegen { $size }:
}
operator-backups-none-yet = Die erste Sicherung wird gleich erstellt.
operator-backups-off = Die täglichen Sicherungen sind ausgeschaltet.
operator-backups-impossible = Parlour sichert eine Datenbank nur, wenn sie eine Datei ist. Nimm für PostgreSQL pg_dump.
operator-backup-failed = Die letzte Sicherung ist fehlgeschlagen: { $cause }
operator-backups-foreign = Es gibt Sicherungen einer früheren Datenbank, die Parlour nicht anrührt. Um eine wiederherzustellen, beende Parlour und führe aus: { $command }
operator-download = Sicherung herunterladen
operator-download-help = Sie wird erstellt, sobald du klickst. Bewahre sie auf einem anderen Gerät auf und gib sie nicht weiter: Sie enthält alle Namen und Ergebnisse. Um sie wiederherzustellen, beende Parlour und führe aus: { $command } FILE

operator-phones = Erreichen Handys den Server?
operator-scan = Scanne das mit einem Handy, und zwar in dem Netz, in dem später gespielt wird.
operator-look-again = Nachsehen, ob es geklappt hat
operator-reached = Ein Gerät hat den Server erreicht: { $time }
operator-not-reached = Öffnet das Handy die Seite nicht, prüfe, ob es im selben WLAN ist, ob das kein Gastnetz ist und ob die Firewall des Computers Parlour durchlässt.
operator-shut-in = Parlour ist so eingestellt, dass es nur dem eigenen Computer antwortet. Deshalb kann sich kein Handy verbinden. Starte es ohne --host.
operator-phone-works = Dieses Gerät erreicht Parlour
operator-same-machine = Auf diesem Computer läuft der Server selbst. Versuch es mit einem Handy.

operator-storage = Speicher
operator-storage-used = Belegt: { $used }.
operator-storage-of = Belegt: { $used } von { $limit }.
operator-storage-full = Der Speicher ist voll. Neues lässt sich erst anlegen, wenn du etwas entfernst.
operator-free-storage = Nachsehen, was Platz belegt
operator-largest = Wer am meisten speichert
operator-kind = { $kind ->
    [lists] Listen
    [files] Fotos und Aufnahmen
    [homework] Hausaufgaben
    [rooms] Spiele und Räume
    [results] Ergebnisse
    [marks] Antworten der Lernenden
    [classes] Klassen
    [links] Links
    [players] Mitspielende
    [scores] Einträge in Bestenlisten
    [answers] Letzte Anfragen
    [categories] Kategorien
   *[dailies] Tagesrätsel
}: { $count }
operator-link = Etwas über seinen Link entfernen
operator-link-help = Eine Liste, eine Hausaufgabe, ein Raum, eine Klasse, jemand aus einer Klasse oder eine Ergebnisseite. Du siehst vorher, was es ist.
operator-find = Entfernen …
operator-refused-link = Das ist kein Link zu einer Liste, einer Hausaufgabe, einem Raum, einer Klasse, jemandem aus einer Klasse oder einer Ergebnisseite.
operator-remove-title = Das hier entfernen?
operator-removes-list = Die Liste „{ $name }“. Hausaufgaben, die daraus erstellt wurden, bleiben.
operator-removes-homework = Die Hausaufgabe „{ $name }“ mit ihren Ergebnissen.
operator-removes-room = Der Raum { $name } mit seinen Ergebnissen.
operator-removes-class = Die Klasse „{ $name }“ mit den Namen, Arbeiten und Wörtern aller Lernenden.
operator-removes-pupil = Das Klassenmitglied „{ $name }“ mit allen Arbeiten und Wörtern.
operator-removes-player = Die Person „{ $name }“ mit all ihren Listen, Klassen, Lernenden, Hausaufgaben und Ergebnissen.
operator-removes-results = Diese Ergebnisseite.
operator-remove = Endgültig entfernen
operator-removed = Es wurde entfernt.
