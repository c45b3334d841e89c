recall-name = من الذاكرة
    .evidence = في لعبة «من الذاكرة» تُحسب الكلمة «صحيحة من أول محاولة» إذا لم تحتج إلى تلميح ولا محاولة ثانية. وتُحسب «تذكُّرًا» إذا كان التلميذ، فوق ذلك، لم يرها منذ ثماني ساعات.
recall-tagline = نقرأ معنى كلمة أو نسمعها. هل يمكنك كتابتها؟
recall-rule-type = نكتب الكلمة المناسبة لكل معنى، ثم نضغط Enter. لا تهم الحروف الكبيرة ولا المسافات ولا الشرطات.
recall-rule-again = إن أخطأت في كلمة ظهر تصحيحها، وعادت بعد بضع كلمات حتى تُكتب صحيحة.
recall-rule-hints = تعطيك التلميحات الحرف الأول، ثم النصف الأول، ثم كل الحروف مبعثرة.
recall-rule-points = للكلمة 10 نقاط من أول محاولة، و5 بعد تلميح، ونقطتان بعد خطأ.
recall-how-to-type = يمكنك كتابة الكلمة، أو ‎/hint للمساعدة، أو ‎/pass للتخطي، أو ‎/quit للتوقف.
recall-prompt = الكلمة:

recall-option-word-count = الكلمات
    .help = عددها في الجولة. من دون فئة أو قائمة، «الكل» يعني عشر كلمات.
    .off = الكل
    .off-inline = الكل
recall-option-study = الدراسة أولًا
    .help = تُعرض أربع كلمات جديدة كل مرة قبل السؤال عنها، فقد تُحسب «صحيحة من أول محاولة»، لكنها لا تُحسب «تذكُّرًا».
    .true = دراسة
    .false = اختبار
recall-option-prompt = طريقة السؤال
    .help = تُرسل الكلمة المنطوقة إلى جهاز اللاعب، فينطقها بصوته.
    .meaning = بمعناها
    .spoken = بنطقها
recall-option-accents = علامات الحروف
    .help = هل يُعدّ e خطأ إذا كان في الكلمة é؟
    .strict = مهمة
    .lenient = غير مهمة
recall-preset-quick = عشر سريعة
    .help = عشر كلمات، كلٌّ بسرعته.
recall-preset-learn = نتعلّم عشرًا
    .help = نراها أولًا، ثم نكتبها.
recall-preset-test = اختبار
    .help = كل الكلمات، لنرى ما يعرفه كل لاعب.

recall-refused-no-meanings = ليس لهذه الكلمات معانٍ نسأل بها. يمكنك اختيار السؤال بنطقها (الطريقة «spoken»).
recall-refused-empty = يمكنك كتابة الكلمة أو طلب تلميح.
recall-refused-showing = الكلمة على الشاشة. يمكنك كتابتها أو الانتقال إلى التالية.
recall-refused-no-hint = لم يبقَ تلميح. كل الحروف أمامك.

recall-right = صحيح: { $word }
recall-wrong = ليست صحيحة. ستعود الكلمة لاحقًا.
recall-passed = لننظر إليها جيدًا. ستعود لاحقًا.
recall-slip-accent = اقتربت! لننظر إلى علامات الحروف.
recall-slip-no-article = اقتربت! تنقصها الكلمة الصغيرة التي قبلها.
recall-slip-wrong-article = اقتربت! لننظر إلى الكلمة الصغيرة التي قبلها.
recall-slip-letter = اقتربت! لنراجع الإملاء.

recall-progress = { $done } من { $of }
recall-run = { $count } على التوالي
recall-which-word = ما الكلمة المناسبة؟
recall-theme = الموضوع: { $theme }
recall-listen = نستمع، ثم نكتب الكلمة
recall-new-word = كلمة جديدة لنحفظها
recall-the-word-is = الكلمة هي
recall-you-wrote = إجابتك:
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
