import-empty = У ньому немає слів.
import-no-names = У ньому немає імен.
import-too-large = Розмір перевищує обмеження — { $megabytes } МБ.
import-unpacks-too-large = Після розпакування розмір перевищує обмеження — { $megabytes } МБ. Збережіть один аркуш як CSV або експортуйте одну колоду.
import-too-many-entries = У ньому понад { PLURAL($limit) ->
    [one] { $limit } запис
    [few] { $limit } записи
    [many] { $limit } записів
   *[other] { $limit } записів
}, а це забагато. Розділіть його на менші списки.
import-damaged-workbook = Не вдалося прочитати таблицю ({ $cause }). Збережіть її ще раз як .xlsx або CSV.
import-bad-json = Цей JSON не є списком слів: { $cause }.
import-json-not-an-array = { $place } біля рядка { $line } має бути масивом слів
import-json-not-a-word = { $place } містить після рядка { $line } елемент { $number }, який не є словом
import-json-whole-list = список
import-json-named-list = розділ «{ $name }»
import-bad-language = Мову позначають кодом із двох чи трьох літер, як-от en, es або pt-BR.

import-unsupported = Це { $what }, а Parlour такого не читає. { $instead }
file-binary = двійковий файл
file-compressed = стиснений файл
file-damaged-anki = пошкоджений пакунок Anki
file-damaged-kvtml = пошкоджений файл KVTML
file-iwork = файл Numbers або Pages
file-old-office = старий або захищений паролем файл Office
file-open-document = текст або презентація OpenDocument
file-pdf = файл PDF
file-picture = зображення
file-powerpoint = файл PowerPoint
file-rich-text = документ RTF
file-web-page = вебсторінка
file-word = документ Word
file-xml = файл XML
file-zip = архів zip
instead-export-from-anki = В Anki виберіть «Файл», «Експорт», нотатки у вигляді звичайного тексту — і скористайтеся отриманим файлом.
instead-paste = Відкрийте файл, скопіюйте слова й вставте їх.
instead-retype = Скопіюйте звідти текст і вставте його або наберіть слова вручну.
instead-save-as-sheet = Збережіть файл як .xlsx чи CSV або скопіюйте слова й вставте їх.
instead-save-as-text = Збережіть список як текст UTF-8, CSV чи .xlsx або вставте його.
instead-unpack = Спершу розпакуйте його.
instead-unpack-zip = Розпакуйте його й візьміть список, що всередині.

import-no-word = Поруч з описом «{ $clue }» немає слова, тому його пропущено.
import-no-letters = У записі «{ $word }» немає літер, тому його пропущено.
import-word-too-long = У слові «{ $word }» понад { PLURAL($limit) ->
    [one] { $limit } символ
    [few] { $limit } символи
    [many] { $limit } символів
   *[other] { $limit } символів
}, тому його буде пропущено, якщо не скоротити.
import-no-pupil = Запис «{ $text }» не схожий на ім’я учня, тому його пропущено.
import-other-sheet = Читається лише один аркуш, тому «{ $name }» пропущено.
import-repeat = Слово «{ $word }» повторює рядок { $first_line }, тому його пропущено.
import-clue-cut = Опис слова «{ $word }» скорочено до { PLURAL($limit) ->
    [one] { $limit } символу
    [few] { $limit } символів
    [many] { $limit } символів
   *[other] { $limit } символів
}.
import-no-words-in = Пропущено { $place }: у ньому немає слів.
import-sheet-of-notes = Аркуш «{ $name }» схожий на нотатки, тому його пропущено.
import-prose = { PLURAL($count) ->
    [1] Рядок «{ $text }» не входить до таблиці чи списку слів, тому його пропущено.
    [one] Пропущено { $count } рядок поза таблицями й списками слів. Перший — «{ $text }».
    [few] Пропущено { $count } рядки поза таблицями й списками слів. Перший — «{ $text }».
    [many] Пропущено { $count } рядків поза таблицями й списками слів. Перший — «{ $text }».
   *[other] Пропущено { $count } рядків поза таблицями й списками слів. Перший — «{ $text }».
}
import-other-table = У таблиці із заголовком «{ $text }», схоже, немає слів, тому її пропущено.
import-more-warnings = Є ще { PLURAL($count) ->
    [one] { $count } попередження
    [few] { $count } попередження
    [many] { $count } попереджень
   *[other] { $count } попереджень
}.

import-encoding = У файлі не вказано кодування, тож його прочитано як { $encoding }. Перевірте, чи всі літери правильні.
import-garbled = Слово «{ $word }» або його опис, схоже, спотворено. Перевірте літери.
import-only-one-column = Прочитано лише стовпець { $column } — як слова без описів.
import-columns-chosen = Стовпець { $words } прочитано як слова, а стовпець { $clues } — як описи. Решту пропущено.
import-columns-alike = Стовпець { $words } прочитано як слова, а стовпець { $clues } — як описи. Перевірте, чи не навпаки.
import-columns-swapped = Перший стовпець схожий на значення, тому слова взято з другого.
import-clue-continued = У рядку { $line } немає табуляції, тому його прочитано як продовження цього опису.
import-rest-is-clue = Усе після першого знака «{ $separator }» прочитано як опис.
import-second-is-clue = Текст після знака «{ $separator }» прочитано як опис, а не як ще одне слово.
import-run-of-words = Кожен знак «{ $separator }» прочитано як межу між двома словами без описів.
import-title = «{ $text }» прочитано як назву, а не як слово.
import-heading = «{ $text }» прочитано як заголовок, а не як слово.
import-remark = «{ $text }» прочитано як заголовок чи коментар, а не як слово.
import-no-clue = Слово «{ $word }» не має опису, на відміну від більшості інших.
import-two-numbered-words = Цей рядок прочитано як два пронумеровані слова.
import-note-moved = «({ $note })» перенесено зі слова до його опису.
import-second-meaning = Слово «{ $word }» є також у рядку { $first_line }, тому його значення об’єднано.
import-clue-is-answer = Опис слова «{ $word }» збігається із самим словом, тож ігри його не показуватимуть. Напишіть інший.
import-check-answers = «{ $word }» прочитано як кілька відповідей, і одна з них коротка. Перевірте їх.
import-date = У таблиці «{ $text }» збережено як дату. Перевірте, чи так і задумано.
import-may-be-heading = Цей рядок може бути заголовком. Його прочитано як слово.
import-may-be-reversed = Можливо, «{ $word }» і значення переплутано місцями.
import-alternate-lines = Значення кожного слова взято з рядків під ним.
import-pairs-side-by-side = Кожен рядок прочитано як кілька слів зі значеннями, записаних поруч.
import-not-in-language = Стовпець { $column } прочитано як слова, але його мова, схоже, не { $language }.
import-one-word = «{ $text }» прочитано як одне слово. Перевірте, чи це так.
