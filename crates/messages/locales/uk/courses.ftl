course-refused-unknown = Такого курсу немає. Можливо, його видалено.
course-refused-not-yours = Це лише для редакторів курсу. Якщо ви серед них, увійдіть за своїм ключем.
course-refused-not-own-list = Додати список до курсу може лише його автор. Створіть копію й додайте її.
course-refused-not-a-unit = Цього списку немає в курсі.
course-refused-too-many = Можна мати щонайбільше { PLURAL($limit) ->
    [one] { $limit } курс
    [few] { $limit } курси
    [many] { $limit } курсів
   *[other] { $limit } курсів
}. Спершу видаліть один.
course-refused-too-many-units = Це більше ніж { PLURAL($limit) ->
    [one] { $limit } розділ
    [few] { $limit } розділи
    [many] { $limit } розділів
   *[other] { $limit } розділів
}.
course-refused-too-many-words = Разом ці розділи містять понад { PLURAL($limit) ->
    [one] { $limit } слово
    [few] { $limit } слова
    [many] { $limit } слів
   *[other] { $limit } слів
}. Виберіть менше розділів.
course-refused-mixed-languages = Ці розділи різними мовами, тож їх не можна використати разом.
course-refused-no-unit-chosen = Спершу позначте хоча б один розділ.

course-new = Новий курс
course-introduction = Курс упорядковує списки як розділи й показує, до якого дійшов кожен клас.
course-name = Назва курсу
course-make = Створити курс
course-add-units = Додати списки як розділи
course-edit = Редагувати курс
course-move-up = Перемістити вгору: { $name }
course-move-down = Перемістити вниз: { $name }
course-remove-unit = Вилучити
course-places = Де зараз кожен клас
course-places-help = Після уроку чи домашнього завдання з подальшого розділу клас переходить до нього автоматично.
course-not-following = Не проходить цей курс
course-delete = Видалити курс
    .question = Видалити цей курс? Його списки й задані за ними домашні завдання залишаться.
course-deleted = Курс видалено. Його списки залишилися.

course-unit-count = { PLURAL($count) ->
    [one] { $count } розділ
    [few] { $count } розділи
    [many] { $count } розділів
   *[other] { $count } розділів
}
course-tick-units = Позначте один розділ або кілька, щоб використати їхні слова разом.
course-open-unit = Слова: { $name }
course-at-hand = З курсу цього класу
