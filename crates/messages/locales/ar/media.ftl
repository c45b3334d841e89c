picture-alt = صورة
picture-in-terminal = (صورة لا تظهر إلا في المتصفح)
voice-hear = سماع { $word }
notice-voiceless = ليس في هذا الجهاز صوت لهذه اللغة.
agenda-tap-to-begin = هيا نضغط على السهم لنبدأ.

media-title = الصور والأصوات
media-help = يمكنك سحب صورة إلى كلمتها أو لصقها عليها، أو إضافة عدة ملفات معًا، كل ملف باسم كلمته.
media-suggest = اقتراح صور
media-suggestions = يُرجى إلغاء تحديد الصور غير المناسبة.
media-no-suggestions = لا توجد صورة جاهزة تناسب تمامًا الكلمات التي بلا صور. يمكنك استخدام «البحث عن صورة»، أو إضافة صور من عندك.
media-use-suggestions = استخدام هذه الصور
media-add-many = إضافة صور أو أصوات
media-find = البحث عن صورة
media-search = البحث في الصور
media-photo = صورة من عندك
media-remove-picture = إزالة الصورة
media-record = تسجيل الصوت
media-record-all = تسجيل القائمة صوتيًا
media-sound-file = ملف صوتي
media-remove-voice = إزالة التسجيل
media-say-it = ننطق الكلمة، ثم نضغط «التالي».
media-again = إعادة النطق
media-silence = لم يُسمع شيء. يُرجى نطق الكلمة مرة أخرى.
media-no-microphone = تعذّر استخدام الميكروفون. يُرجى السماح به في المتصفح، ويلزم أيضًا عنوان فيه https أو localhost. أو يمكنك إضافة ملفات صوتية.
media-no-uploads = يمكنك هنا اختيار صور جاهزة، لكن لا يمكنك إضافة صور أو تسجيلات من عندك.

file-fault = { $name }: { $fault }
file-refused-no-word = ليس في القائمة كلمة بهذا الاسم. يمكنك تغيير اسم الملف، أو إضافته في صف كلمته.
file-refused-too-large = الحجم أكبر من الحد، وهو { $megabytes } ميغابايت.
file-refused-unknown = لم تعد هذه الصورة أو هذا التسجيل هنا. يُرجى إضافة الملف من جديد.
file-refused-quota = بلغ صاحب القائمة حد الصور والتسجيلات، وهو { $megabytes } ميغابايت. يُرجى حذف بعض القوائم أولًا.
list-refused-unknown-entry = لم تعد هذه الكلمة في القائمة.
picture-refused-pixels = دقة الصورة أكبر من { $limit } ميغابكسل. يمكنك تصغيرها، أو إرسال لقطة شاشة لها.
picture-refused-phones-format = هذه صورة بصيغة HEIC أو AVIF. يمكنك حفظها بصيغة JPEG، أو إرسال لقطة شاشة لها.
picture-refused-unreadable = تعذّرت قراءة الملف. تُقبل الصور بصيغة JPEG أو PNG أو GIF أو WebP، والأصوات بصيغة WAV أو MP3 أو M4A.
voice-refused-too-long = التسجيل أطول من اللازم. تكفي بضع ثوانٍ للكلمة.
voice-refused-unreadable = لا يعمل هذا الملف على كل الأجهزة. يُرجى حفظه بصيغة WAV أو MP3 أو M4A.
import-too-many-files = عدد الصور والأصوات أكبر من الحد، وهو { $limit }. يُرجى تقسيم الكلمات إلى قوائم أصغر.
import-files-left-out = تعذّر استيراد { PLURAL($count) ->
    [zero] { $count } عنصر
    [one] عنصر واحد
    [two] عنصرين
    [few] { $count } عناصر
    [many] { $count } عنصرًا
   *[other] { $count } عنصر
} من الصور والأصوات المذكورة في الملف.
reading-translation = المعنى بلغة أخرى

picture-cards = بطاقات مصوّرة
    .help = للقص، مع كلماتها أو من دونها.
picture-cards-with-words = مع الكلمات
picture-cards-without-words = بلا كلمات
picture-bingo = بينغو الصور
    .help = بطاقات لفصل كامل، وقائمة للمناداة بالكلمات.
picture-bingo-calls = كلمات للمناداة

about-pictures-heading = الصور
about-pictures = الصور الجاهزة هي Fluent Emoji من Microsoft، وأسماؤها مأخوذة من Unicode CLDR. وقد اختار نموذج لغوي الكلمات التي تناسبها.
