anagrams-name = Anagramy
    .evidence = W Anagramach litery są widoczne, więc słowo może liczyć się jako „dobrze za pierwszym razem”, ale nigdy jako „z pamięci”. Kto je naprawdę zna, pokażą Fiszki.
anagrams-tagline = Siedem liter. Ile słów się w nich kryje?
anagrams-rule-letters = Układaj słowa z liter. Każdej możesz użyć najwyżej tyle razy, ile razy występuje.
anagrams-rule-points = Słowa o długości od 1 do 6 liter dają 1, 2, 4, 8, 15 i 30 punktów.
anagrams-rule-long-word = Słowo ze wszystkich liter wygrywa i kończy grę, więc najpierw zbierz te krótkie.
anagrams-rule-play-on = Słowo ze wszystkich liter daje bonus, a ty grasz dalej.
anagrams-rule-run = Każde słowo jest warte tyle samo. Jeśli utkniesz, pomiń je (w terminalu: /pass).
anagrams-how-to-type = Wpisz słowo. Możesz też wpisać /shuffle, aby wymieszać litery, albo /quit, aby się poddać.
anagrams-prompt = Słowo:

anagrams-option-bonus = Bonus za długie słowo
    .help = Punkty za słowo ze wszystkich liter.
anagrams-option-play-on = Graj dalej po długim słowie
    .help = Kto znajdzie je wcześnie, nic nie traci.
anagrams-option-boards = Plansze
    .help = Na wspólnej planszy słowo liczy się tylko temu, kto znajdzie je najszybciej.
    .race = Każdy ma swoją
    .shared = Jedna, wspólna
anagrams-preset-run = Dziesięć rozsypanek
    .help = Liczy się tylko całe słowo.
anagrams-preset-untimed = Bez pośpiechu
    .help = Te same litery dla wszystkich, bez zegara.
anagrams-preset-race = Wyścig na 2 minuty
    .help = Kto zbierze najwięcej punktów do dzwonka?

anagrams-round-race = Anagramy: jeden zestaw
    .help = Ułóż z liter jak najwięcej słów: długie dają najwięcej punktów.
anagrams-round-run = Anagramy: pięć rozsypanek
    .help = Ułóż każde słowo we własnym tempie.
anagrams-round-shared = Anagramy: kto pierwszy
    .help = Kto najszybciej ułoży słowo, zgarnia za nie punkty.

anagrams-unusable-short = ma mniej niż 3 litery
anagrams-unusable-long = ma więcej niż 24 litery
anagrams-unusable-one-order = jego liter nie da się wymieszać
anagrams-sheet-is-full = karta pracy mieści { PLURAL($limit) ->
    [one] { $limit } słowo
    [few] { $limit } słowa
    [many] { $limit } słów
   *[other] { $limit } słów
}

anagrams-refused-empty = Najpierw wpisz słowo.
anagrams-refused-already-found = Masz już słowo { $word }.
anagrams-refused-taken = Słowo { $word } zostało już znalezione.
anagrams-refused-not-a-run = W tej rundzie jest tylko jeden zestaw liter, więc nie można go pominąć.
anagrams-refused-no-other-order = Każda inna kolejność zdradziłaby słowo.
anagrams-refused-no-words = Do Anagramów potrzeba słowa o długości od 3 do 24 liter, a na liście takiego nie ma.
anagrams-refused-no-words-to-print = Do karty pracy potrzeba słowa o długości od 3 do 24 liter, a na liście takiego nie ma.

anagrams-found = { $word } daje { PLURAL($points) ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}.
anagrams-too-short = { $word } to poprawne słowo, ale trzeba użyć wszystkich liter.
anagrams-solved = { $word } to słowo ze wszystkich liter!
anagrams-bad-letters = { $word } zawiera litery spoza zestawu.
anagrams-not-a-word = Słowa { $word } nie ma w słowniku.

