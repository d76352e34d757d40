refusal-bad-squares = I cannot read “{ $typed }” as squares. Write them like `D4-D9, F2`.
refusal-off-the-map = That is off the map, which goes from A1 to { $last }.
refusal-bad-size = I cannot read “{ $typed }” as a size. Write columns and rows, like `16x12`.
refusal-map-size = A map has { $low } to { $high } squares along each side, and this one would have { $width } by { $height }.
refusal-map-full = The map would have too few open squares for everyone.
refusal-layout-sign = Row { $number } of the layout has “{ $sign }”. Use `.` for open ground, `#` for a wall and `o` for cover.
refusal-layout-ragged = Row { $number } of the layout has { $count } squares, and row 1 has { $first }. Fill it up with `.`.
term-scale = scale
