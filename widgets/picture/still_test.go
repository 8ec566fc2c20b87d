package picture

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"recess/widgets/look"
)

func TestStillIsPaintedEarlyAndAgainOnlyIfThatWasInVain(t *testing.T) {
	for shownWidth, again := range map[int][]int{40: nil, 80: {80}} {
		test.NewTempApp(t).NewWindow("")
		widths := make(chan int, 2)
		still := NewStill(func(frame *image.RGBA, _ look.Look) {
			frame.Pix[0] = 7
			widths <- frame.Rect.Dx()
		})
		still.Resize(fyne.NewSize(40, 30))
		<-widths

		still.raster.Generator(shownWidth, 30)
		shown, _ := still.raster.Generator(shownWidth, 30).(*image.RGBA)
		var later []int
		for len(widths) > 0 {
			later = append(later, <-widths)
		}
		if !slices.Equal(later, again) || shown.Pix[0] != 7 {
			t.Errorf("shown %d wide, it was painted again at %v, and begins with %d", shownWidth, later, shown.Pix[0])
		}
	}
}
