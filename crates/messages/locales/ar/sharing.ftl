share-refused-not-owner = هذا متاح للمالك فقط.
share-refused-unknown-colleague = لم تعد لهذا الزميل صلاحية الوصول.
share-refused-too-many = الحد الأقصى لمجموع الزملاء والدعوات المعلّقة هو { $limit }.

share-title = مشاركة
share-classroom = نشر في Google Classroom
share-teams = نشر في Microsoft Teams
share-class = تدريسه مع أحد الزملاء
    .help = يرى الزميل دفتر الدرجات وبطاقات التلاميذ، ويقدّم الدروس ويعيّن الواجبات، ما دام ذلك بإذنك.
    .end-question = هل ننهي صلاحية وصوله؟ ستنتهي أي إنابة أيضًا، وتتغيّر روابط الزملاء إلى واجبات هذا الفصل. إن كان قد نسخ بطاقة تلميذ فعليك تغييرها بنفسك.
share-course = تعديله مع أحد الزملاء
    .help = يمكن للزميل استخدام المقرر وقوائمه وتعديلها، ولا يرى شيئًا من فصولك.
    .end-question = هل ننهي صلاحية وصوله إلى هذا المقرر؟
share-colleagues-name = اسم الزميل أو الزميلة
share-invite = إنشاء دعوة
share-who-has-access = من لديه صلاحية الوصول
share-unnamed = أحد الزملاء
share-owner = المالك
share-end = إنهاء الصلاحية
share-leave = مغادرة
share-leave-question = هل نؤكد المغادرة؟ ستلزمك دعوة جديدة للعودة.
share-hand-over = نقل ملكية الفصل
share-hand-over-question = هل ننقل ملكية هذا الفصل إلى { $name }؟ يبقى بإمكانك تدريسه حتى مغادرتك أو إنهاء المالك الجديد صلاحية وصولك.

invitation-class-title = تدريس { $name }
invitation-class = يدعوك أحد الزملاء إلى تدريس هذا الفصل معه. يعمل الرابط مرة واحدة، فيُرجى فتحه على جهازك الخاص.
invitation-course-title = تعديل { $name }
invitation-course = يدعوك أحد الزملاء إلى استخدام هذا المقرر وتعديله. يعمل الرابط مرة واحدة، فيُرجى فتحه على جهازك الخاص.
