category-name = { $id ->
    [animals] animais
    [birds] aves
    [body] corpo
    [cities] cidades
    [clothes] roupas
    [colours] cores
    [computers] computadores
    [countries] países
    [food] comida
    [fruit_and_vegetables] frutas e legumes
    [home] casa
    [jobs] profissões
    [maths] matemática
    [music] música
    [mythology] mitologia
    [nature] natureza
    [plants] plantas
    [school] escola
    [science] ciências
    [sea_life] vida marinha
    [space] espaço
    [sports] esportes
    [tools] ferramentas
    [toys_and_games] brinquedos e jogos
    [vehicles] veículos
    [weather] tempo e clima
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
