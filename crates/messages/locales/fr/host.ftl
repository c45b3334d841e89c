host-title = Ouvrir un salon
host-tiles = SALON
host-who-plays = Qui joue ?
host-party-heading = Entre amis ou en famille
host-party = Tu joues aussi. Si tu pars, quelqu’un prend le relais.
host-your-name = Ton nom
host-open-party = Ouvrir un salon
host-class-heading = Une séance
host-class = L’hôte anime le salon sans jouer et obtient des notes mot par mot. Aucun élève ne prend la main.
host-open-class = Séance avec des invités

host-what-to-play = On joue à quoi ?
host-one-game = Un seul jeu
host-save-words = Utiliser ces mots
host-all-rules = Toutes les règles
host-start = Lancer : { $game }
host-projector = Grand écran

host-controls = Hôte
host-pause = Pause
host-resume = Reprendre
host-skip = Sauter le tour
host-stop-waiting = Ne plus attendre
host-end = Finir la manche
host-end-question = Finir cette manche pour tout le monde ?
host-change-game = Changer de jeu ou de règles
host-download-games = Télécharger cette manche
host-download-round = Télécharger la manche { $round }

host-players = Renommer ou retirer quelqu’un
host-player = Joueur
host-choose-player = Choisir…
host-new-name = Nouveau nom
host-remove = Retirer
host-ban = Bannir
host-unban = Réadmettre <bdi>{ $name }</bdi>

host-settings = Réglages du salon
host-locked = Verrouiller le salon
    .help = Plus personne ne peut entrer.
host-listed = Rendre le salon public
    .help = « { home-random } » peut amener des inconnus ici.
host-generated-names = Attribuer des pseudos
    .help = On en reçoit un en arrivant, comme Renard malin, sans rien taper.
host-max-players = Nombre de places

host-link = Invitation à animer
host-link-warning = Elle permet d’animer cette séance depuis n’importe quel appareil. Ne l’affichez pas sur le grand écran.
host-link-explanation = Ceci est une invitation à animer la séance.
host-link-claim = Animer depuis cet appareil
host-class-report = Notes
host-report-heading = Notes de la séance { $code }
host-back-to-room = Retour au salon
host-class-deleted = La séance et les données de ses élèves sont supprimées.
