hangman-name = Wisielec
    .evidence = W Wisielcu słowo liczy się jako „dobrze za pierwszym razem”, jeśli nie padła żadna błędna litera ani błędne słowo. Liczy się jako „z pamięci”, jeśli uczeń wpisał je w całości na podstawie znaczenia i nie widział go od ośmiu godzin.
hangman-tagline = Odgadnij słowo litera po literze, zanim skończą ci się próby.
hangman-rule-guess = Zgaduj literę albo całe słowo. Każde pudło kosztuje jedną próbę.
hangman-rule-slips = Powtórzenia i pomyłki przy wpisywaniu nic nie kosztują.
hangman-rule-cheat = Ściąga odkrywa literę i kosztuje jedną próbę.
hangman-how-to-type = Wpisz literę, całe słowo albo cheat, aby użyć ściągi.
hangman-how-to-type-without-cheats = Wpisz literę albo całe słowo.
hangman-prompt = Zgaduj:

hangman-option-lives = Życia
    .help = Po ilu pudłach kończy się gra.
    .off = Bez limitu
    .off-inline = bez limitu
hangman-option-word-length = Długość słowa
    .help = Liczba liter w słowie.
    .off = Dowolna
    .off-inline = dowolna
hangman-option-boards = Słowa
    .help = Kto zgaduje które słowo.
    .own_word = Każdy ma inne słowo
    .same_word = To samo słowo, każdy osobno
    .shared = Jedna plansza, gramy razem
    .setter = Gracze po kolei wymyślają słowo
hangman-option-turns = Kolejność
    .help = W grze po kolei ruch przechodzi dalej po każdym strzale, celnym czy nie.
    .in_turn = Po kolei
    .at_once = Wszyscy naraz
hangman-option-turn-seconds = Sekundy na ruch
    .help = Gdy czas minie, tracisz życie.
    .off = Bez zegara
    .off-inline = bez zegara
hangman-option-picture = Obrazek
    .help = Co widać, gdy tracisz kolejne życia.
    .gallows = Szubienica
    .balloons = Balony
hangman-option-clue = Pokaż wskazówkę
    .help = Od początku gry. Włącza się po wybraniu własnej listy.
hangman-option-full-guesses = Zgadywanie całych słów
    .help = Można od razu zgadywać całe słowo.
hangman-option-cheats = Ściągi
    .help = Można wymienić życie na literę.

hangman-preset-table = Dookoła stołu
    .help = Każdy ma swoje słowo, zgadujemy po kolei.
hangman-preset-together = Wszyscy razem
    .help = Jedno słowo i wspólne życia, zgadujemy po kolei.
hangman-preset-race = Wyścig
    .help = To samo słowo, wszyscy naraz.
hangman-preset-run = Dziesięć słów
    .help = Te same słowa, każdy we własnym tempie.
hangman-preset-little-ones = Dla maluchów
    .help = Krótkie słowa, razem, ze wskazówką i bez przegrywania.
hangman-preset-setter = Zagnij nas
    .help = Ktoś z was wymyśla słowo.

hangman-round-run = Wisielec: trzy słowa
    .help = Odgadnij każde słowo we własnym tempie, pudłując jak najrzadziej.
hangman-round-setter = Wisielec: zagnij nas
    .help = Ktoś z was wymyśla słowo: wygrywa, jeśli nikt go nie odgadnie, a jeśli ktoś zgadnie, zajmuje środkowe miejsce.
hangman-round-shared = Wisielec: jedna plansza
    .help = Zgaduj na wspólnej planszy: każda odkryta litera daje ci punkty.

hangman-level-easy = Łatwy
    .help = 8 prób
    .key = L
hangman-level-medium = Średni
    .help = 6 prób
    .key = S
hangman-level-hard = Trudny
    .help = 4 próby
    .key = T

hangman-unusable-cheat = „cheat” to polecenie

