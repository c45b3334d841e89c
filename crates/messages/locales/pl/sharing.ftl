share-refused-not-owner = To może zrobić tylko właściciel.
share-refused-unknown-colleague = Ta osoba nie ma już dostępu.
share-refused-too-many = Łączny limit nauczycieli i oczekujących zaproszeń to { $limit }.

share-title = Udostępnij
share-classroom = Opublikuj w Google Classroom
share-teams = Opublikuj w Microsoft Teams
share-class = Ucz razem z innym nauczycielem
    .help = Ta osoba widzi dziennik i karty uczniów, prowadzi lekcje i zadaje prace, dopóki na to pozwalasz.
    .end-question = Odebrać tej osobie dostęp? Skończy się też ewentualne zastępstwo, a linki dla nauczycieli do prac domowych tej klasy zostaną wymienione. Jeśli ta osoba skopiowała kartę ucznia, wymień ją samodzielnie.
share-course = Edytuj razem z innym nauczycielem
    .help = Ta osoba może używać kursu i jego list oraz je zmieniać. Nie widzi niczego z twoich klas.
    .end-question = Odebrać tej osobie dostęp do tego kursu?
share-colleagues-name = Imię zapraszanej osoby
share-invite = Utwórz zaproszenie
share-who-has-access = Kto ma dostęp
share-unnamed = Inny nauczyciel
share-owner = Właściciel
share-end = Odbierz dostęp
share-leave = Zrezygnuj
share-leave-question = Zrezygnować z dostępu? Do powrotu potrzebne będzie nowe zaproszenie.
share-hand-over = Przekaż klasę
share-hand-over-question = Czy { $name } ma zostać właścicielem tej klasy? Będziesz ją dalej uczyć, dopóki nie zrezygnujesz albo ta osoba nie odbierze ci dostępu.

invitation-class-title = Ucz klasę { $name }
invitation-class = Inny nauczyciel zaprasza cię do wspólnego uczenia tej klasy. Link działa tylko raz, więc otwórz go na własnym urządzeniu.
invitation-course-title = Edytuj kurs { $name }
invitation-course = Inny nauczyciel zaprasza cię do używania i edytowania tego kursu. Link działa tylko raz, więc otwórz go na własnym urządzeniu.
