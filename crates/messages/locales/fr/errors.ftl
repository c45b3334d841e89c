refused-unknown-player = Ce profil a été supprimé. Il faut recommencer avec un nouveau.
refused-damaged = Les données enregistrées sur le serveur sont endommagées : impossible de les ouvrir.
refused-newer-format = Ces données viennent d’une version plus récente de Parlour et sont laissées telles quelles.
error-not-found = Il n’y a rien à cette adresse.
error-method-not-allowed = Cette adresse n’accepte pas cette méthode.
error-too-large = La requête est trop volumineuse. La limite est de 64 Ko, ou de 2 Mo pour une liste de mots.
error-cross-site = Cette requête vient d’un autre site et a été refusée. Si Parlour est derrière un proxy, il faut le lancer avec --public-url.
error-timeout = La requête a pris trop de temps.
error-bad-field = La valeur de « { $name } » n’est pas autorisée.
error-unreadable = Lecture impossible.

error-player-too-fast = Tu vas trop vite. Attends un instant et réessaie.
error-address-too-fast = Trop de requêtes viennent de cette adresse. Merci de patienter un instant.
error-too-many-new-players = Trop de nouveaux joueurs viennent de cette adresse. Merci de patienter un instant.
error-player-guesses-codes = Trop de mauvais codes de salon. Attends un instant.
error-address-guesses-codes = Trop de mauvais codes de salon viennent de cette adresse. Merci de patienter un instant.
error-address-guesses-passwords = Trop de mauvais mots de passe viennent de cette adresse. Merci de patienter une minute.
error-stored-too-much = Beaucoup de données ont été enregistrées récemment depuis cette adresse. Merci de réessayer plus tard.
error-password-required = Sur ce serveur, il faut un mot de passe pour créer des listes, des classes, des devoirs et des salons. Tout le monde peut rejoindre une partie et jouer.
error-invitation-required = Sur ce serveur, il faut une invitation pour créer des listes, des classes et des devoirs. Si vous enseignez, demandez-en une à la personne qui le gère. Tout le monde peut rejoindre une partie et jouer.
error-too-many-connections = Tu as déjà { PLURAL($limit) ->
    [one] { $limit } connexion ouverte
   *[other] { $limit } connexions ouvertes
} en direct. Ferme quelques onglets.

error-busy = Le serveur est surchargé. Merci de réessayer dans un instant.
error-storage-full = Le serveur est plein : impossible de commencer quoi que ce soit. Les parties en cours peuvent être terminées. Merci de prévenir la personne qui le gère.
error-disk-full = Le disque du serveur est plein : rien n’a été enregistré. Merci de réessayer quand il y aura de la place.
error-database-unavailable = Le serveur ne peut ni lire ni enregistrer les parties pour le moment. Merci de réessayer dans un instant.

error-no-token = Envoyez Authorization: Bearer TOKEN, avec un jeton obtenu par POST /api/v1/players.
error-unknown-token = Ce serveur ne connaît pas ce jeton. Obtenez-en un nouveau par POST /api/v1/players.
error-key-reused = Cette Idempotency-Key a servi pour une autre requête. Donnez à chaque requête sa propre clé.
error-bad-key = Une Idempotency-Key compte de 1 à { $limit } caractères ASCII.
error-bad-body = Le corps n’est pas le JSON attendu par cette route : { $cause }.
error-body-is-no-object = Le corps n’est pas le JSON attendu par cette route : il faut un objet, entre accolades.
error-bad-message = Le message n’est pas une commande : { $cause }.
error-message-too-large = Un message est une commande de 16 Ko au plus.
error-closing = Le serveur s’arrête.
error-access-ended = Cet accès a pris fin.
error-address-guesses-cards = Trop de mauvais codes de carte viennent de cette adresse. Scanne ta carte, ou attends un instant.
error-room-deleted = Le salon a été supprimé.
error-not-a-websocket = Ouvrez cette route en websocket, ou interrogez le salon avec « ?after=VERSION ».
error-classic-too-fast = too many requests
