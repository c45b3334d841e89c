class-refused-unknown = Nie ma takiej klasy. Być może została usunięta.
class-refused-unknown-pupil = W tej klasie nie ma takiego ucznia.
class-refused-not-yours = To może zrobić tylko nauczyciel tej klasy. Jeśli to twoja klasa, zaloguj się kluczem.
class-refused-not-in-class = To jest tylko dla uczniów jednej klasy. Zaloguj się swoją kartą.
class-refused-pupil-is-signed-in = Na tym urządzeniu zalogowano ucznia. Jeśli uczysz tę klasę, zaloguj się ponownie.
class-refused-not-for-pupils = Uczniowie nie mogą tego zrobić. Poproś nauczyciela.
class-refused-wrong-pin = To imię i ten PIN do siebie nie pasują. Spójrz jeszcze raz na swoją kartę.
class-refused-locked = Dla tego imienia zbyt wiele razy podano zły PIN. Użyj długiego kodu ze swojej karty albo poproś o ten kod nauczyciela.
card-refused-wrong = Nie ma karty z takim kodem. Sprawdź go albo zapytaj nauczyciela, czy masz nową kartę.
class-refused-bad-title = Podaj nazwę o długości od 1 do { PLURAL($limit) ->
    [one] { $limit } znaku
    [few] { $limit } znaków
    [many] { $limit } znaków
   *[other] { $limit } znaków
}.
class-refused-bad-name = Imię ucznia musi mieć od 1 do { PLURAL($limit) ->
    [one] { $limit } znaku
    [few] { $limit } znaków
    [many] { $limit } znaków
   *[other] { $limit } znaków
}, więc „{ $name }” nie pasuje.
class-refused-merge-with-self = Wybierz innego ucznia do scalenia.
class-refused-name-taken = W klasie jest już osoba o imieniu { $name }.
class-refused-too-many = Nauczyciel może mieć naraz najwyżej { PLURAL($limit) ->
    [one] { $limit } klasę
    [few] { $limit } klasy
    [many] { $limit } klas
   *[other] { $limit } klas
}. Najpierw zarchiwizuj lub usuń którąś.
class-refused-too-many-pupils = Klasa może mieć najwyżej { PLURAL($limit) ->
    [one] { $limit } ucznia
    [few] { $limit } uczniów
    [many] { $limit } uczniów
   *[other] { $limit } uczniów
}.
class-refused-already-a-class = Ten pokój należy już do klasy.
class-refused-nothing-to-revise = Nie ma czego powtarzać: klasa opanowała wszystkie poznane słowa.
class-refused-unknown-command = Klasa nie ma takiego polecenia.
class-refused-other-pupil = To była strona innego ucznia, więc ruch nie został wykonany.
class-refused-no-pupil-chosen = Najpierw wybierz ucznia.
class-refused-no-class-chosen = Najpierw wybierz klasę.
class-refused-bad-surname = Nazwisko musi być częścią tego, co wpisano w polu „Imię”.
class-refused-register = Nie można użyć tej listy uczniów. { $fault }
class-refused-archived = Rok szkolny tej klasy się skończył, więc nie można już dodawać prac ani uczniów.
practice-refused-nothing-due = Na razie nie ma słów do ćwiczenia. Wróć jutro.
practice-refused-fixed = W ćwiczeniach gra i słowa dobierają się same.
key-refused-wrong = Ten klucz niczego nie otwiera. Sprawdź go, a jeśli został wymieniony, użyj nowszego.

teach-title = Nauczanie
teach-introduction = Wklej listę uczniów raz, a Parlour będzie ich rozpoznawać przez cały rok, na każdym urządzeniu.
teach-new-list = Nowa lista słów
teach-rooms = Lekcje z gośćmi
teach-courses = Kursy
teach-homework-for-guests = Prace domowe dla gości
teach-archived = Klasy w archiwum
teach-search = Znajdź listę, kurs lub klasę
teach-search-button = Szukaj
teach-nothing-found = Żadna nazwa nie zawiera tego tekstu: { $text }
teach-older = Jeszcze { $count }
teach-locked-out = { $name }: zbyt wiele razy podano zły PIN. Kod z karty nadal działa.

