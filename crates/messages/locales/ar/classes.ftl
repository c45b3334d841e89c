class-refused-unknown = هذا الفصل غير موجود. ربما حُذف.
class-refused-unknown-pupil = هذا التلميذ ليس في الفصل.
class-refused-not-yours = هذا خاص بمعلم الفصل. إن كان فصلك فيمكنك الدخول بمفتاحك.
class-refused-not-in-class = هذا خاص بتلاميذ فصل معيّن. عليك الدخول ببطاقتك.
class-refused-pupil-is-signed-in = هذا الجهاز مسجّل الآن باسم أحد التلاميذ. إن كان الفصل فصلك فعليك الدخول من جديد.
class-refused-not-for-pupils = هذا غير متاح لتلاميذ الفصل. يمكنك سؤال المعلم أو المعلمة.
class-refused-wrong-pin = الاسم والرقم السري غير متطابقين. لننظر إلى بطاقتك مرة أخرى.
class-refused-locked = جُرّبت أرقام سرية خاطئة كثيرة لهذا الاسم. يمكنك استخدام الرمز الطويل في بطاقتك، أو طلبه من المعلم أو المعلمة.
card-refused-wrong = لا توجد بطاقة بهذا الرمز. يمكنك التحقق منه، أو سؤال المعلم أو المعلمة: هل لي بطاقة جديدة؟
class-refused-bad-title = يلزم اسم طوله من حرف واحد إلى { PLURAL($limit) ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
class-refused-bad-name = طول اسم التلميذ من حرف واحد إلى { PLURAL($limit) ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}، والاسم «{ $name }» ليس كذلك.
class-refused-merge-with-self = يُرجى اختيار تلميذ آخر للدمج.
class-refused-name-taken = الاسم { $name } موجود في الفصل بالفعل.
class-refused-too-many = الحد الأقصى لكل معلم { PLURAL($limit) ->
    [zero] { $limit } فصل
    [one] فصل واحد
    [two] فصلان
    [few] { $limit } فصول
    [many] { $limit } فصلًا
   *[other] { $limit } فصل
} في وقت واحد. يُرجى أرشفة فصل أو حذفه أولًا.
class-refused-too-many-pupils = لا يسع الفصل أكثر من { PLURAL($limit) ->
    [zero] { $limit } تلميذ
    [one] تلميذ واحد
    [two] تلميذين
    [few] { $limit } تلاميذ
    [many] { $limit } تلميذًا
   *[other] { $limit } تلميذ
}.
class-refused-already-a-class = هذه الغرفة تابعة لفصل بالفعل.
class-refused-nothing-to-revise = لا شيء للمراجعة: الفصل يعرف كل كلمة مرّت به.
class-refused-unknown-command = لا يوجد أمر كهذا للفصل.
class-refused-other-pupil = كانت تلك صفحة تلميذ آخر، فلم تُلعب الحركة.
class-refused-no-pupil-chosen = يُرجى اختيار تلميذ أولًا.
class-refused-no-class-chosen = يُرجى اختيار فصل أولًا.
class-refused-bad-surname = يجب أن يكون اسم العائلة جزءًا من الاسم.
class-refused-register = لا يمكن استخدام كشف الأسماء. { $fault }
class-refused-archived = انتهى العام الدراسي لهذا الفصل، فلا يقبل واجبات جديدة ولا تلاميذ جددًا.
practice-refused-nothing-due = لا كلمات للتدريب الآن. نراك غدًا!
practice-refused-fixed = التدريب يختار لعبته وكلماته بنفسه.
key-refused-wrong = هذا المفتاح لا يفتح شيئًا. يُرجى التحقق منه، أو استخدام المفتاح الأحدث إن كان قد استُبدل.

teach-title = التدريس
teach-introduction = يكفي لصق كشف الأسماء مرة واحدة، ليبقى تلاميذك معروفين طوال العام وعلى أي جهاز.
teach-new-list = قائمة كلمات جديدة
teach-rooms = دروس مع ضيوف
teach-courses = المقررات
teach-homework-for-guests = واجبات للضيوف
teach-archived = الفصول المؤرشفة
teach-search = البحث عن قائمة أو مقرر أو فصل
teach-search-button = بحث
teach-nothing-found = لا شيء يحتوي اسمه على: { $text }
teach-older = المزيد ({ $count })
teach-locked-out = { $name }: جُرّبت أرقام سرية خاطئة كثيرة. رمز البطاقة ما زال يعمل.

class-new = فصل جديد
class-name = اسم الفصل
class-register = لصق كشف الأسماء
class-register-help = اسم في كل سطر، أو الأعمدة كما هي في جدول البيانات. لا يُحفظ إلا الأسماء.
class-upload = أو رفعه في ملف
class-check-names = يُرجى مراجعة الأسماء وتصحيح الخاطئ منها
class-first-name-number = الاسم الأول { $number }
class-surname-number = اسم العائلة { $number }
class-newcomers = { PLURAL($count) ->
    [zero] لا تلاميذ جدد
    [one] تلميذ جديد واحد
    [two] تلميذان جديدان
    [few] { $count } تلاميذ جدد
    [many] { $count } تلميذًا جديدًا
   *[other] { $count } تلميذ جديد
}
class-same-pupil-as = التلميذ نفسه: { $name }
class-respelt = أسماء مكتوبة بطريقة أخرى
class-respelt-help = يُكتب اسم التلميذ المحدَّد بالطريقة الجديدة، ويحتفظ ببطاقته ودرجاته. أما الاسم غير المحدَّد فيصبح تلميذًا آخر.
class-leavers = ليسوا في هذا الكشف
class-leavers-help = يُرجى تحديد من غادروا الفصل. سيُزالون منه، وتُحذف أعمالهم فيه.
class-namesake-left = يوجد تلميذ آخر باسم { $name }، ومن يحملون هذا الاسم في كشف الأسماء أقل منهم في الفصل. إن غادر أحدهم فيمكنك فتح صفحته لإزالته.
class-staying = { PLURAL($count) ->
    [zero] لا أحد منهم في الفصل بعد
    [one] تلميذ واحد في الفصل بالفعل
    [two] تلميذان في الفصل بالفعل
    [few] { $count } تلاميذ في الفصل بالفعل
    [many] { $count } تلميذًا في الفصل بالفعل
   *[other] { $count } تلميذ في الفصل بالفعل
}
class-staying-help = يمكنك إلغاء تحديد اسم لإضافة تلميذ ثانٍ يحمل الاسم نفسه.
class-read-again = أُعيدت قراءة كشف الأسماء بالطريقة التي اخترتها، من دون التعديلات التي كتبتها. يُرجى مراجعة الأسماء.
class-changed-meanwhile = تغيّر تلاميذ الفصل في هذه الأثناء، فأُعيدت مقارنة الأسماء.
class-update = تحديث الفصل
class-make = إنشاء الفصل
class-same-people-help = هذه الأسماء موجودة في فصولك الأخرى. يحتفظ كل تلميذ محدَّد ببطاقة واحدة للفصلين، وبكل ما يعرفه. يُرجى إلغاء تحديد الاسم إن كان لطفل آخر.
class-from-room = تحويل هذه الغرفة إلى فصل
class-from-room-help = يصبح كل اسم تلميذًا له بطاقة، وتبقى نتائجه.
class-pupils = التلاميذ
class-more-pupils = تلاميذ آخرون، أو كشف أسماء أحدث
class-words = الكلمات
class-pupil-count = { PLURAL($count) ->
    [zero] { $count } تلميذ
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $count } تلاميذ
    [many] { $count } تلميذًا
   *[other] { $count } تلميذ
}
class-pin = الرقم السري { $pin }
class-locked = الرقم السري موقوف
class-print = طباعة
class-print-cards = بطاقات للطباعة
class-link = رابط الدخول بالرقم السري
class-link-help = لا يعرض أي أسماء. عند فتحه يكتب التلاميذ أسماءهم وأرقامهم السرية.
class-replace-link = تغيير الرابط
    .question = هل نغيّر الرابط؟ سيتوقف القديم عن العمل، وتبقى رموز بطاقات التلاميذ صالحة.
