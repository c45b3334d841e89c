console-title = Konsol
console-menu = Menü
console-enter = Gönder
console-goodbye = Oynadığın için teşekkürler.

console-menu-help = Bir oyunun numarasını ya da oda kodunu yaz. /menu ile buraya dönersin.
console-menu-prompt = Oyun ya da kod:
console-not-on-the-menu = Bu ne bir oyun ne de oda kodu.

console-level = { $name }: { $help }
console-level-prompt = Zorluk seç ({ $keys }):
console-not-a-level = Böyle bir zorluk yok.
console-play-again = Bir daha oynar mısın? (E/H)
console-yes-answers = e, evet, y, yes
console-no-answers = h, hayır, hayir, n, no
console-not-yes-or-no = Yeniden oynamak için E, bırakmak için H yaz.

console-room-title = Oda { $code }: { $game }
console-cut-off = Sunucuya ulaşılamıyor. Yerin korunuyor, bağlantı yeniden denenecek.
console-name-prompt = Adın:
console-given-name-prompt = Bir ad almak için Enter’a bas:
console-seconds-left = { $seconds } saniye kaldı.
console-host-help = Tur başlatmak için /start; maç için /match quick, family ya da lesson; ayrılmak için /leave yaz.
console-guest-help = Oda sahibinin turu başlatması bekleniyor. Ayrılmak için /leave yaz.
console-not-a-match = /match quick, /match family ya da /match lesson yaz.
