anagrams-name = حروف مبعثرة
    .evidence = في «حروف مبعثرة» تكون الحروف ظاهرة، فقد تُحسب الكلمة «صحيحة من أول محاولة»، ولا تُحسب «تذكُّرًا» أبدًا. أما لعبة «من الذاكرة» فتبيّن من يعرفها.
anagrams-tagline = سبعة أحرف. كم كلمة تختبئ فيها؟
anagrams-rule-letters = نكوّن كلمات من الحروف، ولا نستخدم الحرف أكثر من عدد مرات ظهوره.
anagrams-rule-points = نقاط الكلمات من حرف واحد إلى 6 أحرف هي 1 و2 و4 و8 و15 و30.
anagrams-rule-long-word = الكلمة التي تجمع كل الحروف تحقق الفوز وتنهي اللعبة، فلنجمع الكلمات القصيرة أولًا.
anagrams-rule-play-on = الكلمة التي تجمع كل الحروف تمنحك المكافأة، ويستمر اللعب.
anagrams-rule-run = كل الكلمات متساوية في النقاط. إن صعبت عليك كلمة فيمكنك تخطيها (في الطرفية: ‎/pass).
anagrams-how-to-type = يمكنك كتابة كلمة، أو ‎/shuffle لخلط الحروف، أو ‎/quit للاستسلام.
anagrams-prompt = تخمينك:

anagrams-option-bonus = مكافأة الكلمة الطويلة
    .help = نقاط الكلمة التي تجمع كل الحروف.
anagrams-option-play-on = متابعة اللعب بعد الكلمة الطويلة
    .help = لا خسارة في إيجادها مبكرًا.
anagrams-option-boards = اللوحات
    .help = في اللوحة المشتركة، تُحسب الكلمة لأول من يجدها فقط.
    .race = نسخة لكل لاعب
    .shared = لوحة واحدة مشتركة
anagrams-preset-run = عشر كلمات مبعثرة
    .help = لا تُحسب إلا الكلمة الكاملة.
anagrams-preset-untimed = على مهلك
    .help = الحروف نفسها للجميع، بلا مؤقت.
anagrams-preset-race = سباق الدقيقتين
    .help = الفوز لأعلى نتيجة حين يرنّ الجرس.

anagrams-round-race = حروف مبعثرة: مجموعة واحدة
    .help = نكوّن من الحروف أكبر عدد من الكلمات، والطويلة نقاطها أكثر.
anagrams-round-run = حروف مبعثرة: خمس كلمات
    .help = نرتّب حروف كل كلمة، كلٌّ بسرعته.
anagrams-round-shared = حروف مبعثرة: من الأسرع؟
    .help = نقاط كل كلمة لأول من يرتّب حروفها.

anagrams-unusable-short = فيها أقل من 3 أحرف
anagrams-unusable-long = فيها أكثر من 24 حرفًا
anagrams-unusable-one-order = لا يمكن خلط حروفها
anagrams-sheet-is-full = الورقة لا تسع أكثر من { PLURAL($limit) ->
    [zero] { $limit } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $limit } كلمات
    [many] { $limit } كلمة
   *[other] { $limit } كلمة
}

anagrams-refused-empty = عليك كتابة كلمة أولًا.
anagrams-refused-already-found = وجدت { $word } من قبل.
anagrams-refused-taken = سبق العثور على { $word }.
anagrams-refused-not-a-run = في هذه الجولة مجموعة حروف واحدة، فلا يمكن تخطيها.
anagrams-refused-no-other-order = أي ترتيب آخر سيكشف الكلمة.
anagrams-refused-no-words = تحتاج «حروف مبعثرة» إلى كلمة من 3 إلى 24 حرفًا، وليس في القائمة كلمة كهذه.
anagrams-refused-no-words-to-print = تحتاج ورقة العمل إلى كلمة من 3 إلى 24 حرفًا، وليس في القائمة كلمة كهذه.

