site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Parlour-Startseite
site-links = Website
site-you = Profil
site-yourself = Du
site-api = API
site-back-home = Zur Startseite

site-help = Hilfe
site-close = Schließen
site-copy = Kopieren
site-copy-this = Kopieren: { $label }
site-save = Speichern
site-rename = Umbenennen
site-name-label = Name

notice-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch mal.
notice-offline = Offline. Dein Zug wartet und wird gesendet, sobald die Verbindung wieder da ist.
notice-paused = Pause. Dein Zug wartet und wird gespielt, sobald es weitergeht.
notice-sending = Dein Zug wartet auf den Server …
notice-reconnecting = Verbinde neu … Dein Platz ist dir sicher.
notice-copied = Kopiert.
notice-selected = Der Text ist markiert: Kopiere ihn per Tastatur oder Menü.

failure-tiles = HUCH
failure-not-found = Hier ist nichts
failure-too-fast = Etwas langsamer, bitte
failure-unavailable = Gleich wieder da
failure-sign-in = Wer bist du?
failure-other = Das hat nicht geklappt

home-heading = Spiele für dich, für eure Runde und für die ganze Klasse
home-code = Hast du einen Code?
home-big-screen = Als großen Bildschirm nutzen
home-join = Los
home-together-heading = Zusammen spielen
home-together = Zeig einen Code, und alle spielen am eigenen Handy mit, ganz ohne Konto.
home-random = Irgendwo mitspielen
home-teachers-heading = Für Lehrkräfte
home-ways-back = Hier geht’s weiter
home-classes = Deine Klassen
home-teachers = Füge eine Wortliste ein und du bekommst alle Spiele, Arbeitsblätter und Hausaufgaben, die sich selbst korrigieren.
home-own-words = Eigene Wörter nutzen
home-lab = Zufallslabor
home-recent = Deine letzten Ergebnisse

profile-title = Deine Spiele
profile-nothing-stored = Über dich ist nichts gespeichert. Sobald du gespielt hast, stehen hier deine Siege und deine Tagesserie.
profile-pick-a-game = Spiel wählen
profile-played = Spiele
profile-won = Siege
profile-streak = Tagesserie
profile-best-score = Rekord
profile-no-games = Spiel ein Spiel zu Ende, dann steht es hier.
profile-recent = Letzte Ergebnisse
profile-delete-heading = Alle meine Daten löschen
profile-delete-shared = Auch andere haben dieses Gerät benutzt. Deren Hausaufgaben werden mitgelöscht: { $names }
profile-delete-warning = Deine Spiele, Ergebnisse, Einträge in Bestenlisten, Wortlisten, Kurse, Hausaufgaben, Stunden und Klassen werden gelöscht, und dein Name verschwindet aus allen Räumen. Eine Klasse, die auch eine andere Lehrkraft unterrichtet, geht an diese über. Das lässt sich nicht rückgängig machen.
profile-delete = Alles löschen
profile-deleted = Alle deine Daten wurden gelöscht.

about-title = Info
about-heading = Über Parlour
about-licence = Parlour { $version } ist freie Software, wahlweise unter der MIT-Lizenz oder der Apache-Lizenz 2.0.
about-notices = Darin steckt weitere freie Software mit <a href="{ $link }">eigenen Lizenzhinweisen</a>.
about-privacy-heading = Was über dich gespeichert wird
about-privacy = Ein Cookie mit einer zufälligen Kennung, die Namen, die du eingibst, und deine Spiele. Es gibt keine Konten und keine Tracker. Auf <a href="{ $link }">deiner Seite</a> kannst du alles per Knopfdruck löschen. Namen und Ergebnisse der Lernenden gehören zur Klasse, und die Lehrkraft kann sie löschen.
about-words-heading = Die Wörter
about-model-written = Die Hinweise, Kategorien, Themen, Listen gesperrter Wörter und Übersetzungen stammen von einem KI-Modell.
about-cldr = Alphabete, Sortierung und Sprachnamen stammen aus dem Unicode CLDR, © Unicode, Inc., unter der Unicode License v3.
about-dictionary = Das Wörterbuch ist eine veränderte Fassung von SCOWL 2020.12.07 von Kevin Atkinson und anderen: Akzente wurden entfernt, einige Wörter ergänzt und einige gestrichen. Es folgt sein Copyright-Vermerk.

reference-title = Die JSON-API

doorstep-needs-cookie = Ein Cookie merkt sich dein Spiel, damit du später weiterspielen kannst.
doorstep-start = Spielen
password-title = Dafür brauchst du ein Passwort
password-label = Passwort
password-wrong = Das Passwort stimmt nicht. Frag die Person, die diesen Server betreibt.
password-go-on = Weiter
password-elsewhere = Gib das Passwort in einem anderen Tab ein und speichere dann noch einmal.
password-remembered = Dieser Browser merkt sich das Passwort.
site-deleted-but-backed-up = { $deleted } Die letzte Sicherung des Servers aus der Zeit davor wird bis zum { $date } gelöscht.
