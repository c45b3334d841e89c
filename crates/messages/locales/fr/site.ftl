site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Accueil de Parlour
site-links = Site
site-you = Moi
site-yourself = Vous
site-api = API
site-back-home = Retour à l’accueil

site-help = Aide
site-close = Fermer
site-copy = Copier
site-copy-this = Copier : { $label }
site-save = Enregistrer
site-rename = Renommer
site-name-label = Nom

notice-unreachable = Le serveur ne répond pas. Vérifie ta connexion et réessaie.
notice-offline = Hors ligne. Ton coup est en attente et partira dès le retour de la connexion.
notice-paused = En pause. Ton coup est en attente et sera joué à la reprise.
notice-sending = Ton coup est en cours d’envoi…
notice-reconnecting = Reconnexion… Ta place est gardée.
notice-copied = Copié.
notice-selected = Texte sélectionné : à copier avec le clavier ou le menu.

failure-tiles = OUPS
failure-not-found = Il n’y a rien ici
failure-too-fast = Pas si vite !
failure-unavailable = On revient tout de suite
failure-sign-in = Qui est là ?
failure-other = Ça n’a pas marché

home-heading = Des jeux en solo, en famille ou pour toute la classe
home-code = Tu as un code ?
home-big-screen = Utiliser comme grand écran
home-join = Entrer
home-together-heading = Jouer ensemble
home-together = Montre un code. Tout le monde te rejoint sur son téléphone, sans compte.
home-random = Rejoindre un salon au hasard
home-teachers-heading = Pour enseigner
home-ways-back = Reprendre
home-classes = Vos classes
home-teachers = Collez une liste de mots et obtenez tous les jeux, des fiches et des devoirs qui se corrigent tout seuls.
home-own-words = Utiliser vos mots
home-lab = Labo de probabilités
home-recent = Tes derniers résultats

profile-title = Tes parties
profile-nothing-stored = Rien n’est enregistré sur toi. Quand tu auras joué, tes victoires et ta série de jours seront ici.
profile-pick-a-game = Choisir un jeu
profile-played = Jouées
profile-won = Gagnées
profile-streak = Série de jours
profile-best-score = Record
profile-no-games = Termine une partie et elle apparaîtra ici.
profile-recent = Derniers résultats
profile-delete-heading = Supprimer toutes mes données
profile-delete-shared = D’autres ont utilisé cet appareil. Leurs devoirs seront aussi supprimés : { $names }
profile-delete-warning = Tes parties, résultats, scores, listes de mots, parcours, devoirs, séances et classes seront supprimés, et ton nom disparaîtra de tous les salons. Une classe où enseigne aussi un ou une collègue lui reviendra. C’est irréversible.
profile-delete = Tout supprimer
profile-deleted = Toutes tes données ont été supprimées.

about-title = À propos
about-heading = À propos de Parlour
about-licence = Parlour { $version } est un logiciel libre, sous licence MIT ou Apache 2.0, au choix.
about-notices = Il repose sur d’autres logiciels libres, qui ont <a href="{ $link }">leurs propres mentions</a>.
about-privacy-heading = Ce qui est conservé sur toi
about-privacy = Un cookie avec un jeton aléatoire, les noms que tu tapes et tes parties. Il n’y a ni comptes ni traceurs. Sur <a href="{ $link }">ta page</a>, un bouton permet de tout supprimer. Le nom et les notes de chaque élève appartiennent à la classe, et la personne qui y enseigne peut les supprimer.
about-words-heading = Les mots
about-model-written = Les définitions, les catégories, les thèmes, les listes de mots bloqués et les traductions ont été écrits par un modèle d’IA.
about-cldr = Les alphabets, l’ordre de tri et les noms des langues viennent du CLDR d’Unicode, © Unicode, Inc., sous licence Unicode v3.
about-dictionary = Le dictionnaire est une version modifiée de SCOWL 2020.12.07, de Kevin Atkinson et d’autres : les accents sont ôtés, des mots sont ajoutés et d’autres retirés. Sa mention de copyright figure ci-dessous.

reference-title = L’API JSON

doorstep-needs-cookie = Un cookie garde ta partie pour que tu puisses y revenir.
doorstep-start = Jouer
password-title = Il faut un mot de passe
password-label = Mot de passe
password-wrong = Ce n’est pas le bon mot de passe. Il faut le demander à la personne qui gère ce serveur.
password-go-on = Continuer
password-elsewhere = Saisissez le mot de passe dans un autre onglet, puis enregistrez à nouveau.
password-remembered = Ce navigateur retiendra le mot de passe.
site-deleted-but-backed-up = { $deleted } La dernière sauvegarde du serveur faite avant cette suppression sera effacée d’ici le { $date }.
