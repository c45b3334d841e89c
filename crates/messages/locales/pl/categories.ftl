category-name = { $id ->
    [animals] zwierzęta
    [birds] ptaki
    [body] ciało
    [cities] miasta
    [clothes] ubrania
    [colours] kolory
    [computers] komputery
    [countries] kraje
    [food] jedzenie
    [fruit_and_vegetables] owoce i warzywa
    [home] dom
    [jobs] zawody
    [maths] matematyka
    [music] muzyka
    [mythology] mitologia
    [nature] przyroda
    [plants] rośliny
    [school] szkoła
    [science] nauka
    [sea_life] życie w morzu
    [space] kosmos
    [sports] sport
    [tools] narzędzia
    [toys_and_games] zabawki i gry
    [vehicles] pojazdy
    [weather] pogoda
   *[other] { $name }
}

categories-title = Wbudowane słowa
categories-introduction = Wybierz kategorię i graj od razu albo skopiuj ją jako własną listę do edycji.
categories-languages = Język słów
categories-other-languages = Słowa w innych językach
categories-in-english = Znaczenia są po angielsku.
categories-copy = Skopiuj jako listę
categories-in-your-language = Graj słowami w swoim języku ({ $language })
