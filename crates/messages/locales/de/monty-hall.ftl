monty-hall-name = Monty Hall
monty-hall-tagline = Drei Türen, ein Preis und die berühmte Frage: bleiben oder wechseln?
monty-hall-rule-pick = Hinter einer Tür wartet ein Preis, hinter den anderen stehen Ziegen. Wähle eine Tür.
monty-hall-rule-host = Der Moderator weiß, wo der Preis ist. Er öffnet alle anderen Türen bis auf eine und zeigt nur Ziegen.
monty-hall-rule-blind-host = Der Moderator weiß nicht, wo der Preis ist. Er öffnet alle anderen Türen bis auf eine. Zeigt er den Preis, zählt das Spiel nicht.
monty-hall-door-count = Es gibt { PLURAL($count) ->
    [one] { $count } Tür
   *[other] { $count } Türen
}.
monty-hall-rule-choose = Bleib bei deiner Tür oder wechsle zu der, die er nicht geöffnet hat.
monty-hall-rule-show = Der Moderator öffnet eine andere Tür und zeigt eine Ziege. Dann entscheiden alle für sich: bleiben oder wechseln.
monty-hall-rule-show-points = Der Preis bringt 2 Punkte, eine richtige erste Wahl 1 Punkt.
monty-hall-how-to-type = Gib die Nummer einer Tür ein.
monty-hall-prompt = Deine Wahl:

monty-hall-option-doors = Türen
    .help = Von denen, die du nicht gewählt hast, öffnet der Moderator alle bis auf eine.
monty-hall-option-host = Moderator
    .help = Öffnet er auf gut Glück, kann er den Preis zeigen. Solche Spiele werden getrennt gezählt.
    .knowing = Weiß Bescheid
    .blind = Ist ahnungslos
monty-hall-option-vote-first = Zuerst abstimmen
    .help = Vor dem Spielen geben alle ihre Vermutung ab.
monty-hall-option-show-games = Spiele pro Show
    .help = In einer Show spielt der ganze Raum mit denselben Türen.
    .off = Keine Show
    .off-inline = keine Show
monty-hall-preset-show = Spielshow
    .help = Dieselben Türen und eine Auflösung für alle.
monty-hall-preset-classic = Klassisch
    .help = Drei Türen und ein Moderator, der Bescheid weiß.
monty-hall-preset-hundred = Hundert Türen
    .help = Für alle, die noch zweifeln.
monty-hall-preset-blind = Ahnungslos
    .help = Und wenn es der Moderator selbst nicht weiß?

monty-hall-refused-no-such-door = Diese Tür gibt es nicht. Es sind nur { $doors }.
monty-hall-refused-door-is-open = Diese Tür ist schon offen. Wähle eine geschlossene.
monty-hall-refused-too-many-games = Eine Runde hat höchstens { PLURAL($limit) ->
    [one] { $limit } Spiel
   *[other] { $limit } Spiele
}. Bitte die Spielleitung, sie zurückzusetzen.
monty-hall-refused-too-late = Für die erste Wahl ist es zu spät.
monty-hall-refused-no-poll = Gerade läuft keine Abstimmung.
monty-hall-refused-door-count = Ein Spiel hat { $min } bis { $max } Türen.

monty-hall-pick-a-door = Wähle eine Tür.
monty-hall-opened-one = Der Moderator öffnet Tür { $opened }: eine Ziege. Bei Tür { $first } bleiben oder zu Tür { $other } wechseln?
monty-hall-opened-many = Der Moderator öffnet { PLURAL($count) ->
    [one] { $count } Tür: eine Ziege
   *[other] { $count } Türen: lauter Ziegen
}. Bei Tür { $first } bleiben oder zu Tür { $other } wechseln?
monty-hall-prize-shown = Der Moderator hat den Preis hinter Tür { $prize } gezeigt. Dieses Spiel wird getrennt gezählt.
monty-hall-stuck-and-won = Geblieben und gewonnen! Der Preis war hinter Tür { $prize }.
monty-hall-stuck-and-lost = Geblieben und eine Ziege erwischt. Der Preis war hinter Tür { $prize }.
monty-hall-switched-and-won = Gewechselt und gewonnen! Der Preis war hinter Tür { $prize }.
monty-hall-switched-and-lost = Gewechselt und eine Ziege erwischt. Der Preis war hinter Tür { $prize }.
monty-hall-void = Zählt nicht
monty-hall-round-over = Die Runde ist vorbei.
monty-hall-next-game = Tippe auf eine Tür, um sie fürs nächste Spiel zu wählen.

