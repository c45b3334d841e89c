start-open = Parlour est ouvert à l’adresse { $address }
start-shared = Les autres appareils peuvent le rejoindre à l’adresse { $address }
start-zone = Son fuseau horaire est { $zone }
start-operator = Pour le gérer, ouvrez { $link }
start-data = Ses données sont dans { $file }
start-keep-window = Laissez cette fenêtre ouverte pendant les parties. La fermer arrête Parlour, sans rien perdre.
start-press-enter = Appuyez sur Entrée pour fermer cette fenêtre.

https-waiting = Parlour demande son certificat, ce qui prend en général quelques secondes. Ses pages s’ouvriront dès qu’il l’aura.
https-valid-until = Le certificat pour HTTPS est valable jusqu’au { $date }.
https-no-record = Pas de certificat : le nom { $domain } ne mène encore nulle part. Là où vous avez acheté ce nom, ajoutez un enregistrement A avec l’adresse publique de ce serveur. Parlour réessaiera tout seul, et aussitôt si vous le redémarrez. ({ $cause })
https-not-reached = Pas de certificat : ce serveur est injoignable à l’adresse { $domain }. Vérifiez que l’enregistrement A du nom, et l’enregistrement AAAA s’il y en a un, indiquent l’adresse publique de ce serveur, que votre pare-feu ou votre routeur laisse passer le port 443, et qu’aucun proxy ni autre serveur web ne répond à sa place. Parlour réessaiera tout seul, et aussitôt si vous le redémarrez. ({ $cause })
https-too-often = Pas de certificat : il y a eu trop de demandes pour { $domain }. Laissez Parlour en marche, il réessaiera. ({ $cause })
https-refused = Pas de certificat : l’autorité qui les délivre en refuse un pour { $domain }. Vérifiez l’orthographe, et qu’il s’agit bien d’un nom sur Internet qui vous appartient. ({ $cause })
https-no-authority = Pas de certificat : l’autorité qui les délivre ne répond pas comme prévu. Vérifiez la connexion à Internet et l’horloge de ce serveur. Parlour réessaiera tout seul. ({ $cause })

invitation-title = Une invitation pour { $name }
invitation-teacher = Acceptez-la pour créer des listes, des classes et des devoirs sur ce serveur. Elle ne sert qu’une fois : ouvrez-la sur un appareil à vous.
invitation-operator-title = Gérer ce Parlour
invitation-operator = La personne qui le gère invite les profs, télécharge les sauvegardes et peut tout supprimer. Ce lien ne sert qu’une fois : ouvrez-le sur un appareil à vous.
invitation-accept = Accepter
invitation-have-key = J’ai déjà une clé, je me connecte d’abord
invitation-not-needed = Vous pouvez déjà le faire. Envoyez ce lien à la personne à qui il est destiné.
invitation-needed = Il faut une invitation
invitation-refused-unknown = Cette invitation a déjà servi ou a expiré. Si c’est vous qui l’avez utilisée, allez dans « Enseigner ». Sinon, demandez-en une autre à la personne qui gère ce serveur.

operator-title = Ce serveur
operator-back = Retour à la page du serveur
operator-refused = C’est réservé à la personne qui gère ce serveur.
operator-role = Gestionnaire
operator-no-name = Sans nom

operator-teachers = Profs
operator-only-invited = Seules les personnes que vous invitez peuvent créer des listes, des classes et des devoirs. Tout le monde peut rejoindre une partie et jouer.
operator-password-or-invited = Les personnes que vous invitez, ou qui connaissent le mot de passe, peuvent créer des listes, des classes et des devoirs. Tout le monde peut rejoindre une partie et jouer.
operator-anybody-teaches = Toute personne qui a accès à ce serveur peut créer des listes, des classes et des devoirs : les invitations sont donc inutiles pour le moment.
operator-teachers-name = Nom du ou de la prof
operator-invite = Créer une invitation
operator-invited = Copiez le lien et envoyez-le à { $name }. Il ne sert qu’une fois.
operator-invitation = Invitation pour { $name }, valable jusqu’au { $date }
operator-withdraw = Retirer cette invitation
operator-new-key = Nouvelle clé
    .question = Donner une nouvelle clé à { $name } ? L’ancienne ne marchera plus, et ses appareils seront déconnectés.
operator-dismiss = Mettre fin à l’invitation
    .question = Mettre fin à l’invitation pour { $name } ? Cette personne garde ce qu’elle a créé et peut continuer à enseigner dans ses classes.
