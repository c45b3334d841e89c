anagrams-name = Anagramme
    .evidence = Bei Anagrammen sind die Buchstaben zu sehen, darum kann ein Wort „auf Anhieb richtig“ sein, aber nie „gewusst“. Wer es wirklich kann, zeigt Merkfix.
anagrams-tagline = Sieben Buchstaben. Wie viele Wörter stecken darin?
anagrams-rule-letters = Bilde Wörter aus den Buchstaben. Jeden darfst du nur so oft benutzen, wie er vorkommt.
anagrams-rule-points = Wörter mit 1 bis 6 Buchstaben bringen 1, 2, 4, 8, 15 und 30 Punkte.
anagrams-rule-long-word = Das Wort aus allen Buchstaben gewinnt und beendet das Spiel. Sammle also erst die kurzen.
anagrams-rule-play-on = Das Wort aus allen Buchstaben bringt den Bonus, und du spielst weiter.
anagrams-rule-run = Jedes Wort zählt gleich viel. Kommst du nicht weiter, kannst du passen (im Terminal mit /pass).
anagrams-how-to-type = Gib ein Wort ein, /shuffle zum Mischen oder /quit zum Aufgeben.
anagrams-prompt = Dein Wort:

anagrams-option-bonus = Bonus fürs lange Wort
    .help = Punkte für das Wort aus allen Buchstaben.
anagrams-option-play-on = Nach dem langen Wort weiter
    .help = Wer es früh findet, verliert nichts.
anagrams-option-boards = Bretter
    .help = Auf einem gemeinsamen Brett punktet nur, wer ein Wort zuerst findet.
    .race = Alle für sich
    .shared = Ein Brett für alle
anagrams-preset-run = Zehn Schüttelwörter
    .help = Nur das ganze Wort zählt.
anagrams-preset-untimed = Ganz in Ruhe
    .help = Gleiche Buchstaben für alle, keine Uhr.
anagrams-preset-race = 2-Minuten-Rennen
    .help = Wer hat beim Gong die meisten Punkte?

anagrams-round-race = Anagramme: Wörterjagd
    .help = Bilde aus den Buchstaben möglichst viele Wörter: Lange bringen am meisten.
anagrams-round-run = Anagramme: fünf Schüttelwörter
    .help = Entwirre jedes Wort in deinem Tempo.
anagrams-round-shared = Anagramme: Wer hat’s zuerst?
    .help = Wer ein Wort zuerst entwirrt, bekommt die Punkte.

anagrams-unusable-short = Es hat weniger als 3 Buchstaben
anagrams-unusable-long = Es hat mehr als 24 Buchstaben
anagrams-unusable-one-order = Seine Buchstaben lassen sich nicht mischen
anagrams-sheet-is-full = Das Blatt hat nur Platz für { PLURAL($limit) ->
    [one] { $limit } Wort
   *[other] { $limit } Wörter
}

anagrams-refused-empty = Gib zuerst ein Wort ein.
anagrams-refused-already-found = { $word } hast du schon gefunden.
anagrams-refused-taken = { $word } wurde schon gefunden.
anagrams-refused-not-a-run = In dieser Runde gibt es nur diese Buchstaben, darum kannst du nicht passen.
anagrams-refused-no-other-order = Jede andere Reihenfolge würde das Wort verraten.
anagrams-refused-no-words = Für Anagramme braucht es ein Wort mit 3 bis 24 Buchstaben, und die Liste hat keins.
anagrams-refused-no-words-to-print = Ein Arbeitsblatt braucht ein Wort mit 3 bis 24 Buchstaben, und die Liste hat keins.

anagrams-found = { $word } bringt { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}.
anagrams-too-short = { $word } ist ein Wort, aber du brauchst alle Buchstaben.
anagrams-solved = In { $word } stecken alle Buchstaben!
anagrams-bad-letters = { $word } lässt sich aus diesen Buchstaben nicht bilden.
anagrams-not-a-word = { $word } steht nicht in der Wortliste.

anagrams-goal = Bilde Wörter aus diesen Buchstaben. Das Wort mit allen { $length } beendet das Spiel{ PLURAL($bonus) ->
    [0] .
    [one] {" "}und bringt { $bonus } Extrapunkt.
   *[other] {" "}und bringt { $bonus } Extrapunkte.
}
anagrams-goal-playing-on = Bilde Wörter aus diesen Buchstaben. Eins mit allen { $length } bringt { PLURAL($bonus) ->
    [one] { $bonus } Extrapunkt
   *[other] { $bonus } Extrapunkte
}.
anagrams-goal-reached = Du hast das lange Wort! Spiel weiter für mehr Punkte.
anagrams-goal-in-run = Bilde ein Wort aus allen Buchstaben.
anagrams-spoken-score = Punktestand: { $score }.
anagrams-word-count = Wörter
anagrams-your-word = Dein Wort
anagrams-erase = Löschen
anagrams-shuffle = Mischen
anagrams-pass = Passen
anagrams-finish = Fertig
anagrams-finish-question = Hier aufhören und die Punkte behalten?
anagrams-quit = Aufgeben
anagrams-quit-question = Aufgeben und das Wort ansehen?
anagrams-also = Dieselben Buchstaben ergeben auch { $word }.
anagrams-comes-back = { $word } ist auch ein Wort, aber nicht das gesuchte. Das kommt später noch mal dran.
anagrams-final-score = Endstand
anagrams-valid-words = Gültige Wörter
anagrams-invalid-guesses = Fehlversuche
anagrams-your-words = Deine Wörter
anagrams-familiar-to-find = noch { PLURAL($count) ->
    [one] { $count } bekanntes
   *[other] { $count } bekannte
}
anagrams-familiar-missed = { PLURAL($count) ->
    [one] { $count } bekanntes
   *[other] { $count } bekannte
} verpasst
anagrams-found-words = Gefunden
anagrams-missed-words = Verpasst

anagrams-sheet-task = Ordne die Buchstaben so, dass ein Wort entsteht.

anagrams-terminal-target = Das Wort war { $word }
anagrams-terminal-score = Punkte: { $score }
anagrams-terminal-invalid = { PLURAL($count) ->
    [one] { $count } Fehlversuch
   *[other] { $count } Fehlversuche
}
anagrams-terminal-to-find = (noch { $count })
anagrams-terminal-missed = verpasst: { $words }

anagrams-rule-ranks = Mit deinen Punkten steigst du auf: Es gibt sieben Ränge. Das lange Wort sichert deine Serie, und du kannst den ganzen Tag wiederkommen.
anagrams-rank-doodler = Tintenklecks
anagrams-rank-scribbler = Kritzelmaus
anagrams-rank-speller = Leseratte
anagrams-rank-wordsmith = Bücherwurm
anagrams-rank-scholar = Sprachtalent
anagrams-rank-poet = Goldfeder
anagrams-rank-laureate = Wortgenie
anagrams-final-rank = Dein Rang: { $rank }
anagrams-way-up = { PLURAL($score) ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
} · noch { $needed } bis { $next }
anagrams-at-the-top = { PLURAL($score) ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
} · höchster Rang
anagrams-share-solved =
    Parlour Anagramme { $day }
    { $marks } ⭐
    { $rank }, mit { PLURAL($count) ->
        [one] { $count } Wort
       *[other] { $count } Wörtern
    }
anagrams-share-unsolved =
    Parlour Anagramme { $day }
    { $marks }
    { $rank }, mit { PLURAL($count) ->
        [one] { $count } Wort
       *[other] { $count } Wörtern
    }
