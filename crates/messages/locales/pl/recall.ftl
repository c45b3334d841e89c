recall-name = Fiszki
    .evidence = W Fiszkach słowo liczy się jako „dobrze za pierwszym razem”, jeśli obyło się bez podpowiedzi i drugiej próby, na dowolnym szczeblu drabiny. Liczy się jako „z pamięci”, jeśli zostało wpisane, a uczeń nie widział go od ośmiu godzin.
recall-tagline = Poznaj słowo, wybierz je, ułóż, a potem wpisz.
recall-rule-type = Wpisz słowo pasujące do znaczenia i naciśnij Enter. Wielkość liter, spacje i łączniki nie są ważne.
recall-rule-ladder = Każde słowo wspina się osobno: poznajesz je, wybierasz jego znaczenie, wybierasz je samo, układasz i wpisujesz. Błąd cofa je o jeden szczebel.
recall-rule-know = Jeśli znasz już nowe słowo, daj znać, a od razu trafi na samą górę.
recall-rule-again = Gdy się pomylisz, zobaczysz poprawną odpowiedź. Słowo będzie wracać co kilka słów, aż ci się uda.
recall-rule-hints = Podpowiedzi to kolejno: pierwsza litera, pierwsza połowa i wszystkie litery w rozsypance.
recall-rule-points = Słowo daje 10 punktów za pierwszym razem, 5 po podpowiedzi i 2 po błędzie.
recall-how-to-type = Wpisz odpowiedź albo jej numer. Możesz też wpisać /hint, aby dostać podpowiedź, /pass, jeśli nie wiesz, albo /quit, aby skończyć.
recall-prompt = Odpowiedź:

recall-option-word-count = Słowa
    .help = Ile słów ma runda. Bez wybranej kategorii lub listy „Całość” oznacza dziesięć.
    .off = Całość
    .off-inline = całość
recall-option-ask = Pytania
    .help = Słowo staje się opanowane tylko dzięki wpisanej odpowiedzi.
    .type = Pisanie
    .choose = Wybór
    .ladder = Nauka
    .cards = Karty
    .pairs = Pary
recall-option-direction = Czym odpowiadać
    .help = Liczy się dowolne ze znaczeń słowa. „Na zmianę” pyta o znaczenie co drugiego słowa.
    .word = Słowem
    .meaning = Znaczeniem
    .both = Na zmianę
recall-option-test = Sprawdzian
    .help = Jedno podejście, bez podpowiedzi i bez informacji, czy odpowiedź jest dobra.
recall-preset-type = Tylko pisanie
    .help = Do słów już omówionych: każde wpisuje się aż do skutku.
recall-preset-choose = Tylko wybór
    .help = Wybierz jedną z czterech odpowiedzi.
recall-preset-cards = Karty
    .help = Pomyśl nad odpowiedzią i odwróć kartę.
recall-preset-pairs = Pary
    .help = Połącz każde znaczenie z jego słowem, zanim minie czas. Zła para kosztuje trzy sekundy.
recall-preset-chosen-test = Sprawdzian z wyborem
    .help = To samo, ale z czterema odpowiedziami do wyboru.
recall-option-typing = Pisanie
    .help = Bez niego „Nauka” kończy się na ułożeniu słowa z kafelków i nie wymaga klawiatury.
recall-option-study = Najpierw nauka
    .help = Pokazuje po cztery nowe słowa, zanim trzeba je będzie wpisać lub wybrać. Mogą się wtedy liczyć jako „dobrze za pierwszym razem”, ale nie „z pamięci”.
recall-option-prompt = Jak pytać
    .help = Słowo jest odtwarzane z nagrania, a gdy go nie ma, czyta je głos serwera lub, w ostateczności, urządzenia.
    .meaning = Pokaż znaczenie
    .spoken = Czytaj na głos
recall-option-accents = Akcenty i ogonki
    .help = Czy e jest błędem, gdy w słowie jest é.
    .strict = Muszą się zgadzać
    .lenient = Nie są ważne
recall-preset-quick = Szybka dziesiątka
    .help = Dziesięć słów do wpisania, każdy we własnym tempie.
recall-preset-learn = Nauka
    .help = Poznaj każde słowo, wybierz je, ułóż, a potem wpisz.
