category-name = { $id ->
    [animals] الحيوانات
    [birds] الطيور
    [body] الجسم
    [cities] المدن
    [clothes] الملابس
    [colours] الألوان
    [computers] الحاسوب
    [countries] البلدان
    [food] الطعام
    [fruit_and_vegetables] الفواكه والخضار
    [home] البيت
    [jobs] المهن
    [maths] الرياضيات
    [music] الموسيقى
    [mythology] الأساطير
    [nature] الطبيعة
    [plants] النباتات
    [school] المدرسة
    [science] العلوم
    [sea_life] عالم البحار
    [space] الفضاء
    [sports] الرياضة
    [tools] الأدوات
    [toys_and_games] الدمى والألعاب
    [vehicles] وسائل النقل
    [weather] الطقس
   *[other] { $name }
}
category-in-language = { $name } ({ $language })

categories-title = كلمات جاهزة
categories-introduction = يمكنك اختيار فئة واللعب بها فورًا، أو نسخها إلى قائمة خاصة بك لتعديلها.
categories-languages = لغة الكلمات
categories-other-languages = كلمات بلغات أخرى
categories-in-english = المعاني بالإنجليزية.
categories-copy = نسخ إلى قائمة للتعديل
categories-in-your-language = اللعب بكلمات من لغتك: { $language }
