refusal-picture-too-large = That picture is too large. The limit is { $limit } MB.
refusal-picture-too-many-pixels = That picture has more than { $limit } million pixels. Scale it down.
refusal-picture-format = That is not a PNG, JPEG or WebP picture. Save it as one of these.
refusal-picture-damaged = That picture is damaged or incomplete. Save it anew and upload it again.
