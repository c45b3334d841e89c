start-open = يمكنك فتح Parlour على { $address }
start-shared = يمكن للأجهزة الأخرى الانضمام عبر { $address }
start-zone = منطقته الزمنية: { $zone }
start-operator = لإدارة الخادم، يمكنك فتح { $link }
start-data = بياناته محفوظة في { $file }
start-keep-window = يُرجى إبقاء هذه النافذة مفتوحة أثناء اللعب. إغلاقها يوقف Parlour، ولا يضيع شيء.
start-press-enter = لإغلاق هذه النافذة، يكفي الضغط على Enter.

https-waiting = يطلب Parlour شهادته الآن، ويستغرق ذلك عادةً بضع ثوانٍ. ستُفتح صفحاته فور حصوله عليها.
https-valid-until = شهادة HTTPS صالحة حتى { $date }.
https-no-record = لا توجد شهادة: الاسم { $domain } لا يقود إلى أي عنوان بعد. يُرجى إضافة سجل A بالعنوان العام لهذا الخادم لدى الجهة التي اشتريت منها الاسم. يعيد Parlour المحاولة تلقائيًا، وفورًا عند إعادة تشغيله. ({ $cause })
https-not-reached = لا توجد شهادة: تعذّر الوصول إلى هذا الخادم عبر { $domain }. يُرجى التحقق من أن سجل A لهذا الاسم، وسجل AAAA إن وُجد، فيهما العنوان العام لهذا الخادم، وأن جدار الحماية أو الراوتر يسمح بالمنفذ 443، وأنه لا يردّ مكانه خادم وكيل أو خادم ويب آخر. يعيد Parlour المحاولة تلقائيًا، وفورًا عند إعادة تشغيله. ({ $cause })
https-too-often = لا توجد شهادة: طُلبت شهادة للاسم { $domain } مرات أكثر من المسموح. يكفي ترك Parlour يعمل، وسيعيد المحاولة. ({ $cause })
https-refused = لا توجد شهادة: ترفض جهة الإصدار منح شهادة للاسم { $domain }. يُرجى التحقق من كتابته، ومن أنه اسم على الإنترنت تعود ملكيته إليك. ({ $cause })
https-no-authority = لا توجد شهادة: جهة الإصدار لا تردّ كما ينبغي. يُرجى التحقق من اتصال هذا الخادم بالإنترنت ومن ضبط ساعته. يعيد Parlour المحاولة تلقائيًا. ({ $cause })

invitation-title = دعوة باسم { $name }
invitation-teacher = بقبولها يمكنك إنشاء القوائم والفصول والواجبات على هذا الخادم. تعمل مرة واحدة، لذا يُرجى فتحها على جهازك الخاص.
invitation-operator-title = إدارة خادم Parlour هذا
invitation-operator = مدير الخادم يدعو المعلمين، وينزّل النسخ الاحتياطية، ويمكنه حذف أي شيء. يعمل هذا الرابط مرة واحدة، لذا يُرجى فتحه على جهازك الخاص.
invitation-accept = قبول
invitation-have-key = لديّ مفتاح، وسأدخل به أولًا
invitation-not-needed = هذا متاح لك بالفعل. يُرجى إرسال هذا الرابط إلى من وُجّهت إليه الدعوة من المعلمين.
invitation-needed = هذا يحتاج إلى دعوة
invitation-refused-unknown = هذه الدعوة استُخدمت أو انتهت صلاحيتها. إن كنت أنت من استخدمها فيمكنك الانتقال إلى «التدريس»، وإلا فيمكنك طلب دعوة أخرى ممن يدير هذا الخادم.

operator-title = هذا الخادم
operator-back = العودة إلى صفحة الخادم
operator-refused = هذا متاح لمدير الخادم فقط.
operator-role = مدير الخادم
operator-no-name = بلا اسم

operator-teachers = المعلمون والمعلمات
operator-only-invited = لا ينشئ القوائم والفصول والواجبات إلا من تصله دعوة منك. أما الانضمام واللعب فمتاحان للجميع.
operator-password-or-invited = يمكن لمن تصله دعوة منك، أو يعرف كلمة المرور، إنشاء القوائم والفصول والواجبات. أما الانضمام واللعب فمتاحان للجميع.
operator-anybody-teaches = يمكن لكل من يصل إلى هذا الخادم إنشاء القوائم والفصول والواجبات، فلا يحتاج أحد إلى دعوة حاليًا.
operator-teachers-name = اسم المعلم أو المعلمة
operator-invite = إنشاء دعوة
operator-invited = يمكنك نسخ الرابط وإرساله إلى { $name }. يعمل مرة واحدة.
operator-invitation = دعوة باسم { $name }، صالحة حتى { $date }
operator-withdraw = سحب هذه الدعوة
operator-new-key = مفتاح جديد
    .question = هل نصدر مفتاحًا جديدًا باسم { $name }؟ سيتوقف القديم عن العمل، وسيُسجَّل الخروج من أجهزة هذا الشخص.
