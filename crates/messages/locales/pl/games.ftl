refused-not-host = Może to zrobić tylko gospodarz.
refused-not-seated = Teraz tylko oglądasz. Aby grać, dołącz do pokoju.
refused-solo-game = To działa tylko w pokojach na żywo, a to jest gra solo.
refused-your-game-is-over = Twoja gra już się skończyła.
refused-no-turns = Wszyscy grają naraz, więc nie ma kolejki do pominięcia.
refused-unknown-verb = W tej grze nie ma polecenia „{ $verb }”.
refused-unreadable-daily = Dzisiejszą zagadkę utworzyła inna wersja Parlour.
refused-name = { $fault }
refused-unreadable = Nie można odczytać { $what }: { $cause }.
unreadable-action = akcji
unreadable-options = opcji
unreadable-poll = głosowania
unreadable-vote = głosu

verdict-won = Brawo!
verdict-lost = Koniec gry
verdict-gentle = Było nieźle!
verdict-watched = Koniec rundy
game-word-withheld = Słowo pojawi się, gdy wszyscy skończą.

run-position = Słowo { $number } z { $of }
run-total = Odgadnięto { $solved } z { $of }
run-solved = Tak, { $word }! Czas na następne.
run-missed = To było słowo { $word }. Czas na następne.
run-missed-in-secret = To słowo uciekło. Czas na następne.

terminal-won-banner = BRAWO
terminal-won = Brawo!
terminal-lost-banner = KONIEC GRY
terminal-gentle-banner = NIEŹLE
terminal-lost = Koniec gry.
terminal-clue = Wskazówka: { $clue }

game-how-to-play = { $game }: jak grać
game-play = Graj: { $game }
game-play-again = Jeszcze raz
game-score = Wynik
game-guess = Zgaduj
game-letters = Litery
game-letter-count = { PLURAL($count) ->
    [one] { $count } litera
    [few] { $count } litery
    [many] { $count } liter
   *[other] { $count } liter
}
game-refused-no-apostrophe = Prawie! W tym słowie jest apostrof, więc też go wpisz.
game-synonym = { $word } też to znaczy, więc nic nie tracisz. Tu chodzi o inne słowo.
game-that-guess = ***
export-player = gracz

unusable-one-letter = ma tylko jedną literę
