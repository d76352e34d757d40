refusal-picture-too-large = That picture is too large. The limit is { $limit } MB.
refusal-picture-too-many-pixels = That picture has more than { $limit } million pixels. Scale it down.
refusal-picture-format = That is not a PNG, JPEG or WebP picture. Save it as one of these.
refusal-picture-damaged = That picture is damaged or incomplete. Save it anew and upload it again.

map-kept = 📚 Your library has this map as **{ $name }**{ $replaced ->
        [yes] , in place of the earlier one
       *[no] {""}
    }.
map-not-kept = 📚 This map is not kept, since your library has { $limit } already. `/map delete` makes room.
map-deleted = The map { $name } is deleted.
confirm-map-deletion = Delete the map **{ $name }** from your library? A running fight keeps it.
button-delete-map = Delete
refusal-unknown-map = Your library has no map “{ $typed }”. It has: { $names }
refusal-unreadable-map = The map { $name } is damaged. `/map delete` removes it.
refusal-too-many-maps = A library holds { $limit } maps, and as many pictures with those of running fights. `/map delete` makes room.
