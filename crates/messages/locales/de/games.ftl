refused-not-host = Das kann nur die Spielleitung.
refused-not-seated = Du schaust nur zu. Tritt erst dem Raum bei.
refused-solo-game = Das geht nur in Live-Räumen, und dies ist ein Einzelspiel.
refused-your-game-is-over = Dein Spiel ist vorbei.
refused-no-turns = Alle spielen gleichzeitig, darum gibt es keinen Zug zum Überspringen.
refused-unknown-verb = Dieses Spiel kennt den Befehl „{ $verb }“ nicht.
refused-unreadable-daily = Das heutige Rätsel stammt aus einer anderen Version von Parlour.
refused-name = { $fault }
refused-unreadable = Fehler beim Lesen der { $what }: { $cause }.
unreadable-action = Aktion
unreadable-options = Optionen
unreadable-poll = Abstimmung
unreadable-vote = Stimme

verdict-won = Gut gemacht!
verdict-lost = Verloren
verdict-gentle = Guter Versuch!
verdict-watched = Die Runde ist vorbei
game-word-withheld = Das Wort wird gezeigt, wenn alle fertig sind.

run-position = Wort { $number } von { $of }
run-total = { $solved } von { $of } gelöst
run-solved = Ja, { $word }! Auf zum nächsten.
run-missed = Das war { $word }. Auf zum nächsten.
run-missed-in-secret = Das Wort ist dir entwischt. Auf zum nächsten.

terminal-won-banner = BRAVO
terminal-won = Gut gemacht!
terminal-lost-banner = VERLOREN
terminal-gentle-banner = KOPF HOCH
terminal-lost = Verloren.
terminal-clue = Hinweis: { $clue }

game-how-to-play = So spielst du { $game }
game-play = { $game } spielen
game-play-again = Noch mal
game-score = Punkte
game-guess = Raten
game-letters = Buchstaben
game-letter-count = { PLURAL($count) ->
    [one] { $count } Buchstabe
   *[other] { $count } Buchstaben
}
game-refused-no-apostrophe = Fast! Dieses Wort hat einen Apostroph. Gib ihn mit ein.
game-synonym = { $word } bedeutet dasselbe und zählt nicht als Fehler. Gesucht ist aber ein anderes Wort.
game-that-guess = ***
export-player = Name

unusable-one-letter = Es hat nur einen Buchstaben
