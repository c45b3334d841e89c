test-rule-go-back = Dopóki nie oddasz sprawdzianu, możesz pomijać pytania, wracać do nich i zmieniać odpowiedzi.
test-how-to-type = Wpisz odpowiedź. Możesz też wpisać /pass, aby pominąć pytanie, /go 3, aby przejść do pytania 3, albo /quit, aby oddać sprawdzian.
test-question = Pytanie { $number } · { $task }
test-listen = Słuchaj nauczyciela
test-back = Wstecz
test-skip = Pomiń
test-all-questions = Lista pytań
test-look-over = Przejrzyj odpowiedzi
test-no-answer = Brak odpowiedzi
test-hand-in = Oddaj
test-hand-in-question = Oddać sprawdzian? Masz { PLURAL($count) ->
    [one] jedno pytanie
    [few] { $count } pytania
    [many] { $count } pytań
   *[other] { $count } pytań
} bez odpowiedzi, a potem nie da się już nic zmienić.
test-hand-in-complete = Oddać sprawdzian? Potem nie da się już nic zmienić.
test-handed-in = Oddane. Wynik poda ci nauczyciel.
test-your-mark = Twój wynik
test-is-over = Koniec sprawdzianu.
test-mark = { $mark } na { $of }
test-dictation = Pokaż słowa do podyktowania
test-refused-no-help = Na sprawdzianie nie ma podpowiedzi.
test-refused-paper-showing = Przeglądasz swoje odpowiedzi. Przejdź do pytania albo oddaj sprawdzian.
test-refused-sat = Ten sprawdzian ma jedno podejście, a twoje jest już wykorzystane.
test-refused-needs-dictation = Urządzenie, które wypowiada słowo własnym głosem, zna też odpowiedź. Nagraj najpierw wszystkie słowa, podyktuj ten sprawdzian na lekcji albo zadaj go na papierze.
test-refused-not-open = Ten sprawdzian otworzy się { $date } o { $time }.
test-refused-in-test = Najpierw oddaj sprawdzian.
test-refused-closed = Ten sprawdzian jest zamknięty.
test-welcome = Sprawdzian ma { PLURAL($count) ->
    [one] jedno pytanie
    [few] { $count } pytania
    [many] { $count } pytań
   *[other] { $count } pytań
}, a ty masz jedno podejście.
test-has-clock = Czas jest ograniczony i liczy się od chwili, gdy zaczniesz.
test-begin = Zacznij sprawdzian
test-awaits-mark = Czeka na wynik

test-set = Zadaj sprawdzian
test-title = Sprawdzian: { $list }
test-title-of-resit = Poprawa: { $list }
test-opens-at = Godzina otwarcia
test-closes-at = Godzina zamknięcia
test-times-help = Sprawdzian zamyka się o tej godzinie w dniu terminu i nie przyjmuje spóźnionych prac. Jeśli podasz godzinę otwarcia bez daty, otworzy się tego samego dnia.
test-times = Otwiera się pierwszego dnia o { $opens }, a zamyka ostatniego dnia o { $closes }.
test-on-paper = Na papierze
    .help = Drukujesz sprawdzian i wpisujesz wyniki. Nikt nie może napisać go online.
test-extra-time = Dodatkowy czas na sprawdzianach
test-refused-bad-time = Podaj godzinę w postaci 09:30.
test-refused-time-without-date = Podaj datę do tej godziny.
test-refused-still-open = Pierwszy termin jest nadal otwarty dla tej klasy. Poprawę można zadać po jego zamknięciu lub ogłoszeniu wyników.
test-refused-not-a-test = Ta praca nie jest sprawdzianem.
test-refused-extra-time = Dodatkowy czas może wynosić najwyżej { $limit }%.

test-marks = Wyniki
test-mark-heading = Wynik
test-open-marks = Wyniki tego sprawdzianu
test-not-sat = Nienapisany
test-answered = odpowiedzi: { $done } z { $of }
test-is-held = Dopóki tego nie zrobisz, uczniowie nie widzą wyników ani odpowiedzi.
test-release = Ogłoś wyniki
test-release-question = Ogłosić wyniki? Każdy uczeń zobaczy swój wynik i poprawne odpowiedzi, a potem nikt już nie napisze tego sprawdzianu.
test-is-released = Wyniki są ogłoszone: każdy uczeń widzi swój.
test-is-writing = Jeszcze pisze
test-who-is-writing = Te osoby jeszcze piszą: { $names }
test-delete = Usuń ten sprawdzian
test-half-for-accent = Pół punktu przy pomyłce w akcencie lub ogonku
test-half-for-article = Pół punktu przy pomyłce w rodzajniku
test-mark-again = Sprawdź ponownie
test-marked-again = Praca została sprawdzona ponownie.
test-set-resit = Zadaj poprawę
test-paper-mark = Wpisany ręcznie
test-paper-mark-of = Wynik do wpisania: { $name }
test-replaced-mark = wynik z odpowiedzi: { $mark }
test-save-marks = Zapisz wpisane wyniki
test-save-marks-help = Wpisany wynik zastępuje wszelkie odpowiedzi. Przy nieobecnym uczniu zostaw puste pole.
test-refused-bad-mark = Wynik to liczba od 0 do { $of }, całkowita lub z połówką.
test-refused-unreadable-marks = Nie zapisano: { $typed }. Wynik to liczba od 0 do { $of }, całkowita lub z połówką. Pozostałe zostały zapisane.
markbook-absent = nienapisany

test-wrong-answers = Błędne odpowiedzi
test-wrote = { PLURAL($count) ->
    [one] { $count } osoba napisała
    [few] { $count } osoby napisały
    [many] { $count } osób napisało
   *[other] { $count } osób napisało
} <b>{ $given }</b>
test-more-answers = Więcej błędnych odpowiedzi
test-accept = Uznaj
test-accept-and-add = Uznaj i dodaj do listy
test-accepted = Uznana
test-take-back = Cofnij
test-added-to-list = Praca została sprawdzona ponownie, a lista uznaje teraz tę odpowiedź.
test-refused-unknown-word = W tej pracy nie ma takiego słowa.
test-refused-bad-answer = Odpowiedź musi mieć od 1 do { PLURAL($limit) ->
    [one] { $limit } znaku
    [few] { $limit } znaków
    [many] { $limit } znaków
   *[other] { $limit } znaków
}.
test-refused-no-list = Odpowiedź została tu uznana, ale tego słowa nie ma już na liście, do której można by ją dodać.

test-print = Drukuj
test-version = Grupa { $version }
test-key-of = Klucz odpowiedzi: grupa { $version }

test-marks-at-screen = Tych wyników nie ma w żadnym dzienniku. Wynik ucznia możesz wpisać na stronie sprawdzianu.
