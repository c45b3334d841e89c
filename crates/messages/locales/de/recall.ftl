recall-name = Merkfix
    .evidence = Bei Merkfix ist ein Wort „auf Anhieb richtig“, wenn es ohne Tipp und ohne zweiten Versuch stimmt, egal auf welcher Stufe. Als „gewusst“ zählt es, wenn es geschrieben wurde und davor acht Stunden lang nicht zu sehen war.
recall-tagline = Lerne ein Wort kennen, wähle es aus, bau es zusammen und schreib es dann.
recall-rule-type = Gib zu jeder Bedeutung das Wort ein und drücke Enter. Großschreibung, Leerzeichen und Bindestriche sind egal.
recall-rule-ladder = Jedes Wort steigt für sich auf: Du lernst es kennen, wählst seine Bedeutung, wählst das Wort, baust es zusammen und schreibst es. Bei einem Fehler geht es eine Stufe zurück.
recall-rule-know = Wenn du ein neues Wort schon kannst, sag es. Dann springt es gleich auf die oberste Stufe.
recall-rule-again = Ein falsches Wort wird korrigiert und kommt etwas später wieder, bis du es richtig hast.
recall-rule-hints = Tipps verraten den ersten Buchstaben, dann die erste Hälfte, dann alle Buchstaben durcheinander.
recall-rule-points = Ein Wort bringt 10 Punkte im ersten Versuch, 5 nach einem Tipp und 2 nach einem Fehler.
recall-how-to-type = Gib die Antwort oder ihre Nummer ein, /hint für einen Tipp, /pass, wenn du es nicht weißt, oder /quit zum Aufhören.
recall-prompt = Antwort:

recall-option-word-count = Wörter
    .help = So viele hat eine Runde. Ohne Kategorie oder Liste bedeutet „Alle“ zehn.
    .off = Alle
    .off-inline = alle
recall-option-ask = Fragen
    .help = Nur durch eine geschriebene Antwort gilt ein Wort als sicher.
    .type = Schreiben
    .choose = Wählen
    .ladder = Lernen
    .cards = Karten
    .pairs = Paare
recall-option-direction = Antworten mit
    .help = Jede Bedeutung eines Wortes zählt. „Beidem“ fragt bei jedem zweiten Wort nach der Bedeutung.
    .word = Wort
    .meaning = Bedeutung
    .both = Beidem
recall-option-test = Test
    .help = Ein Versuch, ohne Tipps und ohne Rückmeldung.
recall-preset-type = Nur schreiben
    .help = Für schon eingeführte Wörter: Jedes wird geschrieben, bis es stimmt.
recall-preset-choose = Nur wählen
    .help = Wähle jeweils eine von vier Antworten.
recall-preset-cards = Karten
    .help = Überleg dir die Antwort und dreh die Karte um.
recall-preset-pairs = Paare
    .help = Ordne jeder Bedeutung ihr Wort zu, bevor die Zeit abläuft. Ein falsches Paar kostet drei Sekunden.
recall-preset-chosen-test = Multiple-Choice-Test
    .help = Genauso, aber mit vier Antworten zur Auswahl.
recall-option-typing = Mit Tastatur
    .help = Ist das aus, endet „Lernen“, sobald das Wort aus Spielsteinen zusammengebaut ist, und braucht keine Tastatur.
recall-option-study = Erst lernen
    .help = Zeigt je vier neue Wörter, bevor sie geschrieben oder gewählt werden. Sie können so „auf Anhieb richtig“ sein, zählen aber nicht als „gewusst“.
recall-option-prompt = Abfragen nach
    .help = Ein Wort kommt als Aufnahme, sonst mit der Stimme des Servers oder zuletzt mit der des Geräts.
    .meaning = Bedeutung
    .spoken = Gehör
recall-option-accents = Akzente und Umlaute
    .help = Ob e falsch ist, wenn das Wort ein é hat.
    .strict = Müssen stimmen
    .lenient = Sind egal
recall-preset-quick = Flotte Zehn
    .help = Zehn Wörter zum Schreiben, alle im eigenen Tempo.
recall-preset-learn = Lernen
    .help = Jedes Wort kennenlernen, auswählen, zusammenbauen und dann schreiben.