recall-preset-test = Sprawdzian
    .help = Jedna próba na słowo, bez podpowiedzi i bez informacji, czy odpowiedź jest dobra.

recall-refused-no-meanings = Te słowa nie mają znaczeń, o które można pytać. Wybierz „Czytaj na głos” (prompt „spoken”).
recall-refused-empty = Najpierw podaj odpowiedź.
recall-refused-showing = Słowo jest na ekranie. Przepisz je albo przejdź dalej.
recall-refused-no-hint = Nie ma więcej podpowiedzi. Masz już wszystkie litery.
recall-refused-takes-no-hint = Podpowiedzi są tylko do słów, które się wpisuje.
recall-refused-no-such-choice = Nie ma takiej odpowiedzi do wyboru.
recall-refused-no-such-question = Nie ma takiego pytania.
recall-refused-only-cards = To są karty. Odwróć jedną i przejdź do następnej.

recall-right = Dobrze: { $word }
recall-step-up = Dobrze!
recall-wrong-pair = To nie jest para.
recall-wrong = Nie tym razem. Słowo wróci.
recall-passed = Przyjrzyj się. Słowo wróci.
recall-slip-accent = Prawie! Spójrz na znaczki przy literach.
recall-slip-no-article = Prawie! Brakuje małego słówka z przodu.
recall-slip-wrong-article = Prawie! Spójrz na małe słówko z przodu.
recall-slip-letter = Prawie! Spójrz na pisownię.

recall-progress = { $done } z { $of }
recall-run = { $count } z rzędu
recall-which-word = Jakie to słowo?
recall-which-meaning = Co to znaczy?
recall-build = Ułóż słowo
recall-fill-gap = Uzupełnij lukę
recall-you-gave = Twoja odpowiedź:
recall-theme = Temat: { $theme }
recall-listen = Posłuchaj i wpisz słowo
recall-new-word = Nowe słowo do zapamiętania
recall-the-word-is = Szukane słowo to
recall-you-wrote = Twoja odpowiedź:
recall-hear-again = Posłuchaj znowu
recall-no-voice = To urządzenie nie ma głosu dla tego języka ({ $language }). Dodaj go w ustawieniach, użyj innego urządzenia albo korzystaj z podpowiedzi.
recall-watching = Każdy ma na swoim ekranie { PLURAL($count) ->
    [one] jedno słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}.

recall-your-answer = Wpisz słowo
recall-your-meaning = Wpisz znaczenie
recall-tap-letters = Dotykaj liter
recall-know = Znam to słowo
recall-turn-over = Odwróć
recall-again = Pokaż znowu później
recall-copy-or-go-on = Przepisz lub idź dalej
recall-check = Sprawdź
recall-next = Dalej
recall-hint = Podpowiedź
recall-pass = Nie wiem
recall-quit = Stop
recall-quit-question = Skończyć teraz? Dotychczasowe odpowiedzi zostaną zapisane.
recall-special-letters = Litery specjalne

recall-stopped = Na razie wystarczy
recall-words = Słowa
recall-to-practise = Słowa do przećwiczenia

recall-terminal-no-voice = Terminal nie umie wypowiedzieć słowa. Wpisz /hint.
recall-terminal-tiles = Litery: { $letters }
recall-terminal-go-on = Przepisz słowo albo wpisz /next.
recall-terminal-met = Naciśnij Enter, aby się go nauczyć, albo wpisz /know, jeśli już je znasz.
recall-terminal-turn-over = Naciśnij Enter, aby odwrócić kartę.
recall-terminal-turned-over = Naciśnij Enter, aby przejść do następnej karty, albo wpisz /pass, aby ta później wróciła.
recall-terminal-total = Słowa: { $done } z { $of }. Wynik: { $score }.

fact-best-run = Najdłuższa seria
    .inline = najdłuższa seria
badge-word-perfect = Wykute na blachę
badge-stuck-at-it = Do skutku

recall-round-run = Fiszki: dziesięć słów
    .help = Wpisz słowo pasujące do wskazówki: pierwsza próba daje najwięcej punktów.
recall-homophone = { $word } brzmi tak samo, więc nic nie tracisz. Słowo, o które tu chodzi, pisze się inaczej.
