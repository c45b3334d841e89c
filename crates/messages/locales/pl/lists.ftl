list-refused-unknown = Nie ma takiej listy. Być może została usunięta.
list-refused-wrong-key = Tę listę może zmieniać tylko jej autor i zaproszone przez niego osoby.
list-refused-changed = W międzyczasie tę listę zapisano z innego miejsca, więc twoja wersja nie została zapisana.
list-refused-unknown-language = Parlour nie zna języka o takiej nazwie. Wybierz jeden z proponowanych albo podaj kod, np. es.
list-refused-too-many = Można mieć najwyżej { PLURAL($limit) ->
    [one] { $limit } listę
    [few] { $limit } listy
    [many] { $limit } list
   *[other] { $limit } list
}. Najpierw usuń którąś.
list-refused-unusable = Nie można użyć tej listy. { $fault }

list-default-name = Moje słowa
list-paste-title = Twoje własne słowa
list-paste-introduction = Przenieś listę z Quizleta, Anki, Excela lub dokumentu. Dostaniesz wszystkie gry, karty pracy i prace domowe, które sprawdzają się same.
list-paste = Wklej słowa, a jeśli masz, także ich znaczenia
list-paste-example =
    harbour - przystań
    anchor - kotwica
    tide - przypływ i odpływ
list-upload = Lub prześlij plik (możesz zrobić jedno i drugie)
list-upload-help = Tekst, CSV, .xlsx, .ods, pakiet Anki, Markdown, KVTML lub JSON. Do 5000 słów i 2 MB.
list-language = Język słów
list-language-help = Decyduje, które litery są odrębne: w hiszpańskim Ñ to nie N, a we francuskim É liczy się jako E.
list-language-placeholder = Wpisz nazwę albo zostaw puste
list-preview = Podgląd
list-own-lists = Twoje listy

list-check-title = Sprawdź listę
list-check-help = Tu możesz wszystko poprawić. Wyczyść wiersz, aby go usunąć. Warianty zapisuj tak: grand / grande lub delgado/a. Liczy się każdy, a na kafelki trafia pierwszy.
list-name = Nazwa listy
list-word = Słowo
list-meaning = Znaczenie
list-note = Notatka
list-answers = Uznawane odpowiedzi
list-articles-optional = W odpowiedzi można pominąć rodzajniki i angielskie „to”
list-word-number = Słowo { $number }
list-meaning-number = Znaczenie { $number }
list-warnings = Warto sprawdzić
list-warning = Linia { $line }: { $text }
list-rows-marked = Poniżej zaznaczono { PLURAL($count) ->
    [one] jeden wiersz
    [few] { $count } wiersze
    [many] { $count } wierszy
   *[other] { $count } wierszy
}.
list-language-guessed = Rozpoznany język słów: { $language }. Jeśli to pomyłka, zmień język powyżej.
list-other-language-now = Teraz słowa wyglądają na inny język: { $language }. Sprawdź język powyżej.
list-read-again = Listę odczytano ponownie w wybrany sposób. Sprawdź ją i zapisz.
list-suits-all = Pasuje do każdej gry słownej.
list-suits = Pasujące gry: { $games }.
list-game-and-game = { $first } i { $second }
list-does-not-suit = Nie pasuje do gry „{ $game }”: { $reason }.
list-may-be-rude = Może być obraźliwe, ale zostaje, bo to twoje słowo.
list-save = Zapisz { PLURAL($count) ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}
list-save-course = Zapisz jako kurs z { PLURAL($count) ->
    [one] { $count } działem
    [few] { $count } działami
    [many] { $count } działami
   *[other] { $count } działami
}
list-save-as-one = Zapisz jako jedną listę z { PLURAL($count) ->
    [one] { $count } słowem
    [few] { $count } słowami
    [many] { $count } słowami
   *[other] { $count } słowami
}
list-swap = Zamień słowa ze znaczeniami
list-check-again = Sprawdź ponownie
list-delete = Usuń listę
list-delete-question = Usunąć tę listę dla wszystkich? Zadane z niej prace domowe, wyniki i postępy uczniów zostaną.
list-deleted = Usunięto listę. Prace domowe, wyniki i postępy uczniów zostają.
list-conflict-heading = Jeszcze nie zapisano
list-conflict = W trakcie twojej edycji tę listę zapisano z innego urządzenia. Tamte zmiany są już także w twojej wersji. Sprawdź je i zapisz ponownie. Oto one:
list-conflict-name = Nazwa „{ $name }”
list-conflict-language = Język: { $language }
list-conflict-articles = Możliwość pomijania rodzajników
list-namesake = Masz już listę o nazwie „{ $name }”, która zawiera { PLURAL($count) ->
    [one] { $count } słowo.
    [few] { $count } słowa.
    [many] { $count } słów.
   *[other] { $count } słów.
}
list-replace = Zastąp ją tą listą
list-save-another = Zachowaj obie
list-conflict-deleted = Usunięto „{ $word }”
list-saved = Zapisano listę.
list-saved-with-warnings = Zapisano listę. { $warnings }

