host-title = 创建房间
host-tiles = 一起玩
host-who-plays = 和谁一起玩？
host-party-heading = 朋友或家人
host-party = 你也一起玩。如果你离开，会有别人接任房主。
host-your-name = 你的名字
host-open-party = 创建房间
host-class-heading = 课堂
host-class = 你管理房间，不参加游戏。学生不会接任房主，你还能看到每个单词的成绩。
host-open-class = 访客课堂

host-what-to-play = 玩点什么？
host-one-game = 单个游戏
host-save-words = 使用这些单词
host-all-rules = 全部规则
host-start = 开始“{ $game }”
host-projector = 大屏幕

host-controls = 房主操作
host-pause = 暂停
host-resume = 继续
host-skip = 跳过回合
host-stop-waiting = 不再等待
host-end = 结束本轮
host-end-question = 要为所有人结束这一轮吗？
host-change-game = 更换游戏或规则
host-download-games = 下载本轮记录
host-download-round = 下载第 { $round } 轮记录

host-players = 给玩家改名或移出玩家
host-player = 玩家
host-choose-player = 请选择…
host-new-name = 新名字
host-remove = 移出
host-ban = 禁止加入
host-unban = 解禁 <bdi>{ $name }</bdi>

host-settings = 房间设置
host-locked = 锁定房间
    .help = 新玩家无法加入。
host-listed = 公开房间
    .help = 陌生人可能通过“{ home-random }”来到这里。
host-generated-names = 自动分配昵称
    .help = 新玩家不用输入，就会得到“勇敢的水獭”这样的昵称。
host-max-players = 人数上限

host-link = 房主邀请
host-link-warning = 任何设备打开它，都能成为这堂课的房主。请不要显示在大屏幕上。
host-link-explanation = 这是担任这堂课房主的邀请。
host-link-claim = 用这台设备当房主
host-class-report = 成绩
host-report-heading = 课堂 { $code } 的成绩
host-back-to-room = 返回房间
host-class-deleted = 这堂课及其中的学生数据已删除。
