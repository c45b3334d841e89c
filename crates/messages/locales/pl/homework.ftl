homework-title = { $game }: { $list }

homework-refused-unknown = Nie ma takiej pracy domowej. Być może została usunięta.
homework-refused-wrong-key = Te wyniki są tylko dla nauczycieli prowadzących tę pracę domową. Jeśli do nich należysz, zaloguj się kluczem.
homework-refused-too-many = Dla jednej klasy lub dla gości można mieć najwyżej { PLURAL($limit) ->
    [one] { $limit } pracę domową
    [few] { $limit } prace domowe
    [many] { $limit } prac domowych
   *[other] { $limit } prac domowych
}. Najpierw usuń którąś.
homework-refused-bad-date = Data musi mieć postać 2027-03-31.
homework-refused-due-before-opening = Termin minąłby przed otwarciem pracy. Zmień jedną z tych dwóch dat.
homework-refused-less-time = Cała klasa ma czas do { $date }, więc byłoby to mniej czasu.
homework-refused-not-open = Ta praca domowa otworzy się { $date }.
homework-refused-not-set-for-you = Ta praca domowa jest dla innych uczniów.
homework-refused-shared = Ta praca jest zadana także klasie, której nie uczysz, więc możesz zmienić tylko daty i uczniów.
homework-refused-no-audience = Wskaż, dla kogo jest ta praca: zaznacz swoje klasy albo tylko „{ homework-for-guests }”.
homework-refused-half-an-extension = Aby dać więcej czasu, wybierz i ucznia, i datę.
homework-due-in-the-past = Termin { $date } już minął, więc ta praca od razu byłaby zaległa. Zmień datę albo zaznacz pole.
homework-past-is-right = Tak, chodzi o tę datę
homework-refused-no-words = Przy tych zasadach żadne słowo z listy nie nadaje się do gry. Zmień je albo wybierz inną grę.
homework-refused-device-is-full = Na tym urządzeniu tę pracę { PLURAL($limit) ->
    [one] odrobiła już { $limit } osoba
    [few] odrobiły już { $limit } osoby
    [many] odrobiło już { $limit } osób
   *[other] odrobiło już { $limit } osób
} i więcej się nie zmieści.
homework-refused-name-is-on-device = { $name } ma już swoją pracę domową na tym urządzeniu. Wybierz to imię, aby do niej wrócić.

homework-name = Praca domowa
homework-welcome = Praca domowa: { $game }, { PLURAL($count) ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}. Pracuj we własnym tempie. Możesz przerwać i wrócić później na tym urządzeniu.
homework-nickname = Pseudonim, po którym pozna cię nauczyciel
homework-begin = Zacznij
homework-next = Dalej
homework-right = Dobrze za pierwszym razem: { $right } z { $of }
homework-progress = Słowa: { $done } z { $of }
homework-finished = Wszystko gotowe!
homework-all-done = Praca domowa jest odrobiona, a nauczyciel ma twoje wyniki. Ćwiczenia ich nie zmienią.
homework-practise = Ćwicz
homework-play-again = Zagraj jeszcze raz
homework-yours = Twoja praca domowa

homework-not-you = To nie ty?
homework-who = Czyja kolej?
homework-hand-over-help = Tę pracę odrabia { $name }. Nic nie zginie, jeśli ktoś inny odrobi swoją na tym urządzeniu.
homework-somebody-new = Ktoś nowy: pseudonim, po którym pozna cię nauczyciel
homework-hand-over = Zaczynam swoją pracę
homework-correct-name = { $name } to ja, ale w imieniu jest błąd

homework-preset-usual = Zwykłe zasady
    .help = Najlepiej pokazują, kto zna które słowo.
homework-preset-young = Młodsze dzieci
    .help = Czytanie na głos, bez klawiatury, małe litery i łatwiejsze zasady.
homework-for-classes = Dla kogo?
homework-for-guests = Goście
    .help = Każdy, kto ma link, pod pseudonimem. Praca nie trafia do żadnego dziennika.
homework-each-class = Inne daty dla jednej klasy lub tylko niektórzy uczniowie
homework-own-dates-help = Zostaw datę pustą, aby użyć tej powyżej.
homework-only-some = Tylko niektórzy uczniowie
homework-only-some-help = Jeśli nikogo nie zaznaczysz, praca będzie dla całej klasy.
homework-own-title = Tytuł, jeśli chcesz
homework-due-date = Termin
homework-opening-date = Data otwarcia, jeśli nie od razu
homework-opens = Otwarcie: { $date }
homework-due = Termin: { $date }
homework-overdue = Termin minął { $date }
homework-is-on-their-page = Uczniowie znajdą ją na swojej stronie, więc nie trzeba wysyłać linku.
homework-set = Zadaj pracę domową
homework-is-set = Zadano pracę domową.

homework-pupils-link = Link dla uczniów
homework-private-link = Zaproszenie dla innego nauczyciela: pozwala zobaczyć te wyniki oraz zmienić lub usunąć tę pracę
homework-edit = Zmień daty lub uczniów
homework-set-again = Zadaj ponownie
homework-more-time = Więcej czasu dla jednego ucznia
homework-until = Do
homework-extended = { $name } ma czas do { $date }.
homework-delete = Usuń tę pracę domową
homework-withdraw = Usuń tę pracę z moich klas
homework-left-out = { PLURAL($count) ->
    [one] Pominięto jedno słowo z listy, które nie pasuje do tej gry: { $words }
    [few] Pominięto { $count } słowa z listy, które nie pasują do tej gry, na przykład: { $words }
    [many] Pominięto { $count } słów z listy, które nie pasują do tej gry, na przykład: { $words }
   *[other] Pominięto { $count } słów z listy, które nie pasują do tej gry, na przykład: { $words }
}
homework-deleted = Usunięto pracę domową i dane uczniów.