class-cover = الإنابة
class-cover-link = دعوة لأحد الزملاء، لينوب عنك في هذا الفصل
class-cover-help = تتيح الدعوة لمن ينوب عنك تقديم دروس بقوائم هذا الفصل، دون رؤية البطاقات أو دفتر الدرجات، ودون حذف أي شيء.
class-cover-until = تعمل حتى { $date }.
class-extend-cover = إضافة أسبوع
class-end-cover = إنهاء الإنابة الآن
    .question = هل ننهي الإنابة؟ ستتوقف الدعوة عن العمل، ولن تبقى الدروس التي قُدّمت بها متاحة لمن ناب عنك.
class-no-cover = لا يمكن لأحد أن ينوب عنك في هذا الفصل الآن.
class-new-cover = دعوة من ينوب عنك
class-cover-lists = القوائم المتاحة لمن ينوب عنك: { $count }
class-add = إضافتهم
class-open-a-pupil = يمكنك فتح صفحة تلميذ لرؤية درجاته أو نقله إلى فصل آخر أو تغيير بطاقته.
class-from-another = أو إضافة تلاميذ من فصل آخر
class-choose-class = اختيار فصل
class-show-pupils = عرض تلاميذه
class-from-another-help = سيكونون في الفصلين، ولكل منهم بطاقة واحدة.
class-enrol = إضافة التلاميذ المحدَّدين
class-settings = الإعدادات
class-archive = أرشفة الفصل
class-archive-help = يبقى دفتر درجاته، ويختفي الفصل من صفحات تلاميذه. للمتابعة معهم في فصل جديد، يمكنك الضغط على «{ class-next-year }» بدلًا من ذلك.
class-unarchive = إخراج الفصل من الأرشيف
class-is-archived = هذا الفصل مؤرشف. درجاته باقية، ولا يقبل واجبات جديدة.
class-next-year = بدء العام التالي
class-next-year-help = يُؤرشف الفصل { $class } مع دفتر درجاته. وينتقل تلاميذه إلى فصل جديد بالبطاقات نفسها والمعلمين أنفسهم وكل كلمة يعرفونها.
class-next-year-homework = تبقى الواجبات غير المكتملة أو المجدولة في هذا الفصل، ولن يُحسب على أحد فوات موعدها.
class-next-name = اسم الفصل الجديد
class-who-goes-on = من ينتقل إليه
class-next-year-button = أرشفة هذا الفصل وإنشاء الجديد
class-next-year-begun = هذا هو الفصل الجديد. دفتر درجات { $class } في صفحة «التدريس»، ضمن الفصول المؤرشفة.
class-saved = تم الحفظ.
class-expiry = يُحذف الفصل تلقائيًا إن لم يفتحه أحد طوال 400 يوم من عمل الخادم.
class-delete = حذف الفصل
    .question = هل نحذف الفصل مع درجاته وكل تلميذ ليس في فصل آخر؟ لا يمكن التراجع عن ذلك.