operator-dismiss = إنهاء الدعوة
    .question = هل ننهي دعوة { $name }؟ سيحتفظ هذا الشخص بما أنشأه، ويمكنه مواصلة تدريس فصوله.
operator-refused-own-access = لا يمكنك إزالة نفسك هنا. يمكن لمدير آخر للخادم فعل ذلك.
operator-key-title = مفتاح جديد باسم { $name }
operator-key-link = رابط الدخول لهذا الشخص
operator-key-help = يُرجى نسخه الآن، فلن يظهر مرة أخرى، وإرساله إلى صاحبه فقط: فهو يفتح فصوله ودرجاتها.

operator-backups = النسخ الاحتياطية
operator-last-backup = آخر نسخة احتياطية: { $time }
operator-backups-kept = تُنشأ نسخة وتُفحص كل يوم، وتُحفظ أسبوعين. في هذا المجلد { PLURAL($count) ->
    [zero] { $count } نسخة، بحجم { $size }:
    [one] نسخة واحدة، حجمها { $size }:
    [two] نسختان، حجمهما { $size }:
    [few] { $count } نسخ، حجمها { $size }:
    [many] { $count } نسخة، حجمها { $size }:
   *[other] { $count } نسخة، حجمها { $size }:
}
operator-backups-none-yet = ستُنشأ أول نسخة احتياطية بعد قليل.
operator-backups-off = النسخ الاحتياطي اليومي متوقف.
operator-backups-impossible = لا ينسخ Parlour قاعدة البيانات احتياطيًا إلا إن كانت ملفًا. مع PostgreSQL، يمكنك استخدام pg_dump.
operator-backup-failed = فشل آخر نسخ احتياطي: { $cause }
operator-backups-foreign = توجد نسخ احتياطية من قاعدة بيانات سابقة، يتركها Parlour كما هي. لاستعادة إحداها، يلزم إيقاف Parlour ثم تنفيذ: { $command }
operator-download = تنزيل نسخة احتياطية
operator-download-help = تُنشأ النسخة لحظة الضغط. يُرجى حفظها على جهاز آخر وعدم إطلاع أحد عليها: ففيها كل الأسماء والدرجات. لاستعادتها، يلزم إيقاف Parlour ثم تنفيذ: { $command } FILE

operator-phones = هل تصل إليه الهواتف؟
operator-scan = يُرجى مسح هذا الرمز بهاتف متصل بالشبكة التي سيستخدمها اللاعبون.
operator-look-again = التحقق من نجاح الاتصال
operator-reached = نجح اتصال أحد الأجهزة: { $time }
operator-not-reached = إن لم يفتح الهاتف الصفحة، فيُرجى التحقق من أنه على شبكة Wi-Fi نفسها، وأنها ليست شبكة ضيوف، وأن جدار الحماية في الحاسوب لا يحجب Parlour.
operator-shut-in = ضُبط Parlour ليقبل الاتصال من جهازه فقط، فلا يصل إليه أي هاتف. يُرجى تشغيله من دون ‎--host.
operator-phone-works = يمكن لهذا الجهاز الوصول إلى Parlour
operator-same-machine = هذا جهاز الخادم نفسه. يُرجى التجربة من هاتف.

operator-storage = التخزين
operator-storage-used = المساحة المستخدمة: { $used }.
operator-storage-of = المساحة المستخدمة: { $used } من { $limit }.
operator-storage-full = امتلأت المساحة، فلا يمكن إنشاء شيء جديد قبل حذف شيء ما.
operator-free-storage = عرض ما يشغل المساحة
operator-largest = الأكثر استخدامًا للمساحة
operator-kind = { $kind ->
    [lists] القوائم
    [files] الصور والتسجيلات
    [homework] الواجبات
    [rooms] الألعاب والغرف
    [results] النتائج
    [marks] إجابات التلاميذ
    [classes] الفصول
    [links] الروابط
    [players] اللاعبون
    [scores] النقاط
    [answers] الطلبات الأخيرة
    [categories] الفئات
   *[dailies] الألغاز اليومية
}: { $count }
operator-link = حذف شيء برابطه
operator-link-help = قائمة أو واجب أو غرفة أو فصل أو تلميذ أو صفحة نتائج. سنخبرك بما هو قبل حذفه.
operator-find = حذف…
operator-refused-link = هذا ليس رابط قائمة أو واجب أو غرفة أو فصل أو تلميذ أو صفحة نتائج.
operator-remove-title = هل نحذف هذا؟
operator-removes-list = القائمة «{ $name }». تبقى الواجبات التي أُنشئت منها.
operator-removes-homework = الواجب «{ $name }»، مع درجاته.
operator-removes-room = الغرفة { $name }، مع نتائجها.
operator-removes-class = الفصل «{ $name }»، مع أسماء كل تلاميذه وأعمالهم وكلماتهم.
operator-removes-pupil = التلميذ «{ $name }»، مع كل أعماله وكلماته.
operator-removes-player = الشخص «{ $name }»، مع كل قوائمه وفصوله وتلاميذه وواجباته ونتائجه.
operator-removes-results = صفحة النتائج هذه.
operator-remove = حذف نهائي
operator-removed = تم الحذف.
