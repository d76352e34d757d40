refusal-bad-squares = I cannot read “{ $typed }” as squares. Write them like `D4-D9, F2`.
refusal-off-the-map = That is off the map, which goes from A1 to { $last }.
refusal-bad-size = I cannot read “{ $typed }” as a size. Write columns and rows, like `16x12`.
refusal-map-size = A map has { $low } to { $high } squares along each side, and this one would have { $width } by { $height }.
refusal-map-full = The map would have too few open squares for everyone.
refusal-layout-sign = Row { $number } of the layout has “{ $sign }”. Use `.` for open ground, `#` for a wall and `o` for cover.
refusal-layout-ragged = Row { $number } of the layout has { $count } squares, and row 1 has { $first }. Fill it up with `.`.
term-scale = scale

map-laid = 🗺️ The fight is on a map of { $columns } × { $rows } squares, each { $scale } m.
map-removed = 🗺️ The fight goes on without a map.
painted = 🗺️ GM: { $what ->
        [wall] wall
        [cover] cover
       *[open] open ground
    } on { $where }
placed = 🗺️ GM: { $who } is on { $at }.
map-overridden = ✏️ The GM overrides the map: { $options }
map-described = A map of { $columns } × { $rows } squares, each { $scale } m.
token-described = { $who }: { $at }{ $state ->
        [hidden] , hidden
        [down] , down
        [facing] , facing { $facing }
       *[standing] {""}
    }.
map-legend = *Dark blocks are walls, and stacks of wood are cover.{ $facing ->
        [yes] {" "}A black wedge shows where someone faces.
       *[no] {""}
    }*
pick-layout =
    Tap a layout. The sides start { $metres } m apart.{ $replaces ->
        [yes] {" "}**Everyone is placed anew.**
       *[no] {""}
    }
    For a picture of your own, type `/map start image:`.
pick-own-map = One of your maps
pick-placed = Put someone elsewhere…
layout-open = Open ground
layout-forest = Forest
layout-ruins = Ruins
layout-warehouse = Warehouse
layout-gate = Gate
button-map = Map
button-paste-layout = Paste a layout
button-paint-wall = Add walls
button-paint-cover = Add cover
button-paint-open = Clear squares
button-keep-map = Keep in my library
button-other-map = Another map
button-remove-map = No map
field-layout = Rows of squares
    .hint = . open, # wall, o cover, P players, F foes
field-where = Squares
field-map-name = Its name in your library

refusal-no-map = This fight has no map. The GM can lay one out with `/map start`.
refusal-unknown-layout = There is no layout “{ $typed }”. There are: { $names }
refusal-layout-has-size = This layout has { $width } × { $height } squares. Leave `size` out.
refusal-place-where = Name a square such as `E5`, or someone to stand next to.
refusal-map-decides = On a map only the GM can say this: { $options }. Leave it out, and the map decides.
