team-red-diamonds = Kırmızı Elmaslar
team-blue-moons = Mavi Hilaller
team-gold-stars = Altın Yıldızlar
team-green-triangles = Yeşil Üçgenler
team-pink-hearts = Pembe Kalpler
team-purple-bolts = Mor Şimşekler
team-orange-circles = Turuncu Daireler
team-teal-squares = Turkuaz Kareler

team-heading = Takımlar
team-count = Takım sayısı
team-none = Takım yok
team-shuffle = Takımları karıştır
team-move = Oyuncu taşı

local-heading = Cihazı olmayan oyuncular
local-help = Büyük ekranda oynayacak takımlar ya da bu telefonu paylaşacak kişiler eklenebilir. Hamleleri buradan yapılır. Herkesin kelimeleri aynıysa bu ekrandakiler tek bir oyun tahtasını paylaşır.
local-name = Oyuncu ya da takım
local-add = Ekle
local-whose-go = Cevap verenin adına dokun.
local-whiteboard = Büyük ekranda oyna
local-set-up = Oyunu, kelimeleri ya da oyuncuları değiştir

team-refused-count = Bir odada 2–{ $limit } takım olur; takımsız oyun için 0 girilir.
team-refused-unknown = Bu odada { $team } numaralı takım yok.
local-refused-too-many = Bir ekranda cihazı olmayan en fazla { $limit } oyuncuya yer var.
local-refused-not-local = { $seat } numaralı yer bu cihazdan oynanmıyor.

child-heading = Çocuklar
child-help = Her çocuğun adına dokun. Çocuklara daha çok süre ve varsa bir resim verilir; herkese de daha kolay kelimeler gelir.
child-seat = çocuk
child-more-time = Çocukların daha çok süresi var.
child-refused-in-lesson = Çocuk yerleri yalnızca arkadaş odalarında olur.
