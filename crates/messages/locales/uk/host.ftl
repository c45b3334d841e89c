host-title = Створити кімнату
host-tiles = ГРАЙМО
host-who-plays = Хто грає?
host-party-heading = Друзі чи родина
host-party = Ти теж граєш. Якщо вийдеш, гру вестиме хтось інший.
host-your-name = Твоє ім’я
host-open-party = Відкрити кімнату
host-class-heading = Урок
host-class = Ви ведете гру, але не граєте. Ніхто з учнів не стане ведучим, а ви отримаєте оцінки за кожне слово.
host-open-class = Урок із гостями

host-what-to-play = У що зіграємо?
host-one-game = Одна гра
host-save-words = Узяти ці слова
host-all-rules = Усі правила
host-start = Почати: { $game }
host-projector = Великий екран

host-controls = Ведучий
host-pause = Пауза
host-resume = Продовжити
host-skip = Передати хід
host-stop-waiting = Не чекати
host-end = Кінець раунду
host-end-question = Завершити цей раунд для всіх?
host-change-game = Змінити гру чи правила
host-download-games = Завантажити цей раунд
host-download-round = Завантажити раунд { $round }

host-players = Перейменувати чи вилучити гравця
host-player = Гравець
host-choose-player = Вибрати…
host-new-name = Нове ім’я
host-remove = Вилучити
host-ban = Блокувати
host-unban = Розблокувати: <bdi>{ $name }</bdi>

host-settings = Налаштування кімнати
host-locked = Замкнути кімнату
    .help = Ніхто новий не ввійде.
host-listed = Відкрити для всіх
    .help = Кнопка «{ home-random }» може привести сюди незнайомців.
host-generated-names = Роздавати прізвиська
    .help = Нові гравці нічого не вводять, а отримують ім’я, як-от Хоробрий Борсук.
host-max-players = Ліміт гравців

host-link = Посилання ведучого
host-link-warning = З ним кімнатою можна керувати з будь-якого пристрою. Не показуйте його на великому екрані.
host-link-explanation = Це приватне посилання ведучого кімнати.
host-link-claim = Вести з цього пристрою
host-class-report = Оцінки
host-report-heading = Оцінки: кімната { $code }
host-back-to-room = Назад до кімнати
host-class-deleted = Кімнату й дані її учнів видалено.
