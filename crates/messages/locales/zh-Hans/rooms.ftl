room-you-were-removed = 房主已把你移出房间。
room-you-are-banned = 房主已禁止你加入这个房间。
room-is-paused = 房主暂停了游戏。

room-refused-locked = 房主已锁定这个房间。
room-refused-full = 房间已经满了。
room-refused-name-taken = 房间里已经有人叫“{ $name }”了，加个字区分一下吧。
room-refused-host-cannot-join = 课堂的房主不参加游戏。
room-refused-pupil-cannot-host = 课堂的房主不参加游戏。请先离开房间。
room-refused-wrong-key = 这不是这堂课的房主邀请。
room-refused-unknown-seat = 房间里没有 { $seat } 号座位。
room-refused-cannot-kick-host = 不能移出房主，请直接离开房间。
room-refused-not-banned = 这名玩家没有被禁止加入。
room-refused-max-players = 一个房间可容纳 1 至 { $limit } 名玩家。
room-refused-homework = 这份作业的规则是老师定好的。
room-refused-needs-company = 这个游戏要在房间里玩，至少需要两名玩家。
room-refused-no-players = 还没有人来玩。
room-refused-not-started = 游戏还没开始。
room-refused-round-in-progress = 有一轮正在进行，请先结束它。
room-refused-round-over = 游戏已经结束了。
room-refused-stale-round = 那一步属于已经结束的一局，所以没有算进这一局。
room-refused-stale-skip = 那个回合已经结束，所以没有跳过任何人。
room-refused-other-pupil = 这个浏览器在这里的身份是 { $name }，成绩也记在这个名字下。其他人请换一台设备，或使用无痕窗口。
room-refused-stale-move = 游戏已经有了新进展，那一步没有生效。这是现在的局面。
room-refused-stale-word = 那一步是针对上一个词的，没有用在这个词上。
room-refused-move-too-high = 你的下一步应是第 { $next } 步。
room-refused-too-many-moves = 一局最多 { $limit } 步。
room-refused-paused-not-ranked = 暂停过的一轮不计入排行榜。
room-refused-past-day-not-ranked = 往日谜题不计入排行榜。
room-refused-game-not-ranked = 这个游戏没有排行榜；用自己的词表玩的游戏也都没有。
room-refused-class-not-ranked = 班级的游戏不计入公开排行榜。
room-refused-unknown = 找不到这个房间，检查一下房间号再试吧。
room-refused-damaged = 这个房间的游戏存档已损坏。
room-refused-newer-format = 这个房间是用较新版本的 Parlour 保存的，将保持原样。
room-refused-too-many-solo = 每人最多可以有 { $limit } 局单人游戏。请选一局已有的重新开始。
room-refused-too-many-live = 每人最多可以有 { $limit } 个多人房间。请选一个已有的重新开始。
room-refused-not-a-class = 只有课堂可以删除。
room-refused-no-export = 这一轮没有可下载的记录。
room-refused-bad-code = 房间号是七位数字，学生卡片上的号码是十五位。
room-refused-no-seat-chosen = 请先选择一名玩家。
room-refused-unknown-command = 房间没有这条命令。

room-with-words = 房间 { $code }：{ $words }
room-title = 房间 { $code }
room-code = 房间号
room-link = 加入链接
room-qr-code = { $link } 的二维码
room-scan-or-go = 扫码，或打开 <b>{ $address }</b>
room-none-listed = 现在没有公开的房间。你可以创建一个，再在设置里把它公开。
room-join-heading = 加入“{ $game }”
room-join-any-game = 一起来玩吧！
room-given-nickname = 你会自动得到一个昵称。
room-your-nickname = 你的昵称
room-join = 加入房间
room-leave = 离开房间

room-you-are-in = <bdi>{ $name }</bdi>，欢迎加入！
room-your-team = 你的队伍：<b>{ $team }</b>
room-next-up = 接下来玩：<b>{ $game }</b>
room-waiting-for-host = 接下来玩：<b>{ $game }</b>。等待房主开始。
room-player-count = { $count } 名玩家
room-swap-picture = 点一下换个头像
room-nobody-yet = 还没有人加入。
room-more-players = 另有 { $count } 人

room-seat-host = 房主
room-seat-away = 暂离
room-seat-finished = 已完成

room-time-left = 剩余时间
room-scores = 得分
room-progress = 进度
room-finished-count = { $done }/{ $of } 人已完成
room-waiting-for-others = 等一等其他人：{ $done }/{ $of } 人已完成。
room-paused-heading = 已暂停
room-paused = 计时已暂停，房主很快就会继续。
room-paused-by-you = 计时已暂停，等你来继续。
room-own-board = 本房间排行榜
room-own-board-help = 按名次计分，每轮最多 100 分
room-submit-score = 把我的得分提交到排行榜
room-results-link = 成绩分享页
room-refresh = 这个浏览器无法实时更新，点这里查看最新情况。
room-host-chooses = 接下来玩什么，由房主决定。
room-sound = 声音
room-sound-needs-a-press = 按任意键开启声音

room-who-scores-first = 谁会领先？
room-whose-turn = 轮到 <bdi>{ $name }</bdi> 了
room-found-a-word = <b><bdi>{ $name }</bdi></b> 找到了 <b>{ $letters }</b> 个字母的单词
room-answers = 答案是……
room-solved-by = { $count ->
    [0] 没有人答对
   *[other] { $count } 人答对
}

news-skipped = 房主跳过了 { $name } 的回合。
news-you-were-skipped = 房主跳过了你的回合，你没有任何损失。
news-renamed = 房主把一名玩家改名为“{ $name }”。
news-you-were-renamed = 房主把你的名字改成了“{ $name }”。
news-new-host = 现在 { $name } 是房主。
news-you-are-host = 现在你是房主了。
news-locked = 房间已锁定，新玩家无法加入。
news-unlocked = 房间重新开放了。
news-list-deleted = 房间的词表已被删除，现已改回内置单词。
news-round-left-out = 比赛中有一轮无法进行，已跳过。
news-removed = 房主移出了一名玩家。
news-banned = 房主已禁止一名玩家加入。
news-unbanned = 房主解禁了一名玩家，对方可以重新加入了。
news-deserted = 大家都离开了，比赛暂停等候。
news-resumed = 有人回来了，比赛继续。

news-missed-rounds = 你离开期间，有 { $count } 轮已结束。
news-missed-turns = 你离开期间，其他人继续轮流玩。你的机会没有减少。
news-no-longer-host = 你离开期间，别人成了房主。
