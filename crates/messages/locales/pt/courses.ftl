course-refused-unknown = Esse curso não existe. Talvez tenha sido apagado.
course-refused-not-yours = Isso é para quem edita o curso. Se é o seu caso, entre com sua chave.
course-refused-not-own-list = Só quem criou uma lista pode adicioná-la a um curso. Faça uma cópia e adicione a cópia.
course-refused-not-a-unit = Essa lista não está neste curso.
course-refused-too-many = Você pode ter até { PLURAL($limit) ->
    [one] { $limit } curso
   *[other] { $limit } cursos
}. Apague um primeiro.
course-refused-too-many-units = Isso passa de { PLURAL($limit) ->
    [one] { $limit } unidade
   *[other] { $limit } unidades
}.
course-refused-too-many-words = Juntas, essas unidades têm mais de { PLURAL($limit) ->
    [one] { $limit } palavra
   *[other] { $limit } palavras
}. Escolha menos unidades.
course-refused-mixed-languages = Essas unidades estão em idiomas diferentes, por isso não podem ser usadas juntas.
course-refused-no-unit-chosen = Primeiro marque pelo menos uma unidade.

course-new = Novo curso
course-introduction = Um curso põe listas em ordem, como unidades, e mostra onde cada turma está.
course-name = Nome do curso
course-make = Criar o curso
course-add-units = Adicionar listas como unidades
course-edit = Editar o curso
course-move-up = Subir: { $name }
course-move-down = Descer: { $name }
course-remove-unit = Tirar
course-places = Onde cada turma está
course-places-help = Uma aula ou tarefa de uma unidade mais adiante faz a turma avançar automaticamente.
course-not-following = Não segue este curso
course-delete = Apagar o curso
    .question = Apagar este curso? As listas e as tarefas delas ficam.
course-deleted = O curso foi apagado. As listas dele ficam.

course-unit-count = { PLURAL($count) ->
    [0] Sem unidades
    [one] { $count } unidade
   *[other] { $count } unidades
}
course-tick-units = Marque uma unidade, ou várias para usar as palavras delas juntas.
course-open-unit = Palavras de { $name }
course-at-hand = Do curso da turma
