test-rule-go-back = يمكنك تخطي سؤال والرجوع وتغيير إجابة إلى أن يُسلَّم الاختبار.
test-how-to-type = يمكنك كتابة الإجابة، أو ‎/pass للتخطي، أو ‎/go 3 للانتقال إلى السؤال 3، أو ‎/quit لتسليم الاختبار.
test-question = السؤال { $number } · { $task }
test-listen = نستمع إلى المعلم أو المعلمة
test-back = السابق
test-skip = تخطي
test-all-questions = كل الأسئلة
test-look-over = مراجعة إجاباتك
test-no-answer = بلا إجابة
test-hand-in = تسليم
test-hand-in-question = نسلّم الاختبار؟ لديك { PLURAL($count) ->
    [zero] { $count } سؤال
    [one] سؤال واحد
    [two] سؤالان
    [few] { $count } أسئلة
    [many] { $count } سؤالًا
   *[other] { $count } سؤال
} بلا إجابة، ولا يمكن تغيير شيء بعد التسليم.
test-hand-in-complete = نسلّم الاختبار؟ لا يمكن تغيير شيء بعد التسليم.
test-handed-in = تم التسليم. ستصلك درجتك من المعلم أو المعلمة.
test-your-mark = درجتك
test-is-over = انتهى الاختبار.
test-mark = { $mark } من { $of }
test-dictation = عرض الكلمات لإملائها
test-refused-no-help = لا تلميحات في الاختبار.
test-refused-paper-showing = هذه مراجعة إجاباتك. يمكنك الانتقال إلى سؤال أو تسليم الاختبار.
test-refused-sat = لهذا الاختبار محاولة واحدة، وقد استخدمتها.
test-refused-needs-dictation = الجهاز الذي ينطق الكلمة بصوته يحمل إجابتها. يُرجى تسجيل كل الكلمات صوتيًا أولًا، أو إملاء هذا الاختبار في درس، أو إجراؤه على الورق.
test-refused-not-open = يُفتح هذا الاختبار في { $date } الساعة { $time }.
test-refused-in-test = عليك تسليم اختبارك أولًا.
test-refused-closed = هذا الاختبار مغلق.
test-welcome = في الاختبار { PLURAL($count) ->
    [zero] { $count } سؤال
    [one] سؤال واحد
    [two] سؤالان
    [few] { $count } أسئلة
    [many] { $count } سؤالًا
   *[other] { $count } سؤال
}، ولديك محاولة واحدة.
test-has-clock = وقته محدد، ويبدأ حسابه عند البدء.
test-begin = بدء الاختبار
test-awaits-mark = بانتظار الدرجة

test-set = تعيين الاختبار
test-title = اختبار: { $list }
test-title-of-resit = إعادة اختبار: { $list }
test-opens-at = وقت الفتح
test-closes-at = وقت الإغلاق
test-times-help = يُغلق في هذا الوقت من يوم التسليم، ولا يقبل عملًا متأخرًا. إن حُدّد وقت للفتح بلا تاريخ، فُتح في اليوم نفسه.
test-times = يُفتح الساعة { $opens } في يومه الأول، ويُغلق الساعة { $closes } في يومه الأخير.
test-on-paper = على الورق
    .help = يُطبع الاختبار وتُدخَل درجاته يدويًا. لا يمكن لأحد أداؤه عبر الإنترنت.
test-extra-time = وقت إضافي في الاختبارات
test-refused-bad-time = يجب أن يكون الوقت مثل 09:30.
test-refused-time-without-date = يُرجى تحديد تاريخ لهذا الوقت.
test-refused-still-open = ما زال الاختبار الأول مفتوحًا لهذا الفصل. لا يمكن تعيين إعادة إلا بعد إغلاقه أو إعلان درجاته.
test-refused-not-a-test = هذا العمل ليس اختبارًا.
test-refused-extra-time = الحد الأقصى للوقت الإضافي { $limit }%.

test-marks = الدرجات
test-mark-heading = الدرجة
test-open-marks = درجات هذا الاختبار
test-not-sat = لم يُختبر
test-answered = أُجيب عن { $done } من { $of }
test-is-held = لا يرى التلاميذ أي درجة أو إجابة قبل إعلان الدرجات.
test-release = إعلان الدرجات
test-release-question = هل نعلن الدرجات؟ سيرى كل تلميذ درجته مع الإجابات الصحيحة، ولن يتمكن أحد من أداء هذا الاختبار بعد ذلك.
test-is-released = أُعلنت الدرجات: يمكن لكل تلميذ رؤية درجته.
test-is-writing = ما زال يكتب
test-who-is-writing = ما زالوا يكتبون: { $names }
test-delete = حذف هذا الاختبار
test-half-for-accent = نصف درجة عند الخطأ في علامات الحروف
test-half-for-article = نصف درجة عند الخطأ في أداة التعريف أو التنكير
test-mark-again = إعادة التصحيح
test-marked-again = أُعيد تصحيح العمل.
test-set-resit = تعيين إعادة للاختبار
test-paper-mark = إدخال يدوي
test-paper-mark-of = الدرجة المدخلة يدويًا: { $name }
test-replaced-mark = درجة الإجابات: { $mark }
test-save-marks = حفظ الدرجات المدخلة
test-save-marks-help = الدرجة المدخلة يدويًا تحلّ محل أي إجابات. تُترك الخانة فارغة للتلميذ الغائب.
test-refused-bad-mark = الدرجة عدد من 0 إلى { $of }، ولا يُقبل من الكسور إلا النصف.
test-refused-unreadable-marks = لم تُحفظ هذه: { $typed }. الدرجة عدد من 0 إلى { $of }، ولا يُقبل من الكسور إلا النصف. حُفظت الدرجات الأخرى.
markbook-absent = لم يُختبر

test-wrong-answers = الإجابات الخاطئة
test-wrote = كتب { PLURAL($count) ->
    [zero] { $count } تلميذ
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $count } تلاميذ
    [many] { $count } تلميذًا
   *[other] { $count } تلميذ
} <b>{ $given }</b>
test-more-answers = مزيد من الإجابات الخاطئة
test-accept = قبول
test-accept-and-add = قبول وإضافة إلى القائمة
test-accepted = مقبولة
test-take-back = تراجع
test-added-to-list = أُعيد تصحيح العمل، وصارت القائمة تقبل هذه الإجابة.
test-refused-unknown-word = هذه الكلمة ليست في هذا العمل.
test-refused-bad-answer = طول الإجابة من حرف واحد إلى { PLURAL($limit) ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
test-refused-no-list = قُبلت الإجابة هنا، لكن الكلمة لم تعد في قائمة يمكن إضافة الإجابة إليها.

test-print = طباعة
test-version = النموذج { $version }
test-key-of = إجابات النموذج { $version }

test-marks-at-screen = هذه الدرجات ليست في أي دفتر درجات. يمكنك إدخال درجة التلميذ في صفحة الاختبار.
