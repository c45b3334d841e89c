name-empty = Lütfen bir ad yaz.
name-too-long = Ad en fazla { $limit } karakter olabilir.
name-rude = Lütfen başka bir ad seç: bu ad herkesin gördüğü bir ekranda hoş durmayabilir.

name-someone = Biri

verbatim = { $text }

nickname = { $quality } { $animal }
nickname-qualities = Akıllı, Altın, Atılgan, Becerikli, Bilge, Cesur, Cömert, Çalışkan, Çevik, Güleç, Hızlı, Kahraman, Kibar, Kozmik, Meraklı, Mutlu, Neşeli, Pırıltılı, Sabırlı, Sakin, Sevimli, Şanslı, Şen, Zeki
nickname-animals = Aslan, Bülbül, Ceylan, Çita, Flamingo, Karaca, Kanguru, Kaplan, Kartal, Kelebek, Kırlangıç, Kirpi, Koala, Kunduz, Leylek, Martı, Panda, Penguen, Serçe, Sincap, Şahin, Tavşan, Yunus, Zebra
