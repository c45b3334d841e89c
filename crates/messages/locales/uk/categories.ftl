category-name = { $id ->
    [adjectives] прикметники
    [all] усі слова
    [animals] тварини
    [birds] птахи
    [birds_and_insects] птахи й комахи
    [body] тіло
    [cities] міста
    [clothes] одяг
    [colours] кольори
    [computers] комп’ютери
    [countries] країни
    [family_and_people] родина й люди
    [food] їжа
    [fruit_and_vegetables] фрукти й овочі
    [home] дім
    [jobs] професії
    [kitchen] кухня
    [maths] математика
    [music] музика
    [music_and_art] музика й мистецтво
    [mythology] міфологія
    [nature] природа
    [plants] рослини
    [school] школа
    [science] наука
    [sea_life] мешканці моря
    [space] космос
    [sports] спорт
    [sports_and_games] спорт та ігри
    [tools] інструменти
    [town] у місті
    [toys_and_games] іграшки та ігри
    [vehicles] транспорт
    [verbs] дієслова
    [weather] погода
    [weather_and_time] погода й час
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Вбудовані слова
categories-introduction = Будь-яку категорію можна одразу взяти для гри або скопіювати у власний список і змінити.
categories-languages = Мова слів
categories-other-languages = Слова іншими мовами
categories-in-english = Значення подано англійською.
categories-copy = Копіювати у свій список
categories-in-your-language = Грати своєю мовою: { $language }
