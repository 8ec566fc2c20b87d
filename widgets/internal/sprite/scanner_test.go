package sprite

import (
	"image"
	"testing"

	"github.com/srwiley/rasterx"

	"recess/widgets/look"
)

func TestTheScannerDrawsWhatTheLibrarysOwnDoes(t *testing.T) {
	drawing := Parse([]byte(`<svg viewBox="0 0 40 40">
		<linearGradient id="g"><stop offset="0" stop-color="#f00"/><stop offset="1" stop-color="#00f"/></linearGradient>
		<path d="M-5 8L50 3L20 47Z" fill="#4cb85c" fill-opacity="0.6"/>
		<circle cx="14.3" cy="22.6" r="9" fill="url(#g)" stroke="#151a28" stroke-width="1.3"/>
		<path d="M28 20Q39 22 30 36" fill="none" stroke="#fff" stroke-width="2"/>
	</svg>`))
	got, want := drawing.Rasterise(1, look.Look{}).Image(), image.NewRGBA(image.Rect(0, 0, 40, 40))
	drawing.icon.Draw(rasterx.NewDasher(40, 40, rasterx.NewScannerGV(40, 40, want, want.Rect)), 1)
	const rounding = 4
	for i := range want.Pix {
		if difference := int(got.Pix[i]) - int(want.Pix[i]); max(difference, -difference) > rounding {
			t.Errorf("pixel %d, %d: %d in the place of %d", i/4%40, i/4/40, got.Pix[i], want.Pix[i])
		}
	}
}
