refused-unknown-player = حُذف هذا اللاعب. يمكنك البدء من جديد.
refused-damaged = البيانات المحفوظة على الخادم تالفة، فلا يمكن فتحها.
refused-newer-format = حُفظ هذا بإصدار أحدث من Parlour، فتركناه كما هو.
error-not-found = لا يوجد شيء في هذا العنوان.
error-method-not-allowed = هذا العنوان لا يقبل طريقة الطلب هذه.
error-too-large = الطلب كبير جدًا. الحد 64 كيلوبايت، أو 2 ميغابايت لقائمة الكلمات.
error-cross-site = جاء هذا الطلب من موقع آخر، فرُفض. إن كان Parlour خلف خادم وكيل فيجب تشغيله مع ‎--public-url.
error-timeout = استغرق الطلب وقتًا أطول من اللازم.
error-bad-field = قيمة «{ $name }» غير مسموح بها.
error-unreadable = تعذّرت قراءة ذلك.

error-player-too-fast = على مهلك! لننتظر لحظة ثم نحاول مرة أخرى.
error-address-too-fast = تصل طلبات كثيرة من عنوانك. لننتظر لحظة.
error-too-many-new-players = جاء لاعبون جدد كثيرون من عنوانك. لننتظر لحظة.
error-player-guesses-codes = كثرت رموز الغرف الخاطئة. لننتظر لحظة.
error-address-guesses-codes = وصلت من عنوانك رموز غرف خاطئة كثيرة. لننتظر لحظة.
error-address-guesses-passwords = وصلت من عنوانك كلمات مرور خاطئة كثيرة. لننتظر دقيقة.
error-stored-too-much = حُفظت بيانات كثيرة من هنا مؤخرًا. يُرجى المحاولة لاحقًا.
error-password-required = على هذا الخادم، يحتاج إنشاء القوائم والفصول والواجبات والغرف إلى كلمة مرور. أما الانضمام واللعب فمتاحان للجميع.
error-invitation-required = على هذا الخادم، لا ينشئ القوائم والفصول والواجبات إلا المعلمون المدعوون. يمكنك طلب دعوة ممن يديره. أما الانضمام واللعب فمتاحان للجميع.
error-too-many-connections = بلغت الحد الأقصى للاتصالات المفتوحة، وهو { PLURAL($limit) ->
    [zero] { $limit } اتصال
    [one] اتصال واحد
    [two] اتصالان
    [few] { $limit } اتصالات
    [many] { $limit } اتصالًا
   *[other] { $limit } اتصال
}. يُرجى إغلاق بعضها.

error-busy = الخادم مشغول جدًا. لنحاول بعد لحظة.
error-storage-full = الخادم ممتلئ، فلا يمكن بدء شيء جديد، لكن يمكن إكمال الألعاب الجارية. يُرجى إبلاغ من يديره.
error-disk-full = قرص الخادم ممتلئ، فلم يتم الحفظ. يُرجى المحاولة حين تتوفر مساحة.
error-database-unavailable = لا يستطيع الخادم قراءة الألعاب أو حفظها الآن. لنحاول بعد لحظة.

error-no-token = يجب إرسال Authorization: Bearer TOKEN مع رمز وصول من POST /api/v1/players.
error-unknown-token = لا يعرف الخادم رمز الوصول هذا. يمكن طلب رمز جديد من POST /api/v1/players.
error-key-reused = استُخدم Idempotency-Key هذا لطلب مختلف. يجب أن يكون لكل طلب مفتاحه.
error-bad-key = يتكوّن Idempotency-Key من محارف ASCII عددها من 1 إلى { $limit }.
error-bad-body = محتوى الطلب ليس بصيغة JSON التي يقبلها هذا المسار: { $cause }.
error-body-is-no-object = محتوى الطلب ليس بصيغة JSON التي يقبلها هذا المسار: يجب أن يكون كائنًا بين قوسين معقوفين.
error-bad-message = الرسالة ليست أمرًا: { $cause }.
error-message-too-large = الرسالة أمر لا يزيد حجمه على 16 كيلوبايت.
error-closing = الخادم يتوقف الآن.
error-access-ended = انتهت صلاحية دخولك.
error-address-guesses-cards = وصلت من عنوانك رموز بطاقات خاطئة كثيرة. يمكنك مسح بطاقتك بالكاميرا، أو الانتظار لحظة.
error-room-deleted = حُذفت الغرفة.
error-not-a-websocket = يجب فتح هذا المسار عبر websocket، أو الاستعلام عن الغرفة دوريًا باستخدام ‎?after=VERSION.
error-classic-too-fast = too many requests