class-new = Nowa klasa
class-name = Nazwa klasy
class-register = Wklej listę uczniów
class-register-help = Jedna osoba w każdej linii albo kolumny prosto z arkusza. Zapisywane są tylko imiona i nazwiska.
class-upload = Lub prześlij ją w pliku
class-check-names = Sprawdź imiona i popraw błędne
class-first-name-number = Imię { $number }
class-surname-number = Nazwisko { $number }
class-newcomers = { PLURAL($count) ->
    [one] { $count } nowy uczeń
    [few] { $count } nowych uczniów
    [many] { $count } nowych uczniów
   *[other] { $count } nowych uczniów
}
class-same-pupil-as = Ta sama osoba co { $name }
class-respelt = Inna pisownia
class-respelt-help = Zaznaczony uczeń otrzyma nową pisownię, a zachowa kartę i wyniki. Osoba bez zaznaczenia zostanie dodana jako inny uczeń.
class-leavers = Nie ma ich na tej liście
class-leavers-help = Zaznacz osoby, które odeszły. Zostaną usunięte wraz ze swoimi pracami w tej klasie.
class-namesake-left = { $name } ma imiennika, a na liście jest mniej takich osób niż w klasie. Jeśli ktoś z nich odszedł, otwórz jego stronę, aby go usunąć.
class-staying = { PLURAL($count) ->
    [one] { $count } osoba jest już w klasie
    [few] { $count } osoby są już w klasie
    [many] { $count } osób jest już w klasie
   *[other] { $count } osób jest już w klasie
}
class-staying-help = Usuń zaznaczenie, aby dodać drugiego ucznia, który nazywa się tak samo.
class-read-again = Lista uczniów została wczytana ponownie w wybrany sposób, bez wpisanych zmian. Sprawdź imiona i nazwiska.
class-changed-meanwhile = W międzyczasie zmienił się skład klasy, więc imiona i nazwiska porównano ponownie.
class-update = Zaktualizuj klasę
class-make = Utwórz klasę
class-same-people-help = Te imiona są już w twoich innych klasach. Zaznaczony uczeń zachowa jedną kartę do obu klas i wszystkie swoje postępy. Jeśli to inne dziecko, usuń zaznaczenie.
class-from-room = Zamień ten pokój w klasę
class-from-room-help = Każda osoba trafi na listę uczniów, dostanie kartę i zachowa swoje wyniki.
class-pupils = Uczniowie
class-more-pupils = Kolejni uczniowie lub nowsza lista
class-words = Słowa
class-pupil-count = { PLURAL($count) ->
    [one] { $count } uczeń
    [few] { $count } uczniów
    [many] { $count } uczniów
   *[other] { $count } uczniów
}
class-pin = PIN { $pin }
class-locked = Blokada PIN-u
class-print = Drukuj
class-print-cards = Karty do druku
class-link = Link do logowania PIN-em
class-link-help = Nie pokazuje żadnych imion. Kto go otworzy, wpisuje swoje imię i PIN.
class-replace-link = Wymień link
    .question = Wymienić link? Stary przestanie działać. Kody na kartach uczniów będą działać dalej.
class-cover = Zastępstwo
class-cover-link = Zaproszenie na zastępstwo w tej klasie
class-cover-help = Z tym zaproszeniem osoba na zastępstwie poprowadzi lekcje z listami słów tej klasy. Nie zobaczy kart ani dziennika i niczego nie usunie.
class-cover-until = Działa do { $date }.
class-extend-cover = Dodaj tydzień
class-end-cover = Zakończ zastępstwo
    .question = Zakończyć zastępstwo? Zaproszenie przestanie działać, a osoba na zastępstwie straci dostęp do swoich lekcji.
