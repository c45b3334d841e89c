word-chain-name = Wężyki
    .evidence = W Wężykach litery są widoczne, więc słowo znalezione na podstawie znaczenia może liczyć się jako „dobrze za pierwszym razem”, ale nigdy jako „z pamięci”. Kto je naprawdę zna, pokażą Fiszki.
word-chain-tagline = Wykreślanka, w której słowa skręcają, wiją się i zawracają.
word-chain-rule-trace = Zaznacz na planszy każde słowo z banku. Każda litera musi stykać się z poprzednią, w dowolnym z ośmiu kierunków.
word-chain-rule-cells = W jednym słowie nie można użyć pola dwa razy, ale różne słowa mogą mieć wspólne pola. Liczy się każda ścieżka, która tworzy słowo.
word-chain-rule-controls = Przeciągaj po literach, dotykaj ich po kolei albo używaj strzałek i spacji. Ponowne wybranie ostatniej litery ją cofa.
word-chain-rule-points = Słowo daje 10 punktów za literę, a po podpowiedzi połowę. Na każde słowo przypada 20 sekund. Jeśli ukończysz planszę szybciej, dostaniesz punkt za każdą zaoszczędzoną sekundę.
word-chain-rule-hidden = Całą planszę wypełniają słowa na jeden temat. Każda litera styka się z poprzednią i należy tylko do jednego słowa.
word-chain-rule-hidden-controls = Przeciągnij po słowie albo dotknij jego liter, a ostatniej dwa razy. Na klawiaturze wybierz pierwszą literę strzałkami i spacją, wpisz resztę i naciśnij Enter.
word-chain-rule-bonus-words = Każde inne słowo, które ma co najmniej cztery litery, to słowo bonusowe, a trzy takie dają podpowiedź. Pierwsza podpowiedź pokazuje początek słowa, a druga wszystkie jego litery.
word-chain-rule-hidden-points = Słowo daje 10 punktów za literę, a po podpowiedzi połowę. Za szybkie ukończenie jest mały bonus.
word-chain-how-to-type = Wpisz pola słowa, np. a1 b2 b3. Możesz też wpisać hint (podpowiedź) lub quit (koniec).
word-chain-prompt = Ścieżka:

word-chain-option-hidden = Ukryte słowa
    .help = Widać tylko temat i długości słów, a plansza ma najwyżej 8 na 8 pól i nie ma zbędnych liter.
    .false = Podane
    .true = Ukryte
word-chain-option-size = Bok
    .help = Liczba pól wzdłuż boku. Plansza mieści bok²/5 słów. Przy ukrytych słowach bok ma najwyżej 8 pól.
word-chain-option-boards = Plansze
    .help = Kto gra na której planszy.
    .race = Każdy ma swoją: wyścig
    .shared = Jedna plansza, gramy razem
word-chain-option-paths = Ścieżki
    .help = Przy prostych ścieżkach plansza rośnie, jeśli słowo się nie mieści.
    .bent = Skręcają dowolnie
    .straight = Prosto w prawo lub w dół
word-chain-option-clues = Wskazówki w banku
    .help = Pokazuj znaczenia zamiast słów, jeśli lista je zawiera.
word-chain-preset-race = Wyścig
    .help = Każdy ma swoją planszę i pięć minut.
word-chain-preset-together = Razem
    .help = Jedna plansza, bez zegara.
word-chain-preset-hidden = Ukryte słowa
    .help = Znasz temat i nic więcej.

word-chain-refused-no-words = Żadne słowo z tej listy nie mieści się na planszy { $size } na { $size }.
word-chain-refused-not-a-cell = „{ $name }” to nie pole. Wpisuj pola tak: a1 b2 b3.
word-chain-refused-empty-path = Najpierw wybierz litery.
word-chain-refused-off-the-board = Ścieżka wychodzi poza planszę.
word-chain-refused-cell-used-twice = W jednym słowie nie można użyć pola dwa razy.
word-chain-refused-gap = Każda litera musi stykać się z poprzednią.
word-chain-refused-already-found = Słowo { $word } zostało już znalezione.
word-chain-refused-hint-not-earned = Aby dostać podpowiedź, znajdź jeszcze { PLURAL($count) ->
    [one] { $count } słowo bonusowe
    [few] { $count } słowa bonusowe
    [many] { $count } słów bonusowych
   *[other] { $count } słów bonusowych
}. Liczy się każde słowo, które ma co najmniej cztery litery.
word-chain-refused-no-hint = Do tego nie ma już podpowiedzi.

word-chain-left-out = Słowa z twojej listy, których nie ma na tej planszy
word-chain-left-out-too-long = ma więcej liter, niż jest pól ({ $cells })
word-chain-left-out-same-letters = inne słowo ma te same litery
word-chain-left-out-no-room = zabrakło miejsca
word-chain-left-out-board-is-full = plansza tej wielkości mieści { PLURAL($count) ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}
word-chain-more-words = jeszcze { $count }

