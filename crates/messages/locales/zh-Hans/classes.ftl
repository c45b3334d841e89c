class-refused-unknown = 找不到这个班级，可能已被删除。
class-refused-unknown-pupil = 班里没有这名学生。
class-refused-not-yours = 只有本班老师才能这样做。如果这是你的班级，请用密钥登录。
class-refused-not-in-class = 这里只对本班学生开放。请打开你的班级链接，从那里登录。
class-refused-not-for-pupils = 学生不能这样做，请找老师帮忙。
class-refused-wrong-pin = PIN 码不对，再看看你的卡片吧。
class-refused-locked = 这个名字的 PIN 码输错太多次了。请找老师要新的 PIN 码，或者等三小时再试。
class-refused-bad-title = 名称须为 1 至 { $limit } 个字符。
class-refused-bad-name = 学生姓名须为 1 至 { $limit } 个字符，“{ $name }”不符合要求。
class-refused-merge-with-self = 请选择另一名学生来合并。
class-refused-name-taken = 班里已经有叫“{ $name }”的学生了。
class-refused-too-many = 每位老师最多可以有 { $limit } 个班级。请先删除一个。
class-refused-too-many-pupils = 每个班级最多 { $limit } 名学生。
class-refused-already-a-class = 这个房间已经属于一个班级了。
class-refused-nothing-to-revise = 没有要复习的：学过的单词全班都已掌握。
class-refused-unknown-command = 班级没有这条命令。
class-refused-other-pupil = 刚才的页面是另一名学生的，所以这一步没有生效。
class-refused-no-pupil-chosen = 请先选择一名学生。
practice-refused-nothing-due = 现在没有要复习的单词，明天再来吧。
practice-refused-fixed = 练习的游戏和单词是自动选定的。
key-refused-wrong = 这个密钥无效。请检查一下；如果更换过，请用新的密钥。

teach-title = 教学
teach-introduction = 只需粘贴一次名单，学生全年都用同一身份，换设备也不变。
teach-new-list = 新建词表
teach-rooms = 课堂和教学房间
teach-older = 更早的 { $count } 项
teach-locked-out = { $name } 多次输错 PIN 码，已被锁定。
teach-overdue = { $title }（{ $count } 人逾期）
teach-finished = { $title }（{ $count }/{ $of } 人已完成）

class-new = 新建班级
class-name = 班级名称
class-register = 粘贴学生名单
class-register-help = 每行一个姓名，也可以直接粘贴表格中的几列。
class-check-names = 请核对姓名，有错就改
class-names-found = 找到 { $count } 个新姓名。{ $known ->
    [0] {""}
   *[other] 另有 { $known } 个已在班里，已略过。
}
class-make = 创建班级
class-from-room = 把这个房间转为班级
class-from-room-help = 每个名字都会成为一名学生，获得 PIN 码，并保留成绩。
class-pupils = 学生
class-words = 单词
class-pupil-count = { $count } 名学生
class-pin = PIN 码 { $pin }
class-locked = 已锁定
class-print = 打印
class-print-cards = 打印登录卡片
class-link = 给学生的链接
class-cover-link = 给同事的代课链接
class-cover-help = 同事凭此链接可以用你的任何词表上课，但看不到 PIN 码，也不能删除任何内容。
class-replace-cover = 更换代课链接
class-more-pupils = 添加学生
class-add = 添加
class-saved = 已保存。
class-expiry = 班级连续 400 天无人打开，就会自动删除。
class-delete = 删除班级
    .question = 要删除班级，以及所有学生的姓名、作业和单词记录吗？此操作无法撤销。
class-deleted = 班级及其学生的所有数据已删除。你的词表仍然保留。
class-pupil-name = 姓名
class-reset-pin = 重置 PIN 码
    .question = 要重置 PIN 码吗？这名学生的所有设备都会退出登录。
class-choose-pupil = 选择学生
class-merge-help = 此人在名单中的另一个名字
class-merge = 合并到这名学生
    .question = 要合并吗？另一个名字将被移除，其作业和设备都归到这名学生名下。
