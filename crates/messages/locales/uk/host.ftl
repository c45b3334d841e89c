host-title = Створити кімнату
host-tiles = ГРАЙМО
host-who-plays = Хто грає?
host-party-heading = Друзі чи родина
host-party = Ведучий теж грає. Якщо він вийде, гру вестиме хтось інший.
host-your-name = Ім’я у грі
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
host-end = Завершити раунд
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
host-generated-names = Роздавати псевдоніми
    .help = Нові гравці нічого не вводять, а отримують псевдонім, як-от Хоробрий Борсук.
host-max-players = Ліміт гравців

host-link = Запрошення вести урок
host-link-warning = З ним цей урок можна вести з будь-якого пристрою. Не показуйте його на великому екрані.
host-link-explanation = Це запрошення вести урок.
host-link-claim = Вести з цього пристрою
host-class-report = Оцінки
host-report-heading = Оцінки за урок { $code }
host-back-to-room = Назад до кімнати
host-class-deleted = Урок і дані його учнів видалено.
