category-name = { $id ->
    [adjectives] adjetivos
    [all] todas as palavras
    [animals] animais
    [birds] aves
    [birds_and_insects] aves e insetos
    [body] corpo
    [cities] cidades
    [clothes] roupas
    [colours] cores
    [computers] computadores
    [countries] países
    [family_and_people] família e pessoas
    [food] comida
    [fruit_and_vegetables] frutas e legumes
    [home] casa
    [jobs] profissões
    [kitchen] cozinha
    [maths] matemática
    [music] música
    [music_and_art] música e arte
    [mythology] mitologia
    [nature] natureza
    [plants] plantas
    [school] escola
    [science] ciências
    [sea_life] vida marinha
    [space] espaço
    [sports] esportes
    [sports_and_games] esportes e jogos
    [tools] ferramentas
    [town] na cidade
    [toys_and_games] brinquedos e jogos
    [vehicles] veículos
    [verbs] verbos
    [weather] tempo e clima
    [weather_and_time] clima e calendário
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = Palavras do Parlour
categories-introduction = Escolha uma categoria e jogue já, ou copie-a para editar como uma lista sua.
categories-languages = Idioma das palavras
categories-other-languages = Palavras em outros idiomas
categories-in-english = Os significados estão em inglês.
categories-copy = Copiar para editar
categories-in-your-language = Jogar com palavras em { $language }
