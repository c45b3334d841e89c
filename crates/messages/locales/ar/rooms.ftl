room-you-were-removed = أخرجك المضيف من هذه الغرفة.
room-you-are-banned = حظرك المضيف من هذه الغرفة.
room-is-paused = أوقف المضيف اللعبة مؤقتًا.

room-refused-locked = أقفل المضيف هذه الغرفة.
room-refused-full = هذه الغرفة ممتلئة.
room-refused-name-taken = الاسم { $name } مستخدم في هذه الغرفة. يمكنك إضافة حرف إليه.
room-refused-host-cannot-join = مضيف الدرس لا يلعب.
room-refused-pupil-cannot-host = مضيف الدرس لا يلعب. عليك مغادرة الغرفة أولًا.
room-refused-wrong-key = هذه ليست دعوة استضافة هذا الدرس.
room-refused-unknown-seat = المقعد { $seat } غير موجود في هذه الغرفة.
room-refused-cannot-kick-host = لا يمكن إخراج المضيف. يمكنك مغادرة الغرفة بدل ذلك.
room-refused-not-banned = لا حظر على هذا اللاعب.
room-refused-max-players = تسع الغرفة من لاعب واحد إلى { PLURAL($limit) ->
    [zero] { $limit } لاعب
    [one] لاعب واحد
    [two] لاعبين
    [few] { $limit } لاعبين
    [many] { $limit } لاعبًا
   *[other] { $limit } لاعب
}.
room-refused-homework = قواعد هذا الواجب يحدّدها المعلم أو المعلمة.
room-refused-needs-company = تحتاج هذه اللعبة إلى لاعبَين أو أكثر، في غرفة.
room-refused-no-players = لم يحضر أي لاعب بعد.
room-refused-not-started = لم تبدأ اللعبة.
room-refused-round-in-progress = هناك جولة جارية. يجب إنهاؤها أولًا.
room-refused-round-over = انتهت اللعبة.
room-refused-stale-round = كانت تلك الحركة للعبة انتهت، فلم تُلعب في هذه.
room-refused-stale-skip = كان ذلك الدور قد انتهى، فلم نتخطَّ أحدًا.
room-refused-other-pupil = يلعب هذا المتصفح هنا باسم { $name }، ونتائجه لهذا الاسم. يحتاج أي شخص آخر إلى جهاز آخر أو نافذة تصفح خاص.
room-refused-stale-move = تقدّمت اللعبة، فلم تُلعب تلك الحركة. هذا وضعها الآن.
room-refused-stale-word = كانت تلك الحركة للكلمة السابقة، فلم تُلعب على هذه الكلمة.
room-refused-move-too-high = رقم حركتك التالية { $next }.
room-refused-too-many-moves = لا تزيد اللعبة على { PLURAL($limit) ->
    [zero] { $limit } حركة
    [one] حركة واحدة
    [two] حركتين
    [few] { $limit } حركات
    [many] { $limit } حركة
   *[other] { $limit } حركة
}.
room-refused-paused-not-ranked = الجولة التي أُوقفت مؤقتًا لا تدخل جدول الصدارة.
room-refused-past-day-not-ranked = ألغاز الأيام الماضية لا تدخل جدول الصدارة.
room-refused-game-not-ranked = لا جدول صدارة لهذه اللعبة، ولا لأي لعبة بقائمتك الخاصة.
room-refused-class-not-ranked = ألعاب الفصل لا تدخل جدول الصدارة العام.
room-refused-unknown = لا توجد غرفة بهذا الرمز. لنتأكد منه ونحاول مرة أخرى.
room-refused-damaged = اللعبة المحفوظة لهذه الغرفة تالفة.
room-refused-newer-format = حُفظت هذه الغرفة بإصدار أحدث من Parlour، فتركناها كما هي.
room-refused-too-many-solo = حد الألعاب الفردية لكل لاعب { PLURAL($limit) ->
    [zero] { $limit } لعبة
    [one] لعبة واحدة
    [two] لعبتان
    [few] { $limit } ألعاب
    [many] { $limit } لعبة
   *[other] { $limit } لعبة
}. يمكنك إعادة بدء إحدى ألعابك.
room-refused-too-many-live = حد الغرف المباشرة لكل لاعب { PLURAL($limit) ->
    [zero] { $limit } غرفة
    [one] غرفة واحدة
    [two] غرفتان
    [few] { $limit } غرف
    [many] { $limit } غرفة
   *[other] { $limit } غرفة
}. يمكنك إعادة بدء إحدى غرفك.
room-refused-not-a-class = لا تُحذف إلا الدروس.
room-refused-no-export = ليس في هذه الجولة بيانات للتنزيل.
room-refused-bad-code = رمز الغرفة سبعة أرقام، ورمز بطاقة التلميذ خمسة عشر رقمًا.
room-refused-no-seat-chosen = عليك اختيار لاعب أولًا.
room-refused-unknown-command = لا يوجد أمر كهذا للغرفة.

