hangman-name = Galgenraten
    .evidence = Beim Galgenraten ist ein Wort „auf Anhieb richtig“, wenn kein Buchstabe und kein Wort falsch geraten wurde. Als „gewusst“ zählt es, wenn es anhand der Bedeutung ganz eingegeben wurde und davor acht Stunden lang nicht zu sehen war.
hangman-tagline = Errate das Wort Stück für Stück, bevor dir die Versuche ausgehen.
hangman-rule-guess = Rate einen Buchstaben oder das ganze Wort. Jeder Fehler kostet einen Versuch.
hangman-rule-slips = Wiederholungen und ungültige Eingaben kosten nichts.
hangman-rule-cheat = Mogeln deckt einen Buchstaben auf und kostet einen Versuch.
hangman-how-to-type = Gib einen Buchstaben ein, das ganze Wort oder cheat zum Mogeln.
hangman-how-to-type-without-cheats = Gib einen Buchstaben oder das ganze Wort ein.
hangman-prompt = Rate:

hangman-option-lives = Leben
    .help = Nach so vielen Fehlern ist das Spiel aus.
    .off = Unbegrenzt
    .off-inline = unbegrenzt
hangman-option-word-length = Wortlänge
    .help = So viele Buchstaben hat das Wort.
    .off = Beliebig
    .off-inline = beliebig
hangman-option-boards = Wörter
    .help = Wer welches Wort errät.
    .own_word = Ein Wort pro Person
    .same_word = Gleiches Wort, alle für sich
    .shared = Ein Brett, gemeinsam
    .setter = Reihum ein Wort vorgeben
hangman-option-turns = Reihenfolge
    .help = Bei „Reihum“ ist nach jedem Raten jemand anderes dran, auch nach einem Treffer.
    .in_turn = Reihum
    .at_once = Alle zugleich
hangman-option-turn-seconds = Sekunden pro Zug
    .help = Läuft die Zeit ab, kostet das ein Leben.
    .off = Ohne Uhr
    .off-inline = ohne Uhr
hangman-option-picture = Bild
    .help = Was gezeichnet wird, wenn Leben verloren gehen.
    .gallows = Galgen
    .balloons = Ballons
hangman-option-clue = Hinweis zeigen
    .help = Von Anfang an. Mit einer eigenen Liste wird das eingeschaltet.
hangman-option-full-guesses = Ganze Wörter raten
    .help = Das Wort darf auf einmal geraten werden.
hangman-option-cheats = Mogeln
    .help = Ein Leben lässt sich gegen einen Buchstaben tauschen.

hangman-preset-table = Reihum
    .help = Alle haben ein Wort und raten abwechselnd.
hangman-preset-together = Alle zusammen
    .help = Ein Wort, gemeinsame Leben, reihum raten.
hangman-preset-race = Wettrennen
    .help = Dasselbe Wort, alle zugleich.
hangman-preset-run = Zehn am Stück
    .help = Dieselben Wörter, alle im eigenen Tempo.
hangman-preset-little-ones = Für die Kleinen
    .help = Kurze Wörter, gemeinsam, mit Hinweis und ohne Verlieren.
hangman-preset-setter = Harte Nuss
    .help = Jemand von euch gibt das Wort vor.

hangman-round-run = Galgenraten: drei Wörter
    .help = Errate jedes Wort in deinem Tempo, mit möglichst wenigen Fehlern.
hangman-round-setter = Galgenraten: harte Nuss
    .help = Wer das Wort vorgibt, gewinnt, wenn es niemand errät, und landet sonst im Mittelfeld.
hangman-round-shared = Galgenraten: ein Brett
    .help = Alle raten auf einem Brett: Jeder Buchstabe, den du aufdeckst, bringt dir Punkte.

hangman-level-easy = Leicht
    .help = 8 Versuche
    .key = L
hangman-level-medium = Mittel
    .help = 6 Versuche
    .key = M
hangman-level-hard = Schwer
    .help = 4 Versuche
    .key = S

hangman-unusable-cheat = „cheat“ ist ein Befehl

