solo-difficulty = Dificuldade
solo-reset = Reiniciar
solo-reset-help = Um novo jogo com estas opções
solo-restart-question = Começar um novo jogo? Este será perdido.

welcome-heading = Vamos jogar Anagramas!
welcome-email = E-mail
welcome-email-help = Só você vê seu e-mail. Nada é enviado para ele, e o botão Sair o apaga.
welcome-bad-email = Escreva um endereço de e-mail, como ada@example.org.
welcome-start = Começar a jogar
welcome-carry-on = Continuar o jogo em andamento
welcome-new-game = Começar um novo jogo
welcome-exit = Sair
welcome-exit-question = Sair agora? Este jogo será perdido.
welcome-refused-unknown-command = Esse comando não existe em Anagramas.
