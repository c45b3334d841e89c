score-refused-unknown = لا توجد نتيجة بهذا المعرّف.
score-refused-not-yours = هذه نتيجة لاعب آخر.
score-refused-not-first-attempt = في اللغز اليومي، لا تُحسب إلا محاولتك الأولى.
score-refused-already-submitted = نتيجة هذه اللعبة في جدول الصدارة بالفعل.

scores-submit-score = نشر النتيجة
scores-ends-the-game = هذا ينهي اللعبة بالنقاط التي معك الآن.
scores-name-for-board = اسمك في جدول الصدارة
scores-submit = نشر
scores-submitted = اسم { $name } في جدول الصدارة برصيد { PLURAL($score) ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}.

scores-title = جدول الصدارة: { $game }
scores-heading = جدول الصدارة
scores-back = العودة إلى اللعبة
scores-size = الحجم
scores-any-size = أي حجم
scores-variant = { $name } { $size }×{ $size }
scores-any-category = أي فئة
scores-period = الفترة
scores-all-time = كل الأوقات
scores-this-month = هذا الشهر
scores-this-week = هذا الأسبوع
scores-today = اليوم
scores-daily = جدول صدارة لغز اليوم
scores-show = عرض
scores-own-best = أفضل نتيجة لك هنا <b>{ $score }</b>، في المركز <b>{ $rank }</b>.
scores-own-best-unranked = أفضل نتيجة لك هنا <b>{ $score }</b>، في مركز <b>بعد 10,000</b>.
scores-empty = لا نتائج هنا بعد. لكل حجم وطريقة لعب جدول خاص: يمكنك اختيار جدول آخر أعلاه، أو تسجيل أول نتيجة.
scores-rank = المركز
scores-board = اللوحة
scores-pages = الصفحات
scores-higher = نتائج أعلى
scores-lower = نتائج أقل

scores-edit = تعديل
scores-edit-title = نتيجتك: { $score }
scores-delete = حذف
scores-delete-question = هل نحذف هذه النتيجة؟ لا يمكن إرجاعها.
scores-deleted = حُذفت النتيجة.
scores-renamed = تغيّر الاسم.
