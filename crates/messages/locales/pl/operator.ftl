start-open = Parlour działa pod adresem { $address }
start-shared = Inne urządzenia mogą dołączyć pod adresem { $address }
start-zone = Strefa czasowa: { $zone }
start-operator = Aby zarządzać nim jako administrator, otwórz { $link }
start-data = Dane są w pliku { $file }
start-keep-window = Nie zamykaj tego okna, dopóki trwa gra. Zamknięcie zatrzyma Parlour, ale nic nie przepadnie.
start-press-enter = Naciśnij Enter, aby zamknąć to okno.

https-waiting = Parlour pobiera certyfikat, co zwykle trwa kilka sekund. Strony otworzą się, gdy go dostanie.
https-valid-until = Certyfikat HTTPS jest ważny do { $date }.
https-no-record = Brak certyfikatu: domena { $domain } jeszcze nigdzie nie prowadzi. U jej sprzedawcy dodaj rekord A z publicznym adresem tego serwera. Parlour sam spróbuje ponownie, a po restarcie zrobi to od razu. ({ $cause })
https-not-reached = Brak certyfikatu: ten serwer jest niedostępny pod adresem { $domain }. Sprawdź, czy rekord A domeny (i rekord AAAA, jeśli jest) zawiera publiczny adres tego serwera, czy zapora lub router przepuszcza port 443 i czy zamiast niego nie odpowiada proxy lub inny serwer WWW. Parlour sam spróbuje ponownie, a po restarcie zrobi to od razu. ({ $cause })
https-too-often = Brak certyfikatu: zbyt często proszono o certyfikat dla domeny { $domain }. Nie wyłączaj Parlour, a spróbuje ponownie. ({ $cause })
https-refused = Brak certyfikatu: urząd certyfikacji odmawia wydania go dla domeny { $domain }. Sprawdź pisownię i upewnij się, że to domena internetowa, która należy do ciebie. ({ $cause })
https-no-authority = Brak certyfikatu: urząd certyfikacji nie odpowiada tak, jak powinien. Sprawdź połączenie serwera z internetem i jego zegar. Parlour sam spróbuje ponownie. ({ $cause })

invitation-title = Zaproszenie: { $name }
invitation-teacher = Przyjmij je, aby tworzyć na tym serwerze listy, klasy i prace domowe. Działa tylko raz, więc otwórz je na własnym urządzeniu.
invitation-operator-title = Zarządzaj tym serwerem Parlour
invitation-operator = Administrator zaprasza nauczycieli, pobiera kopie zapasowe i może wszystko usunąć. Ten link działa tylko raz, więc otwórz go na własnym urządzeniu.
invitation-accept = Przyjmij
invitation-have-key = Mam już klucz i najpierw się zaloguję
invitation-not-needed = Już możesz to robić. Wyślij ten link osobie, dla której jest przeznaczony.
invitation-needed = Tu potrzebne jest zaproszenie
invitation-refused-unknown = To zaproszenie zostało już użyte lub wygasło. Jeśli zostało użyte przez ciebie, przejdź na stronę „Nauczanie”. Jeśli nie, poproś o nowe osobę, która opiekuje się tym serwerem.

operator-title = Ten serwer
operator-back = Wróć na stronę serwera
operator-refused = Tylko administrator tego serwera może to zobaczyć lub zrobić.
operator-role = Administrator
operator-no-name = Bez imienia

operator-teachers = Nauczyciele
operator-only-invited = Listy, klasy i prace domowe mogą tworzyć tylko osoby, które zaprosisz. Dołączyć i grać może każdy.
operator-password-or-invited = Listy, klasy i prace domowe mogą tworzyć osoby, które zaprosisz lub które znają hasło. Dołączyć i grać może każdy.
operator-anybody-teaches = Listy, klasy i prace domowe może tworzyć każdy, kto połączy się z tym serwerem, więc zaproszenia nie są na razie potrzebne.
operator-teachers-name = Imię nauczyciela
operator-invite = Utwórz zaproszenie
operator-invited = { $name }: skopiuj link i wyślij go tej osobie. Działa tylko raz.
operator-invitation = { $name }: zaproszenie ważne do { $date }
operator-withdraw = Wycofaj to zaproszenie
operator-new-key = Nowy klucz
    .question = { $name }: dać tej osobie nowy klucz? Stary przestanie działać, a jej urządzenia zostaną wylogowane.
operator-dismiss = Zakończ zaproszenie
    .question = { $name }: zakończyć zaproszenie tej osoby? Zachowa to, co utworzyła, i nadal będzie mogła uczyć swoje klasy.
