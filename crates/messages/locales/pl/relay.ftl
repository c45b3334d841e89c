relay-name = Sztafeta
relay-tagline = Tylko jedna osoba w drużynie ma dobrą odpowiedź, więc rozmawiajcie!
relay-rule-talk = Cała drużyna widzi tę samą wskazówkę, ale odpowiedzi są rozdzielone między was. Ustalcie, kto ma dobrą.
relay-rule-steps = Dobra odpowiedź to krok do przodu albo dwa, jeśli jesteście daleko w tyle. Zła to dwa kroki w tył.
relay-rule-end = Wygrywa drużyna, która pierwsza dotrze do mety albo prowadzi, gdy skończy się czas.
relay-how-to-type = Wpisz numer dobrej odpowiedzi, jeśli ją masz. Jeśli nikt jej nie ma, wpisz /pass.
relay-prompt = Numer:

relay-option-word-count = Kroki do mety
    .help = Dobra odpowiedź to jeden krok.
relay-option-gather = Najpierw znajdź drużynę
    .help = Wyścig rusza, gdy wszyscy są gotowi.
relay-round-race = Sztafeta: dwanaście kroków
    .help = Ścigajcie się drużynowo: tylko jedna osoba z was ma dobrą odpowiedź, więc rozmawiajcie!
relay-round-sprint = Sztafeta: sześć kroków

relay-gather = Znajdź swoją drużynę i usiądźcie razem
relay-ready = Gotowe
relay-waiting = Wyścig rusza, gdy wszyscy są gotowi.

relay-who-has-it = Kto ma odpowiedź? Może być na ekranie kogoś z drużyny.
relay-right = Tak, { $word }!
relay-right-twice = Tak, { $word }! Dwa kroki, żeby dogonić resztę.
relay-wrong = Ups, cofacie się! Przeczytajcie razem dobrą odpowiedź i wybierzcie ją, aby iść dalej.
relay-comes-back = Zapamiętaj słowo { $word }: jeszcze wróci.
relay-nobody-has-it = Nikt tego nie ma
relay-back = Już jestem
relay-place = Krok { $place } z { $of }
relay-won = Pierwsze miejsce: { $name }!
relay-tie = Remis, łeb w łeb!
fact-answers-held = Dobre odpowiedzi w ręku
    .inline = dobre odpowiedzi w ręku
relay-terminal-listen = Terminal nie umie mówić, więc zapytaj drużynę, jakie to słowo.

relay-refused-no-such-choice = Nie masz odpowiedzi o tym numerze.
relay-refused-too-soon = Najpierw zapytaj drużynę.
relay-refused-not-begun = Wyścig jeszcze się nie zaczął.
relay-refused-begun = Wyścig już się zaczął.
relay-refused-too-few-words = Sztafeta wymaga listy, która ma co najmniej { PLURAL($count) ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}.
