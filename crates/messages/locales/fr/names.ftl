name-empty = Il faut un nom.
name-too-long = Un nom compte { PLURAL($limit) ->
    [one] { $limit } caractère
   *[other] { $limit } caractères
} au plus.
name-rude = Merci de choisir un autre nom : celui-ci pourrait gêner sur un écran partagé.

name-someone = Quelqu’un

verbatim = { $text }

nickname = { $animal } { $quality }
nickname-qualities = agile, ambré, astucieux, audacieux, calme, chanceux, cosmique, courageux, curieux, doré, espiègle, farceur, futé, gentil, hardi, jovial, joyeux, malin, noble, radieux, rapide, rêveur, rieur, vaillant
nickname-animals = Aigle, Castor, Colibri, Dauphin, Écureuil, Faucon, Gecko, Hérisson, Héron, Hibou, Koala, Lama, Lièvre, Lion, Loup, Lynx, Macareux, Panda, Pingouin, Pinson, Renard, Tigre, Toucan, Zèbre
