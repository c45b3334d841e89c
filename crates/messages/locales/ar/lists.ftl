list-refused-unknown = هذه القائمة غير موجودة. ربما حُذفت.
list-refused-wrong-key = لا يعدّل هذه القائمة إلا من أنشأها ومن يدعوهم.
list-refused-changed = حُفظت هذه القائمة من مكان آخر بعد أن فتحتها، فلم تُحفظ نسختك.
list-refused-unknown-language = لا يعرف Parlour لغة بهذا الاسم. يمكنك اختيار لغة من الاقتراحات، أو كتابة رمز مثل es.
list-refused-too-many = الحد الأقصى لكل لاعب { PLURAL($limit) ->
    [zero] { $limit } قائمة
    [one] قائمة واحدة
    [two] قائمتان
    [few] { $limit } قوائم
    [many] { $limit } قائمة
   *[other] { $limit } قائمة
}. يُرجى حذف قائمة أولًا.
list-refused-unusable = لا يمكن استخدام القائمة. { $fault }

list-default-name = كلماتي
list-paste-title = كلماتك الخاصة
list-paste-introduction = تكفي قائمة من Quizlet أو Anki أو Excel أو مستند، لتكون لديك كل الألعاب وأوراق عمل وواجبات تُصحَّح تلقائيًا.
list-paste = لصق كلماتك، مع معانيها إن وُجدت
list-paste-example =
    harbour - ميناء
    anchor - مرساة
    tide - المد والجزر
list-upload = أو رفع ملف، أو كلاهما
list-upload-help = نص أو CSV أو ‎.xlsx أو ‎.ods أو حزمة Anki أو Markdown أو KVTML أو JSON. حتى 5,000 كلمة و2 ميغابايت.
list-language = لغة الكلمات
list-language-help = تحدّد الحروف التي تُعدّ مختلفة: الإسبانية تفرّق بين Ñ وN، والفرنسية تعامل É مثل E.
list-language-placeholder = اسم اللغة، أو نكتشفها تلقائيًا
list-preview = معاينة
list-own-lists = قوائمك

list-check-title = مراجعة قائمتك
list-check-help = يمكنك تصحيح أي شيء هنا، وإفراغ الصف يحذفه. تُكتب البدائل هكذا: grand / grande أو delgado/a، وكلها مقبولة، ويظهر أولها على قطع الحروف.
list-name = اسم القائمة
list-word = الكلمة
list-meaning = المعنى
list-note = ملاحظة
list-answers = الإجابات المقبولة
list-articles-optional = يجوز حذف أدوات التعريف والتنكير و«to» من الإجابة
list-word-number = الكلمة { $number }
list-meaning-number = المعنى { $number }
list-warnings = تنبيهات للمراجعة
list-warning = السطر { $line }: { $text }
list-rows-marked = وُضعت علامة على { PLURAL($count) ->
    [zero] { $count } صف
    [one] صف واحد
    [two] صفين
    [few] { $count } صفوف
    [many] { $count } صفًا
   *[other] { $count } صف
} أدناه.
list-language-guessed = لغة الكلمات على ما يبدو: { $language }. إن لم تكن كذلك فيمكنك تغيير اللغة أعلاه.
list-other-language-now = تبدو لغة الكلمات الآن: { $language }. يُرجى التحقق من اللغة أعلاه.
list-read-again = أُعيدت قراءة القائمة بالطريقة التي اخترتها. يُرجى مراجعتها ثم حفظها.
list-suits-all = تناسب كل ألعاب الكلمات.
list-suits = الألعاب المناسبة: { $games }.
list-game-and-game = { $first } و{ $second }
list-does-not-suit = لا تناسب «{ $game }»: { $reason }.
list-may-be-rude = قد تكون غير لائقة، وأبقيناها لأنها من كلماتك.
list-save = حفظ { PLURAL($count) ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}
list-save-course = حفظ كمقرر من { PLURAL($count) ->
    [zero] { $count } وحدة
    [one] وحدة واحدة
    [two] وحدتين
    [few] { $count } وحدات
    [many] { $count } وحدة
   *[other] { $count } وحدة
}
list-save-as-one = حفظ كقائمة واحدة من { PLURAL($count) ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}
list-swap = تبديل الكلمات والمعاني
list-check-again = إعادة الفحص
list-delete = حذف القائمة
list-delete-question = هل نحذف هذه القائمة عند الجميع؟ تبقى الواجبات المعيّنة منها ودرجاتها وما تعلّمه التلاميذ.
list-deleted = حُذفت القائمة. بقيت واجباتها ودرجاتها وما تعلّمه التلاميذ.
list-conflict-heading = لم تُحفظ بعد
list-conflict = حُفظت هذه القائمة من جهاز آخر أثناء تعديلك لها، وأُضيفت تغييراته إلى نسختك. يُرجى مراجعتها ثم الحفظ من جديد. التغييرات هي:
list-conflict-name = الاسم «{ $name }»
list-conflict-language = اللغة: { $language }
list-conflict-articles = جواز حذف أدوات التعريف والتنكير
list-namesake = لديك قائمة باسم «{ $name }» من قبل، وفيها { PLURAL($count) ->
    [zero] { $count } كلمة.
    [one] كلمة واحدة.
    [two] كلمتان.
    [few] { $count } كلمات.
    [many] { $count } كلمة.
   *[other] { $count } كلمة.
}
list-replace = إحلال هذه محلّها
list-save-another = الاحتفاظ بالقائمتين
list-conflict-deleted = حُذفت «{ $word }»
list-saved = حُفظت القائمة.
list-saved-with-warnings = حُفظت القائمة. { $warnings }