anagrams-found = كلمة { $word } تمنحك { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
anagrams-too-short = كلمة { $word } صحيحة، لكن المطلوب كل الحروف.
anagrams-solved = كلمة { $word } تجمع كل الحروف!
anagrams-bad-letters = في { $word } حروف غير مسموح بها.
anagrams-not-a-word = لا توجد { $word } في قائمة الكلمات.

anagrams-goal = هيا نكوّن كلمات من هذه الحروف. كلمة من { PLURAL($length) ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $length } أحرف
    [many] { $length } حرفًا
   *[other] { $length } حرف
} تنهي اللعبة{ PLURAL($bonus) ->
    [0] .
    [zero] {" "}وتضيف { $bonus } نقطة.
    [one] {" "}وتضيف نقطة واحدة.
    [two] {" "}وتضيف نقطتين.
    [few] {" "}وتضيف { $bonus } نقاط.
    [many] {" "}وتضيف { $bonus } نقطة.
   *[other] {" "}وتضيف { $bonus } نقطة.
}
anagrams-goal-playing-on = هيا نكوّن كلمات من هذه الحروف. كلمة من { PLURAL($length) ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $length } أحرف
    [many] { $length } حرفًا
   *[other] { $length } حرف
} تضيف { PLURAL($bonus) ->
    [zero] { $bonus } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $bonus } نقاط
    [many] { $bonus } نقطة
   *[other] { $bonus } نقطة
}.
anagrams-goal-reached = وجدت الكلمة الطويلة. هيا إلى مزيد من النقاط!
anagrams-goal-in-run = هيا نكوّن كلمة واحدة من كل الحروف.
anagrams-spoken-score = النتيجة { $score }.
anagrams-word-count = الكلمات
anagrams-your-word = كلمتك
anagrams-erase = حذف
anagrams-shuffle = خلط
anagrams-pass = تخطي
anagrams-finish = إنهاء
anagrams-finish-question = نتوقف هنا ونحتفظ بنقاطك؟
anagrams-quit = استسلام
anagrams-quit-question = نستسلم ونرى الكلمة؟
anagrams-also = الحروف نفسها تكوّن أيضًا { $word }.
anagrams-comes-back = { $word } كلمة أيضًا، لكنها ليست المطلوبة. ستعود الكلمة المطلوبة لاحقًا.
anagrams-final-score = النتيجة النهائية
anagrams-valid-words = كلمات صحيحة
anagrams-invalid-guesses = تخمينات خاطئة
anagrams-your-words = كلماتك
anagrams-familiar-to-find = كلمات مألوفة باقية: { $count }
anagrams-familiar-missed = كلمات مألوفة فاتتك: { $count }
anagrams-found-words = وجدتها
anagrams-missed-words = فاتتك

anagrams-sheet-task = أرتّب الحروف لأكوّن كلمة.

anagrams-terminal-target = كانت الكلمة { $word }
anagrams-terminal-score = النتيجة: { $score }
anagrams-terminal-invalid = { PLURAL($count) ->
    [zero] لا تخمينات خاطئة
    [one] تخمين خاطئ واحد
    [two] تخمينان خاطئان
    [few] { $count } تخمينات خاطئة
    [many] { $count } تخمينًا خاطئًا
   *[other] { $count } تخمين خاطئ
}
anagrams-terminal-to-find = (الباقي: { $count })
anagrams-terminal-missed = فاتتك: { $words }

anagrams-rule-ranks = نقاطك تصعد بك سبع مراتب. الكلمة الطويلة تحافظ على أيامك المتتالية، ويمكنك العودة طوال اليوم.
anagrams-rank-doodler = خربشة
anagrams-rank-scribbler = قلم صغير
anagrams-rank-speller = نجم الإملاء
anagrams-rank-wordsmith = ريشة ذهبية
anagrams-rank-scholar = بحر المعرفة
anagrams-rank-poet = بلبل الشعر
anagrams-rank-laureate = تاج البلاغة
anagrams-final-rank = مرتبتك: { $rank }
anagrams-way-up = { PLURAL($score) ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
} · بقي { $needed } لمرتبة «{ $next }»
anagrams-at-the-top = { PLURAL($score) ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
} · أعلى مرتبة
anagrams-share-solved =
    حروف مبعثرة في Parlour { $day }
    { $marks } ⭐
    { $rank }، ورصيدي { PLURAL($count) ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
anagrams-share-unsolved =
    حروف مبعثرة في Parlour { $day }
    { $marks }
    { $rank }، ورصيدي { PLURAL($count) ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
