share-refused-not-owner = Seule la personne qui en est propriétaire peut faire cela.
share-refused-unknown-colleague = Cette personne n’a plus accès.
share-refused-too-many = Collègues et invitations en attente sont limités à { $limit } en tout.

share-title = Partager
share-classroom = Publier dans Google Classroom
share-teams = Publier dans Microsoft Teams
share-class = Y enseigner avec un ou une collègue
    .help = Cette personne voit le carnet de suivi et les cartes des élèves, mène des séances et donne des devoirs, tant que vous l’y autorisez.
    .end-question = Lui retirer l’accès ? Tout remplacement prend fin aussi, et les liens pour collègues vers les devoirs de cette classe sont remplacés. Si cette personne a copié la carte d’un élève, remplacez-la vous-même.
share-course = Le modifier avec un ou une collègue
    .help = Cette personne peut utiliser et modifier le parcours et ses listes. Elle ne voit rien de vos classes.
    .end-question = Lui retirer l’accès à ce parcours ?
share-colleagues-name = Nom de votre collègue
share-invite = Créer une invitation
share-who-has-access = Qui a accès
share-unnamed = Collègue
share-owner = Propriétaire
share-end = Retirer l’accès
share-leave = Quitter
share-leave-question = Quitter ? Il vous faudra une nouvelle invitation pour revenir.
share-hand-over = Transférer la classe
share-hand-over-question = Rendre { $name } propriétaire de cette classe ? Vous continuez d’y enseigner, jusqu’à ce que vous la quittiez ou que cette personne vous retire l’accès.

invitation-class-title = Enseigner en { $name }
invitation-class = Un ou une collègue vous invite à enseigner ensemble dans cette classe. Le lien ne marche qu’une fois : ouvrez-le sur un appareil à vous.
invitation-course-title = Modifier { $name }
invitation-course = Un ou une collègue vous invite à utiliser et à modifier ce parcours. Le lien ne marche qu’une fois : ouvrez-le sur un appareil à vous.