room-with-words = الغرفة { $code }: { $words }
room-title = الغرفة { $code }
room-code = رمز الغرفة
room-link = رابط الانضمام
room-qr-code = رمز QR للرابط { $link }
room-scan-or-go = نمسح الرمز بالكاميرا، أو نفتح <b>{ $address }</b>
room-none-listed = لا توجد غرفة مفتوحة للجميع الآن. يمكنك استضافة غرفة وجعلها عامة من إعداداتها.
room-join-heading = الانضمام إلى «{ $game }»
room-join-any-game = هيّا نلعب!
room-given-nickname = سنعطيك اسمًا مستعارًا.
room-your-nickname = اسمك المستعار
room-join = الانضمام إلى الغرفة
room-leave = مغادرة الغرفة

room-you-are-in = أهلًا بك يا <bdi>{ $name }</bdi>!
room-your-team = فريقك: <b>{ $team }</b>
room-next-up = اللعبة التالية: <b>{ $game }</b>
room-waiting-for-host = اللعبة التالية: <b>{ $game }</b>. ننتظر أن يبدأ المضيف.
room-player-count = { PLURAL($count) ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
room-swap-picture = يمكنك لمس الصورة لتغييرها
room-nobody-yet = لم ينضم أحد بعد.
room-more-players = و{ $count } غيرهم

room-seat-host = المضيف
room-seat-away = بلا اتصال
room-seat-finished = تم

room-time-left = الوقت الباقي
room-scores = النتائج
room-progress = التقدّم
room-finished-count = الذين أنهوا: { $done } من { $of }
room-waiting-for-others = ننتظر الآخرين. الذين أنهوا: { $done } من { $of }.
room-paused-heading = توقف مؤقت
room-paused = توقف الوقت. سيتابع المضيف اللعبة قريبًا.
room-paused-by-you = الوقت متوقف حتى الضغط على «متابعة».
room-own-board = جدول صدارة الغرفة
room-own-board-help = حتى 100 في الجولة، حسب المركز
room-submit-score = إضافة نتيجتي إلى جدول الصدارة
room-results-link = صفحة للمشاركة
room-refresh = لا تصل التحديثات المباشرة إلى هذا المتصفح. يمكنك الضغط هنا لرؤية الجديد.
room-host-chooses = يختار المضيف ما نلعبه بعد ذلك.
room-sound = الصوت
room-sound-needs-a-press = لتشغيل الصوت، يكفي الضغط على أي زر

room-who-scores-first = لمن ستكون الصدارة؟
room-whose-turn = الدور على <bdi>{ $name }</bdi>
room-found-a-word = <b><bdi>{ $name }</bdi></b>: كلمة من { PLURAL($letters) ->
    [zero] <b>{ $letters }</b> حرف
    [one] حرف <b>واحد</b>
    [two] <b>حرفين</b>
    [few] <b>{ $letters }</b> أحرف
    [many] <b>{ $letters }</b> حرفًا
   *[other] <b>{ $letters }</b> حرف
}
room-answers = { PLURAL($count) ->
    [zero] كانت الكلمات…
    [one] كانت الكلمة…
    [two] كانت الكلمتان…
    [few] كانت الكلمات…
    [many] كانت الكلمات…
   *[other] كانت الكلمات…
}
room-solved-by = { PLURAL($count) ->
    [0] لم يعرفها أحد
    [zero] عرفها { $count } لاعب
    [one] عرفها لاعب واحد
    [two] عرفها لاعبان
    [few] عرفها { $count } لاعبين
    [many] عرفها { $count } لاعبًا
   *[other] عرفها { $count } لاعب
}

news-skipped = تخطى المضيف دور { $name }.
news-you-were-skipped = تخطى المضيف دورك، ولم يكلّفك ذلك شيئًا.
news-renamed = غيّر المضيف اسم لاعب إلى { $name }.
news-you-were-renamed = غيّر المضيف اسمك إلى { $name }.
news-new-host = انتقلت الاستضافة إلى { $name }.
news-you-are-host = انتقلت الاستضافة إليك.
news-locked = الغرفة مقفلة. لا يمكن لأي لاعب جديد الانضمام.
news-unlocked = الغرفة مفتوحة من جديد.
news-list-deleted = حُذفت قائمة كلمات الغرفة، فعادت إلى الكلمات الجاهزة.
news-round-left-out = تعذّر لعب إحدى جولات المباراة، فتخطيناها.
news-removed = أخرج المضيف لاعبًا.
news-banned = حظر المضيف لاعبًا.
news-unbanned = رفع المضيف الحظر عن لاعب، فيمكنه الانضمام من جديد.
news-deserted = غادر الجميع، فالمباراة في الانتظار.
news-resumed = عاد أحد اللاعبين، فالمباراة مستمرة.

news-missed-rounds = { PLURAL($count) ->
    [zero] لم تنتهِ أي جولة في غيابك.
    [one] انتهت جولة واحدة في غيابك.
    [two] انتهت جولتان في غيابك.
    [few] انتهت { $count } جولات في غيابك.
    [many] انتهت { $count } جولة في غيابك.
   *[other] انتهت { $count } جولة في غيابك.
}
news-missed-turns = واصل الآخرون أدوارهم في غيابك، ولم يكلّفك ذلك أي محاولة.
news-no-longer-host = انتقلت الاستضافة إلى شخص آخر في غيابك.
