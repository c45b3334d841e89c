team-red-diamonds = Червоні ромби
team-blue-moons = Сині місяці
team-gold-stars = Золоті зірки
team-green-triangles = Зелені трикутники
team-pink-hearts = Рожеві серця
team-purple-bolts = Фіолетові блискавки
team-orange-circles = Помаранчеві кола
team-teal-squares = Бірюзові квадрати

team-heading = Команди
team-count = Кількість команд
team-none = Без команд
team-shuffle = Перемішати команди
team-move = Перевести гравця

local-heading = Гравці без пристрою
local-help = Можна додати команди для гри на великому екрані або тих, хто ділитиме цей телефон. Їхні ходи вводяться тут. Коли слова в усіх однакові, гравці за цим екраном мають одне спільне поле.
local-name = Гравець або команда
local-add = Додати
local-whose-go = Хто відповідає? Торкнися імені.
local-whiteboard = Грати на великому екрані
local-set-up = Змінити гру, слова чи гравців

team-refused-count = У кімнаті може бути від 2 до { PLURAL($limit) ->
    [one] { $limit } команди
    [few] { $limit } команд
    [many] { $limit } команд
   *[other] { $limit } команд
} або 0, щоб грати без них.
team-refused-unknown = У цій кімнаті немає команди { $team }.
local-refused-too-many = За одним екраном може бути щонайбільше { PLURAL($limit) ->
    [one] { $limit } гравець
    [few] { $limit } гравці
    [many] { $limit } гравців
   *[other] { $limit } гравців
} без пристрою.
local-refused-not-local = За місце { $seat } грають не на цьому пристрої.

child-heading = Діти
child-help = Торкнися імені кожної дитини. Діти матимуть більше часу й малюнок, якщо він є, а слова для всіх стануть легшими.
child-seat = дитина
child-more-time = Діти мають більше часу.
child-refused-in-lesson = Дитячі місця є лише в кімнаті для друзів.
