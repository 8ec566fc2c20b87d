#!/bin/sh
# Makes docs/images/trailer.gif again. It needs ImageMagick, pngquant and gifsicle.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"${GO:-go}" run ./app/internal/trailer "$work"
mogrify -format ppm -alpha off -scale 880x "$work"/*.png
# One palette with no dither, and pixels that hardly change left as they were, keep the file small.
convert "$work"/*5.ppm -append png:- | pngquant --nofs 250 | convert - -unique-colors "$work/palette.png"
convert -delay 8 "$work"/*.ppm +dither -remap "$work/palette.png" -fuzz 4% -layers OptimizeTransparency gif:- |
	gifsicle --optimize=3 --lossy=40 --loopcount >docs/images/trailer.gif
