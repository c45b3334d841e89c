category-name = { $id ->
    [adjectives] przymiotniki
    [all] wszystkie słowa
    [animals] zwierzęta
    [birds] ptaki
    [birds_and_insects] ptaki i owady
    [body] ciało
    [cities] miasta
    [clothes] ubrania
    [colours] kolory
    [computers] komputery
    [countries] kraje
    [family_and_people] rodzina i ludzie
    [food] jedzenie
    [fruit_and_vegetables] owoce i warzywa
    [home] dom
    [jobs] zawody
    [kitchen] kuchnia
    [maths] matematyka
    [music] muzyka
    [music_and_art] muzyka i sztuka
    [mythology] mitologia
    [nature] przyroda
    [plants] rośliny
    [school] szkoła
    [science] nauka
    [sea_life] życie w morzu
    [space] kosmos
    [sports] sport
    [sports_and_games] sport i gry
    [tools] narzędzia
    [town] w mieście
    [toys_and_games] zabawki i gry
    [vehicles] pojazdy
    [verbs] czasowniki
    [weather] pogoda
    [weather_and_time] pogoda i czas
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Wbudowane słowa
categories-introduction = Wybierz kategorię i graj od razu albo skopiuj ją jako własną listę do edycji.
categories-languages = Język słów
categories-other-languages = Słowa w innych językach
categories-in-english = Znaczenia są po angielsku.
categories-copy = Skopiuj jako listę
categories-in-your-language = Zagraj ze słowami w swoim języku ({ $language })
