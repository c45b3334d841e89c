course-refused-unknown = Nie ma takiego kursu. Być może został usunięty.
course-refused-not-yours = To mogą zrobić tylko osoby edytujące ten kurs. Jeśli do nich należysz, zaloguj się kluczem.
course-refused-not-own-list = Listę może dodać do kursu tylko jej autor. Utwórz kopię i dodaj ją.
course-refused-not-a-unit = Tej listy nie ma w tym kursie.
course-refused-too-many = Nauczyciel może mieć najwyżej { PLURAL($limit) ->
    [one] { $limit } kurs
    [few] { $limit } kursy
    [many] { $limit } kursów
   *[other] { $limit } kursów
}. Najpierw usuń któryś.
course-refused-too-many-units = To więcej niż { PLURAL($limit) ->
    [one] { $limit } dział
    [few] { $limit } działy
    [many] { $limit } działów
   *[other] { $limit } działów
}.
course-refused-too-many-words = Te działy mają razem więcej niż { PLURAL($limit) ->
    [one] { $limit } słowo
    [few] { $limit } słowa
    [many] { $limit } słów
   *[other] { $limit } słów
}. Wybierz mniej działów.
course-refused-mixed-languages = Te działy są w różnych językach, więc nie można użyć ich razem.
course-refused-no-unit-chosen = Najpierw zaznacz co najmniej jeden dział.

course-new = Nowy kurs
course-introduction = Kurs układa listy po kolei jako działy i pokazuje, dokąd doszła każda klasa.
course-name = Nazwa kursu
course-make = Utwórz kurs
course-add-units = Dodaj listy jako działy
course-edit = Edytuj kurs
course-move-up = Przesuń w górę: { $name }
course-move-down = Przesuń w dół: { $name }
course-remove-unit = Wyłącz z kursu
course-places = Dokąd doszła każda klasa
course-places-help = Lekcja lub praca domowa z dalszego działu sama przesuwa klasę do przodu.
course-not-following = Nie realizuje tego kursu
course-delete = Usuń kurs
    .question = Usunąć ten kurs? Jego listy i zadane z nich prace domowe zostaną.
course-deleted = Usunięto kurs. Jego listy zostają.

course-unit-count = { PLURAL($count) ->
    [one] { $count } dział
    [few] { $count } działy
    [many] { $count } działów
   *[other] { $count } działów
}
course-tick-units = Zaznacz jeden dział albo kilka, aby użyć ich słów razem.
course-open-unit = Słowa: { $name }
course-at-hand = Z kursu tej klasy
