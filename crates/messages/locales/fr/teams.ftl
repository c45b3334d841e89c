team-red-diamonds = Losanges rouges
team-blue-moons = Lunes bleues
team-gold-stars = Étoiles d’or
team-green-triangles = Triangles verts
team-pink-hearts = Cœurs roses
team-purple-bolts = Éclairs violets
team-orange-circles = Cercles orange
team-teal-squares = Carrés turquoise

team-heading = Équipes
team-count = Nombre d’équipes
team-none = Pas d’équipes
team-shuffle = Mélanger les équipes
team-move = Déplacer quelqu’un

local-heading = Joueurs sans appareil
local-help = Des équipes qui jouent sur le grand écran, ou des personnes qui se passent ce téléphone : leurs coups se jouent ici. Quand tout le monde a les mêmes mots, les personnes devant cet écran partagent un seul plateau.
local-name = Une personne ou une équipe
local-add = Ajouter
local-whose-go = Qui répond ? Touche son nom.
local-whiteboard = Jouer sur grand écran
local-set-up = Changer de jeu, de mots ou de joueurs

team-refused-count = Un salon compte de 2 à { $limit } équipes, ou 0 pour jouer sans.
team-refused-unknown = Il n’y a pas d’équipe { $team } dans ce salon.
local-refused-too-many = Un écran accueille au plus { PLURAL($limit) ->
    [one] { $limit } joueur
   *[other] { $limit } joueurs
} sans appareil.
local-refused-not-local = La place { $seat } ne se joue pas sur cet appareil.

child-heading = Enfants
child-help = Touche le nom de chaque enfant. Les enfants ont plus de temps et une image quand il y en a une, et tout le monde a des mots plus faciles.
child-seat = enfant
child-more-time = Les enfants ont plus de temps.
child-refused-in-lesson = Seul un salon entre amis a des places pour enfants.
