start-open = Parlour 已启动，地址是 { $address }
start-shared = 其他设备可以从这个地址加入：{ $address }
start-zone = 时区：{ $zone }
start-operator = 要以管理员身份管理，请打开 { $link }
start-data = 数据保存在 { $file }
start-keep-window = 有人在玩时，请不要关闭这个窗口。关闭后 Parlour 会停止，但不会丢失任何内容。
start-press-enter = 按回车键关闭这个窗口。

https-waiting = Parlour 正在获取证书，通常只需几秒钟。拿到证书后，页面就能打开。
https-valid-until = HTTPS 证书有效期至 { $date }。
https-no-record = 没有证书：域名 { $domain } 还没有指向任何地方。请到购买域名的网站添加一条 A 记录，填入这台服务器的公网地址。Parlour 会自动重试，重启后则会立即重试。（{ $cause }）
https-not-reached = 没有证书：无法通过 { $domain } 访问这台服务器。请确认域名的 A 记录和 AAAA 记录（如果有）填的是这台服务器的公网地址，防火墙或路由器已放行 443 端口，并且没有代理或其他网站服务器替它应答。Parlour 会自动重试，重启后则会立即重试。（{ $cause }）
https-too-often = 没有证书：为 { $domain } 申请证书太频繁了。请让 Parlour 继续运行，它会再试。（{ $cause }）
https-refused = 没有证书：颁发机构拒绝为 { $domain } 颁发证书。请检查拼写，并确认这是你拥有的互联网域名。（{ $cause }）
https-no-authority = 没有证书：颁发机构没有正常应答。请检查这台服务器的互联网连接和时钟。Parlour 会自动重试。（{ $cause }）

invitation-title = 给{ $name }的邀请
invitation-teacher = 接受邀请后，就能在这台服务器上创建词表、班级和作业。邀请只能用一次，请在自己的设备上打开。
invitation-operator-title = 管理这台 Parlour 服务器
invitation-operator = 管理员可以邀请老师、下载备份，还能删除任何内容。此链接只能用一次，请在自己的设备上打开。
invitation-accept = 接受
invitation-have-key = 我已有密钥，先去登录
invitation-not-needed = 你已经有这个权限了。请把此链接发给受邀的老师。
invitation-needed = 需要邀请
invitation-refused-unknown = 这份邀请已被使用或已过期。如果是你用的，请直接前往“教学”页面；否则请向这台服务器的管理员再要一份。

operator-title = 本服务器
operator-back = 返回服务器页面
operator-refused = 只有这台服务器的管理员才能查看或操作。
operator-role = 管理员
operator-no-name = 未填名字

operator-teachers = 老师
operator-only-invited = 只有你邀请的人才能创建词表、班级和作业，但人人都可以加入游戏。
operator-password-or-invited = 你邀请的人和知道密码的人可以创建词表、班级和作业。人人都可以加入游戏。
operator-anybody-teaches = 能访问这台服务器的人都可以创建词表、班级和作业，所以目前不需要邀请。
operator-teachers-name = 老师的姓名
operator-invite = 生成邀请
operator-invited = 请复制链接，发给{ $name }。链接只能用一次。
operator-invitation = 给{ $name }的邀请，有效期至 { $date }
operator-withdraw = 撤回这份邀请
operator-new-key = 新密钥
    .question = 要为{ $name }生成新密钥吗？旧密钥将失效，对方的所有设备都会退出登录。
operator-dismiss = 终止邀请
    .question = 要终止对{ $name }的邀请吗？对方已创建的内容会保留，也仍可给自己的班级上课。
operator-refused-own-access = 你不能在这里移除自己，可以请另一位管理员来操作。
operator-key-title = { $name }的新密钥
operator-key-link = 对方的登录链接
operator-key-help = 请现在复制，之后不会再显示。只发给本人：凭此链接可以打开对方的班级和成绩。

operator-backups = 备份
operator-last-backup = 上次备份：{ $time }
operator-backups-kept = 每天生成并检查一份备份，保留两周。这个文件夹里有 { $count } 份，共占 { $size }：
operator-backups-none-yet = 即将生成第一份备份。
operator-backups-off = 每日备份已关闭。
operator-backups-impossible = Parlour 只能备份文件形式的数据库。PostgreSQL 请用 pg_dump 备份。
operator-backup-failed = 上次备份失败：{ $cause }
operator-backups-foreign = 这里有旧数据库的备份，Parlour 不会改动它们。要恢复其中一份，请停止 Parlour，然后运行：{ $command }
operator-download = 下载备份
operator-download-help = 备份在点击时生成。请存到另一台电脑上，并注意保密：里面有所有姓名和成绩。要恢复备份，请停止 Parlour，然后运行：{ $command } 文件名

operator-phones = 手机能连上吗？
operator-scan = 把手机连到玩家要用的网络，然后扫这个码。
operator-look-again = 看看是否连上了
operator-reached = 有设备连上了：{ $time }
operator-not-reached = 如果手机打不开，请确认它连的是同一个 Wi-Fi，这个网络不是访客网络，并且电脑的防火墙已放行 Parlour。
operator-shut-in = Parlour 被设为只接受本机连接，所以手机都连不上。请去掉 --host 再启动。
operator-phone-works = 这台设备能连上 Parlour
operator-same-machine = 这就是运行服务器的电脑。请用手机试试。

operator-storage = 存储空间
operator-storage-used = 已用 { $used }。
operator-storage-of = 已用 { $used }，共 { $limit }。
operator-storage-full = 空间已满，要先删除一些内容才能再新建。
operator-free-storage = 看看是什么占了空间
operator-largest = 谁占用最多
operator-kind = { $kind ->
    [lists] 词表
    [files] 照片和录音
    [homework] 作业
    [rooms] 游戏和房间
    [results] 成绩
    [marks] 学生的答案
    [classes] 班级
    [links] 链接
    [players] 玩家
    [scores] 得分
    [answers] 最近的请求
    [categories] 类别
   *[dailies] 每日谜题
}：{ $count }
operator-link = 按链接删除内容
operator-link-help = 可以是词表、作业、房间、班级、学生或成绩页面。删除前会先告诉你它是什么。
operator-find = 删除…
operator-refused-link = 这不是词表、作业、房间、班级、学生或成绩页面的链接。
operator-remove-title = 要删除吗？
operator-removes-list = 词表“{ $name }”。用它布置的作业仍会保留。
operator-removes-homework = 作业“{ $name }”及其成绩。
operator-removes-room = 房间 { $name } 及其成绩。
operator-removes-class = 班级“{ $name }”，以及所有学生的姓名、作业和单词记录。
operator-removes-pupil = 学生“{ $name }”及其全部作业和单词记录。
operator-removes-player = 用户“{ $name }”及其全部词表、班级、学生、作业和成绩。
operator-removes-results = 这个成绩页面。
operator-remove = 永久删除
operator-removed = 已删除。
