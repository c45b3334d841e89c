word-chain-name = Wortkette
    .evidence = Bei Wortkette sind die Buchstaben zu sehen, darum kann ein anhand der Bedeutung gefundenes Wort „auf Anhieb richtig“ sein, aber nie „gewusst“. Wer es wirklich kann, zeigt Merkfix.
word-chain-tagline = Ein Suchrätsel, in dem die Wörter Haken schlagen.
word-chain-rule-trace = Finde jedes Wort aus dem Wortspeicher im Gitter. Jeder Buchstabe muss den vorigen berühren, in einer von acht Richtungen.
word-chain-rule-cells = Ein Wort darf kein Feld zweimal benutzen, aber verschiedene Wörter dürfen sich Felder teilen. Jeder Weg zählt, der das Wort ergibt.
word-chain-rule-controls = Wisch über die Buchstaben, tippe sie einzeln an oder nimm Pfeiltasten und Leertaste. Wählst du den letzten noch mal, fällt er weg.
word-chain-rule-points = Ein Wort bringt 10 Punkte pro Buchstaben, nach einem Tipp die Hälfte. Findest du alle in weniger als 20 Sekunden pro Wort, bringt jede gesparte Sekunde einen Punkt.
word-chain-rule-hidden = Wörter zu einem Thema füllen das ganze Gitter. Jeder Buchstabe berührt den vorigen und gehört zu genau einem Wort.
word-chain-rule-hidden-controls = Wisch über ein Wort, oder tippe seine Buchstaben an und den letzten noch einmal. Mit Tastatur: Wähle den ersten Buchstaben mit Pfeiltasten und Leertaste, schreib den Rest und drücke Enter.
word-chain-rule-bonus-words = Jedes andere Wort ab vier Buchstaben ist ein Bonuswort, und für drei davon gibt es einen Tipp. Ein Tipp zeigt, wo ein Wort beginnt, ein zweiter alle seine Buchstaben.
word-chain-rule-hidden-points = Ein Wort bringt 10 Punkte pro Buchstaben, nach einem Tipp die Hälfte. Wer schnell fertig ist, bekommt etwas dazu.
word-chain-how-to-type = Gib die Felder eines Wortes ein, etwa a1 b2 b3. Oder hint für einen Tipp oder quit zum Aufgeben.
word-chain-prompt = Felder:

word-chain-option-hidden = Geheime Wörter
    .help = Zu sehen sind nur ein Thema und die Wortlängen. Das Brett hat höchstens 8 mal 8 Felder, und kein Buchstabe bleibt übrig.
    .false = Offen
    .true = Geheim
word-chain-option-size = Größe
    .help = Felder pro Seite. Auf ein Brett passen Größe²/5 Wörter. Mit geheimen Wörtern sind es höchstens 8 Felder pro Seite.
word-chain-option-boards = Bretter
    .help = Wer auf welchem Brett sucht.
    .race = Alle für sich, um die Wette
    .shared = Ein Brett, gemeinsam
word-chain-option-paths = Wege
    .help = Bei geraden Wegen wächst das Brett, wenn ein Wort zu lang ist.
    .bent = Kreuz und quer
    .straight = Waagerecht oder senkrecht
word-chain-option-clues = Hinweise im Wortspeicher
    .help = Zeigt statt des Wortes seine Bedeutung, wenn die Liste eine hat.
word-chain-preset-race = Wettrennen
    .help = Alle für sich, fünf Minuten.
word-chain-preset-together = Gemeinsam
    .help = Ein Brett, keine Uhr.
word-chain-preset-hidden = Geheime Wörter
    .help = Ein Thema, mehr wird nicht verraten.

word-chain-refused-no-words = Kein Wort dieser Liste passt auf ein Brett mit { $size } mal { $size } Feldern.
word-chain-refused-not-a-cell = „{ $name }“ ist kein Feld. Gib Felder wie a1 b2 b3 ein.
word-chain-refused-empty-path = Wähle zuerst ein paar Buchstaben.
word-chain-refused-off-the-board = Der Weg führt über den Rand.
word-chain-refused-cell-used-twice = Ein Wort darf kein Feld zweimal benutzen.
word-chain-refused-gap = Jeder Buchstabe muss den vorigen berühren.
word-chain-refused-already-found = { $word } wurde schon gefunden.
word-chain-refused-hint-not-earned = Für einen Tipp { PLURAL($count) ->
    [one] fehlt noch { $count } Bonuswort
   *[other] fehlen noch { $count } Bonuswörter
}: Jedes Wort ab vier Buchstaben zählt.
word-chain-refused-no-hint = Dazu gibt es keinen Tipp mehr.

