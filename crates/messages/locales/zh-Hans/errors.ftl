refused-unknown-player = 这名玩家已被删除。请以新玩家的身份重新开始。
refused-damaged = 服务器上保存的这份数据已损坏，无法打开。
refused-newer-format = 这份内容是用较新版本的 Parlour 保存的，将保持原样。
error-not-found = 这个地址没有任何内容。
error-method-not-allowed = 这个地址不支持该请求方法。
error-too-large = 请求过大。上限为 64 KB，词表为 2 MB。
error-cross-site = 请求来自其他网站，已被拒绝。如果 Parlour 运行在代理后面，请在启动时加上 --public-url。
error-timeout = 请求超时。
error-bad-field = “{ $name }”的值不在允许范围内。
error-unreadable = 无法读取这些内容。

error-player-too-fast = 你的操作太快啦，稍等一下再试。
error-address-too-fast = 来自你的网络地址的请求太多，请稍等。
error-too-many-new-players = 来自你的网络地址的新玩家太多，请稍等。
error-player-guesses-codes = 房间号输错太多次了，请稍等。
error-address-guesses-codes = 你的网络地址输错房间号的次数太多，请稍等。
error-address-guesses-passwords = 你的网络地址输错密码的次数太多，请等一分钟。
error-stored-too-much = 最近从这里保存的内容太多了，请稍后再试。
error-password-required = 在这台服务器上创建词表、班级、作业和房间需要密码，但人人都可以加入游戏。
error-invitation-required = 在这台服务器上，只有受邀的老师才能创建词表、班级和作业。请向管理员索取邀请。人人都可以加入游戏。
error-too-many-connections = 你已经打开了 { $limit } 个实时连接，请先关掉一些。

error-busy = 服务器太忙了，请稍后再试。
error-storage-full = 服务器已满，无法新建内容，进行中的游戏可以玩完。请告知管理员。
error-disk-full = 服务器磁盘已满，未能保存。请等有空间后再试。
error-database-unavailable = 服务器暂时无法读取或保存游戏，请稍后再试。

error-no-token = 请发送 Authorization: Bearer TOKEN，令牌可通过 POST /api/v1/players 获取。
error-unknown-token = 服务器无法识别该令牌。请通过 POST /api/v1/players 获取新令牌。
error-key-reused = 该 Idempotency-Key 已用于其他请求。请为每个请求使用不同的键。
error-bad-key = Idempotency-Key 须为 1 至 { $limit } 个 ASCII 字符。
error-bad-body = 请求体不是此路由接受的 JSON：{ $cause }。
error-body-is-no-object = 请求体不是此路由接受的 JSON：必须是用花括号括起来的对象。
error-bad-message = 该消息不是命令：{ $cause }。
error-message-too-large = 每条消息须为不超过 16 KB 的命令。
error-closing = 服务器正在关闭。
error-access-ended = 你的访问权限已失效。
error-address-guesses-cards = 你的网络地址输错卡片号码的次数太多。请扫描卡片，或稍等再试。
error-room-deleted = 房间已被删除。
error-not-a-websocket = 请用 WebSocket 连接此路由，或用 ?after=VERSION 轮询房间。
error-classic-too-fast = too many requests