hangman-refused-no-words = Na tej liście nie ma słowa, które nadaje się do Wisielca.
hangman-refused-no-words-of-length = Na tej liście nie ma słowa na { PLURAL($length) ->
    [one] { $length } literę
    [few] { $length } litery
    [many] { $length } liter
   *[other] { $length } liter
}.
hangman-refused-daily-with-setter = Słowa dnia nie może wymyślić gracz.
hangman-refused-setter-is-alone = Do gry z wymyślaniem słowa potrzeba co najmniej dwóch osób.
hangman-refused-not-your-turn = To nie twoja kolej.
hangman-refused-not-your-turn-to-set = To nie twoja kolej na wymyślanie słowa.
hangman-refused-not-set-yet = Słowo nie jest jeszcze wymyślone.
hangman-refused-setter-cannot-guess = To twoje słowo, więc zgadują pozostali.
hangman-refused-empty = Nic tu nie ma. Wpisz literę.
hangman-refused-not-letters = Używaj tylko liter, bez cyfr i znaków interpunkcyjnych.
hangman-refused-not-in-alphabet = Używaj liter z alfabetu tej gry.
hangman-refused-no-full-guesses = Zgadywanie całych słów jest wyłączone. Podaj jedną literę.
hangman-refused-length = Twoje słowo ma { PLURAL($length) ->
    [one] { $length } literę
    [few] { $length } litery
    [many] { $length } liter
   *[other] { $length } liter
}, a szukane ma { $wanted }.
hangman-refused-already-guessed = To już było: { $guess }.
hangman-refused-too-many-words = To już { PLURAL($limit) ->
    [one] { $limit } całe słowo
    [few] { $limit } całe słowa
    [many] { $limit } całych słów
   *[other] { $limit } całych słów
} na tej planszy. Dalej zgaduj po jednej literze.
hangman-refused-rude-guess = Tego słowa nie ma w słowniku.
hangman-refused-no-cheats = W tej grze ściągi są wyłączone.
hangman-refused-unusable-word = Wymyśl słowo o długości od 2 do { $limit } liter, inne niż „cheat”.
hangman-refused-length-to-set = Wymyśl słowo na { PLURAL($wanted) ->
    [one] { $wanted } literę
    [few] { $wanted } litery
    [many] { $wanted } liter
   *[other] { $wanted } liter
}.
hangman-refused-no-key-to-set = Pozostali nie mają klawisza „{ $letter }”. Zapisz słowo bez tej litery albo wymyśl inne.
hangman-refused-rude-word = Tego słowa nie ma w słowniku. Wymyśl inne.

hangman-right-letter = Tak, w słowie jest litera { $guess }.
hangman-right-word = Tak, to { $guess }!
hangman-wrong-letter = Nie, w słowie nie ma litery { $guess }.
hangman-wrong-word = Nie, { $guess } to nie to słowo.
hangman-cheated = Oj, ściąga! W słowie jest litera { $guess }.
hangman-timed-out = Czas minął.
hangman-others-move = { $name }: { $outcome }

hangman-tries-left = { PLURAL($count) ->
    [one] Została { $count } próba
    [few] Zostały { $count } próby
    [many] Zostało { $count } prób
   *[other] Zostało { $count } prób
}
hangman-miss-count = { PLURAL($count) ->
    [one] { $count } pudło
    [few] { $count } pudła
    [many] { $count } pudeł
   *[other] { $count } pudeł
}
hangman-theme = Temat: { $theme }
hangman-setter-won = Udało ci się ich zagiąć!
hangman-setter-beaten = Słowo odgadnięte
hangman-your-turn = Twoja kolej
hangman-your-turn-to-set = Teraz ty wymyślasz słowo
hangman-others-turn = Teraz gra { $name }
hangman-others-turn-to-set = { $name } wymyśla słowo

hangman-share-solved =
    Parlour Wisielec { $day }
    { $marks }
    Odgadnięte, { PLURAL($misses) ->
        [one] { $misses } pudło
        [few] { $misses } pudła
        [many] { $misses } pudeł
       *[other] { $misses } pudeł
    }
hangman-share-unsolved =
    Parlour Wisielec { $day }
    { $marks }
    Nieodgadnięte
hangman-grade-no-misses = Bez pudła
hangman-grade-misses = { $least } lub { PLURAL($most) ->
    [one] { $most } pudło
    [few] { $most } pudła
    [many] { $most } pudeł
   *[other] { $most } pudeł
}
hangman-grade-more-misses = { $least } lub więcej

hangman-own-words = Każdy ma własne słowo.
hangman-invitation = Wiesz? Wpisz od razu całe słowo.
hangman-whole-word = Całe słowo
hangman-cheat = Ściąga
hangman-secret-word = Tajne słowo
hangman-peek = Pokaż
hangman-set = Gotowe
hangman-wrong-words = Błędne słowa
hangman-misses = Pudła

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = puste
hangman-spoken-space = spacja
hangman-key-hit = { $letter }, jest w słowie
hangman-key-miss = { $letter }, nie ma w słowie

hangman-coach = Okiem trenera
hangman-coach-guess = Strzał
hangman-coach-fitting = Pasujące słowa
hangman-coach-chance = Szansa
hangman-coach-best = Najlepsza litera
hangman-coach-hit = celny
hangman-coach-miss = pudło
hangman-coach-cheat = ściąga
hangman-coach-bot = Bot, który zawsze wybiera najbardziej prawdopodobną literę, ma { PLURAL($misses) ->
    [one] { $misses } pudło
    [few] { $misses } pudła
    [many] { $misses } pudeł
   *[other] { $misses } pudeł
}: { $letters }.

hangman-terminal-word = Szukane słowo: { $word }.
hangman-terminal-how-to-set = Wpisz /set i słowo, gdy nikt nie patrzy.
hangman-terminal-used = Użyte: { $guesses }
hangman-terminal-none-used = Użyte: brak
hangman-terminal-coach = Okiem trenera
hangman-terminal-coach-fitting = Pasowało
hangman-terminal-coach-chance = Szansa
hangman-terminal-coach-best = Najlepsza
hangman-misfit = To słowo nie pasuje. Nie tracisz próby, ale liczy się to jako błędna odpowiedź.