reading-heading = Sposób odczytu
reading-table = Tabela { $number } po odczytaniu
reading-column = Kolumna { $column }
reading-article = Rodzajnik
reading-unit = Dział
reading-full-name = Imię i nazwisko
reading-full-name-by-surname = Nazwisko i imię
reading-unused = Nieużywana
reading-separator = Między kolumnami
reading-has-heading = Pierwszy wiersz to nagłówek
reading-own-separator = Albo inny znak
reading-arrangement = Układ
reading-guess = Wykryj
reading-guessed = { $guess } (wykryto)
reading-again = Odczytaj ponownie
separator-tab = Tabulator
separator-comma = Przecinek
separator-semicolon = Średnik
separator-sign = Znak { $sign }
separator-prose = Myślnik, dwukropek lub znak równości
separator-loose = Łącznik, ukośnik lub kropki
separator-space = Spacja
separator-brackets = Znaczenie jest w nawiasie
separator-nothing = Nic: linia to jedno słowo
arrangement-rows = Jedno słowo w wierszu
arrangement-side-by-side = Kilka par w wierszu
arrangement-alternate = Słowo, a pod nim znaczenie
arrangement-words = Same słowa, bez znaczeń

list-play = Graj
    .help = Na lekcji, ze znajomymi lub w pojedynkę
list-set-work = Zadaj pracę
    .help = Praca domowa lub sprawdzian, które sprawdzają się same
list-print = Drukuj
    .help = Karty pracy lub lista
list-copy = Utwórz kopię
list-copied = Ta kopia jest twoja. Znajdziesz ją na stronie „Nauczanie”.
play-which-game = Która gra?
play-guests = Goście, na lekcji
    .help = Każdy, kto ma kod. Lekcja nie trafia do żadnego dziennika.
play-friends = Znajomi lub rodzina
    .help = Ty też grasz.
play-alone = Tylko ja
play-start = Zacznij
list-link = Link do gry lub skopiowania listy (widać odpowiedzi)
list-private-link = Zaproszenie dla innego nauczyciela: pozwala edytować lub usunąć listę
list-word-count = { PLURAL($count) ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}
list-edit = Edytuj lub usuń
list-export = Eksportuj

worksheet-title = Karta pracy: { $name }
worksheet-with-key = Z kluczem odpowiedzi
worksheet-the-list = Słowa i ich znaczenia
worksheet-print = Drukuj
worksheet-show-puzzle = Karta pracy
worksheet-show-key = Klucz odpowiedzi
worksheet-show-meanings = Pokaż znaczenia zamiast słów
worksheet-show-words = Pokaż słowa
worksheet-another = Inna wersja
worksheet-back = Wróć do listy
worksheet-left-out = Nie ma na tej karcie pracy
worksheet-key = Klucz odpowiedzi
worksheet-pupils-name = Imię i nazwisko:
worksheet-number = Karta pracy { $number }