monty-hall-round-show = Monty Hall: Spielshow
    .help = Wähle eine Tür, begrüße eine Ziege und bleib oder wechsle, um den Preis zu holen.
monty-hall-show-position = Spiel { $game } von { $of }
monty-hall-show-pick = Wo ist der Preis? Die Tür mit den meisten Stimmen gilt für alle.
monty-hall-show-offer = Ihr habt Tür { $first } gewählt, und hinter Tür { $opened } steht eine Ziege. Bei { $first } bleiben oder zu { $other } wechseln?
monty-hall-show-prize = Der Preis ist hinter Tür { $prize }!
monty-hall-show-both = Der Preis, und du hast es gleich gewusst! Das gibt { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}.
monty-hall-show-won = Du gewinnst den Preis! Das gibt { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}.
monty-hall-show-hunch = Hättest du mal deiner ersten Wahl vertraut! Trotzdem gibt es { PLURAL($points) ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}.
monty-hall-show-goat = Määh! Der Preis war hinter Tür { $prize }.

monty-hall-stick = Bleiben
monty-hall-switch = Wechseln
monty-hall-caption-yours = Deine
monty-hall-door-shut = Tür { $number }
monty-hall-door-with-prize = Tür { $number }, der Preis
monty-hall-door-with-goat = Tür { $number }, eine Ziege
monty-hall-door-with-caption = { $door }. { $caption }

monty-hall-you = Du
monty-hall-everyone = Alle
monty-hall-this-room = Dieser Raum
monty-hall-switched = Gewechselt
monty-hall-stuck = Geblieben
monty-hall-games = Spiele
monty-hall-won = Treffer
monty-hall-lost = Nieten
monty-hall-rate = Quote
monty-hall-interval = 95-%-Intervall
monty-hall-theory = Theorie
monty-hall-spoiled-count = Preis vom Moderator gezeigt: { $count }

monty-hall-lesson = Stunde
monty-hall-take-a-vote = Abstimmen
monty-hall-vote-again = Neu abstimmen
monty-hall-show-votes = Stimmen zeigen
monty-hall-simulate = Simulieren und erklären
monty-hall-close-simulation = Zu unseren Spielen
monty-hall-reset = Zurücksetzen
monty-hall-reset-question = Alle Spiele dieser Runde verwerfen?
monty-hall-question = Was gewinnt öfter: Bleiben oder Wechseln?
monty-hall-ballot-rules = { $doors ->
    [3] Du wählst eine Tür. Der Moderator öffnet eine andere und zeigt eine Ziege.
   *[other] Du wählst eine von { $doors } Türen. Der Moderator weiß, wo der Preis ist. Er öffnet alle anderen bis auf eine und zeigt nur Ziegen.
} Dann darfst du bei deiner Tür bleiben oder wechseln.
monty-hall-ballot-rules-blind = Du wählst eine von { $doors } Türen. Der Moderator weiß nicht, wo der Preis ist. Er öffnet alle anderen bis auf eine, und zufällig ist der Preis nicht dabei. Dann darfst du bei deiner Tür bleiben oder wechseln.
monty-hall-answer-stick = Bleiben
monty-hall-answer-switch = Wechseln
monty-hall-answer-no-difference = Kein Unterschied
monty-hall-poll-before = Vor dem Spielen
monty-hall-poll-after = Nach dem Spielen
monty-hall-poll-earlier = { $when }, früher
monty-hall-votes-hidden = { $when }: { PLURAL($count) ->
    [one] { $count } Stimme
   *[other] { $count } Stimmen
} abgegeben und verdeckt, bis die Spielleitung sie zeigt.