class-remove-pupil = 移除学生
    .question = 要移除这名学生及其全部作业和单词记录吗？此操作无法撤销。
class-pupil-removed = 这名学生及其所有数据已删除。

class-start-lesson = 开始上课
class-back-to-lesson = 返回课堂
class-lesson-with = 给{ $class }上课
class-lesson = 课堂
class-lesson-on = 课堂：{ $words }
class-revise-lesson = 复习课
class-revise-homework = 复习作业
class-revision-list = { $class }复习（{ $date }）
class-cover-heading = 为{ $class }代课
class-cover-instructions = 请选择单词。学生照常登录，就能在自己的页面上看到这堂课。
class-scan-to-join = 扫码或打开班级链接，点自己的名字，进入课堂。

class-tap-your-name = 点一下你的名字。
class-your-pin = 你的 PIN 码
class-for-this-lesson = 仅在本节课登录
    .help = 适合与别人共用的设备，两小时后自动退出登录。
class-not-me = 这不是我
class-change-pupil = 切换学生
class-lesson-is-on = 正在上课
class-join-lesson = 进入课堂
class-no-homework = 现在没有作业。
class-finished-homework = 已完成 { $count } 份
class-words-you-know = { $count ->
    [0] 你的单词
   *[other] 你已掌握 { $count } 个单词
}
class-words-you-are-learning = 你正在学 { $count } 个单词。同一个单词，有两天都能独立答对，就算掌握了。
class-show-words = 查看单词
class-sign-in-first = 请先登录你的班级
class-your-page = 班级页面

practice-title = 练习
practice-due = { $count ->
    [0] 今天没有要复习的单词。
   *[other] 有 { $count } 个单词该复习了，一轮最多五分钟。
}
practice-begin = 开始练习
practice-daily = 每日练习
practice-more = 再练一轮
practice-back = 返回

markbook-title = 成绩册
markbook-help = 最新的作业排在最前。✓ 表示已完成，后面是独立答对的词数；“迟”表示迟交；3/20 表示已开始；– 表示未开始。红色表示逾期。
markbook-pupil = 学生
markbook-known = 已掌握
markbook-learning = 学习中
markbook-not-begun = 未开始
    .short = –
markbook-begun = 共 { $of } 个，已完成 { $done } 个
    .short = { $done }/{ $of }
markbook-done = 已完成，独立答对 { $recalled } 个
    .short = ✓{ $recalled }
markbook-done-late = 迟交，独立答对 { $recalled } 个
    .short = 迟{ $recalled }
markbook-chart = 已掌握词数（按周）
markbook-chart-summary = 目前平均每人掌握 { $count } 个单词。图表从 { $since } 那一周开始。
markbook-knows = 学过 { $of } 个单词，已掌握 { $known } 个
markbook-state = 状态
markbook-last-met = 最近学习
markbook-word-known = 已掌握
markbook-word-learning = 学习中
markbook-word-missed = 未答对
markbook-word-not-met = 未学过
markbook-find-word = 单词（与词表写法一致）
markbook-find = 查看
markbook-no-words = 学生在课堂或作业中学过的单词会显示在这里。

key-heading = 你的密钥
key-help = 有了密钥，就算换了设备，或这台设备不记得你了，也能找回你的全部内容。
key-make = 生成密钥
key-replace = 更换密钥
key-replace-question = 要生成新密钥吗？旧密钥将失效，已登录的设备不受影响。
key-sign-others-out = 让其他设备退出登录
key-others-signed-out = 你的其他设备已退出登录。如果别人有你的密钥，请把密钥也换掉。
key-made-already = 你已经生成过密钥，它仍然有效，但无法再次显示。
key-have-one = 我有密钥
key-how-to-use = 扫码，或打开 { $address } 输入密钥
key-warning = 密钥只显示这一次。请打印出来或妥善保存：谁拿到它，谁就能以你的身份登录。
key-done = 完成
key-sign-in-heading = 用密钥登录
key-sign-in = 登录
key-signed-in = 你已登录。
key-replaces-player = 此前在这个浏览器里玩过和创建的内容仍属于原来的玩家；如果那位玩家没有密钥，就再也找不回来了。
