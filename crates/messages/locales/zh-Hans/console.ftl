console-title = 控制台
console-menu = 菜单
console-enter = 发送
console-goodbye = 谢谢你来玩，下次见！

console-menu-help = 输入游戏编号或房间号。输入 /menu 可以回到这里。
console-menu-prompt = 游戏或房间号：
console-not-on-the-menu = 这既不是游戏，也不是房间号。

console-level = { $name }：{ $help }
console-level-prompt = 选择难度（{ $keys }）：
console-not-a-level = 没有这个难度。
console-play-again = 再玩一次？（Y/N）
console-yes-answers = 是, 是的, 好, 好的, 要, y, yes
console-no-answers = 否, 不, 不了, 不要, n, no
console-not-yes-or-no = 输入 Y 再玩一次，输入 N 结束。

console-room-title = 房间 { $code }：{ $game }
console-cut-off = 连不上服务器。座位还给你留着，正在继续尝试连接。
console-name-prompt = 你的名字：
console-given-name-prompt = 按回车键领取昵称：
console-seconds-left = 还剩 { $seconds } 秒。
console-host-help = 输入 /start 开始一轮，输入 /match quick、family 或 lesson 开始比赛，输入 /leave 离开。
console-guest-help = 等待房主开始。输入 /leave 可以离开房间。
console-not-a-match = 请输入 /match quick、/match family 或 /match lesson。