monty-hall-our-games = Unsere Spiele
monty-hall-simulated-games = Simulierte Spiele
monty-hall-chart-picture = Gewinnquoten bei wachsender Zahl von Spielen. Die Werte stehen in der Tabelle darunter.
monty-hall-chart-axis = Spiele mit dieser Strategie
monty-hall-chart-thousands = { $count } Tsd.
monty-hall-chart-empty = Noch keine Spiele.
monty-hall-chart-key = Gestrichelte Linien zeigen die Theorie, die Bänder sind 95-%-Wilson-Intervalle.
monty-hall-chart-key-without-theory = Die Bänder sind 95-%-Wilson-Intervalle. Die Theorie erscheint nach der zweiten Abstimmung.
monty-hall-chart-spoiled = Getrennt gezählt, weil der Moderator den Preis gezeigt hat: { $count }.

monty-hall-why = Warum zwei von drei?
monty-hall-why-argument = Angenommen, du wählst von drei Türen Tür 1. In einem von drei Fällen liegst du richtig, und daran ändert der Moderator nichts. In den beiden anderen muss er dem Preis ausweichen, also gewinnt die Tür, die er geschlossen lässt.
monty-hall-why-picture = Der Preis kann an drei Stellen sein: Bei einer gewinnt Bleiben, bei zweien Wechseln.
monty-hall-why-your-pick = Deine Wahl
monty-hall-why-case = Der Preis ist hinter Tür { $door }
monty-hall-why-sticking-wins = Bleiben gewinnt
monty-hall-why-switching-wins = Wechseln gewinnt
monty-hall-why-blind = Ein ahnungsloser Moderator weicht dem Preis nicht aus. Zeigt er zufällig eine Ziege, sind beide Türen gleich gut.
monty-hall-why-many = Warum { $others } von { $doors }?
monty-hall-why-many-argument = Bei { $doors } Türen stimmt deine erste Wahl in einem von { $doors } Fällen, und daran ändert der Moderator nichts. In den anderen { $others } Fällen muss er dem Preis ausweichen, also gewinnt die Tür, die er geschlossen lässt.
monty-hall-why-even = Warum halbe-halbe?
monty-hall-why-even-argument = Ein ahnungsloser Moderator weicht dem Preis nicht aus. In einem von { $doors } Fällen ist der Preis hinter deiner Tür und in einem von { $doors } hinter der Tür, die er geschlossen lässt. Sonst, also in { $rest } von { $doors } Fällen, zeigt er ihn, und das Spiel zählt nicht. Darum sind beide Türen gleich gut.

monty-hall-export-doors = Türen
monty-hall-export-first-pick = erste Wahl
monty-hall-export-final-pick = letzte Wahl
monty-hall-export-prize-door = Tür mit Preis
monty-hall-export-strategy = Strategie
monty-hall-export-result = Ergebnis
monty-hall-export-stick = bleiben
monty-hall-export-switch = wechseln
monty-hall-export-won = gewonnen
monty-hall-export-lost = verloren
monty-hall-export-prize-shown = Preis gezeigt

monty-hall-terminal-prize = PREIS
monty-hall-terminal-goat = Ziege
monty-hall-terminal-yours = deine
monty-hall-terminal-crowd = Bei Tür { $number }: { $names }
monty-hall-terminal-ballot = { monty-hall-question } Gib /vote stick (bleiben), /vote switch (wechseln) oder /vote no difference (kein Unterschied) ein.
monty-hall-terminal-record = { $won } gewonnen, { $lost } verloren ({ $rate })
