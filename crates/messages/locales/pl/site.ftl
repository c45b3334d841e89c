site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Strona główna Parlour
site-links = Witryna
site-you = Ty
site-yourself = Ty
site-api = API
site-back-home = Wróć na stronę główną

site-help = Pomoc
site-close = Zamknij
site-copy = Kopiuj
site-copy-this = Kopiuj: { $label }
site-save = Zapisz
site-rename = Zmień
site-name-label = Imię

notice-unreachable = Brak połączenia z serwerem. Sprawdź sieć i spróbuj ponownie.
notice-offline = Brak sieci. Twój ruch czeka i zostanie wysłany, gdy tylko wróci połączenie.
notice-paused = Pauza. Twój ruch czeka i zostanie wykonany po wznowieniu gry.
notice-sending = Twój ruch czeka na serwer…
notice-reconnecting = Łączymy ponownie… Twoje miejsce czeka.
notice-copied = Skopiowano.
notice-selected = Tekst jest zaznaczony: skopiuj go klawiaturą lub z menu.

failure-tiles = UPS
failure-not-found = Nic tu nie ma
failure-too-fast = Prosimy trochę wolniej
failure-unavailable = Zaraz wracamy
failure-sign-in = Kim jesteś?
failure-other = Nie udało się

home-heading = Gry dla ciebie, dla rodziny i dla całej klasy
home-code = Masz kod?
home-big-screen = Użyj jako dużego ekranu
home-join = Dołącz
home-together-heading = Grajcie razem
home-together = Pokaż kod. Każdy dołącza z własnego telefonu, bez konta.
home-random = Dołącz do losowej gry
home-teachers-heading = Dla nauczycieli
home-ways-back = Ostatnio odwiedzane
home-classes = Twoje klasy
home-teachers = Wklej listę słów, a dostaniesz wszystkie gry, karty pracy i prace domowe, które sprawdzają się same.
home-own-words = Użyj własnych słów
home-lab = Laboratorium szans
home-recent = Twoje ostatnie wyniki

profile-title = Twoje gry
profile-nothing-stored = Nie przechowujemy o tobie żadnych danych. Gdy zagrasz, zobaczysz tu swoje wygrane i serię dni z rzędu.
profile-pick-a-game = Wybierz grę
profile-played = Gry
profile-won = Wygrane
profile-streak = Seria (dni)
profile-best-score = Rekord
profile-no-games = Ukończ grę, a pojawi się tutaj.
profile-recent = Ostatnie wyniki
profile-delete-heading = Usuń wszystkie moje dane
profile-delete-shared = Z tego urządzenia korzystali też inni. Znikną również prace domowe tych osób: { $names }
profile-delete-warning = Twoje gry, wyniki, wpisy w rankingach, listy słów, kursy, prace domowe, lekcje i klasy zostaną usunięte, a twoje imię zniknie ze wszystkich pokoi. Klasa, którą uczy też inny nauczyciel, przejdzie na niego. Tego nie da się cofnąć.
profile-delete = Usuń wszystko
profile-deleted = Usunięto wszystkie twoje dane.

about-title = Informacje
about-heading = O Parlour
about-licence = Parlour { $version } to wolne oprogramowanie na licencji MIT lub Apache 2.0, do wyboru.
about-notices = Korzysta z innego wolnego oprogramowania, które ma <a href="{ $link }">własne noty licencyjne</a>.
about-privacy-heading = Co o tobie przechowujemy
about-privacy = Ciasteczko z losowym tokenem, wpisywane przez ciebie imiona i twoje gry. Nie ma tu kont ani śledzenia. Na <a href="{ $link }">twojej stronie</a> jest przycisk, który to wszystko usuwa. Imiona i wyniki uczniów należą do klasy i może je usunąć jej nauczyciel.
about-words-heading = Słowa
about-model-written = Wskazówki, kategorie, tematy, listy blokowanych słów i tłumaczenia napisał model sztucznej inteligencji.
about-cldr = Alfabety, sortowanie i nazwy języków pochodzą z Unicode CLDR, © Unicode, Inc., na licencji Unicode License v3.
about-dictionary = Słownik to zmodyfikowana wersja SCOWL 2020.12.07 autorstwa Kevina Atkinsona i innych: usunięto znaki diakrytyczne, część słów dodano, a część usunięto. Poniżej jego nota o prawach autorskich.

reference-title = API JSON

doorstep-needs-cookie = Ciasteczko zapamiętuje twoją grę, aby można było do niej wrócić.
doorstep-start = Graj
password-title = Tu potrzebne jest hasło
password-label = Hasło
password-wrong = To nie to hasło. Zapytaj osobę, która opiekuje się tym serwerem.
password-go-on = Dalej
password-elsewhere = Podaj hasło w innej karcie przeglądarki, a potem zapisz ponownie.
password-remembered = Ta przeglądarka zapamięta hasło.
site-deleted-but-backed-up = { $deleted } Ostatnia wcześniejsza kopia zapasowa zniknie z serwera do { $date }.
