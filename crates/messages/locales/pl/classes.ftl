class-refused-unknown = Nie ma takiej klasy. Być może została usunięta.
class-refused-unknown-pupil = W tej klasie nie ma takiego ucznia.
class-refused-not-yours = To może zrobić tylko nauczyciel tej klasy. Jeśli to twoja klasa, zaloguj się kluczem.
class-refused-not-in-class = To jest tylko dla uczniów jednej klasy. Otwórz link swojej klasy i tam się zaloguj.
class-refused-not-for-pupils = Uczniowie nie mogą tego zrobić. Poproś nauczyciela.
class-refused-wrong-pin = To nie ten PIN. Spójrz jeszcze raz na swoją kartę.
class-refused-locked = Dla tego imienia zbyt wiele razy podano zły PIN. Poproś nauczyciela o nowy albo poczekaj trzy godziny.
class-refused-bad-title = Podaj nazwę o długości od 1 do { $limit ->
    [one] { $limit } znaku
    [few] { $limit } znaków
    [many] { $limit } znaków
   *[other] { $limit } znaków
}.
class-refused-bad-name = Imię ucznia musi mieć od 1 do { $limit ->
    [one] { $limit } znaku
    [few] { $limit } znaków
    [many] { $limit } znaków
   *[other] { $limit } znaków
}, więc „{ $name }” nie pasuje.
class-refused-merge-with-self = Wybierz innego ucznia do scalenia.
class-refused-name-taken = W klasie jest już osoba o imieniu { $name }.
class-refused-too-many = Nauczyciel może mieć najwyżej { $limit ->
    [one] { $limit } klasę
    [few] { $limit } klasy
    [many] { $limit } klas
   *[other] { $limit } klas
}. Najpierw usuń którąś.
class-refused-too-many-pupils = Klasa może mieć najwyżej { $limit ->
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
practice-refused-nothing-due = Na razie nie ma słów do ćwiczenia. Wróć jutro.
practice-refused-fixed = W treningu gra i słowa dobierają się same.
key-refused-wrong = Ten klucz niczego nie otwiera. Sprawdź go, a jeśli został wymieniony, użyj nowszego.

teach-title = Klasy
teach-introduction = Wklej listę uczniów raz, a Parlour rozpozna ich przez cały rok, na każdym urządzeniu.
teach-new-list = Nowa lista słów
teach-rooms = Lekcje i pokoje klasowe
teach-older = Starsze ({ $count })
teach-locked-out = { $name } ma blokadę po błędnych PIN-ach.
teach-overdue = { $title } – { $count ->
    [one] zalega { $count } osoba
    [few] zalegają { $count } osoby
    [many] zalega { $count } osób
   *[other] zalega { $count } osób
}
teach-finished = { $title } – odrobione: { $count } z { $of }

class-new = Nowa klasa
class-name = Nazwa klasy
class-register = Wklej listę uczniów
class-register-help = Jedna osoba w każdej linii albo kolumny prosto z arkusza.
class-check-names = Sprawdź imiona i popraw błędne
class-names-found = Znaleziono { $count ->
    [one] jedną nową osobę
    [few] { $count } nowe osoby
    [many] { $count } nowych osób
   *[other] { $count } nowych osób
}.{ $known ->
    [0] {""}
    [one] {" "}Pominięto { $known } osobę, która już jest w klasie.
    [few] {" "}Pominięto { $known } osoby, które już są w klasie.
    [many] {" "}Pominięto { $known } osób, które już są w klasie.
   *[other] {" "}Pominięto { $known } osób, które już są w klasie.
}
class-make = Utwórz klasę
class-from-room = Zamień ten pokój w klasę
class-from-room-help = Każda osoba trafi na listę uczniów, dostanie PIN i zachowa swoje wyniki.
class-pupils = Uczniowie
class-words = Słowa
class-pupil-count = { $count ->
    [one] { $count } uczeń
    [few] { $count } uczniów
    [many] { $count } uczniów
   *[other] { $count } uczniów
}
class-pin = PIN { $pin }
class-locked = Blokada
class-print = Drukuj
class-print-cards = Karty do druku
class-link = Link dla uczniów
class-cover-link = Link na zastępstwo
class-cover-help = Z tym linkiem inny nauczyciel poprowadzi lekcję z dowolną twoją listą. Nie zobaczy PIN-ów i niczego nie usunie.
class-replace-cover = Wymień link na zastępstwo
class-more-pupils = Kolejni uczniowie
class-add = Dodaj
class-saved = Zapisano.
class-expiry = Klasa, której nikt nie otworzy przez 400 dni, jest usuwana automatycznie.
class-delete = Usuń klasę
    .question = Usunąć klasę wraz z imionami, pracami i słowami wszystkich uczniów? Tego nie da się cofnąć.
class-deleted = Usunięto klasę i wszystkie dane jej uczniów. Twoje listy słów zostają.
class-pupil-name = Imię
class-reset-pin = Nadaj nowy PIN
    .question = Nadać nowy PIN? Urządzenia ucznia zostaną wylogowane.
class-choose-pupil = Wybierz ucznia
class-merge-help = Ta sama osoba jest też na liście jako
class-merge = Scal z tym uczniem
    .question = Scalić oba wpisy? Drugie imię zniknie, a przypisane do niego prace i urządzenia przejdą na tego ucznia.
class-remove-pupil = Usuń ucznia
    .question = Usunąć tę osobę wraz ze wszystkimi jej pracami i słowami? Tego nie da się cofnąć.
class-pupil-removed = Usunięto tę osobę i wszystkie jej dane.

class-start-lesson = Zacznij lekcję
class-back-to-lesson = Wróć do lekcji
class-lesson-with = Lekcja: { $class }
class-lesson = Lekcja
class-lesson-on = Lekcja: { $words }
class-revise-lesson = Powtórka
class-revise-homework = Zadaj powtórkę
class-revision-list = Powtórka: { $class }, { $date }
class-cover-heading = Zastępstwo: { $class }
class-cover-instructions = Wybierz słowa. Uczniowie logują się jak zwykle i znajdą lekcję na swojej stronie.
class-scan-to-join = Zeskanuj kod albo otwórz link swojej klasy. Wybierz swoje imię i dołącz do lekcji.

class-tap-your-name = Wybierz swoje imię.
class-your-pin = Twój PIN
class-for-this-lesson = Tylko na tę lekcję
    .help = Na urządzeniu, z którego korzystają też inni. Wylogujemy cię po dwóch godzinach.
class-not-me = To nie ja
class-change-pupil = Zmień ucznia
class-lesson-is-on = Trwa lekcja
class-join-lesson = Dołącz do lekcji
class-no-homework = Na razie nic do zrobienia.
class-finished-homework = Odrobione ({ $count })
class-words-you-know = { $count ->
    [0] Twoje słowa
    [one] Znasz jedno słowo
    [few] Znasz { $count } słowa
    [many] Znasz { $count } słów
   *[other] Znasz { $count } słów
}
class-words-you-are-learning = { $count ->
    [0] Nie masz teraz słów do nauki.
    [one] Uczysz się jednego słowa.
    [few] Uczysz się { $count } słów.
    [many] Uczysz się { $count } słów.
   *[other] Uczysz się { $count } słów.
} Znasz słowo, gdy podasz je z pamięci w dwóch różnych dniach.
class-show-words = Pokaż je
class-sign-in-first = Zaloguj się do swojej klasy
class-your-page = Twoja klasa

practice-title = Trening
practice-due = { $count ->
    [0] Dziś nie ma słów do ćwiczenia.
    [one] Czeka jedno słowo.
    [few] Czekają { $count } słowa. Runda zajmie najwyżej pięć minut.
    [many] Czeka { $count } słów. Runda zajmie najwyżej pięć minut.
   *[other] Czeka { $count } słów. Runda zajmie najwyżej pięć minut.
}
practice-begin = Ćwicz
practice-daily = Trening na dziś
practice-more = Ćwicz dalej
practice-back = Wróć

markbook-title = Dziennik
markbook-help = Najnowsza praca domowa jest pierwsza. ✓ to praca odrobiona, z liczbą słów podanych z pamięci; P to odrobiona po terminie; 3/20 to zaczęta; – to niezaczęta. Zaległe są na czerwono.
markbook-pupil = Uczeń
markbook-known = Zna
markbook-learning = Uczy się
markbook-not-begun = niezaczęta
    .short = –
markbook-begun = zrobiono { $done } z { $of }
    .short = { $done }/{ $of }
markbook-done = odrobiona, z pamięci: { $recalled }
    .short = ✓{ $recalled }
markbook-done-late = odrobiona po terminie, z pamięci: { $recalled }
    .short = P{ $recalled }
markbook-chart = Opanowane słowa, tydzień po tygodniu
markbook-chart-summary = Uczniowie znają teraz średnio { $count ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}. Pierwszy tydzień wykresu: { $since }.
markbook-knows = Zna { $known } z { $of ->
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
markbook-find-word = Słowo, tak jak na twojej liście
markbook-find = Otwórz
markbook-no-words = Słowa pojawią się tutaj, gdy klasa pozna je na lekcji lub w pracy domowej.

key-heading = Twój klucz
key-help = Z kluczem otworzysz wszystkie swoje rzeczy na innym urządzeniu. Przyda się też tutaj, jeśli przeglądarka przestanie cię rozpoznawać.
key-make = Utwórz klucz
key-replace = Wymień klucz
key-replace-question = Utworzyć nowy klucz? Stary przestanie działać. Zalogowane urządzenia pozostaną zalogowane.
key-sign-others-out = Wyloguj inne urządzenia
key-others-signed-out = Wylogowano twoje pozostałe urządzenia. Jeśli ktoś inny ma twój klucz, wymień go.
key-made-already = Twój klucz już istnieje i nadal działa. Nie można go pokazać ponownie.
key-have-one = Mam klucz
key-how-to-use = Zeskanuj go albo wpisz na stronie { $address }
key-warning = Widzisz go tylko teraz. Wydrukuj go albo schowaj w bezpiecznym miejscu: kto go ma, może zalogować się jako ty.
key-done = Gotowe
key-sign-in-heading = Zaloguj się kluczem
key-sign-in = Zaloguj się
key-signed-in = Zalogowano.
key-replaces-player = To, co dotąd rozegrano lub utworzono w tej przeglądarce, zostanie przy poprzednim graczu i będzie niedostępne, chyba że ma on własny klucz.