hangman-refused-no-words = In dieser Liste eignet sich kein Wort fürs Galgenraten.
hangman-refused-no-words-of-length = In dieser Liste gibt es kein Wort mit { $length } Buchstaben.
hangman-refused-daily-with-setter = Das Wort des Tages kann niemand selbst vorgeben.
hangman-refused-setter-is-alone = Um ein Wort vorzugeben, müsst ihr mindestens zu zweit sein.
hangman-refused-not-your-turn = Du bist nicht dran.
hangman-refused-not-your-turn-to-set = Du bist nicht an der Reihe, das Wort vorzugeben.
hangman-refused-not-set-yet = Das Wort steht noch nicht fest.
hangman-refused-setter-cannot-guess = Das Wort ist von dir, also raten die anderen.
hangman-refused-empty = Du hast nichts eingegeben. Rate einen Buchstaben.
hangman-refused-not-letters = Nimm nur Buchstaben, keine Ziffern oder Satzzeichen.
hangman-refused-not-in-alphabet = Nimm Buchstaben aus dem Alphabet dieses Spiels.
hangman-refused-no-full-guesses = Ganze Wörter sind hier nicht erlaubt. Rate einen Buchstaben.
hangman-refused-length = Das hat { $length } Buchstaben, das gesuchte Wort aber { $wanted }.
hangman-refused-already-guessed = { $guess } wurde schon geraten.
hangman-refused-too-many-words = Auf diesem Brett { PLURAL($limit) ->
    [one] wurde schon { $limit } ganzes Wort
   *[other] wurden schon { $limit } ganze Wörter
} geraten. Mach mit einzelnen Buchstaben weiter.
hangman-refused-rude-guess = Das steht nicht in der Wortliste.
hangman-refused-no-cheats = In diesem Spiel wird nicht gemogelt.
hangman-refused-unusable-word = Gib ein Wort mit 2 bis { $limit } Buchstaben vor, aber nicht „cheat“.
hangman-refused-length-to-set = Gib ein Wort mit { $wanted } Buchstaben vor.
hangman-refused-no-key-to-set = Die anderen haben keine Taste für „{ $letter }“. Schreib das Wort ohne dieses Zeichen oder nimm ein anderes.
hangman-refused-rude-word = Das steht nicht in der Wortliste. Nimm ein anderes Wort.

hangman-right-letter = Ja, { $guess } kommt vor.
hangman-right-word = Ja, es ist { $guess }!
hangman-wrong-letter = Nein, { $guess } kommt nicht vor.
hangman-wrong-word = Nein, { $guess } ist es nicht.
hangman-cheated = Gemogelt! { $guess } kommt vor.
hangman-timed-out = Die Zeit ist um.
hangman-others-move = { $name }: { $outcome }

hangman-tries-left = { PLURAL($count) ->
    [one] Noch { $count } Versuch
   *[other] Noch { $count } Versuche
}
hangman-miss-count = { $count } Fehler
hangman-theme = Thema: { $theme }
hangman-setter-won = Niemand hat’s erraten!
hangman-setter-beaten = Geknackt!
hangman-your-turn = Du bist dran
hangman-your-turn-to-set = Du gibst das Wort vor
hangman-others-turn = { $name } ist dran
hangman-others-turn-to-set = { $name } gibt das Wort vor

hangman-share-solved =
    Parlour Galgenraten { $day }
    { $marks }
    Gelöst mit { PLURAL($misses) ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    }
hangman-share-unsolved =
    Parlour Galgenraten { $day }
    { $marks }
    Nicht gelöst
hangman-grade-no-misses = Fehlerfrei
hangman-grade-misses = { $least } oder { $most } Fehler
hangman-grade-more-misses = { $least } oder mehr

hangman-own-words = Alle haben ein eigenes Wort.
hangman-invitation = Weißt du’s? Gib gleich das ganze Wort ein.
hangman-whole-word = Ganzes Wort
hangman-cheat = Mogeln
hangman-secret-word = Das geheime Wort
hangman-peek = Zeigen
hangman-set = Fertig
hangman-wrong-words = Falsche Wörter
hangman-misses = Fehler

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = Lücke
hangman-spoken-space = Leerzeichen
hangman-key-hit = { $letter }, kommt vor
hangman-key-miss = { $letter }, kommt nicht vor

hangman-coach = Das sagt der Coach
hangman-coach-guess = Geraten
hangman-coach-fitting = Mögliche Wörter
hangman-coach-chance = Chance
hangman-coach-best = Beste Wahl
hangman-coach-hit = Treffer
hangman-coach-miss = Fehler
hangman-coach-cheat = gemogelt
hangman-coach-bot = Ein Bot, der immer den wahrscheinlichsten Buchstaben nimmt, macht { $misses } Fehler: { $letters }.

hangman-terminal-word = Das Wort war { $word }.
hangman-terminal-how-to-set = Gib /set und das Wort ein, wenn niemand hinschaut.
hangman-terminal-used = Geraten: { $guesses }
hangman-terminal-none-used = Geraten: noch nichts
hangman-terminal-coach = Das sagt der Coach
hangman-terminal-coach-fitting = Möglich
hangman-terminal-coach-chance = Chance
hangman-terminal-coach-best = Bester
hangman-misfit = Dieses Wort passt nicht. Du behältst deine Versuche, aber es zählt als falsche Antwort.
