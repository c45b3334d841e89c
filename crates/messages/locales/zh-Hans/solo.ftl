solo-difficulty = 难度
solo-reset = 重来
solo-reset-help = 按这些设置开始新的一局
solo-restart-question = 要开始新的一局吗？这一局不会保留。

welcome-heading = 欢迎来玩“字母重组”
welcome-email = 邮箱
welcome-email-help = 邮箱只有你自己看得到。我们不会给它发邮件，点“退出”就会删除。
welcome-bad-email = 请填写邮箱地址，如 ada@example.org。
welcome-start = 开始玩
welcome-carry-on = 继续当前这一局
welcome-new-game = 开始新的一局
welcome-exit = 退出
welcome-exit-question = 现在退出吗？这一局不会保留。
welcome-refused-unknown-command = “字母重组”没有这条命令。
