lab-title = Laboratório Monty Hall
lab-introduction = Uma aula inteira numa só sala: a turma prevê, joga, junta os resultados, simula e descobre o porquê.
lab-start-lesson = Iniciar aula
lab-play = Experimentar o jogo
lab-write-a-client = Programar um cliente
lab-games = Jogos
lab-doors = Portas
lab-host = Apresentador
lab-host-knows = Sabe
lab-host-blind = Não sabe
lab-simulate = Simular
lab-never-counted = Os jogos simulados seguem as regras reais e nunca são somados aos das pessoas.
lab-refused-too-many-games = Esta página simula de 1 a 100.000 jogos. Para mais, execute parlour simulate.

client-title = Seu primeiro cliente
client-heading = Seu primeiro cliente, em cinco minutos
client-introduction = Um jogo de Monty Hall se faz com três requisições a um só endereço. Não é preciso chave, e qualquer página pode chamá-lo.
client-send = Envie
client-get-back = Receba
client-final-answer = prize_door e a mensagem “you won” ou “you lost”
client-numbers = As portas são 0, 1 e 2. Todos os números voltam como strings: <code>"2"</code>, e não <code>2</code>.
client-terminal-heading = No terminal
client-javascript-heading = Em JavaScript
client-javascript = Cole isto no console do navegador, ou salve num arquivo <code>.mjs</code> e execute com o Node.
client-errors-heading = Quando algo falha
client-errors = Um erro recebe o status 400, 404 ou 409 e um corpo como <code>{ $error }</code>. Enviar uma escolha duas vezes não faz mal. Um 429 quer dizer que você deve ir mais devagar.
client-next = Agora jogue cem vezes e conte suas vitórias. Depois experimente <a href="{ $link }">a API de todos os jogos</a>.
