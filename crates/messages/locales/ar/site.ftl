site-name = Parlour
site-page-title = { $page } · Parlour
site-home = صفحة Parlour الرئيسية
site-links = الموقع
site-you = صفحتك
site-yourself = أنت
site-api = API
site-back-home = العودة إلى الرئيسية

site-help = مساعدة
site-close = إغلاق
site-copy = نسخ
site-copy-this = نسخ: { $label }
site-save = حفظ
site-rename = تغيير الاسم
site-name-label = الاسم

notice-unreachable = تعذّر الوصول إلى الخادم. يُرجى التحقق من الاتصال والمحاولة مرة أخرى.
notice-offline = لا اتصال. حركتك تنتظر، وستُرسل فور عودة الاتصال.
notice-paused = توقف مؤقت. حركتك تنتظر، وستُلعب عند متابعة اللعبة.
notice-sending = حركتك تنتظر الخادم…
notice-reconnecting = نعيد الاتصال… مقعدك محفوظ.
notice-copied = تم النسخ.
notice-selected = النص محدَّد: يمكنك نسخه بلوحة المفاتيح أو من قائمة الأوامر.

failure-tiles = عفوا
failure-not-found = لا شيء هنا
failure-too-fast = على مهلك من فضلك
failure-unavailable = نعود بعد لحظة
failure-sign-in = من أنت؟
failure-other = لم تنجح المحاولة

home-heading = ألعاب لك وحدك، أو للعائلة، أو للفصل كله
home-code = معك رمز؟
home-big-screen = جعل هذا الجهاز الشاشة الكبيرة
home-join = انضمام
home-together-heading = لنلعب معًا
home-together = رمز واحد، وينضم الجميع من هواتفهم، بلا حساب.
home-random = الانضمام إلى لعبة عشوائية
home-teachers-heading = للمعلمين والمعلمات
home-ways-back = العودة إلى
home-classes = فصولك
home-teachers = يكفي لصق قائمة كلمات لتكون لديك كل الألعاب وأوراق عمل وواجبات تُصحَّح تلقائيًا.
home-own-words = استخدام كلماتك
home-lab = مختبر الاحتمالات
home-recent = آخر نتائجك

profile-title = ألعابك
profile-nothing-stored = لا شيء محفوظ عنك. بعد اللعب ستظهر هنا مرات فوزك وأيامك المتتالية.
profile-pick-a-game = اختيار لعبة
profile-played = لعبت
profile-won = فزت
profile-streak = أيام متتالية
profile-best-score = أفضل نتيجة
profile-no-games = إذا أنهيت لعبة ظهرت هنا.
profile-recent = آخر النتائج
profile-delete-heading = حذف كل ما يخصني
profile-delete-shared = استخدم آخرون هذا الجهاز، وستُحذف واجباتهم جميعًا أيضًا: { $names }
profile-delete-warning = ستُحذف ألعابك ونتائجك ونقاطك وقوائم كلماتك ومقرراتك وواجباتك ودروسك وفصولك، ويُزال اسمك من كل غرفة. الفصل الذي يدرّسه معك أحد الزملاء تنتقل ملكيته إليه. لا يمكن التراجع عن ذلك.
profile-delete = حذف كل شيء
profile-deleted = حُذف كل ما يخصك.

about-title = عن الموقع
about-heading = عن Parlour
about-licence = الإصدار { $version } من Parlour برنامج حر، برخصة MIT أو رخصة Apache 2.0، حسب اختيارك.
about-notices = وهو مبني ببرامج حرة أخرى لها <a href="{ $link }">إشعاراتها الخاصة</a>.
about-privacy-heading = ما نحفظه عنك
about-privacy = ملف تعريف ارتباط فيه رمز عشوائي، والأسماء التي كتبتها، وألعابك. لا حسابات ولا أدوات تتبّع. في <a href="{ $link }">صفحتك</a> زر يحذف ذلك كله. أما أسماء التلاميذ ودرجاتهم فتخص الفصل، ويمكن لمعلمه أو معلمته حذفها.
about-words-heading = الكلمات
about-model-written = الأدلة والفئات والمواضيع وقوائم الكلمات المحجوبة والترجمات كتبها نموذج ذكاء اصطناعي.
about-cldr = الأبجديات والترتيب وأسماء اللغات مأخوذة من Unicode CLDR، وحقوقها ‎© Unicode, Inc.‎، بموجب رخصة Unicode License v3.
about-dictionary = القاموس نسخة معدّلة من SCOWL 2020.12.07، من إعداد Kevin Atkinson وآخرين: أُزيلت علامات الحروف، وأُضيفت كلمات وحُذفت أخرى. وفيما يلي إشعار حقوق نشره.

reference-title = واجهة JSON API

doorstep-needs-cookie = نحفظ لعبتك بملف تعريف ارتباط، ليتسنى لك الرجوع إليها.
doorstep-start = لنلعب
password-title = هذا يحتاج إلى كلمة مرور
password-label = كلمة المرور
password-wrong = كلمة المرور غير صحيحة. يمكنك سؤال من يدير هذا الخادم.
password-go-on = متابعة
password-elsewhere = يُرجى إدخال كلمة المرور في علامة تبويب أخرى، ثم إعادة الحفظ هنا.
password-remembered = سيتذكّر هذا المتصفح كلمة المرور.
site-deleted-but-backed-up = { $deleted } آخر نسخة احتياطية أنشأها الخادم قبل ذلك ستُحذف بحلول { $date }.
