recall-name = من الذاكرة
    .evidence = في لعبة «من الذاكرة» تُحسب الكلمة «صحيحة من أول محاولة» إذا لم تحتج إلى تلميح ولا محاولة ثانية، في أي درجة من درجات السلّم. وتُحسب «تذكُّرًا» إذا كُتبت ولم يكن التلميذ قد رآها منذ ثماني ساعات.
recall-tagline = نتعرّف على الكلمة، ونختارها، ونركّبها، ثم نكتبها.
recall-rule-type = نكتب الكلمة المناسبة لكل معنى، ثم نضغط Enter. لا تهم الحروف الكبيرة ولا المسافات ولا الشرطات.
recall-rule-ladder = تصعد كل كلمة السلّم وحدها: نتعرّف عليها، ونختار معناها، ونختارها، ونركّبها، ثم نكتبها. والخطأ ينزل بها درجة واحدة.
recall-rule-know = إن كانت الكلمة الجديدة معروفة لديك فيكفي قول ذلك، لتصعد إلى القمة مباشرة.
recall-rule-again = إن أخطأت في كلمة ظهر تصحيحها، وعادت بعد بضع كلمات حتى تُكتب صحيحة.
recall-rule-hints = تعطيك التلميحات الحرف الأول، ثم النصف الأول، ثم كل الحروف مبعثرة.
recall-rule-points = للكلمة 10 نقاط من أول محاولة، و5 بعد تلميح، ونقطتان بعد خطأ.
recall-how-to-type = يمكنك كتابة الإجابة أو رقم أحد الخيارات، أو ‎/hint للمساعدة، أو ‎/pass للتخطي، أو ‎/quit للتوقف.
recall-prompt = الإجابة:

recall-option-word-count = الكلمات
    .help = عددها في الجولة. من دون فئة أو قائمة، «الكل» يعني عشر كلمات.
    .off = الكل
    .off-inline = الكل
recall-option-ask = الأسئلة
    .help = لا تصبح الكلمة معروفة إلا بإجابة مكتوبة.
    .type = كتابة
    .choose = اختيار
    .ladder = تعلّم
    .cards = بطاقات
    .pairs = أزواج
recall-option-direction = المطلوب في الإجابة
    .help = يُقبل أي معنى من معاني الكلمة. مع «كلاهما» يُسأل عن الكلمة مرة وعن المعنى مرة.
    .word = الكلمات
    .meaning = المعاني
    .both = كلاهما
recall-option-test = اختبار
    .help = محاولة واحدة، بلا تلميحات ولا تصحيح فوري.
recall-preset-type = كتابة فقط
    .help = للكلمات التي سبق تدريسها: تُكتب كل كلمة حتى تصحّ.
recall-preset-choose = اختيار فقط
    .help = نختار كل إجابة من بين أربع.
recall-preset-cards = بطاقات
    .help = نفكّر في الإجابة، ثم نقلب البطاقة.
recall-preset-pairs = أزواج
    .help = نصل كل معنى بكلمته قبل انتهاء الوقت. كل توصيل خاطئ يكلّف ثلاث ثوانٍ.
recall-preset-chosen-test = اختبار اختيار من متعدد
    .help = الاختبار نفسه، مع أربع إجابات للاختيار منها.
recall-option-typing = الكتابة
    .help = من دونها ينتهي «تعلّم» عند تركيب الكلمة من قطع الحروف، ولا حاجة إلى لوحة مفاتيح.
recall-option-study = الدراسة أولًا
    .help = تُعرض أربع كلمات جديدة كل مرة قبل كتابتها أو اختيارها، فقد تُحسب «صحيحة من أول محاولة»، لكنها لا تُحسب «تذكُّرًا».
recall-option-prompt = طريقة السؤال
    .help = تُنطق الكلمة بتسجيلها، أو بصوت الخادم، وإلا فبصوت الجهاز نفسه.
    .meaning = بمعناها
    .spoken = بنطقها
recall-option-accents = علامات الحروف
    .help = هل يُعدّ e خطأ إذا كان في الكلمة é؟
    .strict = مهمة
    .lenient = غير مهمة
recall-preset-quick = عشر سريعة
    .help = عشر كلمات نكتبها، كلٌّ بسرعته.
recall-preset-learn = تعلّم
    .help = نتعرّف على كل كلمة، ونختارها، ونركّبها، ثم نكتبها.
recall-preset-test = اختبار
    .help = محاولة واحدة لكل كلمة، بلا تلميحات ولا تصحيح فوري.

