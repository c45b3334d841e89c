category-name = { $id ->
    [animals] animali
    [birds] uccelli
    [body] corpo
    [cities] città
    [clothes] vestiti
    [colours] colori
    [computers] computer
    [countries] paesi
    [food] cibo
    [fruit_and_vegetables] frutta e verdura
    [home] casa
    [jobs] mestieri
    [maths] matematica
    [music] musica
    [mythology] mitologia
    [nature] natura
    [plants] piante
    [school] scuola
    [science] scienze
    [sea_life] vita marina
    [space] spazio
    [sports] sport
    [tools] attrezzi
    [toys_and_games] giochi e giocattoli
    [vehicles] veicoli
    [weather] meteo
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Parole già pronte
categories-introduction = Scegli una categoria e gioca subito, oppure copiala in una lista tua da modificare.
categories-languages = Lingua delle parole
categories-other-languages = Parole in altre lingue
categories-in-english = I significati sono in inglese.
categories-copy = Copia in una lista da modificare
categories-in-your-language = Gioca con parole in { $language }
