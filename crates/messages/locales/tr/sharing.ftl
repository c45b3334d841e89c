share-refused-not-owner = Bunu yalnızca sahibi yapabilir.
share-refused-unknown-colleague = O meslektaşınızın artık erişimi yok.
share-refused-too-many = Meslektaşlar ve bekleyen davetler toplamda en fazla { $limit } olabilir.

share-title = Paylaş
share-classroom = Google Classroom’da paylaş
share-teams = Microsoft Teams’de paylaş
share-class = Bir meslektaşla birlikte okutun
    .help = Siz izin verdiğiniz sürece çizelgeyi ve öğrenci kartlarını görür, ders işler ve ödev verir.
    .end-question = Erişimi kaldırılsın mı? Varsa vekillik de biter ve bu sınıfın ödevlerinin meslektaş bağlantıları yenilenir. Bir öğrencinin kartını kopyaladıysa o kartı kendiniz yenileyin.
share-course = Bir meslektaşla birlikte düzenleyin
    .help = Kursu ve listelerini kullanabilir, değiştirebilir. Sınıflarınızla ilgili hiçbir şey göremez.
    .end-question = Bu kursa erişimi kaldırılsın mı?
share-colleagues-name = Meslektaşınızın adı
share-invite = Davet oluştur
share-who-has-access = Erişimi olanlar
share-unnamed = Bir meslektaş
share-owner = Sahibi
share-end = Erişimini kaldır
share-leave = Ayrıl
share-leave-question = Ayrılmak istiyor musunuz? Geri dönmek için yeni bir davet gerekir.
share-hand-over = Sınıfı devret
share-hand-over-question = { $name } bu sınıfın sahibi olsun mu? Siz ayrılana ya da o erişiminizi kaldırana kadar sınıfı okutmaya devam edersiniz.

invitation-class-title = { $name } sınıfını okutun
invitation-class = Bir meslektaşınız sizi bu sınıfı birlikte okutmaya davet ediyor. Bağlantı bir kez çalışır; bu yüzden kendi cihazınızda açın.
invitation-course-title = { $name } kursunu düzenleyin
invitation-course = Bir meslektaşınız sizi bu kursu kullanmaya ve düzenlemeye davet ediyor. Bağlantı bir kez çalışır; bu yüzden kendi cihazınızda açın.
