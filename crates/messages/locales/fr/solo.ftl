solo-difficulty = Niveau
solo-reset = Relancer
solo-reset-help = Une nouvelle partie avec ces réglages
solo-restart-question = Commencer une nouvelle partie ? Celle-ci sera effacée.

welcome-heading = Bienvenue dans Anagrammes
welcome-email = E-mail
welcome-email-help = Personne d’autre ne voit ton adresse. Rien n’y est envoyé, et « Sortir » la supprime.
welcome-bad-email = Donne une adresse e-mail, comme ada@example.org.
welcome-start = Commencer
welcome-carry-on = Reprendre la partie en cours
welcome-new-game = Commencer une nouvelle partie
welcome-exit = Sortir
welcome-exit-question = Sortir maintenant ? Cette partie sera effacée.
welcome-refused-unknown-command = Cette commande n’existe pas dans Anagrammes.
