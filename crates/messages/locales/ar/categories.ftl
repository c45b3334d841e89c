category-name = { $id ->
    [adjectives] الصفات
    [all] كل الكلمات
    [animals] الحيوانات
    [birds] الطيور
    [birds_and_insects] الطيور والحشرات
    [body] الجسم
    [cities] المدن
    [clothes] الملابس
    [colours] الألوان
    [computers] الحاسوب
    [countries] البلدان
    [family_and_people] العائلة والناس
    [food] الطعام
    [fruit_and_vegetables] الفواكه والخضار
    [home] البيت
    [jobs] المهن
    [kitchen] المطبخ
    [maths] الرياضيات
    [music] الموسيقى
    [music_and_art] الموسيقى والفن
    [mythology] الأساطير
    [nature] الطبيعة
    [plants] النباتات
    [school] المدرسة
    [science] العلوم
    [sea_life] عالم البحار
    [space] الفضاء
    [sports] الرياضة
    [sports_and_games] الرياضة والألعاب
    [tools] الأدوات
    [town] في المدينة
    [toys_and_games] الدمى والألعاب
    [vehicles] وسائل النقل
    [verbs] الأفعال
    [weather] الطقس
    [weather_and_time] الطقس والوقت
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
