console-title = Konsola
console-menu = Menu
console-enter = Enter
console-goodbye = Dzięki za grę.

console-menu-help = Wpisz numer gry albo kod pokoju. Wrócisz tu, wpisując /menu.
console-menu-prompt = Gra lub kod:
console-not-on-the-menu = To nie jest ani numer gry, ani kod pokoju.

console-level = { $name }: { $help }
console-level-prompt = Wybierz poziom ({ $keys }):
console-not-a-level = Nie ma takiego poziomu.
console-play-again = Jeszcze raz? (T/N)
console-yes-answers = t, tak, y, yes
console-no-answers = n, nie, no
console-not-yes-or-no = Wpisz T, aby zagrać jeszcze raz, albo N, aby skończyć.

console-room-title = Pokój { $code }: { $game }
console-cut-off = Brak połączenia z serwerem. Twoje miejsce czeka, a my próbujemy dalej.
console-name-prompt = Twoje imię:
console-given-name-prompt = Naciśnij Enter, aby dostać pseudonim:
console-seconds-left = { PLURAL($seconds) ->
    [one] Została { $seconds } sekunda.
    [few] Zostały { $seconds } sekundy.
    [many] Zostało { $seconds } sekund.
   *[other] Zostało { $seconds } sekund.
}
console-host-help = Wpisz /start, aby zacząć rundę, /match quick, family lub lesson, aby zacząć turniej, albo /leave, aby wyjść.
console-guest-help = Czekamy, aż gospodarz zacznie rundę. Wpisz /leave, aby wyjść z pokoju.
console-not-a-match = Wpisz /match quick, /match family albo /match lesson.
