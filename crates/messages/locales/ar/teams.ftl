team-red-diamonds = الماسات الحمراء
team-blue-moons = الأقمار الزرقاء
team-gold-stars = النجوم الذهبية
team-green-triangles = المثلثات الخضراء
team-pink-hearts = القلوب الوردية
team-purple-bolts = الصواعق البنفسجية
team-orange-circles = الدوائر البرتقالية
team-teal-squares = المربعات الفيروزية

team-heading = الفرق
team-count = عدد الفرق
team-none = بلا فرق
team-shuffle = خلط الفرق
team-move = نقل لاعب

local-heading = لاعبون بلا أجهزة
local-help = يمكنك إضافة فرق تلعب على الشاشة الكبيرة، أو أشخاص يتشاركون هذا الهاتف، ولعب حركاتهم من هنا. حين تكون الكلمات نفسها للجميع، يتشارك من يلعبون على هذه الشاشة لوحة واحدة.
local-name = لاعب أو فريق
local-add = إضافة
local-whose-go = من يجيب؟ هيا نضغط على الاسم.
local-whiteboard = اللعب على الشاشة الكبيرة
local-set-up = تغيير اللعبة أو الكلمات أو اللاعبين

team-refused-count = في الغرفة من فريقين إلى { PLURAL($limit) ->
    [zero] { $limit } فريق
    [one] فريق واحد
    [two] فريقين
    [few] { $limit } فرق
    [many] { $limit } فريقًا
   *[other] { $limit } فريق
}، أو 0 للعب بلا فرق.
team-refused-unknown = الفريق { $team } غير موجود في هذه الغرفة.
local-refused-too-many = لا تسع الشاشة الواحدة أكثر من { PLURAL($limit) ->
    [zero] { $limit } لاعب
    [one] لاعب واحد
    [two] لاعبين
    [few] { $limit } لاعبين
    [many] { $limit } لاعبًا
   *[other] { $limit } لاعب
} بلا أجهزة.
local-refused-not-local = لا يُلعب بالمقعد { $seat } على هذا الجهاز.

child-heading = الأطفال
child-help = نضغط على اسم كل طفل. يحصل الأطفال على وقت أطول وصورة إن وُجدت، ويحصل الجميع على كلمات أسهل.
child-seat = من الصغار
child-more-time = للأطفال وقت أطول.
child-refused-in-lesson = مقاعد الأطفال في غرف الأصدقاء فقط.
