picture-alt = Малюнок
picture-in-terminal = (фото, яке видно лише в браузері)
voice-hear = Послухати: { $word }
notice-voiceless = На пристрої немає голосу для цієї мови.
agenda-tap-to-begin = Натисни на стрілочку, щоб почати.

media-title = Малюнки й голоси
media-help = Перетягніть або вставте фото на його слово чи додайте багато файлів одразу, назвавши кожен за його словом.
media-suggest = Запропонувати малюнки
media-suggestions = Зніміть позначки з тих, що не підходять.
media-no-suggestions = Жоден вбудований малюнок точно не підходить до слів, які його ще не мають. Натисніть «Знайти малюнок» або додайте фото.
media-use-suggestions = Використати ці малюнки
media-add-many = Додати фото або звуки
media-find = Знайти малюнок
media-search = Пошук малюнків
media-photo = Фото
media-remove-picture = Прибрати малюнок
media-record = Записати
media-record-all = Озвучити список
media-sound-file = Звуковий файл
media-remove-voice = Прибрати запис
media-say-it = Скажіть слово й натисніть «Далі».
media-again = Сказати ще раз
media-silence = Нічого не було чути. Скажіть слово ще раз.
media-no-microphone = Мікрофон недоступний. Дозвольте його в браузері; також потрібна адреса з https або localhost. Або додайте звукові файли.
media-no-uploads = Тут можна вибирати вбудовані малюнки, але не можна додавати фото чи записи.

file-fault = { $name }: { $fault }
file-refused-no-word = У списку немає такого слова. Перейменуйте файл або додайте його в рядку потрібного слова.
file-refused-too-large = Розмір перевищує обмеження — { $megabytes } МБ.
file-refused-unknown = Цього малюнка чи запису тут уже немає. Додайте його знову.
file-refused-quota = Власник списку вичерпав місце для фото й записів — { $megabytes } МБ. Спершу видаліть кілька списків.
list-refused-unknown-entry = Цього слова вже немає в списку.
picture-refused-pixels = Зображення має понад { $limit } Мп. Зменште його або надішліть знімок екрана з ним.
picture-refused-phones-format = Це фото у форматі HEIC або AVIF. Збережіть його як JPEG або надішліть знімок екрана з ним.
picture-refused-unreadable = Не вдається прочитати файл. Малюнок може бути у форматі JPEG, PNG, GIF або WebP, а звук — WAV, MP3 або M4A.
voice-refused-too-long = Запис задовгий. Для слова досить кількох секунд.
voice-refused-unreadable = Не кожен пристрій відтворить цей файл. Збережіть його як WAV, MP3 або M4A.
import-too-many-files = Кількість малюнків і звуків перевищує обмеження — { $limit }. Розділіть файл на менші списки.
import-files-left-out = Не вдалося імпортувати { PLURAL($count) ->
    [one] { $count } малюнок чи звук, указаний
    [few] { $count } малюнки чи звуки, указані
    [many] { $count } малюнків чи звуків, указаних
   *[other] { $count } малюнків чи звуків, указаних
} у файлі.
reading-translation = Значення іншою мовою

picture-cards = Картки з малюнками
    .help = Для вирізання, зі словами або без них.
picture-cards-with-words = Зі словами
picture-cards-without-words = Без слів
picture-bingo = Лото з малюнками
    .help = Картки для всього класу й список слів для ведучого.
picture-bingo-calls = Слова для ведучого

about-pictures-heading = Малюнки
about-pictures = Вбудовані малюнки — це Fluent Emoji від Microsoft, а їхні назви взято з Unicode CLDR. До слів їх дібрала мовна модель.