recall-preset-test = Test
    .help = Ein Versuch pro Wort, ohne Tipps und ohne Rückmeldung.

recall-refused-no-meanings = Diese Wörter haben keine Bedeutungen zum Abfragen. Wähle die Abfrage nach Gehör (prompt „spoken“).
recall-refused-empty = Gib zuerst eine Antwort.
recall-refused-showing = Das Wort steht auf dem Bildschirm. Schreib es ab oder geh zum nächsten.
recall-refused-no-hint = Es gibt keinen Tipp mehr. Alle Buchstaben sind schon da.
recall-refused-takes-no-hint = Tipps gibt es nur, wenn du das Wort schreiben sollst.
recall-refused-no-such-choice = Das steht nicht zur Auswahl.
recall-refused-no-such-question = Diese Frage gibt es nicht.
recall-refused-only-cards = Das sind Karten. Dreh eine um und geh zur nächsten.

recall-right = Richtig: { $word }
recall-step-up = Richtig!
recall-wrong-pair = Die beiden sind kein Paar.
recall-wrong = Diesmal nicht. Es kommt wieder.
recall-passed = Schau es dir gut an. Es kommt wieder.
recall-slip-accent = Fast! Achte auf Akzente und Umlaute.
recall-slip-no-article = Fast! Das kleine Wort davor fehlt.
recall-slip-wrong-article = Fast! Achte auf das kleine Wort davor.
recall-slip-letter = Fast! Achte auf die Schreibweise.

recall-progress = { $done } von { $of }
recall-run = { $count } in Folge
recall-which-word = Wie heißt das Wort dafür?
recall-which-meaning = Was bedeutet das?
recall-build = Bau das Wort zusammen
recall-fill-gap = Füll die Lücke
recall-you-gave = Deine Antwort:
recall-theme = Thema: { $theme }
recall-listen = Hör zu und schreib das Wort
recall-new-word = Ein neues Wort zum Merken
recall-the-word-is = Das Wort heißt
recall-you-wrote = Deine Antwort:
recall-hear-again = Noch mal hören
recall-no-voice = Dieses Gerät hat keine Stimme für { $language }. Füge in den Einstellungen eine hinzu, nimm ein anderes Gerät oder nutze die Tipps.
recall-watching = Alle haben { PLURAL($count) ->
    [one] ein Wort
   *[other] { $count } Wörter
} auf dem eigenen Bildschirm.

recall-your-answer = Wort eingeben
recall-your-meaning = Bedeutung eingeben
recall-tap-letters = Buchstaben antippen
recall-know = Kann ich schon
recall-turn-over = Umdrehen
recall-again = Später noch mal zeigen
recall-copy-or-go-on = Abtippen oder weiter
recall-check = Prüfen
recall-next = Weiter
recall-hint = Tipp
recall-pass = Weiß nicht
recall-quit = Stopp
recall-quit-question = Hier aufhören? Deine bisherigen Antworten bleiben gespeichert.
recall-special-letters = Sonderzeichen

recall-stopped = Erst mal Schluss
recall-words = Wörter
recall-to-practise = Wörter zum Üben

recall-terminal-no-voice = Ein Terminal kann das Wort nicht vorlesen. Gib /hint ein.
recall-terminal-tiles = Buchstaben: { $letters }
recall-terminal-go-on = Schreib es ab oder gib /next ein.
recall-terminal-met = Drücke Enter, um es zu lernen, oder gib /know ein, wenn du es schon kannst.
recall-terminal-turn-over = Drücke Enter, um die Karte umzudrehen.
recall-terminal-turned-over = Drücke Enter für die nächste Karte oder gib /pass ein, um diese später noch mal zu sehen.
recall-terminal-total = { $done } von { PLURAL($of) ->
    [one] { $of } Wort
   *[other] { $of } Wörtern
}, Punkte: { $score }.

fact-best-run = Längste Folge
    .inline = längste Folge
badge-word-perfect = Alles sitzt
badge-stuck-at-it = Drangeblieben

recall-round-run = Merkfix: zehn Wörter
    .help = Schreib zu jedem Hinweis das Wort: Der erste Versuch bringt am meisten.
recall-homophone = { $word } klingt genauso und zählt nicht als Fehler. Das gesuchte Wort schreibt man aber anders.
