recall-name = Merkfix
    .evidence = Bei Merkfix ist ein Wort „auf Anhieb richtig“, wenn es ohne Tipp und ohne zweiten Versuch stimmt. Als „gewusst“ zählt es, wenn es außerdem davor acht Stunden lang nicht zu sehen war.
recall-tagline = Lies die Bedeutung oder hör das Wort. Kannst du es schreiben?
recall-rule-type = Gib zu jeder Bedeutung das Wort ein und drücke Enter. Großschreibung, Leerzeichen und Bindestriche sind egal.
recall-rule-again = Ein falsches Wort wird korrigiert und kommt etwas später wieder, bis du es richtig hast.
recall-rule-hints = Tipps verraten den ersten Buchstaben, dann die erste Hälfte, dann alle Buchstaben durcheinander.
recall-rule-points = Ein Wort bringt 10 Punkte im ersten Versuch, 5 nach einem Tipp und 2 nach einem Fehler.
recall-how-to-type = Gib das Wort ein, /hint für einen Tipp, /pass, wenn du es nicht weißt, oder /quit zum Aufhören.
recall-prompt = Wort:

recall-option-word-count = Wörter
    .help = So viele hat eine Runde. Ohne Kategorie oder Liste bedeutet „Alle“ zehn.
    .off = Alle
    .off-inline = alle
recall-option-study = Erst lernen
    .help = Zeigt je vier neue Wörter und fragt sie dann ab. Sie können so „auf Anhieb richtig“ sein, zählen aber nicht als „gewusst“.
    .true = Lernen
    .false = Test
recall-option-prompt = Abfragen nach
    .help = Ein gesprochenes Wort wird ans Gerät gesendet und von dessen Stimme vorgelesen.
    .meaning = Bedeutung
    .spoken = Gehör
recall-option-accents = Akzente und Umlaute
    .help = Ob e falsch ist, wenn das Wort ein é hat.
    .strict = Müssen stimmen
    .lenient = Sind egal
recall-preset-quick = Flotte Zehn
    .help = Zehn Wörter, alle im eigenen Tempo.
recall-preset-learn = Zehn lernen
    .help = Erst ansehen, dann schreiben.
recall-preset-test = Test
    .help = Alle Wörter: Wer kann welche?

recall-refused-no-meanings = Diese Wörter haben keine Bedeutungen zum Abfragen. Wähle die Abfrage nach Gehör (prompt „spoken“).
recall-refused-empty = Gib das Wort ein oder hol dir einen Tipp.
recall-refused-showing = Das Wort steht auf dem Bildschirm. Schreib es ab oder geh zum nächsten.
recall-refused-no-hint = Es gibt keinen Tipp mehr. Alle Buchstaben sind schon da.

recall-right = Richtig: { $word }
recall-wrong = Diesmal nicht. Es kommt wieder.
recall-passed = Schau es dir gut an. Es kommt wieder.
recall-slip-accent = Fast! Achte auf Akzente und Umlaute.
recall-slip-no-article = Fast! Das kleine Wort davor fehlt.
recall-slip-wrong-article = Fast! Achte auf das kleine Wort davor.
recall-slip-letter = Fast! Achte auf die Schreibweise.

recall-progress = { $done } von { $of }
recall-run = { $count } in Folge
recall-which-word = Wie heißt das Wort dafür?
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
