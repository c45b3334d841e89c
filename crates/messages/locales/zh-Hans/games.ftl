refused-not-host = 只有房主才能这样做。
refused-not-seated = 你正在观战，想玩请先加入房间。
refused-solo-game = 这是多人房间的功能，单人游戏里不能用。
refused-your-game-is-over = 你的游戏已经结束了。
refused-no-turns = 大家在同时玩，没有回合可以跳过。
refused-unknown-verb = 这个游戏没有“{ $verb }”命令。
refused-unreadable-daily = 今日谜题是由其他版本的 Parlour 生成的。
refused-name = { $fault }
refused-unreadable = 无法读取{ $what }：{ $cause }。
unreadable-action = 操作
unreadable-options = 选项
unreadable-poll = 投票
unreadable-vote = 选票

verdict-won = 真棒！
verdict-lost = 游戏结束
verdict-gentle = 继续加油！
verdict-watched = 本轮结束
game-word-withheld = 等大家都完成后就公布答案。

run-position = 第 { $number }/{ $of } 个单词
run-total = 答对 { $solved }/{ $of } 个
run-solved = 对了，就是 { $word }！下一个。
run-missed = 答案是 { $word }。下一个。
run-missed-in-secret = 这个词溜走啦。下一个。

terminal-won-banner = 太棒了
terminal-won = 真棒！
terminal-lost-banner = 游戏结束
terminal-gentle-banner = 继续加油
terminal-lost = 游戏结束。
terminal-clue = 线索：{ $clue }

game-how-to-play = “{ $game }”怎么玩
game-play = 玩“{ $game }”
game-play-again = 再玩一次
game-score = 得分
game-guess = 提交
game-letters = 字母
game-letter-count = { $count } 个字母
game-refused-no-apostrophe = 就差一点！这个单词里有撇号，也要输入。
game-synonym = { $word } 也是这个意思，不算你错。不过这里要的是另一个词。
game-that-guess = ***
export-player = 玩家

unusable-one-letter = 只有一个字母
