picture-alt = Image
picture-in-terminal = (une photo, que seul un navigateur peut afficher)
voice-hear = Écouter { $word }
notice-voiceless = Cet appareil n’a pas de voix pour cette langue.
agenda-tap-to-begin = Touche la flèche pour commencer.

media-title = Images et voix
media-help = Déposez ou collez une photo sur son mot, ou ajoutez plusieurs fichiers à la fois, chacun nommé d’après son mot.
media-suggest = Proposer des images
media-suggestions = Décochez celles qui ne conviennent pas.
media-no-suggestions = Aucune image fournie ne correspond exactement aux mots qui n’en ont pas. Utilisez « Trouver une image », ou ajoutez des photos.
media-use-suggestions = Utiliser ces images
media-add-many = Ajouter des photos ou des sons
media-find = Trouver une image
media-search = Chercher parmi les images
media-photo = Photo
media-remove-picture = Retirer l’image
media-record = Enregistrer la voix
media-record-all = Lire la liste au micro
media-sound-file = Fichier audio
media-remove-voice = Retirer l’enregistrement
media-say-it = Dites le mot, puis appuyez sur « Suivant ».
media-again = Le redire
media-silence = On n’a rien entendu. Redites le mot.
media-no-microphone = Le micro est inutilisable. Autorisez-le dans le navigateur, qui exige aussi une adresse en https ou localhost. Ou ajoutez des fichiers audio.
media-no-uploads = Ici, vous pouvez choisir des images fournies, mais pas ajouter de photos ni d’enregistrements.

file-fault = { $name } : { $fault }
file-refused-no-word = Aucun mot de la liste ne correspond à ce nom. Renommez le fichier, ou ajoutez-le sur la ligne de son mot.
file-refused-too-large = Sa taille dépasse la limite de { $megabytes } Mo.
file-refused-unknown = Cette image ou cet enregistrement n’est plus là. Ajoutez à nouveau le fichier.
file-refused-quota = La personne à qui appartient la liste a atteint la limite de { $megabytes } Mo de photos et d’enregistrements. Supprimez d’abord quelques listes.
list-refused-unknown-entry = Ce mot n’est plus dans la liste.
picture-refused-pixels = L’image dépasse { $limit } mégapixels. Réduisez-la, ou envoyez-en une capture d’écran.
picture-refused-phones-format = C’est une photo HEIC ou AVIF. Enregistrez-la en JPEG, ou envoyez-en une capture d’écran.
picture-refused-unreadable = Le fichier est illisible. Une image peut être en JPEG, PNG, GIF ou WebP, et un son en WAV, MP3 ou M4A.
voice-refused-too-long = L’enregistrement est trop long. Quelques secondes suffisent pour un mot.
voice-refused-unreadable = Certains appareils ne peuvent pas lire ce son. Enregistrez-le en WAV, MP3 ou M4A.
import-too-many-files = La limite de { $limit } images et sons est dépassée. Faites plusieurs listes plus courtes.
import-files-left-out = { PLURAL($count) ->
    [one] { $count } image ou son cité dans le fichier n’a pas été importé.
   *[other] { $count } images ou sons cités dans le fichier n’ont pas été importés.
}
reading-translation = Sens dans une autre langue

picture-cards = Cartes-images
    .help = À découper, avec ou sans les mots.
picture-cards-with-words = Avec les mots
picture-cards-without-words = Sans les mots
picture-bingo = Loto des images
    .help = Des cartons pour toute la classe et une liste de mots à annoncer.
picture-bingo-calls = Mots à annoncer

about-pictures-heading = Les images
about-pictures = Les images fournies sont les Fluent Emoji de Microsoft, et leurs noms viennent du CLDR d’Unicode. Un modèle de langage a choisi les mots qu’elles illustrent.