class-deleted = حُذف الفصل مع درجاته والتلاميذ الذين لم يكونوا في فصل آخر. قوائم كلماتك باقية.
class-pupil-name = الاسم
class-pupil-surname = اسم العائلة، للترتيب
class-also-in = أيضًا في { $class }
class-also-elsewhere = هذا التلميذ في فصل معلم آخر أيضًا، بالبطاقة نفسها.
class-move-to = النقل إلى فصل آخر
class-move-help = لن تُطلب منه بعد ذلك الواجبات الخاصة بهذا الفصل وحده.
class-move = نقل التلميذ
class-moved = { $name } الآن في { $class }، بالبطاقة نفسها ومع كل الكلمات المعروفة.
class-nowhere-to-move = لنقل التلميذ إلى فصل أحد الزملاء، يلزم أولًا أن يشاركك زميلك ذلك الفصل.
class-replace-card = تغيير البطاقة
    .question = هل نصدر رمزًا ورقمًا سريًا جديدين؟ ستتوقف البطاقة القديمة عن العمل، وسيُسجَّل الخروج من أجهزة التلميذ.
class-choose-pupil = اختيار تلميذ
class-merge-help = الشخص نفسه مسجّل أيضًا باسم
class-merge = دمجه مع هذا التلميذ
    .question = هل ندمج الاسمين؟ سيُحذف الاسم الآخر، وتنتقل أعماله وأجهزته إلى هذا التلميذ.
