lab-title = Le labo Monty Hall
lab-introduction = Toute une séance dans un seul salon : la classe fait ses pronostics, joue, met ses parties en commun, simule et comprend pourquoi.
lab-start-lesson = Lancer une séance en classe
lab-play = Jouer vous-même
lab-write-a-client = Écrire un client
lab-games = Parties
lab-doors = Portes
lab-host = Présentateur
lab-host-knows = Sait tout
lab-host-blind = Au hasard
lab-simulate = Simuler
lab-never-counted = Les parties simulées suivent les vraies règles et ne sont jamais comptées avec celles des joueurs.
lab-refused-too-many-games = Cette page joue de 1 à 100 000 parties. Au-delà, lancez parlour simulate.

client-title = Votre premier client
client-heading = Votre premier client, en cinq minutes
client-introduction = Une partie de Monty Hall, ce sont trois requêtes à une même adresse. Il n’y a aucune clé à demander, et n’importe quelle page peut l’appeler.
client-send = Envoi
client-get-back = Réponse
client-final-answer = prize_door, et le message « you won » ou « you lost »
client-numbers = Les portes sont 0, 1 et 2. Chaque nombre revient sous forme de chaîne : <code>"2"</code> et non <code>2</code>.
client-terminal-heading = Depuis un terminal
client-javascript-heading = En JavaScript
client-javascript = Collez ceci dans la console de votre navigateur, ou enregistrez-le dans un fichier <code>.mjs</code> et lancez-le avec Node.
client-errors-heading = En cas d’erreur
client-errors = Une erreur renvoie un statut 400, 404 ou 409 et un corps comme <code>{ $error }</code>. Envoyer deux fois un choix est sans conséquence. Un 429 signifie qu’il faut ralentir.
client-next = Ensuite, jouez cent fois et comptez vos victoires. Puis essayez <a href="{ $link }">l’API de tous les jeux</a>.
