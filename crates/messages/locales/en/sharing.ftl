### Share: links, and colleagues.

## Refusals

share-refused-not-owner = Only its owner can do that.
share-refused-unknown-colleague = That colleague no longer has access.
share-refused-too-many = There can be { $limit } colleagues and open invitations together.

## The page

share-title = Share
share-classroom = Post in Google Classroom
share-teams = Post in Microsoft Teams
share-class = Teach it with a colleague
    .help = They see the markbook and the pupils’ cards, run lessons and set work, for as long as you let them.
    .end-question = End their access? Any cover ends too, and invitations to this class’s homework are replaced. If they have copied a pupil’s card, replace that yourself.
share-course = Edit it with a colleague
    .help = They can use and change the course and its lists. They see nothing of your classes.
    .end-question = End their access to this course?
share-colleagues-name = Your colleague’s name
share-own-name = Your own name, for them to see
share-invite = Make an invitation
share-who-has-access = Who has access
# Somebody whose name is not known.
share-unnamed = A colleague
share-owner = Owner
share-end = End their access
share-leave = Leave
share-leave-question = Leave? You would need a new invitation to come back.
share-hand-over = Hand the class over
share-hand-over-question = Make { $name } the owner of this class? You go on teaching it, until you leave or they end your access.

## Accepting an invitation

invitation-class-title = Teach { $name }
invitation-class = A colleague invites you to teach this class with them. The invitation works once, so open it on a device of your own.
invitation-course-title = Edit { $name }
invitation-course = A colleague invites you to use and edit this course. The invitation works once, so open it on a device of your own.
