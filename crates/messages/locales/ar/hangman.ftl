hangman-name = الرجل المشنوق
    .evidence = في «الرجل المشنوق» تُحسب الكلمة «صحيحة من أول محاولة» إذا حُلّت بلا حرف خاطئ ولا كلمة خاطئة. وتُحسب «تذكُّرًا» إذا كُتبت كاملة من معناها، ولم يرها التلميذ منذ ثماني ساعات.
hangman-tagline = لنكتشف الكلمة حرفًا حرفًا قبل أن تنفد المحاولات.
hangman-rule-guess = نخمّن حرفًا أو الكلمة كاملة. كل تخمين خاطئ يكلّف محاولة.
hangman-rule-slips = التكرار وزلات الكتابة لا تكلّف شيئًا.
hangman-rule-cheat = الغش يكشف حرفًا، ويكلّف محاولة.
hangman-how-to-type = يمكنك كتابة حرف، أو الكلمة كاملة، أو cheat للغش.
hangman-how-to-type-without-cheats = يمكنك كتابة حرف، أو الكلمة كاملة.
hangman-prompt = تخمينك:

hangman-option-lives = المحاولات
    .help = عدد التخمينات الخاطئة التي تنهي اللعبة.
    .off = بلا حدود
    .off-inline = بلا حدود
hangman-option-word-length = طول الكلمة
    .help = عدد حروف الكلمة.
    .off = أي طول
    .off-inline = أي طول
hangman-option-boards = الكلمات
    .help = كيف تُوزَّع الكلمات على اللاعبين.
    .own_word = كلمة مختلفة لكل لاعب
    .same_word = الكلمة نفسها، كلٌّ وحده
    .shared = لوحة واحدة نلعبها معًا
    .setter = يختار اللاعبون الكلمة بالدور
hangman-option-turns = الأدوار
    .help = عند اللعب بالدور، ينتقل الدور بعد كل تخمين، صحيحًا كان أو خاطئًا.
    .in_turn = بالدور
    .at_once = الجميع معًا
hangman-option-turn-seconds = مدة الدور بالثواني
    .help = نفاد الوقت يكلّف محاولة.
    .off = بلا مؤقت
    .off-inline = بلا مؤقت
hangman-option-picture = الصورة
    .help = ما يُرسم كلما ضاعت محاولة.
    .gallows = مشنقة
    .balloons = بالونات
hangman-option-clue = إظهار الدليل
    .help = من البداية. يُفعَّل عند اختيار قائمتك الخاصة.
hangman-option-full-guesses = تخمين الكلمة كاملة
    .help = يمكن تخمين الكلمة كلها دفعة واحدة.
hangman-option-cheats = الغش
    .help = يمكن كشف حرف مقابل محاولة.

hangman-preset-table = حول الطاولة
    .help = كلمة لكل لاعب، وتخمين واحد في كل دور.
hangman-preset-together = كلنا معًا
    .help = كلمة واحدة ومحاولات مشتركة، بالتناوب.
hangman-preset-race = سباق
    .help = الكلمة نفسها، والجميع معًا.
hangman-preset-run = عشر على التوالي
    .help = الكلمات نفسها، كلٌّ بسرعته.
hangman-preset-little-ones = للصغار
    .help = كلمات قصيرة نحلّها معًا، بدليل وبلا خسارة.
hangman-preset-setter = حيّرونا
    .help = يختار أحدكم الكلمة.

hangman-round-run = الرجل المشنوق: ثلاث كلمات
    .help = نخمّن كل كلمة بأقل عدد من الأخطاء، كلٌّ بسرعته.
hangman-round-setter = الرجل المشنوق: حيّرونا
    .help = يختار أحدكم كلمة، وله المركز الأول إن لم يعرفها أحد، وإلا فمركز في الوسط.
hangman-round-shared = الرجل المشنوق: لوحة واحدة
    .help = نخمّن على لوحة مشتركة، ولك نقاط عن كل حرف يكشفه تخمينك.

hangman-level-easy = سهل
    .help = 8 محاولات
    .key = E
hangman-level-medium = متوسط
    .help = 6 محاولات
    .key = M
hangman-level-hard = صعب
    .help = 4 محاولات
    .key = H

hangman-unusable-cheat = كلمة «cheat» من أوامر اللعبة