operator-refused-own-access = Vous ne pouvez pas vous retirer vous-même ici. Une autre personne qui gère ce serveur peut le faire.
operator-key-title = Une nouvelle clé pour { $name }
operator-key-link = Son lien de connexion
operator-key-help = Copiez-le maintenant, car il ne sera plus affiché. Ne l’envoyez qu’à cette personne : il donne accès à ses classes et à leurs notes.

operator-backups = Sauvegardes
operator-last-backup = Dernière sauvegarde : { $time }
operator-backups-kept = Chaque jour, une sauvegarde est faite et vérifiée, puis gardée deux semaines. { PLURAL($count) ->
    [one] Ce dossier en contient { $count }, qui occupe { $size } :
   *[other] Ce dossier en contient { $count }, qui occupent { $size } :
}
operator-backups-none-yet = La première sauvegarde va bientôt être faite.
operator-backups-off = Les sauvegardes quotidiennes sont désactivées.
operator-backups-impossible = Parlour ne sauvegarde la base de données que si c’est un fichier. Pour PostgreSQL, utilisez pg_dump.
operator-backup-failed = La dernière sauvegarde a échoué : { $cause }
operator-backups-foreign = Il existe des sauvegardes d’une ancienne base de données, auxquelles Parlour ne touche pas. Pour en restaurer une, arrêtez Parlour et lancez : { $command }
operator-download = Télécharger une sauvegarde
operator-download-help = Elle est créée quand vous cliquez. Gardez-la sur une autre machine et ne la partagez pas : elle contient tous les noms et toutes les notes. Pour la restaurer, arrêtez Parlour et lancez : { $command } FILE

operator-phones = Les téléphones y ont-ils accès ?
operator-scan = Scannez ceci avec un téléphone, sur le réseau qui servira pour jouer.
operator-look-again = Voir si ça a marché
operator-reached = Un appareil a joint le serveur : { $time }
operator-not-reached = Si le téléphone n’ouvre pas la page, vérifiez qu’il est sur le même Wi-Fi, que ce n’est pas un réseau pour invités et que le pare-feu de l’ordinateur laisse passer Parlour.
operator-shut-in = Parlour est réglé pour ne répondre qu’à sa propre machine : aucun téléphone ne peut le joindre. Démarrez-le sans --host.
operator-phone-works = Cet appareil a accès à Parlour
operator-same-machine = Vous êtes sur la machine du serveur. Essayez depuis un téléphone.

operator-storage = Stockage
operator-storage-used = Espace utilisé : { $used }.
operator-storage-of = Espace utilisé : { $used } sur { $limit }.
operator-storage-full = Il n’y a plus de place : rien ne peut être créé tant que vous n’avez pas supprimé quelque chose.
operator-free-storage = Voir ce qui prend de la place
operator-largest = Qui prend le plus de place
operator-kind = { $kind ->
    [lists] Listes
    [files] Photos et enregistrements
    [homework] Devoirs
    [rooms] Parties et salons
    [results] Résultats
    [marks] Réponses des élèves
    [classes] Classes
    [links] Liens
    [players] Joueurs et joueuses
    [scores] Scores
    [answers] Requêtes récentes
    [categories] Catégories
   *[dailies] Défis du jour
} : { $count }
operator-link = Supprimer un élément à partir de son lien
operator-link-help = Une liste, un devoir, un salon, une classe, un profil d’élève ou une page de résultats. Vous verrez d’abord de quoi il s’agit.
operator-find = Supprimer…
operator-refused-link = Ce n’est pas le lien d’une liste, d’un devoir, d’un salon, d’une classe, d’un profil d’élève ou d’une page de résultats.
operator-remove-title = Supprimer ceci ?
operator-removes-list = La liste « { $name } ». Les devoirs créés à partir d’elle sont conservés.
operator-removes-homework = Le devoir « { $name } », avec ses notes.
operator-removes-room = Le salon { $name }, avec ses résultats.
operator-removes-class = La classe « { $name } », avec le nom, le travail et les mots de chaque élève.
operator-removes-pupil = L’élève « { $name } », avec tout son travail et ses mots.
operator-removes-player = La personne « { $name } », avec l’ensemble de ses listes, classes, élèves, devoirs et résultats.
operator-removes-results = Cette page de résultats.
operator-remove = Supprimer définitivement
operator-removed = C’est supprimé.
