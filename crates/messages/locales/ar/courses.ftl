course-refused-unknown = هذا المقرر غير موجود. ربما حُذف.
course-refused-not-yours = هذا خاص بمحرري المقرر. إن كنت منهم فيمكنك الدخول بمفتاحك.
course-refused-not-own-list = لا يضيف القائمة إلى مقرر إلا من أنشأها. يمكنك إنشاء نسخة منها وإضافة النسخة.
course-refused-not-a-unit = تلك القائمة ليست في هذا المقرر.
course-refused-too-many = الحد الأقصى لكل معلم { PLURAL($limit) ->
    [zero] { $limit } مقرر
    [one] مقرر واحد
    [two] مقرران
    [few] { $limit } مقررات
    [many] { $limit } مقررًا
   *[other] { $limit } مقرر
}. يُرجى حذف مقرر أولًا.
course-refused-too-many-units = هذا أكثر من { PLURAL($limit) ->
    [zero] { $limit } وحدة
    [one] وحدة واحدة
    [two] وحدتين
    [few] { $limit } وحدات
    [many] { $limit } وحدة
   *[other] { $limit } وحدة
}.
course-refused-too-many-words = في هذه الوحدات معًا أكثر من { PLURAL($limit) ->
    [zero] { $limit } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $limit } كلمات
    [many] { $limit } كلمة
   *[other] { $limit } كلمة
}. يُرجى اختيار وحدات أقل.
course-refused-mixed-languages = هذه الوحدات بلغات مختلفة، فلا يمكن استخدامها معًا.
course-refused-no-unit-chosen = يُرجى تحديد وحدة أو أكثر أولًا.

course-new = مقرر جديد
course-introduction = يرتّب المقرر القوائم لتكون وحداته، ويبيّن أين وصل كل فصل.
course-name = اسم المقرر
course-make = إنشاء المقرر
course-add-units = إضافة قوائم كوحدات
course-edit = تعديل المقرر
course-move-up = نقل إلى أعلى: { $name }
course-move-down = نقل إلى أسفل: { $name }
course-remove-unit = إزالة
course-places = أين وصل كل فصل
course-places-help = أي درس أو واجب على وحدة لاحقة ينقل الفصل إليها تلقائيًا.
course-not-following = لا يدرس هذا المقرر
course-delete = حذف المقرر
    .question = هل نحذف هذا المقرر؟ تبقى قوائمه وواجباتها.
course-deleted = حُذف المقرر. قوائمه باقية.

course-unit-count = { PLURAL($count) ->
    [zero] { $count } وحدة
    [one] وحدة واحدة
    [two] وحدتان
    [few] { $count } وحدات
    [many] { $count } وحدة
   *[other] { $count } وحدة
}
course-tick-units = يمكنك تحديد وحدة، أو عدة وحدات لاستخدام كلماتها معًا.
course-open-unit = كلمات { $name }
course-at-hand = من مقرر الفصل