recall-refused-no-meanings = ليس لهذه الكلمات معانٍ نسأل بها. يمكنك اختيار السؤال بنطقها (الطريقة «spoken»).
recall-refused-empty = يلزم تقديم إجابة أولًا.
recall-refused-showing = الكلمة على الشاشة. يمكنك كتابتها أو الانتقال إلى التالية.
recall-refused-no-hint = لم يبقَ تلميح. كل الحروف أمامك.
recall-refused-takes-no-hint = التلميحات للكلمات التي تُكتب فقط.
recall-refused-no-such-choice = هذا ليس من الخيارات.
recall-refused-no-such-question = لا يوجد سؤال بهذا الرقم.
recall-refused-only-cards = هذه بطاقات. نقلب البطاقة، ثم ننتقل إلى التالية.

recall-right = صحيح: { $word }
recall-step-up = صحيح!
recall-wrong-pair = هذا ليس معنى هذه الكلمة.
recall-wrong = ليست صحيحة. ستعود الكلمة لاحقًا.
recall-passed = لننظر إليها جيدًا. ستعود لاحقًا.
recall-slip-accent = اقتربت! لننظر إلى علامات الحروف.
recall-slip-no-article = اقتربت! تنقصها الكلمة الصغيرة التي قبلها.
recall-slip-wrong-article = اقتربت! لننظر إلى الكلمة الصغيرة التي قبلها.
recall-slip-letter = اقتربت! لنراجع الإملاء.

recall-progress = { $done } من { $of }
recall-run = { $count } على التوالي
recall-which-word = ما الكلمة المناسبة؟
recall-which-meaning = ما معنى هذه الكلمة؟
recall-build = نركّب الكلمة
recall-fill-gap = نملأ الفراغ
recall-you-gave = إجابتك:
recall-theme = الموضوع: { $theme }
recall-listen = نستمع، ثم نكتب الكلمة
recall-new-word = كلمة جديدة لنحفظها
recall-the-word-is = الكلمة هي
recall-you-wrote = ما كتبته:
recall-hear-again = سماعها مرة أخرى
recall-no-voice = ليس في هذا الجهاز صوت لهذه اللغة: { $language }. يمكنك إضافته من الإعدادات، أو تجربة جهاز آخر، أو استخدام التلميحات.
recall-watching = لكل لاعب { PLURAL($count) ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
} على شاشته.

recall-your-answer = الكلمة هنا
recall-your-meaning = المعنى هنا
recall-tap-letters = ننقر على الحروف
recall-know = أعرف هذه
recall-turn-over = قلب البطاقة
recall-again = عرضها مجددًا لاحقًا
recall-copy-or-go-on = نكتبها أو نتابع
recall-check = تحقق
recall-next = التالي
recall-hint = تلميح
recall-pass = لا أعرف
recall-quit = توقف
recall-quit-question = نتوقف هنا؟ إجاباتك حتى الآن محفوظة.
recall-special-letters = حروف خاصة

recall-stopped = توقفنا هنا
recall-words = الكلمات
recall-to-practise = كلمات للتدريب

recall-terminal-no-voice = لا صوت في الطرفية لنطق الكلمة. يمكنك كتابة ‎/hint.
recall-terminal-tiles = الحروف: { $letters }
recall-terminal-go-on = يمكنك كتابتها، أو كتابة ‎/next للمتابعة.
recall-terminal-met = يمكنك ضغط Enter لتعلّمها، أو كتابة ‎/know إن كانت معروفة لديك.
recall-terminal-turn-over = يمكنك ضغط Enter لقلب البطاقة.
recall-terminal-turned-over = يمكنك ضغط Enter للبطاقة التالية، أو كتابة ‎/pass لرؤية هذه مجددًا لاحقًا.
recall-terminal-total = { $done } من { PLURAL($of) ->
    [zero] { $of } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $of } كلمات
    [many] { $of } كلمة
   *[other] { $of } كلمة
}، والنتيجة { $score }.

fact-best-run = أطول تتابع
    .inline = أطول تتابع
badge-word-perfect = ذاكرة من حديد
badge-stuck-at-it = من جدّ وجد

recall-round-run = من الذاكرة: عشر كلمات
    .help = نكتب كل كلمة من دليلها، والمحاولة الأولى نقاطها أكثر.
recall-homophone = كلمة { $word } لها النطق نفسه، فلا تُحسب خطأ. لكن الكلمة المطلوبة هنا تُكتب بطريقة أخرى.
