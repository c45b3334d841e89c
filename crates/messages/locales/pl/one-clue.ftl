one-clue-name = Jedna wskazówka
one-clue-tagline = Pomóż komuś odgadnąć słowo wskazówką, na którą nikt inny nie wpadnie.
one-clue-rule-give = Wszyscy oprócz osoby zgadującej widzą słowo i w tajemnicy podają wskazówkę z jednego wyrazu.
one-clue-rule-clash = Takie same wskazówki są skreślane. Osoba zgadująca widzi pozostałe i ma jedną próbę.
one-clue-rule-points = Wygrywacie lub przegrywacie razem. Za odgadnięte słowo punkt dostaje osoba zgadująca i każdy, czyjej wskazówki nie skreślono.
one-clue-how-to-type = Wpisz wskazówkę, odpowiedź albo /pass.
one-clue-prompt = Twoje słowo:

one-clue-option-word-count = Słowa w rundzie
    .help = Ile słów rozgrywa każdy stolik.
    .off = Każdy zgaduje raz
    .off-inline = każdy zgaduje raz
one-clue-option-seconds = Sekundy na wskazówkę lub odpowiedź
    .help = Gdy miną, stolik gra dalej.
    .off = Bez zegara
    .off-inline = bez zegara
one-clue-option-pauses = Przerwy na sprawdzenie i odkrycie słowa
    .help = Podpowiadający widzą wskazówki pierwsi i mogą którąś skreślić lub przywrócić.
one-clue-option-second-clue = Po dwie wskazówki przy małym stoliku
    .help = Dla trzech lub dwóch osób.
one-clue-round-all = Jedna wskazówka: każdy zgaduje
    .help = Podaj wskazówkę z jednego wyrazu, ale inną niż wszyscy.
one-clue-round-short = Jedna wskazówka: trzy słowa

one-clue-give = Zgaduje { $name }. Podaj wskazówkę z jednego wyrazu. Takie same wskazówki przepadają!
one-clue-give-another = Zgaduje { $name }. Podaj jeszcze jedną wskazówkę.
one-clue-writing = { $name } czeka, aż inni napiszą wskazówki.
one-clue-you-will-guess = Ty zgadujesz. Nie podglądaj, gdy inni myślą!
one-clue-check = Zanim { $name } zobaczy wskazówki: dotknij którejś, aby ją skreślić lub przywrócić.
one-clue-checking = Podpowiadający porównują wskazówki.
one-clue-guess = Jakie to słowo? Masz jedną próbę.
one-clue-guessing = Zgaduje { $name }.
one-clue-all-struck = Wszystkie wskazówki skreślone! { $name } i tak może spróbować.
one-clue-uncover = Dotknij i zobacz, gdy { $name } nie patrzy.
one-clue-pass-to = Teraz { $name }
one-clue-your-clue = Twoja wskazówka
one-clue-your-guess = Twoja odpowiedź
one-clue-send = Wyślij
one-clue-checked = Są w porządku

one-clue-right = { $name } trafia!
one-clue-wrong = { $name } odpowiada: „{ $guess }”.
one-clue-no-guess = { $name } nie podaje odpowiedzi.
one-clue-total = Wspólnie odgadnięto: { $score } z { $of }
fact-words-guessed = Odgadnięte słowa
    .inline = odgadnięte słowa
fact-clues-that-helped = Pomocne wskazówki
    .inline = pomocne wskazówki
badge-original = Głowa pełna pomysłów

one-clue-log = Ostatnie wskazówki
one-clue-word = Słowo
one-clue-clue = Wskazówka
one-clue-struck = Skreślona

one-clue-refused-not-now = To nie jest teraz twoje zadanie.
one-clue-refused-not-one-word = Wskazówka to jeden wyraz.
one-clue-refused-gives-it-away = To za bardzo przypomina słowo lub jego znaczenie. Wymyśl coś innego.
one-clue-refused-already-given = Ta wskazówka już od ciebie padła.
one-clue-refused-rude = Wybierz inne słowo.
one-clue-refused-no-such-clue = Nie ma wskazówki o tym numerze.
one-clue-refused-no-words = Na liście nie ma słów.

one-clue-terminal-check = Wpisz /strike (skreśl) lub /restore (przywróć) i numer wskazówki albo naciśnij Enter, jeśli są w porządku.
one-clue-terminal-go-on = Naciśnij Enter, aby przejść dalej.