class-remove-pupil = حذف التلميذ
    .question = هل نحذف هذا التلميذ مع كل أعماله وكلماته؟ لا يمكن التراجع عن ذلك.
class-pupil-removed = حُذف التلميذ وكل ما يخصه.
class-take-out = إزالة من هذا الفصل
    .question = هل نزيل هذا التلميذ من هذا الفصل مع درجاته فيه؟ تبقى له بطاقته وفصوله الأخرى وما يعرفه.
class-pupil-taken-out = أُزيل التلميذ من هذا الفصل، وحُذفت درجاته فيه.
class-cards-moved = تغيّر عنوان هذا الخادم بعد طباعة البطاقات: كان { $old } وأصبح { $new }. رموز QR فيها تقود إلى العنوان القديم، لكن أرقامها ما زالت تعمل عند كتابتها في العنوان الجديد.
class-cards-printed = طبعت بطاقات جديدة

class-start-lesson = بدء درس
class-back-to-lesson = العودة إلى الدرس
class-lesson-with = درس مع { $class }
class-lesson = درس
class-lesson-over = انتهى هذا الدرس.
class-end-lesson = إنهاء الدرس
class-end-lesson-question = هل ننهي الدرس للجميع؟ ستبقى درجاته.
class-timezone = المنطقة الزمنية
class-timezone-help = ينتهي موعد تسليم الواجب عند منتصف الليل بتوقيتها، وتصبح الكلمة معروفة بعد تذكّرها في يومين مختلفين بالتوقيت نفسه.
class-timezone-is = المنطقة الزمنية: { $zone }
class-refused-bad-timezone = هذه ليست منطقة زمنية. يُرجى كتابة اسمها على غرار Europe/London.
class-refused-not-a-lesson = هذه الغرفة ليست درسًا.
class-lesson-on = درس: { $words }
class-which-words = على أي كلمات نعيّن الواجب؟
class-revise = مراجعة أصعب الكلمات
class-revision-list = أصعب الكلمات على { $class }، { $date }
class-cover-heading = الإنابة في الفصل { $class }
class-cover-instructions = يُرجى اختيار الكلمات. يدخل التلاميذ كعادتهم، ويجدون الدرس في صفحاتهم.

class-tap-your-name = أين اسمك؟ هيا نضغط عليه.
class-your-name = اسمك كما في بطاقتك
class-your-pin = رقمك السري
card-code = رمز بطاقتك
card-code-help = أو يمكنك مسح بطاقتك بالكاميرا. إن لم يكن فيها رمز طويل فعليك فتح الرابط المطبوع عليها.
card-how-to-use = نمسح هذا بالكاميرا، أو نكتب الرمز في { $address }
card-use-the-code = الدخول برمز بطاقتي الطويل
card-signed-in-as = الدخول مسجّل باسم { $name }.
card-for-another-class = هذه الصفحة لفصل آخر.
card-refused-teacher-has-no-key = هذا متصفح المعلم أو المعلمة، ودخول تلميذ منه يُخرج صاحبه بلا عودة. على المعلم أو المعلمة أولًا إنشاء مفتاح من «صفحتك».
card-on-teachers-browser = هذا متصفح المعلم أو المعلمة. بعد دخول أحد التلاميذ، يلزم المفتاح للعودة إلى صفحات التدريس. لتجربة بطاقة، يمكنك فتح نافذة تصفح خاص.
card-forget-pupils = الخروج وإزالة الأسماء من هذا الجهاز
card-pupils-on-device = تسجيل خروج التلميذ
card-i-am-the-teacher = أنا المعلم أو المعلمة
class-for-this-lesson = لهذا الدرس فقط
    .help = لجهاز يستخدمه غيرك أيضًا. يُسجَّل خروجك بعد ساعتين.