anagrams-goal = Układaj słowa z tych liter. Słowo na { PLURAL($length) ->
    [one] { $length } literę
    [few] { $length } litery
    [many] { $length } liter
   *[other] { $length } liter
} kończy grę{ PLURAL($bonus) ->
    [0] .
    [one] {" "}i daje { $bonus } punkt.
    [few] {" "}i daje { $bonus } punkty.
    [many] {" "}i daje { $bonus } punktów.
   *[other] {" "}i daje { $bonus } punktów.
}
anagrams-goal-playing-on = Układaj słowa z tych liter. Słowo na { PLURAL($length) ->
    [one] { $length } literę
    [few] { $length } litery
    [many] { $length } liter
   *[other] { $length } liter
} daje { PLURAL($bonus) ->
    [one] { $bonus } punkt
    [few] { $bonus } punkty
    [many] { $bonus } punktów
   *[other] { $bonus } punktów
}.
anagrams-goal-reached = Masz długie słowo. Graj dalej i zbieraj punkty.
anagrams-goal-in-run = Ułóż jedno słowo ze wszystkich liter.
anagrams-spoken-score = Wynik: { $score }.
anagrams-word-count = Słowa
anagrams-your-word = Twoje słowo
anagrams-erase = Usuń
anagrams-shuffle = Mieszaj
anagrams-pass = Pomiń
anagrams-finish = Zakończ
anagrams-finish-question = Zakończyć teraz i zachować punkty?
anagrams-quit = Koniec
anagrams-quit-question = Chcesz się poddać i zobaczyć słowo?
anagrams-also = Z tych samych liter można też ułożyć: { $word }.
anagrams-comes-back = { $word } to też słowo, ale chodziło o inne. Tamto jeszcze wróci.
anagrams-final-score = Wynik końcowy
anagrams-valid-words = Dobre słowa
anagrams-invalid-guesses = Błędne próby
anagrams-your-words = Twoje słowa
anagrams-familiar-to-find = jeszcze { PLURAL($count) ->
    [one] { $count } popularne słowo
    [few] { $count } popularne słowa
    [many] { $count } popularnych słów
   *[other] { $count } popularnych słów
}
anagrams-familiar-missed = zabrakło { PLURAL($count) ->
    [one] { $count } popularnego słowa
    [few] { $count } popularnych słów
    [many] { $count } popularnych słów
   *[other] { $count } popularnych słów
}
anagrams-found-words = Znalezione
anagrams-missed-words = Przeoczone

anagrams-sheet-task = Ułóż litery tak, aby powstało słowo.

anagrams-terminal-target = Szukane słowo: { $word }
anagrams-terminal-score = Wynik: { $score }
anagrams-terminal-invalid = { PLURAL($count) ->
    [one] { $count } błędna próba
    [few] { $count } błędne próby
    [many] { $count } błędnych prób
   *[other] { $count } błędnych prób
}
anagrams-terminal-to-find = (do znalezienia: { $count })
anagrams-terminal-missed = przeoczone: { $words }

anagrams-rule-ranks = Zbieraj punkty i awansuj: jest siedem rang. Długie słowo przedłuża twoją serię. Do gry możesz wracać przez cały dzień.
anagrams-rank-doodler = Kleks
anagrams-rank-scribbler = Kredka
anagrams-rank-speller = Ołówek
anagrams-rank-wordsmith = Bystre pióro
anagrams-rank-scholar = Mądra sowa
anagrams-rank-poet = Złote pióro
anagrams-rank-laureate = Legenda
anagrams-final-rank = Twoja ranga: { $rank }
anagrams-way-up = { PLURAL($score) ->
    [one] { $score } punkt
    [few] { $score } punkty
    [many] { $score } punktów
   *[other] { $score } punktów
} · jeszcze { $needed } do rangi { $next }
anagrams-at-the-top = { PLURAL($score) ->
    [one] { $score } punkt
    [few] { $score } punkty
    [many] { $score } punktów
   *[other] { $score } punktów
} · najwyższa ranga
anagrams-share-solved =
    Parlour Anagramy { $day }
    { $marks } ⭐
    { $rank }, { PLURAL($count) ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }
anagrams-share-unsolved =
    Parlour Anagramy { $day }
    { $marks }
    { $rank }, { PLURAL($count) ->
        [one] { $count } słowo
        [few] { $count } słowa
        [many] { $count } słów
       *[other] { $count } słów
    }
