site-name = Parlour
site-page-title = { $page } · Parlour
site-home = Parlour 首页
site-links = 网站导航
site-you = 我的
site-yourself = 你
site-api = API
site-back-home = 返回首页

site-help = 帮助
site-close = 关闭
site-copy = 复制
site-copy-this = 复制：{ $label }
site-save = 保存
site-rename = 改名
site-name-label = 名字

notice-unreachable = 连不上服务器。请检查网络后再试。
notice-offline = 网络断开了。你的这一步已记下，网络一恢复就会发送。
notice-paused = 已暂停。你的这一步已记下，游戏继续后就会生效。
notice-sending = 正在等待服务器响应…
notice-reconnecting = 正在重新连接… 座位还给你留着。
notice-copied = 已复制。
notice-selected = 已选中，请用键盘或菜单复制。

failure-tiles = 哎呀
failure-not-found = 这里什么也没有
failure-too-fast = 请慢一点
failure-unavailable = 马上回来
failure-sign-in = 你是哪位？
failure-other = 这次没成功

home-heading = 自己玩，全家玩，全班一起玩
home-code = 有房间号或卡片号码？
home-big-screen = 用这台设备当大屏幕
home-join = 加入
home-together-heading = 一起玩
home-together = 亮出房间号，大家用各自的手机加入，不用注册。
home-random = 随机加入游戏
home-teachers-heading = 教师专区
home-ways-back = 快速返回
home-classes = 你的班级
home-teachers = 粘贴一份词表，各种游戏、练习纸和自动批改的作业就都有了。
home-own-words = 用自己的单词
home-lab = 概率实验室
home-recent = 你最近的成绩

profile-title = 你的游戏
profile-nothing-stored = 这里还没有保存你的任何信息。玩过之后，就能看到你的获胜次数和连续打卡天数。
profile-pick-a-game = 选个游戏
profile-played = 已玩
profile-won = 获胜
profile-streak = 连续打卡
profile-best-score = 最高分
profile-no-games = 玩完一局，就会显示在这里。
profile-recent = 最近的成绩
profile-delete-heading = 删除我的所有数据
profile-delete-shared = 还有别人用过这台设备。以下各人的作业也会一并删除：{ $names }
profile-delete-warning = 你的游戏、成绩、得分、词表、课程、作业、课堂和班级都将删除，你的名字也会从所有房间中移除。有同事共同任教的班级将归该同事所有。此操作无法撤销。
profile-delete = 全部删除
profile-deleted = 你的所有数据已删除。

about-title = 关于
about-heading = 关于 Parlour
about-licence = Parlour { $version } 是自由软件，你可以任选 MIT 许可证或 Apache 2.0 许可证。
about-notices = 它还使用了其他自由软件，这些软件有<a href="{ $link }">各自的声明</a>。
about-privacy-heading = 会保存你的哪些信息
about-privacy = 一个含有随机令牌的 Cookie、你输入的名字，以及你的游戏记录。没有账号，也没有跟踪器。在<a href="{ $link }">“我的”页面</a>可以一键全部删除。学生的姓名和成绩属于班级，可由本班老师删除。
about-words-heading = 单词来源
about-model-written = 线索、类别、主题、屏蔽词表和译文均由 AI 模型生成。
about-cldr = 字母表、排序规则和语言名称来自 Unicode CLDR，© Unicode, Inc.，依 Unicode License v3 使用。
about-dictionary = 词典修改自 Kevin Atkinson 等人编写的 SCOWL 2020.12.07：去掉了重音符号，并增删了部分单词。其版权声明如下。

reference-title = JSON API

doorstep-needs-cookie = 我们用 Cookie 记住你的游戏，方便你回来接着玩。
doorstep-start = 开始玩
password-title = 需要密码
password-label = 密码
password-wrong = 密码不对。请询问这台服务器的管理员。
password-go-on = 继续
password-elsewhere = 请在另一个标签页输入密码，然后再保存一次。
password-remembered = 这个浏览器会记住密码。
site-deleted-but-backed-up = { $deleted }服务器在此之前的最后一份备份最迟将于 { $date }清除。