class-no-cover = Nikt nie może teraz prowadzić zastępstwa w tej klasie.
class-new-cover = Zaproś na zastępstwo
class-cover-lists = Listy dostępne na zastępstwie: { $count }
class-add = Dodaj
class-open-a-pupil = Otwórz stronę ucznia, aby zobaczyć jego wyniki, przenieść go do innej klasy lub wymienić mu kartę.
class-from-another = Albo dodaj uczniów z innej klasy
class-choose-class = Wybierz klasę
class-show-pupils = Pokaż jej uczniów
class-from-another-help = Będą w obu klasach, z jedną kartą.
class-enrol = Dodaj zaznaczonych
class-settings = Ustawienia
class-archive = Zarchiwizuj klasę
class-archive-help = Dziennik zostanie, a klasa zniknie ze stron uczniów. Aby uczyć ich dalej w nowej klasie, wybierz zamiast tego „{ class-next-year }”.
class-unarchive = Przywróć klasę z archiwum
class-is-archived = Ta klasa jest w archiwum. Jej wyniki zostają, ale nie można już zadawać jej prac.
class-next-year = Zacznij nowy rok
class-next-year-help = Klasa { $class } trafi do archiwum razem z dziennikiem. Uczniowie przejdą do nowej klasy z tymi samymi kartami, tymi samymi nauczycielami i wszystkimi słowami, które znają.
class-next-year-homework = Niedokończone i zaplanowane prace domowe zostają w tej klasie i u nikogo nie staną się zaległe.
class-next-name = Nazwa nowej klasy
class-who-goes-on = Kto przechodzi dalej
class-next-year-button = Zarchiwizuj tę klasę i utwórz nową
class-next-year-begun = To jest nowa klasa. Dziennik klasy { $class } znajdziesz na stronie „Nauczanie”, wśród klas w archiwum.
class-saved = Zapisano.
class-expiry = Klasa, której nikt nie otworzy przez 400 dni pracy serwera, jest usuwana automatycznie.
class-delete = Usuń klasę
    .question = Usunąć klasę wraz z wynikami i wszystkimi uczniami, którzy nie są w żadnej innej klasie? Tego nie da się cofnąć.
class-deleted = Usunięto klasę, jej wyniki i uczniów, którzy nie byli w żadnej innej. Twoje listy słów zostają.
class-pupil-name = Imię
class-pupil-surname = Nazwisko (do sortowania)
class-also-in = Także w klasie { $class }
class-also-elsewhere = Ta osoba jest też w klasie innego nauczyciela, z tą samą kartą.
class-move-to = Przenieś do innej klasy
class-move-help = Prace domowe, które ma tylko ta klasa, nie będą już wymagane.
class-move = Przenieś ucznia
class-moved = { $name } jest teraz w klasie { $class }, z tą samą kartą i wszystkimi postępami.
class-nowhere-to-move = Aby przenieść ucznia do klasy innego nauczyciela, poproś go o jej udostępnienie.
class-replace-card = Wymień kartę
    .question = Nadać nowy kod i PIN? Stara karta przestanie działać, a urządzenia ucznia zostaną wylogowane.
class-choose-pupil = Wybierz ucznia
class-merge-help = Ta sama osoba jest też na liście jako
class-merge = Scal z tym uczniem
    .question = Scalić oba wpisy? Drugie imię zniknie, a przypisane do niego prace i urządzenia przejdą na tego ucznia.
class-remove-pupil = Usuń ucznia
    .question = Usunąć tę osobę wraz ze wszystkimi jej pracami i słowami? Tego nie da się cofnąć.
class-pupil-removed = Usunięto tę osobę i wszystkie jej dane.
class-take-out = Usuń z tej klasy
    .question = Usunąć tę osobę z tej klasy wraz z wynikami, które w niej ma? Zachowa kartę, pozostałe klasy i swoje postępy.
class-pupil-taken-out = Tej osoby nie ma już w klasie, a jej wyniki z tej klasy usunięto.
class-cards-moved = Od wydrukowania kart zmienił się adres serwera: był { $old }, a teraz jest { $new }. Kody QR prowadzą pod stary adres, ale kody z kart nadal działają, jeśli wpisać je pod nowym.
class-cards-printed = Nowe karty są wydrukowane

class-start-lesson = Zacznij lekcję
class-back-to-lesson = Wróć do lekcji
class-lesson-with = Lekcja: { $class }
class-lesson = Lekcja
class-lesson-over = Ta lekcja już się skończyła.
class-end-lesson = Zakończ lekcję
class-end-lesson-question = Zakończyć lekcję dla wszystkich? Wyniki z niej zostaną.
class-timezone = Strefa czasowa
class-timezone-help = Według niej termin pracy domowej mija o północy, a słowo jest opanowane, gdy uczeń poda je z pamięci w dwóch różnych dniach.
class-timezone-is = Strefa czasowa: { $zone }
class-refused-bad-timezone = To nie jest strefa czasowa. Podaj nazwę w postaci Europe/Warsaw.
class-refused-not-a-lesson = Ten pokój nie jest lekcją.
class-lesson-on = Lekcja: { $words }
class-which-words = Z których słów zadać pracę?
class-revise = Powtórz najtrudniejsze słowa
class-revision-list = Najtrudniejsze słowa: { $class }, { $date }
class-cover-heading = Zastępstwo: { $class }
class-cover-instructions = Wybierz słowa. Uczniowie logują się jak zwykle i znajdą lekcję na swojej stronie.