report-empty = Na razie pusto. Uczniowie pojawią się tu po pierwszym ruchu.
report-count-of = { $count } z { $of }
report-more = i jeszcze { $count }

report-finished = Gotowe: { $count } z { $of }
report-still-working = Jeszcze pracują
report-not-begun = Jeszcze nie zaczęli
report-absent = Te osoby nie brały udziału: { $names }
report-struggling = { PLURAL($count) ->
    [0] Nikt nie ma trudności
    [one] { $count } osoba ma trudności
    [few] { $count } osoby mają trudności
    [many] { $count } osób ma trudności
   *[other] { $count } osób ma trudności
}
report-struggling-help = Osoby, które pomyliły się w jednej trzeciej słów, podały dobrze za pierwszym razem znacznie mniej słów niż reszta lub w połowie swoich rund niczego nie odgadły.
report-unjudged = { PLURAL($count) ->
    [one] Jednej osoby nie da się jeszcze ocenić
    [few] { $count } osób nie da się jeszcze ocenić
    [many] { $count } osób nie da się jeszcze ocenić
   *[other] { $count } osób nie da się jeszcze ocenić
}
report-figures = za pierwszym razem: { $right } z { $of }, z błędem: { $missed }
report-empty-rounds = rundy bez odgadniętego słowa: { $count } z { $of }
report-no-answers = brak wyników
report-weak-words = { PLURAL($count) ->
    [0] Żadne słowo nie wymaga powtórki
    [one] Jedno słowo do powtórki
    [few] { $count } słowa do powtórki
    [many] { $count } słów do powtórki
   *[other] { $count } słów do powtórki
}
report-weak-words-help = Słowa, w których pomyliła się jedna trzecia uczniów lub przy których pomoc była potrzebna znacznie częściej niż przy innych.
report-shared-device = Te osoby korzystały z jednego urządzenia i mogły widzieć nawzajem swoje odpowiedzi: { $names }
report-weak-list-name = Do powtórki, { $date }
report-refused-no-weak-words = Żadne słowo nie wymaga teraz powtórki.
report-refused-round-is-on = Trwa runda. Najpierw ją zakończ.

report-heading = Najpierw najtrudniejsze słowa
report-table = Uczniowie i słowa
report-done-of = Gotowe (z { $of })
report-right = Dobrze za pierwszym razem
report-recalled = Z pamięci
report-helped = Z pomocą
report-missed = Z błędem
report-tries = Próby
report-words-shown = Słowa { $first }–{ $last } z { $of }
report-pupils-shown = Uczniowie { $first }–{ $last } z { $of }
report-previous = Wstecz
report-next = Dalej

report-legend = Co oznaczają znaki
report-mark-recalled = z pamięci
    .help = Z pamięci: dobrze za pierwszym razem na podstawie znaczenia lub brzmienia, a słowo nie było widziane od ośmiu godzin
report-mark-right = dobrze za pierwszym razem
    .help = Dobrze za pierwszym razem, przy widocznych literach lub krótko po zobaczeniu słowa
report-mark-helped = z pomocą
    .help = Z pomocą podpowiedzi lub drugiej próby
report-mark-mended = z błędem, potem dobrze
    .help = Najpierw z błędem, odgadnięte w kolejnej próbie
report-mark-half = pół punktu
    .help = Drobna pomyłka, za którą jest pół punktu
report-mark-missed = z błędem
    .help = Błędna odpowiedź lub rezygnacja
report-mark-solved = odgadnięte
    .help = Odgadnięte, ale nie wiadomo, czy opanowane
report-not-tried = Bez próby

report-answers = Co wpisali uczniowie
report-table-of-answers = Odpowiedzi, od najwcześniejszej
report-back = Wróć do wyników
report-answers-all = Wszystkie odpowiedzi
report-answers-wrong = Błędne odpowiedzi
report-answers-none = Nie ma takich odpowiedzi.
report-answer = Odpowiedź
report-when = Kiedy
report-answer-right = Dobrze
report-answer-wrong = Źle
report-nothing-typed = nie wpisano słowa

report-stray-name = Usuń lub scal imię
report-stray = Imię
report-stray-owner = Aby scalić: czyja to praca?
report-merge = Scal
report-merge-question = Przypisać wybranemu uczniowi pracę zapisaną tu pod tym imieniem? Tego nie da się cofnąć.
report-remove = Usuń imię wraz z pracą
report-remove-question = Usunąć pracę zapisaną tu pod tym imieniem? Tego nie da się cofnąć.

report-refused-too-large = To się nie zmieści w skoroszycie. Zmień w adresie .xlsx na .csv.
report-download = Pobierz do Excela
report-delete-lesson = Usuń tę lekcję
report-delete-question = Usunąć wraz ze wszystkimi imionami i wynikami? Tego nie da się cofnąć.
report-delete-help = Imiona i wyniki znikną, a link przestanie działać. Twoja lista słów i postępy uczniów klasy zostaną.
