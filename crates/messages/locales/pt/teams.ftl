team-red-diamonds = Losangos Vermelhos
team-blue-moons = Luas Azuis
team-gold-stars = Estrelas Douradas
team-green-triangles = Triângulos Verdes
team-pink-hearts = Corações Rosa
team-purple-bolts = Raios Roxos
team-orange-circles = Círculos Laranja
team-teal-squares = Quadrados Turquesa

team-heading = Equipes
team-count = Número de equipes
team-none = Sem equipes
team-shuffle = Misturar as equipes
team-move = Mudar alguém de equipe

local-heading = Jogadores sem aparelho
local-help = Adicione equipes que jogam na tela grande ou pessoas que vão usar este mesmo celular. Você faz as jogadas delas aqui. Quando todos têm as mesmas palavras, quem joga nesta tela divide um só tabuleiro.
local-name = Uma pessoa ou equipe
local-add = Adicionar
local-whose-go = Toque em quem vai responder.
local-whiteboard = Jogar na tela grande
local-set-up = Mudar o jogo, as palavras ou os jogadores

team-refused-count = Uma sala tem de 2 a { $limit } equipes, ou 0 para nenhuma.
team-refused-unknown = A equipe { $team } não existe nesta sala.
local-refused-too-many = Uma tela tem lugar para { PLURAL($limit) ->
    [one] { $limit } jogador
   *[other] { $limit } jogadores
} sem aparelho.
local-refused-not-local = O lugar { $seat } não joga neste aparelho.

child-heading = Crianças
child-help = Toque em cada criança. Elas ganham mais tempo e uma imagem, quando houver, e todos recebem palavras mais fáceis.
child-seat = criança
child-more-time = As crianças têm mais tempo.
child-refused-in-lesson = Só uma sala de amigos tem lugares para crianças.
