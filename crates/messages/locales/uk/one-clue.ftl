one-clue-name = Одна підказка
one-clue-tagline = Допоможи комусь із друзів відгадати слово підказкою, до якої більше ніхто не додумався.
one-clue-rule-give = Усі, крім того, хто відгадує, бачать слово й потай дають підказку з одного слова.
one-clue-rule-clash = Однакові підказки викреслюються. Хто відгадує, бачить решту й має одну спробу.
one-clue-rule-points = Ви виграєте або програєте разом. За відгадане слово бал отримує той, хто відгадує, і кожен, чия підказка залишилася.
one-clue-how-to-type = Введи підказку, відповідь або /pass.
one-clue-prompt = Твоє слово:

one-clue-option-word-count = Слів у раунді
    .help = Скільки слів грає кожен стіл.
    .off = Доки всі не спробують
    .off-inline = доки всі не спробують
one-clue-option-seconds = Секунд на підказку чи відповідь
    .help = Коли час спливає, стіл грає далі.
    .off = Без таймера
    .off-inline = без таймера
one-clue-option-pauses = Паузи для перевірки й показу слова
    .help = Ті, хто підказує, бачать підказки першими й можуть якусь викреслити або повернути.
one-clue-option-second-clue = По дві підказки за малим столом
    .help = Для трьох або двох гравців.
one-clue-round-all = Одна підказка: відгадує кожен
    .help = Дай підказку з одного слова, але не таку, як в інших.
one-clue-round-short = Одна підказка: три слова

one-clue-give = Відгадує { $name }. Дай підказку з одного слова. Однакові підказки зникають!
one-clue-give-another = Відгадує { $name }. Дай ще одну підказку.
one-clue-writing = { $name } чекає, доки інші напишуть підказки.
one-clue-you-will-guess = Відгадуєш ти. Не підглядай, поки інші думають!
one-clue-check = Перш ніж { $name } їх побачить: торкнися підказки, щоб викреслити або повернути її.
one-clue-checking = Ті, хто підказує, порівнюють підказки.
one-clue-guess = Яке це слово? У тебе одна спроба.
one-clue-guessing = Відгадує { $name }.
one-clue-all-struck = Усі підказки викреслено! { $name } усе одно може спробувати.
one-clue-uncover = Торкнися й поглянь, коли { $name } не бачить.
one-clue-pass-to = Тепер { $name }
one-clue-your-clue = Твоя підказка
one-clue-your-guess = Твоя відповідь
one-clue-send = Надіслати
one-clue-checked = Усе гаразд

one-clue-right = { $name } влучає!
one-clue-wrong = { $name } відповідає: «{ $guess }».
one-clue-no-guess = { $name } не дає відповіді.
one-clue-total = Разом відгадано: { $score } з { $of }
fact-words-guessed = Відгадані слова
    .inline = відгадані слова
fact-clues-that-helped = Корисні підказки
    .inline = корисні підказки
badge-original = Оригінальне мислення

one-clue-log = Останні підказки
one-clue-word = Слово
one-clue-clue = Підказка
one-clue-struck = Викреслено

one-clue-refused-not-now = Зараз це не твоє завдання.
one-clue-refused-not-one-word = Підказка — це одне слово.
one-clue-refused-gives-it-away = Це надто схоже на саме слово або його значення. Придумай щось інше.
one-clue-refused-already-given = Така підказка від тебе вже є.
one-clue-refused-rude = Вибери інше слово.
one-clue-refused-no-such-clue = Підказки з таким номером немає.
one-clue-refused-no-words = У списку немає слів.

one-clue-terminal-check = Введи /strike (викреслити) чи /restore (повернути) і номер підказки або натисни Enter, якщо все гаразд.
one-clue-terminal-go-on = Натисни Enter, щоб продовжити.