operator-refused-own-access = Nie możesz tu usunąć siebie. Może to zrobić inny administrator.
operator-key-title = Nowy klucz: { $name }
operator-key-link = Link do logowania dla tej osoby
operator-key-help = Skopiuj go teraz, bo więcej się nie wyświetli. Wyślij go tylko tej osobie: otwiera jej klasy i wyniki uczniów.

operator-backups = Kopie zapasowe
operator-last-backup = Ostatnia kopia: { $time }
operator-backups-kept = Kopia jest tworzona i sprawdzana codziennie, a przechowywana przez dwa tygodnie. { PLURAL($count) ->
    [one] W tym folderze jest { $count } kopia, która zajmuje { $size }:
    [few] W tym folderze są { $count } kopie, które zajmują { $size }:
    [many] W tym folderze jest { $count } kopii, które zajmują { $size }:
   *[other] W tym folderze jest { $count } kopii, które zajmują { $size }:
}
operator-backups-none-yet = Pierwsza kopia zapasowa zaraz powstanie.
operator-backups-off = Codzienne kopie zapasowe są wyłączone.
operator-backups-impossible = Parlour tworzy kopie tylko takiej bazy danych, która jest plikiem. Dla PostgreSQL użyj pg_dump.
operator-backup-failed = Ostatnia kopia zapasowa się nie udała: { $cause }
operator-backups-foreign = Są tu kopie wcześniejszej bazy danych, których Parlour nie rusza. Aby którąś przywrócić, zatrzymaj Parlour i uruchom: { $command }
operator-download = Pobierz kopię zapasową
operator-download-help = Kopia powstaje w chwili kliknięcia. Trzymaj ją na innym komputerze i nikomu nie udostępniaj: zawiera wszystkie imiona i wyniki. Aby ją przywrócić, zatrzymaj Parlour i uruchom: { $command } PLIK

operator-phones = Czy telefony mogą się połączyć?
operator-scan = Zeskanuj to telefonem w sieci, z której będą korzystać gracze.
operator-look-again = Sprawdź, czy się udało
operator-reached = Urządzenie się połączyło: { $time }
operator-not-reached = Jeśli telefon nie otwiera strony, sprawdź, czy jest w tej samej sieci Wi-Fi, czy nie jest to sieć dla gości i czy zapora komputera przepuszcza Parlour.
operator-shut-in = Parlour ma przyjmować połączenia tylko z własnego komputera, więc żaden telefon się nie połączy. Uruchom go bez --host.
operator-phone-works = To urządzenie łączy się z Parlour
operator-same-machine = To komputer, na którym działa serwer. Spróbuj z telefonu.

operator-storage = Miejsce na dane
operator-storage-used = Dane zajmują { $used }.
operator-storage-of = Zajęto { $used } z { $limit }.
operator-storage-full = Brak miejsca, więc nie da się utworzyć nic nowego, dopóki czegoś nie usuniesz.
operator-free-storage = Zobacz, co zajmuje miejsce
operator-largest = Kto przechowuje najwięcej
operator-kind = { $kind ->
    [lists] Listy
    [files] Zdjęcia i nagrania
    [homework] Prace domowe
    [rooms] Gry i pokoje
    [results] Wyniki
    [marks] Odpowiedzi uczniów
    [classes] Klasy
    [links] Linki
    [players] Gracze
    [scores] Wpisy w rankingach
    [answers] Ostatnie żądania
    [categories] Kategorie
   *[dailies] Zagadki dnia
}: { $count }
operator-link = Usuń coś, podając link
operator-link-help = Lista, praca domowa, pokój, klasa, uczeń lub strona wyników. Najpierw zobaczysz, co to jest.
operator-find = Usuń…
operator-refused-link = To nie jest link do listy, pracy domowej, pokoju, klasy, ucznia ani strony wyników.
operator-remove-title = Usunąć to?
operator-removes-list = Lista „{ $name }”. Zadane z niej prace domowe zostaną.
operator-removes-homework = Praca domowa „{ $name }” wraz z wynikami.
operator-removes-room = Pokój { $name } wraz z wynikami.
operator-removes-class = Klasa „{ $name }” wraz z imionami, pracami i słowami wszystkich uczniów.
operator-removes-pupil = Osoba „{ $name }” z listy uczniów wraz ze wszystkimi jej pracami i słowami.
operator-removes-player = Osoba „{ $name }” wraz ze wszystkimi jej listami, klasami, uczniami, pracami domowymi i wynikami.
operator-removes-results = Ta strona wyników.
operator-remove = Usuń na zawsze
operator-removed = Usunięto.
