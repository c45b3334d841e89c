families-print = Imprimir para a reunião de pais
families-title = Uma folha para cada família
families-languages = Escolha o idioma de cada família
families-language = Idioma de casa, para os significados e a folha da família
families-as-mine = O mesmo que o meu
families-explanation = A nota conta as palavras certas na primeira tentativa. Uma palavra é sabida quando foi lembrada em dois dias diferentes. O que mais ajuda é treinar alguns minutos quase todos os dias.

record-average = Nota média
record-finished = Tarefas feitas
record-practice = Dias de treino nas últimas quatro semanas
record-work = Tarefas e testes
record-hardest = Palavras mais difíceis
record-all-classes = Estes números abrangem todas as suas turmas em que essa pessoa está ou esteve.
