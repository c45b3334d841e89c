families-print = طباعة لاجتماع أولياء الأمور
families-title = ورقة لكل أسرة
families-languages = اختيار لغة كل أسرة
families-language = لغة البيت، للمعاني وورقة الأسرة
families-as-mine = لغتي نفسها
families-explanation = الدرجة هي عدد الكلمات الصحيحة من أول محاولة. تُعدّ الكلمة معروفة إذا تذكّرها الطفل في يومين مختلفين. وأكثر ما يفيد هو التدريب بضع دقائق في معظم الأيام.

record-average = متوسط الدرجات
record-finished = الواجبات المكتملة
record-practice = أيام التدريب في آخر أربعة أسابيع
record-work = الواجبات والاختبارات
record-hardest = أصعب الكلمات
record-all-classes = هذه الأرقام لكل فصولك التي ينتمي أو انتمى إليها هذا التلميذ.
