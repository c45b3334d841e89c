monty-hall-name = Monty Hall
monty-hall-tagline = Троє дверей, один приз і славетне питання: лишити чи змінити?
monty-hall-rule-pick = За одними дверима приз, за іншими — кози. Вибери двері.
monty-hall-rule-host = Ведучий знає, де приз. Він відчиняє всі інші двері, крім одних, і показує лише кіз.
monty-hall-rule-blind-host = Ведучий не знає, де приз. Він відчиняє всі інші двері, крім одних. Якщо покаже приз, гра не зараховується.
monty-hall-door-count = Усього дверей: { $count }.
monty-hall-rule-choose = Лиши свій вибір або зміни його на двері, яких ведучий не відчинив.
monty-hall-rule-show = Ведучий відчиняє одні з невибраних дверей і показує козу. Тоді кожен лишає або змінює вибір.
monty-hall-rule-show-points = Приз дає 2 бали, а влучний перший вибір — 1.
monty-hall-how-to-type = Введи номер дверей.
monty-hall-prompt = Вибір:

monty-hall-option-doors = Двері
    .help = Ведучий відчиняє всі невибрані двері, крім одних.
monty-hall-option-host = Ведучий
    .help = Відчиняючи навмання, ведучий може показати приз. Такі ігри рахуються окремо.
    .knowing = Знає, де приз
    .blind = Діє навмання
monty-hall-option-vote-first = Почати з голосування
    .help = Перед грою всі роблять прогноз.
monty-hall-option-show-games = Ігор у шоу
    .help = У шоу двері спільні для всієї кімнати.
    .off = Без шоу
    .off-inline = без шоу
monty-hall-preset-show = Телешоу
    .help = Спільні двері й одна розв’язка для всіх.
monty-hall-preset-classic = Класика
    .help = Троє дверей і ведучий, який усе знає.
monty-hall-preset-hundred = Сто дверей
    .help = Для тих, хто досі не вірить.
monty-hall-preset-blind = Навмання
    .help = А що, як ведучий і сам не знає?

monty-hall-refused-no-such-door = Таких дверей немає. Їх усього { $doors }.
monty-hall-refused-door-is-open = Ці двері вже відчинені. Вибери зачинені.
monty-hall-refused-too-many-games = Раунд вміщує { PLURAL($limit) ->
    [one] { $limit } гру
    [few] { $limit } гри
    [many] { $limit } ігор
   *[other] { $limit } ігор
}. Попроси ведучого скинути їх.
monty-hall-refused-too-late = Робити перший вибір уже запізно.
monty-hall-refused-no-poll = Зараз голосування немає.
monty-hall-refused-door-count = У грі може бути від { $min } до { $max } дверей.

monty-hall-pick-a-door = Вибери двері.
monty-hall-opened-one = Ведучий відчиняє двері { $opened }: там коза. Лишити двері { $first } чи змінити на двері { $other }?
monty-hall-opened-many = Ведучий відчиняє інші двері (їх { $count }): усюди кози. Лишити двері { $first } чи змінити на двері { $other }?
monty-hall-prize-shown = Ведучий показав приз за дверима { $prize }. Ця гра рахується окремо.
monty-hall-stuck-and-won = Вибір не змінено — і приз твій! Він був за дверима { $prize }.
monty-hall-stuck-and-lost = Вибір не змінено — і в тебе коза. Приз був за дверима { $prize }.
monty-hall-switched-and-won = Вибір змінено — і приз твій! Він був за дверима { $prize }.
monty-hall-switched-and-lost = Вибір змінено — і в тебе коза. Приз був за дверима { $prize }.
monty-hall-void = Не зараховано
monty-hall-round-over = Раунд завершено.
monty-hall-next-game = Торкнися будь-яких дверей, щоб почати з них нову гру.

monty-hall-round-show = Monty Hall: телешоу
    .help = Вибери двері, привітайся з козою, а тоді лиши або зміни вибір, щоб виграти приз.
monty-hall-show-position = Гра { $game } з { $of }
monty-hall-show-pick = Де приз? Найпопулярніші двері стануть вибором кімнати.
monty-hall-show-offer = Кімната вибрала двері { $first }, а за дверима { $opened } — коза. Лишити { $first } чи змінити на { $other }?
monty-hall-show-prize = Приз за дверима { $prize }!
monty-hall-show-both = Приз твій, і чуття не підвело! Маєш { PLURAL($points) ->
    [one] { $points } бал
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } балів
}.
monty-hall-show-won = Приз твій! Маєш { PLURAL($points) ->
    [one] { $points } бал
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } балів
}.
monty-hall-show-hunch = Варто було вірити першому вибору! Та все ж маєш { PLURAL($points) ->
    [one] { $points } бал
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } балів
}.
monty-hall-show-goat = Ме-е! Приз був за дверима { $prize }.

monty-hall-stick = Лишити
monty-hall-switch = Змінити
monty-hall-caption-yours = Твої
monty-hall-door-shut = Двері { $number }
monty-hall-door-with-prize = Двері { $number }, приз
monty-hall-door-with-goat = Двері { $number }, коза
monty-hall-door-with-caption = { $door }. { $caption }