class-not-me = هذا ليس اسمي
class-change-pupil = تغيير التلميذ
class-lesson-is-on = بدأ الدرس
class-join-lesson = الانضمام إلى الدرس
class-no-homework = لا شيء عليك الآن.
class-words-you-know = { PLURAL($count) ->
    [0] كلماتك
    [zero] في ذاكرتك { $count } كلمة
    [one] في ذاكرتك كلمة واحدة
    [two] في ذاكرتك كلمتان
    [few] في ذاكرتك { $count } كلمات
    [many] في ذاكرتك { $count } كلمة
   *[other] في ذاكرتك { $count } كلمة
}
class-words-you-are-learning = { PLURAL($count) ->
    [zero] لا كلمات نتعلّمها الآن
    [one] نتعلّم الآن كلمة واحدة
    [two] نتعلّم الآن كلمتين
    [few] نتعلّم الآن { $count } كلمات
    [many] نتعلّم الآن { $count } كلمة
   *[other] نتعلّم الآن { $count } كلمة
}. تصبح الكلمة معروفة إذا تذكّرتها في يومين مختلفين.
class-show-words = عرضها
class-sign-in-first = الدخول إلى فصلك
class-your-page = صفحتك الدراسية
agenda-finished = اكتملت: لنراجع كلماتها
agenda-games = ألعاب لُعبت على هذا الجهاز
agenda-what-is-kept = يُحفظ اسمك وإجاباتك ودرجاتك لمعلميك. يمكنهم عرضها عليك أو حذفها.

practice-title = التدريب
practice-due = { PLURAL($count) ->
    [0] لا كلمات للتدريب اليوم.
    [zero] لا كلمات للتدريب اليوم.
    [one] كلمة واحدة بانتظارك.
    [two] كلمتان بانتظارك. لا تزيد الجولة على خمس دقائق.
    [few] { $count } كلمات بانتظارك. لا تزيد الجولة على خمس دقائق.
    [many] { $count } كلمة بانتظارك. لا تزيد الجولة على خمس دقائق.
   *[other] { $count } كلمة بانتظارك. لا تزيد الجولة على خمس دقائق.
}
practice-begin = هيا نتدرّب
practice-on-list = بضع دقائق كل يوم مع كلمات هذه القائمة التي حان وقت تدرّبك عليها.
practice-more = تدريب آخر
practice-back = رجوع
habit-this-week = هذا الأسبوع
habit-streak = { PLURAL($count) ->
    [zero] { $count } يوم على التوالي
    [one] يوم واحد حتى الآن
    [two] يومان على التوالي
    [few] { $count } أيام على التوالي
    [many] { $count } يومًا على التوالي
   *[other] { $count } يوم على التوالي
}
habit-goal = هدفك من أيام التعلّم: { $of }. أنجزت حتى الآن: { $done }.
habit-goal-met = حققت هدفك لهذا الأسبوع!
habit-class-goal = { $class }، الكلمات الصحيحة للفصل كله: { $done } من { $of }.
habit-class-goal-met = { $class }: تحقق الهدف! الكلمات الصحيحة حتى الآن: { $done }.
habit-meanings = المعاني المعروفة لديك: { $count }
habit-collection = مجموعتك من المخلوقات: { $done } من { $of }
habit-next-creature = تفقس هذه البيضة بعد معرفة { PLURAL($count) ->
    [zero] { $count } كلمة أخرى
    [one] كلمة واحدة أخرى
    [two] كلمتين أخريين
    [few] { $count } كلمات أخرى
    [many] { $count } كلمة أخرى
   *[other] { $count } كلمة أخرى
}.

