category-name = { $id ->
    [animals] тварини
    [birds] птахи
    [body] тіло
    [cities] міста
    [clothes] одяг
    [colours] кольори
    [computers] комп’ютери
    [countries] країни
    [food] їжа
    [fruit_and_vegetables] фрукти й овочі
    [home] дім
    [jobs] професії
    [maths] математика
    [music] музика
    [mythology] міфологія
    [nature] природа
    [plants] рослини
    [school] школа
    [science] наука
    [sea_life] мешканці моря
    [space] космос
    [sports] спорт
    [tools] інструменти
    [toys_and_games] іграшки та ігри
    [vehicles] транспорт
    [weather] погода
   *[other] { $name }
}

categories-title = Вбудовані слова
categories-introduction = Будь-яку категорію можна одразу взяти для гри або скопіювати у власний список і змінити.
categories-languages = Мова слів
categories-other-languages = Слова іншими мовами
categories-in-english = Значення подано англійською.
categories-copy = Копіювати у свій список
categories-in-your-language = Грати своєю мовою: { $language }