class-tap-your-name = Wybierz swoje imię.
class-your-name = Twoje imię, tak jak na karcie
class-your-pin = Twój PIN
card-code = Kod z twojej karty
card-code-help = Możesz też zeskanować kartę. Jeśli nie ma na niej długiego kodu, otwórz wydrukowany na niej link.
card-how-to-use = Zeskanuj albo wpisz kod na stronie { $address }
card-use-the-code = Użyj długiego kodu z karty
card-signed-in-as = Zalogowano jako { $name }.
card-for-another-class = Ta strona jest dla innej klasy.
card-refused-teacher-has-no-key = To przeglądarka nauczyciela. Po zalogowaniu ucznia nauczyciel na zawsze straciłby dostęp, więc musi najpierw utworzyć klucz na stronie „Ty”.
card-on-teachers-browser = To przeglądarka nauczyciela. Po zalogowaniu ucznia do powrotu potrzebny będzie klucz nauczyciela. Aby wypróbować kartę, użyj okna prywatnego.
card-forget-pupils = Wyloguj i usuń imiona z tego urządzenia
card-pupils-on-device = Wyloguj ucznia
card-i-am-the-teacher = Uczę tę klasę
class-for-this-lesson = Tylko na tę lekcję
    .help = Na urządzeniu, z którego korzystają też inni. Wylogujemy cię po dwóch godzinach.
class-not-me = To nie ja
class-change-pupil = Zmień ucznia
class-lesson-is-on = Trwa lekcja
class-join-lesson = Dołącz do lekcji
class-no-homework = Na razie nic do zrobienia.
class-words-you-know = { PLURAL($count) ->
    [0] Twoje słowa
    [one] Znasz jedno słowo
    [few] Znasz { $count } słowa
    [many] Znasz { $count } słów
   *[other] Znasz { $count } słów
}
class-words-you-are-learning = { PLURAL($count) ->
    [0] Nie masz teraz słów do nauki.
    [one] Uczysz się jednego słowa.
    [few] Uczysz się { $count } słów.
    [many] Uczysz się { $count } słów.
   *[other] Uczysz się { $count } słów.
} Znasz słowo, gdy podasz je z pamięci w dwóch różnych dniach.
class-show-words = Pokaż je
class-sign-in-first = Zaloguj się do swojej klasy
class-your-page = Twoja strona
agenda-finished = Odrobione: powtórz słowa
agenda-games = Gry rozegrane na tym urządzeniu
agenda-what-is-kept = Twoje imię, odpowiedzi i wyniki są przechowywane dla twoich nauczycieli. Mogą ci je pokazać albo je usunąć.

practice-title = Ćwiczenia
practice-due = { PLURAL($count) ->
    [0] Dziś nie ma słów do ćwiczenia.
    [one] Czeka jedno słowo.
    [few] Czekają { $count } słowa. Runda zajmie najwyżej pięć minut.
    [many] Czeka { $count } słów. Runda zajmie najwyżej pięć minut.
   *[other] Czeka { $count } słów. Runda zajmie najwyżej pięć minut.
}
practice-begin = Ćwicz
practice-on-list = Kilka minut dziennie ze słowami z tej listy, które pora powtórzyć.
practice-more = Ćwicz dalej
practice-back = Wróć
habit-this-week = W tym tygodniu
habit-streak = { PLURAL($count) ->
    [one] Na razie jeden dzień
    [few] { $count } dni z rzędu
    [many] { $count } dni z rzędu
   *[other] { $count } dni z rzędu
}
habit-goal = Dni nauki: twój cel to { $of }, na razie masz { $done }.
habit-goal-met = Twój cel na ten tydzień osiągnięty!
habit-class-goal = { $class }, wspólny wynik: { $done } z { $of } dobrych odpowiedzi.
habit-class-goal-met = { $class }: cel osiągnięty! Dobre odpowiedzi do tej pory: { $done }.
habit-meanings = Znaczenia, które znasz: { $count }
habit-collection = Twoja kolekcja stworków: { $done } z { $of }
habit-next-creature = Opanuj jeszcze { PLURAL($count) ->
    [one] jedno słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}, a z tego jajka coś się wykluje.