markbook-title = دفتر الدرجات
markbook-help = درجة الواجب هي عدد الكلمات الصحيحة من أول محاولة. العمل الأحدث أولًا، ويُحسب المتوسط من كل واجب اكتمل وكل اختبار أُدّي.
markbook-pupil = التلميذ
markbook-known = معروفة
markbook-learning = قيد التعلّم
markbook-not-begun = لم يبدأ
markbook-begun = اكتمل { $done } من { $of }
markbook-copied = اكتمل
markbook-mark = { $right } من { $of }
markbook-late = بعد الموعد
markbook-overdue = فات موعده
markbook-not-set = لم يُعيَّن
markbook-first-name = الاسم الأول
markbook-surname = اسم العائلة
markbook-average = المتوسط
markbook-words-known = الكلمات المعروفة
markbook-sort = الترتيب حسب هذه الدرجة
markbook-earlier = واجبات أقدم
markbook-later = واجبات أحدث
markbook-scheduled = واجبات مجدولة
markbook-lessons = الدروس
markbook-average-percent = المتوسط (%)
markbook-overdue-count = فات موعدها
markbook-out-of = { $title } (من { $of })
markbook-remarks = المتأخر والناقص
markbook-chart = الكلمات المعروفة، أسبوعًا بأسبوع
markbook-chart-summary = يعرف التلميذ الآن { PLURAL($count) ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
} في المتوسط. يبدأ الرسم من أسبوع { $since }.
markbook-knows = المعروف { $known } من أصل { PLURAL($of) ->
    [zero] { $of } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $of } كلمات
    [many] { $of } كلمة
   *[other] { $of } كلمة
} حتى الآن
markbook-state = الحالة
markbook-last-met = آخر ظهور
markbook-word-known = معروفة
markbook-word-learning = قيد التعلّم
markbook-word-missed = خطأ
markbook-word-not-met = لم تظهر
markbook-find-word = كلمة أو معناها
markbook-no-such-word = هذه الكلمة ليست بين الكلمات التي مرّ بها الفصل: { $word }
markbook-find = فتح
markbook-no-words = تظهر الكلمات هنا بعد أن يمرّ بها الفصل في درس أو واجب.

link-replace = تغيير هذه الدعوة
link-replace-question = هل نغيّر الدعوة؟ كل من لديه الدعوة القديمة سيفقد ما كانت تتيحه له.
link-replaced = تم تغيير الدعوة، والقديمة لا تفتح شيئًا.

key-heading = مفتاحك
key-help = يفتح المفتاح كل ما لديك على جهاز آخر، أو على هذا الجهاز إن نسيك.
key-make = إنشاء مفتاح
key-replace = تغيير المفتاح
key-replace-question = هل ننشئ مفتاحًا جديدًا؟ سيتوقف القديم عن العمل، ويبقى دخولك مسجّلًا على أجهزتك.
key-sign-others-out = الخروج من الأجهزة الأخرى
key-others-signed-out = سُجّل خروجك من أجهزتك الأخرى. إن كان مفتاحك عند غيرك فعليك تغييره أيضًا.
key-sign-out = تسجيل الخروج
key-signed-out = تم تسجيل خروجك. مفتاحك يعيد إليك كل شيء.
key-for-today = لهذا اليوم فقط
    .help = لحاسوب يستخدمه غيرك أيضًا. يُسجَّل خروجك عند إغلاق المتصفح، أو بعد 12 ساعة.
key-unsaved-heading = مفتاحك لم يُحفظ بعد
key-unsaved = لا تُفتح فصولك ودرجاتها إلا من هذا المتصفح. إن نسيك فمفتاحك هو طريق العودة.
key-show = حفظ مفتاحي
key-have-one = لديّ مفتاح
key-how-to-use = يمكنك مسحه بالكاميرا، أو كتابته في { $address }
key-warning = عليك طباعته أو حفظه في مكان آمن: من يملكه يدخل باسمك. بعد حفظه لا يمكن عرضه مرة أخرى.
key-saved = حفظته
key-saved-sign-out = حفظته: تسجيل الخروج
key-sign-in-heading = الدخول بمفتاحك
key-sign-in = دخول
key-signed-in = تم تسجيل دخولك.
key-replaces-player = سبق اللعب في هذا المتصفح باسم آخر. للعودة إلى تلك الألعاب، عليك أولًا إنشاء مفتاح لها من «صفحتك».
key-save-this-one-first = لهذا المتصفح قوائم أو فصول خاصة به. عليك حفظ مفتاحها، ثم الدخول بالمفتاح الآخر.