word-chain-found = { $word } daje { PLURAL($points) ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}.
word-chain-not-in-bank = Tego słowa nie ma w banku.
word-chain-hint-ringed = { $word } zaczyna się w kółku nr { $number }.
word-chain-not-a-word = To nie jest słowo albo ma mniej niż cztery litery.
word-chain-fits-theme = { $word } pasuje, ale to nie jest żadne z ukrytych słów.
word-chain-bonus-word = { $count ->
    [0] Słowo bonusowe: { $word }. Podpowiedź czeka.
   *[other] Słowo bonusowe: { $word }. Jeszcze { $count } do podpowiedzi.
}
word-chain-hidden-hint-ringed = W kółku zaczyna się słowo na { PLURAL($length) ->
    [one] { $length } literę
    [few] { $length } litery
    [many] { $length } liter
   *[other] { $length } liter
}.
word-chain-hidden-hint-given = Na polu { $cell } zaczyna się słowo na { PLURAL($length) ->
    [one] { $length } literę
    [few] { $length } litery
    [many] { $length } liter
   *[other] { $length } liter
}.
word-chain-hint-outlined = Zaznaczone litery tworzą jedno słowo.
word-chain-hint-given = { $word } zaczyna się na polu { $cell }.

word-chain-type-a-word = Albo wpisz słowo i naciśnij Enter
word-chain-clear = Zmaż
word-chain-hint = Podpowiedź
word-chain-hint-to-earn = Podp. za { $count }
word-chain-enter = OK
word-chain-pick-first = Wybierz pierwszą literę strzałkami i spacją albo ją kliknij. Potem wpisz resztę.
word-chain-hidden-words = Ukryte słowa
word-chain-bonus-words = Słowa bonusowe: { $words }
word-chain-quit = Stop
word-chain-quit-question = Chcesz się poddać i zobaczyć resztę?
word-chain-cells = Pola, np. a1 b2 b3
word-chain-trace = Zaznacz
word-chain-bank = Bank słów
word-chain-own-list = własna lista
word-chain-themes = tematy
word-chain-found-so-far = { $found } z { $total }
word-chain-points = <b>{ $score }</b> { PLURAL($score) ->
    [one] punkt
    [few] punkty
    [many] punktów
   *[other] punktów
}
word-chain-found-by-you = Ty
word-chain-starts-at = od kółka nr { $number }
word-chain-words = Słowa
word-chain-speed-bonus = Za tempo
word-chain-answers-drawn = Pozostałe słowa są narysowane na planszy. Wybierz jedno w banku, aby zobaczyć je osobno.

word-chain-spoken-spent = { $letter }, użyta
word-chain-spoken-hinted = { $letter }, z podpowiedzi
word-chain-spoken-state = Znaleziono { $found } z { $total }.
word-chain-spoken-found = , znalezione
word-chain-spoken-path = , na polach { $cells }

word-chain-sheet-task = Znajdź wszystkie słowa. Ich litery stykają się w dowolnym kierunku, a ścieżki mogą skręcać.
word-chain-sheet-grid = Plansza z literami

word-chain-terminal-theme = Temat: { $theme }
word-chain-terminal-left-out = Pominięto: { $word }, bo { $reason }.
word-chain-terminal-found-by-you = ty
word-chain-terminal-score = { $bonus ->
    [0] Znaleziono { $found } z { $total }. Wynik: { $score }
   *[other] Znaleziono { $found } z { $total }. Wynik: { $score } ({ $bonus } za tempo)
}

word-chain-round-race = Wężyki: wyścig
    .help = Zaznacz na planszy każde słowo: jego ścieżka może skręcać.
word-chain-gist-straight = Zaznacz na planszy każde słowo: w poziomie lub z góry na dół.
word-chain-round-shared = Wężyki: łap słowa
    .help = Zaznaczaj słowa na wspólnej planszy: punkty dostaje tylko ten, kto znajdzie słowo najszybciej.
word-chain-round-hidden = Wężyki: ukryte słowa
    .help = Rozgryź temat i znajdź słowa, które wypełniają planszę.

word-chain-grade-hints = { PLURAL($count) ->
    [0] Bez podpowiedzi
    [one] { $count } podpowiedź
    [few] { $count } podpowiedzi
    [many] { $count } podpowiedzi
   *[other] { $count } podpowiedzi
}
word-chain-grade-more-hints = { $least } lub więcej
word-chain-share =
    Parlour Wężyki { $day }
    { $marks }
    Znaleziono { $found } z { $total }{ PLURAL($bonus_words) ->
        [0] {""}
        [one] , a do tego { $bonus_words } słowo bonusowe
        [few] , a do tego { $bonus_words } słowa bonusowe
        [many] , a do tego { $bonus_words } słów bonusowych
       *[other] , a do tego { $bonus_words } słów bonusowych
    }