reading-heading = كيف قُرئت القائمة
reading-table = الجدول { $number } كما قُرئ
reading-column = العمود { $column }
reading-article = أداة التعريف أو التنكير
reading-unit = الوحدة
reading-full-name = الاسم الكامل
reading-full-name-by-surname = الاسم الكامل، اسم العائلة أولًا
reading-unused = غير مستخدم
reading-separator = بين الأعمدة
reading-has-heading = الصف الأول عنوان
reading-own-separator = أو علامة أخرى
reading-arrangement = التنسيق
reading-guess = تخمين
reading-guessed = { $guess } (تخمين)
reading-again = إعادة القراءة
separator-tab = علامة جدولة
separator-comma = فاصلة
separator-semicolon = فاصلة منقوطة
separator-sign = العلامة { $sign }
separator-prose = شرطة أو نقطتان أو علامة يساوي
separator-loose = واصلة أو خط مائل أو نقاط
separator-space = مسافة
separator-brackets = المعنى بين قوسين
separator-nothing = لا شيء: كل سطر كلمة
arrangement-rows = كلمة واحدة في كل صف
arrangement-side-by-side = عدة أزواج في كل صف
arrangement-alternate = الكلمة ومعناها تحتها
arrangement-words = كلمات فقط، بلا معانٍ

list-play = لنلعب
    .help = في درس، أو مع الأصدقاء، أو بمفردك
list-set-work = تعيين واجب
    .help = واجب أو اختبار يُصحَّح تلقائيًا
list-print = طباعة
    .help = أوراق عمل، أو القائمة
list-copy = إنشاء نسخة
list-copied = هذه النسخة لك، وهي في صفحة «التدريس».
play-which-game = أي لعبة؟
play-guests = ضيوف، في درس
    .help = كل من لديه الرمز. لا يظهر الدرس في أي دفتر درجات.
play-friends = الأصدقاء أو العائلة
    .help = يمكنك اللعب معهم.
play-alone = أنا فقط
play-start = لنبدأ
list-link = رابط للعب بها أو نسخها (يُظهر الإجابات)
list-private-link = دعوة لأحد الزملاء، لتعديلها أو حذفها
list-word-count = { PLURAL($count) ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}
list-edit = تعديل أو حذف
list-export = تصدير

worksheet-title = ورقة عمل: { $name }
worksheet-with-key = مع ورقة الإجابات
worksheet-the-list = الكلمات ومعانيها
worksheet-print = طباعة
worksheet-show-puzzle = ورقة العمل
worksheet-show-key = ورقة الإجابات
worksheet-show-meanings = عرض المعاني بدل الكلمات
worksheet-show-words = عرض الكلمات
worksheet-another = لغز آخر
worksheet-back = العودة إلى القائمة
worksheet-left-out = ليست في هذه الورقة
worksheet-key = ورقة الإجابات
worksheet-pupils-name = الاسم:
worksheet-number = الورقة { $number }
