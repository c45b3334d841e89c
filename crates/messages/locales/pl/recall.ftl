recall-name = Fiszki
    .evidence = W Fiszkach słowo liczy się jako „dobrze za pierwszym razem”, jeśli obyło się bez podpowiedzi i drugiej próby. Liczy się jako „z pamięci”, jeśli uczeń ponadto nie widział go od ośmiu godzin.
recall-tagline = Widzisz znaczenie albo słyszysz słowo. Umiesz je napisać?
recall-rule-type = Wpisz słowo pasujące do znaczenia i naciśnij Enter. Wielkość liter, spacje i łączniki nie są ważne.
recall-rule-again = Gdy się pomylisz, zobaczysz poprawną odpowiedź. Słowo będzie wracać co kilka słów, aż ci się uda.
recall-rule-hints = Podpowiedzi to kolejno: pierwsza litera, pierwsza połowa i wszystkie litery w rozsypance.
recall-rule-points = Słowo daje 10 punktów za pierwszym razem, 5 po podpowiedzi i 2 po błędzie.
recall-how-to-type = Wpisz słowo. Możesz też wpisać /hint, aby dostać podpowiedź, /pass, jeśli nie wiesz, albo /quit, aby skończyć.
recall-prompt = Słowo:

recall-option-word-count = Słowa
    .help = Ile słów ma runda. Bez wybranej kategorii lub listy „Całość” oznacza dziesięć.
    .off = Całość
    .off-inline = całość
recall-option-study = Najpierw nauka
    .help = Pokazuje po cztery nowe słowa, zanim o nie zapyta. Mogą się wtedy liczyć jako „dobrze za pierwszym razem”, ale nie „z pamięci”.
    .true = Nauka
    .false = Test
recall-option-prompt = Jak pytać
    .help = Czytane słowo trafia na urządzenie gracza, które wypowiada je własnym głosem.
    .meaning = Pokaż znaczenie
    .spoken = Czytaj na głos
recall-option-accents = Akcenty i ogonki
    .help = Czy e jest błędem, gdy w słowie jest é.
    .strict = Muszą się zgadzać
    .lenient = Nie są ważne
recall-preset-quick = Szybka dziesiątka
    .help = Dziesięć słów, każdy we własnym tempie.
recall-preset-learn = Poznaj dziesięć
    .help = Najpierw zobacz, potem wpisz.
recall-preset-test = Sprawdzian
    .help = Wszystkie słowa, by zobaczyć, kto które zna.

recall-refused-no-meanings = Te słowa nie mają znaczeń, o które można pytać. Wybierz „Czytaj na głos” (prompt „spoken”).
recall-refused-empty = Wpisz słowo albo weź podpowiedź.
recall-refused-showing = Słowo jest na ekranie. Przepisz je albo przejdź dalej.
recall-refused-no-hint = Nie ma więcej podpowiedzi. Masz już wszystkie litery.

recall-right = Dobrze: { $word }
recall-wrong = Nie tym razem. Słowo wróci.
recall-passed = Przyjrzyj się. Słowo wróci.
recall-slip-accent = Prawie! Spójrz na znaczki przy literach.
recall-slip-no-article = Prawie! Brakuje małego słówka z przodu.
recall-slip-wrong-article = Prawie! Spójrz na małe słówko z przodu.
recall-slip-letter = Prawie! Spójrz na pisownię.

recall-progress = { $done } z { $of }
recall-run = { $count } z rzędu
recall-which-word = Jakie to słowo?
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
recall-terminal-total = Słowa: { $done } z { $of }. Wynik: { $score }.

fact-best-run = Najdłuższa seria
    .inline = najdłuższa seria
badge-word-perfect = Wykute na blachę
badge-stuck-at-it = Do skutku

recall-round-run = Fiszki: dziesięć słów
    .help = Wpisz słowo pasujące do wskazówki: pierwsza próba daje najwięcej punktów.
recall-homophone = { $word } brzmi tak samo, więc nic nie tracisz. Słowo, o które tu chodzi, pisze się inaczej.