hangman-refused-no-words = ليس في هذه القائمة كلمة تصلح للعبة «الرجل المشنوق».
hangman-refused-no-words-of-length = ليس في هذه القائمة كلمة من { PLURAL($length) ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $length } أحرف
    [many] { $length } حرفًا
   *[other] { $length } حرف
}.
hangman-refused-daily-with-setter = كلمة اليوم لا يختارها اللاعبون.
hangman-refused-setter-is-alone = يحتاج اختيار الكلمة إلى لاعبَين على الأقل.
hangman-refused-not-your-turn = ليس دورك الآن.
hangman-refused-not-your-turn-to-set = ليس دورك في اختيار الكلمة.
hangman-refused-not-set-yet = لم يتم اختيار الكلمة بعد.
hangman-refused-setter-cannot-guess = هذه الكلمة من اختيارك، فالتخمين للآخرين.
hangman-refused-empty = لم يُكتب شيء. هيا نخمّن حرفًا.
hangman-refused-not-letters = حروف فقط، بلا أرقام أو علامات ترقيم.
hangman-refused-not-in-alphabet = عليك استخدام حروف أبجدية هذه اللعبة.
hangman-refused-no-full-guesses = تخمين الكلمة كاملة غير متاح. لنخمّن حرفًا واحدًا.
hangman-refused-length = في تخمينك { PLURAL($length) ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $length } أحرف
    [many] { $length } حرفًا
   *[other] { $length } حرف
}، وفي الكلمة { PLURAL($wanted) ->
    [zero] { $wanted } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $wanted } أحرف
    [many] { $wanted } حرفًا
   *[other] { $wanted } حرف
}.
hangman-refused-already-guessed = سبق تخمين { $guess }.
hangman-refused-too-many-words = بلغ تخمين الكلمات الكاملة حدّه في هذه اللوحة: { PLURAL($limit) ->
    [zero] { $limit } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $limit } كلمات
    [many] { $limit } كلمة
   *[other] { $limit } كلمة
}. لنتابع حرفًا حرفًا.
hangman-refused-rude-guess = هذه ليست في قائمة الكلمات.
hangman-refused-no-cheats = الغش غير متاح في هذه اللعبة.
hangman-refused-unusable-word = عليك اختيار كلمة غير «cheat»، طولها من حرفين إلى { PLURAL($limit) ->
    [zero] { $limit } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
hangman-refused-length-to-set = عليك اختيار كلمة من { PLURAL($wanted) ->
    [zero] { $wanted } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $wanted } أحرف
    [many] { $wanted } حرفًا
   *[other] { $wanted } حرف
}.
hangman-refused-no-key-to-set = ليس عند الآخرين زر للحرف «{ $letter }». يمكنك كتابة الكلمة من دونه، أو اختيار غيرها.
hangman-refused-rude-word = هذه ليست في قائمة الكلمات. عليك اختيار كلمة أخرى.

hangman-right-letter = نعم، الحرف { $guess } في الكلمة.
hangman-right-word = نعم، إنها { $guess }!
hangman-wrong-letter = لا، الحرف { $guess } ليس في الكلمة.
hangman-wrong-word = لا، الكلمة ليست { $guess }.
hangman-cheated = يا لها من حيلة! الحرف { $guess } في الكلمة.
hangman-timed-out = انتهى الوقت.
hangman-others-move = { $name }: { $outcome }

hangman-tries-left = { PLURAL($count) ->
    [zero] لم تبقَ محاولات
    [one] بقيت محاولة واحدة
    [two] بقيت محاولتان
    [few] بقيت { $count } محاولات
    [many] بقيت { $count } محاولة
   *[other] بقيت { $count } محاولة
}
hangman-miss-count = { PLURAL($count) ->
    [zero] لا أخطاء
    [one] خطأ واحد
    [two] خطآن
    [few] { $count } أخطاء
    [many] { $count } خطأ
   *[other] { $count } خطأ
}
hangman-theme = موضوعها: { $theme }
hangman-setter-won = حيّرتهم!
hangman-setter-beaten = عرفوها
hangman-your-turn = دورك
hangman-your-turn-to-set = دورك في اختيار الكلمة
hangman-others-turn = دور { $name }
hangman-others-turn-to-set = دور { $name } في اختيار الكلمة

hangman-share-solved =
    الرجل المشنوق في Parlour { $day }
    { $marks }
    حللتها { PLURAL($misses) ->
        [zero] بلا أخطاء
        [one] بخطأ واحد
        [two] بخطأين
        [few] مع { $misses } أخطاء
        [many] مع { $misses } خطأ
       *[other] مع { $misses } خطأ
    }
hangman-share-unsolved =
    الرجل المشنوق في Parlour { $day }
    { $marks }
    لم أحلّها
hangman-grade-no-misses = بلا أخطاء
hangman-grade-misses = الأخطاء: { $least } أو { $most }
hangman-grade-more-misses = { $least } أو أكثر

hangman-own-words = لكل لاعب كلمته.
hangman-invitation = عرفتها؟ يمكنك كتابتها كاملة أولًا.
hangman-whole-word = الكلمة كاملة
hangman-cheat = غش
hangman-secret-word = الكلمة السرية
hangman-peek = إظهار
hangman-set = تأكيد
hangman-wrong-words = كلمات خاطئة
hangman-misses = الأخطاء

hangman-spoken-state = { $word }. { $tries }.
hangman-spoken-blank = فراغ
hangman-spoken-space = مسافة
hangman-key-hit = { $letter }، في الكلمة
hangman-key-miss = { $letter }، ليس في الكلمة

hangman-coach = مراجعة المدرب
hangman-coach-guess = التخمين
hangman-coach-fitting = كلمات ممكنة
hangman-coach-chance = فرصته
hangman-coach-best = أفضل حرف
hangman-coach-hit = صواب
hangman-coach-miss = خطأ
hangman-coach-cheat = غش
hangman-coach-bot = لو لعب روبوت يختار دائمًا الحرف الأرجح { PLURAL($misses) ->
    [zero] لما أخطأ
    [one] لأخطأ مرة واحدة
    [two] لأخطأ مرتين
    [few] لأخطأ { $misses } مرات
    [many] لأخطأ { $misses } مرة
   *[other] لأخطأ { $misses } مرة
}. حروفه: { $letters }.

hangman-terminal-word = كانت الكلمة { $word }.
hangman-terminal-how-to-set = عليك كتابة ‎/set ثم الكلمة، بعيدًا عن أعين الآخرين.
hangman-terminal-used = التخمينات: { $guesses }
hangman-terminal-none-used = لا تخمينات بعد
hangman-terminal-coach = مراجعة المدرب
hangman-terminal-coach-fitting = الممكنة
hangman-terminal-coach-chance = الفرصة
hangman-terminal-coach-best = الأفضل
hangman-misfit = هذه الكلمة لا تناسب. لا تنقص بها محاولاتك المتبقية، لكنها تُحسب إجابة خاطئة.
