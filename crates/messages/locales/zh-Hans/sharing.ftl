share-refused-not-owner = 只有所有者才能这样做。
share-refused-unknown-colleague = 这位同事已经没有访问权限了。
share-refused-too-many = 同事和待接受的邀请合计最多 { $limit } 个。

share-title = 分享
share-classroom = 发布到 Google Classroom
share-teams = 发布到 Microsoft Teams
share-class = 与同事一起任教
    .help = 在你允许期间，同事可以查看成绩册和学生卡片、上课和布置作业。
    .end-question = 要收回这位同事的访问权限吗？代课也会一并结束，本班作业给同事的链接都会更换。如果对方复制过学生的卡片，请自行更换那张卡片。
share-course = 与同事一起编辑
    .help = 同事可以使用和修改课程及其词表，但看不到你班级的任何内容。
    .end-question = 要收回这位同事对这门课程的访问权限吗？
share-colleagues-name = 同事的姓名
share-invite = 生成邀请
share-who-has-access = 谁有访问权限
share-unnamed = 一位同事
share-owner = 所有者
share-end = 收回权限
share-leave = 退出
share-leave-question = 要退出吗？再次加入需要新的邀请。
share-hand-over = 移交班级
share-hand-over-question = 要让 { $name } 成为这个班级的所有者吗？你仍可继续任教，直到你退出或对方收回你的权限。

invitation-class-title = 任教{ $name }
invitation-class = 一位同事邀请你一起教这个班级。链接只能用一次，请在你自己的设备上打开。
invitation-course-title = 编辑“{ $name }”
invitation-course = 一位同事邀请你使用和编辑这门课程。链接只能用一次，请在你自己的设备上打开。