word-chain-left-out = Wörter deiner Liste, die nicht auf diesem Brett sind
word-chain-left-out-too-long = Es ist zu lang für die { $cells } Felder
word-chain-left-out-same-letters = Ein anderes Wort hat dieselben Buchstaben
word-chain-left-out-no-room = Es war kein Platz mehr
word-chain-left-out-board-is-full = Ein Brett dieser Größe hat nur Platz für { PLURAL($count) ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
word-chain-more-words = { PLURAL($count) ->
    [one] { $count } weiteres
   *[other] { $count } weitere
}

word-chain-found = { $word } bringt { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}.
word-chain-not-in-bank = Das steht nicht im Wortspeicher.
word-chain-hint-ringed = { $word } beginnt in Kreis { $number }.
word-chain-not-a-word = Kein Wort mit mindestens vier Buchstaben.
word-chain-fits-theme = { $word } passt, ist hier aber nicht gesucht.
word-chain-bonus-word = { $count ->
    [0] Bonuswort: { $word }. Ein Tipp ist bereit.
   *[other] Bonuswort: { $word }. Noch { $count } bis zum Tipp.
}
word-chain-hidden-hint-ringed = Im Kreis beginnt ein Wort mit { $length } Buchstaben.
word-chain-hidden-hint-given = Auf { $cell } beginnt ein Wort mit { $length } Buchstaben.
word-chain-hint-outlined = Die markierten Buchstaben ergeben ein Wort.
word-chain-hint-given = { $word } beginnt auf { $cell }.

word-chain-type-a-word = Oder Wort eingeben und Enter drücken
word-chain-clear = Leeren
word-chain-hint = Tipp
word-chain-hint-to-earn = Tipp in { $count }
word-chain-enter = OK
word-chain-pick-first = Wähle den ersten Buchstaben mit Pfeiltasten und Leertaste oder klick ihn an. Schreib dann den Rest.
word-chain-hidden-words = Geheime Wörter
word-chain-bonus-words = Bonuswörter: { $words }
word-chain-quit = Ende
word-chain-quit-question = Aufgeben und den Rest ansehen?
word-chain-cells = Felder, etwa a1 b2 b3
word-chain-trace = Prüfen
word-chain-bank = Wortspeicher
word-chain-own-list = eigene Liste
word-chain-themes = Themen
word-chain-found-so-far = { $found } von { $total }
word-chain-points = { PLURAL($score) ->
    [one] <b>{ $score }</b> Punkt
   *[other] <b>{ $score }</b> Punkte
}
word-chain-found-by-you = Du
word-chain-starts-at = ab Kreis { $number }
word-chain-words = Wörter
word-chain-speed-bonus = Zeitbonus
word-chain-answers-drawn = Die übrigen Wörter sind auf dem Brett eingezeichnet. Wähle eins im Wortspeicher, um nur dieses zu sehen.

word-chain-spoken-spent = { $letter }, benutzt
word-chain-spoken-hinted = { $letter }, als Tipp markiert
word-chain-spoken-state = { $found } von { $total } gefunden.
word-chain-spoken-found = , gefunden
word-chain-spoken-path = , auf { $cells }

word-chain-sheet-task = Finde alle Wörter. Ihre Buchstaben berühren sich in beliebiger Richtung, und der Weg darf abbiegen.
word-chain-sheet-grid = Das Buchstabengitter

word-chain-terminal-theme = Thema: { $theme }
word-chain-terminal-left-out = { $word } wurde ausgelassen: { $reason }.
word-chain-terminal-found-by-you = du
word-chain-terminal-score = { $bonus ->
    [0] { $found } von { $total } gefunden. Punkte: { $score }
   *[other] { $found } von { $total } gefunden. Punkte: { $score } (davon { $bonus } Zeitbonus)
}

word-chain-round-race = Wortkette: Wettrennen
    .help = Finde jedes Wort im Gitter: Der Weg darf abbiegen.
word-chain-gist-straight = Finde jedes Wort im Gitter, waagerecht oder senkrecht.
word-chain-round-shared = Wortkette: Schnapp sie dir
    .help = Alle suchen im selben Gitter: Es punktet nur, wer ein Wort zuerst findet.
word-chain-round-hidden = Wortkette: geheime Wörter
    .help = Knack das Thema und finde die Wörter, die das Gitter füllen.

word-chain-grade-hints = { PLURAL($count) ->
    [0] Ohne Tipp
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
word-chain-grade-more-hints = { $least } oder mehr
word-chain-share =
    Parlour Wortkette { $day }
    { $marks }
    { $found } von { $total } gefunden{ PLURAL($bonus_words) ->
        [0] {""}
        [one] , dazu { $bonus_words } Bonuswort
       *[other] , dazu { $bonus_words } Bonuswörter
    }