markbook-title = Dziennik
markbook-help = Wynik pracy domowej to liczba słów podanych dobrze za pierwszym razem. Najnowsza praca jest pierwsza, a średnia obejmuje wszystkie odrobione prace i napisane sprawdziany.
markbook-pupil = Uczeń
markbook-known = Zna
markbook-learning = Uczy się
markbook-not-begun = niezaczęta
markbook-begun = zrobiono { $done } z { $of }
markbook-copied = odrobiona
markbook-mark = { $right }/{ $of }
markbook-late = po terminie
markbook-overdue = zaległa
markbook-not-set = niezadana
markbook-first-name = Imię
markbook-surname = Nazwisko
markbook-average = Średnia
markbook-words-known = Opanowane słowa
markbook-sort = Sortuj według tego wyniku
markbook-earlier = Wcześniejsze prace
markbook-later = Późniejsze prace
markbook-scheduled = Zaplanowane prace
markbook-lessons = Lekcje
markbook-average-percent = Średnia (%)
markbook-overdue-count = Zaległe
markbook-out-of = { $title } (maks. { $of })
markbook-remarks = Spóźnione i brakujące
markbook-chart = Opanowane słowa, tydzień po tygodniu
markbook-chart-summary = Uczniowie znają teraz średnio { PLURAL($count) ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}. Pierwszy tydzień wykresu: { $since }.
markbook-knows = Zna { $known } z { PLURAL($of) ->
    [one] { $of } poznanego słowa
    [few] { $of } poznanych słów
    [many] { $of } poznanych słów
   *[other] { $of } poznanych słów
}
markbook-state = Stan
markbook-last-met = Ostatnio
markbook-word-known = zna
markbook-word-learning = uczy się
markbook-word-missed = błąd
markbook-word-not-met = nie było
markbook-find-word = Słowo lub jego znaczenie
markbook-no-such-word = Wśród słów poznanych przez klasę nie ma takiego: { $word }
markbook-find = Otwórz
markbook-no-words = Słowa pojawią się tutaj, gdy klasa pozna je na lekcji lub w pracy domowej.

link-replace = Wymień to zaproszenie
link-replace-question = Wymienić zaproszenie? Każdy, kto ma stare, straci dostęp, który ono dawało.
link-replaced = Zaproszenie zostało wymienione. Stare niczego już nie otwiera.

key-heading = Twój klucz
key-help = Z kluczem otworzysz wszystkie swoje rzeczy na innym urządzeniu. Przyda się też tutaj, jeśli przeglądarka przestanie cię rozpoznawać.
key-make = Utwórz klucz
key-replace = Wymień klucz
key-replace-question = Utworzyć nowy klucz? Stary przestanie działać. Zalogowane urządzenia pozostaną zalogowane.
key-sign-others-out = Wyloguj inne urządzenia
key-others-signed-out = Wylogowano twoje pozostałe urządzenia. Jeśli ktoś inny ma twój klucz, wymień go.
key-sign-out = Wyloguj się
key-signed-out = Wylogowano. Z kluczem wszystko odzyskasz.
key-for-today = Tylko na dziś
    .help = Na komputerze, z którego korzystają też inni. Wylogujemy cię po zamknięciu przeglądarki lub po dwunastu godzinach.
key-unsaved-heading = Twój klucz nie jest jeszcze zapisany
key-unsaved = Tylko ta przeglądarka ma dostęp do twoich klas i wyników. Jeśli przestanie cię rozpoznawać, odzyskasz je dzięki kluczowi.
key-show = Zapisz mój klucz
key-have-one = Mam klucz
key-how-to-use = Zeskanuj go albo wpisz na stronie { $address }
key-warning = Wydrukuj go albo schowaj w bezpiecznym miejscu: kto go ma, może zalogować się jako ty. Po zapisaniu nie będzie można go ponownie wyświetlić.
key-saved = Klucz zapisany
key-saved-sign-out = Zapisany, wyloguj mnie
key-sign-in-heading = Zaloguj się kluczem
key-sign-in = Zaloguj się
key-signed-in = Zalogowano.
key-replaces-player = W tej przeglądarce grano już jako ktoś inny. Aby móc wrócić do tamtych gier, najpierw utwórz dla nich klucz na stronie „Ty”.
key-save-this-one-first = Ta przeglądarka ma własne listy lub klasy. Zapisz klucz do nich, a potem zaloguj się tym drugim.
