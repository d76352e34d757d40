refusal-picture-too-large = Das Bild ist zu groß. Es gehen höchstens { $limit } MB.
refusal-picture-too-many-pixels = Das Bild hat mehr als { $limit } Millionen Pixel. Verkleinere es.
refusal-picture-format = Das ist kein PNG-, JPEG- oder WebP-Bild. Speichere es in einem dieser Formate.
refusal-picture-damaged = Das Bild ist beschädigt oder unvollständig. Speichere es neu und lade es noch einmal hoch.
