console-title = Konsole
console-menu = Menü
console-enter = Senden
console-goodbye = Danke fürs Spielen.

console-menu-help = Gib die Nummer eines Spiels oder einen Raumcode ein. Mit /menu kommst du hierher zurück.
console-menu-prompt = Spiel oder Code:
console-not-on-the-menu = Das ist weder ein Spiel noch ein Raumcode.

console-level = { $name }: { $help }
console-level-prompt = Wähle eine Stufe ({ $keys }):
console-not-a-level = Diese Stufe gibt es nicht.
console-play-again = Noch mal spielen? (J/N)
console-yes-answers = j, ja, y, yes
console-no-answers = nein, n, no
console-not-yes-or-no = Gib J zum Weiterspielen oder N zum Aufhören ein.

console-room-title = Raum { $code }: { $game }
console-cut-off = Der Server ist nicht erreichbar. Du behältst deinen Platz, und Parlour versucht es weiter.
console-name-prompt = Dein Name:
console-given-name-prompt = Drücke Enter, dann bekommst du einen Namen:
console-seconds-left = { PLURAL($seconds) ->
    [one] Noch { $seconds } Sekunde.
   *[other] Noch { $seconds } Sekunden.
}
console-host-help = Gib /start für eine Runde ein, /match quick, family oder lesson für ein Turnier oder /leave zum Gehen.
console-guest-help = Die Spielleitung startet gleich eine Runde. Mit /leave verlässt du den Raum.
console-not-a-match = Gib /match quick, /match family oder /match lesson ein.