monty-hall-you = Ти
monty-hall-everyone = Усі
monty-hall-this-room = Ця кімната
monty-hall-switched = Зі зміною
monty-hall-stuck = Без зміни
monty-hall-games = Ігри
monty-hall-won = Приз
monty-hall-lost = Коза
monty-hall-rate = Частка
monty-hall-interval = Інтервал 95%
monty-hall-theory = Теорія
monty-hall-spoiled-count = Ігор, де ведучий показав приз: { $count }

monty-hall-lesson = Урок
monty-hall-take-a-vote = Голосування
monty-hall-vote-again = Голосувати знову
monty-hall-show-votes = Показати голоси
monty-hall-simulate = Змоделювати й пояснити
monty-hall-close-simulation = До наших ігор
monty-hall-reset = Скинути ігри
monty-hall-reset-question = Стерти всі ігри цього раунду?
monty-hall-question = Що вигідніше: лишити вибір чи змінити?
monty-hall-ballot-rules = { $doors ->
    [3] Ти вибираєш двері. Ведучий відчиняє одні з двох інших і показує козу.
   *[other] Ти вибираєш одні з { $doors } дверей. Ведучий знає, де приз: він відчиняє всі інші, крім одних, і показує лише кіз.
} Далі можеш лишити свій вибір або змінити.
monty-hall-ballot-rules-blind = Ти вибираєш одні з { $doors } дверей. Ведучий не знає, де приз: він відчиняє всі інші, крім одних, і випадково на нього не натрапляє. Далі можеш лишити свій вибір або змінити.
monty-hall-answer-stick = Лишити
monty-hall-answer-switch = Змінити
monty-hall-answer-no-difference = Немає різниці
monty-hall-poll-before = До гри
monty-hall-poll-after = Після гри
monty-hall-poll-earlier = { $when }, раніше
monty-hall-votes-hidden = { $when }: подано { PLURAL($count) ->
    [one] { $count } голос
    [few] { $count } голоси
    [many] { $count } голосів
   *[other] { $count } голосів
}. Результати згодом покаже ведучий.

monty-hall-our-games = Наші ігри
monty-hall-simulated-games = Змодельовані ігри
monty-hall-chart-picture = Як змінюється частка виграшів зі зростанням кількості ігор. Числа — у таблиці нижче.
monty-hall-chart-axis = Зіграно ігор за стратегією
monty-hall-chart-thousands = { $count } тис.
monty-hall-chart-empty = Ігор ще немає.
monty-hall-chart-key = Пунктир — теорія, смуги — 95-відсоткові інтервали Вілсона.
monty-hall-chart-key-without-theory = Смуги — 95-відсоткові інтервали Вілсона. Теорія з’явиться після другого голосування.
monty-hall-chart-spoiled = Пораховано окремо, бо ведучий показав приз: { $count }.

monty-hall-why = Чому два з трьох?
monty-hall-why-argument = Нехай дверей троє і ти вибираєш двері 1. Ти вгадуєш в одному випадку з трьох, і ведучий ніяк цього не змінить. У двох інших випадках він мусить оминути приз, тож виграють двері, яких він не відчинив.
monty-hall-why-picture = Приз може бути в трьох місцях: в одному випадку вигідно лишити вибір, у двох — змінити.
monty-hall-why-your-pick = Твій вибір
monty-hall-why-case = Приз за дверима { $door }
monty-hall-why-sticking-wins = Варто лишити
monty-hall-why-switching-wins = Варто змінити
monty-hall-why-blind = Ведучий, який відчиняє навмання, нічого не оминає. Якщо він випадково показав козу, шанси обох дверей однакові.
monty-hall-why-many = Чому { $others } з { $doors }?
monty-hall-why-many-argument = Коли дверей { $doors }, твій перший вибір влучний в одному випадку з { $doors }, і ведучий ніяк цього не змінить. Ще в { PLURAL($others) ->
    [one] { $others } випадку
    [few] { $others } випадках
    [many] { $others } випадках
   *[other] { $others } випадках
} він мусить оминути приз, тож виграють двері, яких він не відчинив.
monty-hall-why-even = Чому один із двох?
monty-hall-why-even-argument = Ведучий, який відчиняє навмання, нічого не оминає. В одному випадку з { $doors } приз за твоїми дверима, і в одному з { $doors } — за тими, яких він не відчинив. Ще в { PLURAL($rest) ->
    [one] { $rest } випадку
    [few] { $rest } випадках
    [many] { $rest } випадках
   *[other] { $rest } випадках
} він показує приз, і гра не зараховується. Тож шанси обох дверей однакові.

monty-hall-export-doors = двері
monty-hall-export-first-pick = перший вибір
monty-hall-export-final-pick = остаточний вибір
monty-hall-export-prize-door = двері з призом
monty-hall-export-strategy = стратегія
monty-hall-export-result = результат
monty-hall-export-stick = лишити
monty-hall-export-switch = змінити
monty-hall-export-won = виграш
monty-hall-export-lost = програш
monty-hall-export-prize-shown = приз показано

monty-hall-terminal-prize = ПРИЗ
monty-hall-terminal-goat = коза
monty-hall-terminal-yours = твої
monty-hall-terminal-crowd = Біля дверей { $number }: { $names }
monty-hall-terminal-ballot = { monty-hall-question } Введи /vote stick (лишити), /vote switch (змінити) або /vote no difference (немає різниці).
monty-hall-terminal-record = виграно { $won }, програно { $lost } ({ $rate })
