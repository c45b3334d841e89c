name-empty = 请填一个名字。
name-too-long = 名字最多 { $limit } 个字符。
name-rude = 换个名字吧，这个不太适合出现在大家都看得到的屏幕上。

name-someone = 某位玩家

verbatim = { $text }

nickname = { $quality }的{ $animal }
nickname-qualities = 闪亮, 大胆, 勇敢, 自在, 机灵, 沉着, 开朗, 聪明, 神奇, 好奇, 威风, 热情, 温柔, 金色, 快乐, 幽默, 认真, 善良, 幸运, 活泼, 灵巧, 优雅, 阳光, 敏捷
nickname-animals = 松鼠, 海豚, 老鹰, 猎豹, 燕子, 狐狸, 刺猬, 兔子, 天鹅, 考拉, 百灵鸟, 狮子, 小鹿, 雪豹, 水獭, 猫头鹰, 熊猫, 企鹅, 海鸥, 喜鹊, 海豹, 老虎, 蜂鸟, 斑马
