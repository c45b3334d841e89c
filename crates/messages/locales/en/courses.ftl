### Courses. A course's lists are its units.

## Refusals

course-refused-unknown = There is no such course. It may have been deleted.
course-refused-not-yours = That is for the course’s editors. If you are one, sign in with your key.
course-refused-not-own-list = Only its maker can add a list to a course. Make a copy of it, and add that.
course-refused-not-a-unit = That list is not in this course.
course-refused-too-many = A teacher can keep { $limit } courses. Delete one first.
course-refused-too-many-units = That is more than { $limit } units.
course-refused-too-many-words = Together those units have more than { $limit } words. Choose fewer.
course-refused-mixed-languages = Those units are in different languages, so they cannot be used together.
course-refused-no-unit-chosen = Tick one unit or more first.

## Making and changing one

course-new = New course
course-introduction = A course keeps lists in order as its units, and shows where each class has got to.
course-name = Name of the course
course-make = Make the course
course-add-units = Add lists as units
course-edit = Edit the course
course-move-up = Move up: { $name }
course-move-down = Move down: { $name }
course-remove-unit = Take out
course-places = Where each class has got to
course-places-help = A lesson or homework on a later unit moves the class on by itself.
course-not-following = Not on this course
course-delete = Delete the course
    .question = Delete this course? Its lists and their homework stay.
course-deleted = The course is deleted. Its lists stay.

## Using one

course-unit-count =
    { PLURAL($count) ->
        [one] One unit
       *[other] { $count } units
    }
course-tick-units = Tick one unit, or several to use their words together.
course-open-unit = Words of { $name }
# Beside the unit that a class has got to, and the next.
course-at-hand = From its course
