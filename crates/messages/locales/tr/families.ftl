families-print = Veli toplantısı için yazdır
families-title = Her aile için bir sayfa
families-languages = Her ailenin dilini seçin
families-language = Evde konuşulan dil (anlamlar ve aileye verilecek sayfa için)
families-as-mine = Benimkiyle aynı
families-explanation = Not, ilk denemede doğru bilinen kelimelerin sayısıdır. Bir kelime iki ayrı günde hatırlanınca biliniyor sayılır. En yararlısı, çoğu gün birkaç dakika alıştırma yapmaktır.

record-average = Not ortalaması
record-finished = Biten ödevler
record-practice = Son dört haftada alıştırma yapılan günler
record-work = Ödevler ve testler
record-hardest = En zor kelimeler
record-all-classes = Bu sayılar, öğrencinin şu an ya da daha önce yer aldığı bütün sınıflarınızı kapsar.
